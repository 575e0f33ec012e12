#include "support/pictures.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>
#include <zlib.h>

enum { MOST_IMAGES = 512, MOST_PLACED = 2048, MOST_PACKED = 1 << 20, REGISTERS = 16 };

struct image {
    int id, width, height;
    unsigned char *rgba; /* NULL if the slot is free */
};

struct placed {
    const struct image *image;
    int id, depth;
    struct spot at, from, size;
};

struct pictures {
    struct pty *pty;
    VTerm *terminal;
    struct spot size, cell;
    size_t taken;
    bool is_mid_frame;
    int sent;
    int *sixels; /* for each pixel of the screen */
    struct image images[MOST_IMAGES], coming;
    unsigned char packed[MOST_PACKED];
    size_t packed_length;
    int placed_count;
    struct placed placed[MOST_PLACED]; /* the deepest first */
};

static int *sixel_at(const struct pictures *pictures, int row, int column)
{
    assert_in_range(row, 0, pictures->size.row * pictures->cell.row - 1);
    assert_in_range(column, 0, pictures->size.column * pictures->cell.column - 1);
    return &pictures->sixels[row * pictures->size.column * pictures->cell.column + column];
}

static int on_erase(VTermRect area, int selective, void *user)
{
    const struct pictures *pictures = user;
    const struct spot cell = pictures->cell;
    for (int y = area.start_row * cell.row; y < area.end_row * cell.row; y++)
        memset(sixel_at(pictures, y, area.start_col * cell.column), 0xff,
               (size_t)(area.end_col - area.start_col) * (size_t)cell.column * sizeof(int));
    return 1;
}

static int on_glyph(VTermGlyphInfo *glyph, VTermPos at, void *user)
{
    return on_erase((VTermRect){at.row, at.row + 1, at.col, at.col + glyph->width}, 0, user);
}

static int on_scroll(VTermRect area, int down, int right, void *user)
{
    for (int row = area.start_row; row < area.end_row; row++)
        for (int column = area.start_col; column < area.end_col; column++)
            assert_false(pictures_cover(user, (struct spot){row, column}));
    return 1;
}

struct pictures *pictures_watch(struct pty *pty, struct spot cell)
{
    static const VTermStateCallbacks callbacks = {
        .putglyph = on_glyph, .erase = on_erase, .scrollrect = on_scroll};
    struct pictures *pictures = calloc(1, sizeof *pictures);
    assert_non_null(pictures);
    const struct spot size = pictures->size = pty_size(pty);
    pictures->pty = pty;
    pictures->cell = cell;
    pictures->sixels = calloc((size_t)size.row * (size_t)cell.row,
                              sizeof(int) * (size_t)size.column * cell.column);
    pictures->terminal = vterm_new(size.row, size.column);
    vterm_set_utf8(pictures->terminal, 1);
    vterm_state_set_callbacks(vterm_obtain_state(pictures->terminal), &callbacks, pictures);
    vterm_state_reset(vterm_obtain_state(pictures->terminal), 1);
    return pictures;
}

void pictures_free(struct pictures *pictures)
{
    for (int i = 0; i < MOST_IMAGES; i++)
        free(pictures->images[i].rgba);
    vterm_free(pictures->terminal);
    free(pictures->sixels);
    free(pictures);
}

static struct spot cursor_in_pixels(const struct pictures *pictures)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(pictures->terminal), &at);
    return (struct spot){at.row * pictures->cell.row, at.col * pictures->cell.column};
}

/* Steps over the character before it. */
static int take_number(const char **text)
{
    char *end;
    const int number = (int)strtol(*text + 1, &end, 10);
    *text = end;
    return number;
}

static int take_register(const char **text, int registers[REGISTERS])
{
    const int index = take_number(text);
    assert_in_range(index, 0, REGISTERS - 1);
    if (**text == ';') {
        assert_int_equal(take_number(text), 2);
        registers[index] = 0;
        for (int i = 0; i < 3; i++)
            registers[index] = registers[index] << 8 | (take_number(text) * 255 + 50) / 100;
    }
    return registers[index];
}

