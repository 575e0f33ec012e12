/* The words for a match between two terminals. */
#include "words/meeting.h"

#include "words/board.h"
#include "words/clocks.h"
#include "words/fair.h"
#include "words/play.h"
#include "words/screen.h"

const char *words_reaction(struct words *words, int reaction)
{
    /* TRANSLATORS: What one can say to a friend, who reads it in their own language. */
    static const char *const reactions[REACTION_COUNT] = {N_("Hello!"),     N_("Good luck!"),
                                                          N_("Nice move!"), N_("Oops!"),
                                                          N_("Thanks!"),    N_("Good game!")};
    return say_plain(words, reactions[reaction]);
}

static const char *waiting(struct words *words, const struct meeting_view *meeting)
{
    if (meeting->role == ROLE_HOST)
        return say(words, "Waiting for a friend");
    if (!meeting->is_present[PLAYER_1])
        return say(words, "Waiting for the host, who is away");
    return say(words,
               /* TRANSLATORS: A game's code, such as K7QM, here and in each "game %s". */
               meeting->role == ROLE_GUEST ? N_("Joining game %s") : N_("Waiting for game %s"),
               meeting->ticket.code.place);
}

static const char *seated(struct words *words, const struct seat seats[], enum player player)
{
    return words_person(words, seats[player].name.text, player);
}

static const char *why_match_stands(struct words *words, const struct match_setup *setup,
                                    bool is_claim)
{
    if (!setup_both_speak_2(setup))
        return say(words, "Your friend's version of the game does not know that");
    if (clock_is_on(setup->clock))
        /* TRANSLATORS: To claim is to take the win from a friend who stays away. */
        return is_claim ? say(words, "You can claim once your friend has been away for a minute")
                        : say(words, "A match with a clock cannot be closed");
    return is_claim
               ? say_count(words, CLAIM_DAYS,
                           "You can claim once your friend has not moved for %d day",
                           "You can claim once your friend has not moved for %d days", CLAIM_DAYS)
               : say(words, "You can close the match only while your friend is away");
}

static const char *absence(struct words *words, const struct match *match, enum player absent,
                           bool is_short)
{
    const char *name = seated(words, match->setup.seats, absent);
    if (match_result(match) != RESULT_OPEN)
        /* TRANSLATORS: In what follows, %s is a friend's name. */
        return say(words, "%s has left", name);
    if (!clock_is_on(match->setup.clock) || match_overstayed(match, absent))
        return say(words, is_short ? N_("%s is away") : N_("%s is away; the seat is kept"), name);
    if (is_short || !match_is_local(match, player_other(absent)))
        return say(words, "%s is away; clocks stopped", name);
    const int seconds = ABSENCE_MILLIS / SECOND_MILLIS;
    return say_count(words, seconds, "%s is away; clocks stopped. You can claim after %d second",
                     "%s is away; clocks stopped. You can claim after %d seconds", name, seconds);
}

static const char *of_player(struct words *words, const struct match *match,
                             const struct announcement *news, bool is_short)
{
    const struct seat *seats = match->setup.seats;
    const char *name = seated(words, seats, news->player);
    const bool is_own = match_is_local(match, news->player);
    const bool is_over = match_result(match) != RESULT_OPEN;
    switch (news->news) {
    case NEWS_ARRIVED:
        return is_own ? say(words, "You are back") : say(words, "%s is back", name);
    case NEWS_LEFT:
    case NEWS_NOBODY_THERE:
        return absence(words, match, news->player, is_short);
    case NEWS_READY:
        if (is_own)
            return say(words, "Waiting for %s", seated(words, seats, player_other(news->player)));
        return say(words, is_over ? N_("%s wants a rematch") : N_("%s is ready"), name);
    case NEWS_UNDO_ASKED:
        return is_own ? say(words, "You have asked to undo") : say(words, "%s asks to undo", name);
    case NEWS_UNDO_DECLINED:
        return is_own ? say(words, "You declined the undo")
                      : say(words, "%s declined the undo", name);
    case NEWS_UNDO_LAPSED:
        return say(words, "Your request to undo has lapsed");
    case NEWS_REACTION:
        return say(words, "%s: %s", is_own ? say(words, "You") : name,
                   words_reaction(words, news->count));
    case NEWS_MAY_CLAIM:
        return say(words, "You may claim the match");
    case NEWS_NO_CLAIM_YET:
    case NEWS_NOT_AWAY:
        return why_match_stands(words, &match->setup, news->news == NEWS_NO_CLAIM_YET);
    case NEWS_NO_ANSWER:
        return say(words, "%s does not answer", seated(words, seats, PLAYER_1));
    default:
        return "";
    }
}

static const char *meeting_news(struct words *words, const struct view *view,
                                const struct announcement *news, bool is_short)
{
    if (news->news == NEWS_NONE || news->news == NEWS_SET_UP)
        return "";
    if (news->news == NEWS_REJOIN_CODE)
        return words_rejoin_code(words, view);
    if (news->news == NEWS_WAITING || view->ground == SCENE_WAITING || !view->played)
        return waiting(words, &view->meeting);
    return of_player(words, view->played, news, is_short);
}

