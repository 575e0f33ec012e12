/* What the player knows of the opening course, in course.txt. */
#ifndef STORE_COURSE_FILE_H
#define STORE_COURSE_FILE_H

#include "game/course.h"
#include "store/store.h"

/* Empty if there is none. Any trouble is reported. */
struct course course_load(const struct store *store);

/* Applies the change to what is stored now. Returns 0 or an errno. */
int course_store(const struct store *store, const struct course_change *change);

#endif
