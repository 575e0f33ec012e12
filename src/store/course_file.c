/* What the player knows of the opening course, on disk. */
#include "store/course_file.h"

#include "formats/course_text.h"
#include "store/own_file.h"

static void apply(void *record, const void *change)
{
    course_apply(record, change);
}

static const struct own_record own = {
    {{"course.txt", &course_text}}, STORE_COURSE_SET_ASIDE, apply};

struct course course_load(const struct store *store)
{
    struct course course;
    own_load(store, &own, &course);
    return course;
}

int course_store(const struct store *store, const struct course_change *change)
{
    struct course course;
    return own_update(store, &own, &course, change);
}
