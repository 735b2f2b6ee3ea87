#include "sat/cnf.h"

#include "base/numeric.h"

enum { MOST_LITERALS = 1 << 28 };

void cnf_free(Cnf *cnf) {
    memory_free(cnf->literals);
    *cnf = (Cnf){.memory = cnf->memory};
}

Literal cnf_new_variables(Cnf *cnf, size_t count) {
    cnf->failed |= count > (size_t)(MOST_LITERALS - cnf->variables);
    const Literal first = cnf->variables + 1;
    cnf->variables += cnf->failed ? 0 : (int32_t)count;
    return first;
}

void cnf_add(Cnf *cnf, Literal literal) {
    cnf->failed = cnf->failed || cnf->count == MOST_LITERALS ||
                  !memory_reserve(cnf->memory, &cnf->literals, &cnf->capacity, cnf->count + 1,
                                  sizeof literal);
    if (cnf->failed)
        return;
    cnf->literals[cnf->count++] = literal;
    cnf->clauses += literal == 0;
}

void cnf_clause(Cnf *cnf, Literal a, Literal b, Literal c) {
    const Literal literals[] = {a, b, c};
    for (size_t i = 0; i < COUNT_OF(literals); i++)
        if (literals[i] != 0)
            cnf_add(cnf, literals[i]);
    cnf_add(cnf, 0);
}

// Pairwise within short groups. A new variable stands for all groups so far, and joins the next.
void cnf_exactly_one(Cnf *cnf, const Literal *literals, size_t count) {
    enum { GROUP = 5, LAST_GROUP = 8 };
    for (size_t i = 0; i < count; i++)
        cnf_add(cnf, literals[i]);
    cnf_add(cnf, 0);
    Literal earlier = 0;
    for (size_t start = 0, end = 0; start < count; start = end) {
        end = count - start <= LAST_GROUP ? count : start + GROUP;
        const Literal so_far = end < count ? cnf_new_variables(cnf, 1) : 0;
        for (size_t i = start; i < end; i++) {
            for (size_t j = start; j < i; j++)
                cnf_clause(cnf, -literals[i], -literals[j], 0);
            if (earlier != 0)
                cnf_clause(cnf, -literals[i], -earlier, 0);
            if (so_far != 0)
                cnf_clause(cnf, -literals[i], so_far, 0);
        }
        if (earlier != 0 && so_far != 0)
            cnf_clause(cnf, -earlier, so_far, 0);
        earlier = so_far;
    }
}

static Literal below(UnaryNumber number, int32_t value) {
    return value == 0 ? 0 : -(number.first + value - 1);
}

// One node of Bailleux and Boufkhad's totalizer. Sums above `cap` count as `cap`.
static UnaryNumber add(Cnf *cnf, UnaryNumber a, UnaryNumber b, int32_t cap) {
    if (a.most == 0 || b.most == 0)
        return a.most == 0 ? b : a;
    UnaryNumber sum = {.most = (int32_t)min_i64((int64_t)a.most + b.most, cap)};
    sum.first = cnf_new_variables(cnf, (size_t)sum.most);
    for (int32_t i = 0; i <= a.most && !cnf->failed; i++)
        for (int32_t j = i == 0; j <= b.most && i + j <= sum.most; j++)
            cnf_clause(cnf, below(a, i), below(b, j), -below(sum, i + j));
    return sum;
}

void cnf_sum_at_most(Cnf *cnf, UnaryNumber *terms, size_t count, int64_t most, Literal unless) {
    enum { MOST_CLAUSES = 4000000 }; // a sum takes about total x most of them
    int64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += terms[i].most;
    if (most < 0)
        cnf_clause(cnf, unless, 0, 0);
    if (most < 0 || total <= most)
        return;
    cnf->failed |= most + 1 > MOST_CLAUSES / total;
    for (size_t step = 1; step < count && !cnf->failed; step *= 2)
        for (size_t i = 0; i + step < count; i += 2 * step)
            terms[i] = add(cnf, terms[i], terms[i + step], (int32_t)most + 1);
    if (!cnf->failed)
        cnf_clause(cnf, below(terms[0], (int32_t)most + 1), unless, 0);
}

void cnf_less_than(Cnf *cnf, Literal when, Literal a, Literal b, int bits) {
    for (int bit = 0; bit < bits; bit++) {
        // Either this bit decides, or the later ones must.
        const Literal later = bit + 1 < bits ? cnf_new_variables(cnf, 1) : 0;
        cnf_clause(cnf, -when, -(a + bit), b + bit);
        cnf_clause(cnf, -when, -(a + bit), later);
        cnf_clause(cnf, -when, b + bit, later);
        when = later;
    }
}
