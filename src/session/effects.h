/* What the session asks of the world, as data. */
#ifndef SESSION_EFFECTS_H
#define SESSION_EFFECTS_H

#include "base/instant.h"
#include "game/accuracy.h"
#include "game/course.h"
#include "game/meeting.h"
#include "game/progress.h"
#include "game/settings.h"
#include "session/news.h"

enum job_kind {
    JOB_BOT,        /* position, level, seed */
    JOB_HINT,       /* position */
    JOB_PUZZLE,     /* seed, theme, depth */
    JOB_OWN_PUZZLE, /* game */
};

struct job {
    unsigned id;
    enum job_kind kind;
    bool is_ahead; /* nobody is waiting for it yet */
    fir_game position;
    fir_level level;
    bool is_engine;   /* the UGI program is asked, and no level */
    bool is_careless; /* a move of a weak rival's, which does not look ahead */
    uint64_t seed;
    fir_theme theme;
    int depth;
    struct own_game game;
};

struct job_result {
    unsigned id;
    fir_status status;
    int move;
    bool weakened;    /* memory was too short for the level, so a weaker one chose */
    bool is_forfeit;  /* the engine gave no legal move */
    struct name name; /* that the engine goes by */
    fir_advice advice;
    fir_puzzle puzzle;
};

enum effect_kind {
    EFFECT_ANNOUNCE,
    EFFECT_START_JOB,
    EFFECT_CANCEL_JOB,
    EFFECT_PROGRESS,
    EFFECT_ACCURACY,
    EFFECT_COURSE,
    EFFECT_STORE_CHOICE,
    EFFECT_SEND,
};

struct effect {
    enum effect_kind kind;
    union {
        struct announcement announcement;
        struct job job;
        struct progress_change change;
        struct judged_round judged;
        struct course_change recall;
        struct choice choice;
        struct action action;
    };
};

enum { EFFECTS_MAX = 12 };

/* To be carried out in order, the record first: a move is saved before anyone hears of it. */
struct effects {
    bool is_new_match; /* it gets a record of its own */
    bool must_save;
    bool is_refused; /* what a peer sent is against the rules */
    millis wake_at;  /* for EVENT_TIME, in place of any earlier wish; or NEVER */
    int count;
    struct effect list[EFFECTS_MAX];
};

#endif
