/* Reads the board off the screen, makes mouse reports, and listens to the voice. */
#include "support/game.h"

#include <stdlib.h>
#include <string.h>

struct pty *game_start(const char *const argv[])
{
    return pty_start(argv, (struct pty_options){0});
}

void game_quit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
}

/* Finds 1 to at least `columns`, evenly spaced along one row; 10 by its 0. Returns the spacing, or
 * 0. */
static int find_numbers(const struct pty *pty, int columns, struct seen_board *board)
{
    struct spot size = pty_size(pty);
    for (int row = size.row - 1; row >= 0; row--) {
        for (int left = 0; left < size.column; left++) {
            if (pty_character(pty, row, left) != '1')
                continue;
            for (int step = 2; left + 3 * step < size.column; step++) {
                int n = 0;
                for (; n < MOST_SIDE &&
                       pty_character(pty, row, left + n * step) == 48U + (n + 1) % 10;
                     n++)
                    board->numbers[n + 1] = (struct spot){row, left + n * step};
                if (n >= columns)
                    return step;
            }
        }
    }
    return 0;
}

/* A large number is a drawing. Its digit is text on its left, and the closing mark on its right. */
static uint32_t read_disc(const struct pty *pty, int row, int x, int step, uint32_t *mark)
{
    enum { LARGE_STEP = 10 };
    for (int apart = 0; apart < (step >= LARGE_STEP ? step / 2 : 1); apart++) {
        const uint32_t digit = pty_character(pty, row, x - apart);
        *mark = pty_character(pty, row, x + (apart == 0 ? 1 : apart));
        if (digit == '1' || digit == '2')
            return digit;
    }
    return 0;
}

/* Climbs a column until the digits stop following closely: what lies beyond is not in it. */
static void read_column(const struct pty *pty, int column, int step, int rows,
                        struct seen_board *board)
{
    int x = board->numbers[column].column, below = board->numbers[column].row, height = 0;
    for (int row = below - 1; row >= 0 && below - row <= step / 2 + 1 && height < rows; row--) {
        uint32_t mark;
        const uint32_t digit = read_disc(pty, row, x, step, &mark);
        if (digit == 0)
            continue;
        if (mark == ')') {
            board->aim = column;
            return;
        }
        board->discs[column][height++] = (char)digit;
        board->top_rows[column] = below = row;
        board->count++;
        board->winning += mark == '*';
    }
}

struct seen_board game_board_of(const struct pty *pty, int columns, int rows)
{
    struct seen_board board = {0};
    int step = find_numbers(pty, columns, &board);
    board.visible = step > 0;
    for (int column = 1; column <= columns && board.visible; column++)
        read_column(pty, column, step, rows, &board);
    return board;
}

struct seen_board game_board(const struct pty *pty)
{
    return game_board_of(pty, 7, 6);
}

bool game_board_holds(const struct seen_board *board, const char *moves, int starter)
{
    char discs[MOST_SIDE + 1][MOST_SIDE + 1] = {""};
    for (int player = starter; *moves; moves++, player++) {
        const bool is_pop = *moves == 'p';
        moves += is_pop;
        char *column = discs[*moves == '0' ? MOST_SIDE : *moves - '0'];
        if (is_pop)
            memmove(column, column + 1, MOST_SIDE);
        else
            column[strlen(column)] = player % 2 ? '1' : '2';
    }
    return board->visible && memcmp(board->discs, discs, sizeof discs) == 0;
}

bool game_shows(const struct pty *pty, const char *moves, int starter)
{
    const struct seen_board board = game_board(pty);
    return game_board_holds(&board, moves, starter);
}

void game_wait(struct pty *pty, const char *moves, const char *status)
{
    for (double since = seconds_now(); !game_shows(pty, moves, 1) || !pty_find(pty, status, NULL);)
        pty_read_more(pty, since, scratch_format("'%s' after the moves '%s'", status, moves));
}

void game_wait_for_turn(struct pty *pty, int count)
{
    PTY_WAIT(pty, game_board(pty).visible && game_board(pty).count == count &&
                      pty_find(pty, "Your turn", NULL));
}

void game_wait_for_aim(struct pty *pty, int column)
{
    for (double since = seconds_now(); game_board(pty).aim != column;)
        pty_read_more(pty, since, scratch_format("the aim on column %d", column));
}

struct spot game_target(struct pty *pty, int column)
{
    PTY_WAIT(pty, game_board(pty).visible);
    struct spot number = game_board(pty).numbers[column];
    return (struct spot){number.row - 3, number.column};
}

enum { LEFT_BUTTON = 0, X10_RELEASE = 3, MOTION = 35, WHEEL_UP = 64, WHEEL_DOWN = 65 };

static const char *report(enum mouse_encoding encoding, int button, bool release, struct spot at)
{
    if (encoding == MOUSE_SGR)
        return scratch_format("\033[<%d;%d;%d%c", button, at.column + 1, at.row + 1,
                              release ? 'm' : 'M');
    return scratch_format("\033[M%c%c%c", 32 + (release ? X10_RELEASE : button), 33 + at.column,
                          33 + at.row);
}

const char *mouse_hover(enum mouse_encoding encoding, struct spot at)
{
    return report(encoding, MOTION, false, at);
}

const char *mouse_tap(enum mouse_encoding encoding, struct spot at)
{
    return scratch_format("%s%s", report(encoding, LEFT_BUTTON, false, at),
                          report(encoding, LEFT_BUTTON, true, at));
}

void game_tap(struct pty *pty, const char *text)
{
    pty_send(pty, mouse_tap(MOUSE_SGR, pty_wait_for(pty, text)));
}

const char *mouse_wheel(enum mouse_encoding encoding, struct spot at, bool up)
{
    return report(encoding, up ? WHEEL_UP : WHEEL_DOWN, false, at);
}

const char *audio_recorder(const char *name)
{
    return scratch_format("tee -a \"%s\"", scratch_path(name));
}

enum { WAV_HEADER_SIZE = 44 };

static size_t number_at(const char *bytes, int offset, int width)
{
    size_t value = 0;
    while (width-- > 0)
        value = value << 8 | (unsigned char)bytes[offset + width];
    return value;
}

static bool is_whole_wav(const char *name)
{
    size_t size;
    const char *wav = scratch_read(name, &size);
    return size > WAV_HEADER_SIZE && size == 8 + number_at(wav, 4, 4);
}

size_t audio_wait_for_speech(const char *name)
{
    WAIT_UNTIL(is_whole_wav(name));
    size_t size;
    const char *wav = scratch_read(name, &size);
    assert_memory_equal(wav, "RIFF", 4);
    assert_memory_equal(wav + 8, "WAVEfmt ", 8);
    assert_int_equal(number_at(wav, 20, 2), 1);  /* PCM */
    assert_int_equal(number_at(wav, 34, 2), 16); /* bits */
    assert_memory_equal(wav + 36, "data", 4);
    assert_int_equal(number_at(wav, 40, 4), size - WAV_HEADER_SIZE);

    size_t bytes_a_second = number_at(wav, 28, 4), loud = 0;
    assert_int_equal(bytes_a_second, 2 * number_at(wav, 22, 2) * number_at(wav, 24, 4));
    assert_in_range(size, bytes_a_second, 10 * bytes_a_second);
    for (size_t at = WAV_HEADER_SIZE; at < size; at += 2)
        loud += abs((int16_t)number_at(wav + at, 0, 2)) > 1000;
    assert_true(loud > size / 2 / 5); /* a fifth of the samples */
    return size;
}
