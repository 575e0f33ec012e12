/* Every screen, in each language and in a long one, at 32x12 and at 80x24: nothing is cut, is drawn
 * over or stays English. */
#include "os/language.h"
#include "support/people.h"
#include "support/tour.h"

#include <stdlib.h>

#define DO(...)                                                                                    \
    {                                                                                              \
        .action = __VA_ARGS__                                                                      \
    }
#define BROWSE(action, screen) DO(action, .shows = &(screen), .browses = true)
#define DROP(column) DO(UI_DIGIT, (column)-1)

static bool is_own_turn(const struct ui *ui)
{
    return view_allows(ui->view, EVENT_MOVE);
}

static bool has_notice(const struct ui *ui)
{
    return ui->notice.length > 0;
}

static bool must_answer(const struct ui *ui)
{
    return ui->view->meeting.must_answer;
}

static bool is_confirmed(const struct ui *ui)
{
    return ui->view->has_board && !ui->view->meeting.awaits_host;
}

static bool host_is_away(const struct ui *ui)
{
    return !ui->view->meeting.is_present[PLAYER_1];
}

/* Each starts as a new player. */
static void in_each_language(bool (*is_clean)(const char *language))
{
    const struct languages all = languages_installed();
    struct language found;
    assert_true(language_find(span_of(PSEUDO_LANGUAGE), &found));
    int faulty = 0;
    for (int i = 0; i < all.count; i++) {
        const char *code = all.list[i].code;
        assert_int_equal(setenv("XDG_STATE_HOME", scratch_path(code), true), 0);
        assert_int_equal(setenv("XDG_CONFIG_HOME", scratch_path(code), true), 0);
        faulty += !is_clean(code);
    }
    assert_int_equal(faulty, 0);
}

static bool tour_menus(const char *language)
{
    static const struct step steps[] = {
        BROWSE(UI_NONE, title_screen),
        DO(UI_CYCLE, SETTING_BOT, BOT_COUNT - 1),
        DO(UI_CYCLE, SETTING_PASS),
        DO(UI_MATCH_CHOICES, .browses = true),
        DO(UI_CYCLE, SETTING_CLASSIC),
        DO(UI_CYCLE, SETTING_FAIR),
        DO(UI_CYCLE, SETTING_CLOCK),
        DO(UI_BACK),
        BROWSE(UI_OPTIONS, options_screen),
        DO(UI_RENAME, PLAYER_2, .shows = &name_screen),
        DO(UI_BACK),
        BROWSE(UI_MOUSE_OFF, confirm_screen),
        DO(UI_BACK, .repeats = 1),
        BROWSE(UI_HELP, help_screen),
        DO(UI_BACK),
        DO(UI_HISTORY, .shows = &history_screen),
        DO(UI_BACK),
        BROWSE(UI_STATS, stats_screen),
        DO(UI_BACK),
        BROWSE(UI_FRIENDS, friends_screen),
        DO(UI_ENTER_CODE, .shows = &code_screen),
        DO(UI_CONTINUE),
        DO(UI_BACK),
        DO(UI_HOST, .shows = &waiting_screen),
        DO(UI_COPY_CODE),
        DO(UI_LEAVE),
        DO(UI_FIND_OPPONENT, .shows = &waiting_screen),
        DO(UI_LEAVE),
        BROWSE(UI_BOARDS, boards_screen),
        DO(UI_BOARDS),
        DO(UI_NEXT_RULE, 3),
        DO(UI_KEEP_BOARD, .shows = &title_screen),
    };
    return tour_is_clean(language, TOUR(steps, NULL, "--name", "Bob"));
}

