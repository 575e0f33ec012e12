/* What a record keeps in comments, so that it stays of version 1: release 1.0 passes over them. */
#ifndef FORMATS_RECORD_NOTES_H
#define FORMATS_RECORD_NOTES_H

#include "base/text.h"
#include "game/match.h"

/* The note by which a host shows that it speaks version 2. */
#define NOTE_HOST_SPEAKS_2 "#: player 1 speaks 2"

void record_notes_format(const struct match_setup *setup, struct text *out);

/* From a whole record. A note that makes no sense is a comment like any other. */
void record_notes_parse(struct span text, struct match_setup *setup);

#endif
