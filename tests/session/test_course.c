/* The opening course: its repertoire, its timetable, and a sitting in each front end. */
#include "formats/course_text.h"
#include "session/session.h"
#include "support/game.h"
#include "support/referee.h"
#include "support/snapshot.h"
#include "tui/draw/canvas.h"
#include "words/course.h"

#include <stdlib.h>
#include <string.h>

#define EXPECT(text, ...) expect_in_order(text, WORDS(__VA_ARGS__))
#define RECORD "state/fourinarow/course.txt"

enum { TODAY = 20280228, MOST_LISTED = 300, FIFTH_MOVE = 8 };

/* The repertoire */

struct listing {
    int count;
    struct listed {
        struct referee board;
        int column;
        bool is_reached;
    } rows[MOST_LISTED];
};

static bool is_same(const struct referee *a, const struct referee *b, bool is_mirrored)
{
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (memcmp(a->cells[column], b->cells[is_mirrored ? FIR_COLUMNS - 1 - column : column],
                   sizeof a->cells[column]) != 0)
            return false;
    return true;
}

/* -1 if neither the board nor its mirror image is listed. */
static int listed_move(struct listing *listing, const struct referee *board)
{
    for (struct listed *row = listing->rows; row < listing->rows + listing->count; row++) {
        const bool is_plain = is_same(&row->board, board, false);
        if (is_plain || is_same(&row->board, board, true)) {
            row->is_reached = true;
            return is_plain ? row->column : FIR_COLUMNS - 1 - row->column;
        }
    }
    return -1;
}

static void follow_every_reply(struct listing *listing, struct referee board)
{
    assert_int_equal(board.winner, 0);
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (board.heights[column] < FIR_ROWS &&
            referee_makes_four(&board, column, board.heights[column], 1))
            return;
    assert_true(referee_drop(&board, listed_move(listing, &board)));
    for (int reply = 0; reply < FIR_COLUMNS && board.count < FIFTH_MOVE; reply++) {
        struct referee next = board;
        if (referee_drop(&next, reply))
            follow_every_reply(listing, next);
    }
}

static const char *moves_text(const fir_moves *moves)
{
    char text[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(moves, text);
    return scratch_format("%s", text);
}

static void every_listed_move_wins_and_no_reply_leads_out(void **state)
{
    static struct listing listing;
    struct text positions = {0};
    for (struct span rest = span_of(process_output(GAME("course", "--list"), NULL)); rest.length;) {
        struct span line = span_take_line(&rest);
        const struct span moves = span_take_word(&line);
        struct listed row = {.column = line.start[0] - '1'};
        assert_int_equal(line.length, 1);
        for (size_t i = 0; i < moves.length && !span_is(moves, "-"); i++)
            assert_true(referee_drop(&row.board, moves.start[i] - '1'));
        assert_int_equal(listed_move(&listing, &row.board), -1);
        assert_in_range(listing.count, 0, MOST_LISTED - 2);
        listing.rows[listing.count++] = row;
        text_add(&positions, "%.*s\n", (int)moves.length, moves.start);
    }
    follow_every_reply(&listing, (struct referee){0});

    struct span solved = span_of(process_output(GAME("solve", "--all"), text_string(&positions)));
    text_free(&positions);
    for (int i = 0; i < listing.count; i++) {
        assert_true(listing.rows[i].is_reached);
        struct span line = span_take_line(&solved);
        for (int word = 0; word <= listing.rows[i].column; word++)
            (void)span_take_word(&line);
        uint64_t score = 0;
        assert_true(span_to_number(span_take_word(&line), &score) && score > 0);
    }
}

static void free_solver(void *solver)
{
    fir_solver_free(solver);
}

static void the_scores_are_the_solvers_and_each_defence_is_best(void **state)
{
    fir_solver *solver = fir_solver_new(1, 1, 0);
    scratch_defer(free_solver, solver);
    for (int i = 0; i < 2 * REPERTOIRE_SIZE; i++) {
        const struct opening plain = repertoire_at(i / 2);
        const struct opening opening = i % 2 == 0 ? plain : opening_mirrored(plain);
        fir_board board;
        int scores[FIR_COLUMNS];
        assert_int_equal(fir_moves_play(&opening.moves, &board), FIR_OK);
        assert_int_equal(fir_solve_columns(solver, board, NULL, scores), FIR_OK);
        assert_memory_equal(scores, opening.scores, sizeof scores);
        for (int column = 0; column < FIR_COLUMNS && opening_is_defence(&opening); column++)
            assert_true(scores[column] <= scores[opening.column]);
    }
}

static int playable_fours(const struct referee *board, int player)
{
    int count = 0;
    for (int column = 0; column < FIR_COLUMNS; column++)
        count += board->heights[column] < FIR_ROWS &&
                 referee_makes_four(board, column, board->heights[column], player);
    return count;
}

static void each_motif_is_on_the_board(void **state)
{
    for (int i = 0; i < REPERTOIRE_SIZE; i++) {
        const struct opening opening = repertoire_at(i);
        struct referee board = {0};
        for (int move = 0; move < opening.moves.count; move++)
            assert_true(referee_drop(&board, opening.moves.columns[move]));
        const int own = referee_mover(&board), column = opening.column, row = board.heights[column];
        int as_good = 0;
        for (int other = 0; other < FIR_COLUMNS; other++)
            as_good += opening.scores[other] >= smaller(opening.scores[column], 1);
        const bool blocks = referee_makes_four(&board, column, row, 3 - own);
        assert_true(referee_drop(&board, column));
        const bool holds[] = {
            [MOTIF_NONE] = !blocks && playable_fours(&board, own) == 0,
            [MOTIF_BLOCKS] = blocks,
            [MOTIF_TWO_THREATS] = playable_fours(&board, own) > 1,
            [MOTIF_FORCES] = playable_fours(&board, own) == 1,
            [MOTIF_ONLY_MOVE] = as_good == 1 && opening.scores[column] >= 0,
            [MOTIF_ON_TOP] = row > 0 && board.cells[column][row - 1] == 3 - own,
            [MOTIF_CENTRE] = column == 3,
        };
        assert_true(holds[opening_motif(&opening)]);
    }
}

static void chapters_are_short_and_the_toughest_first_reply_leads(void **state)
{
    int next = 0, toughest = 0;
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        const struct chapter chapter = repertoire_chapter(i);
        assert_int_equal(chapter.first, next);
        assert_in_range(chapter.count, 2, 13);
        next += chapter.count;
    }
    assert_int_equal(next, REPERTOIRE_SIZE);
    for (int i = 0; i < REPERTOIRE_SIZE; i++) {
        const struct opening opening = repertoire_at(i);
        if (opening.moves.count != 2)
            continue;
        int best = 0;
        for (int column = 0; column < FIR_COLUMNS; column++)
            best = larger(best, opening.scores[column]);
        assert_true(best >= toughest);
        toughest = best;
    }
}

