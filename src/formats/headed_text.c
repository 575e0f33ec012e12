/* A record as text under a heading. */
#include "formats/headed_text.h"

bool entry_number(struct span word, int most, int *number)
{
    uint64_t value;
    if (!span_to_number(word, &value) || value > (uint64_t)most)
        return false;
    *number = (int)value;
    return true;
}

bool entry_take_number(struct span *line, const char *label, int most, int *number)
{
    return span_is(span_take_word(line), label) && entry_number(span_take_word(line), most, number);
}

/* The version, or 0 if this is not the heading. */
static uint64_t read_heading(struct span line, const char *name)
{
    uint64_t version;
    return span_is(span_take_word(&line), "fourinarow") && span_is(span_take_word(&line), name) &&
                   span_to_number(line, &version)
               ? version
               : 0;
}

struct fault headed_parse(const struct headed_format *format, struct span text, void *record,
                          struct text *unknown)
{
    enum { HEADING_WITHIN = 2 }; /* someone may have given the file a title */
    uint64_t version = 0;
    format->clear(record);
    text = span_without_bom(text);
    for (int number = 1, seen = 0; text.length > 0; number++) {
        const struct span line = span_trim(span_take_line(&text));
        if (line.length == 0 || line.start[0] == '#')
            continue;
        if (version == 0) {
            version = ++seen <= HEADING_WITHIN ? read_heading(line, format->name) : 0;
            if (version > (uint64_t)format->version)
                return (struct fault){.kind = FAULT_NEWER};
            continue;
        }
        const enum entry_reading reading = format->read_entry(line, record);
        if (reading == ENTRY_DAMAGED) {
            format->clear(record);
            return (struct fault){.kind = FAULT_PROGRESS_LINE, .line = number};
        }
        if (reading == ENTRY_UNKNOWN && unknown)
            text_add(unknown, "%.*s\n", (int)line.length, line.start);
    }
    return (struct fault){.kind = version == 0 ? format->no_heading : FAULT_NONE};
}

void headed_write(const struct headed_format *format, const void *record, struct text *out)
{
    text_add(out, "fourinarow %s %d\n", format->name, format->version);
    format->write_entries(record, out);
}
