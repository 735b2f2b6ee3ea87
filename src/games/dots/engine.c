#include "games/dots/engine.h"

#include <string.h>

#include "base/numeric.h"
#include "game/level/evaluate.h"
#include "games/dots/paths.h"

enum {
    // These are the numbers of paths that the two engines try in each group of dots.
    EXACT_PATHS_PER_GROUP = 1 << 17,
    BEAM_PATHS_PER_GROUP = 100,
    // Each child costs a copy of the board. So the beams get only as many children of a state as
    // hold this many cells together, unless that is fewer than the minimum.
    BEAM_CELLS_PER_EXPANSION = 200000,
    MIN_BEAM_CHILDREN = 32,
    // A game that could go on for ever is searched to this many moves, plus one for each dot that
    // the goal asks for.
    DEPTH_OF_ENDLESS_GAME = 1000,
};

// The weights of an estimate, which were tuned on generated levels.
enum {
    WEIGHT_OF_REMOVED_DOT = 16,
    WEIGHT_OF_DOT_WITH_SQUARE = 6, // A dot gets this if its colour has a square on the board.
    WEIGHT_OF_WANTED_DOT = 6,      // A dot gets this if a quota still asks for it.
    WEIGHT_OF_PAIR = 1,
};

// What the board holds of one colour.
typedef struct {
    int32_t dots;
    int32_t pairs; // The number of pairs of its dots that are neighbours.
    bool has_square;
} DotsColourStats;

typedef struct {
    Engine engine;
    DotsPathVisitor visitor;
    const DotsSetup *setup;
    DotsPathFinder *paths;
    size_t most_children; // The most children that one expansion gives.
    int64_t most_moves;   // A position is not expanded once this many moves are played.
    // For each quota, the number of draws after which the refill has no more dots of its colour.
    int64_t *draws_with_colour;
    DotsColourStats *stats; // By colour, for the position that is being evaluated.
    void *scratch;          // The referee's scratch.
    DotsPosition *child;

    // These describe the expansion that is under way.
    const DotsPosition *parent;
    ChildSink *sink;
    size_t child_count;
} DotsEngine;

// ---- Bounds and estimates

static void count_colours(const DotsEngine *self, DotsBoard board) {
    memset(self->stats, 0, (size_t)self->setup->symbol_count * sizeof(DotsColourStats));
    for (int32_t x = 0; x < board.width; x++) {
        const Symbol *column = &board.dots[dots_index(board, (Cell){x, 0})];
        const Symbol *right = x + 1 < board.width ? column + board.height : NULL;
        for (int32_t y = 0; y < board.height; y++) {
            assert(column[y] >= 0 && column[y] < self->setup->symbol_count);
            const bool matches_above = y + 1 < board.height && column[y + 1] == column[y];
            const bool matches_right = x + 1 < board.width && right[y] == column[y];
            DotsColourStats *stats = &self->stats[column[y]];
            stats->dots++;
            stats->pairs += matches_above + matches_right;
            stats->has_square |= matches_above && matches_right && right[y + 1] == column[y];
        }
    }
}

// Estimates what the dots of this colour will bring in later moves, if at most `wanted` of them are
// of use. A board that is mostly of one colour makes squares easily. So each dot counts as removed
// in proportion to the share of the board that its colour holds.
static int64_t estimate_colour(const DotsEngine *self, Symbol colour, int32_t wanted) {
    const DotsColourStats *stats = &self->stats[colour];
    const int64_t dots = min_i32(stats->dots, wanted);
    const bool has_square = stats->has_square && self->setup->squares != DOTS_SQUARES_NO;
    return dots * dots * WEIGHT_OF_REMOVED_DOT / (int64_t)grid_area(self->setup->base.grid) +
           (has_square ? dots * WEIGHT_OF_DOT_WITH_SQUARE : 0) +
           (int64_t)min_i32(stats->pairs, wanted) * WEIGHT_OF_PAIR;
}

// Estimates the final score. That helps under the goal `collect` too, because each dot that goes
// brings a new one from the refill.
static int64_t estimate_score(const DotsEngine *self, const DotsPosition *position) {
    int64_t estimate = position->score * WEIGHT_OF_REMOVED_DOT;
    for (Symbol colour = 1; colour < self->setup->symbol_count; colour++)
        estimate += estimate_colour(self, colour, INT32_MAX);
    return estimate;
}

