/* The verbs and options of the game's command line, and who may give which. */
#include "cli/play_words.h"

#include "cli/usage.h"
#include "voice/speech.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct args_option options[] = {
    [OPTION_HELP] = {"help", NULL},
    [OPTION_VERSION] = {"version", NULL},
    [OPTION_MOVES] = {"moves", "MOVES"},
    [OPTION_RESUME] = {"resume", NULL},
    [OPTION_SEED] = {"seed", "N"},
    [OPTION_AUDIO_COMMAND] = {"audio-command", "CMD"},
    [OPTION_ZERO_BASED] = {"zero-based", NULL},
    [OPTION_LIST] = {"list", "N"},
    [OPTION_DEPTH] = {"depth", "D"},
    [OPTION_DAILY] = {"daily", NULL},
    [OPTION_NAME] = {"name", "NAME"},
    [OPTION_PRIVATE] = {"private", NULL},
    [OPTION_NEW] = {"new", NULL},
    [OPTION_VIA] = {"via", "USER@SERVER"},
    [OPTION_RELAY] = {"relay", NULL},
    [OPTION_KIOSK] = {"kiosk", NULL},
    [OPTION_PLAYER] = {"player", "NAME"},
    [OPTION_IDLE] = {"idle", "SECONDS"},
    [OPTION_FIRST_SETTING] = {"bot", "LEVEL"},
    {"pass", NULL},
    {"quick", NULL},
    {"classic", NULL},
    {"second", NULL},
    {"voice", NULL},
    {"no-voice", NULL},
    {"narrate", NULL},
    {"line", NULL},
    {"no-line", NULL},
    {"mute", NULL},
    {"one-tap", NULL},
    {"no-mouse", NULL},
    {"no-animation", NULL},
    {"no-color", NULL},
    {"ascii", NULL},
    {"theme", "NAME"},
};

/* None of them names a file, a command or another machine. */
static const char guest_options[] = "name private new relay quick classic line no-line mute "
                                    "no-voice one-tap no-mouse no-animation no-color ascii theme";

static const struct verb verbs[] = {
    {NULL, START_TITLE, false, ROLE_NONE, "moves resume zero-based bot pass quick classic second"},
    {"analyse", START_ANALYSIS, true, ROLE_NONE, "zero-based bot"},
    {"analyze", START_ANALYSIS, true, ROLE_NONE, "zero-based bot"},
    {"puzzle", START_QUIZ, false, ROLE_NONE, "list depth daily"},
    {"host", START_MEETING, true, ROLE_HOST, "quick classic private new"},
    {"join", START_MEETING, true, ROLE_GUEST, "via relay"},
    {"watch", START_MEETING, true, ROLE_WATCHER, "via"},
};

enum { VERB_COUNT = sizeof verbs / sizeof *verbs, OPTION_COUNT = sizeof options / sizeof *options };
_Static_assert(OPTION_COUNT <= 64, "each option needs a bit of `seen`");

static const struct verb *find_verb(const char *word)
{
    for (size_t i = 1; i < VERB_COUNT; i++)
        if (strcmp(word, verbs[i].name) == 0)
            return &verbs[i];
    return NULL;
}

static bool lists(const char *names, const char *option)
{
    for (struct span rest = span_of(names); rest.length > 0;)
        if (span_is(span_take_word(&rest), option))
            return true;
    return false;
}

/* An option that no verb names is for all of them. */
static bool verb_takes(const struct verb *verb, const char *option)
{
    bool is_particular = false;
    for (size_t i = 0; i < VERB_COUNT; i++)
        is_particular = is_particular || lists(verbs[i].options, option);
    return !is_particular || lists(verb->options, option);
}

bool play_words_refuse(const struct reading *reading, struct phrase problem, const char *word)
{
    args_complain(&reading->args, problem.text, word);
    return false;
}

