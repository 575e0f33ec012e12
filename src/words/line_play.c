/* What line mode says as a match goes on. */
#include "words/board.h"
#include "words/clocks.h"
#include "words/fair.h"
#include "words/line.h"
#include "words/meeting.h"
#include "words/plan.h"
#include "words/play.h"
#include "words/report.h"
#include "words/summaries.h"

static const char *rejoin_code(struct words *words, const struct view *view)
{
    const struct ticket *ticket = &view->meeting.ticket;
    return words_join(words, words_rejoin_code(words, view),
                      ticket->key.text[0] != '\0' ? line_spelled(words, ticket_text(ticket).text)
                                                  : "");
}

/* No full stop, which could be taken for part of a code. */
const char *line_codes(struct words *words, const struct view *view)
{
    const char *spelled = line_spelled(words, code_text(&view->meeting.ticket.code).text);
    return words_join(words, words_join(words, words_meeting_code(words, view), spelled),
                      rejoin_code(words, view));
}

/* `status`, and how to answer a friend who has asked for something. */
static const char *with_answer(struct words *words, const struct view *view, const char *status)
{
    const char *answer = "";
    if (view->meeting.must_answer)
        /* TRANSLATORS: allow and decline are typed. */
        answer = say(words, N_("Type allow or decline."));
    else if (view_allows(view, EVENT_CLAIM))
        /* TRANSLATORS: claim is typed; "it" is the match. */
        answer = say(words, N_("Type claim to take it."));
    else if (words_friend_is_gone(view))
        /* TRANSLATORS: host and quit are typed. */
        answer = say(words, N_("Type host for a new game, or quit."));
    else if (view->meeting.friend_is_ready)
        answer = say(words, N_("Type next to go on."));
    return words_join(words, words_stop(words, status), answer);
}

static const char *how_to_pop(struct words *words, fir_rules rules)
{
    /* TRANSLATORS: p and p4 are typed. */
    return rules.pops ? say(words, N_("Type p and a column to pop, as in p4.")) : "";
}

const char *line_how_to_move(struct words *words, fir_rules rules)
{
    return words_join(words,
                      say(words,
                          line_fits_digit(rules.columns)
                              ? N_("A digit, 1 to %d, drops in that column.")
                              : N_("A number, 1 to %d, drops in that column."),
                          rules.columns),
                      how_to_pop(words, rules));
}

const char *line_bad_move(struct words *words, fir_rules rules, bool is_pop)
{
    if (is_pop)
        /* TRANSLATORS: pop is typed. */
        return say(words, N_("Not played. Type pop and a column, 1 to %d."), rules.columns);
    return say(words,
               line_fits_digit(rules.columns) ? N_("Not played. Type one digit, 1 to %d.")
                                              : N_("Not played. Type one number, 1 to %d."),
               rules.columns);
}

/* `turn`, and what is left to do if no disc can be dropped. */
static const char *with_last_resort(struct words *words, const struct view *view, const char *turn)
{
    if (game_check(&view->round.game, FIR_TAKE_DRAW) != FIR_OK)
        return turn;
    /* TRANSLATORS: draw is typed. */
    return words_join(words, turn, say(words, N_("The board is full. Pop, or type draw.")));
}

static const char *match_prompt(struct words *words, const struct view *view)
{
    const struct match *match = &view->match;
    if (match_round_result(match) == RESULT_OPEN) {
        const enum player mover = round_mover(&view->round);
        if (words_is_reader(words, match, mover))
            return with_last_resort(words, view, say(words, N_("Your turn.")));
        const char *name = words_name(words, match, mover);
        if (match_shares_terminal(match))
            return with_last_resort(words, view, say(words, N_("%s to move."), name));
        return say(words, N_("%s is thinking."), name);
    }
    if (match_is_watched(match))
        return say(words, N_("Type review to go over the round."));
    if (match_result(match) != RESULT_OPEN)
        /* TRANSLATORS: rematch, new, quit and review are typed. */
        return say(words, N_("Type rematch, new or quit.\nType review to go over the round."));
    return say(words, N_("Type next for round %d."), match->round_count + 1);
}

