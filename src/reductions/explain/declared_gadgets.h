// The gadgets that a puzzle's own keys declare, so that an author's board is drawn and explained as
// ours are:
//
//     source-problem: Set Cover
//     source-idea: A square wipes its set's colour out of the elements.
//     source-gadget-1: set A; 0,0; 2x2; This square chooses the set.
//
// The end of a gadget's key is free. Gadgets whose labels start with the same word are of one kind.
#ifndef HP_REDUCTIONS_EXPLAIN_DECLARED_GADGETS_H
#define HP_REDUCTIONS_EXPLAIN_DECLARED_GADGETS_H

#include "puzzle/puzzle.h"
#include "reductions/narrator.h"

// It must not move once it is read.
typedef struct {
    Construction construction; // It builds nothing, and has only a game and a Teaching.
    Teaching teaching;
    const char *problem; // The title of the source problem, or NULL.
    char *kinds;         // The kinds of the gadgets, one after another.
} DeclaredGadgets;

bool declares_gadgets(const Puzzle *puzzle);
// Fills the empty list. The puzzle must outlive the result. Free that even after a failure.
bool declared_gadgets_read(DeclaredGadgets *declared, const Puzzle *puzzle, Gadgets *gadgets,
                           hp_error *error);
void declared_gadgets_free(DeclaredGadgets *declared);
// Refuses a puzzle that declares a gadget badly.
bool declared_gadgets_check(const Puzzle *puzzle, hp_error *error);

#endif
