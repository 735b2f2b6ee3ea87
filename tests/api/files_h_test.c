// The calls that decode files and write answers.
#include "support/support.h"

static hp_moves *moves_of(const hp_puzzle *puzzle, const char *text) {
    hp_moves *moves = hp_moves_read(puzzle, text, strlen(text), NULL);
    require(moves);
    return moves;
}

TEST(only_utf16_is_converted) {
    static const char UTF16[] = "\xFE\xFF\0a\x20\xAC";
    char *converted = NULL;
    size_t length = 0;
    assert_true(hp_decode(UTF16, sizeof UTF16 - 1, &converted, &length, NULL));
    assert_int_equal(length, strlen("a€"));
    assert_memory_equal(converted, "a€", length);
    hp_free(converted);

    assert_true(hp_decode("caf\xE9", 4, &converted, &length, NULL));
    assert_null(converted);
    assert_int_equal(length, 4);

    hp_error error;
    assert_false(hp_decode(UTF16, sizeof UTF16 - 2, &converted, &length, &error));
    assert_null(converted);
    assert_int_equal(error.code, HP_BAD_INPUT);
}

TEST(moves_are_written_between_blanks) {
    hp_puzzle *puzzle = read_puzzle("game: samegame\nboard:\n1122\n");
    hp_moves *moves = moves_of(puzzle, "2,0 # a comment\n0,0\n");
    char *text = hp_moves_write(moves, NULL);
    char *none = hp_moves_write(NULL, NULL);
    assert_string_equal(text, "2,0 0,0");
    assert_string_equal(none, "");
    hp_free(text);
    hp_free(none);
    hp_moves_free(moves);
    hp_puzzle_free(puzzle);
}

TEST(an_answer_gives_its_grid_unless_it_is_illegal) {
    hp_puzzle *puzzle = read_puzzle("game: hidato\nboard:\n# 3\n1 .\n");
    hp_moves *legal = moves_of(puzzle, "2=1,0");
    int32_t *cells = hp_answer_grid(puzzle, legal, NULL);
    const int32_t expected[] = {HP_WALL, 3, 1, 2};
    assert_memory_equal(cells, expected, sizeof expected);
    hp_free(cells);

    hp_moves *illegal = moves_of(puzzle, "2=0,1");
    hp_error error;
    assert_null(hp_answer_grid(puzzle, illegal, &error));
    assert_contains(error.message, "move 1 is illegal");
    hp_moves_free(legal);
    hp_moves_free(illegal);
    hp_puzzle_free(puzzle);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(only_utf16_is_converted),
                     cmocka_unit_test(moves_are_written_between_blanks),
                     cmocka_unit_test(an_answer_gives_its_grid_unless_it_is_illegal));
}
