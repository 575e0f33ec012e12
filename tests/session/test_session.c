/* The match and turn state machine, with no terminal. */
#include "session/inside.h"
#include "support/check.h"
#include "support/referee.h"

#include <string.h>

#define STARTER_WINS "1212121"
#define OTHER_WINS "12121232"
#define DRAWN "257771314744647214154617633623313656555222"

static struct session session;
static struct effects effects;

static void send(enum event_kind kind)
{
    session_step(&session, &(struct event){.kind = kind}, &effects);
}

static void start(enum match_kind kind, enum seat_kind first, enum seat_kind second, uint64_t seed)
{
    choose_seats(&session, first, second);
    session.settings.choices[SETTING_CLASSIC] = kind == MATCH_CLASSIC;
    session.seeds.state = seed;
    send(EVENT_NEW_MATCH);
}

static void drop(int column)
{
    session_step(&session, &(struct event){.kind = EVENT_MOVE, .move = column - 1}, &effects);
}

static void answer(unsigned id, int column)
{
    session_step(&session,
                 &(struct event){.kind = EVENT_JOB_DONE, .result = {.id = id, .move = column - 1}},
                 &effects);
}

static void play(const char *moves)
{
    for (; *moves; moves++) {
        drop(*moves - '0');
        if (session.phase == PHASE_PASS)
            send(EVENT_CONTINUE);
    }
}

static void expect_position(const char *moves, enum player mover)
{
    char text[FIR_GAME_TEXT_SIZE];
    fir_game_format(&match_round(&session.match)->game, text);
    assert_string_equal(text, moves);
    assert_int_equal(round_mover(match_round(&session.match)), mover);
}

static const struct effect *last_effect(void)
{
    assert_true(effects.count > 0);
    return &effects.list[effects.count - 1];
}

static void expect_words(const char *words)
{
    const struct effect *last = last_effect();
    if (last->kind == EFFECT_START_JOB && last->job.is_ahead) /* the report's */
        last--;
    assert_string_equal(news_in_words(&session, last), words);
}

static void a_quick_match_is_one_round(void **state)
{
    start(MATCH_QUICK, SEAT_LOCAL, SEAT_LOCAL, 1);
    play("211131416572345677654327654322345677654321");
    expect_words("Four in a row! Player 2 takes the match.");
    send(EVENT_CONTINUE);
    expect_position("-", PLAYER_2);
    play(DRAWN);
    expect_words("The board is full. The round is a draw.");
    assert_int_equal(match_result(&session.match), RESULT_DRAW);
}

static void a_classic_match_follows_the_starter_rule(void **state)
{
    static const struct {
        const char *moves, *words;
        enum player next_starter;
    } rounds[] = {
        {STARTER_WINS, "Four in a row! Player 1 takes the round.", PLAYER_2},
        {OTHER_WINS, "Four in a row! Player 1 takes the round.", PLAYER_2},
        {DRAWN, "The board is full. The round is a draw.", PLAYER_1},
        {OTHER_WINS, "Four in a row! Player 2 takes the round.", PLAYER_1},
        {DRAWN, "The board is full. The round is a draw.", PLAYER_2},
        {OTHER_WINS, "Four in a row! Player 1 takes the match.", PLAYER_2},
    };
    start(MATCH_CLASSIC, SEAT_LOCAL, SEAT_LOCAL, 1);
    for (size_t i = 0; i < sizeof rounds / sizeof *rounds; i++) {
        play(rounds[i].moves);
        expect_words(rounds[i].words);
        send(EVENT_CONTINUE);
        expect_position("-", rounds[i].next_starter);
    }
    assert_int_equal(session.match.round_count, 1);
}

static void endless_draws_end_at_the_round_limit(void **state)
{
    start(MATCH_CLASSIC, SEAT_LOCAL, SEAT_LOCAL, 1);
    play(STARTER_WINS);
    while (session.phase == PHASE_ROUND_OVER) {
        send(EVENT_CONTINUE);
        play(DRAWN);
    }
    assert_int_equal(session.match.round_count, MATCH_MAX_ROUNDS);
    assert_int_equal(match_result(&session.match), RESULT_PLAYER_1);
}

