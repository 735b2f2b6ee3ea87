// 1in3sat to match-three with the gadgets that Guala, Leucci and Natale show in their slides. The
// slides do not give a whole board, and docs/papers/match3-wires.md says which parts are ours.
//
// Column 0 is the *sequencer*. It pops by itself from the top down, and sets off the gadgets beside
// it as it passes them. From the top, the board holds the *goal wire* and then these gadgets for
// each variable:
//
//     choice activator, choice wire   The sequencer waits here. One swap activates the wire, which
//                                     lowers the variable's *clause columns* by 2 mod 6 and the
//                                     other columns by multiples of 6. It may be skipped. Another
//                                     swap lets the sequencer go on.
//     first displacer                 These three take a skipped choice wire apart, so that no
//     automatic wires                 later fall sets it off.
//     second displacer
//
// When the sequencer is used up, its top gem has fallen to the *check point*. From there the player
// walks along the goal wire, with a swap for each *segment* of three columns. The segment in a
// clause's columns is in the right row only if exactly one of its variables is true.
//
// The goal wire is drawn for two numbers of true variables only. So there are *padding variables*,
// which are in no clause, and with which the player makes up that number.
#ifndef HP_REDUCTIONS_MATCH3_WIRES_H
#define HP_REDUCTIONS_MATCH3_WIRES_H

#include "reductions/reduction.h"

enum {
    WIRES_SEQUENCER_COLUMN = 0, // A swap here lets the sequencer go on.
    WIRES_CHOICE_COLUMN = 2,    // A swap here activates a choice wire.
    // The lower cells of those two swaps lie this many rows above the bottom of their activator.
    WIRES_NEXT_ROW = 8,
    WIRES_CHOICE_ROW = 9,
    WIRES_SEGMENT_WIDTH = 3,
};

// The numbers from which all places on the board follow. The letters are those of the manual.
typedef struct {
    int64_t clauses;   // m
    int64_t variables; // N, which counts the padding variables. They come last.
    int64_t most_true; // T. The goal wire can be entered if T - 1 or T variables are true.
    int64_t under;     // The rows that a variable's gadgets take under its activator.
    int64_t pitch;     // The rows from one variable to the next.
    int64_t stack;     // The rows of the sequencer's lower part.
    int64_t length;    // The rows of the whole sequencer.
    int64_t check_row; // The row of the check point.
} WiresLayout;

// Returns false if memory ran out.
bool wires_layout(const Instance *formula, WiresLayout *layout);

// Returns the bottom row of an activator. Variables count from 0 here.
static inline int64_t wires_activator_row(const WiresLayout *layout, int64_t variable) {
    return (layout->variables - 1 - variable) * layout->pitch + layout->under;
}

// Returns the leftmost of a clause's three columns. Clauses count from 0.
static inline int64_t wires_clause_column(int64_t clause) {
    return 6 * clause + 7;
}

static inline int64_t wires_segment_count(const WiresLayout *layout) {
    return 2 * layout->clauses + 5;
}

// These are the four functions of a Construction.
bool wires_size(const BuildInput *input, Extent *extent, hp_error *error);
void wires_build(const BuildInput *input, Canvas *canvas);
bool wires_embed(const BuildInput *input, const Witness *witness, MoveList *moves);
void wires_lift(const BuildInput *input, Referee *referee, const MoveList *moves, Witness *witness);

extern const Teaching WIRES_TEACHING;

#endif
