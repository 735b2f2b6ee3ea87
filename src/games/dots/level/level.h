// The referee's functions for a level of TwoDots, which rules.c calls in place of its own.
// docs/levels.md gives the rules.
#ifndef HP_GAMES_DOTS_LEVEL_LEVEL_H
#define HP_GAMES_DOTS_LEVEL_LEVEL_H

#include "games/dots/position.h"

// Returns the bytes of working space that the next two functions need. It may hold anything.
size_t dots_level_space_size(const Setup *setup);
void dots_level_start(const Setup *setup, DotsPosition *position, void *space);
// Plays a legal move.
void dots_level_play(const Setup *setup, DotsPosition *position, void *space, Move move,
                     EventSink *sink);

// Sets the entry of each cell to whether it holds a dot of another colour inside the loop.
void dots_find_enclosed(DotsBoard board, Move loop, bool *is_enclosed);

// Returns true if only holes lie under the cell, so that an anchor leaves the board there.
bool dots_is_at_bottom(const Grid *grid, Cell cell);

#endif
