/* The field for a player's name. */
#include "tui/draw/field.h"
#include "words/screen_menus.h"
#include "words/settings.h"

static enum player whose(struct ui *ui)
{
    return (enum player)ui_layer(ui)->subject.value;
}

static void draw(struct ui *ui)
{
    struct words *words = &ui->words;
    const char *text = text_string(&ui->field);
    const char *label = words_setting_label(words, setting_of_name(whose(ui)));
    const bool starts_word =
        text[0] == '\0' || text[ui->field.length - 1] == ' ' || text[ui->field.length - 1] == '-';
    field_draw(
        ui,
        &(struct field){
            .heading = say(words, whose(ui) == PLAYER_1 ? SAY_TYPE_YOUR_NAME : SAY_TYPE_NAME_2),
            .focus = text[0] == '\0' ? label
                                     : say(words, SAY_ITEM_WITH_VALUE, label,
                                           words_person(words, text, whose(ui))),
            .keys = starts_word ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ-' " : "abcdefghijklmnopqrstuvwxyz-' ",
            .left = {LABEL_SAVE, UI_CONTINUE},
            .right = {LABEL_BACK, UI_BACK}});
    struct footer_key keys[] = {
        {KEY_NAME_ENTER, LABEL_SAVE, UI_CONTINUE, 0},
        {KEY_NAME_ESCAPE, LABEL_BACK, UI_BACK, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), ui->canvas.height - 2);
}

static void type(struct ui *ui, uint32_t character)
{
    if (!name_allows(character))
        return;
    struct text longer = {0};
    text_set(&longer, text_string(&ui->field));
    text_add_character(&longer, character);
    if (longer.length <= NAME_BYTES && text_width(text_string(&longer)) <= NAME_COLUMNS)
        text_set(&ui->field, text_string(&longer));
    else if (ui->notice.length == 0)
        ui_notice(ui, say(&ui->words, SAY_NAME_IS_FULL));
    text_free(&longer);
}

static bool act(struct ui *ui, struct command command)
{
    if (command.action != UI_CONTINUE)
        return field_act(ui, command, type);
    const struct event event = {EVENT_RENAME, .rename = {whose(ui), text_span(&ui->field)}};
    ui->top--;
    app_send(ui->app, event);
    return true;
}

const struct screen name_screen = {IN_FIELD, draw, act, NULL, NULL};
