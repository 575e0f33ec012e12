/* The matches on disk. */
#include "store/store.h"

#include "os/clock.h"
#include "os/system.h"
#include "store/standing_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define MEETING_PREFIX "game-"

struct path store_shelf_path(const struct store *store, enum shelf shelf)
{
    return path_join(&store->folder, shelf == SHELF_FINISHED ? "finished" : "unfinished");
}

static struct path file_path(const struct store *store, const struct match_file *file)
{
    const struct path shelf = store_shelf_path(store, file->shelf);
    return path_join(&shelf, "%s", file->name);
}

static enum shelf shelf_for(const struct record *record)
{
    return match_result(&record->match) == RESULT_OPEN ? SHELF_UNFINISHED : SHELF_FINISHED;
}

void store_open(struct store *store, store_report *report, void *context)
{
    *store = (struct store){.folder = files_state_folder(), .report = report, .context = context};
}

void store_begin(struct store *store)
{
    store->current.name[0] = '\0';
    store->has_saved = false;
}

void store_adopt(struct store *store, const struct match_file *file, const struct record *record)
{
    store->current = *file;
    store->saved = *record;
    store->has_saved = true;
}

/* The fault is FAULT_NONE only if the record is good. */
static struct store_trouble read_record(const struct store *store, const struct match_file *file,
                                        struct record *record)
{
    struct store_trouble trouble = {.kind = STORE_SKIPPED, .path = file_path(store, file)};
    struct text text;
    trouble.error = files_read(&trouble.path, RECORD_SIZE_LIMIT, &text);
    trouble.fault = record_parse(text_span(&text), record);
    text_free(&text);
    return trouble;
}

int store_write_record(const struct path *path, const struct record *record)
{
    struct text text = {0};
    record_format(record, &text);
    const int error = files_replace(path, text_span(&text));
    text_free(&text);
    return error;
}

/* Whether the current file still holds what this copy of the game last saw there. */
static bool is_still_ours(const struct store *store)
{
    struct record record;
    if (!store->has_saved || read_record(store, &store->current, &record).fault.kind != FAULT_NONE)
        return false;
    struct text found = {0}, saved = {0};
    record_format(&record, &found);
    record_format(&store->saved, &saved);
    const bool is_same = strcmp(text_string(&found), text_string(&saved)) == 0;
    text_free(&found);
    text_free(&saved);
    return is_same;
}

static int move_file(const struct store *store, struct match_file *file, enum shelf shelf)
{
    if (file->shelf == shelf)
        return 0;
    const struct path from = file_path(store, file);
    const struct path folder = store_shelf_path(store, shelf);
    struct path to;
    const int error = files_move(&from, &folder, &to);
    if (error == 0) {
        file->shelf = shelf;
        (void)snprintf(file->name, sizeof file->name, "%s", strrchr(to.text, '/') + 1);
    }
    return error;
}

/* The name follows from the match, so a player who comes back finds the same file. */
static struct match_file meeting_file(const struct store *store, const struct match_setup *setup,
                                      enum player player)
{
    struct match_file file = {.shelf = SHELF_FINISHED};
    (void)snprintf(file.name, sizeof file.name, MEETING_PREFIX "%s-%016" PRIx64 "-%d.txt",
                   setup->code.place, setup->seed, player_number(player));
    if (access(file_path(store, &file).text, F_OK) != 0)
        file.shelf = SHELF_UNFINISHED;
    return file;
}

bool store_find_meeting(const struct store *store, const struct match_setup *setup,
                        enum player player, struct record *record)
{
    const struct match_file file = meeting_file(store, setup, player);
    return access(file_path(store, &file).text, F_OK) == 0 && store_load(store, &file, record);
}

/* A match is written among the unfinished, and moves once it is over. So it is never in two
 * places, and whoever finds a finished one there may move it. */
static int write_current(struct store *store, const struct record *record, const struct tm *now)
{
    struct match_file *file = &store->current;
    const struct match *match = &record->match;
    if (match_is_remote(match)) {
        *file = meeting_file(store, &match->setup, match_own_player(match));
        struct record old;
        if (read_record(store, file, &old).fault.kind == FAULT_NEWER)
            return ENOTSUP;
    } else if (!is_still_ours(store)) {
        if (store->has_saved)
            store->report(store->context, &(struct store_trouble){.kind = STORE_MATCH_COPIED});
        store->has_saved = false;
        fir_rng rng = {clock_seed()};
        const size_t length = strftime(file->name, sizeof file->name, "%Y%m%d-%H%M%S", now);
        (void)snprintf(file->name + length, sizeof file->name - length, "-%08x.txt",
                       (unsigned)fir_rng_next(&rng));
        file->shelf = SHELF_UNFINISHED;
    }
    int error = move_file(store, file, SHELF_UNFINISHED);
    const struct path path = file_path(store, file);
    error = error != 0 ? error : store_write_record(&path, record);
    if (error != 0)
        return error;
    store_adopt(store, file, record);
    return move_file(store, file, shelf_for(record));
}

