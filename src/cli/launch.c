/* What the command line of a game means. */
#include "cli/commands.h"
#include "cli/game_input.h"
#include "net/ugi_client.h"
#include "net/via.h"
#include "os/clock.h"
#include "os/kiosk.h"
#include "words/cli.h"
#include "words/engine.h"
#include "words/fair.h"
#include "words/meeting.h"
#include "words/quiz.h"
#include "words/seeking.h"
#include "words/troubles.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* For a run that ends here. Always false. */
static bool end_with(struct invocation *call, enum exit_status status)
{
    call->status = status;
    return false;
}

bool launch_fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != stream)
            return false;
    return true;
}

static bool check_profile(struct invocation *call, int error)
{
    return error == 0 || end_with(call, cli_fail(say(call->words, SAY_CLI_NO_PROFILE,
                                                     words_file_problem(call->words, error))));
}

bool launch_use_player(struct invocation *call)
{
    const char *player = call->values[OPTION_PLAYER];
    if (player && !profile_is_player_name(player))
        return invocation_refuse(call, say(call->words, SAY_CLI_BAD_PLAYER, PLAYER_NAME_LIMIT,
                                           invocation_quote(call, player)));
    return !player || check_profile(call, profile_use_player(player));
}

static bool choose_profile(struct invocation *call, struct launch *launch)
{
    struct words *words = call->words;
    const char *player = call->values[OPTION_PLAYER], *name = call->values[OPTION_NAME];
    name = name ? name : player ? player : launch->is_kiosk ? SAY_NAMELESS_GUEST : NULL;
    launch->player = player;
    launch->is_named = invocation_has(call, OPTION_NAME);
    launch->name = name_from(span_of(name ? name : ""));
    if (name && launch->name.text[0] == '\0')
        return invocation_refuse(call, say(words, SAY_CLI_EMPTY_NAME));
    return player || !launch->is_kiosk || check_profile(call, profile_borrow(&launch->profile));
}

static void load_settings(struct words *words, struct launch *launch)
{
    config_load(&launch->settings, &launch->config);
    const char *problem;
    for (int i = 0; *(problem = words_config_problem(words, &launch->config, i)); i++)
        (void)cli_fail(problem);
    const char *no_color = getenv("NO_COLOR");
    if (no_color && no_color[0] != '\0')
        launch->settings.choices[SETTING_COLOR] = CHOICE_OFF;
    if (!isatty(STDOUT_FILENO)) /* a script gets English, unless it asks */
        (void)settings_set_text(&launch->settings, SETTING_LANGUAGE, span_of(""));
}

static void apply_text(struct launch *launch, enum setting setting, const char *given)
{
    if (given)
        (void)settings_set_text(&launch->settings, setting, span_of(given));
}

static bool names_board(const struct invocation *call)
{
    return invocation_has(call, OPTION_BOARD) || invocation_has(call, OPTION_CONNECT) ||
           invocation_has(call, OPTION_POPOUT);
}

static bool apply_choices(const struct invocation *call, struct launch *launch)
{
    struct choices choices = call->choices;
    if (!choices_settle_opponent(&choices)) {
        const enum option other = invocation_has(call, OPTION_BOT) ? OPTION_BOT : OPTION_SECOND;
        return invocation_refuse(call, say(call->words, SAY_CLI_PASS_CLASH, options[other].name));
    }
    if (choices.is_made[SETTING_VOICE]) {
        choices_make(&choices, SETTING_LINE_VOICE, choices.values[SETTING_VOICE]);
        launch->insists_on_voice = choices.values[SETTING_VOICE] == CHOICE_ON;
    }
    if (names_board(call))
        choices_make_rules(&choices, invocation_rules(call));
    settings_apply(&launch->settings, &choices);
    apply_text(launch, SETTING_AUDIO_COMMAND, call->values[OPTION_AUDIO_COMMAND]);
    apply_text(launch, SETTING_NAME, call->values[OPTION_NAME]);
    apply_text(launch, SETTING_LANGUAGE, call->values[OPTION_LANGUAGE]);
    launch->usual_language = call->usual_language;
    return true;
}

