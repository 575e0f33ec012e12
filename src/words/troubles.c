/* What went wrong with a file, a link or the voice. */
#include "words/troubles.h"

#include "net/turns.h"
#include "net/via.h"
#include "words/faults.h"
#include "words/meeting.h"
#include "words/seeking.h"

#include <errno.h>
#include <string.h>

static const char *shown_path(struct words *words, const struct path *path)
{
    enum { SHOWN_LIMIT = 160 };
    const char *rest = path_after_home(path);
    const char *shown = words_quote(words, span_of(rest ? rest : path->text), SHOWN_LIMIT);
    return rest ? arena_format(&words->arena, "~%s", shown) : shown;
}

const char *words_file_problem(struct words *words, int error)
{
    if (error == EINVAL)
        /* TRANSLATORS: These reasons follow "Cannot save the match:" and the like. */
        return say(words, "Not a regular file");
    if (error == ENOTSUP)
        return say(words, "Its file is from a newer version");
    if (error == EBADMSG)
        return say(words, "Its file is damaged, and cannot be set aside");
    if (error == ESTALE)
        return say(words, "It has changed since it was listed");
    if (error == ENXIO)
        return say(words, "HOME is not set");
    return error == 0 ? "" : arena_format(&words->arena, "%s", strerror(error));
}

const char *words_command_problem(struct words *words, enum argv_problem problem)
{
    static const char *const clauses[] = {
        [ARGV_FINE] = "",
        [ARGV_TOO_LONG] = N_("it is too long"),
        [ARGV_TOO_MANY] = N_("it has too many words"),
        [ARGV_OPEN_QUOTE] = N_("a quote is not closed"),
        [ARGV_NO_PROGRAM] = N_("it names no program"),
    };
    return say_plain(words, clauses[problem]);
}

const char *words_cannot_save(struct words *words, enum saving what, int error)
{
    const char *why = words_file_problem(words, error);
    if (what == SAVING_MATCH)
        return say(words, "Cannot save the match: %s. Play goes on.", why);
    if (what == SAVING_LATEST_MOVES)
        return say(words, "Cannot save the latest moves: %s. Play goes on.", why);
    if (what == SAVING_LOBBY_GAME)
        return say(words, "Cannot save the game in the lobby: %s. Play goes on.", why);
    if (what == SAVING_COURSE)
        return say(words, "Cannot save the course record: %s. Play goes on.", why);
    if (what == SAVING_ACCURACY)
        return say(words, "Cannot save the accuracy record: %s. Play goes on.", why);
    if (what == SAVING_PROGRESS)
        return say(words, "Cannot save the puzzle record: %s. Play goes on.", why);
    if (error == ENOTSUP)
        return say(words, "Cannot save settings: The file is from a newer version. Play goes on.");
    return say(words, "Cannot save settings: %s. Play goes on.", why);
}

const char *words_cannot_discard(struct words *words, int error)
{
    return say(words, "Cannot discard the match: %s.", words_file_problem(words, error));
}

const char *words_store_trouble(struct words *words, const struct store_trouble *trouble)
{
    const char *path = shown_path(words, &trouble->path);
    const char *why = trouble->error != 0 ? words_file_problem(words, trouble->error)
                                          : words_fault(words, &trouble->fault);
    if (trouble->kind == STORE_MATCH_COPIED)
        return say(words, "This match was changed elsewhere, so it goes on here as a copy.");
    if (trouble->kind == STORE_FOLDER_UNREAD)
        /* TRANSLATORS: A reason, and a folder. */
        return say(words, "Cannot read the matches: %s, in %s.", why, path);
    if (trouble->kind == STORE_MATCH_SET_ASIDE)
        /* TRANSLATORS: A file, and a reason. */
        return say(words, "A damaged match was set aside as %s: %s.", path, why);
    if (trouble->kind == STORE_COURSE_SET_ASIDE)
        return say(words, "A damaged course record was set aside as %s: %s.", path, why);
    if (trouble->kind == STORE_ACCURACY_SET_ASIDE)
        return say(words, "A damaged accuracy record was set aside as %s: %s.", path, why);
    if (trouble->kind == STORE_PROGRESS_SET_ASIDE)
        return say(words, "A damaged puzzle record was set aside as %s: %s.", path, why);
    if (trouble->error == EFBIG)
        return say(words, "Skipped %s: it is larger than %d KiB.", path, RECORD_SIZE_LIMIT / 1024);
    return say(words, "Skipped %s: %s.", path, why);
}

/* A file that was not read has no other problem. */
static int config_problem_count(const struct config_report *report)
{
    return (report->error != 0) + report->lines.fault_count + (report->audio_command != ARGV_FINE);
}

static const char *config_problem(struct words *words, const struct config_report *report,
                                  int index)
{
    if (report->error != 0)
        return say(words, "not read: %s", words_file_problem(words, report->error));
    if (index < report->lines.fault_count)
        return words_fault(words, &report->lines.faults[index]);
    return say(words, "audio-command: %s", words_command_problem(words, report->audio_command));
}

const char *words_config_problem(struct words *words, const struct config_report *report, int index)
{
    if (index >= smaller(config_problem_count(report), SETTINGS_MAX_FAULTS))
        return "";
    return say(words, "%s, %s", shown_path(words, &report->path),
               config_problem(words, report, index));
}

const char *words_config_summary(struct words *words, const struct config_report *report)
{
    const int count = config_problem_count(report);
    if (count == 0)
        return "";
    const char *first = config_problem(words, report, 0);
    /* TRANSLATORS: %s is "line 3: " and what is wrong there. */
    return count == 1 ? say(words, "Settings file, %s", first)
                      : say(words, "Settings file, %s (and %d more)", first, count - 1);
}

