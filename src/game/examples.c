/* Positions that show a rule or a tip. */
#include "game/examples.h"

enum { MOST_TRIES = 600 };

/* The owner is to fill some cells, with no threat on the board but its own in the spared ones. */
struct plan {
    fir_side owner;
    fir_area wanted, spared;
    bool fills_board; /* instead, and then any threat will do */
};

enum urge { URGE_WANTED, URGE_SUPPORT, URGE_SPARE_MOVE, URGE_NONE };

static fir_area area_of(struct line line)
{
    fir_area area = {0};
    for (int i = 0; i < line.length; i++)
        area.columns[line.column + i * line.across] |= (uint16_t)(1U << (line.row + i * line.up));
    return area;
}

static bool is_within(fir_area part, fir_area whole)
{
    for (int column = 0; column < FIR_MOST_SIDE; column++)
        if (part.columns[column] & ~whole.columns[column])
            return false;
    return true;
}

static enum urge urge_of(const fir_game *game, const struct plan *plan, int column)
{
    const int row = game_height(game, column);
    if (plan->spared.columns[column] != 0)
        return URGE_NONE;
    if (area_has(plan->wanted, column, row))
        return game_mover(game) == plan->owner ? URGE_WANTED : URGE_NONE;
    return plan->wanted.columns[column] >> row != 0 ? URGE_SUPPORT : URGE_SPARE_MOVE;
}

static bool keeps_to(const fir_game *game, const struct plan *plan)
{
    const fir_side other = plan->owner == FIR_FIRST ? FIR_SECOND : FIR_FIRST;
    if (fir_game_state(game) != FIR_PLAYING)
        return !plan->fills_board && is_within(plan->wanted, fir_game_discs(game, plan->owner));
    return plan->fills_board || area_is_empty(plan->spared) ||
           (area_is_empty(fir_game_threats(game, other)) &&
            is_within(fir_game_threats(game, plan->owner), plan->spared));
}

static bool is_done(const fir_game *game, const struct plan *plan)
{
    const fir_rules rules = fir_game_rules(game);
    return plan->fills_board ? game_disc_count(game) == rules.columns * rules.rows
                             : is_within(plan->wanted, fir_game_discs(game, plan->owner));
}

/* Depth first, the most urgent drops first, and among those from the centre outwards. */
static bool play_out(fir_game *game, const struct plan *plan)
{
    static const enum urge urges[] = {URGE_WANTED, URGE_SUPPORT, URGE_SPARE_MOVE};
    const int columns = fir_game_rules(game).columns;
    int next[FIR_MOST_SIDE * FIR_MOST_SIDE + 1] = {0};
    int depth = 0;
    for (int tries = 0; tries < MOST_TRIES && depth >= 0;) {
        const int choice = next[depth]++, place = choice % columns;
        const int column = columns / 2 + (place % 2 == 0 ? place / 2 : -(place + 1) / 2);
        if (choice == COUNT_OF(urges) * columns) {
            fir_game_rewind(game, larger(0, --depth));
            continue;
        }
        if (urge_of(game, plan, column) != urges[choice / columns] ||
            fir_game_play(game, column) != FIR_OK)
            continue;
        tries++;
        if (!keeps_to(game, plan))
            fir_game_rewind(game, depth);
        else if (is_done(game, plan))
            return true;
        else
            next[++depth] = 0;
    }
    return false;
}

static struct example planned(fir_rules rules, struct plan plan)
{
    struct example example = {.game = game_empty(rules)};
    example.exists = play_out(&example.game, &plan);
    if (!area_is_empty(plan.spared))
        example.marked = fir_game_threats(&example.game, plan.owner);
    return example;
}

/* Rising if it can be, since a newcomer overlooks those. */
static struct example won(fir_rules rules)
{
    static const struct {
        int across, up;
    } ways[] = {{1, 1}, {1, 0}, {0, 1}};
    struct example example = {0};
    for (int i = 0; i < COUNT_OF(ways) && !example.exists; i++) {
        const int width = ways[i].across ? rules.line : 1;
        if (width > rules.columns || (ways[i].up && rules.line > rules.rows))
            continue;
        const struct line line = {(rules.columns - width) / 2, 0, ways[i].across, ways[i].up,
                                  rules.line};
        example = planned(rules, (struct plan){.owner = FIR_FIRST, .wanted = area_of(line)});
    }
    return example;
}

/* All but one disc of a line along `row`. It is open at both ends, or starts at the edge. */
static struct example threatening(fir_rules rules, fir_side owner, int row, bool is_open)
{
    const int length = rules.line - 1;
    const int first = is_open ? (rules.columns - length) / 2 : 0;
    if (rules.columns < rules.line + is_open)
        return (struct example){0};
    struct plan plan = {.owner = owner, .wanted = area_of((struct line){first, row, 1, 0, length})};
    plan.spared.columns[first + length] = (uint16_t)(1U << row);
    if (is_open)
        plan.spared.columns[first - 1] = (uint16_t)(1U << row);
    return planned(rules, plan);
}

/* So many drops near the centre, which make no line on any board. */
static struct example opening(fir_rules rules, int count, struct line marked)
{
    static const int offsets[] = {0, 0, 1, -1};
    struct example example = {true, game_empty(rules), area_of(marked)};
    for (int i = 0; i < count; i++)
        (void)fir_game_play(&example.game, rules.columns / 2 + offsets[i]);
    return example;
}

struct example example_of(enum topic_shown topic, fir_rules rules)
{
    const int centre = rules.columns / 2;
    switch (topic) {
    case SHOWS_BOARD:
        return opening(rules, 0, (struct line){0});
    case SHOWS_DROP:
        return opening(rules, 3, (struct line){centre, 2, 0, 1, 1});
    case SHOWS_POP:
        return opening(rules, 4, (struct line){centre, 0, 1, 0, 2});
    case SHOWS_CENTRE:
        return opening(rules, 1, (struct line){centre, 0, 0, 1, 1});
    case SHOWS_LINE:
        return won(rules);
    case SHOWS_FULL_BOARD:
        return planned(rules, (struct plan){.fills_board = true});
    case SHOWS_TWO_THREATS:
        return threatening(rules, FIR_FIRST, 0, true);
    case SHOWS_ODD_THREAT:
        return threatening(rules, FIR_FIRST, 2, false);
    case SHOWS_THREAT_ABOVE:
        return threatening(rules, FIR_SECOND, 1, false);
    case SHOWS_QUICK_MATCH:
    case SHOWS_CLASSIC_MATCH:
        break;
    }
    return (struct example){0};
}
