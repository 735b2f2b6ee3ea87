#include "problems/formulas/enumerate_formulas.h"

#include <assert.h>

#include "problems/enumerate.h"

// Returns the least width of a clause in a sample, where the width is the number of literals.
// Samples with an even index may have short clauses, since few would be no-instances without them.
static int least_sampled_width(const InstanceId *id) {
    return id->index % 2 == 0 ? 1 : 3;
}

// ---- sat and 3sat

// The bounds on the formulas of one problem. The exhaustive sizes hold every multiset of clauses,
// for each number of variables in turn. A clause is any multiset of literals, so it may be empty,
// repeat a literal, or hold a variable with both signs.
typedef struct {
    int exhaustive_up_to;
    int most_variables, most_width; // These two apply to the exhaustive sizes.
    int most_sampled_width;
} FormulaBounds;

static const FormulaBounds SAT_BOUNDS = {
    .exhaustive_up_to = SAT_EXHAUSTIVE_UP_TO,
    .most_variables = 2,
    .most_width = 4,
    .most_sampled_width = 6,
};

static const FormulaBounds THREE_SAT_BOUNDS = {
    .exhaustive_up_to = THREE_SAT_EXHAUSTIVE_UP_TO,
    .most_variables = 2,
    .most_width = 3,
    .most_sampled_width = 3,
};

// No `exhaustive_up_to` or `most_width` is larger than this.
enum { LARGEST_MULTISET = 4 };

static uint64_t clauses_of_width(int64_t variables, int width) {
    return multiset_count(2 * (uint64_t)variables, width);
}

// Returns the number of different clauses on these variables.
static uint64_t clause_count(const FormulaBounds *bounds, int64_t variables) {
    uint64_t count = 0;
    for (int width = 0; width <= bounds->most_width; width++)
        count += clauses_of_width(variables, width);
    return count;
}

// Adds the clause with this index. Narrow clauses come first, and the literals are numbered from 0
// in the order 1, -1, 2, -2.
static void add_clause(uint64_t index, Instance *formula) {
    const int64_t variables = formula->element_count;
    int width = 0;
    for (; index >= clauses_of_width(variables, width); width++)
        index -= clauses_of_width(variables, width);
    assert(width <= LARGEST_MULTISET);
    int64_t literal_indices[LARGEST_MULTISET];
    multiset_at(2 * (uint64_t)variables, width, index, literal_indices);
    for (int i = 0; i < width; i++) {
        const int64_t variable = literal_indices[i] / 2 + 1;
        rows_add(&formula->rows, literal_indices[i] % 2 == 0 ? variable : -variable);
    }
    rows_end(&formula->rows);
}

static uint64_t count_with_variables(const FormulaBounds *bounds, int64_t variables, int size) {
    return multiset_count(clause_count(bounds, variables), size);
}

static uint64_t formula_count(const FormulaBounds *bounds, int size) {
    if (size > bounds->exhaustive_up_to)
        return SAMPLES_PER_SIZE;
    uint64_t count = 0;
    for (int64_t variables = 0; variables <= bounds->most_variables; variables++)
        count += count_with_variables(bounds, variables, size);
    return count;
}

static void build_exhaustive(const FormulaBounds *bounds, int size, uint64_t index,
                             Instance *formula) {
    assert(size <= LARGEST_MULTISET);
    int64_t variables = 0;
    for (; index >= count_with_variables(bounds, variables, size); variables++)
        index -= count_with_variables(bounds, variables, size);
    formula->element_count = variables;
    int64_t clause_indices[LARGEST_MULTISET];
    multiset_at(clause_count(bounds, variables), size, index, clause_indices);
    for (int i = 0; i < size; i++)
        add_clause((uint64_t)clause_indices[i], formula);
}

// The number of variables grows much more slowly than that of clauses, because a formula with few
// clauses for each variable is nearly always satisfiable.
static void build_sample(const FormulaBounds *bounds, InstanceId *id, Instance *formula) {
    Random *random = &id->random;
    const int32_t variables = random_between(random, 3, 4 + id->size / 8);
    formula->element_count = variables;
    for (int clause = 0; clause < id->size; clause++) {
        const int width =
            random_between(random, least_sampled_width(id), bounds->most_sampled_width);
        for (int i = 0; i < width; i++) {
            const int64_t variable = random_between(random, 1, variables);
            rows_add(&formula->rows, random_below(random, 2) ? variable : -variable);
        }
        rows_end(&formula->rows);
    }
}

