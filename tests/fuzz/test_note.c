/* A guest's note is either refused, or holds only a guest's actions and reads back the same. */
#include <string.h>

#include "formats/note.h"
#include "fuzz/fuzz.h"

FUZZ_SEEDS(SEED("fourinarow note 1\nsit BCDFGHJKLMNP Zo\xc3\xab B\n42 1 drop 2 4 2\n"),
           SEED("fourinarow note 1\n7 3 draw 2 43\n7 3 ready 2 44\n7 4 pop 2 10 1\n7 4 resign 2\n"),
           SEED("fourinarow note 1\n18446744073709551615 99 claim 2 7\n1 1 close 2 1\n"),
           SEED("fourinarow note 1\n1 1 drop 1 4 1\n1 1 away 2\n"), SEED("fourinarow note 2\n"))

void fuzz_one(struct span input)
{
    struct note note, again;
    if (!note_parse(input, &note))
        return;
    struct text text = {0};
    note_format(&note, &text);
    REQUIRE(text.length < NOTE_TEXT_SIZE && note_parse(text_span(&text), &again));
    text_free(&text);
    REQUIRE(strcmp(note.token.text, again.token.text) == 0);
    REQUIRE((note.token.text[0] == '\0') == (note.name.text[0] == '\0'));
    REQUIRE(strcmp(note.name.text, again.name.text) == 0 && !strchr(note.name.text, '\033'));
    REQUIRE(note.count <= NOTE_MOST_ACTIONS && note.count == again.count);
    for (int i = 0; i < note.count; i++) {
        const struct left_action *left = &note.actions[i], *back = &again.actions[i];
        REQUIRE(left->action.player == PLAYER_2 && action_rules(left->action.kind)->is_players);
        REQUIRE(left->seed == back->seed && left->round == back->round &&
                action_equals(&left->action, &back->action));
    }
}
