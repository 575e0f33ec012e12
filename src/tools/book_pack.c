/* Packs the builder's logs into the book that the library embeds: every position up to 10 discs,
 * then the costliest of the deeper ones, as many as fit. */
#include "tools/book_log.h"

/* Anything cheaper is solved in a few milliseconds. */
enum { LEAST_COST = 18, NO_COST_IS_THIS_HIGH = 256 };

static bool is_kept(uint64_t record, int least_cost)
{
    return record_cost(record) >= least_cost || record_discs(record) <= BOOK_FULL_DISCS;
}

static uint64_t shape_of(uint64_t record)
{
    return record_key(record) >> BOOK_MAX_DISCS;
}

static bool ends_shape(const struct records *records, size_t i)
{
    return i + 1 == records->count ||
           shape_of(records->items[i]) != shape_of(records->items[i + 1]);
}

struct outline {
    size_t shapes, bytes;
    int most_discs;
};

static struct outline outline_of(const struct records *records)
{
    struct outline outline = {.bytes = BOOK_HEADER_BYTES};
    for (size_t i = 0; i < records->count; i++) {
        const int discs = record_discs(records->items[i]);
        outline.most_discs = discs > outline.most_discs ? discs : outline.most_discs;
        outline.shapes += ends_shape(records, i);
        outline.bytes += book_entry_bytes(discs);
    }
    outline.bytes += outline.shapes * BOOK_SHAPE_BYTES;
    return outline;
}

static void drop_cheap(struct records *records, int least_cost)
{
    size_t kept = 0;
    for (size_t i = 0; i < records->count; i++)
        if (is_kept(records->items[i], least_cost))
            records->items[kept++] = records->items[i];
    records->count = kept;
}

static void write_book(FILE *file, const struct records *records)
{
    const struct outline outline = outline_of(records);
    (void)fputs(BOOK_MAGIC, file);
    write_number(file, (uint64_t)outline.most_discs, 4);
    write_number(file, outline.shapes, 4);
    size_t end = 0;
    for (size_t i = 0; i < records->count; i++) {
        end += book_entry_bytes(record_discs(records->items[i]));
        if (ends_shape(records, i)) {
            write_number(file, shape_of(records->items[i]), BOOK_SHAPE_BYTES / 2);
            write_number(file, end, BOOK_SHAPE_BYTES / 2);
        }
    }
    for (size_t i = 0; i < records->count; i++) {
        const uint64_t record = records->items[i];
        const uint64_t colours = record_key(record) - (shape_of(record) << BOOK_MAX_DISCS);
        write_number(
            file, colours << BOOK_SCORE_BITS | (uint64_t)(record_score(record) + BOOK_SCORE_BIAS),
            book_entry_bytes(record_discs(record)));
    }
}

int main(int argc, char *argv[])
{
    if (argc < 3)
        fail("usage", "book_pack BOOK LOG...");
    struct records records = {0};
    for (int i = 2; i < argc; i++)
        (void)records_read(&records, argv[i]);
    records_sort(&records);
    int least_cost = LEAST_COST - 1;
    do
        drop_cheap(&records, ++least_cost);
    while (outline_of(&records).bytes > BOOK_MAX_BYTES && least_cost < NO_COST_IS_THIS_HIGH);

    FILE *file = fopen(argv[1], "wb");
    if (!file)
        fail(argv[1], strerror(errno));
    write_book(file, &records);
    if (ferror(file) || fclose(file) != 0)
        fail(argv[1], strerror(errno));
    printf("%zu positions in %zu bytes; past %d discs, those of cost %d or more\n", records.count,
           outline_of(&records).bytes, BOOK_FULL_DISCS, least_cost);
    free(records.items);
    return EXIT_SUCCESS;
}
