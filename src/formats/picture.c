/* Finds the rows of a drawn board, and works out what its marks mean. */
#include "formats/picture.h"

#include "formats/marks.h"

#include <string.h>

enum {
    KINDS = 3,       /* empty, and two sides */
    MOST_LABELS = 2, /* beside a row */
    WIDEST = PICTURE_LONGEST_SIDE + MOST_LABELS,
    MOST_ROWS = 4 * PICTURE_LONGEST_SIDE,
    MOST_CELLS = PICTURE_LONGEST_SIDE * PICTURE_LONGEST_SIDE,
};

/* A word counts as its initial: "red", "None", "1.0". */
#define USUAL_EMPTY U"␣.0_-·•bBeEnN⚪⚫⬜⬛◻◼□"
#define USUAL_LEADERS U"Xx1Rr🔴🟥❌✖×❤●"
#define USUAL_FOLLOWERS U"Oo2Yy🟡🟨⭕○"
#define RULES U"␣═+-=_~*#^v¯‾—–▔▁▀▄█↓⬇🔽▼"
#define CORNERS U".:\\"

struct row {
    mark cells[WIDEST];
    int count;
    bool is_rule;
};

struct grid {
    struct picture_size size;
    struct row rows[MOST_ROWS]; /* from the top */
    int count;
};

static int count_among(const mark cells[], int count, const uint_least32_t *characters)
{
    int among = 0;
    for (int i = 0; i < count; i++)
        among += mark_is_among(cells[i], characters);
    return among;
}

static int count_equal(const mark cells[], int count, mark cell)
{
    int equal = 0;
    for (int i = 0; i < count; i++)
        equal += cells[i] == cell;
    return equal;
}

/* One line */

/* As labels count: after 9 comes 10, or 0. */
static bool follows(mark cell, mark last)
{
    return mark_initial(cell) == mark_initial(last) + 1 ||
           (mark_initial(last) == '9' && mark_is_among(cell, U"01🔟"));
}

static bool are_labels(const struct marks *marks, int columns)
{
    int count = 0;
    mark last = 0;
    for (int i = 0; i < marks->count; i++) {
        if (mark_is_among(marks->cells[i], RULES CORNERS))
            continue;
        if (count++ > 0 && !follows(marks->cells[i], last))
            return false;
        last = marks->cells[i];
    }
    return count == columns;
}

static bool is_frame(const struct marks *marks, int columns)
{
    const mark first = marks->cells[0];
    const int count = marks->count, rules = count_among(marks->cells, count, RULES);
    const bool is_uniform = count_equal(marks->cells, count, first) == count;
    if (count == columns) /* as in |---|---| */
        return first == MARK_RULE && is_uniform;
    if (count == columns + 2 && is_uniform && first > 0x7f && !mark_is_among(first, USUAL_EMPTY))
        return true;
    return rules >= columns && rules + count_among(marks->cells, count, CORNERS) == count;
}

/* Splits a list of cells, without the result that may follow them. False if it is no such list. */
static bool split_list(struct span text, struct picture_size size, struct marks *marks)
{
    const int cells = size.columns * size.rows;
    text = span_trim(text);
    size_t end = text.length;
    while (end > 0 && strchr("\"',;", text.start[end - 1]))
        end--;
    size_t start = end;
    while (start > 0 && (text.start[start - 1] | 0x20) >= 'a' &&
           (text.start[start - 1] | 0x20) <= 'z')
        start--;
    const struct span word = {text.start + start, end - start};
    if (span_is(word, "win") || span_is(word, "loss") || span_is(word, "draw"))
        text.length = start;
    if (!marks_split(text, size.columns, cells / 2, MOST_MARKS - 1, marks))
        return false;
    /* The empty mark sets it apart from a game in few columns. */
    const int distinct = marks_distinct(marks->cells, marks->count);
    if (marks->count == cells && distinct <= KINDS)
        return count_among(marks->cells, cells, U"3456789") == 0 &&
               (distinct > 1 || !mark_is_among(marks->cells[0], U"12acdfg"));
    return distinct <= KINDS + 1 && count_among(marks->cells, marks->count, U"0b.") > cells / 3;
}

