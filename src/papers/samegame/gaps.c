// As in the paper, R is the number of tiles in the core, plus 2. The manual calls it K.
#include "papers/samegame/gaps.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/numeric.h"
#include "reductions/samegame/sum_ordering_layout.h"

// Two instances whose cores differ by only two tiles.
typedef struct {
    const char *yes, *no;
    const char *description;
} InstancePair;

static const InstancePair SMALL_PAIR = {
    "numbers: 1 1\ntargets: 1 2", "numbers: 2\ntargets: 1 2",
    "The targets are 1 and 2. The yes-instance has the numbers 1 1, and the no-instance has 2."};
// On this no-instance, the player can reach the foot of the tower.
static const InstancePair LARGE_PAIR = {"numbers: 1 1 3\ntargets: 1 2 5",
                                        "numbers: 2 3\ntargets: 1 2 5",
                                        "The targets are 1, 2 and 5. The yes-instance has the "
                                        "numbers 1 1 3, and the no-instance has 2 3."};

// A variant, and the shape that the paper states for its boards.
typedef struct {
    const char *name;
    int32_t columns, colours;
    bool is_rectangle;
} GapVariant;

static const GapVariant RESERVOIRS = {"score", 2, 2, true};
static const GapVariant TALL_RESERVOIRS = {"gap-score", 2, 2, true};
static const GapVariant TOWER = {"gap-tower", 2, 3, false};
static const GapVariant RECTANGLE = {"gap-rectangle", 2, 3, true};
static const GapVariant WIDE = {"gap-wide", 6, 2, false};

// ---- Measuring

static void introduce(ExperimentRun *run, const InstancePair *pair) {
    experiment_note(run,
                    "%s As in the paper, R is 2 more than the tiles of an instance's bare board.",
                    pair->description);
}

// What is measured on one board.
typedef struct {
    int64_t r, tiles, rows;
    bool has_stated_shape;
    GapBounds proved;
    int64_t result; // The points of the embedded line, or of the best line if there is no witness.
} MeasuredBoard;

typedef struct {
    MeasuredBoard yes, no;
    double ratio;
} Gap;

static void measure_size(ExperimentRun *run, const ReducedBoard *board, const GapVariant *variant,
                         MeasuredBoard *measured) {
    const Grid *grid = &board->puzzle.spec.grid;
    measured->tiles = (int64_t)grid_count_filled_cells(grid);
    measured->rows = grid->height;
    measured->has_stated_shape =
        grid->width == variant->columns && grid->symbols.count - 1 == variant->colours &&
        (measured->tiles == (int64_t)grid_area(grid)) == variant->is_rectangle;

    const BuildInput input = applied_chain_build_input(&board->applied);
    SumOrderingLayout layout;
    if (sum_ordering_layout_open(&layout, &input, &run->error)) {
        measured->r = 2 * layout.core.height + 2;
        measured->proved = sum_ordering_layout_bounds(&layout);
    }
    sum_ordering_layout_close(&layout);
}

// Returns the highest score of the puzzle, which the blind solver must prove.
static int64_t best_score(ExperimentRun *run, const Puzzle *puzzle) {
    Puzzle open_ended;
    SolveResult best = {0};
    if (experiment_copy(run, &open_ended, puzzle, &(hp_setting){"goal", "best-score"}, 1))
        experiment_solve(run, &open_ended, &best);
    puzzle_free(&open_ended);
    return best.score;
}

static MeasuredBoard measure_board(ExperimentRun *run, const GapVariant *variant,
                                   const Route *route, const char *instance) {
    MeasuredBoard measured = {0};
    ReducedBoard board;
    bool is_yes = false;
    hp_verdict verdict;
    if (experiment_build(run, &board, route, instance) &&
        experiment_embed(run, &board, &is_yes, &verdict)) {
        measure_size(run, &board, variant, &measured);
        measured.result = is_yes ? verdict.score : best_score(run, &board.puzzle);
    }
    reduced_board_free(&board);
    return measured;
}

// Measures both instances, and expects the proved bounds and the stated shape. `scoring` is NULL to
// count tiles, and `height` is 0 for a variant that has no such option.
static Gap measure_gap(ExperimentRun *run, const GapVariant *variant, const InstancePair *pair,
                       const char *scoring, int height) {
    char number[16];
    snprintf(number, sizeof number, "%d", height);
    hp_setting options[2];
    Route route = {
        .from = "sum-ordering", .to = "samegame", .variant = variant->name, .options = options};
    if (scoring)
        options[route.option_count++] = (hp_setting){"scoring", scoring};
    if (height > 0)
        options[route.option_count++] = (hp_setting){"height", number};
    Gap gap = {.yes = measure_board(run, variant, &route, pair->yes)};
    gap.no = measure_board(run, variant, &route, pair->no);
    gap.ratio = (double)gap.yes.result / (double)max_i64(gap.no.result, 1);
    experiment_expect(run,
                      gap.yes.result >= gap.yes.proved.yes && gap.no.result <= gap.no.proved.no,
                      "With the scoring %s and the height %d, a yes-instance reaches %" PRId64
                      " (proved: at least %" PRId64 "), and a no-instance at best %" PRId64
                      " (proved: at most %" PRId64 "). The ratio is %.2f.",
                      scoring ? scoring : "n", max_i32(height, 1), gap.yes.result,
                      gap.yes.proved.yes, gap.no.result, gap.no.proved.no, gap.ratio);
    return gap;
}