static void the_tool_prints_the_repertoire(void **state)
{
    process_must(
        WORDS("sh", "-c",
              "\"${FOURINAROW_OPTIMISED%/*}/repertoire\" | cmp - src/game/repertoire_rows.h"));
}

/* The timetable */

static void a_card_waits_longer_each_time_and_a_miss_starts_it_again(void **state)
{
    struct course course = {0};
    course_apply(&course, &(struct course_change){5, TODAY, false});
    assert_int_equal(course_due_count(&course, TODAY), 1);
    /* Over a leap day and a new year. */
    const int dates[] = {TODAY,    20280229, 20280303, 20280310, 20280326,
                         20280430, 20280729, 20281027, 20290125};
    for (int i = 0; i + 1 < COUNT_OF(dates); i++) {
        /* Doing it twice, or early, earns nothing. */
        for (int twice = 0; twice < 2; twice++)
            course_apply(&course, &(struct course_change){5, dates[i], true});
        assert_int_equal(course_due_count(&course, dates[i + 1] - 1), 0);
        assert_int_equal(course_due_count(&course, dates[i + 1]), 1);
    }
    assert_int_equal(course_due_count(&course, 20200101), 1);
    course_apply(&course, &(struct course_change){5, 20281028, false});
    assert_int_equal(course_due_count(&course, 20281028), 1);
    assert_int_equal(course_known(&course, 0), 0);
}

/* A sitting */

static struct {
    struct session *session;
    const struct view *view;
    struct course stored;
    struct effects effects;
} sitting;

static void send(struct event event)
{
    event.time.date = TODAY;
    session_step(sitting.session, &event, &sitting.effects);
    for (int i = 0; i < sitting.effects.count; i++) {
        assert_int_not_equal(sitting.effects.list[i].kind, EFFECT_STORE_CHOICE);
        if (sitting.effects.list[i].kind == EFFECT_COURSE)
            course_apply(&sitting.stored, &sitting.effects.list[i].recall);
    }
    if (!sitting.view->drill)
        return;
    struct words words = {.runs_on = true};
    const struct commentary said = commentary_of(&words, sitting.view);
    assert_in_range(wrapped_height(said.gist, 32), 1, 2);
    arena_clear(&words.arena);
}

static void free_session(void *session)
{
    session_free(session);
}

static void sit_down(void)
{
    const struct settings settings = settings_default();
    sitting.session = session_new();
    scratch_defer(free_session, sitting.session);
    sitting.view = session_view(sitting.session);
    sitting.stored = (struct course){0};
    send((struct event){EVENT_BEGIN, .begin = {&settings, 1}});
}

