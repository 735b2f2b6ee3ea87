// The keys of a puzzle: the `key: value` lines above its board, and the settings that a caller
// adds. They are kept as text, in the order in which they were first set. Names are compared with
// names_match, so "Color" finds "colour".
//
// Each bool function here returns false, with an error, if it fails.
#ifndef HP_FORMAT_KEYS_H
#define HP_FORMAT_KEYS_H

#include "error/error.h"
#include "text/text.h"

typedef struct {
    char *name;  // The name in lower case. It starts a block that holds the value too.
    char *value; // The value as it was given.
    size_t line; // Its line of the file, or 0 if a caller or the library set it.
} Key;

// Start one as {.memory = ...}.
typedef struct {
    Memory *memory;
    Key *items;
    size_t count, capacity;
} Keys;

void keys_free(Keys *keys);

// Returns the key of this name, or NULL. The pointer is valid until the keys change.
const Key *keys_find(const Keys *keys, const char *name);

// ---- Changing keys. These fail only if memory runs out.

// Adds the key, or replaces the one of that name. It copies the name and the value.
bool keys_set(Keys *keys, Span name, Span value, size_t line, hp_error *error);
// Sets a key to a formatted value, which is cut if it is longer than 199 bytes.
PRINTF_LIKE(4)
bool keys_printf(Keys *keys, hp_error *error, const char *name, const char *format, ...);
// Sets a key to a text of any length, without the blanks round it. It always frees `value`.
bool keys_set_text(Keys *keys, const char *name, Text *value, hp_error *error);
// Sets each of these keys that is absent. The list ends in a zeroed entry, and may be NULL.
bool keys_set_defaults(Keys *keys, const hp_setting *defaults, hp_error *error);
// Removes the key, if it is there.
void keys_remove(Keys *keys, const char *name);

// ---- Reading values. If the key is absent these succeed and leave the result alone, so the caller
// sets it to the default first.

// Reads a whole number from `low` to `high`.
bool keys_read_number(const Keys *keys, const char *name, int64_t low, int64_t high,
                      int64_t *number, hp_error *error);
// Reads one of `choices`, which is a list such as "yes, no". The result is its index in the list.
bool keys_read_choice(const Keys *keys, const char *name, const char *choices, int *choice,
                      hp_error *error);

// ---- Refusing a value. These always return false, as the functions of error.h do.

// Reports "goal cannot be 'win'; expected " and then `expected`, at the key's line of the file. If
// the key came from no line, the message starts "the key 'goal' cannot be".
bool fail_key(hp_error *error, const Key *key, const char *expected);
// Does the same for a list of choices such as "yes, no", and suggests the nearest of them.
bool fail_choice(hp_error *error, const Key *key, const char *choices);

#endif
