/* The player's accuracy as text. */
#include "formats/accuracy_text.h"

#include <inttypes.h>

static void write_rounds(const void *record, struct text *out)
{
    const struct accuracy_log *log = record;
    for (int i = 0; i < log->count; i++) {
        const struct performance *played = &log->rounds[i].performance;
        text_add(out, "round %" PRIu64, log->rounds[i].key);
        for (int third = 0; third < THIRD_COUNT; third++)
            text_add(out, " %s %d of %d", third_token((enum third)third),
                     played->thirds[third].best, played->thirds[third].choices);
        text_add(out, " mistakes %d blunders %d missed-wins %d missed-blocks %d\n",
                 played->mistakes, played->blunders, played->missed_wins, played->missed_blocks);
    }
}

static enum entry_reading read_round(struct span line, void *record)
{
    struct judged_round round = {0};
    struct performance *played = &round.performance;
    if (!span_is(span_take_word(&line), "round") ||
        !span_to_number(span_take_word(&line), &round.key))
        return ENTRY_DAMAGED;
    for (int third = 0; third < THIRD_COUNT; third++) {
        struct accuracy *part = &played->thirds[third];
        if (!entry_take_number(&line, third_token((enum third)third), FIR_MOST_MOVES,
                               &part->best) ||
            !entry_take_number(&line, "of", FIR_MOST_MOVES, &part->choices) ||
            part->best > part->choices)
            return ENTRY_DAMAGED;
    }
    if (!entry_take_number(&line, "mistakes", FIR_MOST_MOVES, &played->mistakes) ||
        !entry_take_number(&line, "blunders", FIR_MOST_MOVES, &played->blunders) ||
        !entry_take_number(&line, "missed-wins", FIR_MOST_MOVES, &played->missed_wins) ||
        !entry_take_number(&line, "missed-blocks", FIR_MOST_MOVES, &played->missed_blocks) ||
        line.length > 0)
        return ENTRY_DAMAGED;
    accuracy_log_add(record, &round);
    return ENTRY_READ;
}

static void clear_log(void *record)
{
    *(struct accuracy_log *)record = (struct accuracy_log){0};
}

const struct headed_format accuracy_text = {.name = "accuracy",
                                            .version = 1,
                                            .no_heading = FAULT_NOT_ACCURACY,
                                            .clear = clear_log,
                                            .read_entry = read_round,
                                            .write_entries = write_rounds};
