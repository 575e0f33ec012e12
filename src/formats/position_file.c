/* Finds the game in a saved or pasted text, among its title, comments and line ends. */
#include "formats/position_text.h"

#include "base/unicode.h"

#include <string.h>

enum { LONGEST_GAME = 4096, MOST_LINES = 4 * FIR_CELLS, LONGEST_UTF16 = 16384 };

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

static bool parses(struct span text, unsigned flags)
{
    fir_moves moves;
    return fir_moves_parse(text.start, text.length, flags, &moves, NULL) == FIR_OK;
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
static bool opens_like_moves(struct span line)
{
    if (line.length > 1 && (line.start[0] == '"' || line.start[0] == '\''))
        line = span_after(line, 1);
    if (char_is_digit(line.start[0]) || line.start[0] == '[' ||
        (line.length > 1 && is_letter_up_to(line.start[0], 'g') && char_is_digit(line.start[1])))
        return true;
    size_t letters = 0;
    size_t columns = 0;
    bool opens_with_three = false;
    for (; letters < line.length && is_letter_up_to(line.start[letters], 'z'); letters++) {
        columns += is_letter_up_to(line.start[letters], 'g');
        opens_with_three = opens_with_three || (letters == 2 && columns == 3);
    }
    const bool mostly_columns = opens_with_three || (letters > 0 && 5 * columns >= 4 * letters);
    return mostly_columns && !holds_word(span_after(line, letters));
}

bool position_is_title(struct span line)
{
    line = span_trim(line);
    if (!holds_word(line) || opens_like_moves(line) || parses(line, 0))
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
static int join_lines(struct joined *game, struct span text)
{
    int number = 0;
    for (bool first = true; text.length > 0 && !game->cut;) {
        number++;
        const struct span line =
            span_trim(without_comment(span_without_bom(span_take_line(&text))));
        if (line.length == 0)
            continue;
        if (!first || !position_is_title(line))
            join_line(game, line, number);
        first = false;
    }
    return number;
}

/* Only move numbers or brackets tell one game over two lines from two games. */
static bool holds_second_game(const struct joined *game, unsigned flags)
{
    if (game->line_count < 2 ||
        (game->text[0] == '1' && (game->text[1] == '.' || game->text[1] == ')')))
        return false;
    /* An open bracket fails here, and a line with only the result adds no move. */
    const size_t second = game->lines[1].start;
    fir_moves first, all;
    if (fir_moves_parse(game->text, second, flags, &first, NULL) != FIR_OK)
        return false;
    (void)fir_moves_parse(game->text, game->length, flags, &all, NULL);
    const size_t end = game->line_count > 2 ? game->lines[2].start : game->length;
    return all.count > first.count ||
           parses((struct span){game->text + second, end - second}, flags);
}

static struct position_fault read_utf8(struct span text, unsigned flags, fir_moves *moves)
{
    struct joined game = {0};
    const int line_count = join_lines(&game, text);
    if (game.line_count == 0)
        return (struct position_fault){.kind = POSITION_NOT_FOUND};

    struct position_fault fault =
        position_parse((struct span){game.text, game.length}, flags, moves);
    if (holds_second_game(&game, flags))
        return (struct position_fault){.kind = POSITION_SECOND_GAME, .line = game.lines[1].number};
    if (fault.kind == POSITION_GOOD)
        return (struct position_fault){.kind = game.cut ? POSITION_TOO_LONG : POSITION_GOOD};
    for (int i = 0; line_count > 1 && i < game.line_count; i++)
        if (game.lines[i].start <= fault.offset)
            fault.line = game.lines[i].number;
    return fault;
}

struct position_fault position_read(struct span text, unsigned flags, fir_moves *moves)
{
    *moves = (fir_moves){0};
    if (span_is_utf16(text) && text.length > LONGEST_UTF16)
        return (struct position_fault){.kind = POSITION_TOO_LONG};
    if (span_is_utf16(text) && text.length % 2 != 0)
        return (struct position_fault){.kind = POSITION_HALF_CHARACTER};
    struct text utf8 = {0};
    text_add_decoded(&utf8, text);
    const struct position_fault fault = read_utf8(text_span(&utf8), flags, moves);
    text_free(&utf8);
    return fault;
}
