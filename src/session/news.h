/* What the session announces: facts, which words/ puts into sentences. */
#ifndef SESSION_NEWS_H
#define SESSION_NEWS_H

#include "game/match.h"

enum news {
    NEWS_NONE,
    NEWS_ROUND_BEGAN,
    NEWS_RESUMED, /* from a record, or after a study */
    NEWS_MOVED,   /* player, move, and the row of a drop */
    NEWS_TURN,    /* player, who sits at this terminal */
    NEWS_PASS,    /* player, who moves next */
    NEWS_RESULT,
    NEWS_UNDONE,  /* count */
    NEWS_REDONE,  /* count */
    NEWS_STEPPED, /* the replay shows another place */
    NEWS_SET_UP,  /* the analysis board or a puzzle shows another position */

    NEWS_COMMENT, /* the coach has something new to say of the view */
    NEWS_HINT,    /* move */
    NEWS_WARNING, /* move */
    NEWS_PLAN,    /* move, here and below: the drop that it calls for, if any */
    NEWS_PLAN_GOES_ON,
    NEWS_OFF_PLAN,
    NEWS_JUDGED, /* the round that has just ended */
    NEWS_REPORT, /* the report that was asked for is whole */

    NEWS_WAITING, /* a meeting has no match to show yet */
    NEWS_LEFT,    /* player, here and below */
    NEWS_READY,
    NEWS_UNDO_ASKED,
    NEWS_NO_ANSWER,
    NEWS_MAY_CLAIM,

    NEWS_FAIR_START, /* the round has begun from one */
    NEWS_SERIES,     /* a rematch has begun */
    NEWS_BOTH_LINES, /* after a pop */
    NEWS_LOW_TIME,   /* player, who sits at this terminal */
    NEWS_OVERSTAYED, /* player, whose absence no longer stops the clocks */
    NEWS_TIME_STANDS,
    NEWS_ARRIVED,
    NEWS_UNDO_DECLINED,
    NEWS_UNDO_LAPSED,
    NEWS_REACTION, /* count: which */
    NEWS_REJOIN_CODE,
    NEWS_NOBODY_THERE, /* player: the one who is away */
    NEWS_ASKED_ALREADY,
    NEWS_SAID_ENOUGH,
    NEWS_NO_CLAIM_YET,
    NEWS_NOT_AWAY,
    NEWS_ONLY_WATCHING,
    NEWS_NO_COACH_NOW,
    NEWS_NOT_NOW,
    NEWS_COLUMN_FULL, /* move, here and below */
    NEWS_COLUMN_EMPTY,
    NEWS_NOT_OWN_DISC,
    NEWS_NO_POPS,
    NEWS_NOT_FULL,
    NEWS_LINE_TOO_LONG,   /* count: the line, which cannot fit the chosen board */
    NEWS_LEVEL_NOT_EXACT, /* Perfect does not play this board */
    NEWS_NOT_PROVED,      /* so there is no best play to follow, or no mistake to go to */
    NEWS_NOT_YOUR_TURN,
    NEWS_NOTHING_TO_UNDO,
    NEWS_NOTHING_TO_REDO,
    NEWS_NO_MORE_MOVES,
    NEWS_NO_HINT_NOW,
    NEWS_NO_PLAN,
    NEWS_PLANS_ARE_STANDARD,
    NEWS_NO_REVIEW_YET,
    NEWS_NOTHING_TO_REVIEW,
    NEWS_NO_MORE_MISTAKES,
    NEWS_ROUND_IS_OVER,
    NEWS_STEP_BACK_FIRST, /* nobody can play on from a finished round */
    NEWS_STILL_IN_PLAY,   /* nor from one that a friend is still playing */
    NEWS_NO_MEMORY,
    NEWS_BOT_WEAKENED,
    NEWS_COUNT,
};

struct announcement {
    enum news news;
    enum player player;
    int move, row, count;
};

enum news_kind {
    NEWS_IS_NOTICE,  /* a refusal, or something else that passes */
    NEWS_IS_BOARD,   /* the board or the turn has changed */
    NEWS_IS_COMMENT, /* the coach's */
    NEWS_IS_STATUS,  /* it stays true, and the meeting's status shows it */
};

enum news_kind news_kind(enum news news);

#endif
