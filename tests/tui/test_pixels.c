/* Decodes the pictures that the game sends, as sixel and as kitty graphics, and looks at them. */
#include <signal.h>
#include <string.h>

#include "support/game.h"
#include "support/pictures.h"
#include "tui/draw/letters.h"
#include "tui/pixels/pixels.h"

enum { KIB = 1024, COLUMNS = 7, ROWS = 6 };

struct kind {
    const char *first_answers, *second_answers;
    struct spot cell;
};

#define SIXEL(high, wide)                                                                          \
    {                                                                                              \
        "\033[6;" #high ";" #wide "t\033[?63;4c", "\033[?63;4c",                                   \
        {                                                                                          \
            high, wide                                                                             \
        }                                                                                          \
    }
#define KITTY(high, wide)                                                                          \
    {                                                                                              \
        "\033[6;" #high ";" #wide "t\033[?62c", "\033_Gi=31;OK\033\\\033[?62c",                    \
        {                                                                                          \
            high, wide                                                                             \
        }                                                                                          \
    }

static const struct kind usual[] = {SIXEL(20, 10), KITTY(20, 10)};

#define EACH(kind, kinds)                                                                          \
    for (const struct kind *(kind) = (kinds); (kind) < (kinds) + sizeof(kinds) / sizeof *(kinds);  \
         (kind)++)

struct window {
    struct pty *pty;
    struct pictures *pictures;
    struct spot cell;
    struct spot first, pitch; /* of the holes, in pixels */
    int answered;
};

/* It keeps up, so that the game leaves out no frame. */
static bool is_settled(struct window *window)
{
    for (; window->answered < pty_question_count(window->pty); window->answered++)
        pty_send(window->pty, "\033[0n");
    return pictures_catch_up(window->pictures);
}

#define WAIT(window, condition) PTY_WAIT((window)->pty, is_settled(window) && (condition))

static struct window open_window(const struct kind *kind, const char *const argv[])
{
    struct pty *pty = pty_start(argv, (struct pty_options){.withholds_answers = true});
    struct window window = {pty, pictures_watch(pty, kind->cell), .cell = kind->cell};
    PTY_WAIT(pty, strstr(pty_output(pty), "\033[c"));
    pty_send(pty, kind->first_answers);
    PTY_WAIT(pty, strstr(strstr(pty_output(pty), "\033[c") + 1, "\033[c"));
    pty_send(pty, kind->second_answers);
    WAIT(&window, pictures_covered_cells(window.pictures) > 0);
    return window;
}

static void close_window(struct window *window)
{
    pty_send(window->pty, "q");
    assert_int_equal(pty_wait_for_exit(window->pty), 0);
    assert_true(pictures_catch_up(window->pictures));
    assert_int_equal(pictures_held(window->pictures), 0);
    pictures_free(window->pictures);
}

/* The classic theme's: 1 for red, 2 for yellow, # for blue, o for white and . for dark. */
static char hue_at(const struct window *window, int y, int x)
{
    const int color = pictures_color(window->pictures, (struct spot){y, x});
    if (color == NO_PICTURE)
        return ' ';
    const int red = color >> 16;
    const int green = color >> 8 & 255;
    const int blue = color & 255;
    if (red > 220 && green > 220 && blue > 220)
        return 'o';
    if (red > 150 && red > blue + 80)
        return green > red * 2 / 3 ? '2' : '1';
    if (blue > 130 && blue > red + 60)
        return '#';
    return red < 60 && green < 60 && blue < 60 ? '.' : '?';
}

/* Columns are found by their numbers, and rows by the frame between two columns. */
static void find_holes(struct window *window)
{
    const struct seen_board board = game_board(window->pty);
    assert_true(board.visible);
    window->first.column = board.numbers[1].column * window->cell.column + window->cell.column / 2;
    window->pitch.column =
        (board.numbers[2].column - board.numbers[1].column) * window->cell.column;
    const int between = window->first.column + window->pitch.column / 2;
    const int bottom = board.numbers[1].row * window->cell.row;
    int top = bottom - window->cell.row;
    while (hue_at(window, top - 1, between) == '#')
        top--;
    window->pitch.row = (bottom - top) * 6 / (6 * ROWS + 1);
    window->first.row = (top + bottom + (ROWS - 1) * window->pitch.row) / 2;
    assert_true(window->pitch.row >= 2 * window->cell.row);
}

