// The simulator of simulator.h, whose state has a mask of dots for each colour. This file is
// compiled once for each instruction set, since the newer ones count bits in one step.
#include "games/dots/chance/simulator.h"

#include "base/numeric.h"
#include "games/dots/chance/outlook.h"
#include "games/dots/position.h"

enum { MAX_COLOURS = OUTLOOK_COLOURS, MAX_MOVES = 64 };

// Colours are counted from 0 here.
typedef struct {
    DotMask dots[MAX_COLOURS];
    int32_t wanted[MAX_COLOURS];
    int64_t score;
    int32_t withheld; // The colour that the unknown dots cannot have, or -1.
} DotsSimulatorState;

typedef struct {
    DotMask dots;
    int32_t colour;
    bool is_square;
} DotsSimulatorMove;

typedef struct {
    size_t count;
    DotsSimulatorMove moves[MAX_MOVES];
} DotsSimulatorList;

typedef struct {
    Simulator simulator;
    const DotsSetup *setup;
    int32_t colours;
    DotMask cells;
    DotMask blocks; // Those that count as squares.
    float share_of_dot;
    // odds[w + 1][c] is the chance that a new dot has the colour c, if the colour w is withheld.
    float odds[MAX_COLOURS + 1][MAX_COLOURS];
    DotsSimulatorList lists[MAX_SIMULATOR_LISTS];
} DotsSimulator;

static void load(Simulator *simulator, const void *position, void *to) {
    const DotsSimulator *self = (DotsSimulator *)simulator;
    const Setup *setup = &self->setup->base;
    const DotsBoard board = dots_board(self->setup, position);
    const Facts facts = position_facts(setup, position);
    DotsSimulatorState *state = to;
    *state = (DotsSimulatorState){.score = facts.points, .withheld = -1};
    const Symbol *dot = board.dots;
    for (int32_t x = 0; x < board.width; x++)
        for (int32_t y = 0; y < board.height; y++, dot++)
            if (*dot != SYMBOL_EMPTY)
                state->dots[*dot - 1] |= mask_of_cell(x, y);
    for (int32_t colour = 0; colour < self->colours; colour++)
        state->wanted[colour] = tiles_wanted(&setup->goal, &facts, colour + 1);
}

// ---- Listing the moves

// Adds the paths that begin with `path`, which runs from `first` to `last`, and go on through the
// `free` dots. Each is added only from its lower end. It recurses once for each dot of a path.
// NOLINTNEXTLINE(misc-no-recursion)
static void extend_path(DotsSimulatorList *list, DotsSimulatorMove path, DotMask first,
                        DotMask last, DotMask free, size_t most_moves) {
    for (DotMask steps = mask_neighbours(last) & free; steps && list->count < most_moves;
         steps &= steps - 1) {
        const DotMask next = steps & -steps;
        const DotsSimulatorMove longer = {.dots = path.dots | next, .colour = path.colour};
        if (next > first)
            list->moves[list->count++] = longer;
        extend_path(list, longer, first, next, free & ~next, most_moves);
    }
}

// A colour that has a square gets no other move, since a path is hardly ever better.
static size_t list_moves(Simulator *simulator, const void *bytes, unsigned number) {
    DotsSimulator *self = (DotsSimulator *)simulator;
    const DotsSimulatorState *state = bytes;
    assert(number < MAX_SIMULATOR_LISTS);
    DotsSimulatorList *list = &self->lists[number];
    list->count = 0;
    for (int32_t colour = 0; colour < self->colours; colour++) {
        const DotMask dots = state->dots[colour];
        if (self->blocks & mask_blocks(dots)) {
            list->moves[list->count++] = (DotsSimulatorMove){dots, colour, true};
            continue;
        }
        // Room is left for the later colours.
        enum { MOVES_PER_COLOUR = 5 };
        const size_t most = MAX_MOVES - MOVES_PER_COLOUR * (size_t)(self->colours - 1 - colour);
        for (DotMask firsts = dots & mask_neighbours(dots); firsts; firsts &= firsts - 1) {
            const DotMask first = firsts & -firsts;
            extend_path(list, (DotsSimulatorMove){.dots = first, .colour = colour}, first, first,
                        dots & ~first, most);
        }
    }
    return list->count;
}

// ---- Playing a move

// Each round takes the lowest gap out of every column, and lowers all that is above it.
static void let_fall(DotsSimulatorState *state, DotMask gaps) {
    while (gaps) {
        const DotMask falling = mask_and_all_above(gaps);
        const DotMask landing = falling & ~MASK_TOP_ROW;
        for (int colour = 0; colour < MAX_COLOURS; colour++)
            state->dots[colour] =
                (state->dots[colour] & ~falling) | (state->dots[colour] >> 1 & landing);
        gaps = gaps >> 1 & landing;
    }
}

static DotMask find_empty_cells(const DotsSimulator *self, const DotsSimulatorState *state) {
    DotMask empty = self->cells;
    for (int colour = 0; colour < MAX_COLOURS; colour++)
        empty &= ~state->dots[colour];
    return empty;
}

