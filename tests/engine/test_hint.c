/* Hints and verdicts, judged on the referee's plain array, and the coach's words for them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/solver/book.h"
#include "support/check.h"
#include "support/referee.h"
#include "support/seeded_game.h"
#include "words/coach.h"

enum { REASONS = FIR_REASON_FACES_THREAT + 1, NARROW_SCREEN = 32, LOOKAHEAD_PLIES = 4 };
enum {
    LONGEST_RUN = 4,
    COLUMN_STATES = FIR_ROWS + 1,
    PAIRED_POSITIONS = 823543 /* 7 to the 7th */
};

static fir_solver *solver;
static struct words words = {.runs_on = true};

/* A hint, and the array before and after its move. */
struct claim {
    fir_hint hint;
    fir_board board;
    struct referee before, after;
    int player, enemy, score, depth;
};

static int sign(int score)
{
    return (score > 0) - (score < 0);
}

static bool is_threat(const struct referee *referee, int column, int row, int player)
{
    return row < FIR_ROWS && referee->cells[column][row] == 0 &&
           referee_makes_four(referee, column, row, player);
}

static bool has_threat_below(const struct referee *referee, int column, int row, int player)
{
    for (int below = 0; below < row; below++)
        if (is_threat(referee, column, below, player))
            return true;
    return false;
}

/* The threats of `player` that lie `gap` cells above where a disc would land. */
static fir_cells threats_at(const struct referee *referee, int gap, int player)
{
    fir_cells cells = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (is_threat(referee, column, referee->heights[column] + gap, player))
            cells |= fir_cell(column, referee->heights[column] + gap);
    return cells;
}

