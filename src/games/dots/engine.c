#include "games/dots/engine.h"

#include <string.h>

#include "base/numeric.h"
#include "games/dots/paths.h"

enum {
    THOROUGH_STEPS = 1 << 17,
    QUICK_STEPS = 100,
    QUICK_CELLS_PER_EXPANSION = 200000,
    LEAST_QUICK_CHILDREN = 32,
    ENDLESS_HORIZON = 1000, // a game that could go on for ever is searched this far
};

// What an estimate gives for each dot or pair of dots. Tuned on generated levels.
enum { WORTH_OF_REMOVED = 16, WORTH_IN_SQUARE_COLOUR = 6, WORTH_OF_WANTED = 6, WORTH_OF_JOIN = 1 };

// Of one colour.
typedef struct {
    int32_t dots, joins;
    bool has_square;
} Census;

typedef struct {
    Engine engine;
    PathVisitor visitor;
    const DotsSetup *setup;
    Paths *paths;
    size_t most_children;
    int64_t horizon;
    int64_t *last_draws; // for each goal, one past the last draw that can be of its colour
    Census *census;
    void *scratch;
    DotsPosition *child;

    // The current expansion
    const DotsPosition *parent;
    ChildSink *sink;
    size_t children;
} DotsEngine;

static void take_census(const DotsEngine *self, DotsBoard board) {
    memset(self->census, 0, (size_t)self->setup->symbols * sizeof(Census));
    for (int32_t x = 0; x < board.width; x++) {
        const Symbol *column = &board.dots[dots_index(board, (Cell){x, 0})];
        const Symbol *right = x + 1 < board.width ? column + board.height : NULL;
        for (int32_t y = 0; y < board.height; y++) {
            const bool up = y + 1 < board.height && column[y + 1] == column[y];
            const bool across = x + 1 < board.width && right[y] == column[y];
            Census *census = &self->census[column[y]];
            census->dots++;
            census->joins += up + across;
            census->has_square |= up && across && right[y + 1] == column[y];
        }
    }
}

// What the board promises in this colour, if `wanted` dots of it are of use. A board of few colours
// makes squares easily, so a colour counts by the square of its share.
static int64_t promise(const DotsEngine *self, Symbol colour, int32_t wanted) {
    const Census *census = &self->census[colour];
    const int64_t dots = min_i32(census->dots, wanted);
    const bool has_square = census->has_square && self->setup->squares != SQUARES_NO;
    return dots * dots * WORTH_OF_REMOVED / (int64_t)grid_area(self->setup->base.grid) +
           (has_square ? dots * WORTH_IN_SQUARE_COLOUR : 0) +
           (int64_t)min_i32(census->joins, wanted) * WORTH_OF_JOIN;
}

// It helps with goals too, since every dot that goes brings a new one.
static int64_t estimate_score(const DotsEngine *self, const DotsPosition *position) {
    int64_t estimate = position->score * WORTH_OF_REMOVED;
    for (Symbol colour = 1; colour < self->setup->symbols; colour++)
        estimate += promise(self, colour, INT32_MAX);
    return estimate;
}

// No move takes more than the board holds, or more than the board and the refill have left.
static void evaluate_for_score(const DotsEngine *self, const DotsPosition *position, Node *node) {
    const DotsSetup *setup = self->setup;
    const int64_t area = (int64_t)grid_area(setup->base.grid);
    const int64_t moves_left = setup->base.move_limit - position->moves;
    int64_t most = moves_left * area;
    if (!setup->base.refill.endless)
        most = min_i64(most, area - self->census[SYMBOL_EMPTY].dots +
                                 refill_draws_left(&setup->base.refill, position->stream));
    node->earned = node->value = position->score;
    node->bound = position->score + most;
}

// A move takes one colour, and no more dots than the board holds.
static void evaluate_for_goals(const DotsEngine *self, const DotsPosition *position, Node *node) {
    const DotsSetup *setup = self->setup;
    const int64_t area = (int64_t)grid_area(setup->base.grid);
    int64_t least_moves = 0;
    bool possible = true;
    for (int32_t g = 0; g < setup->base.goal.quota_count; g++) {
        const Symbol colour = setup->base.goal.quotas[g].colour;
        const int32_t lacking = dots_lacking(setup, position)[g];
        const int64_t drawn = setup->base.refill.endless ? 0 : (int64_t)position->stream.next;
        const int64_t to_come = max_i64(self->last_draws[g] - drawn, 0);
        possible &= lacking == 0 || max_i32(lacking, 2) - self->census[colour].dots <= to_come;
        least_moves += (lacking + area - 1) / area;
        node->estimate += promise(self, colour, lacking) - (int64_t)lacking * WORTH_OF_REMOVED +
                          (int64_t)min_i32(self->census[colour].dots, lacking) * WORTH_OF_WANTED;
    }
    node->earned = -position->moves;
    node->value = least_moves == 0 ? node->earned : NO_VALUE;
    node->bound = possible ? node->earned - least_moves : NO_VALUE;
}

