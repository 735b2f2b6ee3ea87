#include "search/set_cover/cover_bound.h"

#include <math.h>
#include <string.h>

// A step is this share of what would reach the goal if the bound were linear. It grows after a step
// that has helped, and shrinks after FAILURES_PER_SHRINK that have not.
static const double FIRST_STEP_SHARE = 0.1, MOST_STEP_SHARE = 2, GROWTH = 1.1, SHRINKAGE = 0.66;
enum { FAILURES_PER_SHRINK = 10 };
// The weight of the latest choice of sets in their running average.
static const double LATEST_WEIGHT = 0.05;

size_t cover_bound_sets(double value) {
    const double margin = 1e-6;
    return value > 0 ? (size_t)ceil(value - margin) : 0;
}

// Works out the reduced costs, and returns the bound.
static double evaluate(const CoverProblem *problem, const double *prices, double *reduced_costs) {
    double value = 0;
    for (size_t element = 0; element < problem->elements.count; element++)
        value += prices[element];
    for (size_t set = 0; set < problem->sets.count; set++) {
        double cost = 1;
        FOR_EACH_INDEX (element, &problem->sets, set)
            cost -= prices[*element];
        reduced_costs[set] = cost;
        value += cost < 0 ? cost : 0;
    }
    return value;
}

// The sets with negative costs are the relaxation's choice. This averages that into the shares, and
// into each element's shortfall, which is 1 minus the shares of its sets.
static void average_in(const CoverProblem *problem, const double *reduced_costs, double weight,
                       double *shares, double *shortfalls) {
    for (size_t element = 0; element < problem->elements.count; element++)
        shortfalls[element] += weight * (1 - shortfalls[element]);
    for (size_t set = 0; set < problem->sets.count; set++) {
        shares[set] += weight * ((reduced_costs[set] < 0) - shares[set]);
        if (reduced_costs[set] < 0)
            FOR_EACH_INDEX (element, &problem->sets, set)
                shortfalls[*element] -= weight;
    }
}

// Moves the prices along the shortfalls, so far that a linear bound would rise by `rise`.
static void move_prices(const CoverProblem *problem, const double *shortfalls, double rise,
                        double *prices) {
    double norm = 1e-9;
    for (size_t element = 0; element < problem->elements.count; element++)
        if (shortfalls[element] > 0 || problem->prices[element] > 0)
            norm += shortfalls[element] * shortfalls[element];
    const double step = rise / norm;
    for (size_t element = 0; element < problem->elements.count; element++) {
        const double price = problem->prices[element] + step * shortfalls[element];
        prices[element] = price < 0 ? 0 : price < 1 ? price : 1;
    }
}

bool cover_bound_open(CoverBound *bound, CoverProblem *problem, size_t enough, int steps,
                      Meter *meter) {
    const size_t sets = problem->sets.count;
    const size_t elements = problem->elements.count;
    double *block = memory_alloc(meter->run->memory, 3 * sets + 2 * elements, sizeof(double));
    *bound = (CoverBound){.reduced_costs = block};
    if (!block)
        return false;
    bound->shares = block + sets;
    double *costs = block + 2 * sets;
    double *prices = block + 3 * sets;
    double *shortfalls = prices + elements;
    bound->value = evaluate(problem, problem->prices, bound->reduced_costs);
    average_in(problem, bound->reduced_costs, 1, bound->shares, shortfalls);
    double step_share = FIRST_STEP_SHARE;
    for (int step = 0, failures = 0;
         step < steps && cover_bound_sets(bound->value) < enough &&
         meter_work(meter, index_lists_total(&problem->sets) * sizeof(double));
         step++) {
        move_prices(problem, shortfalls, step_share * ((double)enough - bound->value), prices);
        const double value = evaluate(problem, prices, costs);
        average_in(problem, costs, fmax(LATEST_WEIGHT, 1.0 / (step + 2)), bound->shares,
                   shortfalls);
        if (value > bound->value) {
            bound->value = value;
            memcpy(problem->prices, prices, elements * sizeof(double));
            memcpy(bound->reduced_costs, costs, sets * sizeof(double));
            step_share = fmin(step_share * GROWTH, MOST_STEP_SHARE);
            failures = 0;
        } else if (++failures % FAILURES_PER_SHRINK == 0) {
            step_share *= SHRINKAGE;
        }
    }
    return true;
}

void cover_bound_close(CoverBound *bound) {
    memory_free(bound->reduced_costs);
}