/* The lines of four or more that a disc of `player` in this cell would be part of. */
static fir_cells lines_through(const struct referee *referee, int column, int row, int player)
{
    static const int directions[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    fir_cells cells = 0;
    for (int i = 0; i < 4; i++) {
        fir_cells line = fir_cell(column, row);
        for (int way = -1; way <= 1; way += 2) {
            const int dx = way * directions[i][0], dy = way * directions[i][1];
            for (int x = column + dx, y = row + dy;
                 fir_cell(x, y) && referee->cells[x][y] == player; x += dx, y += dy)
                line |= fir_cell(x, y);
        }
        cells |= __builtin_popcountll(line) >= 4 ? line : 0;
    }
    return cells;
}

static void confirm_four(const struct claim *claim, int player)
{
    const int column = claim->hint.column, row = claim->before.heights[column];
    assert_true(is_threat(&claim->before, column, row, player));
    assert_int_equal(claim->hint.cells, lines_through(&claim->before, column, row, player));
}

static void confirm_two_threats(const struct claim *claim)
{
    assert_int_equal(claim->hint.cells, threats_at(&claim->after, 0, claim->player));
    assert_true(__builtin_popcountll(claim->hint.cells) >= 2);
    assert_int_equal(referee_score_drop(&claim->before, claim->hint.column, 3), REFEREE_WIN - 3);
}

static void confirm_stack(const struct claim *claim)
{
    assert_true(claim->score > 0 && claim->hint.cells);
    const int column = __builtin_ctzll(claim->hint.cells) / 8;
    const int row = __builtin_ctzll(claim->hint.cells) % 8;
    assert_int_equal(claim->hint.cells, fir_cell(column, row) | fir_cell(column, row + 1));
    assert_true(is_threat(&claim->after, column, row, claim->player));
    assert_true(is_threat(&claim->after, column, row + 1, claim->player));
    assert_false(column != claim->hint.column &&
                 is_threat(&claim->before, column, row, claim->player) &&
                 is_threat(&claim->before, column, row + 1, claim->player));
    assert_false(has_threat_below(&claim->after, column, row + 1, claim->enemy));
}

static void confirm_lasting_threats(const struct claim *claim, int player)
{
    assert_int_equal(claim->player, player);
    assert_true(claim->score >= 0 && claim->hint.cells);
    for (fir_cells rest = claim->hint.cells; rest; rest &= rest - 1) {
        const int column = __builtin_ctzll(rest) / 8, row = __builtin_ctzll(rest) % 8;
        assert_int_equal((row + 1) % 2, player % 2);
        assert_true(row > claim->after.heights[column]);
        assert_true(is_threat(&claim->after, column, row, player));
        assert_false(is_threat(&claim->before, column, row, player));
        assert_false(has_threat_below(&claim->after, column, row, claim->enemy));
    }
}

static void confirm_keeping_out(const struct claim *claim)
{
    assert_true(claim->hint.cells);
    assert_int_equal(claim->hint.cells, threats_at(&claim->before, 1, claim->enemy));
    assert_int_equal(threats_at(&claim->after, 0, claim->enemy), 0);
}

/* A drop by either player, in turn or not. False for a full column. */
static bool place(struct referee *referee, int column, int player)
{
    if (referee->heights[column] == FIR_ROWS)
        return false;
    referee->cells[column][referee->heights[column]++] = player;
    return true;
}

static bool is_quiet(const struct referee *referee)
{
    return !threats_at(referee, 0, 1) && !threats_at(referee, 0, 2);
}

/* Every open column has a threat of `player` next but one, and those are the marked cells. */
static void confirm_no_safe_column(const struct claim *claim, const struct referee *at, int player)
{
    assert_true(claim->hint.cells);
    assert_int_equal(claim->hint.cells, threats_at(at, 1, player));
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (at->heights[column] < FIR_ROWS)
            assert_int_equal(referee_score_drop(at, column, 2), 2 - REFEREE_WIN);
}

/* Whether a drop here wins by forcing every reply, with at most `drops` before the four. Unless
 * `marks` is empty, it must be exactly `seen` and the threats along the way. */
static bool runs(struct referee at, int column, int player, int drops, fir_cells seen,
                 fir_cells marks)
{
    if (drops == 0 || !place(&at, column, player) || threats_at(&at, 0, 3 - player))
        return false;
    const fir_cells ready = threats_at(&at, 0, player);
    if (!ready)
        return false;
    seen |= ready;
    assert_true(place(&at, __builtin_ctzll(ready) / 8, 3 - player));
    const fir_cells left = threats_at(&at, 0, player);
    if (left)
        return !marks || marks == (left & ready ? seen : seen | left);
    for (int next = 0; next < FIR_COLUMNS; next++)
        if (runs(at, next, player, drops - 1, seen, marks))
            return true;
    return false;
}

/* The same from any column, whose cell is marked too. */
static bool has_run(const struct referee *at, int player, int drops, fir_cells marks)
{
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (runs(*at, column, player, drops, fir_cell(column, at->heights[column]), marks))
            return true;
    return false;
}

static void confirm_attack(const struct claim *claim)
{
    const int drops = claim->depth - 1, column = claim->hint.column;
    assert_true(claim->score > 0 && claim->hint.cells);
    assert_in_range(drops, 2, LONGEST_RUN);
    if (claim->hint.reason == FIR_REASON_STARTS_RUN) {
        assert_true(runs(claim->before, column, claim->player, drops, 0, claim->hint.cells));
    } else {
        assert_true(is_quiet(&claim->after));
        assert_true(has_run(&claim->after, claim->player, 1, claim->hint.cells));
        assert_false(has_run(&claim->before, claim->player, 1, 0));
    }
}

/* The position after another column, if that leaves the opponent a free hand. */
static bool play_instead(const struct claim *claim, int column, struct referee *instead)
{
    *instead = claim->before;
    return place(instead, column, claim->player) && is_quiet(instead);
}

/* No run is left, and the columns that would leave one, of which there are some, do worse. */
static void confirm_no_run(const struct claim *claim, int drops, bool was_there)
{
    const fir_cells marks = claim->hint.cells;
    assert_true(marks && is_quiet(&claim->after));
    assert_false(has_run(&claim->after, claim->enemy, drops, 0));
    assert_int_equal(has_run(&claim->before, claim->enemy, drops, was_there ? marks : 0),
                     was_there);
    bool matters = false;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee instead;
        if (play_instead(claim, column, &instead) && has_run(&instead, claim->enemy, drops, 0)) {
            assert_true(claim->hint.scores[column] < (claim->score < 0 ? claim->score : 0));
            matters |= was_there || has_run(&instead, claim->enemy, drops, marks);
        }
    }
    assert_true(matters);
}

