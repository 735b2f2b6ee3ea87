#include "problems/formulas/written_formula.h"

#include <assert.h>
#include <stdlib.h>

#include "problems/formulas/formula_words.h"

static const char WORDS_FOR_TRUE[] = "true t yes 1", WORDS_FOR_FALSE[] = "false f no 0";

static bool fail_at(FormulaWord word, const char *expected, hp_error *error) {
    return fail_input(
        error, word.token.line, "found %s; expected %s",
        word.kind == FORMULA_END ? "the end of the file" : quote(word.token.text).text, expected);
}

// Takes any number of negations, and returns the sign that they give.
static int64_t take_sign(FormulaWords *words) {
    int64_t sign = 1;
    while (formula_words_accept(words, FORMULA_NOT))
        sign = -sign;
    return sign;
}

// Skips the name in front of a formula, as in "F = (a or b)".
static FormulaWords open_after_name(Lines lines) {
    const FormulaWords all = formula_words_open(lines);
    FormulaWords rest = all;
    const bool is_named =
        formula_words_accept(&rest, FORMULA_NAME) && formula_words_accept(&rest, FORMULA_EQUALS);
    return is_named ? rest : all;
}

bool formula_is_written_out(Lines lines) {
    Lines rest = lines;
    for (Span line; lines_next(&rest, &line);) {
        Tokens tokens = tokens_open((Lines){.rest = line}, WORDS_NUMBERS, "");
        const Span first = tokens_take(&tokens).text;
        const Span second = tokens_take(&tokens).text;
        if (span_is(first, "p") && span_is_among(second, "cnf wcnf edge col"))
            return false;
    }
    FormulaWords words = open_after_name(lines);
    while (words.next.kind == FORMULA_OPEN || words.next.kind == FORMULA_NOT)
        formula_words_take(&words);
    return words.next.kind == FORMULA_NAME;
}

// ---- Reading a formula

typedef struct {
    FormulaWords words;
    ClauseRule rule;
    Instance *formula;
    Text name; // The name that was read last.
    hp_error *error;
} FormulaReader;

// What a part of the formula has added to the rows.
typedef enum {
    READ_FAILED,
    READ_LITERAL,  // One literal without brackets, in the open row.
    READ_LITERALS, // Any other part of a clause, in the open row.
    READ_CLAUSES,  // Whole clauses.
} PartRead;

static PartRead fail_form(const FormulaReader *reader, size_t line, const char *found) {
    fail_input(reader->error, line,
               "found %s; expected clauses that are joined by 'and', each with 'or' between its "
               "literals, as in (a or b) and (not a or c)",
               found);
    return READ_FAILED;
}

enum { MAX_NAME_BYTES = 200 };

// Refuses a name that is more likely a slip than a variable.
static bool check_name(const FormulaReader *reader, Token token) {
    const Span name = text_span(&reader->name);
    if (name.length > MAX_NAME_BYTES)
        return fail_input(reader->error, token.line, "the name %s has %zu bytes; the limit is %d",
                          quote(name).text, name.length, MAX_NAME_BYTES);
    if (span_is_among(name, "true false"))
        return fail_input(reader->error, token.line,
                          "found %s; expected a variable, since a formula holds no constants",
                          quote(name).text);
    FormulaWords words = formula_words_open((Lines){.rest = name});
    bool is_plain = words.next.kind == FORMULA_NAME;
    while (words.next.kind != FORMULA_END) {
        const FormulaWordKind kind = formula_words_take(&words).kind;
        is_plain &= kind != FORMULA_OR && kind != FORMULA_AND && kind != FORMULA_NOT;
    }
    return is_plain || fail_input(reader->error, token.line,
                                  "found %s in quotes; expected only the name of a variable there",
                                  quote(name).text);
}

// Two names that differ only in letter case may be meant as one variable or as two.
static bool check_letter_case(const NameSet *labels, hp_error *error) {
    NameSet folded = name_set_new(labels->bytes.memory);
    Text lower = {.memory = labels->bytes.memory};
    bool is_clear = true;
    for (int64_t variable = 1; is_clear && variable <= (int64_t)labels->count; variable++) {
        const Span name = name_set_get(labels, variable);
        lower.length = 0;
        for (size_t i = 0; i < name.length; i++)
            text_repeat(&lower, to_lower(name.start[i]), 1);
        const int64_t first = lower.failed ? 0 : name_set_add(&folded, text_span(&lower));
        if (first == 0)
            is_clear = fail_memory(error, lower.memory);
        else if (first != variable)
            is_clear = fail_input(error, 0,
                                  "%s and %s could be one variable or two; spell them alike, or "
                                  "rename one",
                                  quote(name_set_get(labels, first)).text, quote(name).text);
    }
    name_set_free(&folded);
    text_free(&lower);
    return is_clear;
}

