// Tests match-three's sparse engine against the referee, and the solver that uses it against brute
// force.
#include "games/match3/bitboard/bitboard.h"
#include "games/match3/rules.h"
#include "games/match3/sparse/engine.h"
#include "solve/solve.h"
#include "support/support.h"

enum { MAX_WIDTH = 9, MAX_HEIGHT = 400, MAX_SWAPS = 2 * MAX_WIDTH * MAX_HEIGHT };

typedef struct {
    int32_t width, height;
    uint32_t kinds;
    int32_t random_rows;    // The rows above these hold no gems.
    uint32_t regularity;    // Of so many cells, all but one repeat the cell two rows below.
    uint32_t cells_per_gap; // One in so many cells is a wall, and one is empty. With 0, none is.
} BoardShape;

static bool ends_run(char cells[][MAX_HEIGHT], int32_t x, int32_t y) {
    const char gem = cells[x][y];
    return (x >= 2 && cells[x - 1][y] == gem && cells[x - 2][y] == gem) ||
           (y >= 2 && cells[x][y - 1] == gem && cells[x][y - 2] == gem);
}

static void choose_cell(BoardShape shape, char cells[][MAX_HEIGHT], Cell at, Random *random) {
    char *cell = &cells[at.x][at.y];
    const uint32_t gap =
        shape.cells_per_gap && at.y > 0 ? random_below(random, shape.cells_per_gap) : 2;
    if (gap < 2 || at.y >= shape.random_rows || (at.y > 0 && cell[-1] == '.')) {
        *cell = gap == 0 ? '#' : '.';

    } else {
        const bool repeats =
            at.y >= 2 && cell[-2] >= 'A' && random_below(random, shape.regularity) > 0;
        *cell = (char)(repeats ? cell[-2] : 'A' + (int)random_below(random, shape.kinds));
        while (ends_run(cells, at.x, at.y))
            *cell = (char)('A' + random_below(random, shape.kinds));
    }
}

// Returns a random board at rest. If the goal is "pop", it is given a random gem.
static hp_puzzle *random_puzzle(BoardShape shape, const char *goal, Random *random) {
    static char cells[MAX_WIDTH][MAX_HEIGHT];
    for (int32_t x = 0; x < shape.width; x++)
        for (int32_t y = 0; y < shape.height; y++)
            choose_cell(shape, cells, (Cell){x, y}, random);
    Text text = {0};
    text_printf(&text, "game: match3\nsize: %dx%d\ngoal: %s", shape.width, shape.height, goal);
    if (strcmp(goal, "pop") == 0) {
        Cell gem = {random_between(random, 0, shape.width - 1),
                    random_between(random, 0, shape.random_rows - 1)};
        while (cells[gem.x][gem.y] < 'A')
            gem.y--;
        text_printf(&text, " %d,%d", gem.x, gem.y);
    }
    text_printf(&text, "\nboard:\n");
    for (int32_t y = shape.height - 1; y >= 0; y--)
        for (int32_t x = 0; x < shape.width; x++)
            text_printf(&text, "%c%c", cells[x][y], x + 1 < shape.width ? ' ' : '\n');
    hp_puzzle *puzzle = read_puzzle(text.bytes);
    text_free(&text);
    return puzzle;
}

// An engine with two states, of which the first is the current one.
typedef struct {
    ChildSink sink;
    Node *children;
    size_t child_count;
    Memory memory;
    SparsePuzzle puzzle;
    Engine *engine;
    void *states[2];
    Node root;
} EngineGame;

static bool keep_child(ChildSink *sink, const Node *child) {
    EngineGame *game = (EngineGame *)sink;
    game->children[game->child_count++] = *child;
    return true;
}

static void game_open(EngineGame *game, const Match3Setup *setup) {
    static Node children[MAX_SWAPS];
    *game = (EngineGame){.sink.take = keep_child, .children = children};
    Run run = {.memory = &game->memory};
    run_begin(&run, (Thresholds){0});
    require(sparse_puzzle_open(&game->puzzle, setup, &(Meter){.run = &run}));
    game->puzzle.room = grid_area(setup->base.grid); // No position can need more.
    game->engine = engine_new(sparse_engine(&game->puzzle), &game->memory);
    require(game->engine);
    for (size_t i = 0; i < COUNT_OF(game->states); i++)
        game->states[i] = memory_alloc(&game->memory, 1, game->engine->state_size);
    game->root = engine_start(game->engine, game->states[0]);
}

