// Tests of the constructions that turn an instance of 3-partition into a Tetris puzzle.
#include "games/tetris/tetris.h"
#include "support/mutant.h"

static uint64_t count_wins(const hp_puzzle *puzzle) {
    hp_count_result count;
    require(hp_count(puzzle, &(hp_budget){.nodes = 100000000}, 0, &count, NULL) && count.complete);
    hp_moves_free(count.examples[0]);
    hp_moves_free(count.examples[1]);
    return count.solutions;
}

static void assert_plays(const char *variant, const char *numbers, Size size, size_t pieces,
                         uint64_t plays) {
    hp_puzzle *puzzle = reduce_text("3partition", "tetris", variant, numbers);
    const TetrisSetup *setup = tetris_setup(puzzle->puzzle.setup);
    assert_true(setup->width == size.width && setup->height == size.height &&
                setup->queue_length == pieces);
    assert_int_equal(count_wins(puzzle), plays);
    hp_puzzle_free(puzzle);
}

TEST(the_reduction_has_the_known_numbers_of_plays) {
    assert_plays(NULL, "1 1 1", (Size){7, 33}, 26, 1);
    assert_plays(NULL, "2 3 2 2 3 2", (Size){11, 49}, 73, 24);
    assert_plays(NULL, "4 4 4 4 4 6", (Size){11, 73}, 115, 0);
    assert_plays("published", "4 3 2 1 1 1 2 2 2", (Size){15, 45}, 94, UINT64_C(96) * 6);
    assert_plays(NULL, "4 3 2 1 1 1 2 2 2", (Size){15, 69}, 154, UINT64_C(72) * 6);
    assert_holds("3partition", "tetris", NULL, 5);
    hp_check_report published =
        assert_caught_in(construction_named("3partition", "tetris", "published"), "no-won");
    assert_string_equal(published.source, "1 1 1 1 1 5\n");
    hp_check_report_free(&published);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_reduction_has_the_known_numbers_of_plays));
}
