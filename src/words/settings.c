/* The words for the settings. */
#include "words/settings.h"

#include "words/board.h"
#include "words/clocks.h"
#include "words/fair.h"
#include "words/language.h"
#include "words/play.h"

enum { MAX_CHOICES = 7 };

static const struct {
    const char *label;
    const char *meanings[MAX_CHOICES]; /* one, or one for each choice */
} descriptions[SETTING_COUNT] = {
    /* TRANSLATORS: A setting's label and its choice share a row of 28 columns; a meaning has two
       rows of 32. */
    [SETTING_PASS] = {N_("Opponent"),
                      {N_("Play against the computer."), N_("Two people share this terminal.")}},
    [SETTING_BOT] = {N_("Level"),
                     {N_("Looks one step ahead, and wanders."),
                      N_("Takes every win and blocks yours."),
                      N_("Keeps out from under your threats."),
                      N_("Looks deep and builds double threats."), N_("Flawless from 16 discs on."),
                      N_("Never errs. Wins if it starts."), N_("Plays as well as you do.")}},
    [SETTING_CLASSIC] = {N_("Match"), {N_("One round decides."), N_("The first to win 3 rounds.")}},
    /* TRANSLATORS: Its choices are "Player 1" and "Player 2". */
    [SETTING_SECOND] = {N_("You are"),
                        {N_("You start the first round."), N_("The bot starts the first round.")}},
    [SETTING_BOARD] = {N_("Board"), {N_("Its columns by its rows.")}},
    [SETTING_CONNECT] = {N_("Line"), {N_("So many discs in a row win.")}},
    [SETTING_POPOUT] = {N_("PopOut"), {N_("A turn may pop your own bottom disc.")}},
    [SETTING_FAIR] = {N_("Fair start"), {N_("Begins from four discs, a proved draw.")}},
    /* TRANSLATORS: A screen that asks to hand the terminal over. */
    [SETTING_PASS_SCREEN] = {N_("Pass screen"), {N_("Waits between turns in pass and play.")}},
    [SETTING_CLOCK] = {N_("Clock"), {N_("Time for a round, plus time a move.")}},
    [SETTING_VOICE] = {N_("Voice"), {N_("Speaks the result of each round.")}},
    [SETTING_LINE_VOICE] = {N_("Voice"), {N_("Speaks the result of each round.")}},
    /* TRANSLATORS: The voice reads out everything. */
    [SETTING_NARRATE] = {N_("Narrate"), {N_("Speaks every move and menu item.")}},
    [SETTING_LINE] = {N_("Line mode"), {N_("Starts with plain sentences, for a screen reader.")}},
    [SETTING_BRIEF] = {N_("Brief"), {N_("Shortens the moves, and leaves out reminders.")}},
    [SETTING_SOUNDS] = {N_("Sounds"), {N_("A click for a move, a chime for a result.")}},
    [SETTING_MUTE] = {N_("Mute"), {N_("Silences voice, sounds and bell.")}},
    [SETTING_ONE_TAP] = {N_("One tap drops"),
                         {N_("A first tap aims, a second drops."),
                          N_("Any click in a column drops.")}},
    [SETTING_THREATS] = {N_("Threats"), {N_("Marks each cell that would complete a four.")}},
    [SETTING_WARNINGS] = {N_("Warnings"), {N_("Asks before a move that gives up the result.")}},
    [SETTING_MOUSE] = {N_("Mouse"),
                       {N_("Keys only: the mouse selects text."),
                        N_("Click or tap columns and buttons.")}},
    [SETTING_ANIMATION] = {N_("Animation"), {N_("Shows the disc falling.")}},
    [SETTING_COLOR] = {N_("Colour"), {N_("Without colour, patterns tell discs apart.")}},
    [SETTING_ASCII] = {N_("ASCII only"), {N_("For fonts that lack block characters.")}},
    /* TRANSLATORS: The colours. */
    [SETTING_THEME] = {N_("Theme"),
                       {N_("Red and yellow on blue."), N_("The strongest colours, on black."),
                        N_("A dark and a light disc, safe for colour blindness."),
                        N_("Dark text on a light page."),
                        N_("Classic, or light on a light terminal.")}},
    [SETTING_GRAPHICS] = {N_("Graphics"),
                          {N_("Pictures, if the terminal has them."),
                           N_("Draws with characters alone."),
                           N_("Sixel pictures, without asking."),
                           N_("Kitty pictures, without asking.")}},
    [SETTING_NAME] = {N_("Name"), {N_("For friends, and for Player 1 in pass and play.")}},
    [SETTING_NAME_2] = {N_("Name 2"), {N_("For Player 2 in pass and play.")}},
    [SETTING_LANGUAGE] = {N_("Language"), {N_("Of the text. The voice speaks English.")}},
    [SETTING_AUDIO_COMMAND] = {N_("Audio command"),
                               {N_("Only the settings file and --audio-command can change it.")}},
};

