/* A busy public server: kiosk guests at 80x24, half against Normal and half against each other.
 * Each drops a disc in a random column every two seconds, and asks for a rematch after a game.
 *
 * Usage: guests [COUNT [SECONDS [ssh|pty [CLOCK]]]]; ssh is the default for root, and the clock
 * is 3+2 unless another is named, or `off`
 *
 * Key to screen is the time until the screen shows that the move was taken. A game is lost if its
 * guest ends or stalls, or if the guest's profile has no record of just the moves that were seen.
 */
#include "guest_screen.h"
#include "guest_server.h"

enum { USUAL_GUESTS = 200, MOST_GUESTS = 1000, USUAL_SECONDS = 60, MOST_SECONDS = 600 };
enum { MOVE_MS = 2000, STILL_MS = 100, PATIENCE_MS = 20000 };
enum { MOST_MOVES = MOST_GUESTS * (MOST_SECONDS * 1000 / MOVE_MS + 1) };

enum stage { WAITING, HAS_PRESSED, TO_MOVE, AT_RESULT, GONE };

static struct guest {
    struct run run;
    struct screen screen;
    struct guest *friend; /* NULL against the bot */
    enum stage stage;
    double since_ms, due_ms, drawn_ms;
    bool has_news;
    fir_board board;
    fir_moves game;
} guests[MOST_GUESTS];

static struct server server;
static int guest_count, game_count, finished_count, move_count, gone_count;
static char games[MOST_MOVES][FIR_MOVES_TEXT_SIZE]; /* as each guest saw them */
static double delays_ms[MOST_MOVES];
static fir_rng rng = {1};

static void enter(struct guest *guest, enum stage stage)
{
    guest->stage = stage;
    guest->since_ms = now_ms();
}

static void give_up_on(struct guest *guest, const char *why)
{
    printf("guest %d %s:\n", (int)(guest - guests) + 1, why);
    for (int row = 0; row < SCREEN_ROWS && gone_count == 0; row++)
        printf("%.*s\n", SCREEN_COLUMNS, guest->screen.text + row * SCREEN_COLUMNS);
    gone_count++;
    enter(guest, GONE);
}

static bool add_move(struct guest *guest, int column)
{
    if (fir_board_drop(&guest->board, column) != FIR_OK)
        return false;
    guest->game.columns[guest->game.count++] = (uint8_t)column;
    return true;
}

static void note_game(struct guest *guest)
{
    if (guest->game.count > 0)
        fir_moves_format(&guest->game, games[game_count++]);
    guest->game.count = 0;
    guest->board = (fir_board){{0, 0}};
}

/* Takes the opponent's move off the screen. False unless that shows our game, and at most one
 * disc more. */
static bool follow_board(struct guest *guest)
{
    int heights[FIR_COLUMNS], news = 0, column = 0;
    if (!screen_heights(&guest->screen, heights))
        return false;
    for (int i = 0; i < FIR_COLUMNS; i++) {
        const int more = heights[i] - fir_board_height(guest->board, i);
        news += more < 0 ? FIR_CELLS : more;
        column = more > 0 ? i : column;
    }
    return news == 0 || (news == 1 && add_move(guest, column));
}

static void note_delay(struct guest *guest)
{
    delays_ms[move_count++] = guest->drawn_ms - guest->since_ms;
    enter(guest, WAITING);
}

/* At each output. */
static void glance(struct guest *guest)
{
    guest->drawn_ms = now_ms();
    guest->has_news = true;
    if (guest->stage == HAS_PRESSED && !screen_shows(&guest->screen, "Your turn"))
        note_delay(guest);
}

/* Once the screen is still, since a frame may come in pieces. */
static void look(struct guest *guest)
{
    const int known = guest->game.count;
    const bool is_turn = screen_shows(&guest->screen, "Your turn");
    guest->has_news = false;
    if (guest->stage > HAS_PRESSED || !(is_turn || screen_shows(&guest->screen, "Rematch")) ||
        !follow_board(guest))
        return;
    const bool is_answered = guest->game.count > known;
    if (guest->stage == HAS_PRESSED && is_answered) /* one read held the move and the answer */
        note_delay(guest);
    if (guest->stage == WAITING && fir_board_state(guest->board) != FIR_PLAYING)
        enter(guest, AT_RESULT);
    else if (guest->stage == WAITING && is_turn && (is_answered || known == 0))
        enter(guest, TO_MOVE);
}

