// The command, as scripts and people use it.
#include "support/shell.h"

TEST(every_command_has_help_with_an_example) {
    expect("for c in $(hardplay --help | awk '/^  [a-z]/ && $1 != \"hardplay\" {print $1}'); do\n"
           "  hardplay $c --help | grep -A2 Example: | grep -q \"hardplay $c\" || exit 1; echo $c\n"
           "done",
           0, "solve\nverify\ncount\n");
    expect("hardplay list", 0, "min-group");
    expect("hardplay --version", 0, "hardplay " HP_VERSION);
}

TEST(usage_errors_exit_with_3) {
    expect("hardplay", 3, "Usage");
    expect("hardplay slove", 3, "no command 'slove'");
    expect("hardplay solve", 3, "hardplay solve PUZZLE...");
    expect("hardplay solve tiny.txt --tim 1", 3, "no option '--tim'");
    expect("hardplay solve tiny.txt --time", 3, "needs a value");
    expect("hardplay solve tiny.txt --time nan", 3, "--time cannot be 'nan'");
    expect("hardplay solve tiny.txt --threads=0", 3, "--threads cannot be '0'");
    expect("hardplay solve tiny.txt --goal win", 3, "--goal cannot be 'win'");
    expect("hardplay verify - -", 3, "only once");
    expect("hardplay solve missing.txt", 3, "missing.txt: cannot open it");
    expect("hardplay solve .", 3, "directory");
    expect("hardplay solve /dev/zero", 3, "zero bytes");
    expect("echo '0,0\n1;0' > bad; hardplay verify tiny.txt bad", 3, "bad:2: '1;0' is not a move");
    expect("echo '{\"moves\": [1]}' | hardplay verify tiny.txt -", 3, "<stdin>:1: this JSON");
}

TEST(solve_prints_the_contract_fields) {
    expect("hardplay solve tiny.txt --json", 0,
           "{\"name\": \"tiny\", \"game\": \"samegame\", \"status\": \"solved\", \"score\": 1002, "
           "\"moves\": [\"");
    expect("echo 1212 | hardplay solve - --game samegame --goal clear --json", 1,
           "\"status\": \"unsolvable\", \"score\": null, \"moves\": [], \"seconds\": ");
    expect("hardplay solve big.txt --goal clear --nodes 1", 2, "unknown");
    expect("hardplay solve big.txt --nodes 5000", 0, "best-found");
    expect("hardplay solve tiny.txt --goal best-score", 0, "optimal, score 1002");
}

TEST(verify_gives_the_score_or_the_first_illegal_move) {
    expect("echo '0,0 # first\n1,0' | hardplay verify tiny.txt - --json", 0,
           "{\"name\": \"tiny\", \"valid\": true, \"goal_met\": true, \"finished\": true, "
           "\"score\": 1002}\n");
    expect("echo 0,0 2,1 | hardplay verify tiny.txt - --json", 1,
           "\"move\": 2, \"reason\": \"2,1 is empty\"");
    expect("echo 0,0 | hardplay verify tiny.txt -", 1, "goal missed: 3 tiles are left");
}

TEST(commands_pipe_and_a_bad_puzzle_keeps_its_place) {
    shell("{ cat tiny.txt; printf -- '---\\ngame: samegame\\nname: bad\\nboard:\\n11\\n1\\n---\\n';"
          "cat tiny.txt; } > three.txt");
    expect("hardplay solve three.txt --json | sed -n 2p", 0,
           "{\"name\": \"bad\", \"status\": \"error\", \"error\": \"three.txt:12: this row has 1 "
           "cell");
    expect("hardplay solve three.txt", 3, "three.txt:12:");
    expect(
        "for f in '' --json; do hardplay solve three.txt $f | hardplay verify three.txt -; done |"
        "grep -c 'goal met'",
        0, "4\n");
    expect("hardplay solve three.txt | hardplay verify tiny.txt -", 3, "3 answers for 1 puzzle");
}

TEST(count_counts_move_lists_up_to_their_first_win) {
    expect("echo 112233 | hardplay count - --game samegame --goal clear --json", 0,
           "\"solutions\": 6, \"complete\": true");
    expect("echo 112233 | hardplay count - --game samegame --goal clear --limit 2", 1,
           "at least 2");
    expect("echo 1212 | hardplay count - --game samegame --goal clear", 1, "0 solutions");
    expect("hardplay count big.txt --goal clear --nodes 1000", 2, "the budget ended");
    // The path through all four cells, and the square.
    expect("printf 'aa\\naa' | hardplay count - --game dots --goal 'collect a 4' --moves 1", 0,
           "2 solutions");
    expect("hardplay solve tiny.txt --hint | hardplay verify tiny.txt -", 1, "3 tiles are left");
}

