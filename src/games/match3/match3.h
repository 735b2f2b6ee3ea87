// Match-three, in which a move swaps two neighbouring gems. docs/games/match3.md gives the rules.
// This header holds the game's setup, what the referee and the bitboard share, and the parts that
// game.c gathers into its table.
//
// In this folder, a "run of gems" is three or more gems of one kind in a straight line. A *cascade*
// is all that follows a swap: runs pop, gems fall, and the refill drops in, until no run is left.
// The board is then *at rest*.
#ifndef HP_GAMES_MATCH3_MATCH3_H
#define HP_GAMES_MATCH3_MATCH3_H

#include "game/game.h"

enum { MATCH3_SHORTEST_RUN = 3, MATCH3_BOARDS_PER_MOVE = 100 };

#define MATCH3_SPECIAL_GEMS                                                                        \
    (FEATURE_BIT(HP_FEATURE_ROW) | FEATURE_BIT(HP_FEATURE_COLUMN) | FEATURE_BIT(HP_FEATURE_BOMB) | \
     FEATURE_BIT(HP_FEATURE_RAINBOW))

typedef struct {
    Setup base;
    Symbol wall;        // The grid's symbol for a wall, or SYMBOL_NONE if the board has no walls.
    int32_t open_cells; // The number of cells that are not walls.
    // These are the keys `specials`, `shuffle` and `cascade-bonus`.
    bool makes_specials, shuffles;
    int32_t cascade_bonus;
} Match3Setup;

// What a position holds beside its gems. It has no padding, because it is hashed as bytes.
typedef struct {
    int64_t score;
    RefillStream stream;
    int32_t moves; // The number of moves that were played.
    int32_t gems;  // The number of gems on the board.
    Cell to_pop;   // Where the gem of the goal `pop` is now. It is NO_CELL if there is no such gem.
} Match3Counters;

static inline const Match3Setup *match3_setup(const Setup *setup) {
    return (const Match3Setup *)setup;
}

// Returns the value of `stream.next` at which the refill stops, for a move that begins at `stream`.
// A random refill of few kinds could keep a cascade going for ever, so one move may draw only so
// many boards' worth of gems. The count may wrap round, so compare it only for equality.
static inline uint64_t match3_refill_cutoff(const Setup *setup, RefillStream stream) {
    return setup->refill.endless
               ? stream.next + MATCH3_BOARDS_PER_MOVE * (uint64_t)grid_area(setup->grid)
               : setup->refill.count;
}

extern const Game MATCH3;
extern const View MATCH3_VIEW;
extern const Menu MATCH3_MENU;
extern const EnvOps MATCH3_ENV;

// Reads the game's own keys, and checks the board and the goal's cell. The sizes of a position are
// left to rules.c.
bool match3_read_setup(Match3Setup *setup, const Keys *keys, const Grid *grid, hp_error *error);

// These are the game's Solver.evaluate, Solver.solve, Solver.may_be_won and Generator.generate.
void match3_evaluate(const Setup *setup, const void *position, Node *node);
void match3_solve(const Setup *base, Run *run);
bool match3_may_be_won(const Setup *setup, Memory *memory, char *reason);
bool match3_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                     hp_error *error);

// Fills the whole grid with gems, so that it has no run and at least one legal move. There must be
// at least three kinds. Returns false if it found no such board.
bool match3_fill_at_random(Grid *grid, int32_t kinds, Random *random);

// The game's ChanceOps.promise.
double match3_promise(const Setup *setup, const void *position);

// These two are the bounds of the game's Certifier.
int64_t match3_bound_moves(const PlainPosition *plain);
int64_t match3_bound_points(const PlainPosition *plain);

#endif
