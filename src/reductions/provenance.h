// The provenance of a puzzle is its record of how a reduction made it. It is kept in the keys that
// start with `source`, so that `embed` and `lift` need no other file:
//
//     source-chain: sat 3sat dots
//     source-variant: unlimited
//     source-instance: p cnf 2 1 / 1 -2 0
//
// The instance is written as in its own file, with a slash for each line end. An option NAME of the
// construction is kept as source-NAME. The gadgets are not stored. The board is built again from
// these keys, which gives the gadgets and shows whether the puzzle was edited.
#ifndef HP_REDUCTIONS_PROVENANCE_H
#define HP_REDUCTIONS_PROVENANCE_H

#include "reductions/applied_chain.h"

// Fills the empty text with the file of an instance, as the key source-instance holds it.
void provenance_write_on_one_line(Span file, Text *text);
// Adds the source keys to the spec. The chain must end in a construction.
bool provenance_write(const AppliedChain *applied, PuzzleSpec *spec, hp_error *error);

// The source keys, read back. It must not move afterwards, since `applied` points at `options`.
typedef struct {
    Keys options;
    AppliedChain applied;
    bool rules_changed; // True if the game's keys are not those that the construction sets.
} Provenance;

// Reads the source keys and maps the instances. It refuses a puzzle that has no such keys, or whose
// board is not the one that they give. Free the provenance even then. The meter, which may be NULL,
// becomes that of the chain, and the error is HP_OVER_BUDGET if it stops the work, or if its run
// has no memory for a second copy of the board. Unless `gadgets` is NULL, it also names the parts
// of the instances, and fills that empty list.
bool provenance_read(Provenance *provenance, const Puzzle *puzzle, Gadgets *gadgets, Meter *meter,
                     hp_error *error);
void provenance_free(Provenance *provenance);

// Returns the Construction.filler of the puzzle's construction, or "" if there is none.
const char *provenance_filler(const Puzzle *puzzle);

#endif
