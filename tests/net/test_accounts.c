/* Friends on separate Unix accounts, through a real sshd: logged in, and with --via. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/server.h"

struct person {
    const char *account, *login;
};

static struct person ann, bob, eve;

static struct person add_person(const char *name)
{
    const char *account = server_add_account("/bin/bash");
    server_authorize(account, server_add_key(name));
    return (struct person){account, scratch_format("%s@%s", account, name)};
}

static void open_server(bool with_eve)
{
    server_prepare();
    ann = add_person("ann");
    bob = add_person("bob");
    if (with_eve)
        eve = add_person("eve");
    server_start("");
}

static struct pty *log_in(struct person who, const char *words)
{
    return game_start(SSH("-t", who.login, scratch_format("fourinarow %s --no-animation", words)));
}

static const char *with_tools(const char *command)
{
    return scratch_format("PATH=$PATH:/usr/bin:/bin; cd $FOURINAROW_LOBBY; %s", command);
}

static const char *state_of(struct person who)
{
    return server_path(scratch_format("%s/.local/state/fourinarow", who.account));
}

/* The one finished match, without the lines that tell whose copy it is. */
static const char *finished_match(const char *state)
{
    return server_output(WORDS(
        "sh", "-c", "sed -E '/^played/d; s/ (human|remote) / /' \"$0\"/finished/*.txt", state));
}

static void next_round(struct pty *host, struct pty *guest)
{
    pty_wait_for(host, "takes the round");
    pty_wait_for(guest, "takes the round");
    pty_send(host, "\r");
    pty_send(guest, "\r");
}

static void a_classic_match_outlasts_a_kill_on_each_side(void **state)
{
    open_server(false);
    const char *hosting = "host --classic --name Ann";
    struct pty *host = log_in(ann, hosting);
    const char *code = server_read_code(host, "Game code: ");
    const char *joining = scratch_format("join %s --name Bob", code);
    struct pty *guest = log_in(bob, joining);

    server_play(host, guest, 1, "121", 0);
    assert_int_equal(kill(server_game_of(bob.account), SIGKILL), 0);
    pty_wait_for(host, "Bob is away");
    guest = log_in(bob, joining);
    server_play(host, guest, 1, "1212121", 3);
    next_round(host, guest);

    server_play(host, guest, 2, "4455", 0);
    assert_int_equal(kill(server_game_of(ann.account), SIGKILL), 0);
    pty_wait_for(guest, "Ann is away");
    host = log_in(ann, hosting);
    PTY_WAIT(guest, !pty_find(guest, "is away", NULL));
    server_play(host, guest, 2, "4455667", 4);
    next_round(host, guest);

    /* This time it is the link that dies. */
    server_play(host, guest, 1, "767", 0);
    pty_signal(guest, SIGKILL);
    pty_wait_for(host, "Bob is away");
    guest = log_in(bob, joining);
    server_play(host, guest, 1, "7676767", 3);
    next_round(host, guest);
    server_play(host, guest, 2, "71717161", 0);
    pty_wait_for(host, "the match");
    pty_wait_for(guest, "the match");
    game_quit(guest);
    game_quit(host);

    const char *record = finished_match(state_of(ann));
    assert_string_equal(record, finished_match(state_of(bob)));
    assert_holds(record, "player 1 Ann\nplayer 2 Bob\n");
    assert_holds(record, "round 1 starter 1 moves 1212121\n"
                         "round 2 starter 2 moves 4455667\n"
                         "round 3 starter 1 moves 7676767\n"
                         "round 4 starter 2 moves 71717161\n"
                         "result player 1 wins\n");
}

