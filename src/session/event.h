/* All that can happen to a session: what a player intends, and what came of an effect. */
#ifndef SESSION_EVENT_H
#define SESSION_EVENT_H

#include "base/instant.h"
#include "formats/record.h"
#include "game/drill.h"
#include "game/quiz.h"
#include "game/settings.h"
#include "session/effects.h"

/* Each comment starts with the member of the union that the event carries. */
enum event_kind {
    /* Intentions. The view says which are on offer; any other is refused, and changes nothing. */
    EVENT_MOVE,     /* move: a drop, a pop or the draw. view_allows_move() tells which are legal. */
    EVENT_AIM,      /* column: for another terminal to see */
    EVENT_CONTINUE, /* past the pass screen; to the next round, match, try or puzzle */
    EVENT_UNDO,     /* with a friend, it asks for one */
    EVENT_REDO,     /* puts back what an undo took */
    EVENT_HINT,     /* for the position in view */
    EVENT_THREATS,  /* is_on */
    EVENT_CHOOSE,   /* choice: applied now, and stored */
    EVENT_CHOOSE_RULES,    /* rules: the same, for the three settings of the board at once */
    EVENT_CHOOSE_LANGUAGE, /* language: the same */
    EVENT_RENAME,          /* rename: the same, also for two who are sharing the terminal */
    EVENT_NEW_MATCH, /* round to start from, by its rules, or NULL; the rest as the settings say */
    EVENT_RESUME,    /* record */
    EVENT_LEAVE,     /* to the title */
    EVENT_REPLAY,    /* match, or NULL for the one that is open */
    EVENT_REVIEW,    /* match, for its last finished round; or NULL, for the round in view */
    EVENT_REPORT,    /* on the round in view, which is over */
    EVENT_STEP,      /* step: discs on or back, as far as the round goes */
    EVENT_GO_TO,     /* move, of the replayed round */
    EVENT_SEEK,      /* step: to the next mistake that way */
    EVENT_PUNISH,    /* leaves the reviewed game for best play */
    EVENT_RETRY,     /* a match against the bot, from the replay's place or a chapter's end */
    EVENT_PLAY_ON,   /* play_on: the same, from the position of any study */
    EVENT_ANALYSE,   /* round, or NULL for the one in view, or else the chosen board */
    EVENT_PLAN,      /* that of the position in view, to be played out */
    EVENT_QUIZ,      /* quiz */
    EVENT_COURSE,    /* course */
    EVENT_SKIP,      /* the puzzle, or the course's position */
    EVENT_CLOSE,     /* the study */
    EVENT_MEET,      /* meet. A new match, a resume or leaving ends the meeting. */
    EVENT_SAY,       /* reaction */
    EVENT_ALLOW,     /* the undo that the friend has asked for */
    EVENT_DECLINE,
    EVENT_RESIGN,
    EVENT_CLAIM,    /* the match, from a friend who stays away */
    EVENT_CALL_OFF, /* the same, with no result */

    /* From the world, and so never on offer. */
    EVENT_BEGIN,          /* begin: the first event */
    EVENT_TIME,           /* only the time, as when the session asked to be woken */
    EVENT_SAVED,          /* is_saved */
    EVENT_RATED,          /* rating: the player's, before a match that may be the rival's */
    EVENT_JOB_DONE,       /* result */
    EVENT_REJOIN_KEY,     /* key */
    EVENT_GUEST_SPEAKS_2, /* is_on: for a host */
    EVENT_STILL_WAITING,  /* the lobby has been looked at */
    EVENT_SYNC,           /* sync */
    EVENT_PEER_ACTION,    /* action */
    EVENT_LEFT_ACTION,    /* left: for a host, from the guest's note */
    EVENT_KIND_COUNT,
};

/* Whether the present match is left for it. */
bool event_ends_match(enum event_kind kind);

/* What it points to is copied. */
struct event {
    enum event_kind kind;
    struct instant time; /* the app fills it in */
    union {
        int column, step, move, reaction, rating;
        bool is_on, is_saved;
        struct choice choice;
        fir_rules rules;
        struct {
            enum player player;
            struct span name; /* empty for none */
        } rename;
        struct span language;
        const struct round *round;
        const struct match *match;
        const struct record *record;
        struct {
            bool as_other; /* than the mover */
            int bot;       /* a level, or BOT_RIVAL */
        } play_on;
        struct {
            struct quiz_request request; /* the session fills in the seed and the date */
            const struct progress *progress;
        } quiz;
        struct {
            int chapter; /* or DRILL_DUE */
            const struct course *known;
        } course;
        struct {
            enum role role;
            struct ticket ticket;
        } meet;
        struct {
            const struct settings *settings;
            uint64_t seed;    /* of its matches and puzzles */
            bool is_scripted; /* its moves come from a pipe, which cannot see who starts */
            bool is_frugal;   /* on a shared server: a report waits to be asked for */
        } begin;
        struct job_result result;
        struct key key;
        struct {
            const struct match *hosts, *stored; /* our own record, or NULL */
            bool is_present[PLAYER_COUNT];
            millis age; /* of the host's record, and so of its last move */
        } sync;
        struct {
            struct action action;
            bool was_host_away;
            millis age, waited; /* since it was left; from the last move until then */
        } left;
        struct action action;
    };
};

#endif