static struct spot hole(const struct window *window, int column, int row)
{
    return (struct spot){window->first.row - (row - 1) * window->pitch.row,
                         window->first.column + (column - 1) * window->pitch.column};
}

static int least_pitch(const struct window *window)
{
    return window->pitch.row < window->pitch.column ? window->pitch.row : window->pitch.column;
}

/* Each column from the bottom, as seen beside the numbers. A landing disc counts as a hole. */
static bool shows(const struct window *window, const char *columns)
{
    for (int column = 1; column <= COLUMNS; column++, columns += *columns == '/')
        for (int row = 1; row <= ROWS; row++) {
            const struct spot at = hole(window, column, row);
            const char seen = hue_at(window, at.row, at.column - least_pitch(window) / 4);
            const bool has_disc = *columns != '/' && *columns != '\0';
            if (has_disc ? seen != *columns++ : seen != '.' && seen != '?')
                return false;
        }
    return true;
}

static bool is_whole(const struct window *window)
{
    const struct spot low = hole(window, 1, 1);
    const struct spot high = hole(window, COLUMNS, ROWS);
    for (int y = high.row; y <= low.row; y += window->cell.row)
        for (int x = low.column; x <= high.column; x += window->cell.column)
            if (hue_at(window, y, x) == ' ')
                return false;
    return true;
}

static struct window open_board(const struct kind *kind, const char *moves, const char *option)
{
    struct window window = open_window(kind, GAME("--pass", "--moves", moves, option));
    find_holes(&window);
    return window;
}

static int count_round(const struct window *window, struct spot at, int reach, char hue)
{
    int count = 0;
    for (int y = -reach; y < reach; y++)
        for (int x = -reach; x < reach; x++)
            count += hue_at(window, at.row + y, at.column + x) == hue;
    return count;
}

static int reach_of_hole(const struct window *window, struct spot at, int down, int right)
{
    int steps = 0;
    while (hue_at(window, at.row + steps * down, at.column + steps * right) != '#')
        steps++;
    return steps;
}

static void discs_are_round_and_numbered_whatever_the_cell(void **state)
{
    static const struct kind kinds[] = {SIXEL(20, 10), SIXEL(17, 11), KITTY(20, 10), KITTY(24, 9)};
    EACH(kind, kinds)
    {
        struct window window = open_board(kind, "4453", "--no-animation");
        assert_true(shows(&window, "//2/12/1//"));
        assert_true(is_whole(&window));
        const struct spot red = hole(&window, 5, 1);
        const int across = reach_of_hole(&window, red, 0, 1) + reach_of_hole(&window, red, 0, -1);
        const int high = reach_of_hole(&window, red, 1, 0) + reach_of_hole(&window, red, -1, 0);
        assert_in_range(high, across - 3, across + 3);
        assert_true(across > least_pitch(&window) * 3 / 4);
        const int reach = least_pitch(&window) / 4;
        assert_int_equal(hue_at(&window, red.row, red.column), 'o');
        assert_in_range(count_round(&window, red, reach, 'o'), 30, 2 * reach * reach);
        assert_in_range(count_round(&window, hole(&window, 4, 2), reach, '.'), 30,
                        2 * reach * reach);
        /* Only the last move has a ring. */
        assert_true(count_round(&window, hole(&window, 3, 1), 2 * reach, 'o') > 100);
        assert_int_equal(count_round(&window, hole(&window, 4, 2), 2 * reach, 'o'), 0);
        /* The text still tells all. */
        assert_true(game_shows(window.pty, "4453", 1));
        close_window(&window);
    }
}

static bool has_hand_over(const struct window *window, int column)
{
    const struct spot at = hole(window, column, ROWS + 1);
    return count_round(window, at, least_pitch(window) / 4, '1') > 0;
}

