/* The settings file as text. */
#include "formats/settings_text.h"

#include <stdlib.h>
#include <string.h>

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

static enum fault_kind read_version(struct span value)
{
    char digits[QUOTE_LIMIT + 1] = "", *end;
    if (value.length <= QUOTE_LIMIT)
        memcpy(digits, value.start, value.length);
    const long version = strtol(digits, &end, 10);
    if ((size_t)(end - digits) != value.length || version < 1)
        return FAULT_VERSION;
    return version > SETTINGS_VERSION ? FAULT_NEWER_SETTINGS : FAULT_NONE;
}

/* Sets `setting` if the key names one. */
static enum fault_kind apply(struct entry entry, struct settings *settings, enum setting *setting)
{
    if (!entry.has_value)
        return FAULT_NO_VALUE;
    if (span_is(entry.key, "version"))
        return read_version(plain_value(entry.value));
    bool negated;
    if (!setting_find(entry.key, setting, &negated))
        return FAULT_SETTING;
    if (*setting == SETTING_LANGUAGE) /* one word, which a remark may follow */
        return settings_set_text(settings, *setting, plain_value(entry.value)) ? FAULT_NONE
                                                                               : FAULT_CHOICE;
    if (setting_is_text(*setting))
        return settings_set_text(settings, *setting, unquoted(entry.value)) ? FAULT_NONE
                                                                            : FAULT_LONG_COMMAND;
    int choice;
    if (!setting_find_choice(*setting, plain_value(entry.value), &choice))
        return FAULT_CHOICE;
    settings->choices[*setting] = negated ? CHOICE_ON - choice : choice;
    return FAULT_NONE;
}

void settings_parse(struct span text, struct settings *settings, struct settings_report *report)
{
    *report = (struct settings_report){0};
    text = span_without_bom(text);
    for (int number = 1; text.length > 0; number++) {
        const struct span line = span_trim(span_take_line(&text));
        if (is_remark(line))
            continue;
        const struct entry entry = split_entry(line);
        struct fault fault = {.line = number,
                              .key = quote_of(entry.key),
                              .value = quote_of(plain_value(entry.value))};
        fault.kind = apply(entry, settings, &fault.setting);
        report->is_newer = report->is_newer || fault.kind == FAULT_NEWER_SETTINGS;
        if (fault.kind == FAULT_NONE)
            continue;
        if (report->fault_count < SETTINGS_MAX_FAULTS)
            report->faults[report->fault_count] = fault;
        report->fault_count++;
    }
}

/* An empty text is the default, and needs no line. */
static void add_entry(enum setting setting, const char *value, struct text *out)
{
    const char *quote = "";
    if (unquoted(span_of(value)).start != value && !strchr(value, value[0] == '"' ? '\'' : '"'))
        quote = value[0] == '"' ? "'" : "\"";
    if (value[0] != '\0')
        text_add(out, "%s = %s%s%s\n", setting_key(setting), quote, value, quote);
}

void settings_rewrite(struct span text, enum setting setting, const char *value, struct text *out)
{
    bool has_version = false;
    bool written = false;
    for (text = span_without_bom(text); text.length > 0;) {
        const struct span line = span_take_line(&text);
        const struct entry entry = split_entry(line);
        enum setting named;
        bool negated;
        has_version = has_version || span_is(entry.key, "version");
        if (!entry.has_value || !setting_find(entry.key, &named, &negated) || named != setting) {
            text_add_span(out, line);
            text_add(out, "\n");
        } else if (!written) {
            add_entry(setting, value, out);
            written = true;
        }
    }
    if (!has_version)
        text_add(out, "version = %d\n", SETTINGS_VERSION);
    if (!written)
        add_entry(setting, value, out);
}
