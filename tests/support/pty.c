/* Runs a program on a pty and keeps the screen that its output paints. */
#define _DEFAULT_SOURCE /* TIOCSCTTY, NSIG */
#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

enum { MODE_LIMIT = 2100, ESCAPE = 0x1b, READ_SIZE = 4096 };

struct pty {
    int master;
    pid_t child; /* 0 once collected */
    bool ended;
    size_t byte_count;
    char *output; /* all of it, then a NUL */
    struct termios original;
    VTerm *emulator;
    char sequence[128]; /* the escape sequence under way */
    size_t sequence_length;
    char unfinished[4]; /* the start of a character: libvterm garbles one that is split */
    size_t unfinished_length;
    bool modes[MODE_LIMIT];
    char title[128], saved_title[128];
    bool is_in_string; /* which a BEL ends without ringing */
    int bell_count, question_count;
    bool withholds_answers;
};

static void release(void *thing)
{
    struct pty *pty = thing;
    /* A shell's job would get the hang-up's SIGCONT, which can wedge LeakSanitizer's exit check. */
    const pid_t job = pty->master >= 0 && pty->child ? tcgetpgrp(pty->master) : 0;
    if (job > 0 && job != pty->child)
        kill(-job, SIGKILL);
    if (pty->master >= 0)
        close(pty->master);
    if (pty->child) {
        kill(pty->child, SIGKILL);
        waitpid(pty->child, NULL, 0);
    }
    vterm_free(pty->emulator);
    free(pty->output);
    free(pty);
}

static void answer_query(const char *bytes, size_t count, void *user)
{
    struct pty *pty = user;
    pty->question_count += count == 4 && memcmp(bytes, "\033[0n", count) == 0;
    if (!pty->withholds_answers && write(pty->master, bytes, count) < 0)
        perror("answering a terminal query");
}

static void become(const char *const argv[], struct pty_options options, int slave)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int fd = 0; fd < 3; fd++)
        dup2(slave, fd);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setenv("TERM", options.term ? options.term : "xterm-256color", 1);
    for (const char *const *entry = options.environment; entry && *entry; entry++) {
        if (strchr(*entry, '='))
            putenv((char *)*entry);
        else
            unsetenv(*entry);
    }
    execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(127);
}

