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

bool provenance_write(const AppliedChain *applied, PuzzleSpec *spec, hp_error *error);

// It must not move once it is read.
typedef struct {
    Keys options;
    AppliedChain applied;
    bool rules_changed; // the puzzle's keys are no longer those that the construction gave it
} Provenance;

// Refuses a puzzle whose board is not the one that its source gives. Free it even then.
bool provenance_read(Provenance *origin, const Puzzle *puzzle, Memory *memory, hp_error *error);
void provenance_free(Provenance *origin);

// A puzzle that no reduction made, or whose board was edited, has none.
bool provenance_find_gadgets(const Puzzle *puzzle, Gadgets *gadgets, hp_error *error);
// The filler of its construction, or "".
const char *provenance_filler(const Puzzle *puzzle);

#endif
