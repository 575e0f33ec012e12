/* The real game against a mock peer that misbehaves, on a socket in the test's own lobby. */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "os/files.h"
#include "support/people.h"

#define KEY "NFWRMNZ99QD2"
#define HOSTILE_NAME "\033]2;x\a\033[2J\xc2\x9b\xe2\x80\xae%n"
#define TAMED_NAME "?]2;x??[2J?%n"

enum { MOST_WATCHERS = 24 };

static struct pty *game;
static const char *code;

struct mock {
    int fd;
};

static void hang_up(void *thing)
{
    struct mock *mock = thing;
    if (mock->fd >= 0)
        close(mock->fd);
    mock->fd = -1;
}

static struct mock *mock_of(int fd)
{
    struct mock *mock = malloc(sizeof *mock);
    assert_true(mock && fd >= 0);
    mock->fd = fd;
    scratch_defer(free, mock);
    scratch_defer(hang_up, mock);
    return mock;
}

static struct mock *open_socket(int (*attach)(int, const struct sockaddr *, socklen_t))
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const char *path = scratch_path(people_lobby_file(code, "socket"));
    assert_true(strlen(path) < sizeof address.sun_path);
    memcpy(address.sun_path, path, strlen(path));
    struct mock *mock = mock_of(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    assert_int_equal(attach(mock->fd, (const struct sockaddr *)&address, sizeof address), 0);
    return mock;
}

/* Keeps the game's terminal drained meanwhile. */
static void await_input(const struct mock *mock)
{
    struct pollfd source = {.fd = mock->fd, .events = POLLIN};
    PTY_WAIT(game, poll(&source, 1, 5) > 0);
}

static void say(const struct mock *mock, const char *text)
{
    assert_int_equal(send(mock->fd, text, strlen(text), MSG_NOSIGNAL), strlen(text));
}

/* Passes over aims. Empty once the game has hung up. */
static const char *next_line(const struct mock *mock)
{
    char line[256] = "";
    for (size_t length = 0; length + 1 < sizeof line; length++) {
        await_input(mock);
        if (read(mock->fd, line + length, 1) != 1 || line[length] == '\n') {
            line[length] = '\0';
            break;
        }
    }
    return strncmp(line, "aim ", 4) == 0 ? next_line(mock) : scratch_format("%s", line);
}

static void skip_to(const struct mock *mock, const char *wanted)
{
    for (const char *line; strcmp(line = next_line(mock), wanted) != 0;)
        if (line[0] == '\0')
            fail_msg("the game hung up before '%s'", wanted);
}

/* Sends as much as the socket will hold. False once the game has hung up. */
static bool flood(const struct mock *mock, const char *line)
{
    char lines[4096];
    size_t length = 0;
    for (const size_t size = strlen(line); length + size <= sizeof lines; length += size)
        memcpy(lines + length, line, size);
    while (send(mock->fd, lines, length, MSG_NOSIGNAL | MSG_DONTWAIT) > 0)
        continue;
    return errno == EAGAIN;
}

static void expect_keys_to_answer(void)
{
    pty_send(game, "o");
    pty_wait_for(game, "Back to the game");
    pty_send(game, "o");
    PTY_WAIT(game, game_board(game).visible);
}

/* A mock guest. */

static void start_host(void)
{
    game = ON_SCREEN("ann", "host");
    code = people_code(game);
}

static struct mock *call(const char *text)
{
    struct mock *mock = open_socket(connect);
    say(mock, text);
    return mock;
}

static struct mock *sit_down(const char *name)
{
    struct mock *mock = call(scratch_format("hello 1 join " KEY " %s\n", name));
    skip_to(mock, "begin 1 2");
    return mock;
}

static void expect_refusal(const struct mock *mock, const char *why)
{
    assert_string_equal(next_line(mock), scratch_format("refused %s", why));
    assert_string_equal(next_line(mock), "");
}

static void a_caller_that_talks_nonsense_gets_no_seat(void **state)
{
    start_host();
    expect_refusal(call("GET / HTTP/1.1\r\n\r\n"), "nonsense");
    expect_refusal(call("drop 2 4 1\n"), "nonsense");
    expect_refusal(call("\n"), "nonsense");
    expect_refusal(call(scratch_format("hello 1 join " KEY " %0200d\n", 0)), "nonsense");
    expect_refusal(call(scratch_format("%05000d", 0)), "nonsense");
    expect_refusal(call("hello 2 join\n"), "version");
    expect_refusal(call("hello 1 host " KEY " ann\n"), "taken");
    expect_refusal(call("dial 1 join K7QM bob\n"), "nonsense");
    assert_holds(people_output(GAME("join"), 0), code);
    game_quit(game);
}