int store_save(struct store *store, struct record *record)
{
    const time_t seconds = time(NULL);
    struct tm now;
    if (!gmtime_r(&seconds, &now))
        return EOVERFLOW;
    record->played = timestamp_now();
    const struct path shelf = store_shelf_path(store, SHELF_UNFINISHED);
    int error = files_make_folder(&shelf);
    if (error != 0)
        return error;
    const int lock = files_lock_folder(&store->folder);
    struct standing standing;
    const bool ends_now = shelf_for(record) == SHELF_FINISHED &&
                          !(store->has_saved && shelf_for(&store->saved) == SHELF_FINISHED);
    const bool moves_standing = ends_now && standing_read(store, &standing);
    error = write_current(store, record, &now);
    if (error == 0 && moves_standing) {
        const struct summary summary = summary_of(&record->match, record->played);
        standing_add(&standing, &summary);
        standing_write(store, &standing);
    }
    files_unlock(lock);
    return error;
}

bool store_set_aside(const struct store *store, struct store_trouble *trouble)
{
    const struct path damaged = path_join(&store->folder, "damaged");
    struct path aside;
    if (trouble->error != 0 || trouble->fault.kind == FAULT_NONE ||
        trouble->fault.kind == FAULT_NEWER || files_move(&trouble->path, &damaged, &aside) != 0)
        return false;
    trouble->path = aside;
    return true;
}

bool store_load(const struct store *store, const struct match_file *file, struct record *record)
{
    struct store_trouble trouble = read_record(store, file, record);
    if (store_set_aside(store, &trouble))
        trouble.kind = STORE_MATCH_SET_ASIDE;
    /* A file that is missing has just been moved by another copy. */
    if (trouble.fault.kind != FAULT_NONE && trouble.error != ENOENT)
        store->report(store->context, &trouble);
    return trouble.fault.kind == FAULT_NONE;
}

static int64_t modified_at(const struct stat *status)
{
    const struct timespec modified = system_modified(status);
    return (int64_t)modified.tv_sec * 1000000 + modified.tv_nsec / 1000;
}

int store_discard(const struct store *store, const struct history_entry *entry)
{
    const struct path path = file_path(store, &entry->file);
    const int lock = files_lock_folder(&store->folder);
    struct stat status;
    int error = stat(path.text, &status) == 0 ? 0 : errno;
    if (error == 0 && modified_at(&status) != entry->modified)
        error = ESTALE;
    if (error == 0 && unlink(path.text) != 0)
        error = errno;
    files_unlock(lock);
    return error;
}

static bool add_entry(struct history *history, const struct history_entry *entry)
{
    /* The room is the next power of two. */
    if ((history->count & (history->count - 1)) == 0) {
        const size_t room = history->count == 0 ? 1 : 2 * history->count;
        struct history_entry *entries = realloc(history->entries, room * sizeof *entries);
        if (!entries)
            return false;
        history->entries = entries;
    }
    history->entries[history->count++] = *entry;
    return true;
}

/* Adds the shelf's files, unread. Clears away what a killed save left behind. */
static void list_shelf(const struct store *store, enum shelf shelf, struct history *history)
{
    enum { ABANDONED_SECONDS = 3600 };
    const struct path path = store_shelf_path(store, shelf);
    /* By way of ".", since a folder that can be listed but not entered shows no file either. */
    DIR *folder = opendir(path_join(&path, ".").text);
    if (!folder) {
        const int error = errno;
        if (error != ENOENT)
            store->report(
                store->context,
                &(struct store_trouble){.kind = STORE_FOLDER_UNREAD, .path = path, .error = error});
        return;
    }
    for (const struct dirent *found; (found = readdir(folder)) != NULL;) {
        const char *suffix = strrchr(found->d_name, '.');
        struct stat status;
        if (!suffix || found->d_name[0] == '.' ||
            fstatat(dirfd(folder), found->d_name, &status, 0) != 0)
            continue;
        if (files_is_temporary(found->d_name) && time(NULL) - status.st_mtime > ABANDONED_SECONDS)
            (void)unlinkat(dirfd(folder), found->d_name, 0);
        if (!span_is(span_of(suffix), ".txt"))
            continue;
        struct history_entry entry = {.file.shelf = shelf, .modified = modified_at(&status)};
        (void)snprintf(entry.file.name, sizeof entry.file.name, "%s", found->d_name);
        if (!add_entry(history, &entry))
            break;
    }
    closedir(folder);
}

