/* The lessons' texts. tests/session/test_lessons.c proves what they claim. */
#include "words/lessons.h"

#include "game/lessons.h"

static const struct {
    const char *task, *moral;
} texts[LESSON_COUNT][LESSON_STEPS] = {
    {{N_("You start.\nDrop your disc where it lies on the most lines of four."),
      N_("That cell is on 7 lines, a corner on 3.\nWith perfect play, only the centre wins.")},
     {N_("Your opponent wants the centre too.\nWhich drop lies on the most lines now?"),
      N_("Stay in the centre: that cell is on 13 lines.\nAny other column gives up the win.")},
     {N_("The discs have spread out.\nTake the best cell before your opponent does."),
      N_("No cell is on more lines.\nWith perfect play it wins, and any other drop loses.")}},
    {{N_("Make three in a row with both ends open, then win with your next disc."),
      N_("Two open ends are two threats, and your opponent can block only one.")},
     {N_("Make two threats with one disc, in a row and on a diagonal.\nThen win."),
      N_("You threatened column 1, row 2 and column 2, row 4.\nOne block was not enough.")},
     {N_("Make two threats, one right above the other.\nThen win."),
      N_("The block in column 3, row 1 lifted your disc to column 3, row 2.")}},
    {{N_("You started, so you want odd rows.\nMake a threat on row 1, 3 or 5."),
      N_("Column 7, row 3 waits for you.\nIn the end your opponent must fill the cell below.")},
     {N_("You went second, so you want even rows.\nMake a threat on row 2, 4 or 6."),
      N_("Column 5, row 4 waits for you.\nAs the board fills, the even rows fall to you.")},
     {N_("You started.\nYour opponent has an even threat.\nMake a threat that beats it."),
      N_("Your odd threat in column 6, row 3 beats an even one in another column.")}},
    {{N_("Your opponent has a threat.\nDrop anywhere but in the cell right under it."),
      N_("Their threat is column 3, row 5.\nYou kept out from under it and held the draw.")},
     {N_("Now two columns are unsafe.\nFind both threats, and drop somewhere else."),
      N_("Well seen.\nTheir threats are column 3, row 2 and column 7, row 4.")},
     {N_("Keep out from under both threats, theirs and yours.\nWin with your fifth disc."),
      N_("Your opponent ran out of safe columns, and had to let you into column 7, row 3.")}},
};

const char *words_lesson_task(struct words *words, int lesson, int step)
{
    return say_plain(words, texts[lesson][step].task);
}

const char *words_lesson_moral(struct words *words, int lesson, int step)
{
    return say_plain(words, texts[lesson][step].moral);
}