static void a_third_account_can_neither_sit_down_nor_tamper(void **state)
{
    open_server(true);
    struct pty *host = log_in(ann, "host --name Ann");
    const char *code = server_read_code(host, "Game code: ");
    const char *joining = scratch_format("join %s --name Bob", code);
    struct pty *guest = log_in(bob, joining);
    server_play(host, guest, 1, "121", 0);
    game_quit(guest);
    pty_wait_for(host, "Bob is away");

    const char *keys[2];
    for (int i = 0; i < 2; i++)
        keys[i] =
            server_output(WORDS("awk", "NR == 2 { printf \"%s\", $0 }",
                                scratch_format("%s/seats/%s", state_of(i ? bob : ann), code)));
    for (const char *const *words = WORDS(joining, scratch_format("host %s", code),
                                          scratch_format("join %s.%s --name Bob", code, keys[1]),
                                          scratch_format("host %s.%s --name Ann", code, keys[0]));
         *words; words++) {
        struct pty *intruder = log_in(eve, *words);
        assert_int_equal(pty_wait_for_exit(intruder), 1);
        pty_wait_for(intruder, "taken by someone else");
    }

    /* Each attempt that works names itself. */
    const char *attempts = "";
    for (const char *const *attempt =
             WORDS("rm -r $game", "mv $game aside", "mkdir own && mv -T own $game",
                   "rm $game/socket", "rm $game/match", "echo >>$game/match", "touch $game/new",
                   "chmod 777 $game", "cat $game/seats", "ls $game");
         *attempt; attempt++)
        attempts = scratch_format("%s(%s) </dev/null && echo '%s'; ", attempts, *attempt, *attempt);
    const char *script = scratch_format("game=fourinarow-%s; %s ls -d $game/match", code, attempts);
    assert_string_equal(server_output(SSH(eve.login, with_tools(script))),
                        scratch_format("fourinarow-%s/match\n", code));

    guest = log_in(bob, joining);
    server_play(host, guest, 1, "1212121", 3);
}

static void a_third_account_cannot_find_a_private_game(void **state)
{
    open_server(true);
    struct pty *host = log_in(ann, "host --private");
    const char *code = server_read_code(host, "Game code: ");
    const char *place = scratch_format("%.4s", code), *secret = code + strlen("K7QM-");
    assert_int_equal(strlen(secret), 12);
    assert_holds(server_output(SSH(eve.login, "fourinarow join")), "No open games");
    server_expect_failure(SSH(eve.login, "fourinarow join", place), 1, "There is no game");

    struct pty *guest = log_in(bob, scratch_format("join %s", code));
    server_play(host, guest, 1, "4", 0);
    server_expect_failure(SSH(eve.login, "fourinarow watch", place), 1, "There is no game");
    const char *seen = server_output(
        SSH(eve.login,
            with_tools(scratch_format("fourinarow watch; find . 2>&1; cat /proc/net/unix; "
                                      "cat /proc/%d/cmdline /proc/%d/cmdline | tr '\\0' ' '",
                                      server_game_of(ann.account), server_game_of(bob.account)))));
    assert_holds(seen, "No games are being played");
    assert_holds(seen, scratch_format("fourinarow-%s", place));
    assert_holds(seen, "fourinarow join ");
    assert_null(strstr(seen, secret));
}

static void via_plays_there_and_keeps_the_record_here(void **state)
{
    open_server(false);
    struct pty *host = log_in(ann, "host --name Ann");
    const char *code = server_read_code(host, "Game code: ");
    const char *const *joining =
        GAME("join", "--via", bob.login, code, "--name", "Bob", "--no-animation");
    struct pty *guest = game_start(joining);
    server_play(host, guest, 1, "12", 0);
    struct pty *watcher = game_start(GAME("watch", "--via", ann.login, code, "--no-animation"));
    game_wait(watcher, "12", "Watching");

    pty_signal(guest, SIGKILL);
    pty_wait_for(host, "Bob is away");
    guest = game_start(joining);
    server_play(host, guest, 1, "121", 2);

    /* The relay dies. */
    assert_int_equal(kill(server_game_of(bob.account), SIGKILL), 0);
    assert_int_equal(pty_wait_for_exit(guest), 1);
    pty_wait_for(guest, scratch_format("link to %s", bob.login));
    pty_wait_for(guest, scratch_format("fourinarow join --via %s %s", bob.login, code));
    assert_true(pty_line_settings_are_original(guest));
    guest = game_start(joining);
    server_play(host, guest, 1, "1212", 3);

    game_quit(host);
    pty_wait_for(guest, "Ann is away");
    host = log_in(ann, "host --name Ann");
    server_play(host, guest, 1, "1212121", 4);
    game_wait(watcher, "1212121", "Player 1 takes the match");
    pty_wait_for(watcher, "Player 1 (Ann)");
    game_quit(watcher);
    game_quit(guest);
    WAIT_UNTIL(server_count_games(bob.account) == 0);
    game_quit(host);

    const char *record = finished_match(scratch_path("state/fourinarow"));
    assert_holds(record, "moves 1212121\nresult player 1 wins\n");
    assert_string_equal(record, finished_match(state_of(ann)));
    assert_int_not_equal(access(scratch_format("%s/finished", state_of(bob)), F_OK), 0);
}

