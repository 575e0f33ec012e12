/* What the game costs a slow link at 80x24. The terminal here keeps up, so no frame is dropped. */
#include "on_terminal.h"

#include <glob.h>

enum { QUIET_MS = 500, IDLE_MS = 5000, AIM_LIMIT = 1024, TURN_LIMIT = 8192, TURNS = 3 };

static void type(const struct run *run, const char *keys)
{
    require(write(run->terminal, keys, strlen(keys)) == (ssize_t)strlen(keys), "cannot type");
}

/* Counts the bytes up to a silence, and answers requests for the terminal's status. */
static double bytes_until_quiet(const struct run *run, int quiet_ms)
{
    static const char question[] = "\033[5n";
    struct pollfd source = {.fd = run->terminal, .events = POLLIN};
    const double deadline = now_ms() + 4 * IDLE_MS;
    double total = 0;
    for (size_t matched = 0; poll(&source, 1, quiet_ms) > 0 && now_ms() < deadline;) {
        char bytes[4096];
        const ssize_t count = read(run->terminal, bytes, sizeof bytes);
        require(count > 0, "the program ended");
        total += (double)count;
        for (ssize_t i = 0; i < count; i++) {
            matched = bytes[i] == question[matched] ? matched + 1 : bytes[i] == question[0];
            if (question[matched] == '\0') {
                type(run, "\033[0n");
                matched = 0;
            }
        }
    }
    return total;
}

static double bytes_for(const struct run *run, const char *keys)
{
    type(run, keys);
    struct pollfd source = {.fd = run->terminal, .events = POLLIN};
    require(poll(&source, 1, IDLE_MS) > 0, "a key changed nothing on the screen");
    return bytes_until_quiet(run, QUIET_MS);
}

static int discs_saved(const struct run *run)
{
    char line[2 * LINE_SIZE], moves[FIR_MOVES_TEXT_SIZE] = "";
    snprintf(line, sizeof line, "%s/" STATE_FOLDER "/*finished/*.txt", run->home.path);
    glob_t found;
    require(glob(line, 0, NULL, &found) == 0, "no match was saved");
    FILE *file = fopen(found.gl_pathv[0], "r");
    globfree(&found);
    require(file, "cannot read the match");
    while (fgets(line, sizeof line, file) &&
           sscanf(line, "round 1 starter 1 moves %42s", moves) < 1)
        continue;
    fclose(file);
    return (int)strlen(moves);
}

static struct run start(const char *const argv[])
{
    const struct run run = run_start(argv);
    run_wait_for(&run, "Quit");
    bytes_until_quiet(&run, QUIET_MS);
    return run;
}

static double processor_microseconds(const struct run *run)
{
    clockid_t clock;
    struct timespec used;
    require(clock_getcpuclockid(run->process, &clock) == 0 && clock_gettime(clock, &used) == 0,
            "cannot read the program's processor time");
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

static bool measure_idle(const struct run *run)
{
    const double before = processor_microseconds(run);
    const bool met = report_under("idle for 5 s: sent", bytes_until_quiet(run, IDLE_MS), 1, "B");
    return report_under("idle for 5 s: CPU", processor_microseconds(run) - before, 1, "us") && met;
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static bool measure_aim(const struct run *run)
{
    double most = 0;
    for (const char *key = "hhhllllll"; *key; key++)
        most = larger(most, bytes_for(run, (char[]){*key, '\0'}));
    const bool met = report_under("moving the aim by one column", most, AIM_LIMIT, "B");
    return report_under("hovering across the board", bytes_for(run, "\033[<35;22;12M"), AIM_LIMIT,
                        "B") &&
           met;
}

/* The first turns have the longest falls. */
static bool measure_bot_turns(const struct run *run)
{
    double most = 0;
    for (int turn = 1; turn <= TURNS; turn++) {
        double bytes = bytes_for(run, (char[]){"174"[turn - 1], '\0'});
        for (const double since = now_ms(); discs_saved(run) < 2 * turn;) {
            require(now_ms() - since < IDLE_MS, "the bot did not reply");
            bytes += bytes_until_quiet(run, QUIET_MS);
        }
        most = larger(most, bytes + bytes_until_quiet(run, QUIET_MS));
    }
    return report_under("a turn: a drop and the bot's reply", most, TURN_LIMIT, "B");
}

static bool measure_passed_turns(const struct run *run)
{
    double most = 0;
    for (int turn = 1; turn <= TURNS; turn++) {
        const double bytes = bytes_for(run, (char[]){"174"[turn - 1], '\0'});
        most = larger(most, bytes + bytes_for(run, "c"));
        require(discs_saved(run) == turn, "a disc was not dropped");
    }
    return report_under("a turn: a drop, the pass screen and back", most, TURN_LIMIT, "B");
}

int main(void)
{
    printf("Output at 80x24, in 256 colours and with animation; the most of several tries\n");
    struct run run = start(PROGRAM("--bot", "easy", "--seed", "1"));
    bool met = measure_aim(&run);
    met &= measure_bot_turns(&run);
    met &= measure_idle(&run);
    run_end(&run);

    run = start(PROGRAM("--pass"));
    met &= measure_passed_turns(&run);
    run_end(&run);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
