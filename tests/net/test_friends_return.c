/* The less usual ways back to a seat: Resume, rejoin codes, and matches that cannot go on. */
#include <signal.h>
#include <string.h>

#include "support/people.h"

#define LINES_OF(...) pty_start(__VA_ARGS__, (struct pty_options){.columns = 120, .rows = 120})

static struct pty *ann, *bob;
static const char *code;

/* Leaves the moves 45, with ann to move. */
static void open_with_two_moves(void)
{
    pty_wait_for(ann, "Your turn");
    people_say(ann, "4", bob, "Your turn");
    people_say(bob, "5", ann, "bob: column 5");
    pty_wait_for(bob, "You: column 5");
}

static void meet(void)
{
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    bob = IN_LINES("bob", "join", code);
    open_with_two_moves();
}

static const char *word_after(struct pty *pty, const char *words)
{
    pty_wait_for(pty, words);
    const char *start = strstr(pty_screen(pty), words) + strlen(words);
    return scratch_format("%.*s", (int)strcspn(start, "\n"), start);
}

static void resume_on_a_shared_profile_finds_ones_own_seat(void **state)
{
    ann = IN_LINES("ann", "host");
    bob = LINES_OF(AS("ann", "join", people_code(ann), "--name", "bob", "--line"));
    open_with_two_moves();
    people_kill(ann);
    ann = IN_LINES("ann", "--resume");
    pty_wait_for(ann, "You are Player 1, against bob");
    pty_wait_for(bob, "ann is back");
    people_kill(bob);
    people_say(ann, "3", ann, "You: column 3");
    bob = LINES_OF(AS("ann", "--resume", "--name", "bob", "--line"));
    pty_wait_for(bob, "You are Player 2, against ann");
}

static void a_rejoin_code_needs_no_name_and_is_remembered(void **state)
{
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    bob = LINES_OF(GAME("--kiosk", "join", code, "--name", "bob", "--line"));
    open_with_two_moves();
    struct pty *again =
        LINES_OF(GAME("--kiosk", "join", word_after(bob, "Rejoin code: "), "--line"));
    assert_int_equal(pty_wait_for_exit(bob), 1);
    pty_wait_for(again, "2 discs down");
    people_say(again, "leave\nyes", ann, "bob is away");
    people_say(again, "resume", ann, "bob is back");
}

static void a_hung_login_gives_way_to_one_with_no_name(void **state)
{
    meet();
    const char *const *const ways[] = {AS("bob", "join", code, "--line"),
                                       AS("bob", "--resume", "--line")};
    for (int i = 0; i < 2; i++) {
        struct pty *hung = bob;
        bob = LINES_OF(ways[i]);
        pty_wait_for(bob, "You are Player 2, against ann");
        assert_int_equal(pty_wait_for_exit(hung), 1);
    }
    assert_holds(people_output(AS("bob", "join", code, "--name", "cat", "--line"), 1), "taken");
    struct pty *hung = ann;
    ann = LINES_OF(AS("ann", "host", "--line"));
    assert_int_equal(pty_wait_for_exit(hung), 1);
    pty_wait_for(bob, "ann is back");
    people_say(ann, "3", bob, "ann: column 3");
}

static void a_host_with_no_name_keeps_the_code_that_was_given_out(void **state)
{
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    people_kill(ann);
    assert_string_equal(people_code(LINES_OF(AS("ann", "host", "--line"))), code);
}

static void callers_who_gave_up_on_a_suspended_host_unseat_nobody(void **state)
{
    ann = pty_start(WORDS("bash", "--norc", "--noprofile", "--noediting", "-bi"),
                    (struct pty_options){.columns = 120, .rows = 120});
    pty_send(ann, "\"$FOURINAROW_PROGRAM\" host --name ann --line\n");
    code = people_code(ann);
    bob = IN_LINES("bob", "join", code);
    open_with_two_moves();
    pty_send(ann, "\032");
    pty_wait_for(ann, "Stopped");
    struct pty *again = IN_LINES("bob", "join", code);
    pty_wait_for(again, "Joining game");
    people_kill(again);
    assert_holds(people_output(GAME("host", "--name", "ann", "--line"), 1), "type fg there");
    people_say(ann, "fg\n3", bob, "ann: column 3");
    people_say(bob, "2", ann, "bob: column 2");
    people_say(ann, "1", bob, "ann: column 1");
}

