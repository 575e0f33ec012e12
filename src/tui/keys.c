/* The key table. Dispatch and the help screen both read it. */
#include "tui/keys.h"

#include "tui/input.h"

enum {
    IN_PLAY = IN_TURN | IN_PAUSE,
    IN_LIST = IN_TITLE | IN_MENU,
    IN_ANY = IN_PLAY | IN_LIST | IN_PAGE | IN_REPLAY,
    IN_SIDEWAYS = IN_ANY & ~IN_PAUSE,
    CONTROL_L = 'L' - '@',
};

const struct binding bindings[] = {
    {{PRESSED_LEFT, 'h'}, IN_SIDEWAYS, ACT_LEFT, "Left, h", "Aim left"},
    {{PRESSED_RIGHT, 'l'}, IN_SIDEWAYS, ACT_RIGHT, "Right, l", "Aim right"},
    {{PRESSED_ENTER, ' ', PRESSED_DOWN}, IN_TURN, ACT_DROP, "Enter, Space, Down", "Drop the disc"},
    {{'1'}, IN_TURN | IN_LIST | IN_PAGE, ACT_DIGIT, "1 to 7", "Drop in that column"},
    {{PRESSED_ENTER, ' ', 'c'}, IN_ANY & ~IN_TURN, ACT_CONTINUE, "Enter, Space, c", "Continue"},
    {{'u'}, IN_PLAY, ACT_UNDO, "u", "Undo"},
    {{'U'}, IN_PLAY, ACT_REDO, "U", "Redo"},
    {{'n'}, IN_PLAY | IN_TITLE, ACT_NEW, "n", "New match"},
    {{'v'}, IN_ANY, ACT_VOICE, "v", "Voice on or off"},
    {{'m'}, IN_ANY, ACT_MUTE, "m", "Mute all sound"},
    {{PRESSED_ESCAPE, 'o'}, IN_PLAY, ACT_MENU, "Esc, o", "Menu and options"},
    {{PRESSED_ESCAPE, 'o'}, IN_TITLE, ACT_OPTIONS, NULL, NULL},
    {{PRESSED_ESCAPE, 'o', 'b', PRESSED_BACKSPACE},
     IN_MENU | IN_PAGE | IN_REPLAY,
     ACT_BACK,
     NULL,
     NULL},
    {{PRESSED_UP, 'k'}, IN_LIST | IN_PAGE, ACT_UP, "Up, k", "Up a menu"},
    {{PRESSED_DOWN, 'j', '\t'}, IN_LIST | IN_PAGE, ACT_DOWN, "Down, j", "Down a menu"},
    {{PRESSED_PAGE_UP}, IN_LIST | IN_PAGE, ACT_PAGE_UP, NULL, NULL},
    {{PRESSED_PAGE_DOWN}, IN_LIST | IN_PAGE, ACT_PAGE_DOWN, NULL, NULL},
    {{PRESSED_HOME, 'g'}, IN_REPLAY, ACT_FIRST, "Home, g", "Start of a replayed round"},
    {{PRESSED_END, 'G', 'e'}, IN_REPLAY, ACT_LAST, "End, e", "End of it"},
    {{'?'}, IN_ANY, ACT_HELP, "?", "Help"},
    {{CONTROL_L}, IN_ANY, ACT_REDRAW, NULL, NULL},
    {{'q', 'Q'}, IN_ANY, ACT_QUIT, "q", "Save and quit"},
};

const size_t binding_count = sizeof bindings / sizeof *bindings;

struct command keys_lookup(enum key_context context, int key)
{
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
