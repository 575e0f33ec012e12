/* What the session asks of the world, as data. */
#ifndef CORE_EFFECTS_H
#define CORE_EFFECTS_H

#include "core/match.h"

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
};

/* Facts, never words: phrases.c words them. */
struct announcement {
    enum news news;
    enum player player;
    int column, row, count;
};

struct job {
    unsigned id;
    fir_board board;
    fir_level level;
    uint64_t seed;
};

struct job_result {
    unsigned id;
    int column;
    bool weakened; /* memory was too short for the level, so a weaker one chose */
};

enum effect_kind { EFFECT_ANNOUNCE, EFFECT_START_JOB, EFFECT_CANCEL_JOB };

struct effect {
    enum effect_kind kind;
    struct announcement announcement;
    struct job job;
};

enum { EFFECTS_MAX = 8 };

/* To be carried out in order, the record first: a move is saved before anyone hears of it. */
struct effects {
    bool is_new_match; /* it gets a record of its own */
    bool must_save;
    int count;
    struct effect list[EFFECTS_MAX];
};

void effects_add(struct effects *effects, struct effect effect);
void effects_announce(struct effects *effects, struct announcement announcement);

#endif
