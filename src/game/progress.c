/* The player's progress with puzzles and lessons. */
#include "game/progress.h"

#include <string.h>

/* A miss costs two levels and a success gains one, so about two puzzles in three get solved. */
enum { COST_OF_A_MISS = 2 };

bool own_game_equal(const struct own_game *a, const struct own_game *b)
{
    return a->side == b->side && a->moves.count == b->moves.count &&
           memcmp(a->moves.columns, b->moves.columns, (size_t)a->moves.count) == 0;
}

static void drop_game(struct progress *progress, struct own_game game)
{
    int kept = 0;
    for (int i = 0; i < progress->game_count; i++)
        if (!own_game_equal(&progress->games[i], &game))
            progress->games[kept++] = progress->games[i];
    progress->game_count = kept;
}

static void add_game(struct progress *progress, struct own_game game)
{
    drop_game(progress, game);
    if (progress->game_count == PROGRESS_GAMES)
        drop_game(progress, progress->games[0]);
    progress->games[progress->game_count++] = game;
}

void progress_apply(struct progress *progress, const struct progress_change *change)
{
    switch (change->kind) {
    case PROGRESS_SOLVED:
        progress->solved += progress->solved < PROGRESS_LARGEST_NUMBER;
        progress->level += progress->level < PROGRESS_TOP_LEVEL;
        break;
    case PROGRESS_MISSED:
        progress->missed += progress->missed < PROGRESS_LARGEST_NUMBER;
        progress->level = progress->level > COST_OF_A_MISS ? progress->level - COST_OF_A_MISS : 0;
        break;
    case PROGRESS_DAILY:
        progress->daily = change->number;
        break;
    case PROGRESS_LESSON:
        progress->lessons[change->number] = true;
        break;
    case PROGRESS_ADD_GAME:
        add_game(progress, change->game);
        break;
    case PROGRESS_DROP_GAME:
        drop_game(progress, change->game);
        break;
    }
}

int progress_depth(const struct progress *progress)
{
    return FIR_PUZZLE_SHORTEST + progress->level / PROGRESS_LEVELS_A_DEPTH;
}