static void refusals_keep_the_turn(void **state)
{
    start(MATCH_QUICK, SEAT_LOCAL, SEAT_LOCAL, 1);
    play("4444444");
    expect_words("Column 4 is full");
    expect_position("444444", PLAYER_1);
    drop(1);
    expect_words("Pass to Player 2");
    drop(1);
    expect_position("4444441", PLAYER_2);
}

static void undo_and_redo_between_people(void **state)
{
    start(MATCH_CLASSIC, SEAT_LOCAL, SEAT_LOCAL, 1);
    send(EVENT_UNDO);
    expect_words("Nothing to undo");
    play("445");
    send(EVENT_UNDO);
    send(EVENT_UNDO);
    expect_position("4", PLAYER_2);
    send(EVENT_REDO);
    expect_position("44", PLAYER_1);
    play("1");
    send(EVENT_REDO);
    expect_words("Nothing to redo");
}

static void undo_after_a_win_takes_the_point_back(void **state)
{
    start(MATCH_CLASSIC, SEAT_LOCAL, SEAT_LOCAL, 1);
    play(STARTER_WINS);
    send(EVENT_UNDO);
    assert_int_equal(match_wins(&session.match, PLAYER_1), 0);
    assert_true(view_allows(session_view(&session), EVENT_MOVE));
    send(EVENT_REDO);
    assert_int_equal(match_wins(&session.match, PLAYER_1), 1);
    assert_int_equal(session.phase, PHASE_ROUND_OVER);
}

static void undo_against_the_bot_returns_to_our_turn(void **state)
{
    start(MATCH_QUICK, SEAT_BOT, SEAT_LOCAL, 1);
    answer(session.awaited_job, 4);
    send(EVENT_UNDO);
    expect_words("Nothing to undo");
    drop(3);
    const struct job first = last_effect()->job;
    send(EVENT_UNDO);
    assert_int_equal(last_effect()->kind, EFFECT_CANCEL_JOB);
    answer(first.id, 1);
    expect_position("4", PLAYER_2);

    send(EVENT_REDO);
    assert_int_equal(last_effect()->job.seed, first.seed);
    answer(first.id, 1);
    answer(session.awaited_job, 5);
    send(EVENT_UNDO);
    expect_position("4", PLAYER_2);
    send(EVENT_REDO);
    expect_position("435", PLAYER_2);
}

static void expect_leaving(enum stake stake, enum offer new_match, enum offer leave)
{
    const struct view *view = session_view(&session);
    assert_int_equal(view->stake, stake);
    assert_int_equal(view->offers[EVENT_NEW_MATCH], new_match);
    assert_int_equal(view->offers[EVENT_LEAVE], leave);
}

static void leaving_needs_a_question_as_far_as_something_is_at_stake(void **state)
{
    start(MATCH_QUICK, SEAT_LOCAL, SEAT_LOCAL, 1);
    expect_leaving(STAKE_NONE, OFFER_YES, OFFER_YES);
    play("121212");
    expect_leaving(STAKE_UNFINISHED, OFFER_CAUTION, OFFER_YES);
    session_step(&session, &(struct event){EVENT_SAVED, .is_saved = false}, &effects);
    expect_leaving(STAKE_UNSAVED, OFFER_CONFIRM, OFFER_CONFIRM);
    play("1");
    expect_leaving(STAKE_NONE, OFFER_YES, OFFER_YES);
    send(EVENT_LEAVE); /* or whatever is watched next would be saved in its place */
    assert_false(session_view(&session)->is_unsaved);
}

static void one_disc_can_complete_several_lines(void **state)
{
    start(MATCH_QUICK, SEAT_LOCAL, SEAT_LOCAL, 1);
    play("112244553");
    struct winning_lines lines = game_winning_lines(&session_view(&session)->round.game);
    assert_int_equal(lines.count, 1);
    assert_memory_equal(lines.list, &((struct line){0, 0, 1, 0, 5}), sizeof *lines.list);

    fir_rng rng = {3};
    int doubles = 0;
    for (int game = 0; game < 500; game++) {
        struct round round = {0};
        fir_board board = {0};
        while (round_result(&round) == RESULT_OPEN) {
            const int column = fir_rng_below(&rng, FIR_COLUMNS);
            assert_int_equal(fir_game_play(&round.game, column), fir_board_drop(&board, column));
        }
        lines = game_winning_lines(&round.game);
        fir_cells cells = 0;
        for (const struct line *line = lines.list; line < lines.list + lines.count; line++)
            for (int i = 0; i < line->length; i++)
                cells |= fir_cell(line->column + i * line->across, line->row + i * line->up);
        assert_int_equal(cells, fir_board_winning_cells(board));
        doubles += lines.count > 1;
    }
    assert_true(doubles > 0);
}

