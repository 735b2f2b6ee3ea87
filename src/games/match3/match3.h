// Match-three. docs/games/match3.md gives the rules.
#ifndef HP_MATCH3_H
#define HP_MATCH3_H

#include "game/game.h"

typedef struct {
    Setup base;
    Symbol wall; // SYMBOL_NONE if there is none
} Match3Setup;

// What a position holds beside its gems.
typedef struct {
    int64_t score;
    RefillStream stream;
    int32_t moves, gems;
    Cell target; // where it is now; NO_CELL once it has popped
} Match3Counters;

static inline const Match3Setup *match3_setup(const Setup *setup) {
    return (const Match3Setup *)setup;
}

static inline bool match3_must_clear(const Match3Setup *setup) {
    return goal_clears_board(setup->base.goal.kind);
}

static inline bool match3_minimises_moves(const Match3Setup *setup) {
    return goal_minimises_moves(setup->base.goal.kind);
}

static inline Value match3_value(const Match3Setup *setup, const Match3Counters *counters) {
    if (!match3_minimises_moves(setup))
        return setup->base.goal.kind == GOAL_TURNS ? counters->moves : counters->score;
    const bool is_met = match3_must_clear(setup) ? counters->gems == 0 : counters->target.x < 0;
    return is_met ? -counters->moves : NO_VALUE;
}

// The count of draws at which the refill stops for the rest of a move. A random refill of few kinds
// could keep a cascade going for ever. The count may wrap round, so compare it only for equality.
static inline uint64_t match3_last_draw(const Match3Setup *setup, RefillStream stream) {
    enum { BOARDS_A_MOVE = 100 };
    return setup->base.refill.endless
               ? stream.next + BOARDS_A_MOVE * (uint64_t)grid_area(setup->base.grid)
               : setup->base.refill.count;
}

extern const Game MATCH3;
extern const View MATCH3_VIEW;
extern const EnvOps MATCH3_ENV;

bool match3_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error);
// A full board with no run and a legal move; false if none was found.
bool match3_fill_at_random(Grid *grid, int32_t kinds, Random *random);
bool match3_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error);

#endif
