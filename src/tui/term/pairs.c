/* Numbers the pairs of colours in use, and translates their stand-ins. */
#include "tui/term/pairs.h"

#include "tui/draw/xterm.h"

#include <string.h>

enum { STAND_INS = XTERM_COUNT - XTERM_FIRST, FORE = 38, BACK = 48 };

static const struct pair unknown = {-1, -1};

int pairs_number(struct pairs *pairs, struct pair pair, int limit)
{
    const uint64_t key = (uint64_t)pair.fore << 32 | (uint32_t)pair.back;
    uint16_t slot = (uint16_t)(key * 0x9e3779b97f4a7c15U >> 48);
    for (; pairs->slots[slot] != 0; slot++) {
        const struct pair listed = pairs->listed[pairs->slots[slot]];
        if (listed.fore == pair.fore && listed.back == pair.back)
            return pairs->slots[slot];
    }
    if (pairs->count >= smaller(limit, MOST_PAIRS))
        return 0;
    pairs->listed[++pairs->count] = pair;
    pairs->slots[slot] = (uint16_t)pairs->count;
    return pairs->count;
}

void pairs_clear(struct pairs *pairs)
{
    pairs->count = 0;
    memset(pairs->slots, 0, sizeof pairs->slots);
}

struct pair pairs_stand_in(int number)
{
    return (struct pair){XTERM_FIRST + number / STAND_INS, XTERM_FIRST + number % STAND_INS};
}

/* Reads `CSI 38;5;N m` for `layer` '3', or the like with colons. NULL if it is something else. */
static const char *read_digit(const char *text, char layer, int *digit)
{
    const char usual[] = {'\033', '[', layer, '8', ';', '5', ';'};
    const char strict[] = {'\033', '[', layer, '8', ':', '5', ':'};
    if (strncmp(text, usual, sizeof usual) != 0 && strncmp(text, strict, sizeof strict) != 0)
        return NULL;
    int index = 0;
    for (text += sizeof usual; char_is_digit(*text) && index < XTERM_COUNT; text++)
        index = index * 10 + (*text - '0');
    *digit = index - XTERM_FIRST;
    return *text == 'm' ? text + 1 : NULL;
}

/* curses sets both colours at each change of pair. Returns 0, or takes them off `text`. */
static int take_number(const char **text)
{
    int high = 0, low = 0;
    const char *rest = read_digit(*text, '3', &high);
    rest = rest ? read_digit(rest, '4', &low) : NULL;
    if (!rest)
        return 0;
    *text = rest;
    return high * STAND_INS + low;
}

bool pairs_can_translate(const char *set_colors)
{
    return take_number(&set_colors) == 1 && *set_colors == '\0';
}

static void add_color(struct text *out, const char *before, int layer, int color)
{
    if (color < PAIR_EXACT)
        text_add(out, "%s%d;5;%d", before, layer, color);
    else
        text_add(out, "%s%d;2;%d;%d;%d", before, layer, color >> 16 & 255, color >> 8 & 255,
                 color & 255);
}

static void add_change(struct text *out, struct pair from, struct pair to)
{
    const bool fore = to.fore != from.fore, back = to.back != from.back;
    if (fore)
        add_color(out, "\033[", FORE, to.fore);
    if (back)
        add_color(out, fore ? ";" : "\033[", BACK, to.back);
    if (fore || back)
        text_add_span(out, span_of("m"));
}

/* Any sequence but those that move the cursor, erase or repeat. */
static bool may_change_colors(const char *text)
{
    if (text[0] != '\033' || text[1] != '[')
        return text[0] == '\033';
    const char final = text[2 + strspn(text + 2, "0123456789;")];
    return !strchr("ABCDGHKXbd", final);
}

void pairs_translate(const struct pairs *pairs, const char *written, struct text *out)
{
    struct pair in_use = unknown;
    while (*written) {
        const int number = take_number(&written);
        if (number > 0 && number <= pairs->count) {
            add_change(out, in_use, pairs->listed[number]);
            in_use = pairs->listed[number];
        } else if (*written) {
            const size_t length = 1 + strcspn(written + 1, "\033");
            in_use = may_change_colors(written) ? unknown : in_use;
            text_add_span(out, (struct span){written, length});
            written += length;
        }
    }
}
