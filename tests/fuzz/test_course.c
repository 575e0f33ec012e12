/* A course record is either explained, or can be drilled and survives being saved again. */
#include <string.h>

#include "formats/course_text.h"
#include "fuzz/fuzz.h"
#include "game/drill.h"

FUZZ_SEEDS(SEED("fourinarow course 1\nposition - box 6 since 20260314\n"
                "position 4444 box 0 since 99991231\nposition 4 box 1 since 1\n"),
           SEED("\xef\xbb\xbfMine\r\nFOURINAROW Course 1\r\n\r\n# a remark\r\n"
                "POSITION\t44 box 2 since 20260312\r\n"),
           SEED("fourinarow course 2\n"))

void fuzz_one(struct span input)
{
    struct drill drill = {0};
    const struct fault fault = headed_parse(&course_text, input, &drill.course, NULL);
    if (fault.kind != FAULT_NONE) {
        REQUIRE(is_explained(&fault));
        return;
    }
    drill_begin(&drill, DRILL_DUE, 20260314);
    REQUIRE(drill.left > 0 && drill.left <= DRILL_MOST);
    struct text saved = {0};
    struct course again;
    headed_write(&course_text, &drill.course, &saved);
    REQUIRE(headed_parse(&course_text, text_span(&saved), &again, NULL).kind == FAULT_NONE);
    REQUIRE(memcmp(&again, &drill.course, sizeof again) == 0);
    text_free(&saved);
}
