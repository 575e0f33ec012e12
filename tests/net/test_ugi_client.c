/* The client against real programs that misbehave. Its clock stands still unless a test moves it.
 */
#include "game/board.h"
#include "net/ugi_client.h"
#include "support/check.h"
#include "support/scratch.h"
#include "words/ugi_client.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MOVE_MILLIS = 250 };

static void release(void *client)
{
    ugi_client_free(client);
}

/* A program that notes what it hears. `cases` come before its own, in a shell's `case`. */
static const char *program(const char *cases)
{
    scratch_write("heard", "");
    scratch_write("bot", scratch_format("while read -r line; do echo \"$line\" >>'%s'\n"
                                        "case $line in %s\n"
                                        "ugi) echo id name Test Bot; echo ugiok ;;\n"
                                        "isready) echo readyok ;;\n"
                                        "go*) echo info depth 1; echo bestmove 4 ;;\n"
                                        "esac; done\n",
                                        scratch_path("heard"), cases));
    return scratch_format("sh '%s'", scratch_path("bot"));
}

static struct ugi_client *client_of(const char *command)
{
    struct ugi_client *client = ugi_client_new(command, MOVE_MILLIS);
    assert_non_null(client);
    scratch_defer(release, client);
    return client;
}

static void ask_on(struct ugi_client *client, fir_rules rules, const char *moves)
{
    fir_game game = game_empty(rules);
    assert_int_equal(fir_game_parse(&game, moves, strlen(moves), 0, NULL), FIR_OK);
    ugi_client_ask(client, &game);
}

static void ask(struct ugi_client *client, const char *moves)
{
    ask_on(client, STANDARD_RULES, moves);
}

static struct ugi_answer answer_of(struct ugi_client *client)
{
    const double since = seconds_now();
    struct ugi_answer answer;
    while ((answer = ugi_client_serve(client, 0)).news == UGI_QUIET) {
        assert_true(seconds_now() < since + PATIENCE_SECONDS);
        struct poller poller = {.deadline = NEVER};
        ugi_client_enlist(client, &poller);
        (void)poll(poller.sources, poller.count, poller.deadline == 0 ? 0 : 10);
    }
    return answer;
}

static void expect_move(struct ugi_client *client, int move)
{
    const struct ugi_answer answer = answer_of(client);
    assert_int_equal(answer.news, UGI_MOVED);
    assert_int_equal(answer.move, move);
}

static void expect_failure(struct ugi_answer answer, enum ugi_trouble kind, const char *sentence)
{
    assert_int_equal(answer.news, UGI_FAILED);
    assert_int_equal(answer.failure.kind, kind);
    struct words words = {0};
    const char *said = scratch_format("%s", words_ugi_failure(&words, &answer.failure));
    arena_clear(&words.arena);
    assert_holds(said, sentence);
}

static bool has_heard(struct ugi_client *client, const char *text)
{
    assert_int_equal(ugi_client_serve(client, 0).news, UGI_QUIET);
    return strstr(scratch_read("heard", NULL), text) != NULL;
}

static void it_hears_the_protocol_in_order(void **state)
{
    struct ugi_client *client = ugi_client_new(program(""), MOVE_MILLIS);
    const char *const questions[] = {"-", "43", "4"};
    for (int i = 0; i < COUNT_OF(questions); i++) {
        ask(client, questions[i]);
        expect_move(client, 3);
    }
    ask_on(client, (fir_rules){10, 7, 5, true}, "01p0");
    expect_move(client, 3);
    assert_string_equal(ugi_client_name(client), "Test Bot");
    ugi_client_free(client);
    const char *expected = "ugi\nisready\nuginewgame\nposition startpos\ngo movetime 250\n"
                           "isready\nposition startpos moves 4 3\ngo movetime 250\n"
                           "isready\nuginewgame\nposition startpos moves 4\ngo movetime 250\n"
                           "setoption name Columns value 10\nsetoption name Rows value 7\n"
                           "setoption name Line value 5\nsetoption name PopOut value true\n"
                           "isready\nuginewgame\nposition startpos moves 0 1 p0\ngo movetime 250\n";
    assert_holds(scratch_read("heard", NULL), expected);
}

static void an_untidy_answer_counts_once(void **state)
{
    struct ugi_client *client =
        client_of(program("go*) printf 'info %09000d\\n\\n bestmove 2\\r\\nbestmove 9\\n' 0 ;;"));
    for (int i = 0; i < 2; i++) {
        ask(client, "-");
        expect_move(client, 1);
        assert_int_equal(ugi_client_serve(client, NEVER - 1).news, UGI_QUIET);
    }
}

static void the_answer_to_a_withdrawn_question_is_not_played(void **state)
{
    const char *const endings[] = {"echo bestmove 1", "echo bestmove none", "exit"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        struct ugi_client *client = client_of(
            program(scratch_format("*startpos) read -r go; echo thinking >>'%s' ;; stop) %s ;;",
                                   scratch_path("heard"), endings[i])));
        ask(client, "-");
        WAIT_UNTIL(has_heard(client, "thinking"));
        ask(client, "7");
        expect_move(client, 3);
    }
}

