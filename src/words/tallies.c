/* The table of results against each level. printf() pads by bytes, so spaces are counted here. */
#include "words/tallies.h"

#include "base/unicode.h"
#include "words/play.h"

/* TRANSLATORS: The heads of a table of matches, each best in 7 columns or fewer. */
#define STATS_COLUMNS                                                                              \
    C_("column", "Level"), C_("column", "Won"), C_("column", "Drawn"), C_("column", "Lost"),       \
        C_("column", "Streak"), C_("column", "Best")
/* TRANSLATORS: The same heads on a phone. Level, Won, Tie, Lost, Streak and Top (the best streak)
 * should take 24 columns together, so abbreviate. */
#define STATS_COLUMNS_NARROW                                                                       \
    C_("narrow column", "Level"), C_("narrow column", "Won"), C_("narrow column", "Tie"),          \
        C_("narrow column", "Lost"), C_("narrow column", "Streak"), C_("narrow column", "Top")

/* Empty if cells would touch. */
static const char *row_of(struct words *words, const struct tally_table *table,
                          const char *const cells[TALLY_COLUMNS])
{
    const char *row = cells[0];
    for (int i = 1; i < TALLY_COLUMNS; i++) {
        const int gap = table->ends[i] - text_width(row) - text_width(cells[i]);
        if (gap < 1)
            return "";
        row = arena_format(&words->arena, "%s%*s%s", row, gap, "", cells[i]);
    }
    return row;
}

static struct tally_table table_for(struct words *words, bool is_wide)
{
    enum { FIGURE_WIDTH = 3, WIDE_COLUMN = 8 };
    static const char *const wide[] = {STATS_COLUMNS}, *const narrow[] = {STATS_COLUMNS_NARROW};
    struct tally_table table = {0};
    const char *heads[TALLY_COLUMNS];
    for (int i = 0; i < TALLY_COLUMNS; i++)
        heads[i] = say_plain(words, is_wide ? wide[i] : narrow[i]);
    /* In the narrow table, the longest name reaches into the next column. */
    int end = text_width(heads[0]);
    for (int bot = 0; bot < BOT_COUNT; bot++)
        end = larger(end, text_width(words_level(words, bot)) + (is_wide ? 1 : -1));
    table.ends[0] = end;
    for (int i = 1; i < TALLY_COLUMNS; i++)
        table.ends[i] = table.ends[i - 1] +
                        larger(text_width(heads[i]) + 1, is_wide ? WIDE_COLUMN : FIGURE_WIDTH + 1);
    table.width = table.ends[TALLY_COLUMNS - 1];
    table.unplayed = is_wide ? table.ends[1] - text_width(heads[1]) : end + FIGURE_WIDTH;
    table.heads = row_of(words, &table, heads);
    return table;
}

struct tally_table words_tally_table(struct words *words, int columns)
{
    struct tally_table table = table_for(words, true);
    if (table.width > columns)
        table = table_for(words, false);
    if (table.width > columns)
        table.heads = "";
    return table;
}

const char *words_tally(struct words *words, const struct tally_table *table, int bot,
                        const struct tally *tally)
{
    const int figures[] = {tally->wins, tally->draws, tally->losses, tally->streak,
                           tally->best_streak};
    const char *cells[TALLY_COLUMNS] = {words_level(words, bot)};
    for (int i = 1; i < TALLY_COLUMNS; i++)
        cells[i] = arena_format(&words->arena, "%d", figures[i - 1]);
    const char *row = row_of(words, table, cells);
    if (table->heads[0] != '\0' && row[0] != '\0')
        return row;
    return say(words, "%s: %d won, %d drawn, %d lost. Streak %d, best %d.", cells[0], tally->wins,
               tally->draws, tally->losses, tally->streak, tally->best_streak);
}
