/* A public server, set up with the very lines of the manual. */
#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/server.h"

static const char *players, *guests;     /* the two accounts */
static const char *ann, *bob, *stranger; /* logins */

/* From `start` to the end of its display. */
static const char *from_manual(const char *start)
{
    const char *section =
        strstr(server_output(WORDS("cat", "man/fourinarow-server.7")), ".Ss Setting it up");
    assert_non_null(section);
    const char *found = strstr(section, start);
    assert_non_null(found);
    return scratch_format("%.*s", (int)(strstr(found, "\n.Ed") + 1 - found), found);
}

static const char *swapped(const char *text, const char *old, const char *new)
{
    const char *found = strstr(text, old), *done = "";
    assert_non_null(found);
    for (; found; found = strstr(text, old)) {
        done = scratch_format("%s%.*s%s", done, (int)(found - text), text, new);
        text = found + strlen(old);
    }
    return scratch_format("%s%s", done, text);
}

static const char *key_line(const char *key_name, const char *player)
{
    const char *line = swapped(from_manual("restrict,"), "--player ann", player);
    return swapped(line, "ssh-ed25519 ...\n", server_add_key(key_name));
}

static void prepare_server(void)
{
    server_prepare();
    /* What server_add_account() does. */
    assert_string_equal(from_manual("useradd"), "useradd -m -s /bin/sh -p '*' players\n"
                                                "useradd -m -s /bin/sh -p '*' guest\n");
    players = server_add_account("/bin/sh");
    guests = server_add_account("/bin/sh");
    server_authorize(players, key_line("ann", "--player ann"));
    server_authorize(players, key_line("bob", "--player bob"));
    server_add_key("stranger");
    ann = scratch_format("%s@ann", players);
    bob = scratch_format("%s@bob", players);
    stranger = scratch_format("%s@stranger", guests);
}

static const char *server_settings(void)
{
    return swapped(swapped(from_manual("Match User"), "players", players), "guest", guests);
}

static void start_server(void)
{
    server_start(server_settings());
}

static void open_server(void)
{
    prepare_server();
    start_server();
}

static struct pty *at_title(const char *login, struct pty_options options)
{
    struct pty *pty = pty_start(SSH(login), options);
    pty_wait_for(pty, "Puzzles, analysis"); /* on the title, in a window of any size */
    pty_wait_for(pty, "Quit");
    return pty;
}

static struct pty *visit(const char *login, const char *words)
{
    return game_start(SSH("-t", login, words, "--no-animation"));
}

/* With no terminal, a visitor gets line mode. */
static const char *converse(const char *login, const char *input)
{
    const struct process_result result = process_run(SSH("-T", login), input);
    scratch_defer(free, result.out);
    scratch_defer(free, result.err);
    assert_int_equal(result.status, 0);
    return result.out;
}

static const char *guest_profiles(void)
{
    return server_output(WORDS("ls", "-A", server_path("tmp")));
}

static void other_commands_and_options_are_refused(void **state)
{
    open_server();
    const char *only = "takes only host, join and watch", *trace = server_path("tmp/trace");
    const char *write = scratch_format("/usr/bin/touch %s", trace);
    const char *const refusals[][2] = {
        {"sh", only},
        {write, only},
        {"solve 4453", only},
        {"fourinarow review /etc/passwd", only},
        {"analyse /etc/passwd", only},
        {"fourinarow --moves /etc/passwd", only},
        {"engine", only},
        {scratch_format("arena '%s' easy", write), only},
        {scratch_format("fourinarow --engine '%s'", write), only},
        {"join 'K7QM", only},
        {scratch_format("join K7QM; %s", write), "unexpected argument"},
        {scratch_format("host --audio-command '%s'", write), "does not take --audio-command"},
        {"host --voice", "does not take --voice"},
        {"host --player bob", "does not take --player"},
        {"host --idle=0", "does not take --idle"},
        {scratch_format("join --via %s K7QM", bob), "does not take --via"},
    };
    for (size_t i = 0; i < sizeof refusals / sizeof *refusals; i++)
        server_expect_failure(SSH(stranger, refusals[i][0]), 2, refusals[i][1]);
    /* sshd drops a subsystem's error output. */
    server_expect_failure(SSH("-s", stranger, "sftp"), 2, "");
    server_expect_failure(SSH("-s", ann, "sftp"), 2, "");
    server_expect_failure(SSH(ann, "sh"), 2, only);
    server_expect_failure(SSH(ann, "host --player bob"), 2, "does not take --player");
    server_expect_failure(SSH(scratch_format("%s@stranger", players)), 255,
                          "Permission denied (publickey)");

    /* Nor is there a way out from inside. */
    scratch_write("game", "4453\n");
    process_must(WORDS("install", "-m", "644", scratch_path("game"), server_path("game")));
    const char *heard = converse(
        stranger, scratch_format("set audio-command %s\nanalyse %s\n", write, server_path("game")));
    assert_holds(heard, "Only the settings file and --audio-command can change it.");
    assert_holds(heard, "Not a game");
    assert_int_not_equal(access(trace, F_OK), 0);
}

