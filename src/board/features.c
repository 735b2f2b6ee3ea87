#include "board/features.h"

const FeatureInfo FEATURES[FEATURE_COUNT] = {
    [HP_FEATURE_NONE] = {"", "", "", .has_colour = true},
    [HP_FEATURE_HOLE] = {"~", "holes", "", .stays = true},
    [HP_FEATURE_DEALT] = {"?", "dealt cells", "", .has_colour = false},
    [HP_FEATURE_ROW] = {"row", "row gems", "clears its row", .has_colour = true},
    [HP_FEATURE_COLUMN] = {"column", "column gems", "clears its column", .has_colour = true},
    [HP_FEATURE_BOMB] = {"bomb", "bombs", "bomb: clears the cells round it", .has_colour = true},
    [HP_FEATURE_RAINBOW] = {"rainbow", "rainbow gems", "rainbow: clears a kind",
                            .has_colour = false},
    [HP_FEATURE_ANCHOR] = {"anchor", "anchors", "anchor: must reach the bottom",
                           .has_colour = false},
    [HP_FEATURE_BLOCKER] = {"blocker", "hits on blockers", "blocker, with its hits",
                            .takes_hits = true, .stays = true},
    [HP_FEATURE_JELLY] = {"jelly", "layers of jelly", "jelly", .is_cover = true,
                          .takes_hits = true},
    [HP_FEATURE_ICE] = {"ice", "layers of ice", "ice", .is_cover = true, .takes_hits = true},
};

static bool is_word_of(FeatureSet set, hp_feature feature) {
    return (set & FEATURE_BIT(feature)) && !feature_is_sign(feature);
}

hp_feature feature_named(Span name, FeatureSet set) {
    for (hp_feature feature = HP_FEATURE_HOLE; (int)feature < FEATURE_COUNT; feature++)
        if (is_word_of(set, feature) && span_is(name, FEATURES[feature].name))
            return feature;
    return HP_FEATURE_NONE;
}

bool text_names_feature(Span text) {
    for (span_take_until(&text, '+'); text.length > 0; span_take_until(&text, '+')) {
        Span rest = text;
        if (is_letter(text.start[0]) &&
            feature_named(span_take_token(&rest, is_letter), ~(FeatureSet)0) != HP_FEATURE_NONE)
            return true;
    }
    return false;
}

void features_write_set(FeatureSet set, Text *text) {
    const char *separator = "";
    for (hp_feature feature = HP_FEATURE_HOLE; (int)feature < FEATURE_COUNT; feature++) {
        if (!is_word_of(set, feature))
            continue;
        const bool is_last = set >> feature == 1;
        text_printf(text, "%s+%s", is_last && separator[0] ? " and " : separator,
                    FEATURES[feature].name);
        separator = ", ";
    }
}

static void write_feature(hp_feature feature, int count, Text *text) {
    if (feature == HP_FEATURE_NONE)
        return;
    text_printf(text, "%s%s", feature_is_sign(feature) ? "" : "+", FEATURES[feature].name);
    if (count > 1)
        text_printf(text, "%d", count);
}

void features_write_cell(const char *colour, CellFeatures features, Text *text) {
    if (FEATURES[features.piece].has_colour)
        text_add(text, colour);
    write_feature(features.piece, features.hits, text);
    write_feature(features.cover, features.layers, text);
}
