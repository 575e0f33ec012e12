/* Each screen, as a terminal shows it, compared as text at three sizes. */
#include "support/game.h"
#include "support/snapshot.h"

static const struct spot sizes[] = {{24, 80}, {12, 32}, {50, 160}};
enum { SIZE_COUNT = sizeof sizes / sizeof *sizes };

static struct pty *start(const char *const argv[], int size)
{
    return pty_start(argv, (struct pty_options){.columns = sizes[size].column,
                                                .rows = sizes[size].row,
                                                .environment = WORDS("LC_ALL=C.UTF-8")});
}

static void title_options_and_help(void **state)
{
    for (int size = 0; size < SIZE_COUNT; size++) {
        struct pty *pty = start(GAME("--no-voice"), size);
        snapshot_expect(pty, "title", "Play");
        pty_send(pty, "3");
        snapshot_expect(pty, "match", "You are");
        pty_send(pty, "bo");
        snapshot_expect(pty, "options", "Mute");
        pty_send(pty, "?2");
        snapshot_expect(pty, "tips", "Take the centre");
        game_quit(pty);
    }
}

static void turn_pass_and_menu(void **state)
{
    for (int size = 0; size < SIZE_COUNT; size++) {
        struct pty *pty = start(GAME("--pass", "--classic", "--no-voice", "--moves", "4453"), size);
        snapshot_expect(pty, "turn", "Player 1 to move");
        pty_send(pty, "6");
        snapshot_expect(pty, "pass", "Pass to Player 2");
        pty_send(pty, "o");
        snapshot_expect(pty, "menu", "Back to the game");
        game_quit(pty);
    }
}

static void results(void **state)
{
    static const char *const games[][2] = {
        {"across", "112244553"},
        {"up", "7171717"},
        {"rising", "12233434474"},
        {"falling", "76654554144"},
        {"draw", "257771314744647214154617633623313656555222"},
    };
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        for (int size = 0; size < (i == 2 ? SIZE_COUNT : 2); size++) {
            struct pty *pty = start(GAME("--no-voice", "--moves", games[i][1]), size);
            snapshot_expect(pty, games[i][0], size == 1 ? "Rematch" : "Your accuracy");
            game_quit(pty);
        }
    }
}

static void plain_text_alone(void **state)
{
    struct pty *pty = start(GAME("--ascii", "--no-color", "--moves", "44532566"), 0);
    snapshot_expect(pty, "plain", "Your turn");
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(title_options_and_help),
        SCRATCH_TEST(turn_pass_and_menu),
        SCRATCH_TEST(results),
        SCRATCH_TEST(plain_text_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