TEST(a_game_id_stands_in_place_of_a_file) {
    expect("hardplay solve 3x2c3s2:1,2,2,1,1,2 --goal best-score", 0, "puzzle: optimal, score 2");
}

TEST(random_boards_stay_the_same_across_versions) {
    expect("hardplay generate samegame --size 6x5 --colours 3", 0,
           "board:\n1 3 3 2 2 2\n1 2 1 1 1 2\n");
    expect("hardplay generate samegame --seed 1 > one; sed 1d \"$SRC/examples/samegame.txt\" | cmp "
           "- one",
           0, "");
    expect("hardplay generate samegame --count 3 --size 4x4 --goal clear | hardplay solve - | grep "
           "-c solved",
           0, "3\n");
}

TEST(show_labels_axes_and_respects_no_color) {
    expect("hardplay show tiny.txt", 0,
           "y 1 | 1  2  2\n  0 | 1  1  2\n    +---------\n    x 0  1  2\n");
    expect("echo 0,0 | hardplay show tiny.txt - --steps", 1, "  0 |[1][1] 2\n");
    expect("CLICOLOR_FORCE=1 hardplay show tiny.txt", 0, "\x1b[");
    assert_null(
        strchr(expect("NO_COLOR=1 CLICOLOR_FORCE=1 hardplay show tiny.txt", 0, "").out, '\x1b'));
}

TEST(an_output_file_is_whole_or_untouched) {
    expect("mkdir out; echo old > out/kept; hardplay solve missing.txt --json -o out/kept", 3, "");
    expect("ulimit -f 1; hardplay generate samegame --count 50 -o out/kept", 4,
           "cannot write out/kept");
    expect("hardplay generate samegame --count 999999999 -o out/kept &\n"
           "until [ $(ls out | wc -l) = 2 ]; do :; done; sleep 0.1; kill $!; wait\n"
           "echo $(ls out; cat out/kept)",
           0, "kept old\n");
    expect("ln -s kept out/link; hardplay solve tiny.txt -o out/link; cat out/kept", 0, "solved");
    expect("hardplay list -o /dev/full", 4, "No space left");
    expect("hardplay list -o nowhere/file", 4, "cannot write nowhere/file");
    expect("hardplay generate samegame --count 999999999 | head -1", 0, "Broken pipe");
}

// The pipe shows that the first puzzle is answered, so the signal comes during the second.
TEST(ctrl_c_prints_the_best_so_far) {
    expect("mkfifo pipe; hardplay solve tiny.txt big.txt --time 300 --json > pipe & solver=$!\n"
           "{ read -r first; sleep 0.5; kill -INT $solver; cat; } < pipe > rest; wait $solver &&\n"
           "hardplay verify big.txt rest && cat rest",
           0, "best-found");
}

TEST(a_terminal_sees_progress) {
    expect("script -qec 'hardplay solve big.txt --time 1' /dev/null", 0, " s left");
    assert_string_equal(expect("hardplay solve big.txt --time 0.3", 0, "").err, "");
}

int main(void) {
    shell_start();
    write_file("tiny.txt", "game: samegame\nname: tiny\ngoal: clear\nboard:\n1 2 2\n1 1 2\n");
    shell("hardplay generate samegame > big.txt");
    return RUN_TESTS(cmocka_unit_test(every_command_has_help_with_an_example),
                     cmocka_unit_test(usage_errors_exit_with_3),
                     cmocka_unit_test(solve_prints_the_contract_fields),
                     cmocka_unit_test(verify_gives_the_score_or_the_first_illegal_move),
                     cmocka_unit_test(commands_pipe_and_a_bad_puzzle_keeps_its_place),
                     cmocka_unit_test(count_counts_move_lists_up_to_their_first_win),
                     cmocka_unit_test(a_game_id_stands_in_place_of_a_file),
                     cmocka_unit_test(random_boards_stay_the_same_across_versions),
                     cmocka_unit_test(show_labels_axes_and_respects_no_color),
                     cmocka_unit_test(an_output_file_is_whole_or_untouched),
                     cmocka_unit_test(ctrl_c_prints_the_best_so_far),
                     cmocka_unit_test(a_terminal_sees_progress));
}
