#include "render/palette.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"

// The first seven have the hues of Okabe and Ito, which stay distinct with the common kinds of
// colour blindness. Their lightness is ours. It rises in even steps from blue through red, green,
// pink, orange and cyan to yellow, so that they also differ in grey.
static const NamedColour PALETTE[] = {
    {"red", .rgb = 0xB84A00, .terminal_code = 166, .is_dark = true},
    {"blue", .rgb = 0x094C94, .terminal_code = 25, .is_dark = true},
    {"yellow", .rgb = 0xF5E84A, .terminal_code = 227},
    {"green", .rgb = 0x00966D, .terminal_code = 36},
    {"pink", .rgb = 0xD67FB0, .terminal_code = 175},
    {"cyan", .rgb = 0x94D3F7, .terminal_code = 117},
    {"orange", .rgb = 0xEAA000, .terminal_code = 214},
    {"white", .rgb = 0xFFFFFF, .terminal_code = 255},
    {"purple", .rgb = 0x6B3FA0, .terminal_code = 91, .is_dark = true},
    {"brown", .rgb = 0x7A4E1D, .terminal_code = 94, .is_dark = true},
    {"lime", .rgb = 0xB5D98A, .terminal_code = 150},
    {"grey", .rgb = 0x9BA1A9, .terminal_code = 244},
    {"black", .rgb = 0x33373D, .terminal_code = 237, .is_dark = true},
};

static const NamedColour FILLER_COLOUR = {"pale", .rgb = 0xDDE1E6, .terminal_code = 253};

enum { PALETTE_SIZE = COUNT_OF(PALETTE), BLACK_INDEX = PALETTE_SIZE - 1, NOT_IN_PALETTE = -1 };

// ---- Colours

// Returns the colour that the game gives to a symbol, or black for a wall, or else the symbol's
// own name.
static Span usual_colour_name(const Picture *picture, Symbol symbol) {
    const Span name = span_of(symbols_name(picture->symbols, symbol));
    for (const hp_setting *usual = picture->colours; usual && usual->key; usual++)
        if (span_is(name, usual->key))
            return span_of(usual->value);
    return span_is(name, "#") ? span_of("black") : name;
}

// Returns the index of the colour that a name stands for, or NOT_IN_PALETTE. The name may be that
// of the colour, its first letter, or its place in the palette, counted from 1.
static int find_in_palette(Span name) {
    int64_t number = 0;
    if (span_to_number(name, 1, PALETTE_SIZE, &number))
        return (int)number - 1;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const bool is_initial = name.length == 1 && to_lower(name.start[0]) == PALETTE[i].name[0];
        if (is_initial || span_is(name, PALETTE[i].name))
            return i;
    }
    return NOT_IN_PALETTE;
}

// Gives a colour to each symbol that has none yet. Symbols that name a colour choose first.
static void assign_colours(const Picture *picture, TileStyle *styles) {
    bool is_taken[PALETTE_SIZE] = {false};
    // A game that has its own table of colours may give one colour to several symbols.
    const bool may_share = picture->colours != NULL;
    styles[SYMBOL_EMPTY].colour = &PALETTE[BLACK_INDEX];
    for (Symbol symbol = 1; symbol < picture->symbols->count; symbol++) {
        const int index = find_in_palette(usual_colour_name(picture, symbol));
        if (!styles[symbol].colour && index != NOT_IN_PALETTE && (may_share || !is_taken[index])) {
            styles[symbol].colour = &PALETTE[index];
            is_taken[index] = true;
        }
    }
    // The others get the colours that are left. When none is left, the whole palette is used again.
    size_t next = 0;
    for (Symbol symbol = 1; symbol < picture->symbols->count; symbol++) {
        while (next < PALETTE_SIZE && is_taken[next])
            next++;
        if (!styles[symbol].colour)
            styles[symbol].colour = &PALETTE[next++ % PALETTE_SIZE];
    }
}

// ---- Labels

// An abbreviation keeps at most this many characters from the start of a name, and digits from its
// end. A name of up to MAX_WHOLE_NAME characters may be kept whole.
enum { MAX_PREFIX = 3, MAX_DIGITS = 3, MAX_WHOLE_NAME = 4 };

// Returns true for a name that can be its own label, such as R, bg or x12, but not for a word such
// as red.
static bool is_own_label(const char *name) {
    const size_t length = strlen(name);
    return length <= 2 || (length <= MAX_WHOLE_NAME && !is_letter(name[1]));
}

// Returns the digits at the end of a name, not counting its first character.
static const char *last_digits(const char *name) {
    const char *const end = name + strlen(name);
    const char *digits = end;
    while (digits > name + 1 && is_digit(digits[-1]) && end - digits < MAX_DIGITS)
        digits--;
    return digits;
}

