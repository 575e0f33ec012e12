/* Routes input and news to the screen that is up, and draws the frames. */
#include "tui/ui.h"

#include "base/unicode.h"
#include "tui/draw/widgets.h"
#include "words/growth.h"
#include "words/play.h"
#include "words/screen_help.h"

#include <string.h>

static const struct screen *const screen_of_scene[] = {
    [SCENE_TITLE] = &title_screen,       [SCENE_WAITING] = &waiting_screen,
    [SCENE_TURN] = &turn_screen,         [SCENE_PASS] = &pause_screen,
    [SCENE_RESULT] = &pause_screen,      [SCENE_REPLAY] = &replay_screen,
    [SCENE_ANALYSIS] = &analysis_screen, [SCENE_PUZZLE] = &puzzle_screen,
    [SCENE_COURSE] = &drill_screen,      [SCENE_PLAN] = &plan_screen,
};

void ui_init(struct ui *ui, struct app *app, struct look ability)
{
    *ui = (struct ui){.app = app,
                      .view = app_view(app),
                      .words.runs_on = true,
                      .ability = ability,
                      .layers = {{.screen = &title_screen}},
                      .pointer_aim = NO_COLUMN};
}

void ui_free(struct ui *ui)
{
    canvas_free(&ui->canvas);
    arena_clear(&ui->words.arena);
    text_free(&ui->notice);
    text_free(&ui->unspoken);
    text_free(&ui->last_focus);
    text_free(&ui->clipboard);
    text_free(&ui->field);
}

static bool shows_match(const struct screen *screen)
{
    return screen == &turn_screen || screen == &pause_screen;
}

static void centre_aim_on_new_board(struct ui *ui)
{
    if (ui->columns != ui->view->rules.columns)
        ui->aim = ui->view->rules.columns / 2;
    ui->columns = ui->view->rules.columns;
}

struct layer *ui_layer(struct ui *ui)
{
    centre_aim_on_new_board(ui);
    const struct screen *ground = screen_of_scene[ui->view->ground];
    const struct screen *study = ui->view->is_study ? screen_of_scene[ui->view->scene] : NULL;
    /* A link can end under an open menu. */
    if (shows_match(ui->layers[0].screen) && !shows_match(ground))
        ui->top = 0;
    if (ui->layers[0].screen != ground)
        ui->layers[0] = (struct layer){.screen = ground};
    if (ui->study_layer > 0 && ui->layers[ui->study_layer].screen != study) {
        ui->top = smaller(ui->top, ui->study_layer - 1);
        ui->study_layer = 0;
    }
    if (study && ui->study_layer == 0) {
        ui_open(ui, study);
        ui->study_layer = ui->top;
    }
    return &ui->layers[ui->top];
}

void ui_open(struct ui *ui, const struct screen *screen)
{
    if (ui->top + 1 < MAX_LAYERS)
        ui->layers[++ui->top] = (struct layer){.screen = screen};
}

static void tell(struct ui *ui, const char *sentence)
{
    if (sentence[0] != '\0')
        text_add(&ui->unspoken, "%s ", sentence);
}

void ui_show_notice(struct ui *ui, const char *text)
{
    text_set(&ui->notice, text);
    ui->notice_lasts = ui->notice_was_drawn = false;
    ui->words.is_spoken = true;
}

void ui_speak_notice(struct ui *ui, const char *text)
{
    tell(ui, words_stop(&ui->words, text));
    ui->words.is_spoken = false;
}

bool ui_is_on(const struct ui *ui, enum setting setting)
{
    return settings_on(ui->view->settings, setting);
}

bool ui_is_joyful(const struct ui *ui)
{
    const struct view *view = ui->view;
    if (view->scene == SCENE_PUZZLE)
        return view->quiz->stage == QUIZ_SOLVED;
    if (view->scene != SCENE_RESULT)
        return false;
    const enum result result = match_round_result(&view->match);
    return result != RESULT_DRAW && !view->match.is_resigned && !match_ran_out(&view->match) &&
           (match_is_local(&view->match, result_winner(result)) || match_is_watched(&view->match));
}

