// How near a position is to its goal, as one number that the bots try to raise.
#ifndef HP_GAME_CHANCE_ASSESSMENT_H
#define HP_GAME_CHANCE_ASSESSMENT_H

#include "game/position.h"

typedef struct {
    int64_t score;
    // Its unit is one point, or one tile of a colour that the goal asks for. Only differences
    // between positions of one puzzle have a meaning.
    double progress;
    bool is_won; // It is never true under the goal `best-score`.
} Assessment;

// The progress for any tile that is removed while the goal is not a score. It makes room for tiles
// that the goal does ask for.
#define PROGRESS_OF_ANY_TILE 0.2

// Returns the progress for one piece, hit or layer of a feature, or 1 for HP_FEATURE_NONE.
double progress_of_feature(hp_feature feature);

// This is for a fast engine, in a game whose goal and score follow from its facts alone.
Assessment assess_facts(const Goal *goal, const Facts *facts);
// The move limit plays no part.
Assessment assess_position(const Setup *setup, const void *position);

// Returns how many tiles of the colour count for the goal, which is INT32_MAX for a score.
int32_t tiles_wanted(const Goal *goal, const Facts *facts, Symbol colour);
// Returns how much of the feature the goal still asks for.
int32_t features_wanted(const Goal *goal, const Facts *facts, hp_feature feature);

#endif
