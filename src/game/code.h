/* What people type to find a game, or their seat in one:
 *
 *   K7QM                  the place in the lobby
 *   K7QM-SECRET           a private game
 *   K7QM[-SECRET].KEY     a rejoin code
 */
#ifndef GAME_CODE_H
#define GAME_CODE_H

#include "base/span.h"

enum { PLACE_LENGTH = 4, KEY_LENGTH = 12 /* 57 bits */ };

/* No vowels, so no words; and nothing that looks like something else. */
extern const char code_alphabet[];

/* Empty for none. */
struct key {
    char text[KEY_LENGTH + 1];
};

/* All zeros for none. */
struct code {
    char place[PLACE_LENGTH + 1];
    struct key secret;
};

struct ticket {
    struct code code;
    struct key key;
};

/* Each takes any letter case. A ticket is the last word, so a whole invitation will do. */
bool key_parse(struct span text, struct key *key);
bool code_parse(struct span text, struct code *code);
bool ticket_parse(struct span text, struct ticket *ticket);

struct code_text {
    char text[PLACE_LENGTH + 1 + KEY_LENGTH + 1];
};

struct ticket_text {
    char text[sizeof(struct code_text) + 1 + KEY_LENGTH];
};

struct code_text code_text(const struct code *code);
struct ticket_text ticket_text(const struct ticket *ticket);

/* Takes as long whichever letter differs. An empty key equals nothing. */
bool key_equals(const struct key *a, const struct key *b);
bool code_equals(const struct code *a, const struct code *b);

struct key key_from_noise(const uint32_t noise[KEY_LENGTH]);

#endif
