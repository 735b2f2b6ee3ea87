// The circuit of slots.h on a board with five kinds of gem: A, and the filler. It is tested on
// small cases only, and its argument is a sketch.
//
// A slot is drawn as in from_1in3sat.c, but with a single A for each domino, and three times, one
// copy above another. The copies pop together, so a unit of fall is three rows. The gems of a slot
// are thus always a multiple of three rows apart, and no swap can line them up.
//
// So no slot can wait for the player. SLOT_TRUE is a plain slot here, and site 0 with its SLOT_NEXT
// is left out. The player pops *starters* instead, each of which lowers its own column by one unit:
//
//     A
//     .     The swap of this filler gem with the A above it pops the three.
//     A
//     A
//
// Each stage has a *step starter* in column 0, the left column of site 1, which takes the place of
// SLOT_NEXT. Each but the last has a *choice starter* in column 2, which sites 1 and 2 share. The
// stage's slots there are drawn one unit higher for each choice starter up to their own, and so
// they wait for those.
//
// The starters are the only legal moves, and can be played in any order. A variable is true if its
// choice starter, and all the starters of earlier stages, are played before its step starter.
#ifndef HP_REDUCTIONS_MATCH3_FIVE_KINDS_H
#define HP_REDUCTIONS_MATCH3_FIVE_KINDS_H

#include "reductions/reduction.h"

// These are the four functions of a Construction.
bool five_kinds_size(const BuildInput *input, Extent *extent, hp_error *error);
void five_kinds_build(const BuildInput *input, Canvas *canvas);
bool five_kinds_embed(const BuildInput *input, const Witness *witness, MoveList *moves);
void five_kinds_lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                     Witness *witness);

#endif