static const struct drill *open_chapter(int chapter)
{
    send((struct event){EVENT_COURSE, .course = {chapter, &sitting.stored}});
    return sitting.view->drill;
}

static void answer(int column)
{
    send((struct event){EVENT_MOVE, .move = column});
    assert_int_equal(sitting.view->drill->stage, DRILL_ANSWERED);
    send((struct event){.kind = EVENT_CONTINUE});
}

static void every_position_is_shown_then_asked_and_each_chapter_ends_in_a_game(void **state)
{
    sit_down();
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        assert_int_equal(course_next_chapter(&sitting.stored), chapter);
        const struct drill *drill = open_chapter(chapter);
        const int size = repertoire_chapter(chapter).count;
        for (int i = 0; i < 2 * size; i++) {
            assert_int_equal(drill->stage, i < size ? DRILL_SHOWING : DRILL_ASKING);
            assert_int_equal(round_mover(&sitting.view->round), PLAYER_1);
            answer(drill->opening.column);
        }
        assert_int_equal(course_known(&sitting.stored, chapter), size);
        const struct round finale = sitting.view->round;
        assert_in_range(round_count(&finale), 4, 9);
        send((struct event){.kind = EVENT_RETRY});
        assert_true(view_allows(sitting.view, EVENT_MOVE) && sitting.view->scene == SCENE_TURN);
        assert_true(games_stand_alike(&sitting.view->round.game, &finale.game));
        assert_int_equal(match_bot(&sitting.view->match)->level, FIR_PERFECT);
        assert_true(settings_on(sitting.view->settings, SETTING_WARNINGS));
    }
    assert_int_equal(course_due_count(&sitting.stored, TODAY), 0);
    assert_int_equal(course_due_count(&sitting.stored, TODAY + 1), REPERTOIRE_SIZE);
    send((struct event){.kind = EVENT_NEW_MATCH});
    assert_false(settings_on(sitting.view->settings, SETTING_WARNINGS));
}

static void a_miss_comes_back_soon_and_another_win_is_no_miss(void **state)
{
    sit_down();
    for (int i = 0; i < REPERTOIRE_SIZE; i++)
        sitting.stored.cards[i] = (struct card){2, 20280101};
    const struct drill *drill = open_chapter(0);
    send((struct event){EVENT_MOVE, .move = 0});
    assert_int_equal(drill->stage, DRILL_SHOWING);
    assert_int_equal(round_count(&sitting.view->round), 0);
    for (int i = 0; i < 3; i++)
        answer(drill->opening.column);
    assert_true(drill->queue[0] == 0 && drill->stage == DRILL_ASKING);
    assert_int_equal(sitting.stored.cards[0].box, 0);
    send((struct event){.kind = EVENT_ANALYSE}); /* which gives the answer away */
    send((struct event){.kind = EVENT_CLOSE});
    assert_int_equal(drill->misses, 2);

    drill = open_chapter(DRILL_DUE);
    assert_int_equal(drill->left, DRILL_MOST);
    int other_wins = 0, mirrored = 0;
    while (drill->stage != DRILL_DONE) {
        const int position = drill->queue[0], box = sitting.stored.cards[position].box;
        const struct opening plain = repertoire_at(position);
        mirrored += strcmp(moves_text(&plain.moves), moves_text(&drill->opening.moves)) != 0;
        int column = 0;
        while (drill->opening.scores[column] <= 0)
            column++;
        other_wins += column != drill->opening.column;
        answer(column);
        assert_int_equal(sitting.stored.cards[position].box, box + 1);
    }
    assert_true(other_wins > 0 && mirrored > 0 && drill->misses == 0);
    assert_int_equal(sitting.stored.cards[0].box, 1);
}

/* The front ends */

static const char *type(const char *script)
{
    return process_output(GAME("course", "--line", "--no-voice"), script);
}

static void line_mode_teaches_and_remembers(void **state)
{
    EXPECT(type("chapter\n1\n4\nnext\n4\n"), "you know 0 of 215", "Chapter 1, 10 to go",
           "New: play column 4", "Column 1 loses.", "asked for it later", "Moves: 4 4.");
    EXPECT(type("chapter 22\nchapter 1\n3\n4\nnext\n4\n"), "2 are due", "1 to 21",
           "Which move wins?", "Column 3 only draws.", "comes back soon", "Right!");
    EXPECT(scratch_read(RECORD, NULL), "course 1\n", "position - box 0", "position 44 box 1");
    EXPECT(type("chapters\ndrill\nhint\n"), "the centre. You know 1 of 10", "Drill, ",
           "Play column 4");
    EXPECT(type("chapter 15\nskip\nskip\nskip\nskip\nnext\n1\n"), "End of chapter 15",
           "against Perfect", "Drop again to play it");
    assert_false(scratch_exists("config/fourinarow/config"));
}

