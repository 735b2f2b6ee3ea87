// Reads the features that a file writes in the cells of a board, as board/features.h shows them.
#ifndef HP_GAME_LEVEL_READ_FEATURES_H
#define HP_GAME_LEVEL_READ_FEATURES_H

#include "format/puzzle_spec.h"

// Moves the features out of the names of the cells and into Grid.features, so that the symbols are
// only colours. It refuses a feature that is not in the set, and changes nothing on a plain board.
bool grid_read_features(Grid *grid, FeatureSet set, hp_error *error);

// Adds a note if a colour has a name such as "ice", whose writer may have meant a feature.
void note_colours_named_as_features(PuzzleSpec *spec, FeatureSet set);

#endif
