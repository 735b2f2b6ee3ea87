// Deductions on a course, all cells at once.
#ifndef HP_GAMES_HIDATO_SOLVER_DEDUCE_H
#define HP_GAMES_HIDATO_SOLVER_DEDUCE_H

#include "games/hidato/solver/candidates.h"

// Each level adds to those before it.
typedef enum {
    LEVEL_EASY,    // a number must touch its placed neighbours
    LEVEL_MEDIUM,  // and lie on a way of the right length between the placed numbers around it
    LEVEL_HARD,    // and be no dead end; and every cell needs a number
    LEVEL_EXPERT,  // and of a few places for a number, all but one end in a contradiction by those
    LEVEL_MACHINE, // for the solvers: LEVEL_HARD, and a way must pass each cell that no other can
                   // reach
} Level;
#define LEVEL_NAMES "easy, medium, hard, expert"

enum { MOST_PLACES_TO_TRY = 3 };

// Rules out cells once, and places nothing. False after a contradiction.
bool deduce_narrow(const Course *course, State *state, Level level);
// Narrows, and places what is forced, until nothing changes. It leaves out the trials of
// LEVEL_EXPERT.
bool deduce(const Course *course, State *state, Level level);
// Leaves the number only this cell; the next `deduce` places it.
void deduce_assume(const Course *course, State *state, int32_t slot, int32_t bit);
// Does the assumption end in a contradiction? `trial` is room for a state.
bool deduce_refutes(const Course *course, const State *state, int32_t slot, int32_t bit,
                    State *trial);
// Goes on at LEVEL_EXPERT from a state at rest, and returns whether that places the slot `wanted`.
// `truth` has each number's bit in a solution, which saves trying those.
bool deduce_by_trials(const Course *course, State *state, State *trial, const int32_t *truth,
                      int32_t wanted);

#endif
