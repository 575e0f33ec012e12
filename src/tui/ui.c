/* Routes input to the screen that is up, and handles the commands that work everywhere. */
#include "tui/ui.h"

#include "tui/draw/widgets.h"
#include "words/play.h"

#include <string.h>

void ui_init(struct ui *ui, struct app *app, struct look ability)
{
    *ui = (struct ui){.app = app,
                      .ability = ability,
                      .layers = {{.screen = &title_screen}},
                      .aim = FIR_COLUMNS / 2,
                      .pointer_aim = NO_COLUMN};
}

static const struct screen *study_screen(enum phase phase)
{
    if (phase == PHASE_REPLAY)
        return &replay_screen;
    if (phase == PHASE_ANALYSIS)
        return &analysis_screen;
    return phase == PHASE_PUZZLE ? &puzzle_screen : NULL;
}

static void follow_study(struct ui *ui)
{
    const struct screen *study = study_screen(ui->app->session.phase);
    if (ui->study_layer > 0 && ui->layers[ui->study_layer].screen != study) {
        ui->top = smaller(ui->top, ui->study_layer - 1);
        ui->study_layer = 0;
    }
    if (study && ui->study_layer == 0) {
        ui_open(ui, study);
        ui->study_layer = ui->top;
    }
}

struct layer *ui_layer(struct ui *ui)
{
    const struct session *session = &ui->app->session;
    const struct screen *idle =
        session->meeting.role == ROLE_NONE ? &title_screen : &waiting_screen;
    const struct screen *base = session_match_phase(session) == PHASE_TITLE ? idle : &play_screen;
    /* A link can end under an open menu. */
    if (ui->layers[0].screen == &play_screen && base != &play_screen)
        ui->top = 0;
    if (ui->layers[0].screen != base)
        ui->layers[0] = (struct layer){.screen = base};
    follow_study(ui);
    return &ui->layers[ui->top];
}

void ui_open(struct ui *ui, const struct screen *screen)
{
    if (ui->top + 1 < MAX_LAYERS)
        ui->layers[++ui->top] = (struct layer){.screen = screen};
}

void ui_notice(struct ui *ui, const char *text)
{
    ui->notice = phrase_of("%s", text);
    phrase_add(&ui->unspoken, "%s. ", text);
}

void ui_copy(struct ui *ui, struct phrase text)
{
    ui->clipboard = text;
    ui_notice(ui, phrase_of("Sent to your clipboard: %s", text.text).text);
}

bool ui_hovers_over(const struct ui *ui, struct rect area)
{
    return ui->hovering && rect_contains(area, ui->hover);
}

static void finish_fall(struct ui *ui)
{
    struct match view;
    if (session_view(&ui->app->session, &view))
        fall_finish(&ui->fall, match_round(&view));
}

/* A given position may have the aimed column full. */
static void aim_at_open_column(struct ui *ui)
{
    struct match view;
    if (!session_view(&ui->app->session, &view))
        return;
    const fir_board board = round_board(match_round(&view));
    for (int i = 0; i < FIR_COLUMNS && fir_board_height(board, ui->aim) == FIR_ROWS; i++)
        ui->aim = (ui->aim + 1) % FIR_COLUMNS;
}

/* Several can come at once, and none may hide another. */
static void on_notice(void *self, const char *text)
{
    struct ui *ui = self;
    const struct phrase earlier = ui->notice;
    ui_notice(ui, text);
    if (earlier.text[0] != '\0')
        ui->notice = phrase_of("%s - %s", earlier.text, text);
}

