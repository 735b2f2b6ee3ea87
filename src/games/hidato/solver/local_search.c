#include "games/hidato/solver/local_search.h"

#include <string.h>

#include "base/numeric.h"

// Prices and lengths were tuned on generated boards.
enum {
    COST_OF_SHARING = 100,
    MOST_NOISE = 20,
    PRICE_STEP = 3,
    STEPS_PER_FADING = 5, // for each open number; then every price loses a tenth
    SHORT_STRETCH = 4,
    HIGH_PRICE = 120, // a cell beyond it resists short stretches, and gets longer ones
    PRICE_PER_LENGTH = 25,
    LONGEST_STRETCH = 16,
    MOST_TIPS = 6545, // the cells within i steps, summed for i up to the longest stretch
    NONE = -1,
};

typedef struct {
    int32_t price;
    int32_t load;        // the numbers in it
    int32_t first_slot;  // of those; each links to the next
    int32_t fault;       // its place among the cells whose load is not 1, or NONE
    int32_t tip;         // the latest that ends here
    int16_t row, column; // hexagonal rows are sheared
} Spot;

// The cheapest way that is known to end in a cell after some steps.
typedef struct {
    uint64_t passed; // its cells, on a small torus
    int32_t cost, bit, before;
} Tip;

struct Rerouting {
    const Course *course;
    const State *root;
    Random random;
    Spot *spots; // by bit
    int32_t *places, *next_slot, *faults;
    int32_t fault_count;
    uint32_t steps;
    Tip tips[MOST_TIPS];
};

// A stretch of open slots, laid from `first` to `last` in either direction.
typedef struct {
    int32_t first, last, direction;
} Stretch;

static bool is_open(const Rerouting *self, int32_t slot) {
    return slot >= 0 && slot < self->course->slots &&
           state_places(self->course, self->root)[slot] == NOWHERE;
}

static bool may_hold(const Rerouting *self, int32_t slot, int32_t bit) {
    return course_set_has(self->course, state_cells(self->course, self->root, slot), bit);
}

static void change_load(Rerouting *self, int32_t bit, int32_t change) {
    Spot *spot = &self->spots[bit];
    spot->load += change;
    if (spot->load != 1 && spot->fault == NONE) {
        spot->fault = self->fault_count;
        self->faults[self->fault_count++] = bit;
    } else if (spot->load == 1) {
        const int32_t moved = self->faults[spot->fault] = self->faults[--self->fault_count];
        self->spots[moved].fault = spot->fault;
        spot->fault = NONE;
    }
}

static void put(Rerouting *self, int32_t slot, int32_t bit) {
    self->places[slot] = bit;
    self->next_slot[slot] = self->spots[bit].first_slot;
    self->spots[bit].first_slot = slot;
    change_load(self, bit, 1);
}

static void lift(Rerouting *self, int32_t slot) {
    int32_t *link = &self->spots[self->places[slot]].first_slot;
    while (*link != slot)
        link = &self->next_slot[*link];
    *link = self->next_slot[slot];
    change_load(self, self->places[slot], -1);
}

// The deductions left every cell of a number with a neighbour for the next, so this never sticks.
static void lay_first_way(Rerouting *self) {
    const Course *course = self->course;
    for (int32_t i = 0; i < self->root->open_count; i++) {
        const int32_t slot = state_open_slots(course, self->root)[i];
        int32_t best = set_next(course, state_cells(course, self->root, slot), 0);
        uint32_t least = UINT32_MAX;
        for (int32_t s = 0; slot > 0 && s < course->step_count; s++) {
            const int32_t bit = self->places[slot - 1] + course->steps[s];
            if (!may_hold(self, slot, bit))
                continue;
            const uint32_t cost =
                (uint32_t)self->spots[bit].load * 256 + random_below(&self->random, 256);
            best = cost < least ? bit : best;
            least = cost < least ? cost : least;
        }
        put(self, slot, best);
    }
}

Rerouting *rerouting_new(const Course *course, const State *root, Random random, Memory *memory) {
    const size_t bits = course->words * WORD_BITS;
    const size_t slots = (size_t)course->slots;
    Rerouting *self = memory_alloc(
        memory, 1, sizeof *self + bits * sizeof(Spot) + (2 * slots + bits) * sizeof(int32_t));
    if (!self)
        return NULL;
    self->course = course;
    self->root = root;
    self->random = random;
    self->spots = (Spot *)(self + 1);
    self->places = memcpy(self->spots + bits, state_places(course, root), slots * sizeof(int32_t));
    self->next_slot = self->places + slots;
    self->faults = self->next_slot + slots;
    for (int32_t bit = 0; (size_t)bit < bits; bit++) {
        const Cell cell = course_cell(course, bit);
        const int32_t row = course->setup->height - 1 - cell.y;
        const int32_t shear = course->setup->neighbours == NEIGHBOURS_HEX ? row / 2 : 0;
        self->spots[bit] = (Spot){.first_slot = NONE,
                                  .fault = NONE,
                                  .row = (int16_t)row,
                                  .column = (int16_t)(cell.x - shear)};
        if (set_has(state_free_cells(root), bit))
            change_load(self, bit, 0);
    }
    lay_first_way(self);
    return self;
}

// On a board without holes.
static int32_t distance(const Rerouting *self, const Spot *a, const Spot *b) {
    const int32_t down = (int16_t)(a->row - b->row);
    const int32_t across = (int16_t)(a->column - b->column);
    const Neighbours rule = self->course->setup->neighbours;
    if (rule == NEIGHBOURS_ORTHOGONAL)
        return abs(down) + abs(across);
    return max_i32(max_i32(abs(down), abs(across)),
                   rule == NEIGHBOURS_HEX ? abs(down + across) : 0);
}

