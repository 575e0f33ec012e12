/* An ssh process, with our relay at its far end. */
#define _GNU_SOURCE /* memmem */
#include "net/via.h"

#include "base/unicode.h"
#include "os/charset.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DESTINATION_LIMIT = 255, LAST_WORDS_MILLIS = 500, PIPE_CAPACITY = 64 * 1024 };

bool via_is_destination(const char *text)
{
    /* ssh puts the name into a ProxyCommand as it is, and a shell runs that. */
    const size_t length =
        strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.@:/[]%+");
    return length > 0 && length <= DESTINATION_LIMIT && text[length] == '\0' && text[0] != '-';
}

static int spawn_ssh(struct via *via, const char *destination, const char *command, int link,
                     int errors)
{
    /* Like scp, it sets aside what the player's configuration means for a login. Nor may other
     * logins come to depend on this one. */
    char *const argv[] = {"ssh",
                          "-T",
                          "-x",
                          "-oClearAllForwardings=yes",
                          "-oForwardAgent=no",
                          "-oPermitLocalCommand=no",
                          "-oRemoteCommand=none",
                          "-oControlMaster=no",
                          "-oServerAliveInterval=15",
                          "--",
                          (char *)destination,
                          (char *)command,
                          NULL};
    posix_spawn_file_actions_t files;
    int error = posix_spawn_file_actions_init(&files);
    if (error != 0)
        return error;
    if (posix_spawn_file_actions_adddup2(&files, link, STDIN_FILENO) != 0 ||
        posix_spawn_file_actions_adddup2(&files, link, STDOUT_FILENO) != 0 ||
        posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO) != 0)
        error = ENOMEM;
    else
        error = posix_spawnp(&via->process, argv[0], &files, NULL, argv, environ);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static bool start(struct via *via, const char *destination, const char *command)
{
    *via = (struct via){.destination = destination};
    int link[2], errors[2];
    int error = socketpair(AF_UNIX, SOCK_STREAM, 0, link) == 0 ? 0 : errno;
    if (error == 0) {
        for (int i = 0; i < 2; i++)
            (void)fcntl(link[i], F_SETFD, FD_CLOEXEC);
        wire_open(&via->wire, link[0], link[0]);
        error = system_pipe(errors) ? 0 : errno;
        if (error == 0) {
            wire_open(&via->errors, errors[0], errors[0]);
            error = spawn_ssh(via, destination, command, link[1], errors[1]);
            close(errors[1]);
        }
        close(link[1]);
    }
    via->process = error == 0 ? via->process : 0;
    via->error = error;
    return error == 0;
}

static bool is_printable(uint32_t character)
{
    return character == '\n' || character == '\t' || name_allows(character);
}

/* The far side can write here too, so the terminal gets only text. */
static void tell_player(struct span words)
{
    struct text plain = {0}, ascii = {0};
    while (words.length > 0)
        text_add_allowed(&plain, span_take_until(&words, "\r"), is_printable);
    text_add_ascii(&ascii, text_string(&plain));
    (void)fputs(text_string(charset_choose_utf8() ? &plain : &ascii), stderr);
    text_free(&plain);
    text_free(&ascii);
}

/* Not by lines: a question does not end its own. */
static void pass_on_errors(struct via *via)
{
    char bytes[PIPE_CAPACITY];
    if (!via->errors.is_open)
        return;
    const ssize_t count = read(via->errors.in, bytes, sizeof bytes);
    if (count > 0)
        tell_player((struct span){bytes, (size_t)count});
    else if (count == 0 || errno != EAGAIN)
        wire_close(&via->errors);
}

static void read_errors(struct via *via, millis now)
{
    if (!via->has_greeted) {
        pass_on_errors(via);
        return;
    }
    struct span line;
    enum wire_news news;
    while ((news = wire_take(&via->errors, now, &line)) == WIRE_LINE) {
        if (line.length == 0)
            continue;
        via->last_error_length = (size_t)smaller((int)line.length, (int)sizeof via->last_error);
        memcpy(via->last_error, line.start, via->last_error_length);
    }
    if (news == WIRE_ENDED)
        wire_close(&via->errors);
}

/* The reason for an end may come just after it. */
static void hear_last_words(struct via *via)
{
    const millis deadline = clock_now() + LAST_WORDS_MILLIS;
    wire_close(&via->wire);
    while (via->errors.is_open && clock_now() < deadline) {
        struct poller poller = {.deadline = deadline};
        wire_enlist(&via->errors, &poller);
        (void)poller_wait(&poller);
        read_errors(via, clock_now());
    }
}

static enum wire_news take_line(struct via *via, millis now, struct span *line)
{
    read_errors(via, now);
    const enum wire_news news = wire_take(&via->wire, now, line);
    if (news == WIRE_ENDED)
        hear_last_words(via);
    return news;
}

static bool wait_for_line(struct via *via, struct span *line)
{
    enum wire_news news;
    while ((news = take_line(via, clock_now(), line)) == WIRE_QUIET) {
        struct poller poller = {.deadline = NEVER};
        via_enlist(via, &poller);
        (void)poller_wait(&poller);
    }
    return news == WIRE_LINE;
}

/* A login script may have its say first, and need not end its last line. */
static enum message_kind greeting_in(struct span line)
{
    static const char word[] = "relay ";
    const char *start = memmem(line.start, line.length, word, strlen(word));
    return start ? protocol_parse(span_after(line, (size_t)(start - line.start)), PROTOCOL_1).kind
                 : MESSAGE_NONSENSE;
}

bool via_open(struct via *via, const char *destination)
{
    if (!start(via, destination, "fourinarow join --relay"))
        return false;
    for (struct span line; wait_for_line(via, &line);) {
        const enum message_kind kind = greeting_in(line);
        if (kind != MESSAGE_RELAY && kind != MESSAGE_OTHER_VERSION) {
            tell_player(line);
            tell_player(span_of("\n"));
            continue;
        }
        pass_on_errors(via);
        via->has_greeted = true;
        via->is_other_version = kind == MESSAGE_OTHER_VERSION;
        return kind == MESSAGE_RELAY;
    }
    return false;
}

bool via_list(struct via *via, const char *destination, enum role role, void (*show)(const char *))
{
    if (!start(via, destination, role == ROLE_WATCHER ? "fourinarow watch" : "fourinarow join"))
        return false;
    for (struct span line; wait_for_line(via, &line);) {
        struct text shown = {0};
        text_add_allowed(&shown, line, name_allows);
        show(text_string(&shown));
        text_free(&shown);
    }
    int status;
    const bool has_ended = waitpid(via->process, &status, 0) == via->process;
    via->process = 0;
    return has_ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void via_close(struct via *via)
{
    wire_close(&via->wire);
    wire_close(&via->errors);
    /* With its input closed, ssh delivers our last line and ends. A dead link would keep it. */
    const millis deadline = clock_now() + LAST_WORDS_MILLIS;
    while (via->process > 0 && waitpid(via->process, NULL, WNOHANG) == 0) {
        if (clock_now() >= deadline)
            (void)kill(via->process, SIGKILL);
        (void)poll(NULL, 0, 2);
    }
    via->process = 0;
}

bool via_serve(struct via *via, millis now, struct sink sink)
{
    struct span line;
    while (take_line(via, now, &line) == WIRE_LINE) {
        const struct message message = protocol_parse(line, via->protocol);
        sink.take(sink.self, &message);
    }
    return via->wire.is_open;
}

void via_enlist(const struct via *via, struct poller *poller)
{
    wire_enlist(&via->wire, poller);
    wire_enlist(&via->errors, poller);
}
