/* Tab in a real bash and a real zsh offers just what the program takes. */
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/game.h"

enum { MOST_WORDS = 64, WORD_SIZE = 32 };

struct list {
    int count;
    char words[MOST_WORDS][WORD_SIZE];
};

struct shells {
    struct pty *each[2];
};

static bool has(const struct list *list, const char *word)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->words[i], word) == 0)
            return true;
    return false;
}

/* Adds the name that `text` starts with. */
static void add(struct list *list, const char *text)
{
    const int length = (int)strspn(text, "abcdefghijklmnopqrstuvwxyz-");
    const char *word = scratch_format("%.*s", length, text);
    assert_true(list->count < MOST_WORDS && length < WORD_SIZE);
    if (length > 0 && !has(list, word))
        snprintf(list->words[list->count++], WORD_SIZE, "%s", word);
}

static void add_options(struct list *list, const char *text)
{
    for (const char *at = text; (at = strstr(at, "--")); at += 2)
        if (islower((unsigned char)at[2]))
            add(list, at);
}

/* Both streams of `fourinarow WORDS`. Hundreds are asked for, and the sanitizers start slowly. */
static const char *answer_to(const char *words)
{
    struct process_result result = process_run(
        WORDS("sh", "-c", "exec \"$0\" $1 2>&1", getenv("FOURINAROW_OPTIMISED"), words), NULL);
    const char *text = scratch_format("%s", result.out);
    process_result_free(&result);
    return text;
}

static struct pty *start_shell(const char *const argv[], const char *const environment[])
{
    struct pty *pty = pty_start(
        argv, (struct pty_options){.columns = 120, .rows = 60, .environment = environment});
    pty_wait_for(pty, "ready>");
    return pty;
}

/* Each shell finds its file by itself, as it does once that is installed. */
static struct shells start_shells(void)
{
    char project[PATH_MAX];
    assert_non_null(getcwd(project, sizeof project));
    scratch_write(".inputrc", "set show-all-if-ambiguous on\nset page-completions off\n");
    scratch_write(".bashrc", ". /usr/share/bash-completion/bash_completion; cd; PS1='ready> '\n");
    scratch_write(".zshrc", "fpath=($PACKAGE/completions $fpath); autoload compinit\n"
                            "compinit -uD; bindkey -e; unsetopt list_ambiguous\n"
                            "cd; PS1='ready> '\n");
    const char *program = process_program();
    const char *const *environment = WORDS(
        scratch_format("PATH=%.*s:%s", (int)(strrchr(program, '/') - program), program,
                       getenv("PATH")),
        scratch_format("PACKAGE=%s/src/package", project),
        scratch_format("BASH_COMPLETION_USER_DIR=%s/src/package", project), "HISTFILE=/dev/null");
    return (struct shells){
        {start_shell(WORDS("bash"), environment), start_shell(WORDS("zsh", "-d"), environment)}};
}

/* The screen after `fourinarow WORDS` and a Tab. What is typed next shows when the Tab is done. */
static const char *tab(struct pty *pty, const char *words)
{
    static int count;
    const char *mark = scratch_format(" mark%d_", ++count);
    pty_send(pty, scratch_format("\025\014fourinarow %s\t%s", words, mark));
    pty_wait_for(pty, mark);
    /* zsh draws its list after the line, so wait for one more key. */
    pty_send(pty, "_");
    pty_wait_for(pty, scratch_format("%s_", mark));
    return pty_screen(pty);
}

static bool shows(const char *screen, const char *word)
{
    for (const char *at = screen; (at = strstr(at, word)); at++)
        if ((at == screen || strchr(" \n", at[-1])) && strchr(" \n", at[strlen(word)]))
            return true;
    return false;
}

static void expect_shown(const char *screen, const char *word, bool is_wanted)
{
    if (shows(screen, word) != is_wanted)
        fail_msg("%s is %s:\n%s", word, is_wanted ? "not offered" : "offered in vain", screen);
}

/* `unwanted` may be NULL. */
static void expect_tab(struct shells shells, const char *words, const char *wanted,
                       const char *unwanted)
{
    for (int i = 0; i < 2; i++) {
        const char *screen = tab(shells.each[i], words);
        expect_shown(screen, wanted, true);
        if (unwanted)
            expect_shown(screen, unwanted, false);
    }
}

static void expect_tab_to_list(struct shells shells, const char *words, const struct list *list)
{
    for (int i = 0; i < 2; i++) {
        const char *screen = tab(shells.each[i], words);
        for (int word = 0; word < list->count; word++)
            expect_shown(screen, list->words[word], true);
    }
}

static struct list commands_in(const char *usage)
{
    struct list commands = {0};
    static const char synopsis[] = "\n       fourinarow ";
    for (const char *at = usage; (at = strstr(at, synopsis)); at++)
        add(&commands, at + strlen(synopsis));
    for (const char *at = strstr(usage, "\nCommands:"); (at = strstr(at, "\n  ")); at++)
        add(&commands, at + strlen("\n  "));
    assert_true(has(&commands, "watch") && has(&commands, "stats"));
    return commands;
}

/* Empty for a flag. Most values are judged only after the option is known to apply. */
static const char *value_for(const char *option, const char *usage)
{
    if (strcmp(option, "--bot") == 0)
        return "easy";
    if (strcmp(option, "--theme") == 0)
        return "classic";
    if (strcmp(option, "--graphics") == 0)
        return "cells";
    if (strcmp(option, "--board") == 0)
        return "8x7";
    if (strcmp(option, "--connect") == 0)
        return "5";
    if (strcmp(option, "--seed") == 0)
        return "1";
    for (const char *at = usage; (at = strstr(at, option)); at++)
        if (at[strlen(option)] == ' ' && isupper((unsigned char)at[strlen(option) + 1]))
            return "!";
    return "";
}

