/* By any rules, move text gives a legal game that survives being written out, and whose board the
 * finder does not rule out. */
#include <string.h>

#include "engine/fourinarow.h"
#include "fuzz/fuzz.h"

FUZZ_SEEDS(SEED("445p4"), SEED("1234123421432143="), SEED("12p1p212p1p2"), SEED("[0,4,p0]"),
           SEED("j1 j2 j3 j4 j5 j6 j7 j8 j9 j10"), SEED("1. d1 a1 2. pd1 pa 1/2-1/2"),
           SEED("abcdpapb"), SEED("a.org/?pos=14p1=&b"), SEED("11122337p1"), SEED("-"))

static void require_same(const fir_game *game, const fir_game *other)
{
    REQUIRE(fir_game_count(game) == fir_game_count(other));
    REQUIRE(fir_game_state(game) == fir_game_state(other));
    for (int i = 0; i < fir_game_count(game); i++)
        REQUIRE(fir_game_move(game, i) == fir_game_move(other, i));
}

static void require_findable(fir_game game)
{
    const fir_area discs[] = {fir_game_discs(&game, FIR_FIRST), fir_game_discs(&game, FIR_SECOND)};
    const fir_status status = fir_game_find(&game, discs);
    const fir_area found[] = {fir_game_discs(&game, FIR_FIRST), fir_game_discs(&game, FIR_SECOND)};
    REQUIRE(status == FIR_NOT_FOUND || (status == FIR_OK && !memcmp(found, discs, sizeof discs)));
}

static void read_by(fir_rules rules, struct span input, unsigned flags)
{
    fir_game game;
    REQUIRE(fir_game_begin(&game, rules) == FIR_OK);
    fir_game again = game;
    fir_text_error error;
    if (fir_game_parse(&game, input.start, input.length, flags, &error) != FIR_OK) {
        REQUIRE(error.move == fir_game_count(&game) + 1);
        REQUIRE(error.offset <= input.length && error.length <= input.length - error.offset);
    }
    for (int i = 0; i < fir_game_count(&game); i++)
        REQUIRE(fir_game_play(&again, fir_game_move(&game, i)) == FIR_OK);
    require_same(&game, &again);

    char text[FIR_GAME_TEXT_SIZE];
    fir_game_format(&game, text);
    REQUIRE(fir_game_parse(&again, text, strlen(text), 0, NULL) == FIR_OK);
    require_same(&game, &again);
    require_findable(game);
}

void fuzz_one(struct span input)
{
    static const fir_rules boards[] = {
        {4, 4, 4, true}, {7, 6, 3, true}, {9, 6, 5, false}, {10, 10, 6, true}};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++)
        for (unsigned flags = 0; flags <= FIR_MOVES_ZERO_BASED; flags++)
            read_by(boards[i], input, flags);
}