static void close_socket(void *fd)
{
    close(*(int *)fd);
}

static bool has_caller(int listener)
{
    return poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 0) > 0;
}

static void forwarding_is_refused(void **state)
{
    prepare_server();
    const char *ordinary = server_add_account("/bin/sh");
    server_authorize(ordinary, server_add_key("ordinary"));
    start_server();

    static int listener;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    scratch_defer(close_socket, &listener);
    assert_true(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 4) == 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    const char *target = scratch_format("127.0.0.1:%d", ntohs(address.sin_port));

    for (const char *const *login = WORDS(stranger, ann); *login; login++) {
        server_expect_failure(SSH("-W", target, *login), 255, "administratively prohibited");
        for (const char *const *near = WORDS("127.0.0.1:0", server_path("tmp/socket")); *near;
             near++)
            server_expect_failure(SSH("-oExitOnForwardFailure=yes", "-R",
                                      scratch_format("%s:%s", *near, target), *login, "join"),
                                  255, "remote port forwarding failed");
    }
    assert_false(has_caller(listener));

    /* It is the manual's lines that refuse. */
    game_start(SSH("-W", target, scratch_format("%s@ordinary", ordinary)));
    WAIT_UNTIL(has_caller(listener));
}

/* Some versions of sshd forward an agent or X11 in spite of DisableForwarding. */
static void the_keys_alone_refuse_forwarding(void **state)
{
    prepare_server();
    server_start(swapped(server_settings(), "DisableForwarding yes", "DisableForwarding no"));
    const char *forward = scratch_format("%s:%s", server_path("tmp/far"), scratch_path("near"));
    for (const char *const *login = WORDS(stranger, ann); *login; login++) {
        server_expect_failure(SSH("-oExitOnForwardFailure=yes", "-R", forward, *login, "join"), 255,
                              "remote port forwarding failed");
        server_expect_failure(SSH("-v", *login, "join"), 0,
                              *login == ann ? "key options: command pty\r" : "key options: pty\r");
    }
}

static void each_key_has_a_lasting_profile_of_its_own(void **state)
{
    open_server();
    converse(ann, "set bot easy\n4\n");
    assert_holds(converse(ann, "history\n"), "Unfinished, 2 discs down. Easy bot");
    const char *heard = converse(bob, "history\nnew\n");
    assert_holds(heard, "No matches yet");
    assert_holds(heard, "against Normal bot");

    struct pty *host = visit(ann, "host");
    const char *code = server_read_code(host, "Game code: ");
    assert_false(pty_find(host, "Rejoin code", NULL));
    struct pty *guest = visit(bob, scratch_format("fourinarow join %s", code));
    server_play(host, guest, 1, "44", 0);
    pty_signal(host, SIGKILL);
    pty_wait_for(guest, "ann is away");
    server_expect_failure(SSH(bob, "host", code, "--name ann"), 1, "taken by someone else");
    server_play(visit(ann, "host"), guest, 1, "4455", 2);
    assert_string_equal(guest_profiles(), "");
}

