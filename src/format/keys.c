#include "format/keys.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "text/names.h"
#include "text/suggest.h"

void keys_free(Keys *keys) {
    for (size_t i = 0; i < keys->count; i++)
        memory_free(keys->items[i].name);
    memory_free(keys->items);
    *keys = (Keys){.memory = keys->memory};
}

static size_t place_of(const Keys *keys, Span name) {
    size_t place = 0;
    while (place < keys->count && !names_match(name, span_of(keys->items[place].name)))
        place++;
    return place;
}

const Key *keys_find(const Keys *keys, const char *name) {
    const size_t place = place_of(keys, span_of(name));
    return place < keys->count ? &keys->items[place] : NULL;
}

bool keys_set(Keys *keys, Span name, Span value, size_t line, hp_error *error) {
    if (!memory_reserve(keys->memory, &keys->items, &keys->capacity, keys->count + 1, sizeof(Key)))
        return fail_memory(error, keys->memory);
    char *both = memory_alloc(keys->memory, name.length + value.length + 2, 1);
    if (!both)
        return fail_memory(error, keys->memory);
    for (size_t i = 0; i < name.length; i++)
        both[i] = to_lower(name.start[i]);
    if (value.length > 0)
        memcpy(both + name.length + 1, value.start, value.length);
    const size_t place = place_of(keys, name);
    if (place < keys->count)
        memory_free(keys->items[place].name);
    else
        keys->count++;
    keys->items[place] = (Key){both, both + name.length + 1, line};
    return true;
}

void keys_remove(Keys *keys, const char *name) {
    const size_t place = place_of(keys, span_of(name));
    if (place == keys->count)
        return;
    memory_free(keys->items[place].name);
    memmove(keys->items + place, keys->items + place + 1, (--keys->count - place) * sizeof(Key));
}

bool keys_printf(Keys *keys, hp_error *error, const char *name, const char *format, ...) {
    char value[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    return keys_set(keys, span_of(name), span_of(value), 0, error);
}

bool keys_set_text(Keys *keys, const char *name, Text *value, hp_error *error) {
    const bool set = value->failed
                         ? fail_memory(error, value->memory)
                         : keys_set(keys, span_of(name), span_trim(text_span(value)), 0, error);
    text_free(value);
    return set;
}

bool keys_set_defaults(Keys *keys, const hp_setting *defaults, hp_error *error) {
    for (; defaults && defaults->key; defaults++)
        if (!keys_find(keys, defaults->key) &&
            !keys_printf(keys, error, defaults->key, "%s", defaults->value))
            return false;
    return true;
}

bool fail_key(hp_error *error, const Key *key, const char *expected) {
    return fail_input(error, key->line, "%s%s cannot be %s; expected %s", key->line ? "" : "--",
                      key->name, quote(span_of(key->value)).text, expected);
}

bool fail_choice(hp_error *error, const Key *key, const char *choices) {
    const Span value = span_of(key->value);
    return fail_input(error, key->line, "%s%s cannot be %s; %s", key->line ? "" : "--", key->name,
                      quote(value).text, suggest_among(value, choices).text);
}

bool keys_read_number(const Keys *keys, const char *name, int64_t low, int64_t high,
                      int64_t *number, hp_error *error) {
    const Key *key = keys_find(keys, name);
    if (!key || span_to_number(span_of(key->value), low, high, number))
        return true;
    char expected[80];
    snprintf(expected, sizeof expected, "a whole number from %" PRId64 " to %" PRId64, low, high);
    return fail_key(error, key, expected);
}

bool keys_read_choice(const Keys *keys, const char *name, const char *choices, int *choice,
                      hp_error *error) {
    const Key *key = keys_find(keys, name);
    if (!key)
        return true;
    Span rest = span_of(choices);
    for (int place = 0; rest.length > 0; place++) {
        if (names_match(span_trim(span_take_until(&rest, ',')), span_of(key->value))) {
            *choice = place;
            return true;
        }
    }
    return fail_choice(error, key, choices);
}
