// SameGame, also called Clickomania, in which a move removes a group of tiles of one colour.
// docs/games/samegame.md gives the rules. This header holds the game's setup, and the parts that
// game.c gathers into its table.
//
// Under the goals `best-score` and `score N`, the value of a line is its score. Under `clear` and
// `fewest-moves` it is minus the number of moves, once the board is empty.
#ifndef HP_GAMES_SAMEGAME_SAMEGAME_H
#define HP_GAMES_SAMEGAME_SAMEGAME_H

#include "game/game.h"
#include "games/samegame/scoring.h"

// All the rules in force. The bitboard's searches get only this and never a setup, so it has copies
// of the setup's goal and move limit.
typedef struct {
    GoalKind goal;
    int32_t move_limit;
    Scoring scoring;
    int32_t min_group; // The size of the smallest group that may be removed, which is 1 or 2.
    bool collapse;     // True if the columns to the right of an empty one move left.
} SameGameOptions;

typedef struct {
    Setup base;
    SameGameOptions options;
    int32_t colours;          // The number of colours. They are the symbols from 1 up to this.
    int32_t most_of_a_colour; // The number of tiles of the commonest colour, at the start.
} SameGameSetup;

static inline const SameGameSetup *samegame_setup(const Setup *setup) {
    return (const SameGameSetup *)setup;
}

extern const Game SAMEGAME;
extern const View SAMEGAME_VIEW;
extern const Menu SAMEGAME_MENU;
extern const EnvOps SAMEGAME_ENV;
extern const ForeignFormat SAMEGAME_TATHAM_ID;

// Reads the game's own keys and checks the board. The sizes of a position are left to rules.c.
bool samegame_read_setup(SameGameSetup *setup, const Keys *keys, const Grid *grid, hp_error *error);

// These three are the game's Solver.solve, Solver.may_be_won and Generator.generate.
void samegame_solve(const Setup *base, Run *run);
bool samegame_may_be_won(const Setup *base, Memory *memory, char *reason);
bool samegame_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                       MoveList *win, hp_error *error);

// These two are the bounds of the game's Certifier.
int64_t samegame_bound_moves(const PlainPosition *plain);
int64_t samegame_bound_points(const PlainPosition *plain);

#endif
