// Tests of the SameGame boards for independent-set, and of the experiments on them.
#include "games/samegame/run_length/engine.h"
#include "papers/samegame/few_clicks.h"
#include "search/portfolio.h"
#include "support/experiment.h"

static const char TRIANGLE[] = "c k 2\n1 2\n1 3\n2 3\n";
static const char ONE_EDGE[] = "c k 1\n1 2\n";
static const char PATH[] = "c k 2\n1 2\n2 3\n";

// Returns the board of a variant. `option` may be NULL, and otherwise it is set to `value`.
static hp_puzzle *reduce_graph(const char *variant, const char *option, const char *value,
                               const char *graph) {
    const hp_setting options[] = {{"variant", variant}, {option, value}};
    hp_error error;
    hp_puzzle *puzzle = hp_reduce("independent-set", "samegame", graph, strlen(graph), options,
                                  option ? 2 : 1, &error);
    if (!puzzle)
        fail_test("%s", error.message);
    return puzzle;
}

static int64_t goal_of(const hp_puzzle *puzzle) {
    return puzzle->puzzle.setup->thresholds.win_at;
}

// Returns the points of the last of the moves, which `before` leads up to.
static int64_t points_of_click(const hp_puzzle *puzzle, const char *before, const char *click) {
    char moves[100];
    snprintf(moves, sizeof moves, "%s %s", before, click);
    const hp_verdict verdict = verify_text(puzzle, moves);
    assert_true(verdict.valid);
    return verdict.score - verify_text(puzzle, before).score;
}

// ---- The paper's boards

TEST(the_score_board_of_the_triangle_is_won) {
    hp_puzzle *puzzle = reduce_graph("published-score", NULL, NULL, TRIANGLE);
    assert_int_equal(goal_of(puzzle), 216202 + 1); // The paper asks for more than its threshold.
    const hp_verdict verdict = verify_text(puzzle, "0,132 0,0 0,146");
    assert_true(verdict.goal_met);
    assert_int_equal(verdict.score, 216391);
    // The last click takes both infinity blocks, so quadratic scoring would not help.
    assert_true(points_of_click(puzzle, "0,132 0,0", "0,146") > INT64_C(22) * 9709);
    hp_puzzle_free(puzzle);
}

// Returns the number of red tiles that are left once the paper's clicks have taken "all" the red.
static int64_t stranded_red_tiles(const char *parity, const char *graph, const char *moves) {
    hp_puzzle *puzzle = reduce_graph("published-clear", "parity", parity, graph);
    const Grid *grid = &puzzle->puzzle.spec.grid;
    const Symbol blue = symbols_find(&grid->symbols, span_of("B"));
    int64_t others = 0;
    for (size_t i = 0; i < grid_area(grid); i++)
        others += grid->cells[i] != SYMBOL_EMPTY && grid->cells[i] != blue;
    const hp_verdict verdict = verify_text(puzzle, moves);
    assert_true(verdict.valid);
    hp_puzzle_free(puzzle);
    return others - verdict.score;
}

TEST(a_sunken_marker_strands_red_tiles) {
    const char *three_vertices = "c k 1\np edge 3 1\ne 1 2\n";
    assert_int_equal(stranded_red_tiles("odd", ONE_EDGE, "0,0 31,0 20,72 31,0"), 325);
    assert_int_equal(stranded_red_tiles("even", three_vertices, "0,0 31,0 20,224 31,0"), 2);
    // Vertex 3 has no marker.
    assert_int_equal(stranded_red_tiles("even", three_vertices, "0,176 31,0 20,224 31,0"), 0);
    // After two planks, some red strips no longer reach the red column, even without a marker.
    const char *no_edge = "c k 2\np edge 3 0\n";
    assert_int_equal(stranded_red_tiles("odd", no_edge, "0,66 0,0 23,0 12,138 23,0"), 36);
}

TEST(one_more_click_clears_the_triangle) {
    hp_puzzle *puzzle = reduce_graph("published-clear", "parity", "even", TRIANGLE);
    require(keys_printf(&puzzle->puzzle.spec.keys, NULL, "moves", "7"));
    char *text = hp_puzzle_write(puzzle, NULL);
    hp_puzzle *longer = read_puzzle(text);
    assert_true(verify_text(longer, "0,176 0,0 47,0 36,184 47,0 0,0 0,0").goal_met);
    hp_puzzle_free(longer);
    hp_free(text);
    hp_puzzle_free(puzzle);
}

