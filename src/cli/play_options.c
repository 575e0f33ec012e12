/* The command line of the game itself. */
#include "cli/play_options.h"

#include "cli/args.h"
#include "core/position_text.h"
#include "host/config.h"
#include "host/speech.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: fourinarow [OPTIONS]          play; with no options, from the title screen\n"
    "       fourinarow COMMAND [--help]   work without a screen\n"
    "\n"
    "The match (--bot, --pass, --moves and --resume skip the title screen):\n"
    "  --bot LEVEL          %s\n"
    "  --pass               pass and play: two people, one terminal\n"
    "  --quick, --classic   one round, or first to win three\n"
    "  --second             be Player 2 against the bot\n"
    "  --moves MOVES        start the first round from a position, such as 4453\n"
    "  --resume             go on with the latest unfinished match\n"
    "  --seed N             make the bot repeat its games\n"
    "\n"
    "Sound:\n"
    "  --voice, --no-voice  speak the results, or not\n"
    "  --narrate            speak every move and menu item too\n"
    "  --mute               no sound at all\n"
    "  --audio-command CMD  play speech with CMD, which gets a WAV file on stdin\n"
    "\n"
    "The screen:\n"
    "  --line, --no-line    plain sentences instead, for screen readers; or not\n"
    "  --one-tap            any click in a column drops\n"
    "  --theme NAME         %s\n"
    "  --no-mouse, --no-animation, --no-color, --ascii\n"
    "\n"
    "Commands:\n"
    "  show [MOVES...]              print a position\n"
    "  move --bot LEVEL [MOVES...]  print the bot's move\n"
    "  solve [--all] [MOVES...]     print the exact score, or each column's\n"
    "  stats [--json]               print your wins, draws and losses\n"
    "\n"
    "An option lasts for one run; a change made in the game is stored.\n"
    "--help and --version print and exit. The manual: man fourinarow\n";

/* Those from OPTION_FIRST_SETTING on are named like a setting, and set it. */
enum option {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_MOVES,
    OPTION_RESUME,
    OPTION_SEED,
    OPTION_AUDIO_COMMAND,
    OPTION_FIRST_SETTING,
};

static const struct args_option options[] = {
    [OPTION_HELP] = {"help", NULL},
    [OPTION_VERSION] = {"version", NULL},
    [OPTION_MOVES] = {"moves", "MOVES"},
    [OPTION_RESUME] = {"resume", NULL},
    [OPTION_SEED] = {"seed", "N"},
    [OPTION_AUDIO_COMMAND] = {"audio-command", "CMD"},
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

struct reading {
    struct args args;
    struct launch *launch;
    bool given[SETTING_COUNT];
};

static bool refuse(const struct reading *reading, struct phrase problem, const char *word)
{
    args_complain(&reading->args, problem.text, word);
    return false;
}

static bool read_setting(struct reading *reading, const char *name, const char *value)
{
    enum setting setting;
    bool negated;
    if (!setting_find(span_of(name), &setting, &negated))
        return refuse(reading, phrase_of("unknown option"), name);
    int choice = negated ? CHOICE_OFF : CHOICE_ON;
    if (value && !setting_find_choice(setting, span_of(value), &choice))
        return refuse(reading, phrase_of("--%s takes %s, not", name, setting_words(setting).text),
                      value);
    reading->launch->settings.choices[setting] = choice;
    reading->given[setting] = true;
    return true;
}

static bool read_moves(struct reading *reading, const char *text)
{
    fir_text_error error;
    const fir_status status =
        fir_moves_parse(text, strlen(text), 0, &reading->launch->opening, &error);
    reading->launch->skips_title = true;
    if (status == FIR_OK)
        return true;
    char problem[POSITION_PROBLEM_SIZE];
    position_problem(status, text, error, problem);
    return refuse(reading, phrase_of("--moves: %s", problem), NULL);
}

static bool read_audio_command(struct reading *reading, const char *command)
{
    const char *problem = speech_command_problem(command);
    if (!problem && !settings_set_audio_command(&reading->launch->settings, span_of(command)))
        problem = "it is too long";
    return !problem || refuse(reading, phrase_of("--audio-command: %s", problem), NULL);
}

static bool read_option(struct reading *reading, int option, const char *value)
{
    switch (option) {
    case ARGS_BAD:
        return false;
    case ARGS_OPERAND:
        return refuse(reading, phrase_of("there is no command"), value);
    case OPTION_MOVES:
        return read_moves(reading, value);
    case OPTION_RESUME:
        reading->launch->resumes = true;
        return true;
    case OPTION_SEED:
        reading->launch->has_seed = true;
        return args_seed(&reading->args, value, &reading->launch->seed);
    case OPTION_AUDIO_COMMAND:
        return read_audio_command(reading, value);
    default:
        return read_setting(reading, options[option].name, value);
    }
}

/* What the options mean together. */
static bool conclude(const struct reading *reading)
{
    struct launch *launch = reading->launch;
    const bool *given = reading->given;
    if (given[SETTING_PASS] && (given[SETTING_BOT] || given[SETTING_SECOND]))
        return refuse(reading, phrase_of("--pass is for two people, so it cannot go with"),
                      given[SETTING_BOT] ? "--bot" : "--second");
    if (given[SETTING_BOT] || given[SETTING_SECOND])
        launch->settings.choices[SETTING_PASS] = CHOICE_OFF;
    launch->skips_title = launch->skips_title || given[SETTING_BOT] || given[SETTING_PASS];
    if (launch->resumes && (launch->skips_title || given[SETTING_CLASSIC] || given[SETTING_SECOND]))
        return refuse(reading,
                      phrase_of("--resume takes the match as it was, so it cannot go with options "
                                "that describe one"),
                      NULL);
    int *choices = launch->settings.choices;
    if (given[SETTING_VOICE])
        choices[SETTING_LINE_VOICE] = choices[SETTING_VOICE];
    if (given[SETTING_VOICE] && choices[SETTING_VOICE] == CHOICE_OFF)
        choices[SETTING_NARRATE] = CHOICE_OFF;
    launch->insists_on_voice =
        given[SETTING_VOICE] && settings_on(&launch->settings, SETTING_VOICE);
    return true;
}

static enum exit_status print_about(int option)
{
    if (option == OPTION_HELP)
        (void)printf(usage, setting_words(SETTING_BOT).text, setting_words(SETTING_THEME).text);
    else
        (void)printf("fourinarow %s\n", FOURINAROW_VERSION);
    return fflush(stdout) == 0 ? EXIT_DONE : EXIT_FAILED;
}

bool play_options_read(char *const words[], struct launch *launch, enum exit_status *status)
{
    *launch = (struct launch){.settings = settings_default()};
    launch->notice = config_load(&launch->settings);
    const char *no_color = getenv("NO_COLOR");
    if (no_color && no_color[0] != '\0')
        launch->settings.choices[SETTING_COLOR] = CHOICE_OFF;

    struct reading reading = {.args = {.words = words}, .launch = launch};
    *status = EXIT_USAGE;
    for (;;) {
        const char *value;
        const int option =
            args_next(&reading.args, options, sizeof options / sizeof *options, &value);
        if (option == ARGS_END)
            return conclude(&reading);
        if (option == OPTION_HELP || option == OPTION_VERSION) {
            *status = print_about(option);
            return false;
        }
        if (!read_option(&reading, option, value))
            return false;
    }
}