static bool read_variable(FormulaReader *reader, int64_t sign) {
    Instance *formula = reader->formula;
    const FormulaWord word = formula_words_take(&reader->words);
    if (word.kind != FORMULA_NAME)
        return fail_at(word, "the name of a variable, such as rain or x1", reader->error);
    if (!label_read(word.token, &reader->name, reader->error) || !check_name(reader, word.token))
        return false;
    const int64_t variable = name_set_add(&formula->labels, text_span(&reader->name));
    if (variable > MAX_ELEMENTS)
        return fail_input(reader->error, word.token.line, "the limit is %d variables",
                          MAX_ELEMENTS);
    formula->element_count = (int64_t)formula->labels.count;
    rows_add(&formula->rows, sign * variable);
    return (variable > 0 && !formula->rows.failed) ||
           fail_memory(reader->error, formula->rows.memory);
}

static PartRead end_clause(FormulaReader *reader, PartRead part, size_t line) {
    Rows *clauses = &reader->formula->rows;
    if (part == READ_FAILED || part == READ_CLAUSES)
        return part;
    if (reader->rule && !reader->rule(clauses, line, reader->error))
        return READ_FAILED;
    rows_end(clauses);
    return READ_CLAUSES;
}

// Takes what joins the part that was just read to the next, and returns FORMULA_OR or FORMULA_AND.
// It returns FORMULA_END if the group has ended.
static FormulaWordKind take_joint(FormulaWords *words, PartRead before, int depth) {
    const FormulaWord next = words->next;
    FormulaWordKind joint = next.kind;
    if (next.kind == FORMULA_OPEN && before != READ_LITERAL && !(next.token.gap & GAP_LINE))
        return FORMULA_AND;
    if (next.kind == FORMULA_COMMA && depth > 0)
        joint = before == READ_LITERAL ? FORMULA_OR : FORMULA_AND;
    // People who have no ∨ on their keyboard type a v.
    if (span_is(next.token.text, "v") && !(next.token.gap & GAP_LINE))
        joint = FORMULA_OR;
    if (joint != FORMULA_OR && joint != FORMULA_AND)
        return FORMULA_END;
    formula_words_take(words);
    return joint;
}

static PartRead read_group(FormulaReader *reader, int depth, bool is_in_clause);

// Reads a literal, or a group in brackets. The recursion is at most MAX_DEPTH deep.
// NOLINTNEXTLINE(misc-no-recursion)
static PartRead read_operand(FormulaReader *reader, int depth, bool is_in_clause) {
    enum { MAX_DEPTH = 200 };
    FormulaWords *words = &reader->words;
    const size_t line = words->next.token.line;
    const int64_t sign = take_sign(words);
    if (!formula_words_accept(words, FORMULA_OPEN))
        return read_variable(reader, sign) ? READ_LITERAL : READ_FAILED;
    if (depth == MAX_DEPTH)
        return fail_form(reader, line, "too many brackets inside each other");
    const PartRead inside = read_group(reader, depth + 1, is_in_clause);
    if (inside == READ_FAILED)
        return inside;
    if (!formula_words_accept(words, FORMULA_CLOSE)) {
        fail_at(words->next, "'or', 'and' or a closing bracket", reader->error);
        return READ_FAILED;
    }
    if (sign < 0 && inside != READ_LITERAL)
        return fail_form(reader, line, "a negation of more than one variable");
    Rows *rows = &reader->formula->rows;
    rows->numbers[rows->number_count - 1] *= sign;
    return inside == READ_LITERAL ? READ_LITERALS : inside;
}

// Reads operands that are all joined by `or`, or all by `and`.
// NOLINTNEXTLINE(misc-no-recursion)
static PartRead read_group(FormulaReader *reader, int depth, bool is_in_clause) {
    FormulaWordKind joint = FORMULA_END;
    for (;;) {
        const size_t line = reader->words.next.token.line;
        const PartRead part = read_operand(reader, depth, is_in_clause || joint == FORMULA_OR);
        if (part == READ_FAILED)
            return part;
        const FormulaWordKind next = take_joint(&reader->words, part, depth);
        if (next != FORMULA_END && joint != FORMULA_END && next != joint)
            return fail_form(reader, line, "both 'or' and 'and' without brackets");
        if ((next == FORMULA_AND && is_in_clause) || (next == FORMULA_OR && part == READ_CLAUSES))
            return fail_form(reader, line, "an 'and' inside an 'or'");
        joint = next == FORMULA_END ? joint : next;
        if (joint == FORMULA_AND && end_clause(reader, part, line) == READ_FAILED)
            return READ_FAILED;
        if (next == FORMULA_END && joint != FORMULA_END)
            return joint == FORMULA_AND ? READ_CLAUSES : READ_LITERALS;
        if (next == FORMULA_END)
            return part;
    }
}

