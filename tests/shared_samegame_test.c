// SameGame on the public boards of ../shared/data.
#include "support/shell.h"

TEST(published_moves_replay_to_72819) {
    expect("awk -F'\\t' 'NR > 2 {print \"---\"} NR > 1 {print $2}' "
           "\"$DATA/samegame/standard-moves.tsv\" |\n"
           "hardplay verify \"$DATA\"/samegame/standard/*.txt - --scoring no-penalty > scores &&\n"
           "awk '{total += $4} END {print NR, total}' scores",
           0, "20 72819\n");
}

int main(void) {
    if (!has_shared_data())
        return SKIPPED;
    shell_start();
    return RUN_TESTS(cmocka_unit_test(published_moves_replay_to_72819));
}
