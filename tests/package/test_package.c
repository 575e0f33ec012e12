/* The package of `make deb` goes in with dpkg, plays, speaks and leaves nothing behind. */
#include <stdlib.h>
#include <string.h>

#include "support/game.h"

/* Scripts run in the project's root, with the scratch folder as $HOME. */
static void shell(const char *script)
{
    process_must(WORDS("sh", "-euc", script));
}

static const char *output_of(const char *script)
{
    shell(scratch_format("cd; { %s\n} >output", script));
    return scratch_read("output", NULL);
}

static void expect_within(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("no '%s' in:\n%s", part, text);
}

/* Its private database lists this machine's libraries, so dpkg checks the dependencies. */
static void dpkg(const char *action)
{
    shell(scratch_format("cd; PATH=$PATH:/usr/sbin:/sbin dpkg --force-not-root --no-triggers "
                         "--instdir=$HOME/root --admindir=$HOME/dpkg --log=$HOME/dpkg.log "
                         "--path-include='*' %s",
                         action));
}

static void install(void)
{
    shell("cd; mkdir -p root dpkg/info dpkg/updates; echo 1 >dpkg/info/format\n"
          "dpkg-query -W -f '${db:Status-Status} ${Package} ${Version} ${Architecture}\\n' |\n"
          "  awk '$1 == \"installed\" && $2 ~ /^(lib(c6|flite|ncurses|tinfo)|zlib1g)/ && "
          "!seen[$2]++ {\n"
          "    printf \"\" >(\"dpkg/info/\" $2 \".list\")\n"
          "    printf \"Package: %s\\nStatus: install ok installed\\nVersion: %s\\n\", $2, $3\n"
          "    printf \"Architecture: %s\\nMaintainer: -\\nDescription: -\\n\\n\", $4 }' "
          ">dpkg/status");
    dpkg("--install build/fourinarow_" FOURINAROW_VERSION "_$(dpkg --print-architecture).deb");
}

static void expect_the_control_files(void)
{
    const char *depends = output_of("dpkg-deb -f build/*.deb Depends");
    expect_within(depends, "libflite1 (>= ");
    expect_within(depends, "libncursesw6 (>= ");
    expect_within(depends, "zlib1g (>= ");
    assert_string_equal(output_of("dpkg-deb -f build/*.deb Recommends Suggests"),
                        "Recommends: openssh-client\nSuggests: pulseaudio-utils\n");
    assert_string_equal(output_of("dpkg-deb -I build/*.deb triggers"),
                        "activate-noawait ldconfig\n");
    assert_string_equal(output_of("dpkg-deb -c build/*.deb | cut -d' ' -f1,2 | LC_ALL=C sort -u"),
                        "-rw-r--r-- root/root\n-rwxr-xr-x root/root\n"
                        "drwxr-xr-x root/root\nlrwxrwxrwx root/root\n");
}

static void expect_the_files(void)
{
    shell("cd ~/root; md5sum --quiet -c ../dpkg/info/fourinarow.md5sums\n"
          "test $(find . -type f | wc -l) = $(wc -l <../dpkg/info/fourinarow.md5sums)\n"
          "cd usr/share; gzip -t man/man3/libfourinarow.3.gz man/man5/fourinarow-formats.5.gz "
          "man/man6/fourinarow.6.gz man/man7/fourinarow-server.7.gz\n"
          "ls doc/fourinarow/copyright bash-completion/completions/fourinarow "
          "zsh/vendor-completions/_fourinarow");
}

static void expect_hardened_and_stripped(const char *file)
{
    const char *about = output_of(scratch_format("readelf -WdlS --dyn-syms root/usr/%s", file));
    expect_within(about, "BIND_NOW");
    expect_within(about, "GNU_RELRO");
    expect_within(about, "__stack_chk_fail");
    assert_null(strstr(about, ".symtab"));
    assert_null(strstr(about, "RUNPATH"));
}

static void expect_to_play_and_speak(void)
{
    const char *libraries = output_of("printf %s ~/root/usr/lib/$(cc -print-multiarch)");
    struct pty *pty =
        game_start(WORDS("env", scratch_format("LD_LIBRARY_PATH=%s", libraries),
                         scratch_path("root/usr/bin/fourinarow"), "--bot", "normal", "--moves",
                         "121212", "--audio-command", audio_recorder("heard")));
    game_wait(pty, "121212", "Your turn");
    pty_send(pty, "1");
    game_wait(pty, "1212121", "Player 1 takes the match");
    audio_wait_for_speech("heard");
    game_quit(pty);
}

static void installs_plays_and_goes(void **state)
{
    struct process_result found = process_run(WORDS("sh", "-c", "command -v dpkg-shlibdeps"), NULL);
    const int status = found.status;
    process_result_free(&found);
    if (status != 0) {
        print_message("There is no dpkg-dev here.\n");
        skip();
    }
    /* Optimising takes most of the time. A strict umask must not reach the package. */
    shell(scratch_format("umask 077; DEB_BUILD_OPTIONS=%s make deb BUILD=$HOME/build JOBS=2",
                         getenv("FOURINAROW_TEST_LONG") ? "" : "noopt"));
    expect_the_control_files();
    install();
    expect_the_files();
    expect_hardened_and_stripped("bin/fourinarow");
    expect_hardened_and_stripped("libexec/fourinarow/fourinarow-speak");
    expect_hardened_and_stripped("lib/*/libfourinarow.so.1");
    expect_to_play_and_speak();

    dpkg("--purge fourinarow");
    assert_string_equal(output_of("find . -path './root/*' -o -path './dpkg/info/four*'"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {SCRATCH_TEST(installs_plays_and_goes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
