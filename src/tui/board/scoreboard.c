/* The scoreboard, as cards beside the board or one row above it. */
#include "tui/board/scoreboard.h"

#include "tui/board/disc.h"
#include "tui/draw/widgets.h"
#include "words/play.h"

static bool is_to_move(const struct match *match, enum player player)
{
    const struct round *round = match_round(match);
    return !match->is_resigned && round_result(round) == RESULT_OPEN &&
           round_mover(round) == player;
}

static void draw_disc(struct canvas *canvas, struct point centre, int rows, enum player player,
                      enum ink surround)
{
    struct disc_shape shape;
    disc_shape_fit(&shape, disc_pitch(rows), canvas->look.glyphs);
    disc_draw(canvas, &shape, centre, disc_numbered(DISC_SOLID, player, 0, 0), surround);
}

static struct phrase short_name(const struct match *match, enum player player, int letters)
{
    const struct phrase seat = phrase_seat(match, player);
    return seat.text[0] ? name_shortened(seat.text, letters)
                        : phrase_of("Player %d", player_number(player));
}

static void draw_card(struct canvas *canvas, struct rect card, const struct match *match,
                      enum player player)
{
    const bool to_move = is_to_move(match, player);
    const enum ink back = to_move ? INK_CARD : INK_PAGE;
    const struct style strong = {INK_TEXT, back, true};
    const int middle = card.y + card.height / 2;
    const int text_x = card.x + (card.height == 1 ? 6 : 9);
    const struct phrase seat = phrase_seat(match, player);
    canvas_fill(canvas, card, back);
    if (to_move)
        canvas_text(canvas, card.x, middle, "›", (struct style){INK_ACCENT, back, true});
    draw_disc(canvas, (struct point){(card.x + text_x) / 2, middle}, card.height, player, back);

    if (card.height > 1 && seat.text[0])
        canvas_text(canvas, text_x, middle - 1, phrase_of("Player %d", player_number(player)).text,
                    (struct style){INK_QUIET, back, false});

    const int wins = match_wins(match, player);
    const struct phrase score = match->setup.kind == MATCH_CLASSIC
                                    ? phrase_of("%d of %d", wins, CLASSIC_WINS)
                                    : phrase_of("%d", wins);
    const int score_x = card.x + card.width - 1 - text_width(score.text);
    canvas_text(canvas, text_x, middle, short_name(match, player, score_x - 1 - text_x).text,
                strong);
    canvas_text(canvas, score_x, middle, score.text, strong);
}

static struct phrase heading(const struct match *match)
{
    struct phrase text = phrase_match(match);
    const int draws = match_draws(match);
    if (draws > 0 && match->setup.kind == MATCH_CLASSIC)
        text = phrase_of("Round %d, %d drawn", match->round_count, draws);
    return text;
}

static void draw_row(struct canvas *canvas, struct rect area, const struct match *match)
{
    const int y = area.y + area.height - 1;
    const int right = area.x + area.width;
    /* Beside two discs and the score. A short name leaves its room to the other. */
    const int room = area.width - 11;
    const int second = smaller(text_width(phrase_seat(match, PLAYER_2).text), room / 2);
    const struct phrase first = short_name(match, PLAYER_1, room - second);
    const struct phrase names[] = {first,
                                   short_name(match, PLAYER_2, room - text_width(first.text))};
    const struct phrase score =
        phrase_of("%d-%d", match_wins(match, PLAYER_1), match_wins(match, PLAYER_2));
    const int second_x = right - 3 - text_width(names[PLAYER_2].text);
    draw_disc(canvas, (struct point){area.x + 1, y}, 1, PLAYER_1, INK_PAGE);
    draw_disc(canvas, (struct point){right - 2, y}, 1, PLAYER_2, INK_PAGE);
    canvas_text(canvas, area.x + 3, y, names[PLAYER_1].text,
                is_to_move(match, PLAYER_1) ? style_strong : style_quiet);
    canvas_text(canvas, second_x, y, names[PLAYER_2].text,
                is_to_move(match, PLAYER_2) ? style_strong : style_quiet);
    const int first_end = area.x + 3 + text_width(names[PLAYER_1].text);
    const int score_x = clamped(area.x + (area.width - 3) / 2, first_end + 1, second_x - 4);
    canvas_text(canvas, score_x, y, score.text, style_accent);
}

void scoreboard_draw(struct canvas *canvas, const struct layout *layout, const struct match *match)
{
    const struct rect area = layout->scores;
    if (area.height == 0)
        return;
    if (area.height > 1)
        canvas_centre(canvas, (struct rect){area.x, area.y, area.width, 1}, heading(match).text,
                      style_quiet);
    if (!layout->is_wide) {
        draw_row(canvas, area, match);
        return;
    }
    const int rows = area.height >= 9 ? 3 : 1;
    const int step = rows == 1 ? 1 : rows + 1;
    draw_card(canvas, (struct rect){area.x, area.y + 2, area.width, rows}, match, PLAYER_1);
    draw_card(canvas, (struct rect){area.x, area.y + 2 + step, area.width, rows}, match, PLAYER_2);
}
