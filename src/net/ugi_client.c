/* Asks a UGI program for moves. Each `go` follows a `readyok`, so that nothing it said earlier can
 * be taken for the answer. */
#include "net/ugi_client.h"

#include "formats/ugi.h"
#include "game/board.h"
#include "os/argv.h"
#include "os/child.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { QUIT_MILLIS = 300, PIPE_CAPACITY = 64 * 1024, NAME_SIZE = 64 };

/* What we wait for. */
enum stage {
    STAGE_NOTHING,
    STAGE_GREETING,
    STAGE_READY,
    STAGE_MOVE,
    STAGE_STALE_MOVE, /* the answer to a question that was withdrawn */
};

struct stream {
    bool has_ended;
    size_t length;
    char line[UGI_LINE_LIMIT]; /* the rest of a longer one is dropped */
};

/* Of one process. All zeros while none runs. */
struct run {
    struct child child;
    enum stage stage;
    millis deadline;
    size_t bytes_heard; /* in this stage */
    struct stream output, errors;
    struct ugi_failure death; /* with its last words so far */
    fir_rules rules;          /* that it has been told */
    bool is_in_game;
    fir_game game; /* as it last saw it */
};

struct ugi_client {
    struct argv command;
    int move_millis;
    char name[NAME_SIZE];
    bool is_asked;
    fir_game question;
    struct run run;
};

struct ugi_client *ugi_client_new(const char *command, int move_millis)
{
    struct ugi_client *client = calloc(1, sizeof *client);
    if (!client || argv_split(command, &client->command) != ARGV_FINE ||
        client->command.count == 0) {
        free(client);
        return NULL;
    }
    client->move_millis = move_millis;
    return client;
}

void ugi_client_free(struct ugi_client *client)
{
    if (client && client->run.child.process != 0) {
        ugi_client_cancel(client);
        child_send(&client->run.child, span_of(UGI_QUIT));
        child_end(&client->run.child, QUIT_MILLIS);
    }
    free(client);
}

void ugi_client_cancel(struct ugi_client *client)
{
    client->is_asked = false;
    if (client->run.stage != STAGE_MOVE)
        return;
    client->run.stage = STAGE_STALE_MOVE;
    child_send(&client->run.child, span_of(UGI_STOP));
}

void ugi_client_ask(struct ugi_client *client, const fir_game *game)
{
    ugi_client_cancel(client);
    client->is_asked = true;
    client->question = *game;
}

const char *ugi_client_name(const struct ugi_client *client)
{
    return client->name;
}

static void keep_text(char *kept, size_t size, struct span text)
{
    (void)snprintf(kept, size, "%.*s", (int)text.length, text.length > 0 ? text.start : "");
}

static struct ugi_answer failed(enum ugi_trouble kind)
{
    return (struct ugi_answer){UGI_FAILED, .failure.kind = kind};
}

/* Frees the request. */
static void await(struct run *run, struct text *request, enum stage stage, millis deadline)
{
    child_send(&run->child, text_span(request));
    text_free(request);
    run->stage = stage;
    run->deadline = deadline;
    run->bytes_heard = 0;
}

static struct ugi_answer start(struct ugi_client *client, millis now)
{
    struct run *run = &client->run;
    const int error = child_start(&run->child, client->command.list);
    if (error != 0)
        return (struct ugi_answer){UGI_FAILED, .failure = {UGI_CANNOT_RUN, .error = error}};
    run->rules = STANDARD_RULES;
    run->death.kind = UGI_DIED;
    struct text request = {0};
    text_set(&request, UGI_HELLO);
    await(run, &request, STAGE_GREETING, now + UGI_START_MILLIS);
    return (struct ugi_answer){.news = UGI_QUIET};
}

static void ask_if_ready(struct run *run, fir_rules rules, millis now)
{
    struct text request = {0};
    if (!rules_equal(run->rules, rules))
        ugi_add_rules(&request, rules);
    run->rules = rules;
    text_add(&request, UGI_ASK_READY);
    await(run, &request, STAGE_READY, now + UGI_START_MILLIS);
}

static void ask_for_move(struct ugi_client *client, millis now)
{
    struct run *run = &client->run;
    struct text request = {0};
    if (!run->is_in_game || !game_continues(&run->game, &client->question))
        text_add(&request, UGI_NEW_GAME);
    run->is_in_game = true;
    run->game = client->question;
    ugi_add_position(&request, &run->game);
    ugi_add_go(&request, &(struct ugi_limits){.move_time = client->move_millis});
    await(run, &request, STAGE_MOVE, now + client->move_millis + UGI_GRACE_MILLIS);
}

/* Takes the next step after `ugiok` or `readyok`. The question may have changed meanwhile. */
static void go_on(struct ugi_client *client, millis now)
{
    struct run *run = &client->run;
    const fir_rules rules = fir_game_rules(&client->question);
    if (!client->is_asked)
        run->stage = STAGE_NOTHING;
    else if (run->stage == STAGE_READY && rules_equal(run->rules, rules))
        ask_for_move(client, now);
    else
        ask_if_ready(run, rules, now);
}