static int latest_first(const void *left, const void *right)
{
    const struct history_entry *a = left, *b = right;
    const int by_time = strcmp(b->summary.played.text, a->summary.played.text);
    if (by_time != 0)
        return by_time;
    if (a->modified != b->modified)
        return a->modified < b->modified ? 1 : -1;
    return strcmp(b->file.name, a->file.name);
}

static void sort(struct history *history)
{
    if (history->count > 1)
        qsort(history->entries, history->count, sizeof *history->entries, latest_first);
}

bool store_find_game(const struct store *store, const struct code *code, enum player player,
                     struct record *record)
{
    struct history unread = {0};
    list_shelf(store, SHELF_UNFINISHED, &unread);
    list_shelf(store, SHELF_FINISHED, &unread);
    sort(&unread);
    bool found = false;
    for (size_t i = 0; i < unread.count && !found; i++) {
        const struct match_file *file = &unread.entries[i].file;
        found = strstr(file->name, code->place) &&
                read_record(store, file, record).fault.kind == FAULT_NONE &&
                code_equals(&record->match.setup.code, code) &&
                match_own_player(&record->match) == player;
    }
    history_free(&unread);
    return found;
}

void store_visit_meetings(const struct store *store,
                          void (*visit)(void *context, const struct summary *summary),
                          void *context)
{
    struct history unread = {0};
    const int lock = files_lock_folder(&store->folder);
    list_shelf(store, SHELF_UNFINISHED, &unread);
    for (size_t i = 0; i < unread.count; i++) {
        const struct match_file *file = &unread.entries[i].file;
        struct record record;
        if (strncmp(file->name, MEETING_PREFIX, strlen(MEETING_PREFIX)) != 0 ||
            !store_load(store, file, &record) || !match_is_remote(&record.match) ||
            shelf_for(&record) != SHELF_UNFINISHED)
            continue;
        const struct summary summary = summary_of(&record.match, record.played);
        visit(context, &summary);
    }
    files_unlock(lock);
    history_free(&unread);
}

void store_offer_unfinished(const struct store *store,
                            bool (*take)(void *context, const struct history_entry *entry),
                            void *context)
{
    struct history unread = {0};
    const int lock = files_lock_folder(&store->folder);
    list_shelf(store, SHELF_UNFINISHED, &unread);
    sort(&unread);
    bool found = false;
    for (size_t i = 0; i < unread.count && !found; i++) {
        struct history_entry *entry = &unread.entries[i];
        struct record record;
        if (!store_load(store, &entry->file, &record))
            continue;
        entry->summary = summary_of(&record.match, record.played);
        found = shelf_for(&record) == SHELF_UNFINISHED && take(context, entry);
        (void)move_file(store, &entry->file, shelf_for(&record));
    }
    files_unlock(lock);
    history_free(&unread);
}

struct history store_history(const struct store *store)
{
    struct history history = {0};
    list_shelf(store, SHELF_UNFINISHED, &history);
    list_shelf(store, SHELF_FINISHED, &history);
    size_t kept = 0;
    for (size_t i = 0; i < history.count; i++) {
        struct record record;
        if (!store_load(store, &history.entries[i].file, &record))
            continue;
        history.entries[kept] = history.entries[i];
        history.entries[kept++].summary = summary_of(&record.match, record.played);
    }
    history.count = kept;
    sort(&history);
    return history;
}

void history_free(struct history *history)
{
    free(history->entries);
    *history = (struct history){0};
}

struct boards history_boards(const struct history *history)
{
    struct boards boards = {0};
    for (size_t i = 0; i < history->count; i++)
        if (history->entries[i].summary.result != RESULT_OPEN)
            boards_add(&boards, history->entries[i].summary.setup.rules);
    return boards;
}

struct stats history_stats(const struct history *history, fir_rules rules)
{
    struct stats stats = {0};
    for (size_t i = history->count; i > 0; i--)
        if (rules_equal(history->entries[i - 1].summary.setup.rules, rules))
            stats_add(&stats, &history->entries[i - 1].summary);
    return stats;
}