static void take_sixel(struct pictures *pictures, const char *text)
{
    const struct spot corner = cursor_in_pixels(pictures);
    assert_memory_equal(text, "0;1q\"1;1;", 9);
    text += 8;
    const int width = take_number(&text);
    const int height = take_number(&text);
    /* Or the cursor would go below the last row, and scroll the screen. */
    assert_true(corner.row + height <= (pictures->size.row - 1) * pictures->cell.row);
    int registers[REGISTERS] = {0};
    int color = 0;
    for (int x = 0, y = 0; *text != '\033';) {
        if (*text == '#') {
            color = take_register(&text, registers);
        } else if (*text == '$' || *text == '-') {
            x = 0;
            y += *text++ == '-' ? 6 : 0;
        } else {
            const int end = x + (*text == '!' ? take_number(&text) : 1);
            const int bits = *text++ - '?';
            assert_in_range(bits, 0, 63);
            assert_true(end <= width && (height - y >= 6 || bits >> (height - y) == 0));
            for (; x < end; x++)
                for (int bit = 0; bit < 6; bit++)
                    if (bits >> bit & 1)
                        *sixel_at(pictures, corner.row + y + bit, corner.column + x) = color;
        }
    }
    pictures->sent++;
}

/* A number, or a letter's code; 0 if the command lacks the key. */
static int value_of(const char *command, char key)
{
    for (; *command != ';' && *command != '\033'; command++)
        if (command[0] == key && command[1] == '=')
            return command[2] > '9' ? command[2] : (int)strtol(command + 2, NULL, 10);
    return 0;
}

static struct image *image_with(struct pictures *pictures, int id)
{
    for (int i = 0; i < MOST_IMAGES; i++)
        if (pictures->images[i].id == id)
            return &pictures->images[i];
    return NULL;
}

static void take_chunk(struct pictures *pictures, const char *command)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const char *text = strchr(command, ';') + 1;
    assert_in_range(strcspn(text, "\033"), 4, 4096);
    for (unsigned bits = 0, count = 0; *text != '\033' && *text != '='; text++) {
        bits = bits << 6 | (unsigned)(strchr(digits, *text) - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            pictures->packed[pictures->packed_length++] = (unsigned char)(bits >> count);
        }
    }
    if (value_of(command, 'm'))
        return;
    struct image image = pictures->coming;
    const size_t size = (size_t)image.width * (size_t)image.height * 4;
    uLongf length = size;
    assert_null(image_with(pictures, image.id));
    assert_non_null(image_with(pictures, 0));
    image.rgba = malloc(size);
    *image_with(pictures, 0) = image;
    assert_int_equal(uncompress(image.rgba, &length, pictures->packed, pictures->packed_length),
                     Z_OK);
    assert_int_equal(length, size);
    pictures->packed_length = 0;
    pictures->sent++;
}

/* An id of 0 stands for all. */
static void unplace(struct pictures *pictures, const struct image *image, int id)
{
    int kept = 0;
    for (int i = 0; i < pictures->placed_count; i++) {
        const struct placed placed = pictures->placed[i];
        if (placed.image != image || (id != 0 && placed.id != id))
            pictures->placed[kept++] = placed;
    }
    pictures->placed_count = kept;
}

static void place(struct pictures *pictures, const struct image *image, const char *command)
{
    const struct spot corner = cursor_in_pixels(pictures);
    struct placed placed = {
        .image = image,
        .id = value_of(command, 'p'),
        .depth = value_of(command, 'z'),
        .at = {corner.row + value_of(command, 'Y'), corner.column + value_of(command, 'X')},
        .from = {value_of(command, 'y'), value_of(command, 'x')},
        .size = {value_of(command, 'h'), value_of(command, 'w')},
    };
    if (placed.size.row == 0)
        placed.size = (struct spot){image->height, image->width};
    assert_int_equal(value_of(command, 'C'), 1);
    assert_true(placed.from.row + placed.size.row <= image->height &&
                placed.from.column + placed.size.column <= image->width);
    (void)sixel_at(pictures, placed.at.row + placed.size.row - 1,
                   placed.at.column + placed.size.column - 1);
    unplace(pictures, image, placed.id);
    int at = pictures->placed_count++;
    assert_true(at < MOST_PLACED);
    for (; at > 0 && pictures->placed[at - 1].depth > placed.depth; at--)
        pictures->placed[at] = pictures->placed[at - 1];
    pictures->placed[at] = placed;
}

