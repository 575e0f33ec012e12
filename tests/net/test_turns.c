/* Games by turns: the two players are never there together. */
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "support/people.h"
#include "support/referee.h"
#include "support/server.h"

static const char *code;

/* The one finished match, without the lines that tell whose copy it is. */
static const char *finished_match(const char *state)
{
    return server_output(WORDS(
        "sh", "-c", "sed -E '/^played/d; s/ (human|remote) / /' \"$0\"/finished/*.txt", state));
}

static const char *key_in(const char *state)
{
    return server_output(
        WORDS("awk", "NR == 2 { printf \"%s\", $0 }", scratch_format("%s/seats/%s", state, code)));
}

/* On one account */

static struct pty *visit(const char *who)
{
    return IN_LINES(who, strcmp(who, "ann") == 0 ? "host" : "join", code);
}

/* Comes, waits for `greeting`, types, waits for `answer`, and is killed. */
static void take_turn(const char *who, const char *greeting, const char *typed, const char *answer)
{
    struct pty *pty = visit(who);
    pty_wait_for(pty, greeting);
    if (typed)
        people_say(pty, typed, pty, answer);
    people_kill(pty);
}

static void drop(const char *who, int column)
{
    take_turn(who, "Your turn", scratch_format("%d", column),
              scratch_format("You: column %d", column));
}

static void open_game(struct pty *host)
{
    code = people_code(host);
    people_kill(host);
    take_turn("bob", "You are Player 2, against ann", NULL, NULL);
}

static const char *note_file(void)
{
    return people_lobby_file(code,
                             scratch_format("turns/%s", key_in(scratch_path("bob/fourinarow"))));
}

static const char *lobby_field(const char *name)
{
    return server_output(WORDS("awk", scratch_format("$1 == \"%s\" { printf \"%%s\", $2 }", name),
                               scratch_path(people_lobby_file(code, "match"))));
}

static void expect_agreement(const char *ending)
{
    const char *record = finished_match(scratch_path("ann/fourinarow"));
    assert_string_equal(record, finished_match(scratch_path("bob/fourinarow")));
    assert_holds(record, ending);
}

static void each_side_goes_on_to_the_round_that_it_starts(void **state)
{
    open_game(IN_LINES("ann", "host", "--classic", "--board", "4x4", "--connect", "3"));
    assert_holds(people_output(AS("cat", "join", code, "--line"), 1), "taken by someone else");
    assert_holds(people_output(AS("ann", "games"), 0), "your move");

    /* A host who names no code comes back to the guest who has sat down. */
    struct pty *ann = IN_LINES("ann", "host");
    pty_wait_for(ann, "You are Player 1, against bob");
    people_say(ann, "1", ann, "You: column 1");
    people_kill(ann);
    drop("bob", 2);
    assert_holds(people_output(AS("ann", "games"), 0), "your move");
    assert_holds(people_output(AS("bob", "games"), 0), "their move");
    drop("ann", 1);
    drop("bob", 2);
    ann = visit("ann");
    pty_wait_for(ann, "bob: column 2");
    people_say(ann, "1", ann, "takes the round");
    people_say(ann, "next", ann, "bob is away");
    people_kill(ann);

    take_turn("bob", "takes the round", "next\n4", "You: column 4");
    drop("ann", 1);
    drop("bob", 4);
    drop("ann", 1);
    struct pty *bob = visit("bob");
    pty_wait_for(bob, "Your turn");
    people_say(bob, "4", bob, "takes the round");

    /* A guest who waits, and a watcher, follow a round that the host begins alone. */
    pty_signal(bob, SIGSTOP);
    ann = visit("ann");
    pty_wait_for(ann, "takes the round");
    struct pty *watcher = IN_LINES("cat", "watch", code);
    pty_wait_for(watcher, "takes the round");
    people_say(ann, "next\n3", watcher, "column 3");
    people_kill(ann);
    pty_signal(bob, SIGCONT);
    pty_wait_for(bob, "ann: column 3");
    people_say(bob, "resign\nyes", bob, "the match");
    people_kill(bob);
    take_turn("ann", "the match", NULL, NULL);
    expect_agreement("round 1 starter 1 moves 12121\nround 2 starter 2 moves 41414\n"
                     "round 3 starter 1 moves 3\nresigned 2\nresult player 1 wins\n");
}

