/* A person's name. */
#include "game/name.h"

#include "base/unicode.h"

#include <string.h>

/* None of these combines, is wide or turns the text round. */
bool name_allows(uint32_t character)
{
    if (character == 0x38b || character == 0x38d || character == 0x3a2) /* unassigned */
        return false;
    return (character >= ' ' && character <= '~') || (character >= 0xc0 && character <= 0x24f) ||
           (character >= 0x386 && character <= 0x481) || (character >= 0x48a && character <= 0x4ff);
}

struct name name_from(struct span text)
{
    struct name name = {""};
    struct text allowed = {0};
    text_add_allowed(&allowed, span_trim(text), name_allows);
    const struct span kept = span_trim(span_within(text_span(&allowed), NAME_LETTERS));
    memcpy(name.text, kept.start, kept.length);
    /* That word means the player at this terminal. */
    if (span_is(kept, "you"))
        name.text[kept.length] = '?';
    text_free(&allowed);
    return name;
}

struct name name_of_second(struct name name)
{
    const int room = NAME_LETTERS - text_width(NAME_OF_SECOND);
    memcpy(name.text + span_within(span_of(name.text), room).length, NAME_OF_SECOND,
           sizeof NAME_OF_SECOND);
    return name;
}
