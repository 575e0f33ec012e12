/* Plays each level against the one below, and fails if the steps of the ladder are uneven.
 *
 * Usage: arena [SEED] */
#include "engine/fourinarow.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GAMES = 200, LEAST_PERCENT = 65, MOST_PERCENT = 95, EASY_LOSES_PERCENT = 25 };
enum { EXACT_ABOVE_PERCENT = 55 }; /* for Master and Perfect, who have no upper limit */

struct player {
    bool is_beginner; /* takes wins, blocks, and otherwise plays at random */
    fir_level level;
    fir_solver *solver;
    double slowest_ms;
};

struct tally {
    int wins, draws, losses;
};

static double processor_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int beginner_move(fir_board board, fir_rng *rng)
{
    const fir_side mover = fir_board_mover(board);
    const fir_cells wishes[] = {
        fir_board_threats(board, mover),
        fir_board_threats(board, mover == FIR_FIRST ? FIR_SECOND : FIR_FIRST), ~(fir_cells)0};
    int columns[FIR_COLUMNS] = {0};
    int count = 0;
    for (size_t i = 0; i < sizeof wishes / sizeof *wishes && count == 0; i++) {
        for (int column = 0; column < FIR_COLUMNS; column++) {
            if (wishes[i] & fir_cell(column, fir_board_height(board, column)))
                columns[count++] = column;
        }
    }
    return columns[fir_rng_below(rng, count)];
}

static void take_turn(struct player *player, fir_board *board, fir_rng *rng)
{
    int column = -1;
    const double start = processor_ms();
    if (player->is_beginner)
        column = beginner_move(*board, rng);
    else
        (void)fir_bot_move(player->solver, player->level, *board, fir_rng_next(rng), NULL, &column);
    const double spent = processor_ms() - start;
    if (spent > player->slowest_ms)
        player->slowest_ms = spent;
    if (fir_board_drop(board, column) != FIR_OK) {
        fprintf(stderr, "arena: %s made no legal move\n", fir_level_name(player->level));
        exit(EXIT_FAILURE);
    }
}

/* The two take turns to start. The tally is the challenger's. */
static struct tally play_match(struct player *challenger, struct player *holder, fir_rng *rng)
{
    struct tally tally = {0};
    for (int game = 0; game < GAMES; game++) {
        const fir_side side = game % 2 == 0 ? FIR_FIRST : FIR_SECOND;
        fir_board board = {{0, 0}};
        while (fir_board_state(board) == FIR_PLAYING)
            take_turn(fir_board_mover(board) == side ? challenger : holder, &board, rng);
        if (fir_board_state(board) == FIR_DRAWN)
            tally.draws++;
        else if (fir_board_winning_cells(board) & board.discs[side])
            tally.wins++;
        else
            tally.losses++;
    }
    return tally;
}

/* Prints one match, and says whether it met its target. */
static bool report(const struct player *challenger, const struct player *holder, struct tally tally)
{
    const bool by_losses = holder->is_beginner;
    const double percent =
        100.0 * (by_losses ? tally.losses : tally.wins + tally.draws / 2.0) / GAMES;
    const bool exact = challenger->level >= FIR_MASTER;
    const int least = by_losses ? EASY_LOSES_PERCENT : exact ? EXACT_ABOVE_PERCENT : LEAST_PERCENT;
    const int most = by_losses || exact ? 100 : MOST_PERCENT;
    const bool met = exact ? percent > least : percent >= least && percent <= most;
    printf("%-7s %-8s %4d %5d %4d %9.1f ms  %5.1f%% %-10s %d%% to %d%%%s\n",
           fir_level_name(challenger->level),
           by_losses ? "beginner" : fir_level_name(holder->level), tally.wins, tally.draws,
           tally.losses, challenger->slowest_ms, percent, by_losses ? "lost" : "of points", least,
           most, met ? "" : "  MISSED");
    fflush(stdout);
    return met;
}

static bool read_seed(const char *text, fir_rng *rng)
{
    char *end = NULL;
    errno = 0;
    rng->state = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && !*end && errno == 0;
}

int main(int argc, char *argv[])
{
    fir_rng rng = {1};
    if (argc > 2 || (argc == 2 && !read_seed(argv[1], &rng))) {
        fputs("Usage: arena [SEED]\n", stderr);
        return 2;
    }
    printf("%d games a match, half with each colour, seed %llu; times are processor time\n"
           "level   against   won drawn lost slowest move  result            target\n",
           GAMES, (unsigned long long)rng.state);
    fir_solver *solver = fir_solver_new(1, 0, 0); /* one thread, since times are processor time */
    bool all_met = true;
    struct player holder = {.is_beginner = true};
    for (fir_level level = FIR_EASY; fir_level_name(level); level++) {
        struct player challenger = {.level = level, .solver = solver};
        const struct tally tally = play_match(&challenger, &holder, &rng);
        all_met = report(&challenger, &holder, tally) && all_met;
        holder = challenger;
    }
    fir_solver_free(solver);
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
