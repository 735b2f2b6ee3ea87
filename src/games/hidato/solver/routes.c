#include "games/hidato/solver/routes.h"

#include "base/numeric.h"

// A cell costs a route from one to two times COST_OF_CELL, at random. The other costs are those of
// negotiated congestion: sharing gets dearer with each round, and so does a cell that was shared.
enum { COST_OF_CELL = 10, SHARING_PER_ROUND = 3, COST_OF_HISTORY = 10, MOST_ROUNDS = 100 };

// The end of a route that is being tried.
typedef struct {
    int32_t bit, cost;
    int32_t previous; // The entry of Router.ends from which the last step came.
} RouteEnd;

typedef struct {
    int32_t history;
    int32_t end; // The latest entry of Router.ends for this cell. It may be stale.
} RoutedCell;

typedef struct {
    const CandidateBoard *board;
    const Candidates *state;
    StretchRoutes *routes;
    Random *random;
    RoutedCell *cells; // They are indexed by bit.
    RouteEnd *ends;
    int32_t end_count;
    int32_t cost_of_sharing;
} Router;

size_t routes_most_path_ends(const CandidateBoard *board, int32_t steps) {
    size_t count = 0;
    for (size_t i = 0; i <= (size_t)steps; i++)
        count += min_size((2 * i + 1) * (2 * i + 1), candidate_board_bits(board));
    return count;
}

// Extends the route of an entry by a step in each direction. A cell that a route of fewer steps has
// reached gets another entry only if this is cheaper. `first_new` is the first entry of this step.
static void extend_route(Router *router, int32_t entry, int32_t first_new, uint64_t salt) {
    const CandidateBoard *board = router->board;
    const RouteEnd from = router->ends[entry];
    for (int32_t step = 0; step < board->step_count; step++) {
        const int32_t bit = from.bit + board->steps[step];
        if (!cell_bits_has_checked(candidates_free_cells(router->state), board->words, bit))
            continue;
        RoutedCell *cell = &router->cells[bit];
        const int32_t cost = from.cost + COST_OF_CELL +
                             (int32_t)(random_mix(salt + (uint64_t)bit) % COST_OF_CELL) +
                             cell->history + router->routes->load[bit] * router->cost_of_sharing;
        const bool is_reached = cell->end < router->end_count && router->ends[cell->end].bit == bit;
        if (is_reached && router->ends[cell->end].cost <= cost)
            continue;
        if (!is_reached || cell->end < first_new)
            cell->end = router->end_count++;
        router->ends[cell->end] = (RouteEnd){bit, cost, entry};
    }
}

// Replaces the route by the cheapest that is no longer than its stretch.
static void route_again(Router *router, StretchRoute *route) {
    const int32_t *places = candidates_places(router->board, router->state);
    const int32_t target = places[route->first_slot + route->length];
    int32_t *load = router->routes->load;
    while (route->count > 0)
        load[route->cells[--route->count]]--;
    const uint64_t salt = random_next(router->random);
    router->ends[0] = (RouteEnd){.bit = places[route->first_slot - 1]};
    router->end_count = 1;
    RouteEnd best = {.cost = INT32_MAX};
    for (int32_t steps = 0, begin = 0; steps < route->length; steps++) {
        const int32_t first_new = router->end_count;
        for (; begin < first_new; begin++)
            if (router->ends[begin].cost < best.cost)
                extend_route(router, begin, first_new, salt);
        for (int32_t entry = first_new; entry < router->end_count; entry++)
            if (router->ends[entry].cost < best.cost &&
                candidate_board_touch(router->board, router->ends[entry].bit, target))
                best = router->ends[entry];
    }
    assert(best.cost < INT32_MAX && "in a settled state, each stretch has a walk");
    for (; best.cost > 0; best = router->ends[best.previous])
        load[route->cells[route->count++] = best.bit]++;
}

// Returns true if the route is missing or shares a cell. It makes the shared cells dearer.
static bool note_sharing(Router *router, const StretchRoute *route) {
    bool is_sharing = route->count == 0;
    for (int32_t i = 0; i < route->count; i++) {
        if (router->routes->load[route->cells[i]] > 1) {
            router->cells[route->cells[i]].history += COST_OF_HISTORY;
            is_sharing = true;
        }
    }
    return is_sharing;
}

static void negotiate(Router *router, Meter *meter) {
    bool has_changed = true;
    for (int32_t round = 0; has_changed && round < MOST_ROUNDS; round++) {
        router->cost_of_sharing = COST_OF_CELL + round * SHARING_PER_ROUND;
        has_changed = false;
        for (int32_t i = 0; i < router->routes->count; i++) {
            StretchRoute *route = &router->routes->items[i];
            const bool has_loose_end =
                route->first_slot == 0 || route->first_slot + route->length == router->board->slots;
            if (has_loose_end || !note_sharing(router, route))
                continue;
            if (!meter_spend(meter, (uint64_t)route->length))
                return;
            route_again(router, route);
            has_changed = true;
        }
    }
}

// Returns the length of the longest stretch that it lists.
static int32_t list_stretches(StretchRoutes *routes, const CandidateBoard *board,
                              const Candidates *state) {
    const int32_t *open = candidates_open_slots(board, state);
    int32_t longest = 0;
    for (int32_t first = 0, end = 1; first < state->open_count; first = end++) {
        while (end < state->open_count && open[end] == open[end - 1] + 1)
            end++;
        if (end - first > LONGEST_ROUTED_STRETCH || end - first == board->slots)
            continue;
        routes->items[routes->count++] = (StretchRoute){
            .first_slot = open[first], .length = end - first, .cells = routes->cells + first};
        longest = max_i32(longest, end - first);
    }
    return longest;
}

bool routes_find(StretchRoutes *routes, const CandidateBoard *board, const Candidates *state,
                 Random *random, Meter *meter) {
    Memory *memory = meter->run->memory;
    const size_t bits = candidate_board_bits(board);
    const size_t open = (size_t)state->open_count;
    *routes = (StretchRoutes){
        .items = memory_alloc(memory, (size_t)board->slots / 2 + 1, sizeof(StretchRoute)),
        .load = memory_alloc(memory, bits, sizeof(int32_t)),
        .cells = memory_alloc(memory, open, sizeof(int32_t))};
    if (!routes->items || !routes->load || !routes->cells)
        return false;
    const int32_t longest = list_stretches(routes, board, state);
    Router router = {
        .board = board,
        .state = state,
        .routes = routes,
        .random = random,
        .cells = memory_alloc(memory, bits, sizeof(RoutedCell)),
        .ends = memory_alloc(memory, routes_most_path_ends(board, longest), sizeof(RouteEnd))};
    const bool has_memory = router.cells && router.ends;
    if (has_memory)
        negotiate(&router, meter);
    memory_free(router.cells);
    memory_free(router.ends);
    return has_memory;
}

void routes_free(StretchRoutes *routes) {
    memory_free(routes->items);
    memory_free(routes->load);
    memory_free(routes->cells);
}
