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
           SEED("4 4\n5 3\n"),
           SEED("\xff\xfe"
                "4\0\xa0\0"
                "5\0\r\0\n\0"))

static void require_reads_back(const char *text, const fir_moves *moves)
{
    fir_moves again;
    REQUIRE(fir_moves_parse(text, strlen(text), 0, &again, NULL) == FIR_OK);
    REQUIRE(again.count == moves->count &&
            memcmp(again.columns, moves->columns, (size_t)moves->count) == 0);
}

/* After a failure these are the moves before the bad one. */
static void require_legal(struct words *words, const fir_moves *moves)
{
    fir_board board;
    REQUIRE(fir_moves_play(moves, &board) == FIR_OK && fir_board_count(board) == moves->count);
    char text[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(moves, text);
    require_reads_back(text, moves);
    require_reads_back(words_squares(words, moves), moves);
}

void fuzz_one(struct span input)
{
    struct words words = {0};
    for (unsigned flags = 0; flags <= FIR_MOVES_ZERO_BASED; flags++) {
        fir_moves moves;
        fir_text_error error;
        if (fir_moves_parse(input.start, input.length, flags, &moves, &error) != FIR_OK) {
            REQUIRE(error.move == moves.count + 1);
            REQUIRE(error.offset <= input.length && error.length <= input.length - error.offset);
            const struct position_fault fault = position_parse(input, flags, &moves);
            REQUIRE(is_fit_to_show(words_position_fault(&words, &fault)));
        }
        require_legal(&words, &moves);

        const struct position_fault fault = position_read(input, flags, &moves);
        REQUIRE(fault.kind == POSITION_GOOD ||
                is_fit_to_show(words_position_fault(&words, &fault)));
        require_legal(&words, &moves);
    }
    arena_clear(&words.arena);
}
