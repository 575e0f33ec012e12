/* Runs a program to its end and captures what it wrote. Any trouble fails the test. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <stddef.h>

/* A list of strings that ends in NULL: WORDS("show", "4453"). */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct process_result {
    int status;      /* the exit status, or 128 plus the signal */
    char *out, *err; /* each ends in a NUL */
};

/* The game under test: $FOURINAROW_PROGRAM. */
const char *process_program(void);

/* Looks argv[0] up in PATH. `input` is all of stdin, and may be NULL. */
struct process_result process_run(const char *const argv[], const char *input);
struct process_result process_run_bytes(const char *const argv[], const void *input, size_t size);

void process_result_free(struct process_result *result);

/* Runs a program that must succeed; shows its output if it does not. */
void process_must(const char *const argv[]);

/* What it printed. It must succeed, with nothing on stderr. Lasts as long as the scratch folder. */
const char *process_output(const char *const argv[], const char *input);

/* Turns what waitpid() gave into a status as above. */
int process_status(int wait_status);

#endif