// Embeds a witness, and asserts that the moves lift to the same one. It frees the puzzle.
static void assert_round_trip(hp_puzzle *puzzle, const char *witness) {
    hp_result result;
    hp_error error;
    if (!hp_embed(puzzle, witness, NULL, &result, &error))
        fail_test("%s", error.message);
    assert_int_equal(result.status, HP_SOLVED);
    char *lifted = hp_lift(puzzle, result.moves, &error);
    require(lifted);
    assert_string_equal(lifted, witness);
    hp_free(lifted);
    hp_moves_free(result.moves);
    hp_puzzle_free(puzzle);
}

TEST(witnesses_go_through_the_papers_boards) {
    const char *one_free_vertex = "c k 1\np edge 3 1\ne 1 3\n";
    const char *no_edge = "c k 2\np edge 2 0\n";
    assert_round_trip(reduce_graph("published-score", NULL, NULL, PATH), "[1, 3]");
    assert_round_trip(reduce_graph("patched-score", "plank-strip", "blue", PATH), "[1, 3]");
    assert_round_trip(reduce_graph("published-clear", NULL, NULL, one_free_vertex), "[2]");
    assert_round_trip(reduce_graph("published-clear", "plank-strip", "blue", one_free_vertex),
                      "[2]");
    assert_round_trip(reduce_graph("published-clear", NULL, NULL, no_edge), "[1, 2]");
    assert_round_trip(reduce_graph("published-score", "k-equals-n", "full", no_edge), "[1, 2]");
}

TEST(each_option_changes_what_it_names) {
    hp_puzzle *boards[] = {reduce_graph("published-score", NULL, NULL, ONE_EDGE),
                           reduce_graph("published-score", "plank-strip", "blue", ONE_EDGE),
                           reduce_graph("published-score", "column-strip", "red", ONE_EDGE)};
    // A plank has 12 rows, and the strip column starts at 20,96.
    static const char COLOURS[][3] = {"RB", "BB", "RR"};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        const Grid *grid = &boards[i]->puzzle.spec.grid;
        assert_int_equal(*grid_at(grid, 0, 12),
                         symbols_find(&grid->symbols, (Span){&COLOURS[i][0], 1}));
        assert_int_equal(*grid_at(grid, 20, 96),
                         symbols_find(&grid->symbols, (Span){&COLOURS[i][1], 1}));
        hp_puzzle_free(boards[i]);
    }
    const hp_setting bad[] = {{"variant", "published-clear"}, {"column-strip", "red"}};
    hp_error error;
    assert_null(hp_reduce("independent-set", "samegame", PATH, strlen(PATH), bad, 2, &error));
    assert_contains(error.message, "green");
}

TEST(every_part_of_the_board_is_a_gadget) {
    static const struct {
        const char *variant;
        size_t gadget_count;
    } CASES[] = {{"published-score", 16},
                 {"published-clear", 17},
                 {"patched-score", 17},
                 {"quadratic-score", 12}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        hp_puzzle *puzzle = reduce_text("independent-set", "samegame", CASES[i].variant, TRIANGLE);
        hp_proof *proof = hp_proof_of(puzzle, NULL);
        require(proof);
        assert_int_equal(proof->gadget_count, CASES[i].gadget_count);
        hp_proof_free(proof);
        hp_puzzle_free(puzzle);
    }
}

static void assert_counterexample(const char *variant, const char *kind, const char *graph) {
    hp_check_report report =
        assert_caught_in(construction_named("independent-set", "samegame", variant), kind);
    assert_contains(report.source, graph);
    check_report_free(&report);
}

TEST(the_checker_finds_the_counterexamples) {
    assert_counterexample("published-clear", "yes-lost", "c k 1\np edge 2 1\n");
    if (!IS_SANITIZED)
        assert_counterexample("published-score", "no-won", "c k 2\np edge 3 3\n");
}

TEST(the_patch_stops_the_triangle_only_if_h_is_even) {
    hp_puzzle *odd = reduce_graph("patched-score", "parity", "odd", TRIANGLE);
    assert_true(verify_text(odd, "0,66 0,105 0,165").goal_met);
    hp_puzzle_free(odd);
    hp_puzzle *even = IS_SANITIZED
                          ? reduce_graph("patched-score", "k-equals-n", "full", "c k 2\n1 2\n")
                          : reduce_graph("patched-score", NULL, NULL, TRIANGLE);
    assert_int_equal(solve_nodes(even, 100000000).status, HP_UNSOLVABLE);
    hp_puzzle_free(even);
}

