/* The real terminal: curses draws, and we look after the modes that it does not know. */
#include "tui/term/terminal.h"

#include "os/charset.h"
#include "os/clock.h"
#include "os/output.h"
#include "tui/term/pace.h"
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
#include <wctype.h>

/* Clicks, hover, and the SGR encoding for wide windows. curses never asks for hover itself. */
#define MOUSE_ON "\033[?1000h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
/* Without mouse reports the wheel would send Down, which drops a disc. A terminal that cannot
 * restore a mode has this one on by default. */
#define WHEEL_KEYS_OFF "\033[?1007s\033[?1007l"
#define WHEEL_KEYS_RESTORE "\033[?1007h\033[?1007r"
#define TITLE_SAVE "\033[22;2t"
/* Blank first, for a terminal that keeps no earlier titles. */
#define TITLE_RESTORE "\033]2;\a\033[23;2t"

static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};
enum { FATAL_COUNT = COUNT_OF(fatal_signals), PALETTE_SIZE = 256 };

/* Static because the crash handler needs it. */
static struct {
    SCREEN *screen;
    struct spool spool;
    volatile sig_atomic_t is_held;
    bool has_modes; /* it takes ANSI sequences, and so ignores modes that it lacks */
    bool mouse_is_on;
    bool takes_strings; /* it swallows an OSC that it does not know */
    enum clipboard clipboard;
    int indexed_colors; /* how many of the palette it takes by their index */
    struct pace pace;
    struct text title; /* empty while the window has its own */
    struct termios as_found;
    char rescue[256];
    struct sigaction earlier[FATAL_COUNT];
} state;

static void send_text(const char *text)
{
    output_add(span_of(text));
}

/* Follows each call that makes curses write. */
static void send_spooled(void)
{
    struct text spooled = spool_take(&state.spool);
    output_add(text_span(&spooled));
    text_free(&spooled);
}

bool terminal_is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

