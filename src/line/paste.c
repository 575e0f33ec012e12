/* A position that comes to the analysis board in several lines. */
#include "line/paste.h"

#include "line/command.h"
#include "line/inbox.h"
#include "words/positions.h"

/* The lines of a paste follow each other sooner than this. */
enum { PAUSE_MILLIS = 300 };

enum { MOST_ROWS = 4 * FIR_MOST_SIDE };

static fir_rules rules_of(const struct dialog *dialog)
{
    return app_view(dialog->app)->rules;
}

bool paste_open(struct dialog *dialog, struct span text)
{
    struct round round;
    const struct position_fault fault = position_read_round(
        text, rules_of(dialog), app_paste_flags(dialog->app), &(int){0}, &round);
    if (fault.kind != POSITION_GOOD)
        dialog_tell(dialog, SAY_NOT_A_GAME, words_position_fault(&dialog->words, &fault));
    else
        app_send(dialog->app, (struct event){.kind = EVENT_ANALYSE, .round = &round});
    return fault.kind == POSITION_GOOD && app_view(dialog->app)->scene == SCENE_ANALYSIS;
}

void paste_end(struct paste *paste, struct dialog *dialog)
{
    if (paste->gatherer.has_content)
        (void)paste_open(dialog, text_span(&paste->gatherer.held));
    gatherer_clear(&paste->gatherer);
    paste->awaits_more = paste->has_board = false;
}

/* "a b c d e f g" is a game and a command too, but labels if a board comes after it. */
static bool stands_alone(const struct paste *paste, const struct dialog *dialog, struct span line)
{
    if (read_move(line, &(int){0}))
        return true;
    const enum picture_line kind = picture_line_kind(line, position_size(rules_of(dialog)));
    if (kind == PICTURE_LINE_LABELS || kind == PICTURE_LINE_ROW || kind == PICTURE_LINE_RULE)
        return false;
    fir_game game;
    struct span rest = line;
    const bool is_command = command_exists(span_take_word(&rest));
    return (is_command && (rest.length == 0 || !paste->gatherer.is_match)) ||
           line.length > INBOX_LINE_LIMIT ||
           position_parse(line, rules_of(dialog), app_paste_flags(dialog->app), &game).kind ==
               POSITION_GOOD;
}

bool paste_take(struct paste *paste, struct dialog *dialog, struct span line, millis now)
{
    struct gatherer *gatherer = &paste->gatherer;
    if (paste->has_board) {
        const enum picture_line kind = picture_line_kind(line, position_size(rules_of(dialog)));
        if ((kind == PICTURE_LINE_FRAME && !read_move(line, &(int){0})) ||
            (kind == PICTURE_LINE_ROW && gatherer->rows++ < MOST_ROWS)) {
            if (kind == PICTURE_LINE_ROW) {
                text_add_span(&gatherer->held, line);
                text_add(&gatherer->held, "\n");
            }
            paste->pause_ends = now + PAUSE_MILLIS;
            return true;
        }
        paste_end(paste, dialog);
    }
    if (app_view(dialog->app)->scene != SCENE_ANALYSIS || dialog->asks.length > 0) {
        gatherer->place = AFTER_OTHER;
        return false;
    }
    const bool is_alone = stands_alone(paste, dialog, line);
    enum gathered step = gatherer_offer(gatherer, line, rules_of(dialog), is_alone);
    if (step == GATHERED_WITHOUT) {
        paste_end(paste, dialog);
        step = gatherer_offer(gatherer, line, rules_of(dialog), is_alone);
    }
    paste->has_board =
        step == GATHERED_WHOLE && gatherer->has_content && gatherer->rows >= rules_of(dialog).rows;
    if (step == GATHERED_WHOLE && !paste->has_board)
        paste_end(paste, dialog);
    paste->awaits_more = step != GATHERED_NOT || gatherer->place != AFTER_OTHER;
    paste->pause_ends = now + PAUSE_MILLIS;
    return step != GATHERED_NOT;
}

millis paste_wait(struct paste *paste, struct dialog *dialog, millis now)
{
    struct gatherer *gatherer = &paste->gatherer;
    if (!paste->awaits_more || now < paste->pause_ends)
        return paste->awaits_more ? paste->pause_ends : NEVER;
    paste->awaits_more = false;
    gatherer->place = AFTER_OTHER; /* what comes now is typed, and no caption */
    /* A board may be typed row by row. */
    if (gatherer->rows > 0 && !paste->has_board)
        dialog_tell(dialog, SAY_INPUT_ROWS_SO_FAR, gatherer->rows, rules_of(dialog).rows);
    else if (!gatherer->is_match && gatherer->depth == 0)
        paste_end(paste, dialog);
    return now;
}
