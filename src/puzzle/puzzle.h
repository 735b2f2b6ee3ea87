// A spec that its game has accepted.
#ifndef HP_PUZZLE_PUZZLE_H
#define HP_PUZZLE_PUZZLE_H

#include "game/game.h"
#include "unstable/files.h"

// It must not move once it is open: the setup points into the spec.
typedef struct {
    PuzzleSpec spec;
    const Game *game;
    Setup *setup;
    bool for_odds; // it is opened with the game's defaults for that
} Puzzle;

// Free it with puzzle_free, whatever happens in between.
Puzzle puzzle_new(Memory *memory);
void puzzle_free(Puzzle *puzzle);

// Is this a whole puzzle, in some game's ForeignFormat?
bool puzzle_is_one_line(Span line);
// As spec_split, for such lines and for save files too.
bool puzzle_split(Lines *file, Lines *puzzle);
// Leaves the puzzle to be opened.
bool puzzle_read(Puzzle *puzzle, Lines lines, const hp_read_options *options, hp_error *error);

// The game that the spec names. Another name of it is replaced by the keys that it stands for.
const Game *puzzle_find_game(Puzzle *puzzle, hp_error *error);
// Has the game that the spec names read it.
bool puzzle_open(Puzzle *puzzle, hp_error *error);
// The same with a game that need not be in the registry.
bool puzzle_open_as(Puzzle *puzzle, const Game *game, hp_error *error);

// Refuses a puzzle that is not one game.
bool puzzle_check_playable(const Puzzle *puzzle, hp_error *error);

// Fills an empty puzzle with board `index` of the seed, and opens it.
bool puzzle_generate(Puzzle *puzzle, const Game *game, GenerateParams params, uint64_t seed,
                     uint64_t index, hp_error *error);

// Adds the moves of a MOVES text, whose lines are numbered on from lines.number.
bool puzzle_read_moves(const Puzzle *puzzle, Lines lines, MoveList *moves, hp_error *error);

#endif
