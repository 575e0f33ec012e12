/* Small files in the player's folders. */
#define _DEFAULT_SOURCE /* flock */
#include "os/files.h"

#include "base/unicode.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define TEMPORARY_SUFFIX ".new-XXXXXX"

struct path path_join(const struct path *folder, const char *format, ...)
{
    struct arena arena = {0};
    va_list values;
    va_start(values, format);
    const char *name = arena_format_list(&arena, format, values);
    va_end(values);
    struct path path;
    const int length = snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name);
    if (folder->text[0] == '\0' || length < 0 || length >= PATH_SIZE)
        path.text[0] = '\0';
    arena_clear(&arena);
    return path;
}

struct path path_from_variable(const char *name, const char *fallback)
{
    const char *value = getenv(name);
    struct path path;
    if (snprintf(path.text, sizeof path.text, "%s", value && value[0] ? value : fallback) >=
        PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

/* The XDG specification says to ignore a relative path. */
static struct path absolute_variable(const char *name)
{
    const struct path path = path_from_variable(name, "");
    return path.text[0] == '/' ? path : (struct path){""};
}

/* One for the process. Children keep the caller's folders, so it is not in the environment. */
static struct {
    struct path folder;
    bool is_fleeting;
} profile;

void files_use_profile(const struct path *folder, bool is_fleeting)
{
    profile.folder = *folder;
    profile.is_fleeting = is_fleeting;
}

static struct path xdg_folder(const char *variable, const char *under_home)
{
    if (profile.folder.text[0] != '\0')
        return path_join(&profile.folder, "fourinarow");
    const struct path base = absolute_variable(variable), home = absolute_variable("HOME");
    return base.text[0] != '\0' ? path_join(&base, "fourinarow")
                                : path_join(&home, "%s/fourinarow", under_home);
}

struct path files_config_folder(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

struct path files_state_folder(void)
{
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

const char *path_after_home(const struct path *path)
{
    const struct path home = absolute_variable("HOME");
    const size_t length = strlen(home.text);
    const bool at_home =
        length > 1 && strncmp(path->text, home.text, length) == 0 && path->text[length] == '/';
    return at_home ? path->text + length : NULL;
}

static int read_open_file(int fd, size_t limit, struct text *file)
{
    struct stat status;
    if (fstat(fd, &status) != 0)
        return errno;
    if (!S_ISREG(status.st_mode))
        return EINVAL;
    if (status.st_size > (off_t)limit)
        return EFBIG;
    char bytes[BUFSIZ];
    for (ssize_t count; (count = read(fd, bytes, sizeof bytes)) != 0;) {
        if (count < 0 && errno != EINTR)
            return errno;
        text_add_span(file, (struct span){bytes, count < 0 ? 0 : (size_t)count});
        if (file->length > limit)
            return EFBIG;
    }
    return 0;
}

int files_read(const struct path *path, size_t limit, struct text *file)
{
    *file = (struct text){0};
    const int fd = open(path->text, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (fd < 0)
        return errno;
    struct text bytes = {0};
    const int error = read_open_file(fd, limit, &bytes);
    close(fd);
    if (error == 0)
        text_add_decoded(file, text_span(&bytes));
    text_free(&bytes);
    return error;
}

static bool is_fleeting(const struct path *path)
{
    return profile.is_fleeting &&
           strncmp(path->text, profile.folder.text, strlen(profile.folder.text)) == 0;
}

/* A new name lasts only once its folder is on the disk too. Not every file system can do this. */
static void sync_parent(struct path path)
{
    char *slash = strrchr(path.text, '/');
    if (!slash || is_fleeting(&path))
        return;
    slash[1] = '\0';
    const int fd = open(path.text, O_RDONLY | O_CLOEXEC | O_DIRECTORY);
    if (fd >= 0) {
        (void)system_sync(fd);
        close(fd);
    }
}

int files_make_folder(const struct path *folder)
{
    if (folder->text[0] == '\0')
        return ENXIO;
    struct path part = *folder;
    const size_t length = strlen(part.text);
    for (size_t i = 1; i <= length; i++) {
        if (i < length && part.text[i] != '/')
            continue;
        part.text[i] = '\0';
        if (access(part.text, F_OK) != 0) {
            if (mkdir(part.text, S_IRWXU) != 0 && errno != EEXIST)
                return errno;
            sync_parent(part);
        }
        part.text[i] = folder->text[i];
    }
    return 0;
}

static int write_all(int fd, struct span text)
{
    while (text.length > 0) {
        const ssize_t count = write(fd, text.start, text.length);
        if (count >= 0)
            text = span_after(text, (size_t)count);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

int files_replace(const struct path *path, struct span text)
{
    struct path target;
    if (!realpath(path->text, target.text))
        target = *path;
    struct stat old;
    const bool exists = stat(target.text, &old) == 0;
    if (exists && access(target.text, W_OK) != 0)
        return errno;
    char temporary[PATH_SIZE + sizeof TEMPORARY_SUFFIX];
    (void)snprintf(temporary, sizeof temporary, "%s" TEMPORARY_SUFFIX, target.text);
    const int fd = mkstemp(temporary);
    if (fd < 0)
        return errno;
    if (exists)
        (void)fchmod(fd, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    int error = write_all(fd, text);
    if (error == 0 && !is_fleeting(path) && !system_sync(fd))
        error = errno;
    if (close(fd) != 0 && error == 0)
        error = errno;
    if (error == 0 && rename(temporary, target.text) != 0)
        error = errno;
    if (error == 0)
        sync_parent(target);
    else
        (void)unlink(temporary);
    return error;
}

bool files_is_temporary(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix && strlen(suffix) == strlen(TEMPORARY_SUFFIX) &&
           strncmp(suffix, TEMPORARY_SUFFIX, strcspn(TEMPORARY_SUFFIX, "X")) == 0;
}

int files_move(const struct path *from, const struct path *folder, struct path *to)
{
    const int error = files_make_folder(folder);
    const char *slash = strrchr(from->text, '/');
    if (error != 0 || !slash)
        return error != 0 ? error : ENOENT;
    *to = path_join(folder, "%s", slash + 1);
    for (int copy = 2; access(to->text, F_OK) == 0; copy++)
        *to = path_join(folder, "%d-%s", copy, slash + 1);
    if (rename(from->text, to->text) != 0)
        return errno;
    sync_parent(*to);
    sync_parent(*from);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    (void)remove(path);
    return 0;
}

void files_remove_tree(const struct path *path)
{
    enum { OPEN_FOLDERS = 8 };
    (void)nftw(path->text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

int files_lock_folder(const struct path *folder)
{
    /* Bounded, so that a copy suspended while it holds the lock cannot freeze this one. */
    enum { ATTEMPTS = 200, PAUSE_NS = 5000000 };
    const int fd = open(folder->text, O_RDONLY | O_CLOEXEC | O_DIRECTORY);
    if (fd < 0)
        return -1;
    for (int i = 0; i < ATTEMPTS; i++) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0)
            return fd;
        if (errno != EWOULDBLOCK)
            break;
        (void)nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    }
    close(fd);
    return -1;
}

void files_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}
