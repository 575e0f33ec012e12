/* Joins the loop, the terminal and the screens. */
#include "tui/tui.h"

#include "host/loop.h"
#include "tui/terminal.h"
#include "tui/ui.h"

struct tui {
    struct ui ui;
    struct decoder decoder;
    millis last_input;
};

/* A terminal without bracketed paste sends text as keys. Typing never brings, in one read, a run
 * of characters of which some mean nothing. */
static bool looks_pasted(const struct tui *tui, struct span bytes)
{
    enum { SHORTEST_PASTE = 4 };
    bool has_stray = false;
    for (size_t i = 0; i < bytes.length; i++) {
        const unsigned char byte = (unsigned char)bytes.start[i];
        if (byte == PRESSED_ESCAPE)
            return false;
        has_stray = has_stray || (byte > ' ' && !keys_is_bound(byte));
    }
    return has_stray && bytes.length >= SHORTEST_PASTE && tui->decoder.state == DECODER_GROUND;
}

static void on_input(void *self, struct span bytes, millis now)
{
    struct tui *tui = self;
    const bool pasted = looks_pasted(tui, bytes);
    for (size_t i = 0; i < bytes.length && !tui->ui.app->quitting; i++) {
        const unsigned char byte = (unsigned char)bytes.start[i];
        ui_input(&tui->ui, pasted ? (struct input){.kind = INPUT_PASTED, .key = byte}
                                  : decoder_feed(&tui->decoder, byte));
    }
    if (pasted)
        ui_input(&tui->ui, (struct input){.kind = INPUT_PASTE_END});
    tui->last_input = now;
}

static millis decoder_deadline(const struct tui *tui)
{
    const int patience = decoder_patience(&tui->decoder);
    return patience > 0 ? tui->last_input + patience : NEVER;
}

static millis on_refresh(void *self, millis now)
{
    struct tui *tui = self;
    struct ui *ui = &tui->ui;
    if (now >= decoder_deadline(tui))
        ui_input(ui, decoder_expire(&tui->decoder));
    if (ui->wants_redraw)
        terminal_fit(&ui->canvas);
    const millis next_frame = ui_frame(ui, now);
    terminal_show(&ui->canvas, settings_on(&ui->app->settings, SETTING_MOUSE));
    if (ui->wants_bell)
        terminal_bell();
    ui->wants_redraw = ui->wants_bell = false;
    return next_frame < decoder_deadline(tui) ? next_frame : decoder_deadline(tui);
}

static void on_suspend(void *self)
{
    (void)self;
    terminal_release();
}

static void on_reclaim(void *self)
{
    struct ui *ui = &((struct tui *)self)->ui;
    terminal_fit(&ui->canvas);
    ui->hovering = false;
    ui->pointer_aim = NO_COLUMN;
}

bool tui_run(struct app *app, const struct launch *launch)
{
    struct look ability;
    if (!terminal_open(&ability))
        return false;
    struct tui tui = {0};
    ui_init(&tui.ui, app, ability);
    terminal_fit(&tui.ui.canvas);
    app_begin(app, launch, ui_listener(&tui.ui));
    loop_run(app, &(struct front_end){&tui, on_input, on_refresh, on_suspend, on_reclaim});
    terminal_close();
    canvas_free(&tui.ui.canvas);
    return true;
}
