/* A private folder for one test, which is also its HOME. Any trouble fails the test. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>

/* For cmocka. Setup points HOME, the XDG variables and the lobby into a new folder. Teardown ends
 * the children that are still running, and frees the folder and every string handed out below. */
int scratch_setup(void **state);
int scratch_teardown(void **state);

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

/* Calls `release` at teardown, last in first out, also after a failure. */
void scratch_defer(void (*release)(void *), void *thing);

const char *scratch_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
const char *scratch_path(const char *name);

/* Makes the folders on the way. */
void scratch_write(const char *name, const char *text);

/* Ends in a NUL; empty if there is no such file. `size` may be NULL. */
const char *scratch_read(const char *name, size_t *size);

bool scratch_exists(const char *name);

/* How long a test waits for anything. Only a failing test waits that long. */
enum { PATIENCE_SECONDS = 30 };
double seconds_now(void);

/* Polls a condition that no output announces. */
#define WAIT_UNTIL(condition)                                                                      \
    for (double since = seconds_now(); !(condition);)                                              \
    wait_a_moment(since, #condition)
void wait_a_moment(double since, const char *what);

#endif