static bool read_setting(struct reading *reading, const char *name, const char *value)
{
    enum setting setting;
    bool negated;
    if (!setting_find(span_of(name), &setting, &negated))
        return play_words_refuse(reading, phrase_of("unknown option"), name);
    int choice = negated ? CHOICE_OFF : CHOICE_ON;
    if (value && !setting_find_choice(setting, span_of(value), &choice))
        return play_words_refuse(
            reading, phrase_of("--%s takes %s, not", name, setting_words(setting).text), value);
    reading->chosen.choices[setting] = choice;
    reading->given[setting] = true;
    return true;
}

static bool read_audio_command(struct reading *reading, const char *command)
{
    const char *problem = speech_command_problem(command);
    if (!problem && !settings_set_audio_command(&reading->chosen, span_of(command)))
        problem = "it is too long";
    return !problem || play_words_refuse(reading, phrase_of("--audio-command: %s", problem), NULL);
}

static bool read_option(struct reading *reading, int option, const char *value)
{
    if (option == ARGS_BAD)
        return false;
    if (option == ARGS_OPERAND && !reading->verb->name && find_verb(value)) {
        reading->verb = find_verb(value);
        reading->args.command = reading->verb->name;
        return true;
    }
    if (option == ARGS_OPERAND) {
        if (!reading->verb->takes_operand || reading->operand)
            return play_words_refuse(
                reading,
                phrase_of(reading->verb->name ? "unexpected argument" : "there is no command"),
                value);
        reading->operand = value;
        return true;
    }
    const char *name = options[option].name;
    if (reading->is_guest && (!lists(guest_options, name) || !verb_takes(reading->verb, name)))
        return play_words_refuse(reading, phrase_of("this server does not take --%s here", name),
                                 NULL);
    reading->seen |= UINT64_C(1) << option;
    if (option >= OPTION_FIRST_SETTING)
        return read_setting(reading, name, value);
    reading->values[option] = value ? value : "";
    switch (option) {
    case OPTION_SEED:
        reading->launch->has_seed = true;
        return args_seed(&reading->args, value, &reading->launch->seed);
    case OPTION_AUDIO_COMMAND:
        return read_audio_command(reading, value);
    default:
        return true;
    }
}

static enum exit_status print_about(int option)
{
    if (option == OPTION_HELP)
        usage_print();
    else
        (void)printf("fourinarow %s\n", FOURINAROW_VERSION);
    return fflush(stdout) == 0 ? EXIT_DONE : EXIT_FAILED;
}

/* False after --help or an error. */
static bool read_words(struct reading *reading, enum exit_status *status)
{
    for (;;) {
        const char *value;
        const int option = args_next(&reading->args, options, OPTION_COUNT, &value);
        if (option == ARGS_END)
            return true;
        if (option == OPTION_HELP || option == OPTION_VERSION) {
            *status = print_about(option);
            return false;
        }
        if (!read_option(reading, option, value))
            return false;
    }
}

static bool fits_verb(const struct reading *reading)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        if ((reading->seen >> i & 1) && !verb_takes(reading->verb, options[i].name))
            return play_words_refuse(reading,
                                     phrase_of("--%s does not apply here", options[i].name), NULL);
    return true;
}

bool play_words_read(struct reading *reading, char *const words[], struct launch *launch,
                     enum exit_status *status)
{
    *reading = (struct reading){.args = {.words = words}, .verb = verbs, .launch = launch};
    return read_words(reading, status) && fits_verb(reading);
}

bool play_words_read_guest(struct reading *reading, enum exit_status *status)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    if (!command || span_trim(span_of(command)).length == 0)
        return true;
    const bool is_split = argv_split(command, &reading->guest_words) == NULL;
    char *const *rest = reading->guest_words.list;
    const char *slash = is_split ? strrchr(rest[0], '/') : NULL;
    if (is_split && strcmp(slash ? slash + 1 : rest[0], "fourinarow") == 0 && !*++rest)
        return true;
    const struct verb *verb = is_split ? find_verb(rest[0]) : NULL;
    if (!verb || verb->role == ROLE_NONE) {
        (void)fputs("fourinarow: this server takes only host, join and watch\n", stderr);
        return false;
    }
    reading->verb = verb;
    reading->operand = NULL;
    reading->is_guest = true;
    reading->args = (struct args){.command = verb->name, .words = rest + 1};
    return read_words(reading, status);
}
