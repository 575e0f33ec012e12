/* Finds the game that a host comes back to, or opens a new one. */
#include "net/hosting.h"

#include "net/wire.h"
#include "words/meeting.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { HANDOVER_MILLIS = 3000, HANDOVER_STEP_MILLIS = 10 };

struct phrase hosting_problem(int error)
{
    const struct path lobby = lobby_path();
    if (error == EPERM)
        return phrase_of("Cannot host in %s: another account could remove games there. It should "
                         "belong to root, with mode 1777.",
                         path_printable(&lobby).text);
    return phrase_of("Cannot host in %s: %s.", path_printable(&lobby).text, files_problem(error));
}

struct search {
    const struct link_owner *owner;
    const struct meeting_request *request;
    struct code best;
    struct timestamp best_played;
    bool best_is_seated;
    struct phrase remark;
};

static bool is_in_use(const struct code *code)
{
    struct game_folder folder;
    const bool is_free = game_folder_open(&folder, code) && game_folder_lock(&folder);
    game_folder_close(&folder);
    return !is_free;
}

/* A game of this profile's that it hosts. */
static bool read_own(const struct seats *seats, struct record *record)
{
    struct key key;
    return profile_find_key(&seats->code, &key) && key_equals(&key, &seats->keys[PLAYER_1]) &&
           lobby_read(&seats->code, record);
}

/* A new game takes the place of any that was left before a guest came. */
static void remove_if_abandoned(void *context, const struct seats *seats)
{
    (void)context;
    struct game_folder folder;
    struct record record;
    if (game_folder_open(&folder, &seats->code) && read_own(seats, &record) &&
        game_folder_lock(&folder) && lobby_read(&seats->code, &record) &&
        !lobby_is_seated(&record.match.setup))
        game_folder_remove(&folder);
    game_folder_close(&folder);
}

/* On a shared profile, the name tells one host from another. */
static bool suits(const struct search *search, const struct match *match)
{
    const struct meeting_request *request = search->request;
    const struct match_setup *setup = &match->setup;
    const bool is_private = setup->code.secret.text[0] != '\0';
    struct record own; /* gone if the player has discarded the match */
    if (request->is_new || match_result(match) != RESULT_OPEN ||
        strcmp(setup->seats[PLAYER_1].name.text, search->owner->name.text) != 0)
        return false;
    if (lobby_is_seated(setup))
        return (!request->insists_on_kind || setup->kind == request->kind) &&
               (!request->is_private || is_private) &&
               store_find_meeting(search->owner->store, setup, PLAYER_1, &own);
    return setup->kind == request->kind && is_private == request->is_private &&
           !is_in_use(&setup->code);
}

static void remark_on(struct search *search, const struct match *match)
{
    const struct match_setup *setup = &match->setup;
    struct record own;
    if (!search->request->is_new && match_result(match) == RESULT_OPEN &&
        store_find_meeting(search->owner->store, setup, PLAYER_1, &own) && !is_in_use(&setup->code))
        search->remark = phrase_of("Unfinished, %s: fourinarow host %s",
                                   meeting_players(setup).text, code_text(&setup->code).text);
}

static void consider(void *context, const struct seats *seats)
{
    struct search *search = context;
    struct record record;
    if (!read_own(seats, &record))
        return;
    if (!suits(search, &record.match)) {
        remark_on(search, &record.match);
        return;
    }
    const bool is_seated = lobby_is_seated(&record.match.setup);
    if (is_seated == search->best_is_seated
            ? strcmp(record.played.text, search->best_played.text) < 0
            : !is_seated)
        return;
    search->best = seats->code;
    search->best_played = record.played;
    search->best_is_seated = is_seated;
}

