// SameGame, also called Clickomania. docs/games/samegame.md gives the rules.
#ifndef HP_SAMEGAME_H
#define HP_SAMEGAME_H

#include "game/game.h"
#include "games/samegame/scoring.h"

// What the keys say, in a small struct that the fast engines can keep without a setup.
typedef struct {
    GoalKind goal;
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

extern const Game SAMEGAME;
extern const View SAMEGAME_VIEW;
extern const ForeignFormat TATHAM_SAME_GAME;

bool samegame_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error);
void samegame_solve(const Setup *base, Run *run);
bool samegame_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                       MoveList *witness, hp_error *error);

#endif