static void a_guest_cannot_move_against_the_rules(void **state)
{
    start_host();
    struct mock *mock = sit_down(HOSTILE_NAME);
    pty_wait_for(game, "?]2;x");
    say(mock, "drop 2 1 1\nallow 2 1\nready 2 1\nundo 2 1\nsay 2 1\n");
    assert_string_equal(next_line(mock), "say 2 1");
    pty_send(game, "4");
    assert_string_equal(next_line(mock), "drop 1 4 1");
    PTY_WAIT(game, strcmp(pty_title(game), TAMED_NAME " is thinking - Four in a Row") == 0);
    say(mock, "drop 2 1 1\ndrop 2 2 2\ndrop 2 3 3\n");
    assert_string_equal(next_line(mock), "drop 2 2 2");

    const char *const lines[] = {"drop 1 1 3\n", "resign 1\n", "away 1\n", "drop 2 8 3\n",
                                 "begin 1 2\n"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        say(mock, lines[i]);
        expect_refusal(mock, "nonsense");
        mock = sit_down("bob");
    }
    struct mock *watcher = call("hello 1 watch " KEY " cat\n");
    skip_to(watcher, "begin 1 2");
    say(watcher, "resign 2\n");
    expect_refusal(watcher, "nonsense");
    game_wait(game, "42", "Your turn");
    game_quit(game);
    assert_holds(people_records("ann", "unfinished"), "player 2 remote " TAMED_NAME "\n");
    assert_holds(people_records("ann", "unfinished"), "moves 42\nresult unfinished\n");
}

static void a_guest_who_stops_greeting_can_still_be_left_behind(void **state)
{
    game = IN_LINES("ann", "host");
    code = people_code(game);
    struct mock *mock = sit_down("bob");
    say(mock, "drop 2 1 43\nsay 2 1\n");
    skip_to(mock, "say 2 1");
    mock = sit_down("bob");
    say(mock, "say 2 2\n");
    skip_to(mock, "say 2 2");
    hang_up(mock);
    pty_wait_for(game, "bob is away");
    people_say(game, "abandon\nyes", game, "The match has no result");
}

static void a_guest_cannot_pop_against_the_rules(void **state)
{
    game = IN_LINES("ann", "host", "--board", "5x4", "--popout");
    code = people_code(game);
    expect_refusal(call("hello 3 join\n"), "version");
    struct mock *mock = call("hello 2 join " KEY " bob\n");
    assert_string_equal(next_line(mock), "welcome 2");
    skip_to(mock, "begin 1 2");
    pty_wait_for(game, "Your turn");
    pty_send(game, "4\n");
    assert_string_equal(next_line(mock), "drop 1 4 1");
    say(mock, "pop 2 4 2\npop 2 1 2\npop 2 6 2\ndrop 2 6 2\ndraw 2 2\naim 2 6\ndrop 2 5 2\npop 2 5 "
              "3\nsay 2 1\n");
    assert_string_equal(next_line(mock), "drop 2 5 2");
    assert_string_equal(next_line(mock), "say 2 1");
    pty_send(game, "p4\n");
    assert_string_equal(next_line(mock), "pop 1 4 3");
    say(mock, "pop 2 5 4\n");
    assert_string_equal(next_line(mock), "pop 2 5 4");
    assert_holds(people_records("ann", "unfinished"), "moves 45p4p5\n");
    assert_null(strstr(pty_screen(game), "standard board"));
}

static void a_guest_that_floods_and_never_reads_is_cut_off(void **state)
{
    start_host();
    struct mock *mock = sit_down("bob");
    pty_send(game, "4");
    skip_to(mock, "drop 1 4 1");
    (void)flood(mock, "aim 2 1\naim 2 7\n"); /* a quick host may cut it off already */
    expect_keys_to_answer();
    PTY_WAIT(game, !flood(mock, "aim 2 1\naim 2 7\n"));
    game_wait(game, "4", "bob is away");
    say(sit_down("bob"), "drop 2 5 2\n");
    game_wait(game, "45", "Your turn");
    game_quit(game);
}

