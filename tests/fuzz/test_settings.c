/* Any settings file gives valid choices, and changing one of them changes no other. */
#include <string.h>

#include "formats/settings_text.h"
#include "fuzz/fuzz.h"

FUZZ_SEEDS(SEED("clock = 90s+2\nclock = 180+180 # long\nclock = off\n"),
           SEED("version = 1\npass = on\nbot = hard\nclassic = on\nsecond = on\nvoice = off\n"
                "line-voice = on\nnarrate = on\nmute = on\none-tap = on\nmouse = off\n"
                "animation = off\ncolor = off\nascii = on\ntheme = contrast\nline = on\n"),
           SEED("\xef\xbb\xbf[game]\r\n; a remark\r\nNo_Mouse: yes # why\r\nquick = 'true'\r"),
           SEED("audio-command = \"my player\" \"-\"\nbot\xc2\xa0=\xc2\xa0Perfect\nbot=easy"),
           SEED("name = \"Ann\"\nName_2: \xe5\xb0\x8f\xcc\x81\nno-name = on\n"),
           SEED("board = 10X4\nconnect = 6\nno-popout = off\nboard = 3x11\n"),
           SEED("version = 2\nbot = \033[2J\nnothing\n= on\nmute = o\0n\n"))

static struct settings read_checked(struct span text)
{
    struct settings settings = settings_default();
    struct settings_report report;
    settings_parse(text, &settings, &report);
    for (int i = 0; i < report.fault_count && i < SETTINGS_MAX_FAULTS; i++)
        REQUIRE(is_explained(&report.faults[i]));
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        REQUIRE(settings.choices[setting] >= 0 &&
                settings.choices[setting] < setting_choice_count(setting));
    for (int i = 0; i < SETTING_TEXT_COUNT; i++)
        REQUIRE(memchr(settings.texts[i], '\0', SETTING_TEXT_SIZE));
    return settings;
}

void fuzz_one(struct span input)
{
    struct settings expected = read_checked(input);
    const enum setting setting = (enum setting)(input.length % SETTING_COUNT);
    const int choice = (expected.choices[setting] + 1) % setting_choice_count(setting);
    expected.choices[setting] = choice;
    const char *text_value = setting == SETTING_LANGUAGE ? "pt_BR" : "'小林 #1'";
    if (setting_is_text(setting))
        REQUIRE(settings_set_text(&expected, setting, span_of(text_value)));

    struct text text = {0};
    settings_rewrite(input, setting, settings_value(&expected, setting).text, &text);
    const struct settings changed = read_checked(text_span(&text));
    text_free(&text);
    REQUIRE(memcmp(changed.choices, expected.choices, sizeof expected.choices) == 0);
    for (int i = 0; i < SETTING_TEXT_COUNT; i++)
        REQUIRE(strcmp(changed.texts[i], expected.texts[i]) == 0);
}
