/* An accuracy record is either explained, or survives being saved again. */
#include <string.h>

#include "formats/accuracy_text.h"
#include "fuzz/fuzz.h"

FUZZ_SEEDS(SEED("fourinarow accuracy 1\nround 17 opening 5 of 7 middle 4 of 6 ending 3 of 4 "
                "mistakes 2 blunders 0 missed-wins 1 missed-blocks 0\n"),
           SEED("\xef\xbb\xbfMine\r\nFOURINAROW Accuracy 1\r\n\r\n# a remark\r\n"),
           SEED("fourinarow accuracy 2\n"))

void fuzz_one(struct span input)
{
    struct accuracy_log log, again;
    const struct fault fault = headed_parse(&accuracy_text, input, &log, NULL);
    if (fault.kind != FAULT_NONE) {
        REQUIRE(is_explained(&fault) && log.count == 0);
        return;
    }
    const struct performance total = accuracy_log_total(&log);
    REQUIRE(accuracy_percent(performance_accuracy(&total)) <= 100);
    struct text saved = {0}, saved_again = {0};
    headed_write(&accuracy_text, &log, &saved);
    REQUIRE(headed_parse(&accuracy_text, text_span(&saved), &again, NULL).kind == FAULT_NONE);
    headed_write(&accuracy_text, &again, &saved_again);
    REQUIRE(again.count == log.count && strcmp(saved.bytes, saved_again.bytes) == 0);
    text_free(&saved);
    text_free(&saved_again);
}