static void a_guests_profile_vanishes(void **state)
{
    open_server();
    assert_holds(converse(stranger, "set bot easy\n4\nhistory\n"), "2 discs down. Easy bot");
    assert_string_equal(guest_profiles(), "");

    struct pty *guest = at_title(stranger, (struct pty_options){0});
    const char *in_use = guest_profiles();
    assert_holds(in_use, "fourinarow-guest-");
    const char *heard = converse(stranger, "history\nnew\n");
    assert_holds(heard, "No matches yet");
    assert_holds(heard, "against Normal bot");
    assert_string_equal(guest_profiles(), in_use);
    pty_signal(guest, SIGKILL);
    WAIT_UNTIL(server_count_games(guests) == 0);
    assert_string_equal(guest_profiles(), "");

    /* A game that is killed cannot clear up, so the next one does. */
    guest = at_title(stranger, (struct pty_options){0});
    assert_int_equal(kill(server_game_of(guests), SIGKILL), 0);
    pty_wait_for_exit(guest);
    assert_holds(guest_profiles(), "fourinarow-guest-");
    converse(stranger, "");
    assert_string_equal(guest_profiles(), "");
}

static void rejoin_codes_bring_back_both_guests(void **state)
{
    open_server();
    struct pty *host = visit(stranger, "host --name Cy");
    const char *code = server_read_code(host, "Game code: ");
    const char *hosts_code = server_read_code(host, "Rejoin code: ");
    const pid_t hosts_game = server_game_of(guests);
    struct pty *guest = visit(stranger, scratch_format("join %s --name Di", code));
    pty_wait_for(guest, "Drop");
    const char *guests_code = server_read_code(guest, "Rejoin code: ");
    server_play(host, guest, 1, "121", 0);

    pty_signal(guest, SIGKILL);
    pty_wait_for(host, "Di is away");
    server_expect_failure(SSH(stranger, "join", code, "--name Di"), 1, "taken by someone else");
    guest = visit(stranger, scratch_format("join %s", guests_code));
    server_play(host, guest, 1, "1212", 3);

    assert_int_equal(kill(hosts_game, SIGKILL), 0);
    pty_wait_for(guest, "Cy is away");
    server_expect_failure(SSH(stranger, "host", code, "--name Cy"), 1, "taken by someone else");
    host = visit(stranger, scratch_format("join %s", hosts_code));
    server_play(host, guest, 1, "1212121", 4);
    game_wait(guest, "1212121", "Player 1 takes the match");
    pty_wait_for(guest, "Player 1 (Cy)");
}

static void via_reaches_both_accounts(void **state)
{
    open_server();
    struct pty *host = visit(ann, "host");
    const char *code = server_read_code(host, "Game code: ");
    assert_holds(server_output(GAME("join", "--via", stranger)), code);
    struct pty *guest = game_start(GAME("join", "--via", stranger, code, "--no-animation"));
    pty_wait_for(guest, "Drop");
    const char *rejoin_code = server_read_code(guest, "Rejoin code: ");
    struct pty *watcher = game_start(GAME("watch", "--via", bob, code, "--no-animation"));
    server_play(host, guest, 1, "121", 0);
    game_quit(guest);
    pty_wait_for(guest, rejoin_code);
    WAIT_UNTIL(server_count_games(guests) == 0);
    assert_string_equal(guest_profiles(), "");

    /* This machine has kept the rejoin code. */
    guest = game_start(GAME("join", "--via", stranger, code, "--no-animation"));
    server_play(host, guest, 1, "1212121", 3);
    game_wait(watcher, "1212121", "Player 1 takes the match");
    pty_wait_for(watcher, "Player 1 (ann)");
}

static void an_idle_visitor_is_saved_and_sent_away(void **state)
{
    prepare_server();
    server_authorize(players, key_line("hasty", "--player ann --idle 1"));
    start_server();
    const char *hasty = scratch_format("%s@hasty", players);
    struct pty *relay = game_start(SSH("-T", hasty, "fourinarow join --relay"));
    struct pty *pty = at_title(hasty, (struct pty_options){0});
    pty_send(pty, "\r");
    game_wait_for_turn(pty, 0);
    const double last_key = seconds_now();
    pty_send(pty, "4");
    assert_int_equal(pty_wait_for_exit(pty), 1);
    assert_true(seconds_now() - last_key > 0.99);
    pty_wait_for(pty, "Closed after 1 idle second");
    assert_false(pty_mode(pty, MODE_ALTERNATE_SCREEN));
    assert_holds(converse(ann, "history\n"), "Unfinished");
    pty_wait_for(relay, "closed after 1 idle second");
    pty_wait_for_exit(relay);
}

