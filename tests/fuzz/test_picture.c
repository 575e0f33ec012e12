/* Any text gives a board that its moves reach, or a fault that can be shown: whole, line by line,
 * and at other sizes. */
#include <string.h>

#include "base/unicode.h"
#include "formats/gatherer.h"
#include "fuzz/fuzz.h"
#include "words/positions.h"

#define FOUR(row) row row row row

FUZZ_SEEDS(
    SEED(FOUR(".......\n") "..1....\n.121.2.\nPlayer 2 to move\n"),
    SEED("```\n 1 2 3 4 5 6 7\r\n" FOUR(
        "│ │ │ │ │ │ │ │\r\n") "│ │ │ │ │ │ │ │\r\n"
                               "│X│O│ │ │ │ │ │\r\n└─┴─┴─┴─┴─┴─┴─┘\r\n```"),
    SEED(FOUR("⚫⚫⚫⚫⚫⚫⚫\n") "⚫\ufe0f⚫⚫⚫⚫⚫⚫\n🔴⚫⚫⚫⚫⚫🟡\n1\u20e3234567"),
    SEED("array([" FOUR("[0., 0., 0., 0., 0., 0., 0.],\n") "[0, 0, 0, 0, 0, 0, 0],\n"
                                                           "[-1, 1, 0, 0, 0, 0, 0]], dtype=int8)"),
    SEED("{\"board\": [" FOUR("0,0,0,0,0,0,0,") "1,0,0,0,0,0,0,2,1,0,0,0,0,0], \"mark\": 2}"),
    SEED("x,o,b,b,b,b," FOUR("b,b,b,b,b,b,") "b,b,b,b,b,b,x,b,b,b,b,b,win"),
    SEED("-------\n6 |       |\n5 |       |\n4 |       |\n3 |       |\n2 |       |\n"
         "1 |  #o   |\n-------\nMoves: 34 {so far}"),
    SEED("[Event \"x\"]\n{a\nb} [\"a\", 'b'] :red_circle: [ ] ' '"))

static void require_sound(struct span text, fir_rules rules)
{
    fir_game game;
    struct words words = {0};
    const struct position_fault fault = position_read(text, rules, 0, &game);
    REQUIRE(fault.kind == POSITION_GOOD || is_fit_to_show(words_position_fault(&words, &fault)));
    arena_clear(&words.arena);

    const struct picture picture = picture_read(text, position_size(rules));
    if (fault.kind != POSITION_GOOD || picture.state != PICTURE_WHOLE)
        return;
    for (struct span rest = text; rest.length > 0;)
        if (position_opens_match(span_take_line(&rest)))
            return;
    fir_area drawn[] = {
        [PICTURE_EMPTY] = {{0}}, [PICTURE_LEADER] = {{0}}, [PICTURE_FOLLOWER] = {{0}}};
    for (int column = 0; column < rules.columns; column++)
        for (int row = 0; row < rules.rows; row++)
            drawn[picture.cells[column][row]].columns[column] |= (uint16_t)(1U << row);
    const fir_area discs[] = {fir_game_discs(&game, FIR_FIRST), fir_game_discs(&game, FIR_SECOND)};
    const int leader = memcmp(&drawn[PICTURE_LEADER], &discs[0], sizeof *discs) == 0 ? 0 : 1;
    REQUIRE(memcmp(&drawn[PICTURE_LEADER], &discs[leader], sizeof *discs) == 0);
    REQUIRE(memcmp(&drawn[PICTURE_FOLLOWER], &discs[1 - leader], sizeof *discs) == 0);
}

void fuzz_one(struct span input)
{
    const fir_rules rules = {4 + (int)(input.length % 7), 4 + (int)(input.length / 7 % 7), 4,
                             input.length % 4 == 0};
    if (!span_is_utf16(input)) {
        require_sound(span_without_bom(input), STANDARD_RULES);
        if (input.length % 5 == 0)
            require_sound(span_without_bom(input), rules);
    }

    const struct picture_size size = {4 + (int)(input.length % 9), 4 + (int)(input.length / 9 % 9)};
    const struct picture other = picture_read(input, size);
    for (int column = 0; column < PICTURE_LONGEST_SIDE; column++)
        for (int row = 0; row < PICTURE_LONGEST_SIDE; row++)
            REQUIRE(other.cells[column][row] == PICTURE_EMPTY ||
                    (other.state == PICTURE_WHOLE && column < size.columns && row < size.rows));

    const fir_rules gathered = input.length % 2 == 0 ? rules : STANDARD_RULES;
    struct gatherer gatherer = {0};
    while (input.length > 0) {
        const struct span line = span_take_line(&input);
        const bool stands_alone = line.length % 5 == 4;
        enum gathered step = gatherer_offer(&gatherer, line, gathered, stands_alone);
        if (step == GATHERED_WITHOUT) {
            gatherer_clear(&gatherer);
            step = gatherer_offer(&gatherer, line, gathered, stands_alone);
        }
        REQUIRE(step != GATHERED_WITHOUT && (step != GATHERED_NOT || gatherer.held.length == 0));
        if (step == GATHERED_WHOLE)
            gatherer_clear(&gatherer);
    }
    gatherer_clear(&gatherer);
}