/* The marked cells that a drop here makes a new stack of the opponent's, or a new lasting threat.
 */
static fir_cells gained(const struct claim *claim, const struct referee *before, int drop)
{
    const int enemy = claim->enemy;
    struct referee at = *before;
    if (!place(&at, drop, enemy) || threats_at(&at, 0, claim->player))
        return 0;
    fir_cells cells = 0;
    for (int cell = 0; cell < FIR_CELLS; cell++) {
        const int x = cell / FIR_ROWS, y = cell % FIR_ROWS;
        if (!is_threat(&at, x, y, enemy) || has_threat_below(&at, x, y, claim->player))
            continue;
        const bool is_old = is_threat(before, x, y, enemy);
        if (claim->hint.reason == FIR_REASON_PREVENTS_STACK) {
            if (is_threat(&at, x, y + 1, enemy) && !is_threat(&at, x, y, claim->player) &&
                !(is_old && is_threat(before, x, y + 1, enemy)))
                cells |= fir_cell(x, y) | fir_cell(x, y + 1);
        } else if (!is_old && y > at.heights[x] && (y + 1) % 2 == enemy % 2 &&
                   !(y >= 2 && is_threat(&at, x, y - 2, enemy)) &&
                   !(y >= 4 && is_threat(&at, x, y - 4, enemy))) {
            cells |= fir_cell(x, y);
        }
    }
    return cells & claim->hint.cells;
}

static bool can_gain(const struct claim *claim, const struct referee *at)
{
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (gained(claim, at, column))
            return true;
    return false;
}

/* The opponent wanted this very cell, and every column that leaves it to them does worse. */
static void confirm_no_gain(const struct claim *claim)
{
    assert_true(claim->hint.cells && is_quiet(&claim->after));
    assert_int_equal(gained(claim, &claim->before, claim->hint.column), claim->hint.cells);
    assert_false(can_gain(claim, &claim->after));
    int worse = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee instead;
        if (play_instead(claim, column, &instead) && can_gain(claim, &instead)) {
            assert_true(claim->hint.scores[column] < claim->score);
            worse++;
        }
    }
    assert_true(worse > 0);
}

static void confirm_kept_threats(const struct claim *claim)
{
    assert_true(claim->hint.cells && is_quiet(&claim->after));
    assert_int_equal(claim->hint.cells & ~threats_at(&claim->before, 1, claim->player), 0);
    for (fir_cells rest = claim->hint.cells; rest; rest &= rest - 1)
        assert_true(sign(claim->hint.scores[__builtin_ctzll(rest) / 8]) < sign(claim->score));
}

/* What a safe drop here gains the opponent: threats too high to be blocked, and above no other. */
static fir_cells new_threats(const struct claim *claim, const struct referee *before, int drop)
{
    struct referee at = *before;
    if (!place(&at, drop, claim->enemy) || threats_at(&at, 0, claim->player))
        return 0;
    fir_cells cells = 0;
    for (int cell = 0; cell < FIR_CELLS; cell++) {
        const int x = cell / FIR_ROWS, y = cell % FIR_ROWS;
        if (y > at.heights[x] && is_threat(&at, x, y, claim->enemy) &&
            !is_threat(before, x, y, claim->enemy) && !has_threat_below(&at, x, y, 1) &&
            !has_threat_below(&at, x, y, 2))
            cells |= fir_cell(x, y);
    }
    return cells;
}

static fir_cells any_new_threats(const struct claim *claim, const struct referee *at)
{
    fir_cells cells = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        cells |= new_threats(claim, at, column);
    return cells;
}

static void confirm_no_threat(const struct claim *claim)
{
    const fir_cells marks = claim->hint.cells;
    assert_true(marks && is_quiet(&claim->after));
    assert_int_equal(new_threats(claim, &claim->before, claim->hint.column), marks);
    assert_int_equal(any_new_threats(claim, &claim->after) & marks, 0);
    int worse = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee instead;
        if (play_instead(claim, column, &instead) && any_new_threats(claim, &instead) & marks) {
            assert_true(claim->hint.scores[column] < claim->score);
            worse++;
        }
    }
    assert_true(worse > 0);
}

