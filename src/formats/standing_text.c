/* The player's standing as text. */
#include "formats/standing_text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { STANDING_VERSION = 1, MOST_POINTS = 100000, MOST_MATCHES = 99999999 };

/* Fractions are kept as whole billionths, which no locale spells differently. */
static const double BILLION = 1e9;

static uint32_t checksum(struct span text)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.start[i]) * 16777619U;
    return hash;
}

void standing_format(const struct standing *standing, uint64_t stamp, struct text *out)
{
    const struct rating *rating = &standing->rating;
    text_add(out, "fourinarow rating %d\nstamp %" PRIu64 "\n", STANDING_VERSION, stamp);
    text_add(out, "value %lld\ndeviation %lld\nvolatility %lld\n", llround(rating->value * BILLION),
             llround(rating->deviation * BILLION), llround(rating->volatility * BILLION));
    text_add(out, "matches %d\nchange %d\nrun %d\nlevel %d\n", rating->matches, standing->change,
             standing->run, (int)standing->run_level);
    text_add(out, "form %d\n", standing->form);
    text_add(out, "check %" PRIu32 "\n", checksum(text_span(out)));
}

/* What ends the next line, brought into the range. */
static double take_number(struct span *text, double least, double most)
{
    const struct span word = span_last_word(span_take_line(text));
    const bool is_negative = word.length > 0 && word.start[0] == '-';
    uint64_t size = 0;
    (void)span_to_number(span_after(word, is_negative), &size);
    return fmax(least, fmin(is_negative ? -(double)size : (double)size, most));
}

bool standing_parse(struct span text, struct standing *standing, uint64_t *stamp)
{
    struct span rest = text;
    (void)span_take_line(&rest);
    if (!span_to_number(span_last_word(span_take_line(&rest)), stamp))
        return false;
    struct rating *rating = &standing->rating;
    rating->value = take_number(&rest, -MOST_POINTS * BILLION, MOST_POINTS * BILLION) / BILLION;
    rating->deviation = take_number(&rest, BILLION, RATING_START_DEVIATION * BILLION) / BILLION;
    rating->volatility = take_number(&rest, 1, BILLION) / BILLION;
    rating->matches = (int)take_number(&rest, 0, MOST_MATCHES);
    standing->change = (int)take_number(&rest, -MOST_POINTS, MOST_POINTS);
    standing->run = (int)take_number(&rest, 0, rating->matches);
    standing->run_level = (fir_level)take_number(&rest, 0, LEVEL_COUNT - 1);
    standing->form = (int)take_number(&rest, -MOST_POINTS, MOST_POINTS);

    /* A wrong key, version, range or checksum would not be written so. */
    struct text again = {0};
    standing_format(standing, *stamp, &again);
    const bool is_same =
        again.length == text.length && memcmp(text_string(&again), text.start, text.length) == 0;
    text_free(&again);
    return is_same;
}
