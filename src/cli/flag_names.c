#include "cli/flag_names.h"

#include "error/setting_names.h"

static bool write_flag(const void *flags, Span name, Text *text) {
    for (Span rest = span_of(flags); rest.length > 0;) {
        if (span_equal(span_take_until(&rest, ','), name)) {
            text_add(text, name.length == 1 ? "-" : "--");
            text_add_span(text, name);
            return true;
        }
    }
    return false;
}

void write_with_flag_names(const char *message, const char *flags, Text *text) {
    write_with_setting_names(message, write_flag, flags, text);
}
