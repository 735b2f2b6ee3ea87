// Tests that boards are read in the many layouts in which people and other programs write them.
#include "support/support.h"

// Reads the text, as a puzzle of `game` unless it names another. `game` and `setting` may be NULL.
static hp_puzzle *read_as(const char *game, const char *text, const hp_setting *setting,
                          hp_error *error) {
    char name[HP_NAME_SIZE] = "";
    const hp_read_options options = {
        .settings = setting, .setting_count = setting != NULL, .default_game = game};
    return hp_puzzle_read_ex((hp_cursor){text, strlen(text), 0}, &options, name, error);
}

// Asserts that the text is read as these rows, with a note that contains `note`, and that the
// puzzle can be written and read again.
static void assert_board(const char *game, const char *text, const hp_setting *setting,
                         const char *rows, const char *note) {
    hp_error error = {0};
    hp_puzzle *puzzle = read_as(game, text, setting, &error);
    if (!puzzle)
        fail_test("%s\n%s", text, error.message);
    char *written = hp_puzzle_write(puzzle, NULL);
    if (strcmp(strstr(written, "board:\n") + strlen("board:\n"), rows) != 0)
        fail_test("%s\nwas read as\n%s", text, written);
    assert_contains(hp_puzzle_note(puzzle), note);
    hp_puzzle_free(read_puzzle(written));
    hp_free(written);
    hp_puzzle_free(puzzle);
}

// Asserts that the text is refused at this line of the file, with a message that contains `words`.
static void assert_not_read(const char *game, const char *text, size_t line, const char *words) {
    hp_error error = {0};
    if (read_as(game, text, NULL, &error))
        fail_test("%s\nwas read", text);
    assert_contains(error.message, words);
    assert_int_equal(error.line, line);
}