/* Every column that lets the opponent gain a threat on top of it does worse, and one is marked. */
static void confirm_no_gift(const struct claim *claim)
{
    assert_true(claim->hint.cells && is_quiet(&claim->after));
    const fir_cells anyway = any_new_threats(claim, &claim->before);
    bool is_marked = false;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee instead;
        if (!play_instead(claim, column, &instead))
            continue;
        const fir_cells gift = new_threats(claim, &instead, column) & ~anyway;
        assert_true(!gift || claim->hint.scores[column] < claim->score);
        is_marked |= gift == claim->hint.cells;
    }
    assert_true(is_marked);
}

static void confirm_forced_block(const struct claim *claim)
{
    assert_true(claim->score >= 0 && claim->hint.cells);
    assert_int_equal(claim->hint.cells, threats_at(&claim->after, 0, claim->player));
    assert_int_equal(threats_at(&claim->after, 0, claim->enemy), 0);
    int slower = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        struct referee instead;
        if (play_instead(claim, column, &instead)) {
            assert_true(claim->hint.scores[column] < claim->score);
            slower++;
        }
    }
    assert_true(slower > 0);
}

/* Every drop has been answered, so a column is told by its height and who took its loose cell. */
static int paired_key(const struct claim *claim, const struct referee *at)
{
    int key = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        const int start = claim->after.heights[column], added = at->heights[column] - start;
        key = key * COLUMN_STATES + added +
              (added % 2 == 1 && at->cells[column][start] == claim->player);
    }
    return key;
}

/* Against every series of drops. `answers` are to the first in a column, the rest are followed. */
static void follow(const struct claim *claim, const struct referee *at, const int answers[],
                   bool seen[])
{
    const int key = paired_key(claim, at);
    if (seen[key])
        return;
    seen[key] = true;
    assert_true(at->count < FIR_CELLS || claim->score == 0);
    for (int column = 0; column < FIR_COLUMNS; column++) {
        const bool is_first = at->heights[column] == claim->after.heights[column];
        struct referee next = *at;
        if (!referee_drop(&next, column))
            continue;
        assert_int_equal(next.winner, 0);
        assert_true(referee_drop(&next, is_first ? answers[column] : column));
        if (!next.winner)
            follow(claim, &next, answers, seen);
    }
}

static void confirm_plan(const struct claim *claim)
{
    fir_board after = claim->board;
    fir_plan plan;
    assert_true(claim->score >= 0);
    assert_int_equal(fir_board_drop(&after, claim->hint.column), FIR_OK);
    assert_int_equal(fir_plan_find(after, &plan), FIR_OK);
    fir_cells loose = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (plan.answers[column] != column)
            loose |= fir_cell(column, claim->after.heights[column]);
    assert_int_equal(claim->hint.reason == FIR_REASON_PAIRS_CELLS, loose != 0);
    assert_int_equal(claim->hint.cells, loose ? loose : plan.threat);
    bool *seen = calloc(PAIRED_POSITIONS, sizeof *seen);
    assert_non_null(seen);
    follow(claim, &claim->after, plan.answers, seen);
    free(seen);
}

/* Whether some line in which both play their best ends with a four in the marked cell; or with one
 * right above it, once it is blocked. */
static bool can_end_in(const struct referee *at, fir_board board, fir_cells mark)
{
    static const int centre_first[FIR_COLUMNS] = {3, 2, 4, 1, 5, 0, 6};
    int score;
    assert_int_equal(fir_solve(solver, board, NULL, &score), FIR_OK);
    const bool is_over = fir_score_depth(board, score) == 1;
    const int winner = score > 0 ? referee_mover(at) : 3 - referee_mover(at);
    if (is_over && threats_at(at, 0, winner) & mark)
        return true;
    for (int i = 0; i < FIR_COLUMNS && !(is_over && score > 0); i++) {
        struct referee next = *at;
        fir_board after = board;
        int reply;
        if (referee_drop(&next, centre_first[i]) &&
            fir_board_drop(&after, centre_first[i]) == FIR_OK &&
            fir_solve(solver, after, NULL, &reply) == FIR_OK && reply == -score &&
            can_end_in(&next, after, mark))
            return true;
    }
    return false;
}

