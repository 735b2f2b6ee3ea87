#include "papers/dots/boards.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "games/dots/rules.h"
#include "papers/walk.h"

// ---- Sizes

// What a board should be. A board that has no size in the paper has a width of 0.
typedef struct {
    int64_t width, height, moves;
    const char *goal; // The value of the key `goal`, or NULL if it may be any.
} StatedBoard;

typedef struct {
    BoardVisitor visitor;
    StatedBoard (*stated)(int64_t n, int64_t m, int64_t k);
    uint64_t boards, different;
} BoardComparison;

static void compare_board(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    (void)run;
    BoardComparison *comparison = (BoardComparison *)visitor;
    const Instance *source = &board->applied.instances[0];
    const StatedBoard stated =
        comparison->stated(source->element_count, (int64_t)source->rows.count, source->k);
    if (stated.width == 0)
        return;
    const Setup *setup = board->puzzle.setup;
    const Key *goal = keys_find(&board->puzzle.spec.keys, "goal");
    comparison->boards++;
    comparison->different += setup->grid->width != stated.width ||
                             setup->grid->height != stated.height ||
                             setup->move_limit != stated.moves ||
                             (stated.goal && !span_is(span_of(goal->value), stated.goal));
}

static void compare_boards(ExperimentRun *run, const char *from, int last_size,
                           StatedBoard (*stated)(int64_t, int64_t, int64_t), const char *formulas) {
    BoardComparison comparison = {.visitor = {compare_board}, .stated = stated};
    experiment_visit_boards(run, &(Route){.from = from, .to = "dots"}, 1, last_size,
                            &comparison.visitor);
    experiment_expect(run, comparison.boards > 0 && comparison.different == 0,
                      "Of %" PRIu64 " boards from %s, %" PRIu64 " do not have %s.",
                      comparison.boards, from, comparison.different, formulas);
}

static StatedBoard clique_board(int64_t n, int64_t m, int64_t k) {
    return (StatedBoard){.width = 3 * n + 5 * m, .height = 4, .moves = 2 * k + k * (k - 1) / 2};
}

static StatedBoard x3c_board(int64_t n, int64_t m, int64_t k) {
    (void)k;
    return (StatedBoard){.width = n % 3 == 0 ? 6 * m : 0, .height = 3, .moves = n + n / 3};
}

static StatedBoard formula_board(int64_t n, int64_t m, int64_t k) {
    (void)k;
    return (StatedBoard){3 * n + 9 * m + 1, m + 11, 2 * n + m + 1, "collect star 2"};
}

static StatedBoard dominating_set_board(int64_t n, int64_t m, int64_t k) {
    return (StatedBoard){6 * n + 6 * m + 1, n + 2, min_i64(k, n) + n + 1, "collect star 2"};
}

static void test_clique_sizes(ExperimentRun *run) {
    compare_boards(run, "clique", 12, clique_board,
                   "3n + 5m columns, 4 rows and 2k + k(k-1)/2 moves");
}

static void test_x3c_sizes(ExperimentRun *run) {
    compare_boards(run, "x3c", 12, x3c_board, "6m columns, 3 rows and 4n/3 moves");
}

static void test_star_sizes(ExperimentRun *run) {
    compare_boards(run, "3sat", 12, formula_board,
                   "3n + 9m + 1 columns, m + 11 rows, 2n + m + 1 moves and a goal of two stars");
    compare_boards(run, "dominating-set", 12, dominating_set_board,
                   "6n + 6m + 1 columns, n + 2 rows, k + n + 1 moves and a goal of two stars");
}

const Experiment CLIQUE_SIZES_EXPERIMENT = {
    .name = "clique-sizes",
    .summary = "Compares the clique boards with the paper's rows, columns and move limit.",
    .perform = test_clique_sizes,
};

const Experiment X3C_SIZES_EXPERIMENT = {
    .name = "x3c-sizes",
    .summary = "Compares the x3c boards with the paper's rows, columns and move limit.",
    .perform = test_x3c_sizes,
};

const Experiment STAR_SIZES_EXPERIMENT = {
    .name = "star-sizes",
    .summary = "Compares the boards whose goal is two stars with their stated sizes and limits.",
    .perform = test_star_sizes,
};

// ---- Squares

typedef struct {
    PositionVisitor visitor;
    uint64_t positions, squares;
} SquareCounter;

static bool count_squares(PositionVisitor *visitor, const WalkPosition *position) {
    SquareCounter *counter = (SquareCounter *)visitor;
    counter->positions++;
    for (size_t i = 0; i < position->moves->count; i++)
        counter->squares += dots_is_loop(moves_get(position->moves, i));
    return true;
}

static void test_no_squares(ExperimentRun *run) {
    static const char SETS[] = "elements: 6\n1 2 3\n3 4 5\n";
    ReducedBoard board;
    Puzzle with_squares = puzzle_new(run->memory);
    SquareCounter counter = {.visitor = {count_squares}};
    if (experiment_build(run, &board, &(Route){.from = "x3c", .to = "dots"}, SETS) &&
        experiment_copy(run, &with_squares, &board.puzzle, &(hp_setting){"squares", "yes"}, 1) &&
        experiment_walk(run, &with_squares, NULL, &counter.visitor))
        experiment_expect(run, counter.squares == 0,
                          "With squares allowed, a board of two sets has %" PRIu64
                          " reachable positions, which offer %" PRIu64 " squares.",
                          counter.positions, counter.squares);
    puzzle_free(&with_squares);
    reduced_board_free(&board);
}

const Experiment NO_SQUARES_EXPERIMENT = {
    .name = "no-squares",
    .summary = "Looks for a square in every reachable position of an x3c board.",
    .perform = test_no_squares,
};
