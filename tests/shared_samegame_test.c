// SameGame on the public boards of ../shared/data.
#include "support/shell.h"

TEST(published_moves_replay_to_72819) {
    expect("awk -F'\\t' 'NR > 2 {print \"---\"} NR > 1 {print $2}' "
           "\"$DATA/samegame/standard-moves.tsv\" |\n"
           "hardplay verify \"$DATA\"/samegame/standard/*.txt - --scoring no-penalty > scores &&\n"
           "awk '{total += $4} END {print NR, total}' scores",
           0, "20 72819\n");
}

TEST(our_record_lines_replay_to_their_scores) {
    expect("tail -n +2 \"$SRC/docs/samegame-records.tsv\" > records && test -s records &&\n"
           "while read -r board score record moves; do\n"
           "  test $score -ge $record &&\n"
           "  echo $moves | hardplay verify \"$DATA/samegame/standard/$board.txt\" - |\n"
           "  grep -q \"valid, score $score,\" || exit 1\n"
           "done < records && echo replayed",
           0, "replayed");
}

TEST(every_game_id_of_tatham_is_cleared) {
    expect(
        "hardplay solve \"$DATA\"/samegame/formats/tatham-*.txt --nodes 1000000 | grep -c solved",
        0, "80\n");
}

TEST(a_former_board_is_cleared_in_its_record) {
    expect("awk '/^---/ && ++n == 2 {exit} n == 1' \"$DATA/samegame/former.txt\" | hardplay solve "
           "- --nodes 1000000 "
           "--threads 1",
           0, ", 12 moves");
}

int main(void) {
    if (!has_shared_data())
        return SKIPPED;
    shell_start();
    return RUN_TESTS(cmocka_unit_test(published_moves_replay_to_72819),
                     cmocka_unit_test(our_record_lines_replay_to_their_scores),
                     cmocka_unit_test(every_game_id_of_tatham_is_cleared),
                     cmocka_unit_test(a_former_board_is_cleared_in_its_record));
}
