/* The title screen: one key starts a match, and the rest chooses which. */
#include "tui/disc.h"
#include "tui/menu.h"
#include "tui/widgets.h"

enum { LETTERING_ROWS = 3 };

static void list(const struct ui *ui, struct menu *menu)
{
    const struct settings *settings = &ui->app->settings;
    menu_add(menu, "Play", ACT_NEW, "Line up four discs across, up or diagonally.");
    menu_add_setting(menu, settings, SETTING_PASS)->starts_group = true;
    menu_add_setting(menu, settings, SETTING_CLASSIC);
    if (!settings_on(settings, SETTING_PASS)) {
        menu_add_setting(menu, settings, SETTING_BOT);
        menu_add_setting(menu, settings, SETTING_SECOND);
    }
    menu_add(menu, "Options", ACT_OPTIONS, "Voice, mouse and looks.")->starts_group = true;
    menu_add(menu, "Help", ACT_HELP, "The rules, four tips and the keys.");
    menu_add(menu, "Quit", ACT_QUIT, "");
}

/* F O U R, on four discs in a row. */
static void draw_discs(struct canvas *canvas, int top, int pitch)
{
    struct disc_shape shape;
    disc_shape_fit(&shape, pitch, canvas->look.glyphs);
    const int step = shape.width + 1;
    const struct rect strip = {(canvas->width - 4 * step - 3) / 2, top, 4 * step + 3, pitch};
    canvas_fill(canvas, strip, INK_BOARD);
    for (int i = 0; i < 4; i++) {
        const struct disc disc = {DISC_SOLID, i % 2 == 0 ? PLAYER_1 : PLAYER_2, {"FOUR"[i]}};
        const struct point centre = {strip.x + 1 + step / 2 + i * step, top + pitch / 2};
        disc_draw(canvas, &shape, centre, disc, INK_BOARD);
    }
}

static void draw_lettering(struct canvas *canvas, int top)
{
    static const char *const rows[LETTERING_ROWS] = {
        "▀█▀ █▄  █    ▄▀▀▄    █▀▀▄ ▄▀▀▄ █   █",
        " █  █ ▀▄█    █▄▄█    █▄▄▀ █  █ █ █ █",
        "▀▀▀ ▀   ▀    ▀  ▀    ▀  ▀  ▀▀   ▀ ▀ ",
    };
    for (int i = 0; i < LETTERING_ROWS; i++)
        canvas_centre(canvas, (struct rect){0, top + i, canvas->width, 1}, rows[i], style_text);
}

static void draw(struct ui *ui)
{
    enum { LARGE_PITCH = 5, LARGE_WIDTH = 43, SMALL_PITCH = 3 };
    struct canvas *canvas = &ui->canvas;
    struct menu menu;
    menu_list(ui, &menu);
    /* Choosing pass and play hides two items; the rest must not move from under the pointer. */
    const int hidden = settings_on(&ui->app->settings, SETTING_PASS) ? 2 : 0;
    const int room = canvas->height - 1 - menu_height(&menu) - hidden;

    int pitch = room >= SMALL_PITCH + 2 ? SMALL_PITCH : 0;
    if (room >= LARGE_PITCH + 3 && canvas->width >= LARGE_WIDTH)
        pitch = LARGE_PITCH;
    const bool has_lettering = pitch == LARGE_PITCH && room >= pitch + LETTERING_ROWS + 1 &&
                               canvas->look.glyphs != GLYPHS_ASCII;
    const int rows = pitch + (has_lettering ? LETTERING_ROWS + 1 : 1 + (room > pitch + 1));
    const int top = larger(0, room - rows + 1) / 2;

    if (pitch > 0)
        draw_discs(canvas, top, pitch);
    if (has_lettering)
        draw_lettering(canvas, top + pitch + 1);
    else
        canvas_centre(canvas, (struct rect){0, top + pitch, canvas->width, 1},
                      pitch > 0 ? "I N   A   R O W" : "FOUR IN A ROW", style_strong);
    menu_draw_items(ui, &menu, top + rows + (room > top + rows + 1));
}

const struct screen title_screen = {menu_context, draw, menu_act, list};
