/* Where a guest leaves a note for the host. Any account can put things here, so no name is followed
 * as a link, and no file is written that was there before. */
#include "net/letterbox.h"

#include "net/lobby.h"
#include "store/profile.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOTE_MODE = 0644, VOUCHER_MODE = 0600 };

struct entry_name {
    char text[KEY_LENGTH + sizeof ".18446744073709551615"];
};

struct letterbox letterbox_open(const struct code *code)
{
    struct letterbox box = {0};
    box.fd = lobby_open_letterbox(code, &box.host);
    return box;
}

void letterbox_close(struct letterbox *box)
{
    if (box->fd >= 0)
        close(box->fd);
    box->fd = -1;
}

static struct entry_name claim_name(const struct key *key)
{
    struct entry_name name;
    (void)snprintf(name.text, sizeof name.text, "%s.claim", key->text);
    return name;
}

static bool read_note(const struct letterbox *box, const char *name, uid_t account,
                      struct note *note)
{
    char bytes[NOTE_TEXT_SIZE];
    struct stat status;
    const struct span text = lobby_read_file(box->fd, name, bytes, sizeof bytes, &status);
    if (text.length == 0 || text.length == sizeof bytes || status.st_uid != account ||
        !note_parse(text, note))
        return false;
    note->written = status.st_ctime; /* which its owner cannot set back */
    for (int i = 0; i < note->count; i++)
        note->actions[i].written = note->written;
    return true;
}

bool letterbox_read(const struct letterbox *box, const struct sitter *sitter, struct note *note)
{
    struct note claim;
    *note = (struct note){0};
    const bool has_note = read_note(box, sitter->key.text, sitter->account, note);
    const bool has_claim = read_note(box, claim_name(&sitter->key).text, sitter->account, &claim);
    if (has_claim && claim.count > 0 && note->count < NOTE_MOST_ACTIONS)
        note->actions[note->count++] = claim.actions[0];
    return has_note || has_claim;
}

static int create(const struct letterbox *box, const char *name, mode_t mode)
{
    return openat(box->fd, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

static int write_note(const struct letterbox *box, const char *name, const struct note *note)
{
    struct entry_name draft;
    (void)snprintf(draft.text, sizeof draft.text, "%s.new", profile_fresh_key().text);
    const int fd = create(box, draft.text, S_IRUSR | S_IWUSR);
    if (fd < 0)
        return errno;
    struct text text = {0};
    note_format(note, &text);
    errno = ENOSPC; /* of a short write */
    const bool is_written = write(fd, text.bytes, text.length) == (ssize_t)text.length &&
                            fchmod(fd, NOTE_MODE) == 0 && fsync(fd) == 0 &&
                            renameat(box->fd, draft.text, box->fd, name) == 0;
    const int error = is_written ? 0 : errno;
    text_free(&text);
    /* A guest cannot open the folder to flush the new name, so this is the nearest thing. */
    if (is_written)
        (void)fsync(fd);
    else
        (void)unlinkat(box->fd, draft.text, 0);
    close(fd);
    return error;
}

int letterbox_write(const struct letterbox *box, const struct key *key, const struct note *note)
{
    return write_note(box, key->text, note);
}

int letterbox_write_claim(const struct letterbox *box, const struct key *key,
                          const struct note *note)
{
    return write_note(box, claim_name(key).text, note);
}

/* Another account's folder may be impossible to remove, but the host can always rename it. */
static void free_name(const struct letterbox *box, const char *name)
{
    if (unlinkat(box->fd, name, 0) == 0 || errno == ENOENT)
        return;
    struct entry_name aside;
    (void)snprintf(aside.text, sizeof aside.text, "%s.old", profile_fresh_key().text);
    (void)renameat(box->fd, name, box->fd, aside.text);
}

void letterbox_remove(const struct letterbox *box, const struct key *key)
{
    free_name(box, key->text);
    free_name(box, claim_name(key).text);
}

int letterbox_take_seat(const struct letterbox *box, const struct key *token)
{
    return symlinkat(token->text, box->fd, LOBBY_SEAT) == 0 ? 0 : errno;
}

static bool find_owner(const struct letterbox *box, const char *name, uid_t *owner)
{
    struct stat status;
    if (fstatat(box->fd, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    *owner = status.st_uid;
    return true;
}

bool letterbox_is_seat_taken(const struct letterbox *box)
{
    uid_t owner;
    return find_owner(box, LOBBY_SEAT, &owner);
}

time_t letterbox_seat_time(const struct letterbox *box)
{
    struct stat status;
    return fstatat(box->fd, LOBBY_SEAT, &status, AT_SYMLINK_NOFOLLOW) == 0 ? status.st_ctime
                                                                           : time(NULL);
}

bool letterbox_has_seated(const struct letterbox *box, const struct sitter *sitter,
                          const struct note *note)
{
    char bytes[KEY_LENGTH + 1];
    const ssize_t count = readlinkat(box->fd, LOBBY_SEAT, bytes, sizeof bytes);
    struct key token;
    uid_t owner;
    return count > 0 && key_parse((struct span){bytes, (size_t)count}, &token) &&
           key_equals(&token, &note->token) && find_owner(box, LOBBY_SEAT, &owner) &&
           owner == sitter->account;
}

bool letterbox_find_sitter(const struct letterbox *box, struct sitter *sitter)
{
    if (!find_owner(box, LOBBY_SEAT, &sitter->account))
        return false;
    const int fd = openat(box->fd, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *entries = fd >= 0 ? fdopendir(fd) : NULL;
    if (!entries) {
        if (fd >= 0)
            close(fd);
        return false;
    }
    bool is_found = false;
    struct note note;
    for (const struct dirent *entry; !is_found && (entry = readdir(entries)) != NULL;)
        is_found = key_parse(span_of(entry->d_name), &sitter->key) &&
                   letterbox_read(box, sitter, &note) && letterbox_has_seated(box, sitter, &note);
    closedir(entries);
    return is_found;
}

void letterbox_free_seat(const struct letterbox *box)
{
    free_name(box, LOBBY_SEAT);
}

static struct entry_name voucher_name(const struct sitter *sitter)
{
    struct entry_name name;
    (void)snprintf(name.text, sizeof name.text, "%s.%lu", sitter->key.text,
                   (unsigned long)sitter->account);
    return name;
}

bool letterbox_vouches_for(const struct letterbox *box, const struct sitter *sitter)
{
    uid_t owner;
    return find_owner(box, voucher_name(sitter).text, &owner) && owner == box->host;
}

int letterbox_vouch(const struct letterbox *box, const struct sitter *sitter)
{
    uid_t owner;
    if (find_owner(box, sitter->key.text, &owner) && owner != sitter->account)
        letterbox_remove(box, &sitter->key);
    const int fd = create(box, voucher_name(sitter).text, VOUCHER_MODE);
    if (fd < 0)
        return errno == EEXIST ? 0 : errno;
    close(fd);
    return 0;
}
