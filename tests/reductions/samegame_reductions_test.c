// The constructions for SameGame.
#include "support/mutant.h"

static const char *const VARIANTS[] = {NULL,        "score",         "gap-score",
                                       "gap-tower", "gap-rectangle", "gap-wide"};

static int64_t count_tiles(const Grid *grid) {
    int64_t tiles = 0;
    for (size_t i = 0; i < grid_area(grid); i++)
        tiles += grid->cells[i] != SYMBOL_EMPTY;
    return tiles;
}

// Some column reaches the top, so the size formula is exact.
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
        int64_t n, s, m, targets;
    } CASES[] = {{"numbers: 1 1\ntargets: 1 2", 2, 2, 2, 3},
                 {"numbers: 3 1 2\ntargets: 4 0 1 4", 3, 6, 3, 11},
                 {"numbers: 9\ntargets:", 1, 9, 1, 9},
                 {"numbers: 5\ntargets: 6", 1, 2, 2, 3}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const int64_t s = CASES[i].s;
        const int64_t m = CASES[i].m;
        const int64_t core = 2 * (2 * m + 12 * s + CASES[i].n + 1 + m * (8 * (8 * s + 2) + 1) +
                                  4 * CASES[i].targets);
        const int64_t tiles[] = {core,       5 * (core + 2), 9 * (core + 2),
                                 core + 181, core + 242,     core + 125};
        for (size_t v = 0; v < COUNT_OF(VARIANTS); v++)
            assert_shape(reduce_text("sum-ordering", "samegame", VARIANTS[v], CASES[i].source),
                         v == 5 ? 6 : 2, v == 3 || v == 4 ? 3 : 2, tiles[v]);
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
        assert_holds("sum-ordering", "samegame", VARIANTS[v], 4);
    assert_holds("3partition", "sum-ordering", NULL, 20);
    assert_holds("3partition", "samegame", NULL, 4);
    assert_holds("independent-set", "samegame", NULL, 4);
    assert_holds("independent-set", "samegame", "score", 3);
    assert_holds("independent-set", "samegame", "four-colours", 3);
}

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

// This no-instance has a core of 664 tiles.
TEST(no_instances_keep_the_printed_bounds_and_break_the_papers) {
    const char *no = "numbers: 2\ntargets: 1 2";
    const int64_t k_squared = INT64_C(666) * 666;
    assert_in_range(best_score("gap-score", no), 32 * k_squared, 41 * k_squared);
    assert_true(best_score("gap-wide", no) <= 664);
    hp_puzzle *core = reduce_text("sum-ordering", "samegame", NULL, "numbers: 2 3\ntargets: 1 2 5");
    assert_int_equal(best_score("gap-tower", "numbers: 2 3\ntargets: 1 2 5"),
                     count_tiles(&core->puzzle.spec.grid) + 15);
    hp_puzzle_free(core);
}

static void one_click_more(const BuildInput *source, Canvas *canvas) {
    (void)source;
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
