/* The scoreboard, as cards beside the board or one row above it. */
#include "tui/board/scoreboard.h"

#include "tui/board/disc.h"
#include "tui/draw/widgets.h"
#include "words/play.h"

static bool is_to_move(const struct match *match, enum player player)
{
    return match_round_result(match) == RESULT_OPEN && round_mover(match_round(match)) == player;
}

static void draw_disc(struct canvas *canvas, struct point centre, int rows, enum player player,
                      enum ink surround)
{
    struct disc_shape shape;
    disc_shape_fit(&shape, disc_pitch(rows), canvas->look.glyphs);
    disc_draw(canvas, &shape, centre, disc_numbered(DISC_SOLID, player, 0, 0), surround);
}

static const char *short_name(struct words *words, const struct match *match, enum player player,
                              int columns)
{
    const char *seat = words_seat(words, match, player);
    return seat[0] ? words_within(words, seat, columns) : words_name(words, match, player);
}

static void draw_card(struct ui *ui, struct rect card, const struct match *match,
                      enum player player)
{
    struct canvas *canvas = &ui->canvas;
    struct words *words = &ui->words;
    const bool to_move = is_to_move(match, player);
    const enum ink back = to_move ? INK_CARD : INK_PAGE;
    const struct style strong = {INK_TEXT, back, true};
    const int middle = card.y + card.height / 2;
    const int text_x = card.x + (card.height == 1 ? 6 : 9);
    canvas_fill(canvas, card, back);
    if (to_move)
        canvas_text(canvas, card.x, middle, "›", (struct style){INK_ACCENT, back, true});
    draw_disc(canvas, (struct point){(card.x + text_x) / 2, middle}, card.height, player, back);

    if (card.height > 1 && words_seat(words, match, player)[0])
        canvas_text(canvas, text_x, middle - 1, words_name(words, match, player),
                    (struct style){INK_QUIET, back, false});

    const int wins = match_wins(match, player);
    const char *score = match->setup.kind == MATCH_CLASSIC
                            ? say(words, SAY_WINS_OF, wins, CLASSIC_WINS)
                            : say(words, "%d", wins);
    const int score_x = card.x + card.width - 1 - text_width(score);
    /* On a tall card, the score moves down out of a long name's way. */
    const int beside = score_x - 1 - text_x;
    const bool is_below = card.height > 1 && text_width(words_seat(words, match, player)) > beside;
    canvas_text(canvas, text_x, middle,
                short_name(words, match, player, is_below ? card.x + card.width - text_x : beside),
                strong);
    canvas_text(canvas, score_x, middle + is_below, score, strong);
}

static void draw_row(struct ui *ui, struct rect area, const struct match *match)
{
    struct canvas *canvas = &ui->canvas;
    struct words *words = &ui->words;
    const int y = area.y + area.height - 1;
    const int right = area.x + area.width;
    /* Beside two discs and the score. A short name leaves its room to the other. */
    const int room = area.width - 11;
    const int share = smaller(text_width(short_name(words, match, PLAYER_2, room)), room / 2);
    const char *first = short_name(words, match, PLAYER_1, room - share);
    const char *second = short_name(words, match, PLAYER_2, room - text_width(first));
    const char *score =
        say(words, SAY_WINS_EACH, match_wins(match, PLAYER_1), match_wins(match, PLAYER_2));
    const int second_x = right - 3 - text_width(second);
    draw_disc(canvas, (struct point){area.x + 1, y}, 1, PLAYER_1, INK_PAGE);
    draw_disc(canvas, (struct point){right - 2, y}, 1, PLAYER_2, INK_PAGE);
    canvas_text(canvas, area.x + 3, y, first,
                is_to_move(match, PLAYER_1) ? style_strong : style_quiet);
    canvas_text(canvas, second_x, y, second,
                is_to_move(match, PLAYER_2) ? style_strong : style_quiet);
    const int first_end = area.x + 3 + text_width(first);
    const int score_x = clamped(area.x + (area.width - 3) / 2, first_end + 1, second_x - 4);
    canvas_text(canvas, score_x, y, score, style_accent);
}

void scoreboard_draw(struct ui *ui, const struct layout *layout, const struct match *match)
{
    const struct rect area = layout->scores;
    if (area.height == 0)
        return;
    if (area.height > 1)
        canvas_centre(&ui->canvas, (struct rect){area.x, area.y, area.width, 1},
                      words_score_heading(&ui->words, match, area.width), style_quiet);
    if (!layout->is_wide) {
        draw_row(ui, area, match);
        return;
    }
    const int rows = area.height >= 9 ? 3 : 1;
    const int step = rows == 1 ? 1 : rows + 1;
    draw_card(ui, (struct rect){area.x, area.y + 2, area.width, rows}, match, PLAYER_1);
    draw_card(ui, (struct rect){area.x, area.y + 2 + step, area.width, rows}, match, PLAYER_2);
}
