/* The solver's time on the first lines of the public sets, beside a peer's in the same run.
 *
 * $PEER, and $PEER2 for two threads, are shell commands. A peer reads positions on stdin, solves
 * each with no book and an empty table of 64 MiB, and prints `MOVES SCORE NODES MICROSECONDS`.
 *
 * Usage: speed [SET...], where the empty board is the set `empty` */
#include "bench.h"

#include <sys/wait.h>
#include <unistd.h>

#define OURS "\"$FOURINAROW_PROGRAM\" solve --memory 64 --fresh --stats "

static const struct set {
    const char *name;
    int count;
    bool has_thread_and_book_targets;
} sets[] = {{"middle-medium", 300, false},
            {"begin-medium", 200, false},
            {"begin-hard", 20, true},
            {"empty", 1, false}};

static struct scored_position positions[SET_SIZE];
static bool all_well = true;

/* Returns the command's output, once it has ended. */
static FILE *run_on_positions(const char *command, int count)
{
    FILE *input = tmpfile(), *output = tmpfile();
    require(input && output, "cannot make a temporary file");
    for (int i = 0; i < count; i++)
        fprintf(input, "%s\n", positions[i].moves);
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
        struct scored_position answer;
        char *rest = read_scored_position(line, &answer);
        wrong +=
            answer.score != positions[i].score || strcmp(answer.moves, positions[i].moves) != 0;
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

static void measure_set(const struct set *set)
{
    if (strcmp(set->name, "empty") == 0)
        positions[0] = (struct scored_position){.moves = "-", .score = 1};
    else if (!read_set(set->name, positions, set->count))
        return;
    printf("%s, mean of %d\n", set->name, set->count);
    const double one = measure("one thread", OURS "--no-book --threads 1", set->count);
    const double peer = measure("peer, one thread", getenv("PEER"), set->count);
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
    require(measured >= argc - 1, "the sets are middle-medium, begin-medium, begin-hard and empty");
    return all_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
