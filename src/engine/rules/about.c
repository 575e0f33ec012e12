/* What the library says of itself: its release, and the meaning of each status. */
#include "engine/fourinarow.h"

const char *fir_version(void)
{
    return FOURINAROW_VERSION;
}

const char *fir_status_text(fir_status status)
{
    switch (status) {
    case FIR_OK:
        return "success";
    case FIR_BAD_COLUMN:
        return "there is no such column";
    case FIR_COLUMN_FULL:
        return "the column is full";
    case FIR_GAME_OVER:
        return "the game is over";
    case FIR_STOPPED:
        return "the work was stopped";
    case FIR_BAD_ARGUMENT:
        return "an argument is not valid";
    case FIR_NO_MEMORY:
        return "out of memory";
    case FIR_BAD_TEXT:
        return "the text is not a list of moves";
    case FIR_AMBIGUOUS:
        return "the moves can be read in more than one way";
    case FIR_WRONG_ROW:
        return "the disc would land on another row";
    case FIR_NOT_FOUND:
        return "nothing was found";
    case FIR_FLOATING_DISC:
        return "a disc lies above an empty cell";
    case FIR_WRONG_COUNTS:
        return "one side has too many discs";
    case FIR_UNREACHABLE:
        return "no game leads to the board";
    case FIR_BAD_SIZE:
        return "a board needs 4 to 10 columns and 4 to 10 rows";
    case FIR_BAD_LINE:
        return "a line must be 3 to 6 long, and fit on the board";
    case FIR_NO_POPS:
        return "only PopOut has pops and taken draws";
    case FIR_COLUMN_EMPTY:
        return "the column has no disc to pop";
    case FIR_NOT_OWN_DISC:
        return "the disc to pop is the opponent's";
    case FIR_NOT_FULL:
        return "the draw can be taken only on a full board";
    }
    return "unknown status";
}
