/* A host's game in the lobby. */
#include "net/hosting.h"

#include "net/wire.h"

#include <string.h>
#include <unistd.h>

enum { HANDOVER_MILLIS = 3000, HANDOVER_STEP_MILLIS = 10 };

struct search {
    const struct link_owner *owner;
    const struct meeting_request *request;
    struct code best;
    struct timestamp best_played;
    int best_rank;
    struct match_setup passed_over;
};

static bool is_in_use(const struct code *code)
{
    struct game_folder folder;
    const bool is_free = game_folder_open(&folder, code) && game_folder_lock(&folder);
    game_folder_close(&folder);
    return !is_free;
}

/* On a shared profile, the name tells one host from another. */
static bool bears_our_name(const struct search *search, const struct match_setup *setup)
{
    return strcmp(setup->seats[PLAYER_1].name.text, search->owner->name.text) == 0;
}

static fir_rules wanted_rules(const struct meeting_request *request)
{
    return request->rules.columns == 0 ? STANDARD_RULES : request->rules;
}

static bool wants_fair(const struct meeting_request *request)
{
    return request->is_fair && rules_are_standard(wanted_rules(request));
}

bool hosting_has_rules(const struct match_setup *setup, const struct meeting_request *request)
{
    return setup->is_fair == wants_fair(request) && setup->kind == request->kind &&
           clock_equals(setup->clock, request->clock) &&
           rules_equal(setup->rules, wanted_rules(request));
}

/* Our record is gone if the player has discarded the match, and is yet to be made if the guest sat
 * down while we were away. */
static bool is_kept(const struct search *search, const struct match_setup *setup)
{
    struct record record;
    return store_find_meeting(search->owner->store, setup, PLAYER_1, &record) ||
           (lobby_is_seated(setup) && lobby_read(&setup->code, &record) &&
            !lobby_is_seated(&record.match.setup));
}

static bool suits(const struct search *search, const struct match *match)
{
    const struct meeting_request *request = search->request;
    const struct match_setup *setup = &match->setup;
    const bool is_private = setup->code.secret.text[0] != '\0';
    const bool has_rules = rules_equal(setup->rules, wanted_rules(request));
    if (request->is_new || match_result(match) != RESULT_OPEN ||
        (search->owner->is_named && !bears_our_name(search, setup)))
        return false;
    if (lobby_is_seated(setup))
        return (!request->insists_on_kind || setup->kind == request->kind) &&
               (!request->insists_on_clock || clock_equals(setup->clock, request->clock)) &&
               (!request->insists_on_rules || has_rules) && (!request->is_private || is_private) &&
               (!request->insists_on_fair || setup->is_fair) && is_kept(search, setup);
    return hosting_has_rules(setup, request) && is_private == request->is_private &&
           !is_in_use(&setup->code);
}

static void pass_over(struct search *search, const struct match *match)
{
    const struct match_setup *setup = &match->setup;
    if (!search->request->is_new && match_result(match) == RESULT_OPEN && is_kept(search, setup) &&
        !is_in_use(&setup->code))
        search->passed_over = *setup;
}

static void consider(void *context, const struct seats *seats)
{
    struct search *search = context;
    struct record record;
    struct key key;
    if (!profile_find_key(&seats->code, &key) || !key_equals(&key, &seats->keys[PLAYER_1]) ||
        !lobby_read(&seats->code, &record))
        return;
    /* Only the seat counts here: a match that the guest's last move ended is still to be seen. */
    struct record latest;
    if (!lobby_is_seated(&record.match.setup) && turns_read(&seats->code, &latest))
        record.match.setup = latest.match.setup;
    const bool is_seated = lobby_is_seated(&record.match.setup);
    if (!suits(search, &record.match)) {
        pass_over(search, &record.match);
        return;
    }
    /* The name counts most, then a guest, then the time. */
    const int rank = (bears_our_name(search, &record.match.setup) ? 2 : 0) + (is_seated ? 1 : 0);
    if (rank == search->best_rank ? strcmp(record.played.text, search->best_played.text) < 0
                                  : rank < search->best_rank)
        return;
    search->best = seats->code;
    search->best_played = record.played;
    search->best_rank = rank;
}

