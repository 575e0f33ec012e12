/* Turns a terminal's bytes into keys, pointer reports and pasted text. */
#include "tui/term/input.h"

#include "base/unicode.h"

#include <string.h>

enum { ESCAPE_PATIENCE_MS = 100, SEQUENCE_PATIENCE_MS = 1000, STALL_PATIENCE_MS = 10000 };
enum { MAX_PARAMETERS = 3, PARAMETER_LIMIT = 100000, X10_OFFSET = 32 };
enum { UTF8_TRAILS = 0x80, UTF8_LEADS = 0xc0 };
enum { BUTTON_BITS = 3, NO_BUTTON = 3, MODIFIER_BITS = 28, MOTION_BIT = 32, WHEEL_BIT = 64 };

static const struct input nothing = {.kind = INPUT_NONE};

static struct input key(int code)
{
    return (struct input){.kind = INPUT_KEY, .key = code};
}

static struct input enter(struct decoder *decoder, enum decoder_state state)
{
    *decoder = (struct decoder){.state = state};
    return nothing;
}

static bool is_among(unsigned char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte);
}

/* Releases, drags and the other buttons mean nothing here. */
static struct input pointer(int code, int column, int row)
{
    struct input input = {.x = column - 1, .y = row - 1};
    code &= ~MODIFIER_BITS;
    if (column < 1 || row < 1)
        return nothing;
    if (code == 0)
        input.kind = INPUT_CLICK;
    else if (code == (MOTION_BIT | NO_BUTTON))
        input.kind = INPUT_HOVER;
    else if (code == WHEEL_BIT)
        input.kind = INPUT_WHEEL_UP;
    else if (code == WHEEL_BIT + 1)
        input.kind = INPUT_WHEEL_DOWN;
    return input;
}

bool input_is_pointer(struct input input)
{
    return input.kind == INPUT_CLICK || input.kind == INPUT_HOVER || input.kind == INPUT_WHEEL_UP ||
           input.kind == INPUT_WHEEL_DOWN;
}

/* Returns how many there are, or -1 if they are not plain numbers. */
static int read_parameters(const struct decoder *decoder, int from, int values[MAX_PARAMETERS])
{
    int index = 0;
    for (int i = from; i < decoder->length; i++) {
        const unsigned char byte = decoder->held[i];
        if (byte == ';' && index + 1 < MAX_PARAMETERS)
            index++;
        else if (byte >= '0' && byte <= '9' && values[index] < PARAMETER_LIMIT)
            values[index] = values[index] * 10 + (byte - '0');
        else
            return -1;
    }
    return index + 1;
}

