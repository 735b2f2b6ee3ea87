// reduce, embed, lift and check, through files and pipes.
#include "support/shell.h"

TEST(a_formula_goes_to_a_board_and_back) {
    write_file("formula.cnf", "p cnf 3 4\n1 2 0\n-1 3 0\n-2 -3 0\n2 3 0\n");
    expect("hardplay reduce sat dots formula.cnf -o board", 0, "");
    expect("echo 1 -2 3 | hardplay embed board - | hardplay lift board -", 0, "1 -2 3\n");
    expect("printf 's SATISFIABLE\\nv -1 2 -3 0\\n' | hardplay embed board - --json | hardplay "
           "lift board - --json",
           0, "\"problem\": \"sat\", \"witness\": [-1, 2, -3]}");
    expect("grep -v ^source board | hardplay solve - | hardplay lift board - --json |"
           "hardplay embed board - | hardplay verify board -",
           0, "goal met");
    expect("hardplay reduce sat dots \"$SRC/examples/formula.cnf\" --via clique -o long &&"
           "grep chain long && hardplay embed long | hardplay lift long -",
           0, "sat 3sat clique dots");
}

TEST(what_is_no_witness_or_no_win_exits_with_1) {
    expect("echo 1 2 3 | hardplay embed board -", 1, "clause 3 has 0 true literals");
    expect("echo s UNSATISFIABLE | hardplay embed board -", 1, "there is none");
    expect("echo one | hardplay embed board -", 3, "<stdin>:1: found 'one'");
    expect("echo | hardplay lift board - --json", 1, "\"witness\": null");
    expect("printf 'p cnf 1 2\\n1 0 -1 0' | hardplay reduce sat dots - | hardplay embed -", 1,
           "unsolvable");
}

TEST(a_win_that_cheats_the_published_board_does_not_lift) {
    expect("printf '1 2\\n1 3\\n2 4\\n3 4\\n' | hardplay reduce clique dots - -k 3 --variant "
           "published -o cycle",
           0, "warning");
    expect("hardplay solve cycle | hardplay lift cycle -", 1, "as published");
}

TEST(an_edited_puzzle_is_noticed) {
    expect("sed 's/^c1 /c2 /' board | hardplay embed -", 3, "was it edited?");
    expect("sed 's/p cnf 3 4/p cnf 3 5/' board | hardplay embed -", 3, "in source-instance");
    expect("grep -v ^source board | hardplay embed -", 3, "no key source-chain");
    expect("hardplay embed board --moves 3", 1, "keys were changed");
}

TEST(a_file_of_graphs_gives_a_puzzle_each) {
    expect("printf 'Bw\\nBW\\n' | hardplay reduce clique dots - -k 3 -o two; hardplay embed two "
           "--json >moves;"
           "hardplay lift two moves --json",
           1,
           "{\"name\": \"stdin-1\", \"problem\": \"clique\", \"witness\": [1, 2, 3]}\n{\"name\": "
           "\"stdin-2\"");
}

TEST(instances_outside_the_assumptions_are_normalised_or_refused) {
    expect("printf 'elements: 4\\n1 2 3\\n2 3 4' | hardplay reduce x3c dots - | hardplay solve -",
           1, "fixed lost board");
    expect("printf '1 1\\n2 2' | hardplay reduce clique dots - -k 2 | hardplay solve -", 1,
           "unsolvable");
    expect("echo 1 2 | hardplay reduce clique dots - -k 9223372036854775807 | hardplay solve -", 1,
           "unsolvable");
    expect("echo 0 1 | hardplay reduce clique dots - -k 2", 0, "one higher");
    expect("echo p edge 9000000 0 | hardplay reduce clique independent-set - -k 2", 3,
           "the limits are");
    expect("(echo p cnf 1 9000; yes 1 0 | head -9000) | hardplay reduce 3sat dots -", 3,
           "the board would have");
    expect("hardplay reduce x3c sat -", 3, "no reduction leads from x3c to sat");
    expect("hardplay reduce sat dots - --variant published", 3, "one of: default, unlimited");
    expect("hardplay reduce sat dots board -k 2", 3, "sat takes no -k");
}

