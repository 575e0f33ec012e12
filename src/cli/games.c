/* `fourinarow games`: where it is the player's move. */
#include "cli/commands.h"
#include "cli/positions.h"
#include "net/own_games.h"
#include "words/own_games.h"
#include "words/troubles.h"

#include <stdio.h>

/* One that has ended is not listed. */
static const char *const state_tokens[GAME_STATE_COUNT] = {
    [GAME_YOUR_MOVE] = "your move", [GAME_THEIR_MOVE] = "their move", [GAME_OPEN] = "open"};

static void report(void *status, const struct store_trouble *trouble)
{
    struct words words = {0};
    *(enum exit_status *)status = cli_fail(words_store_trouble(&words, trouble));
    arena_clear(&words.arena);
}

static void print_lines(struct words *words, const struct own_games *games)
{
    for (int i = 0; i < games->count; i++) {
        const struct kept_game *game = &games->list[i];
        if (game->state != GAME_ENDED)
            cli_print_line(arena_format(&words->arena, "%s %s %s",
                                        code_text(&game->summary.setup.code).text,
                                        game->state == GAME_OPEN ? "-" : own_game_opponent(game),
                                        state_tokens[game->state]));
    }
}

static void print_json(const struct own_games *games)
{
    struct json json = {0};
    json_open(&json, NULL, JSON_ARRAY);
    for (int i = 0; i < games->count; i++) {
        const struct kept_game *game = &games->list[i];
        if (game->state == GAME_ENDED)
            continue;
        json_open(&json, NULL, JSON_OBJECT);
        json_string(&json, "code", code_text(&game->summary.setup.code).text);
        if (game->state == GAME_OPEN)
            json_null(&json, "opponent");
        else
            json_string(&json, "opponent", own_game_opponent(game));
        json_string(&json, "state", state_tokens[game->state]);
        json_close(&json, JSON_OBJECT);
    }
    json_close(&json, JSON_ARRAY);
    cli_print_json(&json);
}

static void mention_ended(const struct invocation *call, const struct own_games *games)
{
    for (int i = 0; i < games->count; i++)
        if (games->list[i].state == GAME_ENDED)
            cli_remark(words_game_ended(call->words, &games->list[i], call->values[OPTION_PLAYER]));
}

enum exit_status games_run(const struct invocation *call)
{
    enum exit_status status = EXIT_DONE;
    struct store store;
    store_open(&store, report, &status);
    struct link_owner owner = {.store = &store, .is_named = invocation_has(call, OPTION_WHOSE)};
    owner.name =
        owner.is_named ? name_from(span_of(call->values[OPTION_WHOSE])) : (struct name){""};
    struct own_games games = {0};
    own_games_read(&games, &owner);
    if (invocation_has(call, OPTION_JSON))
        print_json(&games);
    else
        print_lines(call->words, &games);
    if (games.is_partial)
        status = cli_fail(say(call->words, SAY_OUT_OF_RESOURCES));
    if (!output_flush())
        status = EXIT_FAILED;
    mention_ended(call, &games);
    own_games_free(&games);
    return status;
}
