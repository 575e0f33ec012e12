/* The terminal's end of a run: it answers the program's questions, as one with or without pictures
 * would, and takes note of what it is sent. */
#ifndef BENCH_ANSWERING_H
#define BENCH_ANSWERING_H

#include "on_terminal.h"

enum drawing { IN_CELLS, IN_SIXEL, IN_KITTY, DRAWING_COUNT };
enum { RECENT_SIZE = 64, LONGEST_READ_MS = 20000 };

struct terminal {
    struct run run;
    enum drawing drawing;
    char recent[RECENT_SIZE]; /* the last bytes, the newest at the end */
    char owed[512];           /* answers that are not yet sent */
    bool is_in_picture, has_first_frame;
    double picture_ms; /* when the last picture ended; 0 before the first */
};

static inline void terminal_type(const struct terminal *terminal, const char *keys)
{
    require(write(terminal->run.terminal, keys, strlen(keys)) == (ssize_t)strlen(keys),
            "cannot type");
}

static inline void terminal_answer(struct terminal *terminal)
{
    terminal_type(terminal, terminal->owed);
    terminal->owed[0] = '\0';
}

static inline bool has_just_read(const struct terminal *terminal, const char *text)
{
    return memcmp(terminal->recent + RECENT_SIZE - strlen(text), text, strlen(text)) == 0;
}

static inline void terminal_take(struct terminal *terminal, char byte)
{
    static const struct {
        const char *question, *answers[DRAWING_COUNT];
    } talk[] = {
        {"\033[5n", {"\033[0n", "\033[0n", "\033[0n"}},
        {"\033[c", {"\033[?62;22c", "\033[?62;4;22c", "\033[?62;c"}},
        {"\033[16t", {"\033[6;20;10t", "\033[6;20;10t", "\033[6;20;10t"}},
        {"\033[?2026$p", {"\033[?2026;2$y", "\033[?2026;2$y", "\033[?2026;2$y"}},
        {"\033[?1;1;0S", {"", "\033[?1;0;256S", ""}},
        {"a=q", {"", "", "\033_Gi=31;OK\033\\"}},
    };
    memmove(terminal->recent, terminal->recent + 1, RECENT_SIZE - 1);
    terminal->recent[RECENT_SIZE - 1] = byte;
    for (size_t i = 0; i < sizeof talk / sizeof *talk; i++)
        if (has_just_read(terminal, talk[i].question))
            strncat(terminal->owed, talk[i].answers[terminal->drawing],
                    sizeof terminal->owed - strlen(terminal->owed) - 1);

    terminal->has_first_frame |= has_just_read(terminal, "Quit");
    /* A sixel's size, or the placing of a kitty picture. */
    terminal->is_in_picture |= has_just_read(terminal, "q\"1;1;") || has_just_read(terminal, "a=p");
    if (terminal->is_in_picture && has_just_read(terminal, "\033\\")) {
        terminal->is_in_picture = false;
        terminal->picture_ms = now_ms();
    }
}

/* Returns how many bytes came; 0 if none did in that time. */
static inline int terminal_read(struct terminal *terminal, int patience_ms)
{
    struct pollfd source = {.fd = terminal->run.terminal, .events = POLLIN};
    if (poll(&source, 1, patience_ms) <= 0)
        return 0;
    char bytes[4096];
    const ssize_t count = read(source.fd, bytes, sizeof bytes);
    require(count > 0, "the program ended");
    for (ssize_t i = 0; i < count; i++)
        terminal_take(terminal, bytes[i]);
    return (int)count;
}

/* Counts the bytes up to a silence, and answers at once. */
static inline double bytes_until_quiet(struct terminal *terminal, int quiet_ms)
{
    const double deadline = now_ms() + LONGEST_READ_MS;
    double total = 0;
    for (int count; now_ms() < deadline && (count = terminal_read(terminal, quiet_ms)) > 0;) {
        total += count;
        terminal_answer(terminal);
    }
    return total;
}

/* Returns at the first frame, which must come with no question answered. */
static inline struct terminal terminal_start(enum drawing drawing, const char *const argv[])
{
    struct terminal terminal = {.run = run_start(argv), .drawing = drawing};
    while (!terminal.has_first_frame)
        require(terminal_read(&terminal, LONGEST_READ_MS) > 0, "there was no first frame");
    return terminal;
}

#endif
