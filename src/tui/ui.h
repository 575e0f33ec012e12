/* The full-screen game, apart from the terminal: which screen is up, and what input does. */
#ifndef TUI_UI_H
#define TUI_UI_H

#include "app/app.h"
#include "tui/board/art.h"
#include "tui/board/motion.h"
#include "tui/term/input.h"
#include "words/screen.h"

struct ui;
struct menu;

struct screen {
    enum key_context context;
    void (*draw)(struct ui *ui);
    /* False leaves the command to ui_do(), which knows those that work everywhere. */
    bool (*act)(struct ui *ui, struct command command);
    /* The items of a screen that is a menu, or of a study's menu. */
    void (*list)(struct ui *ui, struct menu *menu);
    const struct pages *pages; /* of a screen that shows pages */
};

extern const struct screen report_screen;
extern const struct screen title_screen, turn_screen, pause_screen, menu_screen, options_screen,
    confirm_screen, help_screen, history_screen, entry_screen, stats_screen, replay_screen,
    analysis_screen, plan_screen, puzzle_screen, learn_screen, course_screen, drill_screen,
    study_menu_screen, friends_screen, code_screen, name_screen, waiting_screen, reactions_screen,
    own_games_screen, boards_screen;

struct layer {
    const struct screen *screen;
    int chosen; /* the menu item or the page */
    int scroll;
    int page_rows;          /* as last drawn */
    struct command subject; /* what a question is about, or the page of a list */
};

enum { MAX_LAYERS = 8, PASTE_LIMIT = 4096 };

struct ui {
    struct app *app;
    const struct view *view;
    struct words words; /* cleared before each input and each frame */
    struct look ability;
    struct canvas canvas;
    struct layer layers[MAX_LAYERS]; /* [0] follows the scene behind any study */
    int top;
    int study_layer; /* follows the study; 0 if there is none */

    int aim;
    int columns;     /* of the board that the aim is for */
    int pointer_aim; /* where a click would drop, or NO_COLUMN */
    int aiming_mark; /* the last key, if it only aimed and would drop next time; or 0 */
    bool hovering;
    bool is_clicking;       /* the input at hand is a click */
    struct command at_hand; /* the command that is being done */
    bool is_confirmed;      /* it comes from a question's yes */
    struct point hover;
    struct motion motion;
    millis shown_until; /* when the frame after the last one shown of an animation is due */
    /* The player has been shown the board as it stands, so a drop is not type-ahead. */
    bool has_seen_turn;

    struct text notice;   /* until the next key or click, or the next change of the board */
    struct text unspoken; /* news for the next frame to narrate */
    struct text last_focus;
    bool notice_lasts; /* it tells of a trouble, and outlasts the board */
    bool notice_was_drawn;
    bool was_touched; /* since the last frame */
    bool wants_bell, wants_redraw;
    struct text clipboard; /* for the next frame to send */
    size_t pasted_length;  /* may exceed what is kept */
    char pasted[PASTE_LIMIT];

    struct text field; /* what has been typed in one */
    millis lobby_due;  /* when to list the games again */
};

void ui_init(struct ui *ui, struct app *app, struct look ability);
void ui_free(struct ui *ui);
struct listener ui_listener(struct ui *ui);

void ui_input(struct ui *ui, struct input input);

/* Draws the frame that the player will see now. Returns when the next is due. */
millis ui_frame(struct ui *ui, millis now);

/* Before each frame: sends the aim and lists the games. Returns when it is next due. */
millis ui_tend_meeting(struct ui *ui, millis now);

/* For the screens */

struct layer *ui_layer(struct ui *ui);
void ui_open(struct ui *ui, const struct screen *screen);
void ui_do(struct ui *ui, struct command command);
/* Does a menu's item. A menu or a question over a study closes first, and the study acts. */
void ui_choose(struct ui *ui, struct command command);
/* Opens a question, whose "yes" repeats the command at hand. False if this is that "yes". */
bool ui_ask_first(struct ui *ui);
/* Closes the menus and sends an intention; or asks first, if its offer says so. */
void ui_send(struct ui *ui, struct event event);
void ui_cycle(struct ui *ui, enum setting setting, int step);
/* For the voice the expression is worked out again, in spoken words: so it must change nothing. */
#define ui_notice(ui, sentence) (ui_show_notice(ui, sentence), ui_speak_notice(ui, sentence))
void ui_show_notice(struct ui *ui, const char *text);
void ui_speak_notice(struct ui *ui, const char *text);
/* Whether the board's screen is up, in a window that holds it. */
bool ui_shows_board(const struct ui *ui);
bool ui_is_on(const struct ui *ui, enum setting setting);
/* Whether the board shows a win for someone here, or a solved puzzle. */
bool ui_is_joyful(const struct ui *ui);
bool ui_hovers_over(const struct ui *ui, struct rect area);

/* Sends `text` to the player's clipboard, and shows it, since not every terminal allows that. */
void ui_copy(struct ui *ui, const char *text);

void ui_meet(struct ui *ui, struct meeting_request request);

#endif