static bool read_groups(FormulaReader *reader) {
    FormulaWords *words = &reader->words;
    while (words->next.kind != FORMULA_END) {
        const size_t line = words->next.token.line;
        if (end_clause(reader, read_group(reader, 0, false), line) == READ_FAILED)
            return false;
        bool is_separated = words->next.token.gap & GAP_LINE;
        while (formula_words_accept(words, FORMULA_COMMA))
            is_separated = true;
        if (!is_separated && words->next.kind != FORMULA_END)
            return fail_at(words->next,
                           "'or' or 'and', as in (a or b) and (not a or c), or a file that starts "
                           "with 'p cnf'",
                           reader->error);
    }
    return true;
}

bool written_formula_read(InstanceParser *parser, ClauseRule rule, Instance *formula,
                          hp_error *error) {
    FormulaReader reader = {.words = open_after_name(parser->lines),
                            .rule = rule,
                            .formula = formula,
                            .name.memory = formula->rows.memory,
                            .error = error};
    parser->lines.rest.length = 0;
    const bool is_read = read_groups(&reader) && check_letter_case(&formula->labels, error);
    text_free(&reader.name);
    return is_read;
}

void written_formula_write(const Instance *formula, Text *text) {
    assert((int64_t)formula->labels.count == formula->element_count);
    for (size_t c = 0; c < formula->rows.count; c++) {
        const Row clause = rows_get(&formula->rows, c);
        text_add(text, c > 0 ? " and (" : "(");
        for (size_t i = 0; i < clause.count; i++) {
            text_printf(text, "%s%s", i > 0 ? " or " : "", clause.items[i] < 0 ? "not " : "");
            formula_write_name(name_set_get(&formula->labels, llabs(clause.items[i])), text);
        }
        text_add(text, ")");
    }
    text_add(text, "\n");
}

// ---- Reading an assignment

// Returns the variable that the word names, or 0 if there is none.
static int64_t find_variable(const Instance *formula, FormulaWord word) {
    int64_t variable = 0;
    if (word.kind != FORMULA_NAME)
        return 0;
    if (formula->labels.count == 0) {
        if (span_starts_with(word.token.text, "x"))
            span_to_number(span_after(word.token.text, 1), 1, formula->element_count, &variable);
        return variable;
    }
    // An escape in quotes takes up to six times the bytes of its character.
    char buffer[6 * MAX_NAME_BYTES + 1];
    Text name = text_in_buffer(buffer, sizeof buffer);
    if (word.token.text.length < sizeof buffer && label_read(word.token, &name, NULL))
        variable = name_set_find(&formula->labels, text_span(&name));
    return variable;
}

// A SAT solver's lines start with a c, an s or a v, which may also be the names of variables. But
// there a number or another word follows at once.
bool assignment_is_written_out(const Instance *formula, Lines lines) {
    FormulaWords words = formula_words_open(lines);
    formula_words_accept(&words, FORMULA_OPEN);
    const bool is_negated = words.next.kind == FORMULA_NOT;
    take_sign(&words);
    const FormulaWord first = formula_words_take(&words);
    if (first.kind != FORMULA_NAME || is_negated)
        return first.kind == FORMULA_NAME;
    if (formula_words_accept(&words, FORMULA_EQUALS))
        return find_variable(formula, first) > 0 ||
               span_is_among(words.next.token.text, "true false");
    take_sign(&words);
    const bool ends_name = words.next.kind != FORMULA_NAME && words.next.kind != FORMULA_NUMBER;
    return find_variable(formula, first) > 0 &&
           (ends_name || find_variable(formula, words.next) > 0);
}

bool written_assignment_read(const Instance *formula, Lines lines, Witness *witness,
                             hp_error *error) {
    assert(witness->number_count == 0);
    FormulaWords words = formula_words_open(lines);
    while (words.next.kind != FORMULA_END) {
        if (formula_words_accept(&words, FORMULA_COMMA) ||
            formula_words_accept(&words, FORMULA_AND) ||
            formula_words_accept(&words, FORMULA_OPEN) ||
            formula_words_accept(&words, FORMULA_CLOSE))
            continue;
        int64_t literal = take_sign(&words);
        const FormulaWord name = formula_words_take(&words);
        literal *= find_variable(formula, name);
        if (literal == 0)
            return fail_at(name, "a variable of the formula", error);
        if (formula_words_accept(&words, FORMULA_EQUALS)) {
            const FormulaWord value = formula_words_take(&words);
            if (span_is_among(value.token.text, WORDS_FOR_FALSE))
                literal = -literal;
            else if (!span_is_among(value.token.text, WORDS_FOR_TRUE))
                return fail_at(value, "true or false", error);
        }
        rows_add(witness, literal);
    }
    return !witness->failed || fail_memory(error, witness->memory);
}
