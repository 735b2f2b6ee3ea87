// Makes puzzles with a game's generator.
#ifndef HP_PUZZLE_GENERATE_H
#define HP_PUZZLE_GENERATE_H

#include "puzzle/generate_request.h"
#include "puzzle/puzzle.h"

// Checks the request, fills an empty puzzle with the board that it asks for, and opens it. If the
// generator knows a win, that is replayed on the referee.
bool puzzle_generate(Puzzle *puzzle, const GenerateRequest *request, hp_error *error);

// Returns true if the name has the form that puzzle_generate gives, such as "dots-7-1".
bool is_generated_name(const Game *game, Span name);

#endif
