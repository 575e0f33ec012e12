/* The player's record, board by board and level by level. */
#include "tui/draw/page.h"
#include "tui/draw/widgets.h"
#include "words/board.h"
#include "words/play.h"
#include "words/screen_menus.h"
#include "words/troubles.h"

enum { PAGE_UNAIDED, PAGE_AIDED, PAGE_COUNT };
enum { TABLE_WIDTH = 48, NARROW_NAME_WIDTH = 7 };

/* Figures that would touch in the narrow table come as a sentence. */
static void flow_table(struct flow *flow, const struct tally tallies[LEVEL_COUNT], fir_rules rules)
{
    struct words *words = &flow->ui->words;
    const bool is_wide = flow->area.width >= TABLE_WIDTH;
    flow_text(flow, 0, say(words, is_wide ? STATS_COLUMNS : STATS_COLUMNS_NARROW), style_accent);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const struct tally *tally = &tallies[level];
        if (!fir_level_plays((fir_level)level, rules))
            continue;
        const char *name = words_level(words, (fir_level)level);
        const int most = text_width(name) < NARROW_NAME_WIDTH ? 999 : 99;
        const char *narrow = tally_matches(tally) <= most ? STATS_ROW_NARROW : STATS_ROW_IN_WORDS;
        const char *row = say(words, is_wide ? STATS_ROW : narrow, name, tally->wins, tally->draws,
                              tally->losses, tally->streak, tally->best_streak);
        flow_text(flow, 0, row, tally_matches(tally) > 0 ? style_strong : style_quiet);
    }
    flow->row++;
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

static void flow_board(struct flow *flow, int page, fir_rules rules)
{
    struct words *words = &flow->ui->words;
    const struct stats stats = history_stats(app_history(flow->ui->app), rules);
    const struct tally *friends = &stats.friends, *shared = &stats.pass_and_play;
    flow_table(flow, page == PAGE_UNAIDED ? stats.unaided : stats.aided, rules);
    flow_text(flow, 0, say(words, page == PAGE_UNAIDED ? STATS_UNAIDED : STATS_AIDED), style_quiet);
    if (page != PAGE_UNAIDED)
        return;
    flow_total(flow, friends, HEADING_FRIENDS_TOTAL,
               say(words, STATS_FRIENDS, friends->wins, friends->draws, friends->losses));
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

static const struct pages pages = {PAGE_COUNT, {STATS_TABS}, TABLE_WIDTH, flow_page};

const struct screen stats_screen = {IN_PAGE, pages_draw, pages_act, NULL, &pages};