const char *line_prompt(struct words *words, const struct view *view, const struct summary *offer)
{
    if (view->is_study)
        return line_study_prompt(words, view);
    if (view->meeting.status.news != NEWS_NONE)
        return with_answer(words, view, words_meeting_status(words, view, false));
    if (view->has_board)
        return match_prompt(words, view);
    if (!offer)
        return words_join(words,
                          rules_are_standard(view->rules)
                              ? ""
                              : say(words, SAY_BOARD_IS, words_board(words, view->rules)),
                          say(words,
                              line_fits_digit(view->rules.columns)
                                  /* TRANSLATORS: new is typed. */
                                  ? N_("Type new, or a digit from 1 to %d.")
                                  : N_("Type new, or a number from 1 to %d."),
                              view->rules.columns));
    /* TRANSLATORS: The opponent, and "14 discs down". resume and new are typed. */
    return say(words, N_("Unfinished: %s, %s.\nType resume to go on, or new."),
               words_summary_opponent(words, offer), words_summary_progress(words, offer));
}

static const char *seats(struct words *words, const struct match *match)
{
    const enum player own = match_own_player(match);
    if (words_is_reader(words, match, own))
        /* TRANSLATORS: A name, or "Hard bot". */
        return say(words, N_("You are Player %d, against %s."), player_number(own),
                   words_seat(words, match, player_other(own)));
    return say(words, N_("%s is Player 1. %s is Player 2."), words_name(words, match, PLAYER_1),
               words_name(words, match, PLAYER_2));
}

static const char *introduction(struct words *words, const struct view *view, bool is_resumed)
{
    const struct match *match = &view->match;
    const int discs = game_disc_count(&view->round.game);
    const char *kind = words_match(words, match);
    /* TRANSLATORS: As in "Resumed: Quick match." */
    const char *text = is_resumed && !match_is_watched(match) ? say(words, "Resumed: %s.", kind)
                                                              : words_stop(words, kind);
    if (is_resumed || match->round_count == 1)
        text = words_join(words, words_join(words, text, seats(words, match)),
                          line_time_control(words, match->setup.clock));
    if (is_resumed && match->round_count > 1)
        text = words_join(words, text, line_score(words, view));
    if ((is_resumed || match->round_count == 1) && !match_is_watched(match) && !line_is_brief(view))
        text = words_join(words, text, how_to_pop(words, view->rules));
    if (is_resumed)
        text = words_join(words, text, line_series(words, match));
    /* Nothing else would tell a player who is used to starting. */
    if (match_is_untouched(match) && match_is_remote(match) && view->round.starter == PLAYER_2 &&
        !match_is_local(match, PLAYER_2))
        text = words_join(words, text,
                          say(words, N_("%s starts."), words_name(words, match, PLAYER_2)));
    if (round_count(&view->round) == (is_resumed ? 0 : setup_preset(&match->setup)))
        return text;
    text = words_join(words, text,
                      /* TRANSLATORS: So many are on the board. */
                      say_count(words, discs, "%d disc down.", "%d discs down.", discs));
    return words_join(words, text, line_last(words, view));
}

static const char *outcome(struct words *words, const struct match *match)
{
    const char *taken = words_outcome(words, match);
    if (!result_is_win(match_round_result(match)))
        return words_stop(words, taken);
    const enum player winner = result_winner(match_round_result(match));
    if (words_is_reader(words, match, winner))
        /* TRANSLATORS: The first blank is "Player 1 takes the round". */
        return say(words, N_("%s. You win."), taken);
    return say(words, N_("%s. %s wins."), taken, words_name(words, match, winner));
}

static const char *result(struct words *words, const struct view *view)
{
    const struct match *match = &view->match;
    const char *text =
        words_join(words, words_headline(words, match), line_winning_lines(words, view));
    text = words_join(words, text, outcome(words, match));
    if (match->setup.kind == MATCH_CLASSIC)
        text = words_join(words, text, line_score(words, view));
    return match_result(match) == RESULT_OPEN ? text
                                              : words_join(words, text, line_series(words, match));
}

