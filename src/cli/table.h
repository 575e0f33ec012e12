/* Every command and every option. Parsing, --help and what a kiosk allows all follow from here. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "cli/cli.h"

/* In both enums, --help lists the values as they stand here. */
enum command {
    COMMAND_PLAY,
    COMMAND_ANALYSE,
    COMMAND_PUZZLE,
    COMMAND_COURSE,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_WATCH,
    COMMAND_SHOW,
    COMMAND_MOVE,
    COMMAND_SOLVE,
    COMMAND_REVIEW,
    COMMAND_STATS,
    COMMAND_GAMES,
    COMMAND_ENGINE,
    COMMAND_ARENA,
    COMMAND_COUNT,
};

enum option {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_BOT,
    OPTION_ENGINE,
    OPTION_PASS,
    OPTION_QUICK,
    OPTION_CLASSIC,
    OPTION_SECOND,
    OPTION_FAIR,
    OPTION_NO_PASS_SCREEN,
    OPTION_BOARD,
    OPTION_CONNECT,
    OPTION_POPOUT,
    OPTION_CLOCK,
    OPTION_MOVES,
    OPTION_ZERO_BASED,
    OPTION_RESUME,
    OPTION_SEED,
    OPTION_NAME,
    OPTION_ANY,
    OPTION_PRIVATE,
    OPTION_NEW,
    OPTION_VIA,
    OPTION_RELAY,
    OPTION_DAILY,
    OPTION_TOPIC,
    OPTION_DEPTH,
    OPTION_LIST,
    OPTION_REPERTOIRE,
    OPTION_KIOSK,
    OPTION_PLAYER,
    OPTION_IDLE,
    OPTION_VOICE,
    OPTION_NO_VOICE,
    OPTION_NARRATE,
    OPTION_SOUNDS,
    OPTION_MUTE,
    OPTION_AUDIO_COMMAND,
    OPTION_LINE,
    OPTION_NO_LINE,
    OPTION_ONE_TAP,
    OPTION_THEME,
    OPTION_GRAPHICS,
    OPTION_NO_MOUSE,
    OPTION_NO_ANIMATION,
    OPTION_COLOR,
    OPTION_NO_COLOR,
    OPTION_ASCII,
    OPTION_LANGUAGE,
    OPTION_ALL,
    OPTION_WEAK,
    OPTION_CHECK,
    OPTION_NO_BOOK,
    OPTION_THREADS,
    OPTION_MEMORY,
    OPTION_FRESH,
    OPTION_STATS,
    OPTION_GAMES,
    OPTION_MOVETIME,
    OPTION_EMPTY,
    OPTION_WHOSE,
    OPTION_JSON,
    OPTION_ROUND,
    OPTION_COUNT,
};

enum command_set {
    FOR_PLAY = 1 << COMMAND_PLAY,
    FOR_ANALYSE = 1 << COMMAND_ANALYSE,
    FOR_PUZZLE = 1 << COMMAND_PUZZLE,
    FOR_COURSE = 1 << COMMAND_COURSE,
    FOR_HOST = 1 << COMMAND_HOST,
    FOR_JOIN = 1 << COMMAND_JOIN,
    FOR_WATCH = 1 << COMMAND_WATCH,
    FOR_SHOW = 1 << COMMAND_SHOW,
    FOR_MOVE = 1 << COMMAND_MOVE,
    FOR_SOLVE = 1 << COMMAND_SOLVE,
    FOR_REVIEW = 1 << COMMAND_REVIEW,
    FOR_STATS = 1 << COMMAND_STATS,
    FOR_GAMES = 1 << COMMAND_GAMES,
    FOR_ENGINE = 1 << COMMAND_ENGINE,
    FOR_ARENA = 1 << COMMAND_ARENA,
    FOR_SCREENS =
        FOR_PLAY | FOR_ANALYSE | FOR_PUZZLE | FOR_COURSE | FOR_HOST | FOR_JOIN | FOR_WATCH,
    FOR_POSITIONS = FOR_PLAY | FOR_ANALYSE | FOR_SHOW | FOR_MOVE | FOR_SOLVE | FOR_REVIEW,
    FOR_ALL = (1 << COMMAND_COUNT) - 1,
};

struct invocation;
typedef enum exit_status command_run(const struct invocation *call);

struct command_row {
    const char *name, *synopsis, *summary, *other_name;
    command_run *run;                /* NULL if it has a screen */
    const char *about, *about_input; /* on its own page of --help */
    const char *surplus;             /* the complaint about one operand too many */
    int most_operands;
    enum start start;
    enum role role;
    bool is_for_guests; /* of a kiosk */
};

/* Of the game's --help. A command without a screen lists all of its options on its own page. */
enum section {
    SECTION_NONE,
    SECTION_MATCH,
    SECTION_FRIENDS,
    SECTION_PUZZLES,
    SECTION_COURSE,
    SECTION_SERVER,
    SECTION_SOUND,
    SECTION_SCREEN,
    SECTION_COUNT,
};

enum option_kind {
    KIND_PLAIN,  /* a flag, or any text if it has a value */
    KIND_SWITCH, /* makes `choice` */
    KIND_CHOICE, /* its value is a choice for `choice.setting` */
    KIND_NUMBER, /* from `least` to `most` */
    KIND_DEPTH,  /* the same, or 0 */
    KIND_AUDIO,  /* a command that plays sound */
    KIND_LANGUAGE,
    KIND_ABOUT, /* prints, and ends the run */
};

struct option_row {
    const char *name; /* without the dashes. Two rows may share one, for different commands. */
    enum command_set commands;
    enum section section;
    const char *help;
    const char *value_name; /* NULL for a flag */
    uint64_t least, most;
    enum option_kind kind;
    struct choice choice;
    bool is_strict;     /* a game refuses a bad value though --help or a good value follows */
    bool is_for_guests; /* of a kiosk: so it must name no file, command or other machine */
};

extern const struct command_row commands[COMMAND_COUNT];
extern const struct option_row options[OPTION_COUNT];

static inline bool command_takes(enum command command, enum option option)
{
    return options[option].commands & 1U << command;
}

static inline bool command_has_screen(enum command command)
{
    return FOR_SCREENS & 1U << command;
}

#endif
