// Tests SameGame's solver as a whole, on boards that reach each of its methods, and its generator.
#include "support/support.h"

static const char *const RULES[] = {
    "goal=best-score",
    "goal=clear",
    "goal=fewest-moves",
    "goal=score 12;scoring=(n-2)^2",
    "scoring=per-colour",
    "scoring=no-penalty;collapse=no",
    "scoring=n",
    "scoring=n^3;moves=3",
    "moves=2",
    "scoring=(n-1)^2;min-group=1;moves=4",
    "goal=score 1005",
    "moves=0",
};

TEST(small_boards_match_brute_force) {
    // The last size is too tall for a bitboard.
    static const char *const SIZES[] = {"4x4", "5x3", "2x7", "12x1", "1x18"};
    for (uint64_t index = 0; index < 480; index++) {
        char keys[200];
        snprintf(keys, sizeof keys, "size=%s;%s", SIZES[index % COUNT_OF(SIZES)],
                 RULES[index % COUNT_OF(RULES)]);
        hp_puzzle *puzzle = generate_puzzle("samegame", keys, 2 + (int)(index / 60 % 3), index);
        assert_solves_exactly(puzzle, 10000000);
        hp_puzzle_free(puzzle);
    }
}

TEST(random_boards_match_brute_force_on_clearing) {
    static const char *const GOALS[] = {"clear", "clear\nmoves: 4", "clear\ncollapse: no",
                                        "fewest-moves",
                                        "fewest-moves\nmin-group: 1\nmoves: 5\ncollapse: no"};
    for (uint64_t index = 0; index < 300; index++) {
        hp_puzzle *dealt = generate_puzzle("samegame", index % 2 ? "size=4x3" : "size=2x6",
                                           index % 3 == 1 ? 2 : 3, index);
        char *text = hp_puzzle_write(dealt, NULL);
        hp_puzzle *puzzle = read_puzzlef("goal: %s\n%s", GOALS[index % COUNT_OF(GOALS)], text);
        assert_solves_exactly(puzzle, 10000000);
        hp_free(text);
        hp_puzzle_free(dealt);
        hp_puzzle_free(puzzle);
    }
}

// With about three tiles of each colour, most of these boards meet the search's rule for triples.
TEST(boards_of_many_colours_match_brute_force_on_clearing) {
    for (uint64_t index = 0; index < 200; index++) {
        const char *const keys = index % 2 ? "size=5x3;goal=fewest-moves" : "size=3x5;goal=clear";
        hp_puzzle *puzzle = generate_puzzle("samegame", keys, 4 + (int32_t)(index % 5), index);
        assert_solves_exactly(puzzle, 10000000);
        hp_puzzle_free(puzzle);
    }
}

TEST(wide_random_boards_of_six_colours_are_cleared) {
    enum { BOARDS = IS_SANITIZED ? 2 : 10 };
    int cleared = 0;
    for (uint64_t index = 0; index < BOARDS; index++) {
        hp_puzzle *dealt = generate_puzzle("samegame", "size=24x12", 6, index);
        char *text = hp_puzzle_write(dealt, NULL);
        hp_puzzle *puzzle = read_puzzlef("goal: clear\n%s", text);
        cleared += solve_nodes(puzzle, 300000).status == HP_SOLVED;
        hp_free(text);
        hp_puzzle_free(dealt);
        hp_puzzle_free(puzzle);
    }
    assert_true(cleared >= BOARDS * 8 / 10);
}

TEST(more_nodes_give_better_scores) {
    if (IS_SANITIZED)
        skip();
    int64_t brief = 0;
    int64_t longer = 0;
    for (uint64_t index = 0; index < 6; index++) {
        hp_puzzle *puzzle = generate_puzzle("samegame", "", 0, index);
        brief += solve_nodes(puzzle, 10000).score;
        longer += solve_nodes(puzzle, 300000).score;
        hp_puzzle_free(puzzle);
    }
    assert_true(longer > brief + 6 * INT64_C(200) && longer > 6 * INT64_C(2800));
}

TEST(large_boards_and_other_rules_are_played) {
    static const struct {
        const char *keys;
        int32_t colours;
    } CASES[] = {{"size=40x40", 4}, {"size=3x300", 3},         {"size=15x15", 6},
                 {"size=15x15", 9}, {"size=15x15", 8},         {"size=32x16", 8},
                 {"size=32x16", 5}, {"size=20x20;moves=5", 3}, {"collapse=no", 4},
                 {"min-group=1", 5}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        hp_puzzle *puzzle = generate_puzzle("samegame", CASES[i].keys, CASES[i].colours, 0);
        const hp_result result = solve_nodes(puzzle, 20000);
        assert_int_equal(result.status, HP_BEST_FOUND);
        assert_true(result.score > verify_text(puzzle, "").score * 9 / 10);
        hp_puzzle_free(puzzle);
    }
}

// The generator's own win is replayed when a board is made. Here the solver must find a win too.
TEST(boards_generated_to_clear_are_cleared) {
    static const char *const SIZES[] = {"1x9", "9x1", "2x2", "6x6", "10x8"};
    for (uint64_t index = 0; index < 30; index++) {
        char keys[100];
        snprintf(keys, sizeof keys, "goal=clear;size=%s", SIZES[index % COUNT_OF(SIZES)]);
        hp_puzzle *puzzle = generate_puzzle("samegame", keys, 1 + (int)(index % 6), index);
        assert_int_equal(solve_nodes(puzzle, 20000000).status, HP_SOLVED);
        hp_puzzle_free(puzzle);
    }
    hp_puzzle_free(generate_puzzle("samegame", "goal=clear;size=60x60;collapse=no", 2, 0));
    hp_puzzle_free(generate_puzzle("samegame", "goal=clear;size=60x60", 3, 0));
}

TEST(a_starting_line_is_never_lost) {
    hp_puzzle *puzzle = generate_puzzle("samegame", "", 0, 0);
    hp_result first;
    hp_result second;
    require(hp_solve(puzzle, &(hp_budget){.nodes = 100000, .threads = 2}, &first, NULL));
    require(hp_solve(puzzle, &(hp_budget){.nodes = 5000, .start = first.moves}, &second, NULL));
    assert_true(second.score >= first.score);
    hp_moves_free(first.moves);
    hp_moves_free(second.moves);
    hp_puzzle_free(puzzle);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(small_boards_match_brute_force),
                     cmocka_unit_test(random_boards_match_brute_force_on_clearing),
                     cmocka_unit_test(boards_of_many_colours_match_brute_force_on_clearing),
                     cmocka_unit_test(wide_random_boards_of_six_colours_are_cleared),
                     cmocka_unit_test(more_nodes_give_better_scores),
                     cmocka_unit_test(large_boards_and_other_rules_are_played),
                     cmocka_unit_test(boards_generated_to_clear_are_cleared),
                     cmocka_unit_test(a_starting_line_is_never_lost));
}