static void a_left_action_passes_the_same_checks_as_any_other(void **state)
{
    open_game(IN_LINES("ann", "host"));
    drop("ann", 4);
    const char *seed = lobby_field("seed");
    const char *lines = "fourinarow note 1\n1 1 drop 2 1 2\n"; /* of another match */
    for (const char *const *line =
             WORDS("2 drop 2 1 2", "1 drop 2 1 3", "1 drop 2 8 2", "1 claim 2 2", "1 drop 2 5 2",
                   "1 drop 2 6 3", "1 ready 2 3");
         *line; line++)
        lines = scratch_format("%s%s %s\n", lines, seed, *line);
    scratch_write(note_file(), lines);
    drop("ann", 3);
    assert_holds(people_records("ann", "unfinished"), "moves 453\n");
    assert_false(scratch_exists(note_file()));

    /* As if the host had been killed before it removed the note; and one in the host's name. */
    scratch_write(note_file(), lines);
    drop("bob", 2);
    scratch_write(note_file(),
                  scratch_format("%s%s 1 resign 1\n", scratch_read(note_file(), NULL), seed));
    take_turn("ann", "bob is away", "resign\nyes", "the match");
    assert_holds(people_records("ann", "finished"), "moves 453\nresigned 1\n");
}

static void a_second_login_takes_the_seat_and_the_host_finds_its_move(void **state)
{
    open_game(IN_LINES("ann", "host"));
    drop("ann", 4);
    struct pty *hung = visit("bob"), *bob = visit("bob");
    pty_wait_for(hung, "Your turn");
    pty_wait_for(bob, "Your turn");
    people_say(bob, "5", bob, "You: column 5");
    assert_int_equal(pty_wait_for_exit(hung), 1);
    pty_wait_for(hung, "from another terminal");
    struct pty *ann = visit("ann");
    pty_wait_for(bob, "ann is back");
    people_say(ann, "3", bob, "ann: column 3");
    people_say(bob, "2", ann, "bob: column 2");
}

static void make_records_old(void)
{
    process_must(WORDS("find", scratch_path("ann"), scratch_path(people_lobby_file(code, "match")),
                       "-type", "f", "-exec", "sed", "-i",
                       "s/^played .*/played 2020-01-01T00:00:00Z/", "{}", "+"));
}

static void a_left_move_keeps_its_time_and_a_claim_cannot_come_with_it(void **state)
{
    open_game(IN_LINES("ann", "host"));
    drop("ann", 4);
    make_records_old();
    const char *seed = lobby_field("seed"), *claim = scratch_format("%s 1 claim 2 3\n", seed);
    scratch_write(scratch_format("%s.claim", note_file()),
                  scratch_format("fourinarow note 1\n%s", claim));
    scratch_write(note_file(),
                  scratch_format("fourinarow note 1\n%s 1 drop 2 5 2\n%s", seed, claim));
    struct stat note;
    assert_int_equal(stat(scratch_path(note_file()), &note), 0);
    char stamp[32];
    struct tm parts;
    assert_true(
        strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&note.st_ctime, &parts)) > 0);
    WAIT_UNTIL(time(NULL) > note.st_ctime);
    for (int i = 0; i < 2; i++) {
        take_turn("ann", "Your turn", "say 1", "bob is away");
        assert_string_equal(lobby_field("played"), stamp);
    }
    assert_holds(people_records("ann", "unfinished"), "moves 45\nresult unfinished");
}

static void a_claim_outlives_a_host_killed_after_saving_the_move_before_it(void **state)
{
    open_game(IN_LINES("ann", "host"));
    drop("ann", 4);
    drop("bob", 5);
    const char *move = scratch_read(note_file(), NULL);
    take_turn("ann", "Your turn", "say 1", "bob is away");
    /* The lobby has the move's own time, and the host's copy that of the saving. */
    process_must(WORDS("sed", "-i", "s/^played .*/played 2020-01-01T00:00:00Z/",
                       scratch_path(people_lobby_file(code, "match"))));
    scratch_write(note_file(), move);
    take_turn("bob", "Type claim", "claim\nyes", "You claim the match");
    assert_string_equal(scratch_read(note_file(), NULL), move);
    take_turn("ann", "bob claims the match", NULL, NULL);
    expect_agreement("moves 45\nclaimed 2\n");
}