static void a_crowd_cannot_keep_a_player_out(void **state)
{
    start_host();
    for (int i = 0; i < MOST_WATCHERS; i++)
        assert_string_equal(next_line(call("hello 1 watch " KEY " cat\n")), "welcome 1");
    expect_refusal(call("hello 1 watch " KEY " cat\n"), "crowded");
    struct mock *stalled = NULL;
    for (int i = 0; i < 40; i++)
        stalled = call("hello 1 jo");
    struct pty *bob = IN_LINES("bob", "join", code);
    game_wait(game, "", "Your turn");
    pty_send(game, "4");
    pty_wait_for(bob, "ann: column 4");
    if (getenv("FOURINAROW_TEST_LONG")) /* five seconds */
        assert_string_equal(next_line(stalled), "");
    game_quit(game);
}

/* A mock host. */

static const char *record_of(const char *prefix, const char *name, const char *moves)
{
    const char *const lines[] = {"fourinarow match 1",
                                 "rules 7x6",
                                 "played 2026-03-14T09:26:53Z",
                                 "kind quick",
                                 scratch_format("player 1 remote %s", name),
                                 "player 2 remote bob",
                                 "game K7QM",
                                 "seed 42",
                                 scratch_format("round 1 starter 1 moves %s", moves),
                                 "result unfinished"};
    const char *text = "";
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        text = scratch_format("%s%s%s\n", text, prefix, lines[i]);
    return text;
}

static struct mock *open_game_folder(const char *name)
{
    code = "K7QM";
    scratch_write(people_lobby_file(code, "match"), record_of("", name, "-"));
    struct mock *game_folder = open_socket(bind);
    assert_int_equal(listen(game_folder->fd, 8), 0);
    return game_folder;
}

/* Passes over the calls that only ask whether the host is there. */
static struct mock *answer(const struct mock *game_folder, int version)
{
    const char *hello = scratch_format("hello %d join ", version);
    for (;;) {
        await_input(game_folder);
        struct mock *mock = mock_of(accept(game_folder->fd, NULL, NULL));
        if (strncmp(next_line(mock), hello, strlen(hello)) == 0)
            return mock;
    }
}

static struct mock *seat_guest(const struct mock *game_folder, const char *name, const char *moves)
{
    game = ON_SCREEN("bob", "join", code);
    struct mock *mock = answer(game_folder, 1);
    say(mock, scratch_format("welcome 1\n%sbegin 1 2\n", record_of("record ", name, moves)));
    return mock;
}

static void expect_end(const char *words)
{
    assert_int_equal(pty_wait_for_exit(game), 1);
    assert_holds(pty_screen(game), words);
    assert_true(pty_line_settings_are_original(game));
}

static void a_guest_leaves_a_host_that_breaks_the_rules(void **state)
{
    const struct mock *game_folder = open_game_folder("ann");
    const char *const protocol = "broke the protocol", *const record = "differs from yours";
    const char *const cases[][2] = {
        {"\033[2J\xff\n", protocol},
        {scratch_format("%05000d", 0), protocol},
        {"drop 1 1 2\n", protocol},
        {"drop 2 1 2\n", protocol},
        {"pop 1 4 2\n", protocol},
        {"resign 2\n", protocol},
        {"rejoin " KEY "\n", protocol},
        {"record fourinarow match 1\nbegin 1 2\n", protocol},
        {"welcome 2\n", "another version"},
        {scratch_format("%sbegin 1 2\n", record_of("record ", "ann", "3")), record},
        {scratch_format("%sbegin 1 2\n", record_of("record ", "ann", "41")), record}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        say(seat_guest(game_folder, "ann", "4"), cases[i][0]);
        expect_end(cases[i][1]);
    }
    (void)flood(seat_guest(game_folder, "ann", "4"), "record more\n");
    expect_end(protocol);
    seat_guest(game_folder, "ann", "3");
    expect_end(record);
    assert_holds(people_records("bob", "unfinished"), "moves 4\nresult unfinished\n");
}

static void a_host_that_stalls_or_floods_leaves_the_keys_working(void **state)
{
    const struct mock *game_folder = open_game_folder(HOSTILE_NAME);
    assert_holds(people_output(GAME("watch"), 0), TAMED_NAME " v bob\n");
    game = ON_SCREEN("bob", "join", code);
    say(answer(game_folder, 1), "welc");
    pty_wait_for(game, "Joining game K7QM");
    game_quit(game);

    struct mock *mock = seat_guest(game_folder, HOSTILE_NAME, "4");
    game_wait(game, "4", "Your turn");
    pty_send(game, "5");
    assert_string_equal(next_line(mock), "drop 2 5 2");
    expect_keys_to_answer();
    assert_true(game_shows(game, "4", 1));
    say(mock, "drop 2 5 2\n");
    PTY_WAIT(game, strcmp(pty_title(game), TAMED_NAME " is thinking - Four in a Row") == 0);
    assert_true(flood(mock, "aim 1 1\nsay 1 4\naway 1\nhere 1\n"));
    expect_keys_to_answer();
    game_quit(game);
    assert_holds(people_records("bob", "unfinished"), "moves 45\nresult unfinished\n");
}

