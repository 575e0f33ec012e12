/* What the player knows of the opening course, as text:
 *
 *   fourinarow course 1
 *   position 4443 box 2 since 20261225
 *
 * Positions are written as in the repertoire. One that it lacks is an unknown entry. */
#ifndef FORMATS_COURSE_TEXT_H
#define FORMATS_COURSE_TEXT_H

#include "formats/headed_text.h"
#include "game/course.h"

/* Of a struct course. */
extern const struct headed_format course_text;

#endif
