// A chain that is applied to one instance, the source. It keeps the instance of every problem along
// the chain, since a witness is converted one reduction at a time:
//
//     instances[0] -> instances[1] -> ... -> the last instance -> the puzzle
//
// The reductions are not trusted. Each witness that one of them gives is checked before the next
// one sees it, and moves are replayed on the referee.
#ifndef HP_REDUCTIONS_APPLIED_CHAIN_H
#define HP_REDUCTIONS_APPLIED_CHAIN_H

#include "reductions/chain.h"

typedef struct {
    Chain chain;
    const Keys *options; // The options of the construction.
    Memory *memory;
    Meter *meter;       // The caller may set it, to put building and embedding under a budget.
    int32_t most_cells; // A larger board is refused. The caller may change this limit.
    Instance instances[MAX_CHAIN_REDUCTIONS + 1]; // The caller fills in the first, the source.
    // What the parts of each instance are called. They are plain until applied_chain_name_parts.
    Names names[MAX_CHAIN_REDUCTIONS + 1];
} AppliedChain;

// Returns an applied chain whose instances are empty. `options` must outlive it. Free it whatever
// happens in between.
AppliedChain applied_chain_new(const Chain *chain, const Keys *options, Memory *memory);
void applied_chain_free(AppliedChain *applied);

// Fills in the other instances from the source. All the functions below need them.
bool applied_chain_map_instances(AppliedChain *applied, hp_error *error);

// Names the parts of every instance after those of the source. Only explanations need that, and
// the chain must not move afterwards.
bool applied_chain_name_parts(AppliedChain *applied, hp_error *error);

static inline const Instance *applied_chain_last_instance(const AppliedChain *applied) {
    return &applied->instances[applied->chain.reduction_count];
}

// Returns what the functions of the chain's construction are given.
BuildInput applied_chain_build_input(const AppliedChain *applied);
// Works out the size of the board, and refuses one of more than `most_cells` cells. `is_too_large`
// tells that from the construction's own refusals.
bool applied_chain_measure(const AppliedChain *applied, Extent *extent, bool *is_too_large,
                           hp_error *error);
// Has the chain's construction build the puzzle, which has no board yet, and opens it. `gadgets`
// may be NULL.
bool applied_chain_build(const AppliedChain *applied, Puzzle *puzzle, Gadgets *gadgets,
                         hp_error *error);

// How the conversion of a witness, or of winning moves, has ended.
typedef enum {
    CONVERSION_VALID,   // The result is a valid witness, or moves that win.
    CONVERSION_INVALID, // A reduction gave something else. This comes with a reason.
    CONVERSION_OUT_OF_MEMORY,
    CONVERSION_STOPPED, // The budget ended before the moves were replayed.
} Conversion;

// Replaces a valid witness of the source by a witness of the last instance.
Conversion applied_chain_forward(const AppliedChain *applied, Witness *witness, char *reason);
// Replaces a valid witness of the last instance by a witness of the source.
Conversion applied_chain_back(const AppliedChain *applied, Witness *witness, char *reason);

// Turns a valid witness of the source into moves, and replays them. The reason is in the verdict.
// The witness is overwritten on the way, and the caller still frees it.
Conversion applied_chain_embed(const AppliedChain *applied, const Puzzle *puzzle, Witness *witness,
                               MoveList *moves, hp_verdict *verdict);
// Turns a wrong witness of the source into the moves that it stands for, of which some may be
// illegal. There are none unless it has the right form all along the chain. The board must have
// gadgets, and the witness is overwritten. Returns false if memory ran out.
bool applied_chain_attempt(const AppliedChain *applied, Witness *witness, MoveList *moves);
// Turns winning moves into a witness of the source.
Conversion applied_chain_lift(const AppliedChain *applied, const Puzzle *puzzle,
                              const MoveList *moves, Witness *witness, char *reason);

#endif
