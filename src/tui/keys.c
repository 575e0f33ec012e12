/* The key table. Dispatch and the help screen both read it. */
#include "tui/keys.h"

#include "base/unicode.h"
#include "tui/term/input.h"
#include "words/plan.h"
#include "words/report.h"
#include "words/screen_help.h"

enum {
    IN_PLAY = IN_TURN | IN_PAUSE,
    IN_LIST = IN_TITLE | IN_MENU,
    IN_STUDY = IN_REPLAY | IN_PLAN | IN_ANALYSIS | IN_PUZZLE,
    IN_AIMING = IN_TURN | IN_PLAN | IN_ANALYSIS | IN_PUZZLE,
    IN_ANY = IN_PLAY | IN_LIST | IN_PAGE | IN_STUDY | IN_WAITING,
    IN_SIDEWAYS = IN_ANY & ~IN_PAUSE,
    CONTROL_L = 'L' - '@',
    TENTH = 9,
};

const struct binding bindings[] = {
    {{PRESSED_LEFT, 'h'}, IN_SIDEWAYS, UI_LEFT, KEY_HELP_LEFT},
    {{PRESSED_RIGHT, 'l'}, IN_SIDEWAYS, UI_RIGHT, KEY_HELP_RIGHT},
    {{PRESSED_ENTER, ' ', PRESSED_DOWN}, IN_AIMING, UI_DROP, KEY_HELP_DROP},
    {{'1'}, IN_AIMING | IN_LIST | IN_PAGE, UI_DIGIT, KEY_HELP_DIGIT},
    {{'p'}, IN_POPOUT, UI_POP, KEY_HELP_POP},
    {{'='}, IN_POPOUT, UI_TAKE_DRAW, KEY_HELP_TAKE_DRAW},
    {{PRESSED_ENTER, ' ', 'c'}, IN_ANY & ~IN_TURN, UI_CONTINUE, KEY_HELP_CONTINUE},
    {{'u'}, IN_PLAY | IN_STUDY, UI_UNDO, KEY_HELP_UNDO},
    {{'U', 'f'}, IN_PLAY | IN_STUDY, UI_REDO, KEY_HELP_REDO},
    {{'n'}, IN_PLAY | IN_TITLE | IN_ANALYSIS | IN_PUZZLE, UI_NEW, KEY_HELP_NEW},
    {{'i'}, IN_PLAY | IN_ANALYSIS | IN_PUZZLE, UI_HINT, KEY_HELP_HINT},
    {{'w'}, IN_PLAY | IN_REPLAY | IN_ANALYSIS | IN_PUZZLE | IN_PLAN, UI_PLAN, KEY_HELP_PLAN},
    {{'t'}, IN_PLAY | IN_STUDY, UI_THREATS, KEY_HELP_THREATS},
    {{'r'}, IN_PLAY | IN_REPLAY | IN_ANALYSIS | IN_MENU, UI_REVIEW, KEY_HELP_REVIEW},
    {{'d'}, IN_PLAY | IN_REPLAY | IN_MENU, UI_REPORT, KEY_HELP_REPORT},
    {{'r'}, IN_TITLE, UI_RESUME, NULL, NULL},
    {{'p'}, IN_REPLAY, UI_PUNISH, KEY_HELP_PUNISH},
    {{'y'}, IN_REPLAY, UI_RETRY, KEY_HELP_RETRY},
    {{'a'}, IN_TITLE | IN_PLAN | IN_PAUSE | IN_REPLAY | IN_PUZZLE, UI_ANALYSE, KEY_HELP_ANALYSE},
    {{'p'}, IN_ANALYSIS, UI_PLAY_ON, KEY_HELP_PLAY_ON},
    {{'x'}, IN_ANALYSIS, UI_COPY, KEY_HELP_COPY},
    {{'x'}, IN_PUZZLE, UI_COPY, NULL, NULL},
    {{'s'}, IN_PLAY, UI_REACTIONS, KEY_HELP_REACTIONS},
    {{'y'}, IN_PLAY, UI_ALLOW, KEY_HELP_ALLOW},
    {{'x'}, IN_PLAY, UI_DECLINE, KEY_HELP_DECLINE},
    {{'x'}, IN_WAITING, UI_COPY_CODE, NULL, NULL},
    {{PRESSED_ESCAPE, 'b'}, IN_WAITING, UI_LEAVE, NULL, NULL},
    {{PRESSED_ENTER}, IN_FIELD, UI_CONTINUE, NULL, NULL},
    {{'\t'}, IN_FIELD, UI_WATCH, NULL, NULL},
    {{PRESSED_BACKSPACE}, IN_FIELD, UI_ERASE, NULL, NULL},
    {{PRESSED_ESCAPE}, IN_FIELD, UI_BACK, NULL, NULL},
    {{'v'}, IN_ANY, UI_VOICE, KEY_HELP_VOICE},
    {{'m'}, IN_ANY, UI_MUTE, KEY_HELP_MUTE},
    {{PRESSED_ESCAPE, 'o'}, IN_PLAY, UI_MENU, KEY_HELP_MENU},
    {{'o'}, IN_STUDY, UI_MENU, NULL, NULL},
    {{PRESSED_ESCAPE, 'o'}, IN_TITLE, UI_OPTIONS, NULL, NULL},
    {{PRESSED_ESCAPE, 'o', 'b', PRESSED_BACKSPACE},
     IN_MENU | IN_PAGE | IN_STUDY,
     UI_BACK,
     NULL,
     NULL},
    {{PRESSED_UP, 'k'}, IN_LIST | IN_PAGE | IN_REPLAY, UI_UP, KEY_HELP_UP},
    {{PRESSED_DOWN, 'j', '\t'}, IN_LIST | IN_PAGE | IN_REPLAY, UI_DOWN, KEY_HELP_DOWN},
    {{PRESSED_PAGE_UP}, IN_LIST | IN_PAGE, UI_PAGE_UP, NULL, NULL},
    {{PRESSED_PAGE_DOWN}, IN_LIST | IN_PAGE, UI_PAGE_DOWN, NULL, NULL},
    {{PRESSED_HOME, 'g'}, IN_REPLAY | IN_PLAN | IN_ANALYSIS, UI_FIRST, KEY_HELP_FIRST},
    {{PRESSED_END, 'G', 'e'}, IN_REPLAY | IN_ANALYSIS, UI_LAST, KEY_HELP_LAST},
    {{'?'}, IN_ANY, UI_HELP, KEY_HELP_HELP},
    {{CONTROL_L}, IN_ANY | IN_FIELD, UI_REDRAW, NULL, NULL},
    {{'q'}, IN_ANY, UI_QUIT, KEY_HELP_QUIT},
};

