// The full run takes minutes ("make weights"), so a short one stands guard over it.
#include "support/shell.h"

TEST(a_seed_gives_the_same_weights_on_every_machine) {
    expect("train --games 64 a.bin && cksum a.bin", 0, "762062905 435648");
    expect("train --games 64 --seed 2 b.bin && cmp -s a.bin b.bin", 1, "");
}

int main(void) {
    shell_start();
    return RUN_TESTS(cmocka_unit_test(a_seed_gives_the_same_weights_on_every_machine));
}
