// Tests that the built-in SAT solver agrees with CaDiCaL, and that the encodings of sums and
// comparisons agree with arithmetic.
#include "sat/builtin.h"
#include "sat/sat.h"
#include "support/support.h"

static bool satisfies(const Cnf *cnf, const bool *model) {
    bool clause_is_true = false;
    for (size_t i = 0; i < cnf->count; i++) {
        const Literal literal = cnf->literals[i];
        if (literal == 0 && !clause_is_true)
            return false;
        clause_is_true = literal != 0 && (clause_is_true || model[abs(literal)] == (literal > 0));
    }
    return true;
}

// Returns true if the formula is satisfiable. Both solvers must agree on that, and each model must
// satisfy it.
static bool is_satisfiable(const Cnf *cnf) {
    static bool model[4000];
    Memory memory = {0};
    Run run = {.memory = &memory};
    run_begin(&run, (Thresholds){0});
    SatSolver sat = {.cnf = cnf, .meter = &(Meter){.run = &run}};
    const Decision decision = sat_solve(&sat);
    require(decision != UNDECIDED && (size_t)cnf->variables < COUNT_OF(model));
    assert_int_equal(builtin_sat_solve(cnf, sat.meter, 0, model), decision);
    require(decision == DECIDED_NO || (satisfies(cnf, sat.model) && satisfies(cnf, model)));
    sat_free(&sat);
    return decision == DECIDED_YES;
}

// With 4.2 clauses of three literals for each variable, about half of all formulas are satisfiable.
// One formula in eight has clauses of other widths.
TEST(the_solvers_agree_on_random_formulas) {
    int satisfiable = 0;
    for (int trial = 0; trial < 400; trial++) {
        Random random = random_stream(0, (uint64_t)trial);
        Cnf cnf = {0};
        const int32_t variables = 1 + trial / 4;
        cnf_new_variables(&cnf, (size_t)variables);
        for (int clause = 0; clause < variables * 42 / 10; clause++) {
            for (int i = trial % 8 ? 3 : random_between(&random, 1, 6); i > 0; i--)
                cnf_add(&cnf, random_between(&random, 1, variables) *
                                  (random_below(&random, 2) ? 1 : -1));
            cnf_add(&cnf, 0);
        }
        satisfiable += is_satisfiable(&cnf);
        cnf_free(&cnf);
    }
    assert_in_range(satisfiable, 100, 300);
}

// Makes `count` variables that are forced to equal these bits, from the highest, and returns the
// first.
static Literal fixed_bits(Cnf *cnf, unsigned bits, int count) {
    const Literal first = cnf_new_variables(cnf, (size_t)count);
    for (int i = 0; i < count; i++)
        cnf_clause(cnf, bits >> (count - 1 - i) & 1 ? first + i : -(first + i), 0, 0);
    return first;
}

TEST(sums_and_comparisons_are_encoded) {
    Random random = random_stream(0, 0);
    for (unsigned trial = 0; trial < 256; trial++) {
        Cnf cnf = {0};
        UnaryNumber terms[5];
        int total = 0;
        for (size_t i = 0; i < COUNT_OF(terms); i++) {
            const int most = random_between(&random, 0, 4);
            const int value = random_between(&random, 0, most);
            const unsigned leading_ones = ((1U << value) - 1) << (most - value);
            terms[i] = (UnaryNumber){.first = fixed_bits(&cnf, leading_ones, most), .most = most};
            total += value;
        }
        const int limit = random_between(&random, -1, 9);
        cnf_sum_at_most(&cnf, terms, COUNT_OF(terms), limit, 0);
        assert_int_equal(is_satisfiable(&cnf), total <= limit);
        cnf_free(&cnf);

        const Literal a = fixed_bits(&cnf, trial / 16, 4);
        const Literal b = fixed_bits(&cnf, trial % 16, 4);
        cnf_less_than(&cnf, fixed_bits(&cnf, 1, 1), a, b, 4);
        assert_int_equal(is_satisfiable(&cnf), trial / 16 < trial % 16);
        cnf_free(&cnf);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_solvers_agree_on_random_formulas),
                     cmocka_unit_test(sums_and_comparisons_are_encoded));
}
