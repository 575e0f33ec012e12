/* A puzzle or practice record is either explained, or survives being saved again. */
#include <string.h>

#include "formats/progress_text.h"
#include "fuzz/fuzz.h"

FUZZ_SEEDS(
    SEED("fourinarow puzzles 1\nlevel 20\nsolved 15\nmissed 4\ndaily 20260314\nlesson 4\n"
         "first 4453\nsecond 1212121\nfirst -\n"),
    SEED("\xef\xbb\xbfMine\r\nFOURINAROW Puzzles 1\r\n\r\n# a remark\r\nLEVEL\t3\r\n"),
    SEED("fourinarow puzzles 2\n"),
    SEED("fourinarow practice 1\nstreak 20260314 days 3 best 12\ndaily 20260314 wrong 1 nudged\n"
         "theme double solved 7 missed 2\nlesson block\n"))

static void check_practice(struct span input)
{
    struct progress progress = {0}, again = {0};
    const struct fault fault = headed_parse(&practice_text, input, &progress, NULL);
    if (fault.kind != FAULT_NONE) {
        REQUIRE(is_explained(&fault));
        return;
    }
    progress_apply(&progress,
                   &(struct progress_change){.kind = PROGRESS_DAILY_WRONG, .number = 20260314});
    progress_apply(&progress,
                   &(struct progress_change){.kind = PROGRESS_DAILY, .number = 20260315});
    REQUIRE(progress_streak(&progress, 20260315) > 0);
    struct text saved = {0}, saved_again = {0};
    headed_write(&practice_text, &progress, &saved);
    REQUIRE(headed_parse(&practice_text, text_span(&saved), &again, NULL).kind == FAULT_NONE);
    headed_write(&practice_text, &again, &saved_again);
    REQUIRE(strcmp(saved.bytes, saved_again.bytes) == 0);
    text_free(&saved);
    text_free(&saved_again);
}

void fuzz_one(struct span input)
{
    check_practice(input);
    struct progress progress, again;
    const struct fault fault = headed_parse(&progress_text, input, &progress, NULL);
    if (fault.kind != FAULT_NONE) {
        REQUIRE(is_explained(&fault));
        return;
    }
    REQUIRE(progress_depth(&progress) >= FIR_PUZZLE_SHORTEST &&
            progress_depth(&progress) <= FIR_PUZZLE_LONGEST);
    struct text saved = {0}, saved_again = {0};
    headed_write(&progress_text, &progress, &saved);
    REQUIRE(headed_parse(&progress_text, text_span(&saved), &again, NULL).kind == FAULT_NONE);
    headed_write(&progress_text, &again, &saved_again);
    REQUIRE(strcmp(saved.bytes, saved_again.bytes) == 0);
    text_free(&saved);
    text_free(&saved_again);
}
