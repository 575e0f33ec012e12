/* What the coach says of a plan, for the screen and line mode alike. */
#ifndef WORDS_PLAN_H
#define WORDS_PLAN_H

#include "session/view.h"
#include "words/words.h"

#define LABEL_PLAN N_("Plan")
#define ITEM_PLAN N_("Plan"), N_("Whose cells are whose, to the end.")
#define ITEM_PLAN_STEP N_("Play a move for me"), N_("It is answered at once.")
#define ITEM_PLAN_AGAIN N_("Start again"), N_("From where the plan began.")
#define KEY_HELP_PLAN "w", N_("Show a plan, and play it out")
#define SAY_COMMAND_PLAN N_("plan: whose cells are whose; then play it out.")
#define SAY_PLAN_HOLDS N_("A plan holds here. Type plan to hear it.")
/* TRANSLATORS: next, back, plan and close are typed. */
#define SAY_PLAN_PROMPT N_("Plan: a digit, next, back, plan or close.")

/* On the board, a character each: the holder's cells, the other side's, and those that decide. */
#define MARK_PLAN_OWN "+"
#define MARK_PLAN_OTHER "-"
#define MARK_PLAN_THREAT "!"

/* Any part may be empty; none is NULL. */
struct plan_words {
    const char *setup; /* the drop that must come before the rest holds; then there is no task */
    const char *whole; /* the plan in one sentence; or how it ends */
    const char *brief; /* in place of that, for three rows of 32 columns beside a marked board */
    const char *pairs; /* the drops that are answered in another column */
    const char *race;  /* why a four of the other side's cells does not count */
    const char *spare; /* who runs out of moves */
    const char *task;  /* what the player is to do now */
    const char *legend, *letters, *threat; /* what the marks on the board mean */
};

/* Of view->plan. */
struct plan_words words_plan(struct words *words, const struct view *view);

/* For NEWS_PLAN, NEWS_PLAN_GOES_ON and NEWS_OFF_PLAN. */
const char *words_plan_news(struct words *words, const struct view *view,
                            const struct announcement *news);

#endif
