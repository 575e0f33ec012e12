/* What a command does if the screen that is up has no use of its own for it. */
#include "tui/term/terminal.h"
#include "tui/ui.h"

/* Commands that are no more than an intention. */
static const struct {
    enum ui_action action;
    enum event_kind kind;
} intentions[] = {
    {UI_HINT, EVENT_HINT},     {UI_UNDO, EVENT_UNDO},         {UI_REDO, EVENT_REDO},
    {UI_NEW, EVENT_NEW_MATCH}, {UI_LEAVE, EVENT_LEAVE},       {UI_RESIGN, EVENT_RESIGN},
    {UI_PUNISH, EVENT_PUNISH}, {UI_RETRY, EVENT_RETRY},       {UI_PLAN, EVENT_PLAN},
    {UI_CLAIM, EVENT_CLAIM},   {UI_CALL_OFF, EVENT_CALL_OFF},
};

bool ui_ask_first(struct ui *ui)
{
    if (ui->is_confirmed)
        return false;
    ui_open(ui, &confirm_screen);
    ui_layer(ui)->subject = ui->at_hand;
    return true;
}

void ui_send(struct ui *ui, struct event event)
{
    const enum offer offer = app_offer(ui->app, event.kind);
    if ((offer == OFFER_CAUTION || offer == OFFER_CONFIRM) && ui_ask_first(ui))
        return;
    ui->top = ui->study_layer;
    app_send(ui->app, event);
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

void ui_cycle(struct ui *ui, enum setting setting, int step)
{
    if (setting == SETTING_LANGUAGE)
        app_cycle_language(ui->app, step);
    else
        app_choose(ui->app, setting, settings_cycled(ui->view->settings, setting, step));
}

void ui_copy(struct ui *ui, const char *text)
{
    text_set(&ui->clipboard, text);
    switch (terminal_clipboard()) {
    case CLIPBOARD_ON_REQUEST:
        ui_notice(ui, say(&ui->words, SAY_COPY_ASKED, text));
        break;
    case CLIPBOARD_BEHIND_TMUX:
        ui_notice(ui, say(&ui->words, SAY_COPY_IN_TMUX, text));
        break;
    case CLIPBOARD_BEHIND_SCREEN:
        ui_notice(ui, say(&ui->words, SAY_COPY_IN_SCREEN, text));
        break;
    case CLIPBOARD_NONE:
        ui_notice(ui, say(&ui->words, SAY_CANNOT_COPY, text));
        break;
    }
}

void ui_meet(struct ui *ui, struct meeting_request request)
{
    if (app_meet(ui->app, request))
        ui->top = 0;
}

static void find_opponent(struct ui *ui)
{
    struct meeting_request request = app_hosting(ui->app, false);
    request.is_for_anyone = true;
    ui_meet(ui, request);
}

static void open_listed_game(struct ui *ui, const struct match_setup *game)
{
    ui_meet(ui, (struct meeting_request){.role = lobby_is_seated(game) ? ROLE_WATCHER : ROLE_GUEST,
                                         .ticket.code = game->code});
}

static const char *voice_change(struct ui *ui, bool was_on)
{
    struct words *words = &ui->words;
    const char *problem =
        ui_is_on(ui, SETTING_MUTE) ? say(words, SAY_ALL_MUTED) : app_voice_problem(ui->app, words);
    if (was_on || problem[0] == '\0')
        return say(words, was_on ? LABEL_VOICE_OFF : LABEL_VOICE_ON);
    return say(words, SAY_VOICE_ON_BUT, problem);
}

static void toggle_voice(struct ui *ui)
{
    const bool was_on = settings_has_voice(ui->view->settings);
    ui_notice(ui, voice_change(ui, was_on));
    app_choose(ui->app, SETTING_VOICE, was_on ? CHOICE_OFF : CHOICE_ON);
}

static void toggle_threats(struct ui *ui)
{
    const bool is_on = !ui_is_on(ui, SETTING_THREATS);
    const char *legend = words_threats_marked(&ui->words, ui->view->rules);
    if (text_width(legend) > ui->canvas.width - 2) /* a second row would cover the numbers */
        legend = say(&ui->words, LABEL_THREAT_LEGEND);
    if (view_allows(ui->view, EVENT_THREATS))
        ui_notice(ui, is_on ? legend : say(&ui->words, SAY_THREATS_UNMARKED));
    ui_send(ui, (struct event){.kind = EVENT_THREATS, .is_on = is_on});
}

static void discard(struct ui *ui, int entry)
{
    (void)app_discard(ui->app, app_history(ui->app)->entries[entry]);
    while (ui->top > 0 && ui_layer(ui)->screen != &history_screen)
        ui->top--;
}

/* The screen that a command opens, with what it shows read afresh; or NULL. */
static const struct screen *prepare_screen(struct ui *ui, enum ui_action action)
{
    switch (action) {
    case UI_LEARN:
        (void)app_read_progress(ui->app);
        (void)app_read_course(ui->app);
        return &learn_screen;
    case UI_COURSE:
        (void)app_read_course(ui->app);
        return &course_screen;
    case UI_HISTORY:
        (void)app_read_history(ui->app);
        return &history_screen;
    case UI_STATS:
        (void)app_read_growth(ui->app, app_read_history(ui->app));
        return &stats_screen;
    case UI_REPORT:
        if (!ui->view->has_board)
            return NULL;
        ui_send(ui, (struct event){.kind = EVENT_REPORT});
        return view_allows(ui->view, EVENT_REPORT) ? &report_screen : NULL;
    case UI_FRIENDS:
        ui->lobby_due = 0;
        return &friends_screen;
    case UI_OWN_GAMES:
        return &own_games_screen;
    case UI_ENTER_CODE:
        text_free(&ui->field);
        return &code_screen;
    case UI_REACTIONS:
        return ui->view->offers[EVENT_SAY] != OFFER_NONE ? &reactions_screen : NULL;
    case UI_MENU:
        return ui->study_layer > 0 ? &study_menu_screen : &menu_screen;
    case UI_BOARDS:
        return &boards_screen;
    case UI_OPTIONS:
        return &options_screen;
    case UI_HELP:
        return &help_screen;
    default:
        return NULL;
    }
}

void ui_do(struct ui *ui, struct command command)
{
    ui->at_hand = command;
    ui->canvas.text_page = command.action == UI_READ_ON ? ui->canvas.text_page + 1 : 0;
    if (ui_layer(ui)->screen->act(ui, command))
        return;
    const struct screen *screen = prepare_screen(ui, command.action);
    if (screen)
        ui_open(ui, screen);
    for (int i = 0; i < COUNT_OF(intentions); i++)
        if (intentions[i].action == command.action)
            ui_send(ui, (struct event){.kind = intentions[i].kind, .round = NULL});
    switch (command.action) {
    case UI_BACK:
        if (ui->top > 0 && ui->top == ui->study_layer)
            ui_send(ui, (struct event){.kind = EVENT_CLOSE});
        else
            ui->top = larger(0, ui->top - 1);
        break;
    case UI_REVIEW:
        if (ui->view->has_board)
            ui_send(ui, (struct event){.kind = EVENT_REVIEW, .match = NULL});
        break;
    case UI_ANALYSE: /* a menu that it came from stays open behind it */
        app_send(ui->app, (struct event){.kind = EVENT_ANALYSE, .round = NULL});
        break;
    case UI_TAKE_DRAW:
        ui_send(ui, (struct event){.kind = EVENT_MOVE, .move = FIR_TAKE_DRAW});
        break;
    case UI_THREATS:
        toggle_threats(ui);
        break;
    case UI_PASTE:
        ui_notice(ui, say(&ui->words, SAY_PASTE_IGNORED));
        break;
    case UI_RESUME:
        (void)app_resume(ui->app, app_unfinished(ui->app)->file);
        break;
    case UI_DISCARD_ENTRY:
        if (!ui_ask_first(ui))
            discard(ui, command.value);
        break;
    case UI_FIND_OPPONENT:
        find_opponent(ui);
        break;
    case UI_HOST:
        ui_meet(ui, app_hosting(ui->app, command.value != 0));
        break;
    case UI_LISTED_GAME:
        open_listed_game(ui, &app_lobby(ui->app)->games[command.value]);
        break;
    case UI_OWN_GAME:
        ui_meet(ui, own_game_request(&app_own_games(ui->app)->list[command.value]));
        break;
    case UI_SAY:
        ui_send(ui, (struct event){.kind = EVENT_SAY, .reaction = command.value});
        break;
    case UI_ALLOW:
    case UI_DECLINE:
        if (ui->view->meeting.must_answer)
            ui_send(ui, (struct event){.kind = command.action == UI_ALLOW ? EVENT_ALLOW
                                                                          : EVENT_DECLINE});
        break;
    case UI_COPY_CODE:
        ui_copy(ui, ticket_text(&ui->view->meeting.ticket).text);
        break;
    case UI_MOUSE_OFF:
        if (ui_ask_first(ui))
            break;
        app_choose(ui->app, SETTING_MOUSE, CHOICE_OFF);
        ui->top--;
        break;
    case UI_VOICE:
        toggle_voice(ui);
        break;
    case UI_MUTE:
        ui_notice(ui, say(&ui->words, ui_is_on(ui, SETTING_MUTE) ? SAY_SOUND_BACK : LABEL_MUTED));
        ui_cycle(ui, SETTING_MUTE, 1);
        break;
    case UI_REDRAW:
        ui->wants_redraw = true;
        break;
    case UI_QUIT:
        app_quit(ui->app);
        break;
    default:
        break;
    }
}