static void press(struct guest *guest, char key)
{
    if (write(guest->run.terminal, &key, 1) != 1)
        give_up_on(guest, "takes no keys");
}

static void act(struct guest *guest)
{
    guest->due_ms = now_ms() + MOVE_MS;
    if (guest->stage == AT_RESULT) {
        finished_count++;
        note_game(guest);
        enter(guest, WAITING);
        press(guest, '\r');
        return;
    }
    int column;
    do
        column = fir_rng_below(&rng, FIR_COLUMNS);
    while (!add_move(guest, column));
    enter(guest, HAS_PRESSED);
    press(guest, (char)('1' + column));
}

static bool is_ready(const struct guest *guest)
{
    return guest->stage == TO_MOVE || guest->stage == AT_RESULT;
}

static void read_screens(int patience_ms)
{
    struct pollfd sources[MOST_GUESTS];
    for (int i = 0; i < guest_count; i++)
        sources[i] = (struct pollfd){.fd = guests[i].stage == GONE ? -1 : guests[i].run.terminal,
                                     .events = POLLIN};
    poll(sources, (nfds_t)guest_count, patience_ms);
    for (int i = 0; i < guest_count; i++) {
        if (sources[i].revents && screen_read(&guests[i].screen))
            glance(&guests[i]);
        else if (sources[i].revents)
            give_up_on(&guests[i], "ended");
        else if (guests[i].has_news && now_ms() - guests[i].drawn_ms > STILL_MS)
            look(&guests[i]);
    }
}

static const char *wait_for(struct guest *guest, const char *words)
{
    for (const double since = now_ms(); !screen_shows(&guest->screen, words); read_screens(10)) {
        if (guest->stage != GONE && now_ms() - since > PATIENCE_MS)
            give_up_on(guest, text_of("never saw '%s'", words).is);
        require(guest->stage != GONE, "a guest could not get in");
    }
    return strstr(guest->screen.text, words) + strlen(words);
}

static struct guest *admit(const char *command)
{
    struct guest *guest = &guests[guest_count];
    guest->run = server_visit(&server, command);
    screen_open(&guest->screen, guest->run.terminal);
    guest_count++;
    wait_for(guest, "Quit");
    return guest;
}

static void admit_all(int count)
{
    while (guest_count < count / 4 * 2) {
        struct guest *host = admit("host");
        host->friend = admit(text_of("join %.4s", wait_for(host, "Game code: ")).is);
        host->friend->friend = host;
        wait_for(host, "Your turn");
    }
    while (guest_count < count) {
        struct guest *guest = admit("");
        press(guest, '\r');
        wait_for(guest, "Normal");
        wait_for(guest, "Your turn");
    }
    const double start = now_ms();
    for (int i = 0; i < count; i++) {
        guests[i].since_ms = start;
        guests[i].due_ms = i % 2 == 1 && guests[i].friend ? guests[i - 1].due_ms + MOVE_MS / 2.0
                                                          : start + fir_rng_below(&rng, MOVE_MS);
    }
}

static bool is_at_rest(const struct guest *guest)
{
    const struct guest *friend = guest->friend;
    return is_ready(guest) || guest->stage == GONE ||
           (guest->stage == WAITING && friend && (is_ready(friend) || friend->stage == GONE));
}

/* Past the time, it waits only for the moves that are on their way. */
static void play(int seconds)
{
    const double end = now_ms() + seconds * 1000.0;
    for (bool is_busy = true; is_busy; read_screens(5)) {
        const double now = now_ms();
        is_busy = now < end;
        for (struct guest *guest = guests; guest < guests + guest_count; guest++) {
            if (now < end && is_ready(guest) && now >= guest->due_ms)
                act(guest);
            else if (!is_at_rest(guest) && now - guest->since_ms > PATIENCE_MS)
                give_up_on(guest, "stalled");
            is_busy = is_busy || !is_at_rest(guest);
        }
    }
    for (int i = 0; i < guest_count; i++)
        note_game(&guests[i]);
}

