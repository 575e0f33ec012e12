/* Spaced repetition of the opening course. */
#include "game/course.h"

#include "base/date.h"

int card_wait(struct card card, int today)
{
    static const int days[COURSE_TOP_BOX + 1] = {0, 1, 3, 7, 16, 35, 90};
    /* A date in the future comes from a wrong clock, and must not hide the card for years. */
    return card.date > today ? 0 : days[card.box] - (date_day(today) - date_day(card.date));
}

void course_apply(struct course *course, const struct course_change *change)
{
    struct card *card = &course->cards[change->position];
    if (!change->is_remembered)
        *card = (struct card){0, change->date};
    else if (card_wait(*card, change->date) <= 0)
        *card = (struct card){smaller(card->box + 1, COURSE_TOP_BOX), change->date};
}

int course_due_count(const struct course *course, int today)
{
    int count = 0;
    for (int i = 0; i < REPERTOIRE_SIZE; i++)
        count += !card_is_new(course->cards[i]) && card_wait(course->cards[i], today) <= 0;
    return count;
}

int course_known(const struct course *course, int chapter)
{
    const struct chapter range = repertoire_chapter(chapter);
    int count = 0;
    for (int i = 0; i < range.count; i++)
        count += course->cards[range.first + i].box > 0;
    return count;
}

int course_next_chapter(const struct course *course)
{
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        const struct chapter range = repertoire_chapter(chapter);
        for (int i = 0; i < range.count; i++)
            if (card_is_new(course->cards[range.first + i]))
                return chapter;
    }
    return CHAPTER_COUNT;
}
