/* cmocka, with the headers that it needs before it, and our own assertions on text. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

void assert_holds(const char *text, const char *part);

/* Each part must come after the one before. */
void expect_in_order(const char *text, const char *const parts[]);

#endif
