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
        if (!keys_set(keys, name, span_of(options[i].value), 0, error))
            return false;
    }
    return true;
}