static bool tour_learning(const char *language)
{
    static const struct step steps[] = {
        DO(UI_NONE),
        BROWSE(UI_LEARN, learn_screen),
        DO(UI_PUZZLE_THEMES, .browses = true),
        DO(UI_BACK),
        DO(UI_LESSONS, .browses = true),
        DO(UI_LESSON, 0, .shows = &puzzle_screen),
        DO(UI_HINT, .repeats = 1),
        DO(UI_DROP),
        BROWSE(UI_MENU, study_menu_screen),
        DO(UI_BACK, .repeats = 1),
        DO(UI_LESSON, LESSON_COUNT - 1, .shows = &puzzle_screen),
        DROP(1),
        DO(UI_RIGHT),
        DO(UI_BACK, .repeats = 1),
        DO(UI_PUZZLES, FIR_THEME_ANY, .shows = &puzzle_screen),
        DO(UI_HINT, .repeats = 1),
        DO(UI_DROP),
        DO(UI_BACK),
        BROWSE(UI_COURSE, course_screen),
        DO(UI_CHAPTER, 0, .shows = &drill_screen),
        DROP(1),
        DO(UI_HINT),
        DROP(4),
        BROWSE(UI_MENU, study_menu_screen),
    };
    return tour_is_clean(language, TOUR(steps, NULL, "--seed", "1"));
}

static bool tour_a_match(const char *language)
{
    static const struct step steps[] = {
        DO(UI_NONE, .shows = &turn_screen),
        DO(UI_THREATS, .repeats = 1),
        DO(UI_HINT),
        DO(UI_DIGIT, 8),
        BROWSE(UI_MENU, menu_screen),
        DO(UI_BACK),
        DROP(4),
        DO(UI_NEW, .shows = &confirm_screen),
        DO(UI_BACK),
        BROWSE(UI_LEAVE, title_screen),
        DO(UI_NEW, .until = is_own_turn),
        DROP(4),
        DO(UI_RESIGN, .shows = &confirm_screen),
        DO(UI_ITEM, 1, .shows = &pause_screen),
        DO(UI_CONTINUE, .until = is_own_turn),
        DROP(4),
        DO(UI_RESIGN),
        DO(UI_ITEM, 1),
        DO(UI_LEAVE, .shows = &title_screen),
        BROWSE(UI_STATS, stats_screen),
        DO(UI_BACK),
        BROWSE(UI_HISTORY, history_screen),
    };
    return tour_is_clean(language, TOUR(steps, NULL, "--bot", "easy", "--seed", "1"));
}

/* In positions that the book has, or late ones, so that the coach has little to search. */
static bool tour_the_coach(const char *language)
{
    static const struct step steps[] = {
        DO(UI_NONE, .shows = &pause_screen),
        BROWSE(UI_REPORT, report_screen),
        DO(UI_BACK),
        DO(UI_REVIEW, .shows = &replay_screen),
        DO(UI_PUNISH),
        DO(UI_FIRST),
        DO(UI_RIGHT, .repeats = 6),
        BROWSE(UI_MENU, study_menu_screen),
        DO(UI_BACK),
        DO(UI_LEFT),
        DO(UI_ANALYSE, .shows = &analysis_screen),
        DO(UI_HINT),
        BROWSE(UI_MENU, study_menu_screen),
    };
    static const struct step plan[] = {
        DO(UI_NONE),
        DO(UI_THREATS),
        DO(UI_HINT),
        DO(UI_PLAN, .repeats = 4, .shows = &plan_screen),
        BROWSE(UI_MENU, study_menu_screen),
    };
    const bool is_clean = tour_is_clean(language, TOUR(steps, NULL, "--moves", "4455667"));
    return tour_is_clean(language, TOUR(plan, NULL, "--moves", "444444566532513325")) && is_clean;
}

