// The filler and the swaps that both match-three boards use.
#ifndef HP_REDUCTIONS_MATCH3_GEMS_H
#define HP_REDUCTIONS_MATCH3_GEMS_H

#include "reductions/reduction.h"

#define MATCH3_FILLER_COLOURS "C D E F"

// The filler of a column must still alternate once the gems of the slots have popped.
typedef enum {
    FILLER_BY_ROW,        // The row decides. This suits slots whose gems go two at a time.
    FILLER_SKIPPING_GEMS, // The cells that are drawn already do not count.
} FillerAlternation;

// Fills every cell that is still empty: with C and D by turns in the even columns, and with E and F
// in the odd ones. Two filler gems of one kind are thus never neighbours, however the columns fall.
void match3_draw_filler(Canvas *canvas, FillerAlternation alternation);

// Adds a swap of x,y with the gem above it. Returns false if memory ran out.
bool match3_add_swap_upward(MoveList *moves, int64_t x, int64_t y);

#endif
