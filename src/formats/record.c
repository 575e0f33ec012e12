/* A match as text. */
#include "formats/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const aid_words[AID_COUNT] = {
    [AID_UNDO] = "undo", [AID_HINT] = "hints", [AID_POSITION] = "position"};

static const char *const result_words[] = {[RESULT_OPEN] = "unfinished",
                                           [RESULT_PLAYER_1] = "player 1 wins",
                                           [RESULT_PLAYER_2] = "player 2 wins",
                                           [RESULT_DRAW] = "draw"};

static void add_line(struct record_text *out, struct phrase line)
{
    text_add_line(out->text, sizeof out->text, line);
}

static struct phrase seat_words(struct seat seat)
{
    if (seat.kind == SEAT_BOT)
        return phrase_of("bot %s", fir_level_name(seat.level));
    return phrase_of("%s%s%s", seat.kind == SEAT_REMOTE ? "remote" : "human",
                     seat.name.text[0] ? " " : "", seat.name.text);
}

void record_format(const struct record *record, struct record_text *out)
{
    const struct match *match = &record->match;
    char moves[FIR_MOVES_TEXT_SIZE];
    out->text[0] = '\0';
    add_line(out, phrase_of("fourinarow match %d\nrules 7x6", RECORD_VERSION));
    add_line(out, phrase_of("played %s", record->played.text));
    add_line(out, phrase_of("kind %s", match->setup.kind == MATCH_QUICK ? "quick" : "classic"));
    for (int i = 0; i < PLAYER_COUNT; i++)
        add_line(out, phrase_of("player %d %s", i + 1, seat_words(match->setup.seats[i]).text));
    if (match_is_remote(match))
        add_line(out, phrase_of("game %s", code_text(&match->setup.code).text));
    add_line(out, phrase_of("seed %" PRIu64, match->setup.seed));
    for (int i = 0; i < AID_COUNT; i++)
        if (match->used[i])
            add_line(out, phrase_of("used %s", aid_words[i]));
    for (int i = 0; i < match->round_count; i++) {
        fir_moves_format(&match->rounds[i].moves, moves);
        add_line(out, phrase_of("round %d starter %d moves %s", i + 1,
                                player_number(match->rounds[i].starter), moves));
    }
    fir_moves_format(&record->furthest, moves);
    if (record->furthest.count > match_round(match)->moves.count)
        add_line(out, phrase_of("redo %s", moves));
    if (record->at_pass_screen)
        add_line(out, phrase_of("passing"));
    if (match->is_resigned)
        add_line(out, phrase_of("resigned %d", player_number(match->resigner)));
    add_line(out, phrase_of("result %s", result_words[match_result(match)]));
}

/* Reads the lines in the order that they are written. */
struct reader {
    struct span rest;
    struct span line; /* what is left of the current one */
    int number;
};

static void next_line(struct reader *reader)
{
    reader->line.length = 0;
    while (reader->rest.length > 0 && (reader->line.length == 0 || reader->line.start[0] == '#')) {
        reader->line = span_trim(span_take_line(&reader->rest));
        reader->number++;
    }
    if (reader->line.length > 0 && reader->line.start[0] == '#')
        reader->line.length = 0;
}

/* Takes these words if the line goes on with them. */
static bool take(struct reader *reader, const char *words)
{
    struct span line = reader->line;
    for (struct span wanted = span_of(words); wanted.length > 0;) {
        const struct span word = span_take_word(&wanted);
        if (!span_is(span_take_word(&line), span_printable(word, word.length).text))
            return false;
    }
    reader->line = line;
    return true;
}

static bool end_line(struct reader *reader)
{
    if (reader->line.length > 0)
        return false;
    next_line(reader);
    return true;
}

static bool take_line(struct reader *reader, const char *words)
{
    struct reader ahead = *reader;
    if (!take(&ahead, words) || !end_line(&ahead))
        return false;
    *reader = ahead;
    return true;
}

static bool take_timestamp(struct reader *reader, struct timestamp *stamp)
{
    static const char pattern[] = "0000-00-00T00:00:00Z";
    const struct span word = span_take_word(&reader->line);
    *stamp = (struct timestamp){0};
    for (size_t i = 0; i < word.length && i + 1 < sizeof pattern; i++) {
        const bool is_digit = word.start[i] >= '0' && word.start[i] <= '9';
        stamp->text[i] = (pattern[i] == '0' && is_digit ? word.start : pattern)[i];
    }
    return word.length == strlen(pattern) && span_is(word, stamp->text);
}

static bool take_seat(struct reader *reader, struct seat *seat)
{
    *seat = (struct seat){.kind = SEAT_LOCAL};
    if (take(reader, "remote"))
        seat->kind = SEAT_REMOTE;
    if (seat->kind == SEAT_REMOTE || take(reader, "human")) {
        seat->name = name_from(reader->line);
        reader->line.length = 0;
        return true;
    }
    if (!take(reader, "bot"))
        return false;
    seat->kind = SEAT_BOT;
    while (fir_level_name(seat->level) && !take(reader, fir_level_name(seat->level)))
        seat->level++;
    return fir_level_name(seat->level) != NULL;
}

static bool take_moves(struct reader *reader, fir_moves *moves)
{
    const struct span word = span_take_word(&reader->line);
    if (word.length == 0 || fir_moves_parse(word.start, word.length, 0, moves, NULL) != FIR_OK)
        return false;
    /* The parser knows many forms, and a record has one. */
    char plain[FIR_MOVES_TEXT_SIZE];
    fir_moves_format(moves, plain);
    return word.length == strlen(plain) && memcmp(word.start, plain, word.length) == 0;
}

