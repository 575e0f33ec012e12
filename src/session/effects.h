/* What the session asks of the world, as data. */
#ifndef SESSION_EFFECTS_H
#define SESSION_EFFECTS_H

#include "game/meeting.h"
#include "game/progress.h"

enum news {
    NEWS_ROUND_BEGAN,
    NEWS_RESUMED, /* from a record, or after a replay */
    NEWS_MOVED,   /* player, column, row */
    NEWS_TURN,    /* player, who sits at this terminal */
    NEWS_PASS,    /* player, who moves next */
    NEWS_RESULT,
    NEWS_UNDONE,      /* count */
    NEWS_REDONE,      /* count */
    NEWS_COLUMN_FULL, /* column */
    NEWS_NOT_YOUR_TURN,
    NEWS_NOTHING_TO_UNDO,
    NEWS_NOTHING_TO_REDO,
    NEWS_STEPPED, /* the replay shows another place */
    NEWS_NO_MORE_MOVES,
    NEWS_SET_UP,  /* the analysis board or a puzzle shows another position */
    NEWS_COMMENT, /* commentary_of() has something new */
    NEWS_HINT,    /* column; commentary_of() has the words */
    NEWS_WARNING, /* likewise */
    NEWS_NO_HINT_NOW,
    NEWS_NO_REVIEW_YET,
    NEWS_NO_MORE_MISTAKES,
    NEWS_ROUND_IS_OVER,
    NEWS_NO_MEMORY,
    /* Between two terminals. meeting_words.c words these. */
    NEWS_WAITING, /* there is no match to show yet */
    NEWS_REJOIN_CODE,
    NEWS_ARRIVED, /* player, here and below */
    NEWS_LEFT,
    NEWS_READY,
    NEWS_UNDO_ASKED,
    NEWS_UNDO_DECLINED,
    NEWS_REACTION, /* count: which */
    NEWS_NOBODY_THERE,
    NEWS_NO_ANSWER,
    NEWS_ASKED_ALREADY,
    NEWS_SAID_ENOUGH,
    NEWS_ONLY_WATCHING,
    NEWS_NO_COACH_NOW,
    NEWS_NOT_NOW,
};

/* Facts, never words: phrases.c words them. */
struct announcement {
    enum news news;
    enum player player;
    int column, row, count;
};

enum job_kind {
    JOB_BOT,        /* board, level, seed */
    JOB_HINT,       /* board */
    JOB_PUZZLE,     /* seed, depth */
    JOB_OWN_PUZZLE, /* game */
};

struct job {
    unsigned id;
    enum job_kind kind;
    bool is_ahead; /* nobody is waiting for it yet */
    fir_board board;
    fir_level level;
    uint64_t seed;
    int depth;
    struct own_game game;
};

struct job_result {
    unsigned id;
    fir_status status;
    int column;
    bool weakened; /* memory was too short for the level, so a weaker one chose */
    fir_hint hint;
    fir_puzzle puzzle;
};

enum effect_kind {
    EFFECT_ANNOUNCE,
    EFFECT_START_JOB,
    EFFECT_CANCEL_JOB,
    EFFECT_PROGRESS,
    EFFECT_SEND
};

struct effect {
    enum effect_kind kind;
    union {
        struct announcement announcement;
        struct job job;
        struct progress_change change;
        struct action action;
    };
};

enum { EFFECTS_MAX = 12 };

/* To be carried out in order, the record first: a move is saved before anyone hears of it. */
struct effects {
    bool is_new_match; /* it gets a record of its own */
    bool must_save;
    bool is_refused; /* what a peer sent is against the rules */
    int count;
    struct effect list[EFFECTS_MAX];
};

void effects_add(struct effects *effects, struct effect effect);
void effects_announce(struct effects *effects, struct announcement announcement);

/* News that needs no facts. */
void effects_tell(struct effects *effects, enum news news);

#endif
