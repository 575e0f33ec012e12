/* The language that a run begins in. */
#include "words/language.h"
#include "cli/commands.h"
#include "os/charset.h"

#include <unistd.h>

static void use(const struct invocation *call, const char *chosen)
{
    if (language_is_auto(chosen) && language_equals(call->usual_language, ENGLISH))
        language_use(ENGLISH, false); /* with no need to load a locale */
    else
        words_use_language(chosen, call->usual_language, !charset_choose_utf8());
}

void cli_begin_language(struct invocation *call, char *const line[])
{
    const char *given = invocation_peek(line, OPTION_LANGUAGE);
    const bool is_watched = isatty(STDOUT_FILENO) != 0;
    call->usual_language = is_watched || given ? language_of_environment() : ENGLISH;
    struct settings stored = settings_default();
    /* Those two have other settings than the account's, and find them later. */
    if (is_watched && !invocation_peek(line, OPTION_KIOSK) && !invocation_peek(line, OPTION_PLAYER))
        config_load(&stored, &(struct config_report){0});
    use(call, given ? given : settings_text(&stored, SETTING_LANGUAGE));
}

void cli_ask_for_language(const struct invocation *call, const char *given)
{
    if (given)
        use(call, given);
}

void cli_settle_language(const struct invocation *call)
{
    if (invocation_has(call, OPTION_JSON) || call->command == COMMAND_ENGINE) {
        language_use(ENGLISH, false);
    } else if (invocation_has(call, OPTION_LANGUAGE)) {
        const char *problem = words_language_problem(call->words, call->values[OPTION_LANGUAGE]);
        if (problem[0] != '\0')
            cli_remark(problem);
    }
}
