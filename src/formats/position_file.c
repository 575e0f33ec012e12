/* Finds the game in a saved or pasted text, among its title, comments and line ends. */
#include "formats/position_text.h"

#include "base/unicode.h"
#include "formats/record.h"

#include <string.h>

enum { LONGEST_GAME = 4096, MOST_LINES = 2 * FIR_MOST_MOVES, LONGEST_UTF16 = 16384 };

/* The lines that hold moves, joined by spaces. */
struct joined {
    char text[LONGEST_GAME];
    size_t length;
    struct {
        size_t start;
        int number;
    } lines[MOST_LINES];
    int line_count;
    bool cut;
};

static bool is_letter_up_to(char c, char last)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= last;
}

static bool parses(struct span text, fir_rules rules, unsigned flags, fir_game *game)
{
    *game = game_empty(rules);
    return fir_game_parse(game, text.start, text.length, flags, NULL) == FIR_OK;
}

static bool holds_word(struct span line)
{
    enum { SHORTEST_WORD = 3 };
    int letters = 0;
    for (size_t i = 0; i < line.length && letters < SHORTEST_WORD; i++) {
        const unsigned char c = (unsigned char)line.start[i];
        if (is_letter_up_to(line.start[i], 'z') || c > 0xc2)
            letters++;
        else if (c < 0x80)
            letters = 0;
    }
    return letters == SHORTEST_WORD;
}

/* As "d1 d3 resign", "ddez" and "ddec 18" do, and "Games" and "Bad face" do not. */
static bool opens_like_moves(struct span line, fir_rules rules)
{
    const char last = (char)('a' + rules.columns - 1);
    if (line.length > 1 && (line.start[0] == '"' || line.start[0] == '\''))
        line = span_after(line, 1);
    if (char_is_digit(line.start[0]) || line.start[0] == '[' ||
        (line.length > 1 && is_letter_up_to(line.start[0], last) && char_is_digit(line.start[1])))
        return true;
    size_t letters = 0;
    size_t columns = 0;
    bool opens_with_three = false;
    for (; letters < line.length && is_letter_up_to(line.start[letters], 'z'); letters++) {
        columns += is_letter_up_to(line.start[letters], last);
        opens_with_three = opens_with_three || (letters == 2 && columns == 3);
    }
    const bool mostly_columns = opens_with_three || (letters > 0 && 5 * columns >= 4 * letters);
    return mostly_columns && !holds_word(span_after(line, letters));
}

bool position_is_title(struct span line, fir_rules rules)
{
    line = span_trim(line);
    if (!holds_word(line) || opens_like_moves(line, rules) ||
        parses(line, rules, 0, &(fir_game){0}))
        return false;
    const enum picture_line kind = picture_line_kind(line, position_size(rules));
    struct span rest = line;
    if (kind == PICTURE_LINE_ROW || kind == PICTURE_LINE_LIST || line.start[0] == '{' ||
        picture_read(line, position_size(rules)).state == PICTURE_WHOLE ||
        (span_is(span_trim(span_take_until(&rest, ":")), "moves") && rest.length > 0))
        return false;
    while (line.length > 0)
        if (position_ends_in_link(span_take_word(&line)))
            return false;
    return true;
}

static struct span without_comment(struct span line)
{
    for (size_t i = 0; i < line.length; i++) {
        if (line.start[i] != '#')
            continue;
        if (!position_ends_in_link((struct span){line.start, i}))
            return (struct span){line.start, i};
        while (i < line.length && (unsigned char)line.start[i] > ' ')
            i++;
    }
    return line;
}

static void join_line(struct joined *game, struct span line, int number)
{
    if (game->line_count == MOST_LINES || game->length == LONGEST_GAME) {
        game->cut = true;
        return;
    }
    game->lines[game->line_count].start = game->length;
    game->lines[game->line_count++].number = number;
    const size_t room = LONGEST_GAME - game->length - 1;
    game->cut = line.length > room;
    const size_t length = game->cut ? room : line.length;
    memcpy(game->text + game->length, line.start, length);
    game->length += length;
    game->text[game->length++] = ' ';
}

/* Returns how many lines it read. */
static int join_lines(struct joined *game, struct span text, fir_rules rules)
{
    int number = 0;
    for (bool first = true; text.length > 0 && !game->cut;) {
        number++;
        const struct span line =
            span_trim(without_comment(span_without_bom(span_take_line(&text))));
        if (line.length == 0)
            continue;
        if (!first || !position_is_title(line, rules))
            join_line(game, line, number);
        first = false;
    }
    return number;
}

/* Only move numbers or brackets tell one game over two lines from two games. */
static bool holds_second_game(const struct joined *game, fir_rules rules, unsigned flags)
{
    if (game->line_count < 2 ||
        (game->text[0] == '1' && (game->text[1] == '.' || game->text[1] == ')')))
        return false;
    /* An open bracket fails here, and a line with only the result adds no move. */
    const size_t second = game->lines[1].start;
    fir_game first, all;
    if (!parses((struct span){game->text, second}, rules, flags, &first))
        return false;
    (void)parses((struct span){game->text, game->length}, rules, flags, &all);
    const size_t end = game->line_count > 2 ? game->lines[2].start : game->length;
    return fir_game_count(&all) > fir_game_count(&first) ||
           parses((struct span){game->text + second, end - second}, rules, flags, &all);
}

