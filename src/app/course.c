/* The running game's opening course. */
#include "app/state.h"
#include "store/course_file.h"

const struct course *app_read_course(struct app *app)
{
    app->course = course_load(&app->store);
    (void)app_step(app, (struct event){.kind = EVENT_TIME}); /* more may have fallen due */
    return &app->course;
}

const struct course *app_course(const struct app *app)
{
    return &app->course;
}

void app_drill(struct app *app, int chapter)
{
    app_send(app, (struct event){EVENT_COURSE, .course = {chapter, app_read_course(app)}});
}

bool app_opens_course(const struct app *app)
{
    return app->launch->start == START_COURSE;
}

void app_note_recall(struct app *app, const struct course_change *change)
{
    course_apply(&app->course, change);
    app_warn_of_storage(app, SAVING_COURSE, course_store(&app->store, change));
}
