/* What is said in the opening course. */
#include "words/course.h"

#include "words/coach.h"

/* A voice would read plain digits as one large number. */
static const char *moves_of(struct words *words, const fir_moves *moves, bool one_by_one)
{
    const char *text = "";
    for (int i = 0; i < moves->count; i++)
        text = arena_format(&words->arena, "%s%s%d", text, i > 0 && one_by_one ? " " : "",
                            moves->columns[i] + 1);
    return text;
}

const char *course_chapter_title(struct words *words, int chapter)
{
    const struct opening first = repertoire_at(repertoire_chapter(chapter).first);
    if (first.moves.count == 0)
        return say(words, "Chapter %d: the centre", chapter + 1);
    if (opening_is_defence(&first))
        return say(words,
                   first.moves.count == 1 ? N_("Chapter %d: main defence")
                                          : N_("Chapter %d: side defence"),
                   chapter + 1);
    /* TRANSLATORS: A string of columns, such as 444367. */
    return say(words, "Chapter %d: moves %s", chapter + 1,
               moves_of(words, &first.moves, words->is_spoken));
}

const char *course_chapter_meaning(struct words *words, int chapter)
{
    const struct chapter range = repertoire_chapter(chapter);
    if (range.is_defence)
        return say_count(words, range.count, "%d position as the second player, then a game.",
                         "%d positions as the second player, then a game.", range.count);
    return say_count(words, range.count, "%d position, then a game against Perfect.",
                     "%d positions, then a game against Perfect.", range.count);
}

const char *course_due(struct words *words, int count)
{
    /* TRANSLATORS: Positions that it is time to repeat. */
    return count > 0 ? say_count(words, count, "%d due", "%d due", count) : "";
}

static const char *reason(struct words *words, const struct opening *opening)
{
    const fir_game game = game_from_moves(&opening->moves);
    const int score = opening->scores[opening->column];
    const char *const motifs[] = {
        [MOTIF_NONE] = "",
        [MOTIF_BLOCKS] = N_("It blocks a four."),
        [MOTIF_TWO_THREATS] = N_("It makes two threats at once."),
        [MOTIF_FORCES] = N_("It threatens a four, so the reply is forced."),
        [MOTIF_ONLY_MOVE] = score > 0 ? N_("No other move wins.") : N_("Every other move loses."),
        [MOTIF_ON_TOP] = N_("It goes on top of the opponent's disc."),
        [MOTIF_CENTRE] = N_("It takes the centre."),
    };
    const char *result = score < 0 ? say(words, "Column %d holds out longest.", opening->column + 1)
                                   : coach_prospect(words, &game, opening->column, score);
    return words_join(words, result, say_plain(words, motifs[opening_motif(opening)]));
}

static const char *task(struct words *words, const struct opening *opening)
{
    const int score = opening->scores[opening->column];
    if (score > 0)
        return say(words, "Which move wins?");
    return say(words,
               score == 0 ? N_("Which move holds the draw?") : N_("Which move holds out longest?"));
}

static const char *correction(struct words *words, const struct drill *drill)
{
    const struct opening *opening = &drill->opening;
    if (drill->tried == DRILL_NO_TRY)
        return say(words, drill->is_new ? N_("New: play column %d.") : N_("Play column %d."),
                   opening->column + 1);
    const char *form = opening->scores[drill->tried] == 0     ? N_("Column %d only draws.")
                       : opening->scores[opening->column] < 0 ? N_("Column %d loses sooner.")
                                                              : N_("Column %d loses.");
    return words_join(words, say(words, form, drill->tried + 1),
                      say(words, "Play column %d.", opening->column + 1));
}

/* In a position that is its own mirror image, the move has one too. */
static bool is_course_move(const struct opening *opening, int column)
{
    const struct opening image = opening_mirrored(*opening);
    fir_board board, mirrored;
    (void)fir_moves_play(&opening->moves, &board);
    (void)fir_moves_play(&image.moves, &mirrored);
    return column == opening->column ||
           (column == image.column && board.discs[FIR_FIRST] == mirrored.discs[FIR_FIRST] &&
            board.discs[FIR_SECOND] == mirrored.discs[FIR_SECOND]);
}

static void on_answer(struct words *words, const struct drill *drill, struct commentary *said)
{
    const struct opening *opening = &drill->opening;
    if (!is_course_move(opening, drill->tried)) {
        said->gist = words_join(words,
                                say(words,
                                    opening->scores[drill->tried] > 0 ? N_("Column %d wins too.")
                                                                      : N_("Column %d is as good."),
                                    drill->tried + 1),
                                say(words, "The course plays column %d.", opening->column + 1));
    } else if (drill->was_shown) {
        said->gist = say(words, drill->is_new ? N_("Good. You will be asked for it later.")
                                              : N_("Good. This one comes back soon."));
    } else {
        said->gist = say(words, "Right!");
        said->detail = drill->tried == opening->column ? reason(words, opening) : "";
    }
}

