/* The player's accuracy as text. */
#include "formats/accuracy_text.h"

#include <inttypes.h>

enum { ACCURACY_VERSION = 1 };

static const char *const third_tokens[THIRD_COUNT] = {
    [THIRD_OPENING] = "opening", [THIRD_MIDDLE] = "middle", [THIRD_ENDING] = "ending"};

void accuracy_format(const struct accuracy_log *log, struct text *out)
{
    text_add(out, "fourinarow accuracy %d\n", ACCURACY_VERSION);
    for (int i = 0; i < log->count; i++) {
        const struct performance *played = &log->rounds[i].performance;
        text_add(out, "round %" PRIu64, log->rounds[i].key);
        for (int third = 0; third < THIRD_COUNT; third++)
            text_add(out, " %s %d of %d", third_tokens[third], played->thirds[third].best,
                     played->thirds[third].choices);
        text_add(out, " mistakes %d blunders %d missed-wins %d missed-blocks %d\n",
                 played->mistakes, played->blunders, played->missed_wins, played->missed_blocks);
    }
}

static bool take_number(struct span *line, const char *token, uint64_t *number)
{
    return span_is(span_take_word(line), token) && span_to_number(span_take_word(line), number);
}

static bool take_count(struct span *line, const char *token, int *count)
{
    uint64_t number;
    if (!take_number(line, token, &number) || number > FIR_MOST_MOVES)
        return false;
    *count = (int)number;
    return true;
}

static bool read_round(struct span line, struct accuracy_log *log)
{
    struct judged_round round = {0};
    struct performance *played = &round.performance;
    if (!take_number(&line, "round", &round.key))
        return false;
    for (int third = 0; third < THIRD_COUNT; third++) {
        struct accuracy *part = &played->thirds[third];
        if (!take_count(&line, third_tokens[third], &part->best) ||
            !take_count(&line, "of", &part->choices) || part->best > part->choices)
            return false;
    }
    if (!take_count(&line, "mistakes", &played->mistakes) ||
        !take_count(&line, "blunders", &played->blunders) ||
        !take_count(&line, "missed-wins", &played->missed_wins) ||
        !take_count(&line, "missed-blocks", &played->missed_blocks) || line.length > 0)
        return false;
    accuracy_log_add(log, &round);
    return true;
}

/* The version, or 0 if this is not the heading. */
static uint64_t read_heading(struct span line)
{
    uint64_t version;
    return span_is(span_take_word(&line), "fourinarow") && take_number(&line, "accuracy", &version)
               ? version
               : 0;
}

struct fault accuracy_parse(struct span text, struct accuracy_log *log)
{
    enum { HEADING_WITHIN = 2 }; /* someone may have given the file a title */
    struct accuracy_log read = {0};
    *log = read;
    uint64_t version = 0;
    text = span_without_bom(text);
    for (int number = 1, seen = 0; text.length > 0 && version <= ACCURACY_VERSION; number++) {
        const struct span line = span_trim(span_take_line(&text));
        if (line.length == 0 || line.start[0] == '#')
            continue;
        if (version == 0 && ++seen <= HEADING_WITHIN)
            version = read_heading(line);
        else if (version > 0 && !read_round(line, &read))
            return (struct fault){.kind = FAULT_PROGRESS_LINE, .line = number};
    }
    if (version != ACCURACY_VERSION)
        return (struct fault){.kind = version == 0 ? FAULT_NOT_ACCURACY : FAULT_NEWER};
    *log = read;
    return (struct fault){0};
}
