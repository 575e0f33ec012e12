/* The commands without a screen, run as a script would run them. */
#include "base/unicode.h"
#include "support/check.h"
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GAME(...) WORDS(process_program(), __VA_ARGS__)
#define MOVE(...) GAME("move", "--bot", "normal", __VA_ARGS__)
#define SOLVE(...) GAME("solve", "--memory", "4", __VA_ARGS__)
#define SHELL(script) WORDS("sh", "-c", script, process_program()) /* the game is "$0" */

#define EMPTY_ROW ".......\n"

/* `err` is a part of stderr, or "" if that must be empty. Frees the result. */
static void expect(struct process_result result, int status, const char *out, const char *err)
{
    if (*err ? !strstr(result.err, err) : *result.err != '\0')
        fail_msg("expected \"%s\" on stderr, got \"%s\"", err, result.err);
    for (const char *c = result.err; *c; c++)
        assert_true(*c == '\n' || (*c >= ' ' && *c <= '~'));
    assert_string_equal(result.out, out);
    assert_int_equal(result.status, status);
    process_result_free(&result);
}

static void show_prints_the_board_and_the_state(void **state)
{
    (void)state;
    expect(process_run(GAME("show", "44531", "-"), NULL), 0,
           EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW
           "...2...\n1.211..\nPlayer 2 to move\n" EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW
               EMPTY_ROW "Player 1 to move\n",
           "");
    expect(process_run(SHELL("\"$0\" show | grep -v '^[.12]*$'"),
                       "7171717\n211131416572345677654327654322345677654321\n"
                       "257771314744647214154617633623313656555222\n"),
           0, "Player 1 wins\nPlayer 2 wins\nDraw\n", "");
}

static void solve_prints_one_object_for_each_position(void **state)
{
    (void)state;
    expect(process_run(SOLVE("--json"), "4455\n# a note\n\n48\n7171717\n-\n"), 1,
           "{\"moves\": \"4455\", \"score\": 18}\n"
           "{\"line\": 4, \"error\": \"move 2: there is no column 8; columns are 1 to 7\"}\n"
           "{\"line\": 5, \"error\": \"move 7: the game is over: this move made four in a row\"}\n"
           "{\"moves\": \"-\", \"score\": 1}\n",
           "line 4: move 2");
    expect(process_run(SOLVE("--json", "--all", "--weak", "444444", "4\"\033"), NULL), 1,
           "{\"moves\": \"444444\", \"scores\": [-1, 0, 1, null, 1, 0, -1]}\n"
           "{\"line\": 2, \"error\": \"move 2: '\\\"' is not a column; columns are 1 to 7, or a to "
           "g\"}\n",
           "argument 2: move 2");
    expect(process_run(SOLVE("--json", "--check"), "4455 18\n4455 3\n"), 1,
           "{\"moves\": \"4455\", \"score\": 18}\n"
           "{\"line\": 2, \"error\": \"4455 scores 18, not 3\"}\n",
           "line 2: 4455 scores 18");
    expect(process_run(SHELL("\"$0\" solve --json --stats 4455 | sed 's/[0-9][0-9]*/N/g'"), NULL),
           0, "{\"moves\": \"N\", \"score\": N, \"nodes\": N, \"microseconds\": N}\n", "");
}

static void move_prints_plain_digits_and_a_column(void **state)
{
    (void)state;
    expect(process_run(GAME("move", "1, 2, 1, 2, 1", "--bot=HARD", "--seed=18446744073709551615",
                            "--", "-"),
                       NULL),
           0, "12121 1\n- 4\n", "");
    expect(process_run(MOVE("7171717", "17273"), NULL), 1, "17273 4\n",
           "argument 1: move 7: the game is over");
}

static void move_knows_the_exact_levels(void **state)
{
    expect(process_run(GAME("move", "--bot", "perfect"), "-\n226744515337\n12121\n"), 0,
           "- 4\n226744515337 4\n12121 1\n", "");
    expect(process_run(GAME("move", "--bot", "Master", "1212124"), NULL), 0, "1212124 2\n", "");
}

