/* What line mode says of a match between two terminals. */
#include "line/wording.h"
#include "words/meeting.h"

struct phrase wording_friends_tally(const struct tally *tally)
{
    if (tally_matches(tally) == 0)
        return (struct phrase){""};
    return phrase_of("Friends: %d won, %d drawn, %d lost.", tally->wins, tally->draws,
                     tally->losses);
}

struct phrase wording_listed_game(const struct match_setup *game)
{
    return phrase_of("Game %s: %s, %s match.", game->code.place, meeting_players(game).text,
                     meeting_kind(game));
}

/* No full stop, which could be taken for part of a code. */
struct phrase wording_codes(const struct meeting *meeting)
{
    struct phrase words = meeting_code(meeting);
    wording_add_line(&words, meeting_rejoin_code(meeting));
    return words;
}

struct phrase wording_reactions(void)
{
    struct phrase words = phrase_of("Type say and a number.");
    for (int i = 0; i < REACTION_COUNT; i++)
        wording_add_line(&words, phrase_of("%d: %s", i + 1, meeting_reactions[i]));
    return words;
}

static void add_answer(struct phrase *words, const struct session *session)
{
    const struct meeting *meeting = &session->meeting;
    if (session_must_answer(session))
        wording_add_line(words, phrase_of("Type allow or decline."));
    else if (meeting->role != ROLE_WATCHER &&
             meeting->stances[player_other(role_player(meeting->role))].is_ready)
        wording_add_line(words, phrase_of("Type next to go on."));
}

struct phrase wording_meeting_status(const struct session *session)
{
    struct phrase words = meeting_status(session);
    if (words.text[0] == '\0')
        return words;
    phrase_add(&words, ".");
    add_answer(&words, session);
    return words;
}

struct phrase wording_meeting_news(const struct session *session, const struct announcement *news)
{
    struct phrase words = meeting_news(session, news);
    if (news->news == NEWS_REJOIN_CODE || news->news == NEWS_REACTION)
        return words;
    phrase_add(&words, ".");
    if (news->news == NEWS_UNDO_ASKED || news->news == NEWS_READY)
        add_answer(&words, session);
    if (news->news != NEWS_WAITING || session->meeting.role != ROLE_HOST)
        return words;
    struct phrase invitation = wording_codes(&session->meeting);
    wording_add_line(&invitation, words);
    wording_add_line(&invitation,
                     phrase_of("They type: %s", meeting_invitation(&session->meeting).text));
    return invitation;
}
