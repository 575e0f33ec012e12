/* A field for a game code, with keys to tap for those who have no keyboard at hand. */
#include "base/unicode.h"
#include "tui/draw/widgets.h"
#include "words/meeting.h"

enum { KEYS_A_ROW = 10, KEY_ROWS = 3, LEAST_ROWS = 9, ROOMY_ROWS = 15 };

static struct span typed(const struct ui *ui)
{
    return (struct span){ui->code, (size_t)ui->code_length};
}

static void draw_keys(struct ui *ui, struct rect area, int row_step)
{
    const char *letters = arena_format(&ui->words.arena, "%s-.", code_alphabet);
    const int pitch = area.width / KEYS_A_ROW;
    for (int i = 0; i < KEYS_A_ROW * KEY_ROWS; i++) {
        const struct rect key = {area.x + i % KEYS_A_ROW * pitch,
                                 area.y + i / KEYS_A_ROW * row_step, 3, 1};
        const char letter = letters[i];
        const struct style style = ui_hovers_over(ui, key)
                                       ? (struct style){INK_ON_CHOSEN, INK_CHOSEN, true}
                                       : (struct style){INK_TEXT, INK_CARD, false};
        canvas_fill(&ui->canvas, key, style.back);
        canvas_centre(&ui->canvas, key, letter ? (char[]){letter, '\0'} : "←", style);
        canvas_hotspot(&ui->canvas, key, (struct command){letter ? UI_TYPE : UI_ERASE, letter});
    }
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const bool is_roomy = canvas->height > ROOMY_ROWS;
    const int gap = is_roomy ? 1 : 0;
    const int pitch = canvas->width >= 4 * KEYS_A_ROW ? 4 : 3;
    const int width = pitch * (KEYS_A_ROW - 1) + 3;
    struct rect row = {(canvas->width - width) / 2,
                       (canvas->height - 1 - (is_roomy ? ROOMY_ROWS - 2 : LEAST_ROWS)) / 2, width,
                       1};
    canvas_centre(canvas, row, say(&ui->words, SAY_TYPE_A_CODE), style_accent);

    row.y += 1 + gap;
    const char *text = words_quote(&ui->words, typed(ui), CODE_FIELD_SIZE);
    const struct style field = {INK_ON_CHOSEN, INK_CHOSEN, true};
    canvas_fill(canvas, row, field.back);
    struct point end =
        canvas_centre(canvas, row, arena_format(&ui->words.arena, "%s_", text), field);
    end.x += ui->code_length;
    canvas_focus(canvas, end, say(&ui->words, SAY_CODE_SO_FAR, text));

    row.y += 2;
    draw_keys(ui, (struct rect){row.x, row.y, pitch * KEYS_A_ROW, 0}, 1 + gap);
    row.y += KEY_ROWS + 1 + 2 * gap;
    widget_buttons(ui, row, 2, (struct button){LABEL_JOIN, UI_CONTINUE},
                   (struct button){LABEL_WATCH, UI_WATCH});
    struct footer_key keys[] = {
        {KEY_NAME_ENTER, LABEL_JOIN, UI_CONTINUE, 0},
        {KEY_NAME_TAB, LABEL_WATCH, UI_WATCH, 0},
        {KEY_NAME_ESCAPE, LABEL_BACK, UI_BACK, 0},
    };
    widget_footer(ui, keys, COUNT_OF(keys), canvas->height - 2);
}

static void type(struct ui *ui, int key)
{
    key = keys_is_mark(key) ? (int)unicode_plain((uint32_t)key) : keys_meant(key);
    if (ui->code_length < CODE_FIELD_SIZE && key > ' ' && key <= '~')
        ui->code[ui->code_length++] = (char)(key >= 'a' && key <= 'z' ? key - 'a' + 'A' : key);
}

/* A whole invitation may be pasted: the code is its last word. */
static void paste(struct ui *ui)
{
    const struct span word = span_last_word((struct span){
        ui->pasted, ui->pasted_length < PASTE_LIMIT ? ui->pasted_length : PASTE_LIMIT});
    struct ticket whole;
    if (ticket_parse(word, &whole))
        ui->code_length = 0;
    for (struct span rest = word; rest.length > 0;)
        type(ui, (int)unicode_take(&rest));
}

static void submit(struct ui *ui, enum role role)
{
    struct meeting_request request = {.role = role};
    if (ticket_parse(typed(ui), &request.ticket))
        ui_meet(ui, request);
    else
        ui_notice(ui, words_bad_code(&ui->words, typed(ui)));
}

static bool act(struct ui *ui, struct command command)
{
    switch (command.action) {
    case UI_TYPE:
        type(ui, command.value);
        return true;
    case UI_ERASE:
        ui->code_length = larger(0, ui->code_length - 1);
        return true;
    case UI_PASTE:
        paste(ui);
        return true;
    case UI_CONTINUE:
    case UI_WATCH:
        submit(ui, command.action == UI_WATCH ? ROLE_WATCHER : ROLE_GUEST);
        return true;
    default:
        return false;
    }
}

const struct screen code_screen = {IN_FIELD, draw, act, NULL, NULL};