static void game_close(EngineGame *game) {
    memory_free(game->states[0]);
    memory_free(game->states[1]);
    engine_free(game->engine);
    sparse_puzzle_close(&game->puzzle);
    assert_int_equal(atomic_load(&game->memory.used), 0);
}

static bool game_expand(EngineGame *game) {
    game->child_count = 0;
    return game->engine->expand(game->engine, game->states[0], &game->sink);
}

// Returns the hash that the engine gives to the referee's position, if a puzzle starts there.
static Hash128 hash_as_a_start(const Referee *referee) {
    static Symbol cells[MAX_WIDTH * MAX_HEIGHT];
    Match3Setup setup = *match3_setup(referee->setup);
    Grid grid = *setup.base.grid;
    grid.cells = cells;
    for (Cell cell = {0, 0}; cell.x < grid.width; cell.x++)
        for (cell.y = 0; cell.y < grid.height; cell.y++)
            *grid_at(&grid, cell.x, cell.y) =
                MATCH3_RULES.tile_at(referee->setup, referee->position, cell).symbol;
    setup.base.grid = &grid;
    setup.base.goal.cell = position_facts(referee->setup, referee->position).to_pop;
    EngineGame game;
    game_open(&game, &setup);
    game_close(&game);
    return game.root.hash;
}

// Plays a random game on the engine and on the referee, and returns its length. At each turn both
// must list as many moves, and the chosen one must lead to the same cells
// and value.
static size_t assert_same_game(const Setup *setup, Random *random) {
    enum { MAX_TURNS = 25 };
    EngineGame game;
    game_open(&game, match3_setup(setup));
    Referee referee;
    require(referee_open(&referee, setup, NULL));
    MoveList line = {0};
    for (bool has_moves = true; has_moves && line.count < MAX_TURNS;) {
        MoveCount legal = {.visitor.visit = count_move};
        referee_visit_moves(&referee, &legal.visitor);
        assert_true(game_expand(&game));
        assert_int_equal(game.child_count, legal.count);
        has_moves = game.child_count > 0;
        if (has_moves) {
            const size_t index = random_below(random, (uint32_t)game.child_count);
            const Node child = game.children[index];
            require(
                game.engine->play(game.engine, game.states[0], child.move, game.states[1], &line));
            memcpy(game.states[0], game.states[1], game.engine->state_size);
            const Move move = moves_get(&line, line.count - 1);

            require(referee_apply(&referee, move, NULL, NULL));
            assert_int_equal(child.value, referee_outcome(&referee, NULL).value);
            assert_true(hash_equal(child.hash, hash_as_a_start(&referee)));
        }
    }
    const size_t turns = line.count;
    moves_free(&line);
    referee_close(&referee);
    game_close(&game);
    return turns;
}

TEST(the_sparse_engine_plays_as_the_referee_does) {
    static const char *const GOALS[] = {"pop",      "clear",  "fewest-moves", "best-score",
                                        "score 30", "pops 9", "turns 5"};
    static const uint32_t CELLS_PER_GAP[] = {0, 12, 60};
    const size_t boards = IS_SANITIZED ? 100 : 420;
    Random random = {1};
    size_t turns = 0;
    for (size_t i = 0; i < boards; i++) {
        // A few boards are tall enough for the referee to search their columns in blocks.
        const bool is_tall = i % 20 == 0;
        const int32_t height = is_tall ? MAX_HEIGHT : random_between(&random, 1, 70);
        const BoardShape shape = {
            .width = random_between(&random, 1, is_tall ? 5 : MAX_WIDTH),
            .height = height,
            .kinds = (uint32_t)random_between(&random, is_tall ? 6 : 3, 9),
            .random_rows = height,
            .regularity = (uint32_t)random_between(&random, 1, is_tall ? 40 : 8),
            .cells_per_gap = is_tall ? 0 : CELLS_PER_GAP[i % COUNT_OF(CELLS_PER_GAP)]};
        hp_puzzle *puzzle = random_puzzle(shape, GOALS[i % COUNT_OF(GOALS)], &random);
        turns += assert_same_game(puzzle->puzzle.setup, &random);
        hp_puzzle_free(puzzle);
    }
    assert_true(turns > 3 * boards);
}

