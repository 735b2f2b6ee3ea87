// A puzzle: its keys and grid as they are written, and the setup that its game has read from them.
#ifndef HP_PUZZLE_PUZZLE_H
#define HP_PUZZLE_PUZZLE_H

#include "game/game.h"

// First the spec is filled in, by the reader, a generator or a construction. Then the puzzle is
// opened, which gives it its setup. From then on it must not move, since the setup points into the
// spec.
typedef struct {
    PuzzleSpec spec;
    Setup *setup;
} Puzzle;

// Returns a puzzle with an empty spec. Free it with puzzle_free, whatever happens in between.
Puzzle puzzle_new(Memory *memory);
void puzzle_free(Puzzle *puzzle);

// Returns the game that the key `game` names. If that is an alias, the key gets the game's own name
// and the keys that the alias implies are added.
const Game *puzzle_find_game(Puzzle *puzzle, hp_error *error);
// Refuses any key that the game does not have, and has the game read the spec.
bool puzzle_open(Puzzle *puzzle, const Game *game, hp_error *error);

#endif
