/* The list of effects that one step of the session fills, and what kind each piece of news is. */
#include "session/state.h"

#include <assert.h>

void effects_add(struct effects *effects, struct effect effect)
{
    assert(effects->count < EFFECTS_MAX);
    effects->list[effects->count++] = effect;
}

void effects_announce(struct effects *effects, struct announcement announcement)
{
    effects_add(effects, (struct effect){.kind = EFFECT_ANNOUNCE, .announcement = announcement});
}

void effects_tell(struct effects *effects, enum news news)
{
    effects_announce(effects, (struct announcement){.news = news});
}

enum news_kind news_kind(enum news news)
{
    static const enum news_kind kinds[NEWS_COUNT] = {
        [NEWS_ROUND_BEGAN] = NEWS_IS_BOARD,    [NEWS_RESUMED] = NEWS_IS_BOARD,
        [NEWS_MOVED] = NEWS_IS_BOARD,          [NEWS_TURN] = NEWS_IS_BOARD,
        [NEWS_PASS] = NEWS_IS_BOARD,           [NEWS_RESULT] = NEWS_IS_BOARD,
        [NEWS_UNDONE] = NEWS_IS_BOARD,         [NEWS_REDONE] = NEWS_IS_BOARD,
        [NEWS_STEPPED] = NEWS_IS_BOARD,        [NEWS_SET_UP] = NEWS_IS_BOARD,
        [NEWS_COMMENT] = NEWS_IS_COMMENT,      [NEWS_HINT] = NEWS_IS_COMMENT,
        [NEWS_WARNING] = NEWS_IS_COMMENT,      [NEWS_PLAN] = NEWS_IS_COMMENT,
        [NEWS_PLAN_GOES_ON] = NEWS_IS_COMMENT, [NEWS_JUDGED] = NEWS_IS_COMMENT,
        [NEWS_REPORT] = NEWS_IS_COMMENT,       [NEWS_WAITING] = NEWS_IS_STATUS,
        [NEWS_LEFT] = NEWS_IS_STATUS,          [NEWS_READY] = NEWS_IS_STATUS,
        [NEWS_UNDO_ASKED] = NEWS_IS_STATUS,    [NEWS_MAY_CLAIM] = NEWS_IS_STATUS,
        [NEWS_NO_ANSWER] = NEWS_IS_STATUS,
    };
    return kinds[news];
}
