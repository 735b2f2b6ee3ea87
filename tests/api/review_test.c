// Finding wrong entries, and comparing a finished game with the solver's.
#include "support/support.h"

static hp_moves *read_line(const hp_puzzle *puzzle, const char *text) {
    hp_moves *moves = hp_moves_read(puzzle, text, strlen(text), NULL);
    require(moves);
    return moves;
}

static void assert_wrong(const char *board, const char *entries, const char *expected) {
    hp_puzzle *puzzle = read_puzzlef("game: hidato\nboard:\n%s", board);
    hp_moves *played = read_line(puzzle, entries);
    size_t count = 0;
    hp_cell *cells = hp_wrong_entries(puzzle, &(hp_budget){.start = played}, &count, NULL);
    require(cells);
    char buffer[100];
    Text found = text_in_buffer(buffer, sizeof buffer);
    for (size_t i = 0; i < count; i++)
        text_printf(&found, "%s%d,%d", i > 0 ? " " : "", cells[i].x, cells[i].y);
    assert_string_equal(buffer, expected);
    hp_free(cells);
    hp_moves_free(played);
    hp_puzzle_free(puzzle);
}

TEST(an_entry_is_wrong_if_no_solution_has_it) {
    const char *unique = "1 . 4\n. 2 .\n9 . 6\n";
    assert_wrong(unique, "3=1,2 5=2,1", "");
    assert_wrong(unique, "3=2,1 7=1,0 8=0,1", "2,1");
    assert_wrong(unique, "8=1,0 3=1,2 7=2,1", "1,0 2,1");
    // Each of several solutions is right, but not a mixture of two.
    assert_wrong("1 . .\n. . .\n", "2=1,1 4=2,0", "");
    assert_wrong("1 . .\n. . .\n", "2=0,0 4=2,0", "");
    assert_wrong("1 . .\n. . .\n", "2=1,1 3=1,0 4=2,0", "1,0");
    assert_wrong("1 . . 3 .\n", "5=2,0", "");
}

// `best` may be NULL.
static void assert_review(const char *text, const char *own, const char *best, bool is_proved,
                          const char *message, int percent) {
    hp_puzzle *puzzle = read_puzzle(text);
    hp_moves *played = read_line(puzzle, own);
    hp_moves *line = best ? read_line(puzzle, best) : NULL;
    hp_game_review review;
    require(hp_review(puzzle, &(hp_budget){.start = played}, line, is_proved, &review, NULL));
    assert_string_equal(review.message, message);
    assert_int_equal(review.percent, percent);
    hp_moves_free(line);
    hp_moves_free(played);
    hp_puzzle_free(puzzle);
}

TEST(a_score_is_compared_with_the_best) {
    const char *row = "game: samegame\nscoring: n^2\nboard:\n112211\n";
    const char *worse = "0,0 0,0 0,0";
    const char *better = "2,0 0,0";
    assert_review(row, worse, better, false, "That is 60% of the solver's best, which is 20.", 60);
    assert_review(row, better, better, true, "That equals the best possible score.", 100);
    assert_review(row, better, worse, false, "You beat the solver, whose best is 12.", 100);
}

TEST(a_win_is_compared_by_its_length_and_a_loss_by_its_wrong_move) {
    const char *fewest = "game: samegame\ngoal: fewest-moves\nboard:\n112211\n";
    assert_review(fewest, "0,0 0,0 0,0", "2,0 0,0", true, "The shortest win takes 2 moves.", 66);
    const char *clear = "game: samegame\ngoal: clear\nboard:\n1122133\n";
    assert_review(clear, "5,0 0,0 0,0", "5,0 2,0 0,0", false,
                  "The solver wins in 3 moves. No win was left after your move 2.", -1);
    assert_review(clear, "5,0 0,0 0,0", NULL, false, "The solver found no win either.", -1);
}

int main(void) {
    return RUN_TESTS(
        cmocka_unit_test(an_entry_is_wrong_if_no_solution_has_it),
        cmocka_unit_test(a_score_is_compared_with_the_best),
        cmocka_unit_test(a_win_is_compared_by_its_length_and_a_loss_by_its_wrong_move));
}
