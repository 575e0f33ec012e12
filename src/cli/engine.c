/* `fourinarow engine`: our bots, for a match runner that speaks UGI. */
#include "words/engine.h"
#include "app/thinker.h"
#include "cli/commands.h"
#include "cli/positions.h"
#include "os/poller.h"
#include "os/wake.h"
#include "words/troubles.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum {
    MARGIN_MILLIS = 50, /* of any limit, for stopping and for the way back */
    MOVES_TO_GO = 10,   /* the hard ones come early, so they get a large share of the clock */
    QUIT_MILLIS = 1000, /* lets a script that has sent everything at once have its last move */
};

/* Weaker levels go first, so that there is always a move to give. */
struct search {
    bool is_open, is_infinite;
    bool is_thinking;
    fir_level goal;
    struct job job;
    int move;
    millis deadline;
};

/* Standard input. A line that is too long keeps just enough to show that. */
struct feed {
    char bytes[UGI_LINE_LIMIT];
    struct span unread;
    struct text line;
    bool has_line, has_ended;
};

struct engine {
    struct words *words;
    struct thinker *thinker;
    struct ugi_options options;
    fir_game game;
    bool has_game;
    uint64_t seed; /* of this game */
    bool has_used_seed;
    struct search search;
    struct feed feed;
    struct text out;
    bool is_done;
};

static void remark(struct engine *engine, const char *sentence)
{
    if (sentence[0] != '\0')
        ugi_add_remark(&engine->out, sentence);
}

static millis deadline_for(const struct ugi_limits *limits, fir_side mover)
{
    int64_t allowed = limits->move_time > 0 ? limits->move_time : NEVER;
    if (limits->has_clocks)
        allowed = clock_sooner(
            allowed, clock_sooner(limits->time[mover] / 2,
                                  limits->time[mover] / MOVES_TO_GO + limits->increment[mover]));
    if (allowed == NEVER || limits->is_infinite)
        return NEVER;
    return clock_now() + allowed - clock_sooner(allowed / 2, MARGIN_MILLIS);
}

static void think(struct engine *engine, fir_level level)
{
    engine->search.job.level = level;
    engine->search.is_thinking = true;
    thinker_start(engine->thinker, &engine->search.job);
}

/* With time enough, there is no need of the steps between. */
static fir_level next_level(const struct search *search, fir_level done)
{
    if (search->deadline != NEVER && done == FIR_NORMAL)
        return FIR_STRONG;
    return search->deadline != NEVER && done == FIR_STRONG ? FIR_HARD : search->goal;
}

static void begin_search(struct engine *engine, const struct ugi_limits *limits)
{
    const fir_game *game = &engine->game;
    if (!engine->has_game || fir_game_state(game) != FIR_PLAYING) {
        remark(engine,
               say(engine->words, engine->has_game ? SAY_ENGINE_GAME_OVER : SAY_ENGINE_NO_GAME));
        ugi_add_best_move(&engine->out, UGI_NO_MOVE);
        return;
    }
    engine->has_used_seed = true;
    struct search *search = &engine->search;
    *search = (struct search){
        .is_open = true,
        .is_infinite = limits->is_infinite,
        .goal = level_for_rules(engine->options.level, fir_game_rules(game)),
        .job = {.kind = JOB_BOT, .position = *game, .seed = engine->seed},
        .move = careless_move(game, engine->seed),
        .deadline = deadline_for(limits, game_mover(game)),
    };
    /* These two take no time, and so never miss a win or a block for want of it. */
    const fir_level quick = search->goal == FIR_EASY ? FIR_EASY : FIR_NORMAL;
    (void)fir_game_bot_move(NULL, quick, game, engine->seed, NULL, &search->move);
    if (search->goal != quick)
        think(engine, next_level(search, quick));
}

static void end_search(struct engine *engine)
{
    if (!engine->search.is_open)
        return;
    if (engine->search.is_thinking)
        remark(engine, say(engine->words, SAY_ENGINE_HURRIED));
    ugi_add_best_move(&engine->out, engine->search.move);
    engine->search = (struct search){0};
}

static void follow_search(struct engine *engine)
{
    struct search *search = &engine->search;
    struct job_result result;
    if (search->is_thinking && thinker_take(engine->thinker, &result)) {
        search->move = result.move;
        search->is_thinking = false;
        if (search->job.level != search->goal)
            think(engine, next_level(search, search->job.level));
    }
    if ((!search->is_thinking && !search->is_infinite) || clock_now() >= search->deadline)
        end_search(engine);
}

static void clear_board(struct engine *engine)
{
    engine->has_game = fir_game_begin(&engine->game, engine->options.rules) == FIR_OK;
}

