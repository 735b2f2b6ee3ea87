#include "games/match3/bitboard/engine.h"

#include "games/match3/bitboard/regions.h"
#include "games/match3/bitboard/scatter.h"
#include "games/match3/evaluate.h"

typedef struct {
    Engine engine;
    Match3BitPuzzle puzzle;
    Match3Bitboard start;
    bool full_estimates;
} Match3Engine;

// The state that is being expanded.
typedef struct {
    const Match3Bitboard *board;
    Match3Scatter scatter; // It is filled in only if the estimates use it.
} Match3Parent;

// The code of a move is twice the index of its `from` cell, plus one if the swap is upward.
static uint64_t code_of(Match3Swap swap) {
    return ((uint64_t)swap.from.x * MATCH3_ROWS + (uint64_t)swap.from.y) * 2 + swap.upward;
}

static Match3Swap swap_of(uint64_t code) {
    const uint64_t cell = code / 2;
    assert(cell / MATCH3_ROWS < MATCH3_COLUMNS);
    return (Match3Swap){.from = {(int32_t)(cell / MATCH3_ROWS), (int32_t)(cell % MATCH3_ROWS)},
                        .upward = code % 2};
}

// ---- Bounds and estimates

// Returns true if the goal needs a gem to pop that never can. Once the refill has run out, a kind
// with only one or two gems stays for good.
static bool is_lost(const Setup *setup, const Match3Bitboard *board) {
    if (!goal_minimises_moves(setup->goal.kind) ||
        !refill_has_run_out(&setup->refill, board->counters.stream))
        return false;
    const Cell to_pop = board->counters.to_pop;
    if (setup->goal.kind == GOAL_POP)
        return to_pop.x >= 0 &&
               board->gems_of_kind[match3_bitboard_kind(board, to_pop)] < MATCH3_SHORTEST_RUN;
    return match3_has_too_few(board->gems_of_kind);
}

// Every region has to be cleared, and their order does not matter. So this keeps only the swaps of
// the smallest one, or none if some region can never be cleared.
static void keep_swaps_of_one_region(const Match3Bitboard *board, Match3Mask rightward,
                                     Match3Mask upward) {
    Match3Regions regions;
    match3_regions_find(board, &regions);
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        const uint32_t kept = regions.has_too_few ? 0 : regions.smallest[x];
        rightward[x] &= kept;
        upward[x] &= kept;
    }
}

// Returns a bit for each kind whose scatter a move may have changed. Scatter depends only on the
// columns of the gems, so falls and upward swaps do not matter.
static uint32_t changed_kinds(const Match3Bitboard *before, const Match3Bitboard *after,
                              Match3Swap swap) {
    if (before->counters.stream.next != after->counters.stream.next)
        return MATCH3_ALL_KINDS;
    uint32_t swapped = 0;
    if (!swap.upward)
        swapped = 1U << match3_bitboard_kind(before, swap.from) |
                  1U << match3_bitboard_kind(before, match3_swap_end(swap));
    // A mask serves here as a vector with one word for each kind.
    static_assert((int)MATCH3_KINDS == (int)MATCH3_COLUMNS, "a mask has a word for each kind");
    Match3Mask popped;
    for (int kind = 0; kind < MATCH3_KINDS; kind++)
        popped[kind] = before->gems_of_kind[kind] != after->gems_of_kind[kind];
    return swapped | match3_mask_columns(popped);
}

