/* The UGI program that --engine names. Nothing else ever does: a record holds only its name. */
#include "app/state.h"
#include "words/engine.h"
#include "words/ugi_client.h"

/* It is started before the first screen, so that a mistyped command costs nobody a move. */
bool app_start_engine(struct app *app)
{
    const char *command = app->launch->engine;
    if (!command)
        return true;
    app->engine = ugi_client_new(command, app->launch->engine_millis);
    if (!app->engine) {
        app_fail(app, say(&app->words, SAY_OUT_OF_RESOURCES));
        return false;
    }
    const fir_game empty = game_empty(fir_game_rules(&app->launch->opening.game));
    ugi_client_ask(app->engine, &empty);
    const struct ugi_answer answer = ugi_client_serve(app->engine, clock_now());
    ugi_client_cancel(app->engine);
    if (answer.news == UGI_FAILED && answer.failure.kind == UGI_CANNOT_RUN)
        app_fail(app, words_ugi_failure(&app->words, &answer.failure));
    return !app_has_failed(app);
}

bool app_has_opponent(const struct app *app, const struct match_setup *setup)
{
    return app->engine || !(setup->seats[PLAYER_1].is_engine || setup->seats[PLAYER_2].is_engine);
}

void app_ask_engine(struct app *app, const struct job *job)
{
    app->engine_job = job->id;
    ugi_client_ask(app->engine, &job->position);
}

/* One that is too long loses whole words first. */
static struct name fitting_name(const char *given)
{
    struct span text = span_trim(span_of(given));
    while (text.length > NAME_COLUMNS && span_last_word(text).length < text.length)
        text = span_trim((struct span){text.start, text.length - span_last_word(text).length});
    return name_from(text);
}

void app_serve_engine(struct app *app)
{
    if (!app->engine)
        return;
    const struct ugi_answer answer = ugi_client_serve(app->engine, clock_now());
    if (answer.news == UGI_QUIET)
        return;
    const struct job_result result = {.id = app->engine_job,
                                      .move = answer.move,
                                      .is_forfeit = answer.news == UGI_FAILED,
                                      .name = fitting_name(ugi_client_name(app->engine))};
    /* Lines are read in order, and a screen keeps only its latest notice. */
    if (result.is_forfeit && app->listener.is_line_mode)
        app_notify(app, words_ugi_failure(&app->words, &answer.failure));
    (void)app_step(app, (struct event){EVENT_JOB_DONE, .result = result});
    if (result.is_forfeit && !app->listener.is_line_mode)
        app_notify(app, words_ugi_failure(&app->words, &answer.failure));
}
