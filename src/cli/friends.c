/* What `host`, `join` and `watch` do without a screen. */
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/positions.h"
#include "net/lobby.h"
#include "net/via.h"
#include "os/charset.h"
#include "words/cli.h"
#include "words/meeting.h"
#include "words/troubles.h"

#include <stdio.h>

void cli_print_line(const char *line)
{
    struct text ascii = {0};
    text_add_ascii(&ascii, line);
    puts(charset_choose_utf8() ? line : text_string(&ascii));
    text_free(&ascii);
}

static bool list_elsewhere(struct words *words, enum role role, const char *destination)
{
    struct via via;
    const bool is_listed = via_list(&via, destination, role, cli_print_line);
    via_close(&via);
    if (!is_listed)
        (void)cli_fail(words_via_problem(words, &via));
    return is_listed;
}

static bool list_here(struct words *words, enum role role)
{
    enum { KIND_WIDTH = 7 };
    struct lobby_list list;
    lobby_list(&list);
    if (list.is_unread) {
        (void)cli_fail(say(words, SAY_LOBBY_UNREAD));
        return false;
    }
    int shown = 0;
    for (int i = 0; i < list.count; i++) {
        const struct match_setup *game = &list.games[i];
        if (lobby_is_seated(game) != (role == ROLE_WATCHER))
            continue;
        const char *kind = words_game_kind(words, game);
        cli_print_line(arena_format(&words->arena, "%s  %s%*s  %s", game->code.place, kind,
                                    larger(KIND_WIDTH - text_width(kind), 0), "",
                                    words_game_players(words, game)));
        shown++;
    }
    if (shown == 0)
        cli_print_line(
            say(words, role == ROLE_WATCHER ? SAY_CLI_NONE_TO_WATCH : SAY_CLI_NONE_TO_JOIN));
    return true;
}

enum exit_status friends_list(struct words *words, enum role role, const char *via)
{
    const bool is_listed = via ? list_elsewhere(words, role, via) : list_here(words, role);
    return is_listed && output_flush() ? EXIT_DONE : EXIT_FAILED;
}