static enum picture_line row_kind(const struct marks *marks, int columns)
{
    const int count = marks->count, spare = count - columns;
    const int distinct = marks_distinct(marks->cells, count);
    /* On a narrow board, a few words would pass for a mistyped row. */
    if (distinct > KINDS + spare + 1 || distinct == count)
        return PICTURE_LINE_OTHER;
    if (distinct == 1 && mark_is_among(marks->cells[0], RULES))
        return PICTURE_LINE_RULE;
    const mark *middle = marks->cells + spare;
    const int width = count - 2 * spare;
    const bool is_doubtful = marks_distinct(middle, width) > KINDS || distinct > KINDS + spare ||
                             count_among(middle, width, U"3456789") > 0 ||
                             count_among(middle, width, U"12acdfg") == width;
    return is_doubtful ? PICTURE_LINE_MOVES : PICTURE_LINE_ROW;
}

static bool opens_with(struct span text, const char *prefix)
{
    return text.length >= strlen(prefix) &&
           span_is((struct span){text.start, strlen(prefix)}, prefix);
}

static bool is_of_name(char c)
{
    return (unsigned char)c > 0x7f || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

/* Without what a chat puts round a row: "Ann: " or [code] before it, a remark or [/code] after. */
static struct span without_chat(struct span line)
{
    size_t start = 0, end = 0;
    for (; end < line.length && line.start[end] != '#'; end++) {
        const struct span rest = span_after(line, end);
        if (opens_with(rest, "<-") || opens_with(rest, "←") || opens_with(rest, " //") ||
            opens_with(rest, "[/code]"))
            return (struct span){line.start + start, end - start};
        if (opens_with(rest, "[code]"))
            start = end + strlen("[code]");
        else if (opens_with(rest, ": ") && end > 1 && is_of_name(line.start[end - 1]) &&
                 is_of_name(line.start[end - 2]))
            start = end + 1;
    }
    return span_after(line, start);
}

static enum picture_line split_line(struct span line, struct picture_size size, struct marks *marks)
{
    const int columns = size.columns;
    const struct span bare = without_chat(line);
    if (bare.length < line.length &&
        marks_split(bare, columns, columns, columns + MOST_LABELS, marks) &&
        row_kind(marks, columns) == PICTURE_LINE_ROW)
        line = bare;
    const char *comment = memchr(line.start, '#', line.length);
    const bool is_row = marks_split(line, columns, columns, columns + MOST_LABELS, marks);
    if (marks->count >= columns && is_frame(marks, columns))
        return PICTURE_LINE_FRAME;
    if (are_labels(marks, columns))
        return PICTURE_LINE_LABELS;
    /* A # may be a mark, or a wall. */
    if (comment && !(is_row && (marks->count == columns || marks->cells[0] != '#' ||
                                marks->cells[marks->count - 1] == '#'))) {
        line.length = (size_t)(comment - line.start);
        if (marks_split(line, columns, columns, columns + MOST_LABELS, marks))
            return row_kind(marks, columns);
    } else if (is_row && row_kind(marks, columns) != PICTURE_LINE_OTHER) {
        return row_kind(marks, columns);
    }
    return split_list(line, size, marks) ? PICTURE_LINE_LIST : PICTURE_LINE_OTHER;
}

enum picture_line picture_line_kind(struct span line, struct picture_size size)
{
    struct marks marks;
    return split_line(line, size, &marks);
}

/* What the marks mean. `cells` holds the rows from the top. */

/* The empty mark never lies under another. Custom helps where a disc floats. */
static int emptiness(const mark cells[], struct picture_size size, mark cell)
{
    const int count = size.columns * size.rows;
    bool lies_under = false;
    for (int i = size.columns; i < count; i++)
        lies_under = lies_under || (cells[i] == cell && cells[i - size.columns] != cell);
    const int on_top = count_equal(cells, size.columns, cell);
    const bool only_on_top = on_top == count_equal(cells, count, cell);
    const int by_place = lies_under ? 0 : only_on_top ? 1 : 4;
    return (by_place + 2 * mark_is_among(cell, USUAL_EMPTY)) * WIDEST + on_top;
}

static bool leads(mark cell, mark other)
{
    const int custom = mark_is_among(cell, USUAL_LEADERS) - mark_is_among(other, USUAL_LEADERS);
    const int against =
        mark_is_among(cell, USUAL_FOLLOWERS) - mark_is_among(other, USUAL_FOLLOWERS);
    if (custom != 0 || against != 0)
        return custom != 0 ? custom > 0 : against < 0;
    return mark_initial(cell) != mark_initial(other) ? mark_initial(cell) < mark_initial(other)
                                                     : cell < other;
}

static struct picture interpret(const mark cells[], struct picture_size size)
{
    const int count = size.columns * size.rows, distinct = marks_distinct(cells, count);
    if (distinct > KINDS)
        return (struct picture){.state = PICTURE_MANY_MARKS, .found = distinct};
    mark kinds[KINDS] = {0}, empty = cells[0], leader = 0;
    for (int i = 0, known = 0; i < count; i++)
        if (count_equal(kinds, known, cells[i]) == 0)
            kinds[known++] = cells[i];
    for (int i = 1; i < distinct; i++)
        if (emptiness(cells, size, kinds[i]) > emptiness(cells, size, empty))
            empty = kinds[i];
    /* Two marks make a full board, unless one of them is the only disc. */
    const int share = count_equal(cells, count, empty);
    const bool is_full = distinct == 2 && 3 * share < 2 * count && !mark_is_among(empty, U"␣._");
    for (int i = 0; i < distinct; i++)
        if ((is_full || kinds[i] != empty) && (leader == 0 || leads(kinds[i], leader)))
            leader = kinds[i];
    /* Pops can leave one side with no disc. */
    if (distinct == 2 && !is_full && mark_is_among(leader, USUAL_FOLLOWERS))
        leader = 0;

    struct picture picture = {.state = PICTURE_WHOLE};
    for (int i = 0; i < count; i++)
        if (is_full || cells[i] != empty)
            picture.cells[i % size.columns][size.rows - 1 - i / size.columns] =
                cells[i] == leader ? PICTURE_LEADER : PICTURE_FOLLOWER;
    return picture;
}

/* A list runs along the rows from the top, but that of x, o and b up the columns. */
static struct picture read_list(const struct marks *list, struct picture_size size)
{
    const int count = size.columns * size.rows;
    if (list->count != count)
        return (struct picture){.state = PICTURE_WRONG_CELLS, .found = list->count};
    if (list->has_odd_group)
        return (struct picture){.state = PICTURE_WRONG_LISTS};
    if (list->is_grouped || count_among(list->cells, count, U"xobXOB") < count)
        return interpret(list->cells, size);
    mark cells[MOST_CELLS] = {0};
    for (int i = 0; i < count; i++)
        cells[(size.rows - 1 - i % size.rows) * size.columns + i / size.rows] = list->cells[i];
    return interpret(cells, size);
}

/* Rows */

/* A rule is a frame if the rows do without its mark, and have another for an empty cell. */
static bool rule_is_frame(const struct grid *grid, mark rule)
{
    mark others[MOST_ROWS * WIDEST];
    int count = 0;
    bool has_empty_row = false;
    for (const struct row *row = grid->rows; row < grid->rows + grid->count; row++) {
        if (row->is_rule && row->cells[0] == rule)
            continue;
        has_empty_row |= marks_distinct(row->cells, row->count) == 1 &&
                         (!row->is_rule || !mark_is_among(rule, USUAL_EMPTY));
        for (int i = 0; i < row->count && !row->is_rule; i++)
            others[count++] = row->cells[i];
    }
    return count_equal(others, count, rule) == 0 &&
           (has_empty_row || count >= grid->size.columns * grid->size.rows ||
            marks_distinct(others, count) >= KINDS || count_among(others, count, U".0") > 0);
}

static void drop_frames(struct grid *grid)
{
    const struct grid all = *grid;
    grid->count = 0;
    for (const struct row *row = all.rows; row < all.rows + all.count; row++)
        if (!row->is_rule || !rule_is_frame(&all, row->cells[0]))
            grid->rows[grid->count++] = *row;
}

/* Whether this place in each row counts the rows, or holds a wall. */
static bool is_margin(const struct grid *grid, int place)
{
    const mark top = grid->rows[0].cells[place];
    bool is_wall = true, counts_up = true, counts_down = true;
    for (int i = 0; i < grid->count; i++) {
        const struct row *row = &grid->rows[i];
        is_wall = is_wall && mark_initial(row->cells[place]) == mark_initial(top) &&
                  count_equal(row->cells, row->count, top) <= row->count - grid->size.columns;
        counts_up = counts_up && (i == 0 || follows(row->cells[place], row[-1].cells[place]));
        counts_down = counts_down && (i == 0 || follows(row[-1].cells[place], row->cells[place]));
    }
    return is_wall || counts_up || counts_down;
}

static struct picture read_rows(const struct grid *grid)
{
    const int columns = grid->size.columns, width = grid->rows[0].count;
    for (int i = 1; i < grid->count; i++)
        if (grid->rows[i].count != width)
            return (struct picture){.state = PICTURE_WRONG_WIDTH,
                                    .found = larger(width, grid->rows[i].count)};
    int left = 0;
    while (left < width - columns && is_margin(grid, left))
        left++;
    for (int place = left + columns; place < width; place++)
        if (!is_margin(grid, place))
            return (struct picture){.state = PICTURE_WRONG_WIDTH, .found = width - left};
    mark cells[MOST_CELLS] = {0};
    for (int i = 0; i < columns * grid->count; i++)
        cells[i] = grid->rows[i / columns].cells[left + i % columns];
    return interpret(cells, grid->size);
}

/* Takes the next outermost [list] that is in no comment; empty if none is closed. */
static struct span take_brackets(struct span *rest)
{
    size_t start = 0;
    int depth = 0;
    bool in_comment = false;
    for (size_t i = 0; i < rest->length; i++) {
        const char c = rest->start[i];
        in_comment = c != '\n' && c != '\r' && (in_comment || (c == '#' && depth == 0));
        if (c == '[' && !in_comment && depth++ == 0)
            start = i;
        if (c == ']' && depth > 0 && --depth == 0) {
            const struct span inside = {rest->start + start + 1, i - start - 1};
            *rest = span_after(*rest, i + 1);
            return inside;
        }
    }
    *rest = span_after(*rest, rest->length);
    return *rest;
}

struct picture picture_read(struct span text, struct picture_size size)
{
    struct marks marks;
    struct picture listed = {0};
    int lists = 0;
    for (struct span rest = text; rest.length > 0;) {
        if (split_list(take_brackets(&rest), size, &marks)) {
            listed = read_list(&marks, size);
            lists++;
        }
    }
    struct grid grid = {.size = size};
    const bool has_brackets = lists > 0;
    bool has_sure_row = false;
    for (struct span rest = text; rest.length > 0 && grid.count < MOST_ROWS;) {
        const enum picture_line kind = split_line(span_take_line(&rest), size, &marks);
        if (kind == PICTURE_LINE_LIST && !has_brackets) {
            listed = read_list(&marks, size);
            lists++;
        } else if (kind == PICTURE_LINE_ROW || kind == PICTURE_LINE_RULE ||
                   kind == PICTURE_LINE_MOVES) {
            struct row *row = &grid.rows[grid.count++];
            *row = (struct row){.count = marks.count, .is_rule = kind == PICTURE_LINE_RULE};
            memcpy(row->cells, marks.cells, (size_t)marks.count * sizeof(mark));
            has_sure_row = has_sure_row || kind == PICTURE_LINE_ROW;
        }
    }
    drop_frames(&grid);
    if (lists == 1 && (listed.state == PICTURE_WHOLE || grid.count != size.rows))
        return listed;
    if (lists <= 1 && grid.count == size.rows)
        return read_rows(&grid);
    if (lists == 0 && !has_sure_row)
        return (struct picture){.state = PICTURE_NONE};
    return (struct picture){.state = PICTURE_WRONG_ROWS,
                            .found = lists > 0 ? lists * size.rows : grid.count};
}
