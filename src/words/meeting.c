/* The words for a match between two terminals. */
#include "words/meeting.h"

const char *const meeting_reactions[REACTION_COUNT] = {"Hello!", "Good luck!", "Nice move!",
                                                       "Oops!",  "Thanks!",    "Good game!"};

static const char *name_of(const struct session *s, enum player player)
{
    return s->match.setup.seats[player].name.text;
}

static bool is_own(const struct session *s, enum player player)
{
    return match_is_local(&s->match, player);
}

static struct phrase waiting(const struct meeting *meeting)
{
    if (meeting->role == ROLE_HOST)
        return phrase_of("Waiting for a friend");
    if (!meeting->is_present[PLAYER_1])
        return phrase_of("Waiting for the host, who is away");
    return phrase_of(meeting->role == ROLE_GUEST ? "Joining game %s" : "Waiting for game %s",
                     meeting->ticket.code.place);
}

static struct phrase absence(const struct session *s, enum player player)
{
    if (session_match_phase(s) == PHASE_TITLE)
        return waiting(&s->meeting);
    if (session_match_phase(s) == PHASE_MATCH_OVER)
        return phrase_of("%s has left", name_of(s, player));
    return phrase_of("%s is away; the seat is kept", name_of(s, player));
}

static struct phrase readiness(const struct session *s, enum player player)
{
    if (is_own(s, player))
        return phrase_of("Waiting for %s", name_of(s, player_other(player)));
    return phrase_of(session_match_phase(s) == PHASE_MATCH_OVER ? "%s wants a rematch"
                                                                : "%s is ready",
                     name_of(s, player));
}

static struct phrase undo_request(const struct session *s, enum player player)
{
    if (is_own(s, player))
        return phrase_of("You have asked to undo");
    return phrase_of("%s asks to undo", name_of(s, player));
}

static struct phrase silence(const struct session *s)
{
    return phrase_of("%s does not answer", name_of(s, PLAYER_1));
}

static enum player absentee(const struct meeting *meeting)
{
    return meeting->is_present[PLAYER_1] ? PLAYER_2 : PLAYER_1;
}

struct phrase meeting_news(const struct session *session, const struct announcement *news)
{
    const char *who = is_own(session, news->player) ? "You" : name_of(session, news->player);
    switch (news->news) {
    case NEWS_WAITING:
        return waiting(&session->meeting);
    case NEWS_REJOIN_CODE:
        return meeting_rejoin_code(&session->meeting);
    case NEWS_ARRIVED:
        if (session_match_phase(session) == PHASE_TITLE)
            return waiting(&session->meeting);
        return phrase_of("%s is back", who);
    case NEWS_LEFT:
        return absence(session, news->player);
    case NEWS_NOBODY_THERE:
        return absence(session, absentee(&session->meeting));
    case NEWS_READY:
        return readiness(session, news->player);
    case NEWS_UNDO_ASKED:
        return undo_request(session, news->player);
    case NEWS_UNDO_DECLINED:
        return phrase_of("%s declined the undo", who);
    case NEWS_REACTION:
        return phrase_of("%s: %s", who, meeting_reactions[news->count]);
    case NEWS_NO_ANSWER:
        return silence(session);
    case NEWS_ASKED_ALREADY:
        return phrase_of("You have asked already");
    case NEWS_SAID_ENOUGH:
        return phrase_of("Say more after the next move");
    case NEWS_ONLY_WATCHING:
        return phrase_of("You are only watching");
    case NEWS_NO_COACH_NOW:
        return phrase_of("No coach until the round is over");
    default:
        return phrase_of("Not now");
    }
}

struct phrase meeting_status(const struct session *session)
{
    const struct meeting *meeting = &session->meeting;
    if (meeting->role == ROLE_NONE)
        return (struct phrase){""};
    if (session_match_phase(session) == PHASE_TITLE)
        return waiting(meeting);
    if (!meeting->is_present[absentee(meeting)])
        return absence(session, absentee(meeting));
    if (meeting->awaits_host && meeting->is_overdue)
        return silence(session);
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        if (meeting->stances[player].asks_undo)
            return undo_request(session, player);
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
        if (meeting->stances[player].is_ready)
            return readiness(session, player);
    return (struct phrase){""};
}

struct phrase meeting_code(const struct meeting *meeting)
{
    return phrase_of("Game code: %s", code_text(&meeting->ticket.code).text);
}

struct phrase meeting_invitation(const struct meeting *meeting)
{
    return phrase_of("fourinarow join %s", code_text(&meeting->ticket.code).text);
}

struct phrase meeting_rejoin_code(const struct meeting *meeting)
{
    if (meeting->ticket.key.text[0] == '\0')
        return (struct phrase){""};
    return phrase_of("Rejoin code: %s", ticket_text(&meeting->ticket).text);
}

const char *meeting_kind(const struct match_setup *game)
{
    return game->kind == MATCH_QUICK ? "Quick" : "Classic";
}

struct phrase meeting_players(const struct match_setup *game)
{
    const char *guest = game->seats[PLAYER_2].name.text;
    return phrase_of("%s%s%s", game->seats[PLAYER_1].name.text, guest[0] ? " v " : "", guest);
}

struct phrase meeting_refusal(enum refusal refusal, const struct code *code)
{
    switch (refusal) {
    case REFUSAL_MISSING:
        return phrase_of("There is no game %s here. It may have expired, or be on another machine.",
                         code_text(code).text);
    case REFUSAL_TAKEN:
        return phrase_of("That seat in game %s is taken by someone else. You can still watch.",
                         code->place);
    case REFUSAL_CROWDED:
        return phrase_of("Game %s has no room for another watcher.", code->place);
    case REFUSAL_REPLACED:
        return phrase_of("You took your seat in game %s from another terminal.", code->place);
    case REFUSAL_VERSION:
        return phrase_of("Game %s is run by another version of fourinarow.", code->place);
    default:
        return phrase_of("The link to game %s was closed: it broke the protocol.", code->place);
    }
}

struct phrase meeting_bad_code(struct span typed)
{
    enum { QUOTE_LIMIT = 32 };
    return phrase_of("'%s' is not a game code. A code looks like K7QM.",
                     span_printable(typed, QUOTE_LIMIT).text);
}
