/* Why a UGI program loses a game. */
#ifndef WORDS_UGI_CLIENT_H
#define WORDS_UGI_CLIENT_H

#include "net/ugi_client.h"
#include "words/words.h"

/* Whole sentences about "the program", such as "The program did not move in time." */
const char *words_ugi_failure(struct words *words, const struct ugi_failure *failure);

#endif
