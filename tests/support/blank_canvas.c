/* A canvas that is freed with the scratch folder. */
#include "support/blank_canvas.h"

#include <stdlib.h>

#include "support/scratch.h"

static void release(void *canvas)
{
    canvas_free(canvas);
    free(canvas);
}

struct canvas *blank_canvas(int width, int height, enum glyph_set glyphs)
{
    struct canvas *canvas = calloc(1, sizeof *canvas);
    scratch_defer(release, canvas);
    canvas_resize(canvas, width, height);
    canvas_clear(canvas, (struct look){.glyphs = glyphs});
    return canvas;
}
