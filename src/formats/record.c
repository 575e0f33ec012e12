/* A match as text. */
#include "formats/record.h"

#include "formats/record_notes.h"
#include "game/rival.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const aid_lines[AID_COUNT] = {
    [AID_UNDO] = "used undo", [AID_HINT] = "used hints", [AID_POSITION] = "used position"};

static const char *const player_words[PLAYER_COUNT] = {"player 1", "player 2"};

/* Each names the player who did it. */
static const char *const cut_lines[CUT_COUNT][PLAYER_COUNT] = {
    [CUT_RESIGNED] = {"resigned 1", "resigned 2"},
    [CUT_CLAIMED] = {"claimed 1", "claimed 2"},
    [CUT_CLOSED] = {"closed 1", "closed 2"}};

static const char *const result_words[] = {[RESULT_OPEN] = "unfinished",
                                           [RESULT_PLAYER_1] = "player 1 wins",
                                           [RESULT_PLAYER_2] = "player 2 wins",
                                           [RESULT_DRAW] = "draw",
                                           [RESULT_NONE] = "none"};

static void add_seat(enum player player, const struct seat *seat, struct text *out)
{
    if (seat_is_rival(seat))
        text_add(out, "%s bot " RIVAL_TOKEN " %d\n", player_words[player], seat->rival_rating);
    else if (seat->is_engine)
        text_add(out, "%s bot " ENGINE_TOKEN "%s%s\n", player_words[player],
                 seat->name.text[0] ? " " : "", seat->name.text);
    else if (seat->kind == SEAT_BOT)
        text_add(out, "%s bot %s\n", player_words[player], fir_level_name(seat->level));
    else
        text_add(out, "%s %s%s%s\n", player_words[player],
                 seat->kind == SEAT_REMOTE ? "remote" : "human", seat->name.text[0] ? " " : "",
                 seat->name.text);
}

static void add_rules(fir_rules rules, struct text *out)
{
    text_add(out, "rules %dx%d", rules.columns, rules.rows);
    if (rules.line != STANDARD_RULES.line)
        text_add(out, " connect %d", rules.line);
    text_add(out, "%s\n", rules.pops ? " popout" : "");
}

static void add_times(const struct match *match, struct text *out)
{
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        const struct player_clock *clock = &match->clocks[player];
        if (match_is_timed(match, player))
            text_add(out, "time %d left %d away %d%s\n", player_number(player), clock->left,
                     clock->away, clock->has_moved ? " started" : "");
    }
}

int record_version(const struct match *match)
{
    if (match->is_resigned && match->cut != CUT_RESIGNED)
        return 2;
    const struct seat *bot = match_bot(match);
    const bool is_new_with_bot =
        bot && (seat_is_rival(bot) || bot->is_engine || match->is_resigned);
    const bool is_turned = match->rounds[0].starter == PLAYER_2 && !match->used[AID_POSITION];
    return !setup_needs_version_2(&match->setup) && !is_turned && !is_new_with_bot ? 1 : 2;
}

void record_format(const struct record *record, struct text *out)
{
    const struct match *match = &record->match;
    char moves[FIR_GAME_TEXT_SIZE];
    text_add(out, "fourinarow match %d\n", record_version(match));
    add_rules(match->setup.rules, out);
    text_add(out, "played %s\n", record->played.text);
    text_add(out, "kind %s\n", match->setup.kind == MATCH_QUICK ? "quick" : "classic");
    if (clock_is_on(match->setup.clock))
        text_add(out, "clock %s\n", clock_text(match->setup.clock).text);
    for (int i = 0; i < PLAYER_COUNT; i++)
        add_seat((enum player)i, &match->setup.seats[i], out);
    if (match_is_remote(match))
        text_add(out, "game %s\n", code_text(&match->setup.code).text);
    text_add(out, "seed %" PRIu64 "\n", match->setup.seed);
    if (match->setup.is_fair)
        text_add(out, "start fair\n");
    record_notes_format(&match->setup, out);
    for (int i = 0; i < AID_COUNT; i++)
        if (match->used[i])
            text_add(out, "%s\n", aid_lines[i]);
    for (int i = 0; i < match->round_count; i++) {
        fir_game_format(&match->rounds[i].game, moves);
        text_add(out, "round %d starter %d moves %s\n", i + 1,
                 player_number(match->rounds[i].starter), moves);
        if (match->ran_out[i])
            text_add(out, "timeout\n");
    }
    add_times(match, out);
    fir_game_format(&record->furthest, moves);
    if (fir_game_count(&record->furthest) > round_count(match_round(match)))
        text_add(out, "redo %s\n", moves);
    if (record->at_pass_screen)
        text_add(out, "passing\n");
    if (match->is_resigned)
        text_add(out, "%s\n", cut_lines[match->cut][match_ender(match)]);
    text_add(out, "result %s\n", result_words[match_result(match)]);
}

