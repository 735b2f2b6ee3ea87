// How the command turns the keys and options of the library's messages into flags.
#include "cli/flag_names.h"
#include "support/support.h"

static void assert_shown_as(const char *message, const char *expected) {
    char shown[HP_MESSAGE_SIZE];
    Text text = text_in_buffer(shown, sizeof shown);
    write_with_flag_names(message, "goal,min-group,k,via,", &text);
    assert_string_equal(shown, expected);
}

static void assert_unchanged(const char *message) {
    assert_shown_as(message, message);
}

TEST(keys_and_options_become_flags) {
    assert_shown_as("the key 'goal' cannot be 'win'", "--goal cannot be 'win'");
    assert_shown_as("give the option 'via', or the key 'min-group'", "give --via, or --min-group");
    assert_shown_as("sat needs a size (the option 'k')", "sat needs a size (-k)");
}

TEST(a_name_that_is_no_flag_of_the_command_stays) {
    assert_unchanged("the key 'queue' is missing");
    assert_unchanged("the key 'min' and the key 'goals' and the key ''");
    assert_unchanged("it was cut at the key 'goal");
    assert_unchanged("bathe key 'goal'");
}

TEST(quoted_text_stays) {
    assert_unchanged("'the key 'goal'' is not a move");
    assert_unchanged("there is no game 'a 'b' and the option 'k' too'");
    assert_shown_as("'the key 'goal'' is no value of the key 'goal'",
                    "'the key 'goal'' is no value of --goal");
}

TEST(other_apostrophes_do_not_hide_a_flag) {
    assert_shown_as("the puzzle's tiles' marks need the key 'goal'",
                    "the puzzle's tiles' marks need --goal");
    assert_shown_as("'', ' ', ''' and 'it's' need the key 'goal'",
                    "'', ' ', ''' and 'it's' need --goal");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(keys_and_options_become_flags),
                     cmocka_unit_test(a_name_that_is_no_flag_of_the_command_stays),
                     cmocka_unit_test(quoted_text_stays),
                     cmocka_unit_test(other_apostrophes_do_not_hide_a_flag));
}
