/* Where games meet: a folder that every account can add to, with one folder for each game.
 *
 *   fourinarow-PLACE/      0711, so a name inside must be known; locked while its host runs
 *     seats                0600: the code, and who may sit where
 *     [SECRET.]match       0644: the record, with both seats remote; an open seat has no name
 *     [SECRET.]socket
 *     [SECRET.]turns/      for the guest while the host is away: see net/letterbox.h
 *
 * The sticky bit of the lobby keeps one account from removing or replacing another's game.
 * Functions that return int give 0 or an errno value, unless they give a descriptor. */
#ifndef NET_LOBBY_H
#define NET_LOBBY_H

#include "formats/record.h"
#include "os/files.h"

#include <sys/stat.h>

/* How long a game is kept with nobody there: one that has a guest, and one that has none. */
enum { LOBBY_DAYS = 30, LOBBY_OPEN_DAYS = 7 };

/* In the letterbox, once a guest has taken the open seat without the host. */
#define LOBBY_SEAT "seat"

struct path lobby_path(void);

/* For anyone. What they find may have been written by anybody. */

/* Descriptors to lock or to examine, or -1 and errno. The lobby is made if it is not there. */
int lobby_open(void);
int lobby_open_match(const struct code *code);

/* Calls `visit` for each place that is taken. The code of a private game lacks its secret. */
void lobby_visit(void (*visit)(void *context, const struct code *code), void *context);

/* False if there is no such game, or it has expired. */
bool lobby_read(const struct code *code, struct record *record);

/* A descriptor that does not block, or -1 if the host is not there. */
int lobby_connect(const struct code *code);

/* A descriptor to name files by, and the host's account; or -1. */
int lobby_open_letterbox(const struct code *code, uid_t *host);

/* Empty unless it is a plain file, which `status` then describes. */
struct span lobby_read_file(int folder, const char *name, char *bytes, size_t size,
                            struct stat *status);

bool lobby_is_hosted(const struct code *code);
bool lobby_is_seated(const struct match_setup *setup);

/* Fills the open seat, under a name that differs from the host's. */
void lobby_seat_guest(struct match_setup *setup, struct name name);

/* By its name, which may have been changed to differ from the host's. */
bool lobby_is_seat_of(const struct seat *seat, struct name name);

enum { LOBBY_LIST_MOST = 200 };

struct lobby_list {
    bool is_unread; /* the lobby is there, but cannot be listed */
    int count;
    struct match_setup games[LOBBY_LIST_MOST];
};

/* The public games whose hosts are there: those with an open seat, then those in play. */
void lobby_list(struct lobby_list *list);

/* For a host. */

struct seats {
    struct code code;
    struct key keys[PLAYER_COUNT]; /* the second is empty while that seat is open */
    uid_t guest;
};

/* A game of this account's. */
struct game_folder {
    int fd; /* -1 for none */
    struct path path;
    struct seats seats;
};

/* Calls `visit` for each of this account's games, and removes those that have expired. */
void lobby_visit_own(void (*visit)(void *context, const struct seats *seats), void *context);

/* Makes a game with a fresh code and no keys yet, and locks it. EPERM if another account could
 * tamper with the lobby. */
int game_folder_create(struct game_folder *game, bool is_private);
bool game_folder_open(struct game_folder *game, const struct code *code);

/* False while another process hosts the game. Reads the seats afresh. */
bool game_folder_lock(struct game_folder *game);
int game_folder_write_seats(const struct game_folder *game);
int game_folder_write_match(const struct game_folder *game, const struct record *record);

int game_folder_make_letterbox(const struct game_folder *game);

/* The listening descriptor, or -1 and errno. */
int game_folder_listen(const struct game_folder *game);

void game_folder_close(struct game_folder *game);
void game_folder_remove(struct game_folder *game);

#endif
