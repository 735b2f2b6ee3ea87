// TwoDots. docs/games/dots.md gives the rules.
#ifndef HP_DOTS_H
#define HP_DOTS_H

#include "game/game.h"
#include "game/refill.h"

typedef enum { SQUARES_YES, SQUARES_NO, SQUARES_LOOPS } SquareRule;
#define SQUARE_RULES "yes, no, loops"

typedef struct {
    Symbol colour;
    int32_t count;
} DotsGoal;

// With goals, a line's value is minus its moves, once they are met. Otherwise it is the score.
typedef struct {
    Setup base;
    SquareRule squares;
    int32_t move_limit;
    Refill refill;
    const DotsGoal *goals; // by rising colour
    int32_t goal_count;    // 0 for best-score
    int32_t symbols;       // the blank included
} DotsSetup;

static inline const DotsSetup *dots_setup(const Setup *setup) {
    return (const DotsSetup *)setup;
}

// The place of the colour among the goals, or -1.
int32_t dots_goal_of(const DotsSetup *setup, Symbol colour);

extern const Game DOTS;
extern const View DOTS_VIEW;

Setup *dots_read(const Keys *keys, Grid *grid, hp_error *error);
bool dots_resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error);
bool dots_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                   MoveList *witness, hp_error *error);

#endif
