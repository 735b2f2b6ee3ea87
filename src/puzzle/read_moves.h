// Reads the moves of a MOVES file, as hardplay writes them or as people and programs do. Each of
// these is the two moves 0,1 and 2,0 of a game whose moves are single cells:
//
//     0,1 2,0        [(0, 1), (2, 0)]        x;y        1. 0, 1
//                    ["0,1", "2,0"]          0;1        2. 2, 0
//                                            2;0
//
// Cells that dashes join are one move. Without dashes, a move takes as many cells as the game
// needs. If that can be any number, the move is a line or a list of cells in brackets.
#ifndef HP_PUZZLE_READ_MOVES_H
#define HP_PUZZLE_READ_MOVES_H

#include "puzzle/puzzle.h"

// Adds the moves to the list. An error has the number of its line.
bool puzzle_read_moves(const Puzzle *puzzle, Lines lines, MoveList *moves, hp_error *error);

#endif
