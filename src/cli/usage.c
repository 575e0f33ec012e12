/* What `--help` prints. */
#include "cli/usage.h"

#include "core/settings.h"

#include <stdio.h>

static const char usage[] =
    "Usage: fourinarow [OPTIONS]          play; with no options, from the title screen\n"
    "       fourinarow analyse [MOVES]    the analysis board\n"
    "       fourinarow puzzle             puzzles: --daily, --depth D, --seed S\n"
    "       fourinarow host [CODE]        open a game for a friend, or return to it\n"
    "       fourinarow join [CODE]        take the other seat; alone, list the games\n"
    "       fourinarow watch [CODE]       follow a game; alone, list the games\n"
    "       fourinarow COMMAND [--help]   work without a screen\n"
    "\n"
    "The match (--bot, --pass, --moves and --resume skip the title screen):\n"
    "  --bot LEVEL          %s\n"
    "  --pass               pass and play: two people, one terminal\n"
    "  --quick, --classic   one round, or first to win three\n"
    "  --second             be Player 2 against the bot\n"
    "  --moves MOVES        start the first round from a position, such as 4453\n"
    "  --zero-based         MOVES counts columns from 0\n"
    "  --resume             go on with the latest unfinished match\n"
    "  --seed N             make the bot repeat its games\n"
    "\n"
    "Friends (host also takes --quick and --classic):\n"
    "  --name NAME          what your friend sees; your account's name by default\n"
    "  --private            host a game that is not listed, with a longer code\n"
    "  --new                host a new game though one is unfinished\n"
    "  --via USER@SERVER    join or watch a game there, through ssh\n"
    "\n"
    "A public server:\n"
    "  --kiosk              be safe as an sshd forced command\n"
    "  --player NAME        keep separate settings and matches under that name\n"
    "  --idle SECONDS       quit after so long with no key or move; 0 for never\n"
    "\n"
    "Sound:\n"
    "  --voice, --no-voice  speak the results, or not\n"
    "  --narrate            speak every move and menu item too\n"
    "  --mute               no sound at all\n"
    "  --audio-command CMD  play speech with CMD, which gets a WAV file on stdin\n"
    "\n"
    "The screen:\n"
    "  --line, --no-line    plain sentences instead, for screen readers; or not\n"
    "  --one-tap            any click in a column drops\n"
    "  --theme NAME         %s\n"
    "  --no-mouse, --no-animation, --no-color, --ascii\n"
    "\n"
    "Commands:\n"
    "  show [MOVES...]              print a position\n"
    "  move --bot LEVEL [MOVES...]  print the bot's move\n"
    "  solve [--all] [MOVES...]     print the exact score, or each column's\n"
    "  review [--json] MOVES|FILE   print a verdict on each move\n"
    "  puzzle --list N              print puzzles and their answers\n"
    "  stats [--json]               print your wins, draws and losses\n"
    "\n"
    "An option lasts for one run; a change made in the game is stored.\n"
    "--help and --version print and exit. The manual: man 6 fourinarow\n";

void usage_print(void)
{
    (void)printf(usage, setting_words(SETTING_BOT).text, setting_words(SETTING_THEME).text);
}
