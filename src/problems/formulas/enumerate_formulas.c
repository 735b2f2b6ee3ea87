#include "problems/formulas/enumerate_formulas.h"

#include "base/numeric.h"
#include "problems/enumerate.h"

// Every multiset of clauses, for each number of variables in turn.
typedef struct {
    int exhaustive_up_to;
    int most_variables, widest;
} Family;

static const Family SAT_FAMILY = {SAT_LARGEST_WHOLE, 2, 4};
static const Family THREE_SAT_FAMILY = {THREE_SAT_LARGEST_WHOLE, 2, 3};

enum { MOST_ITEMS = 4, FULL_CLAUSES = 8 };

static uint64_t clauses_of_width(int64_t variables, int width) {
    return multiset_count(2 * (uint64_t)variables, width);
}

static uint64_t clause_count(const Family *family, int64_t variables) {
    uint64_t count = 0;
    for (int width = 0; width <= family->widest; width++)
        count += clauses_of_width(variables, width);
    return count;
}

static void add_clause(uint64_t index, Instance *instance) {
    int width = 0;
    for (; index >= clauses_of_width(instance->element_count, width); width++)
        index -= clauses_of_width(instance->element_count, width);
    int64_t items[MOST_ITEMS];
    multiset_at(2 * (uint64_t)instance->element_count, width, index, items);
    for (int i = 0; i < width; i++)
        rows_add(&instance->rows, (items[i] / 2 + 1) * (items[i] % 2 ? -1 : 1));
    rows_end(&instance->rows);
}

static uint64_t family_count(const Family *family, int size) {
    if (size > family->exhaustive_up_to)
        return SAMPLES_PER_SIZE;
    uint64_t count = 0;
    for (int64_t variables = 0; variables <= family->most_variables; variables++)
        count += multiset_count(clause_count(family, variables), size);
    return count;
}

static void list_whole(const Family *family, const InstanceId *place, Instance *instance) {
    uint64_t index = place->index;
    for (uint64_t here;
         index >=
         (here = multiset_count(clause_count(family, instance->element_count), place->size));
         instance->element_count++)
        index -= here;
    int64_t clauses[MOST_ITEMS];
    multiset_at(clause_count(family, instance->element_count), place->size, index, clauses);
    for (int i = 0; i < place->size; i++)
        add_clause((uint64_t)clauses[i], instance);
}

// Half of the samples have short clauses too, or few would be no-instances.
static void list_sample(int widest, InstanceId *place, Instance *instance) {
    Random *random = &place->random;
    instance->element_count = random_between(random, 3, 4 + place->size / 8);
    const int narrowest = place->index % 2 ? 3 : 1;
    for (int clause = 0; clause < place->size; clause++) {
        const int width = random_between(random, narrowest, widest);
        for (int i = 0; i < width; i++) {
            const int64_t variable = random_between(random, 1, (int32_t)instance->element_count);
            rows_add(&instance->rows, random_below(random, 2) ? variable : -variable);
        }
        rows_end(&instance->rows);
    }
}

static void list_family(const Family *family, int widest_sampled, InstanceId *place,
                        Instance *instance) {
    if (place->size <= family->exhaustive_up_to)
        list_whole(family, place, instance);
    else
        list_sample(widest_sampled, place, instance);
}

uint64_t sat_count(int size) {
    return family_count(&SAT_FAMILY, size);
}

void sat_list(InstanceId *place, Instance *instance) {
    list_family(&SAT_FAMILY, 6, place, instance);
}

uint64_t three_sat_count(int size) {
    return family_count(&THREE_SAT_FAMILY, size);
}

// The eight clauses on three different variables are the smallest such no-instance. It comes first
// among its size, and so does each seven of them.
void three_sat_list(InstanceId *place, Instance *instance) {
    const bool all = place->size == FULL_CLAUSES && place->index == 0;
    if (!all && !(place->size == FULL_CLAUSES - 1 && place->index < FULL_CLAUSES)) {
        list_family(&THREE_SAT_FAMILY, 3, place, instance);
        return;
    }
    instance->element_count = 3;
    for (uint64_t signs = 0; signs < FULL_CLAUSES; signs++)
        if (all || signs != place->index)
            rows_add_row(&instance->rows,
                         ROW(signs & 1 ? -1 : 1, signs & 2 ? -2 : 2, signs & 4 ? -3 : 3));
}

// A clause is a bit set of variables, and a formula a bit set of clauses. The empty clause settles
// a formula, so only the smallest have it.
static unsigned first_clause(int variables) {
    return variables == ONE_IN_THREE_LARGEST_WHOLE;
}

uint64_t one_in_three_count(int size) {
    return size > ONE_IN_THREE_LARGEST_WHOLE ? SAMPLES_PER_SIZE
                                             : (uint64_t)1 << ((1U << size) - first_clause(size));
}

void one_in_three_list(InstanceId *place, Instance *instance) {
    instance->element_count = place->size;
    if (place->size > ONE_IN_THREE_LARGEST_WHOLE) {
        const int narrowest = place->index % 2 ? 3 : 1;
        for (int clauses = random_between(&place->random, 2, place->size); clauses > 0; clauses--)
            subset_add_random(instance->element_count, random_between(&place->random, narrowest, 3),
                              &place->random, &instance->rows);
        return;
    }
    unsigned clause = first_clause(place->size);
    for (uint64_t chosen = place->index; chosen; chosen >>= 1, clause++) {
        if (chosen % 2 == 0)
            continue;
        for (int variable = 0; variable < place->size; variable++)
            if (clause >> variable & 1)
                rows_add(&instance->rows, variable + 1);
        rows_end(&instance->rows);
    }
}
