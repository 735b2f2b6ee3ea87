#include "sat/sat.h"

#include "sat/builtin.h"

#ifdef HP_CADICAL
#include <ccadical.h>

// CaDiCaL has no memory limit, so it gets a formula only with this much to spare.
static bool cadical_fits(const SatSolver *sat) {
    const Cnf *cnf = sat->cnf;
    const size_t for_learning = 100000000;
    return for_learning + 400 * (size_t)cnf->variables + 200 * cnf->clauses + 16 * cnf->count <=
           memory_available(sat->meter->run->memory);
}

static int cadical_must_stop(void *context) {
    const SatSolver *sat = context;
    return !meter_spend(sat->meter, 1) ||
           (sat->pause_at_nodes > 0 && sat->meter->nodes >= sat->pause_at_nodes);
}

static Decision cadical_solve(SatSolver *sat) {
    enum { SATISFIABLE = 10, UNSATISFIABLE = 20, LITERALS_PER_CLOCK_CHECK = 4096 };
    if (!sat->cadical) {
        sat->cadical = ccadical_init();
        ccadical_set_option(sat->cadical, "quiet", 1);
        ccadical_set_option(sat->cadical, "phase", !sat->mostly_false);
        ccadical_set_option(sat->cadical, "stabilize", !sat->mostly_false);
        ccadical_set_terminate(sat->cadical, sat, cadical_must_stop);
    }
    for (; sat->loaded < sat->cnf->count; sat->loaded++) {
        if (sat->loaded % LITERALS_PER_CLOCK_CHECK == 0 && !meter_spend(sat->meter, 0))
            return UNDECIDED;
        ccadical_add(sat->cadical, sat->cnf->literals[sat->loaded]);
    }
    const int answer = ccadical_solve(sat->cadical);
    if (answer != SATISFIABLE)
        return answer == UNSATISFIABLE ? DECIDED_NO : UNDECIDED;
    // Versions differ on negative literals.
    for (Literal variable = 1; variable <= sat->cnf->variables; variable++)
        sat->model[variable] = ccadical_val(sat->cadical, variable) > 0;
    return DECIDED_YES;
}
#endif

Decision sat_solve(SatSolver *sat) {
    memory_free(sat->model);
    sat->model = memory_alloc(sat->meter->run->memory, (size_t)sat->cnf->variables + 1, 1);
    if (!sat->model || sat->cnf->failed)
        return UNDECIDED;
#ifdef HP_CADICAL
    if (cadical_fits(sat))
        return cadical_solve(sat);
#endif
    return builtin_sat_solve(sat->cnf, sat->meter, sat->pause_at_nodes, sat->model);
}

void sat_free(SatSolver *sat) {
#ifdef HP_CADICAL
    if (sat->cadical)
        ccadical_release(sat->cadical);
#endif
    memory_free(sat->model);
    *sat = (SatSolver){.cnf = sat->cnf, .meter = sat->meter};
}
