/* What a terminal with sixel and kitty graphics would show of a program's output. It fails the test
 * on a picture that is malformed or off the screen, and on scrolling while any is shown. */
#ifndef SUPPORT_PICTURES_H
#define SUPPORT_PICTURES_H

#include "support/pty.h"

enum { NO_PICTURE = -1 };

struct pictures;

/* `cell` is in pixels. The pty must not grow beyond its size at this time. */
struct pictures *pictures_watch(struct pty *pty, struct spot cell);
void pictures_free(struct pictures *pictures);

/* Takes in the output so far, and says whether it ends between two frames' pictures. */
bool pictures_catch_up(struct pictures *pictures);

/* 0xRRGGBB over the cell's background, or NO_PICTURE. `at` is in pixels. */
int pictures_color(const struct pictures *pictures, struct spot at);

bool pictures_cover(const struct pictures *pictures, struct spot cell);
int pictures_covered_cells(const struct pictures *pictures);

/* How many images were sent, and the bytes of those that a kitty terminal still holds. */
int pictures_sent(const struct pictures *pictures);
size_t pictures_held(const struct pictures *pictures);

#endif
