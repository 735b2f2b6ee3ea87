// The form of new calls, on hp_count, hp_odds and hp_explain: named options, and results that the
// library allocates.
#include "support/support.h"

static const char FOUR_SOLUTIONS[] = "game: hidato\nboard:\n1 . #\n. . 5\n";

TEST(a_call_needs_neither_a_budget_nor_options) {
    hp_puzzle *puzzle = read_puzzle(FOUR_SOLUTIONS);
    hp_count_result *count = hp_count(puzzle, NULL, NULL, 0, NULL);
    require(count && count->complete && !count->reached_limit);
    assert_int_equal(count->solutions, 4);
    assert_int_equal(hp_moves_count(count->examples[1]), 5);
    hp_count_result_free(count);
    count = hp_count(puzzle, NULL, &(hp_setting){"limit", "3"}, 1, NULL);
    require(count && !count->complete && count->reached_limit);
    assert_int_equal(count->solutions, 3);
    hp_count_result_free(count);
    hp_puzzle_free(puzzle);
}

TEST(a_wrong_option_is_named) {
    hp_puzzle *puzzle = read_puzzle(FOUR_SOLUTIONS);
    hp_error error = {0};
    assert_null(hp_count(puzzle, NULL, &(hp_setting){"limt", "3"}, 1, &error));
    assert_int_equal(error.code, HP_BAD_INPUT);
    assert_contains(error.message, "did you mean 'limit'?");
    assert_null(hp_count(puzzle, NULL, &(hp_setting){"limit", "many"}, 1, &error));
    assert_contains(error.message, "'limit' cannot be 'many'");
    assert_null(hp_odds(puzzle, NULL, &(hp_setting){"limit", "3"}, 1, &error));
    assert_contains(error.message, "no option 'limit'");
    assert_null(hp_explain(puzzle, NULL, &(hp_setting){"limit", "3"}, 1, &error));
    assert_contains(error.message, "no option 'limit'");
    hp_puzzle_free(puzzle);
}

static void assert_hint(const char *text, const char *played, uint64_t nodes, size_t steps,
                        const char *message) {
    hp_puzzle *puzzle = read_puzzle(text);
    hp_moves *start = hp_moves_read(puzzle, played, strlen(played), NULL);
    const hp_budget budget = {.nodes = nodes, .threads = 1, .start = start};
    hp_explanation *explanation = hp_explain(puzzle, &budget, NULL, 0, NULL);
    require(explanation);
    assert_int_equal(explanation->step_count, steps);
    hp_explanation *hint = hp_hint(puzzle, &budget, NULL, 0, NULL);
    require(hint && hint->step_count == min_size(steps, 1));
    if (steps > 0)
        assert_string_equal(hint->steps[0]->move, explanation->steps[0]->move);
    hp_explanation_free(hint);
    assert_string_equal(explanation->message, message);
    hp_explanation_free(explanation);
    hp_moves_free(start);
    hp_puzzle_free(puzzle);
}

TEST(a_hint_without_steps_says_why) {
    const char *nested = "game: samegame\ngoal: clear\nboard:\n1 1 2 2 1\n";
    assert_hint(nested, "", 1000, 2, "");
    assert_hint(nested, "2,0 0,0", 1000, 0, "no move does better than stopping here");
    assert_hint(nested, "0,0 0,0", 1000, 0,
                "move 1 (0,0) is the first wrong entry: no solution is left after it");
    assert_hint("game: samegame\ngoal: clear\nboard:\n1 2\n", "", 1000, 0,
                "the puzzle has no solution: only one tile has the colour '1', and a single tile "
                "cannot be removed");
    assert_hint("game: match3\ngoal: turns 900\nrefill: random A B C\nboard:\nABA\nBAB\n", "", 1, 0,
                "no win was found before the budget ended: the search needs more than the option "
                "'nodes' allows");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(a_call_needs_neither_a_budget_nor_options),
                     cmocka_unit_test(a_wrong_option_is_named),
                     cmocka_unit_test(a_hint_without_steps_says_why));
}
