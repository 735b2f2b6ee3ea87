// The wiring that the match-three boards share. docs/papers/match3.md explains it.
//
// A slot lies at a position and a level. It fires once the number of fired slots below it at the
// position to its left is among its left tags, and likewise on its right.
#ifndef HP_REDUCTIONS_MATCH3_SLOTS_H
#define HP_REDUCTIONS_MATCH3_SLOTS_H

#include "reductions/reduction.h"

enum { STAGE_LEVELS = 15, MOST_TAGS = 8 };

typedef struct {
    int64_t items[MOST_TAGS];
    int count;
} Tags;

// The player fires SLOT_NEXT and SLOT_TRUE.
typedef enum { SLOT_PLAIN, SLOT_NEXT, SLOT_TRUE, SLOT_GOAL } SlotRole;

typedef struct {
    int64_t stage, position, level;
    Tags left, right;
    SlotRole role;
} Slot;

typedef struct SlotDrawer SlotDrawer;
struct SlotDrawer {
    void (*draw)(SlotDrawer *drawer, Slot slot);
};

static inline Tags tag(int64_t only) {
    return (Tags){{only}, 1};
}

static inline int64_t last_position(const Instance *formula) {
    return 3 * (int64_t)formula->rows.count + 3;
}

static inline int64_t clause_position(size_t clause) {
    return 3 * (int64_t)clause + 3;
}

// The slots fill the levels below this one; the goal's is the last of them.
static inline int64_t level_count(const Instance *formula) {
    return STAGE_LEVELS * formula->element_count + 2 * last_position(formula);
}

void draw_slots(const Instance *formula, SlotDrawer *drawer);
// Fills the other cells: C and D by turns in even columns, E and F in odd ones. With `skipping`,
// the cells already drawn do not count as turns.
void draw_filler(Canvas *canvas, bool skipping);
#define FILLER_COLOURS "C D E F"
bool add_swap_upward(MoveList *moves, int64_t x, int64_t y);

// The board of five kinds, in five_kinds.c.
bool five_kinds_size(const BuildInput *source, Extent *extent, hp_error *error);
void five_kinds_build(const BuildInput *source, Canvas *canvas);
bool five_kinds_embed(const BuildInput *source, const Witness *witness, MoveList *moves);
void five_kinds_lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                     Witness *witness);

#endif
