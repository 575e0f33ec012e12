/* Whatever a terminal sends, what is learnt stays sane, and a true answer after it is heard. */
#include "fuzz/fuzz.h"
#include "tui/term/probe.h"

FUZZ_SEEDS(SEED("\033]11;rgb:ffff/FFFF/f\a\033[6;20;10t\033[?63;1;2;4;6;9;15;22c"),
           SEED("\033_Gi=31;OK\033\\\033[?2026;2$y\033P1$r0;48:2::1:2:3m\033\\\033[?1;0;1024S"),
           SEED("\033]11;rgba:00/00/00/ff\033\\\033[6;99999999999;0t\033[?;;;;;;;;;;;;;;;;;;;;c"),
           SEED("4\033[A\033[<0;4;4M\033_Gi=31;ENOTSUPPORTED\033\\\033[0n\033"))

static void hear(struct probe *probe, struct span bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        probe_hear(probe, (unsigned char)bytes.start[i]);
}

void fuzz_one(struct span input)
{
    struct probe probe = {.manner = PROBE_BY_CLASS};
    struct text asked = {0};
    int rounds = 0;
    probe_doubt_window(&probe);
    for (size_t i = 0; i < input.length; i++) {
        const size_t before = asked.length;
        probe_ask(&probe, 1, &asked);
        rounds += asked.length > before;
        probe_hear(&probe, (unsigned char)input.start[i]);
    }
    text_free(&asked);
    REQUIRE(rounds <= 2);

    const struct look look = probe_ability(&probe, (struct look){.depth = COLORS_8});
    REQUIRE(look.depth == COLORS_8);
    REQUIRE(look.cell.x >= 0 && look.cell.x <= look.cell.y && look.cell.y <= 128);
    REQUIRE(look.pixels != PIXELS_SIXEL || look.cell.x > 0);

    hear(&probe, span_of("\033]11;rgb:ee/ee/ee\033\\\033[6;17;8t\033[?2026;1$y\033[?62;c"));
    REQUIRE(probe.answers.is_light && probe.answers.has_sync && probe.answers.device_class == 62);
    REQUIRE(probe.answers.cell.x == 8 && probe.answers.cell.y == 17);
    REQUIRE(probe_awaited_until(&probe, 1) == 0);
}
