#include "games/hidato/solver/local_search.h"

#include "base/numeric.h"
#include "games/hidato/solver/routes.h"

// The prices and lengths were tuned on generated boards.
enum {
    COST_OF_SHARING = 100, // What a path pays for each number that is in a cell already.
    MAX_NOISE = 20,        // A random cost below this is added for each cell, to break ties.
    PRICE_CHANGE = 3, // What a step adds to a shared cell's price, or takes off an empty one's.
    // Every price loses a tenth after this many steps for each open slot.
    STEPS_PER_DECAY = 5,
    // A step usually lays up to SHORT_SEGMENT numbers. A price that is further than HIGH_PRICE from
    // zero shows that this does not help, so each further PRICE_PER_LENGTH allows one more number.
    SHORT_SEGMENT = 4,
    HIGH_PRICE = 120,
    PRICE_PER_LENGTH = 25,
    LONGEST_SEGMENT = 16,
    // While a stretch is first laid, this is the price of the cells that the others need.
    PRICE_OF_ROUTE = 5000,
    // A search that starts from routes gets new ones after this many steps for each open slot, and
    // then after half as many more each time.
    STEPS_PER_ROUTING = 1500,
};

enum { NOT_LISTED = -1 };

typedef struct {
    int32_t price;
    int32_t load;       // How many numbers are in the cell.
    int32_t first_slot; // The first of those, or NO_SLOT. LocalSearch.next_slot has the others.
    int32_t conflict;   // The cell's place in LocalSearch.conflicts, or NOT_LISTED.
    int32_t path_end;   // The latest entry of LocalSearch.path_ends for this cell. It may be stale.
    int16_t row, column; // Hexagonal rows slide here as their bits do.
} PricedCell;

// The end of the cheapest path that is known to reach a cell in a given number of steps.
typedef struct {
    uint64_t visited; // The cells of the path, as torus_bit gives them.
    int32_t cost;
    int32_t bit;      // The cell.
    int32_t previous; // The entry of LocalSearch.path_ends from which the last step came.
} PathEnd;

struct LocalSearch {
    const CandidateBoard *board;
    const Candidates *root;
    Random random;
    PricedCell *cells;  // They are indexed by bit.
    int32_t *places;    // The bit of each slot.
    int32_t *next_slot; // For each slot, the next one that is in the same cell, or NO_SLOT.
    int32_t *conflicts; // The bits of the cells that are shared or empty, in no order.
    int32_t conflict_count;
    uint64_t steps_taken;
    // The step at which the path is next laid along new routes, and the steps from then to the
    // next.
    uint64_t next_routing, routing_interval;
    size_t path_end_capacity;
    PathEnd path_ends[];
};

// Some consecutive open slots, which are laid from `first` to `last`. The direction is 1 or -1.
typedef struct {
    int32_t first, last, direction;
} PathSegment;

// ---- The numbers on the board

static bool is_open(const LocalSearch *search, int32_t slot) {
    return candidates_is_open(search->board, search->root, slot);
}

// Changes the load of a cell, and keeps the list of conflicts up to date.
static void change_load(LocalSearch *search, int32_t bit, int32_t change) {
    PricedCell *cell = &search->cells[bit];
    cell->load += change;
    assert(cell->load >= 0);
    if (cell->load != 1 && cell->conflict == NOT_LISTED) {
        cell->conflict = search->conflict_count;
        search->conflicts[search->conflict_count++] = bit;
    } else if (cell->load == 1) {
        assert(search->conflicts[cell->conflict] == bit);
        const int32_t moved = search->conflicts[--search->conflict_count];
        search->conflicts[cell->conflict] = moved;
        search->cells[moved].conflict = cell->conflict;
        cell->conflict = NOT_LISTED;
    }
}

static void add_number(LocalSearch *search, int32_t slot, int32_t bit) {
    assert(cell_bits_has(candidates_of(search->board, search->root, slot), bit));
    search->places[slot] = bit;
    search->next_slot[slot] = search->cells[bit].first_slot;
    search->cells[bit].first_slot = slot;
    change_load(search, bit, 1);
}

static void remove_number(LocalSearch *search, int32_t slot) {
    assert(is_open(search, slot));
    int32_t *link = &search->cells[search->places[slot]].first_slot;
    while (*link != slot)
        link = &search->next_slot[*link];
    *link = search->next_slot[slot];
    change_load(search, search->places[slot], -1);
}

