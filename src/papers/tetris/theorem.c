#include "papers/tetris/theorem.h"

#include <inttypes.h>

#include "games/tetris/tetris.h"
#include "problems/numbers/three_partition.h"

// Returns true if every number lies strictly between a quarter and a half of a triple's sum.
static bool is_in_range(const Instance *instance) {
    const int64_t sum = three_partition_target(instance);
    const Row numbers = rows_all(&instance->rows);
    for (size_t i = 0; i < numbers.count; i++)
        if (4 * numbers.items[i] <= sum || 2 * numbers.items[i] >= sum)
            return false;
    return true;
}

// ---- Theorem 1

typedef struct {
    BoardVisitor visitor;
    uint64_t formulas, out_of_range, too_large;
} NumberSurvey;

static void measure_numbers(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board) {
    (void)run;
    NumberSurvey *survey = (NumberSurvey *)visitor;
    const Rows *clauses = &board->applied.instances[0].rows;
    const Instance *numbers = applied_chain_last_instance(&board->applied);
    const int64_t m = (int64_t)clauses->count;
    const int64_t most_sum = 4 * (m + 3) * (2 * (int64_t)clauses->number_count + 11);
    survey->formulas++;
    survey->out_of_range += !is_in_range(numbers);
    // The width of the board gives the number of triples, and its height their sum.
    survey->too_large += board->puzzle.spec.grid.width > 4 * (11 * m) + 3 ||
                         board->puzzle.spec.grid.height >= 4 * most_sum + 21;
}

static void test_small_numbers(ExperimentRun *run) {
    NumberSurvey survey = {.visitor = {measure_numbers}};
    experiment_visit_boards(run, &(Route){.from = "3sat", .to = "tetris"}, 4, 4, &survey.visitor);
    experiment_expect(run, survey.out_of_range == 0,
                      "Of %" PRIu64 " formulas, %" PRIu64
                      " give a number that is not strictly between B/4 and B/2.",
                      survey.formulas, survey.out_of_range);
    experiment_expect(run, survey.too_large == 0,
                      "With m clauses and L literals, %" PRIu64
                      " give more than 11m triples, or a B of 4(m + 3)(2L + 11) or more.",
                      survey.too_large);
}

const Experiment SMALL_NUMBERS_EXPERIMENT = {
    .name = "small-numbers",
    .summary = "Checks that the numbers of 3partition grow only polynomially with a formula.",
    .perform = test_small_numbers,
};

// ---- Theorem 2

enum { LARGEST_SUM = 26 };

typedef struct {
    uint64_t yes, no, wrong_answers, wrong_sizes;
} RangeCounts;

static void try_numbers(ExperimentRun *run, Row numbers, RangeCounts *counts) {
    static const Route ROUTE = {.from = "3partition", .to = "tetris", .variant = "published"};
    char file[40];
    Text text = text_in_buffer(file, sizeof file);
    row_write(numbers, " ", &text);
    ReducedBoard board;
    SolveResult result;
    bool is_yes = false;
    hp_verdict verdict;
    if (experiment_build(run, &board, &ROUTE, file) &&
        experiment_solve(run, &board.puzzle, &result) &&
        experiment_embed(run, &board, &is_yes, &verdict)) {
        assert(is_in_range(&board.applied.instances[0]));
        ++*(is_yes ? &counts->yes : &counts->no);
        counts->wrong_answers +=
            status_has_moves(result.status) != is_yes || verdict.goal_met != is_yes;
        const TetrisSetup *setup = tetris_setup(board.puzzle.setup);
        const int64_t s = (int64_t)numbers.count / 3;
        const int64_t sum = row_sum(numbers) / s;
        counts->wrong_sizes += setup->width != 4 * s + 3 || setup->height != 16 + 4 * sum + 5 ||
                               (int64_t)setup->queue_length != 3 * s * sum + 10 * s + sum + 4;
    }
    reduced_board_free(&board);
}

// Tries each way to go on from the first `count` numbers, in rising order, to six that are in range
// for this sum of a triple.
// NOLINTNEXTLINE(misc-no-recursion): The depth is six.
static void try_lists(ExperimentRun *run, int64_t sum, int64_t *numbers, size_t count,
                      RangeCounts *counts) {
    const Row list = {numbers, count};
    if (count == 6) {
        if (row_sum(list) == 2 * sum)
            try_numbers(run, list, counts);
        return;
    }
    for (numbers[count] = count > 0 ? numbers[count - 1] : sum / 4 + 1; 2 * numbers[count] < sum;
         numbers[count]++)
        try_lists(run, sum, numbers, count + 1, counts);
}

static void test_numbers_in_range(ExperimentRun *run) {
    RangeCounts counts = {0};
    int64_t numbers[6];
    for (int64_t sum = 3; sum <= LARGEST_SUM; sum++)
        try_lists(run, sum, numbers, 0, &counts);
    experiment_expect(run, counts.yes > 0 && counts.no > 0 && counts.wrong_answers == 0,
                      "The lists of six numbers in range with B up to %d are %" PRIu64
                      " yes-instances and %" PRIu64 " no-instances. The board is wrong for %" PRIu64
                      ".",
                      LARGEST_SUM, counts.yes, counts.no, counts.wrong_answers);
    experiment_expect(
        run, counts.wrong_sizes == 0,
        "%" PRIu64 " boards differ from 4s + 3 columns, 4B + 21 rows and 3sB + 10s + B + 4 pieces.",
        counts.wrong_sizes);
}

const Experiment NUMBERS_IN_RANGE_EXPERIMENT = {
    .name = "numbers-in-range",
    .summary = "Solves the paper's board for every small list that meets the theorem's assumption.",
    .perform = test_numbers_in_range,
};
