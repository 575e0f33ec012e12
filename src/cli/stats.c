/* `fourinarow stats`: the player's record. */
#include "cli/command.h"
#include "cli/positions.h"
#include "store/store.h"
#include "words/play.h"

#include <stdio.h>

enum { OPTION_JSON };

static void report(void *has_trouble, const char *text)
{
    *(bool *)has_trouble = true;
    (void)fprintf(stderr, "fourinarow: %s\n", text);
}

static void print_table(const char *heading, const struct tally tallies[LEVEL_COUNT])
{
    printf("%s\nLevel        Won   Drawn    Lost  Streak    Best\n", heading);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const struct tally *tally = &tallies[level];
        printf("%-8s%8d%8d%8d%8d%8d\n", phrase_level((fir_level)level).text, tally->wins,
               tally->draws, tally->losses, tally->streak, tally->best_streak);
    }
}

static void print_text(const struct stats *stats)
{
    const struct tally *shared = &stats->pass_and_play;
    print_table("Matches with no help", stats->unaided);
    print_table("\nMatches with undo, hints or a given start", stats->aided);
    printf("\nPass and play: Player 1 won %d, Player 2 won %d, %d drawn\n", shared->wins,
           shared->losses, shared->draws);
    printf("Friends: %d won, %d drawn, %d lost\n", stats->friends.wins, stats->friends.draws,
           stats->friends.losses);
}

static void print_levels(const struct tally tallies[LEVEL_COUNT])
{
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const struct tally *tally = &tallies[level];
        printf("%s\"%s\": {\"wins\": %d, \"draws\": %d, \"losses\": %d, \"streak\": %d, "
               "\"best_streak\": %d}",
               level == 0 ? "" : ", ", fir_level_name((fir_level)level), tally->wins, tally->draws,
               tally->losses, tally->streak, tally->best_streak);
    }
}

static void print_json(const struct stats *stats)
{
    const struct tally *shared = &stats->pass_and_play;
    printf("{\"unaided\": {");
    print_levels(stats->unaided);
    printf("}, \"aided\": {");
    print_levels(stats->aided);
    printf("}, \"pass_and_play\": {\"player_1_wins\": %d, \"player_2_wins\": %d, \"draws\": %d}, ",
           shared->wins, shared->losses, shared->draws);
    printf("\"friends\": {\"wins\": %d, \"draws\": %d, \"losses\": %d}}\n", stats->friends.wins,
           stats->friends.draws, stats->friends.losses);
}

static enum exit_status run_stats(const struct invocation *invocation)
{
    if (invocation->operands[0]) {
        args_complain(invocation->args, "stats takes no argument, not", invocation->operands[0]);
        return EXIT_USAGE;
    }
    bool has_trouble = false;
    struct store store;
    store_open(&store, report, &has_trouble);
    struct history history = store_history(&store);
    const struct stats stats = history_stats(&history);
    history_free(&history);
    if (invocation->values[OPTION_JSON])
        print_json(&stats);
    else
        print_text(&stats);
    return output_flush() && !has_trouble ? EXIT_DONE : EXIT_FAILED;
}

const struct command stats_command = {
    .name = "stats",
    .help = "Usage: fourinarow stats [--json]\n"
            "Prints your wins, draws, losses and winning streaks against each level.\n"
            "Matches with undo, hints or a given start are counted apart.\n",
    .options = {[OPTION_JSON] = {"json", NULL}},
    .run = run_stats,
};
