/* When a record beside the matches may be used and written over. */
#include "store/own_file.h"

#include <errno.h>

bool own_file_accept(const struct store *store, struct store_trouble *trouble)
{
    if (trouble->error == 0 && store_set_aside(store, trouble)) {
        store->report(store->context, trouble);
        return true;
    }
    trouble->kind = STORE_SKIPPED;
    return trouble->error == 0 ? trouble->fault.kind == FAULT_NONE
                               : trouble->error == ENOENT || trouble->error == ENOTDIR;
}
