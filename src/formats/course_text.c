/* What the player knows of the opening course, as text. */
#include "formats/course_text.h"

enum { COURSE_VERSION = 1, LATEST_DATE = 99991231 };

void course_format(const struct course *course, struct text *out)
{
    text_add(out, "fourinarow course %d\n", COURSE_VERSION);
    for (int i = 0; i < REPERTOIRE_SIZE; i++) {
        const struct card card = course->cards[i];
        if (card_is_new(card))
            continue;
        const struct opening opening = repertoire_at(i);
        char moves[FIR_MOVES_TEXT_SIZE];
        fir_moves_format(&opening.moves, moves);
        text_add(out, "position %s box %d since %d\n", moves, card.box, card.date);
    }
}

static bool take_number(struct span *line, const char *token, int most, int *number)
{
    uint64_t value;
    if (!span_is(span_take_word(line), token) || !span_to_number(span_take_word(line), &value) ||
        value > (uint64_t)most)
        return false;
    *number = (int)value;
    return true;
}

static bool read_card(struct span line, struct course *course)
{
    if (!span_is(span_take_word(&line), "position"))
        return false;
    const int position = repertoire_find(span_take_word(&line));
    struct card card;
    if (position == NO_OPENING || !take_number(&line, "box", COURSE_TOP_BOX, &card.box) ||
        !take_number(&line, "since", LATEST_DATE, &card.date) || card_is_new(card) ||
        line.length > 0)
        return false;
    course->cards[position] = card;
    return true;
}

struct fault course_parse(struct span text, struct course *course)
{
    enum { HEADING_WITHIN = 2 }; /* someone may have given the file a title */
    struct course read = {0};
    *course = read;
    int version = 0;
    text = span_without_bom(text);
    for (int number = 1, seen = 0; text.length > 0 && version <= COURSE_VERSION; number++) {
        struct span line = span_trim(span_take_line(&text));
        if (line.length == 0 || line.start[0] == '#')
            continue;
        if (version > 0 && !read_card(line, &read))
            return (struct fault){.kind = FAULT_PROGRESS_LINE, .line = number};
        if (version == 0 && ++seen <= HEADING_WITHIN &&
            span_is(span_take_word(&line), "fourinarow"))
            (void)take_number(&line, "course", LATEST_DATE, &version);
    }
    if (version != COURSE_VERSION)
        return (struct fault){.kind = version == 0 ? FAULT_NOT_COURSE : FAULT_NEWER};
    *course = read;
    return (struct fault){0};
}
