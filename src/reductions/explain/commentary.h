// A running commentary on a game in progress. It keeps a narrator level with the player's moves,
// whether they are played or taken back.
#ifndef HP_REDUCTIONS_EXPLAIN_COMMENTARY_H
#define HP_REDUCTIONS_EXPLAIN_COMMENTARY_H

#include "reductions/explain/proof.h"

// Start one as {.proof = ...}, with a proof that exists. It must not move afterwards.
typedef struct {
    const Proof *proof;
    bool is_open;
    Narrator narrator; // Its `reason` and `decided` are those after the moves.
    MoveList moves;    // The moves that it has taken.
} Commentary;

// Brings the narrator to the end of the first `count` moves, which are legal. Returns false if
// memory ran out.
bool commentary_follow(Commentary *commentary, const MoveList *moves, size_t count);
void commentary_close(Commentary *commentary);

#endif
