/* Games by turns. */
#include "net/turns.h"

#include "net/lobby.h"

#include <errno.h>
#include <unistd.h>

void turns_replay(const struct link_owner *owner, struct note *note)
{
    int kept = 0;
    /* Only our own program leaves actions, whichever the guest ran before. */
    if (note->count > 0)
        (void)owner->tell(owner->self, (struct event){.kind = EVENT_GUEST_SPEAKS_2, .is_on = true});
    for (int i = 0; i < note->count; i++) {
        const struct left_action left = note->actions[i];
        const struct match *match = session_view(owner->session)->played;
        if (match && left.seed == match->setup.seed && left.round == match->round_count &&
            owner->tell(owner->self,
                        (struct event){.kind = EVENT_PEER_ACTION, .action = left.action}))
            note->actions[kept++] = left;
    }
    note->count = kept;
}

void turns_seat(struct match_setup *setup, const struct note *note)
{
    lobby_seat_guest(setup, note->name);
    setup->seats[PLAYER_2].speaks_2 = true;
}

static bool step(void *session, struct event event)
{
    struct effects effects;
    session_step(session, &event, &effects);
    return !effects.is_refused;
}

/* Does what the host will do on coming back, in a session that has no effects. */
static bool rehearse(struct record *record, struct note *note)
{
    struct session *session = session_new();
    if (!session)
        return false;
    const struct settings settings = settings_default();
    (void)step(session, (struct event){.kind = EVENT_BEGIN, .begin.settings = &settings});
    (void)step(session, (struct event){.kind = EVENT_MEET, .meet.role = ROLE_HOST});
    (void)step(session, (struct event){.kind = EVENT_SYNC,
                                       .sync = {.hosts = &record->match,
                                                .is_present = {true, false},
                                                .age = timestamp_age(&record->played)}});
    turns_replay(&(struct link_owner){.self = session, .tell = step, .session = session}, note);
    const struct timestamp played = record->played;
    session_record(session, record);
    match_seat_remotely(&record->match, false, PLAYER_1);
    record->played = played;
    session_free(session);
    return true;
}

static bool look(const struct letterbox *box, const struct code *code, const struct sitter *sitter,
                 struct visit *visit)
{
    struct match_setup *setup = &visit->record.match.setup;
    struct note *note = &visit->note;
    time_t written = 0;
    /* The note first: the host removes it only once the record has all of it. */
    if (!letterbox_read(box, sitter, note, &written))
        *note = (struct note){0};
    if (!lobby_read(code, &visit->record))
        return false;
    const bool is_open = !lobby_is_seated(setup);
    /* Release 1.0 reads no notes, and may have hosted this game since the letterbox was made. */
    const bool takes_notes =
        box->fd >= 0 && (setup_needs_version_2(setup) || setup->seats[PLAYER_1].speaks_2);
    if (!takes_notes || (is_open && clock_is_on(setup->clock))) /* which begins with both there */
        visit->seat = VISIT_UNKNOWN;
    else if (!is_open)
        visit->seat = letterbox_vouches_for(box, sitter) ? VISIT_SEATED : VISIT_UNKNOWN;
    else if (letterbox_has_seated(box, sitter, note))
        visit->seat = VISIT_SEATED;
    else
        visit->seat = letterbox_is_seat_taken(box) ? VISIT_TAKEN : VISIT_FREE;
    if (visit->seat != VISIT_SEATED) {
        *note = (struct note){0};
        return true;
    }
    if (is_open)
        turns_seat(setup, note);
    if (note->count > 0 && !rehearse(&visit->record, note))
        return false;
    if (is_open || note->count > 0)
        visit->record.played = timestamp_of(written);
    return true;
}

bool turns_visit(const struct ticket *ticket, struct visit *visit)
{
    struct letterbox box = letterbox_open(&ticket->code);
    const bool is_found =
        look(&box, &ticket->code, &(struct sitter){ticket->key, geteuid()}, visit);
    letterbox_close(&box);
    return is_found;
}

static struct sitter known_sitter(const struct letterbox *box, const struct code *code)
{
    struct sitter sitter = {.account = geteuid()};
    struct game_folder folder;
    if (!game_folder_open(&folder, code))
        (void)profile_find_key(code, &sitter.key);
    else if (folder.seats.keys[PLAYER_2].text[0] != '\0' || !letterbox_find_sitter(box, &sitter))
        sitter = (struct sitter){folder.seats.keys[PLAYER_2], folder.seats.guest};
    game_folder_close(&folder);
    return sitter;
}

bool turns_read(const struct code *code, struct record *record)
{
    struct letterbox box = letterbox_open(code);
    const struct sitter sitter = known_sitter(&box, code);
    struct visit visit;
    const bool is_found = look(&box, code, &sitter, &visit);
    letterbox_close(&box);
    if (is_found)
        *record = visit.record;
    return is_found;
}

int turns_sit(const struct ticket *ticket, const struct name *name)
{
    const struct note note = {.token = profile_fresh_key(), .name = *name};
    struct letterbox box = letterbox_open(&ticket->code);
    int error = letterbox_write(&box, &ticket->key, &note);
    error = error != 0 ? error : letterbox_take_seat(&box, &note.token);
    if (error != 0)
        letterbox_remove(&box, &ticket->key);
    letterbox_close(&box);
    return error == EEXIST ? 0 : error;
}

int turns_leave(const struct ticket *ticket, struct visit *visit, const struct action *action)
{
    const struct match *match = &visit->record.match;
    const struct left_action left = {match->setup.seed, match->round_count, *action};
    struct note added = {.count = 1, .actions = {left}};
    if (visit->seat != VISIT_SEATED || visit->note.count == NOTE_MOST_ACTIONS ||
        !note_can_hold(action))
        return EINVAL;
    if (!rehearse(&visit->record, &added))
        return ENOMEM;
    if (added.count == 0)
        return EINVAL;
    visit->note.actions[visit->note.count++] = left;
    struct letterbox box = letterbox_open(&ticket->code);
    const int error = letterbox_write(&box, &ticket->key, &visit->note);
    letterbox_close(&box);
    return error;
}