static struct input named_key(unsigned char final, int number)
{
    static const struct {
        unsigned char final;
        int number;
        enum special_key key;
    } names[] = {
        {'A', 0, PRESSED_UP},   {'B', 0, PRESSED_DOWN},    {'C', 0, PRESSED_RIGHT},
        {'D', 0, PRESSED_LEFT}, {'H', 0, PRESSED_HOME},    {'F', 0, PRESSED_END},
        {'~', 1, PRESSED_HOME}, {'~', 7, PRESSED_HOME},    {'~', 4, PRESSED_END},
        {'~', 8, PRESSED_END},  {'~', 5, PRESSED_PAGE_UP}, {'~', 6, PRESSED_PAGE_DOWN},
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (names[i].final == final && (final != '~' || names[i].number == number))
            return key((int)names[i].key);
    return nothing;
}

/* held[0] is the `[` or `O` that opened the sequence. */
static struct input finish_sequence(struct decoder *decoder, unsigned char final)
{
    enum { PASTE_BEGINS = 200 };
    const bool is_control = decoder->held[0] == '[';
    const bool is_sgr = decoder->length > 1 && decoder->held[1] == '<';
    int values[MAX_PARAMETERS] = {0};
    const int count = read_parameters(decoder, is_sgr ? 2 : 1, values);
    const bool is_bare = decoder->length == 1;
    (void)enter(decoder, DECODER_GROUND);
    if (final == 'M' && is_bare)
        return is_control ? enter(decoder, DECODER_X10) : key(PRESSED_ENTER);
    if (final == 'M' && count == MAX_PARAMETERS)
        return pointer(is_sgr ? values[0] : values[0] - X10_OFFSET, values[1], values[2]);
    if (count < 0 || is_sgr)
        return nothing;
    if (final == '~' && values[0] == PASTE_BEGINS)
        return enter(decoder, DECODER_PASTE);
    /* A keypad that some program left in application mode. */
    if (!is_control && final >= 'p' && final <= 'y')
        return key('0' + final - 'p');
    return named_key(final, values[0]);
}

static void hold(struct decoder *decoder, unsigned char byte)
{
    if (decoder->length < (int)sizeof decoder->held)
        decoder->held[decoder->length++] = byte;
    else
        decoder->held[1] = '?'; /* too long to be anything that we know */
}

static struct input feed_ground(struct decoder *decoder, unsigned char byte)
{
    const bool after_return = decoder->after_return;
    (void)enter(decoder, byte == PRESSED_ESCAPE ? DECODER_ESCAPE : DECODER_GROUND);
    decoder->after_return = byte == '\r';
    if (byte >= UTF8_LEADS) {
        (void)enter(decoder, DECODER_CHARACTER);
        hold(decoder, byte);
        return nothing;
    }
    if (byte == PRESSED_ESCAPE || (byte == '\n' && after_return))
        return nothing;
    if (byte == '\r')
        return key(PRESSED_ENTER);
    if (byte >= UTF8_TRAILS)
        return key(UNICODE_REPLACEMENT);
    return key(byte == '\b' ? PRESSED_BACKSPACE : byte);
}

/* A broken character is dropped, and does not take the next key with it. */
static struct input feed_character(struct decoder *decoder, unsigned char byte)
{
    if (byte < UTF8_TRAILS || byte >= UTF8_LEADS)
        return feed_ground(decoder, byte);
    hold(decoder, byte);
    if (decoder->length < 2 + (decoder->held[0] >= 0xe0) + (decoder->held[0] >= 0xf0))
        return nothing;
    decoder->state = DECODER_GROUND;
    const uint32_t character =
        unicode_take(&(struct span){(const char *)decoder->held, (size_t)decoder->length});
    return key(character < PRESSED_UP ? (int)character : UNICODE_REPLACEMENT);
}

static struct input feed_escape(struct decoder *decoder, unsigned char byte)
{
    if (byte == PRESSED_ESCAPE)
        return key(PRESSED_ESCAPE);
    if (!is_among(byte, "[O]P_^"))
        return enter(decoder, DECODER_GROUND); /* Alt and a key */
    (void)enter(decoder, is_among(byte, "[O") ? DECODER_SEQUENCE : DECODER_STRING);
    hold(decoder, byte);
    return nothing;
}

static struct input feed_late_escape(struct decoder *decoder, unsigned char byte)
{
    (void)feed_escape(decoder, byte);
    decoder->is_sure = true;
    return (struct input){.kind = INPUT_NONE, .takes_back_escape = true};
}

static struct input feed_sequence(struct decoder *decoder, unsigned char byte)
{
    if (byte < ' ' || byte > '~')
        return feed_ground(decoder, byte);
    const bool is_console_function_key = byte == '[' && decoder->length == 1;
    const bool is_rxvt_shift = byte == '$' && !memchr(decoder->held, ';', (size_t)decoder->length);
    if ((byte >= '@' && !is_console_function_key) || is_rxvt_shift)
        return finish_sequence(decoder, byte);
    decoder->is_sure = decoder->is_sure || is_among(byte, ";?");
    hold(decoder, byte);
    return nothing;
}

static struct input feed_string(struct decoder *decoder, unsigned char byte)
{
    if (byte == '\a')
        return enter(decoder, DECODER_GROUND);
    if (byte == PRESSED_ESCAPE && decoder->is_sure && !decoder->was_stalled)
        return enter(decoder, DECODER_STRING_END);
    if (byte < ' ')
        return feed_ground(decoder, byte);
    decoder->is_sure = decoder->is_sure || is_among(byte, ";=$|");
    return nothing;
}

static struct input feed_string_end(struct decoder *decoder, unsigned char byte)
{
    return is_among(byte, "\\[") ? feed_escape(decoder, byte) : feed_ground(decoder, byte);
}

static struct input feed_x10(struct decoder *decoder, unsigned char byte)
{
    hold(decoder, byte);
    if (decoder->length < 3)
        return nothing;
    decoder->state = DECODER_GROUND;
    const unsigned char *held = decoder->held;
    return pointer(held[0] - X10_OFFSET, held[1] - X10_OFFSET, held[2] - X10_OFFSET);
}

static struct input feed_paste(struct decoder *decoder, unsigned char byte)
{
    static const char ending[] = "\033[201~";
    if (byte == (unsigned char)ending[decoder->length]) {
        if (ending[++decoder->length] != '\0')
            return nothing;
        decoder->state = DECODER_GROUND;
        return (struct input){.kind = INPUT_PASTE_END};
    }
    decoder->length = byte == PRESSED_ESCAPE ? 1 : 0;
    return byte == PRESSED_ESCAPE ? nothing : (struct input){.kind = INPUT_PASTED, .key = byte};
}

static struct input feed(struct decoder *decoder, unsigned char byte)
{
    switch (decoder->state) {
    case DECODER_GROUND:
        break;
    case DECODER_CHARACTER:
        return feed_character(decoder, byte);
    case DECODER_ESCAPE:
        return feed_escape(decoder, byte);
    case DECODER_LATE_ESCAPE:
        return feed_late_escape(decoder, byte);
    case DECODER_SEQUENCE:
        return feed_sequence(decoder, byte);
    case DECODER_X10:
        return feed_x10(decoder, byte);
    case DECODER_PASTE:
        return feed_paste(decoder, byte);
    case DECODER_STRING:
        return feed_string(decoder, byte);
    case DECODER_STRING_END:
        return feed_string_end(decoder, byte);
    }
    return feed_ground(decoder, byte);
}

/* Whether a byte that comes after a silence belongs to what came before, even if it comes alone. */
static bool surely_goes_on(const struct decoder *decoder, unsigned char byte)
{
    if (decoder->state == DECODER_LATE_ESCAPE)
        return byte == '[';
    if (decoder->state == DECODER_STRING)
        return byte == '\a';
    const bool ends_status_report = byte == 'n' && decoder->held[1] == '0';
    return is_among(byte, "ABCD~$<;") || ends_status_report || (decoder->is_sure && byte >= '@');
}

static bool may_go_on(const struct decoder *decoder, unsigned char byte)
{
    if (decoder->state == DECODER_LATE_ESCAPE)
        return is_among(byte, "O]P_^");
    if (decoder->state == DECODER_STRING)
        return byte >= ' ' && byte <= '~';
    return is_among(byte, "0123456789?") || (byte == 'M' && decoder->length == 1);
}

struct input decoder_feed(struct decoder *decoder, unsigned char byte)
{
    const unsigned char doubted = decoder->doubted;
    if (decoder->is_stalled && doubted == 0 && !surely_goes_on(decoder, byte)) {
        if (!may_go_on(decoder, byte))
            return feed_ground(decoder, byte);
        decoder->doubted = byte;
        return nothing;
    }
    decoder->is_stalled = false;
    decoder->doubted = 0;
    const bool took_back_escape = doubted != 0 && feed(decoder, doubted).takes_back_escape;
    struct input input = feed(decoder, byte);
    input.takes_back_escape = input.takes_back_escape || took_back_escape;
    return input;
}

/* A mouse report is not open to doubt: its digits would drop discs. */
static bool may_stall(const struct decoder *decoder)
{
    return !decoder->is_stalled &&
           (decoder->state == DECODER_STRING ||
            (decoder->state == DECODER_SEQUENCE && decoder->held[1] != '<'));
}

bool decoder_is_guessing(const struct decoder *decoder)
{
    return may_stall(decoder) && !decoder->is_sure;
}

int decoder_patience(const struct decoder *decoder)
{
    if (decoder->state == DECODER_ESCAPE || decoder->doubted != 0 || decoder_is_guessing(decoder))
        return ESCAPE_PATIENCE_MS;
    if (may_stall(decoder))
        return SEQUENCE_PATIENCE_MS;
    return decoder->state == DECODER_GROUND ? 0 : STALL_PATIENCE_MS;
}

struct input decoder_expire(struct decoder *decoder)
{
    if (decoder->doubted != 0)
        return feed_ground(decoder, decoder->doubted);
    if (decoder->state == DECODER_ESCAPE) {
        *decoder = (struct decoder){.state = DECODER_LATE_ESCAPE, .is_stalled = true};
        return key(PRESSED_ESCAPE);
    }
    if (may_stall(decoder) && (decoder->is_sure || !decoder->was_stalled)) {
        decoder->is_stalled = decoder->was_stalled = true;
        return nothing;
    }
    const bool in_paste = decoder->state == DECODER_PASTE;
    (void)enter(decoder, DECODER_GROUND);
    return in_paste ? (struct input){.kind = INPUT_PASTE_END} : nothing;
}
