/* `fourinarow arena`: plays two levels or UGI programs against each other. */
#include "words/arena.h"
#include "cli/commands.h"
#include "cli/positions.h"
#include "os/wake.h"
#include "words/board.h"
#include "words/cli.h"
#include "words/troubles.h"
#include "words/ugi_client.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_GAMES = 100, LONGEST_COMMAND_SHOWN = 72, SEED_SIZE = sizeof "18446744073709551615" };

struct entrant {
    char letter;
    const char *typed;
    struct ugi_client *program; /* NULL for a level */
    fir_level level;
    int forfeits;
    int64_t slowest_microseconds;
};

struct contest {
    const struct invocation *call;
    struct words *words;
    struct entrant a, b;
    int games;
    char seed[SEED_SIZE];
    struct openings openings;
    fir_rng bots;
    fir_solver *solver;
    struct contest_score score; /* A's */
    FILE *progress;             /* may be NULL */
    struct json json;           /* which holds the games as they end */
    bool is_cut_short;
};

struct played {
    fir_game game;
    const struct entrant *first, *winner; /* no winner in a draw */
    bool is_forfeit;
    struct ugi_failure failure;
};

static const char *shown(struct words *words, const struct entrant *entrant)
{
    return words_quote(words, span_of(entrant->typed), LONGEST_COMMAND_SHOWN);
}

static void give_up(struct contest *contest, const char *why)
{
    (void)cli_fail(why);
    contest->is_cut_short = true;
}

static bool enter(struct contest *contest, struct entrant *entrant)
{
    const struct invocation *call = contest->call;
    struct words *words = contest->words;
    int bot;
    if (setting_find_choice(SETTING_BOT, span_of(entrant->typed), &bot)) {
        entrant->level = (fir_level)bot;
        const char *problem =
            bot == BOT_RIVAL ? say(words, SAY_ARENA_NO_RIVAL)
                             : cli_level_problem(words, entrant->level, contest->openings.rules);
        if (!problem && level_needs_solver(entrant->level) && !contest->solver)
            contest->solver = fir_solver_new(0, 0, 0);
        return !problem || invocation_refuse(call, problem);
    }
    entrant->program = ugi_client_new(entrant->typed, invocation_has(call, OPTION_MOVETIME)
                                                          ? (int)call->numbers[OPTION_MOVETIME]
                                                          : UGI_MOVE_MILLIS);
    enum argv_problem problem = argv_command_problem(entrant->typed);
    if (problem == ARGV_FINE && !entrant->program)
        problem = ARGV_NO_PROGRAM;
    return problem == ARGV_FINE ||
           invocation_refuse(call, say(words, SAY_ARENA_BAD_COMMAND, entrant->letter,
                                       words_command_problem(words, problem)));
}

/* The programs are in groups of their own, where Ctrl-C does not reach: we must end them. */
static bool take_signals(void)
{
    struct sigaction hang_up;
    (void)sigaction(SIGHUP, NULL, &hang_up);
    if (!wake_start())
        return false;
    if (hang_up.sa_handler == SIG_IGN) /* under nohup */
        (void)sigaction(SIGHUP, &hang_up, NULL);
    return true;
}

static bool may_go_on(struct contest *contest)
{
    wake_drain();
    if (wake_take(WAKE_SUSPEND))
        wake_suspend_process();
    contest->is_cut_short = contest->is_cut_short || wake_take(WAKE_QUIT);
    return !contest->is_cut_short;
}

/* Each of the two is UGI_QUIET only if the contest is cut short. */
static struct ugi_answer ask_program(struct contest *contest, struct ugi_client *program,
                                     const fir_game *game)
{
    struct ugi_answer answer = {.news = UGI_QUIET};
    ugi_client_ask(program, game);
    while (answer.news == UGI_QUIET && may_go_on(contest)) {
        struct poller poller = {.deadline = NEVER};
        poller_input(&poller, wake_descriptor());
        ugi_client_enlist(program, &poller);
        (void)poller_wait(&poller);
        answer = ugi_client_serve(program, clock_now());
    }
    return answer;
}

static struct ugi_answer ask_level(struct contest *contest, fir_level level, const fir_game *game)
{
    struct ugi_answer answer = {.news = UGI_QUIET};
    if (fir_game_bot_move(contest->solver, level, game, fir_rng_next(&contest->bots), NULL,
                          &answer.move) == FIR_OK)
        answer.news = UGI_MOVED;
    else
        give_up(contest, say(contest->words, SAY_CLI_NO_BOT));
    return answer;
}

