/* The field for a game code. */
#include "tui/draw/field.h"
#include "words/meeting.h"

enum { CODE_FIELD_SIZE = 30 };

static void draw(struct ui *ui)
{
    field_draw(ui,
               &(struct field){.heading = say(&ui->words, SAY_TYPE_A_CODE),
                               .focus = say(&ui->words, SAY_CODE_SO_FAR, text_string(&ui->field)),
                               .keys = arena_format(&ui->words.arena, "%s-.", code_alphabet),
                               .left = {LABEL_JOIN, UI_CONTINUE},
                               .right = {LABEL_WATCH, UI_WATCH}});
    struct footer_key keys[] = {
        {KEY_NAME_ENTER, LABEL_JOIN, UI_CONTINUE, 0},
        {KEY_NAME_TAB, LABEL_WATCH, UI_WATCH, 0},
        {KEY_NAME_ESCAPE, LABEL_BACK, UI_BACK, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), ui->canvas.height - 2);
}

static void type(struct ui *ui, uint32_t character)
{
    const int key =
        keys_is_mark((int)character) ? (int)unicode_plain(character) : keys_meant((int)character);
    if (ui->field.length < CODE_FIELD_SIZE && key > ' ' && key <= '~')
        text_add(&ui->field, "%c", key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key);
}

/* A whole invitation may be pasted: the code is its last word. */
static void paste(struct ui *ui)
{
    struct span word = span_last_word(field_pasted(ui));
    struct ticket whole;
    if (ticket_parse(word, &whole))
        text_free(&ui->field);
    while (word.length > 0)
        type(ui, unicode_take(&word));
}

static void submit(struct ui *ui, enum role role)
{
    struct meeting_request request = {.role = role};
    if (ticket_parse(text_span(&ui->field), &request.ticket))
        ui_meet(ui, request);
    else
        ui_notice(ui, words_bad_code(&ui->words, text_span(&ui->field)));
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_PASTE:
        paste(ui);
        return true;
    case UI_CONTINUE:
    case UI_WATCH:
        submit(ui, command.action == UI_WATCH ? ROLE_WATCHER : ROLE_GUEST);
        return true;
    default:
        return field_act(ui, command, type);
    }
}

const struct screen code_screen = {IN_FIELD, draw, act, NULL, NULL};