bool ui_hovers_over(const struct ui *ui, struct rect area)
{
    return ui->hovering && rect_contains(area, ui->hover);
}

static void finish_motion(struct ui *ui)
{
    if (ui->view->has_board)
        motion_finish(&ui->motion, &ui->view->round);
}

/* Several can come at once, and none may hide another. */
static void on_notice(void *self, const char *shown, const char *spoken)
{
    struct ui *ui = self;
    text_add(&ui->notice, "%s%s", ui->notice.length > 0 ? " - " : "", shown);
    ui->notice_lasts = true;
    ui->words.is_spoken = true;
    ui_speak_notice(ui, spoken);
}

static bool outdates_notice(const struct ui *ui, enum news news)
{
    /* A watcher presses no key that would clear it. */
    if (news == NEWS_MOVED)
        return !ui->notice_lasts || ui->view->meeting.role == ROLE_WATCHER;
    /* One that comes with the change is about the new board. */
    return !ui->notice_lasts && ui->notice_was_drawn && news != NEWS_TURN && news != NEWS_PASS;
}

static void follow_board(struct ui *ui, enum news news)
{
    const struct view *view = ui->view;
    ui->has_seen_turn = false;
    ui->pointer_aim = NO_COLUMN;
    ui->aiming_mark = 0;
    ui->canvas.text_page = 0;
    centre_aim_on_new_board(ui);
    if (news == NEWS_ROUND_BEGAN)
        ui->top = 0;
    if (news == NEWS_ROUND_BEGAN || news == NEWS_RESUMED)
        ui->aim = ui->columns / 2;
    /* A given position may have the aimed column full. */
    if (news == NEWS_SET_UP && (view->quiz || view->drill))
        for (int i = 0;
             i < ui->columns && game_height(&view->round.game, ui->aim) == view->rules.rows; i++)
            ui->aim = (ui->aim + 1) % ui->columns;
    if (outdates_notice(ui, news))
        text_free(&ui->notice);
    /* A drop and what follows from it leave the disc to fall. */
    if (news != NEWS_MOVED && news != NEWS_TURN && news != NEWS_PASS && news != NEWS_RESULT)
        finish_motion(ui);
}

static void follow_advice(struct ui *ui, const struct announcement *news)
{
    if (news->move != FIR_TAKE_DRAW)
        ui->aim = move_column(news->move);
    ui->hovering = ui->hovering && news->news == NEWS_WARNING;
    ui->pointer_aim = NO_COLUMN;
    ui->has_seen_turn = false;
}

static bool rings_bell(const struct view *view, enum news news)
{
    if (news == NEWS_TURN)
        return view->meeting.role != ROLE_NONE && view_allows(view, EVENT_MOVE);
    return news == NEWS_LOW_TIME || news == NEWS_COLUMN_FULL || news == NEWS_COLUMN_EMPTY ||
           news == NEWS_NOT_OWN_DISC || (news == NEWS_UNDO_ASKED && view->meeting.must_answer);
}

static void on_announcement(void *self, const struct announcement *news)
{
    struct ui *ui = self;
    struct words spoken = {.runs_on = true, .is_spoken = true};
    const char *sentence = words_news(&spoken, ui->view, news);
    const enum news_kind kind = news_kind(news->news);
    const bool status_is_shown = ui->top == 0 || !ui->view->has_board;
    if (rings_bell(ui->view, news->news))
        ui->wants_bell = !ui_is_on(ui, SETTING_MUTE);
    if (news->news == NEWS_HINT || news->news == NEWS_WARNING)
        follow_advice(ui, news);
    if ((news->news == NEWS_PLAN || news->news == NEWS_PLAN_GOES_ON) && news->move != PLAN_NO_DROP)
        follow_advice(ui, news);
    const bool is_in_scores = news->news == NEWS_SERIES && !is_narrow(ui);
    if (kind == NEWS_IS_BOARD)
        follow_board(ui, news->news);
    else if (kind != NEWS_IS_COMMENT && !is_in_scores)
        text_set(&ui->notice, words_news(&ui->words, ui->view, news));
    tell(ui, kind == NEWS_IS_COMMENT ? sentence : words_stop(&spoken, sentence));
    if (news->news == NEWS_RESULT)
        tell(ui, words_rated(&spoken, app_rated(ui->app)));
    arena_clear(&spoken.arena);
    if (kind == NEWS_IS_STATUS && status_is_shown)
        text_free(&ui->notice);
}

