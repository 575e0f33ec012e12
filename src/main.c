/* Picks a front end. */
#include "cli/cli.h"
#include "line/line.h"
#include "os/wake.h"
#include "tui/tui.h"

int main(int argc, char *argv[])
{
    static front_end_run *const screen_first[] = {tui_run, line_run, NULL};
    static front_end_run *const lines_only[] = {line_run, NULL};
    if (argc < 1)
        return EXIT_USAGE;
    struct launch launch;
    enum exit_status status;
    if (cli_run(argv + 1, &launch, &status)) {
        const bool wants_lines = settings_on(&launch.settings, SETTING_LINE);
        status =
            app_run(&launch, wants_lines ? lines_only : screen_first) ? EXIT_DONE : EXIT_FAILED;
    }
    profile_give_back(&launch.profile);
    wake_die_of_quit_signal();
    return (int)status;
}
