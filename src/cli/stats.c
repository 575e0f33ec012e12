/* `fourinarow stats`: the player's record. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "store/store.h"
#include "words/board.h"
#include "words/cli.h"
#include "words/play.h"
#include "words/troubles.h"

#include <stdio.h>

struct reading {
    enum exit_status status;
    bool has_missed;
};

static void report(void *self, const struct store_trouble *trouble)
{
    struct reading *reading = self;
    struct words words = {0};
    reading->status = cli_fail(words_store_trouble(&words, trouble));
    reading->has_missed = reading->has_missed || store_trouble_hides(trouble);
    arena_clear(&words.arena);
}

static void print_table(struct words *words, const char *heading,
                        const struct tally tallies[LEVEL_COUNT])
{
    printf("%s\n%s\n", heading, say(words, SAY_CLI_TALLY_HEADS));
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const struct tally *tally = &tallies[level];
        printf("%-8s%8d%8d%8d%8d%8d\n", words_level(words, (fir_level)level), tally->wins,
               tally->draws, tally->losses, tally->streak, tally->best_streak);
    }
    putchar('\n');
}

static void print_board(struct words *words, const struct stats *stats)
{
    const struct tally *shared = &stats->pass_and_play, *friends = &stats->friends;
    print_table(words, say(words, SAY_CLI_UNAIDED), stats->unaided);
    print_table(words, say(words, SAY_CLI_AIDED), stats->aided);
    puts(say(words, SAY_CLI_PASS_TALLY, shared->wins, shared->losses, shared->draws));
    puts(say(words, SAY_CLI_FRIENDS_TALLY, friends->wins, friends->draws, friends->losses));
}

static void print_text(struct words *words, const struct history *history,
                       const struct boards *boards)
{
    for (int i = 0; i < boards->count; i++) {
        const struct stats stats = history_stats(history, boards->list[i]);
        if (i > 0)
            printf("\n%s\n\n",
                   say(words, SAY_CLI_BOARD_TALLY, words_board(words, boards->list[i])));
        print_board(words, &stats);
    }
}

static void add_tally(struct json *json, const char *key, const struct tally *tally,
                      bool has_streaks)
{
    json_open(json, key, JSON_OBJECT);
    json_number(json, "wins", tally->wins);
    json_number(json, "draws", tally->draws);
    json_number(json, "losses", tally->losses);
    if (has_streaks) {
        json_number(json, "streak", tally->streak);
        json_number(json, "best_streak", tally->best_streak);
    }
    json_close(json, JSON_OBJECT);
}

static void add_levels(struct json *json, const char *key, const struct tally tallies[LEVEL_COUNT])
{
    json_open(json, key, JSON_OBJECT);
    for (int level = 0; level < LEVEL_COUNT; level++)
        add_tally(json, fir_level_name((fir_level)level), &tallies[level], true);
    json_close(json, JSON_OBJECT);
}

static void add_board(struct json *json, const struct history *history, fir_rules rules)
{
    const struct stats stats = history_stats(history, rules);
    add_levels(json, "unaided", stats.unaided);
    add_levels(json, "aided", stats.aided);
    json_open(json, "pass_and_play", JSON_OBJECT);
    json_number(json, "player_1_wins", stats.pass_and_play.wins);
    json_number(json, "player_2_wins", stats.pass_and_play.losses);
    json_number(json, "draws", stats.pass_and_play.draws);
    json_close(json, JSON_OBJECT);
    add_tally(json, "friends", &stats.friends, false);
}

static void print_json(const struct history *history, const struct boards *boards)
{
    struct json json = {0};
    json_open(&json, NULL, JSON_OBJECT);
    add_board(&json, history, STANDARD_RULES);
    if (boards->count > 1) {
        json_open(&json, "boards", JSON_ARRAY);
        for (const fir_rules *rules = boards->list + 1; rules < boards->list + boards->count;
             rules++) {
            json_open(&json, NULL, JSON_OBJECT);
            json_number(&json, "columns", rules->columns);
            json_number(&json, "rows", rules->rows);
            json_number(&json, "connect", rules->line);
            json_bool(&json, "popout", rules->pops);
            add_board(&json, history, *rules);
            json_close(&json, JSON_OBJECT);
        }
        json_close(&json, JSON_ARRAY);
    }
    json_close(&json, JSON_OBJECT);
    cli_print_json(&json);
}

enum exit_status stats_run(const struct invocation *call)
{
    struct reading reading = {.status = EXIT_DONE};
    struct store store;
    store_open(&store, report, &reading);
    struct history history = store_history(&store);
    struct boards boards = history_boards(&history);
    const bool is_known = boards.count > 0 || !reading.has_missed;
    boards_add(&boards, STANDARD_RULES); /* always printed, and first */
    if (is_known && invocation_has(call, OPTION_JSON))
        print_json(&history, &boards);
    else if (is_known)
        print_text(call->words, &history, &boards);
    history_free(&history);
    return is_known && output_flush() ? reading.status : EXIT_FAILED;
}
