/* Whose settings, matches and seats these are. */
#define _DEFAULT_SOURCE /* flock, getentropy */
#include "store/profile.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define BORROWED_PREFIX "fourinarow-guest-"
#define FAR_PREFIX "via-"
#define KEY_HEADING "fourinarow seat 1"

/* A key's file is touched at every sitting, and a sitting may be long. */
enum { KEY_SECONDS = 90 * 24 * 3600, KEY_FILE_LIMIT = 256 };

bool profile_is_player_name(const char *name)
{
    const size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.@");
    return length > 0 && length <= PLAYER_NAME_LIMIT && name[length] == '\0' && name[0] != '.' &&
           name[0] != '-';
}

int profile_use_player(const char *name)
{
    const struct path state = files_state_folder();
    const struct path folder = path_join(&state, "players/%s", name);
    files_use_profile(&folder, false);
    return folder.text[0] == '\0' ? ENXIO : 0;
}

static int lock_folder(const struct path *folder)
{
    const int fd = open(folder->text, O_RDONLY | O_CLOEXEC | O_DIRECTORY | O_NOFOLLOW);
    if (fd < 0 || flock(fd, LOCK_EX | LOCK_NB) == 0)
        return fd;
    close(fd);
    return -1;
}

/* Removes this account's entries of that age or more, unless a running game holds one. */
static void sweep(const struct path *parent, const char *prefix, time_t seconds)
{
    DIR *folder = opendir(parent->text);
    if (!folder)
        return;
    for (const struct dirent *found; (found = readdir(folder)) != NULL;) {
        struct stat status;
        if (strncmp(found->d_name, prefix, strlen(prefix)) != 0 || found->d_name[0] == '.' ||
            fstatat(dirfd(folder), found->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
            status.st_uid != geteuid() || (seconds > 0 && time(NULL) - status.st_mtime < seconds))
            continue;
        const struct path path = path_join(parent, "%s", found->d_name);
        const int lock = lock_folder(&path);
        if (lock >= 0 || S_ISREG(status.st_mode))
            files_remove_tree(&path);
        files_unlock(lock);
    }
    closedir(folder);
}

int profile_borrow(struct profile *profile)
{
    enum { ATTEMPTS = 10 };
    const struct path parent = path_from_variable("TMPDIR", "/tmp");
    sweep(&parent, BORROWED_PREFIX, 0);
    /* Until it is locked, a new folder looks abandoned to another guest's sweep. */
    for (int i = 0; i < ATTEMPTS; i++) {
        profile->folder = path_join(&parent, BORROWED_PREFIX "XXXXXX");
        if (!mkdtemp(profile->folder.text))
            return errno;
        profile->lock = lock_folder(&profile->folder);
        profile->is_borrowed = profile->lock >= 0 && access(profile->folder.text, F_OK) == 0;
        if (profile->is_borrowed) {
            files_use_profile(&profile->folder, true);
            return 0;
        }
        files_unlock(profile->lock);
        (void)rmdir(profile->folder.text);
    }
    return ENOLCK;
}

void profile_give_back(struct profile *profile)
{
    if (!profile->is_borrowed)
        return;
    files_remove_tree(&profile->folder);
    files_unlock(profile->lock);
    profile->is_borrowed = false;
}

struct name profile_account_name(const char *fallback)
{
    const struct passwd *account = getpwuid(geteuid());
    return name_from(span_of(account && account->pw_name[0] ? account->pw_name : fallback));
}

struct key profile_fresh_key(void)
{
    uint32_t noise[KEY_LENGTH];
    return getentropy(noise, sizeof noise) == 0 ? key_from_noise(noise) : (struct key){""};
}

static struct path keys_folder(void)
{
    const struct path state = files_state_folder();
    return path_join(&state, "seats");
}

static struct path key_path(const char *prefix, const struct code *code)
{
    const struct path folder = keys_folder();
    return path_join(&folder, "%s%s", prefix, code_text(code).text);
}

static bool read_key(struct path path, struct key *key)
{
    struct text file;
    struct key read;
    (void)files_read(&path, KEY_FILE_LIMIT, &file);
    struct span rest = span_trim(span_without_bom(text_span(&file)));
    const bool found =
        span_is(span_trim(span_take_line(&rest)), KEY_HEADING) && key_parse(span_trim(rest), &read);
    text_free(&file);
    if (found)
        *key = read;
    return found;
}

static bool write_key(struct path path, const struct key *key)
{
    const struct path folder = keys_folder();
    struct key old;
    char text[KEY_FILE_LIMIT];
    (void)snprintf(text, sizeof text, KEY_HEADING "\n%s\n", key->text);
    sweep(&folder, "", KEY_SECONDS);
    /* A file that we cannot read may be a later version's. */
    return files_make_folder(&folder) == 0 &&
           (access(path.text, F_OK) != 0 || read_key(path, &old)) &&
           files_replace(&path, span_of(text)) == 0;
}

bool profile_find_key(const struct code *code, struct key *key)
{
    return read_key(key_path("", code), key);
}

bool profile_claim_key(const struct profile *profile, const struct code *code, struct key *key)
{
    const struct path path = key_path("", code);
    if (read_key(path, key)) {
        (void)utimensat(AT_FDCWD, path.text, NULL, 0);
        return !profile->is_borrowed;
    }
    *key = profile_fresh_key();
    return write_key(path, key) && !profile->is_borrowed;
}

void profile_keep_key(const struct code *code, const struct key *key)
{
    (void)write_key(key_path("", code), key);
}

bool profile_find_far_key(const struct code *code, struct key *key)
{
    return read_key(key_path(FAR_PREFIX, code), key);
}

void profile_keep_far_key(const struct code *code, const struct key *key)
{
    (void)write_key(key_path(FAR_PREFIX, code), key);
}
