/* What line mode says: short lines, the important word first, and players by name, so that their
 * numbers are not heard as columns. A phrase may hold several lines, or none. */
#ifndef LINE_WORDING_H
#define LINE_WORDING_H

#include "game/settings.h"
#include "game/stats.h"
#include "session/session.h"
#include "words/help.h"

enum sentence {
    SAY_GREETING,
    SAY_GOODBYE,
    SAY_SAVED,
    SAY_NOT_SAVED,
    SAY_TOO_LONG,
    SAY_ONE_DIGIT,
    SAY_HOW_TO_DROP,
    SAY_MORE_HELP,
    SAY_YES_OR_NO,
    SAY_KEPT,
    SAY_ASK_TO_LOSE,
    SAY_NO_MATCH,
    SAY_NOT_DROPPED,
    SAY_ROUND_IS_OVER,
    SAY_MATCH_NOT_OVER,
    SAY_OLD_MATCH_KEPT,
    SAY_PASS_HAS_NO_BOT,
    SAY_FROM_THE_BOTTOM,
    SAY_WHICH_COLUMN,
    SAY_WHICH_ROW,
    SAY_BOARD_SHAPE,
    SAY_NO_HISTORY,
    SAY_HISTORY_ENDS,
    SAY_NO_STATS,
    SAY_NOTHING_TO_RESUME,
    SAY_FINISHED_ALREADY,
    SAY_DISCARDED,
    SAY_NO_REPLAY,
    SAY_IN_REPLAY,
    SAY_REPLAY_KEYS,
    SAY_REPLAY_CLOSED,
    SAY_CLOSED,
    SAY_REVIEW_KEYS,
    SAY_ANALYSIS_KEYS,
    SAY_NO_PUZZLE,
    SAY_NO_REVIEW,
    SAY_WHICH_LESSON,
    SAY_HOW_TO_PLAY_ON,
    SAY_NO_THREATS,
    SAY_SOLVING,
    SAY_HOW_TO_SET,
    SAY_FOR_NEW_MATCH,
    SAY_STILL_MUTED,
    SAY_HOW_TO_HOST,
    SAY_HOW_TO_JOIN,
    SAY_HOW_TO_WATCH,
    SAY_NO_OPEN_GAMES,
    SAY_NOTHING_TO_WATCH,
    SAY_NO_MEETING,
    SAY_NOBODY_ASKS,
    SAY_ASK_TO_RESIGN,
    SAY_ASK_TO_LEAVE,
};

struct phrase wording_sentence(enum sentence sentence);

/* Adds nothing for an empty line. */
void wording_add_line(struct phrase *phrase, struct phrase line);

/* "You", "Bot", "Red", "Yellow" or a friend's name */
const char *wording_name(const struct match *match, enum player player);
struct phrase wording_columns(unsigned columns);

/* Play. `offer` is the match to resume, or NULL. */
struct phrase wording_title(const struct summary *offer);
struct phrase wording_prompt(const struct match *match);
struct phrase wording_news(const struct match *match, const struct announcement *news);

/* The board */
struct phrase wording_column(const struct match *match, int column);
struct phrase wording_row(const struct match *match, int row);
struct phrase wording_empty_columns(fir_board board);
struct phrase wording_heights(fir_board board);
struct phrase wording_winning_lines(fir_board board);
struct phrase wording_last(const struct match *match);
struct phrase wording_moves(const struct match *match);
struct phrase wording_score(const struct match *match);

/* Stored matches. A tally of no matches gives nothing. */
struct phrase wording_entry(size_t number, const struct summary *summary, struct phrase when);
struct phrase wording_page_end(size_t older);
struct phrase wording_which_match(size_t count);
struct phrase wording_ask_to_discard(const struct summary *summary);
struct phrase wording_tally(fir_level level, bool aided, const struct tally *tally);
struct phrase wording_shared_tally(const struct tally *tally);

/* Two terminals. The status is empty if nothing but a move is awaited. */
struct phrase wording_friends_tally(const struct tally *tally);
struct phrase wording_listed_game(const struct match_setup *game);
struct phrase wording_codes(const struct meeting *meeting);
struct phrase wording_reactions(void);
struct phrase wording_meeting_status(const struct session *session);
struct phrase wording_meeting_news(const struct session *session, const struct announcement *news);

/* Settings and help */
struct phrase wording_setting(enum setting setting, int choice);
struct phrase wording_choices(enum setting setting);
struct phrase wording_help(const struct help_entry *entry);
struct phrase wording_usage(const char *name, const char *operands, const char *help);
struct phrase wording_aliases(const char *aliases);

/* Refusals. The words typed may hold anything. */
struct phrase wording_unknown(struct span word);
struct phrase wording_no_setting(struct span word);
struct phrase wording_bad_match_word(struct span word);
struct phrase wording_takes_nothing(const char *name);

#endif
