// Tests of the constructions for SameGame.
#include "support/mutant.h"

// The sound variants from sum-ordering, with their default heights. With a core of N tiles, the
// board has `per_core_tile` * N + `extra_tiles` tiles.
static const struct {
    const char *name;
    int32_t width, colours;
    int64_t per_core_tile, extra_tiles;
} VARIANTS[] = {
    {.name = NULL, .width = 2, .colours = 2, .per_core_tile = 1, .extra_tiles = 0},
    {.name = "score", .width = 2, .colours = 2, .per_core_tile = 5, .extra_tiles = 10},
    {.name = "gap-score", .width = 2, .colours = 2, .per_core_tile = 9, .extra_tiles = 18},
    {.name = "gap-tower", .width = 2, .colours = 3, .per_core_tile = 1, .extra_tiles = 181},
    {.name = "gap-rectangle", .width = 2, .colours = 3, .per_core_tile = 1, .extra_tiles = 242},
    {.name = "gap-wide", .width = 6, .colours = 2, .per_core_tile = 1, .extra_tiles = 125},
};

static int64_t count_tiles(const Grid *grid) {
    int64_t tiles = 0;
    for (size_t i = 0; i < grid_area(grid); i++)
        tiles += grid->cells[i] != SYMBOL_EMPTY;
    return tiles;
}

// Checks the shape of the board, and frees the puzzle. Some column must reach the top, which shows
// that the height is exact. If `tiles` is negative, the tiles are not counted.
static void assert_shape(hp_puzzle *puzzle, int32_t width, int32_t colours, int64_t tiles) {
    const Grid *grid = &puzzle->puzzle.spec.grid;
    bool reaches_top = false;
    for (int32_t x = 0; x < grid->width; x++)
        reaches_top |= *grid_at(grid, x, grid->height - 1) != SYMBOL_EMPTY;
    assert_true(reaches_top);
    assert_int_equal(grid->width, width);
    assert_int_equal(grid->symbols.count - 1, colours);
    assert_true(tiles < 0 || count_tiles(grid) == tiles);
    hp_puzzle_free(puzzle);
}

TEST(sizes_follow_their_formulas) {
    static const struct {
        const char *source;
        // The count and the sum of the numbers, and the count and the sum of the normal targets.
        int64_t n, s, m, target_sum;
    } CASES[] = {{"numbers: 1 1\ntargets: 1 2", 2, 2, 2, 3},
                 {"numbers: 3 1 2\ntargets: 4 0 1 4", 3, 6, 3, 11},
                 {"numbers: 9\ntargets:", 1, 9, 1, 9},
                 {"numbers: 5\ntargets: 6", 1, 2, 2, 3}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const int64_t s = CASES[i].s;
        const int64_t m = CASES[i].m;
        const int64_t core = 2 * (2 * m + 12 * s + CASES[i].n + 1 + m * (8 * (8 * s + 2) + 1) +
                                  4 * CASES[i].target_sum);
        for (size_t v = 0; v < COUNT_OF(VARIANTS); v++)
            assert_shape(reduce_text("sum-ordering", "samegame", VARIANTS[v].name, CASES[i].source),
                         VARIANTS[v].width, VARIANTS[v].colours,
                         VARIANTS[v].per_core_tile * core + VARIANTS[v].extra_tiles);
        assert_shape(reduce_text("sum-ordering", "samegame", "published", CASES[i].source), 2, 2,
                     core + 2 * m);
    }
    for (int k = 1; k <= 3; k++) {
        char graph[40];
        snprintf(graph, sizeof graph, "c k %d\n1 2\n2 3", k);
        assert_shape(reduce_text("independent-set", "samegame", NULL, graph), 7, 3, -1);
        assert_shape(reduce_text("independent-set", "samegame", "four-colours", graph), 8, 4, -1);
        assert_shape(reduce_text("independent-set", "samegame", "score", graph), 7, 2, -1);
    }
}