// Puts each number in the least loaded of its candidates that touch the number before it, and
// breaks ties at random. In a settled state there always is such a candidate.
static void lay_first_path(LocalSearch *search) {
    enum { TIE_BREAKS = 256 };
    const CandidateBoard *board = search->board;
    for (int32_t i = 0; i < search->root->open_count; i++) {
        const int32_t slot = candidates_open_slots(board, search->root)[i];
        const CellBits *candidates = candidates_of(board, search->root, slot);
        int32_t best = cell_bits_next(candidates, board->words, 0);
        uint32_t least_cost = UINT32_MAX;
        for (int32_t step = 0; slot > 0 && step < board->step_count; step++) {
            const int32_t bit = search->places[slot - 1] + board->steps[step];
            if (!cell_bits_has_checked(candidates, board->words, bit))
                continue;
            const uint32_t cost = (uint32_t)search->cells[bit].load * TIE_BREAKS +
                                  random_below(&search->random, TIE_BREAKS);
            if (cost < least_cost) {
                best = bit;
                least_cost = cost;
            }
        }
        assert(slot == 0 || least_cost < UINT32_MAX);
        add_number(search, slot, best);
    }
}

static PricedCell empty_cell(const CandidateBoard *board, int32_t bit) {
    PricedCell empty = {.first_slot = NO_SLOT, .conflict = NOT_LISTED};
    if (board->index_of[bit] == HIDATO_HOLE)
        return empty;
    const Cell cell = candidate_board_cell(board, bit);
    const int32_t row = board->setup->height - 1 - cell.y;
    const int32_t slide = board->setup->neighbours == NEIGHBOURS_HEX ? row / 2 : 0;
    empty.row = (int16_t)row;
    empty.column = (int16_t)(cell.x - slide);
    return empty;
}

LocalSearch *local_search_new(const CandidateBoard *board, const Candidates *root, Random random,
                              Memory *memory) {
    const size_t bits = candidate_board_bits(board);
    const size_t slots = (size_t)board->slots;
    // With diagonal steps the path may cross itself, and needs no routes.
    const bool uses_routes = board->setup->neighbours != NEIGHBOURS_KING;
    const size_t path_ends =
        routes_most_path_ends(board, uses_routes ? LONGEST_ROUTED_STRETCH : LONGEST_SEGMENT);
    // The arrays follow the struct in one block.
    LocalSearch *search =
        memory_alloc(memory, 1,
                     sizeof *search + path_ends * sizeof(PathEnd) + bits * sizeof(PricedCell) +
                         (2 * slots + bits) * sizeof(int32_t));
    if (!search)
        return NULL;
    search->board = board;
    search->root = root;
    search->random = random;
    search->next_routing = uses_routes ? 0 : UINT64_MAX;
    search->routing_interval = STEPS_PER_ROUTING * (uint64_t)root->open_count;
    search->path_end_capacity = path_ends;
    search->cells = (PricedCell *)(search->path_ends + path_ends);
    search->places = (int32_t *)(search->cells + bits);
    search->next_slot = search->places + slots;
    search->conflicts = search->next_slot + slots;
    memcpy(search->places, candidates_places(board, root), slots * sizeof *search->places);
    for (int32_t bit = 0; (size_t)bit < bits; bit++) {
        search->cells[bit] = empty_cell(board, bit);
        // A free cell is a conflict until it gets a number.
        if (cell_bits_has(candidates_free_cells(root), bit))
            change_load(search, bit, 0);
    }
    lay_first_path(search);
    return search;
}

// ---- The cheapest path for a segment

// Returns the number of steps between two cells, on a board without holes.
static int32_t distance(const LocalSearch *search, const PricedCell *a, const PricedCell *b) {
    const int32_t down = (int16_t)(a->row - b->row);
    const int32_t across = (int16_t)(a->column - b->column);
    const Neighbours rule = search->board->setup->neighbours;
    if (rule == NEIGHBOURS_ORTHOGONAL)
        return abs(down) + abs(across);
    return max_i32(max_i32(abs(down), abs(across)),
                   rule == NEIGHBOURS_HEX ? abs(down + across) : 0);
}

// Returns the cell's bit on a torus of 8 x 8 cells. So one word can hold the cells of a path. A
// long path may seem to cross itself where it does not, which only makes it a little dearer.
static uint64_t torus_bit(const PricedCell *cell) {
    return (uint64_t)1 << ((cell->row & 7) * 8 + (cell->column & 7));
}

