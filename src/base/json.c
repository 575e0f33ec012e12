/* Writes JSON. */
#include "base/json.h"

#include "base/unicode.h"

#include <inttypes.h>

/* JSON would let DEL and the C1 codes through, but a terminal may be reading. */
static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

static void add_quoted(struct text *text, const char *string)
{
    text_add(text, "\"");
    for (struct span rest = span_of(string); rest.length > 0;) {
        const char *start = rest.start;
        const uint32_t character = unicode_take(&rest);
        if (character == '"' || character == '\\')
            text_add(text, "\\%c", *start);
        else if (is_control(character) || character == UNICODE_REPLACEMENT)
            text_add(text, "\\u%04" PRIx32, character);
        else
            text_add_span(text, (struct span){start, (size_t)(rest.start - start)});
    }
    text_add(text, "\"");
}

static void begin_value(struct json *json, const char *key)
{
    if (json->needs_comma)
        text_add(&json->text, ", ");
    json->needs_comma = true;
    if (key) {
        add_quoted(&json->text, key);
        text_add(&json->text, ": ");
    }
}

void json_open(struct json *json, const char *key, enum json_group group)
{
    begin_value(json, key);
    text_add(&json->text, group == JSON_OBJECT ? "{" : "[");
    json->needs_comma = false;
}

void json_close(struct json *json, enum json_group group)
{
    text_add(&json->text, group == JSON_OBJECT ? "}" : "]");
    json->needs_comma = true;
}

void json_number(struct json *json, const char *key, int64_t number)
{
    begin_value(json, key);
    text_add(&json->text, "%" PRId64, number);
}

void json_bool(struct json *json, const char *key, bool value)
{
    begin_value(json, key);
    text_add(&json->text, value ? "true" : "false");
}

void json_null(struct json *json, const char *key)
{
    begin_value(json, key);
    text_add(&json->text, "null");
}

void json_string(struct json *json, const char *key, const char *string)
{
    begin_value(json, key);
    add_quoted(&json->text, string);
}
