/* For tests that look inside a session. */
#ifndef SESSION_INSIDE_H
#define SESSION_INSIDE_H

#include "session/state.h"
#include "words/play.h"

/* The screen's words. What was said before the last call but one is gone. */
static inline struct words *screen_words(void)
{
    static struct words turns[2] = {{.runs_on = true}, {.runs_on = true}};
    static int turn;
    turn = 1 - turn;
    arena_clear(&turns[turn].arena);
    return &turns[turn];
}

static inline const char *news_in_words(const struct session *session, const struct effect *effect)
{
    return words_news(screen_words(), session_view(session), &effect->announcement);
}

/* The intention behind a player's action. */
static inline struct event intention_of(enum action_kind kind, int value)
{
    static const enum event_kind kinds[] = {
        [ACTION_MOVE] = EVENT_MOVE,       [ACTION_READY] = EVENT_CONTINUE,
        [ACTION_ASK_UNDO] = EVENT_UNDO,   [ACTION_ALLOW] = EVENT_ALLOW,
        [ACTION_DECLINE] = EVENT_DECLINE, [ACTION_RESIGN] = EVENT_RESIGN,
        [ACTION_CLAIM] = EVENT_CLAIM,     [ACTION_CLOSE] = EVENT_CALL_OFF,
        [ACTION_AIM] = EVENT_AIM};
    return kind == ACTION_SAY ? (struct event){EVENT_SAY, .reaction = value}
                              : (struct event){kinds[kind], .move = value};
}

/* Makes the next new match a standard one against the Easy bot in that seat, or else pass and play.
 */
static inline void choose_seats(struct session *session, enum seat_kind first,
                                enum seat_kind second)
{
    struct choices standard = {0};
    choices_make_rules(&standard, STANDARD_RULES);
    settings_apply(&session->settings, &standard);
    session->settings.choices[SETTING_PASS] = first == second;
    session->settings.choices[SETTING_PASS_SCREEN] = CHOICE_ON;
    session->settings.choices[SETTING_SECOND] = first == SEAT_BOT;
}

#endif
