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
    int x, y;               /* from 0 */
    bool takes_back_escape; /* the last Esc was only the start of a sequence. Of any kind. */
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
    DECODER_STRING_END, /* after the Esc that ends what is surely an answer */
    DECODER_PASTE,
};

/* All zeros to begin with. */
struct decoder {
    enum decoder_state state;
    unsigned char held[32];
    int length;
    bool after_return;
    /* Alt and a key may look like the start of a sequence or a string. What tells them apart is
     * that after a pause the rest of a sequence comes in a burst, and a key comes alone. */
    bool is_sure;          /* nobody types what has come so far */
    bool is_stalled;       /* it has been silent since */
    bool was_stalled;      /* once before */
    unsigned char doubted; /* the first byte after the silence, or 0 */
};

struct input decoder_feed(struct decoder *decoder, unsigned char byte);

/* Milliseconds of silence after which to call decoder_expire(); 0 for never. */
int decoder_patience(const struct decoder *decoder);
struct input decoder_expire(struct decoder *decoder);

/* While this holds, more bytes may be typing, and must not put off decoder_expire(). */
bool decoder_is_guessing(const struct decoder *decoder);

#endif
