/* The lessons' positions and words. tests/session/test_lessons.c proves each of them. */
#include "game/lessons.h"

const struct lesson_step lessons[LESSON_COUNT][LESSON_STEPS] = {
    {
        {"-", 0, "You start. Drop your disc where it lies on the most lines of four.",
         "That cell is on 7 lines, a corner on 3. With perfect play, only the centre wins."},
        {"44", 0, "Your opponent wants the centre too. Which drop lies on the most lines now?",
         "Stay in the centre: that cell is on 13 lines. Any other column gives up the win."},
        {"6543246621", 0,
         "The discs have spread out. Take the best cell before your opponent does.",
         "No cell is on more lines. With perfect play it wins, and any other drop loses."},
    },
    {
        {"4455", 2, "Make three in a row with both ends open, then win with your next disc.",
         "Two open ends are two threats, and your opponent can block only one."},
        {"25124323533", 2, "Make two threats with one disc, in a row and on a diagonal. Then win.",
         "You threatened column 1, row 2 and column 2, row 4. One block was not enough."},
        {"415155765444", 2, "Make two threats, one right above the other. Then win.",
         "The block in column 3, row 1 lifted your disc to column 3, row 2."},
    },
    {
        {"444444566532513325", 0,
         "You started, so you want odd rows. Make a threat on row 1, 3 or 5.",
         "Column 7, row 3 waits for you. In the end your opponent must fill the cell below."},
        {"331342563527246", 0,
         "You went second, so you want even rows. Make a threat on row 2, 4 or 6.",
         "Column 5, row 4 waits for you. As the board fills, the even rows fall to you."},
        {"74441154447556", 0,
         "You started. Your opponent has an even threat. Make a threat that beats it.",
         "Your odd threat in column 6, row 3 beats an even one in another column."},
    },
    {
        {"444442565556733376667754", 0,
         "Your opponent has a threat. Drop anywhere but in the cell right under it.",
         "Their threat is column 3, row 5. You kept out from under it and held the draw."},
        {"41444445566577652556661", 0,
         "Now two columns are unsafe. Find both threats, and drop somewhere else.",
         "Well seen. Their threats are column 3, row 2 and column 7, row 4."},
        {"733523546443433644665556256111", 5,
         "Keep out from under both threats, theirs and yours. Win with your fifth disc.",
         "Your opponent ran out of safe columns, and had to let you into column 7, row 3."},
    },
};
