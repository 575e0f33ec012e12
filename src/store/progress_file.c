/* The player's progress with puzzles, on disk. */
#include "store/progress_file.h"

#include <errno.h>
#include <stdlib.h>

static struct path progress_path(const struct store *store)
{
    return path_join(&store->folder, "puzzles.txt");
}

/* Returns why the file must be left as it is, or an empty phrase. */
static struct phrase read_progress(const struct store *store, struct progress *progress)
{
    const struct path path = progress_path(store);
    struct file_text file;
    struct phrase problem;
    const int error = files_read(&path, RECORD_SIZE_LIMIT, &file);
    const enum record_status status = progress_parse(file_span(&file), progress, &problem);
    free(file.bytes);
    if (error != 0)
        return phrase_of("%s", error == ENOENT || error == ENOTDIR ? "" : files_problem(error));
    if (status != RECORD_DAMAGED)
        return problem;

    const struct path damaged = path_join(&store->folder, "damaged");
    struct path aside;
    if (files_move(&path, &damaged, &aside) != 0)
        return problem;
    store->report(store->context, phrase_of("A damaged puzzle record was set aside as %s: %s.",
                                            path_printable(&aside).text, problem.text)
                                      .text);
    return (struct phrase){""};
}

struct progress progress_load(const struct store *store)
{
    struct progress progress;
    const struct path path = progress_path(store);
    const int lock = files_lock_folder(&store->folder);
    const struct phrase problem = read_progress(store, &progress);
    files_unlock(lock);
    if (problem.text[0] != '\0')
        store->report(store->context,
                      phrase_of("Skipped %s: %s.", path_printable(&path).text, problem.text).text);
    return progress;
}

int progress_store(const struct store *store, const struct progress_change *change)
{
    int error = files_make_folder(&store->folder);
    if (error != 0)
        return error;
    const int lock = files_lock_folder(&store->folder);
    struct progress progress;
    if (read_progress(store, &progress).text[0] == '\0') {
        const struct path path = progress_path(store);
        struct progress_text text;
        progress_apply(&progress, change);
        progress_format(&progress, &text);
        error = files_replace(&path, span_of(text.text));
    }
    files_unlock(lock);
    return error;
}
