/* The settings file as text. */
#include "formats/settings_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { QUOTE_LIMIT = 24 };

struct entry {
    struct span key, value;
    bool has_value;
};

static bool is_remark(struct span line)
{
    return line.length == 0 || line.start[0] == '#' || line.start[0] == ';' || line.start[0] == '[';
}

static struct entry split_entry(struct span line)
{
    struct span rest = line;
    const struct span key = span_take_until(&rest, "=:");
    return (struct entry){span_trim(key), span_trim(rest), key.length < line.length};
}

/* Drops one pair of quotes round the whole value, but not those of `"my player" "-"`. */
static struct span unquoted(struct span value)
{
    if (value.length < 2 || (value.start[0] != '"' && value.start[0] != '\''))
        return value;
    const char *closing = memchr(value.start + 1, value.start[0], value.length - 1);
    if (closing != value.start + value.length - 1)
        return value;
    return (struct span){value.start + 1, value.length - 2};
}

static struct span plain_value(struct span value)
{
    return unquoted(span_trim(span_take_until(&value, "#;")));
}

static struct phrase read_version(struct span value, struct settings_report *report)
{
    const struct phrase digits = span_printable(plain_value(value), QUOTE_LIMIT);
    char *end;
    const long version = strtol(digits.text, &end, 10);
    if (*end != '\0' || version < 1)
        return phrase_of("version must be a number, not '%s'", digits.text);
    report->is_newer = version > SETTINGS_VERSION;
    return phrase_of("%s", report->is_newer ? "written by a newer version, so left as it is" : "");
}

/* Returns the problem, or an empty phrase. */
static struct phrase apply(struct entry entry, struct settings *settings,
                           struct settings_report *report)
{
    const struct phrase fine = {""};
    if (!entry.has_value)
        return phrase_of("skipped '%s', which is not key = value",
                         span_printable(entry.key, QUOTE_LIMIT).text);
    if (span_is(entry.key, "version"))
        return read_version(entry.value, report);
    if (span_is(entry.key, "audio-command"))
        return settings_set_audio_command(settings, unquoted(entry.value))
                   ? fine
                   : phrase_of("audio-command is too long");

    enum setting setting;
    bool negated;
    if (!setting_find(entry.key, &setting, &negated))
        return phrase_of("there is no setting '%s'", span_printable(entry.key, QUOTE_LIMIT).text);
    const struct span word = plain_value(entry.value);
    int choice;
    if (!setting_find_choice(setting, word, &choice))
        return phrase_of("%s must be %s, not '%s'", span_printable(entry.key, QUOTE_LIMIT).text,
                         setting_words(setting).text, span_printable(word, QUOTE_LIMIT).text);
    settings->choices[setting] = negated ? CHOICE_ON - choice : choice;
    return fine;
}

void settings_parse(struct span text, struct settings *settings, struct settings_report *report)
{
    *report = (struct settings_report){0};
    text = span_without_bom(text);
    for (int number = 1; text.length > 0; number++) {
        const struct span line = span_trim(span_take_line(&text));
        if (is_remark(line))
            continue;
        const struct phrase problem = apply(split_entry(line), settings, report);
        if (problem.text[0] == '\0')
            continue;
        if (report->problem_count < SETTINGS_MAX_PROBLEMS)
            report->problems[report->problem_count] =
                phrase_of("line %d: %s", number, problem.text);
        report->problem_count++;
    }
}

char *settings_rewrite(struct span text, enum setting setting, int choice, size_t *length)
{
    char *result = NULL;
    FILE *out = open_memstream(&result, length);
    if (!out)
        return NULL;
    const struct phrase changed =
        phrase_of("%s = %s\n", setting_key(setting), setting_word(setting, choice));
    bool has_version = false;
    bool written = false;
    for (text = span_without_bom(text); text.length > 0;) {
        const struct span line = span_take_line(&text);
        const struct entry entry = split_entry(line);
        enum setting named;
        bool negated;
        has_version = has_version || span_is(entry.key, "version");
        if (!entry.has_value || !setting_find(entry.key, &named, &negated) || named != setting) {
            (void)fwrite(line.start, 1, line.length, out);
            (void)fputc('\n', out);
        } else if (!written) {
            (void)fputs(changed.text, out);
            written = true;
        }
    }
    if (!has_version)
        (void)fprintf(out, "version = %d\n", SETTINGS_VERSION);
    if (!written)
        (void)fputs(changed.text, out);
    if (fclose(out) != 0) {
        free(result);
        return NULL;
    }
    return result;
}
