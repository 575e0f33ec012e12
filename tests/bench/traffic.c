/* What the game costs a slow link at 80x24, in cells and in both kinds of pixels. The terminal here
 * keeps up, so no frame is dropped. */
#include "answering.h"

#include <glob.h>

enum { QUIET_MS = 500, IDLE_MS = 5000, TURNS = 3, STARTS = 9, KIB = 1024 };
enum { FIRST_FRAME_LIMIT_MS = 30, PICTURE_LIMIT_MS = 200 };

static const struct {
    const char *name;
    int aim_limit, turn_limit;
} drawings[DRAWING_COUNT] = {
    [IN_CELLS] = {"In cells", KIB, 10 * KIB},
    [IN_SIXEL] = {"In sixel", 8 * KIB, 64 * KIB},
    [IN_KITTY] = {"In kitty graphics", 8 * KIB, 64 * KIB},
};

static double bytes_for(struct terminal *terminal, const char *keys)
{
    terminal_type(terminal, keys);
    struct pollfd source = {.fd = terminal->run.terminal, .events = POLLIN};
    require(poll(&source, 1, IDLE_MS) > 0, "a key changed nothing on the screen");
    return bytes_until_quiet(terminal, QUIET_MS);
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

/* Answers the first questions, and returns the bytes that follow from that. */
static double settle(struct terminal *terminal)
{
    terminal_answer(terminal);
    const double bytes = bytes_until_quiet(terminal, QUIET_MS);
    require((terminal->picture_ms > 0) == (terminal->drawing != IN_CELLS),
            "the program did not draw as the terminal's answers asked");
    return bytes;
}

static struct terminal start(enum drawing drawing, const char *const argv[])
{
    struct terminal terminal = terminal_start(drawing, argv);
    settle(&terminal);
    return terminal;
}

static void report_bytes(const char *what, double bytes)
{
    printf("%-44s %9.2f B    no target\n", what, bytes);
}

static bool measure_start(enum drawing drawing, const char *screen, const char *const argv[])
{
    double frame_ms[STARTS], picture_ms[STARTS], bytes = 0;
    for (int i = 0; i < STARTS; i++) {
        struct terminal terminal = terminal_start(drawing, argv);
        const double answered_ms = now_ms();
        if (drawing != IN_CELLS)
            bytes = settle(&terminal);
        frame_ms[i] = answered_ms - terminal.run.started_ms;
        picture_ms[i] = terminal.picture_ms - answered_ms;
        run_end(&terminal.run);
    }
    char what[LINE_SIZE];
    snprintf(what, sizeof what, "%s: first frame", screen);
    const bool met =
        report_under(what, percentile(frame_ms, STARTS, 50), FIRST_FRAME_LIMIT_MS, "ms");
    if (drawing == IN_CELLS)
        return met;
    snprintf(what, sizeof what, "%s: first pixels", screen);
    report_bytes(what, bytes);
    snprintf(what, sizeof what, "%s: from the answer to the last pixel", screen);
    return report_under(what, percentile(picture_ms, STARTS, 50), PICTURE_LIMIT_MS, "ms") && met;
}

static double processor_microseconds(const struct run *run)
{
    clockid_t clock;
    struct timespec used;
    require(clock_getcpuclockid(run->process, &clock) == 0 && clock_gettime(clock, &used) == 0,
            "cannot read the program's processor time");
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

static bool measure_idle(struct terminal *terminal)
{
    const double before = processor_microseconds(&terminal->run);
    const bool met =
        report_under("idle for 5 s: sent", bytes_until_quiet(terminal, IDLE_MS), 1, "B");
    return report_under("idle for 5 s: CPU", processor_microseconds(&terminal->run) - before, 1,
                        "us") &&
           met;
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static bool measure_aim(struct terminal *terminal)
{
    const int limit = drawings[terminal->drawing].aim_limit;
    double most = 0;
    for (const char *key = "hhhllllll"; *key; key++)
        most = larger(most, bytes_for(terminal, (char[]){*key, '\0'}));
    const bool met = report_under("moving the aim by one column", most, limit, "B");
    return report_under("hovering across the board", bytes_for(terminal, "\033[<35;22;12M"), limit,
                        "B") &&
           met;
}

/* The first turns have the longest falls. */
static bool measure_bot_turns(struct terminal *terminal)
{
    double most = 0;
    for (int turn = 1; turn <= TURNS; turn++) {
        double bytes = bytes_for(terminal, (char[]){"174"[turn - 1], '\0'});
        for (const double since = now_ms(); discs_saved(&terminal->run) < 2 * turn;) {
            require(now_ms() - since < IDLE_MS, "the bot did not reply");
            bytes += bytes_until_quiet(terminal, QUIET_MS);
        }
        most = larger(most, bytes + bytes_until_quiet(terminal, QUIET_MS));
    }
    return report_under("a turn: a drop and the bot's reply", most,
                        drawings[terminal->drawing].turn_limit, "B");
}

static bool measure_passed_turns(struct terminal *terminal)
{
    double most = 0;
    for (int turn = 1; turn <= TURNS; turn++) {
        const double bytes = bytes_for(terminal, (char[]){"174"[turn - 1], '\0'});
        most = larger(most, bytes + bytes_for(terminal, "c"));
        require(discs_saved(&terminal->run) == turn, "a disc was not dropped");
    }
    return report_under("a turn: a drop, the pass screen and back", most,
                        drawings[terminal->drawing].turn_limit, "B");
}

static bool measure_win(struct terminal *terminal)
{
    report_bytes("a win, with its celebration", bytes_for(terminal, "1"));
    require(discs_saved(&terminal->run) == 7, "the winning disc was not dropped");
    return report_under("idle for 5 s after it: sent", bytes_until_quiet(terminal, IDLE_MS), 1,
                        "B");
}

static bool measure(enum drawing drawing)
{
    printf("\n%s\n", drawings[drawing].name);
    bool met = measure_start(drawing, "the title", PROGRAM(NULL));
    met &= measure_start(drawing, "a match", PROGRAM("--bot", "easy"));

    struct terminal terminal = start(drawing, PROGRAM("--bot", "easy", "--seed", "1"));
    met &= measure_aim(&terminal);
    met &= measure_bot_turns(&terminal);
    met &= measure_idle(&terminal);
    run_end(&terminal.run);

    terminal = start(drawing, PROGRAM("--pass"));
    met &= measure_passed_turns(&terminal);
    run_end(&terminal.run);

    terminal = start(drawing, PROGRAM("--bot", "easy", "--no-voice", "--moves", "121212"));
    met &= measure_win(&terminal);
    run_end(&terminal.run);
    return met;
}

int main(void)
{
    printf("Output at 80x24 cells of 10x20 pixels, in 256 colours and with animation.\n"
           "Bytes are the most of several tries, and times the median of %d.\n",
           STARTS);
    bool met = true;
    for (enum drawing drawing = 0; drawing < DRAWING_COUNT; drawing++)
        met &= measure(drawing);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
