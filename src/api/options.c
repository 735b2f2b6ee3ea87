#include "api/options.h"

#include "text/names.h"
#include "text/suggest.h"

bool read_call_options(const hp_setting *options, size_t count, const char *known, Keys *keys,
                       hp_error *error) {
    *keys = (Keys){0};
    for (size_t i = 0; i < count; i++) {
        const Span name = span_of(options[i].key);
        if (names_find(name, known) < 0)
            return fail_input(error, 0, "there is no option %s; %s", quote(name).text,
                              known[0] ? suggest_among(name, known).text : "this call has none");
        if (options[i].value && !keys_set(keys, name, span_of(options[i].value), 0, error))
            return false;
    }
    return true;
}

bool sort_call_options(const hp_setting *options, size_t count, const char *known,
                       SortedOptions *sorted, hp_error *error) {
    *sorted = (SortedOptions){0};
    for (size_t i = 0; i < count; i++) {
        const Span name = span_of(options[i].key);
        Keys *keys = names_find(name, known) >= 0 ? &sorted->own : &sorted->others;
        if (options[i].value && !keys_set(keys, name, span_of(options[i].value), 0, error))
            return false;
    }
    if (!(sorted->passed_on = memory_alloc(NULL, sorted->others.count, sizeof(hp_setting))))
        return fail_memory(error, NULL);
    for (size_t i = 0; i < sorted->others.count; i++)
        sorted->passed_on[i] =
            (hp_setting){sorted->others.items[i].name, sorted->others.items[i].value};
    return true;
}

void sorted_options_free(SortedOptions *sorted) {
    keys_free(&sorted->own);
    keys_free(&sorted->others);
    memory_free(sorted->passed_on);
}

const char *option_text(const Keys *options, const char *name) {
    const Key *key = keys_find(options, name);
    return key ? key->value : NULL;
}

bool read_switch(const Keys *options, const char *name, bool *is_on, hp_error *error) {
    int choice = *is_on;
    const bool is_read = keys_read_choice(options, name, "no, yes", &choice, error);
    *is_on = choice;
    return is_read;
}

bool read_size_option(const Keys *options, const char *name, size_t least, size_t *number,
                      hp_error *error) {
    int64_t value = (int64_t)*number;
    const bool is_read = keys_read_number(options, name, (int64_t)least, INT32_MAX, &value, error);
    *number = (size_t)value;
    return is_read;
}

bool read_route(const char *from, const char *to, const SortedOptions *options, Route *route,
                hp_error *error) {
    int64_t most_cells = 0;
    if (!keys_read_number(&options->own, "most-cells", 1, MAX_CELLS, &most_cells, error))
        return false;
    *route = (Route){.from = from,
                     .to = to,
                     .via = option_text(&options->own, "via"),
                     .variant = option_text(&options->own, "variant"),
                     .options = options->passed_on,
                     .option_count = options->others.count,
                     .most_cells = (int32_t)most_cells,
                     .format = option_text(&options->own, "format")};
    return true;
}
