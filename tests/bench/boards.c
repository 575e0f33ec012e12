/* Boards given as cells: the slowest one known, and a whole data set of them. */
#include "bench.h"

#include "engine/rules/bits.h"

#include <sys/wait.h>
#include <unistd.h>

enum { BOARD_LIMIT_MS = 50, UCI_DISCS = 8, UCI_ROWS = 67557, UCI_LIMIT_S = 10 };

/* The worst that hill climbing found: 127,631 shapes to try. No board has more than 823,543. */
static const fir_board slowest = {{0x2a2a1c151c2a1c, 0x1515232a231523}};

static void write_row(FILE *file, fir_board board)
{
    for (int i = 0; i < FIR_CELLS; i++) {
        const fir_cells cell = fir_cell(i / FIR_ROWS, i % FIR_ROWS);
        fprintf(file, "%s%c", i > 0 ? "," : "",
                board.discs[FIR_FIRST] & cell    ? 'x'
                : board.discs[FIR_SECOND] & cell ? 'o'
                                                 : 'b');
    }
    fputc('\n', file);
}

/* Runs the program on `rows`, and counts the lines that it prints, complaints too. */
static double run_ms(const char *command, const char *option, FILE *rows, int *status, int *lines)
{
    FILE *output = tmpfile();
    require(output && fseek(rows, 0, SEEK_SET) == 0, "cannot write a temporary file");
    const double start = now_ms();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(rows), STDIN_FILENO);
        dup2(fileno(output), STDOUT_FILENO);
        dup2(fileno(output), STDERR_FILENO);
        execl(program_path(), program_path(), command, option, (char *)NULL);
        _exit(127);
    }
    require(child > 0 && waitpid(child, status, 0) == child, "cannot run the program");
    const double ms = now_ms() - start;
    require(fseek(output, 0, SEEK_SET) == 0, "cannot read a temporary file");
    *lines = 0;
    for (int byte; (byte = getc(output)) != EOF;)
        *lines += byte == '\n';
    fclose(output);
    fclose(rows);
    return ms;
}

static bool measure_the_slowest_board(void)
{
    printf("The slowest board known, which is reached only if o started\n");
    fir_moves moves;
    const double start = now_ms();
    require(fir_moves_find(slowest, &moves) == FIR_UNREACHABLE, "the board was not refused");
    const bool met = report_under("fir_moves_find()", now_ms() - start, BOARD_LIMIT_MS, "ms");

    FILE *row = tmpfile();
    require(row, "cannot write a temporary file");
    write_row(row, slowest);
    int status, lines;
    const double ms = run_ms("show", NULL, row, &status, &lines);
    require(status == 0 && lines == FIR_ROWS + 1, "show did not find that o started");
    return report_under("show, from start to exit", ms, BOARD_LIMIT_MS, "ms") && met;
}

static int compare_boards(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(fir_board));
}

/* Replaces the boards by the unfinished ones that follow them, one of each mirror pair. */
static size_t add_a_disc(fir_board **boards, size_t count)
{
    fir_board *next = calloc(count * FIR_COLUMNS + 1, sizeof *next);
    require(next, "out of memory");
    size_t made = 0, kept = 0;
    for (size_t i = 0; i < count * FIR_COLUMNS; i++) {
        fir_board board = (*boards)[i / FIR_COLUMNS];
        if (fir_board_drop(&board, (int)(i % FIR_COLUMNS)) != FIR_OK ||
            fir_board_state(board) != FIR_PLAYING)
            continue;
        const fir_board image = {{bits_mirror(board.discs[0]), bits_mirror(board.discs[1])}};
        next[made++] = compare_boards(&board, &image) < 0 ? board : image;
    }
    qsort(next, made, sizeof *next, compare_boards);
    for (size_t i = 0; i < made; i++)
        if (kept == 0 || compare_boards(&next[kept - 1], &next[i]) != 0)
            next[kept++] = next[i];
    free(*boards);
    *boards = next;
    return kept;
}

static bool is_forced(fir_board board)
{
    return (fir_board_threats(board, FIR_FIRST) | fir_board_threats(board, FIR_SECOND)) &
           bits_playable(board.discs[FIR_FIRST] | board.discs[FIR_SECOND]);
}

/* The positions of the UCI data set, made from its description. */
static bool measure_the_data_set(void)
{
    fir_board *boards = calloc(1, sizeof *boards);
    FILE *rows = tmpfile();
    require(boards && rows, "cannot make the rows");
    size_t count = 1;
    for (int discs = 0; discs < UCI_DISCS; discs++)
        count = add_a_disc(&boards, count);
    int written = 0;
    for (size_t i = 0; i < count; i++) {
        if (!is_forced(boards[i])) {
            write_row(rows, boards[i]);
            written++;
        }
    }
    free(boards);
    printf("%d UCI rows: 8 discs, no winner and no forced move, one of each mirror pair\n",
           written);
    require(written == UCI_ROWS, "the data set has another number of rows");
    int status, lines;
    const double ms = run_ms("solve", "--weak", rows, &status, &lines);
    require(status == 0 && lines == written, "solve did not answer every row");
    return report_under("solve --weak", ms / 1e3, UCI_LIMIT_S, "s");
}

int main(void)
{
    const bool met = measure_the_slowest_board();
    return measure_the_data_set() && met ? EXIT_SUCCESS : EXIT_FAILURE;
}