static void chapter_names_say_what_they_are(void **state)
{
    EXPECT(type("chapters\n"), "Chapter 2: moves 444443.", "Chapter 20: main defence.",
           "Chapter 21: side defence.");
}

static void only_a_chapters_game_has_its_rematch_from_the_same_position(void **state)
{
    sit_down();
    const struct drill *drill = open_chapter(CHAPTER_COUNT - 1);
    while (drill->stage != DRILL_DONE)
        answer(drill->opening.column);
    const struct round finale = sitting.view->round;
    send((struct event){.kind = EVENT_RETRY});
    for (int i = 0; i < 2; i++) {
        send((struct event){.kind = EVENT_RESIGN});
        assert_int_equal(sitting.view->preset, round_count(&finale));
        send((struct event){.kind = EVENT_CONTINUE});
        assert_true(games_stand_alike(&sitting.view->round.game, &finale.game));
        assert_int_equal(round_mover(&sitting.view->round), PLAYER_1);
        assert_true(settings_on(sitting.view->settings, SETTING_WARNINGS));
    }
    send((struct event){EVENT_NEW_MATCH, .round = &finale});
    send((struct event){.kind = EVENT_RESIGN});
    send((struct event){.kind = EVENT_CONTINUE});
    assert_int_equal(round_count(&sitting.view->round), 0);
}

static void a_record_is_kept_whatever_is_wrong_with_it(void **state)
{
    const char *sample = process_output(WORDS("cat", "tests/samples/course-1.txt"), NULL);
    struct course course;
    struct text again = {0};
    assert_int_equal(headed_parse(&course_text, span_of(sample), &course, NULL).kind, FAULT_NONE);
    headed_write(&course_text, &course, &again);
    assert_string_equal(text_string(&again), sample);
    text_free(&again);

    scratch_write(RECORD, "fourinarow course 2\n");
    EXPECT(type("chapter\n4\n"),
           "Cannot save the course record: Its file is from a newer version.");
    assert_string_equal(scratch_read(RECORD, NULL), "fourinarow course 2\n");
    scratch_write(RECORD, "fourinarow course 1\nposition 44 box 7 since 20260101\n");
    EXPECT(type(""), "damaged course record was set aside", "line 2");
}

static void the_screens_work_by_keys_and_by_taps(void **state)
{
    struct pty *pty = game_start(GAME("course", "--no-voice", "--no-animation"));
    pty_wait_for(pty, "Start the course");
    pty_send(pty, "c");
    pty_wait_for(pty, "New: play column 4");
    pty_send(pty, "4");
    game_wait(pty, "4", "Good.");
    pty_send(pty, "b");
    pty_wait_for(pty, "1 due");
    game_quit(pty);

    pty = pty_start(
        GAME("--no-voice", "--no-animation", "--one-tap"),
        (struct pty_options){.columns = 32, .rows = 12, .environment = WORDS("LC_ALL=C.UTF-8")});
    game_tap(pty, "Learn");
    game_tap(pty, "Opening course");
    snapshot_expect(pty, "course", "Drill");
    game_tap(pty, "Drill");
    pty_wait_for(pty, "Which move wins?");
    pty_send(pty, mouse_tap(MOUSE_SGR, game_target(pty, 3)));
    snapshot_expect(pty, "drill", "only draws");
    pty_send(pty, mouse_tap(MOUSE_SGR, game_target(pty, 4)));
    game_tap(pty, "Next");
    pty_wait_for(pty, "Which move wins?");
    game_quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_listed_move_wins_and_no_reply_leads_out),
        SCRATCH_TEST(the_scores_are_the_solvers_and_each_defence_is_best),
        SCRATCH_TEST(each_motif_is_on_the_board),
        SCRATCH_TEST(chapters_are_short_and_the_toughest_first_reply_leads),
        SCRATCH_TEST(the_tool_prints_the_repertoire),
        SCRATCH_TEST(a_card_waits_longer_each_time_and_a_miss_starts_it_again),
        SCRATCH_TEST(every_position_is_shown_then_asked_and_each_chapter_ends_in_a_game),
        SCRATCH_TEST(a_miss_comes_back_soon_and_another_win_is_no_miss),
        SCRATCH_TEST(line_mode_teaches_and_remembers),
        SCRATCH_TEST(chapter_names_say_what_they_are),
        SCRATCH_TEST(only_a_chapters_game_has_its_rematch_from_the_same_position),
        SCRATCH_TEST(a_record_is_kept_whatever_is_wrong_with_it),
        SCRATCH_TEST(the_screens_work_by_keys_and_by_taps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