// Sets the node's value and bound under a goal that is a score. No move removes more dots than the
// board has cells, and all moves together remove no more than the board and the refill have left.
static void evaluate_for_score(const DotsEngine *self, const DotsPosition *position, Node *node) {
    const Setup *setup = &self->setup->base;
    const int64_t area = (int64_t)grid_area(setup->grid);
    const int64_t moves_left = setup->move_limit - position->moves;
    assert(moves_left >= 0);
    int64_t most_points = moves_left * area;
    if (!setup->refill.endless) {
        const int64_t on_board = area - self->stats[SYMBOL_EMPTY].dots;
        most_points =
            min_i64(most_points, on_board + refill_draws_left(&setup->refill, position->stream));
    }
    node->earned = node->value = position->score;
    node->bound = position->score + most_points;
}

// Sets the node's value and bound under the goal `collect`, and adds to its estimate. A move serves
// only one quota, and removes no more dots than the board has cells.
static void evaluate_for_quotas(const DotsEngine *self, const DotsPosition *position, Node *node) {
    const Setup *setup = &self->setup->base;
    const int64_t area = (int64_t)grid_area(setup->grid);
    int64_t least_moves = 0;
    bool can_win = true;
    for (int32_t quota = 0; quota < setup->goal.quota_count; quota++) {
        const Symbol colour = setup->goal.quotas[quota].colour;
        const int32_t wanted = dots_to_collect(self->setup, position)[quota];
        const int64_t drawn = setup->refill.endless ? 0 : (int64_t)position->stream.next;
        const int64_t most_to_come = max_i64(self->draws_with_colour[quota] - drawn, 0);
        // A path has at least two dots, even if only one more is wanted.
        can_win &= wanted == 0 || max_i32(wanted, 2) - self->stats[colour].dots <= most_to_come;
        least_moves += (wanted + area - 1) / area;
        node->estimate += estimate_colour(self, colour, wanted) -
                          (int64_t)wanted * WEIGHT_OF_REMOVED_DOT +
                          (int64_t)min_i32(self->stats[colour].dots, wanted) * WEIGHT_OF_WANTED_DOT;
    }
    node->earned = -position->moves;
    node->value = least_moves == 0 ? node->earned : NO_VALUE;
    node->bound = can_win ? node->earned - least_moves : NO_VALUE;
}

// The hash never covers the score. It covers the number of moves only if they are limited and the
// goal is a score, because under `collect` they are the node's `earned`.
static Node make_node(const DotsEngine *self, const DotsPosition *position, uint64_t move) {
    const Setup *setup = &self->setup->base;
    const bool hash_needs_moves =
        setup->goal.quota_count == 0 && setup->move_limit != NO_MOVE_LIMIT;
    const size_t skipped =
        hash_needs_moves ? offsetof(DotsPosition, moves) : offsetof(DotsPosition, stream);
    Node node = {.move = move,
                 .hash =
                     hash_bytes((const char *)position + skipped, setup->position_size - skipped)};
    if (setup->is_level) {
        node.value = position_outcome(setup, position, NULL).value;
        node.earned = setup->goal.quota_count > 0 ? -position->moves : position->score;
        level_evaluate(setup, position, &node);
        return node;
    }
    count_colours(self, dots_board(self->setup, position));
    node.estimate = estimate_score(self, position);
    if (setup->goal.quota_count > 0)
        evaluate_for_quotas(self, position, &node);
    else
        evaluate_for_score(self, position, &node);
    assert(node.value == position_outcome(setup, position, NULL).value);
    return node;
}

// ---- The engine's functions

static void start(Engine *engine, void *state, Node *root) {
    const DotsEngine *self = (DotsEngine *)engine;
    DOTS_RULES.start(&self->setup->base, state, self->scratch);
    *root = make_node(self, state, 0);
}

// Returns false if the referee refuses the move.
static bool apply_to_copy(const DotsEngine *self, const void *state, Move move, void *after) {
    memcpy(after, state, self->engine.state_size);
    const bool is_legal =
        position_apply(&self->setup->base, after, self->scratch, move, NULL, NULL);
    assert(is_legal && "the path finder lists only legal moves");
    return is_legal;
}

