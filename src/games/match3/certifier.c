// The bounds that a certificate of match-three may use. docs/certificates.md proves them.
#include "games/match3/match3.h"

// Returns the number of gems of this kind that can never pop.
static int32_t count_stuck(const PlainPosition *plain, Symbol kind) {
    const bool is_gem_kind = kind != SYMBOL_EMPTY && kind != match3_setup(plain->setup)->wall;
    const int32_t count = plain->counts[kind];
    return is_gem_kind && plain->draws_left == 0 && count < MATCH3_SHORTEST_RUN ? count : 0;
}

static int64_t count_all_stuck(const PlainPosition *plain) {
    int64_t stuck = 0;
    for (Symbol kind = 0; kind < plain->setup->grid->symbols.count; kind++)
        stuck += count_stuck(plain, kind);
    return stuck;
}

int64_t match3_bound_moves(const PlainPosition *plain) {
    const Setup *setup = plain->setup;
    if (setup->goal.kind != GOAL_POP)
        return count_all_stuck(plain) > 0 ? UNBOUNDED : 1;
    const Tile gem = setup->rules->tile_at(setup, plain->position, plain->facts.to_pop);
    return count_stuck(plain, gem.symbol) > 0 ? UNBOUNDED : 1;
}

int64_t match3_bound_points(const PlainPosition *plain) {
    if (plain->draws_left == UNBOUNDED)
        return UNBOUNDED;
    return plain->facts.tiles_left - count_all_stuck(plain) + plain->draws_left;
}
