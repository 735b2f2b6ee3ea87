// Tests what the population search learns from a known line.
#include "games/samegame/population/sweep_job.h"
#include "games/samegame/sweep/column_credits.h"
#include "support/samegame_bits.h"

static BitLine solved_line(const hp_puzzle *puzzle, const SweepJobContext *context) {
    hp_result result;
    require(hp_solve(puzzle, &(hp_budget){.nodes = 50000, .threads = 1}, &result, NULL));
    const BitLine line = bit_line_from_moves(context->puzzle, &context->proxy, &result.moves->list);
    hp_moves_free(result.moves);
    return line;
}

// Returns how many of the line's first moves the table gives back, in order.
static int moves_retraced(const ColumnCredits *credits, const BitPuzzle *bits,
                          const BitLine *line) {
    Bitboard board = bits->board;
    int played_count = 0;
    for (; played_count < line->count; played_count++) {
        BitGroup played;
        BitGroup found;
        bits->kernel->group_at(&board, line->cells[played_count], &played);
        if (!column_credits_next_move(credits, bits->kernel, &board, BIT_ALL_COLUMNS, &found) ||
            memcmp(&found.cells, &played.cells, sizeof found.cells) != 0)
            break;
        bits->kernel->remove(&board, &played.cells, true, &board);
    }
    return played_count;
}

TEST(the_table_retraces_its_line_and_credits_only_its_columns) {
    enum { BOARDS = 8 };
    ColumnCredits *credits = memory_alloc(NULL, 1, sizeof *credits);
    NetEvaluator *evaluator = memory_alloc(NULL, 1, sizeof *evaluator);
    require(credits && evaluator);
    net_evaluator_init(evaluator, net_shipped_weights(NET_FOR_FEW_COLOURS), 5);
    hp_puzzle *other_puzzle = generate_puzzle("samegame", "", 0, BOARDS);
    const Bitboard other_board = bit_puzzle_of(other_puzzle).board;
    int retraced = 0;
    for (uint64_t index = 0; index < BOARDS; index++) {
        hp_puzzle *puzzle = generate_puzzle("samegame", "", 0, index);
        const BitPuzzle bits = bit_puzzle_of(puzzle);
        SweepJobContext context;
        sweep_job_context_init(&context, &bits, 1);
        const BitLine line = solved_line(puzzle, &context);
        SweepPlan plan = {.forced_removal_cost = 100,
                          .big_group_size = context.big_group_size,
                          .guide.line = &line};
        column_credits_build(credits, evaluator, &bits, &context.proxy, &plan);
        retraced += moves_retraced(credits, &bits, &line);
        const ScoreEstimate credit = column_credits_sum(credits, &bits.board);
        assert_true(credit.expected > 0);
        assert_int_equal(column_credits_sum(credits, &other_board).expected, 0);

        plan.guide.free_columns = BIT_ALL_COLUMNS;
        column_credits_build(credits, evaluator, &bits, &context.proxy, &plan);
        assert_int_equal(column_credits_sum(credits, &bits.board).expected, 0);
        assert_int_equal(column_credits_sum(credits, &bits.board).optimistic, credit.optimistic);
        hp_puzzle_free(puzzle);
    }
    // Not every move comes back, since entries overwrite each other and short columns have none.
    assert_true(retraced > BOARDS * 10);
    hp_puzzle_free(other_puzzle);
    memory_free(evaluator);
    memory_free(credits);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_table_retraces_its_line_and_credits_only_its_columns));
}