static void via_lists_games_and_keeps_names_as_text(void **state)
{
    open_server(false);
    assert_holds(server_output(GAME("join", "--via", bob.login)), "No open games");
    struct pty *host = log_in(ann, "host --classic --name Zoë");
    const char *code = server_read_code(host, "Game code: ");
    assert_string_equal(server_output(GAME("join", "--via", bob.login)),
                        scratch_format("%s  Classic  Zoë\n", code));
    assert_string_equal(
        server_output(WORDS("env", "LANG=C", process_program(), "join", "--via", bob.login)),
        scratch_format("%s  Classic  Zo?\n", code));

    const char *name = "$(>a);`>b` '\">c";
    struct pty *guest =
        game_start(GAME("join", "--via", bob.login, code, "--name", name, "--no-animation"));
    server_play(host, guest, 1, "4", 0);
    assert_string_equal(server_output(GAME("watch", "--via", bob.login)),
                        scratch_format("%s  Classic  Zoë v %s\n", code, name));
    assert_string_equal(server_output(WORDS("ls", server_path(bob.account))), "");
}

static void write_login_script(struct person who, const char *text)
{
    FILE *script = fopen(server_path(scratch_format("%s/.bashrc", who.account)), "w");
    assert_non_null(script);
    fputs(text, script);
    assert_int_equal(fclose(script), 0);
}

static void via_gets_past_a_talkative_login_script(void **state)
{
    open_server(false);
    write_login_script(bob, "echo Welcome; printf '\\033]2;no newline\\a'");
    struct pty *host = log_in(ann, "host");
    const char *code = server_read_code(host, "Game code: ");
    assert_null(strchr(server_output(GAME("join", "--via", bob.login)), '\033'));
    server_play(host, game_start(GAME("join", "--via", bob.login, code, "--no-animation")), 1, "44",
                0);
}

static void via_says_why_there_is_no_game(void **state)
{
    open_server(false);
    server_expect_failure(GAME("join", "--via", bob.login, "K7QM"), 1, "There is no game K7QM");
    const char *wrong_key = scratch_format("%s@ann", bob.account);
    server_expect_failure(GAME("join", "--via", wrong_key, "K7QM"), 1, "Permission denied");
    server_expect_failure(GAME("watch", "--via", wrong_key), 1, "Permission denied");
    server_expect_failure(WORDS("env", scratch_format("PATH=%s", scratch_path("none")),
                                process_program(), "join", "--via", bob.login, "K7QM"),
                          1, "cannot run ssh");
    for (const char *const *bad = WORDS("-V", "a b", "a;b", "$(a)", ""); *bad; bad++)
        server_expect_failure(GAME("join", "--via", *bad, "K7QM"), 2, "--via takes USER@SERVER");

    write_login_script(ann, "echo relay 2");
    server_expect_failure(GAME("join", "--via", ann.login, "K7QM"), 1, "another version");
    assert_int_equal(unlink(server_path("bin/fourinarow")), 0);
    server_expect_failure(GAME("join", "--via", bob.login, "K7QM"), 1,
                          "fourinarow: command not found");
    server_expect_failure(GAME("join", "--via", bob.login), 1, "fourinarow: command not found");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_classic_match_outlasts_a_kill_on_each_side),
        SCRATCH_TEST(a_third_account_can_neither_sit_down_nor_tamper),
        SCRATCH_TEST(a_third_account_cannot_find_a_private_game),
        SCRATCH_TEST(via_plays_there_and_keeps_the_record_here),
        SCRATCH_TEST(via_lists_games_and_keeps_names_as_text),
        SCRATCH_TEST(via_gets_past_a_talkative_login_script),
        SCRATCH_TEST(via_says_why_there_is_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
