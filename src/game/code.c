/* Game codes and the keys to seats. */
#include "game/code.h"

#include <stdio.h>
#include <string.h>

const char code_alphabet[] = "23456789BCDFGHJKMNPQRSTVWXZ";

static bool read_letters(struct span text, size_t length, char *letters)
{
    if (text.length != length)
        return false;
    for (size_t i = 0; i < length; i++) {
        const char typed = text.start[i];
        letters[i] = (char)(typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed);
        if (!memchr(code_alphabet, letters[i], sizeof code_alphabet - 1))
            return false;
    }
    letters[length] = '\0';
    return true;
}

bool key_parse(struct span text, struct key *key)
{
    return read_letters(text, KEY_LENGTH, key->text);
}

bool code_parse(struct span text, struct code *code)
{
    *code = (struct code){0};
    const struct span place = span_take_until(&text, "-");
    return read_letters(place, PLACE_LENGTH, code->place) &&
           (text.length == 0 || key_parse(text, &code->secret));
}

bool ticket_parse(struct span text, struct ticket *ticket)
{
    *ticket = (struct ticket){0};
    text = span_last_word(text);
    const struct span code = span_take_until(&text, ".");
    return code_parse(code, &ticket->code) && (text.length == 0 || key_parse(text, &ticket->key));
}

struct code_text code_text(const struct code *code)
{
    struct code_text written;
    (void)snprintf(written.text, sizeof written.text, "%s%s%s", code->place,
                   code->secret.text[0] ? "-" : "", code->secret.text);
    return written;
}

struct ticket_text ticket_text(const struct ticket *ticket)
{
    struct ticket_text written;
    (void)snprintf(written.text, sizeof written.text, "%s%s%s", code_text(&ticket->code).text,
                   ticket->key.text[0] ? "." : "", ticket->key.text);
    return written;
}

bool key_equals(const struct key *a, const struct key *b)
{
    int difference = 0;
    for (int i = 0; i < KEY_LENGTH; i++)
        difference |= a->text[i] ^ b->text[i];
    return difference == 0 && a->text[0] != '\0';
}

bool code_equals(const struct code *a, const struct code *b)
{
    return strcmp(a->place, b->place) == 0 && strcmp(a->secret.text, b->secret.text) == 0;
}

struct key key_from_noise(const uint32_t noise[KEY_LENGTH])
{
    struct key key = {""};
    for (int i = 0; i < KEY_LENGTH; i++)
        key.text[i] = code_alphabet[noise[i] % (sizeof code_alphabet - 1)];
    return key;
}
