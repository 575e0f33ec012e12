/* The words for the clocks. */
#include "words/clocks.h"

#include "words/play.h"

const char *words_time_control(struct words *words, struct time_control control)
{
    const bool is_minutes = control.seconds % MINUTE_SECONDS == 0;
    const int time = is_minutes ? control.seconds / MINUTE_SECONDS : control.seconds;
    if (!clock_is_on(control))
        return say(words, "Off");
    if (control.increment == 0)
        return say(words, is_minutes ? N_("%d min") : N_("%d s"), time);
    return say(words, is_minutes ? N_("%d min + %d s") : N_("%d s + %d s"), time,
               control.increment);
}

const char *words_with_clock(struct words *words, const char *text, struct time_control control)
{
    /* TRANSLATORS: As in "Quick, clock 3+2". */
    return clock_is_on(control) ? say(words, "%s, clock %s", text, clock_text(control).text) : text;
}

const char *words_clock_choices(struct words *words)
{
    /* TRANSLATORS: off, 3+2 and 30s are typed. */
    return say(words, "off, or a time such as 3+2 or 30s (at most %d+%d)", CLOCK_MOST_MINUTES,
               CLOCK_MOST_INCREMENT);
}

const char *words_clock_face(struct words *words, const struct match *match, enum player player)
{
    const int seconds = clock_seconds_left(&match->clocks[player]);
    return match_is_timed(match, player)
               ? arena_format(&words->arena, "%d:%02d", seconds / MINUTE_SECONDS,
                              seconds % MINUTE_SECONDS)
               : "";
}

const char *words_won_on_time(struct words *words, const struct match *match)
{
    const enum player loser = round_mover(match_round(match));
    if (match_is_local(match, loser) && !match_shares_terminal(match))
        return say(words, "You lose on time.");
    return say(words, "Player %d loses on time.", player_number(loser));
}

static const char *duration(struct words *words, int total)
{
    const int minutes = total / MINUTE_SECONDS, seconds = total % MINUTE_SECONDS;
    const char *whole = say_count(words, minutes, "%d minute", "%d minutes", minutes);
    const char *rest = say_count(words, seconds, "%d second", "%d seconds", seconds);
    if (minutes == 0 || seconds == 0)
        return minutes == 0 ? rest : whole;
    return say(words, C_("minutes and seconds", "%s and %s"), whole, rest);
}

const char *words_clock_news(struct words *words, const struct match *match,
                             const struct announcement *news)
{
    const int seconds = clock_seconds_left(&match->clocks[news->player]);
    if (news->news == NEWS_LOW_TIME)
        return say_count(words, seconds, "%d second left", "%d seconds left", seconds);
    return say(words, "%s has been away for a minute",
               words_person(words, match->setup.seats[news->player].name.text, news->player));
}

const char *line_time_control(struct words *words, struct time_control control)
{
    if (!clock_is_on(control))
        return "";
    const char *time = duration(words, control.seconds);
    /* TRANSLATORS: Each blank is a time, such as "3 minutes". */
    return control.increment == 0 ? say(words, "Clock: %s a round.", time)
                                  : say(words, "Clock: %s a round, plus %s a move.", time,
                                        duration(words, control.increment));
}

const char *line_time_left(struct words *words, const struct match *match, enum player player)
{
    if (!match_is_timed(match, player))
        return "";
    const char *left = duration(words, clock_seconds_left(&match->clocks[player]));
    return words_is_reader(words, match, player)
               /* TRANSLATORS: The time that is left, such as "2 minutes and 5 seconds". */
               ? say(words, "You have %s.", left)
               : say(words, "%s has %s.", words_name(words, match, player), left);
}

const char *line_clocks(struct words *words, const struct view *view)
{
    const struct match *match = view->played;
    if (!match || !clock_is_on(match->setup.clock))
        /* TRANSLATORS: "set clock 3+2" is typed. */
        return say(words, "There is no clock.\nFor the next match, type: set clock 3+2");
    return words_join(words,
                      words_join(words, line_time_left(words, match, PLAYER_1),
                                 line_time_left(words, match, PLAYER_2)),
                      view->clock_runs ? "" : say(words, "No clock is running."));
}
