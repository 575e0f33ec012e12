/* UGI as a bot reads it. */
#include "formats/ugi.h"

static void refuse(struct ugi_command *command, enum ugi_problem problem, struct span word)
{
    command->problem = problem;
    command->quote = quote_of(word.length > 0 ? word : span_of(""));
}

static bool read_level(struct span word, fir_level *level)
{
    for (int i = 0; fir_level_name((fir_level)i); i++) {
        if (span_is(word, fir_level_name((fir_level)i))) {
            *level = (fir_level)i;
            return true;
        }
    }
    return false;
}

static bool read_spin(struct span word, int least, int most, int *value)
{
    int number;
    if (!rules_read_length(word, &number) || number < least || number > most)
        return false;
    *value = number;
    return true;
}

static bool read_check(struct span word, bool *value)
{
    if (!span_is(word, "true") && !span_is(word, "false"))
        return false;
    *value = span_is(word, "true");
    return true;
}

static void read_option(struct span line, struct ugi_command *command)
{
    const struct span first = span_take_word(&line), name = span_take_word(&line);
    const struct span value =
        span_is(span_take_word(&line), "value") ? span_trim(line) : span_of("");
    fir_rules *rules = &command->options.rules;
    bool is_good = true;
    if (!span_is(first, "name"))
        refuse(command, UGI_BAD_WORD, first);
    else if (span_is(name, "level"))
        is_good = read_level(value, &command->options.level);
    else if (span_is(name, "columns"))
        is_good = read_spin(value, FIR_LEAST_SIDE, FIR_MOST_SIDE, &rules->columns);
    else if (span_is(name, "rows"))
        is_good = read_spin(value, FIR_LEAST_SIDE, FIR_MOST_SIDE, &rules->rows);
    else if (span_is(name, "line"))
        is_good = read_spin(value, FIR_LEAST_LINE, FIR_MOST_LINE, &rules->line);
    else if (span_is(name, "popout"))
        is_good = read_check(value, &rules->pops);
    else
        refuse(command, UGI_BAD_OPTION, name);
    if (!is_good)
        refuse(command, UGI_BAD_VALUE, value);
}

/* Returns its width, or 0 if it is no row. */
static int read_row(struct span text, int row, fir_area discs[2])
{
    int column = 0;
    while (text.length > 0 && column < FIR_MOST_SIDE) {
        const char letter = text.start[0];
        const bool is_ten = text.length > 1 && letter == '1' && text.start[1] == '0';
        if (letter == 'r' || letter == 'y')
            discs[letter == 'r' ? FIR_FIRST : FIR_SECOND].columns[column++] |=
                (uint16_t)(1U << row);
        else if (char_is_digit(letter) && letter != '0')
            column += is_ten ? FIR_MOST_SIDE : letter - '0';
        else
            return 0;
        text = span_after(text, is_ten ? 2 : 1);
    }
    return text.length == 0 ? column : 0;
}

static bool read_rows(struct span text, fir_rules *rules, fir_area discs[2])
{
    rules->rows = 1;
    for (size_t i = 0; i < text.length; i++)
        rules->rows += text.start[i] == '/';
    if (rules->rows < FIR_LEAST_SIDE || rules->rows > FIR_MOST_SIDE)
        return false;
    rules->columns = read_row(span_take_until(&text, "/"), rules->rows - 1, discs);
    for (int row = rules->rows - 2; row >= 0; row--)
        if (read_row(span_take_until(&text, "/"), row, discs) != rules->columns)
            return false;
    return rules->columns >= FIR_LEAST_SIDE && rules->columns <= FIR_MOST_SIDE;
}

/* Each move adds a disc or takes one away, so the discs say who is to move in PopOut too. */
static void read_fen(struct span *line, struct ugi_command *command)
{
    const struct span rows = span_take_word(line), mover = span_take_word(line);
    fir_rules rules = command->options.rules;
    fir_area discs[2] = {0};
    if (!read_rows(rows, &rules, discs) || (!span_is(mover, "r") && !span_is(mover, "y")))
        refuse(command, UGI_BAD_FEN, rows);
    else if (fir_game_begin(&command->game, rules) != FIR_OK)
        refuse(command, UGI_BAD_RULES, rows);
    else if (fir_game_find(&command->game, discs) != FIR_OK)
        refuse(command, UGI_IMPOSSIBLE_FEN, rows);
    else if (span_is(mover, "r") != (game_mover(&command->game) == FIR_FIRST))
        refuse(command, UGI_WRONG_MOVER, mover);
}

