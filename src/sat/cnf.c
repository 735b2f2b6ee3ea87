#include "sat/cnf.h"

#include <assert.h>

#include "base/numeric.h"

// The limit on the entries of a formula, which then take a gigabyte, and also on its variables.
enum { MAX_LITERALS = 1 << 28 };

void cnf_free(Cnf *cnf) {
    memory_free(cnf->literals);
    *cnf = (Cnf){.memory = cnf->memory};
}

Literal cnf_new_variables(Cnf *cnf, size_t count) {
    const Literal first = cnf->variables + 1;
    if (count > (size_t)(MAX_LITERALS - cnf->variables))
        cnf->failed = true;
    if (!cnf->failed)
        cnf->variables += (int32_t)count;
    return first;
}

void cnf_add(Cnf *cnf, Literal literal) {
    if (cnf->failed)
        return;
    assert(literal == 0 || cnf_has_literal(cnf, literal));
    if (cnf->count == MAX_LITERALS || !memory_reserve(cnf->memory, &cnf->literals, &cnf->capacity,
                                                      cnf->count + 1, sizeof literal)) {
        cnf->failed = true;
        return;
    }
    cnf->literals[cnf->count++] = literal;
    if (literal == 0)
        cnf->clauses++;
}

void cnf_clause(Cnf *cnf, Literal a, Literal b, Literal c) {
    const Literal literals[] = {a, b, c};
    for (size_t i = 0; i < COUNT_OF(literals); i++)
        if (literals[i] != 0)
            cnf_add(cnf, literals[i]);
    cnf_add(cnf, 0);
}

// One clause says that at least one literal is true. Forbidding each pair would take quadratically
// many clauses, so that is done only within short groups. After each group, a new variable is made
// true if any literal so far is true, and it excludes all the literals of the next group.
void cnf_exactly_one(Cnf *cnf, const Literal *literals, size_t count) {
    // The last group may be longer, since a few more pairs cost less than another variable.
    enum { GROUP_SIZE = 5, LONGEST_LAST_GROUP = 8 };
    for (size_t i = 0; i < count; i++) {
        assert(cnf->failed || literals[i] != 0);
        cnf_add(cnf, literals[i]);
    }
    cnf_add(cnf, 0);

    Literal any_before = 0; // This covers the groups before the current one, or is 0 if none are.
    for (size_t start = 0; start < count;) {
        const bool is_last = count - start <= LONGEST_LAST_GROUP;
        const size_t end = is_last ? count : start + GROUP_SIZE;
        const Literal any_so_far = is_last ? 0 : cnf_new_variables(cnf, 1);
        for (size_t i = start; i < end; i++) {
            for (size_t j = start; j < i; j++)
                cnf_clause(cnf, -literals[i], -literals[j], 0);
            if (any_before != 0)
                cnf_clause(cnf, -literals[i], -any_before, 0);
            if (!is_last)
                cnf_clause(cnf, -literals[i], any_so_far, 0);
        }
        if (any_before != 0 && !is_last)
            cnf_clause(cnf, -any_before, any_so_far, 0);
        any_before = any_so_far;
        start = end;
    }
}

// Returns the literal which says that the number is below `bound`. No number is below 0, and for
// that bound it returns 0, which cnf_clause leaves out just as it could a false literal.
static Literal is_below(UnaryNumber number, int32_t bound) {
    assert(bound >= 0 && bound <= number.most);
    return bound == 0 ? 0 : -(number.first + bound - 1);
}

// Returns a number that is at least a + b, or at least `cap` if the sum is larger. This is one
// adder of the totalizer of Bailleux and Boufkhad. Nothing keeps the result from being too large,
// since that cannot help to meet an upper limit.
static UnaryNumber add_unary(Cnf *cnf, UnaryNumber a, UnaryNumber b, int32_t cap) {
    if (a.most == 0)
        return b;
    if (b.most == 0)
        return a;
    UnaryNumber sum = {.most = (int32_t)min_i64((int64_t)a.most + b.most, cap)};
    sum.first = cnf_new_variables(cnf, (size_t)sum.most);
    // If a is at least i and b is at least j, then the sum is at least i + j.
    for (int32_t i = 0; i <= a.most && !cnf->failed; i++)
        for (int32_t j = i == 0 ? 1 : 0; j <= b.most && i + j <= sum.most; j++)
            cnf_clause(cnf, is_below(a, i), is_below(b, j), -is_below(sum, i + j));
    return sum;
}

void cnf_sum_at_most(Cnf *cnf, UnaryNumber *terms, size_t count, int64_t most, Literal unless) {
    enum { MAX_CLAUSES = 4000000 }; // The formula fails if one sum would take more.
    if (most < 0) {
        cnf_clause(cnf, unless, 0, 0); // No sum is negative, so the exception must hold.
        return;
    }
    int64_t largest_sum = 0;
    for (size_t i = 0; i < count; i++) {
        assert(terms[i].most >= 0);
        largest_sum += terms[i].most;
    }
    if (largest_sum <= most)
        return;
    // The adders take about largest_sum * (most + 1) clauses in all.
    if (most + 1 > MAX_CLAUSES / largest_sum) {
        cnf->failed = true;
        return;
    }

    // The terms are added in pairs, then those sums in pairs, and so on, until the first term is
    // the whole sum. There is no need to tell sums apart once they are too large.
    const int32_t too_large = (int32_t)most + 1;
    for (size_t step = 1; step < count && !cnf->failed; step *= 2)
        for (size_t i = 0; i + step < count; i += 2 * step)
            terms[i] = add_unary(cnf, terms[i], terms[i + step], too_large);
    if (!cnf->failed)
        cnf_clause(cnf, is_below(terms[0], too_large), unless, 0);
}

// For a to be less than b, its highest bit must not be above that of b. If the two bits are equal,
// the rest of a must be less than the rest of b, and a new variable is the `when` of that
// comparison. After the last bit there is no such variable, so equal numbers fail.
void cnf_less_than(Cnf *cnf, Literal when, Literal a, Literal b, int bits) {
    assert(bits > 0);
    for (int bit = 0; bit < bits; bit++) {
        const Literal rest_is_less = bit + 1 < bits ? cnf_new_variables(cnf, 1) : 0;
        cnf_clause(cnf, -when, -(a + bit), b + bit);
        cnf_clause(cnf, -when, -(a + bit), rest_is_less);
        cnf_clause(cnf, -when, b + bit, rest_is_less);
        when = rest_is_less;
    }
}