static uint64_t torus_bit(const Spot *spot) {
    return (uint64_t)1 << ((spot->row & 7) * 8 + (spot->column & 7));
}

// Extends the tips from `from` up to `end` by the slot's number, and returns where the new ones
// end. `goal` is the cell that the way must reach in `steps_left` more steps, or NULL.
static int32_t extend(Rerouting *self, int32_t slot, int32_t from, int32_t end, const Spot *goal,
                      int32_t steps_left) {
    const Course *course = self->course;
    const Word *cells = state_cells(course, self->root, slot);
    const uint64_t salt = random_next(&self->random) | 1;
    int32_t count = end;
    for (int32_t t = from; t < end; t++) {
        const Tip tip = self->tips[t];
        for (int32_t s = 0; s < course->step_count; s++) {
            const int32_t bit = tip.bit + course->steps[s];
            if (!course_set_has(course, cells, bit))
                continue;
            Spot *spot = &self->spots[bit];
            if (goal && distance(self, spot, goal) > steps_left)
                continue;
            const int32_t noise =
                (int32_t)(((uint64_t)bit * RANDOM_STEP + 1) * salt >> 56) * MOST_NOISE >> 8;
            const int32_t cost =
                tip.cost + spot->price + noise +
                (spot->load + ((tip.passed & torus_bit(spot)) != 0)) * COST_OF_SHARING;
            const bool known =
                spot->tip >= end && spot->tip < count && self->tips[spot->tip].bit == bit;
            if (!known)
                spot->tip = count++;
            if (!known || cost < self->tips[spot->tip].cost)
                self->tips[spot->tip] = (Tip){tip.passed | torus_bit(spot), cost, bit, t};
        }
    }
    return count;
}

// The old way is among those tried, so there always is one.
static void lay_anew(Rerouting *self, Stretch stretch) {
    const int32_t after = stretch.last + stretch.direction;
    const Spot *goal =
        after >= 0 && after < self->course->slots ? &self->spots[self->places[after]] : NULL;
    for (int32_t slot = stretch.first; slot != after; slot += stretch.direction)
        lift(self, slot);
    self->tips[0] = (Tip){.bit = self->places[stretch.first - stretch.direction]};
    int32_t from = 0;
    int32_t end = 1;
    for (int32_t slot = stretch.first; slot != after; slot += stretch.direction) {
        const int32_t next_end = extend(self, slot, from, end, goal, abs(after - slot));
        from = end;
        end = next_end;
    }
    int32_t best = NONE;
    for (int32_t t = from; t < end; t++)
        if ((!goal || &self->spots[self->tips[t].bit] != goal) &&
            (best == NONE || self->tips[t].cost < self->tips[best].cost))
            best = t;
    for (int32_t slot = stretch.last; best > 0;
         slot -= stretch.direction, best = self->tips[best].before)
        put(self, slot, self->tips[best].bit);
}

// Up to `length` open slots around this one, with a slot before the first.
static Stretch stretch_around(Rerouting *self, int32_t slot, int32_t length) {
    const int32_t last_slot = self->course->slots - 1;
    int32_t low = slot;
    int32_t high = slot;
    const int32_t before = random_between(&self->random, 0, length - 1);
    while (slot - low < before && is_open(self, low - 1))
        low--;
    while (high - low + 1 < length && is_open(self, high + 1))
        high++;
    while (high - low + 1 < length && is_open(self, low - 1))
        low--;
    if (low == 0 && high == last_slot)
        low++;
    const bool forward = high == last_slot || (low > 0 && random_next(&self->random) % 2 == 0);
    return forward ? (Stretch){low, high, 1} : (Stretch){high, low, -1};
}

// A number in the faulty cell or, if that is empty, in a cell beside it. NONE if this try found
// none.
static int32_t choose_slot(Rerouting *self, int32_t bit) {
    const Course *course = self->course;
    if (self->spots[bit].load == 0)
        bit += course->steps[random_below(&self->random, (uint32_t)course->step_count)];
    if (!course_set_has(course, state_free_cells(self->root), bit))
        return NONE;
    int32_t slot = self->spots[bit].first_slot;
    for (uint32_t skipped = random_below(&self->random, (uint32_t)self->spots[bit].load);
         skipped > 0; skipped--)
        slot = self->next_slot[slot];
    return slot;
}

static void fade_prices(Rerouting *self) {
    for (size_t bit = 0; bit < self->course->words * WORD_BITS; bit++)
        self->spots[bit].price = self->spots[bit].price * 9 / 10;
}

Decision rerouting_next(Rerouting *self, Meter *meter, uint64_t until, const int32_t **places) {
    *places = self->places;
    while (self->fault_count > 0) {
        if (meter->nodes >= until || !meter_spend(meter, 1))
            return UNDECIDED;
        const int32_t bit = self->faults[random_below(&self->random, (uint32_t)self->fault_count)];
        Spot *spot = &self->spots[bit];
        spot->price += spot->load > 0 ? PRICE_STEP : -PRICE_STEP;
        if (++self->steps % (STEPS_PER_FADING * (uint32_t)self->root->open_count) == 0)
            fade_prices(self);
        const int32_t slot = choose_slot(self, bit);
        const int32_t longest =
            SHORT_STRETCH + max_i32(abs(spot->price) - HIGH_PRICE, 0) / PRICE_PER_LENGTH;
        if (slot != NONE)
            lay_anew(self, stretch_around(self, slot,
                                          random_between(&self->random, 1,
                                                         min_i32(longest, LONGEST_STRETCH))));
    }
    return DECIDED_YES;
}
