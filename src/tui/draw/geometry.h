/* Places on the screen. */
#ifndef TUI_DRAW_GEOMETRY_H
#define TUI_DRAW_GEOMETRY_H

#include <stdbool.h>

struct point {
    int x, y;
};

struct rect {
    int x, y, width, height;
};

static inline bool rect_contains(struct rect area, struct point point)
{
    return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y &&
           point.y < area.y + area.height;
}

/* The corner of something of that size, in the middle of `room`. */
static inline struct point rect_centred(struct rect room, struct point size)
{
    return (struct point){room.x + (room.width - size.x) / 2, room.y + (room.height - size.y) / 2};
}

#endif
