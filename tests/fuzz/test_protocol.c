/* A line is either nonsense, or a message that survives being written again. No lines from a peer
 * make a match that could not have been played, or a move in our name. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "session/inside.h"
#include "words/meeting.h"

#define KEY "NFWRMNZ99QD2"
#define RECORD                                                                                     \
    "record fourinarow match 1\nrecord rules 7x6\nrecord played 2026-03-14T09:26:53Z\n"            \
    "record kind classic\nrecord player 1 remote ann\nrecord player 2 remote bob\n"                \
    "record game K7QM\nrecord seed 1\n"

/* Any line that begins with `!` is an action of the player at this terminal.
 * A `#` at the start makes the game PopOut, with clocks. */
FUZZ_SEEDS(
    SEED("hello 1 join " KEY " Zo\xc3\xab\033[2J\nhello 3\nwelcome 1\nrefused taken\n"
         "relay 1\ndial 1 watch k7qm-" KEY "." KEY " ann\nrejoin " KEY "\r\n"),
    SEED("aim 1 4\n!drop 1 1 7\ndrop 1 1 7\nsay 2 6\n!ready 1 8\nready 2 8\nready 1 8\n"
         "!drop 2 4 1\ndrop 2 4 1\naway 2\nhere 2\nresign 1\nresign 2\n"),
    SEED("#\naim 1 10\ndrop 1 9 7\npop 1 2 7\n!pop 1 1 7\npop 1 1 7\n!draw 2 8\ndraw 2 "
         "8\npart re\n"),
    SEED("#\nclock 1 86400001\nflag 2 7\nflag 1 7\n!ready 2 7\nready 2 7\nready 1 7\nflag 1 1\n"),
    SEED("!claim 2 7\nclaim 2 7\naway 2\n!close 1 7\nclose 2 7\nclaim 1 7\nclose 1 7\n"),
    SEED("undo 1 7\nundo 2 7\n!allow 1 7\nallow 2 7\n!undo 2 6\ndecline 1 6\n!say 2 1\n"
         "say 2 1\ndrop 2 3 6\n!resign 2\nresign 2\n!ready 2 7\nready 2 7\nready 1 7\n"),
    SEED("!undo 2 7\naway 1\n" RECORD "record used undo\n"
         "record round 1 starter 1 moves 1212\nrecord result unfinished\nbegin 1 2\n"),
    SEED(RECORD "record round 1 starter 1 moves 1212121\nrecord resigned 1\n"
                "record result player 2 wins\nbegin\nhere 1\nready 1 8\n"))

static void require_no_control_code(const char *text)
{
    for (; *text; text++)
        REQUIRE((unsigned char)*text >= ' ' && *text != '\x7f' && *text != '\xc2');
}

static void require_round_trip(const struct message *message)
{
    struct text line = {0}, line_again = {0};
    protocol_format(message, &line);
    const struct message again = protocol_parse(text_span(&line), message->protocol);
    protocol_format(&again, &line_again);
    REQUIRE(again.kind == message->kind && action_equals(&again.action, &message->action));
    REQUIRE(strcmp(line_again.bytes, line.bytes) == 0);
    text_free(&line);
    text_free(&line_again);
    require_no_control_code(message->name.text);
}

static void step(struct session *session, struct event event)
{
    struct effects effects;
    const struct match before = session->match;
    session_step(session, &event, &effects);
    for (int i = 0; i < effects.count; i++)
        if (effects.list[i].kind == EFFECT_ANNOUNCE)
            require_no_control_code(news_in_words(session, &effects.list[i]));
    require_no_control_code(words_meeting_status(screen_words(), session_view(session), false));
    REQUIRE(!effects.is_refused || match_equals(&before, &session->match));
}

static void require_saveable(const struct session *session)
{
    struct record record, again;
    struct text text = {0};
    session_record(session, &record);
    record.played = (struct timestamp){"2026-03-14T09:26:53Z"};
    record_format(&record, &text);
    REQUIRE(record_parse(text_span(&text), &again).kind == FAULT_NONE);
    text_free(&text);
    REQUIRE(match_equals(&again.match, &session->match));
}

