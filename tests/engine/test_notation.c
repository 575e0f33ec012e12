/* Move strings, and the words for refusing one. */
#include "support/check.h"
#include "support/referee.h"
#include "words/positions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINK "https://connect4.gamesolver.org/"

static struct words words;

/* Lasts until the next call. */
static const char *said(struct position_fault fault)
{
    arena_clear(&words.arena);
    return words_position_fault(&words, &fault);
}

static void assert_moves(const char *text, struct position_fault fault, const fir_game *game,
                         const char *plain)
{
    char written[FIR_GAME_TEXT_SIZE];
    fir_game_format(game, written);
    if (fault.kind != POSITION_GOOD || strcmp(written, plain) != 0)
        fail_msg("\"%s\" gave %s and not %s; %s", text, written, plain, said(fault));
}

static void assert_file_reads_as(const char *text, unsigned flags, const char *plain)
{
    fir_game game;
    const struct position_fault fault = position_read(span_of(text), STANDARD_RULES, flags, &game);
    assert_moves(text, fault, &game, plain);
}

static void assert_reads_as(const char *text, unsigned flags, const char *plain)
{
    fir_game game;
    const struct position_fault fault = position_parse(span_of(text), STANDARD_RULES, flags, &game);
    assert_moves(text, fault, &game, plain);
    assert_file_reads_as(text, flags, plain);
}

static void good_forms_read_as_plain_digits(void **state)
{
    static const char *const forms[] = {
        "4453",
        " 4453\r\n",
        "\"4453\"",
        "4 4 5 3",
        "4,4,5,3",
        "4, 4, 5, 3",
        "[4,4,5,3]",
        "(4; 4; 5; 3)",
        "4\u00a04\u00a05\u202f3\u00a0",
        "4 4 5 3 1-0",
        "https://connect4.gamesolver.org/?pos=4453",
        "https://connect4.gamesolver.org/en/?pos=4453",
        "<HTTP://EXAMPLE.ORG:8080/V2/?POS=4453>",
        "example.org/?id=12&pos=4453&depth=7",
        "?pos=4453#move2",
        "1. d1 d2 2. e1 c1",
        "1.d1 d2 2.e1 c1 *",
        "1) D1 d2 2) E1? c1!",
        "1. D1 2. D2 3. E1!? 4. C1 0-1",
        "1. d1 1... d2 2. e1 c1 1/2-1/2",
        "d1 d2 e1 c1",
        "d1d2e1c1",
        "1. 4 4 2. 5 3",
        "1.4 2.4 3.5 4.3",
        "1.4 2.4 3.5 4.3 resign",
        "1.4 2.4 3.5 4.3 DRAW",
        "1.4 2.4 3.5 4.3 5.resign",
        "ddec",
        "DDEC",
        "DdEc",
        "d, d, e, c",
        "ddec (draw)",
    };
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        assert_reads_as(forms[i], 0, "4453");
    assert_reads_as(" - ", 0, "-");
    assert_reads_as("[]", 0, "-");
    assert_reads_as(LINK "?pos=", 0, "-");
    assert_reads_as(LINK "?pos=&a=4", 0, "-");
    assert_reads_as("1. g1 a1 2. g2 a2 3. g3 a3 4. g4# 1-0", 0, "7171717");
    const char *full = "257771314744647214154617633623313656555222";
    assert_reads_as(full, 0, full);
}

