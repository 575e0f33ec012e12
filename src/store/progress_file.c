/* The player's progress with puzzles, on disk. */
#include "store/progress_file.h"

#include "formats/progress_text.h"

#include <errno.h>

static struct path progress_path(const struct store *store)
{
    return path_join(&store->folder, "puzzles.txt");
}

/* False if the file must be left as it is. `trouble` then says why. */
static bool read_progress(const struct store *store, struct progress *progress,
                          struct store_trouble *trouble)
{
    struct text file;
    *trouble = (struct store_trouble){.kind = STORE_SKIPPED, .path = progress_path(store)};
    trouble->error = files_read(&trouble->path, RECORD_SIZE_LIMIT, &file);
    trouble->fault = progress_parse(text_span(&file), progress);
    text_free(&file);
    if (trouble->error != 0)
        return trouble->error == ENOENT || trouble->error == ENOTDIR;
    if (!store_set_aside(store, trouble))
        return trouble->fault.kind == FAULT_NONE;
    trouble->kind = STORE_PROGRESS_SET_ASIDE;
    store->report(store->context, trouble);
    return true;
}

struct progress progress_load(const struct store *store)
{
    struct progress progress;
    struct store_trouble trouble;
    const int lock = files_lock_folder(&store->folder);
    const bool is_usable = read_progress(store, &progress, &trouble);
    files_unlock(lock);
    if (!is_usable)
        store->report(store->context, &trouble);
    return progress;
}

int progress_store(const struct store *store, const struct progress_change *change)
{
    int error = files_make_folder(&store->folder);
    if (error != 0)
        return error;
    const int lock = files_lock_folder(&store->folder);
    struct progress progress;
    struct store_trouble trouble;
    if (read_progress(store, &progress, &trouble)) {
        const struct path path = progress_path(store);
        struct text text = {0};
        progress_apply(&progress, change);
        progress_format(&progress, &text);
        error = files_replace(&path, text_span(&text));
        text_free(&text);
    }
    files_unlock(lock);
    return error;
}
