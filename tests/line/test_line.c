/* Line mode, from a pipe and on a terminal. */
#define _GNU_SOURCE /* for the size of a pipe */
#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/game.h"

#define LINE(...) GAME("--line", __VA_ARGS__)
#define TWO_PLAYERS(moves) LINE("--pass", "--quick", "--moves", moves)

static void expect_plain(const char *text)
{
    for (const char *at = text; *at; at++)
        if (*at != '\n' && (*at < ' ' || *at > '~'))
            fail_msg("byte 0x%02x after:\n%.*s", (unsigned char)*at, (int)(at - text), text);
}

/* Plays through real pipes. Every run must succeed, and print nothing but plain lines. */
static const char *play_bytes(const char *const argv[], const char *script, size_t size)
{
    const char *piped[24] = {"bash", "-o", "pipefail", "-c", "cat | \"$@\" | cat", "bash"};
    for (int i = 0; argv[i]; i++)
        piped[6 + i] = argv[i];
    struct process_result result = process_run_bytes(piped, script, size);
    const char *out = scratch_format("%s", result.out), *err = scratch_format("%s", result.err);
    process_result_free(&result);
    assert_string_equal(err, "");
    assert_int_equal(result.status, 0);
    expect_plain(out);
    return out;
}

static const char *play(const char *const argv[], const char *script)
{
    return play_bytes(argv, script, strlen(script));
}

#define EXPECT(text, ...) expect_in_order(text, WORDS(__VA_ARGS__))

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

static const char *one_a_line(const char *moves)
{
    const char *script = "";
    for (; *moves; moves++)
        script = scratch_format("%s%c\n", script, *moves);
    return script;
}

/* Tall enough that nothing scrolls away. */
static struct pty *start(const char *const argv[], const char *variable)
{
    return pty_start(
        argv, (struct pty_options){.columns = 80, .rows = 150, .environment = WORDS(variable)});
}

/* Each byte is a character on the screen or half a CRLF, so none was an escape code. */
static void expect_only_appended(const struct pty *pty)
{
    size_t shown = 2 * (size_t)pty_cursor(pty).row;
    for (const char *at = pty_screen(pty); *at; at++)
        shown += *at != '\n';
    assert_int_equal(pty_byte_count(pty), shown);
}

static void a_whole_game_reads_as_one_line_a_move(void **state)
{
    assert_string_equal(play(LINE("--pass", "--quick"), one_a_line("7171717")),
                        "Four in a Row. Type help for commands.\n"
                        "Quick match.\n"
                        "Red is Player 1. Yellow is Player 2.\n"
                        "Red to move.\n"
                        "Red: column 7, row 1.\nPass to Player 2, Yellow.\n"
                        "Yellow: column 1, row 1.\nPass to Player 1, Red.\n"
                        "Red: column 7, row 2.\nPass to Player 2, Yellow.\n"
                        "Yellow: column 1, row 2.\nPass to Player 1, Red.\n"
                        "Red: column 7, row 3.\nPass to Player 2, Yellow.\n"
                        "Yellow: column 1, row 3.\nPass to Player 1, Red.\n"
                        "Red: column 7, row 4.\n"
                        "Four in a row!\n"
                        "Up column 7, rows 1 to 4.\n"
                        "Player 1 takes the match. Red wins.\n"
                        "Type rematch, new or quit.\n"
                        "Type review to go over the round.\n"
                        "Accuracy: Red 50%, Yellow 0%.\nType report for more.\n"
                        "Goodbye.\n");
}

static void results_and_winning_cells_come_in_words(void **state)
{
    static const char *const games[][2] = {
        {"112244553", "Four in a row!\nAcross row 1, columns 1 to 5.\nPlayer 1 takes"},
        {"76654554144", "Four in a row!\nDiagonal: column 4 row 4 to column 7 row 1.\nPlayer 1"},
        {"12234334744", "Four in a row!\nDiagonal: column 1 row 1 to column 4 row 4.\nPlayer 1"},
        {"211131416572345677654327654322345677654321",
         "Up column 1, rows 3 to 6.\nPlayer 2 takes the match. Yellow wins.\n"},
        {"257771314744647214154617633623313656555222", "The round is a draw.\n"},
    };
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        EXPECT(play(LINE("--pass", "--quick"), one_a_line(scratch_format("%s5", games[i][0]))),
               games[i][1], "Not played: the round is over.\n");
}

