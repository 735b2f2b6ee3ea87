#include "problems/formulas/dimacs_cnf.h"

#include <assert.h>
#include <inttypes.h>

typedef struct {
    Lines *lines;
    ClauseRule rule;
    Instance *instance;
    hp_error *error;
    int64_t declared_clauses; // The number of clauses that the header gives.
    int64_t clauses_read;     // Unlike the count of rows, this goes on if memory runs out.
} CnfReader;

// Takes the next line that is not a comment, and returns false if there is none. The files of
// SATLIB end in a line with a % and some junk after it, so that line ends the file.
static bool next_content_line(Lines *lines, Span *line) {
    while (lines_next(lines, line)) {
        if (line->start[0] == '%')
            lines->rest.length = 0;
        else if (to_lower(line->start[0]) != 'c' && line->start[0] != '#')
            return true;
    }
    return false;
}

static bool read_header(CnfReader *reader) {
    Span line = {0};
    if (!next_content_line(reader->lines, &line))
        return fail_input(reader->error, reader->lines->number,
                          "the file ends here; expected 'p cnf VARIABLES CLAUSES'");
    const size_t line_number = reader->lines->number;
    Span rest = line;
    const Span first = span_take_word(&rest);
    const Span second = span_take_word(&rest);
    if (span_count_words(line) != 4 || !span_is(first, "p") || !span_is(second, "cnf"))
        return fail_input(reader->error, line_number,
                          "found %s; expected 'p cnf VARIABLES CLAUSES'", quote(line).text);
    const Span variables = span_take_word(&rest);
    const Span clauses = span_take_word(&rest);
    return read_whole_number(variables, 0, MAX_ELEMENTS, "the number of variables", line_number,
                             &reader->instance->element_count, reader->error) &&
           read_whole_number(clauses, 0, MAX_ELEMENTS, "the number of clauses", line_number,
                             &reader->declared_clauses, reader->error);
}

static bool end_clause(CnfReader *reader) {
    assert(reader->clauses_read < reader->declared_clauses);
    Rows *clauses = &reader->instance->rows;
    // Once memory has run out, the open row is not the clause that was just read.
    if (reader->rule && !clauses->failed &&
        !reader->rule(clauses, reader->lines->number, reader->error))
        return false;
    rows_end(clauses);
    reader->clauses_read++;
    return true;
}

static bool read_literal(CnfReader *reader, Span word) {
    const int64_t variables = reader->instance->element_count;
    const size_t line_number = reader->lines->number;
    int64_t literal = 0;
    if (!read_whole_number(word, -variables, variables, "a literal", line_number, &literal,
                           reader->error))
        return false;
    if (reader->clauses_read == reader->declared_clauses) {
        // A stray 0 after the last clause is ignored, and is not taken for an empty clause.
        if (literal == 0)
            return true;
        return fail_input(reader->error, line_number,
                          "this is one clause too many; the header declares %" PRId64,
                          reader->declared_clauses);
    }
    if (literal == 0)
        return end_clause(reader);
    rows_add(&reader->instance->rows, literal);
    return true;
}

static bool read_literals(CnfReader *reader, Span line) {
    for (Span word = span_take_word(&line); word.length > 0; word = span_take_word(&line))
        if (!read_literal(reader, word))
            return false;
    return true;
}

bool dimacs_cnf_read(InstanceParser *parser, ClauseRule rule, Instance *instance, hp_error *error) {
    CnfReader reader = {
        .lines = &parser->lines, .rule = rule, .instance = instance, .error = error};
    if (!read_header(&reader))
        return false;
    for (Span line; next_content_line(reader.lines, &line);)
        if (!read_literals(&reader, line))
            return false;
    if (!instance->rows.failed && rows_open_row(&instance->rows).count > 0)
        return fail_input(error, reader.lines->number,
                          "the file ends inside a clause; expected a 0 after it");
    if (reader.clauses_read < reader.declared_clauses)
        return fail_input(error, reader.lines->number,
                          "the file ends after %" PRId64 " of the %" PRId64
                          " clauses that its header declares",
                          reader.clauses_read, reader.declared_clauses);
    return true;
}

void dimacs_cnf_write(const Instance *instance, Text *text) {
    text_printf(text, "p cnf %" PRId64 " %zu\n", instance->element_count, instance->rows.count);
    for (size_t i = 0; i < instance->rows.count; i++) {
        const Row clause = rows_get(&instance->rows, i);
        row_write(clause, " ", text);
        text_add(text, clause.count > 0 ? " 0\n" : "0\n");
    }
}
