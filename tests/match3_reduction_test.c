// The boards from 1-in-3 SAT, through the command.
#include "support/shell.h"

static void assert_digest(const char *formula, const char *variant, const char *digest) {
    char command[300];
    write_file("formula.cnf", formula);
    snprintf(command, sizeof command,
             "hardplay reduce 1in3sat match3 formula.cnf --variant %s -o board.txt &&\n"
             "sed '1,/^board:/d' board.txt | tr -d ' ' | sha256sum",
             variant);
    expect(command, 0, digest);
}

TEST(the_boards_match_their_reference_digests) {
    assert_digest("p cnf 3 1\n1 2 3 0\n", "default", "e0ea41f235b181a4");
    expect("grep goal: board.txt", 0, "pop 11,4256");
    assert_digest("p cnf 5 2\n1 2 3 0\n2 4 5 0\n", "default", "d13070c502e644ce");
    assert_digest("p cnf 3 3\n1 2 0\n2 3 0\n1 3 0\n", "default", "fdf9310e01742fe1");
    assert_digest("p cnf 2 1\n1 2 0\n", "five-kinds", "64adef2d71da0407");
    expect("grep goal: board.txt", 0, "pop 9,16974");
}

TEST(every_variant_is_won_just_when_the_formula_can_be_met) {
    static const char *const VARIANTS[] = {"default",     "pops",  "score",
                                           "score-moves", "turns", "five-kinds"};
    write_file("yes.cnf", "p cnf 2 2\n1 2 0\n2 0\n");
    write_file("no.cnf", "p cnf 2 3\n1 2 0\n1 0\n2 0\n");
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        char command[400];
        snprintf(command, sizeof command,
                 "hardplay reduce 1in3sat match3 yes.cnf --variant %s -o board.txt &&\n"
                 "hardplay embed board.txt | hardplay lift board.txt - > carried &&\n"
                 "hardplay solve board.txt --time 100 | hardplay lift board.txt - > found &&\n"
                 "cmp carried found && cat found",
                 VARIANTS[i]);
        expect(command, 0, "-1 2");
        snprintf(command, sizeof command,
                 "hardplay reduce 1in3sat match3 no.cnf --variant %s | hardplay solve - --time 100",
                 VARIANTS[i]);
        expect(command, 1, "unsolvable");
    }
}

TEST(the_check_holds_on_the_smallest_formulas) {
    assert_holds("1in3sat", "match3", NULL, 2);
}

TEST(a_chain_from_sat_is_carried_and_a_huge_one_refused) {
    write_file("small.cnf", "p cnf 1 1\n-1 0\n");
    expect("hardplay reduce sat match3 small.cnf -o board.txt &&\n"
           "hardplay embed board.txt | hardplay lift board.txt -",
           0, "-1");
    write_file("large.cnf", "p cnf 5000 1\n1 2 3 0\n");
    expect("hardplay reduce 1in3sat match3 large.cnf", 3, "cells");
}

int main(void) {
    shell_start();
    return RUN_TESTS(cmocka_unit_test(the_boards_match_their_reference_digests),
                     cmocka_unit_test(every_variant_is_won_just_when_the_formula_can_be_met),
                     cmocka_unit_test(the_check_holds_on_the_smallest_formulas),
                     cmocka_unit_test(a_chain_from_sat_is_carried_and_a_huge_one_refused));
}
