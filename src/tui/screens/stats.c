/* The player's record, board by board and level by level. */
#include "store/friends.h"
#include "tui/draw/page.h"
#include "tui/draw/widgets.h"
#include "tui/screens/growth.h"
#include "words/board.h"
#include "words/fair.h"
#include "words/growth.h"
#include "words/play.h"
#include "words/screen_menus.h"
#include "words/tallies.h"
#include "words/troubles.h"

enum { PAGE_UNAIDED, PAGE_AIDED, PAGE_GROWTH, PAGE_COUNT };
enum { PAGE_WIDTH = 71, WIDE_TABLE = 48, BAR_GAP = 3, BAR_WIDTH = 20 };
enum { TREND_ROWS = 3, CAPTION_GAP = 2, TREND_STEP = 3 };

struct share_bar {
    const struct tally *tally;
    int width;
};

/* Won, drawn and lost, in the table's order. Each that there is gets a cell at least. */
static void draw_shares(struct canvas *canvas, struct point corner, const void *subject)
{
    const struct share_bar *bar = subject;
    const struct {
        int count;
        enum outcome outcome;
        uint32_t plain;
    } parts[] = {{bar->tally->wins, OUTCOME_WON, U'█'},
                 {bar->tally->draws, OUTCOME_DRAWN, U'─'},
                 {bar->tally->losses, OUTCOME_LOST, U'░'}};
    int spare = bar->width, matches = tally_matches(bar->tally);
    for (int i = 0; i < COUNT_OF(parts); i++)
        spare -= parts[i].count > 0;
    for (int i = 0; i < COUNT_OF(parts) && matches > 0; i++) {
        const int share = spare * parts[i].count / matches;
        const uint32_t glyph = canvas->look.depth == COLORS_NONE ? parts[i].plain : U'■';
        for (int x = 0; x < share + (parts[i].count > 0); x++)
            canvas_put(canvas, corner.x++, corner.y, glyph,
                       (struct style){outcome_ink(parts[i].outcome), INK_PAGE, false});
        spare -= share;
        matches -= parts[i].count;
    }
}

/* Beside the row that was laid out last; or under it, in a window that has the rows. */
static void flow_shares(struct flow *flow, const struct tally_table *table,
                        const struct tally *tally)
{
    const bool is_beside = flow->area.width >= table->width + BAR_GAP + BAR_WIDTH;
    if (!is_beside && !dialog_is_framed(&flow->ui->canvas))
        return;
    const int under = smaller(table->width, flow->area.width);
    const struct share_bar bar = {tally, is_beside ? BAR_WIDTH : under};
    flow->row -= is_beside;
    flow_picture(flow, is_beside ? table->width + BAR_GAP : 0, (struct point){bar.width, 1},
                 draw_shares, &bar);
    flow->row++;
}

static void flow_table(struct flow *flow, const struct tally tallies[BOT_COUNT], fir_rules rules)
{
    struct words *words = &flow->ui->words;
    const struct tally_table table = words_tally_table(words, flow->area.width);
    flow_text(flow, 0, table.heads, style_accent);
    for (int bot = 0; bot < BOT_COUNT; bot++) {
        const struct tally *tally = &tallies[bot];
        if (bot == BOT_RIVAL ? tally_matches(tally) == 0 : !fir_level_plays((fir_level)bot, rules))
            continue;
        if (tally_matches(tally) > 0) {
            flow_text(flow, 0, words_tally(words, &table, bot, tally), style_strong);
            flow_shares(flow, &table, tally);
            continue;
        }
        flow_text(flow, 0, words_level(words, bot), style_quiet);
        flow->row--;
        flow_text(flow, table.unplayed, say(words, STATS_UNPLAYED), style_quiet);
    }
}

struct trend_chart {
    const char *captions[TREND_ROWS];
    int indent, width, count;
    struct bar bars[TREND_LENGTH];
};

static void draw_trend(struct canvas *canvas, struct point corner, const void *subject)
{
    const struct trend_chart *chart = subject;
    const struct rect area = {corner.x + chart->indent, corner.y, chart->width - chart->indent,
                              TREND_ROWS};
    for (int row = 0; row < TREND_ROWS; row++)
        canvas_text(canvas, corner.x, corner.y + row, chart->captions[row], style_quiet);
    widget_bars(canvas, area, chart->bars, chart->count, -1, 1, -1);
    /* On the axis a draw would look like no match at all. */
    for (int i = 0; i < chart->count; i++) {
        const struct rect place = widget_bar_area(area, chart->count, i);
        for (int x = 0; chart->bars[i].value == 0 && x < larger(1, place.width - 1); x++)
            canvas_put(canvas, place.x + x, area.y + 1, U'━', style_strong);
    }
}