// Returns the estimate of the board that `swap` made of the parent's.
static int64_t estimate(const Match3Engine *self, const Match3Parent *parent,
                        const Match3Bitboard *board, Match3Swap swap) {
    // These weights are in units of one legal swap, which keeps the game going.
    enum { WEIGHT_OF_POINT = 4, WEIGHT_OF_SCATTER = 2 };
    const GoalKind goal = self->puzzle.setup->base.goal.kind;
    const Match3Counters *counters = &board->counters;
    if (!self->full_estimates)
        return match3_estimate_by_score(goal, counters);
    const int64_t swaps = self->puzzle.kernel->count_swaps(board);
    if (swaps == 0)
        return INT64_MIN;
    if (goal == GOAL_TURNS)
        return swaps - counters->score;
    if (!goal_clears_board(goal))
        return WEIGHT_OF_POINT * counters->score + swaps;
    Match3Scatter scatter = parent->scatter;
    match3_scatter_update(&scatter, board, changed_kinds(parent->board, board, swap));
    return swaps - counters->gems - WEIGHT_OF_SCATTER * (int64_t)scatter.total;
}

// Returns the node of a board, without its estimate.
static Node make_node(const Match3Engine *self, const Match3Bitboard *board, uint64_t move) {
    const Setup *setup = &self->puzzle.setup->base;
    if (is_lost(setup, board))
        return (Node){
            .move = move, .value = match3_value(setup, &board->counters), .bound = NO_VALUE};
    return match3_node(setup, &board->counters, hash_bytes(board->planes, sizeof board->planes),
                       move);
}

// ---- The engine's functions

static void start(Engine *engine, void *state, Node *root) {
    const Match3Engine *self = (Match3Engine *)engine;
    *(Match3Bitboard *)state = self->start;
    *root = make_node(self, state, 0);
}

static bool expand(Engine *engine, const void *state, ChildSink *sink) {
    const Match3Engine *self = (Match3Engine *)engine;
    const Match3Bitboard *board = state;
    const Setup *setup = &self->puzzle.setup->base;
    Match3Parent parent = {.board = board};
    if (self->full_estimates && goal_clears_board(setup->goal.kind))
        match3_scatter_update(&parent.scatter, board, MATCH3_ALL_KINDS);
    Match3Mask rightward;
    Match3Mask upward;
    self->puzzle.kernel->find_swaps(board, rightward, upward);
    if (goal_clears_board(setup->goal.kind) &&
        refill_has_run_out(&setup->refill, board->counters.stream))
        keep_swaps_of_one_region(board, rightward, upward);
    for (int x = 0; x < MATCH3_COLUMNS; x++) {
        // The low half of this word holds the column's rightward swaps, and the high half the
        // others.
        uint64_t swaps = (uint64_t)upward[x] << MATCH3_ROWS | rightward[x];
        for (; swaps; swaps &= swaps - 1) {
            const int bit = __builtin_ctzll(swaps);
            const Match3Swap swap = {.from = {x, bit % MATCH3_ROWS}, .upward = bit >= MATCH3_ROWS};
            _Alignas(MEMORY_ALIGNMENT) Match3Bitboard after;
            self->puzzle.kernel->play(&self->puzzle, board, swap, &after);
            Node child = make_node(self, &after, code_of(swap));
            // A child that will never be expanded needs no estimate.
            if (child.bound > child.value)
                child.estimate = estimate(self, &parent, &after, swap);
            if (!sink->take(sink, &child))
                return false;
        }
    }
    return true;
}

static bool play(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line) {
    const Match3Swap swap = swap_of(move);
    const Match3BitPuzzle *puzzle = &((Match3Engine *)engine)->puzzle;
    puzzle->kernel->play(puzzle, state, swap, after);
    if (!line)
        return true;
    const Cell cells[] = {swap.from, match3_swap_end(swap)};
    return moves_add(line, (Move){.cells = cells, .count = 2});
}

static Engine *make_engine(const void *context, Memory *memory) {
    const Match3EngineOptions *options = context;
    Match3Engine *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    self->engine = (Engine){
        .state_size = sizeof(Match3Bitboard), .start = start, .expand = expand, .play = play};
    self->full_estimates = options->full_estimates;
    match3_bitboard_start(options->setup, options->isa, &self->puzzle, &self->start);
    return &self->engine;
}

EngineMaker match3_engine(const Match3EngineOptions *options) {
    return (EngineMaker){.make = make_engine, .context = options};
}
