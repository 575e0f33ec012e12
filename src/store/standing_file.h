/* rating.txt spares the game from reading every match to know the rating. The matches are the
 * truth: the file counts only while their folder is unchanged, and may be deleted at any time. */
#ifndef STORE_STANDING_FILE_H
#define STORE_STANDING_FILE_H

#include "game/standing.h"
#include "store/store.h"

/* From the file; or else from the matches, and then it is written for the next time. */
struct standing standing_load(const struct store *store);

/* Removes the file if it disagrees with the matches, as when one was edited in place. */
void standing_verify(const struct store *store, const struct standing *from_matches);

/* For whoever holds the folder's lock, before and after a match joins the finished ones. */
bool standing_read(const struct store *store, struct standing *standing);
void standing_write(const struct store *store, const struct standing *standing);

#endif