static const char *place(struct words *words, const struct view *view)
{
    const struct match *match = &view->match;
    const struct round *round = &view->round;
    const int count = round_count(round);
    if (count == 0 && words_is_reader(words, match, round->starter))
        /* TRANSLATORS: The first blank is "Classic match, round 2". */
        return say(words, N_("%s. You start."), words_match(words, match));
    if (count == 0)
        return say(words, N_("%s. %s starts."), words_match(words, match),
                   words_name(words, match, round->starter));
    /* TRANSLATORS: A player, who may be "You", and "column 4, row 2". */
    const char *move = say(words, N_("Move %d, %s: %s."), count,
                           words_name(words, match, round_player_at(round, count - 1)),
                           line_last_move(words, view));
    return words_join(words, move, round_result(round) != RESULT_OPEN ? result(words, view) : "");
}

static const char *invitation(struct words *words, const struct view *view, const char *waiting)
{
    return words_join(words, words_join(words, line_codes(words, view), waiting),
                      /* TRANSLATORS: A command for the friend's shell. */
                      say(words, N_("They type: %s"), words_invitation(words, view)));
}

const char *line_news(struct words *words, const struct view *view, const struct announcement *news)
{
    const char *plain = words_news(words, view, news), *stopped = words_stop(words, plain);
    switch (news->news) {
    case NEWS_ROUND_BEGAN:
    case NEWS_RESUMED:
        return introduction(words, view, news->news == NEWS_RESUMED);
    case NEWS_FAIR_START:
        return line_fair_start(words, &view->match);
    case NEWS_SERIES:
        return line_series(words, &view->match);
    case NEWS_MOVED:
        if (line_is_brief(view) || !move_is_drop(news->move))
            /* TRANSLATORS: A name or a label, and what belongs to it. */
            return say(words, N_("%s: %s."), words_name(words, &view->match, news->player),
                       line_short_move(words, news->move));
        return say(words, N_("%s: column %d, row %d."),
                   words_name(words, &view->match, news->player), news->move + 1, news->row + 1);
    case NEWS_TURN:
        return words_join(words, match_prompt(words, view),
                          line_time_left(words, &view->match, news->player));
    case NEWS_PASS:
        return words_join(
            words,
            with_last_resort(words, view,
                             /* TRANSLATORS: Hand the terminal over. %s is their name or colour. */
                             say(words, N_("Pass to Player %d, %s."), player_number(news->player),
                                 words_name(words, &view->match, news->player))),
            line_time_left(words, &view->match, news->player));
    case NEWS_RESULT:
        return result(words, view);
    case NEWS_STEPPED:
        return view->replay && replay_is_in_sequel(view->replay) ? stopped : place(words, view);
    case NEWS_JUDGED:
        if (line_is_brief(view) || plain[0] == '\0')
            return plain;
        return words_join(words, plain, say(words, SAY_HOW_TO_REPORT));
    case NEWS_REPORT:
        return plain;
    case NEWS_UNDONE:
    case NEWS_REDONE:
        return words_join(words, stopped, line_last(words, view));
    case NEWS_SET_UP:
        return line_set_up(words, view);
    case NEWS_COMMENT:
    case NEWS_HINT:
    case NEWS_WARNING:
        return words_join(words, line_commentary(words, view, news->news),
                          view->points_to_plan && !view->replay && !line_is_brief(view)
                              ? say(words, SAY_PLAN_HOLDS)
                              : "");
    case NEWS_REJOIN_CODE:
        return rejoin_code(words, view);
    case NEWS_PLAN:
    case NEWS_PLAN_GOES_ON:
    case NEWS_REACTION:
        return plain;
    case NEWS_UNDO_ASKED:
    case NEWS_MAY_CLAIM:
    case NEWS_READY:
        return with_answer(words, view, plain);
    case NEWS_LEFT:
    case NEWS_NOBODY_THERE:
        return words_friend_is_gone(view) ? with_answer(words, view, plain) : stopped;
    case NEWS_WAITING:
        return view->meeting.role == ROLE_HOST ? invitation(words, view, stopped) : stopped;
    default:
        return stopped;
    }
}