/* `>` is what the guest says, and `<` the host. */
static void follow_transcript(const struct mock *game_folder, int version,
                              const char *const typed[], const char *const cues[])
{
    struct text file;
    const struct path path = path_join(&(struct path){"tests/samples"}, "protocol-%d.txt", version);
    assert_int_equal(files_read(&path, 4096, &file), 0);
    scratch_defer(free, file.bytes);
    game = IN_LINES("bob", "join", code);
    const struct mock *mock = answer(game_folder, version);
    int said = 0;
    (void)strtok(file.bytes, "\n"); /* the hello, whose key is fresh each time */
    for (const char *line; (line = strtok(NULL, "\n")) != NULL;) {
        if (line[0] == '<') {
            say(mock, scratch_format("%s\n", line + 2));
            continue;
        }
        assert_non_null(typed[said]);
        pty_wait_for(game, cues[said]);
        pty_send(game, scratch_format("%s\n", typed[said++]));
        assert_string_equal(next_line(mock), line + 2);
    }
    expect_end("from another terminal");
}

static void a_guest_follows_the_version_1_transcript(void **state)
{
    follow_transcript(open_game_folder("ann"), 1,
                      WORDS("say 2", "5", "decline", "undo", "3", "rematch"),
                      WORDS("Your turn", "You: Good luck", "asks to undo", "You declined",
                            "Took back", "ann resigns"));
    assert_holds(people_records("bob", "finished"), "moves 43\nresigned 1\n");
}

static const char *on_another_board(const char *prefix, const char *moves)
{
    return scratch_format("%sfourinarow match 2\n%srules 10x4 connect 6 popout\n%s", prefix, prefix,
                          strstr(record_of(prefix, "ann", moves), "7x6\n") + strlen("7x6\n"));
}

static void a_guest_follows_the_version_2_transcript(void **state)
{
    const struct mock *game_folder = open_game_folder("ann");
    scratch_write(people_lobby_file(code, "match"), on_another_board("", "-"));
    follow_transcript(game_folder, 2, WORDS("0", "p5", "5"),
                      WORDS("Your turn", "ann: pop", "ann: column 1"));
    assert_holds(people_records("bob", "finished"), "0p1p515=\nresult draw\n");
}

static void a_guest_leaves_a_host_that_pops_against_the_rules(void **state)
{
    const struct mock *game_folder = open_game_folder("ann");
    const char *opening = scratch_format("%sbegin 1 2\n", on_another_board("record ", "45"));
    game = IN_LINES("bob", "join", code);
    say(answer(game_folder, 1), scratch_format("welcome 1\n%s", opening));
    expect_end("broke the protocol");
    scratch_write(people_lobby_file(code, "match"), on_another_board("", "-"));
    for (const char *const *line = WORDS("pop 1 5 3", "pop 1 6 3", "draw 1 3"); *line; line++) {
        game = IN_LINES("bob", "join", code);
        say(answer(game_folder, 2), scratch_format("welcome 2\n%s%s\n", opening, *line));
        expect_end("broke the protocol");
    }
    assert_holds(people_records("bob", "unfinished"), "moves 45\nresult unfinished\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_caller_that_talks_nonsense_gets_no_seat),
        SCRATCH_TEST(a_guest_cannot_move_against_the_rules),
        SCRATCH_TEST(a_guest_who_stops_greeting_can_still_be_left_behind),
        SCRATCH_TEST(a_guest_cannot_pop_against_the_rules),
        SCRATCH_TEST(a_guest_that_floods_and_never_reads_is_cut_off),
        SCRATCH_TEST(a_crowd_cannot_keep_a_player_out),
        SCRATCH_TEST(a_guest_leaves_a_host_that_breaks_the_rules),
        SCRATCH_TEST(a_host_that_stalls_or_floods_leaves_the_keys_working),
        SCRATCH_TEST(a_guest_follows_the_version_1_transcript),
        SCRATCH_TEST(a_guest_follows_the_version_2_transcript),
        SCRATCH_TEST(a_guest_leaves_a_host_that_pops_against_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
