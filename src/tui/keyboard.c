/* Hands the terminal's input to the screens. */
#include "tui/keyboard.h"

#include "base/unicode.h"
#include "os/clock.h"

/* A long paste comes in several reads, and the last may look like typing. */
enum { LONG_PASTE = 256, PASTE_GAP_MS = 100 };

/* What one read holds. */
struct burst {
    int characters;   /* a letter that is held down counts once */
    unsigned letters; /* a bit for each */
    bool has_stray;   /* a character that is no key */
    int downs;
};

static struct burst survey(struct decoder ahead, struct span bytes)
{
    struct burst burst = {0};
    int previous = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        const struct input input = decoder_feed(&ahead, (unsigned char)bytes.start[i]);
        burst.downs += input.kind == INPUT_KEY && input.key == PRESSED_DOWN;
        if (input.kind != INPUT_KEY || input.key >= PRESSED_UP)
            continue;
        const uint32_t letter = unicode_lower((uint32_t)keys_meant(input.key));
        const bool is_letter = letter >= 'a' && letter <= 'z';
        const bool is_held = input.key == previous && is_letter && keys_is_bound((int)letter) &&
                             bytes.length < LONG_PASTE;
        burst.characters += !is_held;
        burst.has_stray = burst.has_stray || (input.key > ' ' && !keys_is_bound(input.key));
        if (is_letter)
            burst.letters |= 1U << (letter - 'a');
        previous = input.key;
    }
    return burst;
}

/* A terminal without bracketed paste sends text as keys. Typing never brings, in one read, a run
 * of characters of which some mean nothing, nor many different letters. */
static bool looks_pasted(const struct keyboard *keyboard, struct burst burst)
{
    enum { SHORTEST_PASTE = 4, LETTERS_OF_PROSE = 5 };
    return burst.characters > 0 &&
           (keyboard->is_in_long_paste || (burst.has_stray && burst.characters >= SHORTEST_PASTE) ||
            __builtin_popcount(burst.letters) >= LETTERS_OF_PROSE);
}

static void paste_key(struct ui *ui, int key)
{
    struct text bytes = {0};
    if (key < PRESSED_UP)
        text_add_character(&bytes, (uint32_t)key);
    for (size_t i = 0; i < bytes.length; i++)
        ui_input(ui, (struct input){.kind = INPUT_PASTED, .key = (unsigned char)bytes.bytes[i]});
    text_free(&bytes);
}

static enum ui_action action_of(struct ui *ui, int key)
{
    return keys_lookup(ui_layer(ui)->screen->context, key).action;
}

static const struct input escape = {.kind = INPUT_KEY, .key = PRESSED_ESCAPE};

/* Opening or closing a menu can be taken back, so it is done at once. Leaving cannot. */
static void take_lone_escape(struct keyboard *keyboard, struct ui *ui)
{
    keyboard->holds_escape = action_of(ui, PRESSED_ESCAPE) == UI_LEAVE ||
                             (ui->study_layer > 0 && ui->top == ui->study_layer);
    keyboard->top_before_escape = ui->top;
    if (!keyboard->holds_escape)
        ui_input(ui, escape);
    keyboard->top_after_escape = ui->top;
}

static void take_back_escape(struct keyboard *keyboard, struct ui *ui)
{
    if (ui->top == keyboard->top_after_escape)
        ui->top = keyboard->top_before_escape;
    keyboard->holds_escape = false;
}

static void release_escape(struct keyboard *keyboard, struct ui *ui)
{
    if (keyboard->holds_escape)
        ui_input(ui, escape);
    keyboard->holds_escape = false;
}

void keyboard_feed(struct keyboard *keyboard, struct ui *ui, struct span bytes, millis now)
{
    const struct burst burst = survey(keyboard->decoder, bytes);
    const bool pasted = looks_pasted(keyboard, burst);
    const bool was_guessing = decoder_is_guessing(&keyboard->decoder);
    for (size_t i = 0; i < bytes.length && !app_is_quitting(ui->app); i++) {
        const struct input input = decoder_feed(&keyboard->decoder, (unsigned char)bytes.start[i]);
        if (input.takes_back_escape)
            take_back_escape(keyboard, ui);
        if (input.kind == INPUT_NONE)
            continue;
        release_escape(keyboard, ui);
        /* Some terminals turn a notch of the wheel into several Downs, whatever they are told. */
        const bool is_wheel = burst.downs > 1 && input.key == PRESSED_DOWN;
        if (pasted && input.kind == INPUT_KEY)
            paste_key(ui, input.key);
        else if (!is_wheel || action_of(ui, PRESSED_DOWN) != UI_DROP)
            ui_input(ui, input);
    }
    if (pasted)
        ui_input(ui, (struct input){.kind = INPUT_PASTE_END});
    if (pasted && bytes.length >= LONG_PASTE) {
        keyboard->is_in_long_paste = true;
        keyboard->paste_ends = NEVER;
    }
    if (!was_guessing || !decoder_is_guessing(&keyboard->decoder))
        keyboard->last_input = now;
}

/* While an answer is awaited, a sequence that pauses is that answer and not Alt with a key. Esc
 * itself need not wait, as it can be taken back. */
static millis decoder_deadline(const struct keyboard *keyboard)
{
    const int patience = decoder_patience(&keyboard->decoder);
    if (patience == 0)
        return NEVER;
    const millis usual = keyboard->last_input + patience;
    const bool may_wait = keyboard->decoder.state != DECODER_ESCAPE;
    return may_wait && keyboard->answers_until > usual ? keyboard->answers_until : usual;
}

/* Only silence ends a paste. The time that we took to read it, on a busy machine, is none. */
static millis tend_paste(struct keyboard *keyboard, millis now)
{
    if (keyboard->paste_ends == NEVER)
        keyboard->paste_ends = now + PASTE_GAP_MS;
    else if (now >= keyboard->paste_ends)
        keyboard->is_in_long_paste = false;
    return keyboard->is_in_long_paste ? keyboard->paste_ends : NEVER;
}

millis keyboard_tend(struct keyboard *keyboard, struct ui *ui, millis now)
{
    enum { ESCAPE_HOLD_MS = 500 };
    if (now >= decoder_deadline(keyboard)) {
        const struct input input = decoder_expire(&keyboard->decoder);
        release_escape(keyboard, ui);
        if (input.kind == INPUT_KEY && input.key == PRESSED_ESCAPE)
            take_lone_escape(keyboard, ui);
        else
            ui_input(ui, input);
    }
    const millis escape_due = keyboard->last_input + ESCAPE_HOLD_MS;
    if (now >= escape_due)
        release_escape(keyboard, ui);
    const millis paste_due = tend_paste(keyboard, now);
    return clock_sooner(clock_sooner(decoder_deadline(keyboard), paste_due),
                        keyboard->holds_escape ? escape_due : NEVER);
}
