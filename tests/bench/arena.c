/* Has `fourinarow arena` play each level against the one below, and fails if the steps of the
 * ladder are uneven: on the standard board, and up to Hard on the other boards of the menu.
 *
 * Usage: arena [SEED]. As `arena beginner` it is the UGI program that Easy meets. */
#include "bench.h"

#include <sys/wait.h>
#include <unistd.h>

enum { LEAST_PERCENT = 65, MOST_PERCENT = 95, EASY_LOSES_PERCENT = 25 };
enum { EXACT_ABOVE_PERCENT = 55 }; /* for Master and Perfect, who have no upper limit */
enum { OTHER_ABOVE_PERCENT = 60 };

static const struct board {
    const char *name;
    char *options[3];
} boards[] = {
    {"Standard", {"--games=200", "--empty"}},
    {"8x7", {"--games=100", "--board=8x7"}},
    {"9x6, lines of 5", {"--games=100", "--board=9x6", "--connect=5"}},
    {"PopOut", {"--games=100", "--popout"}},
};

/* Takes wins, blocks, and otherwise plays at random. */
static int beginner_move(const fir_game *game, fir_rng *rng)
{
    const bool is_first = fir_game_count(game) % 2 == 0;
    const fir_area first = fir_game_discs(game, FIR_FIRST),
                   second = fir_game_discs(game, FIR_SECOND);
    const fir_area wishes[] = {fir_game_threats(game, is_first ? FIR_FIRST : FIR_SECOND),
                               fir_game_threats(game, is_first ? FIR_SECOND : FIR_FIRST)};
    int columns[FIR_COLUMNS] = {0};
    int count = 0;
    for (size_t i = 0; count == 0; i++) {
        for (int column = 0; column < FIR_COLUMNS; column++) {
            const int landing = (first.columns[column] | second.columns[column]) + 1;
            if (i < sizeof wishes / sizeof *wishes ? wishes[i].columns[column] & landing
                                                   : landing < 1 << FIR_ROWS)
                columns[count++] = column;
        }
    }
    return columns[fir_rng_below(rng, count)];
}

static int be_the_beginner(void)
{
    fir_rng rng = {1};
    fir_game game = {0};
    for (char line[LINE_SIZE]; fgets(line, sizeof line, stdin); fflush(stdout)) {
        if (strcmp(line, "ugi\n") == 0) {
            puts("ugiok");
        } else if (strcmp(line, "isready\n") == 0) {
            puts("readyok");
        } else if (strncmp(line, "go ", 3) == 0) {
            printf("bestmove %d\n", beginner_move(&game, &rng) + 1);
        } else {
            fir_game_rewind(&game, 0);
            for (const char *at = line; (at = strpbrk(at, "1234567")); at++)
                (void)fir_game_play(&game, *at - '1');
        }
    }
    return EXIT_SUCCESS;
}

struct ladder {
    const char *seed, *beginner;
};

/* The challenger's. */
struct result {
    long wins, draws, losses;
    double slowest_ms;
};

static long number_after(const char *json, const char *key)
{
    const char *found = strstr(json, key);
    require(found, "the arena's JSON lacks a figure");
    return strtol(found + strlen(key), NULL, 10);
}

static struct result play_match(const struct ladder *ladder, const struct board *board,
                                const char *challenger, const char *holder)
{
    int ends[2];
    require(pipe(ends) == 0, "no pipe");
    const pid_t arena = fork();
    require(arena >= 0, "no process");
    if (arena == 0) {
        dup2(ends[1], STDOUT_FILENO);
        /* Only a terminal gets a line for each game, which would bury our table. */
        require(freopen("/dev/null", "w", stderr), "no /dev/null");
        execl(program_path(), "fourinarow", "arena", challenger, holder, "--json", "--seed",
              ladder->seed, board->options[0], board->options[1], board->options[2], (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    char *json = NULL;
    size_t room = 0;
    int status = 0;
    require(output && getline(&json, &room, output) > 0 && waitpid(arena, &status, 0) == arena &&
                status == 0,
            "the arena failed. Usage: arena [SEED]");
    fclose(output);
    require(!strstr(json, "\"forfeit\": \""), "the beginner forfeited a game");
    const struct result result = {number_after(json, "\"wins\":"), number_after(json, "\"draws\":"),
                                  number_after(json, "\"losses\":"),
                                  (double)number_after(json, "\"slowest_microseconds\":") / 1000};
    free(json);
    return result;
}

/* Plays and prints one step, and says whether it met its target. */
static bool climb_to(const struct ladder *ladder, const struct board *board, fir_level level)
{
    const bool is_standard = board == boards, by_losses = level == FIR_EASY;
    const char *holder = by_losses ? ladder->beginner : fir_level_name(level - 1);
    const struct result result = play_match(ladder, board, fir_level_name(level), holder);
    const long half_points = by_losses ? 2 * result.losses : 2 * result.wins + result.draws;
    const double percent =
        50.0 * (double)half_points / (double)(result.wins + result.draws + result.losses);
    const bool open_ended = level >= FIR_MASTER || !is_standard;
    const int above = is_standard ? EXACT_ABOVE_PERCENT : OTHER_ABOVE_PERCENT;
    const int least = by_losses ? EASY_LOSES_PERCENT : open_ended ? above : LEAST_PERCENT;
    const int most = by_losses || open_ended ? 100 : MOST_PERCENT;
    const bool met = open_ended ? percent > least : percent >= least && percent <= most;
    printf("%-7s %-8s %4ld %5ld %4ld %9.1f ms  %5.1f%% %-10s %d%% to %d%%%s\n",
           fir_level_name(level), by_losses ? "beginner" : holder, result.wins, result.draws,
           result.losses, result.slowest_ms, percent, by_losses ? "lost" : "of points", least, most,
           met ? "" : "  MISSED");
    fflush(stdout);
    return met;
}

int main(int argc, char *argv[])
{
    require(argc <= 2, "Usage: arena [SEED]");
    if (argc == 2 && strcmp(argv[1], "beginner") == 0)
        return be_the_beginner();
    char beginner[4096];
    snprintf(beginner, sizeof beginner, "'%s' beginner", argv[0]);
    const struct ladder ladder = {argc == 2 ? argv[1] : "1", beginner};
    printf("Half of each match with each colour, seed %s\n"
           "level   against   won drawn lost slowest move  result            target\n",
           ladder.seed);
    bool all_met = true;
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        printf("%s\n", boards[i].name);
        fflush(stdout);
        for (fir_level level = i == 0 ? FIR_EASY : FIR_NORMAL;
             i == 0 ? fir_level_name(level) != NULL : level <= FIR_HARD; level++)
            all_met = climb_to(&ladder, &boards[i], level) && all_met;
    }
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
