/* Where games meet. */
#define _DEFAULT_SOURCE /* flock */
#include "net/lobby.h"

#include "os/local_socket.h"
#include "os/system.h"
#include "store/profile.h"
#include "store/store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PREFIX "fourinarow-"
#define SEATS_HEADING "fourinarow seats 1"

enum {
    DAY_SECONDS = 24 * 3600,
    LOBBY_MODE = 01777,
    GAME_FOLDER_MODE = 0711,
    LETTERBOX_MODE = 01733,
    MATCH_MODE = 0644,
    SEATS_FILE_LIMIT = 256,
};

struct file_name {
    char text[KEY_LENGTH + sizeof ".socket"];
};

struct path lobby_path(void)
{
    /* Unlike /tmp, this one outlasts a reboot. */
    return path_from_variable("FOURINAROW_LOBBY", "/var/tmp");
}

static struct path game_path(const struct code *code)
{
    const struct path lobby = lobby_path();
    return path_join(&lobby, PREFIX "%s", code->place);
}

static struct file_name file_name(const struct code *code, const char *kind)
{
    struct file_name name;
    (void)snprintf(name.text, sizeof name.text, "%s%s%s", code->secret.text,
                   code->secret.text[0] ? "." : "", kind);
    return name;
}

/* Closes `folder` if it cannot be examined. */
static int examined(int folder, struct stat *status)
{
    if (folder < 0 || fstat(folder, status) == 0)
        return folder;
    close(folder);
    return -1;
}

static int visit_game(const struct code *code, struct stat *status)
{
    return examined(system_enter_folder(AT_FDCWD, game_path(code).text), status);
}

static bool read_seats(struct game_folder *game)
{
    char bytes[SEATS_FILE_LIMIT];
    struct stat status;
    struct span rest = lobby_read_file(game->fd, "seats", bytes, sizeof bytes, &status);
    struct seats seats = {0};
    if (!span_is(span_take_line(&rest), SEATS_HEADING) ||
        !code_parse(span_take_line(&rest), &seats.code) ||
        !key_parse(span_take_line(&rest), &seats.keys[PLAYER_1]))
        return false;
    uint64_t guest = 0;
    if (rest.length > 0 && (!key_parse(span_take_word(&rest), &seats.keys[PLAYER_2]) ||
                            !span_to_number(span_trim(rest), &guest)))
        return false;
    seats.guest = (uid_t)guest;
    game->seats = seats;
    return true;
}

/* Of an entry in the letterbox; "." is the letterbox itself. */
static bool examine(int folder, const struct code *code, const char *name, struct stat *status)
{
    char path[2 * sizeof(struct file_name)];
    (void)snprintf(path, sizeof path, "%s/%s", file_name(code, "turns").text, name);
    return fstatat(folder, path, status, AT_SYMLINK_NOFOLLOW) == 0;
}

/* What the guest has last done without the host. Only the host's account knows which file is the
 * note. Others go by the whole letterbox, and so never take a game for expired too soon. */
static bool find_guests_trace(int folder, const struct code *code, bool is_seated,
                              struct stat *trace)
{
    struct game_folder own = {.fd = folder};
    if (!is_seated)
        return examine(folder, code, LOBBY_SEAT, trace) && S_ISLNK(trace->st_mode);
    if (!read_seats(&own))
        return examine(folder, code, ".", trace);
    return examine(folder, code, own.seats.keys[PLAYER_2].text, trace) && S_ISREG(trace->st_mode) &&
           trace->st_uid == own.seats.guest;
}

/* Nobody can set the second time ahead. */
static bool is_older(const struct stat *status, int days)
{
    const time_t limit = time(NULL) - (time_t)days * DAY_SECONDS;
    return status->st_mtime < limit || status->st_ctime < limit;
}

