/* The inside of fir_stop, so that a search can poll it without a call. */
#ifndef ENGINE_RULES_STOP_H
#define ENGINE_RULES_STOP_H

#include "engine/fourinarow.h"

#include <stdatomic.h>

struct fir_stop {
    atomic_bool raised;
};

/* `stop` may be NULL. */
static inline bool stop_is_raised(const fir_stop *stop)
{
    return stop && atomic_load_explicit(&stop->raised, memory_order_relaxed);
}

#endif