/* Each returns what it expected and did not find, or NULL. */

static const char *read_setup(struct reader *reader, struct record *record)
{
    struct match_setup setup = {0};
    if (!take_line(reader, "rules 7x6"))
        return "'rules 7x6'";
    if (!take(reader, "played") || !take_timestamp(reader, &record->played) || !end_line(reader))
        return "'played' and a time";
    if (take_line(reader, "kind classic"))
        setup.kind = MATCH_CLASSIC;
    else if (!take_line(reader, "kind quick"))
        return "'kind quick' or 'kind classic'";
    for (int i = 0; i < PLAYER_COUNT; i++)
        if (!take(reader, phrase_of("player %d", i + 1).text) ||
            !take_seat(reader, &setup.seats[i]) || !end_line(reader))
            return "the next player, as 'human', as 'remote' or as 'bot' and a level";
    const enum seat_kind first = setup.seats[PLAYER_1].kind, second = setup.seats[PLAYER_2].kind;
    if (first != SEAT_LOCAL && second != SEAT_LOCAL && (first == SEAT_BOT || second == SEAT_BOT))
        return "a human among the players";
    if ((first == SEAT_REMOTE || second == SEAT_REMOTE) &&
        (!take(reader, "game") || !code_parse(span_take_word(&reader->line), &setup.code) ||
         !end_line(reader)))
        return "'game' and its code";
    if (!take(reader, "seed") || !span_to_number(span_take_word(&reader->line), &setup.seed) ||
        !end_line(reader))
        return "'seed' and a number";
    match_begin(&record->match, &setup);
    for (int i = 0; i < AID_COUNT; i++)
        record->match.used[i] = take_line(reader, phrase_of("used %s", aid_words[i]).text);
    return NULL;
}

static const char *read_rounds(struct reader *reader, struct match *match)
{
    if (!take(reader, "round"))
        return "a round";
    for (;;) {
        struct round *round = &match->rounds[match->round_count - 1];
        /* A match that starts from another's round keeps that round's colours. */
        struct reader ahead = *reader;
        if (match->round_count == 1 && match->used[AID_POSITION] && take(&ahead, "1 starter 2"))
            round->starter = PLAYER_2;
        if (!take(reader, phrase_of("%d starter %d moves", match->round_count,
                                    player_number(round->starter))
                              .text))
            return "the next round's number and its rightful starter";
        if (!take_moves(reader, &round->moves) || !end_line(reader))
            return "legal moves";
        if (round_result(round) == RESULT_OPEN || match_result(match) != RESULT_OPEN ||
            !take(reader, "round"))
            return NULL;
        match_next_round(match);
    }
}

static const char *read_ending(struct reader *reader, struct record *record)
{
    const struct round *round = match_round(&record->match);
    record->furthest = round->moves;
    if (take(reader, "redo") &&
        (!take_moves(reader, &record->furthest) || record->furthest.count < round->moves.count ||
         memcmp(record->furthest.columns, round->moves.columns, (size_t)round->moves.count) != 0 ||
         !end_line(reader)))
        return "moves that continue the last round";
    record->at_pass_screen = match_shares_terminal(&record->match) && round->moves.count > 0 &&
                             round_result(round) == RESULT_OPEN && take_line(reader, "passing");
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        struct match *match = &record->match;
        if (match_is_remote(match) && match_result(match) == RESULT_OPEN &&
            take_line(reader, phrase_of("resigned %d", player_number(player)).text)) {
            match->is_resigned = true;
            match->resigner = player;
        }
    }
    if (!take(reader, "result") || !take_line(reader, result_words[match_result(&record->match)]))
        return "the result that the moves give";
    return reader->line.length == 0 ? NULL : "nothing after the result";
}

/* A later release may play on other boards without a new format. */
static bool names_another_board(struct reader reader)
{
    next_line(&reader);
    uint64_t columns, rows;
    return take(&reader, "rules") &&
           span_to_number(span_take_until(&reader.line, "xX"), &columns) &&
           span_to_number(reader.line, &rows) && (columns != FIR_COLUMNS || rows != FIR_ROWS);
}

enum record_status record_parse(struct span text, struct record *record, struct phrase *problem)
{
    struct reader reader = {.rest = span_without_bom(text), .line = span_of("")};
    next_line(&reader);
    /* Someone may have given the file a title. */
    bool is_ours = take(&reader, "fourinarow match");
    if (!is_ours) {
        next_line(&reader);
        is_ours = take(&reader, "fourinarow match");
    }
    uint64_t version = 0;
    if (!is_ours || !span_to_number(span_take_word(&reader.line), &version) || version == 0) {
        *problem = phrase_of("it does not begin with 'fourinarow match' and a version");
        return RECORD_DAMAGED;
    }
    if (version > RECORD_VERSION || names_another_board(reader)) {
        *problem = phrase_of("it is from a newer version");
        return RECORD_NEWER;
    }
    const char *expected = end_line(&reader) ? read_setup(&reader, record) : "only the version";
    expected = expected ? expected : read_rounds(&reader, &record->match);
    expected = expected ? expected : read_ending(&reader, record);
    *problem =
        expected ? phrase_of("line %d: expected %s", reader.number, expected) : phrase_of("%s", "");
    return expected ? RECORD_DAMAGED : RECORD_GOOD;
}
