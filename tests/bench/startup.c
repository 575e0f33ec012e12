/* The time from starting the program on a pty until its first screen has arrived. */
#include "on_terminal.h"

enum { RUNS = 40, LIMIT_MS = 30 };

static bool measure(const char *what, const char *const argv[])
{
    double ms[RUNS];
    for (int i = 0; i < RUNS; i++) {
        const struct run run = run_start(argv);
        run_wait_for(&run, "Quit");
        ms[i] = now_ms() - run.started_ms;
        run_end(&run);
    }
    return report_under(what, percentile(ms, RUNS, 50), LIMIT_MS, "ms");
}

int main(void)
{
    printf("Start to first screen at 80x24, median of %d\n", RUNS);
    bool met = measure("the title", PROGRAM(NULL));
    met &= measure("a match against Perfect", PROGRAM("--bot", "perfect"));
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
