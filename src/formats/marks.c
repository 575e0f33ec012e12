/* Splits a line of a drawn board into its cells, whatever they are drawn with. */
#include "formats/marks.h"

#include "base/unicode.h"

#include <string.h>

enum { MOST_GLYPHS = 2048, HASH_SHIFT = 32, HASH_FACTOR = 31 };

#define GAPS U" \t|,;/[](){}"

struct glyphs {
    const mark *at;
    int count;
};

bool mark_is_among(mark cell, const uint_least32_t *characters)
{
    while (*characters && *characters != mark_initial(cell))
        characters++;
    return *characters != 0;
}

int marks_distinct(const mark cells[], int count)
{
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (cells[first] != cells[i])
            first++;
        distinct += first == i;
    }
    return distinct;
}

static mark extended(mark cell, mark more)
{
    if (cell == mark_initial(cell) && mark_is_among(cell, U"-=:═") && mark_is_among(more, U"-=:"))
        return MARK_RULE;
    const uint32_t hash = (uint32_t)(cell >> HASH_SHIFT) * HASH_FACTOR + mark_initial(more) +
                          (uint32_t)(more >> HASH_SHIFT);
    return cell == 0 ? more : (mark)hash << HASH_SHIFT | mark_initial(cell);
}

/* One character for all that serve alike. */
static uint32_t plain_form(uint32_t character)
{
    if (mark_is_among(character, U"\r\n`\u00a0\u2002\u2003\u2009\u202f"))
        return ' ';
    if (mark_is_among(character, U"│┃║╎╏┆┇┊┋¦"))
        return '|';
    if (character >= U'─' && character <= U'╰')
        return '=';
    return unicode_plain(character);
}

static bool take_prefix(struct span *rest, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (rest->length < length || memcmp(rest->start, prefix, length) != 0)
        return false;
    *rest = span_after(*rest, length);
    return true;
}

/* A chat's name for an emoji, as in :red_circle:. 0 if none comes next. */
static mark take_emoji_name(struct span *rest)
{
    mark name = 0;
    size_t end = 1;
    for (; rest->start[0] == ':' && end < rest->length; end++) {
        const char c = rest->start[end];
        if (c == ':' && name != 0) {
            *rest = span_after(*rest, end + 1);
            return name;
        }
        if ((c < 'a' || c > 'z') && c != '_')
            break;
        name = extended(name, (mark)c);
    }
    return 0;
}

/* Without quotes, and without what only decorates a character: variation selectors, keycaps. */
static int read_glyphs(struct span rest, mark glyphs[MOST_GLYPHS])
{
    int count = 0;
    for (bool in_quotes = false; rest.length > 0 && count < MOST_GLYPHS;) {
        mark glyph = take_emoji_name(&rest);
        if (glyph == 0 && !in_quotes &&
            (take_prefix(&rest, "' '") || take_prefix(&rest, "''") || take_prefix(&rest, "\" \"") ||
             take_prefix(&rest, "\"\"") || take_prefix(&rest, "[ ]") || take_prefix(&rest, "( )")))
            glyph = MARK_BLANK;
        else if (glyph == 0)
            glyph = plain_form(unicode_take(&rest));
        const bool repeats_space =
            glyph == ' ' && count >= MOST_GLYPHS / 8 && glyphs[count - 1] == ' ';
        if (glyph == U'…') /* as editors write three dots */
            for (int i = 0; i < 3 && count < MOST_GLYPHS; i++)
                glyphs[count++] = '.';
        else if (glyph == '\'' || glyph == '"')
            in_quotes = !in_quotes;
        else if (unicode_width(mark_initial(glyph)) > 0 && !repeats_space &&
                 (glyph != '>' || count > 0)) /* a quoted message */
            glyphs[count++] = glyph;
    }
    return count;
}

static void add_cell(struct marks *marks, mark cell)
{
    if (marks->count < MOST_MARKS)
        marks->cells[marks->count++] = cell;
}

