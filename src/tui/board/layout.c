/* Picks the largest discs that the window can hold. */
#include "tui/board/layout.h"

#include "tui/board/disc.h"

enum { PANEL_MIN_WIDTH = 26, PANEL_MIN_HEIGHT = 10, GAP = 2 };
enum { COMPACT_SCORE_ROWS = 4, FEWEST_WORD_ROWS = 3, MESSAGE_ROWS = 2 };

/* What the panel needs, however small the board. */
enum { FEWEST_PANEL_ROWS = 8 };

/* Rows that each arrangement needs besides the board's own and those to aim in. */
enum { WIDE_EXTRA_ROWS = 1, STACKED_EXTRA_ROWS = 4 };

/* A disc's number is in the middle of a cell, so an even pitch needs half a row more at each end.
 * The columns' numbers take the last row. */
static struct rect board_size(fir_rules rules, struct point pitch)
{
    const int frame = 1 + 2 * ((pitch.y + 1) / 4);
    return (struct rect){0, 0, (rules.columns * pitch.x + frame - 1) | 1,
                         rules.rows * pitch.y + 1 + (pitch.y % 2 == 0)};
}

/* From the frame to the top of a disc that is one pitch above the top row. */
static int hand_rows(struct point pitch)
{
    return pitch.y == 2 ? 2 : disc_rows(pitch);
}

static int banner_width(const struct layout *layout)
{
    return larger(layout->board.width, FEWEST_BANNER_COLUMNS);
}

/* It does without the scores, and without the frame's last column. */
struct point layout_least(fir_rules rules)
{
    const struct rect board = board_size(rules, disc_pitch(1));
    return (struct point){larger(MIN_WIDTH, board.width - 1),
                          larger(MIN_HEIGHT, board.height + STACKED_EXTRA_ROWS)};
}

/* Hands out up to `wanted` of the spare rows. */
static int spend(int *spare, int wanted)
{
    const int given = clamped(wanted, 0, *spare);
    *spare -= given;
    return given;
}

static void arrange_wide(struct layout *layout, int width, int spare)
{
    struct rect *board = &layout->board;
    const int pitch = layout->pitch.y;
    const int own_notice_row = spend(&spare, 1);
    int aim_rows = layout->aim.height;
    aim_rows += spend(&spare, pitch - aim_rows);
    const int across = banner_width(layout);
    const int gap = clamped((width - across - PANEL_MIN_WIDTH) / 4, GAP, GAP + pitch / 2);
    const int panel = smaller(width - across - gap - 2, PANEL_MIN_WIDTH + 2 * larger(pitch, 3));
    const int left = (width - across - gap - panel) / 2;
    board->x = left + (across - board->width) / 2;
    board->y = (spare + 1) / 2 + aim_rows;
    layout->aim = (struct rect){left, board->y - aim_rows, across, aim_rows};
    /* On its way to the panel a mouse would cross other columns, and take the aim along. */
    layout->pop =
        (struct rect){board->x, board->y + board->height, board->width, layout->rules.pops};
    layout->notice_row = layout->pop.y + layout->pop.height - 1 + own_notice_row;

    const int x = left + across + gap;
    const int top = layout->aim.y;
    const int rows = board->y + board->height - top;
    const int button_rows = rows >= 40 ? 5 : 3;
    layout->scores = (struct rect){x, top, panel, rows >= 18 ? 10 : COMPACT_SCORE_ROWS};
    layout->button = (struct rect){x, top + rows - button_rows, panel, button_rows};
    const int status_top = top + layout->scores.height;
    layout->status = (struct rect){x, status_top, panel, layout->button.y - status_top};
}

static void arrange_stacked(struct layout *layout, int width, int spare)
{
    struct rect *board = &layout->board;
    const bool has_scores = spare >= 0;
    spare = larger(0, spare);
    board->width = smaller(board->width, width);
    int aim_rows = layout->aim.height;
    aim_rows += spend(&spare, hand_rows(layout->pitch) - aim_rows);
    int status_rows = 1 + spend(&spare, MESSAGE_ROWS - 1);
    const int button_rows = 1 + (spare >= 2 ? spend(&spare, 2) : 0);
    status_rows += spend(&spare, 1);
    const int score_rows = has_scores + spend(&spare, 1);
    const int breath = spend(&spare, 1);
    const int across = smaller(width, larger(board->width, MIN_WIDTH));
    const int left = (width - across) / 2;

    layout->scores = (struct rect){left, spare / 2, across, score_rows};
    board->x = (width - board->width) / 2;
    board->y = layout->scores.y + score_rows + breath + aim_rows;
    layout->aim = (struct rect){(width - banner_width(layout)) / 2, board->y - aim_rows,
                                banner_width(layout), aim_rows};
    layout->status = (struct rect){left, board->y + board->height, across, status_rows};
    layout->button = (struct rect){layout->aim.x, layout->status.y + status_rows, layout->aim.width,
                                   button_rows};
    layout->notice_row = layout->button.y - 1;
}

/* Arranges the rest round a board of this pitch, if the window holds it all. */
static bool arrange(struct layout *layout, struct point window, int aim_rows, bool is_wide)
{
    const struct point pitch = layout->pitch;
    layout->board = board_size(layout->rules, pitch);
    /* Only where rows are scarce may the disc in the hand be smaller than the others. */
    layout->aim.height = larger(is_wide ? aim_rows : 1, pitch.y > 3 ? hand_rows(pitch) : 1);
    layout->is_wide = is_wide;
    const int spare = window.y - layout->board.height - layout->aim.height -
                      (is_wide ? WIDE_EXTRA_ROWS + layout->rules.pops : STACKED_EXTRA_ROWS);
    if (is_wide) {
        if (spare < 0 || window.x < banner_width(layout) + GAP + 2 + PANEL_MIN_WIDTH ||
            layout->board.height + 1 < FEWEST_PANEL_ROWS)
            return false;
        arrange_wide(layout, window.x, spare);
    } else {
        if (pitch.y > 1 && (spare < 0 || window.x < layout->board.width))
            return false;
        arrange_stacked(layout, window.x, spare);
    }
    return true;
}

