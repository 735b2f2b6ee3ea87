#include "text/json.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/numeric.h"

static void flush_text(JsonWriter *json) {
    Text *text = json->text;
    if (!json->flush || text->length == 0 || text->failed)
        return;
    assert(!text->fixed);
    json->flush(json->context, text_span(text));
    text->length = 0;
    text->bytes[0] = '\0';
}

// Adds a long span in pieces, so that a Text that is flushed stays small.
static void add_span(JsonWriter *json, Span span) {
    while (span.length > 0) {
        const size_t length = json->flush ? min_size(span.length, JSON_FLUSH_BYTES) : span.length;
        text_add_span(json->text, (Span){span.start, length});
        span = (Span){span.start + length, span.length - length};
        if (json->text->length >= JSON_FLUSH_BYTES)
            flush_text(json);
    }
}

static void add(JsonWriter *json, const char *string) {
    add_span(json, (Span){string, strlen(string)});
}

// Returns the length of the first character if JSON allows it in a string as it is, and else 0.
static size_t plain_character_length(Span string) {
    const unsigned char first = (unsigned char)string.start[0];
    if (first < 0x80)
        return first >= ' ' && first != '"' && first != '\\';
    // The control codes from U+0080 to U+009F are not printable, but they need no escape.
    if (first == 0xC2 && string.length > 1 && ((unsigned char)string.start[1] & 0xE0) == 0x80)
        return 2;
    return span_printable_character(string);
}

static void add_escape(JsonWriter *json, char byte) {
    static const char ESCAPED[] = "\"\\\b\f\n\r\t";
    static const char LETTERS[] = "\"\\bfnrt";
    const char *found = memchr(ESCAPED, byte, sizeof ESCAPED - 1);
    if (found)
        add_span(json, (Span){(char[]){'\\', LETTERS[found - ESCAPED]}, 2});
    else if ((unsigned char)byte < ' ')
        text_printf(json->text, "\\u%04X", (unsigned)byte);
    else
        add(json, "?");
    if (json->text->length >= JSON_FLUSH_BYTES)
        flush_text(json);
}

static void add_quoted(JsonWriter *json, Span string) {
    add(json, "\"");
    size_t added = 0;
    for (size_t at = 0; at < string.length;) {
        const size_t length = plain_character_length((Span){string.start + at, string.length - at});
        if (length > 0) {
            at += length;
            continue;
        }
        add_span(json, (Span){string.start + added, at - added});
        add_escape(json, string.start[at]);
        added = ++at;
    }
    if (added < string.length)
        add_span(json, span_after(string, added));
    add(json, "\"");
}

static void begin_value(JsonWriter *json, const char *key) {
    assert((key != NULL) == (json->depth > 0 && json->is_object[json->depth - 1]));
    if (json->needs_comma)
        add(json, ", ");
    if (key) {
        add_quoted(json, span_of(key));
        add(json, ": ");
    }
}

static void end_value(JsonWriter *json) {
    json->needs_comma = json->depth > 0;
    if (json->depth == 0)
        flush_text(json);
}

static void open_bracket(JsonWriter *json, const char *key, bool is_object) {
    assert(json->depth < JSON_MAX_DEPTH);
    begin_value(json, key);
    add(json, is_object ? "{" : "[");
    json->is_object[json->depth++] = is_object;
    json->needs_comma = false;
}

static void close_bracket(JsonWriter *json, bool is_object) {
    assert(json->depth > 0 && json->is_object[json->depth - 1] == is_object);
    add(json, is_object ? "}" : "]");
    json->depth--;
    end_value(json);
}

void json_begin_object(JsonWriter *json, const char *key) {
    open_bracket(json, key, true);
}

void json_end_object(JsonWriter *json) {
    close_bracket(json, true);
}

void json_begin_array(JsonWriter *json, const char *key) {
    open_bracket(json, key, false);
}

void json_end_array(JsonWriter *json) {
    close_bracket(json, false);
}

void json_write_raw(JsonWriter *json, const char *key, Span value) {
    begin_value(json, key);
    add_span(json, value);
    end_value(json);
}

void json_write_span(JsonWriter *json, const char *key, Span string) {
    begin_value(json, key);
    add_quoted(json, string);
    end_value(json);
}

void json_write_string(JsonWriter *json, const char *key, const char *string) {
    if (string)
        json_write_span(json, key, span_of(string));
    else
        json_write_null(json, key);
}

// This avoids printf, which would take much of the time of a batch of easy number puzzles.
static void write_whole_number(JsonWriter *json, const char *key, bool is_negative,
                               uint64_t magnitude) {
    char digits[sizeof "-18446744073709551615"];
    char *const end = digits + sizeof digits;
    char *first = end;
    do {
        *--first = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    if (is_negative)
        *--first = '-';
    json_write_raw(json, key, (Span){first, (size_t)(end - first)});
}

void json_write_integer(JsonWriter *json, const char *key, int64_t number) {
    write_whole_number(json, key, number < 0, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void json_write_unsigned(JsonWriter *json, const char *key, uint64_t number) {
    write_whole_number(json, key, false, number);
}

void json_write_decimal(JsonWriter *json, const char *key, double number, int decimals) {
    assert(isfinite(number));
    begin_value(json, key);
    text_printf(json->text, "%.*f", decimals, number);
    end_value(json);
}

void json_write_bool(JsonWriter *json, const char *key, bool value) {
    json_write_raw(json, key, span_of(value ? "true" : "false"));
}

void json_write_null(JsonWriter *json, const char *key) {
    json_write_raw(json, key, span_of("null"));
}
