// The lists of small formulas. Their size is the number of clauses; in 1-in-3 SAT, of variables.
#ifndef HP_PROBLEMS_FORMULAS_ENUMERATE_FORMULAS_H
#define HP_PROBLEMS_FORMULAS_ENUMERATE_FORMULAS_H

#include "problems/problem.h"

enum { SAT_LARGEST_WHOLE = 2, THREE_SAT_LARGEST_WHOLE = 3, ONE_IN_THREE_LARGEST_WHOLE = 3 };

uint64_t sat_count(int size);
void sat_list(InstanceId *place, Instance *instance);
uint64_t three_sat_count(int size);
void three_sat_list(InstanceId *place, Instance *instance);
uint64_t one_in_three_count(int size);
void one_in_three_list(InstanceId *place, Instance *instance);

#endif
