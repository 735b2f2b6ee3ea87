// The gadgets of the boards whose goal is to collect two stars, after Misra, "TwoDots is
// NP-Complete". Between the stars stands one dot of each of several colours. Such a dot has no
// neighbour of its colour, so only a square can remove it, and that square must form in a *slot*:
//
//     goal column       a slot of colour c, which holds L
//          *                 .  c
//          cm                c  L
//          :                 c  c
//          c1
//          *
//
// A slot becomes a square only once a square has wiped the colour L, which must form elsewhere.
#ifndef HP_REDUCTIONS_DOTS_STARS_H
#define HP_REDUCTIONS_DOTS_STARS_H

#include "reductions/dots/moves.h"

enum {
    GADGET_PITCH = 3, // A gadget takes a column of blanks and its own two columns.
    SLOT_HEIGHT = 3,
};

// Draws the two stars in column 0, with this many cells between them, and sets the goal. They are
// the first gadget. `noun` says what each of those cells stands for.
void stars_draw(Canvas *canvas, int64_t gap, const char *noun);
// Says what a move in the goal column means.
void stars_narrate_goal(Narrator *narrator);
// Draws a slot with its bottom left cell at `at`.
void stars_draw_slot(Canvas *canvas, Cell at, Symbol colour, Symbol held);

// Replays the moves. Returns a flag for each symbol, which is set if a square wiped that colour, or
// NULL if memory ran out. The caller frees the flags.
bool *stars_find_wiped_colours(Referee *referee, const MoveList *moves, Memory *memory);

#endif