static void a_classic_match_runs_to_three_wins(void **state)
{
    const char *starter_wins = one_a_line("1212121"), *starter_loses = one_a_line("12121232");
    EXPECT(play(LINE("--pass", "--classic"),
                scratch_format("%snext\n%snext\n%srematch\n", starter_wins, starter_loses,
                               starter_loses)),
           "Player 1 takes the round. Red wins.\nScore: Red 1 win, Yellow 0 wins.\n",
           "Classic match, round 2.\nYellow to move.\n",
           "Player 1 takes the match. Red wins.\nScore: Red 3 wins, Yellow 0 wins.\n",
           "Classic match, round 1.\n");
}

static void each_piped_line_waits_for_the_bot(void **state)
{
    const char *const *argv = LINE("--bot", "normal", "--quick", "--second", "--seed", "1");
    const char *script = one_a_line("111111777777222222666666333333555555444444");
    const char *out = play(argv, script);
    EXPECT(out, "You are Player 2, against Normal bot.\nBot: column ",
           "Your turn.\nYou: column 1, row ", "Four in a row!\n", "Bot wins.\n");
    assert_int_equal(count_of(out, "You: column") + count_of(out, " is full.") +
                         count_of(out, "Not played: the round is over."),
                     42);
    assert_int_equal(count_of(out, "Bot: column"), count_of(out, "You: column") + 1);
    process_must(WORDS("rm", "-r", scratch_path("state"))); /* or the rating would differ */
    assert_string_equal(play(argv, script), out);
}

static void a_whole_game_against_the_bot_on_a_terminal(void **state)
{
    struct pty *pty = start(LINE("--bot", "normal", "--quick", "--seed", "1"), NULL);
    pty_wait_for(pty, "Your turn.");
    for (int turn = 1; !pty_find(pty, "Type rematch", NULL); turn++) {
        assert_in_range(turn, 1, 42);
        pty_send(pty, scratch_format("%d\r", 1 + (turn - 1) / 6));
        PTY_WAIT(pty, count_of(pty_screen(pty), "Your turn.") + count_of(pty_screen(pty), "full.") +
                              count_of(pty_screen(pty), "Type rematch") >
                          turn);
    }
    pty_send(pty, "\r");
    PTY_WAIT(pty, count_of(pty_screen(pty), "Type rematch") == 2);
    pty_send(pty, "Quit\r");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    EXPECT(pty_screen(pty), "1\nYou: column 1, row 1.\nBot: column ", "Four in a row!\n",
           "Player 2 takes the match. Bot wins.\n", "Quit\nGoodbye.");
    expect_only_appended(pty);
    assert_true(pty_line_settings_are_original(pty));
}

static void seven_lines_in_one_write_all_count(void **state)
{
    struct pty *pty = start(LINE("--pass"), NULL);
    pty_wait_for(pty, "Red to move.");
    pty_send(pty, "4\n4\n4\n4\n4\n4\n4\n3\n");
    pty_wait_for(pty, "column 3, row 1.");
    EXPECT(pty_screen(pty), "Red: column 4, row 1.", "Yellow: column 4, row 2.",
           "Red: column 4, row 3.", "Yellow: column 4, row 4.", "Red: column 4, row 5.",
           "Yellow: column 4, row 6.", "Column 4 is full.\nRed: column 3, row 1.");

    pty = start(LINE("--bot", "normal", "--seed", "1"), NULL);
    pty_wait_for(pty, "Your turn.");
    pty_send(pty, "4\n4\n4\n4\n4\n4\n4\n\004");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    const char *screen = pty_screen(pty);
    assert_int_equal(count_of(screen, "You: column 4") + count_of(screen, "Column 4 is full."), 7);
    assert_int_equal(count_of(screen, "Bot: column"), count_of(screen, "You: column"));
}

