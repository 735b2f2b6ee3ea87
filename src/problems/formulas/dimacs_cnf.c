#include "problems/formulas/dimacs_cnf.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "error/brackets.h"

typedef struct {
    Tokens tokens;
    ClauseRule rule;
    Instance *instance;
    hp_error *error;
    int64_t declared_clauses; // The number of clauses that the header gives.
    int64_t clauses_read;     // Unlike the count of rows, this goes on if memory runs out.
} CnfReader;

// The files of SATLIB end in a line with only a %, and a 0 after it that is no empty clause. This
// returns the lines without that ending.
static Lines without_satlib_ending(Lines lines) {
    Span rest = span_trim(lines.rest);
    if (rest.length > 0 && rest.start[rest.length - 1] == '0')
        rest = span_trim((Span){rest.start, rest.length - 1});
    if (rest.length > 1 && rest.start[rest.length - 1] == '%' &&
        is_blank(rest.start[rest.length - 2]))
        lines.rest.length = (size_t)(rest.start + rest.length - lines.rest.start);
    return lines;
}

static bool read_header(CnfReader *reader) {
    Tokens *tokens = &reader->tokens;
    const Token first = tokens_take(tokens);
    if (first.text.length == 0)
        return fail_input(reader->error, first.line,
                          "the file ends here; expected 'p cnf VARIABLES CLAUSES'");
    if (!span_is(first.text, "p"))
        return fail_input(reader->error, first.line, "found %s; expected 'p cnf VARIABLES CLAUSES'",
                          quote(first.text).text);
    const Span format = take_word_of_line(tokens);
    const Span variables = take_word_of_line(tokens);
    const Span clauses = take_word_of_line(tokens);
    if (!span_is(format, "cnf") || tokens_left_on_line(tokens))
        return fail_input(
            reader->error, first.line,
            "this is the header of another format; expected 'p cnf VARIABLES CLAUSES'");
    return read_whole_number(variables, 0, MAX_ELEMENTS, "the number of variables", first.line,
                             &reader->instance->element_count, reader->error) &&
           read_whole_number(clauses, 0, MAX_ELEMENTS, "the number of clauses", first.line,
                             &reader->declared_clauses, reader->error);
}

static bool end_clause(CnfReader *reader, size_t line) {
    Rows *clauses = &reader->instance->rows;
    // Once memory has run out, the open row is not the clause that was just read.
    if (reader->rule && !clauses->failed && !reader->rule(clauses, line, reader->error))
        return false;
    rows_end(clauses);
    reader->clauses_read++;
    return true;
}

// Takes a literal, or a 0, of a formula with this many variables.
static bool take_literal(CnfReader *reader, int64_t variables, int64_t *literal) {
    const Token word = tokens_take(&reader->tokens);
    if (reader->tokens.next.gap & GAP_AFTER_KEY)
        return fail_input(reader->error, word.line, "found %s as a key; expected a literal",
                          quote(word.text).text);
    return read_whole_number(word.text, -variables, variables, "a literal", word.line, literal,
                             reader->error);
}

static bool read_literal(CnfReader *reader) {
    const size_t line = reader->tokens.next.line;
    int64_t literal = 0;
    if (!take_literal(reader, reader->instance->element_count, &literal))
        return false;
    if (reader->clauses_read == reader->declared_clauses) {
        // A stray 0 after the last clause is ignored, and is not taken for an empty clause.
        if (literal == 0)
            return true;
        return fail_input(reader->error, line,
                          "this is one clause too many; the header declares %" PRId64,
                          reader->declared_clauses);
    }
    if (literal == 0)
        return end_clause(reader, line);
    rows_add(&reader->instance->rows, literal);
    return true;
}

static bool read_dimacs(CnfReader *reader) {
    if (!read_header(reader))
        return false;
    while (tokens_left(&reader->tokens))
        if (!read_literal(reader))
            return false;
    const Rows *clauses = &reader->instance->rows;
    const size_t line = reader->tokens.next.line;
    if (!clauses->failed && rows_open_row(clauses).count > 0)
        return fail_input(reader->error, line,
                          "the file ends inside a clause; expected a 0 after it");
    if (reader->clauses_read < reader->declared_clauses)
        return fail_input(reader->error, line,
                          "the file ends after %" PRId64 " of the %" PRId64
                          " clauses that its header declares",
                          reader->clauses_read, reader->declared_clauses);
    return true;
}

// Reads a list of lists, as Python's SAT libraries hold a formula.
static bool read_lists(CnfReader *reader) {
    Instance *formula = reader->instance;
    const Token *next = &reader->tokens.next;
    for (;;) {
        const size_t line = next->line;
        if (next->empty_rows > 0 && next->gap & GAP_OPEN && next->gap & GAP_CLOSE)
            return fail_input(reader->error, line,
                              "this list is empty; write a formula with an empty clause as DIMACS");
        if (!tokens_left(&reader->tokens))
            return true;
        if (next->depth != 2)
            return fail_input(reader->error, line,
                              "expected a list of clauses, each a list of literals");
        int64_t literal = 0;
        if (!take_literal(reader, MAX_ELEMENTS, &literal))
            return false;
        if (literal == 0)
            return fail_input(reader->error, line, "found 0; variables are numbered from 1");
        rows_add(&formula->rows, literal);
        formula->element_count = max_i64(formula->element_count, max_i64(literal, -literal));
        if (next->gap & GAP_CLOSE && !end_clause(reader, line))
            return false;
    }
}

// A list of lists may follow a name. As in "cnf = [[", that may start like a comment of DIMACS, so
// only a lone c is taken for one.
static Tokens open_formula(Lines lines) {
    Tokens named = tokens_open(lines, WORDS_NUMBERS, "%");
    const Token name = tokens_take(&named);
    if (token_is_name(name) && !span_is(name.text, "c") && named.next.gap & GAP_AFTER_KEY &&
        named.next.depth == 2)
        return named;
    return tokens_open(without_satlib_ending(lines), WORDS_NUMBERS, "cC%");
}

bool dimacs_cnf_read(InstanceParser *parser, ClauseRule rule, Instance *instance, hp_error *error) {
    CnfReader reader = {
        .tokens = open_formula(parser->lines), .rule = rule, .instance = instance, .error = error};
    parser->lines.rest.length = 0;
    return (reader.tokens.next.depth > 1 ? read_lists(&reader) : read_dimacs(&reader)) &&
           check_brackets(&reader.tokens, error);
}

void dimacs_cnf_write(const Instance *instance, Text *text) {
    text_printf(text, "p cnf %" PRId64 " %zu\n", instance->element_count, instance->rows.count);
    for (size_t i = 0; i < instance->rows.count; i++) {
        const Row clause = rows_get(&instance->rows, i);
        row_write(clause, " ", text);
        text_add(text, clause.count > 0 ? " 0\n" : "0\n");
    }
}
