/* A person's name. */
#include "game/name.h"

#include "base/unicode.h"

#include <string.h>

enum { MOST_MARKS = 4 /* on one letter: as many as curses holds */ };

bool name_allows(uint32_t character)
{
    /* The joiners, U+200C and U+200D, are not here: Persian and Sinhala spell with them. */
    static const struct {
        uint32_t first, last;
    } unseen[] = {{0xad, 0xad},       {0x61c, 0x61c},    {0x115f, 0x1160}, {0x180e, 0x180e},
                  {0x200b, 0x200b},   {0x200e, 0x200f},  {0x2028, 0x202e}, {0x2060, 0x206f},
                  {0x3164, 0x3164},   {0xfeff, 0xfeff},  {0xffa0, 0xffa0}, {0xfff9, 0xfffc},
                  {0x1d173, 0x1d17a}, {0xe0000, 0xe007f}};
    for (int i = 0; i < COUNT_OF(unseen); i++)
        if (character >= unseen[i].first && character <= unseen[i].last)
            return false;
    return unicode_is_printable(character);
}

/* Takes a character and its marks. Only a letter keeps them: on an emoji or a blank, they would
 * change its width in some terminals and not in others. */
static struct span take_letter(struct span *rest)
{
    struct span letter = *rest;
    const uint32_t base = unicode_take(rest);
    letter.length = unicode_width(base) > 0 ? letter.length - rest->length : 0;
    int room = letter.length > 0 && unicode_is_letter(base) ? MOST_MARKS : 0;
    for (struct span next = *rest; next.length > 0 && unicode_width(unicode_take(&next)) == 0;) {
        if (room-- > 0)
            letter.length += rest->length - next.length;
        *rest = next;
    }
    return letter;
}

/* The beginning of `text` that leaves room for `suffix`, and then that. */
static struct name fitted(struct span text, const char *suffix)
{
    struct text kept = {0};
    struct name name = {""};
    while (text.length > 0) {
        text_add_span(&kept, take_letter(&text));
        const struct span so_far = span_trim(text_span(&kept));
        if (so_far.length + strlen(suffix) > NAME_BYTES ||
            span_within(so_far, NAME_COLUMNS - text_width(suffix)).length < so_far.length)
            break;
        memcpy(name.text, so_far.start, so_far.length);
    }
    text_free(&kept);
    memcpy(name.text + strlen(name.text), suffix, strlen(suffix));
    return name;
}

static bool is_space(uint32_t c)
{
    return c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x205f ||
           c == 0x3000;
}

static bool is_direction_mark(uint32_t c)
{
    return c == 0x61c || c == 0x200e || c == 0x200f || (c >= 0x202a && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069);
}

/* That word means the player at this terminal, whatever joiners or marks hide in it. */
static bool reads_as_you(struct span name)
{
    struct text seen = {0};
    while (name.length > 0) {
        const uint32_t character = unicode_take(&name);
        if (unicode_width(character) > 0)
            text_add_character(&seen, character);
    }
    const bool is_you = span_is(text_span(&seen), "you");
    text_free(&seen);
    return is_you;
}

struct name name_from(struct span text)
{
    struct text allowed = {0};
    for (text = span_trim(text); text.length > 0;) {
        struct span bytes = text;
        const uint32_t character = unicode_take(&text);
        bytes.length -= text.length;
        if (!is_direction_mark(character))
            text_add_allowed(&allowed, is_space(character) ? span_of(" ") : bytes, name_allows);
    }
    const struct name name = fitted(text_span(&allowed), "");
    text_free(&allowed);
    return reads_as_you(span_of(name.text)) ? fitted(span_of(name.text), "?") : name;
}

struct name name_of_second(struct name name)
{
    return fitted(span_of(name.text), NAME_OF_SECOND);
}