static void commands_work_in_any_letter_case(void **state)
{
    char script[] = "board\ncolumn 4\ncolumn 1\nrow 1\nrow2\nrow 6\nheights\nlast\nscore\nundo\n"
                    "redo\nnew\nhelp\nquit\n4\n";
    const char *lower = play(TWO_PLAYERS("4453"), script);
    EXPECT(lower,
           "Discs from the bottom up.\nColumn 3: Yellow.\nColumn 4: Red, Yellow.\nColumn 5: Red.\n"
           "Empty: columns 1, 2, 6 and 7.\n"
           "Column 4: Red, Yellow.\n"
           "Column 1: empty.\n"
           "Row 1: Red in columns 4 and 5.\nRow 1: Yellow in column 3.\n"
           "Row 2: Yellow in column 4.\n"
           "Row 6: empty.\n"
           "Heights: 0, 0, 1, 2, 1, 0, 0.\n"
           "Last move, Yellow: column 3, row 1.\n"
           "Score: Red 0 wins, Yellow 0 wins.\n"
           "Took back one disc.\nLast move, Red: column 5, row 1.\nYellow to move.\n"
           "Put back one disc.\nLast move, Yellow: column 3, row 1.\nRed to move.\n"
           "Old match saved.",
           "Quick match.\n", "A digit, 1 to 7, drops in that column.\n", "new, undo, redo",
           "quit.\n", "board, column, row, heights, last", "score", "Goodbye.\n");
    assert_string_equal(strstr(lower, "Goodbye."), "Goodbye.\n");
    for (size_t step = 2; step > 0; step--) {
        for (size_t i = 0; i < sizeof script; i += step)
            script[i] = (char)toupper(script[i]);
        assert_string_equal(play(TWO_PLAYERS("4453"), script), lower);
    }
}

static void refusals_say_why_and_keep_the_turn(void **state)
{
    EXPECT(play(TWO_PLAYERS("444444"),
                "4\n0\n8\n33\nfour\ncolumn 8\nrow 7\nredo\nundo 2\nnew silly\nback\n3\n"),
           "Column 4 is full.\n"
           "Not played. Type one digit, 1 to 7.\n"
           "Not played. Type one digit, 1 to 7.\n"
           "Not played. Type one digit, 1 to 7.\n"
           "Unknown: four. Type help.\n"
           "Type column and a digit, 1 to 7.\n"
           "Type row and a digit, 1 to 6.\n"
           "Nothing to redo.\n"
           "Not done. Type undo alone.\n"
           "Unknown: silly.\n",
           "No replay is open. Type replay.\nRed: column 3, row 1.\n");
}

static void bad_input_is_echoed_without_control_codes(void **state)
{
    static const char script[] = "\033[2J\nnew \033]0;x\a\nset \x9b"
                                 "1m on\nhelp \b\x7f\na\0b\n\xff\xfe\n%s%n\n";
    EXPECT(play_bytes(LINE("--pass"), script, sizeof script - 1), "Unknown: ?[2J.",
           "Unknown: ?]0;x?.", "No setting ?1m.", "Unknown: ??.", "Unknown: a?b.", "Unknown: ??.",
           "Unknown: %s%n.");
    EXPECT(play(LINE("--pass"), scratch_format("4%10000s\n3\n", "")),
           "Red to move.\nToo long: that line was skipped.\nRed: column 3, row 1.\n");
}

static void scripts_from_any_editor_play_alike(void **state)
{
    const char *plain = play(LINE("--pass"), "4\n5\nlast\n");
    EXPECT(plain, "Last move, Yellow: column 5, row 1.\n");
    for (const char *const *script = WORDS("\357\273\2774\r\n5\r\nlast\r\n", "4\r5\rlast",
                                           "# opening\n\n 4 \n\t5\302\240\n\nlast");
         *script; script++)
        assert_string_equal(play(LINE("--pass"), *script), plain);
}