const size_t binding_count = sizeof bindings / sizeof *bindings;

#define DIGIT_ROW "1234567890"
#define LETTER_ROWS "qwertyuiopasdfghjklzxcvbnm"

/* What other layouts type without Shift, and what a US keyboard has on those keys. A space is a
 * key that is left out. Where two layouts disagree, the first counts. */
static const struct {
    const char *typed, *meant;
} layouts[] = {
    {"&é\"'(-è_çà", DIGIT_ROW},                  /* French */
    {"&é\"'(§è!çà", DIGIT_ROW},                  /* Belgian */
    {"+ěščřžýáí", DIGIT_ROW},                    /* Czech */
    {"+ľščťžýáí", DIGIT_ROW},                    /* Slovak */
    {"йцукенгшщзфывапролдячсмить", LETTER_ROWS}, /* Russian */
    {"іў", "so"},                                /* Ukrainian and Belarusian, where they differ */
    {"\u037eςερτυθιοπασδφγηξκλζχψωβνμ", LETTER_ROWS}, /* Greek */
    {"  קראטוןםפשדגכעיחלךזסבהנמצ", LETTER_ROWS},      /* Hebrew */
    {"ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة", LETTER_ROWS},      /* Arabic */
    {"یظطزذدپ؟", "dzxcbnm?"},                         /* Persian, where it differs */
    {"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", LETTER_ROWS}, /* Korean */
    {"ı", "i"},                                                            /* Turkish */
};

int keys_meant(int key)
{
    const uint32_t plain = unicode_plain((uint32_t)key);
    const uint32_t lower = unicode_lower(plain);
    for (int i = 0; plain != ' ' && i < COUNT_OF(layouts); i++) {
        const char *meant = layouts[i].meant;
        for (struct span rest = span_of(layouts[i].typed); rest.length > 0; meant++)
            if (unicode_take(&rest) == lower)
                return lower != plain && *meant >= 'a' ? *meant - 'a' + 'A' : *meant;
    }
    return (int)plain;
}

bool keys_is_mark(int key)
{
    const uint32_t plain = unicode_plain((uint32_t)key);
    return plain <= '~' && keys_meant(key) != (int)plain;
}

static struct command find(enum key_context context, int key)
{
    if ((context & (enum key_context)(IN_LIST | IN_AIMING)) && key == '0')
        return (struct command){UI_DIGIT, TENTH};
    const int digit = key >= '1' && key <= '9' ? key - '1' : 0;
    key -= digit;
    /* Ctrl-Space sends 0, which would match an unused slot. */
    for (size_t i = 0; key != 0 && i < binding_count; i++)
        for (size_t k = 0; k < sizeof bindings[i].keys / sizeof(int); k++)
            if ((bindings[i].contexts & context) && bindings[i].keys[k] == key)
                return (struct command){bindings[i].action, digit};
    return (struct command){UI_NONE, 0};
}

enum key_context keys_context(enum key_context context, bool has_pops)
{
    return has_pops && (context & (enum key_context)IN_AIMING) ? context | IN_POPOUT : context;
}

struct command keys_lookup(enum key_context context, int key)
{
    if (context == IN_FIELD && unicode_is_printable((uint32_t)key))
        return (struct command){UI_TYPE, key};
    const int meant = keys_meant(key);
    const struct command command = find(context, meant);
    /* Caps Lock. */
    return command.action != UI_NONE ? command : find(context, (int)unicode_lower((uint32_t)meant));
}

bool keys_is_bound(int key)
{
    return find((enum key_context)IN_ANY, key).action != UI_NONE;
}
