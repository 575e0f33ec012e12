/* Reads the opening book. */
#include "engine/solver/book.h"

#include "engine/rules/bits.h"

#include <string.h>

enum { HEIGHT_BITS = 3, HEIGHT_MASK = 7, FIELD_BYTES = BOOK_SHAPE_BYTES / 2 };
#define COLOURS_MASK ((UINT64_C(1) << BOOK_MAX_DISCS) - 1)

#ifdef __APPLE__ /* Mach-O; the others have ELF */
#define READ_ONLY_SECTION "__TEXT,__const"
#define HIDDEN_LABEL(name) ".globl _" name "\n.private_extern _" name "\n_" name ":\n"
#else
#define READ_ONLY_SECTION ".rodata"
#define HIDDEN_LABEL(name) ".globl " name "\n.hidden " name "\n" name ":\n"
#endif

/* Megabytes as a C array would take minutes to compile. The path is from the project's root.
 * The size is a number, since a Mach-O linker may part a label at the end from its bytes. */
// clang-format off
__asm__(".pushsection " READ_ONLY_SECTION "\n"
        ".p2align 2\n"
        HIDDEN_LABEL("book_size") ".long 2f - 1f\n"
        HIDDEN_LABEL("book_bytes") "1: .incbin \"src/engine/solver/book.bin\"\n"
        "2: .popsection");
// clang-format on
extern const unsigned char book_bytes[];
extern const uint32_t book_size;

static uint32_t number_at(const unsigned char *bytes, size_t length)
{
    uint32_t number = 0;
    while (length-- > 0)
        number = number << 8 | bytes[length];
    return number;
}

static uint32_t shape_at(const struct book *book, size_t index)
{
    return number_at(book->shapes + index * BOOK_SHAPE_BYTES, FIELD_BYTES);
}

/* Where the entries of shape number `index` begin, and those of the one before end. */
static size_t start_of(const struct book *book, size_t index)
{
    return index == 0
               ? 0
               : number_at(book->shapes + index * BOOK_SHAPE_BYTES - FIELD_BYTES, FIELD_BYTES);
}

bool book_open(struct book *book, const unsigned char *bytes, size_t size)
{
    *book = (struct book){0};
    if (size < BOOK_HEADER_BYTES || memcmp(bytes, BOOK_MAGIC, strlen(BOOK_MAGIC)) != 0)
        return false;
    const uint32_t most_discs = number_at(bytes + 8, 4);
    const size_t shape_count = number_at(bytes + 12, 4);
    if (most_discs > BOOK_MAX_DISCS || shape_count > (size - BOOK_HEADER_BYTES) / BOOK_SHAPE_BYTES)
        return false;
    const size_t head = BOOK_HEADER_BYTES + shape_count * BOOK_SHAPE_BYTES;
    const struct book opened = {bytes + BOOK_HEADER_BYTES, bytes + head, shape_count,
                                (int)most_discs};
    if (head + start_of(&opened, shape_count) != size)
        return false;
    *book = opened;
    return true;
}

struct book book_embedded(void)
{
    struct book book;
    (void)book_open(&book, book_bytes, book_size);
    return book;
}

static book_key key_as_it_stands(fir_cells first, fir_cells taken)
{
    uint64_t shape = 0, colours = 0;
    for (int shift = 0; shift < FIR_COLUMNS * STEP_ACROSS; shift += STEP_ACROSS) {
        const int height = __builtin_ctzll(~(taken >> shift));
        shape = shape << HEIGHT_BITS | (uint64_t)height;
        colours = colours << height | (first >> shift & bits_column(0));
    }
    return shape << BOOK_MAX_DISCS | colours;
}

book_key book_key_of(fir_board board)
{
    const fir_cells first = board.discs[FIR_FIRST];
    const fir_cells taken = first | board.discs[FIR_SECOND];
    const book_key key = key_as_it_stands(first, taken);
    const book_key mirrored = key_as_it_stands(bits_mirror(first), bits_mirror(taken));
    return key < mirrored ? key : mirrored;
}

fir_board book_key_board(book_key key)
{
    fir_board board = {{0}};
    uint64_t shape = key >> BOOK_MAX_DISCS, colours = key & COLOURS_MASK;
    for (int column = FIR_COLUMNS - 1; column >= 0; column--, shape >>= HEIGHT_BITS) {
        const fir_cells filled = (UINT64_C(1) << (shape & HEIGHT_MASK)) - 1;
        board.discs[FIR_FIRST] |= (colours & filled) << (STEP_ACROSS * column);
        board.discs[FIR_SECOND] |= (~colours & filled) << (STEP_ACROSS * column);
        colours >>= shape & HEIGHT_MASK;
    }
    return board;
}

size_t book_entry_bytes(int discs)
{
    return discs <= BOOK_FULL_DISCS ? 2 : 3;
}

static int entry_score(uint32_t entry)
{
    return (int)(entry & ((1u << BOOK_SCORE_BITS) - 1)) - BOOK_SCORE_BIAS;
}

/* The first of `count` rising numbers, `stride` bytes apart, that is not below `wanted`. */
static size_t first_from(const unsigned char *bytes, size_t count, size_t stride, size_t width,
                         uint64_t wanted)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (number_at(bytes + middle * stride, width) < wanted)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

bool book_find(const struct book *book, fir_board board, int *score)
{
    const int discs = fir_board_count(board);
    if (book->shape_count == 0 || discs > book->most_discs)
        return false;
    const book_key key = book_key_of(board);
    const uint64_t shape = key >> BOOK_MAX_DISCS, colours = key & COLOURS_MASK;
    const size_t index =
        first_from(book->shapes, book->shape_count, BOOK_SHAPE_BYTES, FIELD_BYTES, shape);
    if (index == book->shape_count || shape_at(book, index) != shape)
        return false;

    const size_t width = book_entry_bytes(discs);
    const unsigned char *entries = book->entries + start_of(book, index);
    const size_t count = (start_of(book, index + 1) - start_of(book, index)) / width;
    const size_t place = first_from(entries, count, width, width, colours << BOOK_SCORE_BITS);
    if (place == count)
        return false;
    const uint32_t entry = number_at(entries + place * width, width);
    if (entry >> BOOK_SCORE_BITS != colours)
        return false;
    *score = entry_score(entry);
    return true;
}

void book_each(const struct book *book, void (*visit)(void *context, book_key key, int score),
               void *context)
{
    for (size_t index = 0; index < book->shape_count; index++) {
        const book_key shape = (book_key)shape_at(book, index) << BOOK_MAX_DISCS;
        const size_t width = book_entry_bytes(fir_board_count(book_key_board(shape)));
        for (size_t at = start_of(book, index); at < start_of(book, index + 1); at += width) {
            const uint32_t entry = number_at(book->entries + at, width);
            visit(context, shape | entry >> BOOK_SCORE_BITS, entry_score(entry));
        }
    }
}
