// The shared searches, each alone, on the template game.
#include "game/referee_engine.h"
#include "search/beam.h"
#include "search/exact.h"
#include "solve/solve.h"
#include "support/support.h"

extern const Game TEMPLATE_GAME;

static size_t table_bytes;

static void solve_exactly(const Setup *setup, Run *run) {
    const RefereeEngineOptions spec = {.setup = setup};
    SharedTable *table = shared_table_new(run->memory, table_bytes, 1);
    ExactSearch *exact = exact_new(run, referee_engine(&spec), table, 0);
    Meter meter = {.run = run};
    while (exact_continue(exact, &meter, 7 + meter.nodes / 4) && !run_stopped(run))
        continue;
    meter_flush(&meter);
    exact_free(exact);
    shared_table_free(table);
}

static void solve_by_beam(const Setup *setup, Run *run) {
    const RefereeEngineOptions spec = {.setup = setup};
    Engine *engine = referee_engine(&spec).make(&spec, run->memory);
    require(beam_search(engine, &(Meter){.run = run}, 3000, 0, SIZE_MAX));
    engine_free(engine);
}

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
    int32_t width;
    uint64_t index;
    const char *key;
    int64_t value;
    Budget budget;
} Trial;

static void generate_row(Puzzle *puzzle, const Game *game, int32_t width, uint64_t index) {
    Random random = random_stream(0, index);
    require(grid_resize(&puzzle->spec.grid, width, 1, NULL));
    require(
        game->generator.generate(&puzzle->spec, &game->generator.defaults, &random, NULL, NULL));
    require(puzzle_open(puzzle, game, NULL));
}

static SolveResult try_template(Trial trial, int64_t *best) {
    Game game = TEMPLATE_GAME;
    game.solver.solve = trial.solve;
    Puzzle puzzle = puzzle_new(NULL);
    SolveResult answer;
    require(!trial.key ||
            keys_printf(&puzzle.spec.keys, NULL, trial.key, "%s%lld",
                        strcmp(trial.key, "goal") == 0 ? "score " : "", (long long)trial.value));
    generate_row(&puzzle, &game, trial.width, trial.index);
    require(solve_puzzle(puzzle.setup, &trial.budget, &answer, NULL));
    *best = best_by_recurrence(&puzzle.spec.grid);
    moves_free(&answer.moves);
    puzzle_free(&puzzle);
    return answer;
}

TEST(exact_search_proves_the_best_with_any_table) {
    for (uint64_t index = 0; index < 30; index++) {
        int64_t best = 0;
        table_bytes = (size_t[]){0, 1000, 1000000}[index % 3];
        const SolveResult answer =
            try_template((Trial){.solve = solve_exactly, .width = 18, .index = index}, &best);
        assert_int_equal(answer.status, HP_OPTIMAL);
        assert_int_equal(answer.score, best);
        Trial target = {solve_exactly, 18, index, "goal", best, {.nodes = 1000000}};
        assert_int_equal(try_template(target, &best).status, HP_SOLVED);
        target.value++;
        assert_int_equal(try_template(target, &best).status, HP_UNSOLVABLE);
    }
}

TEST(a_wide_beam_finds_the_best_and_proves_nothing) {
    for (uint64_t index = 0; index < 10; index++) {
        int64_t best = 0;
        const SolveResult answer =
            try_template((Trial){.solve = solve_by_beam, .width = 20, .index = index}, &best);
        assert_int_equal(answer.status, HP_BEST_FOUND);
        assert_int_equal(answer.score, best);
        const Trial beyond = {solve_by_beam, 20, index, "goal", best + 1, {.nodes = 1000000}};
        assert_int_equal(try_template(beyond, &best).status, HP_UNKNOWN);
    }
}

TEST(the_portfolio_agrees_on_any_number_of_threads) {
    for (unsigned threads = 1; threads <= 4; threads++) {
        int64_t best = 0;
        const SolveResult answer =
            try_template((Trial){.solve = TEMPLATE_GAME.solver.solve,
                                 .width = 50,
                                 .budget = {.nodes = 100000000, .threads = threads}},
                         &best);
        assert_int_equal(answer.status, HP_OPTIMAL);
        assert_int_equal(answer.score, best);
    }
}

TEST(a_search_cut_short_proves_nothing) {
    int64_t best = 0;
    table_bytes = 1 << 20;
    const Trial few_nodes = {solve_exactly, 60, 0, "goal", 1000, {.nodes = 500}};
    assert_int_equal(try_template(few_nodes, &best).status, HP_UNKNOWN);
    const Trial little_memory = {solve_exactly, 9000, 0,
                                 "reach",       1,    {.nodes = 1 << 20, .memory_bytes = 100000}};
    assert_int_equal(try_template(little_memory, &best).status, HP_BEST_FOUND);
}

TEST(a_line_of_300000_moves_needs_no_stack) {
    int64_t best = 0;
    const Trial deep = {solve_exactly, 600000, 0, "reach", 1, {.nodes = 1 << 20}};
    assert_int_equal(try_template(deep, &best).status, HP_OPTIMAL);
}

static void claim_too_much(const Setup *setup, Run *run) {
    (void)setup;
    run_offer(run, &(MoveList){0}, 5);
}

TEST(the_referee_catches_a_false_claim) {
    Game game = TEMPLATE_GAME;
    game.solver.solve = claim_too_much;
    Puzzle puzzle = puzzle_new(NULL);
    SolveResult answer;
    hp_error error;
    generate_row(&puzzle, &game, 5, 0);
    assert_false(solve_puzzle(puzzle.setup, &(Budget){0}, &answer, &error));
    assert_int_equal(error.code, HP_INTERNAL);
    moves_free(&answer.moves);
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
