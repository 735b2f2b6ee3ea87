// Tetris through the command.
#include "support/shell.h"

#define OPENER "'v115@9gD8DeF8CeG8BeH8CeC8JeAgH'"

TEST(odds_have_the_defaults_of_players_and_state_them) {
    expect("hardplay odds " OPENER " --queue '*p4'", 0,
           "514/840 = 61.19% [drop: soft, hold: yes, lines: 4]");
    expect("printf '...#\\n...#' | hardplay odds - --game tetris --queue '[JO],*' --lines 2", 0,
           "is --lines right?");
    expect("printf '..\\n..' | hardplay odds - --game tetris --queue '[OI]!' --lines 2 --hold no "
           "--failures --json",
           0, "\"lines\": \"2\"}, \"failures\": [\"I\"]}");
    expect("hardplay odds " OPENER " --queue '*p7' --nodes 5 --json", 2, "\"complete\": false");
    expect("hardplay odds " OPENER, 3, "no queue");
    expect("hardplay solve " OPENER " --queue '*p4'", 3, "only 'hardplay odds'");
    expect("hardplay generate dots | hardplay odds -", 3, "no queue to give odds of");
}

TEST(a_fumen_is_a_puzzle_and_an_answer) {
    expect("hardplay generate tetris >made; hardplay solve made --fumen >answer; hardplay verify "
           "made answer",
           0, "goal met");
    expect("hardplay solve \"https://example.org/?$(tail -1 answer)\"", 0, "solved");
    expect("hardplay solve v115@9gD8De", 3, "cut short");
    expect("hardplay solve v110@7eEfB3", 3, "version 110");
    expect("hardplay generate tetris --size 8x4 | hardplay solve - --fumen", 3,
           "holds 10 columns and 23 rows");
}

TEST(numbers_go_to_a_board_and_back) {
    expect("echo 2 3 2 2 3 2 | hardplay reduce 3partition tetris - -o board; hardplay solve board "
           "| hardplay lift board - |"
           "hardplay embed board - | hardplay verify board -",
           0, "goal met");
    expect("echo 1 1 1 1 1 5 | hardplay reduce 3partition tetris - --variant published -o loose;"
           "hardplay solve loose | hardplay lift loose -",
           1, "as published");
}

// `make bench` tries every row.
TEST(a_sample_of_public_odds_is_met) {
    if (!has_shared_data())
        skip();
    expect("cd \"$SRC/bench\"; HARDPLAY=hardplay python3 -B -c 'import tetris; "
           "print(tetris.wrong_rows(40))'",
           0, "[]\n");
}

int main(void) {
    shell_start();
    return RUN_TESTS(cmocka_unit_test(odds_have_the_defaults_of_players_and_state_them),
                     cmocka_unit_test(a_fumen_is_a_puzzle_and_an_answer),
                     cmocka_unit_test(numbers_go_to_a_board_and_back),
                     cmocka_unit_test(a_sample_of_public_odds_is_met));
}