/* After a dropped link the old process may linger for hours. It hands over when asked. */
static bool take_over(struct hosting *hosting, const struct name *name)
{
    struct game_folder *folder = &hosting->folder;
    struct wire wire = {0};
    const int fd = lobby_connect(&folder->seats.code);
    if (fd >= 0)
        wire_open(&wire, fd, fd);
    wire_send(&wire, &(struct message){.kind = MESSAGE_HELLO,
                                       .protocol = protocol_for(&hosting->record.match.setup),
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

static struct link_trouble come_back(struct hosting *hosting, const struct link_owner *owner)
{
    const struct code *code = &hosting->ticket.code;
    struct key key = hosting->ticket.key;
    if (!lobby_read(code, &hosting->record))
        return link_refusal(REFUSAL_MISSING, code);
    if (key.text[0] == '\0' && profile_find_key(code, &key) &&
        !profile_claim_key(owner->profile, code, &key))
        hosting->ticket.key = key;
    if (!game_folder_open(&hosting->folder, code) ||
        !key_equals(&key, &hosting->folder.seats.keys[PLAYER_1]))
        return link_refusal(REFUSAL_TAKEN, code);
    if (hosting->ticket.key.text[0] != '\0')
        profile_keep_key(code, &key);
    if (!game_folder_lock(&hosting->folder) && !take_over(hosting, &owner->name))
        return (struct link_trouble){.kind = LINK_NO_HANDOVER, .code = *code};
    return lobby_read(code, &hosting->record) ? (struct link_trouble){.kind = LINK_FINE}
                                              : link_refusal(REFUSAL_MISSING, code);
}

static struct link_trouble open_game(struct hosting *hosting, const struct link_owner *owner,
                                     const struct meeting_request *request)
{
    struct seats *seats = &hosting->folder.seats;
    int error = game_folder_create(&hosting->folder, request->is_private);
    if (error == 0) {
        hosting->ticket.code = seats->code;
        if (!profile_claim_key(owner->profile, &seats->code, &seats->keys[PLAYER_1]))
            hosting->ticket.key = seats->keys[PLAYER_1];
        const struct match_setup setup = {
            .kind = request->kind,
            .clock = request->clock,
            .seats = {{.kind = SEAT_REMOTE, .name = owner->name, .speaks_2 = true},
                      {.kind = SEAT_REMOTE}},
            .seed = owner->seed,
            .code = seats->code,
            .rules = wanted_rules(request),
            .is_fair = wants_fair(request)};
        hosting->record = (struct record){.played = timestamp_now()};
        match_begin(&hosting->record.match, &setup);
        error = game_folder_write_seats(&hosting->folder);
    }
    error = error != 0 ? error : game_folder_write_match(&hosting->folder, &hosting->record);
    if (error == 0)
        return (struct link_trouble){.kind = LINK_FINE};
    game_folder_remove(&hosting->folder);
    return (struct link_trouble){.kind = LINK_CANNOT_HOST, .error = error};
}

static struct sitter seated_guest(const struct hosting *hosting)
{
    return (struct sitter){hosting->folder.seats.keys[PLAYER_2], hosting->folder.seats.guest};
}

/* If it fails, the guest can only play while we are here. */
static void open_letterbox(const struct hosting *hosting)
{
    const struct sitter guest = seated_guest(hosting);
    (void)game_folder_make_letterbox(&hosting->folder);
    struct letterbox box = letterbox_open(&hosting->folder.seats.code);
    if (lobby_is_seated(&hosting->record.match.setup))
        (void)letterbox_vouch(&box, &guest);
    letterbox_close(&box);
}

void hosting_seat(struct hosting *hosting, const struct sitter *sitter)
{
    hosting->folder.seats.keys[PLAYER_2] = sitter->key;
    hosting->folder.seats.guest = sitter->account;
    hosting->has_new_seats = true;
}

/* The lobby's copy is written first, so ours is ahead only if that failed. One that is longer but
 * no later has missed an undo. */
void hosting_take_up_match(struct hosting *hosting, const struct link_owner *owner, bool has_guest)
{
    struct record *record = &hosting->record;
    struct record own;
    const bool has_own = store_find_meeting(owner->store, &record->match.setup, PLAYER_1, &own);
    if (has_own && strcmp(own.played.text, record->played.text) > 0 &&
        match_continues(&record->match, &own.match) && !match_equals(&record->match, &own.match)) {
        *record = own;
        match_seat_remotely(&record->match, false, PLAYER_1);
    }
    record->match.setup.seats[PLAYER_1].speaks_2 = true;
    (void)owner->tell(owner->self, (struct event){.kind = EVENT_SYNC,
                                                  .sync = {.hosts = &record->match,
                                                           .stored = has_own ? &own.match : NULL,
                                                           .is_present = {true, has_guest},
                                                           .age = timestamp_age(&record->played)}});
}

int hosting_keep(struct hosting *hosting)
{
    int error = 0;
    if (hosting->has_new_seats) {
        error = game_folder_write_seats(&hosting->folder);
        open_letterbox(hosting);
    }
    hosting->has_new_seats = error != 0;
    error = error != 0 ? error : game_folder_write_match(&hosting->folder, &hosting->record);
    hosting->is_unkept = error != 0;
    return error;
}

bool hosting_find_note(struct hosting *hosting, struct note *note)
{
    const struct match_setup *setup = &hosting->record.match.setup;
    struct letterbox box = letterbox_open(&setup->code);
    const bool is_open = !lobby_is_seated(setup);
    const bool was_taken = is_open && letterbox_is_seat_taken(&box);
    const struct sitter guest = turns_sitter(&box, &hosting->folder.seats, setup);
    const bool is_found = letterbox_read(&box, &guest, note) &&
                          turns_seat(&box, &guest, note, &hosting->record) == VISIT_SEATED;
    if (is_open && is_found)
        hosting_seat(hosting, &guest);
    else if (was_taken)
        letterbox_free_seat(&box);
    letterbox_close(&box);
    return is_found;
}

void hosting_discard_note(const struct hosting *hosting)
{
    struct letterbox box = letterbox_open(&hosting->folder.seats.code);
    if (!hosting->is_unkept)
        letterbox_remove(&box, &hosting->folder.seats.keys[PLAYER_2]);
    letterbox_close(&box);
}

struct link_trouble hosting_begin(struct hosting *hosting, const struct link_owner *owner,
                                  const struct meeting_request *request)
{
    struct search search = {.owner = owner, .request = request};
    lobby_visit_own(consider, &search);
    hosting->folder.fd = -1;
    hosting->ticket = request->ticket;
    if (hosting->ticket.code.place[0] == '\0')
        hosting->ticket.code = search.best;
    const bool is_new = hosting->ticket.code.place[0] == '\0';
    if (is_new && !request->is_for_anyone)
        hosting->passed_over = search.passed_over;
    const struct link_trouble trouble =
        is_new ? open_game(hosting, owner, request) : come_back(hosting, owner);
    if (trouble.kind != LINK_FINE) {
        game_folder_close(&hosting->folder);
        return trouble;
    }
    open_letterbox(hosting);
    /* The guest of a game that release 1.0 left must learn that notes are now read. */
    struct match_setup *setup = &hosting->record.match.setup;
    if (!setup_needs_version_2(setup) && !setup->seats[PLAYER_1].speaks_2) {
        setup->seats[PLAYER_1].speaks_2 = true;
        (void)hosting_keep(hosting);
    }
    return trouble;
}

bool hosting_is_hosts_ticket(const struct ticket *ticket)
{
    struct game_folder folder;
    const bool is_hosts = game_folder_open(&folder, &ticket->code) &&
                          key_equals(&ticket->key, &folder.seats.keys[PLAYER_1]);
    game_folder_close(&folder);
    return is_hosts;
}
