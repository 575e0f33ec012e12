/* Whatever a terminal sends, the decoder gives sane events, and is itself again after a pause. */
#include <stdio.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "tui/term/input.h"

FUZZ_SEEDS(SEED("4q\r\n\b\x7f\xc3\xa9\033\033x"), SEED("\033[A\033OB\033[1;5C\033[5~\033Ot\033[[A"),
           SEED("\033[<35;40;12M\033[<0;40;12M\033[<0;40;12m\033[<64;1;1M"),
           SEED("\033[M 44\033[MC\xff\0\033[32;10;10M"), SEED("\033[200~4453\r\033[A\033[201~4"),
           SEED("\033]11;rgb:ffff/ffff/ffff\a\033P1$r0m\033\\\033[0n\033[?62;4c"),
           SEED("\033\xfe[<0;4;4M\033[200~44\xfe"))

enum { PAUSE = 0xfe }; /* this byte is preceded by a silence */

static void require_sane(struct input event)
{
    if (event.kind == INPUT_KEY)
        REQUIRE(event.key >= 0 && event.key <= PRESSED_PAGE_DOWN && event.key != '\r');
    if (event.kind == INPUT_PASTED)
        REQUIRE(event.key >= 0 && event.key <= 0xff && event.key != PRESSED_ESCAPE);
    if (input_is_pointer(event))
        REQUIRE(event.x >= 0 && event.y >= 0);
}

/* Returns the event of the last byte. No other may give one. */
static struct input feed_whole(struct decoder *decoder, const char *sequence)
{
    for (; sequence[1]; sequence++)
        REQUIRE(decoder_feed(decoder, (unsigned char)*sequence).kind == INPUT_NONE);
    return decoder_feed(decoder, (unsigned char)*sequence);
}

static void feed_and_wait(struct decoder *decoder, struct span input)
{
    for (size_t i = 0; i < input.length; i++) {
        const unsigned char byte = (unsigned char)input.start[i];
        if (byte == PAUSE && decoder_patience(decoder) > 0)
            require_sane(decoder_expire(decoder));
        require_sane(decoder_feed(decoder, byte));
    }
    for (int pauses = 0; decoder_patience(decoder) > 0; pauses++) {
        REQUIRE(pauses < 3);
        require_sane(decoder_expire(decoder));
    }
}

static void require_click_decoded(struct decoder *decoder, int x, int y)
{
    char reports[2][32];
    snprintf(reports[0], sizeof *reports, "\033[<0;%d;%dM", x + 1, y + 1);
    snprintf(reports[1], sizeof *reports, "\033[M %c%c", 33 + x, 33 + y);
    for (size_t i = 0; i < sizeof reports / sizeof *reports; i++) {
        const struct input click = feed_whole(decoder, reports[i]);
        REQUIRE(click.kind == INPUT_CLICK && click.x == x && click.y == y);
    }
}

/* Nothing is a key or a click until the closing bracket, which the input may itself hold. */
static void require_paste_is_text(struct decoder *decoder, struct span input)
{
    static const char closing[] = "\033[201~";
    const size_t length = sizeof closing - 1;
    REQUIRE(feed_whole(decoder, "\033[200~").kind == INPUT_NONE);
    for (size_t i = 0; i < input.length; i++) {
        const struct input event = decoder_feed(decoder, (unsigned char)input.start[i]);
        if (i + 1 >= length && memcmp(input.start + i + 1 - length, closing, length) == 0) {
            REQUIRE(event.kind == INPUT_PASTE_END);
            return;
        }
        REQUIRE(event.kind == INPUT_PASTED || event.kind == INPUT_NONE);
        require_sane(event);
    }
    REQUIRE(feed_whole(decoder, closing).kind == INPUT_PASTE_END);
}

/* The input's digits, as the parameters of a sequence that means nothing here. */
static void require_unknown_swallowed(struct decoder *decoder, struct span input)
{
    REQUIRE(feed_whole(decoder, "\033[").kind == INPUT_NONE);
    for (size_t i = 0; i < input.length; i++)
        if (input.start[i] >= '0' && input.start[i] <= '?')
            REQUIRE(decoder_feed(decoder, (unsigned char)input.start[i]).kind == INPUT_NONE);
    REQUIRE(decoder_feed(decoder, 'z').kind == INPUT_NONE);
}

void fuzz_one(struct span input)
{
    enum { X10_CELLS = 223 };
    struct decoder decoder = {0};
    feed_and_wait(&decoder, input);
    require_click_decoded(&decoder, (int)(input.length % X10_CELLS),
                          input.length > 0 ? (unsigned char)input.start[0] % X10_CELLS : 0);
    require_paste_is_text(&decoder, input);
    require_unknown_swallowed(&decoder, input);
    const struct input digit = decoder_feed(&decoder, '4');
    REQUIRE(digit.kind == INPUT_KEY && digit.key == '4');
}
