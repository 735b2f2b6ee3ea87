// Tells a player how a finished game compares with the solver's best line.
#ifndef HP_PLAY_REVIEW_H
#define HP_PLAY_REVIEW_H

#include "hardplay/session.h"
#include "puzzle/puzzle.h"
#include "search/budget.h"

// It does what hp_review does. The budget's starting line holds the player's moves, and `best` may
// be NULL.
bool review_game(const Puzzle *puzzle, const Budget *budget, const MoveList *best, bool is_proved,
                 hp_game_review *review, hp_error *error);

#endif
