/* The player's standing, kept on disk. */
#include "store/standing_file.h"

#include "formats/standing_text.h"
#include "game/rival.h"
#include "os/system.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static struct path standing_path(const struct store *store)
{
    return path_join(&store->folder, "rating.txt");
}

/* Changes when a finished match comes or goes, by whatever release, and with the bots' ratings. */
static bool stamp_matches(const struct store *store, uint64_t *stamp)
{
    struct stat status;
    if (stat(store_shelf_path(store, SHELF_FINISHED).text, &status) != 0)
        return false;
    const struct timespec changed = system_changed(&status);
    *stamp = (uint64_t)changed.tv_sec * 1000000000 + (uint64_t)changed.tv_nsec;
    for (int i = 0; i < LEVEL_COUNT; i++)
        *stamp = *stamp * 31 + (uint64_t)level_rating((fir_level)i);
    return true;
}

bool standing_read(const struct store *store, struct standing *standing)
{
    const struct path path = standing_path(store);
    struct text file;
    uint64_t then, now;
    const bool is_current = files_read(&path, RECORD_SIZE_LIMIT, &file) == 0 &&
                            standing_parse(text_span(&file), standing, &then) &&
                            stamp_matches(store, &now) && then == now;
    text_free(&file);
    return is_current;
}

/* A failure costs only time. */
void standing_write(const struct store *store, const struct standing *standing)
{
    uint64_t stamp;
    if (!stamp_matches(store, &stamp))
        return;
    const struct path path = standing_path(store);
    struct text text = {0};
    standing_format(standing, stamp, &text);
    (void)files_replace(&path, text_span(&text));
    text_free(&text);
}

struct watch {
    const struct store *store;
    bool is_worth_retrying;
};

/* A newer or unreadable match would be missed the next time too, so the standing without it is
 * kept. Should it become readable, standing_verify() notices. */
static bool may_pass(const struct store_trouble *trouble)
{
    return trouble->kind == STORE_FOLDER_UNREAD || trouble->error == EMFILE ||
           trouble->error == ENFILE || trouble->error == ENOMEM;
}

/* A file that stays unread is news for History and Stats, but not after every match. */
static void note_trouble(void *self, const struct store_trouble *trouble)
{
    struct watch *watch = self;
    if (store_trouble_hides(trouble))
        watch->is_worth_retrying = watch->is_worth_retrying || may_pass(trouble);
    else
        watch->store->report(watch->store->context, trouble);
}

struct standing standing_load(const struct store *store)
{
    struct standing standing;
    const int lock = files_lock_folder(&store->folder);
    if (!standing_read(store, &standing)) {
        struct watch watch = {store, false};
        struct history history = store_history(
            &(struct store){.folder = store->folder, .report = note_trouble, .context = &watch});
        standing = standing_new();
        for (size_t i = history.count; i > 0; i--)
            standing_add(&standing, &history.entries[i - 1].summary);
        history_free(&history);
        if (!watch.is_worth_retrying)
            standing_write(store, &standing);
    }
    files_unlock(lock);
    return standing;
}

void standing_verify(const struct store *store, const struct standing *from_matches)
{
    struct standing kept;
    if (standing_read(store, &kept) &&
        (kept.rating.matches != from_matches->rating.matches || kept.run != from_matches->run ||
         rating_points(kept.rating) != rating_points(from_matches->rating)))
        (void)unlink(standing_path(store).text);
}
