/* The language that sentences are made in, and the words about it. */
#include "words/language.h"

#include <ctype.h>

/* TRANSLATORS: not the word for English, but your own language's name for itself: "Deutsch". */
#define OWN_NAME C_("the name of this language", "English")

bool language_is_auto(const char *chosen)
{
    return chosen[0] == '\0' || span_is(span_of(chosen), LANGUAGE_AUTO);
}

void words_use_language(const char *chosen, struct language usual, bool is_ascii)
{
    struct language language;
    language_use(language_find(span_of(chosen), &language) ? language : usual, is_ascii);
    const char *name = language_translate(OWN_NAME, NULL, 0);
    if (is_ascii && name && !isalpha((unsigned char)name[0]))
        language_use(ENGLISH, is_ascii);
}

const char *words_language_problem(struct words *words, const char *chosen)
{
    enum { LONGEST_SHOWN = 20 };
    struct language language;
    if (language_is_auto(chosen))
        return "";
    if (!language_find(span_of(chosen), &language))
        /* TRANSLATORS: a code that was asked for, and a list of those that there are. */
        return say(words, "No language '%s'. Choose %s.",
                   words_quote(words, span_of(chosen), LONGEST_SHOWN),
                   words_language_choices(words));
    if (language_equals(language, language_in_use()))
        return "";
    /* TRANSLATORS: the blank is a code, such as ja. */
    return say(words, "Language %s needs UTF-8, and ASCII off.", language.code);
}

const char *words_language(struct words *words, const char *chosen)
{
    struct language language;
    if (!language_find(span_of(chosen), &language))
        return say(words, "Auto");
    if (language_equals(language, words->is_spoken ? ENGLISH : language_in_use()))
        return say(words, OWN_NAME);
    return arena_format(&words->arena, "%s", language.code);
}

const char *words_language_choices(struct words *words)
{
    const struct languages all = languages_installed();
    const char *codes[1 + COUNT_OF(all.list)] = {LANGUAGE_AUTO};
    for (int i = 0; i < all.count; i++)
        codes[1 + i] = all.list[i].code;
    return words_list(words, LIST_OR, codes, 1 + all.count);
}
