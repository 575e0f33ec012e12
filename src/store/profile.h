/* Whose settings, matches and seats these are. A profile holds for the whole process: choose it
 * before anything is read, and before any thread starts.
 * Functions that return int give 0 or an errno value. */
#ifndef STORE_PROFILE_H
#define STORE_PROFILE_H

#include "game/code.h"
#include "game/name.h"
#include "os/files.h"

/* All zeros for the account's own. */
struct profile {
    bool is_borrowed; /* it vanishes with the run */
    int lock;
    struct path folder;
};

enum { PLAYER_NAME_LIMIT = 32 };

/* Letters, digits and a few marks, so that it can name a folder. */
bool profile_is_player_name(const char *name);
int profile_use_player(const char *name);

int profile_borrow(struct profile *profile);
void profile_give_back(struct profile *profile);

/* `fallback` is for an account that has none. The lookup may be slow. */
struct name profile_account_name(const char *fallback);

/* Empty if the system has no randomness to give. */
struct key profile_fresh_key(void);

/* The key that this profile holds to a seat in that game. There is one for each game, since its
 * host gets to see it. */
bool profile_find_key(const struct code *code, struct key *key);

/* Finds the key or makes one. False if it will not outlast the run, so the player must note it. */
bool profile_claim_key(const struct profile *profile, const struct code *code, struct key *key);

/* Stores a key that came as a rejoin code. */
void profile_keep_key(const struct code *code, const struct key *key);

/* The same for a game on another machine, where this player has no lasting profile. */
bool profile_find_far_key(const struct code *code, struct key *key);
void profile_keep_far_key(const struct code *code, const struct key *key);

#endif
