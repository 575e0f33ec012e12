/* What `host`, `join` and `watch` do without a screen. */
#include "cli/friends.h"

#include "cli/positions.h"
#include "net/lobby.h"
#include "net/via.h"
#include "os/charset.h"
#include "words/meeting.h"

#include <stdio.h>

static void print_line(const char *line)
{
    (void)puts(charset_choose_utf8() ? line : name_in_ascii(line).text);
}

static bool list_elsewhere(enum role role, const char *destination)
{
    struct via via;
    const bool is_listed = via_list(&via, destination, role, print_line);
    via_close(&via);
    if (!is_listed)
        (void)fprintf(stderr, "fourinarow: %s\n", via_problem(&via).text);
    return is_listed;
}

static void list_here(enum role role)
{
    struct lobby_list list;
    lobby_list(&list);
    int shown = 0;
    for (int i = 0; i < list.count; i++) {
        const struct match_setup *game = &list.games[i];
        if (lobby_is_seated(game) != (role == ROLE_WATCHER))
            continue;
        const struct phrase line = phrase_of("%s  %-7s  %s", game->code.place, meeting_kind(game),
                                             meeting_players(game).text);
        print_line(line.text);
        shown++;
    }
    if (shown == 0)
        print_line(role == ROLE_WATCHER ? "No games are being played."
                                        : "No open games. Start one with: fourinarow host");
}

enum exit_status friends_list(enum role role, const char *via)
{
    if (!via)
        list_here(role);
    return (!via || list_elsewhere(role, via)) && output_flush() ? EXIT_DONE : EXIT_FAILED;
}
