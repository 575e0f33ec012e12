/* What the command line and the settings file asked for. */
#ifndef APP_LAUNCH_H
#define APP_LAUNCH_H

#include "game/quiz.h"
#include "net/link.h"
#include "os/language.h"
#include "store/config.h"
#include "store/profile.h"

enum start {
    START_TITLE,
    START_MATCH,
    START_RESUMING,
    START_ANALYSIS,
    START_QUIZ,
    START_COURSE,
    START_MEETING,
    START_RELAY
};

struct launch {
    struct settings settings;
    struct config_report config;    /* its problems are shown again at the start */
    struct language usual_language; /* unless the settings name one */
    enum start start;
    bool insists_on_voice;
    uint64_t seed;
    struct round opening; /* by the rules of the first match or the analysis */
    unsigned paste_flags; /* for fir_moves_parse() */
    struct quiz_request quiz;
    struct meeting_request meeting;
    const char *via;  /* the ssh destination of that meeting, or NULL */
    struct name name; /* if the settings have none; empty for the account's */
    bool is_named;    /* by --name, which tells apart the people of one profile */
    struct profile profile;
    const char *player; /* the name of that profile, or NULL */
    const char *engine; /* the command of a UGI program to play against, or NULL */
    int engine_millis;  /* for each of its moves */
    bool is_kiosk;
    int idle_seconds; /* 0 for no limit */
};

#endif