// Under quadratic scoring, the goal would be to take both infinity blocks in one click.
TEST(the_boards_for_a_point_a_tile_let_the_blocks_join_for_nothing) {
    hp_puzzle *patched =
        reduce_graph("patched-score", "k-equals-n", "full", "c k 4\np edge 4 1\ne 1 2\n");
    assert_true(points_of_click(patched, "0,0 0,175 0,238 0,300", "0,332") > INT64_C(22) * 14477);
    hp_puzzle_free(patched);
    hp_puzzle *ours = reduce_graph("score", NULL, NULL, TRIANGLE);
    assert_true(points_of_click(ours, "0,168", "0,162") > INT64_C(2) * 1728);
    hp_puzzle_free(ours);
}

// ---- Our boards

static const char *const SOUND_VARIANTS[] = {"default", "four-colours", "score", "quadratic-score"};

// There are 76 graphs. Each gives a yes-instance for k = 0, and a no-instance for k = n + 1.
TEST(our_boards_hold_on_every_graph_of_four_vertices) {
    for (size_t i = 0; i < COUNT_OF(SOUND_VARIANTS); i++) {
        const hp_check_report report =
            assert_holds("independent-set", "samegame", SOUND_VARIANTS[i], IS_SANITIZED ? 2 : 4);
        assert_true(IS_SANITIZED || (report.yes == 171 + 76 && report.no == 114 + 76));
    }
}

// Gives the tiles of a run the colour of the run above it. Runs count from 0 at the floor, and a
// column that has no such runs stays as it is.
static void recolour_run(Grid *grid, int32_t x, int64_t run) {
    int32_t bottom = 0;
    for (int32_t y = 1; y < grid->height && *grid_at(grid, x, y) != SYMBOL_EMPTY; y++) {
        if (*grid_at(grid, x, y) == *grid_at(grid, x, bottom))
            continue;
        if (run-- == 0) {
            while (bottom < y)
                *grid_at(grid, x, bottom++) = *grid_at(grid, x, y);
            return;
        }
        bottom = y;
    }
}

static void remove_dummy(const BuildInput *input, Canvas *canvas) {
    Grid *grid = &canvas->spec->grid;
    for (int32_t x = 0; x < grid->width; x++)
        recolour_run(grid, x, 2 * input->instance->element_count);
}

static void remove_cap(const BuildInput *input, Canvas *canvas) {
    Grid *grid = &canvas->spec->grid;
    for (int32_t x = 0; x < grid->width - 1; x++)
        recolour_run(grid, x, 2 * input->instance->element_count + 1);
}

// Joins the single blue tile of the gauge to the cap, by turning the red tile between them blue.
static void join_single_tile_to_cap(const BuildInput *input, Canvas *canvas) {
    Grid *grid = &canvas->spec->grid;
    recolour_run(grid, grid->width - 1, 2 * input->instance->element_count + 2);
}

TEST(seeded_faults_are_caught) {
    for (size_t i = 0; i < COUNT_OF(SOUND_VARIANTS); i++) {
        assert_variant_caught("independent-set", "samegame", SOUND_VARIANTS[i], one_move_more,
                              "no-won");
        assert_variant_caught("independent-set", "samegame", SOUND_VARIANTS[i], one_move_less,
                              "yes-lost");
        assert_variant_caught("independent-set", "samegame", SOUND_VARIANTS[i], remove_cap,
                              "no-won");
    }
    assert_variant_caught("independent-set", "samegame", "default", remove_dummy, "no-won");
    assert_variant_caught("independent-set", "samegame", "score", remove_dummy, "no-won");
    assert_variant_caught("independent-set", "samegame", "quadratic-score", join_single_tile_to_cap,
                          "no-won");
}

// ---- The run-length engine's short cuts, without which `check` would be too slow here

static void prove_by_run_length_engine(const Setup *setup, Run *run) {
    portfolio_solve(run, (Heuristic){0}, run_length_engine(samegame_setup(setup)), 100);
}