static void flow_trend(struct flow *flow, const struct trend *trend)
{
    struct words *words = &flow->ui->words;
    if (trend->count < 2)
        return;
    struct trend_chart chart = {.captions = {say(words, STATS_TREND_WON),
                                             say(words, STATS_TREND_DRAWN),
                                             say(words, STATS_TREND_LOST)}};
    for (int row = 0; row < TREND_ROWS; row++)
        chart.indent = larger(chart.indent, text_width(chart.captions[row]) + CAPTION_GAP);
    const int room = flow->area.width - chart.indent;
    chart.count = clamped(room / 2, 0, trend->count);
    chart.width = chart.indent + smaller(room, chart.count * TREND_STEP);
    for (int i = 0; i < chart.count; i++) {
        const enum outcome outcome = trend->outcomes[trend->count - chart.count + i];
        chart.bars[i] = (struct bar){(outcome == OUTCOME_WON) - (outcome == OUTCOME_LOST),
                                     outcome_ink(outcome)};
    }
    flow->row++;
    flow_text(flow, 0, say_count(words, chart.count, STATS_TREND, chart.count), style_accent);
    flow_picture(flow, 0, (struct point){chart.width, TREND_ROWS}, draw_trend, &chart);
    flow->row += TREND_ROWS;
}

static void flow_total(struct flow *flow, const struct tally *tally, const char *heading,
                       const char *total)
{
    if (tally_matches(tally) == 0)
        return;
    flow->row++;
    flow_text(flow, 0, say_plain(&flow->ui->words, heading), style_accent);
    flow_text(flow, 0, total, style_text);
}

static void flow_friends(struct flow *flow, fir_rules rules)
{
    struct friend_list list = history_friends(app_history(flow->ui->app), rules);
    for (size_t i = 0; i < list.count; i++) {
        const struct tally *tally = &list.friends[i].tally;
        flow_text(flow, flow->area.width >= WIDE_TABLE ? 2 : 0,
                  say(&flow->ui->words, SAY_ONE_FRIEND, list.friends[i].name.text, tally->wins,
                      tally->draws, tally->losses),
                  style_text);
    }
    friend_list_free(&list);
}

static void flow_board(struct flow *flow, int page, fir_rules rules)
{
    struct words *words = &flow->ui->words;
    const struct stats stats = history_stats(app_history(flow->ui->app), rules);
    const struct tally *friends = &stats.friends, *shared = &stats.pass_and_play;
    const struct trend *trend = page == PAGE_UNAIDED ? &stats.unaided_trend : &stats.aided_trend;
    flow_text(flow, 0, say(words, page == PAGE_UNAIDED ? STATS_UNAIDED : STATS_AIDED), style_quiet);
    flow->row += dialog_is_framed(&flow->ui->canvas);
    if (trend->count > 0) {
        flow_table(flow, page == PAGE_UNAIDED ? stats.unaided : stats.aided, rules);
    } else {
        flow_text(flow, 0, say(words, STATS_EMPTY), style_strong);
        flow_text(flow, 0,
                  say(words, page == PAGE_UNAIDED ? STATS_EMPTY_UNAIDED : STATS_EMPTY_AIDED),
                  style_text);
    }
    flow_trend(flow, trend);
    if (page != PAGE_UNAIDED)
        return;
    flow_total(flow, friends, HEADING_FRIENDS_TOTAL,
               say(words, STATS_FRIENDS, friends->wins, friends->draws, friends->losses));
    flow_friends(flow, rules);
    flow_total(flow, shared, HEADING_SHARED_TOTAL,
               say(words, STATS_SHARED, shared->wins, shared->losses, shared->draws));
}

static void flow_further_board(struct flow *flow, int page, fir_rules rules)
{
    flow->row++;
    flow_text(flow, 0, words_board(&flow->ui->words, rules), style_strong);
    flow_board(flow, page, rules);
}

/* The chosen board comes first, or last if only others have matches. The standard one needs no
 * name while it is alone. */
static void flow_page(struct flow *flow, int page)
{
    struct words *words = &flow->ui->words;
    const fir_rules chosen = flow->ui->view->rules;
    const struct boards played = history_boards(app_history(flow->ui->app));
    if (app_has_missed_matches(flow->ui->app)) {
        flow_text(flow, 0, say(words, SAY_MATCHES_UNREAD), style_accent);
        if (played.count == 0)
            return;
    }
    if (page == PAGE_GROWTH) {
        flow_growth(flow);
        return;
    }
    fir_rules first = played.count > 0 ? played.list[0] : chosen;
    for (int i = 0; i < played.count; i++)
        if (rules_equal(played.list[i], chosen))
            first = chosen;
    if (!rules_are_standard(first) || played.count > 1 || !rules_equal(first, chosen))
        flow_text(flow, 0, words_board(words, first), style_strong);
    flow_board(flow, page, first);
    for (int i = 0; i < played.count; i++)
        if (!rules_equal(played.list[i], first))
            flow_further_board(flow, page, played.list[i]);
    if (!rules_equal(first, chosen))
        flow_further_board(flow, page, chosen);
}

static const struct pages pages = {
    PAGE_COUNT, {STATS_TABS, STATS_TAB_GROWTH}, PAGE_WIDTH, flow_page};

const struct screen stats_screen = {IN_PAGE, pages_draw, pages_act, NULL, &pages};
