/* How long a review takes, and how many hints carry a concrete reason, in games between bots.
 *
 * Usage: coach [GAMES [FROM_DISCS [FIRST_SEED]]] */
#include <limits.h>

#include "../support/seeded_game.h"
#include "bench.h"

enum { GAMES = 100, COUNTED_FROM = 12, TARGET_SHARE = 90, REASONS = FIR_REASON_FACES_THREAT + 1 };

enum { EARLY_DISCS = 8 };
enum { EARLY, LATE_OPENING, COUNTED, PHASES };

struct tally {
    int hints, reasons[REASONS];
    int lost, lost_unexplained;
};

/* As `fourinarow review` does it: a new solver, and the last move first. */
static double review_ms(const fir_moves *game, int from, struct tally phases[PHASES])
{
    const double start = now_ms();
    fir_solver *solver = fir_solver_new(0, 0, 0);
    for (int ply = game->count - 1; ply >= from; ply--) {
        fir_hint hint;
        require(fir_hint_find(solver, board_before(*game, ply), NULL, &hint) == FIR_OK,
                "a search failed");
        struct tally *tally = &phases[ply < EARLY_DISCS    ? EARLY
                                      : ply < COUNTED_FROM ? LATE_OPENING
                                                           : COUNTED];
        const bool is_lost = hint.scores[hint.column] < 0;
        tally->hints++;
        tally->reasons[hint.reason]++;
        tally->lost += is_lost;
        tally->lost_unexplained += is_lost && hint.reason == FIR_REASON_PROVED;
    }
    fir_solver_free(solver);
    return now_ms() - start;
}

static double percent_of(int part, int whole)
{
    return whole > 0 ? 100.0 * part / whole : 0;
}

static void report_reasons(const struct tally *tally)
{
    static const char *const names[REASONS] = {
        [FIR_REASON_PROVED] = "only what was proved",
        [FIR_REASON_WINS] = "wins",
        [FIR_REASON_BLOCKS] = "blocks",
        [FIR_REASON_TWO_THREATS] = "two threats",
        [FIR_REASON_STACKED_THREATS] = "stacked threats",
        [FIR_REASON_ODD_THREAT] = "odd threat",
        [FIR_REASON_EVEN_THREAT] = "even threat",
        [FIR_REASON_CORNERS] = "leaves no safe column",
        [FIR_REASON_STARTS_RUN] = "starts a run",
        [FIR_REASON_PREPARES_DOUBLE] = "prepares a double threat",
        [FIR_REASON_PREVENTS_DOUBLE] = "prevents a double threat",
        [FIR_REASON_PREVENTS_RUN] = "prevents a run",
        [FIR_REASON_PREVENTS_STACK] = "prevents stacked threats",
        [FIR_REASON_PREVENTS_ODD] = "prevents an odd threat",
        [FIR_REASON_PREVENTS_EVEN] = "prevents an even threat",
        [FIR_REASON_CORNERED] = "has no safe column",
        [FIR_REASON_KEEPS_OUT] = "keeps out",
        [FIR_REASON_KEEPS_THREAT] = "keeps its own threat",
        [FIR_REASON_AVOIDS_DOUBLE] = "avoids opening a double threat",
        [FIR_REASON_AVOIDS_RUN] = "avoids opening a run",
        [FIR_REASON_ONLY_MOVE] = "only move",
        [FIR_REASON_FOLLOWS_UP] = "answers in the same column",
        [FIR_REASON_PAIRS_CELLS] = "pairs the cells",
        [FIR_REASON_FORCES_BLOCK] = "forces a block",
        [FIR_REASON_PREVENTS_THREAT] = "prevents a threat",
        [FIR_REASON_AVOIDS_THREAT] = "avoids giving away a threat",
        [FIR_REASON_DECIDING_THREAT] = "has the deciding threat",
        [FIR_REASON_FACES_THREAT] = "faces the deciding threat",
    };
    for (int reason = 0; reason < REASONS; reason++)
        printf("  %-42s %9.2f %%\n", names[reason],
               percent_of(tally->reasons[reason], tally->hints));
    const int unexplained = tally->reasons[FIR_REASON_PROVED];
    const double share = 100 - percent_of(unexplained, tally->hints);
    printf("%-44s %9.2f %%    aim: %d%s\n", "a concrete reason", share, TARGET_SHARE,
           share < TARGET_SHARE ? "  BELOW THE AIM" : "");
    printf("  %-42s %9.2f %%\n", "where the mover wins or draws",
           100 - percent_of(unexplained - tally->lost_unexplained, tally->hints - tally->lost));
    printf("  %-42s %9.2f %%\n", "where the mover loses",
           100 - percent_of(tally->lost_unexplained, tally->lost));
}

static void report_share(const char *name, const struct tally *tally)
{
    if (tally->hints > 0)
        printf("%-44s %9.2f %%    of %d\n", name,
               100 - percent_of(tally->reasons[FIR_REASON_PROVED], tally->hints), tally->hints);
}

static int number_or(int otherwise, const char *text, int least, int most)
{
    if (!text)
        return otherwise;
    char *end;
    const long number = strtol(text, &end, 10);
    require(end > text && !*end && number >= least && number <= most,
            "usage: coach [1 to 1000 games [from 0 to 41 discs [first seed]]]");
    return (int)number;
}

int main(int argc, char *argv[])
{
    static double seconds[SET_SIZE];
    const int games = number_or(GAMES, argc > 1 ? argv[1] : NULL, 1, SET_SIZE);
    const int from = number_or(0, argc > 2 ? argv[2] : NULL, 0, FIR_CELLS - 1);
    const int seed = number_or(1, argc > 3 ? argv[3] : NULL, 0, INT_MAX);
    struct tally phases[PHASES] = {0};
    for (int i = 0; i < games; i++) {
        const fir_moves game = seeded_game((uint64_t)seed + (uint64_t)i);
        seconds[i] = review_ms(&game, from, phases) / 1e3;
    }
    printf("%d games between bots from Easy to Hard, reviewed back to %d discs\n", games, from);
    const bool met = report_under("a review, median", percentile(seconds, games, 50), 2, "s");
    printf("%-44s %9.2f s\n", "a review, 95th percentile", percentile(seconds, games, 95));
    printf("%d hints with %d or more discs down\n", phases[COUNTED].hints,
           from > COUNTED_FROM ? from : COUNTED_FROM);
    report_reasons(&phases[COUNTED]);
    report_share("a concrete reason with 8 to 11 discs", &phases[LATE_OPENING]);
    report_share("a concrete reason with fewer", &phases[EARLY]);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