/* After a dropped link the old process may linger for hours. It hands over when asked. */
static bool take_over(struct game_folder *folder, const struct name *name)
{
    struct wire wire = {0};
    const int fd = lobby_connect(&folder->seats.code);
    if (fd >= 0)
        wire_open(&wire, fd, fd);
    wire_send(&wire, &(struct message){.kind = MESSAGE_HELLO,
                                       .role = ROLE_HOST,
                                       .ticket.key = folder->seats.keys[PLAYER_1],
                                       .name = *name});
    const millis deadline = clock_now() + HANDOVER_MILLIS;
    bool is_ours;
    while (!(is_ours = game_folder_lock(folder)) && clock_now() < deadline)
        (void)poll(NULL, 0, HANDOVER_STEP_MILLIS);
    wire_close(&wire);
    return is_ours;
}

static struct phrase come_back(struct hosting *hosting, const struct link_owner *owner)
{
    const struct code *code = &hosting->ticket.code;
    struct key key = hosting->ticket.key;
    if (!lobby_read(code, &hosting->record))
        return meeting_refusal(REFUSAL_MISSING, code);
    if (key.text[0] == '\0' && profile_find_key(code, &key) &&
        !profile_claim_key(owner->profile, code, &key))
        hosting->ticket.key = key;
    if (!game_folder_open(&hosting->folder, code) ||
        !key_equals(&key, &hosting->folder.seats.keys[PLAYER_1]))
        return meeting_refusal(REFUSAL_TAKEN, code);
    if (hosting->ticket.key.text[0] != '\0')
        profile_keep_key(code, &key);
    if (!game_folder_lock(&hosting->folder) && !take_over(&hosting->folder, &owner->name))
        return phrase_of("Game %s is open in another terminal, which does not answer.",
                         code->place);
    return lobby_read(code, &hosting->record) ? (struct phrase){""}
                                              : meeting_refusal(REFUSAL_MISSING, code);
}

static struct phrase open_game(struct hosting *hosting, const struct link_owner *owner,
                               const struct meeting_request *request)
{
    struct seats *seats = &hosting->folder.seats;
    lobby_visit_own(remove_if_abandoned, NULL);
    int error = game_folder_create(&hosting->folder, request->is_private);
    if (error == 0) {
        hosting->ticket.code = seats->code;
        if (!profile_claim_key(owner->profile, &seats->code, &seats->keys[PLAYER_1]))
            hosting->ticket.key = seats->keys[PLAYER_1];
        const struct match_setup setup = {
            .kind = request->kind,
            .seats = {{.kind = SEAT_REMOTE, .name = owner->name}, {.kind = SEAT_REMOTE}},
            .seed = owner->seed,
            .code = seats->code};
        hosting->record = (struct record){.played = timestamp_now()};
        match_begin(&hosting->record.match, &setup);
        error = game_folder_write_seats(&hosting->folder);
    }
    error = error != 0 ? error : game_folder_write_match(&hosting->folder, &hosting->record);
    if (error == 0)
        return (struct phrase){""};
    game_folder_remove(&hosting->folder);
    return hosting_problem(error);
}

bool hosting_begin(struct hosting *hosting, const struct link_owner *owner,
                   const struct meeting_request *request, struct phrase *problem)
{
    struct search search = {.owner = owner, .request = request};
    lobby_visit_own(consider, &search);
    hosting->folder.fd = -1;
    hosting->ticket = request->ticket;
    if (hosting->ticket.code.place[0] == '\0')
        hosting->ticket.code = search.best;
    if (hosting->ticket.code.place[0] == '\0')
        hosting->remark = search.remark;
    *problem = hosting->ticket.code.place[0] != '\0' ? come_back(hosting, owner)
                                                     : open_game(hosting, owner, request);
    if (problem->text[0] != '\0')
        game_folder_close(&hosting->folder);
    return problem->text[0] == '\0';
}

bool hosting_is_hosts_ticket(const struct ticket *ticket)
{
    struct game_folder folder;
    const bool is_hosts = game_folder_open(&folder, &ticket->code) &&
                          key_equals(&ticket->key, &folder.seats.keys[PLAYER_1]);
    game_folder_close(&folder);
    return is_hosts;
}