static struct layout largest(fir_rules rules, struct point window, int aim_rows)
{
    for (int rows = DISC_MAX_ROWS;; rows--) {
        /* Small discs come in two widths: the narrower is for a phone held upright. */
        const int broad = disc_pitch(rows).x + (rows == 2);
        const int narrow = broad - (rows == 2 || rows == 3);
        for (int across = broad; across >= narrow; across--) {
            struct layout layout = {.rules = rules, .pitch = {across, rows}};
            if (arrange(&layout, window, aim_rows, true) ||
                arrange(&layout, window, aim_rows, false))
                return layout;
        }
    }
}

struct layout layout_for(fir_rules rules, int width, int height)
{
    return largest(rules, (struct point){width, height}, 1);
}

/* Shrinks a part towards `least` rows, as far as there is a lack. */
static void give_up(struct rect *part, int least, int *lack)
{
    if (*lack > 0 && part->height > least) {
        *lack -= part->height - least;
        part->height = least;
    }
}

static void widen_panel(struct layout *layout, struct layout_needs needs)
{
    const int bottom = layout->button.y + layout->button.height;
    int lack = needs.status_rows - layout->status.height;
    give_up(&layout->scores, COMPACT_SCORE_ROWS, &lack);
    give_up(&layout->scores, 0, &lack);
    give_up(&layout->button, 1, &lack);
    layout->button.y = bottom - layout->button.height;
    layout->status.y = layout->scores.y + layout->scores.height;
    layout->status.height = layout->button.y - layout->status.y;
}

/* Passing words take the rows that are free under the board and what the button can spare; failing
 * that, those above it. */
static void find_room(struct layout *layout, int height, int rows)
{
    struct rect *status = &layout->status, *button = &layout->button;
    const int below = height - 1 - status->y, above = layout->board.y;
    if (below - 1 < MESSAGE_ROWS && above >= MESSAGE_ROWS) {
        *status = (struct rect){status->x, 0, status->width, above};
        layout->aim = (struct rect){layout->aim.x, above, layout->aim.width, 0};
        layout->scores.height = 0;
        return;
    }
    status->height = smaller(rows, larger(below - 1, MESSAGE_ROWS));
    button->y = status->y + status->height;
    button->height = below - status->height >= button->height ? button->height
                                                              : smaller(1, below - status->height);
    layout->notice_row = button->y - 1;
}

static void widen_stack(struct layout *layout, int height, struct layout_needs needs)
{
    struct rect *const parts[] = {&layout->scores, &layout->aim, &layout->board, &layout->status,
                                  &layout->button};
    enum { PART_COUNT = sizeof parts / sizeof(struct rect *) };
    layout->aim.height = larger(layout->aim.height, needs.aim_rows);
    layout->status.height = larger(layout->status.height, needs.status_rows);
    int lack = 1 - height;
    for (int i = 0; i < PART_COUNT; i++)
        lack += parts[i]->height;
    give_up(&layout->scores, 0, &lack);
    give_up(&layout->button, 1, &lack);
    give_up(&layout->aim, needs.aim_rows, &lack);
    if (layout->status.height - lack < FEWEST_WORD_ROWS)
        give_up(&layout->button, 0, &lack);
    layout->status.height -= lack > 0 ? lack : larger(lack, -2);
    for (int i = 0, y = larger(0, -lack - 2) / 2; i < PART_COUNT; y += parts[i++]->height)
        parts[i]->y = y;
    layout->notice_row = layout->button.y - 1;
}

struct layout layout_with(fir_rules rules, int width, int height, struct layout_needs needs)
{
    struct layout layout = largest(rules, (struct point){width, height}, larger(1, needs.aim_rows));
    if (layout.is_wide)
        widen_panel(&layout, needs);
    else if (needs.keeps_button && layout.status.height < needs.status_rows)
        find_room(&layout, height, needs.status_rows);
    else if (layout.status.height < needs.status_rows || layout.aim.height < needs.aim_rows)
        widen_stack(&layout, height, needs);
    return layout;
}

int layout_spare_row(const struct layout *layout)
{
    const bool is_spare =
        layout->is_wide && layout->notice_row >= layout->pop.y + layout->pop.height;
    return is_spare ? layout->notice_row : -1;
}

struct point layout_centre(const struct layout *layout, int column, int row)
{
    const struct point pitch = layout->pitch;
    const int first = layout->board.width / 2 - (layout->rules.columns - 1) * pitch.x / 2;
    return (struct point){layout->board.x + first + column * pitch.x,
                          layout->board.y + pitch.y / 2 + (layout->rules.rows - 1 - row) * pitch.y};
}

struct point layout_number(const struct layout *layout, int column)
{
    return (struct point){layout_centre(layout, column, 0).x,
                          layout->board.y + layout->board.height - 1};
}

struct rect layout_column(const struct layout *layout, int column)
{
    const struct rect board = layout->board;
    const int edge = layout_centre(layout, column, 0).x - layout->pitch.x / 2;
    const int left = column == 0 ? board.x : edge;
    const int right =
        column == layout->rules.columns - 1 ? board.x + board.width : edge + layout->pitch.x;
    return (struct rect){left, layout->aim.y, right - left, layout->aim.height + board.height};
}