/* Reads the lines in the order that they are written. */
struct reader {
    struct span rest;
    struct span line; /* what is left of the current one */
    int number;
    uint64_t version;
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
    for (struct span wanted = span_of(words); wanted.length > 0;)
        if (!span_matches(span_take_word(&line), span_take_word(&wanted)))
            return false;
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
    for (size_t i = 0; i < word.length && i + 1 < sizeof pattern; i++)
        stamp->text[i] =
            (pattern[i] == '0' && char_is_digit(word.start[i]) ? word.start : pattern)[i];
    return word.length == strlen(pattern) && span_is(word, stamp->text);
}

/* A later release may have a rival that goes further either way. */
static bool take_rival(struct reader *reader, struct seat *seat)
{
    enum { MOST_RATING = 9999 };
    uint64_t rating;
    if (!span_to_number(span_take_word(&reader->line), &rating) || rating == 0 ||
        rating > MOST_RATING)
        return false;
    *seat = rival_seat((int)rating);
    return true;
}

static bool take_name(struct reader *reader, struct seat *seat)
{
    seat->name = name_from(reader->line);
    reader->line.length = 0;
    return true;
}

static bool take_seat(struct reader *reader, struct seat *seat)
{
    *seat = (struct seat){.kind = SEAT_LOCAL};
    if (take(reader, "remote"))
        seat->kind = SEAT_REMOTE;
    if (seat->kind == SEAT_REMOTE || take(reader, "human"))
        return take_name(reader, seat);
    if (!take(reader, "bot"))
        return false;
    if (reader->version > 1 && take(reader, RIVAL_TOKEN))
        return take_rival(reader, seat);
    seat->kind = SEAT_BOT;
    seat->is_engine = reader->version > 1 && take(reader, ENGINE_TOKEN);
    if (seat->is_engine)
        return take_name(reader, seat);
    while (fir_level_name(seat->level) && !take(reader, fir_level_name(seat->level)))
        seat->level++;
    return fir_level_name(seat->level) != NULL;
}

/* By the rules of `game`. */
static bool take_moves(struct reader *reader, fir_game *game)
{
    const struct span word = span_take_word(&reader->line);
    if (word.length == 0 || fir_game_parse(game, word.start, word.length, 0, NULL) != FIR_OK)
        return false;
    /* The parser knows many forms, and a record has one. */
    char plain[FIR_GAME_TEXT_SIZE];
    fir_game_format(game, plain);
    return span_is(word, plain);
}

static bool take_size(struct reader *reader, fir_rules *rules)
{
    return take(reader, "rules") && rules_read_size(span_take_word(&reader->line), rules);
}