const char *words_meeting_news(struct words *words, const struct view *view,
                               const struct announcement *news)
{
    return meeting_news(words, view, news, false);
}

const char *words_meeting_status(struct words *words, const struct view *view, bool is_short)
{
    return meeting_news(words, view, &view->meeting.status, is_short);
}

bool words_friend_is_gone(const struct view *view)
{
    const struct meeting_view *meeting = &view->meeting;
    return (meeting->role == ROLE_HOST || meeting->role == ROLE_GUEST) && view->played &&
           match_result(view->played) != RESULT_OPEN &&
           !meeting->is_present[player_other(role_player(meeting->role))];
}

static bool misses_friend(const struct view *view)
{
    return view->meeting.status.news == NEWS_LEFT && view->meeting.role != ROLE_WATCHER;
}

static const char *short_absentee(struct words *words, const struct view *view)
{
    enum { ROOM_FOR_NAME = 11 };
    return words_within(words,
                        seated(words, view->played->setup.seats, view->meeting.status.player),
                        ROOM_FOR_NAME);
}

const char *words_absent_turn(struct words *words, const struct view *view)
{
    if (!misses_friend(view) || view->ground != SCENE_TURN)
        return "";
    const struct round *round = match_round(view->played);
    if (round_mover(round) != view->meeting.status.player)
        return "";
    const bool has_saved = round_count(round) > setup_preset(&view->played->setup) &&
                           !view->is_unsaved && !clock_is_on(view->played->setup.clock);
    /* TRANSLATORS: Up to "Your turn; %s is away": one row of 32 columns, 11 of them for the name.
     */
    return say(words, has_saved ? N_("Move saved; %s's turn") : N_("Waiting for %s"),
               short_absentee(words, view));
}

const char *words_absence_in_a_row(struct words *words, const struct view *view)
{
    if (!misses_friend(view))
        return "";
    const char *name = short_absentee(words, view);
    const enum result result = match_result(view->played);
    if (result_is_win(result))
        return say(words,
                   match_is_local(view->played, result_winner(result))
                       ? N_("You win; %s has left")
                       : N_("%s wins, and has left"),
                   name);
    if (result != RESULT_OPEN)
        return say(words,
                   result == RESULT_DRAW ? N_("A draw; %s has left") : N_("No result; %s has left"),
                   name);
    if (clock_is_on(view->played->setup.clock))
        return "";
    return view->ground == SCENE_TURN && view_allows(view, EVENT_MOVE)
               ? say(words, "Your turn; %s is away", name)
               : words_absent_turn(words, view);
}

const char *words_meeting_code(struct words *words, const struct view *view)
{
    return say(words, "Game code: %s", code_text(&view->meeting.ticket.code).text);
}

const char *words_invitation(struct words *words, const struct view *view)
{
    return arena_format(&words->arena, "fourinarow join %s",
                        code_text(&view->meeting.ticket.code).text);
}

const char *words_rejoin_code(struct words *words, const struct view *view)
{
    if (view->meeting.ticket.key.text[0] == '\0')
        return "";
    return say(words, "Rejoin code: %s", ticket_text(&view->meeting.ticket).text);
}

const char *words_game_kind(struct words *words, const struct match_setup *game)
{
    /* TRANSLATORS: The kinds of match: one round, or the first to win three. */
    const char *kind = say(words, game->kind == MATCH_QUICK ? N_("Quick") : N_("Classic"));
    return words_with_clock(
        words,
        words_with_board(words, game->is_fair ? say(words, SAY_WITH_FAIR_START, kind) : kind,
                         game->rules),
        game->clock);
}

const char *words_game_players(struct words *words, const struct match_setup *game)
{
    const char *host = seated(words, game->seats, PLAYER_1);
    if (game->seats[PLAYER_2].name.text[0] == '\0')
        return host;
    return say(words, SAY_VERSUS, host, seated(words, game->seats, PLAYER_2));
}

const char *words_refusal(struct words *words, enum refusal refusal, const struct code *code)
{
    switch (refusal) {
    case REFUSAL_MISSING:
        return say(words,
                   "There is no game %s here. It may have expired, or be on another machine.",
                   code_text(code).text);
    case REFUSAL_TAKEN:
        return say(words, "That seat in game %s is taken by someone else. You can still watch.",
                   code->place);
    case REFUSAL_CROWDED:
        return say(words, "Game %s has no room for another watcher.", code->place);
    case REFUSAL_REPLACED:
        return say(words, "You took your seat in game %s from another terminal.", code->place);
    case REFUSAL_VERSION:
        return say(words, "Game %s is run by another version of fourinarow.", code->place);
    default:
        return say(words, "The link to game %s was closed: it broke the protocol.", code->place);
    }
}

const char *words_bad_code(struct words *words, struct span typed)
{
    enum { TYPED_LIMIT = 32 };
    return say(words, "'%s' is not a game code. A code looks like K7QM.",
               words_quote(words, typed, TYPED_LIMIT));
}