static void sit_down(struct session *session, enum role role, fir_rules rules)
{
    const struct ticket ticket = {.code.place = "K7QM"};
    const struct match_setup setup = {
        .kind = MATCH_CLASSIC,
        .seats = {{.kind = SEAT_REMOTE, .name = {"ann"}}, {.kind = SEAT_REMOTE, .name = {"bob"}}},
        .seed = 1,
        .code = ticket.code,
        .rules = rules,
        .clock.seconds = rules.pops ? MINUTE_SECONDS : 0};
    struct match match;
    struct effects effects;
    match_begin(&match, &setup);
    for (int ply = 0; ply < 6; ply++)
        REQUIRE(match_play(&match, ply % 2) == FIR_OK);
    match.clocks[PLAYER_1].has_moved = match.clocks[PLAYER_2].has_moved = rules.pops;
    *session = (struct session){0};
    session_step(session, &(struct event){.kind = EVENT_MEET, .meet = {role, ticket}}, &effects);
    session_step(session, &(struct event){.kind = EVENT_SYNC, .sync = {&match, NULL, {true, true}}},
                 &effects);
}

static int discs_of(const struct match *match, enum player player)
{
    int count = 0;
    for (int i = 0; i < match->round_count; i++)
        for (int ply = 0; ply < round_count(&match->rounds[i]); ply++)
            count += round_player_at(&match->rounds[i], ply) == player;
    return count;
}

static void feed(enum role role, bool pops, struct span rest)
{
    const fir_rules rules = {FIR_COLUMNS, FIR_ROWS, 4, pops};
    static struct session seated[2][ROLE_GUEST + 1], session;
    static char incoming[FUZZ_MAX_LENGTH];
    const enum player own = role_player(role);
    size_t length = 0;
    if (seated[pops][role].meeting.role == ROLE_NONE)
        sit_down(&seated[pops][role], role, rules);
    session = seated[pops][role];
    int own_drops = discs_of(&session.match, own);
    bool has_ended_it = false;
    while (rest.length > 0) {
        const struct span line = span_take_until(&rest, "\n");
        const bool is_own = line.length > 0 && line.start[0] == '!';
        const struct message message =
            protocol_parse(span_after(line, is_own), protocol_for(&session.match.setup));
        const struct action *action = &message.action;
        struct record record;
        if (message.kind == MESSAGE_ACTION && is_own && action_rules(action->kind)->is_players) {
            own_drops += action->kind == ACTION_MOVE;
            has_ended_it = has_ended_it || action_cuts_short(action->kind);
            step(&session, intention_of(action->kind, action->value));
        } else if (message.kind == MESSAGE_ACTION && (role != ROLE_HOST || action->player != own)) {
            step(&session, (struct event){.kind = EVENT_PEER_ACTION, .action = *action});
        } else if (message.kind == MESSAGE_RECORD) {
            memcpy(incoming + length, message.text.start, message.text.length);
            length += message.text.length;
            incoming[length++] = '\n';
        } else if (message.kind == MESSAGE_BEGIN && role != ROLE_HOST) {
            if (record_parse((struct span){incoming, length}, &record).kind == FAULT_NONE &&
                code_equals(&record.match.setup.code, &session.meeting.ticket.code))
                step(&session, (struct event){.kind = EVENT_SYNC,
                                              .sync = {&record.match,
                                                       NULL,
                                                       {message.is_present[PLAYER_1],
                                                        message.is_present[PLAYER_2]}}});
            length = 0;
        }
        REQUIRE(discs_of(&session.match, own) <= own_drops);
        REQUIRE(has_ended_it || !session.match.is_resigned || match_ender(&session.match) != own);
    }
    if (!match_equals(&session.match, &seated[pops][role].match))
        require_saveable(&session);
}

void fuzz_one(struct span input)
{
    for (struct span rest = input; rest.length > 0;) {
        const struct message message = protocol_parse(span_take_until(&rest, "\n"),
                                                      input.length % 2 ? PROTOCOL_1 : PROTOCOL_2);
        if (message.kind != MESSAGE_NONSENSE && message.kind != MESSAGE_OTHER_VERSION)
            require_round_trip(&message);
    }
    const bool pops = input.length > 0 && input.start[0] == '#';
    feed(ROLE_HOST, pops, input);
    feed(ROLE_GUEST, pops, input);
}
