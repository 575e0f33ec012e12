#include "support/tour.h"

#include "app/loop.h"
#include "cli/cli.h"
#include "os/language.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"
#include "tui/draw/menu.h"
#include "tui/draw/page.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct point sizes[] = {{32, 12}, {80, 24}};

/* The child's, since a front end is given only the app. */
static struct {
    struct tour tour;
    const char *language;
    struct ui ui;
    int next, repeated;
    double since;
    struct text reported;
} walk;

static struct text text_of(const struct canvas *canvas)
{
    struct text text = {0};
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const uint32_t glyph = canvas_at(canvas, x, y)->glyph;
            if (glyph != SECOND_HALF)
                text_add_character(&text, glyph);
        }
        text_add(&text, "\n");
    }
    return text;
}

static void report(const char *fault, const char *detail, const char *screen)
{
    const char *line = scratch_format("%s: %s: %s\n", walk.language, fault, detail);
    if (strstr(text_string(&walk.reported), line))
        return;
    text_add(&walk.reported, "%s", line);
    (void)fprintf(stderr, "Step %d, %s%s", walk.next, line, screen);
}

static bool is_among(const char *list, struct span word)
{
    char padded[32];
    (void)snprintf(padded, sizeof padded, " %.*s ", (int)word.length, word.start);
    return strstr(list, padded) != NULL;
}

/* The pseudo-language has no Latin letters, so every word but a name, a command or a code is
 * English. A real language is searched for the commonest English words. */
static bool is_english(struct span word)
{
    if (strcmp(walk.language, PSEUDO_LANGUAGE) != 0)
        return is_among(" the The you You your Your and of to is with for Player Back Quit ", word);
    bool has_lower_case = false;
    for (size_t i = 1; i < word.length; i++)
        has_lower_case = has_lower_case || islower((unsigned char)word.start[i]);
    return has_lower_case && !is_among(" Ann Bob in row qps ", word);
}

static void find_english(const char *screen)
{
    for (const char *at = screen; *at != '\0';) {
        struct span word = {at, 0};
        while (isalpha((unsigned char)at[word.length]))
            word.length++;
        if (span_is(word, "fourinarow") || span_is(word, "ssh")) /* a command to type */
            word.length = strcspn(at, "\n");
        else if (is_english(word))
            report("English", scratch_format("%.*s", (int)word.length, at), screen);
        at += word.length > 0 ? word.length : 1;
    }
}

static int count_of(const char *text, const char *mark)
{
    int count = 0;
    for (const char *at = strstr(text, mark); at; at = strstr(at + 1, mark))
        count++;
    return count;
}

/* The footer must name the key, and the key must bring other text. */
static void read_on(const char *screen)
{
    struct ui *ui = &walk.ui;
    ui_input(ui, (struct input){INPUT_KEY, .key = READ_ON_KEY[0]});
    (void)ui_frame(ui, clock_now());
    struct text next = text_of(&ui->canvas);
    if (!strstr(screen, READ_ON_KEY " ") || strcmp(screen, text_string(&next)) == 0)
        report("no way to the next page", "", screen);
    text_free(&next);
    ui->canvas.text_page = 0;
}

static void inspect_frame(void)
{
    struct ui *ui = &walk.ui;
    const struct canvas *canvas = &ui->canvas;
    (void)ui_frame(ui, clock_now());
    struct text text = text_of(canvas);
    const char *screen = text_string(&text);
    const bool is_pseudo = strcmp(walk.language, PSEUDO_LANGUAGE) == 0;
    const bool is_english_run = strcmp(walk.language, "en") == 0;
    if (canvas->cut.length > 0)
        report("cut", text_string(&canvas->cut), screen);
    if (canvas->covered.length > 0)
        report("drawn over", text_string(&canvas->covered), screen);
    if (canvas->has_more && !is_pseudo && (is_english_run || canvas->width > sizes[0].x))
        report("too long for one page", "", screen);
    /* Apart from what the canvas says, a sentence that has lost an end has lost a mark. */
    const bool shows_all = !canvas->has_more && !ui_layer(ui)->screen->pages && !ui->notice.length;
    if (is_pseudo && shows_all && count_of(screen, "«") != count_of(screen, "»"))
        report("a sentence has lost an end", scratch_format("%d", walk.next), screen);
    if (!is_english_run)
        find_english(screen);
    if (canvas->has_more && ui->notice.length == 0)
        read_on(screen);
    text_free(&text);
}

