/* The lessons' positions. tests/session/test_lessons.c proves each of them. */
#include "game/lessons.h"

#include <stddef.h>

const struct lesson lessons[LESSON_COUNT] = {
    {"block", 5, {{"13131", 0, false}, {"4444143", 0, false}, {"443521435213", 0, false}}},
    {NULL, 1, {{"-", 0, false}, {"44", 0, false}, {"6543246621", 0, false}}},
    {NULL, 2, {{"4455", 2, false}, {"25124323533", 2, false}, {"415155765444", 2, false}}},
    {"prevent", 6, {{"334", 0, false}, {"524367443", 0, false}, {"344442321733", 0, false}}},
    {NULL,
     4,
     {{"444442565556733376667754", 0, false},
      {"41444445566577652556661", 0, false},
      {"733523546443433644665556256111", 5, false}}},
    {"stack",
     7,
     {{"45555544444512", 3, false},
      {"555554443326462333666", 4, false},
      {"77771155744523455", 5, false}}},
    {"force",
     8,
     {{"62656664355544336", 3, false},
      {"353733346666451555", 4, false},
      {"21624525435434372733637", 5, false}}},
    {"zugzwang",
     9,
     {{"773373337377564255555221224211", 3, true},
      {"233334134421224655441553727217", 4, true},
      {"44464443671212112226661155333", 6, true}}},
    {NULL,
     3,
     {{"444444566532513325", 11, true},
      {"331342563527246", 13, true},
      {"74441154447556", 13, true}}},
    {"control",
     10,
     {{"3324332231144443224111217", 7, true},
      {"444444635765665533355331", 8, true},
      {"3342335651343442146552266", 9, true}}},
};

int lesson_numbered(int number)
{
    int lesson = 0;
    while (lesson < LESSON_COUNT && lessons[lesson].number != number)
        lesson++;
    return lesson;
}