static void the_title_offers_each_their_own_match_on_a_shared_profile(void **state)
{
    ann = IN_LINES("ann", "host");
    bob = LINES_OF(AS("ann", "join", people_code(ann), "--name", "bob", "--line"));
    open_with_two_moves();
    people_kill(ann);
    people_kill(bob);
    ann = ON_SCREEN("ann", "--quick");
    assert_int_equal(pty_wait_for(ann, "Resume").row, pty_wait_for(ann, "bob").row);
    pty_wait_for(LINES_OF(AS("ann", "--name", "bob", "--line")), "ann");

    /* A later match of bob's is none of hers. */
    struct pty *cat = IN_LINES("cat", "host");
    bob = LINES_OF(AS("ann", "join", people_code(cat), "--name", "bob", "--line"));
    pty_wait_for(cat, "Your turn");
    people_say(cat, "4", bob, "Your turn");
    people_kill(bob);
    ann = IN_LINES("ann", "--quick");
    people_say(ann, "history", ann, "cat");
    people_say(ann, "resume", ann, "You are Player 1, against bob");
    pty_wait_for(LINES_OF(AS("ann", "--resume", "--name", "bob", "--line")), "against cat");
}

static void a_stopped_host_is_noticed(void **state)
{
    meet();
    people_say(ann, "3", bob, "ann: column 3");
    pty_signal(ann, SIGSTOP);
    people_say(bob, "2", bob, "ann does not answer");
    pty_signal(ann, SIGCONT);
    pty_wait_for(bob, "You: column 2");
}

static void a_round_in_play_is_not_analysed_from_the_history(void **state)
{
    meet();
    people_say(bob, "leave\nyes\nreplay 1\nend\nanalyse", bob, "No coach until the round is over");
    people_say(bob, "retry", bob, "still being played");
}

static void a_game_that_has_gone_is_not_offered(void **state)
{
    meet();
    people_kill(bob);
    people_kill(ann);
    process_must(WORDS("rm", "-r", scratch_path("lobby")));
    assert_holds(people_output(AS("bob", "--resume", "--line"), 0), "no unfinished match");
}

static void host_does_not_return_to_a_discarded_match(void **state)
{
    meet();
    people_say(ann, "leave\nyes\ndiscard 1\nyes", ann, "Discarded");
    assert_string_not_equal(people_code(IN_LINES("ann", "host")), code);
}

static void a_host_under_another_name_hears_of_the_unfinished_game(void **state)
{
    meet();
    people_kill(ann);
    pty_wait_for(LINES_OF(AS("ann", "host", "--name", "cat", "--line")),
                 scratch_format("Unfinished, ann v bob: fourinarow host %s", code));
}

static void a_new_game_leaves_earlier_invitations_open(void **state)
{
    const char *codes[3];
    const char *const options[] = {"--new", "--new", "--classic"};
    for (int i = 0; i < 3; i++) {
        ann = IN_LINES("ann", "host", options[i]);
        codes[i] = people_code(ann);
        people_kill(ann);
    }
    const char *const friends[] = {"bob", "cat", "dan"};
    for (int i = 0; i < 3; i++) {
        (void)people_output(AS(friends[i], "join", codes[i], "--name", friends[i], "--line"), 0);
        assert_holds(people_output(AS("ann", "games"), 0),
                     scratch_format("%s %s your move\n", codes[i], friends[i]));
    }
}

static void the_way_back_names_the_profile(void **state)
{
    ann = IN_LINES("ann", "host");
    code = people_code(ann);
    bob = IN_LINES("bob", "join", code, "--player", "b");
    open_with_two_moves();
    people_say(bob, "quit", bob, scratch_format("fourinarow join --player b %s", code));
    assert_int_equal(pty_wait_for_exit(bob), 0);
}

static void a_record_from_a_newer_version_is_left_alone(void **state)
{
    meet();
    people_kill(bob);
    process_must(WORDS("sh", "-c", "echo 'fourinarow match 3' | tee \"$0\"/*.txt",
                       scratch_path("bob/fourinarow/unfinished")));
    bob = IN_LINES("bob", "join", code);
    pty_wait_for(bob, "Cannot save the match: Its file is from a newer version");
    assert_string_equal(people_records("bob", "unfinished"), "fourinarow match 3\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(resume_on_a_shared_profile_finds_ones_own_seat),
        SCRATCH_TEST(a_rejoin_code_needs_no_name_and_is_remembered),
        SCRATCH_TEST(a_hung_login_gives_way_to_one_with_no_name),
        SCRATCH_TEST(a_host_with_no_name_keeps_the_code_that_was_given_out),
        SCRATCH_TEST(callers_who_gave_up_on_a_suspended_host_unseat_nobody),
        SCRATCH_TEST(the_title_offers_each_their_own_match_on_a_shared_profile),
        SCRATCH_TEST(a_stopped_host_is_noticed),
        SCRATCH_TEST(a_round_in_play_is_not_analysed_from_the_history),
        SCRATCH_TEST(a_game_that_has_gone_is_not_offered),
        SCRATCH_TEST(host_does_not_return_to_a_discarded_match),
        SCRATCH_TEST(a_host_under_another_name_hears_of_the_unfinished_game),
        SCRATCH_TEST(a_new_game_leaves_earlier_invitations_open),
        SCRATCH_TEST(the_way_back_names_the_profile),
        SCRATCH_TEST(a_record_from_a_newer_version_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
