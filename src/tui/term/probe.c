/* Asks the terminal what it can do, and reads its answers. */
#include "tui/term/probe.h"

#include <string.h>

#define ASK_ATTRIBUTES "\033[c"
#define ASK_BACKGROUND "\033]11;?\a"
#define ASK_CELL "\033[16t"
/* Terminal.app prints these three, or their ends. */
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_SYNC "\033[?2026$p"
/* Sets a colour, and asks which one is set. */
#define ASK_TRUE_COLOR "\033[48;2;1;2;3m\033P$qm\033\\\033[m"

enum { ESCAPE = 0x1b, VT100 = 1, FIRST_MODERN_CLASS = 61, MOST_NUMBERS = 32, NUMBER_LIMIT = 99999 };

void probe_doubt_window(struct probe *probe)
{
    probe->wants_window = true;
}

static bool is_modern(const struct probe *probe)
{
    return probe->manner == PROBE_EVERYTHING ||
           (probe->manner == PROBE_BY_CLASS && probe->answers.device_class >= FIRST_MODERN_CLASS);
}

void probe_ask(struct probe *probe, millis now, struct text *out)
{
    if (probe->manner == PROBE_NEVER || probe->round_is_open)
        return;
    const bool features = is_modern(probe) && !probe->has_asked_features;
    if (!probe->wants_window && !features)
        return;
    text_add(out, "%s%s" ASK_ATTRIBUTES, probe->wants_window ? ASK_BACKGROUND ASK_CELL : "",
             features ? ASK_KITTY ASK_SYNC ASK_TRUE_COLOR : "");
    probe->wants_window = false;
    probe->has_asked_features = probe->has_asked_features || features;
    probe->round_is_open = true;
    probe->asked_at = now;
}

/* Takes `start` off the front of `text`, if it is there. */
static bool take(const char **text, const char *start)
{
    const bool is_there = strncmp(*text, start, strlen(start)) == 0;
    *text += is_there ? strlen(start) : 0;
    return is_there;
}

/* Numbers between semicolons; those that are missing are 0. Returns what follows them. */
static const char *read_numbers(const char *text, int numbers[MOST_NUMBERS])
{
    for (int i = 0; char_is_digit(*text) || *text == ';'; text++) {
        if (*text == ';')
            i++;
        else if (i < MOST_NUMBERS)
            numbers[i] = smaller(numbers[i] * 10 + (*text - '0'), NUMBER_LIMIT);
    }
    return text;
}

struct point probe_likely_cell(int width, int height)
{
    enum { NARROWEST = 4, WIDEST = 64, TALLEST = 128 };
    const bool is_likely =
        width >= NARROWEST && width <= WIDEST && height >= width && height <= TALLEST;
    return is_likely ? (struct point){width, height} : (struct point){0, 0};
}

/* A VT100's numbers are no list of features. tmux lists sixel even if the terminal outside it has
 * none, and drops a whole picture when text touches it. */
static void read_attributes(struct probe *probe, const int numbers[MOST_NUMBERS])
{
    enum { SIXEL = 4 };
    probe->answers.device_class = numbers[0];
    const bool lists_features = numbers[0] != VT100 && probe->manner != PROBE_BASICS;
    for (int i = 1; i < MOST_NUMBERS && lists_features; i++)
        probe->answers.has_sixel = probe->answers.has_sixel || numbers[i] == SIXEL;
    probe->has_answered = true;
    probe->knows_features = probe->has_asked_features || !is_modern(probe);
    probe->round_is_open = false;
}

