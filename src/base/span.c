/* Slices of text that may hold anything. */
#include "base/span.h"

#include <string.h>

struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

struct span span_after(struct span span, size_t count)
{
    if (count > span.length)
        count = span.length;
    return (struct span){span.start + count, span.length - count};
}

static bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

/* Word processors and web pages leave no-break spaces behind. */
static bool is_no_break_space(const char *pair)
{
    return memcmp(pair, "\xc2\xa0", 2) == 0;
}

struct span span_trim(struct span span)
{
    static const char blanks[] = " \t\r\n";
    while (span.length > 0) {
        if (is_one_of(span.start[0], blanks))
            span = span_after(span, 1);
        else if (is_one_of(span.start[span.length - 1], blanks))
            span.length--;
        else if (span.length >= 2 && is_no_break_space(span.start))
            span = span_after(span, 2);
        else if (span.length >= 2 && is_no_break_space(span.start + span.length - 2))
            span.length -= 2;
        else
            break;
    }
    return span;
}

struct span span_without_bom(struct span span)
{
    const bool marked = span.length >= 3 && memcmp(span.start, "\xef\xbb\xbf", 3) == 0;
    return marked ? span_after(span, 3) : span;
}

struct span span_take_until(struct span *rest, const char *separators)
{
    struct span head = {rest->start, 0};
    while (head.length < rest->length && !is_one_of(head.start[head.length], separators))
        head.length++;
    *rest = span_after(*rest, head.length + 1);
    return head;
}

struct span span_take_line(struct span *rest)
{
    const struct span line = span_take_until(rest, "\r\n");
    if (rest->length > 0 && line.start[line.length] == '\r' && rest->start[0] == '\n')
        *rest = span_after(*rest, 1);
    return line;
}

struct span span_take_word(struct span *rest)
{
    *rest = span_trim(*rest);
    struct span word = {rest->start, 0};
    while (word.length < rest->length && !is_one_of(word.start[word.length], " \t") &&
           !(word.length + 1 < rest->length && is_no_break_space(word.start + word.length)))
        word.length++;
    *rest = span_trim(span_after(*rest, word.length));
    return word;
}

/* Not tolower(): a Turkish locale must not change what a key means. */
static int fold(char c)
{
    if (c == '_' || c == ' ')
        return '-';
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

struct span span_last_word(struct span span)
{
    struct span word = {span.start, 0};
    for (struct span rest = span_trim(span); rest.length > 0;)
        word = span_take_word(&rest);
    return word;
}

bool span_matches(struct span a, struct span b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (fold(a.start[i]) != fold(b.start[i]))
            return false;
    return true;
}

bool span_is(struct span span, const char *word)
{
    return span_matches(span, span_of(word));
}

bool span_to_number(struct span span, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < span.length; i++) {
        const uint64_t digit = (uint64_t)(span.start[i] - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    }
    return span.length > 0;
}
