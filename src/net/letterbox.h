/* The folder in a game's own where its guest leaves a note for the host.
 *
 *   [SECRET.]turns/    01733: anyone may add to it, and only the host's account can list it
 *     KEY              the guest's note, which nobody else can name
 *     KEY.claim        a second note, for a claim, so that the first keeps the time of the move
 *     KEY.UID          empty, from the host: that key and that account hold the seat
 *     seat             a symbolic link to the token in the note of whoever took the open seat
 *
 * The kernel vouches for the owner of each, and the sticky bit keeps a third account from removing
 * or replacing any. Functions that return int give 0 or an errno value. */
#ifndef NET_LETTERBOX_H
#define NET_LETTERBOX_H

#include "formats/note.h"

#include <sys/types.h>
#include <time.h>

struct letterbox {
    int fd; /* -1 if the game has none: then it is empty, and takes nothing */
    uid_t host;
};

/* Who holds the guest's seat, or says so. */
struct sitter {
    struct key key;
    uid_t account;
};

struct letterbox letterbox_open(const struct code *code);
void letterbox_close(struct letterbox *box);

/* Both notes as one, with the kernel's times. False unless that account has left a good one. */
bool letterbox_read(const struct letterbox *box, const struct sitter *sitter, struct note *note);

/* After a crash the note is the old one or the new. */
int letterbox_write(const struct letterbox *box, const struct key *key, const struct note *note);
int letterbox_write_claim(const struct letterbox *box, const struct key *key,
                          const struct note *note);
void letterbox_remove(const struct letterbox *box, const struct key *key);

/* EEXIST for all but the first. Write the note with this token before. */
int letterbox_take_seat(const struct letterbox *box, const struct key *token);
bool letterbox_is_seat_taken(const struct letterbox *box);
time_t letterbox_seat_time(const struct letterbox *box);
bool letterbox_has_seated(const struct letterbox *box, const struct sitter *sitter,
                          const struct note *note);
bool letterbox_vouches_for(const struct letterbox *box, const struct sitter *sitter);

/* For the host's account. */

/* The one who took the open seat. */
bool letterbox_find_sitter(const struct letterbox *box, struct sitter *sitter);
void letterbox_free_seat(const struct letterbox *box);

/* Also removes whatever another account has put in the place of that guest's note. */
int letterbox_vouch(const struct letterbox *box, const struct sitter *sitter);

#endif
