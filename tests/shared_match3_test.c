// Match-three on the public boards of ../shared/data.
#include "support/shell.h"

TEST(the_published_moves_replay) {
    expect("awk -F'\\t' 'NR > 2 {print \"---\"} NR > 1 {print $2}' "
           "\"$DATA/match3/insight-moves.tsv\" |\n"
           "hardplay verify \"$DATA/match3/insight.txt\" - > verdicts && wc -l < verdicts",
           0, "52\n");
}

TEST(the_easy_boards_are_proved_in_their_published_lengths) {
    expect("hardplay solve \"$DATA/match3/insight.txt\" --nodes 300000 --threads 1 |\n"
           "sed -n 's/^#.*: \\([a-z-]*\\).*/\\1 &/p' | sed 's/ #.*, \\([0-9]*\\) move.*/ \\1/' > "
           "ours\n"
           "sed -n 's/^# published: \\([0-9]*\\).*/\\1/p' \"$DATA/match3/insight.txt\" |\n"
           "paste ours - | awk '$1 == \"optimal\" && $2 == $3' | wc -l",
           0, "49\n");
}

int main(void) {
    if (!has_shared_data())
        return SKIPPED;
    shell_start();
    return RUN_TESTS(cmocka_unit_test(the_published_moves_replay),
                     cmocka_unit_test(the_easy_boards_are_proved_in_their_published_lengths));
}
