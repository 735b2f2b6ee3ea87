#include "problems/witness_text.h"

#include <assert.h>
#include <string.h>

#include "text/json.h"

// ---- Reading

static bool is_separator(char c) {
    return is_blank(c) || strchr("[],", c);
}

static void end_row_unless_empty(Witness *witness) {
    if (rows_open_row(witness).count > 0)
        rows_end(witness);
}

// Adds the numbers on one line of the file. A closing bracket ends a row of a nested witness.
static bool read_numbers(const Problem *problem, Span line, size_t line_number, Witness *witness,
                         hp_error *error) {
    while (line.length > 0) {
        if (is_separator(line.start[0])) {
            if (line.start[0] == ']' && problem->nested_witness)
                end_row_unless_empty(witness);
            line = span_after(line, 1);
            continue;
        }
        Span word = {.start = line.start};
        while (word.length < line.length && !is_separator(line.start[word.length]))
            word.length++;
        // The range leaves out INT64_MIN, so that every number can be negated.
        int64_t number = 0;
        if (!span_to_number(word, -INT64_MAX, INT64_MAX, &number))
            return fail_input(error, line_number, "found %s; expected %s", quote(word).text,
                              problem->witness_form);
        rows_add(witness, number);
        line = span_after(line, word.length);
    }
    return true;
}

// Returns the part of a line that should hold numbers, which is empty for a comment or for a SAT
// solver's answer. If the line says that there is no witness, it clears `*given`.
static Span numbers_part(Span line, bool *given) {
    line = span_take_until(&line, '#');
    Span rest = line;
    Span first = span_take_word(&rest);
    if (span_is(first, "s"))
        first = span_take_word(&rest);
    if (span_is_among(first, "unsatisfiable unsat unknown null")) {
        *given = false;
        return (Span){0};
    }
    if (span_is_among(first, "c satisfiable sat"))
        return (Span){0};
    return span_is(first, "v") ? rest : line;
}

static void drop_final_zero(Witness *witness) {
    const Row numbers = rows_open_row(witness);
    if (numbers.count > 0 && numbers.items[numbers.count - 1] == 0)
        rows_truncate_open_row(witness, numbers.count - 1);
}

bool witness_read(const Problem *problem, Lines lines, Witness *witness, bool *given,
                  hp_error *error) {
    assert(witness->number_count == 0);
    const bool is_json = span_starts_with(span_trim(lines.rest), "[");
    *given = true;
    for (Span line; lines_next(&lines, &line);) {
        if (!read_numbers(problem, numbers_part(line, given), lines.number, witness, error))
            return false;
        if (problem->nested_witness && !is_json)
            end_row_unless_empty(witness);
    }
    if (problem->ends_witness_with_zero && !is_json)
        drop_final_zero(witness);
    return !witness->failed || fail_memory(error, witness->memory);
}

// ---- Writing

static void write_json_list(Row row, JsonWriter *json) {
    json_begin_array(json, NULL);
    for (size_t i = 0; i < row.count; i++)
        json_write_integer(json, NULL, row.items[i]);
    json_end_array(json);
}

static void write_json(const Problem *problem, const Witness *witness, Text *text) {
    JsonWriter json = {.text = text};
    if (!problem->nested_witness) {
        write_json_list(rows_all(witness), &json);
        return;
    }
    json_begin_array(&json, NULL);
    for (size_t i = 0; i < witness->count; i++)
        write_json_list(rows_get(witness, i), &json);
    json_end_array(&json);
}

static void write_plain_line(Row row, Text *text) {
    row_write(row, " ", text);
    text_add(text, "\n");
}

static void write_plain(const Problem *problem, const Witness *witness, Text *text) {
    if (!problem->nested_witness) {
        write_plain_line(rows_all(witness), text);
        return;
    }
    for (size_t i = 0; i < witness->count; i++)
        write_plain_line(rows_get(witness, i), text);
}

void witness_write(const Problem *problem, const Witness *witness, bool as_json, Text *text) {
    // A number outside the rows of a nested witness would be lost.
    assert(!problem->nested_witness || witness->failed || rows_open_row(witness).count == 0);
    if (as_json)
        write_json(problem, witness, text);
    else
        write_plain(problem, witness, text);
}
