/* The scoreboard, as a panel beside the board or one row above it. */
#include "tui/board/scoreboard.h"

#include "tui/board/disc.h"
#include "tui/draw/widgets.h"
#include "words/clocks.h"
#include "words/fair.h"
#include "words/play.h"

enum { FRAME_ROWS = 2, WIDEST_PIP = 3, TWO_BUTTONS = 19 };

static bool is_to_move(const struct match *match, enum player player)
{
    return match_round_result(match) == RESULT_OPEN && round_mover(match_round(match)) == player;
}

/* The mover stands out, and at the end the winner. */
static struct style name_style(const struct match *match, enum player player)
{
    return is_to_move(match, player) || match_round_result(match) == result_of_win(player)
               ? style_strong
               : style_quiet;
}

void scoreboard_token(struct canvas *canvas, struct point at, enum player player)
{
    disc_draw(canvas, (struct point){at.x + 1, at.y}, 1,
              (struct piece){.finish = FINISH_SOLID, .player = player}, INK_PAGE);
}

static const char *clock_face(struct ui *ui, enum player player)
{
    return ui->view->is_study ? "" : words_clock_face(&ui->words, &ui->view->match, player);
}

static struct style clock_style(const struct view *view, enum player player)
{
    if (view->match.clocks[player].left <= CLOCK_LOW_MILLIS)
        return style_accent;
    return view->clock_runs && is_to_move(&view->match, player) ? style_strong : style_quiet;
}

struct rect scoreboard_draw_clocks(struct ui *ui, struct rect area)
{
    struct canvas *canvas = &ui->canvas;
    const char *first = clock_face(ui, PLAYER_1), *second = clock_face(ui, PLAYER_2);
    const int digits = larger(text_width(first), text_width(second));
    if (digits == 0 || area.height == 0)
        return area;
    const int width = smaller(area.width + TOKEN_WIDTH, canvas->width);
    const int left = clamped(area.x - TOKEN_WIDTH / 2, 0, canvas->width - width);
    const bool has_two_buttons = ui->view->rules.pops || ui->view->meeting.must_answer;
    const bool is_tight = has_two_buttons && width - 2 * (TOKEN_WIDTH + digits + 1) < TWO_BUTTONS;
    const int token = is_tight ? 0 : TOKEN_WIDTH, side = token + digits + 1;
    const int y = area.y + area.height / 2, right = left + width - token;
    if (!is_tight && first[0] != '\0')
        scoreboard_token(canvas, (struct point){left, y}, PLAYER_1);
    if (!is_tight && second[0] != '\0')
        scoreboard_token(canvas, (struct point){right, y}, PLAYER_2);
    canvas_text(canvas, left + token, y, first, clock_style(ui->view, PLAYER_1));
    canvas_text(canvas, right - text_width(second), y, second, clock_style(ui->view, PLAYER_2));
    return (struct rect){left + side, area.y, width - 2 * side, area.height};
}

/* Where the whole name is too long, the disc beside this one tells the number. */
static const char *name_within(struct words *words, const struct match *match, enum player player,
                               int columns)
{
    const char *whole = words_player(words, match, player);
    const char *seat = words_seat(words, match, player);
    return text_width(whole) <= columns || seat[0] == '\0' ? whole
                                                           : words_within(words, seat, columns);
}

/* One for each round that the match takes. Circles would be two cells wide in some terminals. */
static void draw_pips(struct canvas *canvas, struct rect area, int wins, enum player player)
{
    const int step = smaller(area.width / CLASSIC_WINS, WIDEST_PIP + 1);
    const bool has_blocks = canvas->look.glyphs == GLYPHS_ALL;
    for (int i = 0; i < CLASSIC_WINS; i++) {
        const struct style style = {i < wins ? ink_of(INK_DISC, player) : INK_RULE, INK_PAGE,
                                    false};
        const uint32_t won = has_blocks ? U'━' : '#';
        for (int x = 0; x < step - 1; x++)
            canvas_put(canvas, area.x + i * step + x, area.y, i < wins ? won : U'─', style);
    }
}

/* The rounds won go on the second row of `area`, or else beside the name. */
static void draw_player(struct ui *ui, struct rect area, const struct match *match,
                        enum player player)
{
    struct canvas *canvas = &ui->canvas;
    struct words *words = &ui->words;
    const int wins = match_wins(match, player), right = area.x + area.width;
    const char *score =
        match->setup.kind == MATCH_CLASSIC ? say(words, SAY_WINS_OF, wins, CLASSIC_WINS) : "";
    const char *time = clock_face(ui, player);
    const int time_x = right - text_width(time), free_end = time[0] != '\0' ? time_x - 1 : right;
    const int score_x = (area.height == 1 ? free_end : right) - text_width(score);
    const int end = area.height == 1 && score[0] != '\0' ? score_x - 1 : free_end;
    canvas_text(canvas, time_x, area.y, time, clock_style(ui->view, player));
    /* The disc brings half a column of space, which will do for a name that needs the other. */
    const int longest = larger(text_width(words_player(words, match, PLAYER_1)),
                               text_width(words_player(words, match, PLAYER_2)));
    const int x = area.x + TOKEN_WIDTH + (area.x + TOKEN_WIDTH + longest != end);
    if (is_to_move(match, player))
        canvas_text(canvas, area.x - 1, area.y, "›", style_accent);
    scoreboard_token(canvas, (struct point){area.x, area.y}, player);
    canvas_text(canvas, x, area.y, name_within(words, match, player, end - x),
                name_style(match, player));
    canvas_text(canvas, score_x, area.y + area.height - 1, score, style_quiet);
    if (area.height > 1)
        draw_pips(canvas, (struct rect){x, area.y + 1, score_x - x, 1}, wins, player);
}

