/* The player's accuracy in the latest rounds, on disk. */
#include "store/accuracy_file.h"

#include "formats/accuracy_text.h"
#include "store/own_file.h"

static struct path accuracy_path(const struct store *store)
{
    return path_join(&store->folder, "accuracy.txt");
}

/* False if the file must be left as it is. `trouble` then says why. */
static bool read_log(const struct store *store, struct accuracy_log *log,
                     struct store_trouble *trouble)
{
    struct text file;
    *trouble =
        (struct store_trouble){.kind = STORE_ACCURACY_SET_ASIDE, .path = accuracy_path(store)};
    trouble->error = files_read(&trouble->path, RECORD_SIZE_LIMIT, &file);
    trouble->fault = accuracy_parse(text_span(&file), log);
    text_free(&file);
    return own_file_accept(store, trouble);
}

struct accuracy_log accuracy_load(const struct store *store)
{
    struct accuracy_log log;
    struct store_trouble trouble;
    const int lock = files_lock_folder(&store->folder);
    const bool is_usable = read_log(store, &log, &trouble);
    files_unlock(lock);
    if (!is_usable)
        store->report(store->context, &trouble);
    return log;
}

int accuracy_store(const struct store *store, const struct judged_round *round)
{
    int error = files_make_folder(&store->folder);
    if (error != 0)
        return error;
    const int lock = files_lock_folder(&store->folder);
    struct accuracy_log log;
    struct store_trouble trouble;
    if (read_log(store, &log, &trouble)) {
        const struct path path = accuracy_path(store);
        struct text text = {0};
        accuracy_log_add(&log, round);
        accuracy_format(&log, &text);
        error = files_replace(&path, text_span(&text));
        text_free(&text);
    }
    files_unlock(lock);
    return error;
}
