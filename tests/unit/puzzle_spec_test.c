// The puzzle file format.
#include "support/support.h"

static void assert_reads_as(const char *text, const char *clean) {
    hp_puzzle *puzzle = read_puzzle(text);
    char *written = hp_puzzle_write(puzzle, NULL);
    assert_string_equal(written, clean);
    hp_free(written);
    hp_puzzle_free(puzzle);
}

TEST(spellings_of_one_puzzle_agree) {
    const char *clean = "game: samegame\nsize: 3x2\nboard:\nR b .\nR R b\n";
    assert_reads_as(clean, clean);
    assert_reads_as("# note\n\nGame : samegame\n# more\nBOARD:\n Rb.\n\nr r\tB", clean);
    assert_reads_as("\xEF\xBB\xBFgame: samegame\r\nboard:\r\nRb.\r\nRRb\r\n", clean);
    assert_reads_as("---\ngame: samegame\rboard:\rRb.\rRRb\r---\r# end\r", clean);
}

TEST(the_size_decides_what_a_word_is) {
    assert_reads_as("game: samegame\nsize: 1x2\nboard:\nred\nred\n",
                    "game: samegame\nsize: 1x2\nboard:\nred\nred\n");
    assert_reads_as("game: samegame\nboard:\nred\n", "game: samegame\nsize: 3x1\nboard:\nr e d\n");
}

TEST(source_keys_are_kept_from_the_game) {
    hp_puzzle *puzzle = read_puzzle("game: samegame\nsource-x: 1\nboard:\n11\n");
    assert_null(keys_find(&puzzle->puzzle.spec.keys, "source-x"));
    assert_non_null(keys_find(&puzzle->puzzle.spec.source, "source-x"));
    hp_puzzle_free(puzzle);
}

TEST(faults_are_named_with_their_line) {
    assert_refused("", 1, "empty");
    assert_refused("11\n22\n", 1, "no game is named");
    assert_refused("game: chess\nboard:\n11\n", 1, "no game 'chess'");
    assert_refused("game: samegame\ngaol: clear\nboard:\n11\n", 2, "no key 'gaol'");
    assert_refused("game: samegame\nname: a\nname: b\nboard:\n11\n", 3, "first on line 2");
    assert_refused("game: samegame\n11\n", 2, "'board:'");
    assert_refused("game: samegame\nboard:\n", 2, "no rows");
    assert_refused("game: samegame\nboard:\n11\n111\n", 4, "3 cells; expected 2");
    assert_refused("game: samegame\nsize: 2x2\nboard:\n11\n", 4, "size says 2 rows");
    assert_refused("game: samegame\nsize: 2x1\nboard:\n11\n11\n", 5, "one row too many");
    assert_refused("game: samegame\nsize: 99999x99999\nboard:\n11\n", 2, "268435456 cells");
    assert_refused("game: samegame\nboard:\n11\ngoal: clear\n", 4, "inside a board");
    assert_refused("game: samegame\nboard:\n11\n1#\n", 4, "'#'");
    assert_refused("game: samegame\nboard:\nrandom 1\n", 3, "random");
    assert_refused("game: samegame\nname: \x1b[2J\nboard:\n11\n", 2, "UTF-8");
    assert_refused("game: samegame\nboard:\n11\n---\ngame: samegame\nboard:\n11\n", 5, "second");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(spellings_of_one_puzzle_agree),
                     cmocka_unit_test(the_size_decides_what_a_word_is),
                     cmocka_unit_test(source_keys_are_kept_from_the_game),
                     cmocka_unit_test(faults_are_named_with_their_line));
}