struct listener ui_listener(struct ui *ui)
{
    return (struct listener){.self = ui, .announce = on_announcement, .notice = on_notice};
}

static bool is_too_small(const struct ui *ui)
{
    return ui->canvas.width < MIN_WIDTH || ui->canvas.height < MIN_HEIGHT;
}

static bool is_at_board(const struct ui *ui)
{
    return ui->top == ui->study_layer && ui->view->has_board;
}

static struct point least_window(const struct ui *ui)
{
    return is_at_board(ui) ? layout_least(ui->view->rules) : (struct point){MIN_WIDTH, MIN_HEIGHT};
}

bool ui_shows_board(const struct ui *ui)
{
    const struct point least = least_window(ui);
    return is_at_board(ui) && ui->canvas.width >= least.x && ui->canvas.height >= least.y;
}

/* If a menu would fit, it is the way to another board. */
static void draw_size_needed(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const struct point least = least_window(ui);
    const char *needs = say(&ui->words, SAY_WINDOW_TOO_SMALL, least.x, least.y);
    const struct rect all = {0, 0, canvas->width, canvas->height};
    if (is_too_small(ui)) {
        canvas_wrap(canvas, all, needs, ALIGN_LEFT, style_text);
        return;
    }
    struct footer_key keys[] = {
        {"o", LABEL_MENU, UI_MENU, 0},
        {ui->study_layer > 0 ? back_key(ui) : NULL, LABEL_CLOSE, UI_BACK, 0},
        {"q", LABEL_QUIT, UI_QUIT, 0},
    };
    widget_status(canvas, all, needs, style_strong);
    canvas_focus(canvas, (struct point){0, (canvas->height - 1) / 2}, needs);
    widget_footer(ui, keys, COUNT_OF(keys), canvas->height - 2);
}

/* Only the board stays: half-covered words would be noise, above all to a screen reader. */
static void keep_only(struct canvas *canvas, struct rect area)
{
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            if (!rect_contains(area, (struct point){x, y}))
                canvas_cover(canvas, (struct rect){x, y, 1, 1}, INK_PAGE);
}

/* Draws the board that a menu was opened over, if the look can dim it. */
static void draw_backdrop(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    const int top = ui->top;
    if (top == ui->study_layer || ui->layers[top].screen->context != IN_MENU ||
        !look_has_shades(canvas->look))
        return;
    ui->top = ui->study_layer;
    if (ui_shows_board(ui)) {
        const struct text notice = ui->notice;
        ui->notice = (struct text){0};
        ui->layers[ui->top].screen->draw(ui);
        ui->notice = notice;
        keep_only(canvas, canvas->figures[0].frame);
        canvas_dim(canvas);
        canvas->has_more = false;
        canvas_focus(canvas, (struct point){0, 0}, "");
    }
    ui->top = top;
}

static void draw(struct ui *ui)
{
    const struct screen *screen = ui_layer(ui)->screen;
    canvas_clear(&ui->canvas, look_for(ui->ability, ui->view->settings));
    if (!is_too_small(ui))
        draw_backdrop(ui);
    if (is_too_small(ui) || (is_at_board(ui) && !ui_shows_board(ui)))
        draw_size_needed(ui);
    else
        screen->draw(ui);
}

