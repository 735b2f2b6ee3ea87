#include "game/referee_engine.h"
#include "search/portfolio.h"

// No padding: positions are hashed as bytes.
typedef struct {
    int32_t first_free;
    int32_t score;
} ToyPosition;

static const hp_key_info KEYS[] = {{"target", "N", "the score to reach; without it, the best"},
                                   {"reach", "N", "the most digits that a move may choose from"}};

typedef struct {
    Setup base;
    int64_t reach;
} ToySetup;

static Setup *read_setup(const Keys *keys, Grid *grid, hp_error *error) {
    int64_t target = -1;
    int64_t reach = grid->width;
    if (!keys_read_number(keys, "target", 0, INT32_MAX, &target, error) ||
        !keys_read_number(keys, "reach", 1, INT32_MAX, &reach, error))
        return NULL;
    ToySetup *setup = memory_alloc(grid->memory, 1, sizeof *setup);
    if (!setup) {
        fail_memory(error, grid->memory);
        return NULL;
    }
    const Thresholds thresholds =
        target < 0 ? (Thresholds){ANY_VALUE, TOP_VALUE} : (Thresholds){target, target};
    *setup = (ToySetup){{.grid = grid,
                         .position_size = sizeof(ToyPosition),
                         .thresholds = thresholds,
                         .has_score = true},
                        reach};
    return &setup->base;
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    return moves_read_cells(list, word, 1, 1, "a cell X,0", error);
}

static void start(const Setup *setup, void *position) {
    (void)setup;
    *(ToyPosition *)position = (ToyPosition){0};
}

static bool can_take(const Setup *setup, const ToyPosition *position, int32_t x) {
    return x >= position->first_free && x < setup->grid->width &&
           x - position->first_free < ((const ToySetup *)setup)->reach;
}

static bool visit_moves(const Setup *setup, const void *bytes, void *scratch,
                        MoveVisitor *visitor) {
    (void)scratch;
    const ToyPosition *position = bytes;
    for (Cell cell = {position->first_free, 0}; can_take(setup, position, cell.x); cell.x++)
        if (!visitor->visit(visitor, (Move){&cell, 1, 0}))
            return false;
    return true;
}

static bool apply(const Setup *setup, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    (void)scratch;
    ToyPosition *position = bytes;
    const Cell cell = move.cells[0];
    if (cell.y != 0 || !can_take(setup, position, cell.x))
        return reject(reason, "%d,%d cannot be taken", cell.x, cell.y);
    const Symbol digit = *grid_at(setup->grid, cell.x, 0);
    emit_event(sink, (Event){.kind = HP_EVENT_REMOVED, .symbol = digit, .at = cell});
    position->score += symbols_name(&setup->grid->symbols, digit)[0] - '0';
    position->first_free = cell.x + 2;
    return true;
}

static Outcome outcome(const Setup *setup, const void *position, char *reason) {
    const int32_t score = ((const ToyPosition *)position)->score;
    if (score < setup->thresholds.win_at)
        reject(reason, "the score is only %d", score);
    return (Outcome){score, score};
}

static const Rules RULES = {.read = read_setup,
                            .read_move = read_move,
                            .write_move = move_write_cells,
                            .start = start,
                            .visit_moves = visit_moves,
                            .apply = apply,
                            .outcome = outcome};

static void solve(const Setup *setup, Run *run) {
    portfolio_solve_with_beams(run, referee_engine(&(RefereeEngineOptions){&RULES, setup, NULL}),
                               50);
}

static bool generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error) {
    const int32_t colours = params->colours;
    (void)witness;
    for (size_t i = 0; i < grid_area(&spec->grid); i++)
        spec->grid.cells[i] = random_between(random, 1, colours);
    return grid_number_colours(&spec->grid, colours, error);
}

const Game TOY_GAME = {.name = "toy",
                       .keys = KEYS,
                       .key_count = 2,
                       .rules = &RULES,
                       .solver = {.solve = solve, .generate = generate}};
