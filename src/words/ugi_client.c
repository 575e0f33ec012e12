/* Why a UGI program loses a game. */
#include "words/ugi_client.h"

#include <string.h>

enum { LONGEST_MOVE_SHOWN = 12, LONGEST_ERROR_SHOWN = 100 };

const char *words_ugi_failure(struct words *words, const struct ugi_failure *failure)
{
    const struct span text = span_of(failure->text);
    switch (failure->kind) {
    case UGI_CANNOT_RUN:
        return say(words, "The program cannot be run: %s.", strerror(failure->error));
    case UGI_NO_GREETING:
        return say(words, "The program did not answer 'ugi' with 'ugiok' in time.");
    case UGI_NOT_READY:
        return say(words, "The program did not answer 'isready' with 'readyok' in time.");
    case UGI_HUNG:
        return say(words, "The program did not move in time.");
    case UGI_FLOODED:
        return say(words, "The program wrote over %d MiB without moving.", UGI_FLOOD_MIB);
    case UGI_DIED:
        return text.length == 0 ? say(words, "The program ended without moving.")
                                : say(words, "The program ended, saying '%s'.",
                                      words_quote(words, text, LONGEST_ERROR_SHOWN));
    case UGI_ILLEGAL:
        return say(words, "The program played '%s', which is not a legal move.",
                   words_quote(words, text, LONGEST_MOVE_SHOWN));
    }
    return "";
}
