/* Each system has its own way to name a socket by a descriptor, and to tell who is calling. */
#define _GNU_SOURCE /* O_PATH, SO_PEERCRED */
#include "os/local_socket.h"

#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { SOCKET_MODE = 0666, BACKLOG = 64 };

/* Cut short, it would name another file. */
PRINTF_LIKE(2) static bool set_address(struct sockaddr_un *address, const char *format, ...)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(address->sun_path, sizeof address->sun_path, format, values);
    va_end(values);
    if (length >= 0 && (size_t)length < sizeof address->sun_path)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

static bool is_socket_of(const struct stat *status, uid_t owner)
{
    return S_ISSOCK(status->st_mode) && status->st_uid == owner;
}

#if defined __APPLE__

/* Only a whole path will do here, so the folder must not lie deep. */
static bool address_within(struct sockaddr_un *address, int folder, const char *name)
{
    char path[PATH_SIZE];
    return fcntl(folder, F_GETPATH, path) == 0 && set_address(address, "%s/%s", path, name);
}

static bool bind_within(int fd, int folder, const char *name)
{
    struct sockaddr_un address;
    return address_within(&address, folder, name) &&
           bind(fd, (const struct sockaddr *)&address, sizeof address) == 0;
}

static bool dial_within(int fd, int folder, const char *name)
{
    struct sockaddr_un address;
    return address_within(&address, folder, name) &&
           connect(fd, (const struct sockaddr *)&address, sizeof address) == 0;
}

#elif defined __FreeBSD__

static bool bind_within(int fd, int folder, const char *name)
{
    struct sockaddr_un address;
    return set_address(&address, "%s", name) &&
           bindat(folder, fd, (const struct sockaddr *)&address, sizeof address) == 0;
}

static bool dial_within(int fd, int folder, const char *name)
{
    struct sockaddr_un address;
    return set_address(&address, "%s", name) &&
           connectat(folder, fd, (const struct sockaddr *)&address, sizeof address) == 0;
}

#endif

#if defined __APPLE__ || defined __FreeBSD__

/* The owner could swap in a link between the two steps. The caller's look at the peer's account
 * then ends the connection before a byte is sent. */
static bool connect_within(int fd, int folder, const char *name, uid_t owner)
{
    struct stat status;
    return fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
           is_socket_of(&status, owner) && dial_within(fd, folder, name);
}

static bool peer_account(int fd, uid_t *account)
{
    gid_t group;
    return getpeereid(fd, account, &group) == 0;
}

#else

/* A path through the descriptor is short enough for a socket, however deep the folder lies. */
static bool bind_within(int fd, int folder, const char *name)
{
    struct sockaddr_un address;
    return set_address(&address, "/proc/self/fd/%d/%s", folder, name) &&
           bind(fd, (const struct sockaddr *)&address, sizeof address) == 0;
}

static bool connect_within(int fd, int folder, const char *name, uid_t owner)
{
    const int file = openat(folder, name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    if (file < 0)
        return false;
    struct stat status;
    struct sockaddr_un address;
    const bool is_connected = fstat(file, &status) == 0 && is_socket_of(&status, owner) &&
                              set_address(&address, "/proc/self/fd/%d", file) &&
                              connect(fd, (const struct sockaddr *)&address, sizeof address) == 0;
    close(file);
    return is_connected;
}

static bool peer_account(int fd, uid_t *account)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return false;
    *account = peer.uid;
    return true;
}

#endif

/* macOS has neither SOCK_CLOEXEC nor accept4(). */
static bool prepare(int fd)
{
    return fd >= 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 && fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
}

static int give_up(int fd)
{
    const int error = errno;
    if (fd >= 0)
        close(fd);
    errno = error;
    return -1;
}

int local_socket_listen(int folder, const char *name)
{
    /* Any account can read the name that a socket was bound to, and `name` may be a secret. */
    static const char unnamed[] = "unnamed";
    (void)unlinkat(folder, unnamed, 0);
    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    return prepare(fd) && bind_within(fd, folder, unnamed) &&
                   fchmodat(folder, unnamed, SOCKET_MODE, 0) == 0 &&
                   renameat(folder, unnamed, folder, name) == 0 && listen(fd, BACKLOG) == 0
               ? fd
               : give_up(fd);
}

int local_socket_accept(int listener, uid_t *account)
{
    const int fd = accept(listener, NULL, NULL);
    return prepare(fd) && peer_account(fd, account) ? fd : give_up(fd);
}

int local_socket_connect(int folder, const char *name, uid_t owner)
{
    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    uid_t account;
    return prepare(fd) && connect_within(fd, folder, name, owner) && peer_account(fd, &account) &&
                   account == owner
               ? fd
               : give_up(fd);
}