TEST(numbers_go_to_a_board_and_back) {
    expect("echo 1 1 4 1 2 3 | hardplay reduce 3partition samegame - --variant gap-wide --height 8 "
           "-o wide",
           0, "a no-instance at most");
    expect("printf '[[1, 2, 3], [4, 1, 1]]' | hardplay embed wide - | hardplay lift wide - --json",
           0, "[[1, 2, 3], [4, 1, 1]]");
    expect("hardplay solve wide | hardplay lift wide - | hardplay embed wide -", 0, "solved");
    expect("echo 1 1 1 4 2 3 | hardplay embed wide -", 1, "triple 2 sums to 9");
    expect("echo 1 1 1 | hardplay reduce 3partition samegame - --variant gap-wide --height 7", 3,
           "an even number");
    expect("echo 1 1 1 | hardplay reduce 3partition samegame - --height 8", 3,
           "no option --height");
    expect("echo 1 1 1 1 | hardplay reduce 3partition samegame -", 3, "multiple of 3");
    expect("echo 1 1 999999999999999999 | hardplay reduce 3partition samegame - --variant score", 3,
           "more than 2^63 cells");
}

TEST(default_chains_never_change) {
    expect("hardplay list", 0, "  sat -> 3sat -> dots\n");
    expect("hardplay list", 0, "  sat -> 3sat -> clique -> independent-set -> samegame\n");
    expect("hardplay list", 0, "  3partition -> sum-ordering -> samegame\n");
    expect("hardplay list", 0, "  sat -> 3sat -> clique -> independent-set\n");
}

TEST(check_reports_by_the_contract) {
    expect("hardplay check clique dots --up-to 3 --nodes 1000000 --json", 0,
           "{\"status\": \"holds\", \"yes\": 32, \"no\": 21, \"undecided\": 0, \"skipped\": 0");
    expect("hardplay check clique dots --up-to 3 --nodes 5 --json", 2, "\"status\": \"unknown\"");
    expect("hardplay check clique dots --up-to 50 --time 0.1", 2, "budget ended");
    expect("hardplay check 3sat dots --up-to 0", 2, "no no-instance");
    expect("hardplay check clique dots --time 1", 0, "no proof");
    expect("hardplay check clique dots --variant published --json", 1,
           "\"kind\": \"yes-lost\", \"source\": \"c k 2\\np edge 2 1\\ne 1 2\\n\", \"puzzle\": "
           "\"game: dots");
}

TEST(check_tries_a_program_and_reports_how_it_fails) {
    expect("hardplay check x3c dots --up-to 1 --nodes 100000 --with 'python3 "
           "\"$SRC/examples/x3c_to_dots.py\"' --json",
           0, "\"yes\": 1, \"no\": 20, \"undecided\": 0, \"skipped\": 21");
    expect("hardplay check x3c dots --with 'echo aa'", 1, "no-won");
    expect("hardplay check x3c dots --with 'echo oops >&2; exit 1'", 3, "exit code 1: oops");
    expect("hardplay check x3c dots --with 'kill -SEGV $$'", 3, "crashed with signal 11");
    expect("hardplay check x3c dots --time 0.5 --with 'sleep 100 | cat'", 3, "hung");
    expect("hardplay check x3c dots --with true", 3, "printed nothing");
    expect("hardplay check x3c dots --with 'echo a; echo aa' --json", 3, "at its line 2");
    expect("hardplay check x3c dots --with 'cat \"$SRC/examples/samegame.txt\"'", 3,
           "expected dots");
    expect("hardplay check x3c dots --up-to 1 --with 'exit 77'", 2, "42 skipped");
    expect("hardplay check sat sat --up-to 1 --with cat", 0, "holds");
}

int main(void) {
    shell_start();
    return RUN_TESTS(cmocka_unit_test(a_formula_goes_to_a_board_and_back),
                     cmocka_unit_test(what_is_no_witness_or_no_win_exits_with_1),
                     cmocka_unit_test(a_win_that_cheats_the_published_board_does_not_lift),
                     cmocka_unit_test(an_edited_puzzle_is_noticed),
                     cmocka_unit_test(a_file_of_graphs_gives_a_puzzle_each),
                     cmocka_unit_test(instances_outside_the_assumptions_are_normalised_or_refused),
                     cmocka_unit_test(numbers_go_to_a_board_and_back),
                     cmocka_unit_test(default_chains_never_change),
                     cmocka_unit_test(check_reports_by_the_contract),
                     cmocka_unit_test(check_tries_a_program_and_reports_how_it_fails));
}
