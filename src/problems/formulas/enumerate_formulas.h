// The enumerations of small formulas. Each pair of functions here is the `instance_count` and the
// `instance_at` of one Problem. The size of a formula is its number of clauses in sat and 3sat, and
// its number of variables in 1in3sat.
#ifndef HP_PROBLEMS_FORMULAS_ENUMERATE_FORMULAS_H
#define HP_PROBLEMS_FORMULAS_ENUMERATE_FORMULAS_H

#include "problems/problem.h"

enum {
    SAT_EXHAUSTIVE_UP_TO = 2,
    THREE_SAT_EXHAUSTIVE_UP_TO = 3,
    ONE_IN_THREE_EXHAUSTIVE_UP_TO = 3,
};

uint64_t sat_instance_count(int size);
void sat_instance_at(InstanceId *id, Instance *formula);

uint64_t three_sat_instance_count(int size);
void three_sat_instance_at(InstanceId *id, Instance *formula);

uint64_t one_in_three_instance_count(int size);
void one_in_three_instance_at(InstanceId *id, Instance *formula);

#endif
