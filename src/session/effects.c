/* The list of effects that one step of the session fills. */
#include "session/effects.h"

#include <assert.h>

void effects_add(struct effects *effects, struct effect effect)
{
    assert(effects->count < EFFECTS_MAX);
    effects->list[effects->count++] = effect;
}

void effects_announce(struct effects *effects, struct announcement announcement)
{
    effects_add(effects, (struct effect){.kind = EFFECT_ANNOUNCE, .announcement = announcement});
}

void effects_tell(struct effects *effects, enum news news)
{
    effects_announce(effects, (struct announcement){.news = news});
}
