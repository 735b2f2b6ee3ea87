// The features of a level's cells: what a cell may carry beside a colour. A file writes them after
// the colour, each with a plus sign, and a number says how many hits one takes:
//
//     R+row    ?+ice3    +anchor    +blocker2+jelly
//
// A feature is a piece or a cover. A *piece* is what the cell holds, and may fall. A *cover* stays
// on its cell, and loses a layer whenever a tile is removed there.
#ifndef HP_BOARD_FEATURES_H
#define HP_BOARD_FEATURES_H

#include "hardplay/session.h"
#include "text/text.h"

enum { FEATURE_COUNT = HP_FEATURE_ICE + 1, MAX_HITS = 9 };

// A zeroed value stands for a plain cell.
typedef struct {
    uint8_t piece;  // An hp_feature.
    uint8_t hits;   // The hits that the piece can still take, if it is a blocker.
    uint8_t cover;  // An hp_feature. It is none once the last layer has gone.
    uint8_t layers; // The layers of the cover.
} CellFeatures;

// A set of features, with one bit for each.
typedef uint32_t FeatureSet;
#define FEATURE_BIT(feature) ((FeatureSet)1 << (feature))

typedef struct {
    const char *name;    // As a file writes it, without the plus sign.
    const char *units;   // What a goal counts of it, in the plural.
    const char *meaning; // Its entry in a legend.
    bool is_cover;
    bool has_colour; // True for a piece that is a tile of some colour.
    bool takes_hits;
    bool stays; // True for a piece that never moves.
} FeatureInfo;

extern const FeatureInfo FEATURES[FEATURE_COUNT];

// A hole and a cell that is dealt are written as one sign, in the place of a colour.
static inline bool feature_is_sign(hp_feature feature) {
    return feature == HP_FEATURE_HOLE || feature == HP_FEATURE_DEALT;
}

static inline bool has_features(CellFeatures features) {
    return features.piece != HP_FEATURE_NONE || features.cover != HP_FEATURE_NONE;
}

// Returns how many hits, layers or pieces of this feature the cell has.
static inline int32_t features_count(CellFeatures features, hp_feature feature) {
    if (features.cover == feature)
        return features.layers;
    return features.piece != feature ? 0 : features.hits > 0 ? features.hits : 1;
}

// Returns the feature of the set that has this name, or HP_FEATURE_NONE.
hp_feature feature_named(Span name, FeatureSet set);

// Returns true if the text has a plus sign and then the name of a feature, as only a cell has.
bool text_names_feature(Span text);

// Adds the features of the set as a file writes them, such as "+anchor and +ice".
void features_write_set(FeatureSet set, Text *text);

// Adds a cell as a file writes it. `colour` is the name of its symbol.
void features_write_cell(const char *colour, CellFeatures features, Text *text);

#endif
