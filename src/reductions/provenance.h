// The `source` keys, in which a puzzle records how it was made:
//
//     source-chain: sat 3sat dots
//     source-variant: unlimited
//     source-instance: p cnf 2 1 / 1 -2 0
//
// The instance is its file, with / for a line end. An option NAME is kept as source-NAME.
#ifndef HP_REDUCTIONS_PROVENANCE_H
#define HP_REDUCTIONS_PROVENANCE_H

#include "reductions/applied_chain.h"

bool origin_write(const Passage *passage, Sheet *sheet, hp_error *error);

// It must not move once it is read.
typedef struct {
    Keys options;
    Passage passage;
    bool rules_changed; // the puzzle's keys are no longer those that the construction gave it
} Origin;

// Refuses a puzzle whose board is not the one that its source gives. Free it even then.
bool origin_read(Origin *origin, const Puzzle *puzzle, Memory *memory, hp_error *error);
void origin_free(Origin *origin);

// A puzzle that no reduction made, or whose board was edited, has none.
bool origin_find_gadgets(const Puzzle *puzzle, Gadgets *gadgets, hp_error *error);
// The filler of its construction, or "".
const char *origin_filler(const Puzzle *puzzle);

#endif
