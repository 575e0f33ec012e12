/* Any line, read as a command or as a reply, gives only what the rules allow. */
#include "formats/ugi.h"
#include "fuzz/fuzz.h"
#include "words/engine.h"

FUZZ_SEEDS(SEED("ugi\nisready\nuginewgame\nposition startpos moves 4 d2 e\nbestmove 3\nquit\n"),
           SEED("position fen 7/7/7/7/3y3/2yrr2 r moves 1\nquery result\nbestmove d3 ponder 4\n"),
           SEED("setoption name PopOut value true\nposition startpos moves 1 2 p1\nbestmove p2\n"),
           SEED("setoption name Line value 3\nposition fen 10/10/10/9r y moves 0\nbestmove j\n"),
           SEED("setoption name Rows value 4\r\nsetoption name Level value easy\r\nstop\r\n"),
           SEED("go p1time 100 p2time -5 p1inc 1 p2inc 2\ngo movetime 9 infinite\ngo depth 4\n"),
           SEED("id name A bot\nugiok\nreadyok\ninfo depth 1 pv 4\nbestmove\n"))

/* What a runner writes of it is read back the same. */
static void check_position(const fir_game *game)
{
    struct text sent = {0};
    ugi_add_rules(&sent, fir_game_rules(game));
    ugi_add_position(&sent, game);
    struct ugi_command command = {.options.rules = STANDARD_RULES};
    for (struct span rest = text_span(&sent); rest.length > 0;) {
        command = ugi_read_command(span_take_line(&rest), command.options);
        REQUIRE(command.problem == UGI_FINE);
    }
    REQUIRE(game_continues(game, &command.game) && game_continues(&command.game, game));
    text_free(&sent);
}

static void check_command(const struct ugi_command *command, struct ugi_options before)
{
    struct words words = {0};
    REQUIRE(is_fit_to_show(words_ugi_problem(&words, command)) == (command->problem != UGI_FINE));
    arena_clear(&words.arena);
    REQUIRE(fir_level_name(command->options.level) != NULL);
    REQUIRE(command->problem == UGI_FINE || (rules_equal(command->options.rules, before.rules) &&
                                             command->options.level == before.level));
    for (int side = 0; side < 2; side++)
        REQUIRE(command->limits.time[side] >= 0 && command->limits.increment[side] >= 0);
}

static void check_reply(struct span line, const fir_game *game)
{
    const struct ugi_reply reply = ugi_read_reply(line, game);
    REQUIRE((reply.kind == UGI_REPLY_MOVE) == (game_check(game, reply.move) == FIR_OK));
    REQUIRE(reply.text.length == 0 ||
            (reply.text.start >= line.start &&
             reply.text.start + reply.text.length <= line.start + line.length));
}

void fuzz_one(struct span input)
{
    struct ugi_options options = {FIR_NORMAL, STANDARD_RULES};
    fir_game game = {0};
    while (input.length > 0) {
        const struct span line = span_take_line(&input);
        const struct ugi_command command = ugi_read_command(line, options);
        check_command(&command, options);
        options = command.options;
        if (command.kind == UGI_COMMAND_POSITION && command.problem == UGI_FINE) {
            game = command.game;
            check_position(&game);
        }
        check_reply(line, &game);
    }
}
