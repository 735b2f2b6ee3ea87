// Hidato through the command.
#include "support/shell.h"

TEST(solve_prints_a_grid_that_verify_takes) {
    expect("hardplay solve small", 0, ")\n# 1 2 3\n8 5 4 #\n7 6 # #\n");
    expect("hardplay solve small --json", 0, "\"score\": null, \"moves\": [\"1,2\", \"2,2\"");
    expect("hardplay solve small --json", 0,
           "\"grid\": [[null, 1, 2, 3], [8, 5, 4, null], [7, 6, null, null]]}");
    expect("for f in '' --json --explain; do hardplay solve small $f | hardplay verify small - || "
           "exit; done",
           0, "goal met");
    expect("printf '# 1 2 3\\n8 5 4 #\\n7 6\\n' | hardplay verify small -", 3,
           "<stdin>:3: this row has 2 cells");
    expect("echo 1 2 | hardplay solve - --game hidato --json", 0, "[\"0,0\", \"1,0\"]");
}

TEST(count_shows_where_two_solutions_differ) {
    expect("hardplay count small --limit 2 --json", 0, "\"solutions\": 1, \"complete\": true");
    expect("printf '1.\\n.4' | hardplay count - --game hidato", 0, " 1 [");
    expect("printf '1.\\n.4' | hardplay count - --game hidato --limit 2 --json", 1,
           "\"differ\": [\"1,1\", \"0,0\"]");
}

TEST(a_hint_is_the_next_step_or_the_first_wrong_entry) {
    expect("hardplay solve small --hint", 0, "# this is the only free cell that");
    expect("echo 2=2,2 3=3,2 | hardplay solve small --hint --start - --json", 0,
           "\"moves\": [\"5=1,1\"]");
    expect("printf '# 1 3 .\\n8 2 4 #\\n7 6 # #' | hardplay solve small --hint --start -", 1,
           "first wrong entry is 2=1,1: no solution");
    expect("echo 2=2,2 3=1,0 | hardplay solve small --hint --start - --json", 1,
           "\"move\": 2, \"wrong\": \"3=1,0\"");
    expect("echo 1 3 . | hardplay solve - --game hidato --hint", 1, "has no solution");
    expect("hardplay solve small | hardplay solve small --hint --start -", 0, "nothing is left");
}

TEST(generate_takes_a_shape) {
    write_file("ring", "......\n......\n..##..\n..##..\n......\n......\n");
    expect("hardplay generate hidato --shape ring --difficulty hard --count 5 >made; hardplay "
           "count made --limit 2 && grep -c ' #  # ' made",
           0, "\n10\n");
    expect("printf '...\\n#.#\\n#.#' | hardplay generate hidato --shape - --neighbours orthogonal",
           3, "no path leads");
    expect("hardplay generate hidato --size 2x1 --difficulty hard", 3, "too small");
    expect("hardplay generate hidato --colours 3", 3, "no colours");
    expect("hardplay generate samegame --shape ring", 3, "no --shape");
}

TEST(a_cycle_goes_to_a_board_and_back) {
    expect(
        "printf 'ooo\\no.o\\nooo' | hardplay reduce grid-cycle hidato - -o ring8; cat ring8", 0,
        "23  . 20 19 17  . 15\n24 26 56 29  . 31 33\n25 27 28  . 30 32 34\n45 46 47 48 39 37 35\n");
    expect("hardplay solve ring8 | hardplay lift ring8 - --json", 0,
           "[[2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1], [0, 0], [1, 0]]");
    expect("hardplay solve ring8 | hardplay lift ring8 - | tac | hardplay embed ring8 - | hardplay "
           "verify ring8 -",
           0, "goal met");
    expect("echo oxo | hardplay reduce grid-cycle hidato -", 3, "found 'x'");
}

TEST(public_puzzles_have_their_answers) {
    if (!has_shared_data())
        skip();
    expect(
        "cd \"$DATA/hidato\"; hardplay verify janko.txt janko-solutions.txt | grep -c 'goal met'",
        0, "510\n");
    expect("cd \"$DATA/hidato\"; hardplay count janko.txt hakank.txt mayer.txt numbrix.txt "
           "large-unique.txt --limit 2 --nodes 90000000",
           0, "");
    expect("hardplay solve \"$DATA/hidato/unsolvable.txt\" | grep -c unsolvable", 0, "70\n");
    expect("hardplay solve \"$DATA/hidato/rosetta.txt\"", 0, "");
}

int main(void) {
    shell_start();
    write_file("small", "game: hidato\nboard:\n# 1 . .\n8 . 4 #\n7 6 # #\n");
    return RUN_TESTS(cmocka_unit_test(solve_prints_a_grid_that_verify_takes),
                     cmocka_unit_test(count_shows_where_two_solutions_differ),
                     cmocka_unit_test(a_hint_is_the_next_step_or_the_first_wrong_entry),
                     cmocka_unit_test(generate_takes_a_shape),
                     cmocka_unit_test(a_cycle_goes_to_a_board_and_back),
                     cmocka_unit_test(public_puzzles_have_their_answers));
}
