/* Prints sentences, and feeds them to the narrator at its own pace. */
#include "line/dialog.h"

#include "base/unicode.h"
#include "os/output.h"
#include "words/own_games.h"

#include <string.h>

enum {
    SPOKEN_PIECE_SIZE = 100, /* short pieces start sooner */
    UNSPOKEN_LIMIT = 8192,   /* several times the longest answer */
};

static bool is_on(const struct dialog *dialog, enum setting setting)
{
    return settings_on(app_view(dialog->app)->settings, setting);
}

void dialog_free(struct dialog *dialog)
{
    arena_clear(&dialog->words.arena);
    text_free(&dialog->asks);
    text_free(&dialog->answer);
    text_free(&dialog->spoken_answer);
    text_free(&dialog->unspoken);
}

static void print(const struct dialog *dialog, const char *text)
{
    if (text[0] == '\0')
        return;
    struct text lines = {0};
    if (dialog->has_utf8 && !is_on(dialog, SETTING_ASCII))
        text_set(&lines, text);
    else
        text_add_ascii(&lines, text);
    text_add(&lines, "\n");
    output_add(text_span(&lines));
    output_send();
    text_free(&lines);
}

static void queue(struct dialog *dialog, const char *text)
{
    if (text[0] != '\0' && is_on(dialog, SETTING_NARRATE) &&
        dialog->unspoken.length + strlen(text) < UNSPOKEN_LIMIT)
        text_add(&dialog->unspoken, "%s\n", text);
}

void dialog_say_aside(struct dialog *dialog, const char *shown, const char *spoken)
{
    print(dialog, shown);
    queue(dialog, spoken);
}

static void add_lines(struct text *lines, const char *more)
{
    if (more[0] != '\0')
        text_add(lines, "%s%s", lines->length > 0 ? "\n" : "", more);
}

void dialog_show(struct dialog *dialog, const char *text)
{
    if (text[0] != '\0' && (dialog->is_answer_old || dialog->answer.length > UNSPOKEN_LIMIT)) {
        text_free(&dialog->answer);
        text_free(&dialog->spoken_answer);
        dialog->is_answer_old = false;
    }
    add_lines(&dialog->answer, text);
    print(dialog, text);
    dialog->words.is_spoken = true;
}

void dialog_speak(struct dialog *dialog, const char *text)
{
    dialog->words.is_spoken = false;
    add_lines(&dialog->spoken_answer, text);
    queue(dialog, text);
}

void dialog_prompt(struct dialog *dialog)
{
    if (!app_view(dialog->app)->is_study || !line_is_brief(app_view(dialog->app)))
        dialog_prompt_as_asked(dialog);
}

void dialog_prompt_as_asked(struct dialog *dialog)
{
    const struct history_entry *offer = app_unfinished(dialog->app);
    dialog_say(dialog,
               line_prompt(&dialog->words, app_view(dialog->app), offer ? &offer->summary : NULL));
    if (app_view(dialog->app)->scene == SCENE_TITLE)
        dialog_say(dialog, line_games_reminder(&dialog->words, app_own_games(dialog->app)));
}

static void speak_piece(struct dialog *dialog)
{
    struct text piece = {0}, left = {0};
    for (struct span rest = text_span(&dialog->unspoken); rest.length > 0;) {
        const struct span line = span_take_line(&rest);
        if (piece.length == 0 ||
            (left.length == 0 && piece.length + line.length <= SPOKEN_PIECE_SIZE))
            text_add(&piece, "%.*s ", (int)line.length, line.start);
        else
            text_add(&left, "%.*s\n", (int)line.length, line.start);
    }
    text_free(&dialog->unspoken);
    dialog->unspoken = left;
    app_narrate(dialog->app, text_string(&piece), false);
    text_free(&piece);
}

bool dialog_narrate(struct dialog *dialog)
{
    while (dialog->unspoken.length > 0 && !app_is_speaking(dialog->app))
        speak_piece(dialog);
    return is_on(dialog, SETTING_NARRATE) && app_is_speaking(dialog->app);
}

void dialog_interrupt(struct dialog *dialog)
{
    text_set(&dialog->unspoken, "");
    app_narrate(dialog->app, "", true);
}
