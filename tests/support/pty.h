/* A program on a real pty, with libvterm as its terminal. Needs SCRATCH_TEST, whose teardown ends
 * it. Rows and columns count from 0. A wait that fails prints the screen. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

struct pty;

struct spot {
    int row, column;
};

/* Zeros mean xterm-256color at 80x24. */
struct pty_options {
    const char *term;
    int columns, rows;
    const char *const *environment; /* "NAME=value" sets, "NAME" unsets; ends in NULL */
    bool withholds_answers;         /* as if the link were too slow for any to come back */
};

/* DEC private modes. */
enum pty_mode {
    MODE_CURSOR_KEYS = 1,
    MODE_CURSOR_VISIBLE = 25,
    MODE_MOUSE_CLICKS = 1000,
    MODE_MOUSE_DRAGS = 1002,
    MODE_MOUSE_HOVER = 1003,
    MODE_MOUSE_SGR = 1006,
    MODE_ALTERNATE_SCREEN = 1049,
    MODE_BRACKETED_PASTE = 2004,
};

struct pty *pty_start(const char *const argv[], struct pty_options options);

/* One write. */
void pty_send(struct pty *pty, const char *bytes);
void pty_resize(struct pty *pty, int columns, int rows);
void pty_signal(struct pty *pty, int number);
pid_t pty_process(const struct pty *pty);

/* Closes the terminal, as a dropped link does. */
void pty_hang_up(struct pty *pty);

/* From now until the next read, the terminal has no room: it is filled with NULs, which show
 * nothing. */
void pty_clog(struct pty *pty);

/* Reads whatever comes in this time. */
void pty_watch(struct pty *pty, double seconds);

/* Reads output until `condition` holds. */
#define PTY_WAIT(pty, condition)                                                                   \
    for (double since = seconds_now(); !(condition);)                                              \
    pty_read_more(pty, since, #condition)
void pty_read_more(struct pty *pty, double since, const char *what);

/* Returns where the text begins. */
struct spot pty_wait_for(struct pty *pty, const char *text);

/* Reads to the end of the output. Returns the exit status, or 128 plus the signal. */
int pty_wait_for_exit(struct pty *pty);

/* The rest describe the output read so far. */

/* Finds ASCII text within one row, topmost first. `where` may be NULL. */
bool pty_find(const struct pty *pty, const char *text, struct spot *where);

/* A code point; a space if the cell is blank or off the screen. */
uint32_t pty_character(const struct pty *pty, int row, int column);

/* As UTF-8 lines without trailing spaces. Lasts until teardown. */
const char *pty_screen(const struct pty *pty);

struct spot pty_size(const struct pty *pty);
struct spot pty_cursor(const struct pty *pty);
bool pty_mode(const struct pty *pty, enum pty_mode mode);
size_t pty_byte_count(const struct pty *pty);
/* The bytes themselves. They last until the next read. */
const char *pty_output(const struct pty *pty);
const char *pty_title(const struct pty *pty);
int pty_bell_count(const struct pty *pty);

/* How often the program has asked for the terminal's status. */
int pty_question_count(const struct pty *pty);

/* The most colourful kind of colour in any cell. */
enum pty_colors { PTY_NO_COLOR, PTY_8_COLORS, PTY_256_COLORS, PTY_DIRECT_COLOR };
enum pty_colors pty_colors(const struct pty *pty);

/* The background of a cell as 0xRRGGBB, with xterm's palette. */
uint32_t pty_background(const struct pty *pty, int row, int column);

/* How many cells show the terminal's own background, which may be white or dark. */
int pty_bare_cells(const struct pty *pty);

/* Whether `stty -g` would print what it did before the program started. */
bool pty_line_settings_are_original(const struct pty *pty);

#endif
