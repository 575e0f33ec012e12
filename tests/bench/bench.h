/* What the benchmarks share. Each runs in the project's root, prints every figure beside its
 * target, and fails if it missed one. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "engine/fourinarow.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PUBLIC_SETS "../shared/positions"

enum { SET_SIZE = 1000, LINE_SIZE = 128 };

static inline void require(bool holds, const char *otherwise)
{
    if (holds)
        return;
    fprintf(stderr, "bench: %s\n", otherwise);
    exit(EXIT_FAILURE);
}

static inline double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline const char *program_path(void)
{
    const char *program = getenv("FOURINAROW_PROGRAM");
    require(program, "FOURINAROW_PROGRAM is not set: run this through `make bench ONLY=NAME`");
    return program;
}

static inline bool report_under(const char *what, double figure, double limit, const char *unit)
{
    printf("%-44s %9.2f %-3s  target: under %g%s\n", what, figure, unit, limit,
           figure < limit ? "" : "  MISSED");
    fflush(stdout);
    return figure < limit;
}

static inline int compare_figures(const void *a, const void *b)
{
    const double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

/* The least figure that so many percent do not exceed. Sorts them. */
static inline double percentile(double *figures, int count, int percent)
{
    qsort(figures, (size_t)count, sizeof *figures, compare_figures);
    return figures[(count * percent + 99) / 100 - 1];
}

struct scored_position {
    char moves[FIR_MOVES_TEXT_SIZE];
    fir_board board;
    int score;
};

/* Reads `MOVES SCORE`, and returns what follows. */
static inline char *read_scored_position(char *line, struct scored_position *position)
{
    const size_t length = strcspn(line, " ");
    fir_moves moves;
    require(fir_moves_parse(line, length, 0, &moves, NULL) == FIR_OK, "a line has no position");
    fir_moves_format(&moves, position->moves);
    fir_moves_play(&moves, &position->board);
    char *rest;
    position->score = (int)strtol(line + length, &rest, 10);
    require(rest > line + length, "a line has no score");
    return rest;
}

/* The first lines of a public set. False, with a notice, if it is absent. */
static inline bool read_set(const char *name, struct scored_position *positions, int count)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, PUBLIC_SETS "/%s.txt", name);
    FILE *file = fopen(line, "r");
    if (!file) {
        printf("skipped: there is no %s\n", line);
        return false;
    }
    for (int i = 0; i < count; i++) {
        require(fgets(line, sizeof line, file), "a public set is cut short");
        read_scored_position(line, &positions[i]);
    }
    fclose(file);
    return true;
}

#endif
