/* The real terminal: curses draws, and we look after the modes that it does not know. */
#include "tui/term/terminal.h"

#include "base/base64.h"
#include "os/charset.h"
#include "os/clock.h"
#include "os/output.h"
#include "tui/term/kind.h"
#include "tui/term/pace.h"
#include "tui/term/paint.h"
#include "tui/term/spool.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* Clicks, hover, and the SGR encoding for wide windows. curses never asks for hover itself. */
#define MOUSE_ON "\033[?1000h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
/* Without mouse reports the wheel would send Down, which drops a disc. A terminal that cannot
 * restore a mode has this one on by default. */
#define WHEEL_KEYS_OFF "\033[?1007s\033[?1007l"
#define WHEEL_KEYS_RESTORE "\033[?1007h\033[?1007r"
#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"
#define SYNC_BEGIN "\033[?2026h"
#define SYNC_END "\033[?2026l"
/* Ends a picture that was cut short, which would swallow all that follows. */
#define STRING_END "\033\\"
#define TITLE_SAVE "\033[22;2t"
/* Blank first, for a terminal that keeps no earlier titles. */
#define TITLE_RESTORE "\033]2;\a\033[23;2t"

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};
enum { FATAL_COUNT = COUNT_OF(fatal_signals) };

/* Static because the crash handler needs it; the painter, because curses is. */
static struct {
    SCREEN *screen;
    struct spool spool;
    volatile sig_atomic_t is_held;
    volatile sig_atomic_t has_sent_pixels, has_sent_kitty, has_sent_sync;
    struct terminal_kind kind;
    struct look known; /* without asking */
    bool mouse_is_on, focus_is_on;
    struct pixels_shown *pictures;
    struct probe probe;
    struct pace pace;
    struct text title; /* empty while the window has its own */
    struct termios as_found;
    char rescue[256];
    struct sigaction earlier[FATAL_COUNT];
} state;
static struct painter painter;

static void send_text(const char *text)
{
    output_add(span_of(text));
}

static void send_and_free(struct text *text)
{
    output_add(text_span(text));
    text_free(text);
}

/* Follows each call that makes curses write. */
static void take_spooled(struct text *out)
{
    struct text spooled = spool_take(&state.spool);
    painter_pass_on(&painter, &spooled, out);
    text_free(&spooled);
}

static void send_spooled(void)
{
    struct text bytes = {0};
    take_spooled(&bytes);
    send_and_free(&bytes);
}

bool terminal_is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* Restores the terminal from any point in a frame, past the queue. */
static bool try_rescue(void)
{
    return output_rescue(span_of(state.has_sent_pixels ? STRING_END FOCUS_OFF : "")) &&
           output_rescue(span_of(state.has_sent_kitty ? PIXELS_KITTY_RESCUE : "")) &&
           output_rescue(span_of(state.has_sent_sync ? SYNC_END : "")) &&
           output_rescue(span_of(state.rescue));
}

/* A terminal that has stopped reading loses its frames, to make room for what restores it. */
static void rescue(void)
{
    if (!try_rescue()) {
        (void)tcflush(STDOUT_FILENO, TCOFLUSH);
        (void)try_rescue();
    }
}

/* Pointer reports already on their way are not for the shell. TCSAFLUSH would wait for output. */
static void restore_line_settings(void)
{
    (void)tcflush(STDIN_FILENO, TCIFLUSH);
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &state.as_found);
}

static void on_crash(int number)
{
    if (state.is_held && !terminal_is_in_background()) {
        rescue();
        if (state.title.length > 0)
            (void)output_rescue(span_of(TITLE_RESTORE));
        restore_line_settings();
    }
    for (int i = 0; i < FATAL_COUNT; i++)
        (void)sigaction(fatal_signals[i], &state.earlier[i], NULL);
    (void)raise(number);
}

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

/* Leaves out terminfo's padding, as in $<2>, which only tputs() understands. */
static void add_to_rescue(const char *text)
{
    size_t used = strlen(state.rescue);
    for (bool in_padding = false; *text && used + 1 < sizeof state.rescue; text++) {
        in_padding = in_padding || (text[0] == '$' && text[1] == '<');
        if (!in_padding)
            state.rescue[used++] = *text;
        in_padding = in_padding && *text != '>';
    }
    state.rescue[used] = '\0';
}

static void guard_against_crashes(void)
{
    static char spare_stack[1 << 16];
    add_to_rescue(state.kind.has_modes ? MOUSE_OFF PASTE_OFF WHEEL_KEYS_RESTORE : "");
    add_to_rescue(capability("sgr0"));
    add_to_rescue(capability("op"));
    add_to_rescue(capability("cnorm"));
    add_to_rescue(capability("rmcup"));

    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        (void)sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < FATAL_COUNT; i++)
        (void)sigaction(fatal_signals[i], &action, &state.earlier[i]);
}

