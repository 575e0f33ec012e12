/* The board, as line mode reads it out. */
#include "words/board.h"
#include "words/line.h"

/* "1, 2 and 5", from one bit for each. */
struct columns {
    int count;
    const char *list;
};

static struct columns columns_of(struct words *words, unsigned bits)
{
    const char *numbers[FIR_MOST_SIDE] = {0};
    int count = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        if (bits & 1U << column)
            numbers[count++] = arena_format(&words->arena, "%d", column + 1);
    return (struct columns){count, words_list(words, LIST_AND, numbers, count)};
}

static struct columns columns_in_row(struct words *words, fir_area cells, int row)
{
    unsigned bits = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        bits |= area_has(cells, column, row) ? 1U << column : 0;
    return columns_of(words, bits);
}

static fir_area discs_of(const struct view *view, enum player player)
{
    return fir_game_discs(&view->round.game, round_side(&view->round, player));
}

static const char *owner(struct words *words, const struct view *view, int column, int row)
{
    enum player player;
    if (round_owner(&view->round, column, row, &player))
        return words_name(words, &view->match, player);
    /* TRANSLATORS: Of a cell, in a list of who holds each: "Red, empty, Yellow". */
    return say(words, N_("empty"));
}

/* From left to right, going `up` by 1 or -1 with each column. Empty in a corner, which has none. */
static const char *diagonal(struct words *words, const struct view *view, int column, int row,
                            int up)
{
    const int before = smaller(column, up > 0 ? row : view->rules.rows - 1 - row);
    column -= before;
    row -= before * up;
    const int count =
        smaller(view->rules.columns - column, up > 0 ? view->rules.rows - row : row + 1);
    if (count == 1)
        return "";
    const char *owners[FIR_MOST_SIDE] = {0};
    for (int i = 0; i < count; i++)
        owners[i] = owner(words, view, column + i, row + i * up);
    return say(words,
               /* TRANSLATORS: A diagonal, and who holds each of its cells. */
               up > 0 ? N_("Rising from column %d row %d: %s.")
                      : N_("Falling from column %d row %d: %s."),
               column + 1, row + 1, words_list(words, LIST_COMMAS, owners, count));
}

const char *line_cell(struct words *words, const struct view *view, int column, int row)
{
    const char *cell = say(words, N_("Column %d, row %d: %s."), column + 1, row + 1,
                           owner(words, view, column, row));
    return words_join(words, words_join(words, cell, diagonal(words, view, column, row, 1)),
                      diagonal(words, view, column, row, -1));
}

const char *line_column(struct words *words, const struct view *view, int column)
{
    const int height = game_height(&view->round.game, column);
    if (height == 0)
        return say(words, N_("Column %d: empty."), column + 1);
    const char *owners[FIR_MOST_SIDE] = {0};
    for (int row = 0; row < height; row++)
        owners[row] = owner(words, view, column, row);
    return say(words,
               /* TRANSLATORS: A list of who holds each cell. */
               height == view->rules.rows ? N_("Column %d, full: %s.") : N_("Column %d: %s."),
               column + 1, words_list(words, LIST_COMMAS, owners, height));
}

const char *line_row(struct words *words, const struct view *view, int row)
{
    const char *text = "";
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        const struct columns held = columns_in_row(words, discs_of(view, player), row);
        if (held.count > 0)
            text = words_join(words, text,
                              /* TRANSLATORS: A player, who may be "You", and a list of numbers. */
                              say_count(words, held.count, "Row %d: %s in column %s.",
                                        "Row %d: %s in columns %s.", row + 1,
                                        words_name(words, &view->match, player), held.list));
    }
    return text[0] != '\0' ? text : say(words, N_("Row %d: empty."), row + 1);
}

const char *line_board(struct words *words, const struct view *view)
{
    if (game_disc_count(&view->round.game) == 0)
        return say(words, N_("The board is empty."));
    const char *text = say(words, N_("Discs from the bottom up."));
    unsigned bare = 0;
    for (int column = 0; column < view->rules.columns; column++) {
        if (game_height(&view->round.game, column) > 0)
            text = words_join(words, text, line_column(words, view, column));
        else
            bare |= 1U << column;
    }
    const struct columns empty = columns_of(words, bare);
    if (empty.count > 0)
        text = words_join(
            words, text,
            say_count(words, empty.count, "Empty: column %s.", "Empty: columns %s.", empty.list));
    return words_join(words, text, line_winning_lines(words, view));
}

const char *line_heights(struct words *words, const struct view *view)
{
    const char *heights[FIR_MOST_SIDE] = {0};
    for (int column = 0; column < view->rules.columns; column++)
        heights[column] = arena_format(&words->arena, "%d", game_height(&view->round.game, column));
    return say(words, N_("Heights: %s."),
               words_list(words, LIST_COMMAS, heights, view->rules.columns));
}

static const char *winning_line(struct words *words, struct line line)
{
    const int column = line.column + 1, last_column = column + (line.length - 1) * line.across;
    const int row = line.row + 1, last_row = row + (line.length - 1) * line.up;
    if (line.up == 0)
        return say(words, N_("Across row %d, columns %d to %d."), row, column, last_column);
    if (line.across == 0)
        return say(words, N_("Up column %d, rows %d to %d."), column, row, last_row);
    return say(words, N_("Diagonal: column %d row %d to column %d row %d."), column, row,
               last_column, last_row);
}

