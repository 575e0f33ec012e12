/* A match file is either explained, or a legal match that survives being saved again. */
#include <string.h>

#include "formats/record.h"
#include "fuzz/fuzz.h"

#define HEAD "fourinarow match 1\nrules 7x6\nplayed 2026-03-14T09:26:53Z\n"

FUZZ_SEEDS(SEED(HEAD "kind quick\nplayer 1 human\nplayer 2 human\nseed 0\n"
                     "round 1 starter 1 moves 44\npassing\nresult unfinished\n"),
           SEED(HEAD "kind classic\nplayer 1 human\nplayer 2 bot hard\n"
                     "seed 18446744073709551615\nused undo\nused hints\nused position\n"
                     "round 1 starter 1 moves 1212121\n"
                     "round 2 starter 2 moves 257771314744647214154617633623313656555222\n"
                     "round 3 starter 1 moves 4453\nredo 445366\nresult unfinished\n"),
           SEED("\xef\xbb\xbfMy win\r\n" HEAD "# a remark\r\nKIND\tQuick\rplayer 1 bot easy\n"
                "player\xc2\xa0"
                "2 human\nseed 7\nround 1 starter 1 moves 12121232\nresult player 2 wins"),
           SEED(HEAD "kind classic\nplayer 1 remote Zo\xc3\xab\nplayer 2 human Ann Lee\n"
                     "game K7QM-BCDFGHJKMNPQ\nseed 42\nround 1 starter 1 moves 1212121\n"
                     "round 2 starter 2 moves 4453\nresigned 1\nresult player 2 wins\n"),
           SEED("fourinarow match 2\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind quick\n"
                "player 1 remote ann\nplayer 2 human bob\ngame K7QM\nseed 1\n"
                "round 1 starter 1 moves 45\nclosed 2\nresult none\n"),
           SEED(HEAD "kind quick\nplayer 1 remote \033[2Jann\nplayer 2 remote\ngame k7qm\nseed 1\n"
                     "round 1 starter 1 moves -\nresult unfinished\n"),
           SEED("fourinarow match 2\nrules 10x4 connect 3 popout\nplayed 2026-03-14T09:26:53Z\n"
                "kind classic\nplayer 1 human\nplayer 2 bot hard\nseed 0\n"
                "round 1 starter 1 moves 12121\nround 2 starter 2 moves 0405p0\nredo 0405p0p4\n"
                "result unfinished\n"),
           SEED("fourinarow match 2\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind quick\n"
                "player 1 bot rival 1523\nplayer 2 human\nseed 0\nround 1 starter 1 moves 445\n"
                "resigned 2\nresult player 1 wins\n"),
           SEED("fourinarow match 2\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind quick\n"
                "player 1 remote ann\nplayer 2 human bob\ngame K7QM\nseed 2092789425003139053\n"
                "start fair\n#: player 1 speaks 2\n#: player 2 speaks 2\n#: series 9999 1 0\n"
                "round 1 starter 2 moves 72242\nresult unfinished\n"),
           SEED("fourinarow match 2\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind classic\n"
                "clock 90s+2\nplayer 1 human\nplayer 2 human\nseed 0\n"
                "round 1 starter 1 moves 445\ntimeout\nround 2 starter 2 moves 4\n"
                "time 1 left 90000 away 0\ntime 2 left 92000 away 59999 started\n"
                "result unfinished\n"),
           SEED("fourinarow match 2\nrules 7x6\nplayed 2026-03-14T09:26:53Z\nkind quick\n"
                "player 1 human\nplayer 2 bot engine Tin Man\nseed 0\nround 1 starter 1 moves 4\n"
                "resigned 2\nresult player 1 wins\n"),
           SEED("fourinarow match 3\n"))

static bool same_moves(const fir_game *a, const fir_game *b)
{
    return game_continues(a, b) && game_continues(b, a);
}

static void require_same_match(const struct match *a, const struct match *b)
{
    REQUIRE(a->setup.kind == b->setup.kind && a->setup.seed == b->setup.seed);
    for (int i = 0; i < PLAYER_COUNT; i++)
        REQUIRE(a->setup.seats[i].kind == b->setup.seats[i].kind &&
                a->setup.seats[i].speaks_2 == b->setup.seats[i].speaks_2 &&
                a->setup.seats[i].level == b->setup.seats[i].level &&
                a->setup.seats[i].is_engine == b->setup.seats[i].is_engine &&
                a->setup.seats[i].rival_rating == b->setup.seats[i].rival_rating &&
                strcmp(a->setup.seats[i].name.text, b->setup.seats[i].name.text) == 0);
    REQUIRE(rules_equal(a->setup.rules, b->setup.rules) && a->setup.is_fair == b->setup.is_fair);
    REQUIRE(memcmp(&a->setup.series, &b->setup.series, sizeof a->setup.series) == 0);
    REQUIRE(code_equals(&a->setup.code, &b->setup.code));
    REQUIRE(a->is_resigned == b->is_resigned && a->resigner == b->resigner && a->cut == b->cut);
    REQUIRE(memcmp(a->used, b->used, sizeof a->used) == 0);
    REQUIRE(a->round_count == b->round_count);
    REQUIRE(clock_equals(a->setup.clock, b->setup.clock));
    REQUIRE(memcmp(a->ran_out, b->ran_out, sizeof a->ran_out) == 0);
    for (int i = 0; i < PLAYER_COUNT; i++)
        REQUIRE(a->clocks[i].left == b->clocks[i].left && a->clocks[i].away == b->clocks[i].away &&
                a->clocks[i].has_moved == b->clocks[i].has_moved);
    for (int i = 0; i < a->round_count; i++)
        REQUIRE(a->rounds[i].starter == b->rounds[i].starter &&
                same_moves(&a->rounds[i].game, &b->rounds[i].game));
}

static fir_state replayed(const fir_game *game, fir_rules rules)
{
    fir_game again;
    REQUIRE(fir_game_begin(&again, rules) == FIR_OK && rules_equal(fir_game_rules(game), rules));
    for (int i = 0; i < fir_game_count(game); i++)
        REQUIRE(fir_game_play(&again, fir_game_move(game, i)) == FIR_OK);
    return fir_game_state(&again);
}

static void require_playable(const struct record *record)
{
    const struct match *match = &record->match;
    REQUIRE(match->round_count >= 1 && match->round_count <= MATCH_MAX_ROUNDS);
    for (int i = 0; i < match->round_count; i++) {
        const fir_state state = replayed(&match->rounds[i].game, match->setup.rules);
        REQUIRE(i == match->round_count - 1 || state != FIR_PLAYING || match->ran_out[i]);
    }
    (void)replayed(&record->furthest, match->setup.rules);
    REQUIRE(is_fit_to_show(record->played.text));
}

void fuzz_one(struct span input)
{
    struct record record, again;
    const struct fault fault = record_parse(input, &record);
    if (fault.kind != FAULT_NONE) {
        REQUIRE(is_explained(&fault));
        return;
    }
    require_playable(&record);

    struct text saved = {0};
    record_format(&record, &saved);
    REQUIRE(record_parse(text_span(&saved), &again).kind == FAULT_NONE);
    text_free(&saved);
    require_same_match(&record.match, &again.match);
    REQUIRE(same_moves(&record.furthest, &again.furthest));
    REQUIRE(record.at_pass_screen == again.at_pass_screen);
    REQUIRE(strcmp(record.played.text, again.played.text) == 0);
}
