/* Settings from one run to the next. */
#include <string.h>

#include "support/game.h"

static const char config[] = "config/fourinarow/config";

/* Points at a menu item, which the cursor follows, and takes its next value. */
static void choose_next(struct pty *pty, const char *label, const char *value)
{
    int row = pty_wait_for(pty, label).row;
    pty_send(pty, mouse_hover(MOUSE_SGR, pty_wait_for(pty, label)));
    PTY_WAIT(pty, pty_cursor(pty).row == row);
    pty_send(pty, "l");
    struct spot at;
    PTY_WAIT(pty, pty_find(pty, value, &at) && at.row == row);
}

static struct pty *play_from_the_title(void)
{
    struct pty *pty = game_start(WORDS(process_program()));
    pty_wait_for(pty, "Play");
    pty_send(pty, "\r");
    game_wait_for_turn(pty, 0);
    return pty;
}

static void expect_all(struct pty *pty, const char *const texts[])
{
    for (; *texts; texts++)
        pty_wait_for(pty, *texts);
}

static void choices_made_in_the_game_are_remembered(void **state)
{
    struct pty *pty = game_start(WORDS(process_program()));
    choose_next(pty, "Level", "Strong");
    pty_send(pty, "31");
    pty_wait_for(pty, "Classic");
    pty_send(pty, "vm");
    game_quit(pty);

    pty = play_from_the_title();
    expect_all(pty, WORDS("Strong bot", "Classic match", "Muted"));
    pty_send(pty, "m");
    pty_wait_for(pty, "v Voice off");
    game_quit(pty);
}

static void options_last_for_one_run(void **state)
{
    struct pty *pty = game_start(GAME("--bot", "hard", "--classic", "--no-voice"));
    expect_all(pty, WORDS("Hard bot", "Classic match", "Voice off"));
    pty_send(pty, "m"); /* stores this one change, and nothing else with it */
    game_quit(pty);

    pty = play_from_the_title();
    expect_all(pty, WORDS("Normal bot", "Quick match", "Muted"));
    pty_send(pty, "m");
    pty_wait_for(pty, "v Voice on");
    game_quit(pty);
}

static void a_bad_line_is_named_and_the_others_apply(void **state)
{
    scratch_write(config, "# mine\nbot = hard\nvoice = perhaps\nclassic = on\n");
    struct pty *pty = game_start(WORDS(process_program()));
    expect_all(pty, WORDS("line 3", "perhaps"));
    pty_send(pty, "\r");
    expect_all(pty, WORDS("Hard bot", "Classic match", "Voice on"));
    pty_send(pty, "m");
    game_quit(pty);

    assert_true(pty_find(pty, "fourinarow: ", NULL)); /* it can still be read afterwards */
    assert_non_null(strstr(scratch_read(config, NULL), "# mine\nbot = hard\nvoice = perhaps\n"));
}

static void the_audio_command_can_be_a_setting(void **state)
{
    scratch_write(config, scratch_format("audio-command = %s\n", audio_recorder("heard")));
    struct pty *pty = game_start(GAME("--pass", "--moves", "121212"));
    game_wait(pty, "121212", "Player 1 to move");
    pty_send(pty, "1");
    audio_wait_for_speech("heard");
    game_quit(pty);
}

static void without_xdg_variables_the_file_is_under_home(void **state)
{
    struct pty_options options = {.environment = WORDS("XDG_CONFIG_HOME")};
    struct pty *pty = pty_start(GAME("--pass"), options);
    game_wait(pty, "", "Player 1 to move");
    pty_send(pty, "m");
    game_quit(pty);
    assert_non_null(strstr(scratch_read(".config/fourinarow/config", NULL), "mute = on\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(choices_made_in_the_game_are_remembered),
        SCRATCH_TEST(options_last_for_one_run),
        SCRATCH_TEST(a_bad_line_is_named_and_the_others_apply),
        SCRATCH_TEST(the_audio_command_can_be_a_setting),
        SCRATCH_TEST(without_xdg_variables_the_file_is_under_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