const char *line_winning_lines(struct words *words, const struct view *view)
{
    const struct winning_lines lines = game_winning_lines(&view->round.game);
    const char *text = "";
    for (int i = 0; i < lines.count; i++)
        text = words_join(words, text, winning_line(words, lines.list[i]));
    return text;
}

const char *line_last_move(struct words *words, const struct view *view)
{
    const int move = game_last_move(&view->round.game);
    if (!move_is_drop(move))
        return words_move(words, move);
    return say(words, N_("column %d, row %d"), move + 1, game_height(&view->round.game, move));
}

const char *line_last(struct words *words, const struct view *view)
{
    const int ply = round_count(&view->round) - 1;
    if (ply < 0)
        return say(words, N_("No move yet."));
    /* TRANSLATORS: A player, who may be "You", and "column 4, row 2". */
    return say(words, N_("Last move, %s: %s."),
               words_name(words, &view->match, round_player_at(&view->round, ply)),
               line_last_move(words, view));
}

const char *line_short_move(struct words *words, int move)
{
    return move_is_drop(move) ? arena_format(&words->arena, "%d", move + 1)
                              : words_move(words, move);
}

const char *line_moves(struct words *words, const struct view *view)
{
    const struct round *round = &view->round;
    if (round_count(round) == 0)
        return line_last(words, view);
    const char *moves[FIR_MOST_MOVES] = {0};
    for (int ply = 0; ply < round_count(round); ply++)
        moves[ply] = line_short_move(words, fir_game_move(&round->game, ply));
    const char *list = words_list(words, LIST_COMMAS, moves, round_count(round));
    if (words_is_reader(words, &view->match, round->starter))
        return say(words, N_("You began. Columns: %s."), list);
    return say(words, N_("%s began. Columns: %s."), words_name(words, &view->match, round->starter),
               list);
}

const char *line_which_column(struct words *words, fir_rules rules)
{
    return say(words,
               /* TRANSLATORS: column is typed; so is row, below. */
               line_fits_digit(rules.columns) ? N_("Type column and a digit, 1 to %d.")
                                              : N_("Type column and a number, 1 to %d."),
               rules.columns);
}

const char *line_which_row(struct words *words, fir_rules rules)
{
    return say(words,
               line_fits_digit(rules.rows) ? N_("Type row and a digit, 1 to %d.")
                                           : N_("Type row and a number, 1 to %d."),
               rules.rows);
}

static const char *wins_of(struct words *words, const struct match *match, enum player player)
{
    const int wins = match_wins(match, player);
    /* TRANSLATORS: A player, who may be "You", and the rounds won. It fills "Score: %s, %s." */
    return say_count(words, wins, "%s %d win", "%s %d wins", words_name(words, match, player),
                     wins);
}

const char *line_score(struct words *words, const struct view *view)
{
    const char *first = wins_of(words, &view->match, PLAYER_1);
    const char *second = wins_of(words, &view->match, PLAYER_2);
    const int draws = match_draws(&view->match);
    if (draws == 0)
        return say(words, N_("Score: %s, %s."), first, second);
    return say_count(words, draws, "Score: %s, %s, %d draw.", "Score: %s, %s, %d draws.", first,
                     second, draws);
}

static const char *threats_in_row(struct words *words, const struct view *view, enum player player,
                                  int row)
{
    const fir_area cells = fir_game_threats(&view->round.game, round_side(&view->round, player));
    const struct columns columns = columns_in_row(words, cells, row);
    const char *name = words_name(words, &view->match, player);
    if (columns.count == 0)
        return "";
    if (row % 2 == 0)
        /* TRANSLATORS: The threat's owner, who may be "You", and a list of numbers. */
        return say_count(words, columns.count, "Threat, %s: column %s, odd row %d.",
                         "Threat, %s: columns %s, odd row %d.", name, columns.list, row + 1);
    return say_count(words, columns.count, "Threat, %s: column %s, even row %d.",
                     "Threat, %s: columns %s, even row %d.", name, columns.list, row + 1);
}

const char *line_threats(struct words *words, const struct view *view)
{
    const struct columns unsafe = columns_of(words, game_unsafe_columns(&view->round.game));
    const char *text = "";
    if (unsafe.count > 0)
        text = say_count(words, unsafe.count, "Unsafe: column %s.", "Unsafe: columns %s.",
                         unsafe.list);
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        const struct columns pops = columns_of(
            words, game_winning_pops(&view->round.game, round_side(&view->round, player)));
        if (pops.count > 0)
            text = words_join(words, text,
                              /* TRANSLATORS: The pops that would win, by their columns. */
                              say_count(words, pops.count, "Threat, %s: pop %s.",
                                        "Threat, %s: pops %s.",
                                        words_name(words, &view->match, player), pops.list));
        for (int row = 0; row < view->rules.rows; row++)
            text = words_join(words, text, threats_in_row(words, view, player, row));
    }
    return text;
}
