/* Prints sentences, and feeds them to the narrator at its own pace. */
#include "line/dialog.h"

#include "app/loop.h"
#include "line/wording_coach.h"
#include "voice/speech.h"

#include <string.h>

/* Short pieces start sooner. */
enum { SPOKEN_PIECE_SIZE = 100 };

static bool is_narrated(const struct dialog *dialog)
{
    return settings_on(&dialog->app->settings, SETTING_NARRATE);
}

void dialog_say(struct dialog *dialog, struct phrase words)
{
    if (!dialog->has_utf8 || settings_on(&dialog->app->settings, SETTING_ASCII))
        words = name_in_ascii(words.text);
    size_t length = strlen(words.text);
    if (length == 0)
        return;
    words.text[length++] = '\n';
    loop_write(dialog->app, (struct span){words.text, length});
    if (is_narrated(dialog) && length <= UNSPOKEN_SIZE - dialog->unspoken_length) {
        memcpy(dialog->unspoken + dialog->unspoken_length, words.text, length);
        dialog->unspoken_length += length;
    }
}

void dialog_tell(struct dialog *dialog, enum sentence sentence)
{
    dialog_say(dialog, wording_sentence(sentence));
}

void dialog_prompt(struct dialog *dialog)
{
    const struct app *app = dialog->app;
    const struct phrase awaited = wording_meeting_status(&app->session);
    if (awaited.text[0] != '\0' && !session_is_studying(&app->session))
        dialog_say(dialog, awaited);
    else if (app->session.phase == PHASE_TITLE)
        dialog_say(dialog, wording_title(app->has_offer ? &app->offer.summary : NULL));
    else if (app->session.phase == PHASE_REPLAY)
        dialog_tell(dialog, app->session.replay.is_review ? SAY_REVIEW_KEYS : SAY_REPLAY_KEYS);
    else if (app->session.phase == PHASE_ANALYSIS)
        dialog_tell(dialog, SAY_ANALYSIS_KEYS);
    else if (app->session.phase == PHASE_PUZZLE)
        dialog_say(dialog, wording_quiz_prompt(&app->session));
    else
        dialog_say(dialog, wording_prompt(&app->session.match));
}

void dialog_read_board(struct dialog *dialog, const struct match *view)
{
    const fir_board board = round_board(match_round(view));
    if (fir_board_count(board) > 0)
        dialog_tell(dialog, SAY_FROM_THE_BOTTOM);
    for (int column = 0; column < FIR_COLUMNS; column++)
        if (fir_board_height(board, column) > 0)
            dialog_say(dialog, wording_column(view, column));
    dialog_say(dialog, wording_empty_columns(board));
    dialog_say(dialog, wording_winning_lines(board));
}

static struct phrase take_piece(struct dialog *dialog)
{
    struct phrase piece = {""};
    struct span rest = {dialog->unspoken, dialog->unspoken_length};
    while (rest.length > 0) {
        struct span after = rest;
        const struct span line = span_take_line(&after);
        if (piece.text[0] != '\0' && strlen(piece.text) + line.length > SPOKEN_PIECE_SIZE)
            break;
        phrase_add(&piece, "%.*s ", (int)line.length, line.start);
        rest = after;
    }
    memmove(dialog->unspoken, rest.start, rest.length);
    dialog->unspoken_length = rest.length;
    return piece;
}

bool dialog_narrate(struct dialog *dialog)
{
    while (dialog->unspoken_length > 0 && !speech_is_busy(dialog->app->speech))
        app_narrate(dialog->app, take_piece(dialog).text, false);
    return is_narrated(dialog) && speech_is_busy(dialog->app->speech);
}

void dialog_interrupt(struct dialog *dialog)
{
    dialog->unspoken_length = 0;
    app_narrate(dialog->app, "", true);
}
