/* Runs the tests of one program. See systems/cmocka.h. */
#include "systems/cmocka.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

enum outcome { PASSED, FAILED, SKIPPED };

/* Static because an assertion is given no state. */
static jmp_buf test_start;

void runner_skip(void)
{
    longjmp(test_start, SKIPPED);
}

void runner_fail(const char *file, int line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    printf("%s:%d: ", file, line);
    vprintf(format, values);
    putchar('\n');
    va_end(values);
    longjmp(test_start, FAILED);
}

void runner_in_range(const char *file, int line, uintmax_t value, uintmax_t least, uintmax_t most)
{
    if (value < least || value > most)
        runner_fail(file, line, "%ju is not within %ju and %ju", value, least, most);
}

void runner_equal(const char *file, int line, uintmax_t left, uintmax_t right)
{
    if (left != right)
        runner_fail(file, line, "%jd != %jd", (intmax_t)left, (intmax_t)right);
}

/* Either may be missing. */
static enum outcome attempt(int (*fixture)(void **), void (*test)(void **), void **state)
{
    switch (setjmp(test_start)) {
    case 0:
        break;
    case SKIPPED:
        return SKIPPED;
    default:
        return FAILED;
    }
    if (fixture && fixture(state) != 0)
        return FAILED;
    if (test)
        test(state);
    return PASSED;
}

int runner_run(const struct CMUnitTest tests[], size_t count, int (*setup)(void **state),
               int (*teardown)(void **state))
{
    static const char *const marks[] = {
        [PASSED] = "[       OK ]", [FAILED] = "[  FAILED  ]", [SKIPPED] = "[  SKIPPED ]"};
    setvbuf(stdout, NULL, _IOLBF, 0);
    void *shared = NULL;
    if (attempt(setup, NULL, &shared) != PASSED)
        return EXIT_FAILURE;
    int failed = 0, skipped = 0;
    for (size_t i = 0; i < count; i++) {
        void *state = shared;
        printf("[ RUN      ] %s\n", tests[i].name);
        enum outcome outcome = attempt(tests[i].setup, tests[i].test, &state);
        if (attempt(tests[i].teardown, NULL, &state) != PASSED)
            outcome = FAILED;
        printf("%s %s\n", marks[outcome], tests[i].name);
        failed += outcome == FAILED;
        skipped += outcome == SKIPPED;
    }
    if (skipped > 0)
        printf("%s %d test(s)\n", marks[SKIPPED], skipped);
    return attempt(teardown, NULL, &shared) == PASSED && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