// Writes a label for a long name. Attempts 0, 1 and 2 turn clause12 into C12, Cl12 and Cla12, but
// attempt 0 turns not_x1 into x1 after the sign for "not". The last attempt gives a star and the
// symbol's number, which no name and no other label can be.
static void abbreviate(const char *name, Symbol symbol, int attempt, char *label) {
    static const char NEGATION[] = "not_";
    assert(attempt <= MAX_PREFIX);
    const bool is_short_negation = span_starts_with(span_of(name), NEGATION) &&
                                   strlen(name) <= strlen(NEGATION) + MAX_WHOLE_NAME;
    // The precisions and the remainder let the compiler see that every label fits.
    if (attempt == 0 && is_short_negation)
        snprintf(label, HP_LABEL_SIZE, "\xC2\xAC%.4s", name + strlen(NEGATION));
    else if (attempt < MAX_PREFIX)
        snprintf(label, HP_LABEL_SIZE, "%.*s%.3s", attempt + 1, name, last_digits(name));
    else
        snprintf(label, HP_LABEL_SIZE, "*%u", (unsigned)symbol % 1000000000);
    if (is_letter(label[0]))
        label[0] = (char)(to_lower(label[0]) - 'a' + 'A');
}

Phrase palette_full_name(const Symbols *symbols, Symbol symbol, const Gadgets *gadgets) {
    const Phrase meaning =
        gadgets ? gadgets_colour_meaning(gadgets, symbols_name(symbols, symbol)) : (Phrase){""};
    return meaning.text[0] ? meaning : phrase_of("%s", symbols_name(symbols, symbol));
}

// Writes a label for a part of an instance. It turns "not rain" into rain after the sign for "not",
// "weather" into weat, and "clause 12" into c12. Returns true if nothing was left out.
static bool label_meaning(Span meaning, char *label) {
    Text text = text_in_buffer(label, HP_LABEL_SIZE);
    if (span_starts_with(meaning, "not ")) {
        text_add(&text, "¬");
        meaning = span_after(meaning, strlen("not "));
    }
    Span rest = meaning;
    Span first = span_take_word(&rest);
    const Span second = span_take_word(&rest);
    const bool is_numbered = rest.length == 0 && second.length > 0 &&
                             second.length <= MAX_WHOLE_NAME && is_digit(second.start[0]);
    for (int count = is_numbered ? 1 : MAX_WHOLE_NAME; count > 0; count--)
        text_add_span(&text, span_take_character(&first));
    if (is_numbered)
        text_add_span(&text, second);
    text_mark_cut(&text);
    return first.length == 0 && second.length == 0;
}

// Each symbol takes the first label that is free: one for its meaning, its own name, or an
// abbreviation of that. Returns false if memory ran out.
static bool assign_labels(const Symbols *symbols, const Gadgets *gadgets, TileStyle *styles) {
    Symbols taken = symbols_new(NULL);
    bool good = true;
    // The symbols that keep their names go first, and then the others.
    for (int keeps_name = true; keeps_name >= false; keeps_name--) {
        for (Symbol symbol = 1; good && symbol < symbols->count; symbol++) {
            const char *name = symbols_name(symbols, symbol);
            const Phrase meaning = gadgets ? gadgets_colour_meaning(gadgets, name) : (Phrase){""};
            TileStyle *style = &styles[symbol];
            if (keeps_name != (is_own_label(name) && !meaning.text[0]))
                continue;
            // A wall has no label.
            if (keeps_name)
                snprintf(style->label, HP_LABEL_SIZE, "%s", strcmp(name, "#") == 0 ? "" : name);
            style->is_label_whole =
                keeps_name ||
                (meaning.text[0] && label_meaning(span_of(meaning.text), style->label));
            for (int attempt = 0;
                 !keeps_name &&
                 (!style->label[0] || symbols_find(&taken, span_of(style->label)) != SYMBOL_NONE);
                 attempt++) {
                abbreviate(name, symbol, attempt, style->label);
                style->is_label_whole = !meaning.text[0] && span_is(span_of(name), style->label);
            }
            good = !style->label[0] || symbols_intern(&taken, span_of(style->label)) != SYMBOL_NONE;
        }
    }
    symbols_free(&taken);
    return good;
}

// ---- Styles

static void mark_filler(const Symbols *symbols, Span names, TileStyle *styles) {
    for (Span name = span_take_word(&names); name.length > 0; name = span_take_word(&names)) {
        const Symbol symbol = symbols_find(symbols, name);
        if (symbol == SYMBOL_NONE)
            continue;
        styles[symbol].colour = &FILLER_COLOUR;
        styles[symbol].is_filler = true;
    }
}

TileStyle *palette_assign_styles(const Picture *picture, const char *filler,
                                 const Gadgets *gadgets) {
    assert(picture->symbols->count > SYMBOL_EMPTY);
    TileStyle *styles = memory_alloc(NULL, (size_t)picture->symbols->count, sizeof *styles);
    if (!styles || !assign_labels(picture->symbols, gadgets, styles)) {
        memory_free(styles);
        return NULL;
    }
    mark_filler(picture->symbols, span_of(filler), styles);
    assign_colours(picture, styles);
    return styles;
}

hp_tile_style tile_style_publish(const TileStyle *style, const char *name) {
    hp_tile_style published = {name, "", style->colour->rgb, tile_style_ink(style),
                               style->colour->name};
    memcpy(published.label, style->label, sizeof published.label);
    return published;
}
