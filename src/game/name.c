/* A person's name. */
#include "game/name.h"

#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

struct span name_take_character(struct span *rest)
{
    struct span character = {rest->start, 1};
    while ((unsigned char)rest->start[0] >= 0x80 && character.length < rest->length &&
           is_continuation(rest->start[character.length]))
        character.length++;
    *rest = span_after(*rest, character.length);
    return character;
}

/* None of these combines, is wide or turns the text round. */
static bool is_allowed(struct span character)
{
    const unsigned lead = (unsigned char)character.start[0];
    if (character.length != 2 || (lead & 0xe0) != 0xc0)
        return lead >= ' ' && lead <= '~';
    const unsigned point = (lead & 0x1f) << 6 | ((unsigned char)character.start[1] & 0x3f);
    if (point == 0x38b || point == 0x38d || point == 0x3a2) /* unassigned, so of no width */
        return false;
    return (point >= 0xc0 && point <= 0x24f) || (point >= 0x386 && point <= 0x481) ||
           (point >= 0x48a && point <= 0x4ff);
}

struct name name_from(struct span text)
{
    struct name name = {""};
    size_t length = 0;
    text = span_trim(text);
    for (int letters = 0; letters < NAME_LETTERS && text.length > 0; letters++) {
        struct span character = name_take_character(&text);
        if (!is_allowed(character))
            character = span_of("?");
        memcpy(name.text + length, character.start, character.length);
        length += character.length;
    }
    while (length > 0 && name.text[length - 1] == ' ')
        name.text[--length] = '\0';
    /* That word means the player at this terminal. */
    if (span_is(span_of(name.text), "you"))
        name.text[length] = '?';
    return name;
}

struct phrase name_shortened(const char *text, int letters)
{
    struct span rest = span_of(text);
    for (int i = 0; i < letters && rest.length > 0; i++)
        (void)name_take_character(&rest);
    return phrase_of("%.*s", (int)(rest.start - text), text);
}

struct phrase name_in_ascii(const char *text)
{
    struct phrase plain = {""};
    size_t length = 0;
    for (struct span rest = span_of(text); rest.length > 0 && length + 1 < PHRASE_SIZE;) {
        const char first = name_take_character(&rest).start[0];
        plain.text[length++] = (char)((unsigned char)first < 0x80 ? first : '?');
    }
    return plain;
}
