/* What the player can ask for, and the keys that ask for it. */
#ifndef TUI_KEYS_H
#define TUI_KEYS_H

#include <stdbool.h>
#include <stddef.h>

enum ui_action {
    UI_NONE,
    UI_LEFT,
    UI_RIGHT,
    UI_UP,
    UI_DOWN,
    UI_PAGE_UP,
    UI_PAGE_DOWN,
    UI_DROP,
    UI_POP,
    UI_TAKE_DRAW,
    UI_DIGIT,  /* value: the column or the item's digit, from 0 */
    UI_AIM,    /* value: the column */
    UI_COLUMN, /* value: the column under the pointer */
    UI_ITEM,   /* value: the menu item under the pointer */
    UI_ITEM_BACKWARDS,
    UI_CONTINUE,
    UI_BACK,
    UI_UNDO,
    UI_REDO,
    UI_NEW,
    UI_LEAVE,
    UI_RESUME, /* the match that the title offers */
    UI_MATCH_CHOICES,
    UI_BOARDS,
    UI_PRESET,    /* value: which */
    UI_NEXT_RULE, /* value, here and below: the part of one's own board */
    UI_PREVIOUS_RULE,
    UI_KEEP_BOARD,
    UI_HISTORY,
    UI_STATS,
    UI_TURN_PAGE, /* value: the first entry or chapter to list */
    UI_ENTRY,     /* value, here and below: an entry of the history */
    UI_RESUME_ENTRY,
    UI_REPLAY_ENTRY,
    UI_DISCARD_ENTRY,
    UI_FIRST,
    UI_LAST,
    UI_HINT,
    UI_PLAN,
    UI_THREATS,
    UI_REVIEW,
    UI_REPORT,
    UI_REVIEW_MOVE, /* value: the move */
    UI_PUNISH,
    UI_RETRY,
    UI_GO_TO, /* value: the move */
    UI_LEARN,
    UI_PUZZLES, /* value: the theme */
    UI_PUZZLE_THEMES,
    UI_LESSONS,
    UI_DAILY,
    UI_LESSON, /* value: which */
    UI_COURSE,
    UI_CHAPTER, /* value: which, or DRILL_DUE */
    UI_ANALYSE,
    UI_PLAY_ON, /* value: 0 as the mover, 1 as the other player */
    UI_COPY,    /* value: 0 as digits, 1 as squares */
    UI_PASTE,
    UI_FRIENDS,
    UI_FIND_OPPONENT,
    UI_HOST,        /* value: whether in private */
    UI_LISTED_GAME, /* value: its place in the list */
    UI_OWN_GAMES,
    UI_OWN_GAME, /* value: its place in the list */
    UI_ENTER_CODE,
    UI_RENAME, /* value: the player */
    UI_TYPE,   /* value: the Unicode character */
    UI_ERASE,
    UI_WATCH,
    UI_COPY_CODE,
    UI_REACTIONS,
    UI_SAY, /* value: the reaction */
    UI_ALLOW,
    UI_DECLINE,
    UI_RESIGN,
    UI_CLAIM,
    UI_CALL_OFF,
    UI_CYCLE, /* value: the setting */
    UI_MOUSE_OFF,
    UI_VOICE,
    UI_MUTE,
    UI_MENU,
    UI_OPTIONS,
    UI_HELP,
    UI_READ_ON, /* to the next page of text that is too long for its place */
    UI_REDRAW,
    UI_QUIT,
};

/* It is bound only while there is such text. */
#define READ_ON_KEY "z"

struct command {
    enum ui_action action;
    int value;
};

/* Where a binding applies. */
enum key_context {
    IN_TURN = 1 << 0,
    IN_PAUSE = 1 << 1, /* the pass screen, or a result */
    IN_TITLE = 1 << 2,
    IN_MENU = 1 << 3,
    IN_PAGE = 1 << 4,
    IN_REPLAY = 1 << 5,
    IN_ANALYSIS = 1 << 6,
    IN_PUZZLE = 1 << 7,
    IN_WAITING = 1 << 8, /* for another terminal */
    IN_FIELD = 1 << 9,
    IN_POPOUT = 1 << 10, /* together with a context in which moves are made */
    IN_PLAN = 1 << 11,
};

struct binding {
    int keys[4]; /* an unused slot is 0; '1' stands for every digit */
    unsigned contexts;
    enum ui_action action;
    const char *names, *help; /* for the help screen; NULL to leave it out */
};

extern const struct binding bindings[];
extern const size_t binding_count;

/* What a screen's context becomes on a board with or without pops. */
enum key_context keys_context(enum key_context context, bool has_pops);

/* Takes a key of any layout, with or without Caps Lock. */
struct command keys_lookup(enum key_context context, int key);

/* What a US keyboard has in the place of another layout's key; or else the key itself. */
int keys_meant(int key);

/* Whether it is punctuation that stands for a digit. Other layouts type it by accident. */
bool keys_is_mark(int key);

/* Whether this very character does something on any screen. */
bool keys_is_bound(int key);

#endif