static void confirm_ending(const struct claim *claim, int winner)
{
    const fir_cells mark = claim->hint.cells;
    assert_int_equal(sign(claim->score), winner == claim->player ? 1 : -1);
    assert_int_equal(__builtin_popcountll(mark), 1);
    assert_true(
        is_threat(&claim->after, __builtin_ctzll(mark) / 8, __builtin_ctzll(mark) % 8, winner));
    fir_board after = claim->board;
    assert_int_equal(fir_board_drop(&after, claim->hint.column), FIR_OK);
    assert_true(can_end_in(&claim->after, after, mark));
}

static void confirm_only_move(const struct claim *claim)
{
    int others = 0;
    for (int column = 0; column < FIR_COLUMNS; column++) {
        if (column != claim->hint.column && claim->before.heights[column] < FIR_ROWS) {
            assert_true(sign(claim->hint.scores[column]) < sign(claim->score));
            others++;
        }
    }
    assert_true(others > 0);
    assert_int_equal(claim->hint.cells, 0);
}

static void confirm_reason(const struct claim *claim)
{
    const fir_reason reason = claim->hint.reason;
    const bool can_win = threats_at(&claim->before, 0, claim->player) != 0;
    assert_int_equal(reason == FIR_REASON_WINS, can_win);
    assert_int_equal(reason == FIR_REASON_BLOCKS,
                     !can_win && threats_at(&claim->before, 0, claim->enemy));
    switch (reason) {
    case FIR_REASON_WINS:
    case FIR_REASON_BLOCKS:
        confirm_four(claim, can_win ? claim->player : claim->enemy);
        break;
    case FIR_REASON_TWO_THREATS:
        confirm_two_threats(claim);
        break;
    case FIR_REASON_STACKED_THREATS:
        confirm_stack(claim);
        break;
    case FIR_REASON_ODD_THREAT:
    case FIR_REASON_EVEN_THREAT:
        confirm_lasting_threats(claim, reason == FIR_REASON_ODD_THREAT ? 1 : 2);
        break;
    case FIR_REASON_CORNERS:
        confirm_no_safe_column(claim, &claim->after, claim->player);
        break;
    case FIR_REASON_CORNERED:
        confirm_no_safe_column(claim, &claim->before, claim->enemy);
        break;
    case FIR_REASON_STARTS_RUN:
    case FIR_REASON_PREPARES_DOUBLE:
        confirm_attack(claim);
        break;
    case FIR_REASON_PREVENTS_DOUBLE:
    case FIR_REASON_AVOIDS_DOUBLE:
        confirm_no_run(claim, 1, reason == FIR_REASON_PREVENTS_DOUBLE);
        break;
    case FIR_REASON_PREVENTS_RUN:
    case FIR_REASON_AVOIDS_RUN:
        confirm_no_run(claim, LONGEST_RUN, reason == FIR_REASON_PREVENTS_RUN);
        break;
    case FIR_REASON_PREVENTS_ODD:
    case FIR_REASON_PREVENTS_EVEN:
        assert_int_equal(claim->enemy, reason == FIR_REASON_PREVENTS_ODD ? 1 : 2);
        confirm_no_gain(claim);
        break;
    case FIR_REASON_PREVENTS_STACK:
        confirm_no_gain(claim);
        break;
    case FIR_REASON_KEEPS_OUT:
        confirm_keeping_out(claim);
        break;
    case FIR_REASON_KEEPS_THREAT:
        confirm_kept_threats(claim);
        break;
    case FIR_REASON_ONLY_MOVE:
        confirm_only_move(claim);
        break;
    case FIR_REASON_FOLLOWS_UP:
    case FIR_REASON_PAIRS_CELLS:
        confirm_plan(claim);
        break;
    case FIR_REASON_FORCES_BLOCK:
        confirm_forced_block(claim);
        break;
    case FIR_REASON_PREVENTS_THREAT:
        confirm_no_threat(claim);
        break;
    case FIR_REASON_AVOIDS_THREAT:
        confirm_no_gift(claim);
        break;
    case FIR_REASON_DECIDING_THREAT:
        confirm_ending(claim, claim->player);
        break;
    case FIR_REASON_FACES_THREAT:
        confirm_ending(claim, claim->enemy);
        break;
    default:
        assert_true(reason == FIR_REASON_PROVED && claim->hint.cells == 0);
    }
}

