// TwoDots. docs/games/dots.md gives the rules.
#ifndef HP_DOTS_H
#define HP_DOTS_H

#include "game/game.h"

typedef enum { SQUARES_YES, SQUARES_NO, SQUARES_LOOPS } SquareRule;
#define SQUARE_RULES "yes, no, loops"

// With goals, a line's value is minus its moves, once they are met. Otherwise it is the score.
typedef struct {
    Setup base;
    SquareRule squares;
    int32_t symbols; // the blank included
} DotsSetup;

static inline const DotsSetup *dots_setup(const Setup *setup) {
    return (const DotsSetup *)setup;
}

extern const Game DOTS;
extern const View DOTS_VIEW;

bool dots_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error);
bool dots_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                   MoveList *witness, hp_error *error);

#endif