// On boards of two rows, many columns are alike and are held as one.
TEST(the_bounds_for_the_last_moves_and_the_weights_are_exact) {
    static const char *const KEYS[] = {
        "goal: clear\nmoves: 3", "goal: fewest-moves\nmoves: 4", "scoring: standard\nmoves: 3",
        "scoring: (n-2)^2\nmoves: 2\nmin-group: 1", "scoring: n^2\nmoves: 3\ncollapse: no"};
    for (uint64_t index = 0; index < 1000; index++) {
        hp_puzzle *plain = generate_puzzle("samegame", index % 3 ? "size=7x2" : "size=3x3",
                                           2 + (int)(index / 5 % 2), index);
        char *text = hp_puzzle_write(plain, NULL);
        hp_puzzle *puzzle = read_puzzlef("%s\n%s", KEYS[index % COUNT_OF(KEYS)], text);
        Game game = SAMEGAME;
        game.solver.solve = prove_by_run_length_engine;
        puzzle->puzzle.setup->game = &game;
        assert_solves_exactly(puzzle, 1000000);
        hp_puzzle_free(puzzle);
        hp_free(text);
        hp_puzzle_free(plain);
    }
}

// ---- The experiments

TEST(the_sizes_follow_their_formulas) {
    assert_experiment_catches(&BAND_BOARD_SIZES_EXPERIMENT, one_move_more);
    assert_experiment_passes(&BAND_BOARD_SIZES_EXPERIMENT);
    if (IS_SANITIZED)
        return;
    assert_experiment_catches(&STRIP_BOARD_SIZES_EXPERIMENT, one_move_more);
    assert_experiment_passes(&STRIP_BOARD_SIZES_EXPERIMENT);
}

static void allow_one_click(const BuildInput *input, Canvas *canvas) {
    (void)input;
    canvas_key(canvas, "moves", "1");
}

static void ask_for_two_points(const BuildInput *input, Canvas *canvas) {
    (void)input;
    canvas_key(canvas, "goal", "score 2");
}

TEST(every_reading_has_its_counterexample) {
    if (IS_SANITIZED)
        skip();
    assert_experiment_passes(&SCORE_READINGS_EXPERIMENT);
    assert_experiment_catches(&SCORE_READINGS_EXPERIMENT, allow_one_click);
    assert_experiment_passes(&CLEAR_READINGS_EXPERIMENT);
    assert_experiment_catches(&CLEAR_READINGS_EXPERIMENT, ask_for_two_points);
}

TEST(the_patched_reading_fails_on_twelve_vertices) {
    if (IS_SANITIZED)
        skip();
    assert_experiment_passes(&PATCHED_READING_EXPERIMENT);
    assert_experiment_catches(&PATCHED_READING_EXPERIMENT, allow_one_click);
}

// Puts a blue tile under the leftmost column, whose runs then no longer match those beside it. To
// save time, the boards of three vertices get one click instead.
static void tear_lowest_plank(const BuildInput *input, Canvas *canvas) {
    if (input->instance->element_count == 3)
        allow_one_click(input, canvas);
    else if (input->instance->element_count == 2)
        *grid_at(&canvas->spec->grid, 0, 0) = canvas_colour(canvas, "B");
}

TEST(the_bands_stay_whole) {
    assert_experiment_catches(&WHOLE_BANDS_EXPERIMENT, tear_lowest_plank);
    if (!IS_SANITIZED)
        assert_experiment_passes(&WHOLE_BANDS_EXPERIMENT);
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(the_score_board_of_the_triangle_is_won),
        cmocka_unit_test(a_sunken_marker_strands_red_tiles),
        cmocka_unit_test(one_more_click_clears_the_triangle),
        cmocka_unit_test(witnesses_go_through_the_papers_boards),
        cmocka_unit_test(each_option_changes_what_it_names),
        cmocka_unit_test(every_part_of_the_board_is_a_gadget),
        cmocka_unit_test(the_checker_finds_the_counterexamples),
        cmocka_unit_test(the_patch_stops_the_triangle_only_if_h_is_even),
        cmocka_unit_test(the_boards_for_a_point_a_tile_let_the_blocks_join_for_nothing),
        cmocka_unit_test(our_boards_hold_on_every_graph_of_four_vertices),
        cmocka_unit_test(seeded_faults_are_caught),
        cmocka_unit_test(the_bounds_for_the_last_moves_and_the_weights_are_exact),
        cmocka_unit_test(the_sizes_follow_their_formulas),
        cmocka_unit_test(every_reading_has_its_counterexample),
        cmocka_unit_test(the_patched_reading_fails_on_twelve_vertices),
        cmocka_unit_test(the_bands_stay_whole));
}
