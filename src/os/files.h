/* Small files in the player's folders, read whole and replaced whole.
 * Functions that return int give 0 or an errno value. Three have a meaning of ours:
 * ENXIO for an empty path, ENOTSUP for a newer version's file, ESTALE for one that has changed. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "base/text.h"

enum { PATH_SIZE = 4096 };

/* Empty where there is no such place. */
struct path {
    char text[PATH_SIZE];
};

struct path files_config_folder(void);
struct path files_state_folder(void);
PRINTF_LIKE(2) struct path path_join(const struct path *folder, const char *format, ...);

/* The path in an environment variable, or `fallback` if it is empty. */
struct path path_from_variable(const char *name, const char *fallback);

/* What follows the home folder, from its slash on; NULL for a path that lies elsewhere. */
const char *path_after_home(const struct path *path);

/* EFBIG past `limit` bytes, without reading; EINVAL for a pipe or a device. UTF-16 with a byte
 * order mark arrives as UTF-8. Starts `file` afresh, and the caller frees it. */
int files_read(const struct path *path, size_t limit, struct text *file);

/* Makes the folder and its parents, for this account only. */
int files_make_folder(const struct path *folder);

/* After a crash or a power cut the file is either as it was or as `text`. Follows a link. */
int files_replace(const struct path *path, struct span text);

/* Whether this name is one that files_replace() uses on the way. */
bool files_is_temporary(const char *name);

/* Moves a file into `folder`, making that if need be. If the name is taken there, it gets a number
 * in front. */
int files_move(const struct path *from, const struct path *folder, struct path *to);

/* Removes a file, or a folder with all that is in it. Follows no link. */
void files_remove_tree(const struct path *path);

/* From now on this folder stands for both XDG folders. What is written in a fleeting one will not
 * outlast the run, so it need not wait for the disk. */
void files_use_profile(const struct path *folder, bool is_fleeting);

/* Holds off other copies of the game until the descriptor is closed. -1 if locks do not work. */
int files_lock_folder(const struct path *folder);
void files_unlock(int lock);

#endif
