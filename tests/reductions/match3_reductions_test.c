// Tests of the match-three boards that are built from 1in3sat.
#include "support/support.h"

TEST(the_check_holds_on_the_smallest_formulas) {
    assert_holds("1in3sat", "match3", NULL, 2);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_check_holds_on_the_smallest_formulas));
}
