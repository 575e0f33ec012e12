/* What the player knows of the opening course, as text. */
#include "formats/course_text.h"

enum { LATEST_DATE = 99991231 };

static void write_cards(const void *record, struct text *out)
{
    const struct course *course = record;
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

static enum entry_reading read_card(struct span line, void *record)
{
    struct course *course = record;
    const struct span key = span_take_word(&line);
    const struct span name = span_take_word(&line);
    fir_moves moves;
    struct card card;
    if (!span_is(key, "position") ||
        fir_moves_parse(name.start, name.length, 0, &moves, NULL) != FIR_OK ||
        !entry_take_number(&line, "box", COURSE_TOP_BOX, &card.box) ||
        !entry_take_number(&line, "since", LATEST_DATE, &card.date) || card_is_new(card) ||
        line.length > 0)
        return ENTRY_DAMAGED;
    const int position = repertoire_find(name);
    if (position == NO_OPENING)
        return ENTRY_UNKNOWN;
    course->cards[position] = card;
    return ENTRY_READ;
}

static void clear_course(void *record)
{
    *(struct course *)record = (struct course){0};
}

const struct headed_format course_text = {.name = "course",
                                          .version = 1,
                                          .no_heading = FAULT_NOT_COURSE,
                                          .clear = clear_course,
                                          .read_entry = read_card,
                                          .write_entries = write_cards};
