/* A list of items, chosen by arrow, letter, digit or tap, that scrolls in a small window. */
#ifndef TUI_DRAW_MENU_H
#define TUI_DRAW_MENU_H

#include "tui/ui.h"
#include "words/screen_menus.h"

enum { MAX_MENU_ITEMS = 17 };

struct menu_item {
    const char *label, *meaning;
    const char *value; /* of a setting, or a remark on the right */
    const char *lead;  /* a date before the label, or "" */
    enum ink label_ink, value_ink;
    struct command command;
    bool starts_group;
    char key; /* its digit, a letter of the key table, or a space */
};

struct menu {
    struct ui *ui;
    const char *heading;  /* a HEADING_ */
    int width;            /* of a row; 0 for the usual */
    int kept_rows;        /* for items that are left out, so that the rest do not move */
    struct point picture; /* the room that it would like beside or above the items */
    bool has_caption;     /* the meaning stands under the panel, not in it */
    int count;
    int numbered; /* the digits that are given out or kept free */
    struct menu_item items[MAX_MENU_ITEMS];
};

/* The last two come from one ITEM_. */
struct menu_item *menu_add(struct menu *menu, enum ui_action action, const char *label,
                           const char *meaning);

/* For words that have been made already. */
struct menu_item *menu_add_said(struct menu *menu, struct command command, const char *label,
                                const char *meaning);
struct menu_item *menu_add_setting(struct menu *menu, enum setting setting);

/* An item keeps its digit whatever else is listed. So one that is left out keeps its digit free,
 * and one of a list that comes and goes has none. */
void menu_keep_digits(struct menu *menu, int count);
void menu_unnumber_last(struct menu *menu, char key);

/* From screens/friends.c: a game of the lobby, and what can be done during a meeting. */
void friends_add_game(struct ui *ui, struct menu *menu, int index);
void friends_add_actions(struct ui *ui, struct menu *menu);

/* A claim and a closing, while they are allowed. */
void friends_add_endings(struct ui *ui, struct menu *menu);

/* From screens/own_games.c: the player's games, or only those that need them. Returns how many. */
int own_games_add(struct ui *ui, struct menu *menu, int most, bool are_pressing);

/* The items of the screen that is up. */
void menu_list(struct ui *ui, struct menu *menu);

/* The columns that a row has in this window, and those that a label leaves for a remark. */
int menu_row_width(const struct menu *menu);
int menu_value_room(const struct menu *menu, const char *label);

/* The panel's rows: the fewest that show every item, and as many as it would like. */
int menu_least_height(const struct menu *menu);
int menu_height(const struct menu *menu);

/* Draws the panel in the middle of `height` rows from `top`, and the footer. Returns the room for
 * the picture, which is empty in a window too small for it. */
struct rect menu_draw_within(struct ui *ui, const struct menu *menu, int top, int height);

/* The same in the whole window. */
struct rect menu_draw_listed(struct ui *ui, const struct menu *menu);

/* The parts of a struct screen that is a plain menu. */
void menu_draw(struct ui *ui);
bool menu_act(struct ui *ui, struct command command);

#endif
