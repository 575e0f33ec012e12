/* Writes JSON, on one line. This is the one place where its strings are escaped. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/text.h"

/* All zeros to begin with. Its owner frees the text. */
struct json {
    struct text text;
    bool needs_comma;
};

enum json_group { JSON_OBJECT, JSON_ARRAY };

/* `key` is NULL outside an object. */
void json_open(struct json *json, const char *key, enum json_group group);
void json_close(struct json *json, enum json_group group);
void json_number(struct json *json, const char *key, int64_t number);
void json_bool(struct json *json, const char *key, bool value);
void json_null(struct json *json, const char *key);

/* Bytes that are not UTF-8 become U+FFFD. */
void json_string(struct json *json, const char *key, const char *string);

#endif
