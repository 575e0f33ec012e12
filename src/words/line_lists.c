/* The lists that line mode reads out. */
#include "words/board.h"
#include "words/fair.h"
#include "words/lessons.h"
#include "words/line.h"
#include "words/meeting.h"
#include "words/play.h"
#include "words/summaries.h"

#include <limits.h>

const char *line_entry(struct words *words, size_t number, const struct summary *summary,
                       const char *when)
{
    const char *opponent = words_summary_opponent(words, summary);
    if (summary->result == RESULT_OPEN)
        /* TRANSLATORS: "14 discs down", the opponent, and the date. */
        return say(words, N_("Match %zu: Unfinished, %s. %s. %s."), number,
                   words_summary_progress(words, summary), opponent, when);
    /* TRANSLATORS: "Won 3-1", the opponent, and the date. */
    return say(words, N_("Match %zu: %s. %s. %s."), number,
               words_with_board(words, words_summary_outcome(words, summary), summary->setup.rules),
               opponent, when);
}

static const char *against_bot(struct words *words, int bot, bool is_aided,
                               const struct tally *tally)
{
    if (tally_matches(tally) == 0)
        return "";
    return say(
        words,
        /* TRANSLATORS: A level, counts of matches, and the wins in a row: now, and at most. */
        is_aided ? N_("%s, with help: %d won, %d drawn, %d lost.\nStreak %d, best %d.")
                 : N_("%s: %d won, %d drawn, %d lost.\nStreak %d, best %d."),
        words_level(words, bot), tally->wins, tally->draws, tally->losses, tally->streak,
        tally->best_streak);
}

const char *line_stats(struct words *words, const struct stats *stats)
{
    const struct tally *shared = &stats->pass_and_play, *friends = &stats->friends;
    const char *text = "";
    for (int i = 0; i < BOT_COUNT; i++) {
        text = words_join(words, text, against_bot(words, i, false, &stats->unaided[i]));
        text = words_join(words, text, against_bot(words, i, true, &stats->aided[i]));
    }
    if (tally_matches(shared) > 0)
        text = words_join(words, text,
                          say(words, N_("Pass and play: Red won %d, Yellow won %d, %d drawn."),
                              shared->wins, shared->losses, shared->draws));
    if (tally_matches(friends) > 0)
        text = words_join(words, text,
                          say(words, N_("Friends: %d won, %d drawn, %d lost."), friends->wins,
                              friends->draws, friends->losses));
    return text;
}

const char *line_listed_game(struct words *words, const struct match_setup *game)
{
    const char *kind =
        say(words, game->kind == MATCH_QUICK ? N_("Quick match") : N_("Classic match"));
    if (game->is_fair)
        kind = say(words, SAY_WITH_FAIR_START, kind);
    const char *entry =
        /* TRANSLATORS: A game's code, and two facts about it. */
        say(words, N_("Game %s: %s, %s."), game->code.place, words_game_players(words, game),
            words_with_board(words, kind, game->rules));
    return words_join(words, entry, line_spelled(words, game->code.place));
}

const char *line_spelled(struct words *words, const char *code)
{
    static const char *const names[UCHAR_MAX + 1] = {
        /* TRANSLATORS: A game's code is spelled out. Use your language's spelling alphabet, or keep
           this one. */
        ['B'] = N_("Bravo"),   ['C'] = N_("Charlie"),  ['D'] = N_("Delta"),   ['F'] = N_("Foxtrot"),
        ['G'] = N_("Golf"),    ['H'] = N_("Hotel"),    ['J'] = N_("Juliett"), ['K'] = N_("Kilo"),
        ['M'] = N_("Mike"),    ['N'] = N_("November"), ['P'] = N_("Papa"),    ['Q'] = N_("Quebec"),
        ['R'] = N_("Romeo"),   ['S'] = N_("Sierra"),   ['T'] = N_("Tango"),   ['V'] = N_("Victor"),
        ['W'] = N_("Whiskey"), ['X'] = N_("X-ray"),    ['Z'] = N_("Zulu"),    ['-'] = N_("dash"),
        ['.'] = N_("dot")};
    const char *signs[sizeof(struct ticket_text)] = {0};
    int count = 0;
    for (; count < COUNT_OF(signs) && code[count] != '\0'; count++) {
        const char *name = names[(unsigned char)code[count]];
        signs[count] =
            name ? say_plain(words, name) : arena_format(&words->arena, "%c", code[count]);
    }
    return say(words, N_("Spelled: %s."), words_list(words, LIST_COMMAS, signs, count));
}

const char *line_reactions(struct words *words)
{
    /* TRANSLATORS: say is typed. */
    const char *text = say(words, N_("Type say and a number."));
    for (int i = 0; i < REACTION_COUNT; i++)
        text = words_join(words, text, say(words, N_("%d: %s"), i + 1, words_reaction(words, i)));
    return text;
}

const char *line_lessons(struct words *words, const struct progress *progress)
{
    const char *text = "";
    for (int number = 1; number <= LESSON_COUNT; number++) {
        const int lesson = lesson_numbered(number);
        text = words_join(
            words, text,
            say(words,
                progress->lessons[lesson] ? N_("Lesson %d: %s. Done.") : N_("Lesson %d: %s."),
                number, words_lesson_title(words, lesson)));
    }
    const int next = progress_next_lesson(progress);
    if (next < LESSON_COUNT)
        text =
            words_join(words, text,
                       say(words, N_("The one to learn next is lesson %d."), lessons[next].number));
    return words_join(words, text, say(words, N_("Type lesson and a number.")));
}

const char *line_teaching(struct words *words, struct help_page page)
{
    const char *text = "";
    for (int i = 0; i < page.count; i++) {
        text = words_join(words, text, words_stop(words, page.entries[i].title));
        text = words_join(words, text, page.entries[i].text);
    }
    return text;
}
