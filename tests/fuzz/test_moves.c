/* Move text gives legal moves that survive being written out, or a fault that can be shown. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "words/positions.h"

FUZZ_SEEDS(SEED("4453"), SEED("-"), SEED(" [4,4,5,3]\r\n"), SEED("4, 4, 5, 3"), SEED("4455 -3"),
           SEED("4444444"), SEED("71717171"), SEED("3340"), SEED("44\xc3\xa9\xf0\x9f\x94\xb4\033"),
           SEED("211131416572345677654327654322345677654321"),
           SEED("257771314744647214154617633623313656555222"),
           SEED("https://connect4.gamesolver.org/?pos=4453"), SEED("1) D1 d2 2) E1? c1!"),
           SEED("1.4 2.4 3.5 4.3 resign"), SEED("ddec"), SEED("1. d1 1... d2 2.e1 c1 1/2-1/2"),
           SEED("<a.org/?a=1&pos=44#b> 3"),
           SEED("\xef\xbb\xbfMy game\r\n\r\n1. d1 d2 # good\r\n2.\xc2\xa0"
                "e1 c1\r\n"),
           SEED("4 4\n5 3\n"), SEED("445p4="), SEED("1. j1 h1 2. pj1 ph"), SEED("0 9 p0"),
           SEED("\xff\xfe"
                "4\0\xa0\0"
                "5\0\r\0\n\0"))

static void require_reads_back(const char *text, const fir_game *game)
{
    fir_game again = game_after(game, 0);
    REQUIRE(fir_game_parse(&again, text, strlen(text), 0, NULL) == FIR_OK);
    REQUIRE(fir_game_count(&again) == fir_game_count(game) && game_continues(game, &again));
}

/* After a failure these are the moves before the bad one. */
static void require_legal(struct words *words, const fir_game *game)
{
    char text[FIR_GAME_TEXT_SIZE];
    fir_game_format(game, text);
    require_reads_back(text, game);
    require_reads_back(words_squares(words, game), game);
}

static void require_sound(struct words *words, struct span input, fir_rules rules, unsigned flags)
{
    fir_game game = game_empty(rules);
    fir_text_error error;
    if (fir_game_parse(&game, input.start, input.length, flags, &error) != FIR_OK) {
        REQUIRE(error.move == fir_game_count(&game) + 1);
        REQUIRE(error.offset <= input.length && error.length <= input.length - error.offset);
        const struct position_fault fault = position_parse(input, rules, flags, &game);
        REQUIRE(is_fit_to_show(words_position_fault(words, &fault)));
    }
    require_legal(words, &game);

    const struct position_fault fault = position_read(input, rules, flags, &game);
    REQUIRE(fault.kind == POSITION_GOOD || is_fit_to_show(words_position_fault(words, &fault)));
    require_legal(words, &game);
}

void fuzz_one(struct span input)
{
    static const fir_rules others[] = {{10, 10, 6, true}, {4, 4, 3, false}, {7, 6, 4, true}};
    struct words words = {0};
    for (unsigned flags = 0; flags <= FIR_MOVES_ZERO_BASED; flags++) {
        fir_moves moves;
        fir_board board;
        fir_text_error error;
        if (fir_moves_parse(input.start, input.length, flags, &moves, &error) != FIR_OK) {
            REQUIRE(error.move == moves.count + 1);
            REQUIRE(error.offset <= input.length && error.length <= input.length - error.offset);
        }
        REQUIRE(fir_moves_play(&moves, &board) == FIR_OK && fir_board_count(board) == moves.count);
        require_sound(&words, input, STANDARD_RULES, flags);
    }
    require_sound(&words, input, others[input.length % 3],
                  input.length / 3 % 2 ? FIR_MOVES_ZERO_BASED : 0);
    arena_clear(&words.arena);
}