// Returns a cost from 0 to MAX_NOISE - 1. It is a hash, so all paths pay the same for a cell.
static int32_t noise_at(int32_t bit, uint64_t salt) {
    const int32_t byte = (int32_t)(((uint64_t)bit * RANDOM_STEP + 1) * salt >> 56);
    return byte * MAX_NOISE >> 8;
}

// Extends the paths in the entries from `begin` up to `end` by the slot's number. It adds the
// cheapest new path into each cell after those entries, and returns where the new entries end.
// `target` is the cell that the path must reach in `steps_left` more steps, or NULL.
static int32_t extend_paths(LocalSearch *search, int32_t slot, int32_t begin, int32_t end,
                            const PricedCell *target, int32_t steps_left) {
    const CandidateBoard *board = search->board;
    const CellBits *candidates = candidates_of(board, search->root, slot);
    const uint64_t salt = random_next(&search->random) | 1;
    int32_t new_end = end;
    for (int32_t entry = begin; entry < end; entry++) {
        const PathEnd path = search->path_ends[entry];
        for (int32_t step = 0; step < board->step_count; step++) {
            const int32_t bit = path.bit + board->steps[step];
            if (!cell_bits_has_checked(candidates, board->words, bit))
                continue;
            PricedCell *cell = &search->cells[bit];
            if (target && distance(search, cell, target) > steps_left)
                continue;
            const bool crosses_itself = (path.visited & torus_bit(cell)) != 0;
            const int32_t cost = path.cost + cell->price + noise_at(bit, salt) +
                                 (cell->load + crosses_itself) * COST_OF_SHARING;
            const bool has_entry = cell->path_end >= end && cell->path_end < new_end &&
                                   search->path_ends[cell->path_end].bit == bit;
            if (!has_entry) {
                assert((size_t)new_end < search->path_end_capacity);
                cell->path_end = new_end++;
            }
            if (!has_entry || cost < search->path_ends[cell->path_end].cost)
                search->path_ends[cell->path_end] =
                    (PathEnd){.visited = path.visited | torus_bit(cell),
                              .cost = cost,
                              .bit = bit,
                              .previous = entry};
        }
    }
    return new_end;
}

// Takes the segment's numbers off the board, and lays them along the cheapest path between the
// numbers on either side. The old path is among those that are tried, so there always is one.
static void lay_again(LocalSearch *search, PathSegment segment) {
    const int32_t after = segment.last + segment.direction;
    const PricedCell *target =
        after >= 0 && after < search->board->slots ? &search->cells[search->places[after]] : NULL;
    for (int32_t slot = segment.first; slot != after; slot += segment.direction)
        remove_number(search, slot);
    PathEnd *ends = search->path_ends;
    ends[0] = (PathEnd){.bit = search->places[segment.first - segment.direction]};
    int32_t begin = 0;
    int32_t end = 1;
    for (int32_t slot = segment.first; slot != after; slot += segment.direction) {
        const int32_t new_end = extend_paths(search, slot, begin, end, target, abs(after - slot));
        begin = end;
        end = new_end;
    }
    int32_t best = NOT_LISTED;
    for (int32_t entry = begin; entry < end; entry++) {
        // The last number must touch the target, and a cell does not touch itself.
        if (&search->cells[ends[entry].bit] == target)
            continue;
        if (best == NOT_LISTED || ends[entry].cost < ends[best].cost)
            best = entry;
    }
    assert(best != NOT_LISTED);
    for (int32_t slot = segment.last; best > 0; slot -= segment.direction) {
        add_number(search, slot, ends[best].bit);
        best = ends[best].previous;
    }
}

// ---- Starting from routes

static void change_prices(LocalSearch *search, const int32_t *bits, int32_t count, int32_t change) {
    for (int32_t i = 0; i < count; i++)
        search->cells[bits[i]].price += change;
}

static void clear_prices(LocalSearch *search) {
    for (size_t bit = 0; bit < candidate_board_bits(search->board); bit++)
        search->cells[bit].price = 0;
}

// Lays a whole stretch again. It keeps off the stretches that were laid before it, and off the
// routes of those that come later.
static void lay_between_routes(LocalSearch *search, const StretchRoute *route) {
    const int32_t last = route->first_slot + route->length - 1;
    change_prices(search, route->cells, route->count, -PRICE_OF_ROUTE);
    lay_again(search, route->first_slot > 0 ? (PathSegment){route->first_slot, last, 1}
                                            : (PathSegment){last, 0, -1});
    change_prices(search, search->places + route->first_slot, route->length, PRICE_OF_ROUTE);
}

