/* Turns a terminal's bytes into keys, pointer reports and pasted text.
 *
 * curses decodes only the mouse encoding that terminfo names, and hands over the other as keys
 * whose digits would drop discs. This decoder takes both, copes with a sequence split across
 * reads, and swallows an unknown one whole. */
#ifndef TUI_TERM_INPUT_H
#define TUI_TERM_INPUT_H

#include <stdbool.h>

/* Below these, a key is its Unicode character. */
enum special_key {
    PRESSED_ENTER = '\n',
    PRESSED_ESCAPE = 0x1b,
    PRESSED_BACKSPACE = 0x7f,
    PRESSED_UP = 0x110000,
    PRESSED_DOWN,
    PRESSED_RIGHT,
    PRESSED_LEFT,
    PRESSED_HOME,
    PRESSED_END,
    PRESSED_PAGE_UP,
    PRESSED_PAGE_DOWN,
};

enum input_kind {
    INPUT_NONE,
    INPUT_KEY,
    INPUT_PASTED, /* one byte of text */
    INPUT_PASTE_END,
    INPUT_CLICK,
    INPUT_HOVER,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
};

struct input {
    enum input_kind kind;
    int key;
    int x, y; /* from 0 */
};

/* Whether it has a place: a click, a hover or the wheel. */
bool input_is_pointer(struct input input);

enum decoder_state {
    DECODER_GROUND,
    DECODER_CHARACTER, /* of several bytes */
    DECODER_ESCAPE,
    DECODER_LATE_ESCAPE, /* Esc was delivered, but a slow link may yet bring the rest */
    DECODER_SEQUENCE,
    DECODER_X10,
    DECODER_STRING,
    DECODER_PASTE,
};

/* All zeros to begin with. */
struct decoder {
    enum decoder_state state;
    unsigned char held[32];
    int length;
    bool after_return;
};

struct input decoder_feed(struct decoder *decoder, unsigned char byte);

/* Milliseconds of silence after which to call decoder_expire(); 0 for never. */
int decoder_patience(const struct decoder *decoder);
struct input decoder_expire(struct decoder *decoder);

#endif
