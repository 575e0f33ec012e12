/* Loading and updating the records beside the matches. */
#ifndef STORE_OWN_FILE_H
#define STORE_OWN_FILE_H

#include "formats/headed_text.h"
#include "store/store.h"

enum { OWN_MOST_FILES = 2 };

/* A record's files are read in this order, and written in the opposite one. */
struct own_record {
    struct own_file {
        const char *name; /* NULL after the last */
        const struct headed_format *format;
    } files[OWN_MOST_FILES];
    enum store_trouble_kind set_aside;
    void (*apply)(void *record, const void *change);
};

/* A file that cannot be used is reported and counts as empty. A damaged one is also set aside. */
void own_load(const struct store *store, const struct own_record *own, void *record);

/* Reads what is stored now into `record`, applies the change, and writes the files that it alters,
 * with their unknown entries. Returns 0, or an errno value for a file that was not written: ENOTSUP
 * if it is from a later release, EBADMSG if it is damaged and cannot be set aside. */
int own_update(const struct store *store, const struct own_record *own, void *record,
               const void *change);

#endif