static bool choose_engine(const struct invocation *call, struct launch *launch)
{
    static const enum option rivals[] = {OPTION_BOT, OPTION_PASS, OPTION_KIOSK};
    const char *command = call->values[OPTION_ENGINE];
    if (!command)
        return !invocation_has(call, OPTION_MOVETIME) ||
               invocation_refuse(call, say(call->words, SAY_CLI_TIME_WITHOUT_ENGINE));
    for (int i = 0; i < COUNT_OF(rivals); i++)
        if (invocation_has(call, rivals[i]))
            return invocation_refuse(
                call, say(call->words, SAY_CLI_ENGINE_CLASH, options[rivals[i]].name));
    if (span_trim(span_of(command)).length == 0)
        return invocation_refuse(call, say(call->words, SAY_CLI_EMPTY_ENGINE));
    const char *problem = words_command_problem(call->words, argv_command_problem(command));
    if (problem[0] != '\0')
        return invocation_refuse(call, say(call->words, SAY_CLI_BAD_ENGINE, problem));
    launch->engine = command;
    launch->engine_millis = invocation_has(call, OPTION_MOVETIME)
                                ? (int)call->numbers[OPTION_MOVETIME]
                                : UGI_MOVE_MILLIS;
    launch->settings.has_engine = true;
    launch->settings.choices[SETTING_BOT] = BOT_ENGINE;
    launch->settings.choices[SETTING_PASS] = CHOICE_OFF;
    if (launch->start == START_TITLE)
        launch->start = START_MATCH;
    return true;
}

static bool choose_start(const struct invocation *call, struct launch *launch)
{
    const bool *is_made = call->choices.is_made;
    const bool resumes = invocation_has(call, OPTION_RESUME);
    const bool skips_title =
        invocation_has(call, OPTION_MOVES) || is_made[SETTING_BOT] || is_made[SETTING_PASS];
    if (resumes && (skips_title || is_made[SETTING_CLASSIC] || is_made[SETTING_SECOND] ||
                    is_made[SETTING_CLOCK] || is_made[SETTING_FAIR] || names_board(call)))
        return invocation_refuse(call, say(call->words, SAY_CLI_RESUME_CLASH));
    launch->start = commands[call->command].start;
    if (launch->start == START_TITLE && (resumes || skips_title))
        launch->start = resumes ? START_RESUMING : START_MATCH;
    return true;
}

/* A stored choice of board is for play alone. */
static bool read_opening(const struct invocation *call, const char *text, struct launch *launch)
{
    const fir_rules rules =
        call->command == COMMAND_PLAY ? settings_rules(&launch->settings) : invocation_rules(call);
    struct game_input game = {.round = {.starter = PLAYER_1, .game = game_empty(rules)}};
    const bool is_read = !text || game_input_read(text, rules, launch->paste_flags, 0, &game);
    launch->opening = game.round;
    return is_read;
}

static bool check_fair(const struct invocation *call, const struct launch *launch)
{
    if (!invocation_has(call, OPTION_FAIR) || !command_takes(call->command, OPTION_FAIR))
        return true;
    if (invocation_has(call, OPTION_MOVES))
        return invocation_refuse(call, say(call->words, SAY_CLI_FAIR_MOVES));
    return rules_are_standard(fir_game_rules(&launch->opening.game)) ||
           invocation_refuse(call, say(call->words, SAY_CLI_FAIR_BOARD));
}

static bool prepare_quiz(struct invocation *call, struct launch *launch)
{
    launch->quiz = (struct quiz_request){
        .kind = invocation_has(call, OPTION_DAILY) ? QUIZ_DAILY : QUIZ_ENDLESS,
        .seed = launch->seed,
        .has_depth = invocation_has(call, OPTION_DEPTH),
        .depth = (int)call->numbers[OPTION_DEPTH],
        .date = clock_date(),
    };
    if (invocation_has(call, OPTION_TOPIC)) {
        const char *topic = call->values[OPTION_TOPIC];
        launch->quiz.theme = puzzle_theme_of(span_of(topic));
        if (launch->quiz.theme == FIR_THEME_ANY)
            return invocation_refuse(
                call, say(call->words, SAY_CLI_BAD_TOPIC, invocation_quote(call, topic)));
    }
    return !invocation_has(call, OPTION_LIST) ||
           end_with(call, puzzle_list(call->words, &launch->quiz, (int)call->numbers[OPTION_LIST]));
}

/* Other accounts can read a command line, and a code may be a secret. */
static void blot_out(const char *word)
{
    memset((char *)word, '*', strlen(word));
}

