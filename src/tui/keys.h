/* What the player can ask for, and the keys that ask for it. */
#ifndef TUI_KEYS_H
#define TUI_KEYS_H

#include <stdbool.h>
#include <stddef.h>

enum action {
    ACT_NONE,
    ACT_LEFT,
    ACT_RIGHT,
    ACT_UP,
    ACT_DOWN,
    ACT_PAGE_UP,
    ACT_PAGE_DOWN,
    ACT_DROP,
    ACT_DIGIT,  /* value: the column or the menu item, from 0 */
    ACT_COLUMN, /* value: the column under the pointer */
    ACT_ITEM,   /* value: the menu item under the pointer */
    ACT_ITEM_BACKWARDS,
    ACT_CONTINUE,
    ACT_BACK,
    ACT_UNDO,
    ACT_REDO,
    ACT_NEW,
    ACT_LEAVE,
    ACT_RESUME, /* the match that the title offers */
    ACT_HISTORY,
    ACT_STATS,
    ACT_TURN_PAGE, /* value: the first entry of the history to list */
    ACT_ENTRY,     /* value, here and below: an entry of the history */
    ACT_RESUME_ENTRY,
    ACT_REPLAY_ENTRY,
    ACT_DISCARD_ENTRY,
    ACT_FIRST,
    ACT_LAST,
    ACT_HINT,
    ACT_THREATS,
    ACT_REVIEW,
    ACT_PUNISH,
    ACT_RETRY,
    ACT_GO_TO, /* value: the move */
    ACT_LEARN,
    ACT_PUZZLES,
    ACT_DAILY,
    ACT_LESSON, /* value: which */
    ACT_ANALYSE,
    ACT_PLAY_ON, /* value: 0 as the mover, 1 as the other player */
    ACT_COPY,    /* value: 0 as digits, 1 as squares */
    ACT_PASTE,
    ACT_FRIENDS,
    ACT_HOST,        /* value: whether in private */
    ACT_LISTED_GAME, /* value: its place in the list */
    ACT_ENTER_CODE,
    ACT_TYPE, /* value: the character */
    ACT_ERASE,
    ACT_WATCH,
    ACT_COPY_CODE,
    ACT_REACTIONS,
    ACT_SAY, /* value: the reaction */
    ACT_ALLOW,
    ACT_DECLINE,
    ACT_RESIGN,
    ACT_CYCLE, /* value: the setting */
    ACT_MOUSE_OFF,
    ACT_VOICE,
    ACT_MUTE,
    ACT_MENU,
    ACT_OPTIONS,
    ACT_HELP,
    ACT_REDRAW,
    ACT_QUIT,
};

struct command {
    enum action action;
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
};

struct binding {
    int keys[4]; /* an unused slot is 0; '1' stands for every digit */
    unsigned contexts;
    enum action action;
    const char *names, *help; /* for the help screen; NULL to leave it out */
};

extern const struct binding bindings[];
extern const size_t binding_count;

struct command keys_lookup(enum key_context context, int key);

/* Whether the key does something on any screen. */
bool keys_is_bound(int key);

#endif
