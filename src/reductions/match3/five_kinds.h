// 1in3sat to match-three with five kinds of gem. One kind is A, and the other four are *filler*,
// which never matches. docs/papers/match3-slots.md gives the argument in full.
//
// The board draws the circuit of slots.h, which explains these words in full. A *slot* is a set of
// gems in three neighbouring columns, which line up and pop once those columns have fallen by the
// right amounts. Its *site* is its place from left to right, and its *level* is its place from the
// bottom up. The *counter* of a site is how many slots have popped there, and each of them lowers
// its three columns by one *unit*. Play has a *stage* for each of the n variables, and a last one
// that checks the clauses.
//
// A slot has one A in its middle column. For each value that it accepts of a neighbouring site's
// counter, it has an A in the column on that side, that many units higher. The slot is drawn three
// times, one copy above another. The copies pop together, so a unit of fall is three rows. The gems
// of a slot are thus always a multiple of three rows apart, and no swap can line them up.
//
// So no slot can wait for the player, as SLOT_TRUE and SLOT_NEXT do in from_1in3sat.c. SLOT_TRUE is
// a plain slot here, and site 0 with its SLOT_NEXT is left out. The player pops *starters* instead,
// each of which lowers its own column by one unit:
//
//     A
//     .     The swap of this filler gem with the A above it pops the three.
//     A
//     A
//
// Each stage has a *step starter* in column 0, the left column of site 1. It takes the place of
// SLOT_NEXT, so popping it ends the stage. Each stage but the last also has a *choice starter* in
// column 2, which sites 1 and 2 share. In that column, the gems of a stage's slots are drawn one
// unit higher for each choice starter of that stage or an earlier one. So those slots cannot line
// up until all these starters have popped.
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

extern const Teaching FIVE_KINDS_TEACHING;

#endif