static void take_turn(struct contest *contest, struct entrant *mover, struct played *played)
{
    const int64_t start = clock_microseconds();
    const struct ugi_answer answer = mover->program
                                         ? ask_program(contest, mover->program, &played->game)
                                         : ask_level(contest, mover->level, &played->game);
    const int64_t spent = clock_microseconds() - start;
    if (answer.news == UGI_MOVED) {
        (void)fir_game_play(&played->game, answer.move);
        if (spent > mover->slowest_microseconds)
            mover->slowest_microseconds = spent;
    } else if (answer.news == UGI_FAILED && answer.failure.kind == UGI_CANNOT_RUN) {
        give_up(contest, say(contest->words, SAY_ARENA_CANNOT_RUN, shown(contest->words, mover),
                             strerror(answer.failure.error)));
    } else if (answer.news == UGI_FAILED) {
        played->is_forfeit = true;
        played->failure = answer.failure;
        mover->forfeits++;
    }
}

/* False if the contest was cut short first. */
static bool play(struct contest *contest, struct entrant *first, struct entrant *second,
                 struct played *played)
{
    played->first = first;
    while (fir_game_state(&played->game) == FIR_PLAYING) {
        if (!may_go_on(contest))
            return false;
        const bool is_firsts_turn = game_mover(&played->game) == FIR_FIRST;
        take_turn(contest, is_firsts_turn ? first : second, played);
        if (played->is_forfeit) {
            played->winner = is_firsts_turn ? second : first;
            return true;
        }
    }
    const fir_state state = fir_game_state(&played->game);
    played->winner = state == FIR_FIRST_WON ? first : state == FIR_SECOND_WON ? second : NULL;
    return true;
}

static const char *token_of(const struct entrant *entrant)
{
    return entrant->letter == 'A' ? "a" : "b";
}

static void add_game_to_json(struct json *json, const struct played *played, const char *moves)
{
    static const char *const troubles[] = {
        [UGI_CANNOT_RUN] = "died", [UGI_NO_GREETING] = "hung", [UGI_NOT_READY] = "hung",
        [UGI_HUNG] = "hung",       [UGI_FLOODED] = "flooded",  [UGI_DIED] = "died",
        [UGI_ILLEGAL] = "illegal",
    };
    json_open(json, NULL, JSON_OBJECT);
    json_string(json, "first", token_of(played->first));
    json_string(json, "moves", moves);
    if (played->winner)
        json_string(json, "winner", token_of(played->winner));
    else
        json_null(json, "winner");
    if (played->is_forfeit)
        json_string(json, "forfeit", troubles[played->failure.kind]);
    else
        json_null(json, "forfeit");
    json_close(json, JSON_OBJECT);
}

static void show_game(const struct contest *contest, const struct played *played, const char *moves)
{
    struct words *words = contest->words;
    const struct contest_score score = contest->score;
    const int digits = snprintf(NULL, 0, "%d", contest->games);
    const char first = played->first->letter;
    fprintf(contest->progress, "%*d/%d  %-*s  %s  %s\n", digits, contest_games(score),
            contest->games, 3 * snprintf(NULL, 0, "%d", contest->games - 1) + (int)strlen("+ = -"),
            arena_format(&words->arena, "+%d =%d -%d", score.wins, score.draws, score.losses),
            played->winner ? say(words, SAY_ARENA_WON, first, played->winner->letter)
                           : say(words, SAY_ARENA_DRAWN, first),
            moves);
}

static void count_game(struct contest *contest, const struct played *played)
{
    struct words *words = contest->words;
    contest->score.wins += played->winner == &contest->a;
    contest->score.draws += played->winner == NULL;
    contest->score.losses += played->winner == &contest->b;
    if (played->is_forfeit) {
        const struct entrant *loser = played->winner == &contest->a ? &contest->b : &contest->a;
        (void)cli_fail(words_join(words,
                                  say(words, SAY_ARENA_FORFEIT, loser->letter, shown(words, loser),
                                      contest_games(contest->score)),
                                  words_ugi_failure(words, &played->failure)));
    }
    char moves[FIR_GAME_TEXT_SIZE];
    fir_game_format(&played->game, moves);
    add_game_to_json(&contest->json, played, moves);
    if (contest->progress)
        show_game(contest, played, moves);
    arena_clear(&words->arena);
}

static void play_all(struct contest *contest)
{
    fir_game opening = game_empty(contest->openings.rules);
    /* With nobody left to read the result, there is no point in going on. */
    for (int i = 0; i < contest->games && fflush(stdout) == 0; i++) {
        const bool is_a_first = i % 2 == 0;
        if (is_a_first && !invocation_has(contest->call, OPTION_EMPTY))
            opening = openings_next(&contest->openings);
        struct played played = {.game = opening};
        if (!play(contest, is_a_first ? &contest->a : &contest->b,
                  is_a_first ? &contest->b : &contest->a, &played))
            return;
        count_game(contest, &played);
    }
}

