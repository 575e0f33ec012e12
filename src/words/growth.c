/* The words for the player's rating and progress. */
#include "words/growth.h"

#include "base/unicode.h"
#include "words/play.h"

#include <math.h>

static const char *new_rating(struct words *words, const struct standing *standing)
{
    const int points = rating_points(standing->rating), change = standing->change;
    if (standing->rating.matches == 1)
        return say(words, N_("Your first rating: %d."), points);
    if (change == 0)
        return say(words, N_("Rating %d, as before."), points);
    return change > 0 ? say(words, N_("Rating %d, up %d."), points, change)
                      : say(words, N_("Rating %d, down %d."), points, -change);
}

const char *words_next_level(struct words *words, const struct standing *standing)
{
    fir_level next;
    if (!standing_suggests(standing, &next))
        return "";
    /* TRANSLATORS: %s is the next level. */
    return say_count(words, standing->run, "%d win in a row. Try %s!", "%d wins in a row. Try %s!",
                     standing->run, words_level(words, (int)next));
}

/* Not after every win: someone may like the level that they have. */
static bool urges(const struct standing *standing, fir_level *next)
{
    return standing && standing->run % RUN_TO_MOVE_UP == 0 && standing_suggests(standing, next);
}

const char *words_rated(struct words *words, const struct standing *standing)
{
    fir_level next;
    if (!standing)
        return "";
    return words_join(words, new_rating(words, standing),
                      urges(standing, &next) ? words_next_level(words, standing) : "");
}

const char *words_rated_within(struct words *words, const struct standing *standing, int columns)
{
    fir_level next;
    const char *whole = words_rated(words, standing);
    if (text_width(whole) <= columns || !urges(standing, &next))
        return whole;
    return say(words, N_("Rating %d. Try %s!"), rating_points(standing->rating),
               words_level(words, (int)next));
}

static const char *trend(struct words *words, const struct growth *growth)
{
    const int count = growth->trail_count - 1;
    if (count < 2)
        return "";
    const int gain = growth_gain(growth);
    if (gain == 0)
        /* TRANSLATORS: The rating has not changed. */
        return say_count(words, count, "Level over the last %d match.",
                         "Level over the last %d matches.", count);
    if (gain > 0)
        /* TRANSLATORS: Points of rating, and then matches. */
        return say_count(words, count, "Up %d over the last %d match.",
                         "Up %d over the last %d matches.", gain, count);
    return say_count(words, count, "Down %d over the last %d match.",
                     "Down %d over the last %d matches.", -gain, count);
}

static const char *rating(struct words *words, const struct growth *growth)
{
    const struct rating *now = &growth->standing.rating;
    if (now->matches == 0)
        return say(words, N_("Finish a standard match against a bot, with no help."));
    return words_join(words,
                      /* TRANSLATORS: The uncertainty of the rating, in points. */
                      say_count(words, now->matches, "Give or take %ld, after %d match.",
                                "Give or take %ld, after %d matches.", lround(now->deviation),
                                now->matches),
                      trend(words, growth));
}

static const char *practice(struct words *words, const struct growth *growth)
{
    static const char *const advice[] = {
        [PRACTICE_UNKNOWN] = N_("Play a few rounds with no help, and the coach will know."),
        [PRACTICE_BLOCKS] = N_("You miss blocks.\nTry the saving move puzzles."),
        [PRACTICE_WINS] = N_("You miss wins.\nTry the puzzles."),
        [PRACTICE_OPENING] = N_("Your opening is weakest.\nTry the opening course."),
        [PRACTICE_MIDDLE] = N_("Your middle game is weakest.\nTry the double threat puzzles."),
        [PRACTICE_ENDING] = N_("Your ending is weakest.\nTry the zugzwang puzzles."),
        [PRACTICE_NOTHING] = N_("No weakness shows.\nTry a stronger opponent."),
    };
    return say_plain(words, advice[growth_practice(growth)]);
}

const char *words_third_accuracy(struct words *words, enum third third, struct accuracy accuracy)
{
    const int percent = accuracy_percent(accuracy);
    const bool is_known = percent != ACCURACY_UNKNOWN;
    if (third == THIRD_OPENING)
        /* TRANSLATORS: The accuracy in the first third of a round. */
        return is_known ? say(words, N_("Opening: %d%%."), percent)
                        : say(words, N_("Opening: not known yet."));
    if (third == THIRD_MIDDLE)
        return is_known ? say(words, N_("Middle game: %d%%."), percent)
                        : say(words, N_("Middle game: not known yet."));
    return is_known ? say(words, N_("Ending: %d%%."), percent)
                    : say(words, N_("Ending: not known yet."));
}

static const char *accuracy(struct words *words, const struct growth *growth)
{
    if (growth->judged_rounds == 0)
        return say(words, N_("No round has been judged yet."));
    const char *text = "";
    for (int third = 0; third < THIRD_COUNT; third++)
        text = words_join(
            words, text,
            words_third_accuracy(words, (enum third)third, growth->performance.thirds[third]));
    return text;
}

static const char *puzzles(struct words *words, const struct growth *growth)
{
    const int days = growth->daily_streak, best = growth->best_daily_streak;
    const char *text = "";
    /* The count leaves out daily puzzles, so "0 solved" would deny them. */
    if (growth->solved + growth->missed > 0 || best == 0)
        text = say(words, N_("%d solved, %d missed."), growth->solved, growth->missed);
    if (growth->has_solved_today)
        text = words_join(words, text, say(words, N_("Today's puzzle is solved.")));
    if (days > 0)
        text = words_join(
            words, text,
            say_count(words, days, "Daily streak: %d day.", "Daily streak: %d days.", days));
    if (best > days)
        text = words_join(words, text,
                          say_count(words, best, "Best daily streak: %d day.",
                                    "Best daily streak: %d days.", best));
    return text;
}

const char *words_growth_heading(struct words *words, const struct growth *growth,
                                 enum growth_part part)
{
    const int rounds = growth->judged_rounds;
    switch (part) {
    case GROWTH_RATING:
        return growth->standing.rating.matches == 0
                   ? say(words, N_("No rating yet"))
                   : say(words, N_("Rating %d"), rating_points(growth->standing.rating));
    case GROWTH_PRACTICE:
        return say(words, N_("What to practise next"));
    case GROWTH_ACCURACY:
        return rounds == 0 ? say(words, N_("Accuracy"))
                           : say_count(words, rounds, "Accuracy, last %d round",
                                       "Accuracy, last %d rounds", rounds);
    case GROWTH_PUZZLES:
        break;
    }
    return say(words, N_("Puzzles"));
}

const char *words_growth_text(struct words *words, const struct growth *growth,
                              enum growth_part part)
{
    switch (part) {
    case GROWTH_RATING:
        return rating(words, growth);
    case GROWTH_PRACTICE:
        return practice(words, growth);
    case GROWTH_ACCURACY:
        return accuracy(words, growth);
    case GROWTH_PUZZLES:
        break;
    }
    return puzzles(words, growth);
}

const char *words_growth(struct words *words, const struct growth *growth)
{
    const char *text = "";
    for (int i = 0; i < GROWTH_PART_COUNT; i++) {
        const enum growth_part part = (enum growth_part)i;
        text =
            words_join(words, text, words_stop(words, words_growth_heading(words, growth, part)));
        text = words_join(words, text, words_growth_text(words, growth, part));
        if (part == GROWTH_PRACTICE)
            text = words_join(words, text, words_next_level(words, &growth->standing));
    }
    return text;
}