static bool is_old(int folder, const struct stat *status, const struct code *code, bool is_seated)
{
    if (!is_older(status, is_seated ? LOBBY_DAYS : LOBBY_OPEN_DAYS))
        return false;
    struct stat trace;
    return !find_guests_trace(folder, code, is_seated, &trace) ||
           (is_older(status, LOBBY_DAYS) && is_older(&trace, LOBBY_DAYS));
}

int lobby_connect(const struct code *code)
{
    struct stat status;
    const int folder = visit_game(code, &status);
    if (folder < 0)
        return -1;
    const int fd = local_socket_connect(folder, file_name(code, "socket").text, status.st_uid);
    close(folder);
    return fd;
}

bool lobby_is_hosted(const struct code *code)
{
    const int fd = lobby_connect(code);
    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

static int open_within(int folder, const char *name)
{
    return openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
}

int lobby_open_match(const struct code *code)
{
    struct stat status;
    const int folder = visit_game(code, &status);
    if (folder < 0)
        return -1;
    const int match = open_within(folder, file_name(code, "match").text);
    close(folder);
    return match;
}

int lobby_open_letterbox(const struct code *code, uid_t *host)
{
    struct stat game, status;
    const int folder = visit_game(code, &game);
    if (folder < 0)
        return -1;
    const int box = system_enter_folder(folder, file_name(code, "turns").text);
    close(folder);
    *host = game.st_uid;
    if (box < 0 || (fstat(box, &status) == 0 && status.st_uid == game.st_uid &&
                    (status.st_mode & ~(mode_t)S_IFMT & ~(mode_t)S_ISGID) == LETTERBOX_MODE))
        return box;
    close(box);
    return -1;
}

struct span lobby_read_file(int folder, const char *name, char *bytes, size_t size,
                            struct stat *status)
{
    const int fd = open_within(folder, name);
    if (fd < 0)
        return span_of("");
    const ssize_t count =
        fstat(fd, status) == 0 && S_ISREG(status->st_mode) ? read(fd, bytes, size) : 0;
    close(fd);
    return count > 0 ? (struct span){bytes, (size_t)count} : span_of("");
}

bool lobby_read(const struct code *code, struct record *record)
{
    struct stat status;
    const int folder = visit_game(code, &status);
    if (folder < 0)
        return false;
    char bytes[RECORD_TEXT_SIZE];
    struct stat file;
    const struct span text =
        lobby_read_file(folder, file_name(code, "match").text, bytes, sizeof bytes, &file);
    const bool is_game = record_parse(text, record).kind == FAULT_NONE &&
                         match_is_remote(&record->match) &&
                         code_equals(&record->match.setup.code, code);
    const bool is_young =
        is_game && !is_old(folder, &status, code, lobby_is_seated(&record->match.setup));
    close(folder);
    return is_young || (is_game && lobby_is_hosted(code));
}

bool lobby_is_seated(const struct match_setup *setup)
{
    return setup->seats[PLAYER_2].name.text[0] != '\0';
}

void lobby_seat_guest(struct match_setup *setup, struct name name)
{
    const bool is_hosts_name = strcmp(name.text, setup->seats[PLAYER_1].name.text) == 0;
    setup->seats[PLAYER_2].name = is_hosts_name ? name_of_second(name) : name;
}

bool lobby_is_seat_of(const struct seat *seat, struct name name)
{
    return strcmp(seat->name.text, name.text) == 0 ||
           strcmp(seat->name.text, name_of_second(name).text) == 0;
}

int game_folder_write_seats(const struct game_folder *game)
{
    const struct seats *seats = &game->seats;
    const struct path path = path_join(&game->path, "seats");
    struct text text = {0};
    text_add(&text, SEATS_HEADING "\n%s\n%s\n", code_text(&seats->code).text,
             seats->keys[PLAYER_1].text);
    if (seats->keys[PLAYER_2].text[0] != '\0')
        text_add(&text, "%s %lu\n", seats->keys[PLAYER_2].text, (unsigned long)seats->guest);
    const int error = files_replace(&path, text_span(&text));
    text_free(&text);
    return error;
}

int game_folder_write_match(const struct game_folder *game, const struct record *record)
{
    const struct path path =
        path_join(&game->path, "%s", file_name(&game->seats.code, "match").text);
    const int error = store_write_record(&path, record);
    return error != 0 || chmod(path.text, MATCH_MODE) == 0 ? error : errno;
}

int game_folder_make_letterbox(const struct game_folder *game)
{
    const struct file_name name = file_name(&game->seats.code, "turns");
    if (mkdirat(game->fd, name.text, S_IRWXU) != 0 && errno != EEXIST)
        return errno;
    return fchmodat(game->fd, name.text, LETTERBOX_MODE, 0) == 0 ? 0 : errno;
}

static bool open_own(struct game_folder *game, const struct code *code, struct stat *status)
{
    const int folder = examined(
        open(game_path(code).text, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC), status);
    *game = (struct game_folder){.fd = folder, .path = game_path(code)};
    if (folder < 0)
        return false;
    if (status->st_uid != geteuid())
        game_folder_close(game);
    return game->fd >= 0;
}

bool game_folder_open(struct game_folder *game, const struct code *code)
{
    struct stat status;
    if (open_own(game, code, &status) &&
        (!read_seats(game) || !code_equals(&game->seats.code, code)))
        game_folder_close(game);
    return game->fd >= 0;
}

bool game_folder_lock(struct game_folder *game)
{
    if (flock(game->fd, LOCK_EX | LOCK_NB) != 0)
        return false;
    (void)read_seats(game);
    return true;
}

static int prepare_lobby(void)
{
    const struct path lobby = lobby_path();
    struct stat status;
    if (mkdir(lobby.text, LOBBY_MODE) == 0)
        (void)chmod(lobby.text, LOBBY_MODE);
    else if (errno != EEXIST)
        return errno;
    if (stat(lobby.text, &status) != 0)
        return errno;
    const bool is_open_to_all = (status.st_mode & (S_IWGRP | S_IWOTH)) != 0;
    if ((status.st_uid != 0 && status.st_uid != geteuid()) ||
        (is_open_to_all && (status.st_mode & S_ISVTX) == 0))
        return EPERM;
    return 0;
}

int lobby_open(void)
{
    const int error = prepare_lobby(); /* one that is unfit to host in may still have a host */
    const int lobby = open(lobby_path().text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lobby < 0 && error != 0)
        errno = error;
    return lobby;
}

int game_folder_create(struct game_folder *game, bool is_private)
{
    enum { ATTEMPTS = 100 };
    game->fd = -1;
    int error = prepare_lobby();
    for (int i = 0; i < ATTEMPTS && (error == 0 || error == EEXIST); i++) {
        struct code code = {.secret = is_private ? profile_fresh_key() : (struct key){""}};
        struct stat status;
        memcpy(code.place, profile_fresh_key().text, PLACE_LENGTH);
        if (code.place[0] == '\0' || (is_private && code.secret.text[0] == '\0'))
            return ENOSYS;
        error = mkdir(game_path(&code).text, GAME_FOLDER_MODE) == 0 ? 0 : errno;
        if (error != 0)
            continue;
        if (!open_own(game, &code, &status) || fchmod(game->fd, GAME_FOLDER_MODE) != 0 ||
            !game_folder_lock(game))
            return errno;
        game->seats.code = code;
        break;
    }
    return error;
}

int game_folder_listen(const struct game_folder *game)
{
    return local_socket_listen(game->fd, file_name(&game->seats.code, "socket").text);
}

void game_folder_close(struct game_folder *game)
{
    if (game->fd >= 0)
        close(game->fd);
    game->fd = -1;
}

/* It enters no subfolder, whose owner could swap it for a link to our own files meanwhile. */
static void empty_folder(int parent, const char *name)
{
    const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *entries = fd >= 0 ? fdopendir(fd) : NULL;
    if (!entries) {
        if (fd >= 0)
            close(fd);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;)
        if (unlinkat(fd, entry->d_name, 0) != 0)
            (void)unlinkat(fd, entry->d_name, AT_REMOVEDIR);
    closedir(entries);
}

void game_folder_remove(struct game_folder *game)
{
    if (game->fd < 0)
        return;
    empty_folder(game->fd, file_name(&game->seats.code, "turns").text);
    empty_folder(game->fd, ".");
    /* What another account has left may be impossible to remove, but must not hold the code. */
    if (rmdir(game->path.text) != 0 && errno != ENOENT) {
        const struct path lobby = lobby_path();
        const struct path aside = path_join(&lobby, PREFIX "%s.old", profile_fresh_key().text);
        (void)rename(game->path.text, aside.text);
    }
    game_folder_close(game);
}

static bool next_place(DIR *lobby, struct code *code)
{
    for (const struct dirent *found; (found = readdir(lobby)) != NULL;)
        if (strlen(found->d_name) == strlen(PREFIX) + PLACE_LENGTH &&
            strncmp(found->d_name, PREFIX, strlen(PREFIX)) == 0 &&
            code_parse(span_of(found->d_name + strlen(PREFIX)), code))
            return true;
    return false;
}

void lobby_visit(void (*visit)(void *context, const struct code *code), void *context)
{
    DIR *lobby = opendir(lobby_path().text);
    if (!lobby)
        return;
    for (struct code code; next_place(lobby, &code);)
        visit(context, &code);
    closedir(lobby);
}

static int open_first(const void *left, const void *right)
{
    const struct match_setup *a = left, *b = right;
    const int by_seat = (int)lobby_is_seated(a) - (int)lobby_is_seated(b);
    return by_seat != 0 ? by_seat : strcmp(a->code.place, b->code.place);
}

/* In a full list, a game in play gives way to an open one. */
static void add_game(struct lobby_list *list, const struct match_setup *game)
{
    int place = list->count;
    for (int i = 0; i < list->count && place == LOBBY_LIST_MOST && !lobby_is_seated(game); i++)
        place = lobby_is_seated(&list->games[i]) ? i : place;
    if (place == LOBBY_LIST_MOST)
        return;
    list->games[place] = *game;
    list->count += place == list->count;
}

/* Whether this is a game of this account's. One that has expired is removed instead. */
static bool read_own(const struct code *code, struct seats *seats)
{
    struct game_folder game;
    struct stat status;
    /* The default lobby is shared with other programs: the name alone proves nothing. */
    if (open_own(&game, code, &status) && !read_seats(&game))
        game_folder_close(&game);
    if (game.fd >= 0 &&
        is_old(game.fd, &status, &game.seats.code, game.seats.keys[PLAYER_2].text[0] != '\0') &&
        game_folder_lock(&game))
        game_folder_remove(&game);
    const bool is_own = game.fd >= 0;
    *seats = game.seats;
    game_folder_close(&game);
    return is_own;
}

void lobby_visit_own(void (*visit)(void *context, const struct seats *seats), void *context)
{
    DIR *lobby = opendir(lobby_path().text);
    if (!lobby)
        return;
    struct seats seats;
    for (struct code code; next_place(lobby, &code);)
        if (read_own(&code, &seats) && visit)
            visit(context, &seats);
    closedir(lobby);
}

void lobby_list(struct lobby_list *list)
{
    list->count = 0;
    DIR *lobby = opendir(lobby_path().text);
    list->is_unread = !lobby && errno != ENOENT;
    if (!lobby)
        return;
    for (struct code code; next_place(lobby, &code);) {
        struct seats unused;
        struct record record;
        (void)read_own(&code, &unused); /* in case it has expired */
        if (lobby_read(&code, &record) && match_result(&record.match) == RESULT_OPEN &&
            lobby_is_hosted(&code))
            add_game(list, &record.match.setup);
    }
    closedir(lobby);
    qsort(list->games, (size_t)list->count, sizeof *list->games, open_first);
}
