/* Large letters of our own: strokes with round ends, for any size in cells or in pixels.
 *
 * Lengths are in heights of a capital. x runs right from the start of the text, and y down from the
 * top of a capital, so the baseline is 1; tails reach LETTERS_DEPTH. These are the strokes'
 * middles: the ink reaches half a stroke's weight further. */
#ifndef TUI_DRAW_LETTERS_H
#define TUI_DRAW_LETTERS_H

#include <stdbool.h>

#define LETTERS_DEPTH 1.3F
#define LETTERS_WEIGHT 0.2F /* a bold stroke; the spacing allows for it */

/* The one mark beyond ASCII, with which a Spanish cheer opens. */
enum { LETTERS_OPENING_MARK = 0xa1 };

/* Takes a character off the front of UTF-8 text. One that no font has may come as several zeros. */
int letters_take(const char **text);

/* Whether it is all ASCII letters, digits, spaces and ¡ ! ? . , ' - : */
bool letters_can_write(const char *text);

float letters_width(const char *text);

/* To the middle of the nearest stroke. Beyond 0.3 it says only that it is at least that. */
float letters_distance(const char *text, float x, float y);

bool letters_ink(const char *text, float x, float y, float weight);

#endif