static void the_end_of_input_saves_and_resume_goes_on(void **state)
{
    EXPECT(play(LINE("--pass", "--quick"), "1\n2\n1"), "Match saved.\nGoodbye.\n");

    struct pty *pty = start(LINE("--resume"), NULL);
    pty_wait_for(pty, "Pass to Player 2, Yellow.");
    pty_send(pty, "2\n1\n\004");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    EXPECT(pty_screen(pty), "3 discs down.\nLast move, Red: column 1, row 2.", "Match saved.");

    EXPECT(play(GAME("--line"), "board\nresume\n2\n1\n"), "5 discs down.\nType resume to go on",
           "No match is open.\n", "Type resume to go on", "Up column 1, rows 1 to 4.\n");
    EXPECT(play(LINE("--resume"), ""), "There is no unfinished match to resume.\n");
}

static void a_digit_at_the_title_keeps_the_unfinished_match(void **state)
{
    play(LINE("--pass", "--classic"), "7\n");
    EXPECT(play(GAME("--line"), "4\nresume\n"), "Old match saved.", "You: column 4, row 1.\n",
           "Resumed: Classic match", "Last move, Red: column 7, row 1.\n");
}

static void history_replay_and_stats(void **state)
{
    EXPECT(play(GAME("--line"), "history\nstats\n"), "No matches yet.\nNo finished matches yet.\n");
    play(LINE("--pass", "--quick"), one_a_line("1212121"));
    EXPECT(
        play(GAME("--line"), "history\nreplay 2\nreplay 1\nnext\n4\nend\nback\nheights\nclose\n"),
        "Match 1: Red won. Pass and play.", "Add a number from history",
        "Quick match. Red starts.\n", "Move 1, Red: column 1, row 1.\nThis is a replay.",
        "Move 7, Red: column 1, row 4.\nFour in a row!\n",
        "Move 6, Yellow: column 2, row 3.\nHeights: 3, 3, 0, 0, 0, 0, 0.\nReplay closed.\n");

    const char *const *bot = LINE("--bot", "normal", "--quick", "--seed", "1");
    const char *feeble = one_a_line("111111777777222222666666333333555555444444");
    play(bot, feeble);
    EXPECT(play(bot, scratch_format("4\nundo\n%sstats\n", feeble)),
           "Normal: 0 won, 0 drawn, 1 lost.\n", "Normal, with help: 0 won, 0 drawn, 1 lost.\n",
           "Pass and play: Red won 1, Yellow won 0, 0 drawn.\n");
}

static void discarding_needs_a_yes(void **state)
{
    play(LINE("--pass", "--classic"), "4\n");
    EXPECT(play(GAME("--line"), "discard 1\nno\ndiscard 1\nturn\nyes\nhistory\n"),
           "Type yes or no.\nKept.\n", "Unknown: yes.",
           "Match 1: Unfinished, Classic match at 0-0. Pass and play.");
    EXPECT(play(GAME("--line"), "discard 1\nYES\nhistory\n"), "Discarded.", "No matches yet.\n");
}

/* A script's run ends only when its speech has, so silence needs no waiting for. */
static void the_voice_is_off_until_asked_for(void **state)
{
    const char *const *argv =
        LINE("--pass", "--moves", "121212", "--audio-command", audio_recorder("heard"));
    scratch_write("config/fourinarow/config", "voice = on\n");
    EXPECT(play(argv, "1\n"), "Four in a row!");
    assert_false(scratch_exists("heard"));
    EXPECT(play(argv, "voice\n1\n"), "voice is on.\n", "Four in a row!");
    assert_true(scratch_exists("heard"));
    audio_wait_for_speech("heard");
}

static size_t narrated_size(const char *name, const char *script)
{
    play(LINE("--pass", "--quick", "--narrate", "--audio-command", audio_recorder(name)), script);
    size_t size;
    const char *sound = scratch_read(name, &size);
    assert_true(size > 4);
    assert_memory_equal(sound, "RIFF", 4);
    return size;
}

