/* A machine with several users: temporary Unix accounts behind a private sshd. They share a copy of
 * the game, a lobby and a TMPDIR, in a folder that they can reach. Needs SCRATCH_TEST, whose
 * teardown ends their processes, removes them, and hands their sanitizer reports to the runner. */
#ifndef SUPPORT_SERVER_H
#define SUPPORT_SERVER_H

#include "support/game.h"

/* An ssh command line. A destination is ACCOUNT@KEY, and every KEY names this server. */
#define SSH(...) WORDS("ssh", __VA_ARGS__)

/* Comes first. Skips the test unless this is root. */
void server_prepare(void);

/* In the shared folder, which has bin/fourinarow, lobby, tmp and a home for each account. */
const char *server_path(const char *name);

/* Returns its unique name. No password opens it. */
const char *server_add_account(const char *shell);

/* Returns the public key. */
const char *server_add_key(const char *name);

/* Adds a line to the account's authorized_keys. */
void server_authorize(const char *account, const char *line);

/* With Debian's settings and then `ending`. Every ssh that the test starts, also through the game,
 * then calls this server and reads none of the user's files. A login's PATH has only the game. */
void server_start(const char *ending);

/* The process of the game that this account is running. Waits until there is just one. */
pid_t server_game_of(const char *account);
int server_count_games(const char *account);

/* The output of a command that must succeed, here; it lasts until teardown. */
const char *server_output(const char *const argv[]);

/* Runs a command that must end with this status, and with `words` in its error output. */
void server_expect_failure(const char *const argv[], int status, const char *words);

/* Waits for a label such as "Game code: " on a drawn screen, and returns the word after it. */
const char *server_read_code(struct pty *pty, const char *label);

/* Plays `moves` from index `from` on, in a round that Player `starter` began. */
void server_play(struct pty *host, struct pty *guest, int starter, const char *moves, int from);

#endif
