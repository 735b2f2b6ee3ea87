// The circuit that two of the match-three boards build from a formula of 1in3sat. This file says
// where its parts go, and from_1in3sat.c and five_kinds.c each draw them in their own way.
// docs/papers/match3-slots.md gives the argument in full, and says how far it is checked.
//
// Almost the whole board is filler, in a pattern that never matches. The rest is *slots*. A slot
// has gems in three neighbouring columns, which are not level at first. Once its columns have
// fallen by the right amounts, the gems line up and pop, and all three columns fall by one more
// unit.
//
// A slot lies at a *site*, which counts from 0 on the left, and at a *level*, which counts from 0
// at the bottom. Neighbouring sites share a column. The *counter* of a site, as a slot sees it, is
// the number of slots at that site that have popped and lie at a lower level. So a slot can wait
// for its neighbours: it pops when the counter of the site on its left is in its set `left`, and
// that of the site on its right is in its set `right`. A row of slots in which each sets off the
// next is a *wave*.
//
// With m clauses, the last site is L = 3m + 3. Every third site in between belongs to a clause:
//
//     site    0      1      2    3          4    5    6          ...   L - 1   L
//             next   true        clause 1             clause 2         goal
//
// Play goes through one *stage* for each of the n variables, from the bottom up. When stage i
// begins, counting from 0, the two outer sites have the counter i, and the others 2i. A clause has
// 3 more for each of its variables that is true so far.
//
// 1. To make the variable true, the player pops the stage's SLOT_TRUE. That starts the *choice
//    wave*, which adds 1 to every counter from site 1 on, and 3 more at each clause that has the
//    variable.
// 2. The player then pops SLOT_NEXT, after which SLOT_TRUE can no longer pop. That starts the *step
//    wave*, which adds what each counter still lacks for the next stage.
//
// Stage n has no choice. Its SLOT_NEXT starts the *check wave*, which passes a clause only if its
// counter is 2n + 3, that is, if exactly one of its variables is true. The wave ends in SLOT_GOAL.
#ifndef HP_REDUCTIONS_MATCH3_SLOTS_H
#define HP_REDUCTIONS_MATCH3_SLOTS_H

#include "reductions/reduction.h"

enum {
    // Each stage starts this many levels above the one before. Its waves climb to the right, by two
    // levels a site, so those of successive stages run side by side.
    LEVELS_PER_STAGE = 15,
    TRUE_SLOT_LEVEL = 4, // SLOT_TRUE lies this many levels above its stage's SLOT_NEXT.
    // A slot accepts up to two counters, and beside a clause four times as many.
    MAX_ACCEPTED_COUNTERS = 8,
};

// The counters of a neighbouring site at which a slot can pop.
typedef struct {
    int64_t items[MAX_ACCEPTED_COUNTERS];
    int count;
} CounterSet;

static inline CounterSet counter_is(int64_t counter) {
    return (CounterSet){.items = {counter}, .count = 1};
}

typedef enum {
    SLOT_PLAIN, // It pops by itself.
    SLOT_NEXT,  // It waits for the player, who pops it to end a stage.
    SLOT_TRUE,  // It waits for the player, who pops it to make a variable true.
    SLOT_GOAL,  // It pops by itself, and holds the gem that the player must pop.
} SlotRole;

typedef struct {
    SlotRole role;
    int64_t stage, site, level;
    CounterSet left, right;
} Slot;

// To receive the slots, make this the first member of a struct of your own.
typedef struct SlotVisitor SlotVisitor;
struct SlotVisitor {
    void (*visit)(SlotVisitor *visitor, Slot slot);
};

// Visits every slot of the formula's circuit.
void slots_visit(const Instance *formula, SlotVisitor *visitor);

// These two explain the gadgets that both boards have.
#define SLOTS_CLAUSE_MECHANISM                                                                     \
    "The gems of the last wire start one such fall too high here. With no true variable they "     \
    "stay too high, and with two they end too low, so the last cascade passes only for exactly "   \
    "one."
#define SLOTS_GOAL_ROLE                                                                            \
    "The goal gem lies here, beyond all the clauses. No swap can reach it, so only the last "      \
    "cascade can pop it."

// Returns the site of a clause. Clauses count from 0.
static inline int64_t slots_clause_site(size_t clause) {
    return 3 * (int64_t)clause + 3;
}

static inline int64_t slots_last_site(const Instance *formula) {
    return slots_clause_site(formula->rows.count);
}

// Returns the number of levels that the circuit takes. SLOT_GOAL is at the highest of them.
static inline int64_t slots_level_count(const Instance *formula) {
    return LEVELS_PER_STAGE * formula->element_count + 2 * slots_last_site(formula);
}

#endif
