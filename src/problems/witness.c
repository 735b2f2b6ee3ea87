#include "problems/witness.h"

#include <inttypes.h>
#include <string.h>

static bool is_separator(char c) {
    return is_blank(c) || strchr("[],", c);
}

static void end_row(Witness *witness) {
    if (witness->number_count > (witness->count > 0 ? witness->ends[witness->count - 1] : 0))
        rows_end(witness);
}

static bool read_numbers(const Problem *problem, Span line, size_t number, Witness *witness,
                         hp_error *error) {
    while (line.length > 0) {
        Span word = {line.start, 0};
        while (word.length < line.length && !is_separator(line.start[word.length]))
            word.length++;
        int64_t value = 0;
        if (word.length > 0 && !span_to_number(word, -INT64_MAX, INT64_MAX, &value))
            return fail_input(error, number, "found %s; expected %s", quote(word).text,
                              problem->witness_form);
        if (word.length > 0)
            rows_add(witness, value);
        else if (line.start[0] == ']')
            end_row(witness);
        line = span_after(line, word.length > 0 ? word.length : 1);
    }
    return true;
}

bool witness_read(const Problem *problem, Lines lines, Witness *witness, bool *given,
                  hp_error *error) {
    const bool bracketed = span_starts_with(span_trim(lines.rest), "[");
    *given = true;
    for (Span line; lines_next(&lines, &line);) {
        line = span_take_until(&line, '#');
        Span rest = line;
        Span first = span_take_word(&rest);
        if (span_is(first, "s"))
            first = span_take_word(&rest);
        if (span_is(first, "unsatisfiable") || span_is(first, "unsat") ||
            span_is(first, "unknown") || span_is(first, "null"))
            *given = false;
        else if (!span_is(first, "c") && !span_is(first, "satisfiable") && !span_is(first, "sat") &&
                 !read_numbers(problem, span_is(first, "v") ? rest : line, lines.number, witness,
                               error))
            return false;
        if (problem->nested_witness && !bracketed)
            end_row(witness);
    }
    // A SAT solver ends its model with 0.
    if (witness->number_count > 0 && !bracketed && problem->ends_witness_with_zero &&
        witness->numbers[witness->number_count - 1] == 0)
        witness->number_count--;
    return !witness->failed || fail_memory(error, witness->memory);
}

void witness_write(const Problem *problem, const Witness *witness, bool as_json, Text *text) {
    const size_t count = problem->nested_witness ? witness->count : 1;
    text_add(text, as_json && problem->nested_witness ? "[" : "");
    for (size_t i = 0; i < count; i++) {
        text_add(text, !as_json ? "" : i > 0 ? ", [" : "[");
        row_write(problem->nested_witness ? rows_get(witness, i) : rows_all(witness),
                  as_json ? ", " : " ", text);
        text_add(text, as_json ? "]" : "\n");
    }
    text_add(text, as_json && problem->nested_witness ? "]" : "");
}

bool *witness_to_flags(const Witness *witness, int64_t count) {
    bool *flags = memory_alloc(witness->memory, (size_t)count + 1, sizeof *flags);
    for (size_t i = 0; flags && i < witness->number_count; i++)
        if (witness->numbers[i] > 0 && witness->numbers[i] <= count)
            flags[witness->numbers[i]] = true;
    return flags;
}

Decision witness_check_names(const Witness *witness, int64_t count, bool signs, const char *noun,
                             char *reason) {
    bool *named = memory_alloc(witness->memory, (size_t)count + 1, sizeof *named);
    if (!named)
        return UNDECIDED;
    bool good = true;
    for (size_t i = 0; good && i < witness->number_count; i++) {
        const int64_t number = witness->numbers[i];
        const int64_t name = signs && number < 0 ? -number : number;
        if (name < 1 || name > count)
            good = reject(reason, "there is no %s %" PRId64 "; they go from 1 to %" PRId64, noun,
                          name, count);
        else if (named[name])
            good = reject(reason, "%s %" PRId64 " is given twice", noun, name);
        else
            named[name] = true;
    }
    memory_free(named);
    return decision_of(good);
}

void witness_from_values(const bool *values, int64_t variables, Witness *witness) {
    for (int64_t variable = 1; variable <= variables; variable++)
        rows_add(witness, values[variable] ? variable : -variable);
}

void witness_from_first_variables(const Witness *other, int64_t variables, Witness *witness) {
    bool *values = witness_to_flags(other, variables);
    witness->failed |= other->failed || !values;
    if (values)
        witness_from_values(values, variables, witness);
    memory_free(values);
}

void witness_from_flags(const bool *flags, int64_t count, Witness *witness) {
    for (int64_t number = 1; number <= count; number++)
        if (flags[number])
            rows_add(witness, number);
}
