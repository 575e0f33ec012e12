/* Resuming, the history, replays and the stats, on a real pty. */
#include "support/game.h"
#include "support/snapshot.h"

#include <stdio.h>
#include <string.h>

static struct pty *start(int columns, int rows)
{
    return pty_start(GAME("--no-animation"),
                     (struct pty_options){.columns = columns,
                                          .rows = rows,
                                          .environment = WORDS("LC_ALL=C.UTF-8", "TZ=UTC")});
}

static void store(int day, const char *shelf, const char *level, const char *moves,
                  const char *result)
{
    scratch_write(scratch_format("state/fourinarow/%s/%d.txt", shelf, day),
                  scratch_format("fourinarow match 1\nrules 7x6\nplayed 2026-03-%02dT12:00:00Z\n"
                                 "kind quick\nplayer 1 human\nplayer 2 bot %s\nseed 1\n"
                                 "round 1 starter 1 moves %s\nresult %s\n",
                                 day, level, moves, result));
}

static void store_some(void)
{
    for (int day = 1; day <= 12; day++)
        store(day, "finished", "easy", "1212121", "player 1 wins");
    store(13, "finished", "hard", "12121232", "player 2 wins");
    store(14, "unfinished", "normal", "4453", "unfinished");
}

static void the_screens(void **state)
{
    store_some();
    for (int i = 0; i < 2; i++) {
        struct pty *pty = i == 0 ? start(80, 24) : start(32, 12);
        snapshot_expect(pty, "resume", "Resume");
        pty_send(pty, "8");
        snapshot_expect(pty, "history", "Unfinished");
        pty_send(pty, "2");
        pty_wait_for(pty, "Player 1 starts");
        pty_send(pty, "eh");
        snapshot_expect(pty, "replay", "Move 7");
        pty_send(pty, "bb9");
        snapshot_expect(pty, "stats", "Perfect");
        game_quit(pty);
    }
}

static void taps_alone_reach_everything_on_a_phone(void **state)
{
    store_some();
    struct pty *pty = start(32, 12);
    game_tap(pty, "More");
    game_tap(pty, "History");
    game_tap(pty, "Lost");
    game_tap(pty, "Next");
    pty_wait_for(pty, "Move 1: Player 1, column 1");
    game_tap(pty, "Close");
    pty_wait_for(pty, "Unfinished");
    game_tap(pty, "More");
    game_tap(pty, "More");
    game_tap(pty, "Older matches");
    game_tap(pty, "Newer matches");
    game_tap(pty, "Unfinished");
    game_tap(pty, "Discard");
    game_tap(pty, "Discard it for good");
    pty_wait_for(pty, "1 Lost");
    assert_false(scratch_exists("state/fourinarow/unfinished/14.txt"));
    pty_wait_for(pty, "More  c Choose  b Back"); /* the footer is drawn last */
    game_tap(pty, "Back");
    pty_wait_for(pty, "8 History");
    game_quit(pty);
}

static void a_new_match_keeps_the_unfinished_one(void **state)
{
    struct pty *pty = game_start(GAME("--pass", "--moves", "445"));
    pty_wait_for(pty, "Player 2 to move");
    pty_send(pty, "3");
    pty_wait_for(pty, "Pass to Player 1");
    pty_send(pty, "n");
    game_tap(pty, "Start a new match");
    game_wait(pty, "", "Player 1 to move");
    game_quit(pty);

    pty = start(80, 24);
    game_tap(pty, "Resume");
    game_wait(pty, "4453", "Pass to Player 1");
    game_quit(pty);
}

static void an_item_keeps_its_digit(void **state)
{
    for (int i = 0; i < 4; i++) {
        if (i == 2)
            store(1, "unfinished", "easy", "44", "unfinished");
        struct pty *pty = start(80, 24);
        pty_wait_for(pty, i < 2 ? "1  Play" : "r  Resume");
        pty_send(pty, "2"); /* the opponent changes, and the level goes or comes */
        pty_send(pty, "6");
        pty_wait_for(pty, "Host a game");
        pty_send(pty, "b9");
        pty_wait_for(pty, "Helped");
        pty_send(pty, "br");
        if (i >= 2)
            game_wait(pty, "44", "Your turn");
        game_quit(pty);
    }
}