/* None for a plain switch, or for the levels. */
static const char *const choice_labels[SETTING_COUNT][MAX_CHOICES] = {
    /* TRANSLATORS: In pass and play, two people take turns at one terminal. */
    [SETTING_PASS] = {N_("Bot"), N_("Pass and play")},
    [SETTING_CLASSIC] = {N_("Quick"), N_("Classic")},
    [SETTING_SECOND] = {N_("Player 1"), N_("Player 2")},
    [SETTING_THEME] = {C_("theme", "Classic"), N_("High contrast"), N_("Colour-blind"), N_("Light"),
                       N_("Auto")},
    /* TRANSLATORS: Cells are the terminal's characters; Sixel and Kitty are names. */
    [SETTING_GRAPHICS] = {N_("Auto"), N_("Cells"), N_("Sixel"), N_("Kitty")},
};

const char *words_setting_label(struct words *words, enum setting setting)
{
    return say_plain(words, descriptions[setting].label);
}

const char *words_choice_label(struct words *words, enum setting setting, int choice)
{
    if (setting == SETTING_BOT)
        return words_level(words, choice);
    if (setting == SETTING_CLOCK)
        return words_time_control(words, clock_of_choice(choice));
    if (setting == SETTING_BOARD || setting == SETTING_CONNECT)
        return setting_word(setting, choice);
    if (choice_labels[setting][choice])
        return say_plain(words, choice_labels[setting][choice]);
    return say(words, choice == CHOICE_ON ? N_("On") : N_("Off"));
}

const char *words_level_meaning(struct words *words, int bot, fir_rules rules)
{
    if (bot == BOT_ENGINE)
        return say(words, "The program that you gave.");
    if (rules_are_standard(rules) || (bot != FIR_MASTER && bot != FIR_PERFECT))
        return say_plain(words, descriptions[SETTING_BOT].meanings[bot]);
    if (bot == FIR_PERFECT)
        return say(words, bot_plays(bot, rules) ? N_("Never errs.")
                                                : N_("Not exact here, so Master plays."));
    return say(words,
               rules.pops ? N_("The strongest, but can err.") : N_("Flawless with 26 cells left."));
}

const char *words_setting_meaning(struct words *words, const struct settings *settings,
                                  enum setting setting)
{
    const fir_rules rules = settings_rules(settings);
    const int choice = settings->choices[setting];
    if (setting == SETTING_BOT)
        return words_level_meaning(words, choice, rules);
    if (setting == SETTING_FAIR && !rules_are_standard(rules))
        return say(words, SAY_FAIR_IS_STANDARD);
    if (setting == SETTING_THREATS && rules.line != STANDARD_RULES.line)
        return say(words, "Marks each cell that would complete a line.");
    const char *const *meanings = descriptions[setting].meanings;
    return say_plain(words, meanings[meanings[1] ? choice : 0]);
}

const char *words_setting_text(struct words *words, const struct settings *settings,
                               enum setting setting)
{
    const char *text = arena_format(&words->arena, "%s", settings_value(settings, setting).text);
    if (setting == SETTING_LANGUAGE)
        return text[0] == '\0' ? LANGUAGE_AUTO
                               : words_quote(words, span_of(text), sizeof(struct language));
    if (!setting_is_text(setting) || text[0] == '\0')
        return text;
    return words_person(words, text, setting == SETTING_NAME ? PLAYER_1 : PLAYER_2);
}

const char *words_setting_choices(struct words *words, enum setting setting)
{
    if (setting == SETTING_BOARD)
        /* TRANSLATORS: The smallest board and the largest. */
        return say(words, "%dx%d to %dx%d", FIR_LEAST_SIDE, FIR_LEAST_SIDE, FIR_MOST_SIDE,
                   FIR_MOST_SIDE);
    if (setting == SETTING_CLOCK)
        return words_clock_choices(words);
    if (setting == SETTING_LANGUAGE)
        return words_language_choices(words);
    const char *choices[MAX_CHOICES];
    const int count = setting_choice_count(setting);
    for (int i = 0; i < count; i++)
        choices[i] = setting_word(setting, i);
    return words_list(words, LIST_OR, choices, count);
}
