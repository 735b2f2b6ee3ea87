// A puzzle that a reduction made, opened so that it can be explained: with the instances of its
// chain, the names of their parts, and its gadgets.
#ifndef HP_REDUCTIONS_EXPLAIN_PROOF_H
#define HP_REDUCTIONS_EXPLAIN_PROOF_H

#include "reductions/explain/declared_gadgets.h"
#include "reductions/provenance.h"

// It must not move once it is open.
typedef struct {
    const Puzzle *puzzle;
    // False if no reduction made the puzzle, or its board was edited. It then has no gadgets, and
    // only proof_close may be called.
    bool exists;
    Provenance provenance;
    // True if the puzzle's own keys declare the gadgets. It then has no provenance, and no
    // instances.
    bool is_declared;
    DeclaredGadgets declared;
    Gadgets gadgets;
} Proof;

// A puzzle that is no proof is not an error. Close the proof even after a failure.
bool proof_open(Proof *proof, const Puzzle *puzzle, Memory *memory, hp_error *error);
// Does the same, but refuses a puzzle that is no proof, and says why.
bool proof_require(Proof *proof, const Puzzle *puzzle, hp_error *error);
void proof_close(Proof *proof);

static inline const Construction *proof_construction(const Proof *proof) {
    return proof->is_declared ? &proof->declared.construction
                              : proof->provenance.applied.chain.construction;
}

// ---- The instances of the chain. The user's own is number 0.

static inline size_t proof_instance_count(const Proof *proof) {
    return proof->is_declared ? 0 : proof->provenance.applied.chain.reduction_count + 1;
}

// Returns the title of the problem that the board comes from, or NULL if it is not known.
const char *proof_source_title(const Proof *proof);
const Problem *proof_problem_at(const Proof *proof, size_t index);
// Returns how an instance follows from the one before, or NULL for the first.
const char *proof_idea_at(const Proof *proof, size_t index);
// Adds an instance in words. In a fixed buffer, a long one ends in "...".
void proof_write_instance(const Proof *proof, size_t index, bool as_lines, Text *text);
// Returns true if the instance is the one before it, as a short formula is in 3-SAT.
bool proof_instance_is_unchanged(const Proof *proof, size_t index);

// ---- Moves

// Returns false if memory ran out. Close the narrator even then.
bool proof_open_narrator(const Proof *proof, Narrator *narrator);
// Adds a few sentences on how the moves have ended: the witness that a win gives, or why they are
// stuck. It adds nothing if the game goes on. The narrator has taken all the legal moves. `refusal`
// is as for hp_narrate.
void proof_write_ending(const Proof *proof, const Narrator *narrator, const MoveList *moves,
                        const hp_verdict *verdict, const char *refusal, Text *text);

// Solves the user's instance, and turns the solution into one of the instance with this index, in
// an empty witness. Returns false if a short search finds none. Free the witness even then.
bool proof_find_witness(const Proof *proof, size_t index, Witness *witness);

// Turns a wrong witness into the moves that it stands for, up to the first that is illegal. There
// are none if it cannot be played at all. The witness is overwritten.
bool proof_attempt(const Proof *proof, Witness *witness, MoveList *moves, hp_verdict *verdict,
                   hp_error *error);
// Replays the moves, and drops those after the first that is illegal.
bool cut_after_illegal_move(const Puzzle *puzzle, MoveList *moves, hp_verdict *verdict,
                            hp_error *error);

#endif
