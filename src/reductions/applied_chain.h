// One instance on its way along a chain: what it becomes at each stop, and how a witness travels.
#ifndef HP_REDUCTIONS_APPLIED_CHAIN_H
#define HP_REDUCTIONS_APPLIED_CHAIN_H

#include "reductions/chain.h"

typedef struct {
    Chain chain;
    const Keys *options;
    Memory *memory;
    int32_t most_cells;
    Instance instances[MOST_LINKS + 1]; // the caller fills the first
} AppliedChain;

// `options` must outlive it. Free it whatever happens in between.
AppliedChain applied_chain_new(const Chain *chain, const Keys *options, Memory *memory);
void applied_chain_free(AppliedChain *applied);

// Fills the other instances. The rest of the functions need that.
bool applied_chain_follow_links(AppliedChain *applied, hp_error *error);

static inline const Instance *applied_chain_last_instance(const AppliedChain *applied) {
    return &applied->instances[applied->chain.link_count];
}

// Builds and opens the puzzle, which has no board yet. `gadgets` may be NULL.
bool applied_chain_build(const AppliedChain *applied, Puzzle *puzzle, Gadgets *gadgets,
                         hp_error *error);

// Each replaces a valid witness by one for the other end of the links. It is DECIDED_NO, with a
// reason, if a link gives an invalid one, and UNDECIDED if memory ran out.
Decision applied_chain_forward(const AppliedChain *applied, Witness *witness, char *reason);
Decision applied_chain_back(const AppliedChain *applied, Witness *witness, char *reason);

// Turns a valid witness of the source into moves; DECIDED_YES if they win. It uses the witness up.
Decision applied_chain_embed(const AppliedChain *applied, const Puzzle *puzzle, Witness *witness,
                             MoveList *moves, hp_verdict *verdict);
// Turns winning moves into a witness of the source; DECIDED_YES if that is valid.
Decision applied_chain_lift(const AppliedChain *applied, const Puzzle *puzzle,
                            const MoveList *moves, Witness *witness, char *reason);

#endif
