/* Runs a target on its seeds and on mutations of them: the same ones every time. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "support/check.h"
#include "support/referee.h"

static char input[FUZZ_MAX_LENGTH];
static size_t input_length;

/* Shows the input as a seed, ready to be added to the target. */
void fuzz_fail(const char *property, const char *file, int line)
{
    print_error("%s:%d: does not hold: %s\nSEED(\"", file, line, property);
    for (size_t i = 0; i < input_length; i++) {
        const unsigned char byte = (unsigned char)input[i];
        const bool is_plain = byte >= ' ' && byte <= '~' && !strchr("\"\\?", byte);
        print_error(is_plain ? "%c" : "\\%03o", byte);
    }
    print_error("\")\n");
    fail();
    abort();
}

/* On a copy of just its size, so that the sanitizer sees a read past either end. */
static void check_input(void)
{
    char *copy = malloc(input_length);
    assert_non_null(copy);
    memcpy(copy, input, input_length);
    fuzz_one((struct span){copy, input_length});
    free(copy);
}

static size_t below(fir_rng *rng, size_t bound)
{
    return (size_t)fir_rng_below(rng, (int)bound);
}

static struct span any_seed(fir_rng *rng)
{
    size_t count = 0;
    while (fuzz_seed(count).start)
        count++;
    return fuzz_seed(below(rng, count));
}

static void replace(size_t at, size_t count, struct span with)
{
    count = count < input_length - at ? count : input_length - at;
    if (input_length - count + with.length > sizeof input)
        return;
    memmove(input + at + with.length, input + at + count, input_length - at - count);
    memcpy(input + at, with.start, with.length);
    input_length += with.length - count;
}

static void mutate(fir_rng *rng)
{
    enum { ANY_BYTE, DIGIT, CUT, TRUNCATE, SPLICE, REPEAT, KIND_COUNT };
    const size_t at = below(rng, input_length + 1), kind = below(rng, KIND_COUNT);
    const char byte = (char)(kind == DIGIT ? '0' + below(rng, 10) : below(rng, 256));
    struct span piece = any_seed(rng);
    piece = span_after(piece, below(rng, piece.length));
    piece.length = below(rng, piece.length + 1);
    switch (kind) {
    case CUT:
        replace(at, 1 + below(rng, 16), span_of(""));
        break;
    case TRUNCATE:
        input_length = at;
        break;
    case SPLICE:
        replace(at, below(rng, 2) * piece.length, piece);
        break;
    case REPEAT:
        piece.length = piece.length > 2 ? 2 : piece.length;
        for (size_t times = (size_t)1 << below(rng, 11); times > 0; times--)
            replace(at, 0, piece);
        break;
    default:
        replace(at, below(rng, 2), (struct span){&byte, 1});
        break;
    }
}

static void the_seeds(void **state)
{
    for (size_t i = 0; fuzz_seed(i).start; i++) {
        assert_in_range(fuzz_seed(i).length, 0, sizeof input);
        replace(0, input_length, fuzz_seed(i));
        check_input();
    }
}

static void mutations_of_the_seeds(void **state)
{
    fir_rng rng = {4};
    for (int runs = test_count(3000, 500000); runs > 0; runs--) {
        replace(0, input_length, any_seed(&rng));
        do
            mutate(&rng);
        while (below(&rng, 2));
        check_input();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_seeds),
                                       cmocka_unit_test(mutations_of_the_seeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
