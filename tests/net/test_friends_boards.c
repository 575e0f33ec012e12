/* Other boards between two terminals: on one machine, through --via and in the kiosk. */
#include "formats/record.h"
#include "support/people.h"
#include "support/server.h"

#include <string.h>

static const struct pty_options tall = {.columns = 120, .rows = 120};

/* On 10x4, with lines of 3 and pops. The host's pop brings down the guest's line. */
static void play_to_a_falling_line(struct pty *host, struct pty *guest, struct pty *watcher)
{
    struct pty *const players[] = {host, guest};
    const char *const *moves = WORDS("0", "0", "1", "9", "1", "8");
    pty_wait_for(host, "Your turn");
    pty_wait_for(guest, "against ann");
    pty_wait_for(watcher, "bob");
    for (int i = 0; moves[i]; i++)
        people_say(players[i % 2], moves[i], players[1 - i % 2], "Your turn");
    pty_send(host, "p0\n");
    pty_wait_for(host, "Three in a row");
    pty_wait_for(guest, "Three in a row");
    pty_wait_for(watcher, "Three in a row");
}

#define FALLING_BOARD "--board", "10x4", "--connect", "3", "--popout"
#define FALLING_RECORD                                                                             \
    WORDS("match 2\nrules 10x4 connect 3 popout\n", "moves 001918p0\nresult player 2 wins")

static void friends_pop_while_someone_watches(void **state)
{
    struct pty *host = IN_LINES("ann", "host", FALLING_BOARD);
    const char *code = people_code(host);
    assert_holds(people_output(GAME("join"), 0), "10x4");
    struct pty *watcher = IN_LINES("cat", "watch", code), *guest = IN_LINES("bob", "join", code);
    play_to_a_falling_line(host, guest, watcher);
    expect_in_order(people_records("ann", "finished"), FALLING_RECORD);
    expect_in_order(people_records("bob", "finished"), FALLING_RECORD);

    pty_send(guest, "rematch\n");
    people_say(host, "rematch", watcher, "Quick match");
    expect_in_order(scratch_read(people_lobby_file(code, "match"), NULL),
                    WORDS("rules 10x4 connect 3 popout\n", "moves -\n"));
}

static void a_host_returns_to_its_board_unless_it_insists_on_another(void **state)
{
    struct pty *host = IN_LINES("ann", "host", "--board", "8x7");
    const char *code = people_code(host);
    struct pty *guest = IN_LINES("bob", "join", code);
    pty_wait_for(host, "Your turn");
    people_say(host, "8", guest, "Your turn");

    struct pty *second = IN_LINES("ann", "host");
    assert_int_equal(pty_wait_for_exit(host), 1);
    pty_wait_for(second, "bob is back");
    pty_wait_for(guest, "ann is back");
    people_say(guest, "8", second, "Your turn");
    people_kill(second);

    host = IN_LINES("ann", "host", "--board", "7x6");
    const char *standard = people_code(host);
    assert_string_not_equal(standard, code);
    assert_holds(scratch_read(people_lobby_file(standard, "match"), NULL), "match 1\nrules 7x6\n");
    people_kill(host);
    pty_wait_for(IN_LINES("ann", "host", "--board", "8x7"), "2 discs down");
}

/* Drawn at the limit of moves, with nearly half of them pops. */
static fir_game longest_round(fir_rules rules)
{
    fir_rng rng = {1};
    fir_game game = game_empty(rules);
    while (fir_game_count(&game) < FIR_MOST_MOVES) {
        fir_game next = game;
        const int move = (int)fir_rng_below(&rng, FIR_TAKE_DRAW);
        if (move_is_drop(move) && game_disc_count(&game) >= 8 && fir_rng_below(&rng, 50) != 0)
            continue;
        if (fir_game_play(&next, move) == FIR_OK &&
            (game_ending(&next) == ENDING_NONE || game_ending(&next) == ENDING_MOVE_LIMIT))
            game = next;
    }
    return game;
}

/* Puts it in place of the lobby's record, one move short of its end. */
static void lengthen(const char *lobby_file)
{
    struct record record;
    assert_int_equal(record_parse(span_of(scratch_read(lobby_file, NULL)), &record).kind,
                     FAULT_NONE);
    const fir_game round = longest_round(record.match.setup.rules);
    for (int i = 0; i < MATCH_MAX_ROUNDS; i++) {
        if (i > 0)
            match_next_round(&record.match);
        record.match.rounds[i].game = round;
    }
    match_rewind(&record.match, FIR_MOST_MOVES - 1);
    struct text text = {0};
    record_format(&record, &text);
    assert_in_range(text.length, MATCH_MAX_ROUNDS * 3 * FIR_MOST_MOVES / 2, RECORD_TEXT_SIZE - 1);
    scratch_write(lobby_file, text.bytes);
    text_free(&text);
}

static void the_longest_match_reaches_a_guest_and_a_watcher(void **state)
{
    struct pty *host =
        IN_LINES("ann", "host", "--classic", "--board", "10x10", "--connect", "6", "--popout");
    const char *code = people_code(host);
    struct pty *guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "against ann");
    people_kill(guest);
    people_kill(host);
    lengthen(people_lobby_file(code, "match"));
    pty_wait_for(IN_LINES("cat", "watch", code), "round 99");
    host = IN_LINES("ann", "host", code);
    pty_wait_for(host, "round 99");
    guest = IN_LINES("bob", "join", code);
    pty_wait_for(guest, "Your turn");
    people_say(guest, "5", host, "column 5");
    assert_holds(people_records("ann", "finished"), "5\nresult draw\n");
}

#define KIOSK_FOR(who) "restrict,pty,command=\"fourinarow --kiosk --player " who "\" "

static const char *login_with(const char *account, const char *name, const char *options)
{
    server_authorize(account, scratch_format("%s%s", options, server_add_key(name)));
    return scratch_format("%s@%s", account, name);
}

static void a_kiosk_hosts_a_board_for_those_who_come_by_via(void **state)
{
    server_prepare();
    const char *account = server_add_account("/bin/sh");
    const char *ann = login_with(account, "ann", KIOSK_FOR("ann"));
    const char *bob = login_with(account, "bob", KIOSK_FOR("bob"));
    const char *cat = login_with(account, "cat", "");
    server_start("");
    struct pty *host = pty_start(SSH("-t", ann, "host --line", FALLING_BOARD), tall);
    const char *code = people_code(host);
    assert_holds(server_output(GAME("join", "--via", bob)), "10x4");
    struct pty *watcher = IN_LINES("cat", "watch", "--via", cat, code);
    play_to_a_falling_line(host, IN_LINES("bob", "join", "--via", bob, code), watcher);
    expect_in_order(people_records("bob", "finished"), FALLING_RECORD);
    assert_null(strstr(pty_screen(host), "standard board"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(friends_pop_while_someone_watches),
        SCRATCH_TEST(a_host_returns_to_its_board_unless_it_insists_on_another),
        SCRATCH_TEST(the_longest_match_reaches_a_guest_and_a_watcher),
        SCRATCH_TEST(a_kiosk_hosts_a_board_for_those_who_come_by_via),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
