// The JSON writer: its spacing, its escapes and its flushing.
#include "support/support.h"
#include "text/json.h"

static void assert_written(Text *text, const char *expected) {
    assert_string_equal(text->bytes, expected);
    text_free(text);
}

TEST(commas_stand_between_values_at_every_depth) {
    Text text = {0};
    JsonWriter json = {.text = &text};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "rows");
    json_begin_array(&json, NULL);
    json_end_array(&json);
    json_begin_object(&json, NULL);
    json_end_object(&json);
    json_write_bool(&json, NULL, true);
    json_write_raw(&json, NULL, span_of("[1, 2]"));
    json_end_array(&json);
    json_write_string(&json, "none", NULL);
    json_write_bool(&json, "flag", false);
    json_end_object(&json);
    assert_written(&text, "{\"rows\": [[], {}, true, [1, 2]], \"none\": null, \"flag\": false}");
}

TEST(numbers_are_exact_to_their_limits) {
    Text text = {0};
    JsonWriter json = {.text = &text};
    json_begin_array(&json, NULL);
    json_write_integer(&json, NULL, 0);
    json_write_integer(&json, NULL, INT64_MIN);
    json_write_unsigned(&json, NULL, UINT64_MAX);
    json_write_decimal(&json, NULL, 0.5, 4);
    json_end_array(&json);
    assert_written(&text, "[0, -9223372036854775808, 18446744073709551615, 0.5000]");
}

TEST(keys_and_strings_are_escaped_and_are_always_utf8) {
    Text text = {0};
    JsonWriter json = {.text = &text};
    json_begin_object(&json, NULL);
    json_write_string(&json, "a\"b", "\\/\b\f\n\r\t\x1b\x7f");
    json_write_span(&json, "zero", (Span){"a\0b", 3});
    json_write_string(&json, "good", "é🟥\xC2\x85");
    json_write_string(&json, "bad", "\xFF.\xED\xA0\x80.\xC0\x80.\xE2\x82");
    json_end_object(&json);
    assert_written(&text,
                   "{\"a\\\"b\": \"\\\\/\\b\\f\\n\\r\\t\\u001B\x7f\", \"zero\": \"a\\u0000b\", "
                   "\"good\": \"é🟥\xC2\x85\", \"bad\": \"?.???.??.??\"}");
}

static void collect(void *context, Span bytes) {
    text_add_span(context, bytes);
}

static void write_long_value(JsonWriter *json, Span long_string) {
    json_begin_array(json, NULL);
    json_write_span(json, NULL, long_string);
    for (int64_t i = 0; i < JSON_FLUSH_BYTES; i++)
        json_write_integer(json, NULL, i);
    json_end_array(json);
}

TEST(a_flushed_value_is_the_same_and_is_never_held_whole) {
    Text string = {0};
    text_repeat(&string, 'x', (size_t)10 * JSON_FLUSH_BYTES);
    text_repeat(&string, '\x01', (size_t)2 * JSON_FLUSH_BYTES);
    Text whole = {0};
    write_long_value(&(JsonWriter){.text = &whole}, text_span(&string));
    Text buffer = {0};
    Text collected = {0};
    write_long_value(&(JsonWriter){.text = &buffer, .flush = collect, .context = &collected},
                     text_span(&string));
    assert_int_equal(buffer.length, 0);
    assert_true(buffer.capacity < (size_t)4 * JSON_FLUSH_BYTES);
    assert_written(&collected, whole.bytes);
    text_free(&buffer);
    text_free(&whole);
    text_free(&string);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(commas_stand_between_values_at_every_depth),
                     cmocka_unit_test(numbers_are_exact_to_their_limits),
                     cmocka_unit_test(keys_and_strings_are_escaped_and_are_always_utf8),
                     cmocka_unit_test(a_flushed_value_is_the_same_and_is_never_held_whole));
}
