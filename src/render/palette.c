#include "render/palette.h"

#include <stdio.h>
#include <string.h>

#include "base/numeric.h"

// The first seven follow Okabe and Ito, and stay distinct with the common kinds of colour
// blindness.
static const NamedColour PALETTE[] = {
    {"red", 0xD55E00, 166, true},     {"blue", 0x0072B2, 25, true},
    {"yellow", 0xF0E442, 227, false}, {"green", 0x009E73, 36, false},
    {"pink", 0xCC79A7, 175, false},   {"cyan", 0x56B4E9, 117, false},
    {"orange", 0xE69F00, 214, false}, {"white", 0xFFFFFF, 255, false},
    {"purple", 0x6B3FA0, 91, true},   {"brown", 0x7A4E1D, 94, true},
    {"lime", 0xB5D98A, 150, false},   {"grey", 0x9BA1A9, 244, false},
    {"black", 0x33373D, 237, true},
};

static const NamedColour PALE = {"pale", 0xDDE1E6, 253, false};

enum { COLOURS = COUNT_OF(PALETTE), NO_PAINT = -1, LONGEST_LABEL = 3 };

static Span usual_colour(const Picture *picture, Span name) {
    for (const hp_setting *usual = picture->colours; usual && usual->key; usual++)
        if (span_is(name, usual->key))
            return span_of(usual->value);
    return span_is(name, "#") ? span_of("black") : name;
}

static int natural_paint(const Picture *picture, Symbol symbol) {
    const Span name = usual_colour(picture, span_of(symbols_name(picture->symbols, symbol)));
    int64_t number = 0;
    if (span_to_number(name, 1, COLOURS, &number))
        return (int)number - 1;
    for (int i = 0; i < COLOURS; i++)
        if (span_is(name, PALETTE[i].name) ||
            (name.length == 1 && to_lower(name.start[0]) == PALETTE[i].name[0]))
            return i;
    return NO_PAINT;
}

static void assign_paints(const Picture *picture, TileStyle *skins) {
    bool taken[COLOURS] = {false};
    skins[SYMBOL_EMPTY].paint = &PALETTE[COLOURS - 1];
    for (Symbol symbol = 1; symbol < picture->symbols->count; symbol++) {
        const int paint = natural_paint(picture, symbol);
        if (!skins[symbol].paint && paint != NO_PAINT && (!taken[paint] || picture->colours)) {
            skins[symbol].paint = &PALETTE[paint];
            taken[paint] = true;
        }
    }
    size_t next = 0;
    for (Symbol symbol = 1; symbol < picture->symbols->count; symbol++) {
        // Paints are used twice only when all are taken.
        while (next < COLOURS && taken[next])
            next++;
        if (!skins[symbol].paint)
            skins[symbol].paint = &PALETTE[next++ % COLOURS];
    }
}

// Such as R, bg or x12, but not a word such as red.
static bool is_short(const char *name) {
    const size_t length = strlen(name);
    return length < LONGEST_LABEL || (length <= LONGEST_LABEL + 1 && !is_letter(name[1]));
}

// Later attempts are longer, and the last kind is one that no name can have.
static void abbreviate(const char *name, Symbol symbol, int attempt, char *label) {
    static const char NEGATION[] = "not_";
    const size_t length = strlen(name);
    const char *digits = name + length;
    while (digits > name + 1 && is_digit(digits[-1]) && name + length - digits < LONGEST_LABEL)
        digits--;
    if (attempt == 0 && span_starts_with(span_of(name), NEGATION) &&
        length <= strlen(NEGATION) + LONGEST_LABEL + 1)
        snprintf(label, HP_LABEL_SIZE, "\xC2\xAC%.4s", name + strlen(NEGATION));
    else if (attempt < LONGEST_LABEL)
        snprintf(label, HP_LABEL_SIZE, "%.*s%.3s", attempt + 1, name, digits);
    else
        snprintf(label, HP_LABEL_SIZE, "*%u", (unsigned)symbol % 1000000000);
    if (is_letter(label[0]))
        label[0] = (char)(to_lower(label[0]) - 'a' + 'A');
}

static bool assign_labels(const Symbols *symbols, TileStyle *skins) {
    Symbols labels = symbols_new(NULL);
    bool good = true;
    for (Symbol symbol = 1; good && symbol < symbols->count; symbol++) {
        const char *name = symbols_name(symbols, symbol);
        char *label = skins[symbol].label;
        if (is_short(name)) {
            snprintf(label, HP_LABEL_SIZE, "%s", strcmp(name, "#") == 0 ? "" : name);
            continue;
        }
        int attempt = 0;
        do
            abbreviate(name, symbol, attempt++, label);
        while (symbols_find(&labels, span_of(label)) != SYMBOL_NONE ||
               (symbols_find(symbols, span_of(label)) != SYMBOL_NONE &&
                !span_is(span_of(label), name)));
        good = symbols_intern(&labels, span_of(label)) != SYMBOL_NONE;
    }
    symbols_free(&labels);
    return good;
}

TileStyle *palette_assign_styles(const Picture *picture, const char *filler) {
    TileStyle *skins = memory_alloc(NULL, (size_t)picture->symbols->count, sizeof *skins);
    if (!skins || !assign_labels(picture->symbols, skins)) {
        memory_free(skins);
        return NULL;
    }
    Span rest = span_of(filler);
    for (Span name; (name = span_take_word(&rest)).length > 0;) {
        const Symbol symbol = symbols_find(picture->symbols, name);
        if (symbol == SYMBOL_NONE)
            continue;
        skins[symbol].paint = &PALE;
        skins[symbol].is_filler = true;
    }
    assign_paints(picture, skins);
    return skins;
}
