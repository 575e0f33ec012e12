/* What a record keeps in comments. */
#include "formats/record_notes.h"

static const char *const speaking_notes[PLAYER_COUNT] = {NOTE_HOST_SPEAKS_2,
                                                         "#: player 2 speaks 2"};

void record_notes_format(const struct match_setup *setup, struct text *out)
{
    const struct series *series = &setup->series;
    for (int i = 0; i < PLAYER_COUNT; i++)
        if (setup->seats[i].speaks_2)
            text_add(out, "%s\n", speaking_notes[i]);
    if (series_count(series) > 0)
        text_add(out, "#: series %d %d %d\n", series->wins[PLAYER_1], series->wins[PLAYER_2],
                 series->draws);
}

static bool take_count(struct span *rest, int *count)
{
    uint64_t number;
    if (!span_to_number(span_take_word(rest), &number) || number > SERIES_MOST)
        return false;
    *count = (int)number;
    return true;
}

static void read_series(struct span line, struct series *series)
{
    struct series read;
    if (span_is(span_take_word(&line), "#:") && span_is(span_take_word(&line), "series") &&
        take_count(&line, &read.wins[PLAYER_1]) && take_count(&line, &read.wins[PLAYER_2]) &&
        take_count(&line, &read.draws) && line.length == 0)
        *series = read;
}

void record_notes_parse(struct span text, struct match_setup *setup)
{
    while (text.length > 0) {
        const struct span line = span_trim(span_take_line(&text));
        for (int i = 0; i < PLAYER_COUNT; i++)
            if (span_is(line, speaking_notes[i]))
                setup->seats[i].speaks_2 = true;
        read_series(line, &setup->series);
    }
}
