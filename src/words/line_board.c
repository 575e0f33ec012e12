/* The board, as line mode reads it out. */
#include "words/line.h"

/* "1, 2 and 5", from one bit for each. */
struct columns {
    int count;
    const char *list;
};

static struct columns columns_of(struct words *words, unsigned bits)
{
    const char *numbers[FIR_COLUMNS] = {0};
    int count = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (bits & 1U << column)
            numbers[count++] = say(words, "%d", column + 1);
    return (struct columns){count, words_list(words, LIST_AND, numbers, count)};
}

static struct columns columns_in_row(struct words *words, fir_cells cells, int row)
{
    unsigned bits = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        bits |= cells & fir_cell(column, row) ? 1U << column : 0;
    return columns_of(words, bits);
}

static fir_cells discs_of(const struct view *view, enum player player)
{
    return view->board.discs[round_side(&view->round, player)];
}

static const char *owner(struct words *words, const struct view *view, int column, int row)
{
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        if (discs_of(view, player) & fir_cell(column, row))
            return words_name(words, &view->match, player);
    return say(words, N_("empty"));
}

/* From left to right, going `up` by 1 or -1 with each column. Empty in a corner, which has none. */
static const char *diagonal(struct words *words, const struct view *view, int column, int row,
                            int up)
{
    const int before = smaller(column, up > 0 ? row : FIR_ROWS - 1 - row);
    column -= before;
    row -= before * up;
    const int count = smaller(FIR_COLUMNS - column, up > 0 ? FIR_ROWS - row : row + 1);
    if (count == 1)
        return "";
    const char *owners[FIR_ROWS] = {0};
    for (int i = 0; i < count; i++)
        owners[i] = owner(words, view, column + i, row + i * up);
    return say(words,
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
    const int height = fir_board_height(view->board, column);
    if (height == 0)
        return say(words, N_("Column %d: empty."), column + 1);
    const char *owners[FIR_ROWS] = {0};
    for (int row = 0; row < height; row++)
        owners[row] = owner(words, view, column, row);
    return say(words, height == FIR_ROWS ? N_("Column %d, full: %s.") : N_("Column %d: %s."),
               column + 1, words_list(words, LIST_COMMAS, owners, height));
}

const char *line_row(struct words *words, const struct view *view, int row)
{
    const char *text = "";
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        const struct columns held = columns_in_row(words, discs_of(view, player), row);
        if (held.count > 0)
            text = words_join(words, text,
                              say_count(words, held.count, N_("Row %d: %s in column %s."),
                                        N_("Row %d: %s in columns %s."), row + 1,
                                        words_name(words, &view->match, player), held.list));
    }
    return text[0] != '\0' ? text : say(words, N_("Row %d: empty."), row + 1);
}

const char *line_board(struct words *words, const struct view *view)
{
    if (fir_board_count(view->board) == 0)
        return say(words, N_("The board is empty."));
    const char *text = say(words, N_("Discs from the bottom up."));
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (fir_board_height(view->board, column) > 0)
            text = words_join(words, text, line_column(words, view, column));
    const struct columns empty =
        columns_in_row(words, ~(discs_of(view, PLAYER_1) | discs_of(view, PLAYER_2)), 0);
    if (empty.count > 0)
        text = words_join(words, text,
                          say_count(words, empty.count, N_("Empty: column %s."),
                                    N_("Empty: columns %s."), empty.list));
    return words_join(words, text, line_winning_lines(words, view));
}

const char *line_heights(struct words *words, const struct view *view)
{
    const char *heights[FIR_COLUMNS];
    for (int column = 0; column < FIR_COLUMNS; column++)
        heights[column] = say(words, "%d", fir_board_height(view->board, column));
    return say(words, N_("Heights: %s."), words_list(words, LIST_COMMAS, heights, FIR_COLUMNS));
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
    const struct winning_lines lines = round_winning_lines(&view->round);
    const char *text = "";
    for (int i = 0; i < lines.count; i++)
        text = words_join(words, text, winning_line(words, lines.list[i]));
    return text;
}

const char *line_last(struct words *words, const struct view *view)
{
    const int ply = view->round.moves.count - 1;
    if (ply < 0)
        return say(words, N_("No move yet."));
    const int column = view->round.moves.columns[ply];
    return say(words, N_("Last move, %s: column %d, row %d."),
               words_name(words, &view->match, round_player_at(&view->round, ply)), column + 1,
               fir_board_height(view->board, column));
}

const char *line_moves(struct words *words, const struct view *view)
{
    const struct round *round = &view->round;
    if (round->moves.count == 0)
        return line_last(words, view);
    const char *columns[FIR_CELLS] = {0};
    for (int ply = 0; ply < round->moves.count; ply++)
        columns[ply] = say(words, "%d", round->moves.columns[ply] + 1);
    const char *list = words_list(words, LIST_COMMAS, columns, round->moves.count);
    if (words_is_reader(words, &view->match, round->starter))
        return say(words, N_("You began. Columns: %s."), list);
    return say(words, N_("%s began. Columns: %s."), words_name(words, &view->match, round->starter),
               list);
}

static const char *wins_of(struct words *words, const struct match *match, enum player player)
{
    const int wins = match_wins(match, player);
    return say_count(words, wins, N_("%s %d win"), N_("%s %d wins"),
                     words_name(words, match, player), wins);
}

const char *line_score(struct words *words, const struct view *view)
{
    const char *first = wins_of(words, &view->match, PLAYER_1);
    const char *second = wins_of(words, &view->match, PLAYER_2);
    const int draws = match_draws(&view->match);
    if (draws == 0)
        return say(words, N_("Score: %s, %s."), first, second);
    return say_count(words, draws, N_("Score: %s, %s, %d draw."), N_("Score: %s, %s, %d draws."),
                     first, second, draws);
}

static const char *threats_in_row(struct words *words, const struct view *view, enum player player,
                                  int row)
{
    const fir_cells cells = fir_board_threats(view->board, round_side(&view->round, player));
    const struct columns columns = columns_in_row(words, cells, row);
    const char *name = words_name(words, &view->match, player);
    if (columns.count == 0)
        return "";
    if (row % 2 == 0)
        return say_count(words, columns.count, N_("Threat, %s: column %s, odd row %d."),
                         N_("Threat, %s: columns %s, odd row %d."), name, columns.list, row + 1);
    return say_count(words, columns.count, N_("Threat, %s: column %s, even row %d."),
                     N_("Threat, %s: columns %s, even row %d."), name, columns.list, row + 1);
}

const char *line_threats(struct words *words, const struct view *view)
{
    const struct columns unsafe = columns_of(words, round_unsafe_columns(&view->round));
    const char *text = "";
    if (unsafe.count > 0)
        text = say_count(words, unsafe.count, N_("Unsafe: column %s."), N_("Unsafe: columns %s."),
                         unsafe.list);
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        for (int row = 0; row < FIR_ROWS; row++)
            text = words_join(words, text, threats_in_row(words, view, player, row));
    return text;
}
