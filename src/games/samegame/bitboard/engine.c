// The engine on bitboards. A move's code is a spot in its group.
#include "games/samegame/bitboard/bit_puzzle.h"
#include "games/samegame/bitboard/column_pair_heuristic.h"
#include "games/samegame/evaluate.h"

enum { WEIGHT_OF_PAIRS = 3 }; // tuned on generated boards

typedef struct {
    Bitboard board;
    int64_t points;
    int32_t moves;
} State;

typedef struct {
    Engine engine;
    const BitPuzzle *puzzle;
    Pairs *pairs; // or NULL
    Group groups[BIT_CELLS];
} BitEngine;

static Node assess(const BitEngine *self, const State *state, uint64_t move) {
    const BitPuzzle *puzzle = self->puzzle;
    ColourCensus census[BIT_COLOURS];
    puzzle->kernel->take_census(&state->board, puzzle->colours, census);
    int32_t tiles[BIT_COLOURS];
    int32_t singles[BIT_COLOURS];
    int32_t pieces[BIT_COLOURS];
    ColourCounts tally = {state->points, state->moves, puzzle->colours, tiles, singles, pieces, 0};
    for (int c = 0; c < puzzle->colours; c++) {
        tiles[c] = census[c].tiles;
        singles[c] = census[c].singles;
        pieces[c] = census[c].pieces;
        // If columns never close, a colour's stretches of columns never meet: a move for each.
        const ColumnSet columns = census[c].columns;
        if (!puzzle->options->collapse)
            tally.least_moves += __builtin_popcount(columns & ~(columns << 1));
    }
    Node node = {.move = move, .hash = hash_bytes(&state->board, sizeof state->board)};
    if (hash_needs_moves(puzzle->options))
        node.hash = hash_extend(node.hash, &state->moves, sizeof state->moves);
    samegame_evaluate(puzzle->options, &tally, &node);
    if (self->pairs)
        node.estimate -= WEIGHT_OF_PAIRS * (int64_t)pairs_guess_moves(self->pairs, &state->board);
    return node;
}

static void start(Engine *engine, void *state, Node *root) {
    const BitPuzzle *puzzle = ((BitEngine *)engine)->puzzle;
    *(State *)state = (State){.board = puzzle->board};
    *root = assess((BitEngine *)engine, state, 0);
}

static void remove_group(const BitPuzzle *puzzle, const State *state, const Group *group,
                         State *after) {
    puzzle->kernel->remove(&state->board, &group->cells, puzzle->options->collapse, &after->board);
    after->points = state->points + scoring_points(&puzzle->options->scoring, group->size);
    after->moves = state->moves + 1;
}

static bool expand(Engine *engine, const void *state, ChildSink *sink) {
    BitEngine *self = (BitEngine *)engine;
    const BitPuzzle *puzzle = self->puzzle;
    const GroupFilter all = {.groups = ALL_COLUMNS,
                             .singles = puzzle->options->min_group == 1 ? ALL_COLUMNS : 0,
                             .colours = puzzle->colours};
    const size_t count =
        puzzle->kernel->list_groups(&((const State *)state)->board, all, self->groups);
    for (size_t i = 0; i < count; i++) {
        State after;
        remove_group(puzzle, state, &self->groups[i], &after);
        const Node child = assess(self, &after, self->groups[i].spot);
        if (!sink->take(sink, &child))
            return false;
    }
    return true;
}

static bool play(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line) {
    const BitPuzzle *puzzle = ((BitEngine *)engine)->puzzle;
    const BitCell spot = (BitCell)move;
    Group group;
    puzzle->kernel->group_at(&((const State *)state)->board, spot, &group);
    remove_group(puzzle, state, &group, after);
    return !line || moves_add_click(line, (Cell){bit_cell_x(spot), bit_cell_y(spot)});
}

static Value refine(Engine *engine, const void *bytes) {
    const BitPuzzle *puzzle = ((BitEngine *)engine)->puzzle;
    const State *state = bytes;
    int32_t stuck[BIT_COLOURS] = {0};
    if (puzzle->kernel->count_stuck(&state->board, puzzle->colours, puzzle->options->collapse,
                                    stuck) == 0)
        return TOP_VALUE;
    if (!plays_for_score(puzzle->options))
        return NO_VALUE;
    ColourCensus census[BIT_COLOURS];
    puzzle->kernel->take_census(&state->board, puzzle->colours, census);
    Value bound = state->points;
    for (int c = 0; c < puzzle->colours; c++)
        bound += samegame_most_points(puzzle->options, census[c].tiles - stuck[c]);
    return bound - scoring_least_penalty(&puzzle->options->scoring, stuck, puzzle->colours);
}

static void release(Engine *engine) {
    memory_free(((BitEngine *)engine)->pairs);
    memory_free(engine);
}

static Engine *make(const void *context, Memory *memory) {
    BitEngine *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    self->puzzle = context;
    self->pairs = pairs_new(self->puzzle, memory);
    self->engine =
        (Engine){sizeof(State), start,   expand,
                 play,          release, self->puzzle->options->min_group > 1 ? refine : NULL};
    return &self->engine;
}

EngineMaker bit_engine_maker(const BitPuzzle *puzzle) {
    return (EngineMaker){make, puzzle};
}
