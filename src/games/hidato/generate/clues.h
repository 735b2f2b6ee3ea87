// Chooses the clues of a generated Hidato. It starts with every number of a path as a clue, and
// takes away each clue that the deductions of the wanted level can put back. So the solution is
// unique.
#ifndef HP_GAMES_HIDATO_GENERATE_CLUES_H
#define HP_GAMES_HIDATO_GENERATE_CLUES_H

#include "games/hidato/grade/steps.h"

// The caller gives it the finder and the arrays.
typedef struct {
    StepFinder *finder;      // Its solution is the path, and its cells get the clues.
    const int32_t *partners; // A cell is a clue exactly if its partner is. They go by index.
    int32_t *order;          // Working space for N numbers.
} ClueChooser;

// The clues 1 and N stay, as is the custom. Returns false if the level below can solve the puzzle.
bool choose_clues(ClueChooser *chooser, DeductionLevel level, Random *random);

#endif
