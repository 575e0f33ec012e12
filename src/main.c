/* Picks a front end. */
#include "cli/play_options.h"
#include "line/line.h"
#include "net/relay.h"
#include "net/via.h"
#include "os/wake.h"
#include "tui/tui.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Otherwise the wake pipe or a saved match would take the place of a closed stream. */
static bool fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != stream)
            return false;
    return true;
}

/* Returns what went wrong, if anything did. */
static struct phrase play(const struct launch *launch, struct via *via)
{
    struct app app;
    const bool is_ready = app_open(&app, launch) && wake_start();
    app.via = via;
    if (!is_ready)
        app.failure = phrase_of("out of memory or file descriptors");
    else if (launch->start == START_RELAY)
        relay_run(&launch->profile, launch->idle_seconds);
    else if (settings_on(&launch->settings, SETTING_LINE) || !tui_run(&app, launch))
        line_run(&app, launch);
    app_close(&app);
    return app.failure;
}

static enum exit_status connect_and_play(const struct launch *launch)
{
    struct via via = {0};
    const struct phrase failure = launch->via && !via_open(&via, launch->via)
                                      ? via_problem(&via)
                                      : play(launch, launch->via ? &via : NULL);
    via_close(&via);
    if (failure.text[0] == '\0')
        return EXIT_DONE;
    (void)fprintf(stderr, "fourinarow: %s\n", failure.text);
    return EXIT_FAILED;
}

int main(int argc, char *argv[])
{
    if (argc < 1)
        return EXIT_USAGE;
    if (argc > 1 && cli_has_command(argv[1]))
        return (int)cli_run(argc - 1, argv + 1);
    if (!fill_closed_streams())
        return EXIT_FAILED;
    struct launch launch;
    enum exit_status status;
    if (play_options_read(argv + 1, &launch, &status))
        status = connect_and_play(&launch);
    profile_give_back(&launch.profile);
    wake_die_of_quit_signal();
    return (int)status;
}
