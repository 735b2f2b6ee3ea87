// The three problems on Boolean formulas.
//
// - sat asks whether the variables can be set so that every clause has a true literal.
// - 3sat asks the same of a formula with at most three literals in a clause.
// - 1in3sat asks for exactly one true literal in every clause. Its clauses hold at most three
//   different variables, and none is negated.
//
// A row of an instance is a clause. A witness holds a literal for each variable, and a variable
// that it leaves out is false.
#include <assert.h>
#include <inttypes.h>

#include "problems/formulas/dimacs_cnf.h"
#include "problems/formulas/enumerate_formulas.h"
#include "problems/formulas/written_formula.h"
#include "problems/shrink.h"
#include "problems/witness.h"
#include "problems/wording/wording.h"
#include "sat/cnf.h"

// The limit on the literals in a clause of 3sat or 1in3sat.
enum { MAX_WIDTH = 3 };

// How many literals of each clause must be true.
typedef enum { AT_LEAST_ONE, EXACTLY_ONE } TrueLiterals;

// ---- Files

static bool read_formula(InstanceParser *parser, ClauseRule rule, Instance *formula,
                         hp_error *error) {
    return formula_is_written_out(parser->lines)
               ? written_formula_read(parser, rule, formula, error)
               : dimacs_cnf_read(parser, rule, formula, error);
}

static void write_formula(const Instance *formula, Text *text) {
    if (formula->labels.count > 0)
        written_formula_write(formula, text);
    else
        dimacs_cnf_write(formula, text);
}

static bool read_sat(InstanceParser *parser, Instance *formula, hp_error *error) {
    return read_formula(parser, NULL, formula, error);
}

// A clause that is too long loses its repeated literals, and is refused if it is still too long.
// Any other clause stays as it was written.
static bool accept_three_sat_clause(Rows *clauses, size_t line_number, hp_error *error) {
    const Row clause = rows_open_row(clauses);
    if (clause.count <= MAX_WIDTH)
        return true;
    int64_t different[MAX_WIDTH];
    size_t count = 0;
    for (size_t i = 0; i < clause.count; i++) {
        if (row_contains((Row){different, count}, clause.items[i]))
            continue;
        if (count == MAX_WIDTH)
            return fail_input(
                error, line_number,
                "this clause has more than 3 literals; start from the problem sat instead");
        different[count++] = clause.items[i];
    }
    rows_truncate_open_row(clauses, 0);
    for (size_t i = 0; i < count; i++)
        rows_add(clauses, different[i]);
    return true;
}

static bool read_three_sat(InstanceParser *parser, Instance *formula, hp_error *error) {
    return read_formula(parser, accept_three_sat_clause, formula, error);
}

static bool accept_one_in_three_clause(Rows *clauses, size_t line_number, hp_error *error) {
    const Row clause = rows_open_row(clauses);
    if (clause.count > MAX_WIDTH)
        return fail_input(error, line_number, "this clause has more than 3 variables");
    for (size_t i = 0; i < clause.count; i++) {
        const int64_t literal = clause.items[i];
        if (literal < 0)
            return fail_input(error, line_number,
                              "this clause has a negation; 1in3sat takes positive literals only");
        if (row_contains((Row){clause.items, i}, literal))
            return fail_input(error, line_number,
                              "this clause has a variable twice; expected different variables");
    }
    return true;
}

static bool read_one_in_three(InstanceParser *parser, Instance *formula, hp_error *error) {
    return read_formula(parser, accept_one_in_three_clause, formula, error);
}

// ---- Checking

// Returns true if every clause has as many true literals as it must.
static bool check_clauses(const Instance *formula, const bool *values, TrueLiterals required,
                          char *reason) {
    for (size_t c = 0; c < formula->rows.count; c++) {
        const Row clause = rows_get(&formula->rows, c);
        size_t true_count = 0;
        for (size_t i = 0; i < clause.count; i++)
            true_count += literal_is_true(values, clause.items[i]);
        if (true_count == 0 || (required == EXACTLY_ONE && true_count > 1))
            return reject(reason, "clause %zu has %zu true literals: %s", c + 1, true_count,
                          clause_text(&(Names){.labels = &formula->labels}, clause,
                                      required == EXACTLY_ONE ? ", " : " or ")
                              .text);
    }
    return true;
}

static Decision check_form(const Instance *formula, const Witness *witness, char *reason) {
    return witness_check_choices(witness, formula->element_count, true, "variable", reason);
}

static Decision check(const Instance *formula, const Witness *witness, TrueLiterals required,
                      char *reason) {
    const Decision are_variables = check_form(formula, witness, reason);
    if (are_variables != DECIDED_YES)
        return are_variables;
    bool *values = witness_to_flags(witness, formula->element_count);
    if (!values)
        return UNDECIDED;
    const bool valid = check_clauses(formula, values, required, reason);
    memory_free(values);
    return decision_of(valid);
}

