/* The player's progress with puzzles and lessons, on disk. */
#include "store/progress_file.h"

#include "formats/progress_text.h"
#include "store/own_file.h"

#include <string.h>

/* The first starts the progress afresh, and the second adds to it. */
static const struct part {
    const char *name;
    struct fault (*parse)(struct span text, struct progress *progress);
    void (*format)(const struct progress *progress, struct text *out);
} parts[] = {
    {"puzzles.txt", progress_parse, progress_format},
    {"practice.txt", practice_parse, practice_format},
};

/* False if the file must be left as it is. `trouble` then says why. */
static bool read_part(const struct store *store, const struct part *part, struct progress *progress,
                      struct store_trouble *trouble)
{
    struct text file;
    *trouble = (struct store_trouble){.kind = STORE_PROGRESS_SET_ASIDE,
                                      .path = path_join(&store->folder, "%s", part->name)};
    trouble->error = files_read(&trouble->path, RECORD_SIZE_LIMIT, &file);
    trouble->fault = part->parse(text_span(&file), progress);
    text_free(&file);
    return own_file_accept(store, trouble);
}

struct progress progress_load(const struct store *store)
{
    struct progress progress;
    const int lock = files_lock_folder(&store->folder);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        struct store_trouble trouble;
        if (!read_part(store, &parts[i], &progress, &trouble))
            store->report(store->context, &trouble);
    }
    files_unlock(lock);
    return progress;
}

static int write_if_changed(const struct store *store, const struct part *part,
                            const struct progress *before, const struct progress *after)
{
    const struct path path = path_join(&store->folder, "%s", part->name);
    struct text old = {0}, new = {0};
    part->format(before, &old);
    part->format(after, &new);
    const int error = strcmp(old.bytes, new.bytes) == 0 ? 0 : files_replace(&path, text_span(&new));
    text_free(&old);
    text_free(&new);
    return error;
}

int progress_store(const struct store *store, const struct progress_change *change)
{
    int error = files_make_folder(&store->folder);
    if (error != 0)
        return error;
    const int lock = files_lock_folder(&store->folder);
    struct progress before;
    struct store_trouble trouble;
    bool is_usable[COUNT_OF(parts)];
    for (int i = 0; i < COUNT_OF(parts); i++)
        is_usable[i] = read_part(store, &parts[i], &before, &trouble);
    struct progress after = before;
    progress_apply(&after, change);
    /* The streak first: it is worked out from the date that the puzzle record is about to lose. */
    for (int i = COUNT_OF(parts) - 1; i >= 0 && error == 0; i--)
        if (is_usable[i])
            error = write_if_changed(store, &parts[i], &before, &after);
    files_unlock(lock);
    return error;
}