/* Each delimiter ends a cell, which may so be blank. */
static void split_fields(struct glyphs line, const uint_least32_t *delimiters, int columns,
                         struct marks *marks)
{
    marks->count = 0;
    mark cell = 0;
    bool has_blank = false, is_prose = false;
    for (int i = 0; i < line.count; i++) {
        if (mark_is_among(line.at[i], delimiters)) {
            has_blank = has_blank || cell == 0;
            add_cell(marks, cell == 0 ? MARK_BLANK : cell);
            cell = 0;
        } else if (!mark_is_among(line.at[i], GAPS)) {
            /* Two words in a cell make a title, as a spreadsheet saves it. */
            is_prose =
                is_prose || (cell > UINT32_MAX && line.at[i - 1] == ' ' && line.at[i] >= 'A');
            cell = extended(cell, line.at[i]);
        }
    }
    /* One may also just follow a row, or come before it. */
    const bool are_bars = delimiters[0] == '|';
    const bool is_narrow =
        are_bars && marks->count == columns && marks->cells[0] == MARK_BLANK && cell == 0;
    if (is_prose || is_narrow)
        marks->count = 0;
    else if (cell != 0 || marks->count != columns || (has_blank && !are_bars))
        add_cell(marks, cell == 0 ? MARK_BLANK : cell);
    if (are_bars && marks->count == columns + 1 && marks->cells[0] == MARK_BLANK)
        memmove(marks->cells, marks->cells + 1, (size_t)--marks->count * sizeof(mark));
}

static void split_at_gaps(struct glyphs line, bool into_words, int columns, struct marks *marks)
{
    marks->count = 0;
    marks->is_grouped = marks->has_odd_group = false;
    for (int i = 0; i < line.count; i++) {
        if (mark_is_among(line.at[i], U"])/")) {
            marks->is_grouped = true;
            marks->has_odd_group = marks->has_odd_group || marks->count % columns != 0;
        }
        if (mark_is_among(line.at[i], GAPS))
            continue;
        if (into_words && i > 0 && !mark_is_among(line.at[i - 1], GAPS))
            marks->cells[marks->count - 1] = extended(marks->cells[marks->count - 1], line.at[i]);
        else
            add_cell(marks, line.at[i]);
    }
}

/* Between two walls, spaces may be cells. Only their places tell which. */
static bool split_by_place(struct glyphs inside, int columns, struct marks *marks)
{
    const int step = (inside.count + 1) / columns;
    const int margins = inside.count - step * (columns - 1) - 1;
    if (step == 0)
        return false;
    for (int first = margins / 2; first <= (margins + 1) / 2; first++) {
        bool fits = margins <= 2 * (step - 1);
        marks->count = 0;
        for (int i = 0; i < inside.count && fits; i++)
            if (i >= first && (i - first) % step == 0)
                add_cell(marks, inside.at[i] == ' ' ? MARK_BLANK : inside.at[i]);
            else
                fits = inside.at[i] == ' ';
        if (fits && marks->count == columns)
            return true;
    }
    return false;
}

/* What lies between the outer bars, if they are walls. */
static struct glyphs within_walls(struct glyphs line, int columns)
{
    int first = 0, last = 0, bars = 0;
    for (int i = 0; i < line.count; i++) {
        if (line.at[i] == '|') {
            first = bars++ == 0 ? i : first;
            last = i;
        }
    }
    return bars == 2 || bars > columns ? (struct glyphs){line.at + first + 1, last - first - 1}
                                       : line;
}

bool marks_split(struct span text, int columns, int fewest, int most, struct marks *marks)
{
    static const uint_least32_t *const delimiters[] = {U"|", U",;", U"\t"};
    mark glyphs[MOST_GLYPHS];
    const struct glyphs line = {glyphs, read_glyphs(text, glyphs)};
    const bool is_row = fewest == columns;
    const struct glyphs inside = is_row ? within_walls(line, columns) : line;
    for (int i = 0; is_row && i < COUNT_OF(delimiters); i++) {
        split_fields(inside, delimiters[i], columns, marks);
        if (marks->count >= fewest && marks->count <= most)
            return true;
    }
    split_at_gaps(inside, true, columns, marks);
    if (marks->count >= fewest && marks->count <= most)
        return true;
    if (inside.count < line.count && split_by_place(inside, columns, marks))
        return true;
    split_at_gaps(inside, false, columns, marks);
    return marks->count >= fewest && marks->count <= most;
}
