#include "games/samegame/bitboard/engine.h"

#include "games/samegame/bitboard/bit_move.h"
#include "games/samegame/bitboard/column_pair_heuristic.h"
#include "games/samegame/evaluate.h"

// A node's estimate drops by this much for each move that the column pairs expect. It was tuned on
// generated boards.
enum { COLUMN_PAIR_WEIGHT = 3 };

typedef struct {
    Bitboard board;
    int64_t points;
    int32_t moves;
    int32_t tiles[BIT_COLOURS];
} BitState;

typedef struct {
    Engine engine;
    const BitPuzzle *puzzle;
    bool counts_groups;
    ColumnPairTable *pair_table; // It is NULL if that heuristic does not apply.
    BitGroup groups[BIT_CELLS];
} BitEngine;

// Adds to the counts what takes a pass over each colour. `groups` receives the groups of each.
static void count_groups(const BitPuzzle *puzzle, const Bitboard *board,
                         SameGameColourCounts *counts, int32_t *groups) {
    BitColourStats stats[BIT_COLOURS];
    puzzle->kernel->colour_stats(board, puzzle->colours, stats);
    counts->groups = groups;
    for (int c = 0; c < puzzle->colours; c++) {
        groups[c] = stats[c].pieces;
        // If columns never close, each stretch of columns that holds the colour needs its own move.
        const BitColumnSet columns = stats[c].columns;
        if (!puzzle->options->collapse)
            counts->least_moves += __builtin_popcount(columns & ~(columns << 1));
    }
}

// Returns the node of a state, which `move` has led to.
static Node evaluate_state(const BitEngine *self, const BitState *state, uint64_t move) {
    const BitPuzzle *puzzle = self->puzzle;
    SameGameColourCounts counts = {.points = state->points,
                                   .moves = state->moves,
                                   .colours = puzzle->colours,
                                   .tiles = state->tiles,
                                   .singles = puzzle->kernel->count_singles(&state->board)};
    int32_t groups[BIT_COLOURS];
    if (self->counts_groups)
        count_groups(puzzle, &state->board, &counts, groups);
    Node node = {.move = move, .hash = puzzle->kernel->identify(&state->board)};
    if (samegame_hash_needs_moves(puzzle->options))
        node.hash = hash_extend(node.hash, &state->moves, sizeof state->moves);
    samegame_evaluate(puzzle->options, &counts, &node);
    if (self->pair_table)
        node.estimate -= COLUMN_PAIR_WEIGHT *
                         (int64_t)column_pair_estimate_moves(self->pair_table, &state->board);
    return node;
}

static void start(Engine *engine, void *state, Node *root) {
    const BitPuzzle *puzzle = ((BitEngine *)engine)->puzzle;
    BitState *first = state;
    *first = (BitState){.board = puzzle->board};
    bit_puzzle_count_tiles(puzzle, &puzzle->board, first->tiles);
    *root = evaluate_state((BitEngine *)engine, state, 0);
}

static void remove_group(const BitPuzzle *puzzle, const BitState *state, const BitGroup *group,
                         BitState *after) {
    assert(group->size >= puzzle->options->min_group);
    puzzle->kernel->remove(&state->board, &group->cells, puzzle->options->collapse, &after->board);
    after->points = state->points + scoring_points(&puzzle->options->scoring, group->size);
    after->moves = state->moves + 1;
    for (int c = 0; c < BIT_COLOURS; c++)
        after->tiles[c] = state->tiles[c] - (c + 1 == group->colour ? group->size : 0);
}

static bool expand(Engine *engine, const void *state, ChildSink *sink) {
    BitEngine *self = (BitEngine *)engine;
    const BitPuzzle *puzzle = self->puzzle;
    const BitGroupFilter all = {.group_columns = BIT_ALL_COLUMNS,
                                .single_columns =
                                    puzzle->options->min_group == 1 ? BIT_ALL_COLUMNS : 0,
                                .colours = puzzle->colours};
    const Bitboard *board = &((const BitState *)state)->board;
    const size_t count = puzzle->kernel->list_groups(board, all, self->groups);
    for (size_t i = 0; i < count; i++) {
        const uint64_t move = bit_move_code(board, &self->groups[i], puzzle->options->collapse);
        if (sink->skips && sink->skips(sink, move))
            continue;
        BitState after;
        remove_group(puzzle, state, &self->groups[i], &after);
        const Node child = evaluate_state(self, &after, move);
        if (!sink->take(sink, &child))
            return false;
    }
    return true;
}

static bool play(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line) {
    const BitPuzzle *puzzle = ((BitEngine *)engine)->puzzle;
    const BitCell cell = bit_move_cell(move);
    BitGroup group;
    puzzle->kernel->group_at(&((const BitState *)state)->board, cell, &group);
    remove_group(puzzle, state, &group, after);
    return !line || moves_add_click(line, bit_cell_to_cell(cell));
}

// Returns a bound that leaves out the tiles which can never be removed.
static Value refine(Engine *engine, const void *bytes) {
    const BitPuzzle *puzzle = ((BitEngine *)engine)->puzzle;
    const BitState *state = bytes;
    assert(puzzle->options->min_group > 1);
    const bool collapse = puzzle->options->collapse;
    if (!goal_counts_score(puzzle->options->goal))
        return puzzle->kernel->is_hopeless(&state->board, puzzle->colours, collapse) ? NO_VALUE
                                                                                     : TOP_VALUE;
    int32_t stuck[BIT_COLOURS] = {0};
    if (puzzle->kernel->count_stuck(&state->board, puzzle->colours, collapse, stuck) == 0)
        return TOP_VALUE;
    Value bound = state->points;
    for (int c = 0; c < puzzle->colours; c++)
        bound += samegame_most_points(puzzle->options, state->tiles[c] - stuck[c]);
    return bound - scoring_least_penalty(&puzzle->options->scoring, stuck, puzzle->colours);
}

static void free_engine(Engine *engine) {
    memory_free(((BitEngine *)engine)->pair_table);
    memory_free(engine);
}

static Engine *make_engine(const void *context, Memory *memory) {
    BitEngine *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    self->puzzle = context;
    self->counts_groups = true;
    self->pair_table = column_pair_table_new(self->puzzle, memory);
    // Where single tiles may be removed no tile is stuck, so there is nothing to refine.
    self->engine = (Engine){.state_size = sizeof(BitState),
                            .start = start,
                            .expand = expand,
                            .play = play,
                            .free = free_engine,
                            .commute = bit_moves_commute,
                            .refine = self->puzzle->options->min_group > 1 ? refine : NULL};
    return &self->engine;
}

static Engine *make_quick_engine(const void *context, Memory *memory) {
    Engine *engine = make_engine(context, memory);
    if (engine)
        ((BitEngine *)engine)->counts_groups = false;
    return engine;
}

EngineMaker bit_quick_engine_maker(const BitPuzzle *puzzle) {
    return (EngineMaker){.make = make_quick_engine, .context = puzzle};
}

EngineMaker bit_engine_maker(const BitPuzzle *puzzle) {
    return (EngineMaker){.make = make_engine, .context = puzzle};
}
