/* The program's peak resident memory, before and after it needs the solver. */
#include "on_terminal.h"

enum { BEFORE_MIB = 12, AFTER_MIB = 100 };

static double peak_mib(pid_t process)
{
    static const char key[] = "VmHWM:";
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "/proc/%ld/status", (long)process);
    FILE *file = fopen(line, "r");
    require(file, "cannot read /proc");
    double kib = 0;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, key, strlen(key)) == 0)
            kib = strtod(line + strlen(key), NULL);
    fclose(file);
    require(kib > 0, "the program has ended");
    return kib / 1024;
}

static bool measure(const char *what, const char *const argv[], const char *awaited, double limit)
{
    const struct run run = run_start(argv);
    run_wait_for(&run, awaited);
    const double mib = peak_mib(run.process);
    run_end(&run);
    return report_under(what, mib, limit, "MiB");
}

int main(void)
{
    puts("Peak resident memory, with the default settings");
    bool met = measure("the title", PROGRAM(NULL), "Quit", BEFORE_MIB);
    met &= measure("after Master's move in the opening", PROGRAM("--bot", "master", "--moves", "4"),
                   "turn", BEFORE_MIB);
    met &=
        measure("after Perfect's move at 19 discs",
                PROGRAM("--bot", "perfect", "--moves", "4444443332655553776"), "turn", AFTER_MIB);
    /* The empty board keeps it alive; --fresh has by then touched the whole table. */
    met &= measure("solving, with the whole table in use",
                   PROGRAM("solve", "--no-book", "--fresh", "-"), "solving", AFTER_MIB);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