/* Near the end of a game the referee knows the depth too. */
static void confirm_best(const struct claim *claim)
{
    int score;
    assert_int_equal(fir_solve(solver, claim->board, NULL, &score), FIR_OK);
    assert_int_equal(claim->score, score);
    const int seen = referee_score_drop(&claim->before, claim->hint.column, LOOKAHEAD_PLIES);
    const int depth = claim->depth;
    if (seen == 0) {
        assert_true(score == 0 ? depth == 0 : depth > LOOKAHEAD_PLIES / 2);
    } else {
        assert_int_equal(sign(seen), sign(score));
        assert_int_equal(depth, (REFEREE_WIN - abs(seen) + 1) / 2);
    }
}

static int rows_when_wrapped(const char *text)
{
    int rows = 1, width = -1;
    for (struct span rest = span_of(text); rest.length > 0;) {
        const int length = (int)span_take_word(&rest).length;
        const bool fits = width + 1 + length <= NARROW_SCREEN;
        width = fits ? width + 1 + length : length;
        rows += !fits;
    }
    return rows;
}

static fir_game game_of(fir_rules rules, const char *moves)
{
    fir_game game = game_empty(rules);
    assert_int_equal(fir_game_parse(&game, moves, strlen(moves), 0, NULL), FIR_OK);
    return game;
}

static const char *reason_for(const fir_moves *moves, int ply)
{
    fir_game game = game_from_moves(moves);
    fir_game_rewind(&game, ply);
    fir_advice advice;
    assert_int_equal(fir_game_advise(solver, &game, NULL, &advice), FIR_OK);
    return coach_reason(&words, &game, &advice);
}

static fir_hint confirm_hint(const fir_moves *game, int ply)
{
    const fir_board board = board_before(*game, ply);
    struct claim claim = {.board = board};
    for (int i = 0; i < ply; i++)
        assert_true(referee_drop(&claim.before, game->columns[i]));
    assert_int_equal(fir_hint_find(solver, board, NULL, &claim.hint), FIR_OK);
    claim.after = claim.before;
    assert_true(referee_drop(&claim.after, claim.hint.column));
    claim.player = referee_mover(&claim.before);
    claim.enemy = 3 - claim.player;
    claim.score = claim.hint.scores[claim.hint.column];
    claim.depth = fir_score_depth(board, claim.score);
    confirm_best(&claim);
    confirm_reason(&claim);
    assert_in_range(rows_when_wrapped(reason_for(game, ply)), 1, 2);
    return claim.hint;
}

/* Just beyond the book lie the dearest positions, which only the long run can afford. */
static bool is_affordable(int discs)
{
    return discs >= test_count(20, BOOK_FULL_DISCS + 2) ||
           discs < test_count(BOOK_FULL_DISCS, FIR_CELLS);
}

static void every_hint_is_best_and_its_reason_true(void **state)
{
    int confirmed = 0;
    for (int seed = 1; seed <= test_count(40, 1000); seed++) {
        const fir_moves game = seeded_game((uint64_t)seed);
        assert_int_not_equal(fir_board_state(board_before(game, game.count)), FIR_PLAYING);
        for (int ply = game.count - 1; ply >= 0; ply--)
            if (is_affordable(ply))
                confirmed += confirm_hint(&game, ply).reason != FIR_REASON_PROVED;
    }
    assert_true(confirmed > 100);
}

