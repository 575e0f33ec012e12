/* Gathers the lines of a stream that belong together. */
#include "formats/gatherer.h"

#include "formats/position_text.h"

#include <string.h>

enum { MOST_HELD = 16384, LONGEST_CELL = 3 };

static int depth_after(int depth, struct span line)
{
    for (size_t i = 0; i < line.length && (line.start[i] != '#' || depth > 0); i++) {
        const char c = line.start[i];
        depth = larger(0, depth + (c == '[' || c == '{') - (c == ']' || c == '}'));
    }
    return depth;
}

/* Not "[4,4,5", which is a mistake to be reported at once. */
static bool opens_list(struct span line, enum picture_line kind)
{
    if (depth_after(0, line) == 0)
        return false;
    const char last = line.start[line.length - 1];
    return kind == PICTURE_LINE_LIST || last == '[' || last == '{' || last == ',' ||
           (line.start[0] == '{' && !char_is_digit(line.start[1]));
}

static bool is_row(enum picture_line kind)
{
    return kind == PICTURE_LINE_ROW || kind == PICTURE_LINE_RULE || kind == PICTURE_LINE_MOVES;
}

/* A row may begin with # too, if that is one of its marks. */
static bool is_comment(struct span bare, enum picture_line kind)
{
    int hashes = 0;
    for (size_t i = 0; i < bare.length; i++)
        hashes += bare.start[i] == '#';
    return hashes > 0 && bare.start[0] == '#' &&
           (hashes < 3 || (kind != PICTURE_LINE_RULE && kind != PICTURE_LINE_ROW));
}

void gatherer_clear(struct gatherer *gatherer)
{
    text_free(&gatherer->held);
    *gatherer = (struct gatherer){.place = gatherer->place};
}

static void hold(struct gatherer *gatherer, struct span line)
{
    text_add_span(&gatherer->held, line);
    text_add(&gatherer->held, "\n");
    gatherer->lines++;
}

static enum gathered take(struct gatherer *gatherer, struct span line, fir_rules rules,
                          enum picture_line kind)
{
    const bool was_open = gatherer->depth > 0;
    hold(gatherer, line);
    gatherer->depth = depth_after(gatherer->depth, line);
    gatherer->rows += is_row(kind);
    gatherer->has_content = gatherer->has_content || gatherer->depth > 0 ||
                            kind == PICTURE_LINE_LABELS ||
                            (is_row(kind) && kind != PICTURE_LINE_RULE);
    if (gatherer->depth > 0 || (!was_open && gatherer->rows < rules.rows))
        return GATHERED_TAKEN;
    const struct span held = text_span(&gatherer->held);
    const struct picture picture = picture_read(held, position_size(rules));
    /* Some of the rows may have been frames. */
    const bool lacks_rows = picture.state == PICTURE_WRONG_ROWS && picture.found < rules.rows;
    if (lacks_rows || (picture.state == PICTURE_NONE && !was_open))
        return GATHERED_TAKEN;
    if (picture.state == PICTURE_NONE && position_is_aside(held, rules)) {
        gatherer_clear(gatherer);
        return GATHERED_TAKEN;
    }
    gatherer->place = picture.state == PICTURE_NONE ? AFTER_OTHER : AFTER_BOARD;
    return GATHERED_WHOLE;
}

static enum gathered begin(struct gatherer *gatherer, struct span line, fir_rules rules,
                           bool stands_alone)
{
    const struct span bare = span_trim(line);
    if (stands_alone && gatherer->place != AFTER_BOARD) {
        gatherer->place = AFTER_OTHER;
        return GATHERED_NOT;
    }
    const enum picture_line kind = picture_line_kind(line, position_size(rules));
    if (is_comment(bare, kind))
        return GATHERED_NOT;
    if (gatherer->place == AFTER_BOARD &&
        (kind == PICTURE_LINE_FRAME || kind == PICTURE_LINE_LABELS))
        return GATHERED_TAKEN;
    if (!stands_alone && position_opens_match(line)) {
        gatherer->is_match = gatherer->has_content = true;
        gatherer->place = AFTER_OTHER;
        hold(gatherer, line);
        return GATHERED_TAKEN;
    }
    if (!stands_alone &&
        (kind == PICTURE_LINE_FRAME || kind == PICTURE_LINE_LABELS || kind == PICTURE_LINE_RULE ||
         kind == PICTURE_LINE_ROW || opens_list(bare, kind))) {
        gatherer->place = kind == PICTURE_LINE_RULE ? gatherer->place : AFTER_OTHER;
        return take(gatherer, line, rules, kind);
    }
    const bool is_caption = gatherer->place != AFTER_OTHER && position_is_title(line, rules);
    if (!stands_alone && (is_caption || position_is_aside(line, rules))) {
        gatherer->place = gatherer->place == AFTER_OTHER ? AFTER_OTHER : AFTER_CAPTION;
        return bare.length > 0 ? GATHERED_TAKEN : GATHERED_NOT;
    }
    gatherer->place = kind == PICTURE_LINE_LIST ? AFTER_CAPTION : AFTER_OTHER;
    return GATHERED_NOT;
}

static bool goes_on(const struct gatherer *gatherer, struct span line, fir_rules rules,
                    enum picture_line kind, bool stands_alone)
{
    const struct span bare = span_trim(line);
    if (gatherer->depth > 0)
        return !stands_alone || is_row(kind) || bare.length <= LONGEST_CELL ||
               memchr(bare.start, ',', bare.length);
    if (kind == PICTURE_LINE_LABELS)
        return gatherer->place != AFTER_BOARD;
    /* A comment may have a rule above it and one below. */
    const int most_rules = gatherer->held.bytes[0] == '#' ? 2 : 1;
    if (is_row(kind))
        return gatherer->has_content || gatherer->rows > most_rules ||
               (!stands_alone && kind != PICTURE_LINE_MOVES);
    if (bare.length == 0)
        return gatherer->has_content || gatherer->rows > 0;
    return kind == PICTURE_LINE_FRAME || bare.start[0] == '#' || position_is_aside(line, rules);
}

enum gathered gatherer_offer(struct gatherer *gatherer, struct span line, fir_rules rules,
                             bool stands_alone)
{
    line = span_without_bom(line);
    if (gatherer->held.length == 0)
        return begin(gatherer, line, rules, stands_alone);
    const bool has_room = gatherer->held.length + line.length < MOST_HELD;
    if (gatherer->is_match) {
        if (!has_room || stands_alone)
            return GATHERED_WITHOUT;
        hold(gatherer, line);
        return span_is(span_take_word(&line), "result") ? GATHERED_WHOLE : GATHERED_TAKEN;
    }
    const enum picture_line kind = picture_line_kind(line, position_size(rules));
    if (has_room && goes_on(gatherer, line, rules, kind, stands_alone))
        return take(gatherer, line, rules, kind);
    if (gatherer->has_content)
        return GATHERED_WITHOUT;
    gatherer_clear(gatherer);
    return begin(gatherer, line, rules, stands_alone);
}
