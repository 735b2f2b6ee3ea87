#include "reductions/match3/slots.h"

#include <assert.h>

enum { PER_TRUE_VARIABLE = 3 }; // A clause's counter gains this much for each true variable.

// One stage of the circuit. In the functions below, `start` is the counter that the inner sites
// have when the stage begins, apart from what the clauses have gained.
typedef struct {
    const Instance *formula;
    SlotVisitor *visitor;
    int64_t index; // It counts from 0, and the stage sets the variable index + 1.
    int64_t last_site;
} CircuitStage;

// Returns the level of the choice wave, or of the check wave, at a site. The wave rises by six
// levels in three sites. Four of those are at a clause's site, which leaves space for its extra
// slots.
static int64_t choice_level(const CircuitStage *stage, int64_t site) {
    static const int64_t LEVELS_IN_THREE_SITES[] = {0, TRUE_SLOT_LEVEL, 5};
    return LEVELS_PER_STAGE * stage->index + 6 * (site / 3) + LEVELS_IN_THREE_SITES[site % 3];
}

// Returns the level of the step wave at a site, where it has two slots. The wave lies above the
// choice wave. So its slots see what that has added, and it cannot set off an unused choice wave.
static int64_t step_level(const CircuitStage *stage, int64_t site) {
    const int64_t level = LEVELS_PER_STAGE * stage->index + 8 + 2 * site;
    assert(level > choice_level(stage, site + 1));
    return level;
}

static bool is_clause_site(const CircuitStage *stage, int64_t site) {
    return site % 3 == 0 && site > 0 && site < stage->last_site;
}

// Returns true if the site belongs to a clause that has the stage's variable.
static bool has_variable(const CircuitStage *stage, int64_t site) {
    if (!is_clause_site(stage, site))
        return false;
    const Row clause = rows_get(&stage->formula->rows, (size_t)(site / 3 - 1));
    return row_contains(clause, stage->index + 1);
}

// If the site belongs to a clause, widens the set so that it accepts the same counters with one,
// two or three true variables. Only the check wave may depend on how many there are.
static CounterSet allow_true_variables(const CircuitStage *stage, int64_t site, CounterSet set) {
    if (!is_clause_site(stage, site))
        return set;
    const int plain_count = set.count;
    assert(4 * plain_count <= MAX_ACCEPTED_COUNTERS);
    for (int64_t true_variables = 1; true_variables <= 3; true_variables++)
        for (int i = 0; i < plain_count; i++)
            set.items[set.count++] = set.items[i] + PER_TRUE_VARIABLE * true_variables;
    return set;
}

static void visit_slot(const CircuitStage *stage, SlotRole role, int64_t site, int64_t level,
                       CounterSet left, CounterSet right) {
    assert(site >= 0 && site <= stage->last_site && level < slots_level_count(stage->formula));
    const Slot slot = {.role = role,
                       .stage = stage->index,
                       .site = site,
                       .level = level,
                       .left = left,
                       .right = right};
    stage->visitor->visit(stage->visitor, slot);
}

// Each slot of the choice wave pops once its left neighbour has gained 1, while its right neighbour
// has gained nothing yet.
static void visit_choice_wave(const CircuitStage *stage) {
    const int64_t i = stage->index;
    const int64_t start = 2 * i;
    const int64_t end = stage->last_site - 1;
    visit_slot(stage, SLOT_TRUE, 1, choice_level(stage, 1), counter_is(i), counter_is(start));
    for (int64_t site = 2; site < end; site++) {
        const int64_t level = choice_level(stage, site);
        visit_slot(stage, SLOT_PLAIN, site, level,
                   allow_true_variables(stage, site - 1, counter_is(start + 1)),
                   allow_true_variables(stage, site + 1, counter_is(start)));
        if (!has_variable(stage, site))
            continue;
        for (int64_t extra = 1; extra <= PER_TRUE_VARIABLE; extra++)
            visit_slot(stage, SLOT_PLAIN, site, level + extra, counter_is(start + 1),
                       counter_is(start));
    }
    visit_slot(stage, SLOT_PLAIN, end, choice_level(stage, end), counter_is(start + 1),
               counter_is(i));
}

// The step wave has two slots at each site, which wait until the left neighbour has gained its full
// 2. The first always pops then. The second pops only if the right neighbour has gained nothing,
// which means that the choice wave did not pass. Either way the site ends with a gain of 2.
static void visit_step_wave(const CircuitStage *stage) {
    const int64_t i = stage->index;
    const int64_t start = 2 * i;
    const int64_t end = stage->last_site - 1;
    const CounterSet with_or_without_choice = {.items = {start, start + 1}, .count = 2};
    for (int64_t site = 1; site < end; site++) {
        const int64_t level = step_level(stage, site);
        const CounterSet left = site == 1
                                    ? counter_is(i + 1)
                                    : allow_true_variables(stage, site - 1, counter_is(start + 2));
        visit_slot(stage, SLOT_PLAIN, site, level, left,
                   allow_true_variables(stage, site + 1, with_or_without_choice));
        visit_slot(stage, SLOT_PLAIN, site, level + 1, left,
                   allow_true_variables(stage, site + 1, counter_is(start)));
    }
    // The last site has one slot, which lies between the two of its neighbour and pops once that
    // has gained 1. If the choice wave has set it off, it keeps the upper of the two from popping.
    // If not, both pop together, and it follows.
    const int64_t level = step_level(stage, end);
    visit_slot(stage, SLOT_PLAIN, end, level, counter_is(start + 2), counter_is(i));
    visit_slot(stage, SLOT_PLAIN, end + 1, level + 1, counter_is(start + 1), counter_is(0));
    visit_slot(stage, SLOT_PLAIN, end, level + 2, counter_is(start + 2), counter_is(i));
}

// Returns what a site must have gained from true variables for the check wave to pass it.
static int64_t required_gain(const CircuitStage *stage, int64_t site) {
    return is_clause_site(stage, site) ? PER_TRUE_VARIABLE : 0;
}

// The check wave is like a choice wave, except that it accepts only one true variable in a clause.
static void visit_check_wave(const CircuitStage *stage) {
    const int64_t n = stage->index;
    const int64_t start = 2 * n;
    const int64_t end = stage->last_site - 1;
    visit_slot(stage, SLOT_PLAIN, 1, choice_level(stage, 1), counter_is(n + 1), counter_is(start));
    for (int64_t site = 2; site < end; site++)
        visit_slot(stage, SLOT_PLAIN, site, choice_level(stage, site),
                   counter_is(start + 1 + required_gain(stage, site - 1)),
                   counter_is(start + required_gain(stage, site + 1)));
    assert(choice_level(stage, end) == slots_level_count(stage->formula) - 1);
    visit_slot(stage, SLOT_GOAL, end, choice_level(stage, end), counter_is(start + 1),
               counter_is(n));
}

void slots_visit(const Instance *formula, SlotVisitor *visitor) {
    for (int64_t i = 0; i <= formula->element_count; i++) {
        const CircuitStage stage = {.formula = formula,
                                    .visitor = visitor,
                                    .index = i,
                                    .last_site = slots_last_site(formula)};
        // Beyond the outer sites there are no slots, so the counter there is always 0.
        visit_slot(&stage, SLOT_NEXT, 0, choice_level(&stage, 0), counter_is(0), counter_is(2 * i));
        if (i < formula->element_count) {
            visit_choice_wave(&stage);
            visit_step_wave(&stage);
        } else {
            visit_check_wave(&stage);
        }
    }
}
