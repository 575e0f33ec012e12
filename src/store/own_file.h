/* What the records beside the matches share: when one may be used and written over. */
#ifndef STORE_OWN_FILE_H
#define STORE_OWN_FILE_H

#include "store/store.h"

/* Takes what came of reading and parsing a file, under the kind that it has if it is set aside. A
 * damaged one is set aside and reported. False if the file must be left as it is: `trouble` then
 * says why. */
bool own_file_accept(const struct store *store, struct store_trouble *trouble);

#endif
