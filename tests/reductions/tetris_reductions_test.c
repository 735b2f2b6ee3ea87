// Tests of the constructions that turn an instance of 3-partition into a Tetris puzzle.
#include "games/tetris/tetris.h"
#include "support/mutant.h"

// Checks the size of the board, the length of the queue, and the number of ways to win.
static void assert_puzzle(const char *variant, const char *numbers, Size size, size_t pieces,
                          uint64_t wins) {
    hp_puzzle *puzzle = reduce_text("3partition", "tetris", variant, numbers);
    const TetrisSetup *setup = tetris_setup(puzzle->puzzle.setup);
    assert_true(setup->width == size.width && setup->height == size.height &&
                setup->queue_length == pieces);
    assert_int_equal(count_wins(puzzle), wins);
    hp_puzzle_free(puzzle);
}

// A win puts each number into a bucket, and then gives the s buckets their last J in any of s!
// orders.
TEST(the_boards_have_the_known_numbers_of_wins) {
    assert_puzzle(NULL, "1 1 1", (Size){7, 33}, 26, 1);
    assert_puzzle(NULL, "2 3 2 2 3 2", (Size){11, 49}, 73, 24);
    assert_puzzle(NULL, "4 4 4 4 4 6", (Size){11, 73}, 115, 0);
    // In the paper's own example, 24 of the 96 ways to fill the buckets are not splits into
    // triples.
    assert_puzzle("published", "4 3 2 1 1 1 2 2 2", (Size){15, 45}, 94, UINT64_C(96) * 6);
    assert_puzzle(NULL, "4 3 2 1 1 1 2 2 2", (Size){15, 69}, 154, UINT64_C(72) * 6);
}

TEST(the_shift_is_needed_outside_the_range_of_the_theorem) {
    assert_holds("3partition", "tetris", NULL, 5);
    hp_check_report published =
        assert_caught_in(construction_named("3partition", "tetris", "published"), "no-won");
    assert_string_equal(published.source, "1 1 1 1 1 5\n");
    check_report_free(&published);
}

// Takes the top cell out of the first bucket, which the pieces then cannot fill.
static void empty_one_cell(const BuildInput *input, Canvas *canvas) {
    (void)input;
    if (canvas->spec->grid.width > 1)
        *grid_at(&canvas->spec->grid, 3, 3) = SYMBOL_EMPTY;
}

TEST(a_seeded_fault_is_caught) {
    hp_check_report report = assert_caught("3partition", "tetris", empty_one_cell, "yes-lost");
    check_report_free(&report);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_boards_have_the_known_numbers_of_wins),
                     cmocka_unit_test(the_shift_is_needed_outside_the_range_of_the_theorem),
                     cmocka_unit_test(a_seeded_fault_is_caught));
}
