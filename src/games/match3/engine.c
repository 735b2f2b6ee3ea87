#include "games/match3/engine.h"

#include "games/match3/evaluate.h"
#include "games/match3/scatter.h"

typedef struct {
    Engine engine;
    GemFrame frame;
    GemBoard first;
    bool careful;
} GemEngine;

typedef struct {
    const GemBoard *board;
    Scatter scatter; // if the estimates need it
} Parent;

static uint64_t code_of(Swap swap) {
    return ((uint64_t)swap.from.x * BIT_ROWS + (uint64_t)swap.from.y) * 2 + swap.upward;
}

static Swap swap_of(uint64_t code) {
    return (Swap){{(int32_t)(code / 2 / BIT_ROWS), (int32_t)(code / 2 % BIT_ROWS)}, code % 2};
}

// Once nothing more can fall in, one or two gems of a kind stay for good.
static bool is_lost(const Match3Setup *setup, const GemBoard *board) {
    if (!match3_minimises_moves(setup) ||
        !refill_has_run_out(&setup->base.refill, board->counters.stream))
        return false;
    if (setup->base.goal.kind == GOAL_POP)
        return board->counters.target.x >= 0 &&
               board->of_kind[gem_board_kind(board, board->counters.target)] < 3;
    int stranded = 0;
    for (int kind = 0; kind < BIT_KINDS; kind++)
        stranded |= (uint16_t)(board->of_kind[kind] - 1) < 2;
    return stranded;
}

// The kinds whose gems may have changed columns.
static uint32_t changed_kinds(const GemBoard *before, const GemBoard *after, Swap swap) {
    if (before->counters.stream.next != after->counters.stream.next)
        return ALL_KINDS;
    uint32_t kinds = swap.upward ? 0
                                 : 1U << gem_board_kind(before, swap.from) |
                                       1U << gem_board_kind(before, swap_end(swap));
    Mask popped;
    for (int kind = 0; kind < BIT_KINDS; kind++)
        popped[kind] = before->of_kind[kind] != after->of_kind[kind];
    return kinds | mask_columns(popped);
}

static int64_t estimate(const GemEngine *self, const Parent *parent, const GemBoard *board,
                        Swap swap) {
    const Match3Setup *setup = self->frame.setup;
    const Match3Counters *counters = &board->counters;
    if (!self->careful)
        return setup->base.goal.kind == GOAL_TURNS ? -counters->score : counters->score;
    const int64_t swaps = self->frame.kernel->count_swaps(board);
    if (swaps == 0)
        return INT64_MIN;
    if (setup->base.goal.kind == GOAL_TURNS)
        return swaps - counters->score;
    if (!match3_must_clear(setup))
        return 4 * counters->score + swaps;
    Scatter scatter = parent->scatter;
    scatter_update(&scatter, board, changed_kinds(parent->board, board, swap));
    return swaps - counters->gems - 2 * (int64_t)scatter.total;
}

static Node assess(const GemEngine *self, const GemBoard *board, uint64_t move) {
    const Match3Setup *setup = self->frame.setup;
    const Match3Counters *counters = &board->counters;
    Node node = {.move = move, .value = match3_value(setup, counters), .bound = NO_VALUE};
    if (is_lost(setup, board))
        return node;
    node.bound = match3_bound(setup, counters);
    node.earned = match3_minimises_moves(setup) ? -counters->moves : node.value;
    node.hash = hash_bytes(board->planes, sizeof board->planes);
    const bool moves_matter =
        !match3_minimises_moves(setup) && setup->base.move_limit != NO_MOVE_LIMIT;
    if (moves_matter || counters->stream.next > 0 || setup->base.goal.kind == GOAL_POP) {
        const Match3Counters rest = {0, counters->stream, moves_matter ? counters->moves : 0, 0,
                                     counters->target};
        node.hash = hash_extend(node.hash, &rest, sizeof rest);
    }
    return node;
}

static void start(Engine *engine, void *state, Node *root) {
    const GemEngine *self = (GemEngine *)engine;
    *(GemBoard *)state = self->first;
    *root = assess(self, state, 0);
}

static bool expand(Engine *engine, const void *state, ChildSink *sink) {
    const GemEngine *self = (GemEngine *)engine;
    const GemBoard *board = state;
    Parent parent = {.board = board};
    if (self->careful && match3_must_clear(self->frame.setup))
        scatter_update(&parent.scatter, board, ALL_KINDS);
    Mask swaps[2];
    self->frame.kernel->find_swaps(board, swaps[0], swaps[1]);
    for (int x = 0; x < BIT_COLUMNS; x++) {
        for (uint64_t bits = (uint64_t)swaps[1][x] << BIT_ROWS | swaps[0][x]; bits;
             bits &= bits - 1) {
            const int bit = __builtin_ctzll(bits);
            const Swap swap = {{x, bit % BIT_ROWS}, bit >= BIT_ROWS};
            _Alignas(MEMORY_ALIGNMENT) GemBoard after;
            self->frame.kernel->play(&self->frame, board, swap, &after);
            Node child = assess(self, &after, code_of(swap));
            if (child.bound > child.value)
                child.estimate = estimate(self, &parent, &after, swap);
            if (!sink->take(sink, &child))
                return false;
        }
    }
    return true;
}

static bool play(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line) {
    const Swap swap = swap_of(move);
    const GemFrame *frame = &((GemEngine *)engine)->frame;
    frame->kernel->play(frame, state, swap, after);
    return !line || moves_add(line, (Move){(Cell[]){swap.from, swap_end(swap)}, 2, 0});
}

static Engine *make(const void *context, Memory *memory) {
    const GemEngineOptions *options = context;
    GemEngine *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    self->engine = (Engine){sizeof(GemBoard), start, expand, play, NULL, NULL};
    self->careful = options->careful;
    gem_board_start(options->setup, options->isa, &self->frame, &self->first);
    return &self->engine;
}

EngineMaker gem_engine(const GemEngineOptions *options) {
    return (EngineMaker){make, options};
}
