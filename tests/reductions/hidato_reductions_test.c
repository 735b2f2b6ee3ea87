// Tests of the constructions that turn a grid graph into a Hidato board.
#include "support/support.h"

// Reduces every graph whose vertices lie in a box of this size. Checks how many of the boards can
// be solved, and how many solutions they have in all.
static void assert_cycle_counts(const char *variant, Size box, uint64_t expected_solvable,
                                uint64_t expected_solutions) {
    const int points = box.width * box.height;
    uint64_t solvable = 0;
    uint64_t solutions = 0;
    for (unsigned subset = 0; subset < 1U << points; subset++) {
        char picture[40];
        Text text = text_in_buffer(picture, sizeof picture);
        for (int i = 0; i < points; i++)
            text_printf(&text, "%c%s", subset >> i & 1 ? 'o' : '.',
                        (i + 1) % box.width == 0 ? "\n" : "");
        hp_puzzle *puzzle = reduce_text("grid-cycle", "hidato", variant, picture);
        const uint64_t wins = count_wins(puzzle);
        solvable += wins > 0;
        solutions += wins;
        hp_puzzle_free(puzzle);
    }
    assert_int_equal(solvable, expected_solvable);
    assert_int_equal(solutions, expected_solutions);
}

// The expected numbers are those of the graphs' Hamiltonian cycles.
static void assert_solutions_match_cycles(const char *variant, Size narrow_box) {
    assert_cycle_counts(variant, narrow_box, 21, 21);
    assert_cycle_counts(variant, (Size){4, 4}, 196, 213);
    hp_puzzle *full = reduce_text("grid-cycle", "hidato", variant,
                                  "oooooo\noooooo\noooooo\noooooo\noooooo\noooooo");
    assert_int_equal(count_wins(full), 1072);
    hp_puzzle_free(full);
}

TEST(the_strips_have_a_solution_for_each_cycle) {
    assert_solutions_match_cycles(NULL, (Size){7, 2});
    assert_holds("grid-cycle", "hidato", NULL, 6);
}

TEST(the_diamond_has_a_solution_for_each_cycle) {
    assert_solutions_match_cycles("diamond", (Size){2, 7});
    assert_holds("grid-cycle", "hidato", "diamond", 3);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_strips_have_a_solution_for_each_cycle),
                     cmocka_unit_test(the_diamond_has_a_solution_for_each_cycle));
}