static void each_silence_has_its_limit(void **state)
{
    static const struct {
        const char *ignored;
        millis limit;
        enum ugi_trouble kind;
        const char *sentence;
    } silences[] = {
        {"ugi", UGI_START_MILLIS, UGI_NO_GREETING, "'ugiok' in time"},
        {"isready", UGI_START_MILLIS, UGI_NOT_READY, "'readyok' in time"},
        {"go", MOVE_MILLIS + UGI_GRACE_MILLIS, UGI_HUNG, "did not move in time"},
    };
    for (int i = 0; i < COUNT_OF(silences); i++) {
        struct ugi_client *client =
            client_of(program(scratch_format("%s*) ;;", silences[i].ignored)));
        ask(client, "-");
        WAIT_UNTIL(has_heard(client, silences[i].ignored));
        struct poller poller = {.deadline = NEVER};
        ugi_client_enlist(client, &poller);
        assert_int_equal(poller.deadline, silences[i].limit);
        assert_int_equal(ugi_client_serve(client, silences[i].limit - 1).news, UGI_QUIET);
        expect_failure(ugi_client_serve(client, silences[i].limit), silences[i].kind,
                       silences[i].sentence);
    }
}

/* A pipe that all its processes inherit ends only when the last of them has. */
static int start_watched(struct ugi_client *client)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[0], F_SETFL, O_NONBLOCK), 0);
    ask(client, "444444");
    assert_int_equal(ugi_client_serve(client, 0).news, UGI_QUIET);
    close(ends[1]);
    return ends[0];
}

static void expect_all_gone(int watch)
{
    char byte;
    WAIT_UNTIL(read(watch, &byte, 1) == 0);
    close(watch);
}

static void a_wrongdoer_fails_and_leaves_no_process(void **state)
{
    static const struct {
        const char *deed;
        enum ugi_trouble kind;
        const char *sentence;
    } deeds[] = {
        {"echo bestmove 4", UGI_ILLEGAL, "played '4', which is not a legal move"},
        {"echo bestmove 8", UGI_ILLEGAL, "'8'"},
        {"echo bestmove", UGI_ILLEGAL, "''"},
        {"printf 'bestmove \\033[2J\\n'", UGI_ILLEGAL, "[2J'"},
        {"exit", UGI_DIED, "ended without moving"},
        {"kill -9 $$", UGI_DIED, "ended without moving"},
        {"printf 'Trace\\nNameError: x' >&2; exit 1", UGI_DIED, "saying 'NameError: x'"},
        {"yes \"info $(printf %0900d 0)\"", UGI_FLOODED, "over 4 MiB"},
        {"cat /dev/zero >&2", UGI_FLOODED, "over 4 MiB"},
    };
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        struct ugi_client *client =
            client_of(program(scratch_format("go*) sleep 100 & %s ;;", deeds[i].deed)));
        const int watch = start_watched(client);
        expect_failure(answer_of(client), deeds[i].kind, deeds[i].sentence);
        expect_all_gone(watch);
    }
}

static void one_that_will_not_quit_is_killed(void **state)
{
    struct ugi_client *client = ugi_client_new(
        program("go*) trap '' HUP INT TERM; sleep 100 & echo bestmove 1; wait ;;"), MOVE_MILLIS);
    const int watch = start_watched(client);
    expect_move(client, 0);
    ugi_client_free(client);
    expect_all_gone(watch);
}

static void it_starts_again_after_a_failure(void **state)
{
    struct ugi_client *client = client_of(program("go*) printf 'bestmove 5'; exit ;;"));
    for (int i = 0; i < 2; i++) {
        ask(client, "-");
        expect_move(client, 4);
        ask(client, "55");
        expect_failure(answer_of(client), UGI_DIED, "ended");
    }
}

static void no_shell_sees_the_command(void **state)
{
    assert_null(ugi_client_new(" ", MOVE_MILLIS));
    assert_null(ugi_client_new("sh '", MOVE_MILLIS));
    struct ugi_client *client = client_of(scratch_format("true; touch %s", scratch_path("trace")));
    ask(client, "-");
    expect_failure(answer_of(client), UGI_CANNOT_RUN, strerror(ENOENT));
    assert_false(scratch_exists("trace"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_hears_the_protocol_in_order),
        SCRATCH_TEST(an_untidy_answer_counts_once),
        SCRATCH_TEST(the_answer_to_a_withdrawn_question_is_not_played),
        SCRATCH_TEST(each_silence_has_its_limit),
        SCRATCH_TEST(a_wrongdoer_fails_and_leaves_no_process),
        SCRATCH_TEST(one_that_will_not_quit_is_killed),
        SCRATCH_TEST(it_starts_again_after_a_failure),
        SCRATCH_TEST(no_shell_sees_the_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
