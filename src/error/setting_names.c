#include "error/setting_names.h"

#include <string.h>

#include "base/numeric.h"

static bool is_letter_or_digit(char c) {
    return is_letter(c) || is_digit(c);
}

// Returns the name if `at` starts with a phrase that names a setting, and else an empty span.
static Span setting_named_at(const char *at) {
    static const char *const PHRASES[] = {"the key '", "the option '"};
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        if (strncmp(at, PHRASES[i], strlen(PHRASES[i])) != 0)
            continue;
        const char *start = at + strlen(PHRASES[i]);
        const Span name = {start, strcspn(start, "'")};
        if (start[name.length] == '\'')
            return name;
    }
    return (Span){0};
}

// Returns how many quotations are open after an apostrophe that stands between these characters.
// Messages do not escape the apostrophes of the text that they quote, so quotations can nest. An
// apostrophe inside a word, as in "the puzzle's source", neither opens nor closes one.
static size_t quotations_after(size_t open, char before, char after) {
    if (open == 0)
        return before == ' ' || before == '(' ? 1 : 0;
    if (!is_letter_or_digit(after))
        return open - 1;
    return before == ' ' ? open + 1 : open;
}

void write_with_setting_names(const char *message, SettingNamer *namer, const void *context,
                              Text *text) {
    size_t quotations = 0;
    for (const char *at = message; *at;) {
        const char before = (char)(at == message ? ' ' : at[-1]);
        const bool may_start_phrase = quotations == 0 && !is_letter_or_digit(before);
        const Span name = may_start_phrase ? setting_named_at(at) : (Span){0};
        if (name.length > 0 && namer(context, name, text)) {
            at = name.start + name.length + 1;
            continue;
        }
        if (*at == '\'')
            quotations = quotations_after(quotations, before, at[1]);
        text_add_span(text, (Span){at++, 1});
    }
}