struct pty *pty_start(const char *const argv[], struct pty_options options)
{
    struct pty *pty = calloc(1, sizeof *pty);
    assert_non_null(pty);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    pty->modes[MODE_CURSOR_VISIBLE] = true;
    pty->withholds_answers = options.withholds_answers;
    pty->emulator = vterm_new(24, 80);
    scratch_defer(release, pty);
    vterm_set_utf8(pty->emulator, 1);
    vterm_output_set_callback(pty->emulator, answer_query, pty);
    vterm_screen_enable_altscreen(vterm_obtain_screen(pty->emulator), 1);
    vterm_screen_reset(vterm_obtain_screen(pty->emulator), 1);

    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty_resize(pty, options.columns ? options.columns : 80, options.rows ? options.rows : 24);
    assert_int_equal(tcgetattr(pty->master, &pty->original), 0);
    int slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(slave >= 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        become(argv, options, slave);
    pty->child = child;
    close(slave);
    return pty;
}

void pty_send(struct pty *pty, const char *bytes)
{
    assert_int_equal(write(pty->master, bytes, strlen(bytes)), strlen(bytes));
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    vterm_set_size(pty->emulator, rows, columns);
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

void pty_signal(struct pty *pty, int number)
{
    assert_true(pty->child > 0);
    assert_int_equal(kill(pty->child, number), 0);
}

pid_t pty_process(const struct pty *pty)
{
    return pty->child;
}

/* Follows CSI ? ... h and l, since libvterm tells of only a few modes. */
static void track_modes(struct pty *pty, char byte)
{
    if (byte == ESCAPE || pty->sequence_length == sizeof pty->sequence - 1)
        pty->sequence_length = 0;
    pty->sequence[pty->sequence_length++] = byte;
    pty->sequence[pty->sequence_length] = '\0';
    if ((byte != 'h' && byte != 'l') || strncmp(pty->sequence, "\033[?", 3) != 0 ||
        strspn(pty->sequence + 3, "0123456789;") != pty->sequence_length - 4)
        return;
    for (char *at = pty->sequence + 2; *at != byte;) {
        long mode = strtol(at + 1, &at, 10);
        if (mode < MODE_LIMIT)
            pty->modes[mode] = byte == 'h';
    }
}

/* Comes after track_modes(). libvterm keeps no earlier titles. */
static void track_window(struct pty *pty, char byte)
{
    if (byte == '\a' && strncmp(pty->sequence, "\033]2;", 4) == 0 && pty->is_in_string)
        snprintf(pty->title, sizeof pty->title, "%.*s", (int)pty->sequence_length - 5,
                 pty->sequence + 4);
    else if (strcmp(pty->sequence, "\033[22;2t") == 0)
        memcpy(pty->saved_title, pty->title, sizeof pty->title);
    else if (strcmp(pty->sequence, "\033[23;2t") == 0)
        memcpy(pty->title, pty->saved_title, sizeof pty->title);
    pty->bell_count += byte == '\a' && !pty->is_in_string;
    pty->is_in_string = strcmp(pty->sequence, "\033]") == 0 ||
                        (pty->is_in_string && byte != '\a' && byte != ESCAPE);
}

static size_t unfinished_tail(const char *bytes, size_t count)
{
    for (size_t tail = 1; tail <= 3 && tail <= count; tail++) {
        unsigned char byte = (unsigned char)bytes[count - tail];
        if ((byte & 0xc0) != 0x80)
            return tail < (byte >= 0xf0   ? 4U
                           : byte >= 0xe0 ? 3U
                           : byte >= 0xc0 ? 2U
                                          : 1U)
                       ? tail
                       : 0;
    }
    return 0;
}

static void take_output(struct pty *pty)
{
    char bytes[READ_SIZE + sizeof pty->unfinished];
    size_t held = pty->unfinished_length;
    memcpy(bytes, pty->unfinished, held);
    ssize_t count = read(pty->master, bytes + held, READ_SIZE);
    if (count <= 0) {
        pty->ended = true;
        return;
    }
    pty->output = realloc(pty->output, pty->byte_count + (size_t)count + 1);
    assert_non_null(pty->output);
    memcpy(pty->output + pty->byte_count, bytes + held, (size_t)count);
    pty->byte_count += (size_t)count;
    pty->output[pty->byte_count] = '\0';
    size_t whole = held + (size_t)count;
    pty->unfinished_length = unfinished_tail(bytes, whole);
    whole -= pty->unfinished_length;
    memcpy(pty->unfinished, bytes + whole, pty->unfinished_length);
    for (size_t i = 0; i < whole; i++) {
        track_modes(pty, bytes[i]);
        track_window(pty, bytes[i]);
        /* libvterm would print an APC, such as kitty graphics. It swallows a DCS. */
        const size_t at = pty->byte_count - (size_t)count - held + i;
        if (bytes[i] == '_' && at > 0 && pty->output[at - 1] == '\033')
            bytes[i] = 'P';
    }
    vterm_input_write(pty->emulator, bytes, whole);
}

void pty_read_more(struct pty *pty, double since, const char *what)
{
    if (pty->ended || seconds_now() - since > PATIENCE_SECONDS) {
        fputs(pty_screen(pty), stderr);
        fail_msg("%s while waiting for: %s", pty->ended ? "the program ended" : "gave up", what);
    }
    struct pollfd source = {.fd = pty->master, .events = POLLIN};
    for (int patience = 20; !pty->ended && poll(&source, 1, patience) > 0; patience = 0)
        take_output(pty);
}

void pty_watch(struct pty *pty, double seconds)
{
    enum { TICKS_A_SECOND = 100 };
    struct pollfd source = {.fd = pty->master, .events = POLLIN};
    for (double since = seconds_now(); !pty->ended && seconds_now() - since < seconds;) {
        if (poll(&source, 1, 0) > 0)
            take_output(pty);
        poll(NULL, 0, 1000 / TICKS_A_SECOND);
    }
}

void pty_clog(struct pty *pty)
{
    enum { SETTLE_MS = 30 }; /* the kernel makes room once more, as it passes the first bytes on */
    struct pollfd slave = {open(ptsname(pty->master), O_WRONLY | O_NOCTTY | O_NONBLOCK), POLLOUT,
                           0};
    assert_true(slave.fd >= 0);
    do {
        while (write(slave.fd, "", 1) == 1)
            continue;
        poll(NULL, 0, SETTLE_MS);
    } while (poll(&slave, 1, 0) > 0);
    close(slave.fd);
}

void pty_hang_up(struct pty *pty)
{
    close(pty->master);
    pty->master = -1;
    pty->ended = true;
}

struct spot pty_wait_for(struct pty *pty, const char *text)
{
    struct spot where;
    for (double since = seconds_now(); !pty_find(pty, text, &where);)
        pty_read_more(pty, since, text);
    return where;
}

int pty_wait_for_exit(struct pty *pty)
{
    PTY_WAIT(pty, pty->ended);
    int status;
    WAIT_UNTIL(waitpid(pty->child, &status, WNOHANG) == pty->child);
    pty->child = 0;
    return process_status(status);
}

struct spot pty_size(const struct pty *pty)
{
    struct spot size;
    vterm_get_size(pty->emulator, &size.row, &size.column);
    return size;
}

uint32_t pty_character(const struct pty *pty, int row, int column)
{
    VTermScreenCell cell;
    if (!vterm_screen_get_cell(vterm_obtain_screen(pty->emulator), (VTermPos){row, column}, &cell))
        return ' ';
    return cell.chars[0] ? cell.chars[0] : ' ';
}

bool pty_find(const struct pty *pty, const char *text, struct spot *where)
{
    struct spot size = pty_size(pty);
    for (int row = 0; row < size.row; row++) {
        for (int column = 0; column < size.column; column++) {
            int i = 0;
            while (text[i] && pty_character(pty, row, column + i) == (uint32_t)text[i])
                i++;
            if (text[i])
                continue;
            if (where)
                *where = (struct spot){row, column};
            return true;
        }
    }
    return false;
}

const char *pty_screen(const struct pty *pty)
{
    struct spot size = pty_size(pty);
    size_t room = (size_t)size.row * (size.column * 4 * VTERM_MAX_CHARS_PER_CELL + 1) + 1;
    char *text = calloc(room, 1);
    assert_non_null(text);
    scratch_defer(free, text);
    size_t length = 0;
    for (int row = 0; row < size.row; row++) {
        length += vterm_screen_get_text(vterm_obtain_screen(pty->emulator), text + length,
                                        room - length, (VTermRect){row, row + 1, 0, size.column});
        while (length > 0 && text[length - 1] == ' ')
            text[--length] = '\0';
        text[length++] = '\n';
    }
    return text;
}

struct spot pty_cursor(const struct pty *pty)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->emulator), &cursor);
    return (struct spot){cursor.row, cursor.col};
}

