#include "text/names.h"

// Removes the first letter of a name, and returns it in its standard form. The "o" of "our" takes
// the "u" with it.
static char take_letter(Span *name) {
    const char letter = to_lower(name->start[0]);
    *name = span_after(*name, span_starts_with(*name, "our") ? 2 : 1);
    return (char)(letter == '_' ? '-' : letter);
}

bool names_match(Span a, Span b) {
    while (a.length > 0 && b.length > 0)
        if (take_letter(&a) != take_letter(&b))
            return false;
    return a.length == b.length;
}

int names_find(Span name, const char *list) {
    Span rest = span_of(list);
    for (int index = 0; rest.length > 0; index++)
        if (names_match(span_trim(span_take_until(&rest, ',')), name))
            return index;
    return -1;
}