// Gives the sink the child that a move leads to. Returns false if no more children are wanted.
static bool give_child(DotsPathVisitor *visitor, Move move, uint64_t code) {
    DotsEngine *self = (DotsEngine *)((char *)visitor - offsetof(DotsEngine, visitor));
    if (self->child_count++ == self->most_children)
        return false;
    if (!apply_to_copy(self, self->parent, move, self->child))
        return false;
    const Node child = make_node(self, self->child, code);
    return self->sink->take(self->sink, &child);
}

static bool expand(Engine *engine, const void *state, ChildSink *sink) {
    DotsEngine *self = (DotsEngine *)engine;
    self->parent = state;
    self->sink = sink;
    self->child_count = 0;
    return self->parent->moves < self->most_moves &&
           dots_paths_list(self->paths, dots_board(self->setup, state), &self->visitor);
}

static bool play(Engine *engine, const void *state, uint64_t code, void *after, MoveList *line) {
    const DotsEngine *self = (DotsEngine *)engine;
    Move move;
    if (!dots_paths_find(self->paths, dots_board(self->setup, state), code, &move))
        return false;
    return apply_to_copy(self, state, move, after) && (!line || moves_add(line, move));
}

static void free_engine(Engine *engine) {
    DotsEngine *self = (DotsEngine *)engine;
    dots_paths_free(self->paths);
    memory_free(self->draws_with_colour);
    memory_free(self->stats);
    memory_free(self->scratch);
    memory_free(self->child);
    memory_free(self);
}

// ---- Making an engine

// Fills in DotsEngine.draws_with_colour, which comes zeroed.
static void find_draws_with_colour(const Setup *setup, int64_t *draws_with_colour) {
    const Refill *refill = &setup->refill;
    for (size_t i = 0; i < refill->count; i++) {
        const int32_t quota = goal_find_quota(&setup->goal, refill->colours[i]);
        if (quota >= 0)
            draws_with_colour[quota] = refill->endless ? INT64_MAX : (int64_t)i + 1;
    }
}

// Returns the depth at which to cut off a game that need never end, or INT64_MAX for another.
static int64_t most_moves_to_search(const Setup *setup) {
    if (!setup->refill.endless || setup->move_limit != NO_MOVE_LIMIT)
        return INT64_MAX;
    int64_t moves = DEPTH_OF_ENDLESS_GAME;
    for (int32_t quota = 0; quota < setup->goal.quota_count; quota++)
        moves += setup->goal.quotas[quota].count;
    return moves;
}

static Engine *make_engine(const DotsSetup *setup, size_t paths_per_group, size_t most_children,
                           Memory *memory) {
    DotsEngine *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    const Setup *base = &setup->base;
    *self = (DotsEngine){
        .engine = {.state_size = base->position_size,
                   .start = start,
                   .expand = expand,
                   .play = play,
                   .free = free_engine},
        .visitor.visit = give_child,
        .setup = setup,
        .paths = dots_paths_new(setup, paths_per_group, memory),
        .most_children = most_children,
        .most_moves = most_moves_to_search(base),
        .draws_with_colour = memory_alloc(memory, (size_t)base->goal.quota_count, sizeof(int64_t)),
        .stats = memory_alloc(memory, (size_t)setup->symbol_count, sizeof(DotsColourStats)),
        .scratch = memory_alloc(memory, 1, base->scratch_size),
        .child = memory_alloc(memory, 1, base->position_size),
    };
    if (!self->paths || !self->draws_with_colour || !self->stats || !self->scratch ||
        !self->child) {
        free_engine(&self->engine);
        return NULL;
    }
    find_draws_with_colour(base, self->draws_with_colour);
    return &self->engine;
}

static Engine *make_exact_engine(const void *setup, Memory *memory) {
    return make_engine(setup, EXACT_PATHS_PER_GROUP, SIZE_MAX, memory);
}

static Engine *make_beam_engine(const void *context, Memory *memory) {
    const DotsSetup *setup = context;
    const size_t children = BEAM_CELLS_PER_EXPANSION / grid_area(setup->base.grid);
    return make_engine(setup, BEAM_PATHS_PER_GROUP, max_size(children, MIN_BEAM_CHILDREN), memory);
}

EngineMaker dots_exact_engine(const DotsSetup *setup) {
    return (EngineMaker){.make = make_exact_engine, .context = setup};
}

EngineMaker dots_beam_engine(const DotsSetup *setup) {
    return (EngineMaker){.make = make_beam_engine, .context = setup};
}
