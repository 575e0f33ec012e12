/* What the full-screen game's help says of the keys, the pointer and the marks on the board. */
#ifndef WORDS_SCREEN_HELP_H
#define WORDS_SCREEN_HELP_H

#include "words/help.h"

/* TRANSLATORS: Three tabs, which share a row of 32 columns. */
#define HELP_TABS N_("Rules"), N_("Tips"), N_("Keys")

#define SAY_UNUSED_KEY N_("Press ? for the keys")

/* The names of the keys, and what they do. */
/* TRANSLATORS: Keys, and what they do. Single letters stay. */
#define KEY_HELP_LEFT N_("Left, h"), N_("Aim left")
#define KEY_HELP_RIGHT N_("Right, l"), N_("Aim right")
#define KEY_HELP_DROP N_("Enter, Space, Down"), N_("Drop the disc")
#define KEY_HELP_DIGIT N_("Digits"), N_("Drop in that column")
#define KEY_HELP_POP "p", N_("Pop your disc out of the aimed column")
#define KEY_HELP_TAKE_DRAW "=", N_("Take the draw on a full board")
#define KEY_HELP_CONTINUE N_("Enter, Space, c"), N_("Continue")
#define KEY_HELP_UNDO "u", N_("Undo")
#define KEY_HELP_REDO "U, f", N_("Redo, or forward")
#define KEY_HELP_NEW "n", N_("New match, board or puzzle")
#define KEY_HELP_HINT "i", N_("Hint")
#define KEY_HELP_THREATS "t", N_("Show threats, or hide them")
#define KEY_HELP_REVIEW "r", N_("Review a finished round")
#define KEY_HELP_PUNISH "p", N_("In a review: best play from here")
#define KEY_HELP_RETRY "y", N_("In a review: retry from here")
#define KEY_HELP_ANALYSE "a", N_("Analysis board, except during a turn")
#define KEY_HELP_PLAY_ON "p", N_("In analysis: play on against the bot")
#define KEY_HELP_COPY "x", N_("In analysis: copy the moves")
#define KEY_HELP_REACTIONS "s", N_("With a friend: say something")
#define KEY_HELP_ALLOW "y", N_("With a friend: allow an undo")
#define KEY_HELP_DECLINE "x", N_("With a friend: decline it")
#define KEY_HELP_VOICE "v", N_("Voice on or off")
#define KEY_HELP_MUTE "m", N_("Mute all sound")
#define KEY_HELP_MENU N_("Esc, o"), N_("Menu and options")
#define KEY_HELP_UP N_("Up, k"), N_("Up a menu; the mistake before")
#define KEY_HELP_DOWN N_("Down, j"), N_("Down a menu; the next mistake")
#define KEY_HELP_FIRST N_("Home, g"), N_("Start of a replayed round")
#define KEY_HELP_LAST N_("End, e"), N_("End of it")
#define KEY_HELP_HELP "?", N_("Help")
#define KEY_HELP_QUIT "q", N_("Save and quit")

/* "1 to 7", in place of "Digits". */
const char *words_column_keys(struct words *words, fir_rules rules);

/* The pointer, and the marks on the board. */
struct help_page help_marks(struct words *words, fir_rules rules);

#endif
