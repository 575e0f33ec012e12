/* As much of cmocka as the engine's tests use, for targets that have no build of it here.
 * It prints the lines that cmocka does. */
#ifndef SYSTEMS_CMOCKA_H
#define SYSTEMS_CMOCKA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*test)(void **state);
    int (*setup)(void **state), (*teardown)(void **state);
};

int runner_run(const struct CMUnitTest tests[], size_t count, int (*setup)(void **state),
               int (*teardown)(void **state));
_Noreturn void runner_skip(void);
__attribute__((format(printf, 3, 4))) _Noreturn void runner_fail(const char *file, int line,
                                                                 const char *format, ...);
void runner_in_range(const char *file, int line, uintmax_t value, uintmax_t least, uintmax_t most);
void runner_equal(const char *file, int line, uintmax_t left, uintmax_t right);

#define cmocka_unit_test_setup_teardown(test, setup, teardown)                                     \
    {                                                                                              \
#test, test, setup, teardown                                                               \
    }
#define cmocka_unit_test(test)                                                                     \
    {                                                                                              \
#test, test, NULL, NULL                                                                    \
    }
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    runner_run(tests, sizeof(tests) / sizeof *(tests), setup, teardown)

#define print_message printf
#define skip runner_skip
#define fail_msg(...) runner_fail(__FILE__, __LINE__, __VA_ARGS__)
#define assert_true(claim) ((claim) ? (void)0 : fail_msg("%s", #claim))
#define assert_false(claim) assert_true(!(claim))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_int_equal(a, b) runner_equal(__FILE__, __LINE__, (uintmax_t)(a), (uintmax_t)(b))
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_in_range(value, least, most)                                                        \
    runner_in_range(__FILE__, __LINE__, (uintmax_t)(value), (uintmax_t)(least), (uintmax_t)(most))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_string_not_equal(a, b) assert_true(strcmp(a, b) != 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_memory_not_equal(a, b, size) assert_true(memcmp(a, b, size) != 0)

#endif
