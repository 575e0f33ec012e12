/* A slow and obvious referee. */
#include "support/referee.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

int referee_mover(const struct referee *referee)
{
    return 1 + referee->count % 2;
}

bool referee_is_over(const struct referee *referee)
{
    return referee->winner || referee->count == FIR_CELLS;
}

/* The player's discs in a row beyond a cell, in one direction. */
static int run_length(const struct referee *referee, int column, int row, int right, int up,
                      int player)
{
    int length = 0;
    for (column += right, row += up; column >= 0 && column < FIR_COLUMNS && row >= 0 &&
                                     row < FIR_ROWS && referee->cells[column][row] == player;
         column += right, row += up)
        length++;
    return length;
}

bool referee_makes_four(const struct referee *referee, int column, int row, int player)
{
    static const int directions[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        const int right = directions[i][0];
        const int up = directions[i][1];
        const int ahead = run_length(referee, column, row, right, up, player);
        if (ahead + run_length(referee, column, row, -right, -up, player) >= 3)
            return true;
    }
    return false;
}

bool referee_drop(struct referee *referee, int column)
{
    if (column < 0 || column >= FIR_COLUMNS || referee->winner ||
        referee->heights[column] == FIR_ROWS)
        return false;
    const int player = referee_mover(referee);
    const int row = referee->heights[column]++;
    referee->cells[column][row] = player;
    referee->count++;
    if (referee_makes_four(referee, column, row, player))
        referee->winner = player;
    return true;
}

int referee_score_drop(const struct referee *referee, int column, int plies)
{
    struct referee next = *referee;
    assert_true(referee_drop(&next, column));
    if (next.winner)
        return REFEREE_WIN - 1;
    if (plies == 1 || referee_is_over(&next))
        return 0;
    for (int reply = 0; reply < FIR_COLUMNS; reply++) {
        if (next.heights[reply] < FIR_ROWS &&
            referee_makes_four(&next, reply, next.heights[reply], referee_mover(&next)))
            return 2 - REFEREE_WIN;
    }
    if (plies == 2)
        return 0;
    int best = -REFEREE_WIN;
    for (int reply = 0; reply < FIR_COLUMNS; reply++) {
        const int score =
            next.heights[reply] < FIR_ROWS ? referee_score_drop(&next, reply, plies - 1) : best;
        best = score > best ? score : best;
    }
    return -best + (best > 0) - (best < 0);
}

fir_board board_after(const char *moves)
{
    fir_board board = {{0, 0}};
    for (; *moves; moves++)
        assert_int_equal(fir_board_drop(&board, *moves - '1'), FIR_OK);
    return board;
}

int test_count(int quick, int full)
{
    const char *setting = getenv("FOURINAROW_TEST_LONG");
    return setting && strcmp(setting, "1") == 0 ? full : quick;
}