const char *words_voice_problem(struct words *words, const struct speech *speech, bool is_kiosk)
{
    static const char *const reasons[] = {
        [SPEECH_FINE] = "",
        [SPEECH_NO_HELPER] = N_("Silent: fourinarow-speak is missing."),
        [SPEECH_NO_FLITE] = N_("Silent: this copy was built without flite."),
        [SPEECH_NO_SOUND_CARD] = N_("Silent: this machine has no sound card."),
        [SPEECH_COMMAND_FAILED] = N_("Silent: the audio command failed."),
        [SPEECH_SOUND_SERVER_FAILED] =
            N_("Silent: paplay is missing, or cannot reach the sound server."),
    };
    if (is_kiosk)
        return say(words, "Silent on this server. To hear the voice, join with --via.");
    if (speech_route(speech) == SPEECH_NOWHERE)
        return say(words,
                   /* TRANSLATORS: VOICE is a heading of the English manual. */
                   "Silent over SSH, where it would play on the server. See VOICE in the manual.");
    return say_plain(words, reasons[speech_trouble(speech)]);
}

static const char *cannot_host(struct words *words, int error)
{
    const struct path lobby = lobby_path();
    if (error == EPERM)
        return say(words,
                   "Cannot host in %s: another account could remove games there. It should "
                   "belong to root, with mode 1777.",
                   shown_path(words, &lobby));
    return say(words, "Cannot host in %s: %s.", shown_path(words, &lobby),
               words_file_problem(words, error));
}

static const char *shown_place(struct words *words, const struct via *via)
{
    return words_quote(words, span_of(via->destination), VIA_SHOWN_LIMIT);
}

const char *words_link_trouble(struct words *words, const struct link_trouble *trouble)
{
    switch (trouble->kind) {
    case LINK_FINE:
        break;
    case LINK_REFUSED:
        return words_refusal(words, trouble->refusal, &trouble->code);
    case LINK_CANNOT_HOST:
        return cannot_host(words, trouble->error);
    case LINK_CANNOT_SEEK:
        return say(words, SAY_CANNOT_SEEK, words_file_problem(words, trouble->error));
    case LINK_NO_MEMORY:
        return say(words, "Memory is too short to join a game.");
    case LINK_NO_HANDOVER:
        return say(words,
                   /* TRANSLATORS: fg is a command of the shell. */
                   "Game %s is open in another terminal, which does not answer. If you "
                   "suspended it, type fg there.",
                   trouble->code.place);
    case LINK_RECORD_DIFFERS:
        return say(words, "The host's record of game %s differs from yours, which is kept.",
                   trouble->code.place);
    case LINK_VIA_ENDED:
        return words_via_problem(words, trouble->via);
    case LINK_OLD_RELAY:
        return say(words,
                   "Game %s has another board, a clock or a fair start, and fourinarow on %s is "
                   "too old for it.",
                   trouble->code.place, shown_place(words, trouble->via));
    case LINK_CANNOT_LEAVE:
        return say(words, "Cannot write to the lobby: %s. You can play once the host is back.",
                   words_file_problem(words, trouble->error));
    case LINK_OLD_CALLER:
        return say(words, "A caller's older fourinarow plays only the standard board, with no "
                          "clock or fair start.");
    }
    return "";
}

const char *words_via_problem(struct words *words, const struct via *via)
{
    const char *place = shown_place(words, via);
    const struct span last_error = {via->last_error, via->last_error_length};
    if (via->error != 0)
        /* TRANSLATORS: A server, and a reason. */
        return say(words, "No link to %s: cannot run ssh: %s", place, strerror(via->error));
    if (via->is_other_version)
        return say(words, "No link to %s: it has another version of fourinarow", place);
    if (!via->has_greeted)
        return say(words, "No link to %s.", place);
    if (last_error.length == 0)
        return say(words, "The link to %s was closed.", place);
    return say(words, "No link to %s: %s", place, words_quote(words, last_error, VIA_SHOWN_LIMIT));
}

const char *words_passed_over(struct words *words, const struct match_setup *game)
{
    if (game->code.place[0] == '\0')
        return "";
    /* TRANSLATORS: The players, and a command that stays. */
    return say(words, "Unfinished, %s: fourinarow host %s", words_game_players(words, game),
               code_text(&game->code).text);
}

const char *words_way_back(struct words *words, const struct view *view, bool is_kiosk,
                           const char *player, const char *via)
{
    if (!view->meeting.holds_seat)
        return "";
    const int days = turns_seat_days(&view->played->setup);
    const char *sentence =
        is_kiosk
            ? say_count(
                  words, days,
                  "Your seat is kept for %d day. To come back, add to your ssh -t command:",
                  "Your seat is kept for %d days. To come back, add to your ssh -t command:", days)
            : say_count(words, days, "Your seat is kept for %d day. To come back:",
                        "Your seat is kept for %d days. To come back:", days);
    struct arena *arena = &words->arena;
    return arena_format(arena, "%s\n%s%s%s%s %s", sentence, is_kiosk ? "" : "fourinarow ",
                        view->meeting.role == ROLE_HOST ? "host" : "join",
                        player && !is_kiosk ? arena_format(arena, " --player %s", player) : "",
                        via ? arena_format(arena, " --via %s", via) : "",
                        ticket_text(&view->meeting.ticket).text);
}

const char *words_closed_idle(struct words *words, int seconds)
{
    return say_count(words, seconds, "Closed after %d idle second.",
                     "Closed after %d idle seconds.", seconds);
}

const char *words_relay_idle(struct words *words, int seconds)
{
    return say_count(words, seconds, "closed after %d idle second", "closed after %d idle seconds",
                     seconds);
}