static void on_key(struct ui *ui, int key)
{
    const enum key_context context =
        keys_context(ui_layer(ui)->screen->context, ui->view->rules.pops);
    struct command command = keys_lookup(context, key);
    if (command.action == UI_NONE && ui->canvas.has_more &&
        unicode_lower((uint32_t)keys_meant(key)) == (uint32_t)READ_ON_KEY[0])
        command.action = UI_READ_ON;
    const bool is_column =
        command.action == UI_DIGIT && keys_lookup(context, PRESSED_ENTER).action == UI_DROP;
    const bool only_aims =
        is_column && keys_is_mark(key) && (key != ui->aiming_mark || command.value != ui->aim);
    ui->aiming_mark = only_aims ? key : 0;
    if (only_aims)
        command.action = UI_AIM;
    const int meant = keys_meant(key);
    if (command.action == UI_NONE && unicode_is_printable((uint32_t)key) &&
        (meant < '0' || meant > '9'))
        ui_notice(ui, say(&ui->words, SAY_UNUSED_KEY));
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
    const bool is_pointer = input_is_pointer(input);
    if (is_pointer && !ui_is_on(ui, SETTING_MOUSE))
        return;
    arena_clear(&ui->words.arena);
    ui->is_clicking = input.kind == INPUT_CLICK;
    if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) {
        finish_motion(ui);
        text_free(&ui->notice);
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
        text_free(&ui->notice);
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
    /* Drawing is what words the focus, so the voice gets a frame of its own. */
    const bool narrates = ui_is_on(ui, SETTING_NARRATE);
    ui->words.is_spoken = true;
    if (narrates)
        draw(ui);
    const char *focus = arena_format(&ui->words.arena, "%s", text_string(&ui->canvas.focus));
    ui->words.is_spoken = false;
    if (narrates)
        draw(ui);
    if (focus[0] != '\0' && strcmp(focus, text_string(&ui->last_focus)) != 0) {
        ui->was_touched = ui->was_touched || (ui->hovering && ui->unspoken.length == 0);
        text_set(&ui->last_focus, focus);
        text_add(&ui->unspoken, "%s", focus);
    }
    if (ui->unspoken.length > 0)
        app_narrate(ui->app, text_string(&ui->unspoken), ui->was_touched);
    text_free(&ui->unspoken);
    ui->was_touched = false;
}

millis ui_frame(struct ui *ui, millis now)
{
    const struct view *view = ui->view;
    const struct screen *screen = ui_layer(ui)->screen;
    const bool board_is_up = ui_shows_board(ui);
    const bool animates = shows_match(screen) || screen == &plan_screen ||
                          screen == &puzzle_screen || screen == &drill_screen;
    const bool was_falling = motion_is_falling(&ui->motion);
    millis next = NEVER;
    arena_clear(&ui->words.arena);
    if (board_is_up && animates && ui_is_on(ui, SETTING_ANIMATION))
        next = motion_advance(&ui->motion, &view->round, ui_is_joyful(ui), now);
    else
        finish_motion(ui);
    /* The terminal's answer to a frame brings us back here, and that frame is not shown again. */
    if (next != ui->shown_until || next == NEVER || was_falling != motion_is_falling(&ui->motion))
        draw(ui);

    ui->notice_was_drawn = true;
    const bool was_seen = ui->has_seen_turn;
    ui->has_seen_turn = board_is_up && !motion_is_falling(&ui->motion);
    if (ui->has_seen_turn && !was_seen && ui->hovering && view_allows(view, EVENT_MOVE)) {
        on_hover(ui, ui->hover);
        draw(ui);
    }
    narrate(ui); /* first, since it may cut off whatever is sounding */
    app_sound_landings(ui->app, motion_airborne(&ui->motion, &view->round));
    return next;
}

millis ui_tend_meeting(struct ui *ui, millis now)
{
    enum { LOBBY_MILLIS = 2000 };
    const struct view *view = ui->view;
    if (view_allows(view, EVENT_AIM) && view->meeting.aim != ui->aim)
        app_send(ui->app, (struct event){.kind = EVENT_AIM, .column = ui->aim});
    const struct screen *screen = ui_layer(ui)->screen;
    /* The title of someone who has no game with a friend never wakes. */
    const bool shows_own = screen == &own_games_screen ||
                           (screen == &title_screen && app_own_games(ui->app)->count > 0);
    if (screen != &friends_screen && !shows_own)
        return NEVER;
    if (now >= ui->lobby_due) {
        if (shows_own)
            (void)app_read_own_games(ui->app);
        else
            (void)app_read_lobby(ui->app);
        ui->lobby_due = now + LOBBY_MILLIS;
    }
    return ui->lobby_due;
}
