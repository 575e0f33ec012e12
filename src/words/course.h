/* What is said in the opening course. */
#ifndef WORDS_COURSE_H
#define WORDS_COURSE_H

#include "words/commentary.h"

#define HEADING_COURSE N_("Opening course")
#define ITEM_COURSE HEADING_COURSE, N_("Learn to win as the starter, against any reply.")
/* TRANSLATORS: A noun: the repetition of positions that were learned. */
#define ITEM_DRILL                                                                                 \
    N_("Drill"), N_("What you have learned comes back, and what you miss comes soon.")
#define ITEM_COURSE_MOVE N_("Hint"), N_("The course's move. The position then comes back soon.")
#define ITEM_SKIP_POSITION N_("Skip"), N_("Leave this position out for now.")
#define ITEM_NEXT_CHAPTER LABEL_NEXT_CHAPTER, N_("Go on without the game.")
#define LABEL_START_COURSE N_("Start the course")
#define LABEL_NEXT_CHAPTER N_("Next chapter")
#define LABEL_MORE_CHAPTERS N_("More chapters")
/* TRANSLATORS: Play against the level Perfect. */
#define LABEL_PLAY_PERFECT N_("Play Perfect")
#define LABEL_PLAY_FINALE N_("Play")
#define SAY_CHAPTER_RANGE N_("Chapters %d to %d of %d.")
#define SAY_CHAPTER_KNOWN "%d%%"

/* TRANSLATORS: A topic of the help, and its commands. */
#define SAY_TOPIC_COURSE N_("Openings: %s.")
#define SAY_COMMAND_OVERVIEW N_("course: the opening course, and how far you are.")
#define SAY_COMMAND_CHAPTERS N_("chapters: list the chapters of the course.")
/* TRANSLATORS: "chapter" and "chapter 3" are typed. */
#define SAY_COMMAND_CHAPTER N_("chapter: the next one. chapter 3: that one.")
#define SAY_COMMAND_DRILL N_("drill: the course's positions that are due.")
#define SAY_NO_SUCH_CHAPTER N_("Type chapter and a number, 1 to %d.")

/* "Chapter 5: moves 444367" */
const char *course_chapter_title(struct words *words, int chapter);
const char *course_chapter_meaning(struct words *words, int chapter);

/* "3 due"; empty for none. */
const char *course_due(struct words *words, int count);

void course_comment(struct words *words, const struct view *view, struct commentary *said);

/* For line mode: how far the player is, with each chapter if `in_full`; the moves that led to the
 * position in view; and what to type there. */
const char *course_overview(struct words *words, const struct course *course, int today,
                            bool in_full);
const char *course_moves_so_far(struct words *words, const struct drill *drill);
const char *course_prompt(struct words *words, const struct drill *drill);

#endif
