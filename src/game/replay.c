/* A place in a match that is being stepped through. */
#include "game/replay.h"

bool replay_step(struct replay *replay, int step)
{
    const int length = round_count(&replay->match.rounds[replay->round]);
    if (step > 0 && replay->discs == length) {
        if (replay->round + 1 == replay->match.round_count)
            return false;
        replay->round++;
        replay->discs = 0;
    } else if (step < 0 && replay->discs == 0) {
        if (replay->round == 0)
            return false;
        replay->discs = round_count(&replay->match.rounds[--replay->round]);
    } else if (step < -replay->discs) {
        replay->discs = 0;
    } else {
        replay->discs = step > length - replay->discs ? length : replay->discs + step;
    }
    return true;
}

bool replay_may_be_judged(const struct replay *replay)
{
    return replay->is_given || match_round_is_over(&replay->match, replay->round);
}

bool replay_is_judged(const struct replay *replay)
{
    return replay->is_review && replay_may_be_judged(replay);
}

bool replay_is_live(const struct replay *replay)
{
    return match_is_remote(&replay->match) && !replay_may_be_judged(replay);
}

void replay_view(const struct replay *replay, struct match *view)
{
    *view = replay->match;
    view->round_count = replay->round + 1;
    match_rewind(view, replay->discs);
    view->is_resigned =
        view->is_resigned && !replay_is_in_sequel(replay) && match_equals(view, &replay->match);
    if (replay_is_in_sequel(replay)) {
        view->rounds[replay->round].game = replay->sequel;
        view->ran_out[replay->round] = false;
    }
}
