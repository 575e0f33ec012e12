/* The commands for the opening course. */
#include "line/command.h"
#include "words/course.h"

static void run_course(const struct request *request)
{
    const struct course *course = app_read_course(request->app);
    dialog_say(request->dialog,
               course_overview(request->words, course, request->view->date, false));
}

static void run_chapters(const struct request *request)
{
    const struct course *course = app_read_course(request->app);
    dialog_say(request->dialog, course_overview(request->words, course, request->view->date, true));
}

static void run_chapter(const struct request *request)
{
    size_t chapter = (size_t)course_next_chapter(app_read_course(request->app));
    if (request->operands.length > 0 ? command_index(request, CHAPTER_COUNT, &chapter)
                                     : chapter < CHAPTER_COUNT)
        app_drill(request->app, (int)chapter);
    else
        dialog_tell(request->dialog, SAY_NO_SUCH_CHAPTER, CHAPTER_COUNT);
}

static void run_drill(const struct request *request)
{
    app_drill(request->app, DRILL_DUE);
}

void command_go_on_in_course(const struct request *request)
{
    if (!view_allows(request->view, EVENT_RETRY))
        command_send(request, EVENT_CONTINUE);
    else if (command_may_leave_match(request, EVENT_RETRY))
        command_send(request, EVENT_RETRY);
}

static const struct line_command commands[] = {
    {"course", NULL, SAY_COMMAND_OVERVIEW, run_course, .use = FOR_ANY_TIME},
    {"chapters", NULL, SAY_COMMAND_CHAPTERS, run_chapters, .use = FOR_ANY_TIME},
    {"chapter", NULL, SAY_COMMAND_CHAPTER, run_chapter, .takes_words = true},
    {"drill", NULL, SAY_COMMAND_DRILL, run_drill, .use = FOR_ANY_TIME},
    {0},
};

const struct topic course_topic = {"openings", SAY_TOPIC_COURSE, commands};
