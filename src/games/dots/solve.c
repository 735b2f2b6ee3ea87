// Chooses the searches for a TwoDots puzzle. The method of blocks goes first, because it soon gives
// up on a board that does not suit it. The shared searches take whatever it leaves undecided.
#include "games/dots/blocks/sat.h"
#include "games/dots/engine.h"
#include "search/portfolio.h"

// Returns the exact search's share of the nodes. It can finish only if few moves can be made.
static unsigned proof_percent(const Setup *setup) {
    enum { FEW_MOVES = 6, FEW_DOTS = 40, PERCENT_IF_LIKELY = 90, PERCENT_IF_POSSIBLE = 30 };
    if (setup->move_limit <= FEW_MOVES)
        return PERCENT_IF_LIKELY;
    if (setup->refill.endless)
        return 0;
    size_t dots = setup->refill.count;
    for (size_t i = 0; i < grid_area(setup->grid); i++)
        dots += setup->grid->cells[i] != SYMBOL_EMPTY;
    return dots <= FEW_DOTS ? PERCENT_IF_LIKELY : PERCENT_IF_POSSIBLE;
}

void dots_solve(const Setup *base, Run *run) {
    const DotsSetup *setup = dots_setup(base);
    dots_solve_by_blocks(setup, run);
    if (!run_stopped(run))
        portfolio_solve_with_beam_engine(run, dots_beam_engine(setup), dots_exact_engine(setup),
                                         proof_percent(base));
}
