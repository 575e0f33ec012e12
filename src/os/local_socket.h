/* Sockets between accounts of one machine, named within an open folder. The functions give a
 * descriptor that does not block and that no program we start inherits, or -1. */
#ifndef OS_LOCAL_SOCKET_H
#define OS_LOCAL_SOCKET_H

#include <sys/types.h>

/* For every account that can reach `name`. Replaces a file of that name. Sets errno. */
int local_socket_listen(int folder, const char *name);

/* Takes a caller, whose account the kernel vouches for. */
int local_socket_accept(int listener, uid_t *account);

/* Only to a socket of `owner`, who may not send us elsewhere by a link. */
int local_socket_connect(int folder, const char *name, uid_t owner);

#endif
