// SameGame, also called Clickomania. docs/games/samegame.md gives the rules.
#ifndef HP_SAMEGAME_H
#define HP_SAMEGAME_H

#include "game/game.h"
#include "games/samegame/scoring.h"

typedef enum { GOAL_BEST_SCORE, GOAL_SCORE, GOAL_CLEAR, GOAL_FEWEST_MOVES } SameGoal;

// What the keys say.
typedef struct {
    SameGoal goal;
    int64_t target; // of GOAL_SCORE
    int32_t move_limit;
    Scoring scoring;
    int32_t min_group;
    bool collapse;
} SameGameOptions;

typedef struct {
    Setup base;
    SameGameOptions options;
    int32_t colours; // they are the symbols from 1 to this
    int32_t most_of_a_colour;
} SameGameSetup;

static inline const SameGameSetup *samegame_setup(const Setup *setup) {
    return (const SameGameSetup *)setup;
}

// If not, a line's value is minus its moves, once the board is empty.
static inline bool plays_for_score(const SameGameOptions *options) {
    return options->goal == GOAL_BEST_SCORE || options->goal == GOAL_SCORE;
}

extern const Game SAMEGAME;
extern const View SAMEGAME_VIEW;
extern const ForeignFormat TATHAM_SAME_GAME;

bool samegame_read_options(const Keys *keys, SameGameOptions *options, hp_error *error);
Setup *samegame_read(const Keys *keys, Grid *grid, hp_error *error);
bool samegame_resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error);
void samegame_solve(const Setup *base, Run *run);
bool samegame_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                       MoveList *witness, hp_error *error);

#endif
