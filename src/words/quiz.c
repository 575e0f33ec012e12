/* What is said of puzzles and lessons. */
#include "words/quiz.h"

#include "words/lessons.h"

static const struct {
    const char *name, *meaning;
} themes[PUZZLE_THEME_COUNT] = {
    [FIR_THEME_ANY] = {N_("Puzzle"), ""},
    [FIR_THEME_DOUBLE] = {N_("Double threat"), N_("Win with two threats at once.")},
    [FIR_THEME_STACKED] = {N_("Stacked threats"), N_("Win with one threat right above another.")},
    [FIR_THEME_ZUGZWANG] = {N_("Zugzwang"), N_("Leave your opponent no safe drop.")},
    [FIR_THEME_SAVE] = {N_("Saving move"), N_("Find the only move that does not lose.")},
};

const char *words_puzzle_theme(struct words *words, fir_theme theme)
{
    return say_plain(words, themes[theme].name);
}

const char *words_puzzle_theme_meaning(struct words *words, fir_theme theme)
{
    return say_plain(words, themes[theme].meaning);
}

const char *words_puzzle_themes(struct words *words, const struct progress *progress)
{
    const char *text = "";
    for (fir_theme theme = 0; theme < (fir_theme)PUZZLE_THEME_COUNT; theme++) {
        if (theme == FIR_THEME_ANY)
            continue;
        const struct theme_tally tally = progress->practice.themes[theme];
        const int tried = tally.solved + tally.missed;
        text = words_join(
            words, text,
            say(words,
                /* TRANSLATORS: A theme's name. "puzzle %s" is typed. */
                tried > 0 ? N_("%s: type puzzle %s. Solved %d of %d.") : N_("%s: type puzzle %s."),
                words_puzzle_theme(words, theme), puzzle_theme_word(theme), tally.solved, tried));
    }
    return text;
}

const char *words_quiz_heading(struct words *words, const struct quiz *quiz)
{
    const struct quiz_request *request = &quiz->request;
    if (request->kind == QUIZ_LESSON)
        /* TRANSLATORS: A lesson's title, and the step. */
        return say(words, "%s, %d of %d", words_lesson_title(words, request->lesson), quiz->served,
                   LESSON_STEPS);
    if (request->kind == QUIZ_DAILY)
        /* TRANSLATORS: Year, month and day. */
        return say(words, "Puzzle of %04d-%02d-%02d", request->date / 10000,
                   request->date / 100 % 100, request->date % 100);
    return quiz->task.is_own ? say(words, "One that you missed")
                             : words_puzzle_theme(words, request->theme);
}

static fir_board board_of(const fir_game *game)
{
    const fir_moves moves = game_to_moves(game);
    fir_board board;
    (void)fir_moves_play(&moves, &board);
    return board;
}

/* The threats that `side` could play now. */
static int ready_threats(fir_board board, fir_side side)
{
    const fir_cells threats = fir_board_threats(board, side);
    int count = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        count += (threats & fir_cell(column, fir_board_height(board, column))) != 0;
    return count;
}

/* The kind of move, and never its column. */
static const char *nudge(const fir_game *game, const fir_advice *proof)
{
    const fir_side side = game_mover(game);
    fir_board board = board_of(game);
    if (ready_threats(board, side) > 0)
        return N_("You can make four now.");
    if (ready_threats(board, side == FIR_FIRST ? FIR_SECOND : FIR_FIRST) > 0)
        return N_("Your opponent is about to make four.");
    (void)fir_board_drop(&board, proof->move);
    if (ready_threats(board, side) > 1)
        return N_("One disc can make two threats.");
    if (ready_threats(board, side) == 1)
        return N_("Make a threat that must be blocked at once.");
    switch (proof->reason) {
    case FIR_REASON_STACKED_THREATS:
        return N_("Think of two threats in one column.");
    case FIR_REASON_ODD_THREAT:
    case FIR_REASON_EVEN_THREAT:
        return N_("Look for a threat that can wait.");
    case FIR_REASON_CORNERS:
        return N_("Count your opponent's safe drops.");
    case FIR_REASON_PREPARES_DOUBLE:
        return N_("Prepare two threats with a quiet move.");
    case FIR_REASON_PREVENTS_DOUBLE:
    case FIR_REASON_PREVENTS_RUN:
    case FIR_REASON_PREVENTS_STACK:
    case FIR_REASON_PREVENTS_ODD:
    case FIR_REASON_PREVENTS_EVEN:
        return N_("What would your opponent play, if it were their turn?");
    case FIR_REASON_KEEPS_OUT:
    case FIR_REASON_KEEPS_THREAT:
    case FIR_REASON_AVOIDS_DOUBLE:
    case FIR_REASON_AVOIDS_RUN:
        return N_("Mind the cell above your drop.");
    default:
        return N_("Try a quiet move, which forces no block.");
    }
}

/* Marks the lowest of them on the side's own rows, and says where it is. */
static const char *waiting_threat(struct words *words, fir_board board, fir_area *marked)
{
    const fir_side side = fir_board_mover(board);
    const fir_cells threats = fir_board_threats(board, side);
    for (int row = side == FIR_FIRST ? 0 : 1; row < FIR_ROWS; row += 2) {
        for (int column = 0; column < FIR_COLUMNS; column++) {
            if (threats & fir_cell(column, row)) {
                marked->columns[column] = (uint16_t)(1U << row);
                return say(words, "Your threat waits in column %d, row %d.", column + 1, row + 1);
            }
        }
    }
    return "";
}