#define LAST_DISC "25777131474464721415461763362331365655522"

static void solve_prints_scores_outcomes_and_columns(void **state)
{
    expect(process_run(SOLVE("4,4,5,5", "475772722323", LAST_DISC), NULL), 0,
           "4455 18\n475772722323 4\n" LAST_DISC " 0\n", "");
    expect(process_run(SOLVE("--weak", "--no-book", "--threads", "3"), "4455\n44553\n"), 0,
           "4455 1\n44553 -1\n", "");
    expect(process_run(SOLVE("--all", "226744515337", LAST_DISC), NULL), 0,
           "226744515337 -1 0 -1 7 6 -2 0\n" LAST_DISC " x 0 x x x x x\n", "");
    expect(process_run(SOLVE("--all", "--weak", "226744515337", LAST_DISC,
                             "21113141657234567765432765432234567765432"),
                       NULL),
           0,
           "226744515337 -1 0 -1 1 1 -1 0\n" LAST_DISC " x 0 x x x x x\n"
           "21113141657234567765432765432234567765432 1 x x x x x x\n",
           "");
}

/* The nodes that each of two solves of one position took. */
static void count_nodes(const char *const argv[], unsigned long nodes[2])
{
    struct process_result result = process_run(argv, "475772722323\n475772722323\n");
    char *rest = result.out;
    for (int i = 0; i < 2; i++) {
        static const char answer[] = "475772722323 4 ";
        assert_int_equal(strncmp(rest, answer, strlen(answer)), 0);
        nodes[i] = strtoul(rest + strlen(answer), &rest, 10);
        assert_int_equal(*rest++, ' ');
        assert_true(strspn(rest, "0123456789") > 0);
        rest += strspn(rest, "0123456789");
        assert_int_equal(*rest++, '\n');
    }
    assert_string_equal(rest, "");
    process_result_free(&result);
}

static void stats_show_that_fresh_empties_the_table(void **state)
{
    unsigned long kept[2], fresh[2];
    count_nodes(SOLVE("--stats", "--no-book", "--threads", "1"), kept);
    count_nodes(SOLVE("--stats", "--no-book", "--threads", "1", "--fresh"), fresh);
    assert_true(kept[1] < kept[0]);
    assert_int_equal(fresh[0], kept[0]);
    assert_int_equal(fresh[1], kept[0]);
}

static void the_table_of_stats_lines_up_in_any_language(void **state)
{
    (void)state;
    enum { TABLE_ROWS = 7 };
    const char *const languages[] = {"es", "ja"};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        struct process_result result = process_run(GAME("stats", "--language", languages[i]), NULL);
        assert_null(strstr(result.out, "Easy"));
        char *rest = NULL;
        assert_non_null(strtok_r(result.out, "\n", &rest));
        int widths[TABLE_ROWS];
        size_t extra_bytes = 0;
        for (int row = 0; row < TABLE_ROWS; row++) {
            const char *line = strtok_r(NULL, "\n", &rest);
            assert_non_null(line);
            widths[row] = text_width(line);
            extra_bytes += strlen(line) - (size_t)widths[row];
            assert_int_equal(widths[row], widths[0]);
        }
        assert_true(extra_bytes > 0); /* or padding by bytes would pass */
        process_result_free(&result);
    }
}