static void each_reason_has_its_sentence(void **state)
{
    static const char *const cases[][2] = {
        {"4443443357355574713362", "Column 6 wins with four in a row."},
        {"444344335735557471336", "Column 6 blocks one four, but cannot stop the other."},
        {"4444633233141466115", "Column 7 blocks a four, and wins in 10."},
        {"6524555647261662255121331", "Column 4 makes two threats at once."},
        {"444344335735557471", "Column 3 stacks two threats in column 6, and wins in 3."},
        {"44434433573555747133", "Column 6 builds up to two stacked threats, and wins in 2."},
        {"2522227555554431444134", "Column 3 gains an odd threat in column 6, and wins in 9."},
        {"44446332331414661157663", "Column 3 gains an even threat in column 5, and wins in 8."},
        {"4544455667315455431177222", "Column 2 keeps out from under a threat, and wins in 8."},
        {"454445566731545543117722222171127", "Column 7 is the only winning move, and wins in 4."},
        {"4555454474721552117722116671722",
         "Column 4 wins: then answer each drop in the same column."},
        {"3333336661455527455222266654444",
         "Column 2 draws by a plan that pairs up the empty cells."},
        {"43444522524225554511616336", "Column 3 forces a block in column 6, and wins in 5."},
        {"4544436636466346272552", "Column 3 prevents a threat in column 2, and wins in 7."},
        {"2222224531353355634447", "Column 3 avoids giving away a threat, and draws."},
        {"45555544444252262226666677", "Column 3 plays for its threat in column 7, and wins in 5."},
        {"4354346744373355547753", "Column 5 holds out, but the threat in column 6 wins in 8."},
        {"444463323314146611576637", "Column 7 holds out longest, but loses in 7."},
        {"344443264755556566645116111",
         "Column 1 leaves the opponent no safe column, and wins in 2."},
        {"4442424422276555355111", "Column 1 starts a run of threats, and wins in 3."},
        {"435355334576767744355", "Column 4 prepares a double threat, and wins in 4."},
        {"2417244442214312165236", "Column 7 prevents a double threat, and draws."},
        {"44355421452225455421133", "Column 3 prevents a run of threats, and draws."},
        {"534567553335444345431", "Column 1 prevents stacked threats, and draws."},
        {"22222366663444443332436", "Column 6 prevents an odd threat, and draws."},
        {"4333436336571555155411", "Column 4 prevents an even threat, and draws."},
        {"3444432647555565666451161111", "Column 3 loses at once: every drop is under a threat."},
        {"454443663646633346372", "Column 2 avoids spoiling its own threat, and draws."},
        {"4444352123223343422377", "Column 7 avoids opening a double threat, and wins in 8."},
        {"434445457556577345721", "Column 1 avoids opening a run of threats, and wins in 6."},
    };
    unsigned seen = 0;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fir_moves game;
        assert_int_equal(fir_moves_parse(cases[i][0], strlen(cases[i][0]), 0, &game, NULL), FIR_OK);
        const fir_hint hint = confirm_hint(&game, game.count);
        assert_string_equal(reason_for(&game, game.count), cases[i][1]);
        seen |= 1U << hint.reason;
    }
    assert_int_equal(seen, (1U << REASONS) - 1);
}

static void the_last_open_column_is_the_hint(void **state)
{
    const fir_board board = board_after("25777131474464721415461763362331365655522");
    fir_hint hint;
    assert_int_equal(fir_hint_find(solver, board, NULL, &hint), FIR_OK);
    assert_int_equal(hint.column, 1);
    assert_int_not_equal(hint.reason, FIR_REASON_ONLY_MOVE);
}

static void a_hint_is_refused_as_a_solve_is(void **state)
{
    fir_hint hint;
    assert_int_equal(fir_hint_find(solver, board_after("1212121"), NULL, &hint), FIR_GAME_OVER);
    assert_int_equal(fir_hint_find(solver, (fir_board){{2, 0}}, NULL, &hint), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_hint_find(NULL, board_after("4"), NULL, &hint), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_hint_find(solver, board_after("4"), NULL, NULL), FIR_BAD_ARGUMENT);
    fir_stop *stop = fir_stop_new();
    fir_stop_raise(stop);
    assert_int_equal(fir_hint_find(solver, board_after("4"), stop, &hint), FIR_STOPPED);
    assert_int_equal(hint.column, -1);
    fir_stop_free(stop);
}

