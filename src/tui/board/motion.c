/* All that moves. Frames are few, since each one has to cross the player's link. */
#include "tui/board/motion.h"

#include <stdlib.h>

enum { FALL_FRAME_MS = 33, ENDING_FRAME_MS = 70 };
enum { LINE_FRAMES = 3, FLECK_FRAMES = 10, FLECK_COUNT = 18 };

/* How far the disc of this move, or the column above it, has to go. */
static int way_of(const struct round *round, int ply)
{
    const int move = fir_game_move(&round->game, ply);
    const fir_game before = game_after(&round->game, ply);
    const int rows = fir_game_rules(&before).rows;
    return FIGURE_STEP * (move_is_pop(move) ? 1 : rows - game_height(&before, move_column(move)));
}

/* Until it first touches down. One more shows the rebound. */
static int frames_down(int way)
{
    return clamped((way / FIGURE_STEP + 5) / 2, 3, 5);
}

static int way_gone(int way, int frame)
{
    const int frames = frames_down(way);
    if (frame >= frames)
        return way - clamped(way / 16, FIGURE_STEP / 6, FIGURE_STEP / 3);
    /* Each step is longer than the last, and the first frame has already taken one. */
    return way * (frame + 1) * (frame + 2) / (frames * (frames + 1));
}

static bool has_line(const struct round *round)
{
    return game_ending(&round->game) == ENDING_LINE;
}

static int ending_frames(const struct motion *motion, const struct round *round)
{
    return (has_line(round) ? LINE_FRAMES : 0) + (motion->is_joyful ? FLECK_FRAMES : 0);
}

void motion_finish(struct motion *motion, const struct round *round)
{
    *motion = (struct motion){.landed = round_count(round)};
}

static void begin(struct motion *motion, enum motion_stage stage, millis now)
{
    motion->stage = stage;
    motion->started = now;
}

static millis frame_millis(const struct motion *motion)
{
    return motion->stage == MOTION_FALL ? FALL_FRAME_MS : ENDING_FRAME_MS;
}

static bool has_lasted(const struct motion *motion, int frames, millis now)
{
    return now - motion->started >= frames * frame_millis(motion);
}

millis motion_advance(struct motion *motion, const struct round *round, bool is_joyful, millis now)
{
    const int count = round_count(round);
    if (motion->stage == MOTION_FALL && motion->landed < count &&
        has_lasted(motion, frames_down(way_of(round, motion->landed)) + 1, now)) {
        motion->landed++;
        motion->is_joyful = is_joyful;
        begin(motion, MOTION_ENDING, now);
    }
    const bool has_more =
        motion->landed < count && fir_game_move(&round->game, motion->landed) != FIR_TAKE_DRAW;
    if (has_more && motion->stage != MOTION_FALL)
        begin(motion, MOTION_FALL, now);
    if (!has_more && (motion->stage != MOTION_ENDING || motion->landed != count ||
                      has_lasted(motion, ending_frames(motion, round), now))) {
        motion_finish(motion, round);
        return NEVER;
    }
    motion->frame = (int)((now - motion->started) / frame_millis(motion));
    return motion->started + (motion->frame + 1) * frame_millis(motion);
}

int motion_airborne(const struct motion *motion, const struct round *round)
{
    const int left = round_count(round) - motion->landed;
    if (motion->stage != MOTION_FALL || left <= 0)
        return 0;
    return left - (motion->frame + 1 >= frames_down(way_of(round, motion->landed)));
}

/* From 0 to `limit` - 1: scattered, but the same each time. */
static int scatter(int index, unsigned salt, int limit)
{
    uint32_t bits = ((uint32_t)index * 8U + salt + 1U) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15U) * 0x85ebca6bU;
    return (int)((bits >> 16U) % (uint32_t)limit);
}

static void add_fleck(struct pose *pose, int index, struct point at)
{
    static const enum ink inks[] = {INK_DISC, INK_DISC_2, INK_LINE, INK_ACCENT, INK_GOOD};
    pose->flecks[pose->fleck_count++] = (struct fleck){at, inks[(size_t)index % COUNT_OF(inks)]};
}

/* They leap from the last move, spread over the width of the board, and fall. */
static void throw_flecks(struct pose *pose, const struct round *round, int frame)
{
    const fir_rules rules = fir_game_rules(&round->game);
    const int column = move_column(game_last_move(&round->game));
    const struct point from = {FIGURE_STEP * column,
                               FIGURE_STEP * larger(0, game_height(&round->game, column) - 1)};
    const int time = frame + 1, left = FLECK_FRAMES - time;
    for (int i = 0; i < FLECK_COUNT; i++) {
        const int to =
            (2 * i + 1) * rules.columns * FIGURE_STEP / (2 * FLECK_COUNT) - FIGURE_STEP / 2;
        const int peak =
            rules.rows * FIGURE_STEP + FIGURE_STEP / 3 - scatter(i, 0, 2 * FIGURE_STEP);
        const int peak_time = 4 + scatter(i, 1, 2), off = abs(time - peak_time);
        /* The air slows them: they come down more gently than they went up. */
        const int y = time < peak_time
                          ? peak - (peak - from.y) * off * off / (peak_time * peak_time)
                          : peak - off * off * FIGURE_STEP / 24;
        const int x =
            to + (from.x - to) * left * left * left / (FLECK_FRAMES * FLECK_FRAMES * FLECK_FRAMES);
        if (left >= scatter(i, 2, FLECK_FRAMES / 3))
            add_fleck(pose, i, (struct point){x, y});
    }
}

/* Where every change costs a picture: a few that twinkle in place, in the top corners. */
static void strew_flecks(struct pose *pose, const struct round *round, int frame)
{
    const fir_rules rules = fir_game_rules(&round->game);
    for (int i = 0; i < FLECK_FRAMES; i++) {
        const int in = scatter(i, 0, FIGURE_STEP) - FIGURE_STEP / 2;
        const int x = i % 2 ? in : (rules.columns - 1) * FIGURE_STEP - in;
        const int y = rules.rows * FIGURE_STEP + FIGURE_STEP / 3 - i * FIGURE_STEP / 18;
        if (frame >= i / 3)
            add_fleck(pose, i, (struct point){x, y});
    }
}

struct pose motion_pose(const struct motion *motion, const struct round *round, bool is_sparing)
{
    struct pose pose = {.lines_drawn = FIGURE_STEP};
    if (motion->stage == MOTION_FALL && motion->landed < round_count(round)) {
        const int gone = way_gone(way_of(round, motion->landed), motion->frame);
        pose.falling_height = move_is_pop(fir_game_move(&round->game, motion->landed))
                                  ? gone
                                  : fir_game_rules(&round->game).rows * FIGURE_STEP - gone;
    } else if (motion->stage == MOTION_ENDING) {
        const int line_frames = has_line(round) ? LINE_FRAMES : 0;
        if (motion->frame < line_frames)
            pose.lines_drawn = FIGURE_STEP * (motion->frame + 1) / LINE_FRAMES;
        else if (is_sparing)
            strew_flecks(&pose, round, motion->frame - line_frames);
        else
            throw_flecks(&pose, round, motion->frame - line_frames);
    }
    return pose;
}