static void check_fails_on_a_score_that_differs(void **state)
{
    const char *answers = "4455 18\n44553 -18\n";
    expect(process_run(SOLVE("--check"), answers), 0, answers, "");
    expect(process_run(SOLVE("--check"),
                       "\xef\xbb\xbfmoves,score\r\n4455,+18\r\n4 4 5 5 3\t-18 # lost"),
           0, answers, "title");
    expect(process_run(SOLVE("--check", "4455 18", "44553 -18"), NULL), 0, answers, "");
    expect(process_run(SOLVE("--check"), "4455 3\n44553 -18\n"), 1, answers,
           "line 1: 4455 scores 18, not 3");
    expect(process_run(SOLVE("--check", "--weak"), answers), 0, "4455 1\n44553 -1\n", "");
    expect(process_run(SOLVE("--check", "--weak"), "4455 0"), 1, "4455 1\n", "outcome 1, not 0");
    expect(process_run(SOLVE("--check", "--all"), LAST_DISC " 1"), 1, LAST_DISC " x 0 x x x x x\n",
           "scores 0, not 1");
    expect(process_run(SOLVE("--check"), "4455\n-\n12\n"), 1, "", "line 3: no score follows");
    expect(process_run(SOLVE("--check"), "44z5 1\n"), 1, "", "line 1: move 3: 'z'");
    expect(process_run(SOLVE("--check"), "4455 4294967314\n"), 1, "", "line 1");
}

