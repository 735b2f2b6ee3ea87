// Tests the reader of moves on lists as people and other programs write them.
#include "support/support.h"

enum { SAMEGAME, MATCH3, DOTS, HIDATO, TETRIS, GAME_COUNT };

static const struct {
    const char *puzzle;
    int least_cells, most_cells;
    const char *prefix; // What stands before the cells of a move.
} GAMES[GAME_COUNT] = {
    [SAMEGAME] = {"game: samegame\nboard:\nR B B\nR R B\n", 1, 1, ""},
    [MATCH3] = {"game: match3\nboard:\nR B B\nR G B\n", 2, 2, ""},
    [DOTS] = {"game: dots\nmoves: 3\nboard:\nR B B\nR G B\n", 2, 9, ""},
    [HIDATO] = {"game: hidato\nboard:\n1 . 4\n. 2 .\n9 . 6\n", 1, 1, "7="},
    [TETRIS] = {"game: tetris\nqueue: O\nboard:\nXX..\nXX..\n", 4, 4, "T:"},
};

// `expected` is the moves as hardplay writes them, or after a ! a part of the refusal.
static void assert_read_as(const hp_puzzle *puzzle, const char *text, const char *expected) {
    hp_error error = {0};
    hp_moves *moves = hp_moves_read(puzzle, text, strlen(text), &error);
    char *written = hp_moves_write(moves, NULL);
    if (expected[0] == '!' ? !strstr(error.message, expected + 1)
                           : !moves || strcmp(written, expected) != 0)
        fail_test("%s\ngives %s%s\nand not %s", text, written, error.message, expected);
    hp_free(written);
    hp_moves_free(moves);
}

static const struct {
    int game;
    const char *text, *expected;
} EXAMPLES[] = {
    {SAMEGAME, "x;y\n0;1\n2;0\n", "0,1 2,0"},
    {SAMEGAME, ",x,y\n0,0,1\n1,2,0\n", "0,1 2,0"},
    {SAMEGAME, "step,move\n1,\"0,1\"\n2,\"2,0\"\n", "0,1 2,0"},
    {SAMEGAME, "Move 1: 0 1\nMove 2: 2 0\n", "0,1 2,0"},
    {SAMEGAME, "[[0. 1.]\n [2. 0.]]", "0,1 2,0"},
    {SAMEGAME, "[]", ""},
    {SAMEGAME, "```text\n0,1\n2,0\n```\n", "0,1 2,0"},
    {SAMEGAME, "#N/A,1\n2,0\n", "!is not a move"},
    {SAMEGAME, "row,col\n0,1\n", "!found the column 'row'"},
    {SAMEGAME, "y,x\n0,1\n", "!found the column 'y'"},
    {SAMEGAME, "0,1,2,0", "!could start another move"},
    {SAMEGAME, "1. 0,1\n3. 2,0", "!numbered in turn"},
    {SAMEGAME, "(0, 1), (-2, 0)", "!x and y count from 0"},
    {SAMEGAME, "-1,0", "!'-1,0' is not a move"},
    {SAMEGAME, "0\n1\n", "!'0' is not a move"},
    {SAMEGAME, "[[0, 1], [2, 0]", "!no partner"},
    {MATCH3, "x1,y1,x2,y2\n0,0,1,0\n2,0,2,1\n", "0,0-1,0 2,0-2,1"},
    {MATCH3, "0,0\n1,0\n", "!'0,0' is not a move"},
    {MATCH3, "[[[0,0], [1,0], [2,0]], [[2,1]]]", "!'2,0' is not a move"},
    {DOTS, "(0,0) (1,0)-(2,0)", "!is not a move"},
    {DOTS, "[[0,0,1,0]]", "!could start another move"},
    {HIDATO, "5: (2, 1)\n3 = 1, 2\n", "5=2,1 3=1,2"},
    {HIDATO, "1. 0,2\n2. 1,1\n", "0,2 1,1"},
    {HIDATO, "# so far (two)\n1 3 .\n. . .\n. . .\n", "1=0,2 3=1,2"},
    {HIDATO, "1,3,4\n,2,\n9,,6\n", "1=0,2 2=1,1 3=1,2 4=2,2 6=2,0 9=0,0"},
    {HIDATO, "1\t\t4\n\t2\t5\n9\t\t6\n", "1=0,2 2=1,1 4=2,2 5=2,1 6=2,0 9=0,0"},
    {HIDATO, "[[1, null, 4], [8, 2, null], [9, null, 6]]", "1=0,2 2=1,1 4=2,2 6=2,0 8=0,1 9=0,0"},
    {HIDATO, "1 2\n2 1\n1 1\n", "1,2 2,1 1,1"},
    {HIDATO, "1;2;\n2;1;\n1;1;\n", "1,2 2,1 1,1"},
    {HIDATO, "n,x,y\n3,1,2\n5,2,1\n8,1,1\n", "3=1,2 5=2,1 8=1,1"},
    {HIDATO, "1 4\n8 2 5\n9 7 6\n", "!this row has 2 cells"},
    {DOTS, "[[\"0,0\", \"0,1\"], [\"1,1\", \"2,1\"]]", "0,0-0,1 1,1-2,1"},
    {DOTS, "{\"moves\": [\"0,0\", \"0,1\"]}", "0,0 0,1"},
    {SAMEGAME, "| x | y |\n|---|---|\n| 0 | 1 |\n", "0,1"},
    {SAMEGAME, "solution\n", "!'solution' is not a move"},
    {TETRIS, "[[\"O\", [[2,0], [3,0], [2,1], [3,1]]]]", "O:2,0-3,0-2,1-3,1"},
};

