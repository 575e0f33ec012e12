/* The lessons' positions. tests/session/test_lessons.c proves each of them. */
#include "game/lessons.h"

const struct lesson_step lessons[LESSON_COUNT][LESSON_STEPS] = {
    {{"-", 0}, {"44", 0}, {"6543246621", 0}},
    {{"4455", 2}, {"25124323533", 2}, {"415155765444", 2}},
    {{"444444566532513325", 0}, {"331342563527246", 0}, {"74441154447556", 0}},
    {{"444442565556733376667754", 0},
     {"41444445566577652556661", 0},
     {"733523546443433644665556256111", 5}},
};
