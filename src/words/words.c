/* How sentences are made. */
#include "words/words.h"

#include "os/language.h"

#include <ctype.h>
#include <string.h>

static const char *parted(const struct words *words, char *text)
{
    for (char *at = text; words->runs_on && (at = strchr(at, '\n')) != NULL;)
        *at = ' ';
    return text;
}

static const char *translated(const struct words *words, const char *one, const char *many,
                              int count)
{
    const char *found =
        words->is_spoken || words->is_data ? NULL : language_translate(one, many, count);
    if (found)
        return found;
    const char *english = many && count != 1 ? many : one;
    const char *context_end = strchr(english, '\004');
    return context_end ? context_end + 1 : english;
}

const char *say(struct words *words, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = arena_format_list(&words->arena, translated(words, format, NULL, 0), values);
    va_end(values);
    return parted(words, text);
}

const char *say_count(struct words *words, int count, const char *one, const char *many, ...)
{
    va_list values;
    va_start(values, many);
    char *text = arena_format_list(&words->arena, translated(words, one, many, count), values);
    va_end(values);
    return parted(words, text);
}

const char *say_plain(struct words *words, const char *sentence)
{
    return parted(words, arena_format(&words->arena, "%s", translated(words, sentence, NULL, 0)));
}

const char *words_join(struct words *words, const char *first, const char *second)
{
    if (first[0] == '\0' || second[0] == '\0')
        return first[0] == '\0' ? second : first;
    return parted(words, arena_format(&words->arena, "%s\n%s", first, second));
}

const char *words_stop(struct words *words, const char *sentence)
{
    /* TRANSLATORS: Ends a notice or a heading where it is read as a sentence. */
    return sentence[0] == '\0' ? "" : say(words, "%s.", sentence);
}

const char *words_list(struct words *words, enum list_kind kind, const char *const items[],
                       int count)
{
    const char *list = count > 0 ? items[0] : "";
    for (int i = 1; i < count; i++) {
        if (i + 1 < count || kind == LIST_COMMAS)
            list = say(words, "%s, %s", list, items[i]);
        else
            /* TRANSLATORS: Before the last item of a list; the first blank holds all the others. */
            list = say(words, kind == LIST_AND ? N_("%s and %s") : N_("%s or %s"), list, items[i]);
    }
    return list;
}

const char *words_quote(struct words *words, struct span text, size_t limit)
{
    struct text plain = {0};
    for (size_t i = 0; i < text.length && i < limit; i++)
        text_add(&plain, "%c", text.start[i] >= ' ' && text.start[i] <= '~' ? text.start[i] : '?');
    const char *quote =
        arena_format(&words->arena, "%s%s", text_string(&plain), text.length > limit ? "..." : "");
    text_free(&plain);
    return quote;
}

static bool can_be_said(const char *name)
{
    bool has_sound = false;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at > '~')
            return false;
        has_sound = has_sound || isalnum(*at);
    }
    return has_sound;
}

const char *words_person(struct words *words, const char *name, enum player player)
{
    if (name[0] == '\0' || (words->is_spoken && !can_be_said(name)))
        return say(words, "Player %d", player_number(player));
    return arena_format(&words->arena, "%s", name);
}

bool words_is_reader(const struct words *words, const struct match *match, enum player player)
{
    return words->naming != NAMING_NUMBERS && match_is_local(match, player) &&
           !match_shares_terminal(match);
}

const char *words_name(struct words *words, const struct match *match, enum player player)
{
    if (words->naming != NAMING_NAMES && !words_is_reader(words, match, player))
        return say(words, "Player %d", player_number(player));
    const struct seat *seat = &match->setup.seats[player];
    if (match_shares_terminal(match) && seat->name.text[0] == '\0')
        /* TRANSLATORS: Players without names go by the colour of their discs. */
        return say(words, player == PLAYER_1 ? N_("Red") : N_("Yellow"));
    if (match_shares_terminal(match) || seat->kind == SEAT_REMOTE)
        return words_person(words, seat->name.text, player);
    if (seat->is_engine)
        return say(words, "Engine");
    return say(words, match_is_local(match, player) ? N_("You") : N_("Bot"));
}
