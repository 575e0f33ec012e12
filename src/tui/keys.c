/* The key table. Dispatch and the help screen both read it. */
#include "tui/keys.h"

#include "tui/input.h"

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
    {{PRESSED_LEFT, 'h'}, IN_SIDEWAYS, ACT_LEFT, "Left, h", "Aim left"},
    {{PRESSED_RIGHT, 'l'}, IN_SIDEWAYS, ACT_RIGHT, "Right, l", "Aim right"},
    {{PRESSED_ENTER, ' ', PRESSED_DOWN},
     IN_AIMING,
     ACT_DROP,
     "Enter, Space, Down",
     "Drop the disc"},
    {{'1'}, IN_AIMING | IN_LIST | IN_PAGE, ACT_DIGIT, "1 to 7", "Drop in that column"},
    {{PRESSED_ENTER, ' ', 'c'}, IN_ANY & ~IN_TURN, ACT_CONTINUE, "Enter, Space, c", "Continue"},
    {{'u'}, IN_PLAY | IN_STUDY, ACT_UNDO, "u", "Undo"},
    {{'U', 'f'}, IN_PLAY | IN_STUDY, ACT_REDO, "U, f", "Redo, or forward"},
    {{'n'},
     IN_PLAY | IN_TITLE | IN_ANALYSIS | IN_PUZZLE,
     ACT_NEW,
     "n",
     "New match, board or puzzle"},
    {{'i'}, IN_PLAY | IN_ANALYSIS | IN_PUZZLE, ACT_HINT, "i", "Hint"},
    {{'t'}, IN_PLAY | IN_STUDY, ACT_THREATS, "t", "Show threats, or hide them"},
    {{'r'}, IN_PLAY | IN_REPLAY | IN_MENU, ACT_REVIEW, "r", "Review a finished round"},
    {{'p'}, IN_REPLAY, ACT_PUNISH, "p", "In a review: best play from here"},
    {{'y'}, IN_REPLAY, ACT_RETRY, "y", "In a review: retry from here"},
    {{'a'},
     IN_TITLE | IN_PAUSE | IN_REPLAY | IN_PUZZLE,
     ACT_ANALYSE,
     "a",
     "Analysis board, except during a turn"},
    {{'p'}, IN_ANALYSIS, ACT_PLAY_ON, "p", "In analysis: play on against the bot"},
    {{'x'}, IN_ANALYSIS, ACT_COPY, "x", "In analysis: copy the moves"},
    {{'s'}, IN_PLAY, ACT_REACTIONS, "s", "With a friend: say something"},
    {{'y'}, IN_PLAY, ACT_ALLOW, "y", "With a friend: allow an undo"},
    {{'x'}, IN_PLAY, ACT_DECLINE, "x", "With a friend: decline it"},
    {{'x'}, IN_WAITING, ACT_COPY_CODE, NULL, NULL},
    {{PRESSED_ESCAPE, 'b'}, IN_WAITING, ACT_LEAVE, NULL, NULL},
    {{PRESSED_ENTER}, IN_FIELD, ACT_CONTINUE, NULL, NULL},
    {{'\t'}, IN_FIELD, ACT_WATCH, NULL, NULL},
    {{PRESSED_BACKSPACE}, IN_FIELD, ACT_ERASE, NULL, NULL},
    {{PRESSED_ESCAPE}, IN_FIELD, ACT_BACK, NULL, NULL},
    {{'v'}, IN_ANY, ACT_VOICE, "v", "Voice on or off"},
    {{'m'}, IN_ANY, ACT_MUTE, "m", "Mute all sound"},
    {{PRESSED_ESCAPE, 'o'}, IN_PLAY, ACT_MENU, "Esc, o", "Menu and options"},
    {{'o'}, IN_STUDY, ACT_MENU, NULL, NULL},
    {{PRESSED_ESCAPE, 'o'}, IN_TITLE, ACT_OPTIONS, NULL, NULL},
    {{PRESSED_ESCAPE, 'o', 'b', PRESSED_BACKSPACE},
     IN_MENU | IN_PAGE | IN_STUDY,
     ACT_BACK,
     NULL,
     NULL},
    {{PRESSED_UP, 'k'},
     IN_LIST | IN_PAGE | IN_REPLAY,
     ACT_UP,
     "Up, k",
     "Up a menu; the mistake before"},
    {{PRESSED_DOWN, 'j', '\t'},
     IN_LIST | IN_PAGE | IN_REPLAY,
     ACT_DOWN,
     "Down, j",
     "Down a menu; the next mistake"},
    {{PRESSED_PAGE_UP}, IN_LIST | IN_PAGE, ACT_PAGE_UP, NULL, NULL},
    {{PRESSED_PAGE_DOWN}, IN_LIST | IN_PAGE, ACT_PAGE_DOWN, NULL, NULL},
    {{PRESSED_HOME, 'g'},
     IN_REPLAY | IN_ANALYSIS,
     ACT_FIRST,
     "Home, g",
     "Start of a replayed round"},
    {{PRESSED_END, 'G', 'e'}, IN_REPLAY | IN_ANALYSIS, ACT_LAST, "End, e", "End of it"},
    {{'?'}, IN_ANY, ACT_HELP, "?", "Help"},
    {{CONTROL_L}, IN_ANY | IN_FIELD, ACT_REDRAW, NULL, NULL},
    {{'q', 'Q'}, IN_ANY, ACT_QUIT, "q", "Save and quit"},
};

const size_t binding_count = sizeof bindings / sizeof *bindings;

struct command keys_lookup(enum key_context context, int key)
{
    if (context == IN_FIELD && key >= ' ' && key <= '~')
        return (struct command){ACT_TYPE, key};
    if ((context & (enum key_context)IN_LIST) && key == '0')
        return (struct command){ACT_DIGIT, TENTH_ITEM};
    const int digit = key >= '1' && key <= '9' ? key - '1' : 0;
    key -= digit;
    /* Ctrl-Space sends 0, which would match an unused slot. */
    for (size_t i = 0; key != 0 && i < binding_count; i++)
        for (size_t k = 0; k < sizeof bindings[i].keys / sizeof(int); k++)
            if ((bindings[i].contexts & context) && bindings[i].keys[k] == key)
                return (struct command){bindings[i].action, digit};
    return (struct command){ACT_NONE, 0};
}

bool keys_is_bound(int key)
{
    return keys_lookup((enum key_context)IN_ANY, key).action != ACT_NONE;
}
