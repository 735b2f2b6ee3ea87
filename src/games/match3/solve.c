// Chooses the engine and the searches for a match-three puzzle. A board that fits a bitboard gets
// the engine of engine.h. A larger one gets that of sparse/engine.h if it is mostly a regular
// pattern, and any other is searched on the referee, as every level is.
#include "game/level/evaluate.h"
#include "game/referee_engine.h"
#include "games/match3/bitboard/bitboard.h"
#include "games/match3/bitboard/engine.h"
#include "games/match3/evaluate.h"
#include "games/match3/rules.h"
#include "games/match3/sparse/engine.h"
#include "search/portfolio.h"

void match3_evaluate(const Setup *setup, const void *position, Node *node) {
    if (setup->is_level) {
        level_evaluate(setup, position, node);
        return;
    }
    const Match3Counters *counters = &((const Match3Position *)position)->counters;
    assert(node->value == match3_value(setup, counters));
    node->bound = match3_bound(setup, counters);
    node->estimate = match3_estimate_by_score(setup->goal.kind, counters);
}

// Returns the exact search's share of the nodes. It cannot finish a long game with an endless
// refill. Elsewhere it gets half of the time, as a node of the beams costs about three of its own.
static unsigned proof_percent(const Setup *setup) {
    enum { FEW_MOVES = 6, PERCENT_FOR_HALF_THE_TIME = 75 };
    return setup->refill.endless && setup->move_limit > FEW_MOVES ? 0 : PERCENT_FOR_HALF_THE_TIME;
}

// This may return before the run has stopped, if a position outgrew the room of a state.
static void solve_on_sparse_board(const Match3Setup *setup, Run *run) {
    Meter meter = {.run = run};
    SparsePuzzle puzzle;
    if (sparse_puzzle_open(&puzzle, setup, &meter))
        portfolio_solve_with_beams(run, sparse_engine(&puzzle), proof_percent(&setup->base));
    sparse_puzzle_close(&puzzle);
}

void match3_solve(const Setup *base, Run *run) {
    const Match3Setup *setup = match3_setup(base);
    if (base->is_level || !match3_bitboard_fits(setup)) {
        if (!base->is_level && sparse_engine_suits(base))
            solve_on_sparse_board(setup, run);
        const RefereeEngineOptions options = {.setup = base};
        if (!run_stopped(run))
            portfolio_solve_with_beams(run, referee_engine(&options), proof_percent(base));
        return;
    }
    const Match3EngineOptions for_beams = {.setup = setup, .isa = run->isa, .full_estimates = true};
    const Match3EngineOptions for_proof = {.setup = setup, .isa = run->isa};
    portfolio_solve_with_beam_engine(run, match3_engine(&for_beams), match3_engine(&for_proof),
                                     proof_percent(base));
}
