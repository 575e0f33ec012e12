/* The matches on disk, one file each:
 *
 *   unfinished/NAME.txt   the only folder that is looked at when the game starts
 *   finished/NAME.txt
 *   damaged/NAME.txt      set aside, never deleted
 */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "formats/record.h"
#include "game/stats.h"
#include "os/files.h"
#include "store/timestamp.h"

enum shelf { SHELF_UNFINISHED, SHELF_FINISHED };
enum { MATCH_NAME_SIZE = 256, RECORD_SIZE_LIMIT = 64 * 1024 };

struct match_file {
    enum shelf shelf;
    char name[MATCH_NAME_SIZE]; /* empty until first saved */
};

/* A file that could not be used as it was. */
struct store_trouble {
    enum store_trouble_kind {
        STORE_SKIPPED,            /* path, and error or else fault */
        STORE_FOLDER_UNREAD,      /* path, error */
        STORE_MATCH_SET_ASIDE,    /* path: where it is now; fault */
        STORE_PROGRESS_SET_ASIDE, /* the same */
        STORE_ACCURACY_SET_ASIDE, /* the same */
        STORE_COURSE_SET_ASIDE,   /* the same */
        STORE_MATCH_COPIED,       /* it was changed elsewhere, and goes on here in a new file */
    } kind;
    struct path path;
    int error;
    struct fault fault;
};

/* Whether something is stored there that could not be read. */
static inline bool store_trouble_hides(const struct store_trouble *trouble)
{
    return trouble->kind == STORE_SKIPPED || trouble->kind == STORE_FOLDER_UNREAD;
}

typedef void store_report(void *context, const struct store_trouble *trouble);

/* Holds nothing that needs freeing. */
struct store {
    struct path folder;
    store_report *report;
    void *context;

    struct match_file current;
    bool has_saved;
    struct record saved; /* as this copy of the game last left it */
};

struct history_entry {
    struct match_file file;
    struct summary summary;
    int64_t modified; /* orders matches saved within one second */
};

/* The latest first. */
struct history {
    struct history_entry *entries;
    size_t count;
};

/* Touches no file. */
void store_open(struct store *store, store_report *report, void *context);

struct path store_shelf_path(const struct store *store, enum shelf shelf);

/* The next save goes to a new file. */
void store_begin(struct store *store);

/* Later saves go to `file`, which holds `record`. */
void store_adopt(struct store *store, const struct match_file *file, const struct record *record);

/* Stamps the record with the time, and returns 0 once it is on the disk, or an errno value. If
 * another copy of the game has changed the file, this one goes on in a new file. */
int store_save(struct store *store, struct record *record);

bool store_load(const struct store *store, const struct match_file *file, struct record *record);

/* To any path, as it is. Returns 0 or an errno value. */
int store_write_record(const struct path *path, const struct record *record);

/* Moves the trouble's file, if it is damaged, and changes the path to its new place. */
bool store_set_aside(const struct store *store, struct store_trouble *trouble);

/* This profile's record of a match between two terminals, from that seat. */
bool store_find_meeting(const struct store *store, const struct match_setup *setup,
                        enum player player, struct record *record);

/* The same for the latest match that was played under that code. */
bool store_find_game(const struct store *store, const struct code *code, enum player player,
                     struct record *record);

/* Visits the unfinished matches between two terminals, and reads no other. */
void store_visit_meetings(const struct store *store,
                          void (*visit)(void *context, const struct summary *summary),
                          void *context);

/* Offers the unfinished matches, the latest first, until `take` returns true. */
void store_offer_unfinished(const struct store *store,
                            bool (*take)(void *context, const struct history_entry *entry),
                            void *context);

/* Returns 0 or an errno value: ESTALE if the match has gone on since it was listed. */
int store_discard(const struct store *store, const struct history_entry *entry);

/* Reads every match. Free the result with history_free(). */
struct history store_history(const struct store *store);
void history_free(struct history *history);

/* Those that have a finished match. */
struct boards history_boards(const struct history *history);
struct stats history_stats(const struct history *history, fir_rules rules);

#endif
