// What the tuned search learns from a known line.
#include "games/samegame/population/column_credits.h"
#include "games/samegame/population/sweep_job.h"
#include "support/samegame_bits.h"

static BitLine solved_line(const hp_puzzle *puzzle, const Brief *brief) {
    hp_result result;
    require(hp_solve(puzzle, &(hp_budget){.nodes = 50000, .threads = 1}, &result, NULL));
    const BitLine line = line_from_moves(brief->puzzle, &brief->proxy, &result.moves->list);
    hp_moves_free(result.moves);
    return line;
}

TEST(a_harvest_names_columns_as_they_were_at_the_start) {
    hp_puzzle *puzzle = read_puzzle("game: samegame\nboard:\n"
                                    "3 1 2 1\n"
                                    "3 2 1 1\n"
                                    "3 1 1 1\n");
    const BitPuzzle bits = bits_of(puzzle);
    // The first column closes, and then six of the seven 1s go.
    const BitLine line = {.cells = {bit_cell_at(0, 0), bit_cell_at(0, 0)}, .count = 2};
    const Harvest harvest = line_harvest(&bits, &line);
    assert_int_equal(harvest.colour, bitboard_colour(&bits.board, 1, 0));
    assert_int_equal(harvest.lost, 1);
    assert_memory_equal(harvest.lost_in, ((uint8_t[BIT_COLUMNS]){0, 1}), BIT_COLUMNS);
    hp_puzzle_free(puzzle);
}

// How many of the line's first moves the trail gives back, in order.
static int moves_retraced(const Trail *trail, const BitPuzzle *bits, const BitLine *line) {
    Bitboard board = bits->board;
    int turn = 0;
    for (; turn < line->count; turn++) {
        Group played;
        Group found;
        bits->kernel->group_at(&board, line->cells[turn], &played);
        if (!trail_next_move(trail, bits->kernel, &board, ALL_COLUMNS, &found) ||
            memcmp(&found.cells, &played.cells, sizeof found.cells) != 0)
            break;
        bits->kernel->remove(&board, &played.cells, true, &board);
    }
    return turn;
}

TEST(a_trail_retraces_its_line_and_credits_only_its_own_columns) {
    enum { BOARDS = 8 };
    Trail *trail = memory_alloc(NULL, 1, sizeof *trail);
    Evaluator *evaluator = memory_alloc(NULL, 1, sizeof *evaluator);
    require(trail && evaluator);
    evaluator_start(evaluator, net_shipped_weights());
    hp_puzzle *stranger = generate_puzzle("samegame", "", 0, BOARDS);
    const Bitboard strange_board = bits_of(stranger).board;
    int retraced = 0;
    for (uint64_t index = 0; index < BOARDS; index++) {
        hp_puzzle *puzzle = generate_puzzle("samegame", "", 0, index);
        const BitPuzzle bits = bits_of(puzzle);
        Brief brief;
        brief_for(&brief, &bits, 1);
        const BitLine line = solved_line(puzzle, &brief);
        SweepPlan plan = {.forced_removal_cost = 100,
                          .big_group_size = brief.big_group_size,
                          .guide.line = &line};
        trail_lay(trail, evaluator, &bits, &brief.proxy, &plan);
        retraced += moves_retraced(trail, &bits, &line);
        const Outlook credit = trail_credit(trail, &bits.board);
        assert_true(credit.value > 0);
        assert_int_equal(trail_credit(trail, &strange_board).value, 0);

        plan.guide.loose = ALL_COLUMNS;
        trail_lay(trail, evaluator, &bits, &brief.proxy, &plan);
        assert_int_equal(trail_credit(trail, &bits.board).value, 0);
        assert_int_equal(trail_credit(trail, &bits.board).hope, credit.hope);
        hp_puzzle_free(puzzle);
    }
    // The table is lossy, and short columns are left out.
    assert_true(retraced > BOARDS * 10);
    hp_puzzle_free(stranger);
    memory_free(evaluator);
    memory_free(trail);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(a_harvest_names_columns_as_they_were_at_the_start),
                     cmocka_unit_test(a_trail_retraces_its_line_and_credits_only_its_own_columns));
}