static struct ugi_answer take_move(struct run *run, const struct ugi_reply *reply)
{
    run->stage = STAGE_NOTHING;
    if (reply->kind == UGI_REPLY_MOVE) {
        (void)fir_game_play(&run->game, reply->move);
        return (struct ugi_answer){UGI_MOVED, .move = reply->move};
    }
    struct ugi_answer answer = failed(UGI_ILLEGAL);
    keep_text(answer.failure.text, sizeof answer.failure.text, reply->text);
    return answer;
}

static void hear_reply(struct ugi_client *client, struct span line, millis now,
                       struct ugi_answer *answer)
{
    struct run *run = &client->run;
    const struct ugi_reply reply = ugi_read_reply(line, &run->game);
    const bool is_move = reply.kind == UGI_REPLY_MOVE || reply.kind == UGI_REPLY_BAD_MOVE;
    if (run->stage == STAGE_GREETING && reply.kind == UGI_REPLY_NAME)
        keep_text(client->name, sizeof client->name, reply.text);
    else if (run->stage == STAGE_MOVE && is_move)
        *answer = take_move(run, &reply);
    else if ((run->stage == STAGE_GREETING && reply.kind == UGI_REPLY_HELLO) ||
             (run->stage == STAGE_READY && reply.kind == UGI_REPLY_READY) ||
             (run->stage == STAGE_STALE_MOVE && is_move))
        go_on(client, now);
}

static void end_line(struct ugi_client *client, struct stream *stream, millis now,
                     struct ugi_answer *answer)
{
    struct run *run = &client->run;
    const struct span line = span_trim((struct span){stream->line, stream->length});
    stream->length = 0;
    if (line.length > 0 && stream == &run->errors)
        keep_text(run->death.text, sizeof run->death.text, line);
    else if (line.length > 0)
        hear_reply(client, line, now, answer);
}

/* One read, so that a flood holds up nothing else. False if there was nothing to read. */
static bool read_stream(struct ugi_client *client, struct stream *stream, int descriptor,
                        millis now, struct ugi_answer *answer)
{
    char bytes[PIPE_CAPACITY];
    const ssize_t count = stream->has_ended ? 0 : read(descriptor, bytes, sizeof bytes);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return false;
    if (count <= 0) {
        stream->has_ended = true;
        end_line(client, stream, now, answer);
        return false;
    }
    client->run.bytes_heard += (size_t)count;
    for (ssize_t i = 0; i < count; i++) {
        if (bytes[i] == '\n')
            end_line(client, stream, now, answer);
        else if (stream->length < sizeof stream->line)
            stream->line[stream->length++] = bytes[i];
    }
    return true;
}

static struct ugi_answer hear(struct ugi_client *client, millis now)
{
    struct run *run = &client->run;
    /* Asked before reading, so that all it wrote is heard. Its children may keep the pipes open. */
    const bool has_ended = child_has_ended(&run->child);
    struct ugi_answer answer = {.news = UGI_QUIET};
    const bool has_spoken = read_stream(client, &run->output, run->child.output, now, &answer);
    (void)read_stream(client, &run->errors, run->child.errors, now, &answer);
    if (answer.news != UGI_QUIET || run->stage == STAGE_NOTHING)
        return answer;
    if (run->output.has_ended || (has_ended && !has_spoken)) {
        end_line(client, &run->errors, now, &answer);
        return (struct ugi_answer){UGI_FAILED, .failure = run->death};
    }
    if (run->bytes_heard > (size_t)UGI_FLOOD_MIB << 20)
        return failed(UGI_FLOODED);
    if (now < run->deadline)
        return answer;
    return failed(run->stage == STAGE_GREETING ? UGI_NO_GREETING
                  : run->stage == STAGE_READY  ? UGI_NOT_READY
                                               : UGI_HUNG);
}

struct ugi_answer ugi_client_serve(struct ugi_client *client, millis now)
{
    struct run *run = &client->run;
    struct ugi_answer answer = {.news = UGI_QUIET};
    if (run->stage != STAGE_NOTHING)
        answer = hear(client, now);
    else if (client->is_asked && run->child.process == 0)
        answer = start(client, now);
    else if (client->is_asked)
        go_on(client, now);
    /* A failure over a question that was withdrawn costs no game. */
    const bool counts = client->is_asked && run->stage != STAGE_STALE_MOVE;
    if (answer.news == UGI_FAILED) {
        child_end(&run->child, 0);
        *run = (struct run){0};
    }
    if (!counts)
        return (struct ugi_answer){.news = UGI_QUIET};
    client->is_asked = answer.news == UGI_QUIET;
    return answer;
}

void ugi_client_enlist(const struct ugi_client *client, struct poller *poller)
{
    const struct run *run = &client->run;
    if (run->stage == STAGE_NOTHING) {
        poller_until(poller, client->is_asked ? 0 : NEVER);
        return;
    }
    /* No descriptor tells of an end while a child of the program holds its output. */
    poller_until(poller, child_has_ended(&run->child) ? 0 : run->deadline);
    poller_input(poller, run->child.output);
    if (!run->errors.has_ended)
        poller_input(poller, run->child.errors);
}
