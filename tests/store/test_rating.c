/* The rating: its arithmetic, which matches count, its file, and how it is shown. */
#include "formats/standing_text.h"
#include "game/rival.h"
#include "os/clock.h"
#include "store/growth_files.h"
#include "store/progress_file.h"
#include "store/standing_file.h"
#include "support/people.h"
#include "words/growth.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#define STATE "state/fourinarow/"
#define WON "round 1 starter 1 moves 1212121\nresult player 1 wins\n"
#define LOST "round 1 starter 1 moves 71717161\nresult player 2 wins\n"

static void store_match(const char *shelf, int minute, const char *opponent, const char *ending)
{
    scratch_write(scratch_format(STATE "%s/%d.txt", shelf, 99 - minute),
                  scratch_format("fourinarow match 1\nrules 7x6\nplayed 2020-03-14T12:%02d:00Z\n"
                                 "kind quick\nplayer 1 human\nplayer 2 %s\nseed 1\n%s",
                                 minute, opponent, ending));
}

/* Two wins against Normal, and a third that a disc in column 1 completes. */
static void store_a_run(void)
{
    store_match("finished", 1, "bot normal", WON);
    store_match("finished", 2, "bot normal", WON);
    store_match("unfinished", 3, "bot normal",
                "round 1 starter 1 moves 121212\nresult unfinished\n");
}

static struct rating after_wins(int count)
{
    struct rating rating = rating_new();
    for (int i = 0; i < count; i++)
        rating = rating_after_match(rating, level_rating(FIR_NORMAL), 1);
    return rating;
}

static void expect_no_trouble(void *context, const struct store_trouble *trouble)
{
    fail_msg("trouble with %s", trouble->path.text);
}

static struct summary against(struct seat seat, enum result result)
{
    return (struct summary){.setup = {.seats = {[PLAYER_2] = seat}, .rules = STANDARD_RULES},
                            .result = result};
}

static struct summary against_level(fir_level level, enum result result)
{
    return against((struct seat){.kind = SEAT_BOT, .level = level}, result);
}

