/* Hands a target to libFuzzer. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "fuzz/fuzz.h"

void fuzz_fail(const char *property, const char *file, int line)
{
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, property);
    abort();
}

/* Puts the seeds in $FUZZ_CORPUS, which is unset when one saved input is being replayed. */
__attribute__((constructor)) static void plant_seeds(void)
{
    const char *corpus = getenv("FUZZ_CORPUS");
    for (size_t i = 0; corpus && fuzz_seed(i).start; i++) {
        const struct span seed = fuzz_seed(i);
        struct text path = {0};
        text_add(&path, "%s/seed-%zu", corpus, i);
        FILE *file = fopen(path.bytes, "wb");
        if (!file || fwrite(seed.start, 1, seed.length, file) != seed.length || fclose(file) != 0) {
            perror(path.bytes);
            exit(EXIT_FAILURE);
        }
        text_free(&path);
    }
}

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (length <= FUZZ_MAX_LENGTH)
        fuzz_one((struct span){(const char *)bytes, length});
    return 0;
}