static void expect_shape(ExperimentRun *run, const GapVariant *variant, const Gap *gap) {
    const bool is_as_stated = gap->yes.has_stated_shape && gap->no.has_stated_shape;
    experiment_expect(run, is_as_stated,
                      "The paper states %d columns and %d colours, in %s rectangle. The boards %s.",
                      variant->columns, variant->colours, variant->is_rectangle ? "a" : "no",
                      is_as_stated ? "are so" : "differ");
}

// Returns the board's result as a multiple of R^2.
static double in_squares(const MeasuredBoard *board) {
    return (double)board->result / (double)max_i64(board->r * board->r, 1);
}

// ---- Reservoirs

static void test_reservoirs(ExperimentRun *run) {
    const InstancePair *pairs[] = {&SMALL_PAIR, &LARGE_PAIR};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        introduce(run, pairs[i]);
        const Gap gap = measure_gap(run, &RESERVOIRS, pairs[i], "n^2", 0);
        experiment_expect(
            run, in_squares(&gap.yes) >= 16 && in_squares(&gap.no) <= 13,
            "Those are %.2fR^2 and %.2fR^2, and the paper's bounds are 16R^2 and 13R^2.",
            in_squares(&gap.yes), in_squares(&gap.no));
        experiment_expect(run, gap.no.tiles == 5 * gap.no.r && 2 * gap.no.rows == 5 * gap.no.r,
                          "For R = %" PRId64 ", the board has %" PRId64 " tiles in %" PRId64
                          " rows. The text's height of 5R is the number of tiles.",
                          gap.no.r, gap.no.tiles, gap.no.rows);
        measure_gap(run, &RESERVOIRS, pairs[i], "(n-2)^2", 0);
        measure_gap(run, &RESERVOIRS, pairs[i], "n^3", 0);
        measure_gap(run, &RESERVOIRS, pairs[i], "n^4", 0);
        expect_shape(run, &RESERVOIRS, &gap);
    }
}

const Experiment RESERVOIRS_EXPERIMENT = {
    .name = "reservoirs",
    .summary = "Measures the scores of a yes- and a no-instance between reservoirs.",
    .perform = test_reservoirs,
};

static void test_reservoir_gap(ExperimentRun *run) {
    static const int FACTORS[] = {1, 2, 5, 20};
    introduce(run, &SMALL_PAIR);
    Gap gap = {0};
    int b = 0;
    for (size_t i = 0; i < COUNT_OF(FACTORS); i++) {
        b = FACTORS[i];
        gap = measure_gap(run, &TALL_RESERVOIRS, &SMALL_PAIR, "n^2", b);
        experiment_expect(
            run, in_squares(&gap.no) > 2 * b * b + 1,
            "The no-instance scores %.2fR^2, above the paper's bound of (2b^2 + 1)R^2 = %dR^2. "
            "Allowing for the two instances' different R, the ratio is %.3f.",
            in_squares(&gap.no), 2 * b * b + 1, in_squares(&gap.yes) / in_squares(&gap.no));
    }
    experiment_note(run, "The fault is in the text: a reservoir that is bR tall has 2bR tiles, so "
                         "two clicks score 8b^2R^2 on any layout.");
    experiment_expect(run, in_squares(&gap.no) > 8 * b * b + 1,
                      "With that count mended, the last bound of (8b^2 + 1)R^2 = %dR^2 is still "
                      "exceeded, since red tiles of the core join a reservoir.",
                      8 * b * b + 1);
    const double ratio = in_squares(&gap.yes) / in_squares(&gap.no);
    experiment_expect(run, ratio > 1.99 && ratio < 2,
                      "The last ratio is within 0.01 of the paper's limit of 2.");
    expect_shape(run, &TALL_RESERVOIRS, &gap);
}

const Experiment RESERVOIR_GAP_EXPERIMENT = {
    .name = "reservoir-gap",
    .summary =
        "Measures the gap in score as the reservoirs grow. The height b makes each bR rows tall.",
    .perform = test_reservoir_gap,
};

// ---- Towers

// Measures the gap at a height and at four times that height, and returns the second. The
// no-instance must gain nothing from the taller towers, but for the rectangle's white column.
static Gap measure_growth(ExperimentRun *run, const GapVariant *variant, const InstancePair *pair,
                          const char *scoring, int height) {
    const Gap low = measure_gap(run, variant, pair, scoring, height);
    const Gap high = measure_gap(run, variant, pair, scoring, 4 * height);
    const int64_t gain = high.no.result - low.no.result;
    const int allowed = variant->is_rectangle ? 3 * height : 0;
    experiment_expect(
        run, gain == allowed && high.ratio > low.ratio,
        "The greater height makes the ratio %.1f times as large. The no-instance gains %" PRId64
        " from it, and should gain %d.",
        high.ratio / low.ratio, gain, allowed);
    return high;
}