/* Each record vouches for one game. */
static int count_unrecorded(void)
{
    glob_t records = {0};
    int missing = game_count;
    glob(server_file(&server, "fourinarow-guest-*/fourinarow/*finished/*.txt").is, 0, NULL,
         &records);
    for (size_t i = 0; i < records.gl_pathc; i++) {
        const struct text record = text_in(records.gl_pathv[i]);
        char moves[FIR_MOVES_TEXT_SIZE];
        const char *round = strstr(record.is, " moves ");
        if (!round || sscanf(round, " moves %42s", moves) != 1)
            continue;
        int game = 0;
        while (game < game_count && strcmp(games[game], moves) != 0)
            game++;
        if (game < game_count) {
            games[game][0] = '\0';
            missing--;
        }
    }
    globfree(&records);
    return missing;
}

static void close_server(void)
{
    static double mib[MOST_GUESTS];
    for (int i = 0; i < guest_count; i++)
        run_kill(&guests[i].run);
    for (const double since = now_ms();
         server_weigh_games(&server, mib, MOST_GUESTS) > 0 && now_ms() - since < PATIENCE_MS;)
        poll(NULL, 0, 50);
    home_remove(server.home);
}

static bool report(void)
{
    static double mib[MOST_GUESTS];
    const int weighed = server_weigh_games(&server, mib, MOST_GUESTS);
    require(weighed > 0 && move_count > 0, "nobody played");
    printf("%d moves. %d games, of which %d were finished and followed by a rematch;\n"
           "a game between two guests counts for each.\n",
           move_count, game_count, finished_count);
    bool met = report_under("games lost", count_unrecorded() + gone_count, 1, "");
    met &= report_under(text_of("proportional set size, median of %d", weighed).is,
                        percentile(mib, weighed, 50), 10, "MiB");
    met &= report_under("proportional set size, largest", percentile(mib, weighed, 100), 10, "MiB");
    met &= report_under("key to screen, median", percentile(delays_ms, move_count, 50), 50, "ms");
    met &= report_under("key to screen, 99%", percentile(delays_ms, move_count, 99), 50, "ms");
    printf("%-44s %9.2f ms\n", "key to screen, slowest", percentile(delays_ms, move_count, 100));
    return met;
}

static int read_number(const char *text, int usual, int most)
{
    char *end = "";
    const long number = text ? strtol(text, &end, 10) : usual;
    return !*end && number > 0 && number <= most ? (int)number : 0;
}

int main(int argc, char *argv[])
{
    const int count = read_number(argc > 1 ? argv[1] : NULL, USUAL_GUESTS, MOST_GUESTS);
    const int seconds = read_number(argc > 2 ? argv[2] : NULL, USUAL_SECONDS, MOST_SECONDS);
    /* On some machines only root's sshd can hand out a pty. */
    const char *way = argc > 3 ? argv[3] : geteuid() == 0 ? "ssh" : "pty";
    server.clock = argc > 4 ? argv[4] : "3+2";
    const bool uses_ssh = strcmp(way, "ssh") == 0;
    require(argc <= 5 && count > 0 && seconds > 0 && (uses_ssh || strcmp(way, "pty") == 0),
            "usage: guests [1 to 1000 guests [1 to 600 seconds [ssh|pty [clock]]]]");
    printf("%d kiosk guests for %d s, with clock %s, %s.\n"
           "%d play each other and %d play Normal. Their terminals run on this machine too.\n"
           "Memory is that of the game's process alone.\n",
           count, seconds, server.clock,
           uses_ssh ? "each through ssh to a private sshd on loopback"
                    : "each on a pty, with no ssh",
           count / 4 * 2, count - count / 4 * 2);
    fflush(stdout);
    server.home = home_new();
    atexit(close_server);
    if (uses_ssh)
        server_start_sshd(&server);
    admit_all(count);
    play(seconds);
    return report() ? EXIT_SUCCESS : EXIT_FAILURE;
}
