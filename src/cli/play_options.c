/* The command line of the game itself. */
#include "cli/play_options.h"

#include "cli/args.h"
#include "cli/game_input.h"
#include "cli/puzzle_list.h"
#include "host/clock.h"
#include "host/config.h"
#include "host/speech.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: fourinarow [OPTIONS]          play; with no options, from the title screen\n"
    "       fourinarow analyse [MOVES]    the analysis board\n"
    "       fourinarow puzzle             puzzles: --daily, --depth D, --seed S\n"
    "       fourinarow COMMAND [--help]   work without a screen\n"
    "\n"
    "The match (--bot, --pass, --moves and --resume skip the title screen):\n"
    "  --bot LEVEL          %s\n"
    "  --pass               pass and play: two people, one terminal\n"
    "  --quick, --classic   one round, or first to win three\n"
    "  --second             be Player 2 against the bot\n"
    "  --moves MOVES        start the first round from a position, such as 4453\n"
    "  --zero-based         MOVES counts columns from 0\n"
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
    "  review [--json] MOVES|FILE   print a verdict on each move\n"
    "  puzzle --list N              print puzzles and their answers\n"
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
    OPTION_ZERO_BASED,
    OPTION_LIST,
    OPTION_DEPTH,
    OPTION_DAILY,
    OPTION_FIRST_SETTING,
};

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

/* The words that open the game somewhere else than at the title. */
static const struct verb {
    const char *name;
    enum start start;
    bool takes_operand;
    const char *options;
} verbs[] = {
    {NULL, START_TITLE, false, "moves resume zero-based bot pass quick classic second"},
    {"analyse", START_ANALYSIS, true, "zero-based bot"},
    {"analyze", START_ANALYSIS, true, "zero-based bot"},
    {"puzzle", START_QUIZ, false, "list depth daily"},
};

enum { VERB_COUNT = sizeof verbs / sizeof *verbs, MOST_PUZZLES = 100000000 };

struct reading {
    struct args args;
    const struct verb *verb;
    struct launch *launch;
    bool given[SETTING_COUNT];
    const char *values[OPTION_FIRST_SETTING]; /* "" for a flag */
    const char *operand;
};

static bool verb_names(const struct verb *verb, const char *option)
{
    for (struct span rest = span_of(verb->options); rest.length > 0;)
        if (span_is(span_take_word(&rest), option))
            return true;
    return false;
}

/* An option that no verb names is for all of them. */
static bool verb_takes(const struct verb *verb, const char *option)
{
    bool is_particular = false;
    for (size_t i = 0; i < VERB_COUNT; i++)
        is_particular = is_particular || verb_names(&verbs[i], option);
    return !is_particular || verb_names(verb, option);
}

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

static bool read_opening(const struct reading *reading, const char *text)
{
    struct game_input game;
    const unsigned flags = reading->values[OPTION_ZERO_BASED] ? FIR_MOVES_ZERO_BASED : 0;
    reading->launch->paste_flags = flags;
    if (text && !game_input_read(text, flags, 0, &game))
        return false;
    reading->launch->opening = text ? game.round.moves : (fir_moves){0};
    return true;
}

static bool read_quiz(const struct reading *reading)
{
    struct quiz_request *quiz = &reading->launch->quiz;
    const char *text = reading->values[OPTION_DEPTH];
    uint64_t depth = 0;
    if (text &&
        (!span_to_number(span_of(text), &depth) || depth == 1 || depth > FIR_PUZZLE_LONGEST))
        return refuse(reading, phrase_of("--depth takes 2 to 8, or 0 for a saving move, not"),
                      text);
    *quiz = (struct quiz_request){.kind = reading->values[OPTION_DAILY] ? QUIZ_DAILY : QUIZ_ENDLESS,
                                  .has_depth = text != NULL,
                                  .depth = (int)depth};
    return true;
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
    if (option == ARGS_BAD)
        return false;
    if (option == ARGS_OPERAND) {
        if (!reading->verb->takes_operand || reading->operand)
            return refuse(
                reading,
                phrase_of(reading->verb->name ? "unexpected argument" : "there is no command"),
                value);
        reading->operand = value;
        return true;
    }
    if (!verb_takes(reading->verb, options[option].name))
        return refuse(reading, phrase_of("--%s does not apply here", options[option].name), NULL);
    if (option >= OPTION_FIRST_SETTING)
        return read_setting(reading, options[option].name, value);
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
    const bool resumes = reading->values[OPTION_RESUME] != NULL;
    const bool skips_title =
        reading->values[OPTION_MOVES] || given[SETTING_BOT] || given[SETTING_PASS];
    launch->start = reading->verb->start;
    if (launch->start == START_TITLE && (resumes || skips_title))
        launch->start = resumes ? START_RESUMING : START_MATCH;
    if (resumes && (skips_title || given[SETTING_CLASSIC] || given[SETTING_SECOND]))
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
    return read_quiz(reading) && read_opening(reading, reading->values[OPTION_MOVES]);
}

static enum exit_status list_puzzles(const struct reading *reading)
{
    const struct launch *launch = reading->launch;
    struct quiz_request request = launch->quiz;
    request.seed = launch->has_seed ? launch->seed : clock_seed();
    request.date = clock_date();
    uint64_t count;
    if (!args_number(&reading->args, "list", reading->values[OPTION_LIST], 0, MOST_PUZZLES, &count))
        return EXIT_USAGE;
    return puzzle_list(&request, (int)count);
}

/* False if there is no game to play. */
static bool finish(const struct reading *reading, enum exit_status *status)
{
    if (!conclude(reading))
        return false;
    if (reading->values[OPTION_LIST]) {
        *status = list_puzzles(reading);
        return false;
    }
    *status = EXIT_FAILED;
    return reading->launch->start != START_ANALYSIS || read_opening(reading, reading->operand);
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

    struct reading reading = {.args = {.words = words}, .verb = verbs, .launch = launch};
    for (size_t i = 1; i < VERB_COUNT && words[0]; i++) {
        if (strcmp(words[0], verbs[i].name) == 0) {
            reading.verb = &verbs[i];
            reading.args = (struct args){.command = verbs[i].name, .words = words + 1};
        }
    }
    *status = EXIT_USAGE;
    for (;;) {
        const char *value;
        const int option =
            args_next(&reading.args, options, sizeof options / sizeof *options, &value);
        if (option == ARGS_END)
            return finish(&reading, status);
        if (option == OPTION_HELP || option == OPTION_VERSION) {
            *status = print_about(option);
            return false;
        }
        if (!read_option(&reading, option, value))
            return false;
    }
}
