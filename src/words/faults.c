/* What is wrong with a stored text. What stands in single quotes is the file's own spelling. */
#include "words/faults.h"

#include "words/settings.h"

static const char *const plain_faults[] = {
    [FAULT_NONE] = "",
    /* TRANSLATORS: Up to "line %d: %s", these say what is wrong in a file. What stands in single
       quotes is the file's own spelling, and stays. */
    [FAULT_NEWER] = N_("it is from a newer version"),
    [FAULT_NOT_A_MATCH] = N_("it does not begin with 'fourinarow match' and a version"),
    [FAULT_HEADING] = N_("expected only the version"),
    [FAULT_STANDARD_RULES] = N_("expected 'rules 7x6'"),
    [FAULT_RULES] =
        N_("expected 'rules' and a size, then maybe 'connect' and a length, then maybe 'popout'"),
    [FAULT_LINE] = N_("expected a line of 3 to 6 that fits the board"),
    [FAULT_PLAYED] = N_("expected 'played' and a time"),
    [FAULT_KIND] = N_("expected 'kind quick' or 'kind classic'"),
    [FAULT_PLAYER] =
        N_("expected the next player, as 'human', as 'remote' or as 'bot' and a level"),
    [FAULT_LEVEL] = N_("expected a bot that plays this board"),
    [FAULT_HUMAN] = N_("expected a human among the players"),
    [FAULT_CODE] = N_("expected 'game' and its code"),
    [FAULT_CLOCK] = N_("expected 'clock' and a time such as 3+2"),
    [FAULT_TIME] = N_("expected 'time', the player, and the milliseconds left and away"),
    [FAULT_SEED] = N_("expected 'seed' and a number"),
    [FAULT_ROUND] = N_("expected a round"),
    [FAULT_STARTER] = N_("expected the next round's number and its rightful starter"),
    [FAULT_MOVES] = N_("expected legal moves"),
    [FAULT_REDO] = N_("expected moves that continue the last round"),
    [FAULT_RESULT] = N_("expected the result that the moves give"),
    [FAULT_END] = N_("expected nothing after the result"),
    [FAULT_NOT_PRACTICE] = N_("it does not begin with 'fourinarow practice' and a version"),
    [FAULT_NOT_PROGRESS] = N_("it does not begin with 'fourinarow puzzles' and a version"),
    [FAULT_NOT_ACCURACY] = N_("it does not begin with 'fourinarow accuracy' and a version"),
    [FAULT_NOT_COURSE] = N_("it does not begin with 'fourinarow course' and a version"),
    [FAULT_NEWER_SETTINGS] = N_("written by a newer version, so left as it is"),
    [FAULT_LONG_COMMAND] = N_("audio-command is too long"),
};

static const char *reason(struct words *words, const struct fault *fault)
{
    const char *key = words_quote(words, quote_span(&fault->key), QUOTE_LIMIT);
    const char *value = words_quote(words, quote_span(&fault->value), QUOTE_LIMIT);
    switch (fault->kind) {
    case FAULT_NO_VALUE:
        return say(words, "skipped '%s', which is not key = value", key);
    case FAULT_VERSION:
        return say(words, "version must be a number, not '%s'", value);
    case FAULT_SETTING:
        return say(words, "there is no setting '%s'", key);
    case FAULT_CHOICE:
        /* TRANSLATORS: A setting's key, its choices, and what was found. */
        return say(words, "%s must be %s, not '%s'", key,
                   words_setting_choices(words, fault->setting), value);
    default:
        return say_plain(words, plain_faults[fault->kind]);
    }
}

const char *words_fault(struct words *words, const struct fault *fault)
{
    if (fault->kind == FAULT_PROGRESS_LINE)
        return say(words, "line %d is not understood", fault->line);
    if (fault->line == 0)
        return reason(words, fault);
    return say(words, "line %d: %s", fault->line, reason(words, fault));
}