/* A server often lacks the entry for a new terminal, and those all speak xterm. */
static const char *choose_type(const char *wanted)
{
    const char *const types[] = {wanted, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        int found = 0;
        if (setupterm(types[i], STDOUT_FILENO, &found) != OK) {
            if (found == 1) /* a printer */
                return NULL;
            continue;
        }
        const bool places_cursor = capability("cup")[0] != '\0';
        del_curterm(cur_term);
        return places_cursor ? types[i] : NULL;
    }
    return NULL;
}

bool terminal_open(struct look *ability)
{
    const char *wanted = getenv("TERM");
    if (!wanted || wanted[0] == '\0' || !isatty(STDOUT_FILENO) ||
        tcgetattr(STDIN_FILENO, &state.as_found) != 0)
        return false;
    const bool has_utf8 = charset_choose_utf8();
    const char *type = choose_type(wanted);
    if (!type || !spool_open(&state.spool))
        return false;
    state.screen = newterm(type, state.spool.inlet, stdin);
    if (!state.screen) {
        spool_close(&state.spool);
        return false;
    }

    state.kind = terminal_kind_of(wanted, capability("cup"));
    state.probe = (struct probe){.manner = state.kind.manner};
    state.pictures = pixels_new();
    guard_against_crashes();
    painter_start(&painter);
    state.known = (struct look){painter.depth, has_utf8 ? state.kind.glyphs : GLYPHS_ASCII,
                                .theme = THEME_CLASSIC};
    if (painter.translates && state.kind.claims_true_color)
        state.known.depth = COLORS_TRUE;
    *ability = terminal_ability();
    idcok(stdscr, false); /* text that slides along a row would take a sixel picture with it */
    typeahead(-1);
    /* curses would let these overrule terminal_fit() at each return from the shell. */
    (void)unsetenv("LINES");
    (void)unsetenv("COLUMNS");
    /* curses has begun without knowing the window's size. The first frame begins again. */
    endwin();
    struct text false_start = spool_take(&state.spool);
    text_free(&false_start);
    return true;
}

struct look terminal_ability(void)
{
    return probe_ability(&state.probe, state.known);
}

static void set_mouse(bool on)
{
    if (state.kind.has_modes && on != state.mouse_is_on)
        send_text(on ? MOUSE_ON : MOUSE_OFF);
    state.mouse_is_on = on;
}

/* xterm keeps only its last few sixel pictures, and loses the rest when its window is covered. */
static void set_focus_reports(bool on)
{
    if (state.kind.has_modes && on != state.focus_is_on)
        send_text(on ? FOCUS_ON : FOCUS_OFF);
    state.focus_is_on = on;
}

/* An OSC. */
static void send_string(const char *command, const char *text)
{
    send_text("\033]");
    send_text(command);
    send_text(";");
    send_text(text);
    send_text("\a");
}

void terminal_set_title(const char *title)
{
    if (!state.kind.takes_strings || strcmp(title, text_string(&state.title)) == 0)
        return;
    if (state.title.length == 0)
        send_text(TITLE_SAVE);
    text_set(&state.title, title);
    if (title[0] == '\0')
        send_text(TITLE_RESTORE);
    else
        send_string("2", title);
}

static millis answers_settle_by(millis now)
{
    enum { MOST_LIKELY_MUTE_MS = 500 };
    if (!pace_awaits(&state.pace, now))
        return probe_awaited_until(&state.probe, MOST_LIKELY_MUTE_MS);
    /* Answers come in order, so one that ignored the first question will ignore these. */
    return state.probe.round_is_open ? terminal_answers_until() : NEVER;
}

/* Waits briefly for answers that would otherwise reach the shell. Other input is dropped. */
static void take_late_answers(void)
{
    enum { SETTLE_MS = 1000 };
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    const millis latest = clock_now() + SETTLE_MS;
    for (;;) {
        const millis now = clock_now(), end = clock_sooner(latest, answers_settle_by(now));
        char byte;
        if (now >= end)
            break;
        if (poll(&input, 1, (int)(end - now)) <= 0)
            continue;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            break;
        terminal_hear((struct span){&byte, 1});
    }
    state.pace.unanswered = 0;
    probe_abandon(&state.probe);
}

void terminal_release(void)
{
    if (!state.is_held || terminal_is_in_background())
        return;
    const bool had_title = state.title.length > 0;
    struct text removal = {0};
    pixels_remove(state.pictures, &removal);
    send_and_free(&removal);
    set_mouse(false);
    set_focus_reports(false);
    terminal_set_title("");
    if (state.kind.has_modes)
        send_text(PASTE_OFF WHEEL_KEYS_RESTORE);
    if (!isendwin())
        endwin();
    send_spooled();
    if (!output_drain()) {
        (void)tcflush(STDOUT_FILENO, TCOFLUSH);
        output_reset(STDOUT_FILENO);
        rescue();
        send_text(had_title ? TITLE_RESTORE : "");
        output_send();
    }
    take_late_answers();
    restore_line_settings();
    state.is_held = false;
}