/* A later release may play on larger boards without a new format. */
static enum fault_kind read_rules(struct reader *reader, fir_rules *rules)
{
    *rules = STANDARD_RULES;
    if (reader->version == 1) {
        if (take_line(reader, "rules 7x6"))
            return FAULT_NONE;
        return take_size(reader, rules) && reader->line.length == 0 && !rules_are_standard(*rules)
                   ? FAULT_NEWER
                   : FAULT_STANDARD_RULES;
    }
    if (!take_size(reader, rules) ||
        (take(reader, "connect") &&
         !rules_read_length(span_take_word(&reader->line), &rules->line)))
        return FAULT_RULES;
    rules->pops = take(reader, "popout");
    const fir_status status = rules_check(*rules);
    if (status == FIR_BAD_SIZE)
        return larger(rules->columns, rules->rows) > FIR_MOST_SIDE ? FAULT_NEWER : FAULT_RULES;
    if (status != FIR_OK)
        return FAULT_LINE;
    return end_line(reader) ? FAULT_NONE : FAULT_RULES;
}

static enum fault_kind read_setup(struct reader *reader, struct record *record)
{
    struct match_setup setup = {0};
    const enum fault_kind fault = read_rules(reader, &setup.rules);
    if (fault != FAULT_NONE)
        return fault;
    if (!take(reader, "played") || !take_timestamp(reader, &record->played) || !end_line(reader))
        return FAULT_PLAYED;
    if (take_line(reader, "kind classic"))
        setup.kind = MATCH_CLASSIC;
    else if (!take_line(reader, "kind quick"))
        return FAULT_KIND;
    if (reader->version > 1 && take(reader, "clock") &&
        (!clock_parse(span_take_word(&reader->line), &setup.clock) || !clock_is_on(setup.clock) ||
         !end_line(reader)))
        return FAULT_CLOCK;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        struct seat *seat = &setup.seats[i];
        if (!take(reader, player_words[i]) || !take_seat(reader, seat))
            return FAULT_PLAYER;
        if (seat->kind == SEAT_BOT && !fir_level_plays(seat->level, setup.rules))
            return FAULT_LEVEL;
        if (!end_line(reader))
            return FAULT_PLAYER;
    }
    const enum seat_kind first = setup.seats[PLAYER_1].kind, second = setup.seats[PLAYER_2].kind;
    if (first != SEAT_LOCAL && second != SEAT_LOCAL && (first == SEAT_BOT || second == SEAT_BOT))
        return FAULT_HUMAN;
    if ((first == SEAT_REMOTE || second == SEAT_REMOTE) &&
        (!take(reader, "game") || !code_parse(span_take_word(&reader->line), &setup.code) ||
         !end_line(reader)))
        return FAULT_CODE;
    if (!take(reader, "seed") || !span_to_number(span_take_word(&reader->line), &setup.seed) ||
        !end_line(reader))
        return FAULT_SEED;
    setup.is_fair =
        reader->version > 1 && rules_are_standard(setup.rules) && take_line(reader, "start fair");
    match_begin(&record->match, &setup);
    for (int i = 0; i < AID_COUNT; i++)
        record->match.used[i] = take_line(reader, aid_lines[i]);
    return FAULT_NONE;
}

static enum fault_kind read_rounds(struct reader *reader, struct match *match)
{
    if (!take(reader, "round"))
        return FAULT_ROUND;
    for (;;) {
        struct round *round = &match->rounds[match->round_count - 1];
        /* A rematch, or a match that starts from another's round and keeps its colours. */
        struct reader ahead = *reader;
        if (match->round_count == 1 && (match->used[AID_POSITION] || reader->version > 1) &&
            take(&ahead, "1 starter 2"))
            round->starter = PLAYER_2;
        char opening[32];
        (void)snprintf(opening, sizeof opening, "%d starter %d moves", match->round_count,
                       player_number(round->starter));
        if (!take(reader, opening))
            return FAULT_STARTER;
        const fir_game start = round->game;
        if (!take_moves(reader, &round->game) || !game_continues(&start, &round->game) ||
            !end_line(reader))
            return FAULT_MOVES;
        match->ran_out[match->round_count - 1] = round_result(round) == RESULT_OPEN &&
                                                 match_is_timed(match, round_mover(round)) &&
                                                 take_line(reader, "timeout");
        if (match_round_result(match) == RESULT_OPEN || match_result(match) != RESULT_OPEN ||
            !take(reader, "round"))
            return FAULT_NONE;
        match_next_round(match);
    }
}