static bool tour_two_players(const char *language)
{
    static const struct step steps[] = {
        DO(UI_NONE),
        DROP(1),
        DO(UI_CONTINUE, .shows = &turn_screen),
        DO(UI_POP),
        DROP(2),
        DO(UI_CONTINUE),
        DO(UI_DIGIT, 0, .shows = &pause_screen),
        DO(UI_CONTINUE),
        DROP(4),
        DO(UI_LEAVE),
        DO(UI_NONE, .shows = &title_screen),
        DO(UI_HISTORY),
        BROWSE(UI_ENTRY, entry_screen),
        DO(UI_DISCARD_ENTRY, .shows = &confirm_screen),
        DO(UI_BACK),
        DO(UI_REPLAY_ENTRY, .shows = &replay_screen),
        DO(UI_RIGHT),
    };
    return tour_is_clean(language, TOUR(steps, NULL, "--pass", "--classic", "--popout", "--clock",
                                        "30+5", "--moves", "1212"));
}

/* The smallest board leaves the least room for a headline. */
static bool tour_results(const char *language)
{
    static const struct step result[] = {DO(UI_NONE, .shows = &pause_screen)};
    static const char *const draw = "1212212134344343";
    return tour_is_clean(language, TOUR(result, NULL, "--board", "4x4", "--moves", draw)) &&
           tour_is_clean(language, TOUR(result, NULL, "--second", "--moves", "1212121")) &&
           tour_is_clean(language, TOUR(result, NULL, "--pass", "--classic", "--board", "4x4",
                                        "--moves", "1212121"));
}

static bool tour_a_large_board(const char *language)
{
    static const struct step steps[] = {DO(UI_NONE, .shows = &turn_screen)};
    return tour_is_clean(language, TOUR(steps, NULL, "--pass", "--board", "10x10"));
}

static bool tour_a_meeting(const char *language)
{
    static const struct step steps[] = {
        DO(UI_NONE, .until = is_confirmed),
        {.friend_types = "4", .until = is_own_turn},
        {.friend_types = "say good-luck", .until = has_notice},
        {.friend_types = "undo", .until = must_answer},
        DO(UI_DECLINE, .until = is_own_turn),
        DO(UI_REACTIONS, .shows = &reactions_screen),
        DO(UI_BACK),
        BROWSE(UI_MENU, menu_screen),
        DO(UI_BACK),
        DO(UI_LEAVE, .shows = &confirm_screen),
        DO(UI_BACK),
        {.friend_types = "quit", .until = host_is_away},
        DO(UI_LEAVE),
        DO(UI_ITEM, 1, .shows = &title_screen),
        BROWSE(UI_OWN_GAMES, own_games_screen),
    };
    struct pty *host = pty_start(
        AS(scratch_format("host-%s", language), "host", "--quick", "--name", "Ann", "--line"),
        (struct pty_options){.columns = 120, .rows = 120});
    const char *code = people_code(host);
    return tour_is_clean(language, TOUR(steps, host, "join", code, "--name", "Bob"));
}

static void menus_help_and_fields(void **state)
{
    in_each_language(tour_menus);
}

static void puzzles_lessons_and_the_course(void **state)
{
    in_each_language(tour_learning);
}

static void a_match_and_its_statistics(void **state)
{
    in_each_language(tour_a_match);
}

static void report_review_analysis_and_plan(void **state)
{
    in_each_language(tour_the_coach);
}

static void two_players_with_pops_and_clocks(void **state)
{
    in_each_language(tour_two_players);
}

static void a_draw_a_loss_and_a_win(void **state)
{
    in_each_language(tour_results);
}

static void a_board_that_is_too_large(void **state)
{
    in_each_language(tour_a_large_board);
}

static void a_game_with_a_friend(void **state)
{
    in_each_language(tour_a_meeting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(menus_help_and_fields),
        SCRATCH_TEST(puzzles_lessons_and_the_course),
        SCRATCH_TEST(a_match_and_its_statistics),
        SCRATCH_TEST(report_review_analysis_and_plan),
        SCRATCH_TEST(two_players_with_pops_and_clocks),
        SCRATCH_TEST(a_draw_a_loss_and_a_win),
        SCRATCH_TEST(a_board_that_is_too_large),
        SCRATCH_TEST(a_game_with_a_friend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