static void a_note_cannot_close_a_match_whose_host_is_there(void **state)
{
    open_game(IN_LINES("ann", "host"));
    struct pty *ann = visit("ann");
    people_say(ann, "claim", ann, "has not moved for 7 days");
    scratch_write(note_file(),
                  scratch_format("fourinarow note 1\n%s 1 close 2 1\n", lobby_field("seed")));
    struct pty *watcher = IN_LINES("cat", "watch", code);
    WAIT_UNTIL(!scratch_exists(note_file()));
    pty_wait_for(watcher, "bob");
    people_say(ann, "4", ann, "You: column 4");
}

static void a_note_takes_no_seat_in_a_timed_game(void **state)
{
    struct pty *ann = IN_LINES("ann", "host", "--clock", "60");
    code = people_code(ann);
    people_kill(ann);
    make_records_old();
    scratch_write(people_lobby_file(code, "turns/NFWRMNZ99QD2"),
                  scratch_format("fourinarow note 1\nsit NFWRMNZ99QD3 eve\n%s 1 claim 2 1\n",
                                 lobby_field("seed")));
    const char *seat = scratch_path(people_lobby_file(code, "turns/seat"));
    assert_int_equal(symlink("NFWRMNZ99QD3", seat), 0);
    ann = visit("ann");
    struct stat status;
    WAIT_UNTIL(lstat(seat, &status) != 0);
    (void)visit("bob");
    pty_wait_for(ann, "You are Player 1, against bob");
}

static void a_host_that_cannot_listen_keeps_the_guest_who_sat_down(void **state)
{
    open_game(IN_LINES("ann", "host"));
    const char *obstacle = scratch_path(people_lobby_file(code, "unnamed"));
    assert_int_equal(mkdir(obstacle, S_IRWXU), 0);
    (void)people_output(AS("ann", "host", code, "--line"), 1);
    assert_int_equal(rmdir(obstacle), 0);
    take_turn("ann", "You are Player 1, against bob", NULL, NULL);
}

/* On separate accounts */

struct person {
    const char *account, *login;
};

static struct person add_person(const char *name)
{
    const char *account = server_add_account("/bin/bash");
    server_authorize(account, server_add_key(name));
    return (struct person){account, scratch_format("%s@%s", account, name)};
}

static const char *state_of(struct person who)
{
    return server_path(scratch_format("%s/.local/state/fourinarow", who.account));
}

static struct pty *log_in(struct person who, const char *words)
{
    return game_start(SSH("-t", who.login, scratch_format("fourinarow %s --no-animation", words)));
}

static void kill_game(struct person who, struct pty *pty)
{
    assert_int_equal(kill(server_game_of(who.account), SIGKILL), 0);
    (void)pty_wait_for_exit(pty);
    WAIT_UNTIL(server_count_games(who.account) == 0);
}

/* Runs each command in the lobby, and returns those that worked. */
static const char *attempt(struct person who, const char *const commands[])
{
    const char *script = scratch_format(
        "PATH=$PATH:/usr/bin:/bin; cd $FOURINAROW_LOBBY; game=fourinarow-%.4s; ", code);
    for (; *commands; commands++)
        script = scratch_format("%s(%s) </dev/null >/dev/null 2>&1 && echo '%s'; ", script,
                                *commands, *commands);
    return server_output(SSH(who.login, scratch_format("%s true", script)));
}

/* She is even given the key, which she has no way to learn. */
static void fail_to_remove(struct person eve, const char *key)
{
    const char *note = scratch_format("$game/turns/%s", key);
    assert_string_equal(
        attempt(eve,
                WORDS("ls $game/turns", "rm -r $game/turns", "mv $game/turns $game/aside",
                      "chmod 777 $game/turns", scratch_format("rm -f %s", note),
                      scratch_format("echo >>%s", note),
                      scratch_format("mv %s $game/turns/aside", note),
                      scratch_format("touch $game/turns/own && mv -f $game/turns/own %s", note),
                      "rm -f $game/turns/seat", "test -O $game/turns/own")),
        "test -O $game/turns/own\n");
}

static void forge_a_resignation(struct person eve, const char *key)
{
    const char *forge = scratch_format("(echo fourinarow note 1; sed -n \"s/^seed \\(.*\\)/\\1 1 "
                                       "resign 2/p\" $game/match) >$game/turns/%s",
                                       key);
    assert_holds(attempt(eve, WORDS(forge)), "resign");
}

