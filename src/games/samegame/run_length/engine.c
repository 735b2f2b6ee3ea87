#include "games/samegame/run_length/engine.h"

#include "games/samegame/evaluate.h"
#include "games/samegame/run_length/board.h"

typedef struct {
    Engine engine;
    RunBoards boards;
    uint64_t *moves;
    RunBoard *child;
} RunEngine;

static Node assess(const RunBoards *boards, const RunBoard *board, uint64_t move) {
    const SameGameSetup *setup = boards->setup;
    const int32_t *firsts = run_firsts(boards, board);
    const int32_t runs = firsts[board->width];
    Node node = {.move = move,
                 .hash = hash_bytes(runs_of(boards, board), (size_t)runs * sizeof(TileRun))};
    node.hash = hash_extend(node.hash, firsts, ((size_t)board->width + 1) * sizeof *firsts);
    if (samegame_hash_needs_moves(&setup->options))
        node.hash = hash_extend(node.hash, &board->moves, sizeof board->moves);
    const SameGameColourCounts tally = {.points = board->points,
                                        .moves = board->moves,
                                        .colours = setup->colours,
                                        .tiles = board->data};
    samegame_evaluate(&setup->options, &tally, &node);
    if (!goal_counts_score(setup->options.goal))
        node.estimate = -runs;
    return node;
}

static void start(Engine *engine, void *state, Node *root) {
    const RunBoards *boards = &((RunEngine *)engine)->boards;
    run_boards_start(boards, state);
    *root = assess(boards, state, 0);
}

static bool expand(Engine *engine, const void *state, ChildSink *sink) {
    RunEngine *self = (RunEngine *)engine;
    const size_t count = run_boards_list(&self->boards, state, self->moves);
    for (size_t i = 0; i < count; i++) {
        run_boards_play(&self->boards, state, self->moves[i], self->child);
        const Node child = assess(&self->boards, self->child, self->moves[i]);
        if (!sink->take(sink, &child))
            return false;
    }
    return true;
}

static bool play(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line) {
    RunBoards *boards = &((RunEngine *)engine)->boards;
    run_boards_play(boards, state, move, after);
    return !line || moves_add_click(line, run_move_cell(boards, state, move));
}

static void release(Engine *engine) {
    RunEngine *self = (RunEngine *)engine;
    run_boards_close(&self->boards);
    memory_free(self->moves);
    memory_free(self->child);
    memory_free(self);
}

static Engine *make(const void *setup, Memory *memory) {
    RunEngine *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    if (run_boards_open(&self->boards, setup, memory)) {
        self->moves = memory_alloc(memory, self->boards.most_runs, sizeof *self->moves);
        self->child = memory_alloc(memory, 1, self->boards.board_size);
    }
    self->engine = (Engine){self->boards.board_size, start, expand, play, release, NULL};
    if (self->moves && self->child)
        return &self->engine;
    release(&self->engine);
    return NULL;
}

EngineMaker run_engine(const SameGameSetup *setup) {
    return (EngineMaker){make, setup};
}