static void on_end(struct words *words, const struct view *view, struct commentary *said)
{
    const struct drill *drill = view->drill;
    const int due = course_due_count(&drill->course, view->date);
    if (drill->chapter == DRILL_DUE && due > 0)
        said->gist =
            say_count(words, due, "%d more position is due.", "%d more positions are due.", due);
    else if (drill->chapter == DRILL_DUE)
        said->gist = say(words, "Nothing more is due today.");
    else if (drill->opening.scores[drill->opening.column] > 0)
        /* TRANSLATORS: Perfect is the name of a level. */
        said->gist = say(words, "Now beat Perfect from here, with warnings.");
    else
        said->gist = say(words, "Now hold out against Perfect, with warnings.");
    if (drill->misses > 0)
        said->detail = say_count(words, drill->misses, "You needed help %d time.",
                                 "You needed help %d times.", drill->misses);
}

static const char *heading(struct words *words, const struct drill *drill)
{
    const int number = drill->chapter + 1;
    if (drill->stage == DRILL_DONE)
        return drill->chapter == DRILL_DUE ? say(words, "End of the drill")
                                           : say(words, "End of chapter %d", number);
    if (drill->chapter == DRILL_DUE)
        /* TRANSLATORS: The positions that are left. */
        return say(words, "Drill, %d to go", drill->left);
    return say(words, "Chapter %d, %d to go", number, drill->left);
}

void course_comment(struct words *words, const struct view *view, struct commentary *said)
{
    const struct drill *drill = view->drill;
    const int column = drill->opening.column;
    said->heading = heading(words, drill);
    switch (drill->stage) {
    case DRILL_ASKING:
        said->gist = task(words, &drill->opening);
        break;
    case DRILL_SHOWING:
        said->gist = correction(words, drill);
        said->detail = reason(words, &drill->opening);
        said->cells.columns[column] = (uint16_t)(1U << game_height(&drill->round.game, column));
        break;
    case DRILL_ANSWERED:
        on_answer(words, drill, said);
        break;
    case DRILL_DONE:
        on_end(words, view, said);
        break;
    }
}

const char *course_overview(struct words *words, const struct course *course, int today,
                            bool in_full)
{
    const char *chapters = "";
    int known = 0;
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        known += course_known(course, i);
        if (in_full)
            chapters =
                words_join(words, chapters,
                           /* TRANSLATORS: A chapter's title, and how many of its positions. */
                           say(words, "%s. You know %d of %d.", course_chapter_title(words, i),
                               course_known(course, i), repertoire_chapter(i).count));
    }
    const int due = course_due_count(course, today), next = course_next_chapter(course);
    const char *text = words_join(
        words, chapters,
        say(words, "Opening course: you know %d of %d positions.", known, REPERTOIRE_SIZE));
    if (due > 0)
        text = words_join(
            words, text,
            /* TRANSLATORS: drill is typed. */
            say_count(words, due, "%d is due: type drill.", "%d are due: type drill.", due));
    if (next < CHAPTER_COUNT)
        text = words_join(
            /* TRANSLATORS: The first "chapter" is typed. */
            words, text, say(words, "Type chapter for chapter %d of %d.", next + 1, CHAPTER_COUNT));
    return words_join(words, text, in_full ? "" : say(words, "Type chapters to list them."));
}

const char *course_moves_so_far(struct words *words, const struct drill *drill)
{
    const fir_moves *moves = &drill->opening.moves;
    if (moves->count == 0)
        return "";
    return say(words,
               opening_is_defence(&drill->opening) ? N_("You play second. Moves: %s.")
                                                   : N_("You started. Moves: %s."),
               moves_of(words, moves, true));
}

const char *course_prompt(struct words *words, const struct drill *drill)
{
    if (drill->stage == DRILL_DONE && drill->chapter != DRILL_DUE)
        /* TRANSLATORS: next and skip are typed. */
        return say(words, "Type next to play, or skip to go on.");
    if (drill->stage == DRILL_DONE || drill->stage == DRILL_ANSWERED)
        /* TRANSLATORS: next and close are typed. */
        return say(words, "Type next, or close.");
    /* TRANSLATORS: hint, skip and close are typed. */
    return say(words, "Type a digit, hint, skip or close.");
}
