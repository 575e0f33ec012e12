/* Loading and updating the records beside the matches. */
#include "store/own_file.h"

#include <errno.h>
#include <string.h>

struct reading {
    struct store_trouble trouble;
    int refusal; /* why the file must be left as it is, or 0 */
    struct text unknown;
};

static int file_count(const struct own_record *own)
{
    int count = 0;
    while (count < OWN_MOST_FILES && own->files[count].name)
        count++;
    return count;
}

static struct path path_of(const struct store *store, const struct own_file *file)
{
    return path_join(&store->folder, "%s", file->name);
}

static int refusal_for(const struct store_trouble *trouble)
{
    if (trouble->error != 0)
        return trouble->error == ENOENT || trouble->error == ENOTDIR ? 0 : trouble->error;
    if (trouble->fault.kind == FAULT_NONE)
        return 0;
    return trouble->fault.kind == FAULT_NEWER ? ENOTSUP : EBADMSG;
}

/* The caller frees `unknown`. */
static struct reading read_file(const struct store *store, const struct own_record *own, int index,
                                void *record)
{
    const struct own_file *file = &own->files[index];
    struct reading reading = {.trouble = {.kind = own->set_aside, .path = path_of(store, file)}};
    struct store_trouble *trouble = &reading.trouble;
    struct text text, unknown = {0};
    trouble->error = files_read(&trouble->path, RECORD_SIZE_LIMIT, &text);
    trouble->fault = headed_parse(file->format, text_span(&text), record, &unknown);
    text_free(&text);
    if (trouble->fault.kind == FAULT_NONE)
        reading.unknown = unknown;
    else
        text_free(&unknown);
    if (store_set_aside(store, trouble)) {
        store->report(store->context, trouble);
    } else {
        trouble->kind = STORE_SKIPPED;
        reading.refusal = refusal_for(trouble);
    }
    return reading;
}

void own_load(const struct store *store, const struct own_record *own, void *record)
{
    const int lock = files_lock_folder(&store->folder);
    for (int i = 0; i < file_count(own); i++) {
        struct reading reading = read_file(store, own, i, record);
        if (reading.refusal != 0)
            store->report(store->context, &reading.trouble);
        text_free(&reading.unknown);
    }
    files_unlock(lock);
}

static struct text text_of(const struct own_file *file, const void *record,
                           const struct reading *reading)
{
    struct text text = {0};
    headed_write(file->format, record, &text);
    text_add(&text, "%s", text_string(&reading->unknown));
    return text;
}

int own_update(const struct store *store, const struct own_record *own, void *record,
               const void *change)
{
    int error = files_make_folder(&store->folder);
    if (error != 0)
        return error;
    const int lock = files_lock_folder(&store->folder);
    const int count = file_count(own);
    struct reading readings[OWN_MOST_FILES];
    struct text before[OWN_MOST_FILES];
    for (int i = 0; i < count; i++) {
        readings[i] = read_file(store, own, i, record);
        before[i] = text_of(&own->files[i], record, &readings[i]);
    }
    own->apply(record, change);
    int refusal = 0; /* unlike a failed write, it does not hold up the other files */
    for (int i = count - 1; i >= 0; i--) {
        const struct path path = path_of(store, &own->files[i]);
        struct text after = text_of(&own->files[i], record, &readings[i]);
        const bool has_changed = strcmp(text_string(&before[i]), text_string(&after)) != 0;
        if (has_changed && readings[i].refusal != 0)
            refusal = readings[i].refusal;
        else if (has_changed && error == 0)
            error = files_replace(&path, text_span(&after));
        text_free(&after);
        text_free(&before[i]);
        text_free(&readings[i].unknown);
    }
    files_unlock(lock);
    return error != 0 ? error : refusal;
}
