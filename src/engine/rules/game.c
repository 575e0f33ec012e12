/* The rules of every board: drops, pops, and how a round ends. */
#include "engine/rules/game.h"

#include <string.h>

enum { STANDARD_LINE = 4, DRAWING_REPEATS = 3 };

_Static_assert(sizeof(struct game) <= sizeof(fir_game), "the public type must hold a game");

struct game game_open(const fir_game *game)
{
    struct game open;
    memcpy(&open, game, sizeof open);
    if (open.columns == 0)
        return (struct game){.columns = FIR_COLUMNS, .rows = FIR_ROWS, .line = STANDARD_LINE};
    return open;
}

void game_close(const struct game *open, fir_game *game)
{
    *game = (fir_game){0};
    memcpy(game, open, sizeof *open);
}

struct game game_emptied(const struct game *game)
{
    return (struct game){
        .columns = game->columns, .rows = game->rows, .line = game->line, .pops = game->pops};
}

static wide_cells empty_cells(const struct game *game)
{
    wide_cells cells = 0;
    for (int column = 0; column < game->columns; column++)
        cells |= game_column(game, column);
    return cells & ~(game->discs[FIR_FIRST] | game->discs[FIR_SECOND]);
}

/* The first cell of each line that runs along `step`, and needs no disc at place `gap`. */
static wide_cells line_starts(const struct game *game, wide_cells own, int step, int gap)
{
    wide_cells starts = ~(wide_cells)0;
    for (int place = 0; starts && place < game->line; place++)
        starts &= place == gap ? starts : own >> (place * step);
    return starts;
}

bool game_has_line(const struct game *game, wide_cells own)
{
    return line_starts(game, own, 1, -1) || line_starts(game, own, game->rows, -1) ||
           line_starts(game, own, game->rows + 1, -1) || line_starts(game, own, game->rows + 2, -1);
}

/* Moves the discs, and judges nothing. */
static void apply(struct game *game, int move)
{
    if (move < FIR_POP) {
        const wide_cells taken = game->discs[FIR_FIRST] | game->discs[FIR_SECOND];
        game->discs[game->count % 2] |=
            (taken + game_cell(game, move, 0)) & game_column(game, move);
    } else if (move != FIR_TAKE_DRAW) {
        const wide_cells column = game_column(game, move - FIR_POP);
        for (int side = 0; side < 2; side++)
            game->discs[side] =
                (game->discs[side] & ~column) | ((game->discs[side] & column) >> 1 & column);
    }
    game->moves[game->count++] = (uint8_t)move;
}

/* How often this position has stood, with this mover. */
static int times_seen(const struct game *game)
{
    int times = 1;
    for (struct game earlier = game_emptied(game); earlier.count < game->count;
         apply(&earlier, game->moves[earlier.count]))
        times += earlier.count % 2 == game->count % 2 &&
                 memcmp(earlier.discs, game->discs, sizeof game->discs) == 0;
    return times;
}

/* Whoever moved last comes first: a pop can give both a line. */
static fir_state judge(const struct game *game)
{
    const int last = game->moves[game->count - 1];
    for (int back = 1; back <= (last < FIR_POP ? 1 : 2); back++) {
        const int side = (game->count + back) % 2;
        if (game_has_line(game, game->discs[side]))
            return side == FIR_FIRST ? FIR_FIRST_WON : FIR_SECOND_WON;
    }
    if (!game->pops)
        return game->count == game->columns * game->rows ? FIR_DRAWN : FIR_PLAYING;
    const bool is_drawn = last == FIR_TAKE_DRAW || game->count == FIR_MOST_MOVES ||
                          times_seen(game) >= DRAWING_REPEATS;
    return is_drawn ? FIR_DRAWN : FIR_PLAYING;
}

static fir_status check_move(const struct game *game, int move)
{
    if (move < 0 || move >= FIR_MOVE_LIMIT ||
        (move != FIR_TAKE_DRAW && move % FIR_POP >= game->columns))
        return FIR_BAD_COLUMN;
    if (game->state != FIR_PLAYING)
        return FIR_GAME_OVER;
    const wide_cells taken = game->discs[FIR_FIRST] | game->discs[FIR_SECOND];
    if (move < FIR_POP)
        return taken & game_cell(game, move, game->rows - 1) ? FIR_COLUMN_FULL : FIR_OK;
    if (!game->pops)
        return FIR_NO_POPS;
    if (move == FIR_TAKE_DRAW)
        return empty_cells(game) ? FIR_NOT_FULL : FIR_OK;
    const wide_cells bottom = game_cell(game, move - FIR_POP, 0);
    if (game->discs[game->count % 2] & bottom)
        return FIR_OK;
    return taken & bottom ? FIR_NOT_OWN_DISC : FIR_COLUMN_EMPTY;
}