TEST(the_solver_agrees_with_brute_force_on_sparse_boards) {
    static const char *const GOALS[] = {
        "pop",     "clear",   "fewest-moves",         "best-score",
        "score 9", "turns 3", "best-score\nmoves: 2", "turns 2\nmoves: 2"};
    Random random = {2};
    for (size_t i = 0; i < 20 * COUNT_OF(GOALS); i++) {
        const BoardShape shape = {.width = 4,
                                  .height = 100,
                                  .kinds = 3,
                                  .random_rows = 4,
                                  .regularity = 1,
                                  .cells_per_gap = i % 3 == 0 ? 30 : 0};
        hp_puzzle *puzzle = random_puzzle(shape, GOALS[i % COUNT_OF(GOALS)], &random);
        const Setup *setup = puzzle->puzzle.setup;
        require(sparse_engine_suits(setup) && !match3_bitboard_fits(match3_setup(setup)));
        assert_solves_exactly(puzzle, 100000000);
        hp_puzzle_free(puzzle);
    }
}

TEST(a_refill_or_a_board_of_random_gems_does_not_suit) {
    Random random = {3};
    BoardShape shape = {.width = 4, .height = 80, .kinds = 3, .random_rows = 4, .regularity = 1};
    hp_puzzle *refilled = random_puzzle(shape, "best-score\nrefill: A B", &random);
    shape.random_rows = shape.height;
    hp_puzzle *irregular = random_puzzle(shape, "best-score", &random);
    assert_false(sparse_engine_suits(refilled->puzzle.setup));
    assert_false(sparse_engine_suits(irregular->puzzle.setup));
    hp_puzzle_free(refilled);
    hp_puzzle_free(irregular);
}

TEST(a_move_that_needs_more_room_is_left_out_and_reported) {
    // After the only swap, each of the four columns is one stretch of empty cells, and the last has
    // a gem under it.
    hp_puzzle *puzzle = read_puzzle("game: match3\nboard:\n....\nAABA");
    EngineGame game;
    game_open(&game, match3_setup(puzzle->puzzle.setup));
    game.puzzle.room = 5;
    assert_true(game_expand(&game) && game.child_count == 1);
    game.puzzle.room = 4;
    assert_true(!game_expand(&game) && game.child_count == 0);
    game_close(&game);
    hp_puzzle_free(puzzle);
}

// Only the swap at the bottom of the middle column wins. It lines up all that column's As, and
// splits the other columns into more stretches than a state has room for.
TEST(the_referee_takes_over_if_a_position_outgrows_its_state) {
    enum { HEIGHT = 800, PERIOD = 8 };
    Text text = {0};
    text_printf(&text, "game: match3\ngoal: score 400\nmoves: 1\nboard:\n");
    for (int y = HEIGHT - 1; y >= 0; y--) {
        const int middle = y < 4                      ? "HHDH"[y]
                           : y % PERIOD == PERIOD - 1 ? 'A'
                                                      : "DE"[(y - y / PERIOD) % 2];
        text_printf(&text, y % 2 ? "BC%cFG\n" : "AA%cAA\n", middle);
    }
    hp_puzzle *puzzle = read_puzzle(text.bytes);
    require(sparse_engine_suits(puzzle->puzzle.setup));
    assert_int_equal(solve_nodes(puzzle, 100000).status, HP_SOLVED);
    hp_puzzle_free(puzzle);
    text_free(&text);
}

TEST(a_lack_of_memory_never_gives_a_wrong_verdict) {
    hp_puzzle *puzzle = reduce_text("1in3sat", "match3", "wires", "p cnf 1 1\n1 0\n");
    SolveResult result = {.status = HP_UNKNOWN};
    size_t bytes = 90000;
    for (; result.status != HP_SOLVED; bytes += IS_SANITIZED ? 8000 : 2000) {
        const Budget budget = {.nodes = 50, .threads = 1, .memory_bytes = bytes};
        solve_puzzle(puzzle->puzzle.setup, &budget, &result, &(hp_error){0});
        moves_free(&result.moves);
        assert_int_not_equal(result.status, HP_UNSOLVABLE);
    }
    assert_in_range(bytes, 120000, 2000000);
    hp_puzzle_free(puzzle);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_sparse_engine_plays_as_the_referee_does),
                     cmocka_unit_test(the_solver_agrees_with_brute_force_on_sparse_boards),
                     cmocka_unit_test(a_refill_or_a_board_of_random_gems_does_not_suit),
                     cmocka_unit_test(a_move_that_needs_more_room_is_left_out_and_reported),
                     cmocka_unit_test(the_referee_takes_over_if_a_position_outgrows_its_state),
                     cmocka_unit_test(a_lack_of_memory_never_gives_a_wrong_verdict));
}
