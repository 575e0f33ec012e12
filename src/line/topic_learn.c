/* The commands that explain the game. */
#include "line/command.h"
#include "words/help.h"

static void read_out(struct dialog *dialog, const struct help_entry *entries, int count)
{
    for (int i = 0; i < count; i++)
        dialog_say(dialog, wording_help(&entries[i]));
}

static void run_rules(const struct request *request)
{
    dialog_tell(request->dialog, SAY_BOARD_SHAPE);
    read_out(request->dialog, help_rules, HELP_RULE_COUNT);
}

static void run_tips(const struct request *request)
{
    read_out(request->dialog, help_tips, HELP_TIP_COUNT);
}

static const struct line_command commands[] = {
    {"rules", NULL, NULL, "how the game is played", run_rules, FOR_ANY_TIME, false},
    {"tips", NULL, NULL, "how it is won", run_tips, FOR_ANY_TIME, false},
    {"help", "? h", "WORD", "explain a command or topic", command_help, FOR_ANY_TIME, false},
    {0},
};

const struct topic learn_topic = {"learn", "Learn", commands};
