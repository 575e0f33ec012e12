/* What our bot says of a command that it cannot follow. */
#include "words/engine.h"

const char *words_ugi_problem(struct words *words, const struct ugi_command *command)
{
    const char *word = words_quote(words, quote_span(&command->quote), QUOTE_LIMIT);
    switch (command->problem) {
    case UGI_FINE:
        break;
    case UGI_LONG_LINE:
        return say(words, "The line is longer than %d bytes.", UGI_LINE_LIMIT);
    case UGI_BAD_WORD:
        return word[0] == '\0' ? say(words, "The command is not complete.")
                               : say(words, "The word '%s' is not known here.", word);
    case UGI_BAD_OPTION:
        return say(words, "There is no option '%s'.", word);
    case UGI_BAD_VALUE:
        return say(words, "The value '%s' is not allowed.", word);
    case UGI_BAD_RULES:
        return say(words, "A line of %d cannot fit the board.", command->options.rules.line);
    case UGI_BAD_FEN:
        /* TRANSLATORS: A fen is a position as text; r and y stay. */
        return say(words, "The fen '%s' needs rows of equal width, and then r or y.", word);
    case UGI_IMPOSSIBLE_FEN:
        return say(words, "No game was found that leads to the fen '%s'.", word);
    case UGI_WRONG_MOVER:
        return say(words, "By the discs of the fen, '%s' is not the one to move.", word);
    case UGI_BAD_MOVE:
        return say(words, "The move '%s' is not legal there.", word);
    }
    return "";
}
