/* The time from starting the program on a pty until its first screen has arrived, and from the
 * title to the stats. */
#include "on_terminal.h"

#include <sys/stat.h>

enum { RUNS = 40, LIMIT_MS = 30, STATS_RUNS = 9, STATS_LIMIT_MS = 500, STORED = 10000 };

static double median_ms(struct home home, const char *const argv[], const char *text)
{
    double ms[RUNS];
    for (int i = 0; i < RUNS; i++) {
        const struct run run = run_start_in(home, argv);
        run_wait_for(&run, text);
        ms[i] = now_ms() - run.started_ms;
        run_kill(&run);
    }
    return percentile(ms, RUNS, 50);
}

static bool measure(const char *what, struct home home, const char *const argv[], const char *text)
{
    return report_under(what, median_ms(home, argv, text), LIMIT_MS, "ms");
}

static bool measure_stats(const char *what, struct home home)
{
    double ms[STATS_RUNS];
    for (int i = 0; i < STATS_RUNS; i++) {
        const struct run run = run_start_in(home, PROGRAM(NULL));
        run_wait_for(&run, "Quit");
        const double pressed = now_ms();
        require(write(run.terminal, "9", 1) == 1, "cannot press a key");
        run_wait_for(&run, "Streak");
        ms[i] = now_ms() - pressed;
        run_kill(&run);
    }
    return report_under(what, percentile(ms, STATS_RUNS, 50), STATS_LIMIT_MS, "ms");
}

/* Once, since it leaves the rating in its file. */
static void measure_first_rival(struct home home)
{
    const struct run run = run_start_in(home, PROGRAM("--bot", "rival"));
    run_wait_for(&run, "Quit");
    printf("%-44s %9.2f ms   no target: the matches are rated once\n",
           "the first --bot rival, with those", now_ms() - run.started_ms);
    run_kill(&run);
}

static void store(struct home home, const char *shelf, int count, const char *ending)
{
    char path[2 * LINE_SIZE];
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/" STATE_FOLDER "/%s/%05d.txt", home.path, shelf, i);
        for (char *slash = path; i == 0 && (slash = strchr(slash + 1, '/'));) {
            *slash = '\0';
            mkdir(path, 0700);
            *slash = '/';
        }
        FILE *file = fopen(path, "w");
        require(file, "cannot store a match");
        fprintf(file,
                "fourinarow match 1\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind quick\n"
                "player 1 human\nplayer 2 bot easy\nseed %d\nround 1 starter 1 moves %s\n",
                i, ending);
        require(fclose(file) == 0, "cannot store a match");
    }
}

int main(void)
{
    printf("Start to first screen at 80x24, median of %d\n", RUNS);
    struct home home = home_new();
    bool met = measure("the title", home, PROGRAM(NULL), "Quit");
    met &= measure("a match against Perfect", home, PROGRAM("--bot", "perfect"), "Quit");
    home_remove(home);

    home = home_new();
    store(home, "finished", STORED, "257771314744647214154617633623313656555222\nresult draw");
    store(home, "unfinished", 1, "44\nresult unfinished");
    met &= measure("the title, with 10,000 finished matches", home, PROGRAM(NULL), "Resume");
    met &= measure("--resume, with 10,000 finished matches", home, PROGRAM("--resume"), "Your");
    measure_first_rival(home);
    met &= measure("--bot rival, from then on", home, PROGRAM("--bot", "rival"), "Quit");
    met &= measure_stats("the title to Stats, with those; median of 9", home);
    store(home, "unfinished", STORED, "44\nresult unfinished");
    printf("%-44s %9.2f ms   no target: each is looked at to find the latest\n",
           "the title, with 10,000 unfinished as well", median_ms(home, PROGRAM(NULL), "Resume"));
    home_remove(home);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
