// Tests that boards are read in the many layouts in which people and other programs write them.
#include "support/support.h"

// Reads the text, as a puzzle of `game` unless it names another. `game` and `setting` may be NULL.
static hp_puzzle *read_as(const char *game, const char *text, const hp_setting *setting,
                          hp_error *error) {
    char name[HP_NAME_SIZE] = "";
    const hp_read_options options = {
        .settings = setting, .setting_count = setting != NULL, .default_game = game};
    return hp_cursor_read_puzzle((hp_cursor){text, strlen(text), 0}, &options, name, error);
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

// Asserts that the text is refused with both of these values for a key, and that each gives its
// rows.
static void assert_two_readings(const char *game, const char *text, const char *key,
                                const char *const readings[4]) {
    hp_error error = {0};
    assert_null(read_as(game, text, NULL, &error));
    assert_contains(error.message, key);
    for (int i = 0; i < 4; i += 2) {
        assert_contains(error.message, readings[i]);
        assert_board(game, text, &(hp_setting){key, readings[i]}, readings[i + 1], "");
    }
}

#define READINGS(...) ((const char *const[]){__VA_ARGS__})
#define TETRIS_KEYS "queue: O\nboard:\n"

TEST(blanks_stand_for_cells_where_they_are_written) {
    assert_board("hidato", "       1\n 4  3  2\n 5  .  7\n", NULL, "# # 1\n4 3 2\n5 . 7\n",
                 "holes");
    assert_board("hidato", "    3\n1 . .\n. . .\n. . 10\n", NULL,
                 " #  #  3\n 1  .  .\n .  .  .\n .  . 10\n", "");
    assert_board("hidato", "1 . .\n.   .\n. . 8\n", NULL, "1 . .\n. # .\n. . 8\n", "");
    assert_board("hidato", "1   3\n    4\n9\n", NULL, "1 . 3\n. . 4\n9 . .\n", "");
    assert_board("hidato", "1 . 3\n    . . 4\n    9 . .\n", NULL, "1 . 3\n. . 4\n9 . .\n", "");
    assert_board("tetris", TETRIS_KEYS "########  \n########  \n", NULL,
                 "# # # # # # # # . .\n# # # # # # # # . .\n", "");
    assert_board("tetris", TETRIS_KEYS "JJJL\n####  ####\n", NULL,
                 "J J J L . . . . . .\n# # # # . . # # # #\n", "");
    assert_board("tetris", TETRIS_KEYS "|#   |\n|## #|\n+----+\n", NULL, "# . . .\n# # . #\n", "");
    assert_board("samegame", "2  \n21 \n113\n", NULL, "2 . .\n2 1 .\n1 1 3\n", "");
    assert_board("samegame", "2\n21\n113\n", NULL, "2 . .\n2 1 .\n1 1 3\n", "");
    assert_board("samegame", "1 2\n113\n", NULL, "1 . 2\n1 1 3\n", "");
    assert_board("samegame", "    B\nR G B\n", NULL, ". . B\nR G B\n", "");
    assert_board("samegame", "21\n113\n", &(hp_setting){"empty", "blank"}, "2 1 .\n1 1 3\n", "");
    assert_board("tetris", TETRIS_KEYS "    \n##  \n", &(hp_setting){"size", "4x2"},
                 ". . . .\n# # . .\n", "");
    assert_board("tetris", TETRIS_KEYS "|#  #|\n|#  #|\n", NULL, "# . . #\n# . . #\n", "");
    assert_board("hidato", "   12   \n 4  9   \n        \n 1     6\n", NULL,
                 " . 12  .\n 4  9  .\n .  .  .\n 1  .  6\n", "");
    assert_not_read("dots", "size: 4x2\nboard:\nR G B\nR G G\n", 3, "3 cells; expected 4");
    assert_not_read("samegame", "RGB\nRGB\nRGBB\n", 3, "4 cells; expected 3");
    assert_not_read("hidato", "   1\n4 3 2\n5 . 7\n. .\n", 1, "do not line up");
    assert_two_readings("hidato", "1 .\n  . .\n    . 6\n", "size",
                        READINGS("4x3", "1 . # #\n# . . #\n# # . 6\n", "2x3", "1 .\n. .\n. 6\n"));
    assert_board("samegame", "2 3\n1 2\n211\n", NULL, "2 . 3\n1 . 2\n2 1 1\n", "");
    assert_board("tetris", TETRIS_KEYS "####\n", NULL, "# # # #\n", "");
    assert_two_readings("tetris", "####\n", "size",
                        READINGS("10x1", "# # # # . . . . . .\n", "4x1", "# # # #\n"));
}

TEST(hexagons_go_where_they_are_drawn) {
    const hp_setting hex = {"neighbours", "hex"};
    static const char *const HEXAGONS[] = {
        " 1 .\n. . .\n . 7\n", "1 .\n. . .\n. 7\n", "    1   .\n  .   .   .\n    .   7\n",
        "[[1, 0], [0, 0, 0], [0, 7]]", ",1,,.,\n.,,.,,.\n,.,,7,\n"};
    for (size_t i = 0; i < COUNT_OF(HEXAGONS); i++)
        assert_board("hidato", HEXAGONS[i], &hex, "# 1 .\n. . .\n# . 7\n", "");
    assert_board("hidato", "1 .\n . .\n  . 6\n", &hex, "1 . #\n. . #\n# . 6\n", "");
    assert_board("hidato", "1 .\n . .\n. 6\n", &hex, "1 .\n. .\n. 6\n", "");
    assert_board("hidato", "size: 2x2\nboard:\n 1 .\n. 4\n", &hex, "# 1 .\n. 4 #\n", "");
    assert_not_read("hidato", HEXAGONS[0], 2, "set the key 'neighbours' to hex");
}

TEST(the_padding_of_a_spreadsheet_is_dropped) {
    static const char *const FORMS[] = {"1,,3,\n,,4,\n9,,,\n", "A title,,\n,,\n1,,3\n,,4\n9,,\n",
                                        "1,,3\n,,4\n9,,\n,,\n,,\n", ",,,\n,1,,3\n,,,4\n,9,,\n"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_board("hidato", FORMS[i], NULL, "1 . 3\n. . 4\n9 . .\n", "without the blanks");
    assert_board("hidato", "|1| |\n| |4|\n| | |\n", NULL, "1 .\n. 4\n. .\n", "");
    assert_board("hidato", "| | |\n|---|---|\n|1| |\n| |4|\n", NULL, "1 .\n. 4\n", "");
    assert_board("hidato", "1,,\n,6,\n", NULL, "1 . .\n. 6 .\n", "");
    assert_board("tetris", TETRIS_KEYS "X,X,X,X,X,X,X,X,,,\n,,,,,,,,,,\n", NULL,
                 "X X X X X X X X . .\n", "");
    assert_two_readings("hidato", "1,,\n,3,\n", "size",
                        READINGS("3x2", "1 . .\n. 3 .\n", "2x2", "1 .\n. 3\n"));
    assert_not_read("hidato", ",,\n1,,6\n,,\n", 1, "may be on either side");
}

TEST(labels_of_columns_and_rows_are_dropped) {
    static const char *const FORMS[] = {
        "0,1,2\nR,B,B\nR,R,B\n",
        "V1;V2;V3\nR;B;B\nR;R;B\n",
        ",0,1,2\n0,R,B,B\n1,R,R,B\n",
        "   0  1  2\n0  R  B  B\n1  R  R  B\n",
        "1 R B B\n0 R R B\n  0 1 2\n",
        "012\nRBB\nRRB\n",
        "  012\n0 RBB\n1 RRB\n",
        "     [,1] [,2] [,3]\n[1,] \"R\" \"B\" \"B\"\n[2,] \"R\" \"R\" \"B\"\n",
        "  0 1 2\n7 R B B\n8 R R B\n",
        ">    A B C\n> 1: R B B\n> 2: R R B\n"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_board("samegame", FORMS[i], NULL, "R B B\nR R B\n", "for the labels");
    assert_board("hidato", "1,2\n1,\n,4\n", NULL, "1 .\n. 4\n", "for the labels");
    assert_board("hidato", "1,2\n,\n,6\n", NULL, "1 2\n. .\n. 6\n", "");
    assert_board("dots", "1 2 3\n1 1 2\n", NULL, "1 2 3\n1 1 2\n", "");
    assert_board("dots", "1 2 3\n1 1 2\n", &(hp_setting){"size", "3x1"}, "1 1 2\n", "labels");
    assert_board("dots", "board:\n1 2 3 4\n1 1 1 1\n", NULL, "1 2 3 4\n1 1 1 1\n", "");
    assert_board("tetris", TETRIS_KEYS "3 #..\n2 #..\n1 ##.\n", NULL, "# . .\n# . .\n# # .\n",
                 "labels");
    assert_two_readings("dots", "1. R G\n2. R R\n", "size",
                        READINGS("2x2", "R G\nR R\n", "3x2", "1 R G\n2 R R\n"));
    assert_board("dots", "a b c d\ne f g h\n", NULL, "a b c d\ne f g h\n", "");
    assert_two_readings("dots", "0,1,2\n1,1,2\n", "size",
                        READINGS("3x1", "1 1 2\n", "3x2", "0 1 2\n1 1 2\n"));
}

TEST(missing_values_are_empty_cells_and_never_a_title) {
    static const char *const FORMS[] = {"[[None,None,2],[1,1,2]]", "[[null,null,2],[1,1,2]]",
                                        "NaN,NaN,2\n1,1,2\n",      "NA,NA,2\n1,1,2\n",
                                        "NA NA 2\n1 1 2\n",        "[[nan nan 2.]\n [ 1. 1. 2.]]"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_board("samegame", FORMS[i], NULL, ". . 2\n1 1 2\n", "");
    assert_board("hidato", "1,,NA\n,,5\n", NULL, "1 . #\n. . 5\n", "'NA' as a hole");
    assert_board("samegame", "size: 2x1\nboard:\nnone 1\n", NULL, "none 1\n", "");
    assert_board("samegame", "yellow,,\nred,red,blue\n", NULL, "yellow . .\nred red blue\n", "");
    assert_board("samegame", "My level\nred blue\n", NULL, "red blue\n", "title");
    assert_board("samegame", "R B\nR R\nGood luck\n", NULL, "R B\nR R\n", "caption");
    assert_two_readings("dots", "NA,EU\n", "empty", READINGS("NA", ". EU\n", ".", "NA EU\n"));
    assert_two_readings("dots", "opal,\nruby,ruby\n", "size",
                        READINGS("2x1", "ruby ruby\n", "2x2", "opal .\nruby ruby\n"));
}

TEST(a_title_may_be_as_wide_as_the_board) {
    static const char *const FORMS[] = {"Fun\nRGB\nGGB\n",
                                        "3x2\nRGB\nGGB\n",
                                        "3 x 2\nR G B\nG G B\n",
                                        "Level,1,\nR,G,B\nG,G,B\n",
                                        "R,G,B\nG,G,B\n,,\nTotal,6,\n",
                                        "Hi all,\n\nR,G,B\nG,G,B\n\nThanks,\nAda\n"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_board("dots", FORMS[i], NULL, "R G B\nG G B\n", "");
    assert_board("dots", "CYP\nRGB\nGGB\n", NULL, "C Y P\nR G B\nG G B\n", "");
    assert_two_readings(
        "dots", "L01\nRGB\nGGB\nRRB\n", "size",
        READINGS("3x3", "R G B\nG G B\nR R B\n", "3x4", "L 0 1\nR G B\nG G B\nR R B\n"));
    assert_not_read("dots", "hard\nRGBR\nGGBR\nRRBB\n", 1, "may be a heading");
    assert_board("dots", "CCY\nRGB\nGGB\nRRB\n", NULL, "C C Y\nR G B\nG G B\nR R B\n", "");
    assert_two_readings("dots", "FUN\n\nRGB\nGGB\n", "size",
                        READINGS("3x2", "R G B\nG G B\n", "3x3", "F U N\nR G B\nG G B\n"));
    assert_board("samegame", "2,,3\n2,1,3\n1,1,2\n", NULL, "2 . 3\n2 1 3\n1 1 2\n", "");
    assert_two_readings("samegame", "2,3,\n2,1,1\n1,1,2\n", "size",
                        READINGS("3x2", "2 1 1\n1 1 2\n", "3x3", "2 3 .\n2 1 1\n1 1 2\n"));
}

TEST(comments_are_told_from_rows_that_start_with_a_hash) {
    assert_board("hidato", "# 12\n# Saved: 2024-11-24\n# From: Oslo\n#\n#,1,.\n.,.,5\n", NULL,
                 "# 1 .\n. . 5\n", "");
    assert_board("samegame",
                 "# one\n# two\n# three\n# four\n# five\n# six\n# seven\nRB\n# the end\n", NULL,
                 "R B\n", "");
    assert_board("match3", "R R\n# opal\nR B\n", NULL, "R R\n# opal\nR B\n", "");
    assert_board("match3", "#RGB\nRGBR\n", NULL, "# R G B\nR G B R\n", "");
}

TEST(numbers_may_be_saved_as_floats) {
    assert_board("hidato", "1.000e+00 0.000e+00\n-1.00e+00 3.000e+00\n", NULL, "1 .\n# 3\n", "");
    assert_board("samegame", "1.00,1.2E+01\n", NULL, " 1 12\n", "");
    assert_board("samegame", "1e1,2\n", NULL, "1e1   2\n", "");
}

TEST(dashes_are_a_row_only_where_they_mark_empty_cells) {
    assert_board("tetris", TETRIS_KEYS "|---|\n|#--|\n", NULL, ". . .\n# . .\n", "");
    assert_board("tetris", TETRIS_KEYS "----\n##--\n----\n", NULL, ". . . .\n# # . .\n", "");
    assert_board("dots", "----\nRGBR\n----\n", NULL, "R G B R\n", "");
    assert_board("dots", "----\nR..R\n", NULL, "R . . R\n", "");
    assert_board("hidato", "---\n1..\n..6\n---\n", NULL, "1 . .\n. . 6\n", "");
    assert_two_readings(
        "hidato", "----\n1---\n---8\n", "size",
        READINGS("4x3", ". . . .\n1 . . .\n. . . 8\n", "4x2", "1 . . .\n. . . 8\n"));
}

// Asserts that the file holds boards of these sizes, given as "3x2 3x2 ".
static void assert_sizes(const char *game, const char *text, const hp_setting *setting,
                         const char *sizes) {
    const hp_read_options options = {
        .settings = setting, .setting_count = setting != NULL, .default_game = game};
    char found[80];
    Text list = text_in_buffer(found, sizeof found);
    for (hp_cursor file = {text, strlen(text), 0}, part;
         hp_cursor_next_puzzle(&file, &options, &part);) {
        hp_error error = {0};
        hp_puzzle *puzzle = hp_cursor_read_puzzle(part, &options, (char[HP_NAME_SIZE]){""}, &error);
        if (!puzzle)
            fail_test("%s\n%s", text, error.message);
        text_printf(&list, "%dx%d ", hp_puzzle_width(puzzle), hp_puzzle_height(puzzle));
        hp_puzzle_free(puzzle);
    }
    assert_string_equal(found, sizes);
}

TEST(a_file_gives_all_its_puzzles) {
    const char *two = "1 1 2\n1 2 2\n\n3 3 1\n3 1 1\n";
    assert_sizes("dots", two, NULL, "3x2 3x2 ");
    assert_sizes("dots", two, &(hp_setting){"size", "3x2"}, "3x2 3x2 ");
    assert_sizes("dots", two, &(hp_setting){"size", "3x4"}, "3x4 ");
    assert_sizes("dots", "1 1\n\n1 2\n\n3 3\n\n3 1\n", NULL, "2x4 ");
    assert_sizes("dots", "RRB\nRBB\n---\nGGB\nGBB\n", NULL, "3x2 3x2 ");
    assert_sizes("dots", "[[1, 1], [2, 2]]\n[[3], [1]]\n", NULL, "2x2 1x2 ");
    assert_sizes("hidato", "Puzzle 1\n\n1 .\n. 4\n\nPuzzle 2\n\n1 . .\n. . 6\n", NULL, "2x2 3x2 ");
    assert_sizes("hidato", "1--\n---\n--9\n", NULL, "3x3 ");
    assert_sizes("hidato", "1--\n--9\n---\n", NULL, "3x3 ");
    assert_sizes("tetris", "---\n#--\n#--\n", &(hp_setting){"queue", "O"}, "3x3 ");
    assert_sizes(
        NULL,
        "game: match3\nboard:\na b\n# b\n# the second\n#\ngame: hidato\nboard:\n1 . "
        "3\n\xEF\xBB\xBFname: x\ngame: dots\nboard:\naa\n1x2c3s2:1,1\ngame: dots\nboard:\nb\n",
        NULL, "2x2 3x1 2x1 1x2 1x1 ");
    assert_not_read("dots", "1 1\n1 2\n\n3 3\n3 1\n3 1\n", 3, "the key 'size' to 2x5 for one");
    assert_sizes("tetris", "Level 1\n#.\n#.\nLevel 2\n#..\n#..\n", &(hp_setting){"queue", "O"},
                 "2x2 3x2 ");
    assert_sizes("tetris", "title: a\n#.\n#.\ntitle: b\n..#\n", &(hp_setting){"queue", "O"},
                 "2x2 3x1 ");
    assert_sizes("dots", "# one\nRG\nRG\n# two\nBB\nRG\n", NULL, "2x2 2x2 ");
    assert_sizes("dots", ",0,1,2\n0,R,G,B\n1,R,G,B\n,0,1,2\n0,R,R,R\n1,G,G,G\n", NULL, "3x2 3x2 ");
    assert_sizes(
        NULL, "game: match3\nboard:\na b\n# agame: dots\nboard:\nRRRname: x\ngame: dots\nboard:\nR",
        NULL, "2x2 3x1 1x1 ");
    assert_not_read("dots", "RG\nRG\n=====\nBB\nRG\n", 3, "may part two boards");
    assert_not_read("dots", "1,1\n1,2\n,\n3,3\n3,1\n", 3, "may part two boards");
    assert_not_read("dots", "1 1   3 3\n1 2   3 1\n", 1, "may part two boards");
    assert_not_read("dots", "[[1], [2]] [[1], [2]]", 1, "a second board");
}

// Asserts that the refill of a board "R 1 2" has these colours, given as "R G ".
static void assert_refill(const char *refill, const char *colours) {
    hp_puzzle *puzzle = read_puzzlef("game: dots\nrefill: %s\nboard:\nR 1 2\n", refill);
    const Setup *setup = puzzle->puzzle.setup;
    char found[80];
    Text list = text_in_buffer(found, sizeof found);
    for (size_t i = 0; i < setup->refill.count; i++)
        text_printf(&list, "%s ", symbols_name(&setup->grid->symbols, setup->refill.colours[i]));
    assert_string_equal(found, colours);
    hp_puzzle_free(puzzle);
}

TEST(a_refill_may_be_written_without_blanks) {
    assert_refill("RRG", "R R G ");
    assert_refill("RR GG", "R R G G ");
    assert_refill("R GG", "R G G ");
    assert_refill("random 123", "1 2 3 ");
    assert_refill("[R, 'G',\xC2\xA0"
                  "B]",
                  "R G B ");
    assert_refill("random 9 10 11 12", "9 10 11 12 ");
    assert_refill("['RGB', 'GB', purple]", "R G B G B purple ");
    assert_refill("CDC", "C D C ");
    assert_refill("\"opal\" R", "opal R ");
    assert_refused("game: dots\nrefill: opal\nboard:\nR\n", 2, "one colour, or one for each");
    assert_refused("game: dots\nrefill: 10 11\nboard:\n1\n", 2, "one colour, or one for each");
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
                     cmocka_unit_test(blanks_stand_for_cells_where_they_are_written),
                     cmocka_unit_test(hexagons_go_where_they_are_drawn),
                     cmocka_unit_test(the_padding_of_a_spreadsheet_is_dropped),
                     cmocka_unit_test(labels_of_columns_and_rows_are_dropped),
                     cmocka_unit_test(missing_values_are_empty_cells_and_never_a_title),
                     cmocka_unit_test(a_title_may_be_as_wide_as_the_board),
                     cmocka_unit_test(comments_are_told_from_rows_that_start_with_a_hash),
                     cmocka_unit_test(numbers_may_be_saved_as_floats),
                     cmocka_unit_test(dashes_are_a_row_only_where_they_mark_empty_cells),
                     cmocka_unit_test(a_file_gives_all_its_puzzles),
                     cmocka_unit_test(a_refill_may_be_written_without_blanks),
                     cmocka_unit_test(hidato_marks_are_decided_by_the_largest_clue),
                     cmocka_unit_test(game_ids_and_saves_of_other_programs_are_read),
                     cmocka_unit_test(other_names_are_known_and_misspellings_get_a_suggestion));
}
