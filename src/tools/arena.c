/* Plays each level against the one below, and fails if the steps of the ladder are uneven: on
 * the standard board, and up to Hard on the other boards of the menu.
 *
 * Usage: arena [SEED] */
#include "engine/fourinarow.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GAMES = 200, LEAST_PERCENT = 65, MOST_PERCENT = 95, EASY_LOSES_PERCENT = 25 };
enum { EXACT_ABOVE_PERCENT = 55 }; /* for Master and Perfect, who have no upper limit */
enum { OTHER_GAMES = 100, OTHER_ABOVE_PERCENT = 60, OPENING_MOVES = 4 };

static const struct board {
    const char *name;
    fir_rules rules;
} boards[] = {
    {"Standard", {FIR_COLUMNS, FIR_ROWS, 4, false}},
    {"8x7", {8, 7, 4, false}},
    {"9x6, lines of 5", {9, 6, 5, false}},
    {"PopOut", {FIR_COLUMNS, FIR_ROWS, 4, true}},
};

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

static int beginner_move(const fir_game *game, fir_rng *rng)
{
    const bool is_first = fir_game_count(game) % 2 == 0;
    const fir_area first = fir_game_discs(game, FIR_FIRST),
                   second = fir_game_discs(game, FIR_SECOND);
    const fir_area wishes[] = {fir_game_threats(game, is_first ? FIR_FIRST : FIR_SECOND),
                               fir_game_threats(game, is_first ? FIR_SECOND : FIR_FIRST)};
    const fir_rules rules = fir_game_rules(game);
    int columns[FIR_MOST_SIDE] = {0};
    int count = 0;
    for (size_t i = 0; count == 0; i++) {
        for (int column = 0; column < rules.columns; column++) {
            const int landing = (first.columns[column] | second.columns[column]) + 1;
            if (i < sizeof wishes / sizeof *wishes ? wishes[i].columns[column] & landing
                                                   : landing < 1 << rules.rows)
                columns[count++] = column;
        }
    }
    return columns[fir_rng_below(rng, count)];
}

static void take_turn(struct player *player, fir_game *game, fir_rng *rng)
{
    int move = -1;
    const double start = processor_ms();
    if (player->is_beginner)
        move = beginner_move(game, rng);
    else
        (void)fir_game_bot_move(player->solver, player->level, game, fir_rng_next(rng), NULL,
                                &move);
    const double spent = processor_ms() - start;
    if (spent > player->slowest_ms)
        player->slowest_ms = spent;
    if (fir_game_play(game, move) != FIR_OK) {
        fprintf(stderr, "arena: %s made no legal move\n", fir_level_name(player->level));
        exit(EXIT_FAILURE);
    }
}

static bool is_standard(const struct board *board)
{
    return board == boards;
}

/* Each opening is played from both sides; the standard game has none. The tally is the
 * challenger's. */
static struct tally play_match(const struct board *board, struct player *challenger,
                               struct player *holder, fir_rng *rng)
{
    struct tally tally = {0};
    for (int pair = 0; pair < (is_standard(board) ? GAMES : OTHER_GAMES) / 2; pair++) {
        fir_game opening;
        (void)fir_game_begin(&opening, board->rules);
        while (!is_standard(board) && fir_game_count(&opening) < OPENING_MOVES)
            (void)fir_game_play(&opening, fir_rng_below(rng, board->rules.columns));
        for (int side = 0; side < 2; side++) {
            fir_game game = opening;
            while (fir_game_state(&game) == FIR_PLAYING)
                take_turn(fir_game_count(&game) % 2 == side ? challenger : holder, &game, rng);
            if (fir_game_state(&game) == FIR_DRAWN)
                tally.draws++;
            else if (fir_game_state(&game) == (side == 0 ? FIR_FIRST_WON : FIR_SECOND_WON))
                tally.wins++;
            else
                tally.losses++;
        }
    }
    return tally;
}

/* Prints one match, and says whether it met its target. */
static bool report(const struct board *board, const struct player *challenger,
                   const struct player *holder, struct tally tally)
{
    const bool by_losses = holder->is_beginner;
    const double percent = 100.0 * (by_losses ? tally.losses : tally.wins + tally.draws / 2.0) /
                           (tally.wins + tally.draws + tally.losses);
    const bool open_ended = challenger->level >= FIR_MASTER || !is_standard(board);
    const int above = is_standard(board) ? EXACT_ABOVE_PERCENT : OTHER_ABOVE_PERCENT;
    const int least = by_losses ? EASY_LOSES_PERCENT : open_ended ? above : LEAST_PERCENT;
    const int most = by_losses || open_ended ? 100 : MOST_PERCENT;
    const bool met = open_ended ? percent > least : percent >= least && percent <= most;
    printf("%-7s %-8s %4d %5d %4d %9.1f ms  %5.1f%% %-10s %d%% to %d%%%s\n",
           fir_level_name(challenger->level),
           by_losses ? "beginner" : fir_level_name(holder->level), tally.wins, tally.draws,
           tally.losses, challenger->slowest_ms, percent, by_losses ? "lost" : "of points", least,
           most, met ? "" : "  MISSED");
    fflush(stdout);
    return met;
}

static bool climb_ladder(const struct board *board, fir_solver *solver, fir_rng *rng)
{
    printf("%s\n", board->name);
    const bool is_whole = is_standard(board);
    bool all_met = true;
    struct player holder = {.is_beginner = is_whole, .level = FIR_EASY};
    for (fir_level level = is_whole ? FIR_EASY : FIR_NORMAL;
         is_whole ? fir_level_name(level) != NULL : level <= FIR_HARD; level++) {
        struct player challenger = {.level = level, .solver = solver};
        const struct tally tally = play_match(board, &challenger, &holder, rng);
        all_met = report(board, &challenger, &holder, tally) && all_met;
        holder = challenger;
    }
    return all_met;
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
    printf("Half of each match with each colour, seed %llu; times are processor time\n"
           "level   against   won drawn lost slowest move  result            target\n",
           (unsigned long long)rng.state);
    fir_solver *solver = fir_solver_new(1, 0, 0); /* one thread, since times are processor time */
    bool all_met = true;
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++)
        all_met = climb_ladder(&boards[i], solver, &rng) && all_met;
    fir_solver_free(solver);
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
