// The deductions, which take candidates away and place the numbers that have only one left. They
// work on whole sets of cells at a time. The solvers, the hints and the generator all use them.
//
// The words are those of candidates.h. The numbers run from 1 to N, and a number's *candidates* are
// the cells where it may still go. A cell is known by its *bit* in a set. A *slot* is the index of
// a number in the arrays, and is *open* until that number is placed. A *stretch* is a series of
// consecutive open slots, and a cell is *free* while it holds no number.
#ifndef HP_GAMES_HIDATO_SOLVER_DEDUCE_H
#define HP_GAMES_HIDATO_SOLVER_DEDUCE_H

#include "games/hidato/solver/candidates.h"

// Which deductions to use. The first four are the values of the key `difficulty`, and each of them
// adds to those before it.
typedef enum {
    // A number must touch the numbers before and after it, if those are placed.
    LEVEL_EASY,
    // A number must lie on a path of the right length between the placed numbers around it.
    LEVEL_MEDIUM,
    // Only 1 and N may lie in a dead end, and a cell that only one number can reach gets it.
    LEVEL_HARD,
    // A *trial* assumes one of a number's few candidates, and rules it out if LEVEL_HARD then finds
    // a contradiction.
    LEVEL_EXPERT,
    // This has no trials. It adds to LEVEL_HARD that the path of a stretch must pass through each
    // cell that no other stretch can reach.
    LEVEL_SOLVER,
} DeductionLevel;
#define LEVEL_NAMES "easy, medium, hard, expert"

// A number gets trials only if it has at most this many candidates, so that a person can follow.
enum { MAX_CANDIDATES_TO_TRY = 3 };

// Takes candidates away and places numbers, until nothing changes. The state is then *settled*.
// Returns false after a contradiction, or if the run of the board's meter stopped during the work.
// It makes no trials, even at LEVEL_EXPERT.
bool deduce(const CandidateBoard *board, Candidates *state, DeductionLevel level);

// Takes candidates away in one pass, at LEVEL_HARD or below, and places no number. Returns false as
// `deduce` does.
bool deduce_without_placing(const CandidateBoard *board, Candidates *state, DeductionLevel level);

// Leaves the slot only this one of its candidates. The next `deduce` places the number.
void deduce_assume(const CandidateBoard *board, Candidates *state, int32_t slot, int32_t bit);

// Makes one trial, and returns true if it ends in a contradiction. It works in `trial`, which the
// caller may then look at.
bool deduce_refutes(const CandidateBoard *board, const Candidates *state, int32_t slot, int32_t bit,
                    Candidates *trial);

// Returns true if trials refute every candidate of the slot except `kept`.
bool deduce_refutes_all_but(const CandidateBoard *board, const Candidates *state, int32_t slot,
                            int32_t kept, Candidates *trial);

#endif
