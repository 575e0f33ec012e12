/* A private sshd on loopback that lets the current user in with a throwaway key. Needs
 * SCRATCH_TEST, whose teardown ends it. */
#ifndef SUPPORT_SSHD_H
#define SUPPORT_SSHD_H

#include "support/pty.h"

/* Returns its port. Logins get this test's HOME, XDG folders and sanitizer options. */
int sshd_start(void);

/* One that lets in whoever these lines of sshd_config do. The scratch folder gets known_hosts. */
int sshd_start_with(const char *settings);

/* Runs `argv` on the far side of `ssh -t`. */
struct pty *sshd_login(int port, const char *const argv[], struct pty_options options);

/* The same, with `ssh -R forward` unless that is NULL. */
struct pty *sshd_login_forwarding(int port, const char *forward, const char *const argv[],
                                  struct pty_options options);

#endif
