/* What Linux, macOS and FreeBSD each do in a way of their own. See also os/local_socket.h. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include "os/files.h"

#include <sys/stat.h>
#include <time.h>

#ifndef __USE_GNU /* with which glibc declares it */
extern char **environ;
#endif

/* Where the running program's file lies, with links followed. Empty if that is not known. */
struct path system_program_folder(void);

/* A descriptor to name files by, in a folder that we may not be allowed to list; or -1 and errno.
 * `name` itself must be no link. */
int system_enter_folder(int parent, const char *name);

/* A pipe that no program we start inherits. False, and errno, if there is none. */
bool system_pipe(int ends[2]);

/* Waits until the file is on the disk itself. False, and errno, if it may not be. */
bool system_sync(int fd);

/* When its content last changed; and when anything about it did. */
struct timespec system_modified(const struct stat *status);
struct timespec system_changed(const struct stat *status);

#endif
