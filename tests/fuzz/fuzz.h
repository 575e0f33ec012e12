/* A fuzz target is one file, tests/fuzz/test_NAME.c, with FUZZ_SEEDS() and fuzz_one().
 * `make test` links it with seeded.c, and `make fuzz` with guided.c and libFuzzer. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "words/faults.h"

/* Inputs to start from. Each is a string literal, and may hold NULs. */
#define SEED(literal) ((struct span){literal, sizeof(literal) - 1})
#define FUZZ_SEEDS(...)                                                                            \
    struct span fuzz_seed(size_t index)                                                            \
    {                                                                                              \
        const struct span seeds[] = {__VA_ARGS__};                                                 \
        return index < sizeof seeds / sizeof *seeds ? seeds[index] : (struct span){NULL, 0};       \
    }

/* Starts at NULL past the last one. */
struct span fuzz_seed(size_t index);

/* Checks the target's properties on one input, which has no terminator. */
void fuzz_one(struct span input);

enum { FUZZ_MAX_LENGTH = 4096 };

#define REQUIRE(property) ((property) ? (void)0 : fuzz_fail(#property, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *property, const char *file, int line);

/* Whether a message says something, and only in printable ASCII. */
static inline bool is_fit_to_show(const char *message)
{
    const char *at = message;
    while (*at >= ' ' && *at <= '~')
        at++;
    return *at == '\0' && at > message;
}

static inline bool is_explained(const struct fault *fault)
{
    struct words words = {0};
    const bool is_fit = is_fit_to_show(words_fault(&words, fault));
    arena_clear(&words.arena);
    return is_fit;
}

#endif
