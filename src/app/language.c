/* The language of the running game. */
#include "words/language.h"
#include "app/state.h"

static void use_language(const struct app *app, const struct settings *settings)
{
    words_use_language(settings_text(settings, SETTING_LANGUAGE), app->launch->usual_language,
                       !app->has_utf8 || settings_on(settings, SETTING_ASCII));
}

void app_begin_language(struct app *app, bool has_utf8)
{
    app->has_utf8 = has_utf8;
    use_language(app, &app->launch->settings);
}

void app_follow_language(const struct app *app)
{
    use_language(app, app->view->settings);
}

void app_choose_language(struct app *app, const char *code)
{
    app_send(app, (struct event){EVENT_CHOOSE_LANGUAGE, .language = span_of(code)});
}

void app_cycle_language(struct app *app, int step)
{
    const struct languages all = languages_installed();
    struct language chosen;
    int at = all.count; /* past the list stands "auto" */
    if (language_find(span_of(settings_text(app->view->settings, SETTING_LANGUAGE)), &chosen))
        for (at = 0; at < all.count && !language_equals(all.list[at], chosen);)
            at++;
    at = (at + step + all.count + 1) % (all.count + 1);
    app_choose_language(app, at < all.count ? all.list[at].code : LANGUAGE_AUTO);
}