static void check_says_when_the_score_is_at_fault(void **state)
{
    static const char *const cases[][2] = {
        {"4455 win", "'win' is not a score"},    {"4455 1.5", "'1.5' is not a score"},
        {"4 4 5 5 180", "'180' is not a score"}, {"ddee 18 x", "'18 x' is not a score"},
        {"[4,4,5,5] ?", "'?' is not a score"},   {"1.4 2.9", "move 2: there is no column 9"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect(process_run(SOLVE("--check"), cases[i][0]), 1, "", cases[i][1]);
}

static void every_pasted_form_is_a_position(void **state)
{
    static const char *const forms[] = {
        "[4,4,5,5]",
        "https://connect4.gamesolver.org/en/?pos=4455#top",
        "1. d1 d2 2. e1 e2",
        "1) D1 d2 2) E1? e2!",
        "1.4 2.4 3.5 4.5 resign",
        "ddee",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        char line[80];
        snprintf(line, sizeof line, "%s 18 # a win\n", forms[i]);
        expect(process_run(SOLVE(forms[i]), NULL), 0, "4455 18\n", "");
        expect(process_run(SOLVE("--"), forms[i]), 0, "4455 18\n", "");
        expect(process_run(SOLVE("--check"), line), 0, "4455 18\n", "");
    }
    expect(process_run(MOVE("--"), "Bad face\nababa\n"), 0, "12121 1\n",
           "line 1: skipped as a title");
}

static void zero_based_shifts_the_input_only(void **state)
{
    expect(process_run(MOVE("--zero-based", "01010"), NULL), 0, "12121 1\n", "");
    expect(process_run(SOLVE("--zero-based", "--check"), "3344 18\n"), 0, "4455 18\n", "");
    expect(process_run(GAME("show", "--zero-based"), "06\n"), 0,
           EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW EMPTY_ROW "1.....2\nPlayer 1 to move\n", "");
}

static void solve_names_each_bad_line(void **state)
{
    static const char *const cases[][2] = {
        {"44z3\n4455\n", "line 1: move 3: 'z'"},
        {"448\n4455\n", "line 1: move 3: there is no column 8"},
        {"4455\n4444444\n", "line 2: move 7: column 4 is full"},
        {"7171717\n4455\n", "line 1: move 7: the game is over"},
        {LAST_DISC "2\n4455\n", "line 1: move 42: the game is over"},
        {"4455 3\n4455\n", "each stands alone (MOVES SCORE lines need --check)"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect(process_run(SOLVE("--"), cases[i][0]), 1, "4455 18\n", cases[i][1]);
}

static void a_seed_repeats_and_no_seed_varies(void **state)
{
    (void)state;
    const char *positions = "1\n2\n3\n4\n5\n6\n7\n11\n22\n33\n44\n55\n66\n77\n17\n26\n35\n71\n62\n";
    const char *const *seeded = GAME("move", "--bot", "easy", "--seed", "7");
    struct process_result first = process_run(seeded, positions);
    expect(process_run(seeded, positions), 0, first.out, "");
    process_result_free(&first);

    first = process_run(GAME("move", "--bot", "easy"), positions);
    struct process_result second = process_run(GAME("move", "--bot", "easy"), positions);
    assert_string_not_equal(first.out, second.out);
    process_result_free(&first);
    process_result_free(&second);
}

static void files_read_as_people_save_them(void **state)
{
    (void)state;
    const char *const *move = MOVE("--");
    const char *answers = "12121 1\n17273 4\n";
    expect(process_run(move, "\xef\xbb\xbf# two\r\n\r\n\t12121 # block\r\n17273\xc2\xa0"), 0,
           answers, "");
    expect(process_run(move, "12121\r17273\r"), 0, answers, "");
    expect(process_run(move, "\nMy games, 2026\n12121\n17273\n"), 0, answers,
           "line 2: skipped as a title");
    static const char utf16[] = {'\xff', '\xfe', '1', 0, '7', 0, '2', 0, '7', 0, '3', 0, '\n', 0};
    expect(process_run_bytes(move, utf16, sizeof utf16), 0, "17273 4\n", "");
    expect(process_run(move, ""), 0, "", "");
}

static void a_bad_line_is_named_and_the_rest_are_answered(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"44z3\n12121\n", "line 1: move 3: 'z'"},
        {"z\n12121\n", "line 1: move 1: 'z'"},
        {"4453 oops\n12121\n", "line 1: move 5: 'o'"},
        {"https://example.org/\n12121\n", "line 1: move 1: the link has no moves"},
        {"ddez\n12121\n", "line 1: move 4: 'z'"},
        {"d1 d3 resign\n12121\n", "line 1: move 2: d3 is the wrong row"},
        {"3340\n12121\n", "--zero-based"},
        {"12121\nnot a title\n", "line 2: move 1: 'n'"},
        {"#\r\n\r\n448\r\n12121\r\n", "line 3: move 3: there is no column 8"},
        {"4444444\n12121\n", "line 1: move 7: column 4 is full"},
        {"4455 3\n12121\n", "line 1: move 5: ambiguous"},
        {"4\033]0;x\a\n12121\n", "line 1: move 2: control code 0x1B"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect(process_run(MOVE("--"), cases[i][0]), 1, "12121 1\n", cases[i][1]);
    expect(process_run_bytes(GAME("show"), "44\0", 3), 1, "", "move 3: control code 0x00");
    expect(process_run(GAME("show"), "hello\n"), 1, "", "no position follows");
}

static void a_megabyte_line_is_one_line(void **state)
{
    (void)state;
    enum { SIZE = 1 << 20 };
    static const char tail[] = "\n12121\n";
    char *input = malloc(SIZE + sizeof tail);
    assert_non_null(input);
    memcpy(input + SIZE, tail, sizeof tail);
    memset(input, '4', SIZE);
    expect(process_run(MOVE("--"), input), 1, "12121 1\n", "line 1: move 7: column 4 is full");
    expect(process_run(SOLVE("--check"), input), 1, "", "line 1: move 7: column 4 is full");
    memset(input + 1, ',', SIZE - 2);
    expect(process_run(MOVE("--"), input), 1, "12121 1\n", "line 1: too long");
    memset(input, ' ', SIZE);
    expect(process_run(MOVE("--"), input), 0, "12121 1\n", "");
    free(input);
}

static void each_line_is_answered_before_the_next_is_read(void **state)
{
    (void)state;
    /* The second line is written only once the first answer has come back. */
    expect(process_run(SHELL("d=$(mktemp -d) && mkfifo \"$d/out\" && exec 4>&1 &&"
                             "{ exec 3<\"$d/out\"; rm -r \"$d\"; echo 12121; read -r answer <&3;"
                             "  echo \"$answer\" >&4; echo 17273; read -r answer <&3;"
                             "  echo \"$answer\" >&4; } |"
                             "timeout 60 \"$0\" move --bot normal >\"$d/out\""),
                       NULL),
           0, "12121 1\n17273 4\n", "");
}

static void failed_reads_and_writes_are_reported(void **state)
{
    (void)state;
    expect(process_run(SHELL("\"$0\" show 4 >/dev/full"), NULL), 1, "", "cannot write");
    expect(process_run(SHELL("\"$0\" show --help >/dev/full"), NULL), 1, "", "cannot write");
    expect(process_run(SHELL("\"$0\" show </"), NULL), 1, "", "cannot read");
}

static void wrong_usage_exits_with_2(void **state)
{
    (void)state;
    expect(process_run(GAME("move", "4"), NULL), 2, "", "--bot");
    expect(process_run(GAME("move", "--bot"), NULL), 2, "", "--bot needs a value");
    expect(process_run(GAME("move", "--bot", "x\033[2J"), NULL), 2, "", "easy, normal");
    expect(process_run(GAME("show", "4", "--bot"), NULL), 2, "", "unknown option '--bot'");
    expect(process_run(GAME("show", "--help=1"), NULL), 2, "", "takes no value");
    expect(process_run(SOLVE("--threads", "0", "4"), NULL), 2, "", "--threads takes");
    expect(process_run(SOLVE("--threads", "65", "4"), NULL), 2, "", "from 1 to 64");
    expect(process_run(SOLVE("--memory", "64M", "4"), NULL), 2, "", "--memory takes");
    static const char *const seeds[] = {"", "-1", "+1", " 1", "1x", "0x1", "18446744073709551616"};
    for (size_t i = 0; i < sizeof seeds / sizeof *seeds; i++)
        expect(process_run(MOVE("--seed", seeds[i], "4"), NULL), 2, "", "--seed takes");
}

static void options_may_come_before_the_command(void **state)
{
    (void)state;
    expect(process_run(GAME("--weak", "--memory", "4", "solve", "4455"), NULL), 0, "4455 1\n", "");
    expect(process_run(GAME("--bot", "normal", "move", "12121"), NULL), 0, "12121 1\n", "");
    expect(process_run(GAME("--weak", "show", "4"), NULL), 2, "", "unknown option '--weak'");
    expect(process_run(GAME("--kiosk", "solve", "4"), NULL), 2, "", "unknown option '--kiosk'");
    expect(process_run(GAME("--round", "review", "4"), NULL), 2, "", "unknown option '--round'");
    expect(process_run(GAME("--daily", "host"), NULL), 2, "", "--daily does not apply here");
}

static void each_command_has_help(void **state)
{
    (void)state;
    expect(
        process_run(SHELL("for c in show move solve; do \"$0\" $c -h; done | grep -o '^U[a-z: ]*'"),
                    NULL),
        0, "Usage: fourinarow show \nUsage: fourinarow move \nUsage: fourinarow solve \n", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(show_prints_the_board_and_the_state),
        cmocka_unit_test(move_prints_plain_digits_and_a_column),
        cmocka_unit_test(move_knows_the_exact_levels),
        cmocka_unit_test(solve_prints_scores_outcomes_and_columns),
        cmocka_unit_test(stats_show_that_fresh_empties_the_table),
        cmocka_unit_test(the_table_of_stats_lines_up_in_any_language),
        cmocka_unit_test(check_fails_on_a_score_that_differs),
        cmocka_unit_test(check_says_when_the_score_is_at_fault),
        cmocka_unit_test(every_pasted_form_is_a_position),
        cmocka_unit_test(zero_based_shifts_the_input_only),
        cmocka_unit_test(solve_names_each_bad_line),
        cmocka_unit_test(a_seed_repeats_and_no_seed_varies),
        cmocka_unit_test(files_read_as_people_save_them),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_are_answered),
        cmocka_unit_test(a_megabyte_line_is_one_line),
        cmocka_unit_test(each_line_is_answered_before_the_next_is_read),
        cmocka_unit_test(failed_reads_and_writes_are_reported),
        cmocka_unit_test(solve_prints_one_object_for_each_position),
        cmocka_unit_test(wrong_usage_exits_with_2),
        cmocka_unit_test(options_may_come_before_the_command),
        cmocka_unit_test(each_command_has_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
