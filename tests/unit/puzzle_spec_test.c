// Tests the puzzle file format: its keys, its plain boards, its notes and its errors.
#include "support/support.h"

// Asserts that reading the text and writing it again gives `canonical`.
static void assert_reads_as(const char *text, const char *canonical) {
    hp_puzzle *puzzle = read_puzzle(text);
    char *written = hp_puzzle_write(puzzle, NULL);
    assert_string_equal(written, canonical);
    hp_free(written);
    hp_puzzle_free(puzzle);
}

TEST(every_spelling_of_a_puzzle_is_written_back_the_same) {
    const char *canonical = "game: samegame\nsize: 3x2\nboard:\nR b .\nR R b\n";
    assert_reads_as(canonical, canonical);
    assert_reads_as("# note\n\nGame : samegame\n# more\nBOARD:\n Rb.\n\nr r\tB", canonical);
    assert_reads_as("\xEF\xBB\xBFgame: samegame\r\nboard:\r\nRb.\r\nRRb\r\n", canonical);
    assert_reads_as("---\ngame: samegame\rboard:\rRb.\rRRb\r---\r# end\r", canonical);
}

TEST(a_lone_word_is_one_cell_only_if_the_size_says_so) {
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

TEST(each_error_names_its_line_of_the_file) {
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

TEST(notes_are_joined_and_then_cut_to_fit) {
    PuzzleSpec spec = spec_new(NULL);
    spec_add_note(&spec, "took %d", 1);
    assert_string_equal(spec.note, "took 1");
    spec_add_note(&spec, "read %s", "two");
    assert_string_equal(spec.note, "took 1; read two");
    for (int i = 0; i < HP_MESSAGE_SIZE; i++)
        spec_add_note(&spec, "more");
    assert_int_equal(strlen(spec.note), HP_MESSAGE_SIZE - 1);
    spec_free(&spec);
}

TEST(a_bad_value_is_blamed_on_its_line_or_else_on_its_key) {
    Key key = {.name = "goal", .value = "claer", .line = 3};
    hp_error error;
    assert_false(fail_key(&error, &key, "a goal"));
    assert_string_equal(error.message, "goal cannot be 'claer'; expected a goal");
    assert_int_equal(error.line, 3);
    key.line = 0;
    assert_false(fail_choice(&error, &key, "clear, score"));
    assert_contains(error.message, "the key 'goal' cannot be 'claer'; did you mean 'clear'?");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(notes_are_joined_and_then_cut_to_fit),
                     cmocka_unit_test(a_bad_value_is_blamed_on_its_line_or_else_on_its_key),
                     cmocka_unit_test(every_spelling_of_a_puzzle_is_written_back_the_same),
                     cmocka_unit_test(a_lone_word_is_one_cell_only_if_the_size_says_so),
                     cmocka_unit_test(source_keys_are_kept_from_the_game),
                     cmocka_unit_test(each_error_names_its_line_of_the_file));
}