static void read_report(struct probe *probe, const char *text)
{
    enum { CELL_SIZE = 6, SYNC_MODE = 2026, SET = 1, RESET = 2 };
    if (strcmp(text, "I") == 0 || strcmp(text, "O") == 0) {
        probe->has_returned = probe->has_returned || (probe->has_lost_focus && text[0] == 'I');
        probe->has_lost_focus = text[0] == 'O';
    }
    int numbers[MOST_NUMBERS] = {0};
    const bool is_private = take(&text, "?");
    const char *end = read_numbers(text, numbers);
    if (!is_private && strcmp(end, "t") == 0 && numbers[0] == CELL_SIZE)
        probe->answers.cell = probe_likely_cell(numbers[2], numbers[1]);
    if (is_private && strcmp(end, "c") == 0)
        read_attributes(probe, numbers);
    if (is_private && strcmp(end, "$y") == 0 && numbers[0] == SYNC_MODE)
        probe->answers.has_sync = numbers[1] == SET || numbers[1] == RESET;
}

/* Three channels between slashes, of one to four hex digits. The first digit tells enough. */
static void read_background(struct answers *answers, const char *text)
{
    static const char digits[] = "0123456789abcdefABCDEF";
    static const int weights[] = {3, 6, 1};
    enum { HALF_BRIGHT = 10 * 8 };
    int luma = 0;
    for (int i = 0; i < COUNT_OF(weights); i++) {
        if ((i > 0 && !take(&text, "/")) || strspn(text, digits) == 0)
            return;
        const int place = (int)(strchr(digits, *text) - digits);
        luma += weights[i] * (place < 16 ? place : place - 6);
        text += strspn(text, digits);
    }
    answers->is_light = luma >= HALF_BRIGHT;
}

static void read_string(struct answers *answers, const char *text)
{
    if (take(&text, "]11;rgb:") || take(&text, "]11;rgba:"))
        read_background(answers, text);
    else if (take(&text, "_Gi=31;"))
        answers->has_kitty = take(&text, "OK");
    else if (take(&text, "P1$r"))
        answers->has_true_color = strstr(text, ":1:2:3") || strstr(text, "2;1;2;3");
}

void probe_hear(struct probe *probe, unsigned char byte)
{
    const bool is_report = probe->length > 1 && probe->held[1] == '[';
    const bool is_text = byte >= ' ' && byte <= '~';
    if (probe->length > 0 && is_text && probe->length + 1 < (int)sizeof probe->held)
        probe->held[probe->length++] = (char)byte;
    if (is_text && !(is_report && byte >= '@'))
        return;
    probe->held[probe->length] = '\0';
    if (is_report && is_text)
        read_report(probe, probe->held + 2);
    else if (probe->length > 1 && (byte == ESCAPE || byte == '\a'))
        read_string(&probe->answers, probe->held + 1);
    probe->length = byte == ESCAPE;
}

bool probe_take_return(struct probe *probe)
{
    const bool has_returned = probe->has_returned;
    probe->has_returned = false;
    return has_returned;
}

millis probe_awaited_until(const struct probe *probe, int grace)
{
    enum { GIVE_UP_MS = 10000 };
    return probe->round_is_open ? probe->asked_at + (probe->has_answered ? GIVE_UP_MS : grace) : 0;
}

void probe_abandon(struct probe *probe)
{
    probe->round_is_open = probe->round_is_open && !probe->has_answered;
    probe->length = 0;
}

struct look probe_ability(const struct probe *probe, struct look known)
{
    const struct answers *answers = &probe->answers;
    struct look ability = known;
    ability.theme = answers->is_light ? THEME_LIGHT : THEME_CLASSIC;
    if (answers->cell.x > 0)
        ability.cell = answers->cell;
    if (known.depth == COLORS_256 && (answers->has_true_color || answers->has_kitty))
        ability.depth = COLORS_TRUE;
    /* Pictures are made to the cells' size. Sixel waits while kitty's answer may yet come. */
    if (answers->has_kitty && probe->has_asked_features && ability.cell.x > 0)
        ability.pixels = PIXELS_KITTY;
    else if (answers->has_sixel && ability.cell.x > 0 && probe->knows_features)
        ability.pixels = PIXELS_SIXEL;
    return ability;
}
