/* A line to type in. */
#include "tui/draw/field.h"

enum { KEYS_A_ROW = 10, KEY_ROWS = 3, LEAST_ROWS = 9, FRAMED_ROWS = 13 };

static void draw_keys(struct ui *ui, const char *letters, struct rect area, int row_step)
{
    const int pitch = area.width / KEYS_A_ROW;
    for (int i = 0; i < KEYS_A_ROW * KEY_ROWS; i++) {
        const struct rect key = {area.x + i % KEYS_A_ROW * pitch,
                                 area.y + i / KEYS_A_ROW * row_step, 3, 1};
        const char letter = letters[i];
        const struct style style = ui_hovers_over(ui, key)
                                       ? (struct style){INK_ON_CHOSEN, INK_CHOSEN, true}
                                       : (struct style){INK_TEXT, INK_CARD, false};
        canvas_fill(&ui->canvas, key, style.back);
        const char *label = letter == ' ' ? "_" : (char[]){letter, '\0'};
        canvas_centre(&ui->canvas, key, letter ? label : "←", style);
        canvas_hotspot(&ui->canvas, key, (struct command){letter ? UI_TYPE : UI_ERASE, letter});
    }
}

void field_draw(struct ui *ui, const struct field *field)
{
    struct canvas *canvas = &ui->canvas;
    const int gap = dialog_is_framed(canvas) ? 1 : 0;
    const int pitch = canvas->width >= 4 * KEYS_A_ROW + 3 * gap ? 4 : 3;
    const int width = pitch * (KEYS_A_ROW - 1) + 3;
    const int height = gap ? FRAMED_ROWS : LEAST_ROWS;
    const int side = clamped((canvas->width - width) / 2, 0, 3);
    struct rect row = {(canvas->width - width) / 2, (canvas->height - 1 - height) / 2, width, 1};
    widget_dialog(canvas, (struct rect){row.x - side, row.y, width + 2 * side, height},
                  field->heading);

    row.y += 1 + gap;
    const char *text = text_string(&ui->field);
    const struct style lit = {INK_ON_CHOSEN, INK_CHOSEN, true};
    canvas_fill(canvas, row, lit.back);
    struct point end = canvas_centre(canvas, row, arena_format(&ui->words.arena, "%s_", text), lit);
    end.x += text_width(text);
    canvas_focus(canvas, end, field->focus);

    row.y += 2;
    draw_keys(ui, field->keys, (struct rect){row.x, row.y, pitch * KEYS_A_ROW, 0}, 1 + gap);
    row.y += KEY_ROWS + 1 + 2 * gap;
    widget_buttons(ui, row, 2, field->left, field->right);
}

struct span field_pasted(const struct ui *ui)
{
    return (struct span){ui->pasted,
                         ui->pasted_length < PASTE_LIMIT ? ui->pasted_length : PASTE_LIMIT};
}

static void erase(struct text *text)
{
    size_t last = 0;
    for (struct span rest = text_span(text); rest.length > 0; (void)unicode_take(&rest))
        last = text->length - rest.length;
    struct text kept = {0};
    text_add_span(&kept, (struct span){text_string(text), last});
    text_free(text);
    *text = kept;
}

bool field_act(struct ui *ui, struct command command,
               void (*type)(struct ui *ui, uint32_t character))
{
    switch (command.action) {
    case UI_TYPE:
        type(ui, (uint32_t)command.value);
        return true;
    case UI_ERASE:
        erase(&ui->field);
        return true;
    case UI_PASTE:
        for (struct span rest = field_pasted(ui); rest.length > 0;)
            type(ui, unicode_take(&rest));
        return true;
    default:
        return false;
    }
}
