/* Games by turns. */
#include "net/turns.h"

#include "net/lobby.h"

#include <errno.h>
#include <unistd.h>

static time_t later(time_t a, time_t b)
{
    return a > b ? a : b;
}

static bool tell_left(const struct link_owner *owner, const struct left_action *left,
                      bool was_host_away, struct timestamp *played)
{
    const struct timestamp before = *played;
    const time_t last = timestamp_seconds(played);
    const time_t done = was_host_away ? later(left->written, last) : time(NULL);
    *played = timestamp_of(done);
    const struct event event = {.kind = EVENT_LEFT_ACTION,
                                .left = {.action = left->action,
                                         .was_host_away = was_host_away,
                                         .age = timestamp_age(played),
                                         .waited = (millis)(done - last) * SECOND_MILLIS}};
    if (owner->tell(owner->self, event))
        return true;
    *played = before;
    return false;
}

void turns_replay(const struct link_owner *owner, struct note *note, bool was_host_away,
                  struct timestamp *played)
{
    int kept = 0;
    /* Only our own program leaves actions, whichever the guest ran before. */
    if (note->count > 0)
        (void)owner->tell(owner->self, (struct event){.kind = EVENT_GUEST_SPEAKS_2, .is_on = true});
    for (int i = 0; i < note->count; i++) {
        const struct left_action left = note->actions[i];
        const struct match *match = session_view(owner->session)->played;
        if (match && left.seed == match->setup.seed && left.round == match->round_count &&
            tell_left(owner, &left, was_host_away, played))
            note->actions[kept++] = left;
    }
    note->count = kept;
}

struct sitter turns_sitter(const struct letterbox *box, const struct seats *seats,
                           const struct match_setup *setup)
{
    struct sitter sitter;
    if (lobby_is_seated(setup) || !letterbox_find_sitter(box, &sitter))
        sitter = (struct sitter){seats->keys[PLAYER_2], seats->guest};
    return sitter;
}

enum visit_seat turns_seat(const struct letterbox *box, const struct sitter *sitter,
                           const struct note *note, struct record *record)
{
    struct match_setup *setup = &record->match.setup;
    /* Release 1.0 reads no notes, and may have hosted this game since the letterbox was made. */
    if (box->fd < 0 || !(setup_needs_version_2(setup) || setup->seats[PLAYER_1].speaks_2))
        return VISIT_UNKNOWN;
    if (lobby_is_seated(setup))
        return letterbox_vouches_for(box, sitter) ? VISIT_SEATED : VISIT_UNKNOWN;
    if (clock_is_on(setup->clock)) /* such a game begins with both there */
        return VISIT_UNKNOWN;
    if (!letterbox_has_seated(box, sitter, note))
        return letterbox_is_seat_taken(box) ? VISIT_TAKEN : VISIT_FREE;
    lobby_seat_guest(setup, note->name);
    setup->seats[PLAYER_2].speaks_2 = true;
    record->played = timestamp_of(later(note->written, letterbox_seat_time(box)));
    return VISIT_SEATED;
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
    struct timestamp played = record->played;
    turns_replay(&(struct link_owner){.self = session, .tell = step, .session = session}, note,
                 true, &played);
    session_record(session, record);
    match_seat_remotely(&record->match, false, PLAYER_1);
    record->played = played;
    session_free(session);
    return true;
}

static bool look(const struct letterbox *box, const struct code *code, const struct sitter *sitter,
                 struct visit *visit)
{
    struct note *note = &visit->note;
    /* The note first: the host removes it only once the record has all of it. */
    (void)letterbox_read(box, sitter, note);
    if (!lobby_read(code, &visit->record))
        return false;
    visit->seat = turns_seat(box, sitter, note, &visit->record);
    if (visit->seat != VISIT_SEATED)
        *note = (struct note){0};
    return note->count == 0 || rehearse(&visit->record, note);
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
    struct record record;
    if (!game_folder_open(&folder, code))
        (void)profile_find_key(code, &sitter.key);
    else if (lobby_read(code, &record))
        sitter = turns_sitter(box, &folder.seats, &record.match.setup);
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
    const struct left_action left = {match->setup.seed, match->round_count, *action, time(NULL)};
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
    const int error = action->kind == ACTION_CLAIM
                          ? letterbox_write_claim(&box, &ticket->key, &added)
                          : letterbox_write(&box, &ticket->key, &visit->note);
    letterbox_close(&box);
    return error;
}
