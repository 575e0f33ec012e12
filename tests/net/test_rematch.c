/* Rematches and fair starts between two terminals, and the record against each friend. */
#include <string.h>

#include "support/people.h"

static void starter_wins(struct pty *starter, struct pty *other)
{
    for (int i = 0; i < 3; i++) {
        people_say(starter, "1", other, "Your turn");
        people_say(other, "2", starter, "Your turn");
    }
    people_say(starter, "1", other, "takes the match");
}

static void the_starter_alternates_for_all_who_come_and_go(void **state)
{
    struct pty *host = IN_LINES("ann", "host");
    const char *code = people_code(host);
    struct pty *guest = IN_LINES("bob", "join", code), *early = IN_LINES("cat", "watch", code);
    pty_wait_for(host, "Your turn");
    pty_wait_for(early, "bob is Player 2");
    starter_wins(host, guest);
    people_say(guest, "rematch", host, "Type next");
    people_say(host, "rematch", guest, "Your turn");
    pty_wait_for(host, "bob starts");
    pty_wait_for(guest, "Matches: ann 1, You 0.");

    struct pty *late = IN_LINES("dan", "watch", code);
    pty_wait_for(late, "Matches: ann 1, bob 0.");
    people_kill(guest);
    guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "Your turn");
    starter_wins(guest, host);
    pty_wait_for(early, "Matches: ann 1, bob 1.");
    pty_wait_for(late, "Matches: ann 1, bob 1.");
    people_say(guest, "rematch", host, "Type next");
    people_say(host, "rematch", host, "Your turn");
    expect_in_order(scratch_read(people_lobby_file(code, "match"), NULL),
                    WORDS("match 1\n", "series 1 1 0\nround 1 starter 1"));
    for (const char *const *who = WORDS("ann", "bob"); *who; who++)
        assert_holds(people_records(*who, "finished"),
                     "round 1 starter 2 moves 1212121\nresult player 2 wins");
}

static void friends_get_the_same_fair_start(void **state)
{
    struct pty *host = IN_LINES("ann", "host", "--fair", "--seed", "1");
    const char *code = people_code(host);
    assert_holds(people_output(GAME("join"), 0), "fair");
    struct pty *guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "Fair start");
    pty_wait_for(host, "Your turn");
    people_say(guest, "undo", guest, "Nothing to undo");
    people_say(host, "4", guest, "Your turn");
    const char *ann = people_records("ann", "unfinished");
    const char *bob = people_records("bob", "unfinished");
    assert_holds(ann, "start fair\n");
    assert_string_equal(strstr(ann, "round 1"), strstr(bob, "round 1"));
}

static void a_fair_start_is_refused_where_there_can_be_none(void **state)
{
    assert_holds(people_output(GAME("host", "--fair", "--popout"), 2), "standard board");
    assert_holds(people_output(GAME("--fair", "--moves", "4"), 2), "--moves");
}

static void store_match(int day, const char *friend, const char *ending)
{
    scratch_write(scratch_format("ann/fourinarow/finished/%d.txt", day),
                  scratch_format("fourinarow match 1\nrules 7x6\nplayed 2026-03-1%dT09:26:53Z\n"
                                 "kind quick\nplayer 1 remote %s\nplayer 2 human ann\ngame K7QM\n"
                                 "seed %d\nround 1 starter 1 moves %s\n",
                                 day, friend, day, ending));
}

static void the_record_tells_friends_apart(void **state)
{
    store_match(1, "bob", "1212121\nresult player 1 wins");
    store_match(2, "c\"t", "257771314744647214154617633623313656555222\nresult draw");
    store_match(3, "bob", "12121232\nresult player 2 wins");
    store_match(4, "bob", "4\nresigned 1\nresult player 2 wins");
    assert_holds(people_output(AS("ann", "stats", "--json"), 0),
                 "\"each_friend\": [{\"name\": \"bob\", \"wins\": 2, \"draws\": 0, \"losses\": 1}, "
                 "{\"name\": \"c\\\"t\", \"wins\": 0, \"draws\": 1, \"losses\": 0}]");
    assert_holds(people_output(AS("ann", "stats"), 0),
                 "  bob: 2 won, 0 drawn, 1 lost\n  c\"t: 0 won, 1 drawn, 0 lost\n");
    assert_holds(process_output(AS("ann", "--line"), "stats\n"), "bob: 2 won, 0 drawn, 1 lost.");
}

