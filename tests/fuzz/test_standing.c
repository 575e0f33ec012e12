/* A kept standing is either refused, or fit to go on from. */
#include <math.h>

#include "formats/standing_text.h"
#include "fuzz/fuzz.h"

FUZZ_SEEDS(SEED("fourinarow rating 1\nstamp 1286632280403088167\nvalue 877498283137\n"
                "deviation 227593183043\nvolatility 60007782\nmatches 3\nchange -168\nrun 0\n"
                "level 0\nform 0\n"
                "check 2772796347\n"),
           SEED("fourinarow rating 2\n"))

void fuzz_one(struct span input)
{
    struct standing standing = standing_new(), again;
    uint64_t stamp = 0, stamp_again;
    /* No mutation keeps the checksum, so what it left behind is sealed again. */
    (void)standing_parse(input, &standing, &stamp);
    struct text saved = {0};
    standing_format(&standing, stamp, &saved);
    REQUIRE(standing_parse(text_span(&saved), &again, &stamp_again) && stamp_again == stamp);
    text_free(&saved);
    REQUIRE(again.run <= again.rating.matches && (int)again.run_level < LEVEL_COUNT);
    for (int score = 0; score <= 1; score++) {
        const struct rating next = rating_after_match(again.rating, RATING_START, score);
        REQUIRE(isfinite(next.value) && next.deviation > 0 && next.volatility > 0);
    }
}
