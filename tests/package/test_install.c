/* An installed copy stands on its own, whether it came from the tarball or from git. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/game.h"

/* Scripts run in the project's root, with the scratch folder as $HOME. */
static void shell(const char *script)
{
    process_must(WORDS("sh", "-euc", script));
}

static void expect_to_play_and_speak(const char *prefix)
{
    shell("rm -f $HOME/heard*");
    const char *program = scratch_format("%s/bin/fourinarow", scratch_path(prefix));
    struct pty *pty = game_start(WORDS(program, "--bot", "normal", "--moves", "121212",
                                       "--audio-command", audio_recorder("heard")));
    game_wait(pty, "121212", "Your turn");
    pty_send(pty, "1");
    game_wait(pty, "1212121", "Player 1 takes the match");
    audio_wait_for_speech("heard");
    game_quit(pty);
    /* As in /usr/bin, where that name is a program's. */
    scratch_write(scratch_format("%s/bin/locale", prefix), "");
    assert_holds(process_output(WORDS(program, "--language=es", "--help"), NULL), "Uso:");
    shell(scratch_format("rm \"$HOME/%s/bin/locale\"", prefix));
    shell(scratch_format("ldd '%s' | grep -F \"=> $HOME/\" | grep -q libfourinarow.so.1", program));
}

static void expect_the_manuals_example_to_run(void)
{
    shell("cd; export PKG_CONFIG_PATH=$HOME/prefix/lib/pkgconfig\n"
          "mandoc -Tascii -Owidth=200 prefix/share/man/man3/libfourinarow.3 | sed 's/.\\x08//g' |\n"
          "  awk '/^EXAMPLES/ { section = 1 }\n"
          "       section && !margin && /#include/ { margin = index($0, \"#\") }\n"
          "       margin { print; if (/main\\(/) last = 1; if (last && index($0, \"}\") == margin)"
          " exit }' >example.c\n"
          "cc -Wall -Wextra -Werror example.c $(pkg-config --cflags --libs fourinarow) -o shared\n"
          "cc -static example.c $(pkg-config --static --cflags --libs fourinarow) -o static\n"
          "LD_LIBRARY_PATH=prefix/lib ./shared >shared.out\n"
          "./static >static.out");
    assert_string_not_equal(scratch_read("shared.out", NULL), "");
    assert_string_equal(scratch_read("shared.out", NULL), scratch_read("static.out", NULL));
    shell("cd; sed -n '/^from ctypes/,/^print/p' prefix/share/man/man3/libfourinarow.3 |\n"
          "  LD_LIBRARY_PATH=prefix/lib python3 - >python.out");
    assert_string_equal(scratch_read("python.out", NULL), "18\n");
}

static void expect_the_library_alone(void)
{
    shell("cd ~/library; find . ! -type d | sed 's/so[.0-9]*$/so/' | LC_ALL=C sort -u >../found");
    assert_string_equal(scratch_read("found", NULL), "./include/fourinarow.h\n"
                                                     "./lib/libfourinarow.a\n"
                                                     "./lib/libfourinarow.so\n"
                                                     "./lib/pkgconfig/fourinarow.pc\n"
                                                     "./share/man/man3/libfourinarow.3\n");
    shell("make uninstall-library PREFIX=$HOME/library; cd; find library ! -type d >left");
    assert_string_equal(scratch_read("left", NULL), "");
}

static void expect_sounds_but_no_voice(const char *prefix)
{
    const char *helper =
        scratch_format("%s/libexec/fourinarow/fourinarow-speak", scratch_path(prefix));
    shell(
        scratch_format("cd; ldd '%s' >needed; printf '\\0\\1' | '%s' dd of=sound", helper, helper));
    assert_null(strstr(scratch_read("needed", NULL), "flite"));
    assert_holds(scratch_read("sound", NULL), "RIFF");
    struct pty *pty =
        game_start(WORDS(scratch_format("%s/bin/fourinarow", scratch_path(prefix)), "--bot",
                         "normal", "--moves", "121212", "--audio-command", "true"));
    game_wait(pty, "121212", "Your turn");
    pty_send(pty, "1");
    game_wait(pty, "1212121", "built without flite");
    game_quit(pty);
}

static void from_the_tarball_also_by_way_of_destdir(void **state)
{
    shell("make dist BUILD=$HOME/dist; cd; tar -xzf dist/fourinarow-*.tar.gz\n"
          "mkdir -p prefix/share/man/man5; touch prefix/share/man/man5/fourinarow.5\n"
          "make -C fourinarow-* -j2 install-library PREFIX=$HOME/library CFLAGS=-O0\n"
          "test -z \"$(find fourinarow-*/build -name tui)\"\n"
          "make -C fourinarow-* -j2 install PREFIX=$HOME/prefix CFLAGS=-O0\n"
          "make -C fourinarow-* install DESTDIR=\"$HOME/staged here\" PREFIX=/opt/four CFLAGS=-O0\n"
          "mkdir no-flite no-flite/flite; echo '#error' >no-flite/flite/flite.h\n"
          "CPATH=$HOME/no-flite make -C fourinarow-* install PREFIX=$HOME/silent CFLAGS=-O0\n"
          "make -C fourinarow-* dist\n"
          "tar -tzf dist/*.tar.gz >first; tar -tzf fourinarow-*/build/*.tar.gz >second\n"
          "cmp first second; rm -r fourinarow-*");
    expect_to_play_and_speak("prefix");
    expect_to_play_and_speak("staged here/opt/four");
    expect_sounds_but_no_voice("silent");
    expect_the_manuals_example_to_run();
    expect_the_library_alone();
    /* Release 1.0 left one in section 5, which man would open first. */
    shell("cd ~/prefix/share/man; test \"$(echo man*/fourinarow.*)\" = man6/fourinarow.6");
    assert_true(scratch_exists("prefix/share/bash-completion/completions/fourinarow"));
    assert_true(scratch_exists("prefix/share/zsh/site-functions/_fourinarow"));

    shell("make uninstall PREFIX=$HOME/prefix; cd; find prefix ! -type d -o -name 'four*' >left");
    assert_string_equal(scratch_read("left", NULL), "");
}

/* With the files of the tarball it builds as that does, so only the long tests build it. */
static void from_a_git_clone(void **state)
{
    if (access(".git", F_OK) != 0) {
        print_message("This is not a git checkout.\n");
        skip();
    }
    /* The checkout may belong to another user, as it often does in CI. */
    shell("git config --global safe.directory '*'; git clone -q . $HOME/clone\n"
          "cd ~/clone; make dist; git ls-files | sort >../tracked\n"
          "tar -tzf build/*.tar.gz | grep -v /$ | cut -d/ -f2- | sort | diff ../tracked -");
    if (!getenv("FOURINAROW_TEST_LONG"))
        return;
    shell("cd; make -C clone -j2 install PREFIX=$HOME/prefix\n"
          "test -z \"$(git -C clone status --porcelain)\"; rm -rf clone");
    expect_to_play_and_speak("prefix");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(from_the_tarball_also_by_way_of_destdir),
        SCRATCH_TEST(from_a_git_clone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
