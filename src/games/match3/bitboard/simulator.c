#include "games/match3/bitboard/simulator.h"

#include "games/match3/bitboard/bitboard.h"
#include "games/match3/position.h"

enum { MAX_SWAPS = 2 * MATCH3_COLUMNS * MATCH3_ROWS };

typedef struct {
    Match3Bitboard board;
    int32_t to_collect[MATCH3_KINDS];
} Match3SimulatorState;

typedef struct {
    Simulator simulator;
    Match3Setup blind_setup;
    Match3BitPuzzle sampled, blind;
    Match3Swap lists[MAX_SIMULATOR_LISTS][MAX_SWAPS];
} Match3Simulator;

static void load(Simulator *simulator, const void *bytes, void *to) {
    const Setup *setup = &((Match3Simulator *)simulator)->sampled.setup->base;
    const Match3Position *position = bytes;
    Match3SimulatorState *state = to;
    state->board = (Match3Bitboard){.counters = position->counters};
    state->board.counters.gems = 0;
    state->board.counters.stream.next = 0;
    const Symbol *gem = position->cells;
    for (Cell cell = {0, 0}; cell.x < setup->grid->width; cell.x++)
        for (cell.y = 0; cell.y < setup->grid->height; cell.y++, gem++)
            if (is_gem(*gem))
                match3_bitboard_add(&state->board, cell, *gem);
    for (int32_t i = 0; i < setup->goal.quota_count; i++)
        state->to_collect[i] = level_board_at(setup, position->cells).to_collect[i];
}

static size_t list_moves(Simulator *simulator, const void *state, unsigned list) {
    Match3Simulator *self = (Match3Simulator *)simulator;
    assert(list < MAX_SIMULATOR_LISTS);
    Match3Mask swaps[2];
    self->sampled.kernel->find_swaps(state, swaps[0], swaps[1]);
    size_t count = 0;
    for (int32_t x = 0; x < self->blind_setup.base.grid->width; x++)
        for (uint64_t bits = (uint64_t)swaps[1][x] << MATCH3_ROWS | swaps[0][x]; bits;
             bits &= bits - 1) {
            const int bit = __builtin_ctzll(bits);
            self->lists[list][count++] = (Match3Swap){{x, bit % MATCH3_ROWS}, bit >= MATCH3_ROWS};
        }
    return count;
}

// The gems that popped are those that were there or were drawn, less those that are there now.
static void collect(const Setup *setup, const Match3SimulatorState *before, RefillStream stream,
                    Match3SimulatorState *after) {
    int32_t drawn[MATCH3_KINDS] = {0};
    while (stream.next != after->board.counters.stream.next)
        drawn[refill_draw(&setup->refill, &stream)]++;
    for (int32_t i = 0; i < setup->goal.quota_count; i++) {
        const Symbol kind = setup->goal.quotas[i].colour;
        const int32_t popped =
            before->board.gems_of_kind[kind] + drawn[kind] - after->board.gems_of_kind[kind];
        after->to_collect[i] = before->to_collect[i] > popped ? before->to_collect[i] - popped : 0;
    }
}

static Assessment play(Simulator *simulator, const void *from, unsigned list, size_t move,
                       Random *random, void *to) {
    const Match3Simulator *self = (Match3Simulator *)simulator;
    const Setup *setup = &self->sampled.setup->base;
    const Match3SimulatorState *before = from;
    Match3SimulatorState *after = to;
    // The states are kept at draw 0, at which the blind setup's refill has run out.
    RefillStream stream = {0};
    if (random && setup->refill.endless) {
        after->board = before->board;
        after->board.counters.stream = stream = (RefillStream){random_next(random)};
        self->sampled.kernel->play(&self->sampled, &after->board, self->lists[list][move],
                                   &after->board);
    } else {
        self->blind.kernel->play(&self->blind, &before->board, self->lists[list][move],
                                 &after->board);
    }
    if (setup->goal.quota_count > 0)
        collect(setup, before, stream, after);
    Match3Counters *counters = &after->board.counters;
    counters->stream.next = 0;
    return assess_facts(&setup->goal, &(Facts){.moves = counters->moves,
                                               .points = counters->score,
                                               .tiles_left = counters->gems,
                                               .to_collect = after->to_collect,
                                               .to_pop = counters->to_pop});
}

// A board with more swaps offers a better choice.
static double promise(Simulator *simulator, const void *state) {
    const double worth_of_swap = 0.25;
    return worth_of_swap * ((Match3Simulator *)simulator)->sampled.kernel->count_swaps(state);
}

Simulator *match3_new_simulator(const Setup *setup, hp_isa isa, Memory *memory) {
    const Match3Setup *rules = match3_setup(setup);
    const FeatureSet harmless = FEATURE_BIT(HP_FEATURE_NONE) | FEATURE_BIT(HP_FEATURE_DEALT);
    if (!match3_bitboard_fits(rules) || rules->makes_specials || rules->cascade_bonus > 0 ||
        (setup->grid->feature_set & ~harmless) || goal_counts_features(&setup->goal))
        return NULL;
    Match3Simulator *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    self->simulator = (Simulator){.state_size = sizeof(Match3SimulatorState),
                                  .load = load,
                                  .list_moves = list_moves,
                                  .play = play,
                                  .promise = promise};
    match3_bitboard_start(rules, isa, &self->sampled, &(Match3Bitboard){0});
    self->blind_setup = *rules;
    self->blind_setup.base.refill = (Refill){0};
    self->blind = self->sampled;
    self->blind.setup = &self->blind_setup;
    return &self->simulator;
}
