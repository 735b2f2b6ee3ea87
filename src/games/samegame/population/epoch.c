// The factors and exponents in this file are those that did best on generated boards.
#include "games/samegame/population/epoch.h"

#include "base/numeric.h"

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
EpochPlan epoch_plan(const SweepJobContext *context, double nodes) {
    assert(nodes >= 0);
    const double scale = budget_scale(nodes, context->puzzle->tiles);
    // Unless the budget is tiny, each colour that is worth saving is started from both edges.
    const int min_starts = scale > 0.03 ? 2 * context->main_colour_count : 1;
    const double factor = width_factor(context->puzzle->tiles, scale);
    const ProxyScoring *proxy = &context->proxy;
    return (EpochPlan){
        .islands = max_i32((int32_t)(1.5 * portable_pow(scale, 0.4)), 1),
        .starts =
            max_i32((int32_t)(context->tuning.starts * portable_pow(scale, 0.43)), min_starts),
        .start_width = 1 + (uint32_t)(13 * factor * portable_pow(scale, 0.45)),
        .first_retry_width = 1 + 6.5 * factor * portable_pow(scale, 0.35),
        .clearing_bonus = proxy->saves_main_colour ? proxy->ending.bonus : 0};
}

// Some boards have many near misses that cannot be mended. So that these do not starve the lines
// that really score well, a growing share of the jobs has no partial bonus, and in the end none has
// one.
static PartialBonus partial_bonus_at(const EpochPlan *plan, double progress, Random *random) {
    const double end = 0.85;
    const double percent_without = 100 * (progress / end) * (progress / end);
    if (plan->clearing_bonus == 0 || random_below(random, 100) < percent_without)
        return (PartialBonus){0};
    const double strictness = portable_pow(2, progress);
    return (PartialBonus){.base = plan->clearing_bonus - (int32_t)(55 * strictness),
                          .per_tile = (int32_t)(25 * strictness)};
}

// The handicaps shrink, since a young line has ever less time to catch up.
EpochStage epoch_stage(const EpochPlan *plan, double progress, Random *random) {
    assert(progress >= 0);
    progress = progress < 1 ? progress : 1;
    return (EpochStage){
        .retry_width = (uint32_t)(plan->first_retry_width * portable_pow(3.4, progress)),
        .ranking = {.partial_bonus = partial_bonus_at(plan, progress, random),
                    .age_weight = progress < 1 ? 160 * portable_pow(1 - progress, 0.6) : 0,
                    .failure_weight = 130 * portable_pow(0.6, progress)}};
}