TEST(moves_are_read_as_meant_or_refused) {
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
        hp_puzzle *puzzle = read_puzzle(GAMES[EXAMPLES[i].game].puzzle);
        assert_read_as(puzzle, EXAMPLES[i].text, EXAMPLES[i].expected);
        hp_puzzle_free(puzzle);
    }
}

// In `move_start`, an N stands for the number of the move. The first spelling is hardplay's own.
typedef struct {
    const char *start, *move_start, *cell_start, *comma, *cell_end, *dash, *move_end, *between,
        *end;
} Spelling;

static const Spelling SPELLINGS[] = {
    {"", "", "", ",", "", "-", "", " ", ""},
    {"", "", "", ", ", "", " - ", "", "\n", "\n"},
    {"", "", "", " ,\u00A0", "", " -> ", "", "; ", ";"},
    {"[", "\"", "", ",", "", "-", "\"", ", ", "]"},
    {"moves = [", "'", "", ", ", "", "-", "'", ",\n", ",]"},
    {"", "", "(", ", ", ")", "-", "", " ", ""},
    {"", "", "(", ", ", ")", " ", "", "\r\n", ""},
    {"[", "[", "[", ",", "]", ",", "]", ",", "]"},
    {"[\n", " [\n", "  (\n", ",\n", "\n  )", ",\n", "\n ]", ",\n", "\n]"},
    {"", "N. ", "", ",", "", "-", "", "\n", ""},
    {"", "N) ", "(", ", ", ")", " \u2013 ", " # good", "\n", ""},
    {"move\n", "\"", "", ",", "", "-", "\",", "\n", ""},
};

static void write_random_moves(int game, const Spelling *spelling, Random random, Text *text) {
    const int count = random_between(&random, 1, 5);
    for (int move = 1; move <= count; move++) {
        text_add(text, move > 1 ? spelling->between : spelling->start);
        const bool is_numbered = spelling->move_start[0] == 'N';
        if (is_numbered)
            text_printf(text, "%d", move);
        text_printf(text, "%s%s", spelling->move_start + is_numbered, GAMES[game].prefix);
        const int cells = random_between(&random, GAMES[game].least_cells, GAMES[game].most_cells);
        for (int cell = 0; cell < cells; cell++) {
            const int x = random_between(&random, 0, 11);
            text_printf(text, "%s%s%d%s%d%s", cell > 0 ? spelling->dash : "", spelling->cell_start,
                        x, spelling->comma, random_between(&random, 0, 11), spelling->cell_end);
        }
        text_add(text, spelling->move_end);
    }
    text_add(text, spelling->end);
}

TEST(random_moves_read_back_in_every_spelling) {
    for (int game = 0; game < GAME_COUNT; game++) {
        hp_puzzle *puzzle = read_puzzle(GAMES[game].puzzle);
        for (uint64_t trial = 0; trial < 200 * COUNT_OF(SPELLINGS); trial++) {
            Text own = {0};
            Text typed = {0};
            write_random_moves(game, &SPELLINGS[0], random_stream(3, trial), &own);
            write_random_moves(game, &SPELLINGS[trial % COUNT_OF(SPELLINGS)],
                               random_stream(3, trial), &typed);
            assert_read_as(puzzle, typed.bytes, own.bytes);
            text_free(&own);
            text_free(&typed);
        }
        hp_puzzle_free(puzzle);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(moves_are_read_as_meant_or_refused),
                     cmocka_unit_test(random_moves_read_back_in_every_spelling));
}
