/* Positions that show a rule or a tip, played out by whatever rules are in force. */
#ifndef GAME_EXAMPLES_H
#define GAME_EXAMPLES_H

#include "game/board.h"

enum topic_shown {
    SHOWS_BOARD,
    SHOWS_DROP,
    SHOWS_POP,
    SHOWS_LINE,
    SHOWS_FULL_BOARD,
    SHOWS_QUICK_MATCH,
    SHOWS_CLASSIC_MATCH,
    SHOWS_CENTRE,
    SHOWS_TWO_THREATS,
    SHOWS_ODD_THREAT,
    SHOWS_THREAT_ABOVE,
};

struct example {
    bool exists; /* a match is no position, and some boards have no room for a tip */
    fir_game game;
    fir_area marked; /* the cells that the words are about */
};

struct example example_of(enum topic_shown topic, fir_rules rules);

#endif
