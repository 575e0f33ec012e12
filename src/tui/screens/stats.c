/* The player's record, level by level. */
#include "tui/draw/page.h"
#include "tui/draw/widgets.h"
#include "words/play.h"

enum { PAGE_UNAIDED, PAGE_AIDED, PAGE_COUNT };
enum { TABLE_WIDTH = 48 };

static void flow_table(struct flow *flow, const struct tally tallies[LEVEL_COUNT])
{
    const bool is_wide = flow->area.width >= TABLE_WIDTH;
    flow_text(flow, 0,
              is_wide ? "Level        Won   Drawn    Lost  Streak    Best"
                      : "Level  Won Tie Lost Streak Top",
              style_accent);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const struct tally *tally = &tallies[level];
        const struct phrase row =
            phrase_of(is_wide ? "%-8s%8d%8d%8d%8d%8d" : "%-7s%3d%4d%5d%7d%4d",
                      phrase_level((fir_level)level).text, tally->wins, tally->draws, tally->losses,
                      tally->streak, tally->best_streak);
        flow_text(flow, 0, row.text, tally_matches(tally) > 0 ? style_strong : style_quiet);
    }
    flow->row++;
}

static void flow_page(const struct ui *ui, struct flow *flow, int page)
{
    const struct stats stats = history_stats(&ui->app->history);
    const struct tally *shared = &stats.pass_and_play;
    flow_table(flow, page == PAGE_UNAIDED ? stats.unaided : stats.aided);
    flow_text(flow, 0,
              page == PAGE_UNAIDED ? "Matches that you played with no help."
                                   : "Matches with undo, hints or a given start.",
              style_quiet);
    if (page == PAGE_UNAIDED && tally_matches(&stats.friends) > 0) {
        flow->row++;
        flow_text(flow, 0, "Friends, all matches", style_accent);
        flow_text(flow, 0,
                  phrase_of("%d won, %d drawn, %d lost.", stats.friends.wins, stats.friends.draws,
                            stats.friends.losses)
                      .text,
                  style_text);
    }
    if (page == PAGE_UNAIDED && tally_matches(shared) > 0) {
        flow->row++;
        flow_text(flow, 0, "Pass and play, all matches", style_accent);
        flow_text(flow, 0,
                  phrase_of("Player 1 won %d, Player 2 won %d, %d drawn.", shared->wins,
                            shared->losses, shared->draws)
                      .text,
                  style_text);
    }
}

static const struct pages pages = {PAGE_COUNT, {"No help", "Helped"}, TABLE_WIDTH, flow_page};

static void draw(struct ui *ui)
{
    pages_draw(ui, &pages);
}

static bool act(struct ui *ui, struct command command)
{
    return pages_act(ui, &pages, command);
}

const struct screen stats_screen = {pages_context, draw, act, NULL};