static void formula_at(const FormulaBounds *bounds, InstanceId *id, Instance *formula) {
    assert(id->index < formula_count(bounds, id->size));
    if (id->size <= bounds->exhaustive_up_to)
        build_exhaustive(bounds, id->size, id->index, formula);
    else
        build_sample(bounds, id, formula);
}

uint64_t sat_instance_count(int size) {
    return formula_count(&SAT_BOUNDS, size);
}

void sat_instance_at(InstanceId *id, Instance *formula) {
    formula_at(&SAT_BOUNDS, id, formula);
}

uint64_t three_sat_instance_count(int size) {
    return formula_count(&THREE_SAT_BOUNDS, size);
}

// There are eight ways to give signs to the variables of the clause (1, 2, 3).
enum { SIGN_PATTERNS = 8, NO_PATTERN = SIGN_PATTERNS };

// Builds the formula with a clause for each pattern of signs but the one that is left out. Bit i of
// a pattern is set if variable i + 1 is negated.
static void build_sign_patterns(uint64_t left_out, Instance *formula) {
    formula->element_count = 3;
    for (uint64_t signs = 0; signs < SIGN_PATTERNS; signs++)
        if (signs != left_out)
            rows_add_row(&formula->rows,
                         ROW(signs & 1 ? -1 : 1, signs & 2 ? -2 : 2, signs & 4 ? -3 : 3));
}

// Among formulas whose clauses each have three different variables, the smallest no-instance has
// all eight patterns of signs. Any seven of them leave exactly one solution. Random samples would
// hardly ever meet these formulas, so they replace the first samples of their sizes.
void three_sat_instance_at(InstanceId *id, Instance *formula) {
    if (id->size == SIGN_PATTERNS && id->index == 0)
        build_sign_patterns(NO_PATTERN, formula);
    else if (id->size == SIGN_PATTERNS - 1 && id->index < SIGN_PATTERNS)
        build_sign_patterns(id->index, formula);
    else
        formula_at(&THREE_SAT_BOUNDS, id, formula);
}

// ---- 1in3sat

// At the exhaustive sizes a clause is a bit set of variables, and the index of a formula is a bit
// set of clauses. This returns the clause that bit 0 of the index stands for. The empty clause, 0,
// makes any formula a no-instance, so the largest of these sizes leaves it out and starts at 1.
static unsigned first_clause(int variables) {
    return variables == ONE_IN_THREE_EXHAUSTIVE_UP_TO ? 1 : 0;
}

uint64_t one_in_three_instance_count(int size) {
    if (size > ONE_IN_THREE_EXHAUSTIVE_UP_TO)
        return SAMPLES_PER_SIZE;
    const unsigned possible_clauses = (1U << size) - first_clause(size);
    return (uint64_t)1 << possible_clauses;
}

static void build_one_in_three_exhaustive(int variables, uint64_t index, Instance *formula) {
    for (unsigned bit = 0; index >> bit != 0; bit++) {
        if (!(index >> bit & 1))
            continue;
        const unsigned clause = first_clause(variables) + bit;
        for (int variable = 0; variable < variables; variable++)
            if (clause >> variable & 1)
                rows_add(&formula->rows, variable + 1);
        rows_end(&formula->rows);
    }
}

static void build_one_in_three_sample(InstanceId *id, Instance *formula) {
    Random *random = &id->random;
    const int variables = id->size;
    const int clauses = random_between(random, 2, variables);
    for (int clause = 0; clause < clauses; clause++) {
        const int width = random_between(random, least_sampled_width(id), 3);
        subset_add_row(variables, width, subset_random_index(variables, width, random),
                       &formula->rows);
    }
}

void one_in_three_instance_at(InstanceId *id, Instance *formula) {
    assert(id->index < one_in_three_instance_count(id->size));
    formula->element_count = id->size;
    if (id->size <= ONE_IN_THREE_EXHAUSTIVE_UP_TO)
        build_one_in_three_exhaustive(id->size, id->index, formula);
    else
        build_one_in_three_sample(id, formula);
}
