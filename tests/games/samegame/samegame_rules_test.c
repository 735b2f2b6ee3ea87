// Tests SameGame's referee against results worked out by hand.
#include "support/support.h"

// Returns the verdict on these moves.
static hp_verdict play(const char *keys, const char *board, const char *moves) {
    hp_puzzle *puzzle = read_puzzlef("game: samegame\n%s\nboard:\n%s\n", keys, board);
    const hp_verdict verdict = verify_text(puzzle, moves);
    hp_puzzle_free(puzzle);
    return verdict;
}

TEST(every_scoring_rule) {
    // In the partial game, a group of 5 goes and leaves four tiles of colour 2 and one of colour 3.
    // In the other, groups of 5 and 3 clear the board.
    static const struct {
        const char *keys;
        int64_t partial, cleared;
    } CASES[] = {{"", 9 - 9, 1010},
                 {"scoring: per-colour", 9 - 4 - 1, 1010},
                 {"scoring: no-penalty", 9, 1010},
                 {"scoring: n", 5, 8},
                 {"scoring: n^3", 125, 152},
                 {"scoring: (n-1)^2", 16, 20},
                 {"scoring: (n-2)^2", 9, 10}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(play(CASES[i].keys, "22322\n11111", "0,0").score, CASES[i].partial);
        assert_int_equal(play(CASES[i].keys, "222..\n11111", "4,0 0,0").score, CASES[i].cleared);
    }
}

TEST(tiles_fall_and_columns_close) {
    assert_true(play("goal: clear", "2..\n112", "0,0 0,0").goal_met);
    const hp_verdict open = play("goal: clear\ncollapse: no", "2..\n112", "0,0");
    assert_true(open.valid && open.finished && !open.goal_met);
    assert_contains(open.reason, "2 tiles are left");
    assert_true(
        play("goal: clear\ncollapse: no\nmin-group: 1", "2..\n112", "0,0 2,0 0,0").goal_met);
}

TEST(illegal_moves_get_a_reason) {
    assert_contains(play("", "12\n11", "1,1").reason, "no neighbour");
    assert_contains(play("", "1.\n11", "1,1").reason, "is empty");
    assert_contains(play("", "1.\n11", "2,0").reason, "outside");
    const hp_verdict late = play("moves: 1", "1122", "0,0 0,0");
    assert_contains(late.reason, "limit is 1");
    assert_true(!late.valid && !late.goal_met && late.finished && late.move == 2);
}

TEST(a_score_goal_counts_the_penalty) {
    assert_true(play("goal: score 0", "22322\n11111", "0,0").goal_met);
    assert_false(play("goal: score 1", "22322\n11111", "0,0").goal_met);
}

TEST(bad_boards_and_keys_are_refused) {
    assert_refused("game: samegame\nboard:\n11\n1.\n", 3, "1,1 floats");
    assert_refused("game: samegame\nboard:\n1.1\n", 3, "column 1 is empty");
    assert_refused("game: samegame\ngoal: score\nboard:\n11\n", 2, "score N");
    assert_refused("game: samegame\nmoves: -1\nboard:\n11\n", 2, "whole number");
    assert_refused("game: samegame\nscoring: n^40\nboard:\n111\n", 2, "overflow");
}

TEST(lines_of_each_length_are_counted) {
    // Three separate pairs go in any order.
    hp_puzzle *pairs = read_puzzle("game: samegame\nboard:\n112233\n");
    assert_int_equal(count_lines(&pairs->puzzle, 3), 6);
    hp_puzzle_free(pairs);
    // A separate program gave the same counts.
    hp_puzzle *usual = generate_puzzle("samegame", "", 0, 0);
    assert_int_equal(count_lines(&usual->puzzle, 1), 39);
    assert_int_equal(count_lines(&usual->puzzle, 3), 56943);
    hp_puzzle_free(usual);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(every_scoring_rule),
                     cmocka_unit_test(tiles_fall_and_columns_close),
                     cmocka_unit_test(illegal_moves_get_a_reason),
                     cmocka_unit_test(a_score_goal_counts_the_penalty),
                     cmocka_unit_test(bad_boards_and_keys_are_refused),
                     cmocka_unit_test(lines_of_each_length_are_counted));
}