static struct position_fault read_moves(struct span text, fir_rules rules, unsigned flags,
                                        fir_game *game)
{
    struct joined joined = {0};
    const int line_count = join_lines(&joined, text, rules);
    if (joined.line_count == 0)
        return (struct position_fault){.kind = POSITION_NOT_FOUND};

    struct position_fault fault =
        position_parse((struct span){joined.text, joined.length}, rules, flags, game);
    if (holds_second_game(&joined, rules, flags))
        return (struct position_fault){.kind = POSITION_SECOND_GAME,
                                       .line = joined.lines[1].number};
    if (fault.kind == POSITION_GOOD)
        return (struct position_fault){.kind = joined.cut ? POSITION_TOO_LONG : POSITION_GOOD};
    for (int i = 0; line_count > 1 && i < joined.line_count; i++)
        if (joined.lines[i].start <= fault.offset)
            fault.line = joined.lines[i].number;
    return fault;
}

static bool hangs_from_top(const struct picture *picture, fir_rules rules)
{
    for (int column = 0; column < rules.columns; column++)
        for (int row = 1; row < rules.rows; row++)
            if (picture->cells[column][row] == PICTURE_EMPTY &&
                picture->cells[column][row - 1] != PICTURE_EMPTY)
                return false;
    return true;
}

/* Adds the cells that hold this mark to `area`, and counts them. */
static int gather_discs(const struct picture *picture, enum picture_cell mark, fir_area *area)
{
    int count = 0;
    for (int column = 0; column < FIR_MOST_SIDE; column++) {
        for (int row = 0; row < FIR_MOST_SIDE; row++) {
            if (picture->cells[column][row] == mark) {
                area->columns[column] |= (uint16_t)(1U << row);
                count++;
            }
        }
    }
    return count;
}

/* The leader started, unless only the other can have. With pops the numbers do not tell. */
static struct position_fault find_game(const struct picture *picture, fir_rules rules,
                                       fir_game *game)
{
    fir_area leader = {0}, follower = {0};
    const int leads = gather_discs(picture, PICTURE_LEADER, &leader);
    const int follows = gather_discs(picture, PICTURE_FOLLOWER, &follower);
    fir_status status = FIR_UNREACHABLE;
    if (leads >= follows || rules.pops)
        status = fir_game_find(game, (fir_area[]){leader, follower});
    if ((leads <= follows || rules.pops) &&
        (status == FIR_UNREACHABLE || status == FIR_NOT_FOUND)) {
        const fir_status other = fir_game_find(game, (fir_area[]){follower, leader});
        status = other == FIR_UNREACHABLE ? status : other;
    }
    switch (status) {
    case FIR_OK:
        return (struct position_fault){.kind = POSITION_GOOD};
    case FIR_FLOATING_DISC:
        return (struct position_fault){
            .kind = hangs_from_top(picture, rules) ? POSITION_UPSIDE_DOWN : POSITION_FLOATING_DISC};
    case FIR_WRONG_COUNTS:
        return (struct position_fault){.kind = POSITION_WRONG_COUNTS,
                                       .discs = {larger(leads, follows), smaller(leads, follows)}};
    case FIR_NOT_FOUND:
        return (struct position_fault){.kind = POSITION_NO_GAME_FOUND};
    case FIR_NO_MEMORY:
        return (struct position_fault){.kind = POSITION_NO_MEMORY};
    default:
        return (struct position_fault){.kind = POSITION_UNREACHABLE};
    }
}

static bool have_same_discs(const fir_game *a, const fir_game *b)
{
    const fir_area these[] = {fir_game_discs(a, FIR_FIRST), fir_game_discs(a, FIR_SECOND)};
    const fir_area those[] = {fir_game_discs(b, FIR_FIRST), fir_game_discs(b, FIR_SECOND)};
    return memcmp(these, those, sizeof these) == 0;
}

/* Moves that stand beside a board must lead to it, and then give the true order. */
static struct position_fault heed_moves(struct span text, fir_rules rules, unsigned flags,
                                        fir_game *game)
{
    bool is_guessed = fir_game_count(game) > 2;
    for (int number = 1; text.length > 0; number++) {
        const struct span line = span_take_line(&text);
        fir_game given;
        if (memchr(line.start, ',', line.length) ||
            position_parse(line, rules, flags, &given).kind != POSITION_GOOD ||
            fir_game_count(&given) < 2 ||
            picture_line_kind(line, position_size(rules)) != PICTURE_LINE_OTHER)
            continue;
        if (!have_same_discs(&given, game))
            return (struct position_fault){.kind = POSITION_SECOND_GAME, .line = number};
        *game = given;
        is_guessed = false;
    }
    return (struct position_fault){.kind = POSITION_GOOD, .is_order_guessed = is_guessed};
}