/* In a lesson that is played out, after the opponent's reply. */
static void guide(struct words *words, const fir_game *game, struct commentary *said)
{
    const fir_game earlier = game_after(game, fir_game_count(game) - 1);
    const fir_board before = board_of(&earlier), board = board_of(game);
    const fir_side side = game_mover(game);
    const int reply = game_last_move(game);
    if (ready_threats(board, side) > 0) {
        said->gist = say(words, ready_threats(before, side) == 0
                                    ? N_("Your opponent had no safe drop left.\nNow finish it.")
                                    : N_("Right.\nNow finish it."));
        return;
    }
    fir_plan plan;
    const bool follows =
        fir_plan_find(before, &plan) == FIR_OK && plan.threat && plan.answers[reply] == reply;
    said->gist = say(words, follows ? N_("Right.\nAnswer in the same column.")
                                    : N_("Right.\nKeep the win, and play on."));
    said->detail = waiting_threat(words, board, &said->cells);
}

static const char *puzzle_task(struct words *words, const struct quiz *quiz)
{
    const fir_puzzle *puzzle = &quiz->task.puzzle;
    const enum player player = round_player_at(&quiz->round, puzzle->moves.count);
    const char *side = words->naming == NAMING_NUMBERS
                           ? say(words, "You are Player %d.", player_number(player))
                           : "";
    if (puzzle->depth == FIR_PUZZLE_SAVE)
        return words_join(words, side, words_puzzle_theme_meaning(words, FIR_THEME_SAVE));
    return words_join(
        words, side,
        say_count(words, puzzle->depth, "Win in %d move.", "Win in %d moves.", puzzle->depth));
}

void words_quiz_task(struct words *words, const struct view *view, struct commentary *said)
{
    const struct quiz *quiz = view->quiz;
    const int played = (round_count(&quiz->round) - quiz->task.puzzle.moves.count) / 2;
    const int left = quiz->task.puzzle.depth - played;
    if (quiz->is_nudged && view->proof) {
        said->gist = say_plain(words, nudge(&quiz->round.game, view->proof));
        said->detail = say(words, "Another hint tells the move.");
    } else if (played > 0 && quiz->task.takes_any_win) {
        guide(words, &quiz->round.game, said);
    } else if (played > 0) {
        said->gist = left == 1 ? say(words, "Right.\nNow finish it.")
                               : say(words, "Right.\nNow win in %d.", left);
    } else if (quiz->request.kind == QUIZ_LESSON) {
        said->gist = words_lesson_task(words, quiz->request.lesson, quiz->served - 1);
    } else {
        said->gist = puzzle_task(words, quiz);
    }
}

static const char *streak_of(struct words *words, const struct progress *progress)
{
    const int days = progress_streak(progress, progress->daily);
    return say_count(words, days, "Streak: %d day.", "Streak: %d days.", days);
}

void words_quiz_solution(struct words *words, const struct quiz *quiz, struct commentary *said)
{
    const struct progress *progress = &quiz->progress;
    const struct theme_tally tally = quiz->task.theme == FIR_THEME_ANY
                                         ? (struct theme_tally){progress->solved, progress->missed}
                                         : progress->practice.themes[quiz->task.theme];
    if (quiz->request.kind == QUIZ_LESSON)
        said->gist = words_lesson_moral(words, quiz->request.lesson, quiz->served - 1);
    else if (quiz->request.kind == QUIZ_DAILY)
        said->gist = words_join(words, say(words, "Solved."), streak_of(words, progress));
    else if (quiz->task.puzzle.depth == FIR_PUZZLE_SAVE)
        said->gist = say(words, "Solved.\nEvery other move loses.");
    else
        said->gist = say(words, "Solved.\nFour in a row!");
    /* A tally of nothing is no way to greet a solution. */
    if (quiz->request.kind == QUIZ_ENDLESS && tally.solved > 0)
        said->detail = say(words, "So far, %d of %d at the first try.", tally.solved,
                           tally.solved + tally.missed);
}

const char *words_daily_remark(struct words *words, const struct progress *progress, int today)
{
    const int days = progress_streak(progress, today);
    if (progress->daily == today)
        /* TRANSLATORS: The days in a row on which the daily puzzle was solved. */
        return say(words, days > 1 ? N_("Solved, day %d") : N_("Solved"), days);
    return days > 0 ? say(words, "Streak of %d", days) : "";
}

const char *words_daily_result(struct words *words, const struct progress *progress)
{
    static const char *const helps[] = {
        [HELPED_NOT] = N_("No hints."),
        /* TRANSLATORS: A nudge is a first hint, which does not tell the move. */
        [HELPED_BY_NUDGE] = N_("With a nudge."),
        [HELPED_BY_ANSWER] = N_("With a hint.")};
    const struct daily_try *daily = &progress->practice.daily;
    const int date = progress->daily;
    const bool ran_on = words->runs_on;
    words->runs_on = true;
    const char *text =
        say(words,
            daily->date != date       ? N_("Four in a Row %04d-%02d-%02d: solved.")
            : daily->wrong_moves == 0 ? N_("Four in a Row %04d-%02d-%02d: solved at the first try.")
                                      : N_("Four in a Row %04d-%02d-%02d: solved at try %d."),
            date / 10000, date / 100 % 100, date % 100, daily->wrong_moves + 1);
    if (daily->date == date)
        text = words_join(words, text, say_plain(words, helps[daily->help]));
    text = words_join(words, text, streak_of(words, progress));
    words->runs_on = ran_on;
    return text;
}