static void aims_and_turns_keep_to_their_budgets(void **state)
{
    EACH(kind, usual)
    {
        struct window window = open_board(kind, "44", NULL);
        size_t before = pty_byte_count(window.pty);
        pty_send(window.pty, "h");
        WAIT(&window, has_hand_over(&window, 3) && !has_hand_over(&window, 4));
        assert_in_range(pty_byte_count(window.pty) - before, 1, 8 * KIB);

        before = pty_byte_count(window.pty);
        pty_send(window.pty, "\r");
        WAIT(&window, pty_find(window.pty, "Continue", NULL) && shows(&window, "//1/12///"));
        pty_send(window.pty, "\r");
        WAIT(&window, pty_find(window.pty, "Player 2 to move", NULL));
        pty_send(window.pty, "1");
        WAIT(&window, pty_find(window.pty, "Continue", NULL) && shows(&window, "2//1/12///"));
        pty_watch(window.pty, 0.1);
        assert_in_range(pty_byte_count(window.pty) - before, 1, 64 * KIB);
        assert_true(is_settled(&window) && is_whole(&window));

        before = pty_byte_count(window.pty);
        pty_send(window.pty, "\033[0n"); /* wakes it, and changes nothing */
        pty_watch(window.pty, 0.1);
        assert_int_equal(pty_byte_count(window.pty), before);
        close_window(&window);
    }
}

static void kitty_is_sent_a_sprite_only_once(void **state)
{
    struct window window = open_board(&usual[1], "44", "--no-animation");
    const int sent = pictures_sent(window.pictures);
    assert_in_range(sent, 1, 16);
    for (int column = 3; column >= 1; column--) {
        pty_send(window.pty, "h");
        WAIT(&window, has_hand_over(&window, column) && !has_hand_over(&window, column + 1));
    }
    assert_int_equal(pictures_sent(window.pictures), sent);
    close_window(&window);
}

static void a_win_has_a_line_and_fades_the_rest(void **state)
{
    EACH(kind, usual)
    {
        struct window window = open_board(kind, "223344", "--no-animation");
        const struct spot loser = hole(&window, 2, 2);
        const struct spot beside = {loser.row, loser.column - least_pitch(&window) / 4};
        const int bright = pictures_color(window.pictures, beside);
        pty_send(window.pty, "5");
        const struct spot last = hole(&window, 5, 1);
        const int between = last.column - window.pitch.column / 2;
        WAIT(&window, hue_at(&window, last.row, between) == 'o');
        const int faded = pictures_color(window.pictures, beside);
        assert_true(faded >> 16 < (bright >> 16) - 40);
        assert_true((faded >> 8 & 255) > (faded & 255) + 40); /* yellow still */
        assert_int_equal(hue_at(&window, loser.row, between), '#');
        const struct spot headline = hole(&window, 4, ROWS + 1);
        const int reach = least_pitch(&window) / 3;
        WAIT(&window, count_round(&window, headline, reach, 'o') > 30);
        close_window(&window);
    }
}

static bool words_are_clear(const struct window *window, const char *words)
{
    struct spot at;
    if (!pty_find(window->pty, words, &at))
        return false;
    for (; *words; words++, at.column++)
        if (pictures_cover(window->pictures, at))
            return false;
    return true;
}

static void no_picture_hides_a_menu_or_outlasts_its_screen(void **state)
{
    EACH(kind, usual)
    {
        struct window window = open_board(kind, "4453", "--no-animation");
        pty_send(window.pty, "o");
        WAIT(&window, words_are_clear(&window, "Back to the game"));
        pty_resize(window.pty, 50, 24); /* where the menu must lie over the board */
        struct spot at = {0};
        WAIT(&window, pty_find(window.pty, "Back to the game", &at) && at.column < 25 &&
                          pictures_cover(window.pictures, (struct spot){at.row + 5, 4}) &&
                          words_are_clear(&window, "Back to the game"));
        pty_send(window.pty, "1");
        WAIT(&window, pictures_cover(window.pictures, (struct spot){at.row + 5, at.column}));
        pty_resize(window.pty, 20, 8); /* too small for a board */
        WAIT(&window, pictures_covered_cells(window.pictures) == 0);
        assert_int_equal(pictures_held(window.pictures), 0);
        pty_resize(window.pty, 80, 24);
        WAIT(&window, is_whole(&window) && shows(&window, "//2/12/1//"));
        close_window(&window);
    }
}

static void no_picture_is_left_by_a_stop_or_a_crash(void **state)
{
    static const int signals[] = {SIGTSTP, SIGTERM, SIGQUIT};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct window window = open_board(&usual[1], "44", "--no-animation");
        pty_signal(window.pty, signals[i]);
        PTY_WAIT(window.pty, strstr(pty_output(window.pty), "\033[?1049l"));
        (void)pictures_catch_up(window.pictures);
        assert_int_equal(pictures_covered_cells(window.pictures), 0);
        pictures_free(window.pictures);
    }
}