static void verdicts_are_worded(void **state)
{
    static const struct {
        int score, best;
        fir_verdict verdict;
        const char *words;
    } cases[] = {
        {18, 18, FIR_BEST, "was best: it wins in 2."},
        {0, 0, FIR_BEST, "was best: it draws."},
        {-1, -1, FIR_BEST, "was best, but still loses in 19."},
        {14, 18, FIR_SLOWER, "still wins in 6. Column 5 wins in 2."},
        {-19, -16, FIR_SLOWER, "loses at once. Column 5 holds out longer, and loses in 4."},
        {0, 19, FIR_MISTAKE, "turned a win into a draw. Column 5 wins at once."},
        {-2, 0, FIR_MISTAKE, "turned a draw into a loss. Column 5 draws."},
        {-2, 14, FIR_BLUNDER, "turned a win into a loss. Column 5 wins in 6."},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const fir_advice advice = {.scores = {[2] = cases[i].score, [4] = cases[i].best},
                                   .score = cases[i].best,
                                   .move = 4};
        const fir_game game = game_of(STANDARD_RULES, "4455");
        assert_int_equal(fir_judge(cases[i].score, cases[i].best), cases[i].verdict);
        assert_string_equal(coach_verdict(&words, &game, &advice, 2),
                            say(&words, "Move 5, column 3, %s", cases[i].words));
    }
}

static void only_what_is_proved_is_said(void **state)
{
    static const struct {
        int score, best;
        const char *verdict, *hint;
    } cases[] = {
        {FIR_NOT_PROVED, FIR_NOT_PROVED, "Move 5, pop 4: its result is not proved.",
         "Column 5 is a guess, not proved."},
        {FIR_NOT_PROVED, 97, "Move 5, pop 4: its result is not proved. Column 5 wins in 2.",
         "Column 5 wins in 2 against any defence."},
        {-98, FIR_NOT_PROVED, "Move 5, pop 4, loses at once. The best move is not proved.",
         "Column 5 is a guess, not proved."},
        {-98, 97, "Move 5, pop 4, turned a win into a loss. Column 5 wins in 2.",
         "Column 5 wins in 2 against any defence."},
    };
    const fir_game game = game_of(preset_rules(PRESET_POPOUT), "4455");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const fir_advice advice = {.scores = {[4] = cases[i].best, [FIR_POP + 3] = cases[i].score},
                                   .score = cases[i].best,
                                   .move = 4};
        assert_string_equal(coach_verdict(&words, &game, &advice, FIR_POP + 3), cases[i].verdict);
        assert_string_equal(coach_reason(&words, &game, &advice), cases[i].hint);
    }
}

static void expect_reasons_to_fit(fir_rules rules, int move, int best_score)
{
    const fir_game game = game_of(rules, "4455");
    for (int reason = 0; reason < REASONS; reason++) {
        for (int score = -best_score; score <= best_score; score++) {
            fir_advice advice = {.score = score, .move = move, .reason = (fir_reason)reason};
            advice.cells.columns[rules.columns - 1] = 1U << 2;
            const char *text = coach_reason(&words, &game, &advice);
            if (rows_when_wrapped(text) > 2)
                fail_msg("too long: %s", text);
            if (rules.line != 4 && strstr(text, "four"))
                fail_msg("not of this line: %s", text);
        }
    }
}

static void every_reason_fits_a_narrow_screen(void **state)
{
    expect_reasons_to_fit(STANDARD_RULES, 0, 19);
    expect_reasons_to_fit((fir_rules){10, 10, 5, false}, 9, 48);
    expect_reasons_to_fit((fir_rules){10, 10, 4, true}, FIR_POP + 9, 98);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hint_is_best_and_its_reason_true),
        cmocka_unit_test(each_reason_has_its_sentence),
        cmocka_unit_test(the_last_open_column_is_the_hint),
        cmocka_unit_test(a_hint_is_refused_as_a_solve_is),
        cmocka_unit_test(verdicts_are_worded),
        cmocka_unit_test(only_what_is_proved_is_said),
        cmocka_unit_test(every_reason_fits_a_narrow_screen),
    };
    solver = fir_solver_new(1, 0, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fir_solver_free(solver);
    arena_clear(&words.arena);
    return failures;
}