/* The paper rounds as it goes, which moves the last digit of its 1464.06. */
static void glickmans_example_comes_out(void **state)
{
    const struct rated_result results[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    const struct rating after = rating_after((struct rating){1500, 200, 0.06, 0}, results, 3);
    assert_true(fabs(after.value - 1464.06) < 0.01);
    assert_true(fabs(after.deviation - 151.52) < 0.005);
    assert_true(after.volatility >= 0.05999 && after.volatility < 0.06);
    assert_int_equal(after.matches, 3);
}

static void a_rating_finds_a_players_strength(void **state)
{
    enum { MATCHES = 2000 };
    fir_rng rng = {1};
    for (int truth = 900; truth <= 2400; truth += 500) {
        struct rating rating = rating_new();
        double sum = 0;
        for (int i = 0; i < MATCHES; i++) {
            const int bot = level_rating((fir_level)(fir_rng_next(&rng) % LEVEL_COUNT));
            const double chance = 1 / (1 + pow(10, (bot - truth) / 400.0));
            rating = rating_after_match(rating, bot,
                                        (double)(fir_rng_next(&rng) % 1000) < 1000 * chance);
            sum += rating.value;
        }
        assert_true(fabs(sum / MATCHES - truth) < 50);
        assert_true(rating.deviation < 120);
    }
}

static void nothing_but_upsets_leaves_it_in_bounds(void **state)
{
    struct rating rating = rating_new();
    for (int i = 0; i < 10000; i++) {
        const bool wins = i / 20 % 2 == 0;
        rating = rating_after_match(rating, level_rating(wins ? FIR_PERFECT : FIR_EASY), wins);
        assert_in_range(rating_points(rating), 0, 4000);
    }
}

static void only_unaided_standard_matches_against_bots_count(void **state)
{
    const struct summary won = against_level(FIR_HARD, RESULT_PLAYER_1);
    struct summary unrated[] = {won, won, against_level(FIR_HARD, RESULT_OPEN),
                                against((struct seat){.kind = SEAT_LOCAL}, RESULT_PLAYER_1),
                                against((struct seat){.kind = SEAT_REMOTE}, RESULT_PLAYER_1)};
    unrated[0].aided = true;
    unrated[1].setup.rules.pops = true;
    struct standing standing = standing_new();
    for (int i = 0; i < COUNT_OF(unrated); i++)
        standing_add(&standing, &unrated[i]);
    assert_int_equal(standing.rating.matches, 0);

    struct summary as_second = won; /* so the bot has won */
    as_second.setup.seats[PLAYER_1] = won.setup.seats[PLAYER_2];
    as_second.setup.seats[PLAYER_2] = won.setup.seats[PLAYER_1];
    standing_add(&standing, &as_second);
    assert_true(standing.change < 0);

    const struct summary drawn = against(rival_seat(RATING_START), RESULT_DRAW);
    standing = standing_new();
    standing_add(&standing, &drawn);
    assert_true(standing.rating.matches == 1 && standing.change == 0);
    struct stats stats = {0};
    stats_add(&stats, &drawn);
    assert_true(stats.unaided[BOT_RIVAL].draws == 1 && stats.unaided[FIR_EASY].draws == 0);
}

/* The level that so many such matches suggest after two wins against Easy, or -1. */
static int suggestion(struct summary match, int count)
{
    const struct summary easy = against_level(FIR_EASY, RESULT_PLAYER_1);
    struct standing standing = standing_new();
    for (int i = 0; i < 2 + count; i++)
        standing_add(&standing, i < 2 ? &easy : &match);
    fir_level next;
    return standing_suggests(&standing, &next) ? (int)next : -1;
}

static void three_wins_against_one_level_suggest_the_next(void **state)
{
    assert_int_equal(suggestion(against_level(FIR_EASY, RESULT_PLAYER_1), 0), -1);
    assert_int_equal(suggestion(against_level(FIR_EASY, RESULT_PLAYER_1), 1), FIR_NORMAL);
    assert_int_equal(suggestion(against_level(FIR_EASY, RESULT_DRAW), 1), -1);
    assert_int_equal(suggestion(against_level(FIR_MASTER, RESULT_PLAYER_1), 2), -1);
    assert_int_equal(suggestion(against_level(FIR_MASTER, RESULT_PLAYER_1), 3), FIR_PERFECT);
    assert_int_equal(suggestion(against_level(FIR_PERFECT, RESULT_PLAYER_1), 3), -1);
    assert_int_equal(suggestion(against(rival_seat(RATING_START), RESULT_PLAYER_1), 3), -1);
}

static void practice_follows_the_weakness(void **state)
{
    const struct accuracy good = {19, 20}, fair = {15, 20}, poor = {10, 20}, few = {0, 3};
    const struct {
        struct performance performance;
        int rounds;
        enum practice practice;
    } cases[] = {
        {{.thirds = {poor, poor, poor}, .missed_blocks = 2}, 2, PRACTICE_UNKNOWN},
        {{.thirds = {few, few, few}}, 3, PRACTICE_UNKNOWN},
        {{.thirds = {poor, good, good}, .missed_wins = 1, .missed_blocks = 3}, 10, PRACTICE_BLOCKS},
        {{.thirds = {poor, good, good}, .missed_wins = 3, .missed_blocks = 1}, 10, PRACTICE_WINS},
        {{.thirds = {poor, fair, good}, .missed_blocks = 2}, 10, PRACTICE_OPENING},
        {{.thirds = {good, fair, few}}, 10, PRACTICE_MIDDLE},
        {{.thirds = {fair, good, poor}}, 10, PRACTICE_ENDING},
        {{.thirds = {good, good, few}}, 10, PRACTICE_NOTHING},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct growth growth = {.judged_rounds = cases[i].rounds,
                                      .performance = cases[i].performance};
        assert_int_equal(growth_practice(&growth), cases[i].practice);
    }
}

static void the_trail_keeps_the_latest_ratings(void **state)
{
    const struct summary won = against_level(FIR_NORMAL, RESULT_PLAYER_1);
    struct growth growth = growth_new();
    for (int i = 0; i < TRAIL_LENGTH + 4; i++)
        growth_add(&growth, &won);
    const int gain = rating_points(after_wins(TRAIL_LENGTH + 4)) - rating_points(after_wins(5));
    struct words words = {0};
    assert_holds(words_growth(&words, &growth),
                 scratch_format("Up %d over the last 40 matches.", gain));
    arena_clear(&words.arena);
}

static void the_sample_is_read_and_any_change_to_it_is_not(void **state)
{
    struct text file;
    struct standing standing;
    uint64_t stamp;
    assert_int_equal(files_read(&(struct path){"tests/samples/rating-1.txt"}, 1024, &file), 0);
    assert_true(standing_parse(text_span(&file), &standing, &stamp));
    assert_true(rating_points(standing.rating) == 877 && standing.change == -168);
    for (size_t i = 0; i < file.length; i++) {
        assert_false(standing_parse((struct span){file.bytes, i}, &standing, &stamp));
        file.bytes[i] ^= 1;
        assert_false(standing_parse(text_span(&file), &standing, &stamp));
        file.bytes[i] ^= 1;
    }
    text_free(&file);
}

static void the_file_follows_the_matches(void **state)
{
    struct store store;
    struct standing kept;
    store_open(&store, expect_no_trouble, NULL);
    assert_int_equal(standing_load(&store).rating.matches, 0);
    assert_false(scratch_exists(STATE "rating.txt"));
    store_a_run();
    assert_int_equal(standing_load(&store).rating.matches, 2);

    /* A match that ends moves it on, and saving that again does not. */
    struct record record;
    const struct match_file open = {SHELF_UNFINISHED, "96.txt"};
    assert_true(store_load(&store, &open, &record));
    store_adopt(&store, &open, &record);
    assert_int_equal(match_play(&record.match, 0), FIR_OK);
    record.furthest = match_round(&record.match)->game;
    assert_int_equal(store_save(&store, &record), 0);
    assert_true(standing_read(&store, &kept));
    assert_true(fabs(kept.rating.value - after_wins(3).value) < 0.001);
    assert_int_equal(store_save(&store, &record), 0);
    assert_int_equal(standing_load(&store).rating.matches, 3);

    /* An edit in place leaves the folder as it was, so only the stats notice. */
    store_match("finished", 2, "bot normal", LOST);
    assert_int_equal(standing_load(&store).run, 3);
    struct history history = store_history(&store);
    assert_int_equal(growth_load(&store, &history).standing.run, 1);
    history_free(&history);
    assert_int_equal(standing_load(&store).run, 1);

    /* As the first release would add one. The folder's clock may tick coarsely. */
    WAIT_UNTIL((unlink(scratch_path(STATE "finished/95.txt")),
                store_match("finished", 4, "bot easy", LOST), !standing_read(&store, &kept)));
    assert_int_equal(standing_load(&store).rating.matches, 4);
    scratch_write(STATE "rating.txt", "damaged");
    assert_int_equal(standing_load(&store).rating.matches, 4);
}

static void a_match_that_stays_unread_does_not_cost_the_file(void **state)
{
    struct store store;
    struct standing kept;
    store_open(&store, expect_no_trouble, NULL);
    store_a_run();
    scratch_write(STATE "finished/newer.txt", "fourinarow match 99\n");
    scratch_write(STATE "finished/large.txt", scratch_format("%*s", RECORD_SIZE_LIMIT + 1, ""));
    assert_int_equal(standing_load(&store).rating.matches, 2);
    assert_true(standing_read(&store, &kept));
    assert_int_equal(kept.rating.matches, 2);
}

static void old_matches_count_in_line_mode_and_in_json(void **state)
{
    store_a_run();
    store_match("finished", 0, "bot perfect", "used hints\n" WON);
    scratch_write(STATE "puzzles.txt", "fourinarow puzzles 1\nsolved 15\nmissed 4\n");
    const int points[] = {rating_points(after_wins(1)), rating_points(after_wins(2)),
                          rating_points(after_wins(3))};
    const char *said = process_output(GAME("--line", "--resume"), "1\nstats\nundo\n1\n");
    expect_in_order(said, WORDS(scratch_format("You win.\nRating %d, up %d.\n"
                                               "3 wins in a row. Try Strong!\nType rematch",
                                               points[2], points[2] - points[1]),
                                scratch_format("Rating %d.\n", points[2]), "15 solved, 4 missed.",
                                "You win.\nType rematch"));
    assert_holds(process_output(GAME("stats", "--json"), NULL),
                 scratch_format("\"rating\": {\"value\": %d, \"deviation\": %ld, \"matches\": 3, "
                                "\"trend\": [%d, %d, %d]}, \"accuracy\": {",
                                points[2], lround(after_wins(3).deviation), points[0], points[1],
                                points[2]));
    assert_holds(process_output(GAME("stats", "--json"), NULL),
                 "\"puzzles\": {\"solved\": 15, \"missed\": 4, \"daily_streak\": 0}, "
                 "\"practise\": null, \"next_level\": \"strong\"}\n");
}

static void accuracy_and_the_daily_streak_reach_the_stats(void **state)
{
    const char *log = "fourinarow accuracy 1\n";
    for (int i = 0; i < 4; i++)
        log = scratch_format("%sround %d opening 3 of 4 middle 1 of 2 ending 0 of 0 mistakes 1 "
                             "blunders 0 missed-wins 0 missed-blocks 0\n",
                             log, i);
    scratch_write(STATE "accuracy.txt", log);
    struct store store;
    store_open(&store, expect_no_trouble, NULL);
    const struct progress_change daily = {.kind = PROGRESS_DAILY, .number = clock_date()};
    assert_int_equal(progress_store(&store, &daily), 0);
    expect_in_order(
        process_output(GAME("stats", "--json"), NULL),
        WORDS("\"accuracy\": {\"rounds\": 4, \"opening\": 75, \"middle\": 50, \"ending\": null}",
              "\"daily_streak\": 1}, \"practise\": \"middle\", \"next_level\": null"));
    expect_in_order(process_output(GAME("stats"), NULL),
                    WORDS("No rating yet.", "Your middle game is weakest.", "Opening: 75%.",
                          "Middle game: 50%.", "Ending: not known yet.", "Daily streak: 1 day."));
}

static void a_daily_puzzle_alone_reaches_the_stats(void **state)
{
    struct store store;
    store_open(&store, expect_no_trouble, NULL);
    struct progress_change daily = {.kind = PROGRESS_DAILY, .number = 20200101};
    assert_int_equal(progress_store(&store, &daily), 0);
    assert_holds(process_output(GAME("--line"), "stats\n"), "Puzzles.\nBest daily streak: 1 day.");
    daily.number = clock_date();
    assert_int_equal(progress_store(&store, &daily), 0);
    const char *said = "Puzzles.\nToday's puzzle is solved.\nDaily streak: 1 day.";
    assert_holds(process_output(GAME("--line"), "stats\n"), said);
    assert_holds(process_output(GAME("stats"), NULL), said);
}

static void the_smallest_screen_shows_it_too(void **state)
{
    store_a_run();
    const int points = rating_points(after_wins(3));
    struct pty *pty = pty_start(GAME("--resume", "--no-animation", "--no-voice"),
                                (struct pty_options){.columns = 32, .rows = 12});
    pty_wait_for(pty, "Your turn");
    pty_send(pty, "1");
    pty_wait_for(pty, scratch_format("Rating %d. Try Strong!", points));
    game_quit(pty);

    pty = game_start(GAME("--no-animation"));
    game_tap(pty, "Stats");
    game_tap(pty, "3 Rating");
    pty_wait_for(pty, scratch_format("Rating %d", points));
    pty_wait_for(pty, "over the last 2 matches");
    pty_wait_for(pty, "3 wins in a row");
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glickmans_example_comes_out),
        cmocka_unit_test(a_rating_finds_a_players_strength),
        cmocka_unit_test(nothing_but_upsets_leaves_it_in_bounds),
        cmocka_unit_test(only_unaided_standard_matches_against_bots_count),
        cmocka_unit_test(three_wins_against_one_level_suggest_the_next),
        cmocka_unit_test(practice_follows_the_weakness),
        cmocka_unit_test(the_sample_is_read_and_any_change_to_it_is_not),
        SCRATCH_TEST(the_trail_keeps_the_latest_ratings),
        SCRATCH_TEST(the_file_follows_the_matches),
        SCRATCH_TEST(a_match_that_stays_unread_does_not_cost_the_file),
        SCRATCH_TEST(old_matches_count_in_line_mode_and_in_json),
        SCRATCH_TEST(a_daily_puzzle_alone_reaches_the_stats),
        SCRATCH_TEST(accuracy_and_the_daily_streak_reach_the_stats),
        SCRATCH_TEST(the_smallest_screen_shows_it_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
