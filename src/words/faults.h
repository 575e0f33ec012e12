/* What is wrong with a stored match, with progress or with a line of settings. */
#ifndef WORDS_FAULTS_H
#define WORDS_FAULTS_H

#include "formats/fault.h"
#include "words/words.h"

/* As in "line 3: expected legal moves". Empty for FAULT_NONE. */
const char *words_fault(struct words *words, const struct fault *fault);

#endif