static void read_position(struct span line, struct ugi_command *command)
{
    struct span word = span_take_word(&line);
    if (span_is(word, "fen"))
        read_fen(&line, command);
    else if (!span_is(word, "startpos"))
        refuse(command, UGI_BAD_WORD, word);
    else if (fir_game_begin(&command->game, command->options.rules) != FIR_OK)
        refuse(command, UGI_BAD_RULES, word);
    word = span_take_word(&line);
    if (command->problem == UGI_FINE && word.length > 0 && !span_is(word, "moves"))
        refuse(command, UGI_BAD_WORD, word);
    while (command->problem == UGI_FINE && (word = span_take_word(&line)).length > 0)
        if (fir_game_play(&command->game, ugi_read_move(word, &command->game)) != FIR_OK)
            refuse(command, UGI_BAD_MOVE, word);
}

/* A clock that has run out may be given as less than nothing. */
static int64_t read_time(struct span *line, struct ugi_command *command)
{
    const struct span word = span_take_word(line);
    const bool is_negative = word.length > 0 && word.start[0] == '-';
    int time = 0;
    if (!rules_read_length(span_after(word, is_negative), &time))
        refuse(command, UGI_BAD_VALUE, word);
    return is_negative ? 0 : time;
}

/* The level decides how far it looks, so `depth` and `nodes` are passed over like any other word.
 */
static void read_go(struct span line, struct ugi_command *command)
{
    struct ugi_limits *limits = &command->limits;
    limits->time[FIR_FIRST] = limits->time[FIR_SECOND] = INT32_MAX;
    for (struct span word; (word = span_take_word(&line)).length > 0;) {
        if (span_is(word, "infinite")) {
            limits->is_infinite = true;
        } else if (span_is(word, "movetime")) {
            limits->move_time = larger(1, (int)read_time(&line, command));
        } else if (span_is(word, "p1time") || span_is(word, "p2time")) {
            limits->has_clocks = true;
            limits->time[span_is(word, "p1time") ? FIR_FIRST : FIR_SECOND] =
                read_time(&line, command);
        } else if (span_is(word, "p1inc") || span_is(word, "p2inc")) {
            limits->increment[span_is(word, "p1inc") ? FIR_FIRST : FIR_SECOND] =
                read_time(&line, command);
        }
    }
}

static void read_query(struct span word, struct ugi_command *command)
{
    if (span_is(word, "gameover"))
        command->query = UGI_QUERY_GAME_OVER;
    else if (span_is(word, "p1turn"))
        command->query = UGI_QUERY_FIRSTS_TURN;
    else if (span_is(word, "result"))
        command->query = UGI_QUERY_RESULT;
    else
        refuse(command, UGI_BAD_WORD, word);
}

static enum ugi_command_kind kind_of(struct span word)
{
    static const struct {
        const char *word;
        enum ugi_command_kind kind;
    } kinds[] = {
        {"ugi", UGI_COMMAND_HELLO},           {"isready", UGI_COMMAND_ASK_READY},
        {"uginewgame", UGI_COMMAND_NEW_GAME}, {"setoption", UGI_COMMAND_OPTION},
        {"position", UGI_COMMAND_POSITION},   {"go", UGI_COMMAND_GO},
        {"stop", UGI_COMMAND_STOP},           {"query", UGI_COMMAND_QUERY},
        {"quit", UGI_COMMAND_QUIT},
    };
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (span_is(word, kinds[i].word))
            return kinds[i].kind;
    return word.length == 0 ? UGI_COMMAND_NONE : UGI_COMMAND_UNKNOWN;
}

struct ugi_command ugi_read_command(struct span line, struct ugi_options options)
{
    const bool is_too_long = line.length > UGI_LINE_LIMIT;
    line = span_without_bom(line);
    const struct span word = span_take_word(&line);
    struct ugi_command command = {.kind = kind_of(word), .options = options};
    if (is_too_long)
        refuse(&command, UGI_LONG_LINE, word);
    else if (command.kind == UGI_COMMAND_UNKNOWN)
        refuse(&command, UGI_BAD_WORD, word);
    else if (command.kind == UGI_COMMAND_OPTION)
        read_option(line, &command);
    else if (command.kind == UGI_COMMAND_POSITION)
        read_position(line, &command);
    else if (command.kind == UGI_COMMAND_GO)
        read_go(line, &command);
    else if (command.kind == UGI_COMMAND_QUERY)
        read_query(span_take_word(&line), &command);
    return command;
}
