/* Plays the full-screen game as a person does, from what is on the screen alone. Board columns
 * count from 1 here, as they do on the screen. */
#ifndef SUPPORT_GAME_H
#define SUPPORT_GAME_H

#include "support/check.h"
#include "support/process.h"
#include "support/pty.h"
#include "support/scratch.h"

/* The command line of the game under test. */
#define GAME(...) WORDS(process_program(), __VA_ARGS__)

/* On an 80x24 xterm. */
struct pty *game_start(const char *const argv[]);

/* Presses q, and expects a clean exit. */
void game_quit(struct pty *pty);

enum { MOST_SIDE = 10 };

struct seen_board {
    bool visible;
    struct spot numbers[MOST_SIDE + 1];       /* each column's number under the board */
    char discs[MOST_SIDE + 1][MOST_SIDE + 1]; /* each column from the bottom: "121" */
    int top_rows[MOST_SIDE + 1];              /* the screen row of each column's top disc */
    int count, winning;
    int aim; /* the column with the landing disc, or 0 */
};

struct seen_board game_board_of(const struct pty *pty, int columns, int rows);

/* Here and below, the board is 7x6. */
struct seen_board game_board(const struct pty *pty);

/* Whether the board holds just these moves, of which Player `starter` made the first. They are
 * written as for --moves. */
bool game_board_holds(const struct seen_board *board, const char *moves, int starter);
bool game_shows(const struct pty *pty, const char *moves, int starter);

/* Waits for `status` together with a position that Player 1 started. */
void game_wait(struct pty *pty, const char *moves, const char *status);

/* Waits for "Your turn" with `count` discs down. */
void game_wait_for_turn(struct pty *pty, int count);
void game_wait_for_aim(struct pty *pty, int column);

/* A cell in the lower part of a column. Waits for the board. */
struct spot game_target(struct pty *pty, int column);

/* Mouse reports, to be sent or joined. They last until teardown. */
enum mouse_encoding { MOUSE_SGR, MOUSE_X10 };
const char *mouse_hover(enum mouse_encoding encoding, struct spot at);
const char *mouse_tap(enum mouse_encoding encoding, struct spot at);
const char *mouse_wheel(enum mouse_encoding encoding, struct spot at, bool up);

/* Waits for the text, and taps it. */
void game_tap(struct pty *pty, const char *text);

/* An audio command that adds what it is given to a file in the scratch folder. */
const char *audio_recorder(const char *name);

/* Waits until that file is one whole WAV, checks that it holds sound, and returns its size. */
size_t audio_wait_for_speech(const char *name);

#endif
