// Tests that the constructions for SameGame have their sizes and keep their answers.
#include "problems/numbers/sum_ordering.h"
#include "support/experiment.h"

static const char YES[] = "numbers: 1 1\ntargets: 1 2";
static const char NO[] = "numbers: 2\ntargets: 1 2";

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
    assert_true(tiles < 0 || (int64_t)grid_count_filled_cells(grid) == tiles);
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

// Checks the board's height, and that the clicks remove these numbers of tiles and so clear it.
static void assert_line_clears(const char *variant, const char *source, int32_t height,
                               const char *line, const int *removed) {
    hp_puzzle *puzzle = reduce_text("sum-ordering", "samegame", variant, source);
    assert_int_equal(puzzle->puzzle.spec.grid.height, height);
    int64_t total = 0;
    for (Span rest = span_of(line); rest.length > 0;) {
        span_take_until(&rest, ' ');
        char prefix[80];
        snprintf(prefix, sizeof prefix, "%.*s", (int)(strlen(line) - rest.length), line);
        total += *removed++;
        assert_int_equal(verify_text(puzzle, prefix).score, total);
    }
    assert_true(verify_text(puzzle, line).goal_met);
    hp_puzzle_free(puzzle);
}

TEST(known_lines_clear_their_boards) {
    assert_line_clears(NULL, YES, 333, "1,21 0,32 1,22 0,73 0,4 0,3 0,2 0,1 0,0",
                       (const int[]){4, 216, 4, 216, 43, 49, 49, 41, 44});
    assert_line_clears("published", NO, 334, "1,21 0,4 0,3 0,2 0,1 0,0",
                       (const int[]){8, 305, 52, 218, 40, 45});
}

TEST(the_published_board_is_caught_and_the_others_hold) {
    hp_check_report report =
        assert_caught_in(construction_named("sum-ordering", "samegame", "published"), "no-won");
    assert_contains(report.source, "numbers: 2\n");
    check_report_free(&report);
    for (size_t v = 0; v < COUNT_OF(VARIANTS); v++)
        assert_holds("sum-ordering", "samegame", VARIANTS[v].name, 4);
    assert_holds("3partition", "sum-ordering", NULL, 20);
    assert_holds("3partition", "samegame", NULL, 4);
    assert_holds("independent-set", "samegame", NULL, 4);
    assert_holds("independent-set", "samegame", "score", 3);
    assert_holds("independent-set", "samegame", "four-colours", 3);
}

// The boards that were visited and those that can be won, for no-instances and for yes-instances.
typedef struct {
    BoardVisitor visitor;
    int boards[2], won[2];
    int won_with_two_targets; // It counts only no-instances.
} WinCount;

static void count_win(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    WinCount *count = (WinCount *)visitor;
    bool is_yes = false;
    hp_verdict verdict;
    SolveResult result;
    require(experiment_embed(run, board, &is_yes, &verdict) &&
            experiment_solve(run, &board->puzzle, &result));
    const bool is_won = result.status != HP_UNSOLVABLE;
    const size_t targets = rows_get(&board->applied.instances[0].rows, ROW_OF_TARGETS).count;
    count->boards[is_yes]++;
    count->won[is_yes] += is_won;
    count->won_with_two_targets += is_won && !is_yes && targets == 2;
}

static void count_published_wins(ExperimentRun *run) {
    WinCount count = {.visitor = {count_win}};
    experiment_visit_boards(
        run, &(Route){.from = "sum-ordering", .to = "samegame", .variant = "published"}, 1, 5,
        &count.visitor);
    experiment_expect(
        run,
        count.boards[0] == 82 && count.won[0] == 30 && count.won_with_two_targets == 17 &&
            count.boards[1] == 87 && count.won[1] == 87,
        "%d of %d no-instances, %d with two targets, and %d of %d yes-instances.", count.won[0],
        count.boards[0], count.won_with_two_targets, count.won[1], count.boards[1]);
}

TEST(the_published_board_of_30_small_no_instances_can_be_cleared) {
    if (IS_SANITIZED)
        skip();
    assert_experiment_passes(&(Experiment){.name = "count", .perform = count_published_wins});
}

// ---- Seeded faults

static void recolour(Canvas *canvas, int32_t x, int32_t y, const char *colour) {
    *grid_at(&canvas->spec->grid, x, y) = canvas_colour(canvas, "%s", colour);
}

// Undoes the repair, by moving the right tile of each upper gate up by one row.
static void raise_upper_gates(const BuildInput *input, Canvas *canvas) {
    (void)input;
    const Grid *grid = &canvas->spec->grid;
    const Symbol red = canvas_colour(canvas, "R");
    int gates = 0;
    for (int32_t y = 2; y + 2 < grid->height; y++) {
        int reds_near = 0;
        for (int32_t row = y - 2; row <= y + 2; row++)
            reds_near += *grid_at(grid, 1, row) == red;
        if (*grid_at(grid, 1, y) == red && reds_near == 1 && ++gates % 2 == 0) {
            recolour(canvas, 1, y, "W");
            recolour(canvas, 1, ++y, "R");
        }
    }
}

// Reddens the white tile between the lower reservoir and the core.
static void join_reservoir_to_base(const BuildInput *input, Canvas *canvas) {
    (void)input;
    recolour(canvas, 1, 2 * canvas->spec->grid.height / 5, "R");
}

static void whiten_top_of_tower(const BuildInput *input, Canvas *canvas) {
    (void)input;
    recolour(canvas, 0, canvas->spec->grid.height - 1, "W");
}

// Makes the foot of the right tower red, so that it can be clicked from the start.
static void redden_foot_of_right_tower(const BuildInput *input, Canvas *canvas) {
    (void)input;
    recolour(canvas, 5, 0, "R");
}

TEST(a_seeded_fault_in_each_family_is_caught) {
    static const struct {
        const char *variant;
        Mutation mutation;
        const char *kind;
    } CASES[] = {{"", raise_upper_gates, "no-won"},
                 {"score", join_reservoir_to_base, "no-won"},
                 {"gap-tower", whiten_top_of_tower, "yes-lost"},
                 {"gap-wide", redden_foot_of_right_tower, "no-won"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_variant_caught("sum-ordering", "samegame", CASES[i].variant, CASES[i].mutation,
                              CASES[i].kind);
}

TEST(a_seeded_fault_is_caught) {
    hp_check_report report = assert_caught("independent-set", "samegame", one_move_more, "no-won");
    check_report_free(&report);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(sizes_follow_their_formulas),
                     cmocka_unit_test(known_lines_clear_their_boards),
                     cmocka_unit_test(the_published_board_is_caught_and_the_others_hold),
                     cmocka_unit_test(the_published_board_of_30_small_no_instances_can_be_cleared),
                     cmocka_unit_test(a_seeded_fault_in_each_family_is_caught),
                     cmocka_unit_test(a_seeded_fault_is_caught));
}
