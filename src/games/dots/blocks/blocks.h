// A TwoDots board with no refill, cut into blocks, with all that each block can do.
//
// A dot never changes its column, so no path crosses between neighbouring columns that share no
// colour. Cutting the board at all such places leaves *blocks*. They affect each other only when a
// square *wipes* a colour off the whole board, which can happen once for each colour. So a block's
// part in any game is a *script*: its own paths and squares, and the wipes that come from
// elsewhere, in some order. In this folder, "square" stands for any loop that the rules allow.
//
// A block of one column is a special case. A wipe can only help there, by bringing dots together.
// So its scripts say which wipes they need, and are played after all wipes. The script of a wider
// block gives the order of its wipes, and any other wipe of the block's colours must come later.
//
// split.c cuts the board, scripts.c lists the scripts of each block, sat.c chooses one script for
// each block, and schedule.c merges the chosen scripts into one line.
#ifndef HP_GAMES_DOTS_BLOCKS_BLOCKS_H
#define HP_GAMES_DOTS_BLOCKS_BLOCKS_H

#include "games/dots/dots.h"

typedef enum {
    SCRIPT_STEP_PATH,         // The block plays a path that is no loop.
    SCRIPT_STEP_SQUARE,       // The block plays a square, which wipes its colour.
    SCRIPT_STEP_OUTSIDE_WIPE, // A square in another block wipes the colour.
} ScriptStepKind;

typedef struct {
    ScriptStepKind kind;
    Symbol colour;
    size_t move; // For a path or a square, the index of its move in DotsBlocks.moves.
    // For a path in a block of one column, the number of dots of its colour that are below it. This
    // still finds the path after wipes of other colours have moved it down.
    int32_t dots_below;
} ScriptStep;

typedef struct {
    size_t first_step, step_count; // Its range in DotsBlocks.steps.
    int32_t path_count;            // The number of its steps that are paths.
} BlockScript;

typedef struct {
    int32_t left, width;               // Its columns on the board.
    size_t first_colour, colour_count; // Its range in DotsBlocks.colours.
    size_t first_script, script_count; // Its range in DotsBlocks.scripts.
} DotsBlock;

typedef struct {
    Memory *memory;
    bool *can_wipe;      // For each colour, it is false only if no square of it can ever form.
    int32_t *dot_counts; // For each colour, the number of its dots on the whole board.
    DotsBlock *blocks;   // They go from left to right.
    Symbol *colours;
    BlockScript *scripts;
    ScriptStep *steps;
    size_t block_count, colour_count, script_count, step_count;
    size_t block_capacity, colour_capacity, script_capacity, step_capacity;
    MoveList moves; // The moves of all steps, in the coordinates of the whole board.
} DotsBlocks;

void dots_blocks_free(DotsBlocks *blocks);

// Returns the number of dots of this colour that the script's paths collect.
int32_t dots_script_collects(const DotsBlocks *blocks, const BlockScript *script, Symbol colour);

// Returns true if the colour is wiped during the script, by the block's own square or from outside.
bool dots_script_wipes(const DotsBlocks *blocks, const BlockScript *script, Symbol colour);

#endif
