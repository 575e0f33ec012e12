/* Which position a sitting asks for next. */
#include "game/drill.h"

#include <string.h>

enum { PLACES_AFTER_A_MISS = 2, EARLY_PRACTICE = 8 };

static void set_up(struct drill *drill)
{
    drill->tried = DRILL_NO_TRY;
    if (drill->left > 0) {
        const struct card card = drill->course.cards[drill->queue[0]];
        drill->is_new = drill->was_shown = card_is_new(card);
        drill->stage = drill->is_new ? DRILL_SHOWING : DRILL_ASKING;
        drill->opening = repertoire_at(drill->queue[0]);
        /* An opponent may play on either side, so what is known is asked for on both. */
        if (card.box > 0 && fir_rng_below(&drill->rng, 2) == 1)
            drill->opening = opening_mirrored(drill->opening);
    } else {
        drill->stage = DRILL_DONE;
        if (drill->chapter == DRILL_DUE)
            return;
        drill->opening = repertoire_at(repertoire_chapter(drill->chapter).finale);
    }
    drill->round = (struct round){opening_is_defence(&drill->opening) ? PLAYER_2 : PLAYER_1,
                                  game_from_moves(&drill->opening.moves)};
}

/* What was missed comes first, and then what has waited longest. */
static bool is_more_urgent(struct card a, struct card b, int today)
{
    return (a.box == 0) != (b.box == 0) ? a.box == 0 : card_wait(a, today) < card_wait(b, today);
}

static void queue_due(struct drill *drill, int today)
{
    const struct card *cards = drill->course.cards;
    const int due = course_due_count(&drill->course, today);
    bool is_queued[REPERTOIRE_SIZE] = {0};
    while (drill->left < (due > 0 ? smaller(due, DRILL_MOST) : EARLY_PRACTICE)) {
        int next = NO_OPENING;
        for (int i = 0; i < REPERTOIRE_SIZE; i++)
            if (!is_queued[i] && !card_is_new(cards[i]) &&
                (next == NO_OPENING || is_more_urgent(cards[i], cards[next], today)))
                next = i;
        if (next == NO_OPENING)
            return;
        is_queued[next] = true;
        /* Shuffled, so that no answer is known from its place in the line. */
        const int place = fir_rng_below(&drill->rng, drill->left + 1);
        drill->queue[drill->left++] = drill->queue[place];
        drill->queue[place] = next;
    }
}

void drill_begin(struct drill *drill, int chapter, int today)
{
    drill->left = drill->misses = 0;
    if (chapter == DRILL_DUE)
        queue_due(drill, today);
    drill->chapter = drill->left > 0 ? DRILL_DUE : larger(chapter, 0);
    if (drill->chapter != DRILL_DUE) {
        const struct chapter range = repertoire_chapter(drill->chapter);
        for (; drill->left < range.count; drill->left++)
            drill->queue[drill->left] = range.first + drill->left;
    }
    drill->size = drill->left;
    set_up(drill);
}

void drill_go_on(struct drill *drill, bool comes_back)
{
    const int position = drill->queue[0], others = drill->left - 1;
    const int place = comes_back && !drill->is_new ? smaller(PLACES_AFTER_A_MISS, others) : others;
    memmove(drill->queue, drill->queue + 1, (size_t)place * sizeof *drill->queue);
    drill->queue[place] = position;
    drill->left -= !comes_back;
    set_up(drill);
}
