#include "problems/formulas/dimacs_cnf.h"

#include <inttypes.h>

typedef struct {
    Lines *lines;
    ClauseRule rule;
    Instance *instance;
    hp_error *error;
    int64_t declared, clauses;
    size_t start; // of the open clause
} Reader;

// SATLIB's files end in a line of %, and junk after it.
static bool next_line(Lines *lines, Span *line) {
    while (lines_next(lines, line)) {
        if (line->start[0] == '%')
            lines->rest.length = 0;
        else if (to_lower(line->start[0]) != 'c' && line->start[0] != '#')
            return true;
    }
    return false;
}

static bool read_header(Reader *reader) {
    Span line = {0};
    if (!next_line(reader->lines, &line))
        return fail_input(reader->error, reader->lines->number,
                          "the file ends here; expected 'p cnf VARIABLES CLAUSES'");
    const size_t number = reader->lines->number;
    Span rest = line;
    if (span_count_words(line) != 4 || !span_is(span_take_word(&rest), "p") ||
        !span_is(span_take_word(&rest), "cnf"))
        return fail_input(reader->error, number, "found %s; expected 'p cnf VARIABLES CLAUSES'",
                          quote(line).text);
    return read_whole_number(span_take_word(&rest), 0, MOST_ELEMENTS, "the number of variables",
                             number, &reader->instance->element_count, reader->error) &&
           read_whole_number(span_take_word(&rest), 0, MOST_ELEMENTS, "the number of clauses",
                             number, &reader->declared, reader->error);
}

static bool end_clause(Reader *reader) {
    Rows *rows = &reader->instance->rows;
    if (reader->rule && !reader->rule(rows, reader->start, reader->lines->number, reader->error))
        return false;
    rows_end(rows);
    reader->start = rows->number_count;
    reader->clauses++;
    return true;
}

static bool read_literal(Reader *reader, Span word) {
    const int64_t variables = reader->instance->element_count;
    const size_t line = reader->lines->number;
    int64_t literal = 0;
    if (!read_whole_number(word, -variables, variables, "a literal", line, &literal, reader->error))
        return false;
    // A stray 0 after the last clause is not an empty clause.
    if (reader->clauses == reader->declared)
        return literal == 0 ||
               fail_input(reader->error, line, "one clause too many; the header says %" PRId64,
                          reader->declared);
    if (literal == 0)
        return end_clause(reader);
    rows_add(&reader->instance->rows, literal);
    return true;
}

bool dimacs_cnf_read(InstanceParser *parser, ClauseRule rule, Instance *instance, hp_error *error) {
    Reader reader = {&parser->lines, rule, instance, error, 0, 0, 0};
    if (!read_header(&reader))
        return false;
    for (Span line; next_line(reader.lines, &line);)
        for (Span word; (word = span_take_word(&line)).length > 0;)
            if (!read_literal(&reader, word))
                return false;
    if (instance->rows.number_count > reader.start)
        return fail_input(error, reader.lines->number,
                          "the file ends inside a clause; expected a 0 after it");
    return reader.clauses == reader.declared ||
           fail_input(error, reader.lines->number,
                      "the file ends after %" PRId64 " of the %" PRId64
                      " clauses that its header promises",
                      reader.clauses, reader.declared);
}

void dimacs_cnf_write(const Instance *instance, Text *text) {
    text_printf(text, "p cnf %" PRId64 " %zu\n", instance->element_count, instance->rows.count);
    for (size_t i = 0; i < instance->rows.count; i++) {
        const Row clause = rows_get(&instance->rows, i);
        row_write(clause, " ", text);
        text_add(text, clause.count > 0 ? " 0\n" : "0\n");
    }
}