/* A terminal that has stopped reading loses its frames, to make room for what restores it. */
static void rescue(void)
{
    if (!output_rescue(span_of(state.rescue))) {
        (void)tcflush(STDOUT_FILENO, TCOFLUSH);
        (void)output_rescue(span_of(state.rescue));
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
    add_to_rescue(state.has_modes ? MOUSE_OFF PASTE_OFF WHEEL_KEYS_RESTORE : "");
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

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static struct look find_ability(const char *type, bool has_utf8)
{
    struct look ability = {COLORS_NONE, has_utf8 ? GLYPHS_ALL : GLYPHS_ASCII, THEME_CLASSIC};
    if (has_utf8 && starts_with(type, "linux"))
        ability.glyphs = GLYPHS_HALVES;
    if (starts_with(type, "vt") && type[2] >= '0' && type[2] <= '9')
        ability.glyphs = GLYPHS_ASCII;
    if (has_colors() && start_color() == OK && COLORS >= 8) {
        (void)use_default_colors();
        ability.depth = COLORS >= 256 ? COLORS_256 : COLORS_8;
        state.indexed_colors = COLORS > PALETTE_SIZE ? tigetnum("CO") : PALETTE_SIZE;
    }
    return ability;
}

/* Over SSH only the type tells of a multiplexer, and tmux often calls itself screen. */
static enum clipboard find_clipboard(const char *type)
{
    if (getenv("STY") || starts_with(type, "screen."))
        return CLIPBOARD_BEHIND_SCREEN;
    if (getenv("TMUX") || starts_with(type, "tmux") || starts_with(type, "screen"))
        return CLIPBOARD_BEHIND_TMUX;
    return state.takes_strings ? CLIPBOARD_ON_REQUEST : CLIPBOARD_NONE;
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

    state.has_modes = starts_with(capability("cup"), "\033[");
    state.takes_strings =
        state.has_modes && !starts_with(type, "vt") && !starts_with(type, "linux");
    guard_against_crashes();
    *ability = find_ability(type, has_utf8);
    state.clipboard = find_clipboard(wanted);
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

static void set_mouse(bool on)
{
    if (state.has_modes && on != state.mouse_is_on)
        send_text(on ? MOUSE_ON : MOUSE_OFF);
    state.mouse_is_on = on;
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
    if (!state.takes_strings || strcmp(title, text_string(&state.title)) == 0)
        return;
    if (state.title.length == 0)
        send_text(TITLE_SAVE);
    text_set(&state.title, title);
    if (title[0] == '\0')
        send_text(TITLE_RESTORE);
    else
        send_string("2", title);
}

/* Waits briefly for answers that would otherwise reach the shell. Other input is dropped. */
static void take_late_answers(void)
{
    enum { SETTLE_MS = 1000 };
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    const millis end = clock_now() + SETTLE_MS;
    for (millis now = clock_now(); now < end && pace_awaits(&state.pace, now); now = clock_now()) {
        unsigned char byte;
        if (poll(&input, 1, (int)(end - now)) <= 0)
            continue;
        if (read(STDIN_FILENO, &byte, 1) != 1)
            break;
        pace_hear(&state.pace, byte);
    }
    state.pace.unanswered = 0;
}

void terminal_release(void)
{
    if (!state.is_held || terminal_is_in_background())
        return;
    const bool had_title = state.title.length > 0;
    set_mouse(false);
    terminal_set_title("");
    if (state.has_modes)
        send_text(PASTE_OFF WHEEL_KEYS_RESTORE);
    if (!isendwin())
        endwin();
    send_spooled();
    if (!output_drain()) {
        (void)tcflush(STDOUT_FILENO, TCOFLUSH);
        output_reset(STDOUT_FILENO);
        send_text(state.rescue);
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
    if (!state.is_held && state.has_modes)
        send_text(PASTE_ON WHEEL_KEYS_OFF);
    state.is_held = true;
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void terminal_fit(struct canvas *canvas, struct point largest)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        size = (struct winsize){.ws_row = (unsigned short)LINES, .ws_col = (unsigned short)COLS};
    canvas_resize(canvas, smaller(size.ws_col, largest.x), smaller(size.ws_row, largest.y));
    resize_term(canvas->height, canvas->width);
    clearok(curscr, true);
    hold();
}

/* A direct-colour entry takes red, green and blue where the others take a palette index. Its lowest
 * numbers are still indexes, so black is sent as the darkest grey. */
static int terminal_color(int index)
{
    enum { CUBE = 16, GREYS = 232, DARKEST_GREY = 0x010101 };
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (index < CUBE || index < state.indexed_colors)
        return index;
    if (index == CUBE)
        return DARKEST_GREY;
    if (index >= GREYS)
        return DARKEST_GREY * (8 + 10 * (index - GREYS));
    index -= CUBE;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

static void show_cell(const struct canvas *canvas, int x, int y)
{
    const struct cell *cell = canvas_at(canvas, x, y);
    if (cell->glyph == SECOND_HALF)
        return;
    const struct style style = cell->style;
    /* Many terminals turn bold black into grey. */
    const bool has_color = canvas->look.depth != COLORS_NONE;
    const int fore = has_color ? theme_color(canvas->look, style.fore) : -1;
    attr_t attributes = style.bold && fore != COLOR_BLACK ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (has_color)
        pair =
            alloc_pair(terminal_color(fore), terminal_color(theme_color(canvas->look, style.back)));
    else if (theme_is_reversed(style.back))
        attributes |= A_REVERSE;
    wchar_t text[1 + MAX_COMBINING + 1] = {iswprint(cell->glyph) ? (wchar_t)cell->glyph : L'?'};
    for (int i = 0; i < MAX_COMBINING; i++)
        text[1 + i] = (wchar_t)cell->combining[i];
    cchar_t character;
    setcchar(&character, text, attributes, (short)larger(pair, 0), NULL);
    mvadd_wch(y, x, &character);
}

void terminal_show(const struct canvas *canvas, bool wants_mouse)
{
    curs_set(0);
    set_mouse(wants_mouse);
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            show_cell(canvas, x, y);
    move(canvas->cursor.y, canvas->cursor.x);
    refresh();
    send_spooled();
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
    if (state.has_modes)
        send_text(pace_ask(&state.pace, now));
    return true;
}

void terminal_hear(struct span bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        pace_hear(&state.pace, (unsigned char)bytes.start[i]);
}

void terminal_bell(void)
{
    beep();
    send_spooled();
}

enum clipboard terminal_clipboard(void)
{
    return state.clipboard;
}

void terminal_copy(const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = strlen(text);
    struct text encoded = {0};
    for (size_t i = 0; i < length; i += 3) {
        uint32_t group = 0;
        for (size_t k = 0; k < 3; k++)
            group = group << 8 | (i + k < length ? (unsigned char)text[i + k] : 0U);
        for (size_t k = 0; k < 4; k++)
            text_add(&encoded, "%c", i + k <= length ? digits[group >> (18 - 6 * k) & 63] : '=');
    }
    if (state.takes_strings)
        send_string("52;c", text_string(&encoded));
    text_free(&encoded);
}
