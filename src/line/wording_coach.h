/* What the coach says in line mode. `view` is as session_view() gives it. */
#ifndef LINE_WORDING_COACH_H
#define LINE_WORDING_COACH_H

#include "line/wording.h"
#include "words/commentary.h"

/* One sentence a line, and the marked cells in words. */
struct phrase wording_commentary(const struct session *session, enum news news);

/* Nothing if there are none. */
struct phrase wording_threats(const struct match *view);

struct phrase wording_analysed(const struct match *view);

/* Nothing for a full column. */
struct phrase wording_prospect(const struct match *view, int column, const fir_hint *proof);

/* The stretch of a reviewed round from `*move` on in which one result stood. Moves past it. */
struct phrase wording_stretch(const struct session *session, int *move);

struct phrase wording_quiz_prompt(const struct session *session);

#endif