static Decision check_at_least_one(const Instance *formula, const Witness *witness, char *reason) {
    return check(formula, witness, AT_LEAST_ONE, reason);
}

static Decision check_exactly_one(const Instance *formula, const Witness *witness, char *reason) {
    return check(formula, witness, EXACTLY_ONE, reason);
}

// ---- Solving

static void encode_clause(Row clause, TrueLiterals required, Cnf *cnf) {
    for (size_t i = 0; i < clause.count; i++)
        cnf_add(cnf, (Literal)clause.items[i]);
    cnf_add(cnf, 0);
    if (required == AT_LEAST_ONE)
        return;
    // No two literals may both be true. The clause is short, so there are few pairs.
    assert(clause.count <= MAX_WIDTH);
    for (size_t i = 0; i < clause.count; i++)
        for (size_t j = 0; j < i; j++)
            cnf_clause(cnf, (Literal)-clause.items[i], (Literal)-clause.items[j], 0);
}

static Decision solve(const Instance *formula, TrueLiterals required, Meter *meter,
                      Witness *witness) {
    Cnf cnf = {.memory = meter->run->memory};
    cnf_new_variables(&cnf, (size_t)formula->element_count);
    for (size_t c = 0; c < formula->rows.count; c++)
        encode_clause(rows_get(&formula->rows, c), required, &cnf);
    return witness_find_by_sat(&cnf, formula->element_count, witness_from_values, meter, witness);
}

static Decision solve_at_least_one(const Instance *formula, Meter *meter, Witness *witness) {
    return solve(formula, AT_LEAST_ONE, meter, witness);
}

static Decision solve_exactly_one(const Instance *formula, Meter *meter, Witness *witness) {
    return solve(formula, EXACTLY_ONE, meter, witness);
}

// ---- The tables

// Drops a variable, a clause or a literal.
static bool shrink(const Instance *formula, size_t index, Instance *smaller) {
    return shrink_by_element(formula, &index, smaller) || shrink_by_row(formula, &index, smaller) ||
           shrink_by_number(formula, &index, smaller);
}

#define SHARED_ENTRIES                                                                             \
    .witness_form = "a signed literal for each variable", .is_formula = true,                      \
    .write = write_formula, .check_form = check_form, .shrink = shrink

const Problem SAT = {
    SHARED_ENTRIES,
    .name = "sat",
    .summary = "can every clause of a formula be made true? (written out, or DIMACS CNF)",
    .title = "SAT",
    .question = "Can each variable be set to true or false, so that the whole formula is true?",
    .examples = {"(rain or sun) and (not rain or wind)\n", "(rain or sun)\n", "(rain)\n"},
    .wording = &FORMULA_WORDING,
    .read = read_sat,
    .check = check_at_least_one,
    .solve = solve_at_least_one,
    .size_measure = "clauses",
    .exhaustive_up_to = SAT_EXHAUSTIVE_UP_TO,
    .exhaustive_scope = "up to 2 variables and 4 literals a clause",
    .instance_count = sat_instance_count,
    .instance_at = sat_instance_at,
};

const Problem THREE_SAT = {
    SHARED_ENTRIES,
    .name = "3sat",
    .summary = "the same, with at most 3 literals a clause",
    .title = "3-SAT",
    .question = "Can this formula, which has at most three literals in a clause, be made true?",
    .examples = {"(a or b or not c) and (not a or c)\n", "(a or not b)\n", "(a)\n"},
    .wording = &FORMULA_WORDING,
    .read = read_three_sat,
    .check = check_at_least_one,
    .solve = solve_at_least_one,
    .size_measure = "clauses",
    .exhaustive_up_to = THREE_SAT_EXHAUSTIVE_UP_TO,
    .exhaustive_scope = "up to 2 variables",
    .instance_count = three_sat_instance_count,
    .instance_at = three_sat_instance_at,
};

const Problem ONE_IN_THREE_SAT = {
    SHARED_ENTRIES,
    .name = "1in3sat",
    .summary =
        "can exactly one variable of each clause be true? (up to 3 positive literals a clause)",
    .title = "Positive 1-in-3-SAT",
    .question = "Can the variables be set so that exactly one of each clause is true?",
    .examples = {"(a, b, c) and (c, d)\n"},
    .wording = &ONE_IN_THREE_WORDING,
    .read = read_one_in_three,
    .check = check_exactly_one,
    .solve = solve_exactly_one,
    .size_measure = "variables",
    .exhaustive_up_to = ONE_IN_THREE_EXHAUSTIVE_UP_TO,
    .exhaustive_scope = "as sets of clauses",
    .instance_count = one_in_three_instance_count,
    .instance_at = one_in_three_instance_at,
};
