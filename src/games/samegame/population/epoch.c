// The factors and exponents in this file are those that did best on generated boards.
#include "games/samegame/population/epoch.h"

#include "base/numeric.h"

enum { ROUNDS_WITH_ONE_LINE = 2 };

static const double WIDTH_GROWTH = 1.5; // Each round's sweeps are this much wider than the last's.

// Returns the rough speed of one thread.
static double nodes_per_second(hp_isa isa) {
    if (isa == HP_ISA_AVX512)
        return 2.2e6;
    return isa == HP_ISA_AVX2 ? 1.7e6 : 0.7e6;
}

double epoch_budget_nodes(const Run *run) {
    // The speed only sets sizes. Under a node limit, those must not depend on the machine.
    const hp_isa isa = run->node_limit > 0 ? HP_ISA_AVX512 : run->isa;
    const double nodes_in_time = run->seconds * run->threads * nodes_per_second(isa);
    const bool node_limit_binds =
        run->node_limit > 0 && (run->seconds == 0 || (double)run->node_limit < nodes_in_time);
    return node_limit_binds ? (double)run->node_limit : nodes_in_time;
}

// Returns the budget as a multiple of the reference budget, which is 14,000 nodes for each tile, or
// about 1.5 s on a standard board. A board counts as at least 60 tiles, and extreme budgets are
// brought into range.
static double budget_scale(double nodes, int tiles) {
    const double per_tile = nodes / max_i32(tiles, 60);
    if (per_tile < 1)
        return 1e-4;
    return per_tile > 1e9 ? 1e5 : per_tile / 1.4e4;
}

// Returns a factor for the widths, from 1 down to a half. A larger board is harder to clear, so it
// needs more sweeps, and narrower ones. This was tuned on boards of 300 tiles.
static double width_factor(int tiles, double scale) {
    enum { FULL_WIDTH_TILES = 225, HALF_WIDTH_TILES = 300 };
    // With a small budget the sweeps are already as narrow as pays.
    if (scale < 0.25)
        return 1;
    const int extra = clamp_i32(tiles, FULL_WIDTH_TILES, HALF_WIDTH_TILES) - FULL_WIDTH_TILES;
    return 1 - 0.5 * extra / (HALF_WIDTH_TILES - FULL_WIDTH_TILES);
}

// A larger budget buys more lines and wider sweeps in about equal parts.
EpochPlan epoch_plan(const SweepJobContext *context, double nodes, int member_capacity) {
    assert(nodes >= 0 && member_capacity >= 2);
    const double scale = budget_scale(nodes, context->puzzle->tiles);
    EpochPlan plan = {.rounds = ROUNDS_WITH_ONE_LINE};
    const double wanted_size = context->tuning.population_size * portable_pow(scale, 0.43);
    plan.first_size = clamp_i32((int32_t)wanted_size, 1, member_capacity / 2);
    // Unless the budget is tiny, each colour that is worth saving is started from both edges. One
    // place is left for a line that the caller supplies.
    const int min_starts = scale > 0.03 ? 2 * context->main_colour_count : 1;
    plan.starts = min_i32(max_i32(plan.first_size, min_starts), member_capacity - 1);
    const double factor = width_factor(context->puzzle->tiles, scale);
    plan.start_width = 1 + (uint32_t)(18 * factor * portable_pow(scale, 0.45));
    plan.first_round_width = 1 + 8 * factor * portable_pow(scale, 0.35);
    for (int size = plan.first_size; size > 1; size /= 2)
        plan.rounds++;
    return plan;
}

int epoch_round_size(const EpochPlan *plan, int round) {
    assert(round >= 0 && round < plan->rounds);
    return max_i32(plan->first_size >> round, 1);
}

uint32_t epoch_round_width(const EpochPlan *plan, int round) {
    assert(round >= 0 && round < plan->rounds);
    return (uint32_t)(plan->first_round_width * portable_pow(WIDTH_GROWTH, round));
}
