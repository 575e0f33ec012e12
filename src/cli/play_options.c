/* What the game's command line means. */
#include "cli/play_options.h"

#include "cli/friends.h"
#include "cli/game_input.h"
#include "cli/play_words.h"
#include "cli/puzzle_list.h"
#include "net/via.h"
#include "os/clock.h"
#include "os/kiosk.h"
#include "store/config.h"
#include "words/meeting.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PUZZLES = 100000000, LONGEST_IDLE = 1000000 };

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
        return play_words_refuse(
            reading, phrase_of("--depth takes 2 to 8, or 0 for a saving move, not"), text);
    *quiz = (struct quiz_request){.kind = reading->values[OPTION_DAILY] ? QUIZ_DAILY : QUIZ_ENDLESS,
                                  .has_depth = text != NULL,
                                  .depth = (int)depth};
    return true;
}

/* What the options mean together. */
static bool conclude(const struct reading *reading)
{
    struct launch *launch = reading->launch;
    const bool *given = reading->given;
    if (given[SETTING_PASS] && (given[SETTING_BOT] || given[SETTING_SECOND]))
        return play_words_refuse(reading,
                                 phrase_of("--pass is for two people, so it cannot go with"),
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
        return play_words_refuse(
            reading,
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
    *request = (struct meeting_request){.role = reading->verb->role,
                                        .kind = settings_kind(&launch->settings),
                                        .insists_on_kind = reading->given[SETTING_CLASSIC],
                                        .is_private = reading->values[OPTION_PRIVATE] != NULL,
                                        .is_new = reading->values[OPTION_NEW] != NULL};
    launch->via = reading->values[OPTION_VIA];
    if (launch->via && !via_is_destination(launch->via))
        return play_words_refuse(
            reading, phrase_of("--via takes USER@SERVER or a name from your ssh settings, not"),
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

static bool choose_profile(const struct reading *reading, enum exit_status *status)
{
    struct launch *launch = reading->launch;
    const char *player = reading->values[OPTION_PLAYER], *name = reading->values[OPTION_NAME];
    if (player && !profile_is_player_name(player))
        return play_words_refuse(
            reading,
            phrase_of("--player takes up to %d letters, digits and _-.@, not", PLAYER_NAME_LIMIT),
            player);
    name = name ? name : player ? player : launch->is_kiosk ? "Guest" : NULL;
    launch->player = player;
    launch->name = name ? name_from(span_of(name)) : profile_account_name();
    if (launch->name.text[0] == '\0')
        return play_words_refuse(reading, phrase_of("--name needs a name"), NULL);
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
    struct reading reading;
    *status = EXIT_USAGE;
    if (!play_words_read(&reading, words, launch, status))
        return false;
    launch->is_kiosk = reading.values[OPTION_KIOSK] != NULL;
    if (launch->is_kiosk)
        kiosk_confine();
    if ((launch->is_kiosk && !play_words_read_guest(&reading, status)) ||
        !choose_profile(&reading, status))
        return false;
    load_settings(&reading);
    return finish(&reading, status);
}
