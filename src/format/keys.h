// The `key: value` lines above a board.
#ifndef HP_FORMAT_KEYS_H
#define HP_FORMAT_KEYS_H

#include "error/error.h"
#include "text/text.h"

typedef struct {
    char *name; // in lower case
    char *value;
    size_t line; // 0 if it came from a flag or a program
} Key;

typedef struct {
    Memory *memory;
    Key *items;
    size_t count, capacity;
} Keys;

void keys_free(Keys *keys);
// NULL if there is none. Names are compared by names_match.
const Key *keys_find(const Keys *keys, const char *name);
// Adds the key, or replaces its value.
bool keys_set(Keys *keys, Span name, Span value, size_t line, hp_error *error);
void keys_remove(Keys *keys, const char *name);
// As keys_set, with a value of under 200 characters.
PRINTF_LIKE(4)
bool keys_printf(Keys *keys, hp_error *error, const char *name, const char *format, ...);
// The same; it frees `value`.
bool keys_set_text(Keys *keys, const char *name, Text *value, hp_error *error);

// Sets each that is absent. The list ends in a zeroed entry, and may be NULL.
bool keys_set_defaults(Keys *keys, const hp_setting *defaults, hp_error *error);

// "goal: 'win' is not understood; expected ...", with the key's line.
bool fail_key(hp_error *error, const Key *key, const char *expected);
// The same for a list like "yes, no". It names the nearest.
bool fail_choice(hp_error *error, const Key *key, const char *choices);

// Each leaves its result alone if the key is absent.
bool keys_read_number(const Keys *keys, const char *name, int64_t low, int64_t high,
                      int64_t *number, hp_error *error);
// `choices` is a list like "yes, no"; the result is a place in it.
bool keys_read_choice(const Keys *keys, const char *name, const char *choices, int *choice,
                      hp_error *error);

#endif