static void a_celebration_keeps_to_the_budget_of_a_turn(void **state)
{
    EACH(kind, usual)
    {
        struct window window = open_board(kind, "223344", NULL);
        const size_t before = pty_byte_count(window.pty);
        pty_send(window.pty, "5");
        const struct spot last = hole(&window, 5, 1);
        WAIT(&window, hue_at(&window, last.row, last.column - window.pitch.column / 2) == 'o');
        WAIT(&window, pty_find(window.pty, "Rematch", NULL));
        /* It is over when the screen is still. */
        for (size_t seen = 0; seen != pty_byte_count(window.pty); (void)is_settled(&window)) {
            seen = pty_byte_count(window.pty);
            pty_watch(window.pty, 0.15);
        }
        assert_in_range(pty_byte_count(window.pty) - before, 1, 64 * KIB);
        assert_true(is_whole(&window));
        close_window(&window);
    }
}

static void the_memory_of_both_sides_is_bounded(void **state)
{
    struct canvas canvas = {0};
    struct pixels_shown *shown = pixels_new();
    struct text out = {0};
    const struct rect area = {0, 0, 40, 20};
    canvas_resize(&canvas, area.width, area.height);
    canvas_clear(&canvas, (struct look){.depth = COLORS_TRUE, .pixels = PIXELS_KITTY});
    for (int i = 0; i < area.width * area.height; i++)
        canvas.cells[i].is_figure = true;
    canvas.figure_count = 1;
    canvas.figures[0] =
        (struct figure){.area = area, .first = {20, 10}, .pitch = {6, 3}, .fleck_count = 1};

    canvas.look.cell = (struct point){30000, 60000};
    pixels_update(shown, &canvas, &out);
    assert_int_equal(out.length, 0);

    canvas.look.cell = (struct point){10, 20};
    for (rgb color = 0; color < 1000; color++) {
        canvas.figures[0].flecks[0].ink = ink_exact(color);
        pixels_update(shown, &canvas, &out);
    }
    int held = 0;
    for (const char *at = out.bytes; at < out.bytes + out.length - 8; at++)
        held += (memcmp(at, "Ga=t", 4) == 0) - (memcmp(at, "Ga=d,d=I", 8) == 0);
    assert_in_range(held, 1, 256);
    text_free(&out);
    pixels_free(shown);
    canvas_free(&canvas);
}

static void large_letters_are_inked_where_their_strokes_are(void **state)
{
    assert_true(letters_can_write("Four in a row! It's 1-0, OK?"));
    assert_false(letters_can_write("Zoë"));
    assert_false(letters_can_write("勝ち"));
    assert_true(letters_can_write("¡Ganas!"));
    assert_true(letters_ink("¡", 0, 0.8F, LETTERS_WEIGHT));
    assert_false(letters_ink("¡", 0, 0.18F, LETTERS_WEIGHT));
    assert_true(letters_ink("L", 0, 0.5F, LETTERS_WEIGHT));
    assert_true(letters_ink("L", 0.4F, 1, LETTERS_WEIGHT));
    assert_false(letters_ink("L", 0.4F, 0, LETTERS_WEIGHT));
    assert_false(letters_ink("O", letters_width("O") / 2, 0.5F, LETTERS_WEIGHT));
    assert_true(letters_ink("LO", letters_width("LO"), 0.5F, LETTERS_WEIGHT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(discs_are_round_and_numbered_whatever_the_cell),
        SCRATCH_TEST(aims_and_turns_keep_to_their_budgets),
        SCRATCH_TEST(kitty_is_sent_a_sprite_only_once),
        SCRATCH_TEST(a_win_has_a_line_and_fades_the_rest),
        SCRATCH_TEST(a_celebration_keeps_to_the_budget_of_a_turn),
        cmocka_unit_test(the_memory_of_both_sides_is_bounded),
        cmocka_unit_test(large_letters_are_inked_where_their_strokes_are),
        SCRATCH_TEST(no_picture_hides_a_menu_or_outlasts_its_screen),
        SCRATCH_TEST(no_picture_is_left_by_a_stop_or_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
