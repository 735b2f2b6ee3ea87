// The work of `embed` and `lift`, for a puzzle that a reduction made. To embed is to turn a witness
// of the puzzle's source into winning moves, and to lift is to turn winning moves into a witness.
//
// Neither can go wrong on a sound construction, so a conversion that fails there is an HP_INTERNAL
// error. If the construction has a known flaw, or the user has changed the puzzle's keys, the same
// failure is an answer: the function returns true, and gives the reason.
#ifndef HP_REDUCTIONS_EMBED_LIFT_H
#define HP_REDUCTIONS_EMBED_LIFT_H

#include "hardplay.h"
#include "puzzle/puzzle.h"
#include "search/budget.h"
#include "text/lines.h"

// Embeds the witness that `witness_text` holds. If that is NULL, it first solves the source. If
// the budget ends in any phase, the status is `unknown` and the reason names the phase. It fills in
// `result`, and all of `embedding` but its own `result`, which is the public form of the same. The
// caller frees the result's moves, even after a failure.
bool embed_witness(const Puzzle *puzzle, const Lines *witness_text, const Budget *budget,
                   SolveResult *result, hp_embedding *embedding, hp_error *error);

// Lifts the moves, and writes the witness as text or as JSON. Moves that do not win are an answer
// too, and not an error.
bool lift_moves(const Puzzle *puzzle, const MoveList *moves, bool as_json, hp_lifting *lifting,
                hp_error *error);

#endif