static void add_elo(struct json *json, const char *key, double elo)
{
    if (isinf(elo))
        json_null(json, key);
    else
        json_number(json, key, lround(elo));
}

static void add_entrant(struct json *json, const struct entrant *entrant)
{
    json_open(json, token_of(entrant), JSON_OBJECT);
    json_string(json, "name", entrant->typed);
    json_number(json, "forfeits", entrant->forfeits);
    json_number(json, "slowest_microseconds", entrant->slowest_microseconds);
    json_close(json, JSON_OBJECT);
}

static void print_json(struct contest *contest)
{
    struct json *json = &contest->json;
    const struct elo elo = contest_elo(contest->score);
    json_close(json, JSON_ARRAY);
    add_entrant(json, &contest->a);
    add_entrant(json, &contest->b);
    json_string(json, "seed", contest->seed); /* too long for many a reader's numbers */
    json_number(json, "games", contest_games(contest->score));
    json_number(json, "wins", contest->score.wins);
    json_number(json, "draws", contest->score.draws);
    json_number(json, "losses", contest->score.losses);
    add_elo(json, "elo", elo.value);
    add_elo(json, "elo_low", elo.low);
    add_elo(json, "elo_high", elo.high);
    json_close(json, JSON_OBJECT);
    puts(text_string(&json->text));
}

static void print_result(const struct contest *contest)
{
    struct words *words = contest->words;
    const char *forfeits =
        words_join(words, words_forfeits(words, contest->a.letter, contest->a.forfeits),
                   words_forfeits(words, contest->b.letter, contest->b.forfeits));
    printf("\n%s\n%s\n", words_join(words, words_contest_score(words, contest->score), forfeits),
           words_contest_elo(words, contest->score));
}

static void show_heading(const struct contest *contest)
{
    struct words *words = contest->words;
    fprintf(
        contest->progress, "%s\n%s\n%s\n\n",
        say(words, SAY_ARENA_SIDE, contest->a.letter, shown(words, &contest->a)),
        say(words, SAY_ARENA_SIDE, contest->b.letter, shown(words, &contest->b)),
        say(words, SAY_ARENA_SETTING, words_board(words, contest->openings.rules), contest->seed));
}

/* One that is cut short still gives the result of the games that ended. */
static enum exit_status hold(struct contest *contest)
{
    if (!launch_fill_closed_streams() || !take_signals())
        return cli_fail(strerror(errno));
    const bool is_json = invocation_has(contest->call, OPTION_JSON);
    contest->progress = !is_json ? stdout : isatty(STDERR_FILENO) ? stderr : NULL;
    if (contest->progress)
        show_heading(contest);
    json_open(&contest->json, NULL, JSON_OBJECT);
    json_open(&contest->json, "played", JSON_ARRAY);
    play_all(contest);
    if (contest_games(contest->score) > 0 && is_json)
        print_json(contest);
    else if (contest_games(contest->score) > 0)
        print_result(contest);
    return output_flush() && !contest->is_cut_short ? EXIT_DONE : EXIT_FAILED;
}

enum exit_status arena_run(const struct invocation *call)
{
    if (call->operand_count < 2) {
        (void)invocation_refuse(call, say(call->words, SAY_ARENA_NEEDS_TWO));
        return EXIT_USAGE;
    }
    /* One that we pick is short, to be typed again. */
    fir_rng rng = {invocation_seed(call) &
                   (invocation_has(call, OPTION_SEED) ? UINT64_MAX : UINT32_MAX)};
    struct contest contest = {
        .call = call,
        .words = call->words,
        .a = {'A', .typed = call->operands[0]},
        .b = {'B', .typed = call->operands[1]},
        .games =
            invocation_has(call, OPTION_GAMES) ? (int)call->numbers[OPTION_GAMES] : DEFAULT_GAMES,
        .openings.rules = invocation_rules(call),
    };
    (void)snprintf(contest.seed, sizeof contest.seed, "%" PRIu64, rng.state);
    contest.openings.rng.state = fir_rng_next(&rng);
    contest.bots.state = fir_rng_next(&rng);
    const enum exit_status status =
        enter(&contest, &contest.a) && enter(&contest, &contest.b) ? hold(&contest) : EXIT_USAGE;
    ugi_client_free(contest.a.program);
    ugi_client_free(contest.b.program);
    fir_solver_free(contest.solver);
    text_free(&contest.json.text);
    return status;
}
