/* Two friends at two terminals of one machine, and someone who watches. */
#include <string.h>

#include "support/people.h"

static struct pty *ann, *bob;
static const char *code;

static void meet_on_screen(void)
{
    ann = ON_SCREEN("ann", "host");
    code = people_code(ann);
    bob = ON_SCREEN("bob", "join", code);
    game_wait(ann, "", "Your turn");
    game_wait(bob, "", "ann is thinking");
}

/* Plays the moves from `done` on, in a round that ann starts. */
static void play(const char *moves, int done)
{
    for (int i = done; moves[i]; i++) {
        struct pty *mover = i % 2 ? bob : ann;
        game_wait(mover, scratch_format("%.*s", i, moves), "Your turn");
        pty_send(mover, scratch_format("%c", moves[i]));
    }
    game_wait(ann, moves, "");
    game_wait(bob, moves, "");
}

static void a_match_is_listed_joined_watched_and_counted(void **state)
{
    assert_holds(people_output(GAME("join"), 0), "No open games");
    ann = ON_SCREEN("ann", "host", "--quick");
    code = people_code(ann);
    assert_string_equal(people_output(GAME("join"), 0), scratch_format("%s  Quick    ann\n", code));
    struct pty *cat = ON_SCREEN("cat", "watch", code);
    pty_wait_for(cat, "Waiting for game");

    bob = ON_SCREEN("bob", "--quick");
    pty_send(bob, mouse_tap(MOUSE_SGR, pty_wait_for(bob, "Join ann")));
    play("1212", 0);
    game_wait(cat, "1212", "ann is thinking");
    assert_holds(people_output(GAME("join"), 0), "No open games");
    assert_holds(people_output(GAME("watch"), 0), "ann v bob");
    pty_send(ann, "i");
    pty_wait_for(ann, "No coach until the round is over");
    play("1212121", 4);
    game_wait(ann, "1212121", "Player 1 takes the match");
    pty_wait_for(ann, "Player 1 (you)");
    game_wait(bob, "1212121", "Player 1 takes the match");
    pty_wait_for(bob, "Player 1 (ann)");
    game_wait(cat, "1212121", "Player 1 takes the match");
    game_quit(bob);
    pty_wait_for(ann, "bob has left");
    game_quit(cat);
    game_quit(ann);

    assert_holds(people_records("ann", "finished"), "moves 1212121\nresult player 1 wins");
    assert_holds(people_records("bob", "finished"), "moves 1212121\nresult player 1 wins");
    assert_holds(people_output(AS("ann", "stats"), 0), "Friends: 1 won, 0 drawn, 0 lost");
    assert_holds(people_output(AS("bob", "stats"), 0), "Friends: 0 won, 0 drawn, 1 lost");
    assert_holds(people_output(AS("cat", "stats"), 0), "Friends: 0 won, 0 drawn, 0 lost");
    bob = IN_LINES("bob", "--quick");
    people_say(bob, "history", bob, "Lost");
    assert_holds(pty_screen(bob), "ann");
}

static void a_private_game_needs_its_whole_code(void **state)
{
    ann = IN_LINES("ann", "host", "--private");
    code = people_code(ann);
    assert_int_equal(strlen(code), 17);
    assert_holds(people_output(GAME("join"), 0), "No open games");
    const char *const near[] = {scratch_format("%.4s", code),
                                scratch_format("%.16s%c", code, code[16] == '2' ? '3' : '2')};
    for (int i = 0; i < 2; i++)
        assert_holds(people_output(AS("cat", "join", near[i], "--line"), 1), "There is no game");
    bob = IN_LINES("bob", "join", code);
    pty_wait_for(ann, "against bob");
    assert_holds(people_output(GAME("watch"), 0), "No games are being played");
}

static void one_profile_can_hold_both_seats(void **state)
{
    ann = ON_SCREEN("ann", "host");
    code = people_code(ann);
    bob = ON_SCREEN("ann", "join", code);
    play("44", 0);
    pty_wait_for(ann, "ann II");
    people_kill(bob);
    bob = ON_SCREEN("ann", "join", code);
    play("4455", 2);
    assert_holds(people_records("ann", "unfinished"), "1 human ann\nplayer 2 remote ann II\n");
    assert_holds(people_records("ann", "unfinished"), "1 remote ann\nplayer 2 human ann II\n");
}

static void the_aim_shows_live(void **state)
{
    meet_on_screen();
    pty_send(ann, "l");
    game_wait_for_aim(bob, 5);
    pty_send(ann, "l\r");
    game_wait(bob, "6", "Your turn");
    pty_send(bob, mouse_hover(MOUSE_SGR, game_target(bob, 2)));
    game_wait_for_aim(ann, 2);
}

static void expect_title(struct pty *pty, const char *title)
{
    for (double since = seconds_now(); strcmp(pty_title(pty), title) != 0;)
        pty_read_more(pty, since,
                      scratch_format("the title '%s', not '%s'", title, pty_title(pty)));
}

