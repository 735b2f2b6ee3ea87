// Reads JSON one value at a time. Jansson's tree of a list of moves is over ten times the size of
// its text, so this steps through the lists and objects, and has Jansson parse each string, number
// and constant in them. The functions return false or NULL after setting the reader's error.
#ifndef HP_CLI_INPUT_JSON_READER_H
#define HP_CLI_INPUT_JSON_READER_H

#include <jansson.h>

#include "error/error.h"
#include "hardplay.h"

// Start one as {.rest = ..., .error = ...}.
typedef struct {
    hp_cursor rest;
    hp_error *error;
    double deadline; // The time, by clock_now, at which to give up, or 0 for none.
    size_t depth;    // The number of lists and objects that are open.
    size_t scalars;  // The number of strings, numbers and constants that have been read.
} JsonReader;

// Must read exactly one value. `key` is its name in an object, and is empty in a list.
typedef bool JsonVisitor(JsonReader *reader, const char *key, void *context);

// Skips blanks, and returns the next character without reading it. It is 0 at the end of the text.
char json_reader_peek(JsonReader *reader);
// Reads the list or object that comes next, and has `visit` read each of its values.
bool json_reader_visit(JsonReader *reader, JsonVisitor *visit, void *context);
// Reads any value, and gives its text. The result is the value itself, or json_null() in place of a
// list or an object. Free it with json_decref.
json_t *json_reader_take(JsonReader *reader, Span *text);

#endif
