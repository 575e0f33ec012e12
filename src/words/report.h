/* The report on a round, and what a review says of a move that failed. */
#ifndef WORDS_REPORT_H
#define WORDS_REPORT_H

#include "game/report.h"
#include "session/view.h"
#include "words/words.h"

#define LABEL_REPORT N_("Report")
#define ITEM_REPORT N_("Report"), N_("Accuracy, mistakes and misses of each player.")
#define ITEM_REVIEW_GAME N_("Review this game"), N_("Judge each move that is on the board.")
#define KEY_HELP_REPORT "d", N_("The report on a finished round")
#define REPORT_TABS N_("Report"), N_("Moves")
#define SAY_JUDGING N_("Judging the moves...")
#define SAY_NO_REPORT N_("Only a finished round has a report.")
/* TRANSLATORS: A legend, in one row of 32 columns. */
#define SAY_REPORT_LEGEND N_("! best  ? mistake  ?? blunder")
#define SAY_HOW_TO_REPORT N_("Type report for more.")
#define SAY_COMMAND_REPORT N_("report: accuracy, mistakes and misses in the round.")

/* "Your accuracy: 82%", for the result. No full stop. Empty unless the report is whole. */
const char *report_summary(struct words *words, const struct view *view);

/* "Accuracy: 82%.", "Mistakes: 1. Blunders: 0." and the misses, a line for each. */
const char *report_of_player(struct words *words, const struct view *view, enum player player);

/* All of it, to be read out. */
const char *report_whole(struct words *words, const struct view *view);

/* "!", "?" or "??"; empty for a move that deserves none. */
const char *report_mark(struct words *words, const struct judgement *move);

/* "missed block"; empty if it missed nothing. */
const char *report_miss_mark(struct words *words, enum miss miss);

/* "It is a missed block.", to follow coach_verdict(); or empty. */
const char *report_miss(struct words *words, enum miss miss);

/* As coach_verdict(), but it calls a miss by its name, in no more room. */
const char *report_verdict(struct words *words, const struct judgement *move);

/* "Best play: 3, 2, 6, and Bot wins.", after the move in view. Empty if too little of it is
 * proved. */
const char *report_punishment(struct words *words, const struct view *view);

#endif