static void on_announcement(void *self, const struct announcement *news)
{
    struct ui *ui = self;
    const struct phrase words = session_words(&ui->app->session, news);
    if (ui_hear_meeting(ui, news, words))
        return;
    if (news->news == NEWS_SET_UP && ui->app->session.phase == PHASE_PUZZLE)
        aim_at_open_column(ui);
    switch (news->news) {
    case NEWS_HINT:
    case NEWS_WARNING:
        ui->aim = news->column;
        ui->hovering = ui->hovering && news->news == NEWS_WARNING;
        ui->pointer_aim = NO_COLUMN;
        ui->has_seen_turn = false;
        /* fall through */
    case NEWS_COMMENT:
        phrase_add(&ui->unspoken, "%s ", words.text);
        break;
    case NEWS_ROUND_BEGAN:
        ui->top = 0;
        /* fall through */
    case NEWS_RESUMED:
        ui->aim = FIR_COLUMNS / 2;
        /* fall through */
    case NEWS_UNDONE:
    case NEWS_REDONE:
    case NEWS_STEPPED:
    case NEWS_SET_UP:
        finish_fall(ui);
        /* fall through */
    case NEWS_MOVED:
    case NEWS_TURN:
    case NEWS_PASS:
    case NEWS_RESULT:
        ui->has_seen_turn = false;
        ui->pointer_aim = NO_COLUMN;
        if (words.text[0] != '\0')
            phrase_add(&ui->unspoken, "%s. ", words.text);
        break;
    case NEWS_COLUMN_FULL:
        ui->wants_bell = !settings_on(&ui->app->settings, SETTING_MUTE);
        /* fall through */
    default:
        ui_notice(ui, words.text);
    }
}

struct listener ui_listener(struct ui *ui)
{
    return (struct listener){ui, SETTING_VOICE, on_announcement, on_notice};
}

static void toggle_mute(struct ui *ui)
{
    ui_notice(ui, settings_on(&ui->app->settings, SETTING_MUTE) ? "Sound on" : "Muted");
    app_cycle(ui->app, SETTING_MUTE, 1);
}

static void toggle_voice(struct ui *ui)
{
    const bool was_on = app_has_voice(ui->app);
    const char *problem = settings_on(&ui->app->settings, SETTING_MUTE)
                              ? "All sound is muted."
                              : app_voice_problem(ui->app);
    ui_notice(ui, was_on ? "Voice off" : "Voice on");
    if (!was_on && problem)
        phrase_add(&ui->notice, ". %s", problem);
    app_toggle_voice(ui->app);
}

static void send_from_menu(struct ui *ui, enum event_kind kind)
{
    ui->top = ui->study_layer;
    app_send(ui->app, (struct event){.kind = kind});
}

bool ui_ask_first(struct ui *ui, struct command command)
{
    if (ui->is_confirmed)
        return false;
    ui_open(ui, &confirm_screen);
    ui_layer(ui)->subject = command;
    return true;
}

bool ui_may_leave_match(struct ui *ui, struct command command)
{
    const bool is_harmless =
        app_secure_match(ui->app) &&
        (command.action == UI_LEAVE || ui->app->session.meeting.role == ROLE_NONE);
    return is_harmless || !ui_ask_first(ui, command);
}

void ui_choose(struct ui *ui, struct command command)
{
    ui->is_confirmed = ui_layer(ui)->screen == &confirm_screen;
    const bool is_over_study = ui->study_layer > 0 && ui->top == ui->study_layer + 1;
    if (is_over_study && command.action != UI_BACK)
        ui->top--;
    ui_do(ui, command);
    ui->is_confirmed = false;
}

static void toggle_threats(struct ui *ui)
{
    if (session_bars_coach(&ui->app->session)) {
        send_from_menu(ui, EVENT_HINT); /* which is refused, in the same words */
        return;
    }
    app_cycle(ui->app, SETTING_THREATS, 1);
    ui_notice(ui, settings_on(&ui->app->settings, SETTING_THREATS)
                      ? "Threats: ! makes four, x is unsafe"
                      : "Threats hidden");
}

static void analyse(struct ui *ui)
{
    struct match view;
    const bool has_board = session_view(&ui->app->session, &view);
    app_analyse(ui->app, has_board ? *match_round(&view) : (struct round){.starter = PLAYER_1});
}

