/* The JSON writer. */
#include "base/json.h"
#include "support/check.h"

static void expect_json(struct json *json, const char *expected)
{
    assert_string_equal(text_string(&json->text), expected);
    text_free(&json->text);
}

static void commas_part_the_members_of_each_group(void **state)
{
    struct json json = {0};
    json_open(&json, NULL, JSON_OBJECT);
    json_open(&json, "none", JSON_ARRAY);
    json_close(&json, JSON_ARRAY);
    json_open(&json, "some", JSON_ARRAY);
    json_number(&json, NULL, INT64_MIN);
    json_open(&json, NULL, JSON_OBJECT);
    json_close(&json, JSON_OBJECT);
    json_string(&json, NULL, "");
    json_null(&json, NULL);
    json_bool(&json, NULL, true);
    json_bool(&json, NULL, false);
    json_close(&json, JSON_ARRAY);
    json_number(&json, "a\"b", 0);
    json_close(&json, JSON_OBJECT);
    expect_json(&json, "{\"none\": [], \"some\": [-9223372036854775808, {}, \"\", null, true, "
                       "false], \"a\\\"b\": 0}");
}

static void strings_are_escaped(void **state)
{
    static const char *const cases[][2] = {
        {"say \"4\\5\" 100%s", "\"say \\\"4\\\\5\\\" 100%s\""},
        {"\n\t\033[2J\177", "\"\\u000a\\u0009\\u001b[2J\\u007f\""},
        {"\302\233", "\"\\u009b\""},
        {"Zo\303\253 \345\233\233 \360\237\224\264",
         "\"Zo\303\253 \345\233\233 \360\237\224\264\""},
        {"\377\"", "\"\\ufffd\\\"\""},
        {"cut \303", "\"cut \\ufffd\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct json json = {0};
        json_string(&json, NULL, cases[i][0]);
        expect_json(&json, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_part_the_members_of_each_group),
        cmocka_unit_test(strings_are_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