static void check_invariants(void)
{
    if (session.phase == PHASE_TITLE) {
        assert_int_equal(session.awaited_job, 0);
        return;
    }
    const struct match *match = &session.match;
    int wins[PLAYER_COUNT] = {0};
    const bool is_turned = match_shares_terminal(match) && series_count(&match->setup.series) % 2;
    enum player starter = is_turned ? PLAYER_2 : PLAYER_1;
    struct referee referee = {0};
    for (int i = 0; i < match->round_count; i++) {
        const struct round *round = &match->rounds[i];
        assert_true(i == 0 || referee_is_over(&referee));
        assert_true(wins[0] < 3 && wins[1] < 3);
        assert_int_equal(round->starter, starter);
        referee = (struct referee){0};
        for (int k = 0; k < round_count(round); k++)
            assert_true(referee_drop(&referee, fir_game_move(&round->game, k)));
        if (referee.winner)
            wins[referee.winner == 1 ? starter : 1 - starter]++;
        starter = referee.winner == 2 ? starter : 1 - starter;
    }
    const bool over = referee_is_over(&referee);
    assert_int_equal(match_wins(match, PLAYER_1), wins[0]);
    assert_int_equal(match_wins(match, PLAYER_2), wins[1]);
    assert_int_equal(session.phase == PHASE_TURN || session.phase == PHASE_PASS, !over);
    assert_int_equal(session.phase == PHASE_MATCH_OVER,
                     over && (match->setup.kind == MATCH_QUICK || wins[0] == 3 || wins[1] == 3));
    assert_int_equal(session.awaited_job != 0 && session.job.kind == JOB_BOT,
                     !over && !match_is_local(match, round_mover(match_round(match))));
    assert_true(session.awaited_job == 0 || session.job.kind == JOB_BOT ||
                (over && session.job.is_ahead));
}

static void send_at_random(fir_rng *rng)
{
    const int roll = fir_rng_below(rng, 1000);
    if (roll < 2 || session.phase == PHASE_TITLE) {
        const int bot = fir_rng_below(rng, 3);
        start(fir_rng_below(rng, 2), bot == 0 ? SEAT_BOT : SEAT_LOCAL,
              bot == 1 ? SEAT_BOT : SEAT_LOCAL, rng->state);
    } else if (roll < 3) {
        send(EVENT_LEAVE);
    } else if (roll < 100) {
        send(roll % 2 ? EVENT_UNDO : EVENT_REDO);
    } else if (roll < 300) {
        send(EVENT_CONTINUE);
    } else if (roll < 700 || !session_view(&session)->is_bot_thinking) {
        drop(fir_rng_below(rng, FIR_COLUMNS + 2));
    } else {
        int column;
        do
            column = fir_rng_below(rng, FIR_COLUMNS);
        while (game_height(&match_round(&session.match)->game, column) == FIR_ROWS);
        answer(session.awaited_job - (roll % 5 == 0), column + 1);
    }
}

static void random_events_keep_the_rules(void **state)
{
    fir_rng rng = {7};
    int classic_endings = 0;
    for (int i = test_count(30000, 1000000); i > 0; i--) {
        send_at_random(&rng);
        check_invariants();
        classic_endings += session.phase == PHASE_MATCH_OVER && session.match.round_count > 1;
    }
    assert_true(classic_endings > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_match_is_one_round),
        cmocka_unit_test(a_classic_match_follows_the_starter_rule),
        cmocka_unit_test(endless_draws_end_at_the_round_limit),
        cmocka_unit_test(refusals_keep_the_turn),
        cmocka_unit_test(undo_and_redo_between_people),
        cmocka_unit_test(undo_after_a_win_takes_the_point_back),
        cmocka_unit_test(undo_against_the_bot_returns_to_our_turn),
        cmocka_unit_test(leaving_needs_a_question_as_far_as_something_is_at_stake),
        cmocka_unit_test(one_disc_can_complete_several_lines),
        cmocka_unit_test(random_events_keep_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