int scoreboard_draw_panel(struct ui *ui, struct rect room, const struct match *match)
{
    const int inside = room.height - FRAME_ROWS;
    if (inside < PLAYER_COUNT)
        return 0;
    const int lines = match->setup.kind == MATCH_CLASSIC && inside >= 2 * PLAYER_COUNT ? 2 : 1;
    const int spare = inside - lines * PLAYER_COUNT;
    const int air = spare >= 3; /* above, between and below */
    room.height = FRAME_ROWS + lines * PLAYER_COUNT + 3 * air;
    struct rect line =
        widget_panel(&ui->canvas, room, words_score_heading(&ui->words, match, room.width - 6));
    line.y += air;
    line.height = lines;
    draw_player(ui, line, match, PLAYER_1);
    line.y += lines + air;
    draw_player(ui, line, match, PLAYER_2);
    const char *series = words_series(&ui->words, match, room.width - 6);
    if (series[0] != '\0')
        canvas_centre(&ui->canvas, (struct rect){room.x, room.y + room.height - 1, room.width, 1},
                      arena_format(&ui->words.arena, " %s ", series), style_accent);
    return room.height;
}

static const char *short_name(struct words *words, const struct match *match, enum player player,
                              int columns)
{
    const char *seat = words_seat(words, match, player);
    return seat[0] ? words_within(words, seat, columns) : words_name(words, match, player);
}

static const char *whole_or(struct words *words, const struct match *match, enum player player,
                            int columns, const char *otherwise)
{
    const char *whole = words_player(words, match, player);
    return text_width(whole) <= columns ? whole : otherwise;
}

static const char *row_heading(struct words *words, const struct match *match, int columns)
{
    const char *heading = words_score_heading(words, match, columns);
    const char *series = words_series(words, match, columns);
    const char *both = arena_format(&words->arena, "%s   %s", heading, series);
    if (series[0] == '\0')
        return heading;
    return text_width(both) <= columns ? both : series;
}

void scoreboard_draw_row(struct ui *ui, struct rect area, const struct match *match)
{
    struct canvas *canvas = &ui->canvas;
    struct words *words = &ui->words;
    if (area.height == 0)
        return;
    /* One round has no score of its own to speak of, so that of the matches takes its place. */
    const bool shows_series = match_is_rematch(match) && match->setup.kind == MATCH_QUICK;
    if (area.height > 1)
        widget_status(canvas, (struct rect){area.x, area.y, area.width, 1},
                      row_heading(words, match, area.width), style_quiet);
    const struct series series = match_series(match);
    const char *score =
        shows_series
            ? say(words, SAY_WINS_EACH, series.wins[PLAYER_1], series.wins[PLAYER_2])
            : say(words, SAY_WINS_EACH, match_wins(match, PLAYER_1), match_wins(match, PLAYER_2));
    const int y = area.y + area.height - 1;
    const int right = area.x + area.width;
    /* Beside two discs and the score. A short name leaves its room to the other. */
    const int room = area.width - 8 - text_width(score);
    const char *first = words_player(words, match, PLAYER_1);
    const char *second = words_player(words, match, PLAYER_2);
    if (text_width(first) + text_width(second) > room) {
        const int share = smaller(text_width(short_name(words, match, PLAYER_2, room)), room / 2);
        first = short_name(words, match, PLAYER_1, room - share);
        second = short_name(words, match, PLAYER_2, room - text_width(first));
        if (match_own_player(match) == PLAYER_1)
            first = whole_or(words, match, PLAYER_1, room - text_width(second), first);
        else
            second = whole_or(words, match, PLAYER_2, room - text_width(first), second);
    }
    if (text_width(first) + text_width(second) > room) /* the discs still tell who is who */
        first = second = "";
    const int second_x = right - TOKEN_WIDTH - text_width(second);
    scoreboard_token(canvas, (struct point){area.x, y}, PLAYER_1);
    scoreboard_token(canvas, (struct point){right - TOKEN_WIDTH, y}, PLAYER_2);
    const int first_end =
        canvas_text(canvas, area.x + TOKEN_WIDTH, y, first, name_style(match, PLAYER_1));
    canvas_text(canvas, second_x, y, second, name_style(match, PLAYER_2));
    const int score_x = clamped(area.x + (area.width - text_width(score)) / 2, first_end + 1,
                                second_x - 1 - text_width(score));
    canvas_text(canvas, score_x, y, score, style_accent);
}
