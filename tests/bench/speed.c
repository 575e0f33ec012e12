/* The solver's time on the first lines of the public sets, beside a peer's in the same run.
 *
 * $PEER, and $PEER2 for two threads, are shell commands. A peer reads positions on stdin, solves
 * each with no book and an empty table of 64 MiB, and prints `MOVES SCORE NODES MICROSECONDS`.
 * $BOARD tells it the size, such as 7x6.
 *
 * Usage: speed [SET...], where the empty board is the set `empty` */
#include "bench.h"

#include <sys/wait.h>
#include <unistd.h>

#define OURS "\"$FOURINAROW_PROGRAM\" solve --board $BOARD --memory 64 --fresh --stats "

static const struct set {
    const char *name, *board;
    int count;
    bool has_thread_and_book_targets;
} sets[] = {{"middle-medium", "7x6", 300, false}, {"begin-medium", "7x6", 200, false},
            {"begin-hard", "7x6", 20, true},      {"empty", "7x6", 1, false},
            {"6x5", "6x5", 100, false},           {"6x6", "6x6", 100, false},
            {"9x5", "9x5", 100, false},           {"8x7", "8x7", 100, false}};

/* `MOVES SCORE`, which is also how a right answer begins. */
static char positions[SET_SIZE][LINE_SIZE];
static bool all_well = true;

/* Returns the command's output, once it has ended. */
static FILE *run_on_positions(const char *command, int count)
{
    FILE *input = tmpfile(), *output = tmpfile();
    require(input && output, "cannot make a temporary file");
    for (int i = 0; i < count; i++)
        fprintf(input, "%.*s\n", (int)strcspn(positions[i], " "), positions[i]);
    rewind(input);
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(input), STDIN_FILENO);
        dup2(fileno(output), STDOUT_FILENO);
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = -1;
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0, "a solver failed");
    fclose(input);
    rewind(output);
    return output;
}

/* Prints and returns the mean time in ms; 0 if there is no command. */
static double measure(const char *label, const char *command, int count)
{
    if (!command || !*command)
        return 0;
    FILE *output = run_on_positions(command, count);
    double nodes = 0, microseconds = 0;
    int wrong = 0;
    for (int i = 0; i < count; i++) {
        char line[LINE_SIZE];
        require(fgets(line, sizeof line, output), "a solver left a position unanswered");
        const size_t length = strlen(positions[i]);
        wrong += strncmp(line, positions[i], length) != 0 || line[length] != ' ';
        char *rest = line + strcspn(line, " ");
        (void)strtol(rest, &rest, 10);
        nodes += strtod(rest, &rest);
        char *end;
        microseconds += strtod(rest, &end);
        require(end > rest, "a solver must print MOVES SCORE NODES MICROSECONDS");
    }
    fclose(output);
    /* Lookups in the book can take less time than the clock shows. */
    const double ms = (microseconds > 1 ? microseconds : 1) / 1e3 / count;
    printf("  %-24s %12.3f ms %13.0f nodes", label, ms, nodes / count);
    printf(wrong ? "  %d WRONG SCORES\n" : "\n", wrong);
    all_well = all_well && !wrong;
    return ms;
}

/* `target` is 0 for none. */
static void compare(const char *label, double ms, double other_ms, double target)
{
    if (other_ms == 0 && target == 0)
        return;
    const bool missed = other_ms > 0 && other_ms / ms < target;
    if (other_ms > 0)
        printf("  %-24s %12.2f times as fast", label, other_ms / ms);
    else
        printf("  %-24s %26s", label, "needs PEER=command");
    if (target > 0)
        printf("  target: at least %g%s", target, missed ? "  MISSED" : "");
    putchar('\n');
    all_well = all_well && !missed;
}

/* False, with a notice, if the set is absent. */
static bool read_positions(const struct set *set, bool is_standard)
{
    char path[LINE_SIZE];
    snprintf(path, sizeof path, PUBLIC_SETS "/%s%s.txt", is_standard ? "" : "boards/", set->name);
    FILE *file = fopen(path, "r");
    if (!file) {
        printf("skipped: there is no %s\n", path);
        return false;
    }
    for (int i = 0; i < set->count; i++) {
        require(fgets(positions[i], LINE_SIZE, file), "a public set is cut short");
        positions[i][strcspn(positions[i], "\r\n")] = '\0';
    }
    fclose(file);
    return true;
}

static void measure_set(const struct set *set)
{
    const bool is_standard = strcmp(set->board, "7x6") == 0;
    if (strcmp(set->name, "empty") == 0)
        snprintf(positions[0], LINE_SIZE, "- 1");
    else if (!read_positions(set, is_standard))
        return;
    require(setenv("BOARD", set->board, 1) == 0, "cannot set BOARD");
    printf("%s, mean of %d\n", set->name, set->count);
    const double one = measure("one thread", OURS "--no-book --threads 1", set->count);
    const double peer = measure("peer, one thread", getenv("PEER"), set->count);
    if (!is_standard) {
        compare("one thread : peer", one, peer, 4);
        return;
    }
    const double two = measure("two threads", OURS "--no-book --threads 2", set->count);
    const double peer_two = measure("peer, two threads", getenv("PEER2"), set->count);
    const double book = measure("one thread and the book", OURS "--threads 1", set->count);
    const bool targets = set->has_thread_and_book_targets;
    compare("one thread : peer", one, peer, 2);
    compare("two threads : one", two, one, targets ? 1.6 : 0);
    compare("two threads : peer's two", two, peer_two, 0);
    compare("book : peer", book, peer, targets ? 100 : 0);
}

int main(int argc, char *argv[])
{
    (void)program_path();
    puts("Each position starts from an empty table of 64 MiB; no book unless stated.");
    int measured = 0;
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
        bool chosen = argc == 1;
        for (int word = 1; word < argc; word++)
            chosen = chosen || strcmp(argv[word], sets[i].name) == 0;
        if (chosen)
            measure_set(&sets[i]);
        measured += chosen;
    }
    require(measured >= argc - 1,
            "the sets are middle-medium, begin-medium, begin-hard, empty, 6x5, 6x6, 9x5 and 8x7");
    return all_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
