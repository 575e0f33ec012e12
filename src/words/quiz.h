/* What is said of puzzles and lessons, in both front ends. */
#ifndef WORDS_QUIZ_H
#define WORDS_QUIZ_H

#include "words/commentary.h"

#define ITEM_LESSONS N_("Lessons"), N_("From blocking a three to controlling the ending.")
#define ITEM_PUZZLE_THEMES N_("Puzzle themes"), N_("Practise one idea at a time.")
#define ITEM_COPY_RESULT N_("Copy the result"), N_("It gives no move away.")
#define HEADING_LESSONS N_("Lessons")
#define HEADING_PUZZLE_THEMES N_("Puzzle themes")
#define SAY_SO_MANY_OF N_("%d of %d")
#define SAY_NO_DAILY_RESULT N_("Solve today's puzzle first. Type daily.")
#define SAY_CLI_BAD_TOPIC N_("--topic takes double, stacked, zugzwang or save, not '%s'")

/* Neither has a full stop. */
const char *words_quiz_heading(struct words *words, const struct quiz *quiz);
const char *words_puzzle_theme(struct words *words, fir_theme theme);

const char *words_puzzle_theme_meaning(struct words *words, fir_theme theme);

/* For line mode: each theme with its word and its tally. */
const char *words_puzzle_themes(struct words *words, const struct progress *progress);

/* What the player is to do now, or the nudge towards it. */
void words_quiz_task(struct words *words, const struct view *view, struct commentary *said);
void words_quiz_solution(struct words *words, const struct quiz *quiz, struct commentary *said);

/* For the menu: "Solved", "3 days in a row", or nothing. */
const char *words_daily_remark(struct words *words, const struct progress *progress, int today);

/* Of the last one solved, on one line. It names no move, so it can be passed on. */
const char *words_daily_result(struct words *words, const struct progress *progress);

#endif
