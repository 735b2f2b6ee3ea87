// Collects the options of one call of the library, from the flags that were given.
#ifndef HP_CLI_CALL_OPTIONS_H
#define HP_CLI_CALL_OPTIONS_H

#include <inttypes.h>
#include <stdio.h>

#include "cli/arguments.h"

enum { MAX_CALL_OPTIONS = MAX_SETTINGS + 16 };

// Start one as {0}. It must not be copied, since the items point to its numbers.
typedef struct {
    hp_setting items[MAX_CALL_OPTIONS];
    size_t count;
    char numbers[MAX_CALL_OPTIONS][sizeof "18446744073709551615"];
} CallOptions;

// A value of NULL is left out.
static inline void add_text(CallOptions *options, const char *name, const char *value) {
    assert(options->count < MAX_CALL_OPTIONS);
    if (value)
        options->items[options->count++] = (hp_setting){name, value};
}

static inline void add_switch(CallOptions *options, const char *name, bool is_on) {
    add_text(options, name, is_on ? "yes" : NULL);
}

static inline void add_optional_number(CallOptions *options, const char *name,
                                       OptionalNumber number) {
    char *digits = options->numbers[options->count];
    snprintf(digits, sizeof options->numbers[0], "%" PRIu64, number.value);
    add_text(options, name, number.given ? digits : NULL);
}

// A value of 0 is left out.
static inline void add_number(CallOptions *options, const char *name, uint64_t value) {
    add_optional_number(options, name, (OptionalNumber){value, value > 0});
}

// Adds the keys of games and the options of reductions.
static inline void add_settings(CallOptions *options, const Arguments *arguments) {
    for (size_t i = 0; i < arguments->setting_count; i++)
        add_text(options, arguments->settings[i].key, arguments->settings[i].value);
}

// Adds what chooses a chain of reductions, and -k.
static inline void add_route(CallOptions *options, const Arguments *arguments) {
    add_text(options, "via", arguments->via);
    add_text(options, "variant", arguments->variant);
    add_optional_number(options, "k", arguments->k);
    add_settings(options, arguments);
}

#endif