bool pty_mode(const struct pty *pty, enum pty_mode mode)
{
    return pty->modes[mode];
}

size_t pty_byte_count(const struct pty *pty)
{
    return pty->byte_count;
}

const char *pty_output(const struct pty *pty)
{
    return pty->output ? pty->output : "";
}

const char *pty_title(const struct pty *pty)
{
    return pty->title;
}

int pty_bell_count(const struct pty *pty)
{
    return pty->bell_count;
}

int pty_question_count(const struct pty *pty)
{
    return pty->question_count;
}

static enum pty_colors kind_of(VTermColor color)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color))
        return PTY_NO_COLOR;
    if (VTERM_COLOR_IS_RGB(&color))
        return PTY_DIRECT_COLOR;
    return color.indexed.idx < 8 ? PTY_8_COLORS : PTY_256_COLORS;
}

enum pty_colors pty_colors(const struct pty *pty)
{
    enum pty_colors most = PTY_NO_COLOR;
    struct spot size = pty_size(pty);
    for (int i = 0; i < size.row * size.column; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(pty->emulator),
                              (VTermPos){i / size.column, i % size.column}, &cell);
        most = kind_of(cell.fg) > most ? kind_of(cell.fg) : most;
        most = kind_of(cell.bg) > most ? kind_of(cell.bg) : most;
    }
    return most;
}

uint32_t pty_background(const struct pty *pty, int row, int column)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(pty->emulator), (VTermPos){row, column}, &cell);
    if (VTERM_COLOR_IS_RGB(&cell.bg))
        return (uint32_t)(cell.bg.rgb.red << 16 | cell.bg.rgb.green << 8 | cell.bg.rgb.blue);
    assert_true(cell.bg.indexed.idx >= 16); /* the others are the user's choice */
    const uint32_t index = cell.bg.indexed.idx - 16U;
    return index >= 216 ? 0x010101 * (8 + 10 * (index - 216))
                        : levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

int pty_bare_cells(const struct pty *pty)
{
    int count = 0;
    struct spot size = pty_size(pty);
    for (int i = 0; i < size.row * size.column; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(pty->emulator),
                              (VTermPos){i / size.column, i % size.column}, &cell);
        count += kind_of(cell.bg) == PTY_NO_COLOR;
    }
    return count;
}

bool pty_line_settings_are_original(const struct pty *pty)
{
    struct termios now = {0};
    assert_int_equal(tcgetattr(pty->master, &now), 0);
    const struct termios *then = &pty->original;
    return now.c_iflag == then->c_iflag && now.c_oflag == then->c_oflag &&
           now.c_cflag == then->c_cflag && now.c_lflag == then->c_lflag &&
           memcmp(now.c_cc, then->c_cc, sizeof now.c_cc) == 0;
}