// If memory runs out, the search goes on from the path that it has.
static void start_from_routes(LocalSearch *search, Meter *meter) {
    StretchRoutes routes;
    if (routes_find(&routes, search->board, search->root, &search->random, meter)) {
        clear_prices(search);
        for (int32_t i = 0; i < routes.count; i++)
            change_prices(search, routes.items[i].cells, routes.items[i].count, PRICE_OF_ROUTE);
        // The first stretch comes last, since with a loose end it can take what room is left.
        for (int32_t i = 1; i <= routes.count; i++) {
            const StretchRoute *route = &routes.items[i % routes.count];
            if (meter_spend(meter, (uint64_t)route->length))
                lay_between_routes(search, route);
        }
        clear_prices(search);
    }
    routes_free(&routes);
    search->next_routing += search->routing_interval;
    search->routing_interval += search->routing_interval / 2;
}

// ---- One step

// Returns a random segment of up to `length` slots that holds this one. There is always a slot
// before its first, from which the path can start.
static PathSegment segment_around(LocalSearch *search, int32_t slot, int32_t length) {
    assert(is_open(search, slot) && length <= LONGEST_SEGMENT);
    const int32_t last_slot = search->board->slots - 1;
    int32_t low = slot;
    int32_t high = slot;
    const int32_t wanted_below = random_between(&search->random, 0, length - 1);
    while (slot - low < wanted_below && is_open(search, low - 1))
        low--;
    while (high - low + 1 < length && is_open(search, high + 1))
        high++;
    while (high - low + 1 < length && is_open(search, low - 1))
        low--;
    if (low == 0 && high == last_slot)
        low++;
    const bool upward = high == last_slot || (low > 0 && random_next(&search->random) % 2 == 0);
    return upward ? (PathSegment){.first = low, .last = high, .direction = 1}
                  : (PathSegment){.first = high, .last = low, .direction = -1};
}

// Returns a random slot whose number is in the cell. If the cell is empty, it looks in a random
// neighbour instead, and returns NO_SLOT if that has no number that can move.
static int32_t choose_slot(LocalSearch *search, int32_t bit) {
    const CandidateBoard *board = search->board;
    if (search->cells[bit].load == 0)
        bit += board->steps[random_below(&search->random, (uint32_t)board->step_count)];
    if (!cell_bits_has_checked(candidates_free_cells(search->root), board->words, bit))
        return NO_SLOT;
    int32_t slot = search->cells[bit].first_slot;
    for (uint32_t to_skip = random_below(&search->random, (uint32_t)search->cells[bit].load);
         to_skip > 0; to_skip--)
        slot = search->next_slot[slot];
    return slot;
}

static void decay_prices(LocalSearch *search) {
    for (size_t bit = 0; bit < candidate_board_bits(search->board); bit++)
        search->cells[bit].price = search->cells[bit].price * 9 / 10;
}

// Picks a conflict at random, changes its price, and lays some of the numbers near it again.
static void take_step(LocalSearch *search) {
    const int32_t bit =
        search->conflicts[random_below(&search->random, (uint32_t)search->conflict_count)];
    PricedCell *cell = &search->cells[bit];
    assert(cell->load != 1);
    cell->price += cell->load > 0 ? PRICE_CHANGE : -PRICE_CHANGE;
    search->steps_taken++;
    if (search->steps_taken % (STEPS_PER_DECAY * (uint64_t)search->root->open_count) == 0)
        decay_prices(search);
    const int32_t slot = choose_slot(search, bit);
    if (slot == NO_SLOT)
        return;
    const int32_t extra = max_i32(abs(cell->price) - HIGH_PRICE, 0) / PRICE_PER_LENGTH;
    const int32_t length =
        random_between(&search->random, 1, min_i32(SHORT_SEGMENT + extra, LONGEST_SEGMENT));
    lay_again(search, segment_around(search, slot, length));
}

Decision local_search_next(LocalSearch *search, Meter *meter, uint64_t until,
                           const int32_t **places) {
    *places = search->places;
    while (search->conflict_count > 0) {
        if (meter->nodes >= until || !meter_spend(meter, 1))
            return UNDECIDED;
        if (search->steps_taken == search->next_routing)
            start_from_routes(search, meter);
        else
            take_step(search);
    }
    return DECIDED_YES;
}
