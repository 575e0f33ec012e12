/* UGI as a runner writes and reads it, and as a bot writes it. */
#include "formats/ugi.h"

#include "formats/position_text.h"

#include <inttypes.h>
#include <stdio.h>

static const char *truth(bool is_true)
{
    return is_true ? "true" : "false";
}

void ugi_add_rules(struct text *out, fir_rules rules)
{
    text_add(out, "setoption name Columns value %d\n", rules.columns);
    text_add(out, "setoption name Rows value %d\n", rules.rows);
    text_add(out, "setoption name Line value %d\n", rules.line);
    text_add(out, "setoption name PopOut value %s\n", truth(rules.pops));
}

void ugi_add_position(struct text *out, const fir_game *game)
{
    text_add(out, "position startpos%s", fir_game_count(game) > 0 ? " moves" : "");
    for (int i = 0; i < fir_game_count(game); i++)
        text_add(out, " %s", position_move(fir_game_move(game, i)).text);
    text_add(out, "\n");
}

void ugi_add_go(struct text *out, const struct ugi_limits *limits)
{
    text_add(out, "go");
    if (limits->has_clocks)
        text_add(out, " p1time %" PRId64 " p2time %" PRId64 " p1inc %" PRId64 " p2inc %" PRId64,
                 limits->time[FIR_FIRST], limits->time[FIR_SECOND], limits->increment[FIR_FIRST],
                 limits->increment[FIR_SECOND]);
    if (limits->move_time > 0)
        text_add(out, " movetime %" PRId64, limits->move_time);
    text_add(out, "%s\n", limits->is_infinite ? " infinite" : "");
}

/* As a digit, a letter or a square. A pop's square is on the bottom row. */
static bool names_move(struct span word, const fir_game *game, int move)
{
    if (span_is(word, position_move(move).text))
        return true;
    if (move == FIR_TAKE_DRAW || word.length < (move_is_pop(move) ? 2U : 1U))
        return false;
    const int column = move_column(move);
    char name[sizeof "pa"];
    snprintf(name, sizeof name, "%s%c", move_is_pop(move) ? "p" : "", 'a' + column);
    const struct span digits = span_after(word, strlen(name));
    uint64_t row;
    return span_is((struct span){word.start, strlen(name)}, name) &&
           (digits.length == 0 ||
            (span_to_number(digits, &row) &&
             row == (move_is_pop(move) ? 1 : (uint64_t)game_height(game, column) + 1)));
}

int ugi_read_move(struct span word, const fir_game *game)
{
    for (int move = 0; move < FIR_MOVE_LIMIT; move++)
        if (names_move(word, game, move))
            return game_check(game, move) == FIR_OK ? move : UGI_NO_MOVE;
    return UGI_NO_MOVE;
}

struct ugi_reply ugi_read_reply(struct span line, const fir_game *game)
{
    const struct span first = span_take_word(&line), second = span_take_word(&line);
    struct ugi_reply reply = {.kind = UGI_REPLY_OTHER, .move = UGI_NO_MOVE, .text = second};
    if (span_is(first, "ugiok")) {
        reply.kind = UGI_REPLY_HELLO;
    } else if (span_is(first, "readyok")) {
        reply.kind = UGI_REPLY_READY;
    } else if (span_is(first, "id") && span_is(second, "name")) {
        reply.kind = UGI_REPLY_NAME;
        reply.text = span_trim(line);
    } else if (span_is(first, "bestmove")) {
        reply.move = ugi_read_move(second, game);
        reply.kind = reply.move == UGI_NO_MOVE ? UGI_REPLY_BAD_MOVE : UGI_REPLY_MOVE;
    }
    return reply;
}

static void add_spin(struct text *out, const char *name, int value, int least, int most)
{
    text_add(out, "option name %s type spin default %d min %d max %d\n", name, value, least, most);
}

void ugi_add_greeting(struct text *out, struct ugi_options options)
{
    text_add(out, "id name fourinarow %s\n", fir_level_name(options.level));
    text_add(out, "id author the fourinarow authors\n");
    text_add(out, "option name Level type combo default %s", fir_level_name(options.level));
    for (int level = 0; fir_level_name((fir_level)level); level++)
        text_add(out, " var %s", fir_level_name((fir_level)level));
    text_add(out, "\n");
    add_spin(out, "Columns", options.rules.columns, FIR_LEAST_SIDE, FIR_MOST_SIDE);
    add_spin(out, "Rows", options.rules.rows, FIR_LEAST_SIDE, FIR_MOST_SIDE);
    add_spin(out, "Line", options.rules.line, FIR_LEAST_LINE, FIR_MOST_LINE);
    text_add(out, "option name PopOut type check default %s\n", truth(options.rules.pops));
    text_add(out, "ugiok\n");
}

static const char *answer(enum ugi_query query, const fir_game *game)
{
    static const char *const results[] = {
        [FIR_PLAYING] = "none",
        [FIR_FIRST_WON] = "p1win",
        [FIR_SECOND_WON] = "p2win",
        [FIR_DRAWN] = "draw",
    };
    switch (query) {
    case UGI_QUERY_GAME_OVER:
        return truth(!game || fir_game_state(game) != FIR_PLAYING);
    case UGI_QUERY_FIRSTS_TURN:
        return truth(!game || game_mover(game) == FIR_FIRST);
    case UGI_QUERY_RESULT:
        return results[game ? fir_game_state(game) : FIR_PLAYING];
    case UGI_QUERY_UNKNOWN:
        break;
    }
    return "unknown";
}

void ugi_add_response(struct text *out, enum ugi_query query, const fir_game *game)
{
    text_add(out, "response %s\n", answer(query, game));
}

void ugi_add_best_move(struct text *out, int move)
{
    text_add(out, "bestmove %s\n", move == UGI_NO_MOVE ? "none" : position_move(move).text);
}

void ugi_add_remark(struct text *out, const char *sentence)
{
    text_add(out, "info string %s\n", sentence);
}