static void fail_to_read_a_private_game(struct person ann, struct person bob, struct person eve)
{
    struct pty *pty = log_in(ann, "host --private --new");
    code = server_read_code(pty, "Game code: ");
    kill_game(ann, pty);
    pty = log_in(bob, scratch_format("join %s", code));
    pty_wait_for(pty, "is away");
    kill_game(bob, pty);
    const char *by_code = scratch_format("test -h $game/%s.turns/seat", code + strlen("K7QM-"));
    assert_string_equal(attempt(eve, WORDS("ls $game", "cd $game/turns", "cat $game/match",
                                           "find $game | grep turns", by_code)),
                        scratch_format("%s\n", by_code));
}

static void two_accounts_finish_a_match_and_are_killed_at_every_step(void **state)
{
    static const char *const rounds[] = {"1212121", "4455667", "7676767", "71717161"};
    const int round_count = test_count(1, 4);
    server_prepare();
    const struct person ann = add_person("ann"), bob = add_person("bob"), eve = add_person("eve");
    server_start("");
    struct pty *pty =
        log_in(ann, round_count > 1 ? "host --classic --name Ann" : "host --name Ann");
    code = server_read_code(pty, "Game code: ");
    kill_game(ann, pty);

    /* Bob plays through --via and by logging in, in turn. */
    const char *const *via =
        GAME("join", "--via", bob.login, code, "--name", "Bob", "--no-animation");
    const char *joining = scratch_format("join %s --name Bob", code);
    pty = game_start(via);
    pty_wait_for(pty, "Ann is away");
    kill_game(bob, pty);
    const char *key = key_in(state_of(bob));
    for (int round = 0; round < round_count; round++) {
        const char *moves = rounds[round];
        const int starter = 1 + round % 2;
        for (int ply = 0; moves[ply]; ply++) {
            const bool is_hosts = (starter + ply) % 2 == 1;
            pty = is_hosts       ? log_in(ann, "host --name Ann")
                  : ply / 2 == 1 ? game_start(via)
                                 : log_in(bob, joining);
            if (round > 0 && ply == 0) {
                pty_wait_for(pty, "takes the round");
                pty_send(pty, "\r");
            }
            const char *before = scratch_format("%.*s", ply, moves);
            const char *after = scratch_format("%.*s", ply + 1, moves);
            PTY_WAIT(pty, game_shows(pty, before, starter) && pty_find(pty, "Your turn", NULL));
            pty_send(pty, scratch_format("%c", moves[ply]));
            PTY_WAIT(pty, game_shows(pty, after, starter) && !pty_find(pty, "Your turn", NULL));
            kill_game(is_hosts ? ann : bob, pty);
            if (round == 0 && ply == 0) {
                forge_a_resignation(eve, key);
                pty = log_in(ann, "host --name Ann");
                pty_wait_for(pty, "Bob is away");
                kill_game(ann, pty);
            } else if (round == 0 && ply == 1) {
                fail_to_remove(eve, key);
            }
        }
    }
    for (int i = 0; i < 3; i++) {
        pty = i == 0   ? log_in(ann, scratch_format("host %s", code))
              : i == 1 ? log_in(bob, joining)
                       : game_start(via);
        pty_wait_for(pty, "takes the match");
        kill_game(i == 0 ? ann : bob, pty);
    }
    const char *record = finished_match(state_of(ann));
    assert_string_equal(record, finished_match(state_of(bob)));
    assert_string_equal(record, finished_match(scratch_path("state/fourinarow")));
    assert_holds(record,
                 scratch_format("moves %s\nresult player 1 wins\n", rounds[round_count - 1]));
    fail_to_read_a_private_game(ann, bob, eve);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_side_goes_on_to_the_round_that_it_starts),
        SCRATCH_TEST(a_left_action_passes_the_same_checks_as_any_other),
        SCRATCH_TEST(a_second_login_takes_the_seat_and_the_host_finds_its_move),
        SCRATCH_TEST(a_left_move_keeps_its_time_and_a_claim_cannot_come_with_it),
        SCRATCH_TEST(a_claim_outlives_a_host_killed_after_saving_the_move_before_it),
        SCRATCH_TEST(a_note_cannot_close_a_match_whose_host_is_there),
        SCRATCH_TEST(a_note_takes_no_seat_in_a_timed_game),
        SCRATCH_TEST(a_host_that_cannot_listen_keeps_the_guest_who_sat_down),
        SCRATCH_TEST(two_accounts_finish_a_match_and_are_killed_at_every_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
