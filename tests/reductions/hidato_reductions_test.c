// Tests of the constructions that turn a grid graph into a Hidato board.
#include "support/support.h"

static uint64_t count_of(const hp_puzzle *puzzle) {
    hp_count_result count;
    require(hp_count(puzzle, &(hp_budget){.nodes = 100000000}, 0, &count, NULL) && count.complete);
    hp_moves_free(count.examples[0]);
    hp_moves_free(count.examples[1]);
    return count.solutions;
}

// Tries every subset of the box. Adds up the solvable boards, and their solutions.
static void assert_cycle_counts(const char *variant, int width, int height, uint64_t solvable,
                                uint64_t solutions) {
    for (unsigned subset = 0; subset >> width * height == 0; subset++) {
        char picture[40];
        Text text = text_in_buffer(picture, sizeof picture);
        for (int i = 0; i < width * height; i++)
            text_printf(&text, "%c%s", subset >> i & 1 ? 'o' : '.',
                        (i + 1) % width == 0 ? "\n" : "");
        hp_puzzle *puzzle = reduce_text("grid-cycle", "hidato", variant, picture);
        const uint64_t count = count_of(puzzle);
        solvable -= count > 0;
        solutions -= count;
        hp_puzzle_free(puzzle);
    }
    assert_true(solvable == 0 && solutions == 0);
}

TEST(solutions_match_cycles_one_to_one) {
    for (int diamond = 0; diamond < 2; diamond++) {
        const char *variant = diamond ? "diamond" : NULL;
        assert_cycle_counts(variant, diamond ? 2 : 7, diamond ? 7 : 2, 21, 21);
        assert_cycle_counts(variant, 4, 4, 196, 213);
        hp_puzzle *full = reduce_text("grid-cycle", "hidato", variant,
                                      "oooooo\noooooo\noooooo\noooooo\noooooo\noooooo");
        assert_int_equal(count_of(full), 1072);
        hp_puzzle_free(full);
        assert_holds("grid-cycle", "hidato", variant, diamond ? 3 : 6);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(solutions_match_cycles_one_to_one));
}
