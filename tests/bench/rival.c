/* Measures the ratings of the levels and of the rival between them, and lets simulated players
 * meet the rival. Fails if a rating is off, or a player gets no even game.
 *
 * Usage: rival [ratings|players [SEED]] */
#include "game/rival.h"
#include "game/rating.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { QUICK_GAMES = 1000, SLOW_GAMES = 150, MOST_POINTS_OFF = 100 };
enum { SETTLING_GAMES = 20, COUNTED_GAMES = 20, LEAST_PERCENT = 40, MOST_PERCENT = 60 };

struct contestant {
    struct seat seat;
    bool is_beginner; /* takes wins, blocks, and otherwise plays at random */
};

struct table {
    fir_solver *solver;
    fir_rng rng;
};

static int beginner_move(const fir_game *game, uint64_t seed)
{
    const int count = fir_game_count(game), move = careless_move(game, seed);
    fir_game after = *game;
    (void)fir_game_play(&after, move);
    const fir_area threats = fir_game_threats(game, count % 2 == 0 ? FIR_SECOND : FIR_FIRST);
    for (int column = 0; column < FIR_COLUMNS && fir_game_state(&after) == FIR_PLAYING; column++)
        if (game_check(game, column) == FIR_OK &&
            area_has(threats, column, game_height(game, column)))
            return column;
    return move;
}

static int choose(struct table *table, const struct contestant *mover, const fir_game *game)
{
    const uint64_t seed = fir_rng_next(&table->rng);
    if (mover->is_beginner)
        return beginner_move(game, seed);
    const struct effort effort = seat_effort(&mover->seat, STANDARD_RULES, seed);
    int move = -1;
    if (effort.is_careless)
        return careless_move(game, seed);
    (void)fir_game_bot_move(table->solver, effort.level, game, seed, NULL, &move);
    return move;
}

/* The starter's score. */
static double play(struct table *table, const struct contestant *first,
                   const struct contestant *second)
{
    fir_game game = game_empty(STANDARD_RULES);
    while (fir_game_state(&game) == FIR_PLAYING) {
        const int move = choose(table, fir_game_count(&game) % 2 == 0 ? first : second, &game);
        if (fir_game_play(&game, move) != FIR_OK) {
            fputs("rival: a bot made no legal move\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
    return fir_game_state(&game) == FIR_DRAWN ? 0.5 : fir_game_state(&game) == FIR_FIRST_WON;
}

/* By how many points the rival at `upper` beats that at `lower`, with each colour in turn. At a
 * level's rating the rival is that level. */
static double lead(struct table *table, int upper, int lower)
{
    const struct contestant strong = {.seat = rival_seat(upper)},
                            weak = {.seat = rival_seat(lower)};
    const int games = upper > level_rating(FIR_STRONG) ? SLOW_GAMES : QUICK_GAMES;
    double points = 0;
    for (int pair = 0; pair < games / 2; pair++) {
        points += play(table, &strong, &weak);
        points += 1 - play(table, &weak, &strong);
    }
    return 400 * log10(points / (games - points));
}

static bool measure_ratings(struct table *table)
{
    puts("level    rating  step  measured  half way: above the last, below this");
    bool all_met = true;
    int low = RIVAL_LEAST;
    for (fir_level level = FIR_EASY; level <= FIR_MASTER; level++) {
        const int high = level_rating(level), middle = (low + high) / 2;
        const double whole = lead(table, high, low);
        const double above = lead(table, middle, low), below = lead(table, high, middle);
        const bool met = fabs(whole - (high - low)) <= MOST_POINTS_OFF &&
                         fabs(above - below) / 2 <= MOST_POINTS_OFF;
        printf("%-8s %6d %5d %9.0f %25.0f %11.0f%s\n", fir_level_name(level), high, high - low,
               whole, above, below, met ? "" : "  MISSED");
        fflush(stdout);
        all_met = all_met && met;
        low = high;
    }
    return all_met;
}

/* Each career begins unrated, and the player starts every game, as by default. */
static bool follow_player(struct table *table, const char *name, struct contestant player,
                          int careers)
{
    double points[2] = {0}, final = 0;
    for (int career = 0; career < careers; career++) {
        struct rating rating = rating_new();
        int form = 0;
        for (int game = 0; game < SETTLING_GAMES + COUNTED_GAMES; game++) {
            const struct contestant rival = {.seat = rival_seat(rating_points(rating) + form)};
            const double score = play(table, &player, &rival);
            rating = rating_after_match(rating, seat_rating(&rival.seat), score);
            form = rival_form_after(form, score);
            points[game >= SETTLING_GAMES] += score;
        }
        final += rating.value;
    }
    const double percent = 100 * points[1] / (careers * COUNTED_GAMES);
    const bool met = percent >= LEAST_PERCENT && percent <= MOST_PERCENT;
    printf("%-9s %7d %12.1f%% %14.1f%% %7.0f%s\n", name, careers,
           100 * points[0] / (careers * SETTLING_GAMES), percent, final / careers,
           met ? "" : "  MISSED");
    fflush(stdout);
    return met;
}

static bool follow_players(struct table *table)
{
    enum { QUICK_CAREERS = 40, SLOW_CAREERS = 12 };
    puts("player    careers  games 1 to 20  games 21 to 40  rating");
    bool all_met =
        follow_player(table, "beginner", (struct contestant){.is_beginner = true}, QUICK_CAREERS);
    for (fir_level level = FIR_EASY; level <= FIR_HARD; level++)
        all_met = follow_player(table, fir_level_name(level),
                                (struct contestant){.seat = {.kind = SEAT_BOT, .level = level}},
                                level <= FIR_NORMAL ? QUICK_CAREERS : SLOW_CAREERS) &&
                  all_met;
    return all_met;
}

int main(int argc, char *argv[])
{
    const bool has_ratings = argc < 2 || strcmp(argv[1], "ratings") == 0;
    const bool has_players = argc < 2 || strcmp(argv[1], "players") == 0;
    struct table table = {.rng = {1}};
    if ((!has_ratings && !has_players) || argc > 3 ||
        (argc == 3 && !span_to_number(span_of(argv[2]), &table.rng.state))) {
        fputs("Usage: rival [ratings|players [SEED]]\n", stderr);
        return 2;
    }
    table.solver = fir_solver_new(1, 0, 0);
    bool all_met = !has_ratings || measure_ratings(&table);
    all_met = (!has_players || follow_players(&table)) && all_met;
    fir_solver_free(table.solver);
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
