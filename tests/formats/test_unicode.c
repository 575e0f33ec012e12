/* Characters, their widths, and UTF-16. The process stays in the C locale. */
#include "base/unicode.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

#define BYTES(literal) ((struct span){literal, sizeof(literal) - 1})
#define BROKEN UNICODE_REPLACEMENT_TEXT

static void characters_are_read_whatever_the_locale(void **state)
{
    static const uint32_t expected[] = {
        'a', 0, 0xe9, 0x6f22, 0x1f600, UNICODE_REPLACEMENT, '-', UNICODE_REPLACEMENT};
    struct span rest = BYTES("a\0é漢😀\xc0\x9b-\xe6\xbc");
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(unicode_take(&rest), expected[i]);
    assert_int_equal(rest.length, 0);
    assert_int_equal(MB_CUR_MAX, 1);
}

static void width_counts_columns(void **state)
{
    static const char text[] = "e\xcc\x81漢z";
    static const size_t fitting[] = {0, 3, 3, 6, 7, 7};
    assert_int_equal(text_width(text), 4);
    assert_int_equal(text_width("\xff\xc2\x9b"), 2);
    for (int columns = 0; columns < COUNT_OF(fitting); columns++)
        assert_int_equal(span_within(span_of(text), columns).length, fitting[columns]);
}

static void expect_decoded(struct span bytes, const char *expected)
{
    struct text text = {0};
    text_add_decoded(&text, bytes);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

static void only_a_mark_means_utf16_and_damage_stays_small(void **state)
{
    expect_decoded(BYTES("\xff\xfez\0\xe9\0\x3d\xd8\0\xde"), "zé😀");
    expect_decoded(BYTES("\xfe\xff\0z\0\xe9\xd8\x3d\xde\0"), "zé😀");
    expect_decoded(BYTES("\xff\xfe\x3d\xd8z\0\0\xde\x3d\xd8\x3d\xd8\0\xde\x3d\xd8"),
                   BROKEN "z" BROKEN BROKEN "😀" BROKEN);
    expect_decoded(BYTES("\xff\xfez\0\n"), "z");
    expect_decoded(BYTES("\xff\xfe"), "");
    expect_decoded(BYTES("\xffz\xfe"), "\xffz\xfe");
}

static void a_stream_is_read_no_further_than_asked(void **state)
{
    char bytes[] = "\xff\xfe\x3d\xd8\n\0z\0z";
    struct unicode_stream stream = {.file = fmemopen(bytes, sizeof bytes - 1, "r")};
    for (const char *byte = BROKEN "\n"; *byte; byte++)
        assert_int_equal(unicode_next(&stream), (unsigned char)*byte);
    assert_int_equal(ftell(stream.file), 6);
    for (const char *byte = "z" BROKEN; *byte; byte++)
        assert_int_equal(unicode_next(&stream), (unsigned char)*byte);
    assert_int_equal(unicode_next(&stream), EOF);
    unicode_end(&stream);
    assert_int_equal(fclose(stream.file), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_are_read_whatever_the_locale),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(only_a_mark_means_utf16_and_damage_stays_small),
        cmocka_unit_test(a_stream_is_read_no_further_than_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