static void take_kitty(struct pictures *pictures, const char *command)
{
    const int action = value_of(command, 'a');
    if (action == 'q')
        return;
    assert_int_equal(value_of(command, 'q'), 2);
    if (action == 't')
        pictures->coming = (struct image){value_of(command, 'i'), value_of(command, 's'),
                                          value_of(command, 'v'), NULL};
    if (action == 't' || action == 0) {
        take_chunk(pictures, command);
        return;
    }
    if (value_of(command, 'd') == 'A') {
        pictures->placed_count = 0;
        return;
    }
    struct image *image = image_with(pictures, value_of(command, 'i'));
    assert_true(image && image->rgba);
    if (action == 'p') {
        place(pictures, image, command);
        return;
    }
    unplace(pictures, image, value_of(command, 'p'));
    if (value_of(command, 'd') == 'I') {
        free(image->rgba);
        *image = (struct image){0};
    }
}

bool pictures_catch_up(struct pictures *pictures)
{
    const char *output = pty_output(pictures->pty);
    const size_t length = pty_byte_count(pictures->pty);
    while (pictures->taken < length) {
        const char *at = output + pictures->taken;
        const size_t left = length - pictures->taken;
        if (at[0] == '\033' && left < 2)
            return false;
        if (at[0] == '\033' && (at[1] == 'P' || at[1] == '_')) {
            const char *end = memchr(at + 1, '\033', left - 2);
            if (!end)
                return false;
            if (at[1] == '_')
                take_kitty(pictures, at + 3);
            else if (at[2] == '0')
                take_sixel(pictures, at + 2);
            pictures->taken += (size_t)(end + 2 - at);
            continue;
        }
        if (at[0] == '\033' && (at[1] == '7' || at[1] == '8'))
            pictures->is_mid_frame = at[1] == '7';
        const char *next = memchr(at + 1, '\033', left - 1);
        const size_t count = next ? (size_t)(next - at) : left;
        vterm_input_write(pictures->terminal, at, count);
        pictures->taken += count;
    }
    return !pictures->is_mid_frame;
}

int pictures_color(const struct pictures *pictures, struct spot at)
{
    int color = *sixel_at(pictures, at.row, at.column);
    for (int i = 0; i < pictures->placed_count; i++) {
        const struct placed *placed = &pictures->placed[i];
        const int y = at.row - placed->at.row;
        const int x = at.column - placed->at.column;
        if (y < 0 || x < 0 || y >= placed->size.row || x >= placed->size.column)
            continue;
        const int index = (y + placed->from.row) * placed->image->width + x + placed->from.column;
        const unsigned char *over = &placed->image->rgba[4 * (size_t)index];
        const int under = color != NO_PICTURE
                              ? color
                              : (int)pty_background(pictures->pty, at.row / pictures->cell.row,
                                                    at.column / pictures->cell.column);
        color = 0;
        for (int k = 0; k < 3; k++)
            color = color << 8 |
                    (over[k] * over[3] + (under >> (16 - 8 * k) & 255) * (255 - over[3])) / 255;
    }
    return color;
}

bool pictures_cover(const struct pictures *pictures, struct spot cell)
{
    const struct spot size = pictures->cell;
    const struct spot at = {cell.row * size.row, cell.column * size.column};
    for (int i = 0; i < pictures->placed_count; i++) {
        const struct placed *placed = &pictures->placed[i];
        if (placed->at.row < at.row + size.row && at.row < placed->at.row + placed->size.row &&
            placed->at.column < at.column + size.column &&
            at.column < placed->at.column + placed->size.column)
            return true;
    }
    return *sixel_at(pictures, at.row, at.column) != NO_PICTURE;
}

int pictures_covered_cells(const struct pictures *pictures)
{
    int count = 0;
    for (int row = 0; row < pictures->size.row; row++)
        for (int column = 0; column < pictures->size.column; column++)
            count += pictures_cover(pictures, (struct spot){row, column});
    return count;
}

int pictures_sent(const struct pictures *pictures)
{
    return pictures->sent;
}

size_t pictures_held(const struct pictures *pictures)
{
    size_t bytes = 0;
    for (int i = 0; i < MOST_IMAGES; i++)
        bytes += (size_t)pictures->images[i].width * (size_t)pictures->images[i].height * 4;
    return bytes;
}
