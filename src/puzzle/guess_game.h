// Works out the game of a puzzle that may name none, by having each game read it.
#ifndef HP_PUZZLE_GUESS_GAME_H
#define HP_PUZZLE_GUESS_GAME_H

#include "hardplay/forms.h"
#include "text/lines.h"

hp_game_guess guess_game(Lines file, const hp_read_options *options);

#endif
