/* What the coach says in line mode. */
#include "line/wording_coach.h"

#include "game/review.h"

#include <string.h>

static bool is_you(const struct match *view, enum player player)
{
    return strcmp(wording_name(view, player), "You") == 0;
}

/* The screen's words number the players, and a listener would take those numbers for columns. */
static struct phrase with_names(const struct match *view, struct phrase words)
{
    static const char prefix[] = "Player ";
    struct phrase named = {""};
    const char *rest = words.text;
    for (const char *at; (at = strstr(rest, prefix)) != NULL;) {
        const enum player player = at[sizeof prefix - 1] == '1' ? PLAYER_1 : PLAYER_2;
        const bool is_own_seat = at - rest >= 4 && strncmp(at - 4, "are ", 4) == 0;
        const bool is_within =
            at - rest >= 2 && (at[-2] == ',' || at[-2] == 'y'); /* or after "by" */
        const char *colour = player == PLAYER_1 ? "Red" : "Yellow";
        const char *name = is_within && is_you(view, player) ? "you" : wording_name(view, player);
        phrase_add(&named, "%.*s%s", (int)(at - rest), rest, is_own_seat ? colour : name);
        rest = at + sizeof prefix;
        if (is_you(view, player) && strncmp(rest, " wins", strlen(" wins")) == 0) {
            phrase_add(&named, " win");
            rest += strlen(" wins");
        }
    }
    phrase_add(&named, "%s", rest);
    return named;
}

static struct phrase cell_list(fir_cells cells)
{
    struct phrase list = {""};
    for (int cell = 0; cell < FIR_CELLS; cell++)
        if (cells & fir_cell(cell / FIR_ROWS, cell % FIR_ROWS))
            phrase_add(&list, "%s column %d row %d",
                       list.text[0] != '\0' ? "," : "Cells:", cell / FIR_ROWS + 1,
                       cell % FIR_ROWS + 1);
    phrase_add(&list, "%s", cells ? "." : "");
    return list;
}

struct phrase wording_commentary(const struct session *session, enum news news)
{
    struct commentary commentary = commentary_of(session);
    struct match view;
    (void)session_view(session, &view);
    struct phrase words = {""};
    /* The verdict on a wrong try stays on a screen, but is said only once. */
    const struct quiz *quiz = &session->quiz;
    if (session->phase == PHASE_PUZZLE && quiz->stage == QUIZ_REFUTING &&
        quiz->round.moves.count > quiz->wrong_move + 1)
        commentary = (struct commentary){.gist = commentary.detail};
    if (session->phase == PHASE_REPLAY && commentary.is_turning_point)
        words = with_names(&view, phrase_of("%s.", commentary.heading.text));
    wording_add_line(&words, with_names(&view, commentary_joined(&commentary, " ")));
    for (char *at = words.text; *at != '\0'; at++)
        if ((at[0] == '.' || at[0] == '!') && at[1] == ' ')
            at[1] = '\n';
    if (news == NEWS_HINT)
        wording_add_line(&words, cell_list(commentary.cells));
    return words;
}

struct phrase wording_threats(const struct match *view)
{
    const struct round *round = match_round(view);
    struct phrase words = {""};
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        const fir_cells threats = fir_board_threats(round_board(round), round_side(round, player));
        for (int row = 0; row < FIR_ROWS; row++) {
            unsigned columns = 0;
            for (int column = 0; column < FIR_COLUMNS; column++)
                columns |= threats & fir_cell(column, row) ? 1U << column : 0;
            if (columns != 0)
                wording_add_line(&words,
                                 phrase_of("Threat, %s: %s, %s row %d.", wording_name(view, player),
                                           wording_columns(columns).text,
                                           row % 2 == 0 ? "odd" : "even", row + 1));
        }
    }
    /* First, so that it is never what a long list pushes out. */
    const unsigned unsafe = round_unsafe_columns(round);
    struct phrase all = {""};
    if (unsafe != 0)
        all = phrase_of("Unsafe: %s.", wording_columns(unsafe).text);
    wording_add_line(&all, words);
    return all;
}

struct phrase wording_analysed(const struct match *view)
{
    const int discs = match_round(view)->moves.count;
    if (discs == 0)
        return phrase_of("Analysis of the empty board.");
    return phrase_of("Analysis after move %d.\n%s", discs, wording_last(view).text);
}

struct phrase wording_prospect(const struct match *view, int column, const fir_hint *proof)
{
    const int score = proof->scores[column];
    if (score == FIR_NO_SCORE)
        return (struct phrase){""};
    return with_names(view, phrase_of("Column %d: %s%s.", column + 1,
                                      commentary_prospect(match_round(view), score).text,
                                      score == proof->scores[proof->column] ? ", best" : ""));
}

struct phrase wording_stretch(const struct session *session, int *move)
{
    const struct match *match = &session->replay.match;
    const struct round *round = &match->rounds[session->replay.round];
    const int first = *move;
    const enum result prospect = review_judge(&session->proofs, round, first).prospect;
    while (*move <= round->moves.count &&
           review_judge(&session->proofs, round, *move).prospect == prospect)
        ++*move;
    struct phrase words = first + 1 == *move ? phrase_of("Move %d: ", first)
                                             : phrase_of("Moves %d to %d: ", first, *move - 1);
    if (prospect == RESULT_OPEN || prospect == RESULT_DRAW)
        phrase_add(&words, "%s.", prospect == RESULT_OPEN ? "not judged yet" : "level");
    else
        phrase_add(&words, "%s winning.", wording_name(match, result_winner(prospect)));
    return words;
}

struct phrase wording_quiz_prompt(const struct session *session)
{
    if (session->quiz.stage == QUIZ_REFUTING)
        return round_result(&session->quiz.round) == RESULT_OPEN
                   ? phrase_of("Type retry, or next to see it go on.")
                   : phrase_of("Type retry, skip or close.");
    if (session->quiz.stage == QUIZ_SOLVED)
        return phrase_of("Type next, or close.");
    return phrase_of("Type a digit, hint, skip or close.");
}