static long status_figure(pid_t process, const char *label)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%d/status", process);
    FILE *file = fopen(text, "r");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    assert_non_null(strstr(text, label));
    return strtol(strstr(text, label) + strlen(label), NULL, 10);
}

static void a_search_has_one_thread_and_a_small_table(void **state)
{
    enum { TABLE_KIB = 16 << 10, USUAL_TABLE_KIB = 64 << 10 };
    open_server();
    struct pty *pty = pty_start(SSH(stranger), (struct pty_options){.term = "dumb"});
    pty_wait_for(pty, "Type new");
    const pid_t game = server_game_of(guests);
    const long kib_before = status_figure(game, "VmData:");
    long most_threads = 0;
    pty_send(pty, "analyse 12345671234\r");
    for (double since = seconds_now(); !pty_find(pty, "Columns 6 and 7:", NULL);) {
        const long threads = status_figure(game, "Threads:");
        most_threads = threads > most_threads ? threads : most_threads;
        pty_read_more(pty, since, "the analysis");
    }
    assert_int_equal(most_threads, 2); /* with the one that reads keys */
    assert_in_range(status_figure(game, "VmData:") - kib_before, TABLE_KIB, USUAL_TABLE_KIB - 1);
}

static void a_huge_window_counts_as_320x100(void **state)
{
    open_server();
    struct pty *largest = at_title(stranger, (struct pty_options){.columns = 320, .rows = 100});
    const struct spot title = pty_wait_for(largest, "FOUR IN A ROW");
    const long kib = status_figure(server_game_of(guests), "VmHWM:");
    game_quit(largest);

    /* The emulator could not hold what the terminal claims. */
    struct pty *huge =
        pty_start(WORDS("sh", "-c", "stty rows 32000 cols 32000 && exec ssh \"$0\"", stranger),
                  (struct pty_options){.columns = 320, .rows = 100});
    const struct spot same = pty_wait_for(huge, "FOUR IN A ROW");
    assert_memory_equal(&title, &same, sizeof title);
    pty_wait_for(huge, "Quit");
    assert_true(status_figure(server_game_of(guests), "VmHWM:") < kib * 3 / 2);
    game_quit(huge);
}

static void ctrl_z_does_nothing_and_ctrl_c_quits_cleanly(void **state)
{
    open_server();
    struct pty *host = visit(stranger, "host");
    struct pty *guest =
        visit(ann, scratch_format("join %s", server_read_code(host, "Game code: ")));
    server_play(host, guest, 1, "44", 0);
    /* A suspension would hand the terminal back and then draw everything again. */
    pty_send(host, "\033[C");
    const int aim = game_board(host).aim + 1;
    game_wait_for_aim(host, aim);
    const size_t before = pty_byte_count(host);
    pty_send(host, "\032\033[C");
    game_wait_for_aim(host, aim + 1);
    assert_in_range(pty_byte_count(host) - before, 1, 2000);
    server_play(host, guest, 1, "4455", 2);

    /* A shell that stayed between sshd and the game would die first, and cut these words off. */
    pty_send(host, "\003");
    pty_wait_for_exit(host);
    pty_wait_for(host, "Your seat is kept");
    assert_false(pty_mode(host, MODE_ALTERNATE_SCREEN) || pty_mode(host, MODE_MOUSE_HOVER));
    assert_string_equal(guest_profiles(), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(other_commands_and_options_are_refused),
        SCRATCH_TEST(forwarding_is_refused),
        SCRATCH_TEST(the_keys_alone_refuse_forwarding),
        SCRATCH_TEST(each_key_has_a_lasting_profile_of_its_own),
        SCRATCH_TEST(a_guests_profile_vanishes),
        SCRATCH_TEST(rejoin_codes_bring_back_both_guests),
        SCRATCH_TEST(via_reaches_both_accounts),
        SCRATCH_TEST(an_idle_visitor_is_saved_and_sent_away),
        SCRATCH_TEST(a_search_has_one_thread_and_a_small_table),
        SCRATCH_TEST(a_huge_window_counts_as_320x100),
        SCRATCH_TEST(ctrl_z_does_nothing_and_ctrl_c_quits_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