static void the_screen_shows_who_starts_and_the_score(void **state)
{
    struct pty *pty = ON_SCREEN("ann", "--pass", "--no-pass-screen", "--moves", "121212");
    pty_wait_for(pty, "ann to move");
    pty_send(pty, "1");
    pty_wait_for(pty, "takes the match");
    pty_send(pty, "c");
    PTY_WAIT(pty, pty_find(pty, "Player 2 to move", NULL) && pty_find(pty, "? Help", NULL));
    const char *score = strstr(pty_screen(pty), "Matches 1-0");
    assert_non_null(score);
    assert_null(strstr(score + 1, "Matches 1-0"));
    pty_send(pty, "4");
    PTY_WAIT(pty, game_shows(pty, "4", 2) && pty_find(pty, "ann to move", NULL));
    pty_wait_for(pty, "Matches 1-0");
}

/* Ann hosts, types a line and goes, and bob stays. */
static const char *left_by_host(const char *last_words, const char *answer, struct pty **guest)
{
    struct pty *host = IN_LINES("ann", "host");
    const char *code = people_code(host);
    *guest = IN_LINES("bob", "join", code);
    pty_wait_for(host, "Your turn");
    people_say(*guest, "say 1", host, "Hello!");
    people_say(host, last_words, *guest, answer);
    people_kill(host);
    return code;
}

static void one_who_is_left_after_a_match_is_told_what_to_do(void **state)
{
    struct pty *guest;
    const char *code = left_by_host("4\nresign\nyes", "ann resigns", &guest);
    pty_wait_for(guest, "ann has left");
    pty_wait_for(guest, "Type host for a new game");
    people_say(guest, "rematch", guest, "Type host for a new game");
    people_kill(guest);
    guest = ON_SCREEN("bob", "join", code);
    pty_wait_for(guest, "Host or join");
    assert_false(pty_find(guest, "Rematch", NULL));
    pty_resize(guest, 32, 12);
    pty_wait_for(guest, "You win; ann has left");
    game_tap(guest, "Host or join");
    game_tap(guest, "Host a game");
    pty_wait_for(guest, "Waiting for a friend");
}

static void an_absence_says_that_the_clocks_have_stopped(void **state)
{
    struct pty *host = IN_LINES("ann", "host", "--clock", "10");
    struct pty *guest = IN_LINES("bob", "join", people_code(host));
    pty_wait_for(host, "Your turn");
    people_say(host, "4", guest, "Your turn");
    people_kill(host);
    const char *told = "ann is away; clocks stopped. You can claim after 60 seconds";
    pty_wait_for(guest, told);
    people_say(guest, "4", guest, told);
}

static void a_host_who_comes_back_to_an_ended_match_hears_only_that(void **state)
{
    struct pty *guest;
    const char *code = left_by_host("4", "Your turn", &guest);
    people_kill(guest);
    guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "ann is away");
    people_say(guest, "5", guest, "You: column 5");
    people_say(guest, "abandon\nyes", guest, "The match has no result");
    struct pty *host = IN_LINES("ann", "host", code);
    pty_wait_for(guest, "ann is back");
    people_say(guest, "say 6", host, "Good game!");
    assert_holds(pty_screen(host), "bob closes the match");
    const char *const untrue[] = {"Your turn", "is away", "has left", "is back"};
    for (int i = 0; i < 4; i++)
        assert_false(pty_find(host, untrue[i], NULL));
}

static void the_smallest_screen_says_whose_turn_it_is(void **state)
{
    struct pty *guest;
    const char *code = left_by_host("4", "Your turn", &guest);
    people_kill(guest);
    guest = ON_SCREEN("bob", "join", code);
    pty_wait_for(guest, "ann is away");
    pty_resize(guest, 32, 12);
    pty_wait_for(guest, "Your turn; ann is away");
    pty_send(guest, "5");
    pty_wait_for(guest, "Move saved; ann's turn");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_starter_alternates_for_all_who_come_and_go),
        SCRATCH_TEST(friends_get_the_same_fair_start),
        SCRATCH_TEST(a_fair_start_is_refused_where_there_can_be_none),
        SCRATCH_TEST(the_record_tells_friends_apart),
        SCRATCH_TEST(the_screen_shows_who_starts_and_the_score),
        SCRATCH_TEST(one_who_is_left_after_a_match_is_told_what_to_do),
        SCRATCH_TEST(an_absence_says_that_the_clocks_have_stopped),
        SCRATCH_TEST(a_host_who_comes_back_to_an_ended_match_hears_only_that),
        SCRATCH_TEST(the_smallest_screen_says_whose_turn_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
