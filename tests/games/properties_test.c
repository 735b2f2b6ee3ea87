// What must hold of every puzzle, on small seeded boards of every game and goal.
#include "support/support.h"

static const struct {
    const char *game, *keys;
    int32_t colours;
} RECIPES[] = {
    {"samegame", "size=4x4;scoring=per-colour", 3},
    {"samegame", "size=1x9;scoring=n^2", 2},
    {"samegame", "size=3x3;goal=fewest-moves;min-group=1", 3},
    {"samegame", "size=4x4;goal=score 9;collapse=no", 3},
    {"dots", "size=3x3;moves=2;squares=loops", 3},
    {"dots", "size=4x2;moves=3;goal=collect 1 4", 3},
    {"match3", "size=4x4;moves=3", 4},
    {"match3", "size=4x3;goal=fewest-moves", 3},
    {"match3", "size=4x4;moves=3;goal=pop 1,1", 4},
    {"hidato", "size=3x3;neighbours=hex", 0},
    {"tetris", "size=4x4;hold=yes", 0},
    {"tetris", "size=6x2;drop=soft", 0},
};

enum { SEEDS = 12, NODES = 3000000 };

static void for_each_puzzle(void (*check)(const hp_puzzle *puzzle)) {
    for (size_t r = 0; r < COUNT_OF(RECIPES); r++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            hp_puzzle *puzzle =
                generate_puzzle(RECIPES[r].game, RECIPES[r].keys, RECIPES[r].colours, seed);
            check(puzzle);
            hp_puzzle_free(puzzle);
        }
    }
}

static void check_round_trip(const hp_puzzle *puzzle) {
    char *text = hp_puzzle_write(puzzle, NULL);
    hp_puzzle *again = read_puzzle(text);
    char *same = hp_puzzle_write(again, NULL);
    assert_string_equal(text, same);
    assert_int_equal(count_lines(&puzzle->puzzle, 2), count_lines(&again->puzzle, 2));
    hp_free(text);
    hp_free(same);
    hp_puzzle_free(again);
}

TEST(writing_and_reading_gives_the_same_puzzle) {
    for_each_puzzle(check_round_trip);
}

static void check_printed_answer(const hp_puzzle *puzzle) {
    hp_result result;
    assert_true(hp_solve(puzzle, &(hp_budget){.nodes = 300, .threads = 1}, &result, NULL));
    char text[2000] = "";
    for (size_t i = 0, at = 0; i < hp_moves_count(result.moves); i++) {
        at += hp_moves_print(result.moves, i, text + at, sizeof text - at);
        text[at++] = ' ';
    }
    const hp_verdict verdict = verify_text(puzzle, text);
    assert_int_equal(verdict.goal_met, result.moves != NULL);
    assert_true(!result.has_score || verdict.score == result.score);
    hp_moves_free(result.moves);
}

TEST(every_printed_answer_verifies) {
    for_each_puzzle(check_printed_answer);
}

static void check_exactness(const hp_puzzle *puzzle) {
    assert_solves_exactly(puzzle, NODES);
}

TEST(exact_answers_equal_brute_force) {
    for_each_puzzle(check_exactness);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(writing_and_reading_gives_the_same_puzzle),
                     cmocka_unit_test(every_printed_answer_verifies),
                     cmocka_unit_test(exact_answers_equal_brute_force));
}
