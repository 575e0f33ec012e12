/* The library's manual, as it is shown, against its header: a reader may have only the page. */
#include "base/span.h"
#include "base/text.h"
#include "engine/fourinarow.h"
#include "support/check.h"
#include "support/process.h"
#include "support/scratch.h"

#include <ctype.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static const char *shell(const char *script)
{
    return process_output(WORDS("sh", "-ec", script), NULL);
}

static const char *header(void)
{
    return shell("grep -v -e '^#include' -e '^#pragma' src/engine/fourinarow.h | cc -E -P -");
}

static const char *page(void)
{
    return shell("mandoc -Tascii -Owidth=200 man/libfourinarow.3 | sed 's/.\b//g'");
}

/* From one heading to a later one. */
static const char *part(const char *text, const char *heading, const char *next)
{
    const char *start = strstr(text, scratch_format("\n%s\n", heading));
    assert_non_null(start);
    const char *end = strstr(start, scratch_format("\n%s\n", next));
    assert_non_null(end);
    return scratch_format("%.*s", (int)(end - start), start);
}

/* With no space, no values of constants, and no comma before a closing brace. */
static const char *bare(const char *code)
{
    struct text text = {0};
    for (const char *at = code; *at; at++) {
        if (*at == '=')
            at += strcspn(at, ",}");
        const bool is_last_comma = *at == ',' && at[1 + strspn(at + 1, " \n")] == '}';
        if (!isspace((unsigned char)*at) && !is_last_comma)
            text_add(&text, "%c", *at);
    }
    const char *kept = scratch_format("%s", text_string(&text));
    text_free(&text);
    return kept;
}

/* Takes the next name with the library's prefix. NULL at the end. */
static const char *next_name(const char **rest)
{
    while (**rest) {
        const char *word = *rest;
        const size_t length = strspn(word, NAME_LETTERS);
        *rest += length > 0 ? length : 1;
        if (strncmp(word, "fir_", 4) == 0 || strncmp(word, "FIR_", 4) == 0)
            return scratch_format("%.*s", (int)length, word);
    }
    return NULL;
}

static bool has_name(const char *text, const char *name)
{
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name))
        if (strspn(at, NAME_LETTERS) == strlen(name))
            return true;
    return false;
}

static void every_declaration_is_on_the_page(void **state)
{
    const char *shown = page(), *declared = bare(header());
    const char *calls = bare(part(shown, "SYNOPSIS", "DESCRIPTION"));
    const char *types = bare(part(shown, "TYPES AND CONSTANTS", "IMPLEMENTATION NOTES"));
    int depth = 0, count = 0;
    for (const char *at = declared, *start = at; *at; at++) {
        depth += (*at == '{') - (*at == '}');
        if (*at != ';' || depth > 0)
            continue;
        const char *declaration = scratch_format("%.*s", (int)(at + 1 - start), start);
        if (!strstr(strchr(declaration, '(') ? calls : types, declaration))
            fail_msg("the page lacks %s", declaration);
        start = at + 1;
        count++;
    }
    assert_true(count > 80);
}

static void every_constant_has_its_number(void **state)
{
    const char *types = part(page(), "TYPES AND CONSTANTS", "IMPLEMENTATION NOTES");
    const char *source = "#include \"engine/fourinarow.h\"\n", *rest = header();
    for (const char *name; (name = next_name(&rest)) != NULL;) {
        if (name[0] != 'F')
            continue;
        const char *given = strstr(types, scratch_format(" %s = ", name));
        if (!given) {
            fail_msg("the page gives no number for %s", name);
            return;
        }
        given += strlen(name) + strlen("  = ");
        source = scratch_format("%s_Static_assert(%s == %.*s, \"%s\");\n", source, name,
                                (int)strspn(given, "-0123456789"), given, name);
    }
    assert_holds(source, "FIR_REASON_PROVED == 0,");
    (void)process_output(WORDS("cc", "-std=c11", "-Isrc", "-fsyntax-only", "-xc", "-"), source);
}

static void every_name_is_explained_and_none_is_made_up(void **state)
{
    const char *shown = page(), *declared = header();
    const char *prose = scratch_format("%s%s", part(shown, "DESCRIPTION", "TYPES AND CONSTANTS"),
                                       part(shown, "RETURN VALUES", "EXAMPLES"));
    const char *name;
    for (const char *rest = declared; (name = next_name(&rest)) != NULL;)
        if (!has_name(prose, name))
            fail_msg("the page does not explain %s", name);
    for (const char *rest = shown; (name = next_name(&rest)) != NULL;)
        if (!has_name(declared, name))
            fail_msg("the header has no %s", name);
}

static void the_version_is_that_of_the_program(void **state)
{
    assert_string_equal(process_output(WORDS(process_program(), "--version"), NULL),
                        scratch_format("fourinarow %s\n", fir_version()));
}

static void each_status_has_a_text_of_its_own(void **state)
{
    const fir_status beyond = FIR_NOT_FULL + 1;
    assert_string_equal(fir_status_text(FIR_COLUMN_FULL), "the column is full");
    assert_string_equal(fir_status_text(beyond), "unknown status");
    for (fir_status status = FIR_OK; status < beyond; status++)
        for (fir_status other = status + 1; other <= beyond; other++)
            assert_string_not_equal(fir_status_text(status), fir_status_text(other));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_declaration_is_on_the_page),
        SCRATCH_TEST(every_constant_has_its_number),
        SCRATCH_TEST(every_name_is_explained_and_none_is_made_up),
        SCRATCH_TEST(the_version_is_that_of_the_program),
        cmocka_unit_test(each_status_has_a_text_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
