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
} Passage;

// `options` must outlive it. Free it whatever happens in between.
Passage passage_new(const Chain *chain, const Keys *options, Memory *memory);
void passage_free(Passage *passage);

// Fills the other instances. The rest of the functions need that.
bool passage_follow_links(Passage *passage, hp_error *error);

static inline const Instance *passage_last_instance(const Passage *passage) {
    return &passage->instances[passage->chain.link_count];
}

// Builds and opens the puzzle, which has no board yet. `gadgets` may be NULL.
bool passage_build(const Passage *passage, Puzzle *puzzle, Gadgets *gadgets, hp_error *error);

// Each replaces a valid witness by one for the other end of the links. It is DECIDED_NO, with a
// reason, if a link gives an invalid one, and UNDECIDED if memory ran out.
Decision passage_forward(const Passage *passage, Witness *witness, char *reason);
Decision passage_back(const Passage *passage, Witness *witness, char *reason);

// Turns a valid witness of the source into moves; DECIDED_YES if they win. It uses the witness up.
Decision passage_embed(const Passage *passage, const Puzzle *puzzle, Witness *witness,
                       MoveList *moves, hp_verdict *verdict);
// Turns winning moves into a witness of the source; DECIDED_YES if that is valid.
Decision passage_lift(const Passage *passage, const Puzzle *puzzle, const MoveList *moves,
                      Witness *witness, char *reason);

#endif
