/* The commands that explain the game. */
#include "line/command.h"

static void run_rules(const struct request *request)
{
    const fir_rules rules = request->view->rules;
    dialog_tell(request->dialog, SAY_BOARD_SHAPE, rules.columns, rules.rows);
    dialog_say(request->dialog, line_teaching(request->words, help_rules(request->words, rules)));
}

static void run_tips(const struct request *request)
{
    dialog_say(request->dialog,
               line_teaching(request->words, help_tips(request->words, request->view->rules)));
}

static const struct line_command commands[] = {
    {"rules", NULL, SAY_COMMAND_RULES, run_rules, .use = FOR_ANY_TIME},
    {"tips", NULL, SAY_COMMAND_TIPS, run_tips, .use = FOR_ANY_TIME},
    {"help", ALIASES("?", "h"), SAY_COMMAND_HELP, command_help, .takes_words = true},
    {0},
};

const struct topic learn_topic = {"learn", SAY_TOPIC_LEARN, commands};