static void the_flag_shifts_bare_digits_only(void **state)
{
    static const char *const forms[] = {"3342", "[3,3,4,2]",         "1.3 2.3 3.4 4.2",
                                        "ddec", "1. d1 d2 2. e1 c1", "?pos=4453"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        assert_reads_as(forms[i], FIR_MOVES_ZERO_BASED, "4453");
    fir_game game;
    assert_string_equal(
        said(position_read(span_of("067"), STANDARD_RULES, FIR_MOVES_ZERO_BASED, &game)),
        "move 3: there is no column 7; columns are 0 to 6");
    assert_string_equal(
        said(position_read(span_of(LINK "?pos=40"), STANDARD_RULES, FIR_MOVES_ZERO_BASED, &game)),
        "move 2: there is no column 0; columns are 1 to 7");
}

static void an_error_names_the_first_bad_move(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        fir_status status;
        int move;
        const char *problem;
    } cases[] = {
        {"44z38", FIR_BAD_TEXT, 3, "move 3: 'z' is not a column"},
        {"448", FIR_BAD_COLUMN, 3, "move 3: there is no column 8"},
        {"4 0", FIR_BAD_COLUMN, 2, "move 2: there is no column 0"},
        {"4444444z", FIR_COLUMN_FULL, 7, "move 7: column 4 is full"},
        {"71717172", FIR_GAME_OVER, 8, "move 8: the game ended with move 7"},
        {"2577713147446472141546176336233136565552221", FIR_GAME_OVER, 43, "with move 42"},
        {"4455 3", FIR_AMBIGUOUS, 5, "only if each stands alone"},
        {"4455 -3", FIR_AMBIGUOUS, 5, "ambiguous"},
        {"4455 0", FIR_AMBIGUOUS, 5, "ambiguous"},
        {"4 18", FIR_AMBIGUOUS, 3, "ambiguous"},
        {"3340", FIR_BAD_COLUMN, 4, "--zero-based"},
        {"dd ec", FIR_AMBIGUOUS, 3, "separated letters"},
        {"ddec 3", FIR_AMBIGUOUS, 5, "ambiguous"},
        {"- 1", FIR_AMBIGUOUS, 1, "ambiguous"},
        {"ddeh", FIR_BAD_TEXT, 4, "'h' is not a column"},
        {"ddddddd", FIR_COLUMN_FULL, 7, "column d is full"},
        {"44e3", FIR_BAD_TEXT, 3, "'e3' does not fit"},
        {"d1 d2 e", FIR_BAD_TEXT, 3, "'e' does not fit"},
        {"44?3", FIR_BAD_TEXT, 3, "'?' is not a column"},
        {"445?", FIR_BAD_TEXT, 4, "'?' is not a column"},
        {"1. d1 D3", FIR_WRONG_ROW, 2, "move 2: D3 is the wrong row; the disc lands on d2"},
        {"d6", FIR_WRONG_ROW, 1, "lands on d1"},
        {"d4294967297", FIR_WRONG_ROW, 1, "lands on d1"},
        {"1. d1 d2 3. e1", FIR_AMBIGUOUS, 3, "'3.' is out of order"},
        {"2. e1 c1", FIR_AMBIGUOUS, 1, "'2.' is out of order"},
        {"1... d1", FIR_AMBIGUOUS, 1, "'1...' is out of order"},
        {"1.4 2.4 4.3", FIR_AMBIGUOUS, 3, "'4.' is out of order"},
        {"1. d1 d2 2. e1 3. c1", FIR_AMBIGUOUS, 4, "'3.' is out of order"},
        {"1. d1 d2 e1", FIR_AMBIGUOUS, 3, "has a number"},
        {"1.4 2.4 5", FIR_AMBIGUOUS, 3, "has a number"},
        {"1.44", FIR_AMBIGUOUS, 2, "stands alone"},
        {"1. d1 d2 2.", FIR_BAD_TEXT, 3, "no move follows the number '2.'"},
        {"1.4 resign 2.4", FIR_BAD_TEXT, 2, "'r' is not a column"},
        {LINK, FIR_NOT_FOUND, 1, "the link has no moves"},
        {LINK "?xpos=44", FIR_NOT_FOUND, 1, "the link has no moves"},
        {LINK "?pos=44&pos=45", FIR_AMBIGUOUS, 1, "more than one pos="},
        {LINK "?pos=44%2C5", FIR_BAD_TEXT, 3, "'%' is not a column"},
        {LINK "?pos=44,5", FIR_AMBIGUOUS, 3, "ambiguous"},
        {LINK "?pos=448", FIR_BAD_COLUMN, 3, "no column 8"},
        {"-4", FIR_BAD_TEXT, 1, "'-' is not a column"},
        {"4\033[2J", FIR_BAD_TEXT, 2, "control code 0x1B"},
        {"4\xe2\x80\x99", FIR_BAD_TEXT, 2, "U+2019"},
        {"4\xe2\x80", FIR_BAD_TEXT, 2, "byte 0xE2"},
        {"", FIR_BAD_TEXT, 1, "no moves"},
        {" , ", FIR_BAD_TEXT, 1, "no moves"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = cases[i].text;
        fir_moves moves;
        fir_text_error error;
        assert_int_equal(fir_moves_parse(text, strlen(text), 0, &moves, &error), cases[i].status);
        assert_int_equal(error.move, cases[i].move);
        assert_int_equal(moves.count, cases[i].move - 1);
        assert_holds(said(position_parse(span_of(text), STANDARD_RULES, 0, &(fir_game){0})),
                     cases[i].problem);
    }
}

static void a_game_reads_as_people_save_it(void **state)
{
    static const char *const files[] = {
        "\xef\xbb\xbf"
        "4453\r\n\r\n",
        "\xef\xbb\xbf"
        "Bad face\r\n\r\n  1. D1\td2 \r\n2.\u00a0E1 c1 # why?\r\n1-0\r\n",
        "# saved\rMy games, 2026\r1.4\r2.4\r3.5\r4.3\rresign",
        "Game #3\nddec\ndraw\n",
        "[\n  4,\n  4,\n  5,\n  3\n]\n",
        "Games\nhttps://example.org/#/board?pos=4453 # a link\n",
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        assert_file_reads_as(files[i], 0, "4453");
    static const char utf16[][10] = {"\xff\xfe"
                                     "d\0d\0\xa0\0\n\0",
                                     "\xfe\xff\0d\0d\0\xa0\0\n"};
    for (int i = 0; i < 2; i++) {
        fir_game game;
        const struct position_fault fault =
            position_read((struct span){utf16[i], sizeof *utf16}, STANDARD_RULES, 0, &game);
        assert_moves("UTF-16", fault, &game, "44");
    }
}

static void a_bad_file_is_refused_with_its_line(void **state)
{
    static const char *const cases[][2] = {
        {"", "no moves found"},
        {"My games\n# none\n", "no moves found"},
        {"My games\n\n1. d1 d2\n2. e2 c1\n", "line 4: move 3: e2 is the wrong row"},
        {"ddez\n4453\n", "line 1: move 4: 'z'"},
        {"4453\n4455\n", "line 2: a second position"},
        {"4 4 5 3\n\n4 4 5 5\n", "line 3: a second position"},
        {"d1\ne1\n", "line 2: a second position"},
        {"1. d1 d2\n1. e1 c1\n", "line 2: move 3: the move number '1.'"},
    };
    fir_game game;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_holds(said(position_read(span_of(cases[i][0]), STANDARD_RULES, 0, &game)),
                     cases[i][1]);

    static char huge[1 << 20];
    const struct span all = {huge, sizeof huge};
    memset(huge, '4', sizeof huge);
    assert_holds(said(position_read(all, STANDARD_RULES, 0, &game)), "move 7: column 4 is full");
    memset(huge + 1, ',', sizeof huge - 2);
    assert_holds(said(position_read(all, STANDARD_RULES, 0, &game)), "too long");
}

static void a_title_is_not_a_position(void **state)
{
    static const char *const titles[] = {"Bad face", "BAD FACE", "My games",
                                         "game",     "A game",   "moves,score"};
    static const char *const others[] = {"ddec",
                                         "ddez",
                                         "ddec 18",
                                         "ddddddd",
                                         "ddec draw",
                                         "d1 d3 resign",
                                         "4453 oops",
                                         "https://example.org/",
                                         "see example.org/?pos=44"};
    for (size_t i = 0; i < sizeof titles / sizeof *titles; i++)
        assert_true(position_is_title(span_of(titles[i]), STANDARD_RULES));
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_false(position_is_title(span_of(others[i]), STANDARD_RULES));
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    fir_moves moves;
    fir_board board;
    assert_int_equal(fir_moves_parse("4", 1, 2, &moves, NULL), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_moves_play(&(fir_moves){.count = 43}, &board), FIR_BAD_ARGUMENT);
    assert_int_equal(fir_moves_play(&(fir_moves){3, {3, 7, 3}}, &board), FIR_BAD_COLUMN);
    assert_int_equal(fir_board_count(board), 1);
}

static void assert_every_form_reads(const fir_moves *moves, const char *plain)
{
    enum { LIST, SQUARES, MARKED, PLIES, LETTERS, FROM_ZERO, FORMS };
    char *texts[FORMS];
    size_t sizes[FORMS];
    FILE *files[FORMS];
    for (int form = 0; form < FORMS; form++)
        files[form] = open_memstream(&texts[form], &sizes[form]);
    const fir_game game = game_from_moves(moves);
    int heights[FIR_COLUMNS] = {0};
    for (int i = 0; i < moves->count; i++) {
        const int column = moves->columns[i];
        const int row = ++heights[column];
        fprintf(files[LIST], "%s%d%s", i ? ", " : "[", column + 1, i + 1 < moves->count ? "" : "]");
        if (i % 2 == 0) {
            fprintf(files[SQUARES], "%s%d.", i ? " " : "", i / 2 + 1);
            fprintf(files[MARKED], "\r\n%d)", i / 2 + 1);
        }
        fprintf(files[SQUARES], " %c%d", 'a' + column, row);
        fprintf(files[MARKED], " %c%d%s", (i % 2 ? 'a' : 'A') + column, row, i % 3 ? "" : "?!");
        fprintf(files[PLIES], "%d.%d %s", i + 1, column + 1, i + 1 < moves->count ? "" : "resign");
        fputc('a' + column, files[LETTERS]);
        fputc('0' + column, files[FROM_ZERO]);
    }
    for (int form = 0; form < FORMS; form++) {
        assert_int_equal(fclose(files[form]), 0);
        assert_reads_as(texts[form], form == FROM_ZERO ? FIR_MOVES_ZERO_BASED : 0, plain);
        if (form == SQUARES)
            assert_string_equal(words_squares(&words, &game), texts[form]);
        free(texts[form]);
    }
    char link[sizeof LINK "?pos=" + FIR_CELLS];
    (void)snprintf(link, sizeof link, LINK "?pos=%s", plain);
    assert_reads_as(link, 0, plain);
}

static void random_games_survive_writing_and_reading(void **state)
{
    (void)state;
    assert_string_equal(words_squares(&words, &(fir_game){0}), "-");
    fir_rng rng = {3};
    for (int game = test_count(300, 20000); game > 0; game--) {
        struct referee referee = {0};
        fir_moves moves = {0};
        while (!referee_is_over(&referee)) {
            const int column = fir_rng_below(&rng, FIR_COLUMNS);
            if (referee_drop(&referee, column))
                moves.columns[moves.count++] = (uint8_t)column;
        }
        char text[FIR_MOVES_TEXT_SIZE];
        fir_moves_format(&moves, text);
        assert_reads_as(text, 0, text);
        assert_every_form_reads(&moves, text);
        fir_board board;
        const fir_board expected = board_after(text);
        assert_int_equal(fir_moves_play(&moves, &board), FIR_OK);
        assert_memory_equal(&board, &expected, sizeof board);
    }
}

static void any_bytes_give_a_game_or_a_printable_error(void **state)
{
    (void)state;
    static const char likely[] = "12345671234567 ,-[]08.)dD?#";
    fir_rng rng = {4};
    for (int round = test_count(20000, 1000000); round > 0; round--) {
        const size_t length = 1 + (size_t)fir_rng_below(&rng, 12);
        char *text = malloc(length); /* no terminator, so that ASan sees any overrun */
        assert_non_null(text);
        for (size_t i = 0; i < length; i++)
            text[i] = (char)(fir_rng_below(&rng, 4) ? likely[fir_rng_below(&rng, sizeof likely)]
                                                    : fir_rng_below(&rng, 256));
        fir_moves moves;
        fir_text_error error;
        fir_board board;
        const fir_status status = fir_moves_parse(text, length, 0, &moves, &error);
        assert_int_equal(fir_moves_play(&moves, &board), FIR_OK);
        if (status != FIR_OK)
            assert_true(error.offset + error.length <= length);
        const struct position_fault fault =
            position_parse((struct span){text, length}, STANDARD_RULES, 0, &(fir_game){0});
        for (const char *c = said(fault); *c; c++)
            assert_in_range(*c, ' ', '~');
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_forms_read_as_plain_digits),
        cmocka_unit_test(an_error_names_the_first_bad_move),
        cmocka_unit_test(the_flag_shifts_bare_digits_only),
        cmocka_unit_test(a_game_reads_as_people_save_it),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line),
        cmocka_unit_test(a_title_is_not_a_position),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(random_games_survive_writing_and_reading),
        cmocka_unit_test(any_bytes_give_a_game_or_a_printable_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