// Expects the no-instance to lose more than the paper allows, which is R tiles and `white_column`.
static void expect_loss_from_tower(ExperimentRun *run, const Gap *gap, int white_column) {
    const int64_t excess = gap->no.result - gap->no.r - white_column;
    experiment_expect(run, excess > 0,
                      "The no-instance removes %" PRId64
                      " tiles more than the paper allows. That is on our layout, since the text "
                      "does not give the colours of the tower.",
                      excess);
}

static void test_tower_gap(ExperimentRun *run) {
    introduce(run, &LARGE_PAIR);
    const Gap gap = measure_growth(run, &TOWER, &LARGE_PAIR, NULL, 2000);
    expect_loss_from_tower(run, &gap, 0);
    expect_shape(run, &TOWER, &gap);
}

const Experiment TOWER_GAP_EXPERIMENT = {
    .name = "tower-gap",
    .summary = "Measures the gap in tiles as the tower of three colours grows.",
    .perform = test_tower_gap,
};

static void test_tower_score_gap(ExperimentRun *run) {
    enum { HEIGHT = 2000 };
    introduce(run, &SMALL_PAIR);
    const Gap gap = measure_growth(run, &TOWER, &SMALL_PAIR, "n^2", HEIGHT);
    experiment_expect(run, gap.yes.result >= (int64_t)HEIGHT * 4 * 6 && in_squares(&gap.no) <= 1,
                      "The paper asks for 6 points for each row of the tower, and allows the "
                      "no-instance R^2. It scores %.2fR^2.",
                      in_squares(&gap.no));
    measure_growth(run, &TOWER, &SMALL_PAIR, "n^3", HEIGHT);
    expect_shape(run, &TOWER, &gap);
}

const Experiment TOWER_SCORE_GAP_EXPERIMENT = {
    .name = "tower-score-gap",
    .summary = "Measures the gap in score as the tower of three colours grows.",
    .perform = test_tower_score_gap,
};

static void test_rectangle_gap(ExperimentRun *run) {
    enum { HEIGHT = 6000 };
    introduce(run, &LARGE_PAIR);
    const Gap gap = measure_growth(run, &RECTANGLE, &LARGE_PAIR, NULL, HEIGHT);
    expect_loss_from_tower(run, &gap, 4 * HEIGHT + 1);
    experiment_expect(run, gap.ratio > 3.7 && gap.ratio < 4,
                      "The last ratio is within 0.3 of the paper's limit of 4.");
    expect_shape(run, &RECTANGLE, &gap);
}

const Experiment RECTANGLE_GAP_EXPERIMENT = {
    .name = "rectangle-gap",
    .summary = "Measures the gap in tiles as the rectangle of three colours grows.",
    .perform = test_rectangle_gap,
};

static void test_wide_gap(ExperimentRun *run) {
    introduce(run, &LARGE_PAIR);
    const Gap gap = measure_growth(run, &WIDE, &LARGE_PAIR, NULL, 2000);
    experiment_expect(run, gap.yes.result == gap.yes.tiles && gap.no.result <= gap.no.r,
                      "The paper asks for all %" PRId64
                      " tiles, and allows the no-instance R = %" PRId64 ".",
                      gap.yes.tiles, gap.no.r);
    expect_shape(run, &WIDE, &gap);
}

const Experiment WIDE_GAP_EXPERIMENT = {
    .name = "wide-gap",
    .summary = "Measures the gap in tiles as the towers of the six columns grow.",
    .perform = test_wide_gap,
};

static void test_wide_score_gap(ExperimentRun *run) {
    introduce(run, &SMALL_PAIR);
    const Gap square = measure_growth(run, &WIDE, &SMALL_PAIR, "n^2", 1000);
    const int64_t least = square.yes.tiles * square.yes.tiles / 5;
    experiment_expect(run, square.yes.result >= least && in_squares(&square.no) <= 1,
                      "The paper asks for a fifth of the square of all the tiles, which is %" PRId64
                      ", and allows the no-instance R^2. It scores %.2fR^2.",
                      least, in_squares(&square.no));
    const Gap cube = measure_growth(run, &WIDE, &SMALL_PAIR, "n^3", 1000);
    const double in_cubes = in_squares(&cube.no) / (double)max_i64(cube.no.r, 1);
    experiment_expect(run, in_cubes <= 1,
                      "The paper's argument allows the no-instance R^3. It scores %.2fR^3.",
                      in_cubes);
    expect_shape(run, &WIDE, &cube);
}

const Experiment WIDE_SCORE_GAP_EXPERIMENT = {
    .name = "wide-score-gap",
    .summary = "Measures the gap in score as the towers of the six columns grow.",
    .perform = test_wide_score_gap,
};
