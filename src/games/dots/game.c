// TwoDots' entry in the registry.
#include "base/numeric.h"
#include "games/dots/blocks/sat.h"
#include "games/dots/engine.h"
#include "games/dots/rules.h"
#include "search/portfolio.h"

static const hp_key_info KEYS[] = {
    GOAL_KEY("best-score, collect COLOUR N[, COLOUR N]..."),
    MOVES_KEY,
    REFILL_KEY,
    REFILL_SEED_KEY,
    {"squares", SQUARE_RULES, "whether a 2x2 square, or any loop, takes its whole colour"},
};

// A proof is in reach when few moves can be made.
static unsigned proof_percent(const DotsSetup *setup) {
    enum { FEW_MOVES = 6, FEW_DOTS = 40 };
    size_t dots = setup->base.refill.count;
    for (size_t i = 0; i < grid_area(setup->base.grid); i++)
        dots += setup->base.grid->cells[i] != SYMBOL_EMPTY;
    if (setup->base.move_limit <= FEW_MOVES || (!setup->base.refill.endless && dots <= FEW_DOTS))
        return 90;
    return setup->base.refill.endless ? 0 : 30;
}

static void solve(const Setup *base, Run *run) {
    const DotsSetup *setup = dots_setup(base);
    dots_plan(setup, run);
    if (!run_stopped(run))
        portfolio_solve_with_beam_engine(run, dots_quick_engine(setup), dots_thorough_engine(setup),
                                         proof_percent(setup));
}

static const NamedDefaults ALIASES[] = {{"twodots", NULL}, {"two-dots", NULL}, {0}};

const Game DOTS = {
    .name = "dots",
    .aliases = ALIASES,
    .summary = "TwoDots: join dots of one colour",
    .move_example = "0,0-1,0-1,1",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .rules = &DOTS_RULES,
    .solver = {.solve = solve},
    .generator = {.generate = dots_generate, .defaults = {.size = {6, 6}, .colours = 5}},
    .view = &DOTS_VIEW,
};
