/* Picks a front end. */
#include "cli/play_options.h"
#include "host/wake.h"
#include "line/line.h"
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

static enum exit_status play(const struct launch *launch)
{
    struct app app;
    const bool is_ready = app_open(&app, launch) && fill_closed_streams() && wake_start();
    if (!is_ready)
        (void)fputs("fourinarow: out of memory or file descriptors\n", stderr);
    else if (settings_on(&launch->settings, SETTING_LINE) || !tui_run(&app, launch))
        line_run(&app, launch);
    app_close(&app);
    wake_die_of_quit_signal();
    return is_ready ? EXIT_DONE : EXIT_FAILED;
}

int main(int argc, char *argv[])
{
    if (argc < 1)
        return EXIT_USAGE;
    if (argc > 1 && cli_has_command(argv[1]))
        return (int)cli_run(argc - 1, argv + 1);
    struct launch launch;
    enum exit_status status;
    if (play_options_read(argv + 1, &launch, &status))
        status = play(&launch);
    return (int)status;
}
