// Match-three. docs/games/match3.md gives the rules.
#ifndef HP_MATCH3_H
#define HP_MATCH3_H

#include "game/game.h"
#include "game/refill.h"

// For the first three a line's value is minus its moves, once the goal is met.
typedef enum {
    MATCH3_CLEAR,
    MATCH3_FEWEST_MOVES,
    MATCH3_POP,
    MATCH3_BEST_SCORE,
    MATCH3_SCORE,
    MATCH3_TURNS,
} Match3Goal;
#define MATCH3_GOALS "clear, fewest-moves, best-score, pop X,Y, score N, pops N, turns N"

typedef struct {
    Setup base;
    Match3Goal goal;
    Cell target; // of `pop`; otherwise NO_TARGET
    int32_t move_limit;
    Symbol wall; // SYMBOL_NONE if there is none
    Refill refill;
} Match3Setup;

#define NO_TARGET ((Cell){-1, -1})

// What a position holds beside its gems.
typedef struct {
    int64_t score;
    uint64_t drawn; // from the refill
    int32_t moves, gems;
    Cell target; // where it is now; NO_TARGET once it has popped
} Match3Counters;

static inline const Match3Setup *match3_setup(const Setup *setup) {
    return (const Match3Setup *)setup;
}

static inline bool match3_must_clear(const Match3Setup *setup) {
    return setup->goal <= MATCH3_FEWEST_MOVES;
}

static inline bool match3_minimises_moves(const Match3Setup *setup) {
    return setup->goal <= MATCH3_POP;
}

static inline Value match3_value(const Match3Setup *setup, const Match3Counters *counters) {
    if (!match3_minimises_moves(setup))
        return setup->goal == MATCH3_TURNS ? counters->moves : counters->score;
    const bool is_met = match3_must_clear(setup) ? counters->gems == 0 : counters->target.x < 0;
    return is_met ? -counters->moves : NO_VALUE;
}

// The count of draws at which the refill stops for the rest of a move. A random refill of few kinds
// could keep a cascade going for ever.
static inline uint64_t match3_last_draw(const Match3Setup *setup, uint64_t drawn) {
    enum { BOARDS_A_MOVE = 100 };
    return setup->refill.endless ? drawn + BOARDS_A_MOVE * (uint64_t)grid_area(setup->base.grid)
                                 : setup->refill.count;
}

extern const Game MATCH3;
extern const View MATCH3_VIEW;
extern const EnvOps MATCH3_ENV;

Setup *match3_read(const Keys *keys, Grid *grid, hp_error *error);
bool match3_resume(const Setup *base, const void *bytes, Keys *keys, hp_error *error);
// A full board with no run and a legal move; false if none was found.
bool match3_fill_at_random(Grid *grid, int32_t kinds, Random *random);
bool match3_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error);

#endif