TEST(known_lines_clear_their_boards) {
    hp_puzzle *repaired =
        reduce_text("sum-ordering", "samegame", NULL, "numbers: 1 1\ntargets: 1 2");
    assert_true(verify_text(repaired, "1,21 0,32 1,22 0,73 0,4 0,3 0,2 0,1 0,0").goal_met);
    assert_int_equal(verify_text(repaired, "1,21 0,32").score, 4 + 216);
    hp_puzzle_free(repaired);
    hp_puzzle *cheated =
        reduce_text("sum-ordering", "samegame", "published", "numbers: 2\ntargets: 1 2");
    assert_true(verify_text(cheated, "1,21 0,4 0,3 0,2 0,1 0,0").goal_met);
    hp_puzzle_free(cheated);
}

TEST(the_published_board_is_caught_and_the_others_hold) {
    hp_check_report report =
        assert_caught_in(construction_named("sum-ordering", "samegame", "published"), "no-won");
    assert_contains(report.source, "numbers: 2\n");
    hp_check_report_free(&report);
    for (size_t v = 0; v < COUNT_OF(VARIANTS); v++)
        assert_holds("sum-ordering", "samegame", VARIANTS[v].name, 4);
    assert_holds("3partition", "sum-ordering", NULL, 20);
    assert_holds("3partition", "samegame", NULL, 4);
    assert_holds("independent-set", "samegame", NULL, 4);
    assert_holds("independent-set", "samegame", "score", 3);
    assert_holds("independent-set", "samegame", "four-colours", 3);
}

// Returns the highest score that can be reached on the board of this instance.
static int64_t best_score(const char *variant, const char *source) {
    hp_puzzle *puzzle = reduce_text("sum-ordering", "samegame", variant, source);
    require(keys_printf(&puzzle->puzzle.spec.keys, NULL, "goal", "best-score"));
    char *text = hp_puzzle_write(puzzle, NULL);
    hp_puzzle *open_ended = read_puzzle(text);
    const hp_result result = solve_nodes(open_ended, 100000000);
    assert_int_equal(result.status, HP_OPTIMAL);
    hp_puzzle_free(open_ended);
    hp_free(text);
    hp_puzzle_free(puzzle);
    return result.score;
}

// The bounds that `reduce` prints must hold. The paper's own bounds for gap-score and gap-tower do
// not: it allows (2b^2 + 1)K^2 = 9K^2 points, and no tile of the tower.
TEST(no_instances_keep_the_printed_bounds_and_break_the_papers) {
    // This no-instance has a core of N = 664 tiles, so K = 666.
    const char *no = "numbers: 2\ntargets: 1 2";
    const int64_t k_squared = INT64_C(666) * 666;
    assert_in_range(best_score("gap-score", no), 32 * k_squared, 41 * k_squared);
    assert_true(best_score("gap-wide", no) <= 664);
    hp_puzzle *core = reduce_text("sum-ordering", "samegame", NULL, "numbers: 2 3\ntargets: 1 2 5");
    assert_int_equal(best_score("gap-tower", "numbers: 2 3\ntargets: 1 2 5"),
                     count_tiles(&core->puzzle.spec.grid) + 15);
    hp_puzzle_free(core);
}

static void one_click_more(const BuildInput *input, Canvas *canvas) {
    (void)input;
    change_move_limit(canvas, 1);
}

TEST(a_seeded_fault_is_caught) {
    hp_check_report report = assert_caught("independent-set", "samegame", one_click_more, "no-won");
    hp_check_report_free(&report);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(sizes_follow_their_formulas),
                     cmocka_unit_test(known_lines_clear_their_boards),
                     cmocka_unit_test(the_published_board_is_caught_and_the_others_hold),
                     cmocka_unit_test(no_instances_keep_the_printed_bounds_and_break_the_papers),
                     cmocka_unit_test(a_seeded_fault_is_caught));
}