void terminal_close(void)
{
    terminal_release();
    delscreen(state.screen);
    spool_close(&state.spool);
    pixels_free(state.pictures);
    text_free(&state.title);
}

/* Also when it is held: after a stop that we could not catch, the shell has set modes of its own.
 * Ctrl-S would freeze the screen, with nothing to say why. */
static void hold(void)
{
    struct termios modes = state.as_found;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | IXON);
    modes.c_oflag &= ~(tcflag_t)ONLCR;
    modes.c_lflag = (modes.c_lflag & ~(tcflag_t)(ICANON | ECHO | ECHONL)) | ISIG;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    if (!state.is_held && state.kind.has_modes)
        send_text(PASTE_ON WHEEL_KEYS_OFF);
    state.is_held = true;
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

/* The terminal's own answer is the better, since a window may have margins; but it is out of date
 * once the window tells of another font. */
static void measure_cell(struct winsize size)
{
    const struct point cell = probe_likely_cell(size.ws_xpixel / larger(size.ws_col, 1),
                                                size.ws_ypixel / larger(size.ws_row, 1));
    if (cell.x > 0 && (cell.x != state.known.cell.x || cell.y != state.known.cell.y))
        state.probe.answers.cell = (struct point){0, 0};
    state.known.cell = cell;
    probe_doubt_window(&state.probe);
}

void terminal_fit(struct canvas *canvas, struct point largest)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        size = (struct winsize){.ws_row = (unsigned short)LINES, .ws_col = (unsigned short)COLS};
    canvas_resize(canvas, smaller(size.ws_col, largest.x), smaller(size.ws_row, largest.y));
    resize_term(canvas->height, canvas->width);
    clearok(curscr, true);
    pixels_forget(state.pictures);
    measure_cell(size);
    hold();
}

void terminal_ask(millis now)
{
    struct text questions = {0};
    if (state.is_held)
        probe_ask(&state.probe, now, &questions);
    send_and_free(&questions);
}

millis terminal_answers_until(void)
{
    enum { FIRST_ANSWER_MS = 3000 };
    return probe_awaited_until(&state.probe, FIRST_ANSWER_MS);
}

/* Text first, since it wipes sixel. Pictures put the cursor back where curses left it. */
static void make_frame(const struct canvas *canvas, struct text *frame)
{
    struct text pictures = {0};
    if (probe_take_return(&state.probe) && state.focus_is_on) {
        pixels_forget(state.pictures);
        clearok(curscr, true);
    }
    pixels_update(state.pictures, canvas, &pictures);
    if (painter_paint(&painter, canvas, state.pictures)) {
        pixels_forget(state.pictures);
        pixels_update(state.pictures, canvas, &pictures);
    }
    take_spooled(frame);
    text_add_span(frame, text_span(&pictures));
    text_free(&pictures);
}

void terminal_show(const struct canvas *canvas, bool wants_mouse)
{
    curs_set(0);
    set_mouse(wants_mouse);
    set_focus_reports(canvas->look.pixels == PIXELS_SIXEL);
    state.has_sent_pixels |= canvas->look.pixels != PIXELS_NONE;
    state.has_sent_kitty |= canvas->look.pixels == PIXELS_KITTY;
    struct text frame = {0};
    make_frame(canvas, &frame);
    const bool syncs = state.probe.answers.has_sync && frame.length > 0;
    state.has_sent_sync |= syncs;
    send_text(syncs ? SYNC_BEGIN : "");
    send_and_free(&frame);
    send_text(syncs ? SYNC_END : "");
}

/* All that there is to go by with a terminal that does not answer. */
static bool output_is_queued(void)
{
    int queued = 0;
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return (ioctl(STDOUT_FILENO, TIOCOUTQ, &queued) == 0 && queued > 0) || poll(&output, 1, 0) == 0;
}

bool terminal_show_if_keeping_up(const struct canvas *canvas, bool wants_mouse, millis now)
{
    if (pace_is_behind(&state.pace, now) || output_is_queued())
        return false;
    terminal_show(canvas, wants_mouse);
    if (state.kind.has_modes)
        send_text(pace_ask(&state.pace, now));
    return true;
}

void terminal_hear(struct span bytes)
{
    for (size_t i = 0; i < bytes.length; i++) {
        pace_hear(&state.pace, (unsigned char)bytes.start[i]);
        probe_hear(&state.probe, (unsigned char)bytes.start[i]);
    }
}

void terminal_bell(void)
{
    beep();
    send_spooled();
}

enum clipboard terminal_clipboard(void)
{
    return state.kind.clipboard;
}

void terminal_copy(const char *text)
{
    struct text encoded = {0};
    base64_add(&encoded, span_of(text));
    if (state.kind.takes_strings)
        send_string("52;c", text_string(&encoded));
    text_free(&encoded);
}
