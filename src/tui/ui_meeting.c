/* What the full-screen game does on any screen during a match between two terminals. */
#include "tui/ui.h"
#include "words/meeting.h"
#include "words/play.h"

enum { LOBBY_MILLIS = 2000 };

void ui_meet(struct ui *ui, struct meeting_request request)
{
    if (app_meet(ui->app, request))
        ui->top = 0;
}

static void do_action(struct ui *ui, enum action_kind kind, int value)
{
    ui->top = ui->study_layer;
    app_action(ui->app, kind, value);
}

static void open_listed_game(struct ui *ui, const struct match_setup *game)
{
    ui_meet(ui, (struct meeting_request){.role = lobby_is_seated(game) ? ROLE_WATCHER : ROLE_GUEST,
                                         .ticket.code = game->code});
}

bool ui_do_meeting(struct ui *ui, struct command command)
{
    const struct session *session = &ui->app->session;
    switch (command.action) {
    case UI_FRIENDS:
        ui->lobby_due = 0;
        ui_open(ui, &friends_screen);
        return true;
    case UI_LISTED_GAME:
        open_listed_game(ui, &ui->app->lobby.games[command.value]);
        return true;
    case UI_REACTIONS:
        if (session->meeting.role == ROLE_HOST || session->meeting.role == ROLE_GUEST)
            ui_open(ui, &reactions_screen);
        return true;
    case UI_SAY:
        do_action(ui, ACTION_SAY, command.value);
        return true;
    case UI_ALLOW:
    case UI_DECLINE:
        if (session_must_answer(session))
            do_action(ui, command.action == UI_ALLOW ? ACTION_ALLOW : ACTION_DECLINE, 0);
        return true;
    case UI_RESIGN:
        if (!ui_ask_first(ui, command))
            do_action(ui, ACTION_RESIGN, 0);
        return true;
    case UI_COPY_CODE:
        ui_copy(ui, ticket_text(&session->meeting.ticket));
        return true;
    default:
        return false;
    }
}

bool ui_hear_meeting(struct ui *ui, const struct announcement *news, struct phrase words)
{
    const struct session *session = &ui->app->session;
    const bool calls = (news->news == NEWS_TURN && session_awaits_drop(session)) ||
                       (news->news == NEWS_UNDO_ASKED && session_must_answer(session));
    if (calls && session->meeting.role != ROLE_NONE)
        ui->wants_bell = !settings_on(&ui->app->settings, SETTING_MUTE);
    /* A watcher presses no key that would clear it. */
    if (news->news == NEWS_MOVED && session->meeting.role == ROLE_WATCHER)
        ui->notice.text[0] = '\0';
    const bool is_in_status = news->news == NEWS_WAITING || news->news == NEWS_NO_ANSWER ||
                              news->news == NEWS_LEFT || news->news == NEWS_READY ||
                              news->news == NEWS_UNDO_ASKED;
    if (!is_in_status || (ui->top > 0 && session->phase != PHASE_TITLE))
        return false;
    ui->notice.text[0] = '\0';
    phrase_add(&ui->unspoken, "%s. ", words.text);
    return true;
}

millis ui_tend_meeting(struct ui *ui, millis now)
{
    const struct session *session = &ui->app->session;
    if (session->meeting.role != ROLE_NONE && session->phase == PHASE_TURN &&
        session_awaits_drop(session) && session->meeting.aim != ui->aim)
        app_action(ui->app, ACTION_AIM, ui->aim);
    if (ui_layer(ui)->screen != &friends_screen)
        return NEVER;
    if (now >= ui->lobby_due) {
        lobby_list(&ui->app->lobby);
        ui->lobby_due = now + LOBBY_MILLIS;
    }
    return ui->lobby_due;
}

struct phrase ui_window_title(const struct ui *ui)
{
    const struct session *session = &ui->app->session;
    struct phrase title = meeting_status(session);
    if (session->meeting.role == ROLE_NONE)
        return title;
    if (session_bars_coach(session) && (title.text[0] == '\0' || session_awaits_drop(session)))
        title = phrase_turn(&session->match);
    else if (title.text[0] == '\0')
        title = phrase_outcome(&session->match);
    phrase_add(&title, " - Four in a Row");
    return name_in_ascii(title.text);
}