static void discard(struct ui *ui, int entry)
{
    app_discard(ui->app, ui->app->history.entries[entry]);
    while (ui->top > 0 && ui_layer(ui)->screen != &history_screen)
        ui->top--;
}

void ui_do(struct ui *ui, struct command command)
{
    if (ui_layer(ui)->screen->act(ui, command) || ui_do_meeting(ui, command))
        return;
    switch (command.action) {
    case UI_BACK:
        if (ui->top > 0 && ui->top == ui->study_layer)
            app_send(ui->app, (struct event){.kind = EVENT_CLOSE});
        else
            ui->top = larger(0, ui->top - 1);
        break;
    case UI_HINT:
        send_from_menu(ui, EVENT_HINT);
        break;
    case UI_REVIEW:
        if (ui->app->session.phase != PHASE_TITLE)
            send_from_menu(ui, EVENT_REVIEW);
        break;
    case UI_THREATS:
        toggle_threats(ui);
        break;
    case UI_ANALYSE:
        analyse(ui);
        break;
    case UI_LEARN:
        app_read_progress(ui->app);
        ui_open(ui, &learn_screen);
        break;
    case UI_PASTE:
        ui_notice(ui, "Pasted text is ignored here");
        break;
    case UI_UNDO:
        send_from_menu(ui, EVENT_UNDO);
        break;
    case UI_REDO:
        send_from_menu(ui, EVENT_REDO);
        break;
    case UI_NEW:
        if ((!session_is_under_way(&ui->app->session) &&
             ui->app->session.meeting.role == ROLE_NONE) ||
            !ui_ask_first(ui, command)) {
            ui->top = 0;
            app_new_match(ui->app);
        }
        break;
    case UI_LEAVE:
        if (ui_may_leave_match(ui, command))
            send_from_menu(ui, EVENT_LEAVE);
        break;
    case UI_RESUME:
        (void)app_resume(ui->app, ui->app->offer.file);
        break;
    case UI_HISTORY:
    case UI_STATS:
        app_read_history(ui->app);
        ui_open(ui, command.action == UI_HISTORY ? &history_screen : &stats_screen);
        break;
    case UI_DISCARD_ENTRY:
        if (!ui_ask_first(ui, command))
            discard(ui, command.value);
        break;
    case UI_MOUSE_OFF:
        app_choose(ui->app, SETTING_MOUSE, CHOICE_OFF);
        ui->top--;
        break;
    case UI_VOICE:
        toggle_voice(ui);
        break;
    case UI_MUTE:
        toggle_mute(ui);
        break;
    case UI_MENU:
        ui_open(ui, ui->study_layer > 0 ? &study_menu_screen : &menu_screen);
        break;
    case UI_OPTIONS:
        ui_open(ui, &options_screen);
        break;
    case UI_HELP:
        ui_open(ui, &help_screen);
        break;
    case UI_REDRAW:
        ui->wants_redraw = true;
        break;
    case UI_QUIT:
        ui->app->quitting = true;
        break;
    default:
        break;
    }
}

static bool is_too_small(const struct ui *ui)
{
    return ui->canvas.width < MIN_WIDTH || ui->canvas.height < MIN_HEIGHT;
}

static void draw(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    canvas_clear(canvas, look_for(ui->ability, &ui->app->settings));
    if (is_too_small(ui)) {
        const struct rect all = {0, 0, canvas->width, canvas->height};
        canvas_wrap(canvas, all,
                    phrase_of("Window too small: needs %dx%d", MIN_WIDTH, MIN_HEIGHT).text,
                    ALIGN_LEFT, style_text);
        return;
    }
    ui_layer(ui)->screen->draw(ui);
}

static void on_key(struct ui *ui, int key)
{
    const struct command command = keys_lookup(ui_layer(ui)->screen->context(ui), key);
    /* No move is made on a board that cannot be seen. */
    if (!is_too_small(ui) || command.action == UI_QUIT || command.action == UI_VOICE ||
        command.action == UI_MUTE)
        ui_do(ui, command);
}