static void obey(struct engine *engine, const struct ugi_command *command)
{
    remark(engine, words_ugi_problem(engine->words, command));
    switch (command->kind) {
    case UGI_COMMAND_HELLO:
        ugi_add_greeting(&engine->out, engine->options);
        break;
    case UGI_COMMAND_ASK_READY:
        text_add(&engine->out, UGI_READY);
        break;
    case UGI_COMMAND_NEW_GAME:
        clear_board(engine);
        if (engine->has_used_seed)
            engine->seed = fir_rng_next(&(fir_rng){engine->seed});
        engine->has_used_seed = false;
        break;
    case UGI_COMMAND_OPTION: {
        const bool is_same_board = rules_equal(engine->options.rules, command->options.rules);
        engine->options = command->options;
        if (!is_same_board)
            clear_board(engine);
        break;
    }
    case UGI_COMMAND_POSITION:
        engine->game = command->game;
        engine->has_game = command->problem == UGI_FINE;
        break;
    case UGI_COMMAND_GO:
        begin_search(engine, &command->limits);
        break;
    case UGI_COMMAND_QUERY:
        ugi_add_response(&engine->out, command->query, engine->has_game ? &engine->game : NULL);
        break;
    case UGI_COMMAND_QUIT:
        engine->is_done = true;
        break;
    case UGI_COMMAND_STOP:
    case UGI_COMMAND_NONE:
    case UGI_COMMAND_UNKNOWN:
        break;
    }
}

/* False if the command must wait for the search. One that would never end is ended for it. */
static bool make_way(struct engine *engine, enum ugi_command_kind kind)
{
    struct search *search = &engine->search;
    if (!search->is_open || kind == UGI_COMMAND_ASK_READY || kind == UGI_COMMAND_NONE ||
        kind == UGI_COMMAND_UNKNOWN || (kind == UGI_COMMAND_QUERY && search->is_infinite))
        return true;
    if (kind == UGI_COMMAND_STOP || search->is_infinite)
        end_search(engine);
    else if (kind == UGI_COMMAND_QUIT)
        search->deadline = clock_sooner(search->deadline, clock_now() + QUIT_MILLIS);
    return !search->is_open;
}

static bool has_line(struct feed *feed)
{
    while (!feed->has_line && feed->unread.length > 0) {
        const char byte = feed->unread.start[0];
        feed->unread = span_after(feed->unread, 1);
        feed->has_line = byte == '\n' || byte == '\r';
        if (!feed->has_line && feed->line.length <= UGI_LINE_LIMIT)
            text_add_span(&feed->line, (struct span){&byte, 1});
    }
    return feed->has_line;
}

static void read_more(struct feed *feed)
{
    const ssize_t count = read(STDIN_FILENO, feed->bytes, sizeof feed->bytes);
    if (count > 0)
        feed->unread = (struct span){feed->bytes, (size_t)count};
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        feed->has_ended = feed->has_line = true;
}

/* False if nothing more can be done without waiting. */
static bool take_command(struct engine *engine)
{
    struct feed *feed = &engine->feed;
    if (!has_line(feed)) {
        if (feed->has_ended && engine->search.is_infinite)
            end_search(engine);
        engine->is_done = feed->has_ended && !engine->search.is_open;
        return engine->is_done;
    }
    const struct ugi_command command = ugi_read_command(text_span(&feed->line), engine->options);
    if (!make_way(engine, command.kind))
        return false;
    obey(engine, &command);
    text_set(&feed->line, "");
    feed->has_line = false;
    return true;
}

static void wait_for_news(struct engine *engine)
{
    const bool wants_input = !engine->feed.has_line && !engine->feed.has_ended;
    struct poller poller = {.count = 1,
                            .sources = {{.fd = wants_input ? STDIN_FILENO : -1, .events = POLLIN}},
                            .deadline = engine->search.is_open ? engine->search.deadline : NEVER};
    poller_input(&poller, wake_descriptor());
    if (poller_wait(&poller) > 0 && poller.sources[0].revents != 0)
        read_more(&engine->feed);
    wake_drain();
}

static bool send_output(struct engine *engine)
{
    fputs(text_string(&engine->out), stdout);
    text_set(&engine->out, "");
    arena_clear(&engine->words->arena);
    return output_flush();
}

static bool serve(struct engine *engine)
{
    while (!engine->is_done && !wake_take(WAKE_QUIT)) {
        if (wake_take(WAKE_SUSPEND))
            wake_suspend_process();
        follow_search(engine);
        const bool is_busy = take_command(engine);
        if (!send_output(engine))
            return false;
        /* After the answer, since a runner's clock would count the moment that this takes. */
        if (!engine->search.is_open)
            thinker_cancel(engine->thinker);
        if (!is_busy)
            wait_for_news(engine);
    }
    return true;
}

enum exit_status engine_run(const struct invocation *call)
{
    if (!invocation_check_level(call, invocation_rules(call)))
        return EXIT_USAGE;
    const fir_level level = invocation_has(call, OPTION_BOT)
                                ? (fir_level)call->choices.values[SETTING_BOT]
                                : FIR_PERFECT;
    if (!launch_fill_closed_streams())
        return EXIT_FAILED;
    struct engine engine = {
        .words = call->words,
        .thinker = thinker_new(0, 0),
        .options = {level, invocation_rules(call)},
        .seed = invocation_seed(call),
    };
    clear_board(&engine);
    enum exit_status status = EXIT_DONE;
    if (!engine.thinker || !wake_start())
        status = cli_fail(say(call->words, SAY_OUT_OF_RESOURCES));
    else if (!serve(&engine))
        status = EXIT_FAILED;
    thinker_free(engine.thinker);
    text_free(&engine.feed.line);
    text_free(&engine.out);
    wake_die_of_quit_signal();
    return status;
}
