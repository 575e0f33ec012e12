/* What is done once the command line has been read. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "base/json.h"
#include "cli/invocation.h"

command_run arena_run, engine_run, show_run, move_run, solve_run, review_run, stats_run, games_run;

/* Fills `launch` from the settings file, the environment and the options, in rising order of
 * weight. False if there is no game to play after all: then exit with the call's status. */
bool launch_prepare(struct invocation *call, struct launch *launch);

/* Before the line is read, so that its errors and --help are translated too. */
void cli_begin_language(struct invocation *call, char *const line[]);

/* Follows a value of --language, which may be NULL. */
void cli_ask_for_language(const struct invocation *call, const char *given);

/* For a command without a screen, once the line has been read. */
void cli_settle_language(const struct invocation *call);

/* Otherwise the wake pipe or a saved match would take the place of a closed stream. */
bool launch_fill_closed_streams(void);

/* Moves into the profile that --player names, if it is given. False if that cannot be done. */
bool launch_use_player(struct invocation *call);

/* Prints the games that one could join or watch: here, or on the machine that `via` names. */
enum exit_status friends_list(struct words *words, enum role role, const char *via);

/* With no depth in the request, the puzzles take each depth in turn. */
enum exit_status puzzle_list(struct words *words, const struct quiz_request *request, int count);

/* Prints the starter's repertoire. */
enum exit_status course_list(void);

/* The commands with a screen share one page. */
void usage_print(struct words *words, enum command command);

/* Why a level does not play by these rules; NULL if it does. */
const char *cli_level_problem(struct words *words, fir_level level, fir_rules rules);

/* Says on stderr what has no place in the output. */
void cli_remark(const char *sentence);

/* Says why on stderr, and returns EXIT_FAILED. */
enum exit_status cli_fail(const char *sentence);

/* In ASCII, unless the locale has UTF-8. */
void cli_print_line(const char *line);

/* Frees it, too. */
void cli_print_json(struct json *json);

#endif
