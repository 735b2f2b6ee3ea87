#include "game/level/read_features.h"

#include <string.h>

static bool names_features(Span name) {
    return span_contains(name, '+') || span_is(name, FEATURES[HP_FEATURE_HOLE].name) ||
           span_is(name, FEATURES[HP_FEATURE_DEALT].name);
}

// Returns what stands in the place of the colour, and leaves the features in `name`.
static Span take_colour(Span *name) {
    const Span colour = span_take_until(name, '+');
    return colour.length > 0 ? colour : span_of(".");
}

// Takes the digits off the end of a word, and returns them.
static Span take_last_digits(Span *word) {
    const Span whole = *word;
    while (word->length > 0 && is_digit(word->start[word->length - 1]))
        word->length--;
    return span_after(whole, word->length);
}

// This and the next function return false with a reason, which follows the name of the cell.
static bool add_feature(CellFeatures *features, Span word, FeatureSet set, char *reason) {
    const Span digits = take_last_digits(&word);
    const hp_feature feature = feature_named(word, set);
    if (feature == HP_FEATURE_NONE) {
        Text text = text_in_buffer(reason, HP_MESSAGE_SIZE);
        text_printf(&text, "has no known feature in %s; this game has ", quote(word).text);
        features_write_set(set, &text);
        return false;
    }
    const FeatureInfo *info = &FEATURES[feature];
    int64_t count = info->takes_hits;
    if (digits.length > 0 && !info->takes_hits)
        return reject(reason, "gives a number to +%s, which takes none", info->name);
    if (digits.length > 0 && !span_to_number(digits, 1, MAX_HITS, &count))
        return reject(reason, "has a wrong number of hits; expected 1 to %d", MAX_HITS);
    uint8_t *place = info->is_cover ? &features->cover : &features->piece;
    if (*place != HP_FEATURE_NONE)
        return reject(reason, "cannot be both %s and %s", FEATURES[*place].name, info->name);
    *place = (uint8_t)feature;
    *(info->is_cover ? &features->layers : &features->hits) = (uint8_t)count;
    return true;
}

static bool read_cell(Span name, FeatureSet set, CellFeatures *features, char *reason) {
    const bool ends_early = span_ends_with(name, "+");
    const Span colour = take_colour(&name);
    for (hp_feature sign = HP_FEATURE_HOLE; feature_is_sign(sign); sign++)
        if (span_is(colour, FEATURES[sign].name))
            features->piece = (uint8_t)sign;
    const bool is_sign = features->piece != HP_FEATURE_NONE;
    if (ends_early)
        return reject(reason, "ends in a plus sign; expected no blank between that and a feature");
    if (name.length > 0 && (features->piece == HP_FEATURE_HOLE || span_is(colour, "#")))
        return reject(reason, "is no cell to play in, so it can have no feature");
    while (name.length > 0)
        if (!add_feature(features, span_take_until(&name, '+'), set, reason))
            return false;
    const FeatureInfo *piece = &FEATURES[features->piece];
    if (features->piece == HP_FEATURE_NONE || is_sign || piece->has_colour != span_is(colour, "."))
        return true;
    return piece->has_colour ? reject(reason, "needs a colour, as in R+%s", piece->name)
                             : reject(reason, "can have no colour; write +%s", piece->name);
}

static Span keep_colour(CellRenamer *renamer, Span name) {
    (void)renamer;
    const Span colour = take_colour(&name);
    return names_features(colour) ? span_of(".") : colour;
}

// Reads the features of each symbol into `by_symbol`, which comes zeroed.
static bool read_symbols(const Grid *grid, FeatureSet set, CellFeatures *by_symbol,
                         hp_error *error) {
    char reason[HP_MESSAGE_SIZE];
    for (Symbol symbol = 1; symbol < grid->symbols.count; symbol++) {
        const Span name = span_of(symbols_name(&grid->symbols, symbol));
        if (!read_cell(name, set, &by_symbol[symbol], reason))
            return fail_input(error, grid_first_line_with(grid, symbol), "the cell %s %s",
                              quote(name).text, reason);
    }
    return true;
}

bool grid_read_features(Grid *grid, FeatureSet set, hp_error *error) {
    bool is_plain = true;
    for (Symbol symbol = 1; is_plain && symbol < grid->symbols.count; symbol++)
        is_plain = !names_features(span_of(symbols_name(&grid->symbols, symbol)));
    if (is_plain)
        return true;
    CellFeatures *by_symbol =
        memory_alloc(grid->memory, (size_t)grid->symbols.count, sizeof *by_symbol);
    if (!by_symbol)
        return fail_memory(error, grid->memory);
    const bool is_read =
        read_symbols(grid, set, by_symbol, error) && grid_add_features(grid, error);
    for (size_t i = 0; is_read && i < grid_area(grid); i++)
        grid->features[i] = by_symbol[grid->cells[i]];
    memory_free(by_symbol);
    return is_read && grid_rename_cells(grid, &(CellRenamer){keep_colour}, error);
}

// Returns true for a name such as "bomb", "ice2" or "red_jelly".
static bool looks_like_feature(Span name) {
    while (name.length > 0) {
        Span word = span_take_until(&name, '_');
        take_last_digits(&word);
        if (feature_named(word, ~(FeatureSet)0) != HP_FEATURE_NONE || span_is(word, "hole"))
            return true;
    }
    return false;
}

void note_colours_named_as_features(PuzzleSpec *spec, FeatureSet set) {
    enum { MOST_NAMED = 4 };
    const Symbols *symbols = &spec->grid.symbols;
    char buffer[HP_MESSAGE_SIZE];
    Text note = text_in_buffer(buffer, sizeof buffer);
    int named = 0;
    for (Symbol symbol = 1; symbol < symbols->count && named < MOST_NAMED; symbol++) {
        const Span name = span_of(symbols_name(symbols, symbol));
        if (looks_like_feature(name))
            text_printf(&note, "%s%s", named++ == 0 ? "read " : ", ", quote(name).text);
    }
    if (named == 0)
        return;
    text_printf(&note, " as %s; the special cells of this game are written with ~, ",
                named == 1 ? "a plain colour" : "plain colours");
    features_write_set(set, &note);
    spec_add_note(spec, "%s", buffer);
}