static void narration_speaks_moves_and_menus(void **state)
{
    enum { ONE_SECOND = 16000 }; /* at least: 8 kHz, 16 bits */
    const size_t opening = narrated_size("opening", ""), one_move = narrated_size("one", "4\n");
    assert_true(one_move > opening + ONE_SECOND);
    assert_true(narrated_size("two", "4\n4\n") > one_move + ONE_SECOND);
    assert_true(narrated_size("menu", "options\n") > opening + ONE_SECOND);

    play(LINE("--pass", "--narrate", "--mute", "--audio-command", audio_recorder("muted")), "4\n");
    assert_false(scratch_exists("muted"));
}

static const char *read_waiting(int fd)
{
    char bytes[1024];
    const ssize_t count = read(fd, bytes, sizeof bytes);
    return scratch_format("%.*s", count > 0 ? (int)count : 0, bytes);
}

/* A pipe of the least size holds one write. Left unread, it takes the review's prompt and holds the
 * game at its first verdict, so that the prompt is spoken before then or never. */
static void narration_does_not_wait_for_a_review(void **state)
{
    const char *fifo = scratch_path("out");
    assert_int_equal(mkfifo(fifo, 0600), 0);
    const int out = open(fifo, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    assert_true(fcntl(out, F_SETPIPE_SZ, 1) > 0);
    scratch_write("script", "narrate on\nreview 1\n");
    scratch_write("state/fourinarow/finished/slow.txt",
                  "fourinarow match 1\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind quick\n"
                  "player 1 human\nplayer 2 human\nseed 1\n"
                  "round 1 starter 1 moves 12121232\nresult player 2 wins\n");
    const char *marker = scratch_format("sh -c 'cat > /dev/null; echo piece >> \"$0\"' \"%s\"",
                                        scratch_path("heard"));
    struct pty *pty = start(WORDS("sh", "-c", "out=$1; shift; exec \"$@\" < \"$0\" > \"$out\"",
                                  scratch_path("script"), fifo, process_program(), "--line",
                                  "--audio-command", marker),
                            NULL);

    PTY_WAIT(pty, strstr(read_waiting(out), "narrate is on.\n"));
    PTY_WAIT(pty, count_of(scratch_read("heard", NULL), "piece") == 2);
    assert_string_equal(
        read_waiting(out),
        "Review: next, back, earlier or later.\nAlso: punish, retry, chart, report or close.\n");
    close(out);
}

static void it_takes_over_without_a_usable_terminal(void **state)
{
    const char *const *argv = GAME("--pass", "--quick");
    EXPECT(play(argv, one_a_line("1212121")), "Up column 1, rows 1 to 4.\n");
    for (const char *const *term = WORDS("TERM=dumb", "TERM"); *term; term++) {
        struct pty *pty = start(argv, *term);
        pty_wait_for(pty, "Red to move.");
        pty_send(pty, one_a_line("1212121"));
        pty_wait_for(pty, "Up column 1, rows 1 to 4.");
        pty_send(pty, "quit\n");
        assert_int_equal(pty_wait_for_exit(pty), 0);
        expect_only_appended(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_whole_game_reads_as_one_line_a_move),
        SCRATCH_TEST(results_and_winning_cells_come_in_words),
        SCRATCH_TEST(a_classic_match_runs_to_three_wins),
        SCRATCH_TEST(each_piped_line_waits_for_the_bot),
        SCRATCH_TEST(a_whole_game_against_the_bot_on_a_terminal),
        SCRATCH_TEST(seven_lines_in_one_write_all_count),
        SCRATCH_TEST(commands_work_in_any_letter_case),
        SCRATCH_TEST(refusals_say_why_and_keep_the_turn),
        SCRATCH_TEST(bad_input_is_echoed_without_control_codes),
        SCRATCH_TEST(scripts_from_any_editor_play_alike),
        SCRATCH_TEST(the_end_of_input_saves_and_resume_goes_on),
        SCRATCH_TEST(a_digit_at_the_title_keeps_the_unfinished_match),
        SCRATCH_TEST(history_replay_and_stats),
        SCRATCH_TEST(discarding_needs_a_yes),
        SCRATCH_TEST(the_voice_is_off_until_asked_for),
        SCRATCH_TEST(narration_speaks_moves_and_menus),
        SCRATCH_TEST(narration_does_not_wait_for_a_review),
        SCRATCH_TEST(it_takes_over_without_a_usable_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
