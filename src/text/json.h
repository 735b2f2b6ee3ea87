// The JSON writer. It adds one value to a Text, and takes care of commas, nesting and escapes. The
// value stands on one line, with a blank after each comma and colon: {"a": [1, 2], "b": null}.
//
// Every call that writes a value takes a `key`. It names the value inside an object, and is NULL
// inside an array and at the top. A lack of memory shows as the Text's `failed`.
#ifndef HP_TEXT_JSON_H
#define HP_TEXT_JSON_H

#include "text/text.h"

enum { JSON_MAX_DEPTH = 16, JSON_FLUSH_BYTES = 1 << 16 };

// Start one as {.text = &text}.
typedef struct {
    Text *text;
    // If this is set, it is given the contents of the Text whenever they reach JSON_FLUSH_BYTES,
    // and when the value is complete. The Text is then emptied, so a long value is never held
    // whole.
    void (*flush)(void *context, Span bytes);
    void *context;

    size_t depth;                   // The number of objects and arrays that are open.
    bool is_object[JSON_MAX_DEPTH]; // This tells which of them are objects, from the outermost.
    bool needs_comma;               // True if the innermost of them already holds a value.
} JsonWriter;

void json_begin_object(JsonWriter *json, const char *key);
void json_end_object(JsonWriter *json);
void json_begin_array(JsonWriter *json, const char *key);
void json_end_array(JsonWriter *json);

// Writes null if `string` is NULL. A byte that is not part of a UTF-8 character becomes '?'.
void json_write_string(JsonWriter *json, const char *key, const char *string);
// Writes a string that need not end in a zero byte.
void json_write_span(JsonWriter *json, const char *key, Span string);
void json_write_integer(JsonWriter *json, const char *key, int64_t number);
void json_write_unsigned(JsonWriter *json, const char *key, uint64_t number);
// Writes a finite number with this many digits after the point.
void json_write_decimal(JsonWriter *json, const char *key, double number, int decimals);
void json_write_bool(JsonWriter *json, const char *key, bool value);
void json_write_null(JsonWriter *json, const char *key);
// Writes a value that is JSON already, such as the text of another JsonWriter.
void json_write_raw(JsonWriter *json, const char *key, Span value);

#endif
