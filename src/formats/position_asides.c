/* Finds what may stand beside moves: {comments}, [Tag "lines"], code fences, "Moves:" and quotes.
 */
#include "formats/position_text.h"

#include <string.h>

static bool is_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static size_t after_letters(struct span text, size_t at)
{
    while (at < text.length && is_letter(text.start[at]))
        at++;
    return at;
}

static bool has_at(struct span text, size_t at, const char *part)
{
    const size_t length = strlen(part);
    return at + length <= text.length && span_is((struct span){text.start + at, length}, part);
}

/* Up to the end of the first `last`; 0 if the bracket opens again before there is one. */
static size_t length_through(struct span text, const char *last)
{
    for (size_t at = 1; at < text.length && text.start[at] != text.start[0]; at++)
        if (has_at(text, at, last))
            return at + strlen(last);
    return 0;
}

/* Braces round all of a text may hold the moves themselves, or JSON. */
static size_t comment_length(struct span rest, fir_rules rules, bool is_first)
{
    const size_t length = length_through(rest, "}");
    if (length == 0 || !is_first || span_trim(span_after(rest, length)).length > 0)
        return length;
    const struct span inside = span_trim((struct span){rest.start + 1, length - 2});
    return inside.length > 0 && is_letter(inside.start[0]) && position_is_title(inside, rules)
               ? length
               : 0;
}

static size_t tag_length(struct span rest)
{
    size_t end = after_letters(rest, 1);
    while (end > 1 && end < rest.length &&
           (char_is_digit(rest.start[end]) || rest.start[end] == '_'))
        end = after_letters(rest, end + 1);
    const bool is_tag =
        end > 2 && end + 1 < rest.length && rest.start[end] == ' ' && rest.start[end + 1] == '"';
    return is_tag ? length_through(rest, "\"]") : 0;
}

/* With the name of a language, if one follows. */
static size_t fence_length(struct span rest)
{
    size_t length = 0;
    while (length < rest.length && rest.start[length] == rest.start[0])
        length++;
    if (length < 3)
        return 0;
    const size_t end = after_letters(rest, length);
    return end == rest.length || (unsigned char)rest.start[end] <= ' ' ? end : length;
}

static size_t aside_length(struct span rest, fir_rules rules, bool is_first)
{
    switch (rest.start[0]) {
    case '{':
        return comment_length(rest, rules, is_first);
    case '[':
        return tag_length(rest);
    case '`':
    case '~':
        return fence_length(rest);
    default:
        return has_at(rest, 0, "moves:") ? strlen("moves:") : 0;
    }
}

/* Of "d" or 'd1' in a list: how far off the closing quote is; else 0. */
static size_t quoted_move_length(struct span rest)
{
    if (rest.start[0] != '"' && rest.start[0] != '\'')
        return 0;
    for (size_t at = 2; at <= 3 && at < rest.length; at++)
        if (rest.start[at] == rest.start[0])
            return at == 2 || is_letter(rest.start[1]) ? at : 0;
    return 0;
}

void position_blank_asides(struct span text, fir_rules rules, struct text *out)
{
    const size_t start = out->length;
    text_add_span(out, text);
    bool is_first = true, in_comment = false;
    for (size_t i = 0; i < text.length; i++) {
        char *const copy = out->bytes + start + i;
        const struct span rest = span_after(text, i);
        in_comment = *copy != '\n' && *copy != '\r' && (in_comment || *copy == '#');
        const size_t quoted = in_comment ? 0 : quoted_move_length(rest);
        const size_t length = in_comment ? 0 : aside_length(rest, rules, is_first);
        if (quoted > 0)
            copy[0] = copy[quoted] = ' ';
        for (size_t k = 0; k < length; k++)
            if (copy[k] != '\n' && copy[k] != '\r')
                copy[k] = ' ';
        i += quoted + (length > 0 ? length - 1 : 0);
        is_first = is_first && (unsigned char)*copy <= ' ';
    }
}

bool position_is_aside(struct span text, fir_rules rules)
{
    struct text bare = {0};
    position_blank_asides(text, rules, &bare);
    const bool is_aside = span_trim(text_span(&bare)).length == 0;
    text_free(&bare);
    return is_aside;
}
