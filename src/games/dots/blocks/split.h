// A board with no refill, cut into blocks, with all that each block can do.
//
// A dot never changes its column, so no path crosses between neighbouring columns that share no
// colour. Such cuts leave blocks that affect each other only when a square *wipes* a colour off the
// whole board, which can happen once for each colour. So a block's part in any game is a *script*:
// its own paths and squares, and wipes that come from elsewhere, in some order.
#ifndef HP_GAMES_DOTS_BLOCKS_SPLIT_H
#define HP_GAMES_DOTS_BLOCKS_SPLIT_H

#include "games/dots/dots.h"

typedef enum { DEED_PATH, DEED_SQUARE, DEED_WIPED } DeedKind;

typedef struct {
    DeedKind kind;
    Symbol colour;
    size_t move;  // of a path or a square, in the list of moves
    int32_t rank; // of a path in a lone column: the dots of its colour below it
} Deed;

typedef struct {
    size_t first_deed, deed_count;
    int32_t paths;
} Script;

// Wipes only ever help in a lone column, where they bring dots together. Its scripts say which
// wipes they need, and can be played after all of them. Elsewhere a script gives the order of its
// wipes, and any other wipe of the block's colours must come later.
typedef struct {
    int32_t left, width;
    size_t first_colour, colour_count;
    size_t first_script, script_count;
} Block;

typedef struct {
    Memory *memory;
    bool *can_wipe; // by colour; false only if no square of it can ever form
    int32_t *dots;  // by colour
    Block *blocks;
    Symbol *colours;
    Script *scripts;
    Deed *deeds;
    size_t block_count, colour_count, script_count, deed_count;
    size_t block_room, colour_room, script_room, deed_room;
    MoveList moves;
} Blocks;

// For each block it lists scripts such that any other is no better than one of them, or than doing
// nothing. False if there is only one block, a block is too rich, or the budget ran out.
bool blocks_find(Blocks *blocks, const DotsSetup *setup, Meter *meter);
void blocks_free(Blocks *blocks);

// The dots of this colour that the script's paths take.
int32_t script_hits(const Blocks *blocks, const Script *script, Symbol colour);

#endif
