/* What the player knows of the opening course, as text:
 *
 *   fourinarow course 1
 *   position 4443 box 2 since 20261225
 *
 * Positions are written as in the repertoire, so another repertoire needs another version. */
#ifndef FORMATS_COURSE_TEXT_H
#define FORMATS_COURSE_TEXT_H

#include "base/text.h"
#include "formats/fault.h"
#include "game/course.h"

void course_format(const struct course *course, struct text *out);

/* After a fault, `course` is empty. */
struct fault course_parse(struct span text, struct course *course);

#endif
