/* The command line of the game itself. */
#include "cli/play_options.h"

#include "cli/args.h"
#include "cli/friends.h"
#include "cli/game_input.h"
#include "cli/puzzle_list.h"
#include "cli/usage.h"
#include "core/meeting_words.h"
#include "host/clock.h"
#include "host/config.h"
#include "host/kiosk.h"
#include "host/speech.h"
#include "host/via.h"
#include "host/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    OPTION_NAME,
    OPTION_PRIVATE,
    OPTION_NEW,
    OPTION_VIA,
    OPTION_RELAY,
    OPTION_KIOSK,
    OPTION_PLAYER,
    OPTION_IDLE,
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

/* The words that open the game somewhere else than at the title. */
static const struct verb {
    const char *name;
    enum start start;
    bool takes_operand;
    enum role role;
    const char *options;
} verbs[] = {
    {NULL, START_TITLE, false, ROLE_NONE, "moves resume zero-based bot pass quick classic second"},
    {"analyse", START_ANALYSIS, true, ROLE_NONE, "zero-based bot"},
    {"analyze", START_ANALYSIS, true, ROLE_NONE, "zero-based bot"},
    {"puzzle", START_QUIZ, false, ROLE_NONE, "list depth daily"},
    {"host", START_MEETING, true, ROLE_HOST, "quick classic private new"},
    {"join", START_MEETING, true, ROLE_GUEST, "via relay"},
    {"watch", START_MEETING, true, ROLE_WATCHER, "via"},
};

enum {
    VERB_COUNT = sizeof verbs / sizeof *verbs,
    OPTION_COUNT = sizeof options / sizeof *options,
    MOST_PUZZLES = 100000000,
    LONGEST_IDLE = 1000000
};

struct reading {
    struct args args;
    const struct verb *verb;
    struct launch *launch;
    bool given[SETTING_COUNT];
    struct settings chosen;           /* where given */
    const char *values[OPTION_COUNT]; /* "" for a flag */
    const char *operand;
    bool is_guest; /* the words are those of a kiosk's guest */
};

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
    reading->chosen.choices[setting] = choice;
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
    reading->launch->opening = text ? game.round : (struct round){.starter = PLAYER_1};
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
    if (!problem && !settings_set_audio_command(&reading->chosen, span_of(command)))
        problem = "it is too long";
    return !problem || refuse(reading, phrase_of("--audio-command: %s", problem), NULL);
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
            return refuse(
                reading,
                phrase_of(reading->verb->name ? "unexpected argument" : "there is no command"),
                value);
        reading->operand = value;
        return true;
    }
    const char *name = options[option].name;
    if (reading->is_guest && (!lists(guest_options, name) || !verb_takes(reading->verb, name)))
        return refuse(reading, phrase_of("this server does not take --%s here", name), NULL);
    reading->values[option] = value ? value : "";
    if (option >= OPTION_FIRST_SETTING)
        return read_setting(reading, name, value);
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

/* Other accounts can read a command line, and a code may be a secret. */
static void blot_out(const char *word)
{
    memset((char *)word, '*', strlen(word));
}

static bool read_meeting(const struct reading *reading, enum exit_status *status)
{
    struct launch *launch = reading->launch;
    struct meeting_request *request = &launch->meeting;
    *request = (struct meeting_request){
        .role = reading->verb->role,
        .kind = settings_on(&launch->settings, SETTING_CLASSIC) ? MATCH_CLASSIC : MATCH_QUICK,
        .insists_on_kind = reading->given[SETTING_CLASSIC],
        .is_private = reading->values[OPTION_PRIVATE] != NULL,
        .is_new = reading->values[OPTION_NEW] != NULL};
    launch->via = reading->values[OPTION_VIA];
    if (launch->via && !via_is_destination(launch->via))
        return refuse(reading,
                      phrase_of("--via takes USER@SERVER or a name from your ssh settings, not"),
                      launch->via);
    if (reading->values[OPTION_RELAY]) {
        launch->start = START_RELAY;
        return true;
    }
    if (!reading->operand && request->role != ROLE_HOST) {
        *status = friends_list(request->role, launch->via);
        return false;
    }
    if (!reading->operand)
        return true;
    if (!ticket_parse(span_of(reading->operand), &request->ticket)) {
        (void)fprintf(stderr, "fourinarow: %s\n", meeting_bad_code(span_of(reading->operand)).text);
        *status = EXIT_FAILED;
        return false;
    }
    blot_out(reading->operand);
    return true;
}

