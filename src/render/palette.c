#include "render/palette.h"

#include "base/numeric.h"

// The first seven follow Okabe and Ito, and stay distinct with the common kinds of colour
// blindness.
static const struct {
    const char *name;
    Paint paint;
} PALETTE[] = {
    {"red", {166, true}},     {"blue", {25, true}},    {"yellow", {227, false}},
    {"green", {36, false}},   {"pink", {175, false}},  {"cyan", {117, false}},
    {"orange", {214, false}}, {"white", {255, false}}, {"purple", {91, true}},
    {"brown", {94, true}},    {"lime", {150, false}},  {"grey", {244, false}},
};

enum { PAINTS = COUNT_OF(PALETTE), NO_PAINT = -1 };

static int natural_paint(const char *name) {
    const Span span = span_of(name);
    int64_t number = 0;
    if (span_to_number(span, 1, PAINTS, &number))
        return (int)number - 1;
    for (int i = 0; i < PAINTS; i++)
        if (span_is(span, PALETTE[i].name) ||
            (span.length == 1 && to_lower(name[0]) == PALETTE[i].name[0]))
            return i;
    return NO_PAINT;
}

void palette_assign(const Symbols *symbols, Paint *paints) {
    Symbol owner[PAINTS] = {0};
    for (Symbol symbol = 1; symbol < symbols->count; symbol++) {
        const int paint = natural_paint(symbols_name(symbols, symbol));
        if (paint != NO_PAINT && owner[paint] == SYMBOL_DOT)
            owner[paint] = symbol;
    }
    size_t next = 0;
    for (Symbol symbol = 1; symbol < symbols->count; symbol++) {
        const int paint = natural_paint(symbols_name(symbols, symbol));
        if (paint != NO_PAINT && owner[paint] == symbol) {
            paints[symbol] = PALETTE[paint].paint;
            continue;
        }
        // Paints are used twice only when all are taken.
        while (next < PAINTS && owner[next] != SYMBOL_DOT)
            next++;
        paints[symbol] = PALETTE[next++ % PAINTS].paint;
    }
}
