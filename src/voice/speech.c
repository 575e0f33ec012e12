/* Queues sentences and sounds, and runs one helper process for each. */
#define _GNU_SOURCE /* POSIX_SPAWN_SETSID */
#include "voice/speech.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/span.h"
#include "os/argv.h"
#include "os/system.h"
#include "voice/speech_helper.h"

/* FreeBSD cannot spawn into a session. A group in the background may not read the terminal. */
#ifdef __FreeBSD__
#define SPAWN_APART POSIX_SPAWN_SETPGROUP
#else
#define SPAWN_APART POSIX_SPAWN_SETSID
#endif

enum { QUEUE_SIZE = 4, EXIT_CANNOT_RUN = 127 /* from the dynamic loader: flite is gone */ };

struct speech {
    enum speech_route route;
    enum speech_trouble trouble;
    struct argv player;      /* none for the sound card */
    pid_t helper;            /* also its process group; 0 if there is none to collect */
    bool hushed;             /* we killed this helper, so its status says nothing */
    bool is_clicking;        /* that is what this helper plays */
    enum sound click, chime; /* that wait */
    int waiting;
    char queue[QUEUE_SIZE][SPEECH_SENTENCE_SIZE];
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static bool is_installed(const char *program)
{
    const char *folders = getenv("PATH");
    for (struct span rest = span_of(folders ? folders : "/bin:/usr/bin"); rest.length > 0;) {
        const struct span folder = span_take_until(&rest, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%s", (int)folder.length, folder.start, program);
        if (access(path, X_OK) == 0)
            return true;
    }
    return false;
}

static enum speech_route choose_route(bool has_command, bool insist)
{
    if (has_command)
        return SPEECH_COMMAND;
    /* tmux keeps this one up to date, and leaves SSH_TTY and SSH_CLIENT stale. */
    const bool over_ssh = is_set("SSH_CONNECTION");
    if (is_set("PULSE_SERVER") && (over_ssh || is_installed("paplay")))
        return SPEECH_SOUND_SERVER;
    return over_ssh && !insist ? SPEECH_NOWHERE : SPEECH_SPEAKERS;
}

struct speech *speech_new(const char *audio_command, bool insist)
{
    struct speech *speech = calloc(1, sizeof *speech);
    if (!speech)
        return NULL;
    if (argv_split(audio_command, &speech->player) != ARGV_FINE) {
        /* Half a command must not run, and the speakers are not what was asked for. */
        speech->route = SPEECH_NOWHERE;
        speech->trouble = SPEECH_COMMAND_FAILED;
        return speech;
    }
    speech->route = choose_route(speech->player.count > 0, insist);
    if (speech->route == SPEECH_SOUND_SERVER)
        argv_split("paplay --client-name=fourinarow", &speech->player);
    return speech;
}

/* The helper lies beside the program in a build folder, and under libexec once installed. */
static bool find_helper(struct path *path)
{
    static const char *const places[] = {"", "../libexec/fourinarow/"};
    const struct path folder = system_program_folder();
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        *path = path_join(&folder, "%s" SPEECH_HELPER_NAME, places[i]);
        if (access(path->text, X_OK) == 0)
            return true;
    }
    return false;
}

/* A session of its own keeps the helper and the audio command off the terminal, /dev/tty
 * included, and lets one signal end both. Returns 0 on failure. */
static pid_t spawn_detached(char *const argv[], int input)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    if (posix_spawn_file_actions_init(&files))
        return 0;

    pid_t child = 0;
    if (!posix_spawnattr_init(&attributes)) {
        if (posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO) ||
            posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) ||
            posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO) ||
            posix_spawnattr_setsigmask(&attributes, &none) ||
            posix_spawnattr_setsigdefault(&attributes, &all) ||
            posix_spawnattr_setflags(&attributes, SPAWN_APART | POSIX_SPAWN_SETSIGMASK |
                                                      POSIX_SPAWN_SETSIGDEF) ||
            posix_spawn(&child, argv[0], &files, &attributes, argv, environ))
            child = 0;
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&files);
    return child;
}

