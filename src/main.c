/* Picks a front end. */
#include "cli/play_options.h"
#include "host/wake.h"
#include "tui/tui.h"

#include <stdio.h>

static enum exit_status play(const struct launch *launch)
{
    struct app app;
    const char *problem = NULL;
    if (!app_open(&app, launch) || !wake_start())
        problem = "out of memory or file descriptors";
    else if (!tui_run(&app, launch))
        problem = "the game needs a terminal that can move its cursor: set TERM, or use ssh -t";
    app_close(&app);
    if (problem)
        (void)fprintf(stderr, "fourinarow: %s\n", problem);
    wake_die_of_quit_signal();
    return problem ? EXIT_FAILED : EXIT_DONE;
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
