// Shares numbers out among bins, so that each is filled exactly.
#ifndef HP_PROBLEMS_NUMBERS_BINS_H
#define HP_PROBLEMS_NUMBERS_BINS_H

#include "problems/problem.h"

// The numbers are positive, and add up to the same as the sizes. Adds a row for each bin.
Decision bins_fill(Row numbers, Row sizes, Meter *meter, Rows *contents);

// Are these the same numbers, as often each? If not, the reason names one.
Decision check_same_numbers(Row wanted, Row given, Memory *memory, char *reason);

#endif
