/* How well the player knows the opening course: spaced repetition in Leitner's boxes. A position
 * that is remembered when it is due moves up a box, and waits longer; a missed one starts again. */
#ifndef GAME_COURSE_H
#define GAME_COURSE_H

#include "game/repertoire.h"

enum { COURSE_TOP_BOX = 6 };

struct card {
    int box;  /* 0 until it has been remembered */
    int date; /* when it was put there, as in 20261225; 0 if it has never been shown */
};

/* All zeros to begin with. */
struct course {
    struct card cards[REPERTOIRE_SIZE];
};

/* Changes are stored, not states, so that two copies of the game lose nothing of each other's. */
struct course_change {
    int position, date;
    bool is_remembered; /* otherwise the move had to be shown */
};

void course_apply(struct course *course, const struct course_change *change);

static inline bool card_is_new(struct card card)
{
    return card.date == 0;
}

/* The days until a card that is not new is due: 0 or less if it is. */
int card_wait(struct card card, int today);

int course_due_count(const struct course *course, int today);

/* The positions of a chapter that have been remembered, and not missed since. */
int course_known(const struct course *course, int chapter);

/* The first with a position that is new; CHAPTER_COUNT if there is none. */
int course_next_chapter(const struct course *course);

#endif
