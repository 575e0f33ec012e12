/* Sorts the words of the game's command line. What they mean is for play_options.c. */
#ifndef CLI_PLAY_WORDS_H
#define CLI_PLAY_WORDS_H

#include "app/app.h"
#include "cli/args.h"
#include "cli/cli.h"
#include "os/argv.h"

/* Those from OPTION_FIRST_SETTING on are named like a setting, and set it. */
enum option {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_MOVES,
    OPTION_RESUME,
    OPTION_SEED,
    OPTION_AUDIO_COMMAND,
    OPTION_ZERO_BASED,
    OPTION_LIST,
    OPTION_DEPTH,
    OPTION_DAILY,
    OPTION_NAME,
    OPTION_PRIVATE,
    OPTION_NEW,
    OPTION_VIA,
    OPTION_RELAY,
    OPTION_KIOSK,
    OPTION_PLAYER,
    OPTION_IDLE,
    OPTION_FIRST_SETTING,
};

/* The words that open the game somewhere else than at the title. */
struct verb {
    const char *name;
    enum start start;
    bool takes_operand;
    enum role role;
    const char *options;
};

struct reading {
    struct args args;
    const struct verb *verb;
    struct launch *launch;
    bool given[SETTING_COUNT];
    struct settings chosen;                   /* where given */
    const char *values[OPTION_FIRST_SETTING]; /* "" for a flag */
    const char *operand;
    uint64_t seen; /* a bit for each option */
    bool is_guest; /* the words are those of a kiosk's guest */
    struct argv guest_words;
};

/* Both are false after --help or an error. */
bool play_words_read(struct reading *reading, char *const words[], struct launch *launch,
                     enum exit_status *status);

/* Adds what the guest of a kiosk typed after `ssh server`. No shell has seen it. */
bool play_words_read_guest(struct reading *reading, enum exit_status *status);

/* Prints the problem, and then `word` unless that is NULL. Always false. */
bool play_words_refuse(const struct reading *reading, struct phrase problem, const char *word);

#endif
