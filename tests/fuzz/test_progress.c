/* A puzzle record is either explained, or survives being saved again. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "game/progress.h"

FUZZ_SEEDS(SEED("fourinarow puzzles 1\nlevel 20\nsolved 15\nmissed 4\ndaily 20260314\nlesson 4\n"
                "first 4453\nsecond 1212121\nfirst -\n"),
           SEED("\xef\xbb\xbfMine\r\nFOURINAROW Puzzles 1\r\n\r\n# a remark\r\nLEVEL\t3\r\n"),
           SEED("fourinarow puzzles 2\n"))

void fuzz_one(struct span input)
{
    struct progress progress, again;
    struct phrase problem;
    if (progress_parse(input, &progress, &problem) != RECORD_GOOD) {
        REQUIRE(is_fit_to_show(problem.text));
        return;
    }
    REQUIRE(progress_depth(&progress) >= FIR_PUZZLE_SHORTEST &&
            progress_depth(&progress) <= FIR_PUZZLE_LONGEST);
    struct progress_text saved, saved_again;
    progress_format(&progress, &saved);
    REQUIRE(progress_parse(span_of(saved.text), &again, &problem) == RECORD_GOOD);
    progress_format(&again, &saved_again);
    REQUIRE(strcmp(saved.text, saved_again.text) == 0);
}
