/* The positions of the opening course. */
#include "game/repertoire.h"

#include <string.h>

#define ROW(chapter, moves, column, ...) {moves, (chapter)-1, (column)-1, {__VA_ARGS__}},

static const struct row {
    char moves[sizeof "123456789"];
    short chapter, column, scores[FIR_COLUMNS];
} rows[] = {
#include "game/repertoire_rows.h"
};

_Static_assert(COUNT_OF(rows) == REPERTOIRE_SIZE, "REPERTOIRE_SIZE");

struct opening repertoire_at(int position)
{
    const struct row *row = &rows[position];
    struct opening opening = {.column = row->column};
    (void)fir_moves_parse(row->moves, strlen(row->moves), 0, &opening.moves, NULL);
    for (int column = 0; column < FIR_COLUMNS; column++)
        opening.scores[column] = row->scores[column];
    return opening;
}

struct chapter repertoire_chapter(int chapter)
{
    struct chapter found = {0};
    for (int position = 0; position < REPERTOIRE_SIZE; position++) {
        if (rows[position].chapter != chapter)
            continue;
        if (found.count++ == 0)
            found.first = found.finale = position;
        if (strlen(rows[position].moves) > strlen(rows[found.finale].moves))
            found.finale = position;
    }
    const struct opening first = repertoire_at(found.first);
    found.is_defence = opening_is_defence(&first);
    return found;
}

int repertoire_find(struct span moves)
{
    for (int position = 0; position < REPERTOIRE_SIZE; position++)
        if (span_is(moves, rows[position].moves))
            return position;
    return NO_OPENING;
}

struct opening opening_mirrored(struct opening opening)
{
    enum { LAST = FIR_COLUMNS - 1 };
    struct opening image = {opening.moves, .column = LAST - opening.column};
    for (int i = 0; i < opening.moves.count; i++)
        image.moves.columns[i] = (uint8_t)(LAST - opening.moves.columns[i]);
    for (int column = 0; column < FIR_COLUMNS; column++)
        image.scores[column] = opening.scores[LAST - column];
    return image;
}

bool opening_is_defence(const struct opening *opening)
{
    return opening->moves.count % 2 == 1;
}

bool opening_accepts(const struct opening *opening, int column)
{
    const int score = opening->scores[column];
    return score > 0 || score == opening->scores[opening->column];
}

static fir_cells landing(fir_board board, int column)
{
    return fir_cell(column, fir_board_height(board, column));
}

enum motif opening_motif(const struct opening *opening)
{
    const int chosen = opening->column;
    fir_board board;
    (void)fir_moves_play(&opening->moves, &board);
    const fir_side own = fir_board_mover(board), other = own == FIR_FIRST ? FIR_SECOND : FIR_FIRST;
    if (fir_board_threats(board, other) & landing(board, chosen))
        return MOTIF_BLOCKS;
    const bool is_on_top =
        board.discs[other] & fir_cell(chosen, fir_board_height(board, chosen) - 1);
    (void)fir_board_drop(&board, chosen);
    int threats = 0, accepted = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        threats += (fir_board_threats(board, own) & landing(board, column)) != 0;
        accepted += opening_accepts(opening, column);
    }
    if (threats > 0)
        return threats > 1 ? MOTIF_TWO_THREATS : MOTIF_FORCES;
    if (accepted == 1 && opening->scores[chosen] >= 0)
        return MOTIF_ONLY_MOVE;
    if (is_on_top)
        return MOTIF_ON_TOP;
    return chosen == FIR_COLUMNS / 2 ? MOTIF_CENTRE : MOTIF_NONE;
}