/* The game's commands share one --help, so ask the program. The bad --player stops it in time. */
static bool game_takes(const char *command, const char *option, const char *usage)
{
    const char *answer =
        answer_to(scratch_format("%s %s %s --player !", command, option, value_for(option, usage)));
    return !strstr(answer, "does not apply") && !strstr(answer, "unknown option");
}

static void expect_the_options_of(struct shells shells, const char *command, const char *usage)
{
    const char *help = answer_to(scratch_format("%s --help", command));
    struct list named = {0}, taken = {0};
    add_options(&named, help);
    add(&named, "--help");
    for (int i = 0; i < named.count; i++)
        if (strcmp(help, usage) != 0 || game_takes(command, named.words[i], usage))
            add(&taken, named.words[i]);
    assert_true(taken.count >= 2);

    for (int i = 0; i < 2; i++) {
        const char *screen = tab(shells.each[i], scratch_format("%s --", command));
        struct list offered = {0};
        add_options(&offered, screen);
        for (int word = 0; word < taken.count; word++)
            expect_shown(screen, taken.words[word], true);
        for (int word = 0; word < offered.count; word++)
            expect_shown(screen, offered.words[word], has(&taken, offered.words[word]));
    }
}

static void commands_and_options_are_those_of_help(void **state)
{
    const struct shells shells = start_shells();
    const char *usage = answer_to("--help");
    const struct list commands = commands_in(usage);
    expect_tab_to_list(shells, "", &commands);
    expect_the_options_of(shells, "", usage);
    for (int i = 0; i < commands.count; i++)
        expect_the_options_of(shells, commands.words[i], usage);

    expect_tab_to_list(shells, "--zero-based ", &commands);
    expect_tab(shells, "--zero-based solve --we", "--weak", "--we");
    expect_tab(shells, "--theme classic host --pr", "--private", "--pr");
    expect_tab(shells, "--name host --re", "--resume", NULL);
    expect_tab(shells, "solve 4453 --we", "--weak", "--we");
    expect_tab(shells, "join --via playroom --mu", "--mute", "--mu");
    expect_tab(shells, "review --js", "--json", "--js");
    expect_tab(shells, "analyze --", "--bot", "--pass");
}

/* From "--OPTION takes a, b or c, not 'x'". */
static struct list choices_of(const char *option)
{
    const char *answer = answer_to(scratch_format("%s x", option));
    const char *at = strstr(answer, " takes "), *end = strstr(answer, " not ");
    assert_true(at && end);
    struct list choices = {0};
    while ((at = strchr(at + 1, ' ')) < end)
        if (strncmp(at, " or ", 4) != 0)
            add(&choices, at + 1);
    assert_true(choices.count >= 3);
    return choices;
}

static void values_files_and_hosts(void **state)
{
    scratch_write("saved game.txt", "4453\n");
    scratch_write(".ssh/config", "Host playroom\n");
    const struct shells shells = start_shells();
    const struct list levels = choices_of("--bot"), themes = choices_of("--theme");
    expect_tab_to_list(shells, "--bot ", &levels);
    struct list ladder = levels;
    ladder.count--; /* the rival comes last, and is for play only */
    expect_tab_to_list(shells, "move --bot ", &ladder);
    expect_tab(shells, "move --bot ", "perfect", "rival");
    expect_tab_to_list(shells, "--theme ", &themes);
    const struct list graphics = choices_of("--graphics");
    expect_tab_to_list(shells, "--graphics ", &graphics);
    expect_tab(shells, "solve --board 8", "8x7", NULL);
    expect_tab(shells, "--bot=pe", "--bot=perfect", NULL);
    expect_tab(shells, "puzzle --depth ", "8", "1");
    expect_tab(shells, "--audio-command mktem", "mktemp", NULL);
    expect_tab(shells, "--seed ", "--seed", "analyse");

    expect_tab(shells, "review --json sav", "saved\\ game.txt", NULL);
    expect_tab(shells, "analyse sav", "saved\\ game.txt", NULL);
    expect_tab(shells, "--moves sav", "saved\\ game.txt", NULL);
    expect_tab(shells, "solve sav", "sav", NULL);

    expect_tab(shells, "join --via playr", "playroom", NULL);
    expect_tab(shells, "watch --via me@playr", "me@playroom", NULL);
}

static const char *host_a_game(void)
{
    struct pty *host = game_start(GAME("host", "--line", "--name", "$(id) ABCD"));
    const char *listing;
    PTY_WAIT(host, strstr(pty_screen(host), "code"));
    WAIT_UNTIL(strstr(listing = answer_to("join"), "ABCD"));
    return scratch_format("%.4s", listing);
}

static void codes_of_games(void **state)
{
    process_must(WORDS("mkdir", scratch_path("lobby")));
    const struct shells shells = start_shells();
    expect_tab(shells, "join ", "join", "No");

    const char *code = host_a_game();
    expect_tab(shells, "join ", code, "ABCD");
    expect_tab(shells, scratch_format("join %c%c", tolower(code[0]), tolower(code[1])), code, NULL);
    expect_tab(shells, "watch ", "watch", code);
    expect_tab(shells, "join --via playroom ", "join", code);

    game_start(GAME("join", "--line", "--player", "friend", code));
    WAIT_UNTIL(strstr(answer_to("watch"), code));
    expect_tab(shells, "watch ", code, NULL);
    expect_tab(shells, "join ", "join", code);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(commands_and_options_are_those_of_help),
        SCRATCH_TEST(values_files_and_hosts),
        SCRATCH_TEST(codes_of_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
