/* The words for finding an opponent without a code, and for inviting one from another machine. */
#ifndef WORDS_SEEKING_H
#define WORDS_SEEKING_H

#include "words/words.h"

#define ITEM_FIND_OPPONENT                                                                         \
    N_("Find an opponent"), N_("No code: meet whoever else asks for the same rules.")
#define SAY_WAITING_FOR_ANYONE N_("Waiting for an opponent")
#define SAY_NEXT_SEEKER_JOINS N_("Whoever asks next for the same rules joins you.")
#define SAY_OR_FRIEND_TYPES N_("Or a friend types:")
/* TRANSLATORS: "join any", quick and classic are typed. */
#define SAY_HOW_TO_FIND N_("Type join any, and quick, classic or a board if you like.")
#define SAY_CANNOT_SEEK N_("No opponent can be found, since the lobby cannot be read: %s")
#define SAY_FAR_INVITATION N_("From another machine: %s")

/* Stands for an account and a machine whose names are not known. */
#define SAY_SOME_ADDRESS N_("USER@SERVER")
#define SAY_JOIN_VIA "fourinarow join --via %s %s"
#define SAY_JOIN_KIOSK "ssh -t %s join %s"

#define SAY_OPTION_ANY N_("join the oldest open game, or else host one")
#define SAY_CLI_ANY_WITH_CODE N_("--any finds a game by itself, so it takes no code")
#define SAY_CLI_ANY_WITH_VIA                                                                       \
    N_("--any may have to host, which --via cannot; try: ssh -t %s fourinarow join --any")
#define SAY_CLI_NEEDS_ANY N_("--%s does not apply here: the host chooses, unless you add --any")

#endif