TEST(every_layout_gives_the_same_board) {
    static const char *const FORMS[] = {
        "R\t.\t.\nR\tB\tB\n",
        "R\t\t\nR\tB\tB\n",
        "R,,\nR,B,B\n",
        "R;.;.;\n\nR;B;B;\n;;;\n",
        ",\"R\",\"\",\"\"\n,\"R\",\"B\",\"B\"\n",
        "R, -, -\nR, B, B",
        "R|.|.\nR|B|B\n",
        "| R |   |   |\n| R | B | B |\n",
        "| R | . | . |\n|---|:-:|---|\n| R | B | B |\n",
        "+---+\n|R..|\n|RBB|\n+---+\n",
        "+-------+\n| R . . |\n| R B B |\n+-------+\n",
        "┌─┬─┬─┐\n│R│ │ │\n├─┼─┼─┤\n│R│B│B│\n└─┴─┴─┘\n",
        "[[\"R\", null, null], [\"R\", \"B\", \"B\"]]",
        "board = [\n  [\n   'R',\n   None,\n   '.'\n  ],\n  ['R', 'B', 'B'],\n];\n",
        "[\"R..\",\n \"RBB\"]",
        "[R, ., .]\n[R, B, B]\n",
        "[R][ ][ ]\n[R][B][B]\n",
        "R\xC2\xA0-1\xC2\xA0-1\nR B B",
        "2 3 2\nR--\nRBB\n",
        "3x2\nR . .\nR B B\n",
        "My first board\n\n2,3,\nR,,\nR,B,B\n",
        "Level 3,,\n,,\nR,,\nR,B,B\n",
        "My first board\nR . .\nR B B\n",
        "```text\nR..\nRBB\n```\n",
        "Title: mine\nsize: 3 x 2\nR..\nRBB\n",
        "Puzzle\n======\nR . .\nR B B\n-----\n",
        "array([['R', '.', '.'],\n ['R', 'B', 'B']], dtype='<U1')",
        "{\"board\": [[\"R\", null, null], [\"R\", \"B\", \"B\"]]}",
        "# from a friend\nR..\nRBB\n",
        "Puzzle of the day\nGAME: Clickomania\nScoring: PER-COLOR\nboard:\nR..\nrBb\n",
        "game: samegame,,\n,,\n\"goal: clear\",,\nboard:,,\nR,,\nR,B,B\n",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_board("samegame", FORMS[i], NULL, "R . .\nR B B\n", "");
    assert_board("dots", "🟥🔵\n⬛\xEF\xB8\x8F🔴\n", NULL, "red blue\nblack red\n", "");
    assert_board("dots", "goal: collect 🟥2\nrefill: 🟦🟥\nboard:\n🟥🟥\n", NULL,
                 "red red\n", "");
    assert_board("dots", "Board 1\n1 2\n", NULL, "1 2\n", "title");
    assert_board("samegame", "---\n---\nRRB\n", NULL, ". . .\n. . .\nR R B\n", "");
    assert_board("match3", "name: walls\n#A\nBA\n", NULL, "# A\nB A\n", "");
    assert_board("dots", "1.0,2.0\n", NULL, "1 2\n", "");
    assert_board("samegame", "1 0\n1 2\n", &(hp_setting){"empty", "0"}, "1 .\n1 2\n", "");
    assert_board("tetris", "queue: I\nboard:\n⬛⬛\n🟥⬛\n", NULL, ". .\n# .\n", "");
    assert_board("tetris", "queue: I\nboard:\n,\nX,\n", NULL, ". .\nX .\n", "");
}

TEST(a_row_is_never_mistaken_for_a_heading) {
    assert_board("dots", "2 2\n1 1\n1 2\n", NULL, "2 2\n1 1\n1 2\n", "");
    assert_board("dots", "gold pink\nred blue\n", NULL, "gold pink\nred blue\n", "");
    assert_board("dots", "Level five\nRGB\nRGB\n", NULL, "R G B\nR G B\n",
                 "'Level five' for a title");
    assert_board("dots", ",,\nLevel five,,\nR,G,B\n", NULL, "R G B\n",
                 "'Level five,,' for a title");
    assert_not_read("hidato", "#VALUE!,2,0\n4,5,6\n", 1, "#VALUE!");
    assert_not_read("dots", "about 1 2 2\n1 2 1\n", 2, "3 cells; expected 4");
    assert_not_read("dots", "RGBB\nRGB\nRGB\n", 2, "3 cells; expected 4");
    assert_not_read("dots", "red blue\nred blue red\nred blue red\n", 2, "3 cells; expected 2");
    assert_not_read("dots", "3 3\n1 2 1\n1 2 1\n", 2, "3 cells; expected 2");
    assert_not_read("dots", "1,2\n1,2,3\n", 2, "3 cells; expected 2");
    assert_not_read("dots", "[[1, 2],\n[[1], 2]]", 2, "the limit is 2");
    assert_not_read("dots", "[[1, 2], [1, 2]", 1, "ends inside a list");
}

TEST(hidato_marks_are_decided_by_the_largest_clue) {
    const char *rows = "1 . #\n. . 5\n";
    assert_board("hidato", "1 0 .\n0 0 5\n", NULL, rows, "read '.' as a hole and '0' as empty");
    assert_board("hidato", "1 . 0\n. . 5\n", NULL, rows, "'0' as a hole");
    assert_board("hidato", "01 __ XX\n__ __ 05\n", NULL, "01  .  #\n .  . 05\n", "'_' as empty");
    assert_board("hidato", "1,0,\n0,0,5\n", NULL, rows, "a blank as a hole");
    assert_board("hidato", "1 0\n0 0 5\n", NULL, rows, "short row as a hole");
    assert_board("hidato", "\t\t\n1\t\t\n", NULL, ". . .\n1 . .\n", "a blank as empty");
    assert_board("hidato", "1 0\n_ 3\n", &(hp_setting){"hole", "0"}, "1 #\n. 3\n", "");
    assert_board("hidato", "1 .\n0 3\n", &(hp_setting){"empty", "0"}, "1 #\n. 3\n", "");
    assert_not_read("hidato", "1 0\n_ 3\n", 1, "the key 'empty' and the key 'hole'");
    assert_not_read("hidato", "1 . .\n. .\n. . 6\n", 2, "shorter");
}

TEST(game_ids_and_saves_of_other_programs_are_read) {
    assert_board(NULL, "3x2mOde:1bA5_4", NULL, "1 . .\n# 5 4\n", "");
    assert_board(NULL, "3x3mHde:A1a2bbA", NULL, "# 1 .\n2 . .\n# . .\n", "");
    assert_board(NULL,
                 "SAVEFILE:41:Simon\nGAME    :9:Same Game\nCPARAMS :7:2x1c3s2\nDESC    "
                 ":3:2,2\nMOVE    :4:M0,1\n",
                 NULL, "2 2\n", "without the saved moves");
    assert_not_read(NULL, "3x2mCde:1b6A4", 1, "Honeycomb");
    assert_not_read(NULL, "2000000000x2000000000:1", 1, "lists 1 cells");
    assert_not_read(NULL, "SAVEFILE:41:Simon\nGAME    :5:Mines\n", 2, "'Mines'");
}

TEST(other_names_are_known_and_misspellings_get_a_suggestion) {
    hp_puzzle *puzzle = read_puzzle("game: Numbrix\nboard:\n1 .\n. .\n");
    assert_string_equal(keys_find(&puzzle->puzzle.spec.keys, "neighbours")->value, "orthogonal");
    hp_puzzle_free(puzzle);
    puzzle = read_puzzle("game: numbrix\nNeighbors: HEX\nboard:\n1 .\n. .\n");
    assert_string_equal(keys_find(&puzzle->puzzle.spec.keys, "neighbours")->value, "HEX");
    hp_puzzle_free(puzzle);
    assert_refused("game: bejewelled\nboard:\n1\n", 1, "did you mean 'bejeweled'?");
    assert_refused("game: twodots\ngaol: x\nboard:\n1\n", 2, "did you mean 'goal'?");
    assert_refused("game: hidoku\nneighbours: kign\nboard:\n1\n", 2, "did you mean 'king'?");
    assert_refused("game: chess\nboard:\n1\n", 1, "'chess'; expected one of");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(every_layout_gives_the_same_board),
                     cmocka_unit_test(a_row_is_never_mistaken_for_a_heading),
                     cmocka_unit_test(hidato_marks_are_decided_by_the_largest_clue),
                     cmocka_unit_test(game_ids_and_saves_of_other_programs_are_read),
                     cmocka_unit_test(other_names_are_known_and_misspellings_get_a_suggestion));
}