static void a_tap_asks_before_it_turns_the_mouse_off(void **state)
{
    struct pty *pty = start(32, 12);
    game_tap(pty, "More");
    game_tap(pty, "Options");
    game_tap(pty, "Mouse");
    pty_wait_for(pty, "Keep it on");
    assert_true(pty_mode(pty, MODE_MOUSE_CLICKS));
    game_tap(pty, "Use keys only");
    PTY_WAIT(pty, !pty_mode(pty, MODE_MOUSE_CLICKS));
    game_quit(pty);
}

static void discarding_spares_a_match_that_has_gone_on_elsewhere(void **state)
{
    store(1, "unfinished", "easy", "44", "unfinished");
    struct pty *pty = start(80, 24);
    game_tap(pty, "History");
    game_tap(pty, "Unfinished");
    game_tap(pty, "Discard");
    pty_wait_for(pty, "for good");
    struct process_result other = process_run(GAME("--line", "--resume"), "3\n");
    process_result_free(&other);
    game_tap(pty, "Discard it for good");
    pty_wait_for(pty, "It has changed");
    assert_true(scratch_exists("state/fourinarow/unfinished/1.txt"));
    game_quit(pty);
}

static void a_failed_save_is_tried_again_on_leaving(void **state)
{
    scratch_write("state/fourinarow", "a file in the folder's place");
    struct pty *pty = game_start(GAME("--pass", "--moves", "445"));
    pty_wait_for(pty, "Cannot save");
    assert_int_equal(remove(scratch_path("state/fourinarow")), 0);
    game_quit(pty);
    pty = game_start(GAME("--resume"));
    game_wait(pty, "445", "Player 2 to move");
    game_quit(pty);
}

static void stats_follow_play_and_undo(void **state)
{
    store(1, "unfinished", "easy", "121212", "unfinished");
    struct pty *pty = game_start(GAME("--resume"));
    game_wait_for_turn(pty, 6);
    pty_send(pty, "1");
    pty_wait_for(pty, "takes the match");
    struct process_result result = process_run(GAME("stats", "--json"), NULL);
    assert_non_null(strstr(result.out, "\"unaided\": {\"easy\": {\"wins\": 1, \"draws\": 0"));
    process_result_free(&result);

    pty_send(pty, "u");
    game_wait_for_turn(pty, 6);
    pty_send(pty, "U");
    pty_wait_for(pty, "takes the match");
    game_quit(pty);
    result = process_run(GAME("stats", "--json"), NULL);
    assert_non_null(strstr(result.out, "\"unaided\": {\"easy\": {\"wins\": 1,"));
    assert_non_null(strstr(result.out, "\"aided\": {\"easy\": {\"wins\": 1"));
    process_result_free(&result);
}

static void narration_speaks_menu_items(void **state)
{
    store(1, "unfinished", "easy", "44", "unfinished");
    struct pty *pty = game_start(GAME("--narrate", "--audio-command", audio_recorder("heard")));
    pty_wait_for(pty, "Play");
    assert_true(audio_wait_for_speech("heard") > 0);
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_screens),
        SCRATCH_TEST(taps_alone_reach_everything_on_a_phone),
        SCRATCH_TEST(a_new_match_keeps_the_unfinished_one),
        SCRATCH_TEST(an_item_keeps_its_digit),
        SCRATCH_TEST(a_tap_asks_before_it_turns_the_mouse_off),
        SCRATCH_TEST(discarding_spares_a_match_that_has_gone_on_elsewhere),
        SCRATCH_TEST(a_failed_save_is_tried_again_on_leaving),
        SCRATCH_TEST(stats_follow_play_and_undo),
        SCRATCH_TEST(narration_speaks_menu_items),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
