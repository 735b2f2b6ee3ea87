// sat, 3sat and 1in3sat. A variable that a witness leaves out is false.
#include <inttypes.h>

#include "problems/enumerate.h"
#include "problems/formulas/dimacs_cnf.h"
#include "problems/formulas/enumerate_formulas.h"
#include "problems/witness.h"
#include "sat/sat.h"

static bool read_sat(InstanceParser *parser, Instance *instance, hp_error *error) {
    return dimacs_cnf_read(parser, NULL, instance, error);
}

// Repeats are dropped only from a clause that is too long with them.
static bool at_most_three(Rows *clauses, size_t start, size_t line, hp_error *error) {
    if (clauses->number_count - start <= 3)
        return true;
    int64_t *literals = clauses->numbers + start;
    size_t kept = 0;
    for (size_t i = 0; i < clauses->number_count - start && kept <= 3; i++)
        if (!row_contains((Row){literals, kept}, literals[i]))
            literals[kept++] = literals[i];
    clauses->number_count = start + kept;
    return kept <= 3 ||
           fail_input(error, line,
                      "this clause has more than 3 literals; start from the problem sat instead");
}

static bool read_three_sat(InstanceParser *parser, Instance *instance, hp_error *error) {
    return dimacs_cnf_read(parser, at_most_three, instance, error);
}

static bool three_different_variables(Rows *clauses, size_t start, size_t line, hp_error *error) {
    if (clauses->number_count - start > 3)
        return fail_input(error, line, "this clause has more than 3 variables");
    for (size_t i = start; i < clauses->number_count; i++) {
        const int64_t literal = clauses->numbers[i];
        if (literal < 0)
            return fail_input(error, line,
                              "found %" PRId64 "; 1in3sat takes positive literals only", literal);
        if (row_contains((Row){clauses->numbers + start, i - start}, literal))
            return fail_input(error, line,
                              "this clause has %" PRId64 " twice; expected different variables",
                              literal);
    }
    return true;
}

static bool read_one_in_three(InstanceParser *parser, Instance *instance, hp_error *error) {
    return dimacs_cnf_read(parser, three_different_variables, instance, error);
}

static Decision check_clauses(const Instance *instance, const Witness *witness, size_t most_true,
                              char *reason) {
    Decision good = witness_check_names(witness, instance->element_count, true, "variable", reason);
    bool *values = witness_to_flags(witness, instance->element_count);
    for (size_t c = 0; values && good == DECIDED_YES && c < instance->rows.count; c++) {
        const Row clause = rows_get(&instance->rows, c);
        size_t true_literals = 0;
        for (size_t i = 0; i < clause.count; i++)
            true_literals += literal_is_true(values, clause.items[i]);
        if (true_literals == 0 || true_literals > most_true)
            good = decision_of(
                reject(reason, "clause %zu has %zu true literals", c + 1, true_literals));
    }
    good = values ? good : UNDECIDED;
    memory_free(values);
    return good;
}

static Decision check_some_true(const Instance *instance, const Witness *witness, char *reason) {
    return check_clauses(instance, witness, SIZE_MAX, reason);
}

static Decision check_one_true(const Instance *instance, const Witness *witness, char *reason) {
    return check_clauses(instance, witness, 1, reason);
}

static Decision solve_clauses(const Instance *instance, bool only_one, Meter *meter,
                              Witness *witness) {
    Cnf cnf = {.memory = meter->run->memory};
    cnf_new_variables(&cnf, (size_t)instance->element_count);
    for (size_t c = 0; c < instance->rows.count; c++) {
        const Row clause = rows_get(&instance->rows, c);
        for (size_t i = 0; i < clause.count; i++)
            cnf_add(&cnf, (Literal)clause.items[i]);
        cnf_add(&cnf, 0);
        for (size_t i = 0; only_one && i < clause.count; i++)
            for (size_t j = 0; j < i; j++)
                cnf_clause(&cnf, (Literal)-clause.items[i], (Literal)-clause.items[j], 0);
    }
    SatSolver sat = {.cnf = &cnf, .meter = meter};
    const Decision decision = sat_solve(&sat);
    if (decision == DECIDED_YES)
        witness_from_values(sat.model, instance->element_count, witness);
    sat_free(&sat);
    cnf_free(&cnf);
    return decision;
}

static Decision solve_some_true(const Instance *instance, Meter *meter, Witness *witness) {
    return solve_clauses(instance, false, meter, witness);
}

static Decision solve_one_true(const Instance *instance, Meter *meter, Witness *witness) {
    return solve_clauses(instance, true, meter, witness);
}

static bool shrink(const Instance *instance, size_t way, Instance *smaller) {
    return shrink_atoms(instance, &way, smaller) || shrink_rows(instance, &way, smaller) ||
           shrink_numbers(instance, &way, smaller);
}

#define FORMULA                                                                                    \
    .witness_form = "a signed literal for each variable", .ends_witness_with_zero = true,          \
    .write = dimacs_cnf_write, .shrink = shrink

const Problem SAT = {
    FORMULA,
    .name = "sat",
    .example = "p cnf 4 2\n1 2 -3 4 0\n-1 -2 0\n",
    .size_measure = "clauses",
    .summary = "can every clause of a formula be made true? (DIMACS CNF)",
    .read = read_sat,
    .check = check_some_true,
    .solve = solve_some_true,
    .exhaustive_up_to = SAT_LARGEST_WHOLE,
    .exhaustive_scope = "up to 2 variables and 4 literals a clause",
    .instance_count = sat_count,
    .instance_at = sat_list,
};

const Problem THREE_SAT = {
    FORMULA,
    .name = "3sat",
    .example = "p cnf 3 3\n1 2 -3 0\n-1 2 3 0\n-1 -2 0\n",
    .size_measure = "clauses",
    .summary = "the same, with at most 3 literals a clause",
    .read = read_three_sat,
    .check = check_some_true,
    .solve = solve_some_true,
    .exhaustive_up_to = THREE_SAT_LARGEST_WHOLE,
    .exhaustive_scope = "up to 2 variables",
    .instance_count = three_sat_count,
    .instance_at = three_sat_list,
};

const Problem ONE_IN_THREE_SAT = {
    FORMULA,
    .name = "1in3sat",
    .example = "p cnf 3 1\n1 2 3 0\n",
    .summary = "can exactly one variable of each clause be true? (DIMACS CNF, up to 3 positive "
               "literals a clause)",
    .read = read_one_in_three,
    .check = check_one_true,
    .solve = solve_one_true,
    .size_measure = "variables",
    .exhaustive_up_to = ONE_IN_THREE_LARGEST_WHOLE,
    .exhaustive_scope = "as sets of clauses",
    .instance_count = one_in_three_count,
    .instance_at = one_in_three_list,
};
