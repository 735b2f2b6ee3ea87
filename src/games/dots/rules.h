// TwoDots' referee, which takes a board of any size.
#ifndef HP_GAMES_DOTS_RULES_H
#define HP_GAMES_DOTS_RULES_H

#include "games/dots/position.h"

extern const Rules DOTS_RULES;

// The game's Solver.takes_whole_colour. A loop that may enclose dots is told by its cells.
bool dots_takes_whole_colour(const Setup *setup, Move move);

// Returns true if the rules allow a loop that lists this many cells, counting the first one twice.
bool dots_allows_loop(const DotsSetup *setup, size_t length);

// These remove the dots of a legal path that is no loop, or all the dots of a colour. The dots
// above them fall, and blank dots fill the gaps. Both return the number of dots that they removed.
int32_t dots_remove_path(DotsBoard board, Move path);
int32_t dots_remove_colour(DotsBoard board, Symbol colour);

#endif
