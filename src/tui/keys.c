/* The key table. Dispatch and the help screen both read it. */
#include "tui/keys.h"

#include "tui/term/input.h"

enum {
    IN_PLAY = IN_TURN | IN_PAUSE,
    IN_LIST = IN_TITLE | IN_MENU,
    IN_STUDY = IN_REPLAY | IN_ANALYSIS | IN_PUZZLE,
    IN_AIMING = IN_TURN | IN_ANALYSIS | IN_PUZZLE,
    IN_ANY = IN_PLAY | IN_LIST | IN_PAGE | IN_STUDY | IN_WAITING,
    IN_SIDEWAYS = IN_ANY & ~IN_PAUSE,
    CONTROL_L = 'L' - '@',
    TENTH_ITEM = 9,
};

const struct binding bindings[] = {
    {{PRESSED_LEFT, 'h'}, IN_SIDEWAYS, UI_LEFT, "Left, h", "Aim left"},
    {{PRESSED_RIGHT, 'l'}, IN_SIDEWAYS, UI_RIGHT, "Right, l", "Aim right"},
    {{PRESSED_ENTER, ' ', PRESSED_DOWN}, IN_AIMING, UI_DROP, "Enter, Space, Down", "Drop the disc"},
    {{'1'}, IN_AIMING | IN_LIST | IN_PAGE, UI_DIGIT, "1 to 7", "Drop in that column"},
    {{PRESSED_ENTER, ' ', 'c'}, IN_ANY & ~IN_TURN, UI_CONTINUE, "Enter, Space, c", "Continue"},
    {{'u'}, IN_PLAY | IN_STUDY, UI_UNDO, "u", "Undo"},
    {{'U', 'f'}, IN_PLAY | IN_STUDY, UI_REDO, "U, f", "Redo, or forward"},
    {{'n'},
     IN_PLAY | IN_TITLE | IN_ANALYSIS | IN_PUZZLE,
     UI_NEW,
     "n",
     "New match, board or puzzle"},
    {{'i'}, IN_PLAY | IN_ANALYSIS | IN_PUZZLE, UI_HINT, "i", "Hint"},
    {{'t'}, IN_PLAY | IN_STUDY, UI_THREATS, "t", "Show threats, or hide them"},
    {{'r'}, IN_PLAY | IN_REPLAY | IN_MENU, UI_REVIEW, "r", "Review a finished round"},
    {{'p'}, IN_REPLAY, UI_PUNISH, "p", "In a review: best play from here"},
    {{'y'}, IN_REPLAY, UI_RETRY, "y", "In a review: retry from here"},
    {{'a'},
     IN_TITLE | IN_PAUSE | IN_REPLAY | IN_PUZZLE,
     UI_ANALYSE,
     "a",
     "Analysis board, except during a turn"},
    {{'p'}, IN_ANALYSIS, UI_PLAY_ON, "p", "In analysis: play on against the bot"},
    {{'x'}, IN_ANALYSIS, UI_COPY, "x", "In analysis: copy the moves"},
    {{'s'}, IN_PLAY, UI_REACTIONS, "s", "With a friend: say something"},
    {{'y'}, IN_PLAY, UI_ALLOW, "y", "With a friend: allow an undo"},
    {{'x'}, IN_PLAY, UI_DECLINE, "x", "With a friend: decline it"},
    {{'x'}, IN_WAITING, UI_COPY_CODE, NULL, NULL},
    {{PRESSED_ESCAPE, 'b'}, IN_WAITING, UI_LEAVE, NULL, NULL},
    {{PRESSED_ENTER}, IN_FIELD, UI_CONTINUE, NULL, NULL},
    {{'\t'}, IN_FIELD, UI_WATCH, NULL, NULL},
    {{PRESSED_BACKSPACE}, IN_FIELD, UI_ERASE, NULL, NULL},
    {{PRESSED_ESCAPE}, IN_FIELD, UI_BACK, NULL, NULL},
    {{'v'}, IN_ANY, UI_VOICE, "v", "Voice on or off"},
    {{'m'}, IN_ANY, UI_MUTE, "m", "Mute all sound"},
    {{PRESSED_ESCAPE, 'o'}, IN_PLAY, UI_MENU, "Esc, o", "Menu and options"},
    {{'o'}, IN_STUDY, UI_MENU, NULL, NULL},
    {{PRESSED_ESCAPE, 'o'}, IN_TITLE, UI_OPTIONS, NULL, NULL},
    {{PRESSED_ESCAPE, 'o', 'b', PRESSED_BACKSPACE},
     IN_MENU | IN_PAGE | IN_STUDY,
     UI_BACK,
     NULL,
     NULL},
    {{PRESSED_UP, 'k'},
     IN_LIST | IN_PAGE | IN_REPLAY,
     UI_UP,
     "Up, k",
     "Up a menu; the mistake before"},
    {{PRESSED_DOWN, 'j', '\t'},
     IN_LIST | IN_PAGE | IN_REPLAY,
     UI_DOWN,
     "Down, j",
     "Down a menu; the next mistake"},
    {{PRESSED_PAGE_UP}, IN_LIST | IN_PAGE, UI_PAGE_UP, NULL, NULL},
    {{PRESSED_PAGE_DOWN}, IN_LIST | IN_PAGE, UI_PAGE_DOWN, NULL, NULL},
    {{PRESSED_HOME, 'g'},
     IN_REPLAY | IN_ANALYSIS,
     UI_FIRST,
     "Home, g",
     "Start of a replayed round"},
    {{PRESSED_END, 'G', 'e'}, IN_REPLAY | IN_ANALYSIS, UI_LAST, "End, e", "End of it"},
    {{'?'}, IN_ANY, UI_HELP, "?", "Help"},
    {{CONTROL_L}, IN_ANY | IN_FIELD, UI_REDRAW, NULL, NULL},
    {{'q', 'Q'}, IN_ANY, UI_QUIT, "q", "Save and quit"},
};

const size_t binding_count = sizeof bindings / sizeof *bindings;

struct command keys_lookup(enum key_context context, int key)
{
    if (context == IN_FIELD && key >= ' ' && key <= '~')
        return (struct command){UI_TYPE, key};
    if ((context & (enum key_context)IN_LIST) && key == '0')
        return (struct command){UI_DIGIT, TENTH_ITEM};
    const int digit = key >= '1' && key <= '9' ? key - '1' : 0;
    key -= digit;
    /* Ctrl-Space sends 0, which would match an unused slot. */
    for (size_t i = 0; key != 0 && i < binding_count; i++)
        for (size_t k = 0; k < sizeof bindings[i].keys / sizeof(int); k++)
            if ((bindings[i].contexts & context) && bindings[i].keys[k] == key)
                return (struct command){bindings[i].action, digit};
    return (struct command){UI_NONE, 0};
}

bool keys_is_bound(int key)
{
    return keys_lookup((enum key_context)IN_ANY, key).action != UI_NONE;
}
