/* Joins the loop, the terminal and the screens. */
#include "tui/tui.h"

#include "app/loop.h"
#include "os/output.h"
#include "os/wake.h"
#include "tui/keyboard.h"
#include "tui/term/terminal.h"

#include <signal.h>

struct tui {
    struct ui ui;
    struct keyboard keyboard;
    bool was_falling;
};

/* Whatever size a terminal claims, it must not exhaust memory. */
static void fit(struct ui *ui)
{
    static const struct point largest = {1000, 1000}, largest_for_guest = {320, 100};
    terminal_fit(&ui->canvas, app_is_kiosk(ui->app) ? largest_for_guest : largest);
}

/* Nor may a guest's huge cells, which would make huge pictures. */
static struct look ability_for(const struct ui *ui)
{
    enum { MOST_GUEST_PIXELS = 1 << 22 };
    struct look ability = terminal_ability();
    if (app_is_kiosk(ui->app) &&
        ui->canvas.width * ability.cell.x * ui->canvas.height * ability.cell.y >
            MOST_GUEST_PIXELS) {
        ability.cell = (struct point){0, 0};
        ability.pixels = PIXELS_NONE;
    }
    return ability;
}

static void on_input(void *self, struct span bytes, millis now)
{
    struct tui *tui = self;
    terminal_hear(bytes);
    keyboard_feed(&tui->keyboard, &tui->ui, bytes, now);
}

static void show(struct tui *tui, millis next_frame, millis now)
{
    struct ui *ui = &tui->ui;
    const bool wants_mouse = ui_is_on(ui, SETTING_MOUSE);
    /* A slow link may miss the celebration, but must not wait it out for the result. */
    const bool has_landed = tui->was_falling && !motion_is_falling(&ui->motion);
    tui->was_falling = motion_is_falling(&ui->motion);
    /* Each frame of an animation is shown once. */
    if (next_frame == NEVER || has_landed)
        terminal_show(&ui->canvas, wants_mouse);
    else if (next_frame != ui->shown_until &&
             terminal_show_if_keeping_up(&ui->canvas, wants_mouse, now))
        ui->shown_until = next_frame;
    terminal_set_title(
        words_window_title(&ui->words, ui->view, ui->canvas.look.glyphs == GLYPHS_ALL));
    if (ui->wants_bell)
        terminal_bell();
    if (ui->clipboard.length > 0)
        terminal_copy(text_string(&ui->clipboard));
    text_free(&ui->clipboard);
    ui->wants_bell = false;
}

static millis on_refresh(void *self, millis now)
{
    struct tui *tui = self;
    struct ui *ui = &tui->ui;
    const bool is_behind = output_backlog() > 0;
    tui->keyboard.answers_until = terminal_answers_until();
    const millis next_key = keyboard_tend(&tui->keyboard, ui, now);
    if (ui->wants_redraw)
        fit(ui);
    terminal_ask(now);
    ui->ability = ability_for(ui);
    const millis next_chore = ui_tend_meeting(ui, now);
    const millis next_frame = ui_frame(ui, now);
    ui->wants_redraw = false;
    /* Otherwise the frame is skipped. The loop calls again once the terminal has caught up. */
    if (!is_behind)
        show(tui, next_frame, now);
    return clock_sooner(clock_sooner(next_frame, next_chore), next_key);
}

static void on_suspend(void *self)
{
    (void)self;
    terminal_release();
}

/* Stops the job as the kernel would, but before a byte is written, and so that `kill %1` works.
 * A job that no shell is left to continue is not stopped, and quits. */
static bool wait_for_foreground(struct app *app)
{
    while (!app_is_quitting(app) && terminal_is_in_background()) {
        (void)wake_take(WAKE_RESUME);
        (void)kill(0, SIGTTOU);
        if (wake_take(WAKE_QUIT) || !wake_take(WAKE_RESUME))
            app_quit(app);
    }
    return !app_is_quitting(app);
}

static void on_reclaim(void *self)
{
    struct ui *ui = &((struct tui *)self)->ui;
    if (wait_for_foreground(ui->app))
        fit(ui);
    ui->hovering = false;
    ui->pointer_aim = NO_COLUMN;
}

bool tui_run(struct app *app)
{
    struct look ability;
    if (!wait_for_foreground(app))
        return true;
    if (!terminal_open(&ability))
        return false;
    app_begin_language(app, ability.glyphs == GLYPHS_ALL);
    struct tui tui = {0};
    ui_init(&tui.ui, app, ability);
    fit(&tui.ui);
    app_begin(app, ui_listener(&tui.ui));
    if (app_opens_course(app))
        ui_do(&tui.ui, (struct command){UI_COURSE, 0});
    loop_run(app, &(struct front_end){.self = &tui,
                                      .input = on_input,
                                      .refresh = on_refresh,
                                      .suspend = on_suspend,
                                      .reclaim = on_reclaim});
    terminal_close();
    ui_free(&tui.ui);
    struct words lines = {0};
    const char *way_back = app_way_back(app, &lines);
    if (way_back[0] != '\0')
        output_add(span_of(arena_format(&lines.arena, "%s\n", way_back)));
    arena_clear(&lines.arena);
    return true;
}
