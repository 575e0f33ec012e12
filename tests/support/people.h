/* People on one account, each with a profile and a name of their own, who meet in the test's lobby.
 * Strings last until teardown. */
#ifndef SUPPORT_PEOPLE_H
#define SUPPORT_PEOPLE_H

#include "support/game.h"

/* The command line of the game with this person's profile, which is the scratch folder `who`. */
#define AS(who, ...)                                                                               \
    WORDS("env", scratch_format("XDG_STATE_HOME=%s", scratch_path(who)), process_program(),        \
          __VA_ARGS__)

/* Starts `host`, `join` or `watch`: on the full screen, or in line mode on a tall one. */
#define ON_SCREEN(who, ...)                                                                        \
    game_start(AS(who, __VA_ARGS__, "--name", who, "--no-animation", "--no-voice"))
#define IN_LINES(who, ...)                                                                         \
    pty_start(AS(who, __VA_ARGS__, "--name", who, "--line"),                                       \
              (struct pty_options){.columns = 120, .rows = 120})

/* Waits for a host to show it. */
const char *people_code(struct pty *host);

/* Of a file of that game in the lobby, relative to the scratch folder. */
const char *people_lobby_file(const char *code, const char *name);

/* The records on a shelf of this person's, one after another. */
const char *people_records(const char *who, const char *shelf);

/* Runs a command that ends with this status, and returns all that it wrote. */
const char *people_output(const char *const argv[], int status);

/* Types a line, and waits for one more of `answer` than `listener` has shown. */
void people_say(struct pty *speaker, const char *line, struct pty *listener, const char *answer);

void people_kill(struct pty *pty);

#endif