static void the_bell_and_the_title_call_the_mover(void **state)
{
    ann = ON_SCREEN("ann", "host");
    code = people_code(ann);
    bob = game_start(WORDS("sh", "-c", "printf '\\033]2;shell\\a'; exec \"$@\"", "sh",
                           process_program(), "join", code, "--no-animation", "--no-voice"));
    expect_title(ann, "Your turn - Four in a Row");
    expect_title(bob, "ann is thinking - Four in a Row");
    assert_int_equal(pty_bell_count(bob), 0);
    play("4", 0);
    expect_title(bob, "Your turn - Four in a Row");
    PTY_WAIT(bob, pty_bell_count(bob) > 0);
    pty_send(bob, "m");
    play("444", 1);
    game_quit(bob);
    assert_int_equal(pty_bell_count(bob), 1);
    assert_string_equal(pty_title(bob), "shell");
    assert_holds(pty_screen(bob), scratch_format("fourinarow join %s", code));
}

static void friends_chat_undo_resign_and_play_again(void **state)
{
    meet_on_screen();
    play("45", 0);
    pty_send(bob, "s2");
    pty_wait_for(ann, "bob: Good luck!");
    pty_send(bob, "u");
    pty_wait_for(ann, "bob asks to undo");
    pty_send(ann, "x");
    pty_wait_for(bob, "ann declined the undo");
    pty_send(ann, "u");
    pty_wait_for(bob, "ann asks to undo");
    pty_send(bob, "y");
    play("33", 0);

    pty_send(bob, "o");
    pty_send(bob, mouse_tap(MOUSE_SGR, pty_wait_for(bob, "Resign")));
    pty_wait_for(bob, "Keep playing");
    pty_send(bob, "2");
    game_wait(ann, "33", "bob resigns");
    pty_send(ann, "\r");
    pty_wait_for(bob, "ann wants a rematch");
    pty_send(bob, "\r");
    game_wait_for_turn(bob, 0);
    pty_send(bob, "7");
    PTY_WAIT(ann, game_shows(ann, "7", 2));
    PTY_WAIT(bob, game_shows(bob, "7", 2));
    assert_holds(people_records("bob", "finished"), "moves 33\nresigned 2\n");
    assert_holds(people_records("bob", "unfinished"), "starter 2 moves 7\n");
}

static void the_asker_hears_that_an_undo_has_lapsed(void **state)
{
    ann = IN_LINES("ann", "host");
    bob = ON_SCREEN("bob", "join", people_code(ann));
    pty_wait_for(ann, "Your turn");
    people_say(ann, "4\nundo", bob, "ann asks to undo");
    game_wait(bob, "4", "ann asks to undo");
    pty_send(bob, "5");
    pty_wait_for(ann, "Your request to undo has lapsed");
    game_wait(bob, "45", "ann is thinking");
    pty_send(bob, "u");
    pty_wait_for(ann, "bob asks to undo");
    pty_send(ann, "3\n");
    game_wait(bob, "453", "Your request to undo has lapsed");
}

static void a_round_is_reviewed_until_the_next_begins(void **state)
{
    ann = IN_LINES("ann", "host", "--classic");
    code = people_code(ann);
    bob = ON_SCREEN("bob", "join", code);
    pty_wait_for(ann, "Your turn");
    for (int i = 0; i < 4; i++) {
        pty_send(ann, "1\n");
        if (i == 3)
            break;
        game_wait_for_turn(bob, 2 * i + 1);
        pty_send(bob, "2");
        pty_wait_for(ann, scratch_format("bob: column 2, row %d", i + 1));
    }
    game_wait(bob, "1212121", "Player 1 takes the round");
    pty_send(bob, "\r");
    pty_wait_for(ann, "bob is ready");
    struct pty *cat = IN_LINES("cat", "watch", code);
    pty_wait_for(cat, "bob is ready");
    pty_send(bob, "r");
    pty_wait_for(bob, "Retry");
    people_say(ann, "next", cat, "round 2");
    game_wait(bob, "", "Your turn");
}

static void line_mode_has_every_action(void **state)
{
    ann = IN_LINES("ann", "--quick");
    pty_send(ann, "host\n");
    code = people_code(ann);
    bob = IN_LINES("bob", "--quick");
    people_say(bob, "join", bob, scratch_format("Game %s: ann, Quick match.", code));
    people_say(bob, scratch_format("join %s", code), ann, "Your turn");
    people_say(bob, "4", bob, "Wait for your turn");
    people_say(ann, "4", bob, "ann: column 4, row 1");
    people_say(bob, "say nice move", ann, "bob: Nice move!");
    people_say(ann, "undo", bob, "Type allow or decline");
    people_say(bob, "allow", ann, "Took back one disc");
    people_say(ann, "resign\nyes", bob, "ann resigns");
    people_say(bob, "rematch", ann, "bob wants a rematch");
    people_say(ann, "rematch", bob, "Quick match"); /* he must have a seat to leave */
    people_say(bob, "leave\nyes", ann, "bob is away");
    people_say(bob, "resume", ann, "bob is back");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_match_is_listed_joined_watched_and_counted),
        SCRATCH_TEST(a_private_game_needs_its_whole_code),
        SCRATCH_TEST(one_profile_can_hold_both_seats),
        SCRATCH_TEST(the_aim_shows_live),
        SCRATCH_TEST(the_bell_and_the_title_call_the_mover),
        SCRATCH_TEST(friends_chat_undo_resign_and_play_again),
        SCRATCH_TEST(the_asker_hears_that_an_undo_has_lapsed),
        SCRATCH_TEST(a_round_is_reviewed_until_the_next_begins),
        SCRATCH_TEST(line_mode_has_every_action),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
