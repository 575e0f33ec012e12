/* Numbers the pairs of colours in use, and lets curses carry colours that terminfo lacks. No I/O.
 *
 * Nearly every terminal with true colour is described as having 256. So curses is given, for each
 * pair, two palette indexes that only spell the pair's number, and its output is then translated.
 */
#ifndef TUI_TERM_PAIRS_H
#define TUI_TERM_PAIRS_H

#include "base/text.h"

/* Each is a palette index, or PAIR_EXACT plus 0xRRGGBB. */
struct pair {
    int fore, back;
};

enum { PAIR_EXACT = 1 << 24, MOST_PAIRS = 32767, PAIR_SLOTS = 1 << 16 };

/* All zeros to begin with. Numbers count from 1. */
struct pairs {
    int count;
    struct pair listed[MOST_PAIRS + 1];
    uint16_t slots[PAIR_SLOTS]; /* a hash table of numbers */
};

/* A new pair gets the next number; or 0, if that would be above `limit`. */
int pairs_number(struct pairs *pairs, struct pair pair, int limit);
void pairs_clear(struct pairs *pairs);

/* The two indexes that spell a number. */
struct pair pairs_stand_in(int number);

/* Whether pairs_translate() would know terminfo's bytes for the stand-in of pair 1. */
bool pairs_can_translate(const char *set_colors);

/* Copies what curses wrote, with the real colours, and of those only the ones that change. */
void pairs_translate(const struct pairs *pairs, const char *written, struct text *out);

#endif
