/* Move text gives legal moves that survive being written out, or a fault that can be shown. */
#include <string.h>

#include "core/position_text.h"
#include "fuzz/fuzz.h"

FUZZ_SEEDS(SEED("4453"), SEED("-"), SEED(" [4,4,5,3]\r\n"), SEED("4, 4, 5, 3"), SEED("4455 -3"),
           SEED("4444444"), SEED("71717171"), SEED("3340"), SEED("44\xc3\xa9\xf0\x9f\x94\xb4\033"),
           SEED("211131416572345677654327654322345677654321"),
           SEED("257771314744647214154617633623313656555222"),
           SEED("https://connect4.gamesolver.org/?pos=4453"), SEED("1) D1 d2 2) E1? c1!"),
           SEED("1.4 2.4 3.5 4.3 resign"), SEED("ddec"))

void fuzz_one(struct span input)
{
    fir_moves moves, again;
    fir_text_error error;
    const fir_status status = fir_moves_parse(input.start, input.length, 0, &moves, &error);
    if (status != FIR_OK) {
        REQUIRE(error.move == moves.count + 1);
        REQUIRE(error.offset <= input.length && error.length <= input.length - error.offset);
        char problem[POSITION_PROBLEM_SIZE];
        position_problem(status, input.start, error, problem);
        REQUIRE(is_fit_to_show(problem));
    }

    /* After a failure these are the moves before the bad one. */
    fir_board board;
    REQUIRE(fir_moves_play(&moves, &board) == FIR_OK && fir_board_count(board) == moves.count);
    char text[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(&moves, text);
    REQUIRE(fir_moves_parse(text, strlen(text), 0, &again, NULL) == FIR_OK);
    REQUIRE(again.count == moves.count &&
            memcmp(again.columns, moves.columns, (size_t)moves.count) == 0);
}
