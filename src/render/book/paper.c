#include "render/book/paper.h"

#include "base/numeric.h"

enum { INCH = 254, SHORTEST_SIDE = 100 * MILLIMETRE, LONGEST_SIDE = 1200 * MILLIMETRE };

static const struct {
    const char *name;
    PixelSize size;
} PAPERS[] = {{"a4", {2100, 2970}},
              {"letter", {2159, 2794}},
              {"a5", {1480, 2100}},
              {"b5", {1760, 2500}},
              {"6x9", {6 * INCH, 9 * INCH}}};

// Reads a decimal number of units, with up to three places.
static bool read_side(Span text, int64_t unit, int32_t *side) {
    enum { PLACES = 3, ONE = 1000 };
    int64_t whole = 0;
    int64_t fraction = 0;
    if (!span_to_number(span_trim(span_take_until(&text, '.')), 0, LONGEST_SIDE, &whole))
        return false;
    text = span_trim(text);
    if (text.length > PLACES || (text.length > 0 && !span_to_number(text, 0, ONE, &fraction)))
        return false;
    for (size_t i = text.length; i < PLACES; i++)
        fraction *= 10;
    *side = (int32_t)(((whole * ONE + fraction) * unit + ONE / 2) / ONE);
    return *side >= SHORTEST_SIDE && *side <= LONGEST_SIDE;
}

static bool read_size(Span text, PixelSize *paper) {
    const int64_t unit = span_ends_with(text, "mm")   ? MILLIMETRE
                         : span_ends_with(text, "cm") ? 10 * MILLIMETRE
                         : span_ends_with(text, "in") ? INCH
                                                      : 0;
    if (unit == 0)
        return false;
    text.length -= 2;
    const Span width = span_take_until(&text, span_contains(text, 'X') ? 'X' : 'x');
    return read_side(width, unit, &paper->width) && read_side(text, unit, &paper->height);
}

bool paper_read(const Keys *keys, PixelSize *paper, hp_error *error) {
    const Key *key = keys_find(keys, "paper");
    const Span text = span_trim(span_of(key ? key->value : PAPERS[0].name));
    for (size_t i = 0; i < COUNT_OF(PAPERS); i++) {
        if (span_is(text, PAPERS[i].name)) {
            *paper = PAPERS[i].size;
            return true;
        }
    }
    return read_size(text, paper) ||
           fail_key(error, key,
                    "a4, letter, a5, b5, 6x9, or a size such as 170x240mm or 5.5x8.5in, with sides "
                    "from 100 to 1200 mm");
}
