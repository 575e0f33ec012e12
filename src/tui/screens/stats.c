/* The player's record, level by level. */
#include "tui/draw/page.h"
#include "tui/draw/widgets.h"
#include "words/play.h"
#include "words/screen_menus.h"
#include "words/troubles.h"

enum { PAGE_UNAIDED, PAGE_AIDED, PAGE_COUNT };
enum { TABLE_WIDTH = 48, NARROW_NAME_WIDTH = 7 };

/* Figures that would touch in the narrow table come as a sentence. */
static void flow_table(struct flow *flow, const struct tally tallies[LEVEL_COUNT])
{
    struct words *words = &flow->ui->words;
    const bool is_wide = flow->area.width >= TABLE_WIDTH;
    flow_text(flow, 0, say(words, is_wide ? STATS_COLUMNS : STATS_COLUMNS_NARROW), style_accent);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const struct tally *tally = &tallies[level];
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

static void flow_page(struct flow *flow, int page)
{
    struct words *words = &flow->ui->words;
    const struct stats *stats = &flow->ui->stats;
    const struct tally *friends = &stats->friends, *shared = &stats->pass_and_play;
    if (app_has_missed_matches(flow->ui->app)) {
        flow_text(flow, 0, say(words, SAY_MATCHES_UNREAD), style_accent);
        if (stats_are_empty(stats))
            return;
    }
    flow_table(flow, page == PAGE_UNAIDED ? stats->unaided : stats->aided);
    flow_text(flow, 0, say(words, page == PAGE_UNAIDED ? STATS_UNAIDED : STATS_AIDED), style_quiet);
    if (page != PAGE_UNAIDED)
        return;
    flow_total(flow, friends, HEADING_FRIENDS_TOTAL,
               say(words, STATS_FRIENDS, friends->wins, friends->draws, friends->losses));
    flow_total(flow, shared, HEADING_SHARED_TOTAL,
               say(words, STATS_SHARED, shared->wins, shared->losses, shared->draws));
}

static const struct pages pages = {PAGE_COUNT, {STATS_TABS}, TABLE_WIDTH, flow_page};

const struct screen stats_screen = {IN_PAGE, pages_draw, pages_act, NULL, &pages};
