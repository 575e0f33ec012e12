/* The decoder of terminal input, and the layout that gives a click its meaning. */
#include "base/text.h"
#include "support/check.h"
#include "tui/board/layout.h"
#include "tui/term/input.h"

/* In `bytes`, a | stands for a second of silence, and a ^ for a very long one. */
static void expect(const char *bytes, const char *events)
{
    static const char *const names[] = {
        [INPUT_KEY] = "key",        [INPUT_PASTED] = "text", [INPUT_PASTE_END] = "end",
        [INPUT_CLICK] = "click",    [INPUT_HOVER] = "hover", [INPUT_WHEEL_UP] = "up",
        [INPUT_WHEEL_DOWN] = "down"};
    struct decoder decoder = {0};
    struct text seen = {0};
    for (; *bytes; bytes++) {
        if (*bytes == '|' && (decoder_patience(&decoder) == 0 || decoder_patience(&decoder) > 1000))
            continue;
        const struct input input = *bytes == '|' || *bytes == '^'
                                       ? decoder_expire(&decoder)
                                       : decoder_feed(&decoder, (unsigned char)*bytes);
        if (input.takes_back_escape)
            text_add(&seen, "back;");
        if (input_is_pointer(input))
            text_add(&seen, "%s %d,%d;", names[input.kind], input.x, input.y);
        else if (input.kind != INPUT_NONE)
            text_add(&seen, "%s %x;", names[input.kind], input.key);
    }
    assert_string_equal(text_string(&seen), events);
    text_free(&seen);
}

static void keys_come_in_every_dialect(void **state)
{
    expect("\033[D\033OD\033[1;5D", "key 110003;key 110003;key 110003;");
    expect("\r\n\r\n\n\033OM", "key a;key a;key a;key a;");
    expect("\033|O|q", "key 1b;key 4f;key 71;");
    expect("\033|4", "key 1b;key 34;");
}

static void a_key_is_a_whole_character(void **state)
{
    expect("é小😀", "key e9;key 5c0f;key 1f600;");
    expect("\xe5|\xb0|\x8f", "key 5c0f;");
    expect("\xe9q\xe5\xb0\033[A", "key 71;key 110000;");
    expect("\x80\xc0\xb4\xf4\x90\x80\x80", "key fffd;key fffd;key fffd;");
}

static void both_mouse_encodings_are_read(void **state)
{
    expect("\033[<35;10;5M\033[<0;10;5M\033[<0;10;5m", "hover 9,4;click 9,4;");
    expect("\033[MC44\033[M 44\033[M#44", "hover 19,19;click 19,19;");
    expect("\033[M \xf0!", "click 207,0;");
    expect("\033[<64;1;1M\033[<65;1;1M\033[<32;1;1M\033[<2;1;1M", "up 0,0;down 0,0;");
}

static void a_split_report_never_becomes_digits(void **state)
{
    expect("\033[<0;1|4;5M", "click 13,4;");
    expect("\033[M |44", "click 19,19;");
    expect("\033|[<0;14;5M", "key 1b;back;click 13,4;");
}

static void a_sequence_may_be_split_anywhere(void **state)
{
    expect("\033|[D\033|OD", "key 1b;back;key 110003;key 1b;back;key 110003;");
    expect("\033[|D\033O|D\033[|1;5D", "key 110003;key 110003;key 110003;");
    expect("\033[1|;5D\033[1;|5D\033[1;5|D", "key 110003;key 110003;key 110003;");
    expect("\033[|5~\033[5|~", "key 110006;key 110006;");
    expect("\033[|<|0|;|1|4|;|5|M\033[|M 44", "click 13,4;click 19,19;");
    expect("\033[|0n\033[0|n\033[?62;4|c\033]|11;rgb:1/|2/3|\a", "");
    expect("\033[2|00~4\033[201~", "text 34;end 0;");
}