static void browse_pages(struct layer *layer)
{
    for (int page = layer->screen->pages->count - 1; page >= 0; page--) {
        layer->chosen = page;
        for (int scroll = 0;; scroll += layer->page_rows) {
            layer->scroll = scroll;
            inspect_frame();
            if (layer->scroll < scroll)
                break;
        }
    }
}

static void browse_menu(struct layer *layer)
{
    struct menu menu;
    menu_list(&walk.ui, &menu);
    for (layer->chosen = 0; layer->chosen < menu.count; layer->chosen++)
        inspect_frame();
    layer->chosen = 0;
}

static void inspect(const struct step *step)
{
    struct ui *ui = &walk.ui;
    struct layer *layer = ui_layer(ui);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        canvas_resize(&ui->canvas, sizes[i].x, sizes[i].y);
        ui->ability.depth = COLORS_256;
        inspect_frame();
        ui->ability.depth = COLORS_NONE; /* which is quicker to draw */
        if (step->browses)
            (layer->screen->pages ? browse_pages : browse_menu)(layer);
    }
    /* Without the notice, which may lie over a fault. */
    if (ui->notice.length > 0) {
        text_free(&ui->notice);
        inspect(&(struct step){0});
    }
    if (step->shows && layer->screen != step->shows) {
        struct text screen = text_of(&ui->canvas);
        report("the tour has lost its way", "", text_string(&screen));
        text_free(&screen);
    }
}

static void take(const struct step *step)
{
    if (step->friend_types)
        pty_send(walk.tour.friend, scratch_format("%s\n", step->friend_types));
    else
        ui_do(&walk.ui, (struct command){step->action, step->value});
    walk.since = seconds_now();
}

/* The first step is the start itself. */
static millis on_refresh(void *self, millis now)
{
    enum { POLL_MILLIS = 20 };
    struct ui *ui = self;
    const struct step *step = &walk.tour.steps[walk.next];
    (void)ui_tend_meeting(ui, now);
    if (ui->view->job != 0 || ui->view->is_thinking || ui->view->is_bot_thinking ||
        (step->until && !step->until(ui))) {
        if (seconds_now() - walk.since > PATIENCE_SECONDS) {
            report("waited in vain", "", "");
            app_quit(ui->app);
        }
        return now + POLL_MILLIS;
    }
    if (step->action == UI_BACK) { /* to what has been inspected; but a move needs a frame */
        canvas_resize(&ui->canvas, sizes[0].x, sizes[0].y);
        (void)ui_frame(ui, now);
    } else {
        inspect(step);
    }
    if (walk.repeated++ == step->repeats) {
        walk.repeated = 0;
        walk.next++;
    }
    if (walk.next == walk.tour.count)
        app_quit(ui->app);
    else
        take(&walk.tour.steps[walk.next]);
    return now;
}

static void on_input(void *self, struct span bytes, millis now)
{
}

static bool run(struct app *app)
{
    struct ui *ui = &walk.ui;
    app_begin_language(app, true);
    if (strcmp(language_in_use().code, walk.language) != 0)
        report("no catalogue", "", "");
    ui_init(ui, app, (struct look){.depth = COLORS_256, .glyphs = GLYPHS_ALL});
    app_begin(app, ui_listener(ui));
    walk.since = seconds_now();
    loop_run(app, &(struct front_end){.self = ui, .input = on_input, .refresh = on_refresh});
    ui_free(ui);
    return true;
}

static bool walk_is_clean(void)
{
    static front_end_run *const front_ends[] = {run, NULL};
    const char *line[32] = {0};
    int count = 0;
    for (const char *const *word = walk.tour.arguments; *word; word++)
        line[count++] = *word;
    for (const char *const *word =
             WORDS("--no-animation", "--no-voice", "--language", walk.language);
         *word; word++)
        line[count++] = *word;
    int silent[2]; /* an input that never ends */
    struct launch launch;
    enum exit_status status;
    return pipe(silent) == 0 && dup2(silent[0], STDIN_FILENO) == STDIN_FILENO &&
           cli_run((char *const *)line, &launch, &status) && app_run(&launch, front_ends) &&
           walk.next == walk.tour.count && walk.reported.length == 0;
}

/* In a process of its own, since a game takes over the signals and the standard streams. */
bool tour_is_clean(const char *language, struct tour tour)
{
    (void)fflush(NULL);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        walk.tour = tour;
        walk.language = language;
        _exit(walk_is_clean() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return process_status(status) == EXIT_SUCCESS;
}
