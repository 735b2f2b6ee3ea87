#include "format/keys.h"

#include <assert.h>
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

// Returns the index of the key of this name, or the number of keys if there is none.
static size_t index_of(const Keys *keys, Span name) {
    size_t index = 0;
    while (index < keys->count && !names_match(name, span_of(keys->items[index].name)))
        index++;
    return index;
}

const Key *keys_find(const Keys *keys, const char *name) {
    const size_t index = index_of(keys, span_of(name));
    return index < keys->count ? &keys->items[index] : NULL;
}

bool keys_set(Keys *keys, Span name, Span value, size_t line, hp_error *error) {
    if (!memory_reserve(keys->memory, &keys->items, &keys->capacity, keys->count + 1, sizeof(Key)))
        return fail_memory(error, keys->memory);
    // The block holds the name and then the value, each with its zero byte. The old block is freed
    // only afterwards, because `name` or `value` may point into it.
    char *block = memory_alloc(keys->memory, name.length + value.length + 2, 1);
    if (!block)
        return fail_memory(error, keys->memory);
    for (size_t i = 0; i < name.length; i++)
        block[i] = to_lower(name.start[i]);
    if (value.length > 0)
        memcpy(block + name.length + 1, value.start, value.length);
    const size_t index = index_of(keys, name);
    if (index < keys->count)
        memory_free(keys->items[index].name);
    else
        keys->count++;
    keys->items[index] = (Key){.name = block, .value = block + name.length + 1, .line = line};
    return true;
}

void keys_remove(Keys *keys, const char *name) {
    const size_t index = index_of(keys, span_of(name));
    if (index == keys->count)
        return;
    memory_free(keys->items[index].name);
    keys->count--;
    memmove(keys->items + index, keys->items + index + 1, (keys->count - index) * sizeof(Key));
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

// Reports that the key cannot have its value. The message ends with `lead` and then `advice`.
static bool fail_value(hp_error *error, const Key *key, const char *lead, const char *advice) {
    const Quoted value = quote(span_of(key->value));
    if (key->line == 0)
        return fail_input(error, 0, "the key '%s' cannot be %s; %s%s", key->name, value.text, lead,
                          advice);
    return fail_input(error, key->line, "%s cannot be %s; %s%s", key->name, value.text, lead,
                      advice);
}

bool fail_key(hp_error *error, const Key *key, const char *expected) {
    return fail_value(error, key, "expected ", expected);
}

bool fail_choice(hp_error *error, const Key *key, const char *choices) {
    return fail_value(error, key, "", suggest_among(span_of(key->value), choices).text);
}

bool keys_read_number(const Keys *keys, const char *name, int64_t low, int64_t high,
                      int64_t *number, hp_error *error) {
    assert(low <= high);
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
    const int index = names_find(span_of(key->value), choices);
    if (index < 0)
        return fail_choice(error, key, choices);
    *choice = index;
    return true;
}
