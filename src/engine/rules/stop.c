/* The flag by which one thread ends another's search. */
#include "engine/rules/stop.h"

#include <stdlib.h>

fir_stop *fir_stop_new(void)
{
    fir_stop *stop = malloc(sizeof *stop);
    if (stop)
        atomic_init(&stop->raised, false);
    return stop;
}

void fir_stop_free(fir_stop *stop)
{
    free(stop);
}

void fir_stop_raise(fir_stop *stop)
{
    if (stop)
        atomic_store_explicit(&stop->raised, true, memory_order_relaxed);
}
