/* The rating and its trend, what to practise, accuracy and puzzles. */
#include "tui/screens/growth.h"

#include "tui/draw/widgets.h"
#include "words/growth.h"

enum { CHART_ROWS = 4, LEAST_RANGE = 40, WIDEST_STEP = 3, METER_WIDTH = 20, METER_GAP = 2 };

struct chart {
    const int *ratings;
    int count, width, low, high;
    const char *low_caption, *high_caption;
    int indent;
};

/* In half rows. The lowest rating keeps one, so that no match is a gap. */
static void draw_chart(struct canvas *canvas, struct point corner, const void *subject)
{
    const struct chart *chart = subject;
    const int bottom = corner.y + CHART_ROWS - 1, range = chart->high - chart->low;
    canvas_text(canvas, corner.x, corner.y, chart->high_caption, style_quiet);
    canvas_text(canvas, corner.x, bottom, chart->low_caption, style_quiet);
    for (int x = 0; x < chart->width; x++) {
        const int i = x * chart->count / chart->width;
        const int halves =
            1 + ((chart->ratings[i] - chart->low) * (2 * CHART_ROWS - 1) + range / 2) / range;
        const struct style style = {i == chart->count - 1 ? INK_ACCENT : INK_QUIET, INK_PAGE,
                                    false};
        for (int row = 0; 2 * row < halves; row++)
            canvas_put(canvas, corner.x + chart->indent + x, bottom - row,
                       2 * row + 1 < halves ? U'█' : U'▄', style);
    }
}

static void flow_chart(struct flow *flow, const struct growth *growth)
{
    enum { CAPTION_ROOM = sizeof "-1000" };
    if (growth->trail_count <= 2)
        return;
    const int room = flow->area.width - CAPTION_ROOM;
    struct chart chart = {.count = smaller(growth->trail_count, room), .indent = CAPTION_ROOM};
    chart.ratings = growth->trail + growth->trail_count - chart.count;
    chart.width = smaller(room, chart.count * WIDEST_STEP);
    chart.low = chart.high = chart.ratings[0];
    for (int i = 1; i < chart.count; i++) {
        chart.low = smaller(chart.low, chart.ratings[i]);
        chart.high = larger(chart.high, chart.ratings[i]);
    }
    chart.low = smaller(chart.low, chart.high - LEAST_RANGE);
    chart.low_caption = arena_format(&flow->ui->words.arena, "%d", chart.low);
    chart.high_caption = arena_format(&flow->ui->words.arena, "%d", chart.high);
    flow_picture(flow, 0, (struct point){flow->area.width, CHART_ROWS}, draw_chart, &chart);
    flow->row += CHART_ROWS;
}

static void draw_meter(struct canvas *canvas, struct point corner, const void *subject)
{
    const int filled = (*(const int *)subject * METER_WIDTH + 50) / 100;
    for (int x = 0; x < METER_WIDTH; x++)
        canvas_put(canvas, corner.x + x, corner.y, x < filled ? U'■' : U'─',
                   (struct style){x < filled ? INK_GOOD : INK_RULE, INK_PAGE, false});
}

/* Each third has a meter beside it, where there is room. */
static void flow_accuracy(struct flow *flow, const struct accuracy thirds[THIRD_COUNT])
{
    const char *texts[THIRD_COUNT];
    int indent = 0;
    for (int i = 0; i < THIRD_COUNT; i++) {
        texts[i] = words_third_accuracy(&flow->ui->words, (enum third)i, thirds[i]);
        indent = larger(indent, text_width(texts[i]) + METER_GAP);
    }
    for (int i = 0; i < THIRD_COUNT; i++) {
        const int percent = accuracy_percent(thirds[i]);
        if (percent != ACCURACY_UNKNOWN && indent + METER_WIDTH <= flow->area.width)
            flow_picture(flow, indent, (struct point){METER_WIDTH, 1}, draw_meter, &percent);
        flow_text(flow, 0, texts[i], style_text);
    }
}

void flow_growth(struct flow *flow)
{
    struct words *words = &flow->ui->words;
    const struct growth *growth = app_growth(flow->ui->app);
    for (int i = 0; i < GROWTH_PART_COUNT; i++) {
        const enum growth_part part = (enum growth_part)i;
        flow->row += i > 0;
        flow_text(flow, 0, words_growth_heading(words, growth, part), style_accent);
        if (part == GROWTH_ACCURACY && growth->judged_rounds > 0)
            flow_accuracy(flow, growth->performance.thirds);
        else
            flow_text(flow, 0, words_growth_text(words, growth, part), style_text);
        if (part == GROWTH_RATING)
            flow_chart(flow, growth);
        if (part == GROWTH_PRACTICE)
            flow_text(flow, 0, words_next_level(words, &growth->standing), style_strong);
    }
}