static bool may_cut_short(const struct reader *reader, const struct match *match, enum cut cut,
                          enum player player)
{
    if (match_result(match) != RESULT_OPEN)
        return false;
    if (match_bot(match))
        return cut == CUT_RESIGNED && reader->version > 1 &&
               (match_is_local(match, player) || match_bot(match)->is_engine);
    return match_is_remote(match) && (cut == CUT_RESIGNED || reader->version > 1);
}

static bool take_millis(struct reader *reader, const char *words, int most, int *count)
{
    uint64_t number;
    if (!take(reader, words) || !span_to_number(span_take_word(&reader->line), &number) ||
        number > (uint64_t)most)
        return false;
    *count = (int)number;
    return true;
}

static bool take_times(struct reader *reader, struct match *match)
{
    static const char *const openings[PLAYER_COUNT] = {"time 1 left", "time 2 left"};
    for (enum player player = PLAYER_1; player <= PLAYER_2; player++) {
        struct player_clock *clock = &match->clocks[player];
        if (!match_is_timed(match, player))
            continue;
        if (!take_millis(reader, openings[player], CLOCK_MOST_MILLIS, &clock->left) ||
            !take_millis(reader, "away", ABSENCE_MILLIS, &clock->away))
            return false;
        clock->has_moved = take(reader, "started");
        if (!end_line(reader))
            return false;
    }
    return true;
}

static enum fault_kind read_ending(struct reader *reader, struct record *record)
{
    const struct round *round = match_round(&record->match);
    record->furthest = round->game;
    if (!take_times(reader, &record->match))
        return FAULT_TIME;
    if (!match_ran_out(&record->match) && take(reader, "redo") &&
        (!take_moves(reader, &record->furthest) ||
         !game_continues(&round->game, &record->furthest) || !end_line(reader)))
        return FAULT_REDO;
    record->at_pass_screen = match_shares_terminal(&record->match) && round_count(round) > 0 &&
                             match_round_result(&record->match) == RESULT_OPEN &&
                             take_line(reader, "passing");
    for (enum cut cut = 0; cut < CUT_COUNT; cut++)
        for (enum player player = PLAYER_1; player <= PLAYER_2; player++)
            if (may_cut_short(reader, &record->match, cut, player) &&
                take_line(reader, cut_lines[cut][player]))
                match_cut_short(&record->match, cut, player);
    if (!take(reader, "result") || !take_line(reader, result_words[match_result(&record->match)]))
        return FAULT_RESULT;
    return reader->line.length == 0 ? FAULT_NONE : FAULT_END;
}

struct fault record_parse(struct span text, struct record *record)
{
    struct reader reader = {.rest = span_without_bom(text), .line = span_of("")};
    next_line(&reader);
    /* Someone may have given the file a title. */
    bool is_ours = take(&reader, "fourinarow match");
    if (!is_ours) {
        next_line(&reader);
        is_ours = take(&reader, "fourinarow match");
    }
    if (!is_ours || !span_to_number(span_take_word(&reader.line), &reader.version) ||
        reader.version == 0)
        return (struct fault){.kind = FAULT_NOT_A_MATCH};
    if (reader.version > RECORD_VERSION)
        return (struct fault){.kind = FAULT_NEWER};
    enum fault_kind kind = end_line(&reader) ? read_setup(&reader, record) : FAULT_HEADING;
    if (kind == FAULT_NONE)
        kind = read_rounds(&reader, &record->match);
    if (kind == FAULT_NONE)
        kind = read_ending(&reader, record);
    if (kind == FAULT_NONE)
        record_notes_parse(text, &record->match.setup);
    return (struct fault){.kind = kind,
                          .line = kind == FAULT_NONE || kind == FAULT_NEWER ? 0 : reader.number};
}
