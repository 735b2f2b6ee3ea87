// What all the boards for independent-set share. Each has a pile of red *planks*, one for each
// vertex, and the player chooses k vertices by removing their planks.
#ifndef HP_REDUCTIONS_SAMEGAME_PLANKS_H
#define HP_REDUCTIONS_SAMEGAME_PLANKS_H

#include "reductions/samegame/column.h"

// The planks as they lie in the leftmost column. That of vertex 1 is on the floor.
typedef struct {
    int64_t count, k;
    int64_t spacing; // The number of rows from the bottom of one plank to that of the next.
} Planks;

// Returns the lowest row of a vertex's plank, or INT64_MAX if that overflows. Vertices count from
// 1, and `count` + 1 stands for whatever lies on top of the pile.
int64_t planks_row(Planks planks, int64_t vertex);

// Adds the clicks on the planks of the first k vertices of the witness, or of all if it has fewer.
// Returns false if memory ran out.
bool planks_embed(Planks planks, const Witness *witness, MoveList *moves);

// Replays the moves until k planks or more are gone, and adds their vertices to the witness.
void planks_lift(Planks planks, Referee *referee, const MoveList *moves, Witness *witness,
                 Memory *memory);

// Narrates a click that takes one plank before k are gone, and returns false for any other. The
// planks must be the gadgets of the kind "plank". `cut` says what choosing both ends of an edge
// does.
bool planks_narrate_choice(Narrator *narrator, const char *cut);
// Returns true if the planks that were chosen so far include both ends of an edge.
bool planks_have_cut(Narrator *narrator);

// Draws a board of one cell for an instance whose answer is obvious. `reason` starts its note.
void planks_draw_fixed_board(bool is_won, const char *reason, Canvas *canvas);
// Does that for an instance whose k is 0 or above the number of vertices.
void planks_draw_board_for_extreme_k(Planks planks, Canvas *canvas);

#endif
