// Chooses the engine and the searches for a match-three puzzle. A board that fits a bitboard gets
// the engine of engine.h, and any other is searched on the referee.
#include "game/referee_engine.h"
#include "games/match3/bitboard.h"
#include "games/match3/engine.h"
#include "games/match3/evaluate.h"
#include "games/match3/rules.h"
#include "search/portfolio.h"

void match3_evaluate(const Setup *setup, const void *position, Node *node) {
    const Match3Counters *counters = &((const Match3Position *)position)->counters;
    assert(node->value == match3_value(setup, counters));
    node->bound = match3_bound(setup, counters);
    // A game lasts longest if each move pops few gems.
    if (setup->goal.kind == GOAL_TURNS)
        node->estimate = -counters->score;
}

// Returns the exact search's share of the nodes. It cannot finish a long game with an endless
// refill. Elsewhere it gets half of the time, as a node of the beams costs about three of its own.
static unsigned proof_percent(const Setup *setup) {
    enum { FEW_MOVES = 6, PERCENT_FOR_HALF_THE_TIME = 75 };
    return setup->refill.endless && setup->move_limit > FEW_MOVES ? 0 : PERCENT_FOR_HALF_THE_TIME;
}

void match3_solve(const Setup *base, Run *run) {
    const Match3Setup *setup = match3_setup(base);
    if (!match3_bitboard_fits(setup)) {
        const RefereeEngineOptions options = {.setup = base};
        portfolio_solve_with_beams(run, referee_engine(&options), proof_percent(base));
        return;
    }
    const Match3EngineOptions for_beams = {.setup = setup, .isa = run->isa, .full_estimates = true};
    const Match3EngineOptions for_proof = {.setup = setup, .isa = run->isa};
    portfolio_solve_with_beam_engine(run, match3_engine(&for_beams), match3_engine(&for_proof),
                                     proof_percent(base));
}
