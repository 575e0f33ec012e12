/* The bots' ratings, and the rival. */
#include "game/rival.h"

int level_rating(fir_level level)
{
    static const int ratings[] = {
        [FIR_EASY] = 1000, [FIR_NORMAL] = 1370, [FIR_STRONG] = 1690,
        [FIR_HARD] = 1960, [FIR_MASTER] = 2140, [FIR_PERFECT] = RIVAL_MOST};
    return ratings[level];
}

int seat_rating(const struct seat *seat)
{
    return seat_is_rival(seat) ? seat->rival_rating : level_rating(seat->level);
}

struct seat rival_seat(int rating)
{
    return (struct seat){.kind = SEAT_BOT,
                         .rival_rating = larger(RIVAL_LEAST, smaller(rating, RIVAL_MOST))};
}