static pid_t start_helper(const struct argv *player, struct span request)
{
    struct path path;
    int ends[2];
    if (!find_helper(&path) || !system_pipe(ends))
        return 0;
    char *argv[ARGV_MAX + 2] = {path.text};
    for (int i = 0; i < player->count; i++)
        argv[i + 1] = player->list[i];

    /* Written while we still hold the reading end, so there is no SIGPIPE to fear. */
    const bool written = write(ends[1], request.start, request.length) == (ssize_t)request.length;
    close(ends[1]);
    const pid_t helper = written ? spawn_detached(argv, ends[0]) : 0;
    close(ends[0]);
    return helper;
}

static void drop_oldest(struct speech *speech)
{
    speech->waiting--;
    memmove(speech->queue[0], speech->queue[1], (size_t)speech->waiting * sizeof *speech->queue);
}

static void start(struct speech *speech, struct span request)
{
    speech->helper = start_helper(&speech->player, request);
    speech->hushed = false;
    if (!speech->helper)
        speech->trouble = SPEECH_NO_HELPER;
}

static bool has_waiting(const struct speech *speech)
{
    return speech->click != SOUND_NONE || speech->chime != SOUND_NONE || speech->waiting > 0;
}

static void start_next(struct speech *speech)
{
    while (!speech->helper && has_waiting(speech)) {
        speech->is_clicking = speech->click != SOUND_NONE;
        enum sound *sound = speech->is_clicking ? &speech->click : &speech->chime;
        if (*sound != SOUND_NONE) {
            const char request[] = {'\0', (char)*sound};
            start(speech, (struct span){request, sizeof request});
            *sound = SOUND_NONE;
        } else {
            start(speech, span_of(speech->queue[0]));
            drop_oldest(speech);
        }
    }
}

void speech_say(struct speech *speech, const char *text)
{
    if (speech->route == SPEECH_NOWHERE || *text == '\0')
        return;
    if (speech->waiting == QUEUE_SIZE)
        drop_oldest(speech);
    snprintf(speech->queue[speech->waiting++], SPEECH_SENTENCE_SIZE, "%s", text);
    speech_reap(speech);
}

void speech_click(struct speech *speech, enum sound click)
{
    speech_reap(speech);
    if (speech->route == SPEECH_NOWHERE ||
        (speech->helper && !speech->hushed && !speech->is_clicking))
        return;
    speech->click = click;
    start_next(speech);
}

void speech_chime(struct speech *speech, enum sound chime)
{
    if (speech->route == SPEECH_NOWHERE)
        return;
    speech->chime = chime;
    speech_reap(speech);
}

void speech_hush(struct speech *speech)
{
    speech->click = speech->chime = SOUND_NONE;
    speech->waiting = 0;
    if (speech->helper) {
        kill(-speech->helper, SIGKILL);
        speech->hushed = true;
    }
}

static enum speech_trouble trouble_from(enum speech_route route, int status)
{
    if (WIFEXITED(status) && WEXITSTATUS(status) == HELPER_DONE)
        return SPEECH_FINE;
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_CANNOT_RUN)
        return SPEECH_NO_HELPER;
    if (WIFEXITED(status) && WEXITSTATUS(status) == HELPER_LACKS_FLITE)
        return SPEECH_NO_FLITE;
    if (route == SPEECH_SOUND_SERVER)
        return SPEECH_SOUND_SERVER_FAILED;
    return route == SPEECH_COMMAND ? SPEECH_COMMAND_FAILED : SPEECH_NO_SOUND_CARD;
}

void speech_reap(struct speech *speech)
{
    if (speech->helper) {
        int status = 0;
        if (waitpid(speech->helper, &status, WNOHANG) == 0)
            return;
        if (!speech->hushed) {
            if (speech->trouble != SPEECH_NO_FLITE) /* which a sound that plays does not cure */
                speech->trouble = trouble_from(speech->route, status);
            if (WIFSIGNALED(status)) /* it ran out of time, and its audio command is stuck */
                kill(-speech->helper, SIGKILL);
        }
        speech->helper = 0;
    }
    start_next(speech);
}

void speech_free(struct speech *speech)
{
    if (!speech)
        return;
    speech_hush(speech);
    while (speech->helper && waitpid(speech->helper, NULL, 0) < 0 && errno == EINTR)
        continue;
    free(speech);
}

bool speech_is_busy(const struct speech *speech)
{
    return has_waiting(speech) || (speech->helper && !speech->hushed);
}

enum speech_route speech_route(const struct speech *speech)
{
    return speech->route;
}

enum speech_trouble speech_trouble(const struct speech *speech)
{
    return speech->trouble;
}
