// The files of other programs and collections.
#include "support/shell.h"

TEST(every_hidato_spelling_has_one_solution) {
    expect("cd $DATA/hidato/formats; hardplay count --game hidato --limit 2 $(ls | grep -v -e tabs "
           "-e box) &&"
           "hardplay solve --game hidato ascii-box.txt &&"
           "hardplay count --game numbrix --limit 2 size-header-tabs-zero.txt",
           0, "read '0' as empty");
    expect("cd $DATA/hidato/formats; for f in rosetta* zero-empty* braces*; do\n"
           "  hardplay solve $f --game hidato | tail -n +2 | cksum; done | uniq | wc -l",
           0, "1\n");
}

TEST(samegame_boards_of_other_programs_are_played) {
    expect("cd $DATA/samegame/formats; hardplay show hackerrank.txt --game samegame", 0, "10x20");
    expect("cd $DATA/samegame/formats; hardplay show codingame.txt --game samegame", 0, "15x15");
    expect("hardplay solve $DATA/samegame/formats/tatham.sav", 0, "solved");
}

int main(void) {
    if (!has_shared_data())
        return SKIPPED;
    shell_start();
    return RUN_TESTS(cmocka_unit_test(every_hidato_spelling_has_one_solution),
                     cmocka_unit_test(samegame_boards_of_other_programs_are_played));
}