static void on_hover(struct ui *ui, struct point at)
{
    ui->hovering = true;
    ui->hover = at;
    const struct command command = canvas_command_at(&ui->canvas, at);
    if (command.action == UI_COLUMN)
        ui->aim = ui->pointer_aim = command.value;
    else if (command.action == UI_ITEM || command.action == UI_ITEM_BACKWARDS)
        ui_layer(ui)->chosen = command.value;
}

void ui_input(struct ui *ui, struct input input)
{
    const struct point at = {input.x, input.y};
    const bool is_pointer = input.kind >= INPUT_CLICK;
    if (is_pointer && !settings_on(&ui->app->settings, SETTING_MOUSE))
        return;
    ui->is_clicking = input.kind == INPUT_CLICK;
    if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) {
        finish_fall(ui);
        ui->notice.text[0] = '\0';
        ui->was_touched = true;
    }
    /* Earlier input in the same read may have changed what lies under the pointer. */
    if (is_pointer)
        draw(ui);

    switch (input.kind) {
    case INPUT_KEY:
        on_key(ui, input.key);
        break;
    case INPUT_CLICK:
        /* A mouse reports its way to where it clicks. This is a finger. */
        ui->hovering = ui->hovering && at.x == ui->hover.x && at.y == ui->hover.y;
        ui_do(ui, canvas_command_at(&ui->canvas, at));
        break;
    case INPUT_HOVER:
        on_hover(ui, at);
        break;
    case INPUT_WHEEL_UP:
    case INPUT_WHEEL_DOWN:
        ui_do(ui, (struct command){input.kind == INPUT_WHEEL_UP ? UI_UP : UI_DOWN, 0});
        break;
    case INPUT_PASTE_END:
        ui->notice.text[0] = '\0';
        ui_do(ui, (struct command){UI_PASTE, 0});
        ui->pasted_length = 0;
        break;
    case INPUT_PASTED:
        if (ui->pasted_length < sizeof ui->pasted)
            ui->pasted[ui->pasted_length] = (char)input.key;
        ui->pasted_length++;
        break;
    case INPUT_NONE:
        break;
    }
}

/* What the player does cuts the voice short. What the game does waits its turn. */
static void narrate(struct ui *ui)
{
    const char *focus = ui->canvas.focus.text;
    if (focus[0] != '\0' && strcmp(focus, ui->last_focus.text) != 0) {
        ui->was_touched = ui->was_touched || (ui->hovering && ui->unspoken.text[0] == '\0');
        ui->last_focus = ui->canvas.focus;
        phrase_add(&ui->unspoken, "%s", focus);
    }
    if (ui->unspoken.text[0] != '\0')
        app_narrate(ui->app, ui->unspoken.text, ui->was_touched);
    ui->unspoken.text[0] = '\0';
    ui->was_touched = false;
}

millis ui_frame(struct ui *ui, millis now)
{
    const struct session *session = &ui->app->session;
    const struct screen *screen = ui_layer(ui)->screen;
    const bool board_is_up =
        ui->top == ui->study_layer && session->phase != PHASE_TITLE && !is_too_small(ui);
    const bool animates = screen == &play_screen || screen == &puzzle_screen;
    millis next = NEVER;
    struct match view;
    if (board_is_up && animates && settings_on(&ui->app->settings, SETTING_ANIMATION) &&
        session_view(session, &view))
        next = fall_advance(&ui->fall, match_round(&view), now);
    else
        finish_fall(ui);
    draw(ui);

    const bool was_seen = ui->has_seen_turn;
    ui->has_seen_turn = board_is_up && next == NEVER;
    if (ui->has_seen_turn && !was_seen && ui->hovering && session_awaits_drop(session)) {
        on_hover(ui, ui->hover);
        draw(ui);
    }
    narrate(ui);
    return next;
}
