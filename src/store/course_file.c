/* What the player knows of the opening course, on disk. */
#include "store/course_file.h"

#include "formats/course_text.h"
#include "store/own_file.h"

static struct path course_path(const struct store *store)
{
    return path_join(&store->folder, "course.txt");
}

/* False if the file must be left as it is. `trouble` then says why. */
static bool read_course(const struct store *store, struct course *course,
                        struct store_trouble *trouble)
{
    struct text file;
    *trouble = (struct store_trouble){.kind = STORE_COURSE_SET_ASIDE, .path = course_path(store)};
    trouble->error = files_read(&trouble->path, RECORD_SIZE_LIMIT, &file);
    trouble->fault = course_parse(text_span(&file), course);
    text_free(&file);
    return own_file_accept(store, trouble);
}

struct course course_load(const struct store *store)
{
    struct course course;
    struct store_trouble trouble;
    const int lock = files_lock_folder(&store->folder);
    const bool is_usable = read_course(store, &course, &trouble);
    files_unlock(lock);
    if (!is_usable)
        store->report(store->context, &trouble);
    return course;
}

int course_store(const struct store *store, const struct course_change *change)
{
    int error = files_make_folder(&store->folder);
    if (error != 0)
        return error;
    const int lock = files_lock_folder(&store->folder);
    struct course course;
    struct store_trouble trouble;
    if (read_course(store, &course, &trouble)) {
        const struct path path = course_path(store);
        struct text text = {0};
        course_apply(&course, change);
        course_format(&course, &text);
        error = files_replace(&path, text_span(&text));
        text_free(&text);
    }
    files_unlock(lock);
    return error;
}