fir_status fir_game_begin(fir_game *game, fir_rules rules)
{
    const int longer = rules.columns > rules.rows ? rules.columns : rules.rows;
    if (rules.columns < FIR_LEAST_SIDE || rules.rows < FIR_LEAST_SIDE || longer > FIR_MOST_SIDE)
        return FIR_BAD_SIZE;
    if (rules.line < FIR_LEAST_LINE || rules.line > FIR_MOST_LINE || rules.line > longer)
        return FIR_BAD_LINE;
    game_close(&(struct game){.columns = (uint8_t)rules.columns,
                              .rows = (uint8_t)rules.rows,
                              .line = (uint8_t)rules.line,
                              .pops = rules.pops},
               game);
    return FIR_OK;
}

fir_rules fir_game_rules(const fir_game *game)
{
    const struct game open = game_open(game);
    return (fir_rules){open.columns, open.rows, open.line, open.pops};
}

fir_status game_play(struct game *game, int move)
{
    const fir_status status = check_move(game, move);
    if (status == FIR_OK) {
        apply(game, move);
        game->state = (uint8_t)judge(game);
    }
    return status;
}

fir_status fir_game_play(fir_game *game, int move)
{
    struct game open = game_open(game);
    const fir_status status = game_play(&open, move);
    if (status == FIR_OK)
        game_close(&open, game);
    return status;
}

void fir_game_rewind(fir_game *game, int count)
{
    const struct game open = game_open(game);
    if (count >= open.count)
        return;
    struct game earlier = game_emptied(&open);
    while (earlier.count < count)
        apply(&earlier, open.moves[earlier.count]);
    game_close(&earlier, game);
}

int fir_game_count(const fir_game *game)
{
    return game_open(game).count;
}

int fir_game_move(const fir_game *game, int index)
{
    const struct game open = game_open(game);
    return index >= 0 && index < open.count ? open.moves[index] : -1;
}

fir_state fir_game_state(const fir_game *game)
{
    return (fir_state)game_open(game).state;
}

fir_area game_area(const struct game *game, wide_cells cells)
{
    fir_area area = {0};
    for (int column = 0; column < game->columns; column++, cells >>= game->rows + 1)
        area.columns[column] = (uint16_t)(cells & game_column(game, 0));
    return area;
}

fir_area fir_game_discs(const fir_game *game, fir_side side)
{
    const struct game open = game_open(game);
    return game_area(&open, side == FIR_FIRST || side == FIR_SECOND ? open.discs[side] : 0);
}

fir_area fir_game_threats(const fir_game *game, fir_side side)
{
    const struct game open = game_open(game);
    const wide_cells own = side == FIR_FIRST || side == FIR_SECOND ? open.discs[side] : 0;
    const int steps[] = {1, open.rows, open.rows + 1, open.rows + 2};
    wide_cells cells = 0;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        for (int gap = 0; gap < open.line; gap++)
            cells |= line_starts(&open, own, steps[i], gap) << (gap * steps[i]);
    return game_area(&open, cells & empty_cells(&open));
}

int fir_game_score_depth(const fir_game *game, int score)
{
    const struct game open = game_open(game);
    if (score == 0)
        return 0;
    const int most = open.pops ? FIR_MOST_MOVES : open.columns * open.rows;
    const int winners_next = open.count + (score > 0 ? 1 : 2);
    const int depth = (most + 2 - winners_next) / 2 - (score > 0 ? score : -score) + 1;
    return depth > 1 ? depth : 1;
}

bool game_is_standard(const struct game *game, fir_board *board)
{
    if (game->columns != FIR_COLUMNS || game->rows != FIR_ROWS || game->line != STANDARD_LINE ||
        game->pops)
        return false;
    *board = (fir_board){0};
    for (int side = 0; side < 2; side++) {
        const fir_area area = game_area(game, game->discs[side]);
        for (int column = 0; column < FIR_COLUMNS; column++)
            board->discs[side] |= area.columns[column] * fir_cell(column, 0);
    }
    return true;
}
