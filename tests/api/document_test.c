// The formats of a document in a program without the print component, which this test is.
#include "support/support.h"

static void assert_format_refused(const char *format, const char *words) {
    hp_error error = {0};
    assert_null(hp_document_new(format, NULL, 0, &error));
    assert_int_equal(error.code, HP_BAD_INPUT);
    assert_contains(error.message, words);
}

static void assert_format_written(const char *format, const char *start) {
    hp_puzzle *puzzle = read_puzzle("game: samegame\nboard:\nred red\n");
    hp_document *document = hp_document_new(format, NULL, 0, NULL);
    require(document && hp_document_add(document, puzzle, NULL, NULL, NULL));
    size_t length = 0;
    char *bytes = hp_document_write(document, &length, NULL);
    require(bytes);
    assert_int_equal(length, strlen(bytes));
    assert_memory_equal(bytes, start, strlen(start));
    hp_free(bytes);
    hp_document_free(document);
    hp_puzzle_free(puzzle);
}

TEST(png_is_refused_with_its_cause) {
    assert_format_refused("png", "made without the print component");
}

TEST(an_unknown_format_is_refused) {
    assert_format_refused("gif", "there is no format 'gif'");
}

TEST(svg_and_html_need_no_component) {
    assert_format_written("svg", "<svg ");
    assert_format_written("html", "<!DOCTYPE html>");
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(png_is_refused_with_its_cause),
                     cmocka_unit_test(an_unknown_format_is_refused),
                     cmocka_unit_test(svg_and_html_need_no_component));
}