static bool read_idle(const struct reading *reading)
{
    const char *text = reading->values[OPTION_IDLE];
    uint64_t seconds = reading->launch->is_kiosk ? KIOSK_IDLE_SECONDS : 0;
    if (text && !args_number(&reading->args, "idle", text, 0, LONGEST_IDLE, &seconds))
        return false;
    reading->launch->idle_seconds = (int)seconds;
    return true;
}

/* False if there is no game to play. */
static bool finish(const struct reading *reading, enum exit_status *status)
{
    if (!conclude(reading) || !read_idle(reading))
        return false;
    if (reading->verb->role != ROLE_NONE)
        return read_meeting(reading, status);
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
        if (reading->values[i] && !verb_takes(reading->verb, options[i].name))
            return refuse(reading, phrase_of("--%s does not apply here", options[i].name), NULL);
    return true;
}

/* What the guest of a kiosk typed after `ssh server`. No shell has seen it. */
static bool read_guest_words(struct reading *reading, struct words *words, enum exit_status *status)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    if (!command || span_trim(span_of(command)).length == 0)
        return true;
    const bool is_split = words_split(command, words) == NULL;
    char *const *rest = words->list;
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

static bool choose_profile(const struct reading *reading, enum exit_status *status)
{
    struct launch *launch = reading->launch;
    const char *player = reading->values[OPTION_PLAYER], *name = reading->values[OPTION_NAME];
    if (player && !profile_is_player_name(player))
        return refuse(
            reading,
            phrase_of("--player takes up to %d letters, digits and _-.@, not", PLAYER_NAME_LIMIT),
            player);
    name = name ? name : player ? player : launch->is_kiosk ? "Guest" : NULL;
    launch->name = name ? name_from(span_of(name)) : profile_account_name();
    if (launch->name.text[0] == '\0')
        return refuse(reading, phrase_of("--name needs a name"), NULL);
    const int error = player             ? profile_use_player(player)
                      : launch->is_kiosk ? profile_borrow(&launch->profile)
                                         : 0;
    if (error == 0)
        return true;
    (void)fprintf(stderr, "fourinarow: cannot make a profile: %s\n", files_problem(error));
    *status = EXIT_FAILED;
    return false;
}

static void load_settings(const struct reading *reading)
{
    struct launch *launch = reading->launch;
    const char *no_color = getenv("NO_COLOR");
    launch->notice = config_load(&launch->settings);
    if (no_color && no_color[0] != '\0')
        launch->settings.choices[SETTING_COLOR] = CHOICE_OFF;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (reading->given[i])
            launch->settings.choices[i] = reading->chosen.choices[i];
    if (reading->values[OPTION_AUDIO_COMMAND])
        (void)settings_set_audio_command(&launch->settings, span_of(reading->chosen.audio_command));
}

bool play_options_read(char *const words[], struct launch *launch, enum exit_status *status)
{
    *launch = (struct launch){.settings = settings_default()};
    struct reading reading = {.args = {.words = words}, .verb = verbs, .launch = launch};
    struct words guest_words;
    *status = EXIT_USAGE;
    if (!read_words(&reading, status) || !fits_verb(&reading))
        return false;
    launch->is_kiosk = reading.values[OPTION_KIOSK] != NULL;
    if (launch->is_kiosk)
        kiosk_confine();
    if ((launch->is_kiosk && !read_guest_words(&reading, &guest_words, status)) ||
        !choose_profile(&reading, status))
        return false;
    load_settings(&reading);
    return finish(&reading, status);
}
