/* `fourinarow stats`: the player's record. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "game/rival.h"
#include "store/friends.h"
#include "store/growth_files.h"
#include "words/board.h"
#include "words/cli.h"
#include "words/fair.h"
#include "words/growth.h"
#include "words/play.h"
#include "words/tallies.h"
#include "words/troubles.h"

#include <limits.h>
#include <math.h>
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
                        const struct tally tallies[BOT_COUNT])
{
    const struct tally_table table = words_tally_table(words, INT_MAX);
    printf("%s\n%s\n", heading, table.heads);
    for (int bot = 0; bot < BOT_COUNT; bot++) {
        const struct tally *tally = &tallies[bot];
        if (bot == BOT_RIVAL && tally_matches(tally) == 0)
            continue;
        puts(words_tally(words, &table, bot, tally));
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

static void print_friends(struct words *words, const struct history *history, fir_rules rules)
{
    struct friend_list list = history_friends(history, rules);
    for (size_t i = 0; i < list.count; i++) {
        const struct tally *tally = &list.friends[i].tally;
        puts(say(words, SAY_CLI_ONE_FRIEND, list.friends[i].name.text, tally->wins, tally->draws,
                 tally->losses));
    }
    friend_list_free(&list);
}

static void print_text(struct words *words, const struct history *history,
                       const struct boards *boards, const struct growth *growth)
{
    for (int i = 0; i < boards->count; i++) {
        const struct stats stats = history_stats(history, boards->list[i]);
        if (i > 0)
            printf("\n%s\n\n",
                   say(words, SAY_CLI_BOARD_TALLY, words_board(words, boards->list[i])));
        print_board(words, &stats);
        print_friends(words, history, boards->list[i]);
        if (i == 0)
            printf("\n%s\n", words_growth(words, growth));
    }
}

static void add_counts(struct json *json, const struct tally *tally)
{
    json_number(json, "wins", tally->wins);
    json_number(json, "draws", tally->draws);
    json_number(json, "losses", tally->losses);
}

static void add_tally(struct json *json, const char *key, const struct tally *tally,
                      bool has_streaks)
{
    json_open(json, key, JSON_OBJECT);
    add_counts(json, tally);
    if (has_streaks) {
        json_number(json, "streak", tally->streak);
        json_number(json, "best_streak", tally->best_streak);
    }
    json_close(json, JSON_OBJECT);
}

static void add_levels(struct json *json, const char *key, const struct tally tallies[BOT_COUNT])
{
    json_open(json, key, JSON_OBJECT);
    for (int level = 0; level < LEVEL_COUNT; level++)
        add_tally(json, fir_level_name((fir_level)level), &tallies[level], true);
    add_tally(json, RIVAL_TOKEN, &tallies[BOT_RIVAL], true);
    json_close(json, JSON_OBJECT);
}

static void add_friends(struct json *json, const struct history *history, fir_rules rules)
{
    struct friend_list list = history_friends(history, rules);
    json_open(json, "each_friend", JSON_ARRAY);
    for (size_t i = 0; i < list.count; i++) {
        json_open(json, NULL, JSON_OBJECT);
        json_string(json, "name", list.friends[i].name.text);
        add_counts(json, &list.friends[i].tally);
        json_close(json, JSON_OBJECT);
    }
    json_close(json, JSON_ARRAY);
    friend_list_free(&list);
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
    add_friends(json, history, rules);
}

static void add_rating(struct json *json, const struct growth *growth)
{
    const struct rating *rating = &growth->standing.rating;
    json_open(json, "rating", JSON_OBJECT);
    json_number(json, "value", rating_points(*rating));
    json_number(json, "deviation", lround(rating->deviation));
    json_number(json, "matches", rating->matches);
    json_open(json, "trend", JSON_ARRAY);
    for (int i = 0; i < growth->trail_count; i++)
        json_number(json, NULL, growth->trail[i]);
    json_close(json, JSON_ARRAY);
    json_close(json, JSON_OBJECT);
}

static void add_accuracy(struct json *json, const struct growth *growth)
{
    json_open(json, "accuracy", JSON_OBJECT);
    json_number(json, "rounds", growth->judged_rounds);
    for (int third = 0; third < THIRD_COUNT; third++) {
        const int percent = accuracy_percent(growth->performance.thirds[third]);
        if (percent == ACCURACY_UNKNOWN)
            json_null(json, third_token((enum third)third));
        else
            json_number(json, third_token((enum third)third), percent);
    }
    json_close(json, JSON_OBJECT);
}

static void add_token(struct json *json, const char *key, const char *token)
{
    if (token)
        json_string(json, key, token);
    else
        json_null(json, key);
}

static void add_practice(struct json *json, const struct growth *growth)
{
    const char *const tokens[] = {[PRACTICE_UNKNOWN] = NULL,
                                  [PRACTICE_BLOCKS] = "blocks",
                                  [PRACTICE_WINS] = "wins",
                                  [PRACTICE_OPENING] = third_token(THIRD_OPENING),
                                  [PRACTICE_MIDDLE] = third_token(THIRD_MIDDLE),
                                  [PRACTICE_ENDING] = third_token(THIRD_ENDING),
                                  [PRACTICE_NOTHING] = "nothing"};
    json_open(json, "puzzles", JSON_OBJECT);
    json_number(json, "solved", growth->solved);
    json_number(json, "missed", growth->missed);
    json_number(json, "daily_streak", growth->daily_streak);
    json_close(json, JSON_OBJECT);
    add_token(json, "practise", tokens[growth_practice(growth)]);
    fir_level next;
    add_token(json, "next_level",
              standing_suggests(&growth->standing, &next) ? fir_level_name(next) : NULL);
}

static void print_json(const struct history *history, const struct boards *boards,
                       const struct growth *growth)
{
    struct json json = {0};
    json_open(&json, NULL, JSON_OBJECT);
    add_board(&json, history, STANDARD_RULES);
    add_rating(&json, growth);
    add_accuracy(&json, growth);
    add_practice(&json, growth);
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
    const struct growth growth = growth_load(&store, &history);
    boards_add(&boards, STANDARD_RULES); /* always printed, and first */
    if (is_known && invocation_has(call, OPTION_JSON))
        print_json(&history, &boards, &growth);
    else if (is_known)
        print_text(call->words, &history, &boards, &growth);
    history_free(&history);
    return is_known && output_flush() ? reading.status : EXIT_FAILED;
}
