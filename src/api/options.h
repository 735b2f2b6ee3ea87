// Reads the named options of a public call.
#ifndef HP_API_OPTIONS_H
#define HP_API_OPTIONS_H

#include "reductions/chain.h"

// Copies the options into `keys`, and refuses one whose name is not in `known`, which is a list
// such as "limit, failures". Free the keys even if this fails.
bool read_call_options(const hp_setting *options, size_t count, const char *known, Keys *keys,
                       hp_error *error);

// Copies of the options of a call that passes some of them on, to a game or a reduction.
typedef struct {
    Keys own, others;
    hp_setting *passed_on; // The same as `others`, of which it has the count.
} SortedOptions;

// The options that are in `known` are the call's own. Free the result even if this fails.
bool sort_call_options(const hp_setting *options, size_t count, const char *known,
                       SortedOptions *sorted, hp_error *error);
void sorted_options_free(SortedOptions *sorted);

// Returns the value of an option, or NULL if it was not given.
const char *option_text(const Keys *options, const char *name);
// These two leave the result alone if the option was not given.
bool read_switch(const Keys *options, const char *name, bool *is_on, hp_error *error);
bool read_size_option(const Keys *options, const char *name, size_t least, size_t *number,
                      hp_error *error);

// The options that make up a route, beside those of its variant. The route borrows from `options`.
#define ROUTE_OPTIONS "via, variant, most-cells"
bool read_route(const char *from, const char *to, const SortedOptions *options, Route *route,
                hp_error *error);

#endif
