/* Proves a book whole and consistent with itself, and solves a seeded sample of it afresh, without
 * the pairing argument that the builder relies on. */
#include "engine/solver/solver.h"
#include "tools/book_log.h"

#include <unistd.h>

static const char usage[] = "book_check [-p] [-n SAMPLE] [-s SEED] [BOOK]\n"
                            "  -p  the book may be partial\n"
                            "With no BOOK, checks the one in the library.";

static void collect(void *records, book_key key, int score)
{
    records_add(records, record_of(key, 0, score));
}

static size_t complain(uint64_t record, const char *problem, int expected)
{
    printf("position %llx with %d discs scores %d, but %s %d\n",
           (unsigned long long)record_key(record), record_discs(record), record_score(record),
           problem, expected);
    return 1;
}

static size_t count_inconsistent(const struct book *book, const struct records *entries)
{
    size_t faults = 0, proved = 0;
    for (size_t i = 0; i < entries->count; i++) {
        const uint64_t record = entries->items[i];
        const fir_board board = book_key_board(record_key(record));
        int score = FIR_NO_SCORE;
        if (!book_find(book, board, &score) || score != record_score(record))
            faults += complain(record, "looking it up gives", score);
        const bool whole = score_from_children(entries, board, &score);
        if (whole ? score != record_score(record) : score > record_score(record))
            faults += complain(record, "its children give", score);
        proved += whole;
    }
    printf("%zu entries, %zu with every child present\n", entries->count, proved);
    return faults;
}

static size_t count_missing(const struct records *entries)
{
    size_t missing = 0;
    for (int discs = 0; discs <= BOOK_FULL_DISCS; discs++) {
        const struct records level = positions_with(discs);
        for (size_t i = 0; i < level.count; i++) {
            const book_key key = record_key(level.items[i]);
            int score;
            missing += !obvious_score(book_key_board(key), &score) && !records_find(entries, key);
        }
        free(level.items);
    }
    printf("%zu positions up to %d discs are missing\n", missing, BOOK_FULL_DISCS);
    return missing;
}

static size_t count_wrong(const struct records *entries, unsigned long sample, fir_rng rng)
{
    fir_solver *solver = fir_solver_new(0, 0, FIR_SOLVER_NO_BOOK);
    if (!solver)
        fail("book", "out of memory");
    solver_use_kernel(solver, &kernel_without_pairing);
    size_t faults = 0, solved = 0;
    for (; solved < sample && entries->count > 0; solved++) {
        const uint64_t record = entries->items[fir_rng_next(&rng) % entries->count];
        int score;
        if (fir_solve(solver, book_key_board(record_key(record)), NULL, &score) != FIR_OK ||
            score != record_score(record))
            faults += complain(record, "solving it gives", score);
    }
    fir_solver_free(solver);
    printf("%zu solved again\n", solved);
    return faults;
}

static struct book read_book(const char *path)
{
    static unsigned char bytes[BOOK_MAX_BYTES + 1];
    FILE *file = fopen(path, "rb");
    if (!file)
        fail(path, strerror(errno));
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    struct book book;
    if (size > BOOK_MAX_BYTES || !book_open(&book, bytes, size))
        fail(path, "not a book, or larger than 4 MiB");
    return book;
}

int main(int argc, char *argv[])
{
    unsigned long sample = 1000;
    fir_rng rng = {1};
    bool may_be_partial = false;
    for (int option; (option = getopt(argc, argv, "pn:s:")) != -1;) {
        if (option == 'p')
            may_be_partial = true;
        else if (option == 'n')
            sample = strtoul(optarg, NULL, 10);
        else if (option == 's')
            rng.state = strtoull(optarg, NULL, 10);
        else
            fail("usage", usage);
    }
    const struct book book = optind < argc ? read_book(argv[optind]) : book_embedded();
    struct records entries = {0};
    book_each(&book, collect, &entries);
    const size_t faults = count_inconsistent(&book, &entries) + count_wrong(&entries, sample, rng) +
                          (may_be_partial ? 0 : count_missing(&entries));
    printf("%zu faults\n", faults);
    free(entries.items);
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
