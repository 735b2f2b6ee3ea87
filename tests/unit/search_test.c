// Tests each of the shared searches alone, on the template game. That game takes numbers from a
// row, but never two neighbours, so its best score is easy to compute in another way.
#include "game/referee_engine.h"
#include "search/beam.h"
#include "search/exact.h"
#include "solve/solve.h"
#include "support/support.h"

extern const Game TEMPLATE_GAME;

static size_t table_bytes; // The size of the table that solve_exactly uses.

// Solves with the exact search alone. It pauses often at first, to test that it resumes correctly.
static void solve_exactly(const Setup *setup, Run *run) {
    const RefereeEngineOptions options = {.setup = setup};
    SharedTable *table = shared_table_new(run->memory, table_bytes, 1);
    ExactSearch *exact = exact_new(run, referee_engine(&options), table, 0);
    Meter meter = {.run = run};
    while (exact_continue(exact, &meter, 7 + meter.nodes / 4) && !run_stopped(run))
        continue;
    meter_flush(&meter);
    exact_free(exact);
    shared_table_free(table);
}

// Solves with one pass of a beam that is wide enough to find the best line of a short row.
static void solve_by_beam(const Setup *setup, Run *run) {
    const RefereeEngineOptions options = {.setup = setup};
    Engine *engine = engine_new(referee_engine(&options), run->memory);
    require(beam_search(engine, &(Meter){.run = run}, 3000, 0, SIZE_MAX));
    engine_free(engine);
}

// Returns the best score, from the best scores of each prefix with and without its last number.
static int64_t best_by_recurrence(const Grid *grid) {
    int64_t with = 0;
    int64_t without = 0;
    for (int32_t x = 0; x < grid->width; x++) {
        const int64_t taken = without + *grid_at(grid, x, 0);
        without = max_i64(with, without);
        with = taken;
    }
    return max_i64(with, without);
}

typedef struct {
    void (*solve)(const Setup *setup, Run *run);
    int32_t width;   // The length of the row.
    uint64_t index;  // The number of the random row.
    const char *key; // A key to set to `value`, or NULL. The key "goal" is set to that score.
    int64_t value;
    Budget budget;
} SearchCase;

static void generate_row(Puzzle *puzzle, const Game *game, int32_t width, uint64_t index) {
    Random random = random_stream(0, index);
    require(grid_resize(&puzzle->spec.grid, width, 1, NULL));
    require(
        game->generator.generate(&puzzle->spec, &game->generator.defaults, &random, NULL, NULL));
    require(puzzle_open(puzzle, game, NULL));
}

// Returns the result of the search, without its moves. It sets `best` to the row's best score under
// the default rules.
static SolveResult solve_case(SearchCase search, int64_t *best) {
    Game game = TEMPLATE_GAME;
    game.solver.solve = search.solve;
    Puzzle puzzle = puzzle_new(NULL);
    SolveResult result;
    require(!search.key ||
            keys_printf(&puzzle.spec.keys, NULL, search.key, "%s%lld",
                        strcmp(search.key, "goal") == 0 ? "score " : "", (long long)search.value));
    generate_row(&puzzle, &game, search.width, search.index);
    require(solve_puzzle(puzzle.setup, &search.budget, &result, NULL));
    *best = best_by_recurrence(&puzzle.spec.grid);
    moves_free(&result.moves);
    puzzle_free(&puzzle);
    return result;
}

TEST(exact_search_proves_the_best_with_any_table) {
    for (uint64_t index = 0; index < 30; index++) {
        int64_t best = 0;
        table_bytes = (size_t[]){0, 1000, 1000000}[index % 3];
        const SolveResult result =
            solve_case((SearchCase){.solve = solve_exactly, .width = 18, .index = index}, &best);
        assert_int_equal(result.status, HP_OPTIMAL);
        assert_int_equal(result.score, best);
        SearchCase target = {.solve = solve_exactly,
                             .width = 18,
                             .index = index,
                             .key = "goal",
                             .value = best,
                             .budget = {.nodes = 1000000}};
        assert_int_equal(solve_case(target, &best).status, HP_SOLVED);
        target.value++;
        assert_int_equal(solve_case(target, &best).status, HP_UNSOLVABLE);
    }
}

TEST(a_wide_beam_finds_the_best_and_proves_nothing) {
    for (uint64_t index = 0; index < 10; index++) {
        int64_t best = 0;
        const SolveResult result =
            solve_case((SearchCase){.solve = solve_by_beam, .width = 20, .index = index}, &best);
        assert_int_equal(result.status, HP_BEST_FOUND);
        assert_int_equal(result.score, best);
        const SearchCase beyond = {.solve = solve_by_beam,
                                   .width = 20,
                                   .index = index,
                                   .key = "goal",
                                   .value = best + 1,
                                   .budget = {.nodes = 1000000}};
        assert_int_equal(solve_case(beyond, &best).status, HP_UNKNOWN);
    }
}

TEST(the_portfolio_agrees_on_any_number_of_threads) {
    for (unsigned threads = 1; threads <= 4; threads++) {
        int64_t best = 0;
        const SolveResult result =
            solve_case((SearchCase){.solve = TEMPLATE_GAME.solver.solve,
                                    .width = 50,
                                    .budget = {.nodes = 100000000, .threads = threads}},
                       &best);
        assert_int_equal(result.status, HP_OPTIMAL);
        assert_int_equal(result.score, best);
    }
}

TEST(a_search_cut_short_proves_nothing) {
    int64_t best = 0;
    table_bytes = 1 << 20;
    const SearchCase few_nodes = {.solve = solve_exactly,
                                  .width = 60,
                                  .key = "goal",
                                  .value = 1000,
                                  .budget = {.nodes = 500}};
    assert_int_equal(solve_case(few_nodes, &best).status, HP_UNKNOWN);
    const SearchCase little_memory = {.solve = solve_exactly,
                                      .width = 9000,
                                      .key = "reach",
                                      .value = 1,
                                      .budget = {.nodes = 1 << 20, .memory_bytes = 100000}};
    assert_int_equal(solve_case(little_memory, &best).status, HP_BEST_FOUND);
}

TEST(a_line_of_300000_moves_needs_no_stack) {
    int64_t best = 0;
    const SearchCase deep = {.solve = solve_exactly,
                             .width = 600000,
                             .key = "reach",
                             .value = 1,
                             .budget = {.nodes = 1 << 20}};
    assert_int_equal(solve_case(deep, &best).status, HP_OPTIMAL);
}

// This faulty solver claims that the empty line scores 5.
static void claim_too_much(const Setup *setup, Run *run) {
    (void)setup;
    run_offer(run, &(MoveList){0}, 5);
}

TEST(the_referee_catches_a_false_claim) {
    Game game = TEMPLATE_GAME;
    game.solver.solve = claim_too_much;
    Puzzle puzzle = puzzle_new(NULL);
    SolveResult result;
    hp_error error;
    generate_row(&puzzle, &game, 5, 0);
    assert_false(solve_puzzle(puzzle.setup, &(Budget){0}, &result, &error));
    assert_int_equal(error.code, HP_INTERNAL);
    moves_free(&result.moves);
    puzzle_free(&puzzle);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(exact_search_proves_the_best_with_any_table),
                     cmocka_unit_test(a_wide_beam_finds_the_best_and_proves_nothing),
                     cmocka_unit_test(the_portfolio_agrees_on_any_number_of_threads),
                     cmocka_unit_test(a_search_cut_short_proves_nothing),
                     cmocka_unit_test(a_line_of_300000_moves_needs_no_stack),
                     cmocka_unit_test(the_referee_catches_a_false_claim));
}