// Each column has draws of its own, so two moves that take from one column get the same dots there.
static void refill(const DotsSimulator *self, DotsSimulatorState *state, uint64_t seed) {
    const Refill *refill = &self->setup->base.refill;
    RefillStream streams[MASK_SIDE];
    for (uint64_t x = 0; x < MASK_SIDE; x++)
        streams[x].next = seed + (x << 32);
    for (DotMask gaps = find_empty_cells(self, state); gaps; gaps &= gaps - 1) {
        RefillStream *stream = &streams[__builtin_ctzll(gaps) / MASK_SIDE];
        int32_t colour = 0;
        do
            colour = refill_draw(refill, stream) - 1;
        while (colour == state->withheld);
        state->dots[colour] |= gaps & -gaps;
    }
    state->withheld = -1;
}

static Assessment play(Simulator *simulator, const void *from, unsigned list, size_t index,
                       Random *random, void *to) {
    const DotsSimulator *self = (DotsSimulator *)simulator;
    const Setup *setup = &self->setup->base;
    const DotsSimulatorMove move = self->lists[list].moves[index];
    DotsSimulatorState *state = to;
    *state = *(const DotsSimulatorState *)from;
    const int32_t count = mask_count(move.dots);
    state->score += count;
    state->wanted[move.colour] = max_i32(state->wanted[move.colour] - count, 0);
    if (move.is_square && self->setup->withholds_colour && self->odds[0][move.colour] < 1)
        state->withheld = move.colour;
    let_fall(state, move.dots);
    if (random && setup->refill.endless)
        refill(self, state, random_next(random));
    int32_t to_collect[MAX_COLOURS];
    for (int32_t i = 0; i < setup->goal.quota_count; i++)
        to_collect[i] = state->wanted[setup->goal.quotas[i].colour - 1];
    return assess_facts(&setup->goal, &(Facts){.points = state->score, .to_collect = to_collect});
}

// ---- The promise

static double promise(Simulator *simulator, const void *bytes) {
    const DotsSimulator *self = (DotsSimulator *)simulator;
    const DotsSimulatorState *state = bytes;
    const DotMask unknown = self->setup->base.refill.endless ? find_empty_cells(self, state) : 0;
    const BoardMasks board = dots_board_masks(state->dots, MAX_COLOURS, unknown, self->blocks);
    float sum = 0;
    for (int32_t colour = 0; colour < self->colours; colour++)
        sum += dots_judge_colour(dots_count_patterns(state->dots[colour], &board),
                                 (ColourSituation){.odds = self->odds[state->withheld + 1][colour],
                                                   .unknown_dots = (float)mask_count(unknown),
                                                   .share_of_dot = self->share_of_dot,
                                                   .wanted = state->wanted[colour]});
    return sum;
}

// ---- Making a simulator

static bool fits(const DotsSetup *setup) {
    const Grid *grid = setup->base.grid;
    const FeatureSet harmless = FEATURE_BIT(HP_FEATURE_NONE) | FEATURE_BIT(HP_FEATURE_DEALT);
    // A blank dot would be taken for a gap.
    const Refill *refill = &setup->base.refill;
    const bool has_blanks = refill->endless && (refill->colours[0] == SYMBOL_EMPTY ||
                                                (int64_t)grid_count_filled_cells(grid) +
                                                        grid_count_feature(grid, HP_FEATURE_DEALT) <
                                                    (int64_t)grid_area(grid));
    return grid->width <= MASK_SIDE && grid->height <= MASK_SIDE &&
           setup->symbol_count - 1 <= MAX_COLOURS && !(grid->feature_set & ~harmless) &&
           setup->anchors == 0 && !goal_counts_features(&setup->base.goal) && !has_blanks;
}

static void find_odds(DotsSimulator *self) {
    const Refill *refill = &self->setup->base.refill;
    float weights[MAX_COLOURS] = {0};
    for (size_t i = 0; i < refill->count; i++)
        weights[refill->colours[i] - 1]++;
    for (int32_t withheld = -1; withheld < self->colours; withheld++) {
        const float total = (float)refill->count - (withheld < 0 ? 0 : weights[withheld]);
        for (int32_t colour = 0; total > 0 && colour < self->colours; colour++)
            self->odds[withheld + 1][colour] = colour == withheld ? 0 : weights[colour] / total;
    }
}

SimulatorMaker KERNEL_NAME;

Simulator *KERNEL_NAME(const Setup *setup, Memory *memory) {
    DotsSimulator *self = fits(dots_setup(setup)) ? memory_alloc(memory, 1, sizeof *self) : NULL;
    if (!self)
        return NULL;
    self->simulator = (Simulator){.state_size = sizeof(DotsSimulatorState),
                                  .load = load,
                                  .list_moves = list_moves,
                                  .play = play,
                                  .promise = promise};
    self->setup = dots_setup(setup);
    self->colours = self->setup->symbol_count - 1;
    self->share_of_dot = 1.0F / (float)grid_area(setup->grid);
    for (int32_t x = 0; x < setup->grid->width; x++)
        self->cells |= (((DotMask)1 << setup->grid->height) - 1) << (MASK_SIDE * x);
    self->blocks = self->setup->squares == DOTS_SQUARES_NO ? 0 : mask_blocks(self->cells);
    find_odds(self);
    return &self->simulator;
}