static Node assess(const DotsEngine *self, const DotsPosition *position, uint64_t move) {
    const DotsSetup *setup = self->setup;
    const bool moves_matter =
        setup->base.goal.quota_count == 0 && setup->base.move_limit != NO_MOVE_LIMIT;
    const size_t first =
        moves_matter ? offsetof(DotsPosition, moves) : offsetof(DotsPosition, stream);
    Node node = {.move = move,
                 .hash =
                     hash_bytes((const char *)position + first, setup->base.position_size - first)};
    take_census(self, dots_board(setup, position));
    node.estimate = estimate_score(self, position);
    if (setup->base.goal.quota_count > 0)
        evaluate_for_goals(self, position, &node);
    else
        evaluate_for_score(self, position, &node);
    return node;
}

static void start(Engine *engine, void *state, Node *root) {
    const DotsEngine *self = (DotsEngine *)engine;
    DOTS_RULES.start(&self->setup->base, state, self->scratch);
    *root = assess(self, state, 0);
}

static bool apply_to_copy(const DotsEngine *self, const void *state, Move move, void *after) {
    memcpy(after, state, self->engine.state_size);
    return position_apply(&self->setup->base, after, self->scratch, move, NULL, NULL);
}

static bool hand_over(PathVisitor *visitor, Move move, uint64_t code) {
    DotsEngine *self = (DotsEngine *)((char *)visitor - offsetof(DotsEngine, visitor));
    if (self->children++ == self->most_children ||
        !apply_to_copy(self, self->parent, move, self->child))
        return false;
    const Node child = assess(self, self->child, code);
    return self->sink->take(self->sink, &child);
}

static bool expand(Engine *engine, const void *state, ChildSink *sink) {
    DotsEngine *self = (DotsEngine *)engine;
    self->parent = state;
    self->sink = sink;
    self->children = 0;
    return self->parent->moves < self->horizon &&
           paths_list(self->paths, dots_board(self->setup, state), &self->visitor);
}

static bool play(Engine *engine, const void *state, uint64_t code, void *after, MoveList *line) {
    const DotsEngine *self = (DotsEngine *)engine;
    Move move;
    return paths_find(self->paths, dots_board(self->setup, state), code, &move) &&
           apply_to_copy(self, state, move, after) && (!line || moves_add(line, move));
}

static void release(Engine *engine) {
    DotsEngine *self = (DotsEngine *)engine;
    paths_free(self->paths);
    memory_free(self->last_draws);
    memory_free(self->census);
    memory_free(self->scratch);
    memory_free(self->child);
    memory_free(self);
}

static void look_ahead(DotsEngine *self) {
    const DotsSetup *setup = self->setup;
    const Refill *refill = &setup->base.refill;
    for (size_t i = 0; i < refill->count; i++) {
        const int32_t goal = goal_find_quota(&setup->base.goal, refill->colours[i]);
        if (goal >= 0)
            self->last_draws[goal] = refill->endless ? INT64_MAX : (int64_t)i + 1;
    }
    self->horizon = INT64_MAX;
    if (refill->endless && setup->base.move_limit == NO_MOVE_LIMIT) {
        self->horizon = ENDLESS_HORIZON;
        for (int32_t g = 0; g < setup->base.goal.quota_count; g++)
            self->horizon += setup->base.goal.quotas[g].count;
    }
}

static Engine *make(const DotsSetup *setup, size_t most_steps, size_t most_children,
                    Memory *memory) {
    DotsEngine *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (DotsEngine){
        .engine = {setup->base.position_size, start, expand, play, release, NULL},
        .visitor = {hand_over},
        .setup = setup,
        .paths = paths_new(setup, most_steps, memory),
        .most_children = most_children,
        .last_draws = memory_alloc(memory, (size_t)setup->base.goal.quota_count, sizeof(int64_t)),
        .census = memory_alloc(memory, (size_t)setup->symbols, sizeof(Census)),
        .scratch = memory_alloc(memory, 1, setup->base.scratch_size),
        .child = memory_alloc(memory, 1, setup->base.position_size),
    };
    if (!self->paths || !self->last_draws || !self->census || !self->scratch || !self->child) {
        release(&self->engine);
        return NULL;
    }
    look_ahead(self);
    return &self->engine;
}

static Engine *make_thorough(const void *setup, Memory *memory) {
    return make(setup, THOROUGH_STEPS, SIZE_MAX, memory);
}

static Engine *make_quick(const void *context, Memory *memory) {
    const DotsSetup *setup = context;
    const size_t children = QUICK_CELLS_PER_EXPANSION / grid_area(setup->base.grid);
    return make(setup, QUICK_STEPS, max_size(children, LEAST_QUICK_CHILDREN), memory);
}

EngineMaker dots_thorough_engine(const DotsSetup *setup) {
    return (EngineMaker){make_thorough, setup};
}

EngineMaker dots_quick_engine(const DotsSetup *setup) {
    return (EngineMaker){make_quick, setup};
}
