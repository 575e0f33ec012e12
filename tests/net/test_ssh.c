/* Whole Classic matches through a real sshd. */
#include <string.h>

#include "support/game.h"
#include "support/sshd.h"

enum hand { BY_KEYS, BY_SGR_MOUSE, BY_X10_TAPS };

struct player {
    struct pty *pty;
    enum hand hand;
    struct spot button; /* Drop during a turn; it goes on between turns */
};

static struct player log_in(enum hand hand, const char *const argv[])
{
    struct pty_options options = {.term = hand == BY_X10_TAPS ? "screen" : "xterm-256color"};
    struct pty *pty = sshd_login(sshd_start(), argv, options);
    return (struct player){pty, hand, pty_wait_for(pty, "Drop")};
}

static void drop(struct player player, int column)
{
    struct spot target = game_target(player.pty, column);
    switch (player.hand) {
    case BY_KEYS:
        pty_send(player.pty, scratch_format("%d", column));
        break;
    case BY_SGR_MOUSE: /* over SSH the motion and the click arrive together */
        pty_send(player.pty, scratch_format("%s%s", mouse_hover(MOUSE_SGR, target),
                                            mouse_tap(MOUSE_SGR, target)));
        break;
    case BY_X10_TAPS:
        pty_send(player.pty, mouse_tap(MOUSE_X10, target));
        game_wait_for_aim(player.pty, column);
        pty_send(player.pty, mouse_tap(MOUSE_X10, target));
        break;
    }
}

static void go_on(struct player player)
{
    enum mouse_encoding encoding = player.hand == BY_X10_TAPS ? MOUSE_X10 : MOUSE_SGR;
    pty_send(player.pty, player.hand == BY_KEYS ? "\r" : mouse_tap(encoding, player.button));
}

static void play_round(struct player player, int starter, const char *moves, const char *result)
{
    for (int ply = 0; moves[ply]; ply++) {
        int mover = (starter + ply) % 2 ? 1 : 2;
        const char *so_far = scratch_format("%.*s", ply, moves);
        if (ply > 0) {
            pty_wait_for(player.pty, scratch_format("Pass to Player %d", mover));
            PTY_WAIT(player.pty, game_shows(player.pty, so_far, starter));
            go_on(player);
        }
        pty_wait_for(player.pty, scratch_format("Player %d to move", mover));
        PTY_WAIT(player.pty, game_shows(player.pty, so_far, starter));
        drop(player, moves[ply] - '0');
    }
    pty_wait_for(player.pty, result);
    PTY_WAIT(player.pty, game_shows(player.pty, moves, starter));
}

static void play_each_other(enum hand hand)
{
    static const struct {
        int starter;
        const char *moves, *result;
    } rounds[] = {
        {1, "1212121", "Player 1 takes the round"},
        {2, "4455667", "Player 2 takes the round"},
        {1, "257771314744647214154617633623313656555222", "The round is a draw"},
        {2, "71717161", "Player 1 takes the round"},
        {2, "12121232", "Player 1 takes the match"},
    };
    struct player player = log_in(hand, GAME("--pass", "--classic", "--no-animation"));
    for (size_t i = 0; i < sizeof rounds / sizeof *rounds; i++) {
        if (i > 0)
            go_on(player);
        play_round(player, rounds[i].starter, rounds[i].moves, rounds[i].result);
    }
    game_quit(player.pty);
}

/* Filling the columns from the left loses every round, and the loser starts the next. */
static void lose_to_the_bot(enum hand hand)
{
    struct player player = log_in(hand, GAME("--bot", "normal", "--classic", "--seed", "1"));
    struct pty *pty = player.pty;
    for (int round = 1; round <= 3; round++) {
        if (round > 1)
            go_on(player);
        game_wait_for_turn(pty, 0);
        for (int count = 2; !pty_find(pty, "Four in a row!", NULL); count += 2) {
            int column = 1;
            while (strlen(game_board(pty).discs[column]) == 6)
                column++;
            drop(player, column);
            PTY_WAIT(pty,
                     game_board(pty).count == count && (pty_find(pty, "Your turn", NULL) ||
                                                        pty_find(pty, "Four in a row!", NULL)));
        }
        pty_wait_for(pty, round < 3 ? "Player 2 takes the round" : "Player 2 takes the match");
        PTY_WAIT(pty, game_board(pty).winning >= 4);
    }
    game_quit(pty);
    assert_false(pty_mode(pty, MODE_MOUSE_HOVER));
}

static void two_people_by_keys(void **state)
{
    play_each_other(BY_KEYS);
}

static void two_people_by_mouse(void **state)
{
    play_each_other(BY_SGR_MOUSE);
}

static void two_people_by_taps(void **state)
{
    play_each_other(BY_X10_TAPS);
}

static void against_the_bot_by_keys(void **state)
{
    lose_to_the_bot(BY_KEYS);
}

static void against_the_bot_by_mouse(void **state)
{
    lose_to_the_bot(BY_SGR_MOUSE);
}

static void an_audio_command_speaks_over_ssh(void **state)
{
    struct player player = log_in(
        BY_KEYS, GAME("--pass", "--moves", "121212", "--audio-command", audio_recorder("heard")));
    drop(player, 1);
    audio_wait_for_speech("heard");
    game_quit(player.pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(two_people_by_keys),       SCRATCH_TEST(two_people_by_mouse),
        SCRATCH_TEST(two_people_by_taps),       SCRATCH_TEST(against_the_bot_by_keys),
        SCRATCH_TEST(against_the_bot_by_mouse), SCRATCH_TEST(an_audio_command_speaks_over_ssh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