/* Only rows tell a size: a list of cells fits several. */
static bool find_size(struct span text, struct picture_size *size)
{
    for (int columns = FIR_LEAST_SIDE; columns <= FIR_MOST_SIDE; columns++) {
        *size = (struct picture_size){columns, FIR_LEAST_SIDE};
        int rows = 0, rules = 0; /* a rule may be an empty row */
        for (struct span rest = text; rest.length > 0 && rows <= FIR_MOST_SIDE;) {
            const enum picture_line kind = picture_line_kind(span_take_line(&rest), *size);
            rows += kind == PICTURE_LINE_ROW;
            rules += kind == PICTURE_LINE_RULE;
        }
        const int most = rows > 0 ? smaller(rows + rules, FIR_MOST_SIDE) : 0;
        for (size->rows = larger(rows, FIR_LEAST_SIDE); size->rows <= most; size->rows++)
            if (picture_read(text, *size).state == PICTURE_WHOLE)
                return true;
    }
    return false;
}

static struct position_fault read_game(struct span text, fir_rules rules, unsigned flags,
                                       fir_game *game)
{
    const struct picture picture = picture_read(text, position_size(rules));
    if (picture.state == PICTURE_WHOLE) {
        const struct position_fault fault = find_game(&picture, rules, game);
        return fault.kind == POSITION_GOOD ? heed_moves(text, rules, flags, game) : fault;
    }
    struct text bare = {0};
    position_blank_asides(text, rules, &bare);
    const struct position_fault fault = read_moves(text_span(&bare), rules, flags, game);
    text_free(&bare);
    /* A picture that is off in one direction only may be mistyped, and its own fault says how. */
    struct picture_size size;
    if (fault.kind != POSITION_GOOD && find_size(text, &size) && size.columns != rules.columns &&
        (size.rows != rules.rows || picture.state == PICTURE_NONE))
        return (struct position_fault){.kind = POSITION_OTHER_SIZE, .size = size};
    if (fault.kind == POSITION_GOOD || picture.state == PICTURE_NONE)
        return fault;
    return (struct position_fault){
        .kind = POSITION_BAD_PICTURE, .picture = picture.state, .found = picture.found};
}

bool position_opens_match(struct span line)
{
    uint64_t version;
    return span_is(span_take_word(&line), "fourinarow") &&
           span_is(span_take_word(&line), "match") &&
           span_to_number(span_take_word(&line), &version);
}

static bool holds_match(struct span text)
{
    while (text.length > 0)
        if (position_opens_match(span_take_line(&text)))
            return true;
    return false;
}

static struct position_fault read_match(struct span text, int *number, struct round *round)
{
    struct record record;
    struct text bare = {0};
    position_blank_asides(text, STANDARD_RULES, &bare);
    struct fault fault = record_parse(text, &record);
    /* It may stand in a code fence. */
    if (fault.kind != FAULT_NONE && record_parse(text_span(&bare), &record).kind == FAULT_NONE)
        fault.kind = FAULT_NONE;
    text_free(&bare);
    if (fault.kind != FAULT_NONE)
        return (struct position_fault){.kind = POSITION_BAD_MATCH, .match = fault};
    const int count = record.match.round_count;
    if (*number > count)
        return (struct position_fault){.kind = POSITION_NO_ROUND, .asked = *number, .found = count};
    if (*number == 0) {
        const bool is_open = !match_round_is_over(&record.match, count - 1);
        *number = is_open && count > 1 ? count - 1 : count;
    }
    *round = record.match.rounds[*number - 1];
    return (struct position_fault){.kind = POSITION_GOOD};
}

struct position_fault position_read_round(struct span text, fir_rules rules, unsigned flags,
                                          int *number, struct round *round)
{
    *round = (struct round){.starter = PLAYER_1, .game = game_empty(rules)};
    if (span_is_utf16(text) && text.length > LONGEST_UTF16)
        return (struct position_fault){.kind = POSITION_TOO_LONG};
    if (span_is_utf16(text) && text.length % 2 != 0)
        return (struct position_fault){.kind = POSITION_HALF_CHARACTER};
    struct text utf8 = {0};
    text_add_decoded(&utf8, text);
    text = span_without_bom(text_span(&utf8));
    const bool is_match = holds_match(text);
    struct position_fault fault =
        is_match ? read_match(text, number, round) : read_game(text, rules, flags, &round->game);
    fault.rules = rules;
    if (fault.kind == POSITION_GOOD && !is_match && *number > 0)
        fault.kind = POSITION_NO_ROUNDS;
    text_free(&utf8);
    return fault;
}

struct position_fault position_read(struct span text, fir_rules rules, unsigned flags,
                                    fir_game *game)
{
    struct round round;
    const struct position_fault fault = position_read_round(text, rules, flags, &(int){0}, &round);
    *game = round.game;
    return fault;
}