static void after_alt_and_a_pause_the_next_key_works(void **state)
{
    static const char *const starts[] = {"\033]", "\033[", "\033_",  "\033P",  "\033O",  "\033X",
                                         "\033N", "\0334", "\033[4", "\033]4", "\033[7$"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        char bytes[16];
        (void)snprintf(bytes, sizeof bytes, "%s|4|", starts[i]);
        expect(bytes, "key 34;");
        (void)snprintf(bytes, sizeof bytes, "%s|h|é", starts[i]);
        expect(bytes, "key 68;key e9;");
    }
    expect("\033[7$4\033[?2026;1$y", "key 34;");
    expect("\033]hh|hh|hh", "key 68;key 68;");
}

static void unknown_sequences_are_swallowed_whole(void **state)
{
    expect("\033[15~\033[?1;2;4c\033[[A\033]11;rgb:1/2/3\a\033P1$r4m\033\\\0334", "");
    expect("\033[<0;4444444444444444444444444444444444444444444;4Mq", "key 71;");
}

static void a_paste_is_text(void **state)
{
    expect("\033[200~4q\033[201~4", "text 34;text 71;end 0;key 34;");
    expect("\033[200~4^q", "text 34;end 0;key 71;");
}

static void expect_inside(struct rect area, int width, int height)
{
    assert_true(area.width > 0 && area.height > 0 && area.x >= 0 && area.y >= 0);
    assert_true(area.x + area.width <= width && area.y + area.height < height);
}

static void expect_whole_game(fir_rules rules, int stride)
{
    const struct point least = layout_least(rules);
    for (int width = least.x; width < 260; width += stride) {
        int pitch = 1;
        for (int height = least.y; height < 100; height++) {
            const struct layout layout = layout_for(rules, width, height);
            const struct rect parts[] = {layout.aim, layout.board, layout.status, layout.button};
            for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
                expect_inside(parts[i], width, height);
            if (height > rules.rows + 5)
                expect_inside(layout.scores, width, height);
            if (rules.pops && layout.is_wide)
                expect_inside(layout.pop, width, height);
            for (int column = 0; column < rules.columns; column++) {
                const struct point top = layout_centre(&layout, column, rules.rows - 1);
                assert_true(rect_contains(layout_column(&layout, column), top));
                assert_true(rect_contains(layout.board, (struct point){top.x - 1, top.y}));
                assert_true(rect_contains(layout.board, (struct point){top.x + 1, top.y}));
            }
            const struct layout wordy =
                layout_with(rules, width, height, (struct layout_needs){2, 14, false});
            expect_inside(wordy.board, width, height);
            expect_inside(wordy.status, width, height);
            assert_true(layout.pitch.y >= pitch);
            pitch = layout.pitch.y;
        }
    }
}

static void every_window_holds_the_whole_game(void **state)
{
    assert_true(layout_least(STANDARD_RULES).x == MIN_WIDTH &&
                layout_least(STANDARD_RULES).y == MIN_HEIGHT);
    expect_whole_game(STANDARD_RULES, 1);
    assert_int_equal(layout_for(STANDARD_RULES, 80, 24).pitch.y, 3);
    assert_int_equal(layout_for(STANDARD_RULES, 160, 50).pitch.y, 6);
    assert_int_equal(layout_for(STANDARD_RULES, 160, 52).pitch.y, 7);
    for (int columns = FIR_LEAST_SIDE; columns <= FIR_MOST_SIDE; columns++) {
        for (int rows = FIR_LEAST_SIDE; rows <= FIR_MOST_SIDE; rows++) {
            expect_whole_game((fir_rules){columns, rows, 4, false}, 3);
            expect_whole_game((fir_rules){columns, rows, 4, true}, 4);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_in_every_dialect),
        cmocka_unit_test(a_key_is_a_whole_character),
        cmocka_unit_test(both_mouse_encodings_are_read),
        cmocka_unit_test(a_split_report_never_becomes_digits),
        cmocka_unit_test(a_sequence_may_be_split_anywhere),
        cmocka_unit_test(after_alt_and_a_pause_the_next_key_works),
        cmocka_unit_test(unknown_sequences_are_swallowed_whole),
        cmocka_unit_test(a_paste_is_text),
        cmocka_unit_test(every_window_holds_the_whole_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
