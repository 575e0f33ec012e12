/* The lessons' texts. tests/session/test_lessons.c proves what they claim. */
#include "words/lessons.h"

#include "game/lessons.h"

static const struct {
    const char *title, *meaning;
    struct {
        const char *task, *moral;
    } steps[LESSON_STEPS];
} texts[LESSON_COUNT] = {
    /* TRANSLATORS: Each lesson has a title of up to 24 columns, a summary, and three tasks with a
       moral each. A task or a moral has three rows of 32 columns. */
    {N_("Block a three"),
     N_("See the threat, and take its cell."),
     {{N_("Your opponent has three in a column.\nBlock the fourth."),
       N_("Before each drop, ask where your opponent could make four.")},
      {N_("Three discs need not touch.\nFind the gap, and block it."),
       N_("A gap in a row is a threat too.\nIt was column 2, row 1.")},
      {N_("Diagonals are the easiest to miss.\nBlock this one."),
       N_("Well seen.\nThe diagonal ended in column 4, row 4.")}}},
    {N_("Take the centre"),
     N_("It lies on the most lines of four."),
     {{N_("You start.\nDrop your disc where it lies on the most lines of four."),
       N_("That cell is on 7 lines, a corner on 3.\nWith perfect play, only the centre wins.")},
      {N_("Your opponent wants the centre too.\nWhich drop lies on the most lines now?"),
       N_("Stay in the centre: that cell is on 13 lines.\nAny other column gives up the win.")},
      {N_("The discs have spread out.\nTake the best cell before your opponent does."),
       N_("No cell is on more lines.\nWith perfect play it wins, and any other drop loses.")}}},
    {N_("Make two threats"),
     N_("One block cannot stop them both."),
     {{N_("Make three in a row with both ends open, then win with your next disc."),
       N_("Two open ends are two threats, and your opponent can block only one.")},
      {N_("Make two threats with one disc, in a row and on a diagonal.\nThen win."),
       N_("You threatened column 1, row 2 and column 2, row 4.\nOne block was not enough.")},
      {N_("Make two threats, one right above the other.\nThen win."),
       N_("The block in column 3, row 1 lifted your disc to column 3, row 2.")}}},
    {N_("Stop two threats"),
     N_("Block a move early, while one disc is enough."),
     {{N_("Two in a row with open ends will become two threats.\nClose one end now."),
       N_("Against an open three you would have been a move too late.")},
      {N_("Your opponent can make two threats with one disc.\nSpoil that."),
       N_("Take the cell that makes both threats, or one that they need.")},
      {N_("Your opponent can make two threats, one above the other.\nSpoil that."),
       N_("Look one move further than the next four.")}}},
    {N_("Keep out from under"),
     N_("Never fill the cell under a threat."),
     {{N_("Your opponent has a threat.\nDrop anywhere but in the cell right under it."),
       N_("Their threat is column 3, row 5.\nYou kept out from under it and held the draw.")},
      {N_("Now two columns are unsafe.\nFind both threats, and drop somewhere else."),
       N_("Well seen.\nTheir threats are column 3, row 2 and column 7, row 4.")},
      {N_("Keep out from under both threats, theirs and yours.\nWin with your fifth disc."),
       N_("Your opponent ran out of safe columns, and had to let you into column 7, row 3.")}}},
    {N_("Stack two threats"),
     N_("The block of one opens the other."),
     {{N_("Make two threats, one right above the other.\nBuild up to them, and win in 3."),
       N_("Whoever blocks the lower threat lifts you to the upper one.")},
      {N_("Stack two threats, then fill their column.\nWin in 4."),
       N_("Stacked threats need no waiting: you can fill the column yourself.")},
      {N_("Find the quiet drop that stacks two threats.\nWin in 5."),
       N_("Look for two lines that end in one column, a row apart.")}}},
    {N_("Force the play"),
     N_("Give them no time for a move of their own."),
     {{N_("Make a threat with every disc, so that each reply is forced.\nWin in 3."),
       N_("A forced block costs you nothing, and your disc stays.")},
      {N_("Keep your opponent blocking, until two threats come at once.\nWin in 4."),
       N_("The order matters: each block fills a cell for you to build on.")},
      {N_("See the whole run of threats before you start it.\nWin in 5."),
       N_("Every reply was forced, so you could see the end from the start.")}}},
    {N_("Zugzwang"),
     N_("Nobody may pass. Let them run out of safe drops."),
     {{N_("Nobody may pass.\nUse up the safe drops, until they must go under your threat."),
       N_("That is zugzwang: every drop that was left lost.")},
      {N_("Count the safe drops.\nLeave your opponent with none, and win."),
       N_("Whoever takes the last safe drop wins such an ending.")},
      {N_("Do not hurry.\nKeep your threat, and let your opponent run out of safe drops."),
       N_("A threat that waits can be worth more than one that is blocked.")}}},
    {N_("Mind odd and even rows"),
     N_("The starter wants odd rows, the other player even ones."),
     {{N_("You started, so you want odd rows.\nMake a threat on row 1, 3 or 5, and play it out."),
       N_("As the board fills, the starter can claim a threat on an odd row.")},
      {N_("You went second, so you want even rows.\nMake a threat on row 2, 4 or 6, and play it "
          "out."),
       N_("As the board fills, the even rows fall to the second player.")},
      {N_("You started.\nMake a threat that beats their even one, and play it out."),
       N_("The starter's odd threat beats an even one in another column.")}}},
    {N_("Control the ending"),
     N_("Answer in the same column, and the cells are yours."),
     {{N_("You went second.\nAnswer each drop in the same column, until you can make four."),
       N_("Answering in the same column gives you every even row.")},
      {N_("You started.\nAnswer each drop in the same column, and see which cells become yours."),
       N_("In a column with an odd number of discs, answering gives you the odd rows.")},
      {N_("One drop takes control.\nAfter it, answering in the same column wins."),
       N_("Before you follow, check that your cells hold a four, and theirs none sooner.")}}},
};

const char *words_lesson_title(struct words *words, int lesson)
{
    return say_plain(words, texts[lesson].title);
}

const char *words_lesson_meaning(struct words *words, int lesson)
{
    return say_plain(words, texts[lesson].meaning);
}

const char *words_lesson_task(struct words *words, int lesson, int step)
{
    return say_plain(words, texts[lesson].steps[step].task);
}

const char *words_lesson_moral(struct words *words, int lesson, int step)
{
    return say_plain(words, texts[lesson].steps[step].moral);
}