static bool check_seeking(const struct invocation *call, const char *via)
{
    if (call->operands[0])
        return invocation_refuse(call, say(call->words, SAY_CLI_ANY_WITH_CODE));
    return !via || invocation_refuse(call, say(call->words, SAY_CLI_ANY_WITH_VIA, via));
}

/* A guest plays by the host's rules. Those that a kiosk's owner gave stay, and mean nothing. */
static bool check_visit(const struct invocation *call)
{
    for (enum option option = 0; option < OPTION_COUNT && !call->is_guest; option++)
        if (invocation_has(call, option) && command_takes(COMMAND_HOST, option) &&
            !command_takes(COMMAND_WATCH, option))
            return invocation_refuse(call,
                                     say(call->words, SAY_CLI_NEEDS_ANY, options[option].name));
    return true;
}

static bool prepare_meeting(struct invocation *call, struct launch *launch)
{
    const enum role role = commands[call->command].role;
    const char *code = call->operands[0];
    launch->meeting = (struct meeting_request){
        .role = role,
        .kind = settings_kind(&launch->settings),
        .rules = invocation_rules(call),
        .insists_on_rules = names_board(call),
        .clock = settings_clock(&launch->settings),
        .insists_on_clock = call->choices.is_made[SETTING_CLOCK],
        .insists_on_kind = call->choices.is_made[SETTING_CLASSIC],
        .is_fair = settings_on(&launch->settings, SETTING_FAIR),
        .insists_on_fair = invocation_has(call, OPTION_FAIR),
        .is_private = invocation_has(call, OPTION_PRIVATE),
        .is_new = invocation_has(call, OPTION_NEW),
        .is_for_anyone = role == ROLE_GUEST && invocation_has(call, OPTION_ANY),
    };
    launch->via = call->values[OPTION_VIA];
    if (launch->via && !via_is_destination(launch->via))
        return invocation_refuse(
            call, say(call->words, SAY_CLI_BAD_VIA, invocation_quote(call, launch->via)));
    if (invocation_has(call, OPTION_RELAY)) {
        launch->start = START_RELAY;
        return true;
    }
    if (launch->meeting.is_for_anyone)
        return check_seeking(call, launch->via);
    if (role == ROLE_GUEST && !check_visit(call))
        return false;
    if (!code)
        return role == ROLE_HOST || end_with(call, friends_list(call->words, role, launch->via));
    if (!ticket_parse(span_of(code), &launch->meeting.ticket))
        return end_with(call, cli_fail(words_bad_code(call->words, span_of(code))));
    blot_out(code);
    return true;
}

bool launch_prepare(struct invocation *call, struct launch *launch)
{
    if (!launch_fill_closed_streams())
        return end_with(call, EXIT_FAILED);
    launch->is_kiosk = invocation_has(call, OPTION_KIOSK);
    if (launch->is_kiosk) {
        launch->idle_seconds = KIOSK_IDLE_SECONDS;
        if (!invocation_read_guest(call))
            return false;
    }
    if (!choose_profile(call, launch))
        return false;
    load_settings(call->words, launch);
    launch->seed = invocation_seed(call);
    launch->paste_flags = invocation_flags(call);
    if (invocation_has(call, OPTION_IDLE))
        launch->idle_seconds = (int)call->numbers[OPTION_IDLE];
    if (!apply_choices(call, launch) || !choose_start(call, launch) || !choose_engine(call, launch))
        return false;
    const bool analyses = launch->start == START_ANALYSIS;
    if (!read_opening(call, analyses ? call->operands[0] : call->values[OPTION_MOVES], launch))
        return end_with(call, analyses ? EXIT_FAILED : EXIT_USAGE);
    if (!check_fair(call, launch))
        return false;
    /* A kiosk's --bot stays when the guest hosts, and then means nothing. */
    if (command_takes(call->command, OPTION_BOT) &&
        !invocation_check_level(call, fir_game_rules(&launch->opening.game)))
        return false;
    switch (launch->start) {
    case START_QUIZ:
        return prepare_quiz(call, launch);
    case START_COURSE:
        return !invocation_has(call, OPTION_REPERTOIRE) || end_with(call, course_list());
    case START_MEETING:
        return prepare_meeting(call, launch);
    default:
        return true;
    }
}
