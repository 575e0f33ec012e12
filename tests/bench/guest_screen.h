/* What a guest of the benchmark sees: a terminal emulator, and the board read off it. */
#ifndef BENCH_GUEST_SCREEN_H
#define BENCH_GUEST_SCREEN_H

#include "bench.h"

#include <unistd.h>
#include <vterm.h>

enum { SCREEN_ROWS = 24, SCREEN_COLUMNS = 80 };

struct screen {
    int terminal;
    VTerm *emulator;
    char text[SCREEN_ROWS * SCREEN_COLUMNS + 1]; /* row after row; a space for all but ASCII */
    size_t held;                                 /* libvterm garbles a character that is split */
    char bytes[8192];
};

/* The game paces a falling disc by the answers to its queries. */
static inline void screen_answer(const char *bytes, size_t count, void *self)
{
    const ssize_t ignored = write(((struct screen *)self)->terminal, bytes, count);
    (void)ignored;
}

static inline int screen_copy(VTermRect area, void *self)
{
    struct screen *screen = self;
    for (int row = area.start_row; row < area.end_row; row++) {
        for (int column = area.start_col; column < area.end_col; column++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(screen->emulator), (VTermPos){row, column},
                                  &cell);
            const uint32_t point = cell.chars[0];
            screen->text[row * SCREEN_COLUMNS + column] =
                (char)(point > ' ' && point <= '~' ? point : ' ');
        }
    }
    return 1;
}

static inline void screen_open(struct screen *screen, int terminal)
{
    static const VTermScreenCallbacks callbacks = {.damage = screen_copy};
    screen->terminal = terminal;
    screen->emulator = vterm_new(SCREEN_ROWS, SCREEN_COLUMNS);
    require(screen->emulator, "out of memory");
    vterm_set_utf8(screen->emulator, 1);
    vterm_output_set_callback(screen->emulator, screen_answer, screen);
    vterm_screen_set_callbacks(vterm_obtain_screen(screen->emulator), &callbacks, screen);
    vterm_screen_reset(vterm_obtain_screen(screen->emulator), 1);
}

/* False once the program has ended. */
static inline bool screen_read(struct screen *screen)
{
    const ssize_t count =
        read(screen->terminal, screen->bytes + screen->held, sizeof screen->bytes - screen->held);
    if (count <= 0)
        return false;
    const size_t total = screen->held + (size_t)count;
    size_t whole = total;
    while (whole > 0 && (unsigned char)screen->bytes[whole - 1] >= 0x80)
        whole--;
    vterm_input_write(screen->emulator, screen->bytes, whole);
    screen->held = total - whole;
    memmove(screen->bytes, screen->bytes + whole, screen->held);
    return true;
}

static inline bool screen_shows(const struct screen *screen, const char *words)
{
    return strstr(screen->text, words) != NULL;
}

/* The distance between the columns, if their numbers start here; else 0. */
static inline int screen_numbers_at(const char *at, int room)
{
    const int step = *at == '1' ? 1 + (int)strspn(at + 1, " ") : 0;
    for (int i = 1; i < FIR_COLUMNS; i++)
        if (step < 2 || i * step >= room || at[i * step] != '1' + i)
            return 0;
    return step;
}

/* Each disc bears its player's digit; the one in brackets is only the aim. */
static inline int screen_height(const char *text, int number, int step)
{
    int height = 0;
    for (int at = number - SCREEN_COLUMNS, gap = 1;
         at > 0 && gap <= step / 2 + 1 && height < FIR_ROWS && text[at - 1] != '(';
         at -= SCREEN_COLUMNS, gap++) {
        if (text[at] == '1' || text[at] == '2') {
            height++;
            gap = 0;
        }
    }
    return height;
}

/* False if there is no board. */
static inline bool screen_heights(const struct screen *screen, int heights[FIR_COLUMNS])
{
    for (int at = SCREEN_ROWS * SCREEN_COLUMNS - 1; at >= 0; at--) {
        const int step = screen_numbers_at(screen->text + at, SCREEN_COLUMNS - at % SCREEN_COLUMNS);
        for (int column = 0; step > 0 && column < FIR_COLUMNS; column++)
            heights[column] = screen_height(screen->text, at + column * step, step);
        if (step > 0)
            return true;
    }
    return false;
}

#endif
