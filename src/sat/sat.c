#include "sat/sat.h"

#include "sat/builtin.h"

#ifdef HP_CADICAL
#include <ccadical.h>

#include "base/numeric.h"
#include "sat/bad_alloc.h"
#include "sat/cadical_proof.h"

// These are estimates of the memory that CaDiCaL takes.
enum {
    BYTES_FOR_LEARNING = 100000000,
    BYTES_PER_VARIABLE = 400,
    BYTES_PER_CLAUSE = 200,
    BYTES_PER_LITERAL = 16,
};

// These are the results of ccadical_solve, other than 0 for a search that was stopped.
enum { CADICAL_SATISFIABLE = 10, CADICAL_UNSATISFIABLE = 20 };

// Returns true if what is left of the memory budget should be enough for CaDiCaL.
static bool cadical_fits(const SatSolver *sat) {
    const Cnf *cnf = sat->cnf;
    const size_t estimate = BYTES_FOR_LEARNING + BYTES_PER_VARIABLE * (size_t)cnf->variables +
                            BYTES_PER_CLAUSE * cnf->clauses + BYTES_PER_LITERAL * cnf->count;
    return estimate <= memory_available(sat->meter->run->memory);
}

// CaDiCaL calls this regularly while it searches, and each call counts as one node.
static int cadical_must_stop(void *context) {
    const SatSolver *sat = context;
    if (!meter_spend(sat->meter, 1))
        return true;
    return sat->pause_at_nodes > 0 && sat->meter->nodes >= sat->pause_at_nodes;
}

// CaDiCaL takes its defaults from variables such as CADICAL_FACTOR. Other values of these options
// would make it print, abort on our use of it, overrun the budget, or write a proof of another
// kind. A version that lacks an option ignores it.
static const CadicalOption FIXED_OPTIONS[] = {
    {"quiet", 1},       {"log", 0},           {"check", 0},  {"checkfrozen", 0}, {"factor", 0},
    {"factorcheck", 0}, {"terminateint", 10}, {"binary", 0}, {"lrat", 0},        {"frat", 0},
    {"veripb", 0},      {"idrup", 0},         {"lidrup", 0}};

static void cadical_start(SatSolver *sat) {
    sat->cadical = ccadical_init();
    for (size_t i = 0; i < COUNT_OF(FIXED_OPTIONS); i++)
        ccadical_set_option(sat->cadical, FIXED_OPTIONS[i].name, FIXED_OPTIONS[i].value);
    // If most variables are false, it tries false first, and it keeps restarting often instead of
    // changing to its "stable" mode from time to time.
    ccadical_set_option(sat->cadical, "phase", !sat->mostly_false);
    ccadical_set_option(sat->cadical, "stabilize", !sat->mostly_false);
    ccadical_set_terminate(sat->cadical, sat, cadical_must_stop);
}

// Gives CaDiCaL the clauses that it does not have yet. Returns false if the run must stop first.
static bool cadical_load(SatSolver *sat) {
    enum { LITERALS_PER_CLOCK_CHECK = 4096 };
    assert(sat->loaded_literals <= sat->cnf->count);
    for (; sat->loaded_literals < sat->cnf->count; sat->loaded_literals++) {
        if (sat->loaded_literals % LITERALS_PER_CLOCK_CHECK == 0 && !meter_spend(sat->meter, 0))
            return false;
        ccadical_add(sat->cadical, sat->cnf->literals[sat->loaded_literals]);
    }
    return true;
}

static Decision cadical_solve_or_throw(SatSolver *sat) {
    if (!sat->cadical)
        cadical_start(sat);
    if (!cadical_load(sat))
        return UNDECIDED;
    const int result = ccadical_solve(sat->cadical);
    if (result == CADICAL_UNSATISFIABLE)
        return DECIDED_NO;
    if (result != CADICAL_SATISFIABLE)
        return UNDECIDED;
    // This asks only about positive literals, because the versions of CaDiCaL differ in what they
    // return for a negative one.
    for (Literal variable = 1; variable <= sat->cnf->variables; variable++)
        sat->model[variable] = ccadical_val(sat->cadical, variable) > 0;
    return DECIDED_YES;
}

typedef struct {
    SatSolver *sat;
    Decision decision;
} CadicalCall;

static void make_cadical_call(void *context) {
    CadicalCall *call = context;
    call->decision = cadical_solve_or_throw(call->sat);
}

static Decision cadical_solve(SatSolver *sat) {
    CadicalCall call = {sat, UNDECIDED};
    if (call_catching_bad_alloc(make_cadical_call, &call))
        return call.decision;
    // The exception may have left CaDiCaL halfway through moving its arrays, and releasing it could
    // then free a wrong pointer. So it is abandoned, with its memory.
    sat->cadical = NULL;
    sat->loaded_literals = 0;
    atomic_store(&sat->meter->run->memory->system_failed, true);
    run_stop(sat->meter->run);
    return UNDECIDED;
}

static ssize_t add_to_proof(void *proof, const char *bytes, size_t length) {
    text_add_span(proof, (Span){bytes, length});
    return (ssize_t)length;
}

static void make_proving_call(void *context) {
    CadicalProof *call = context;
    call->result = cadical_prove(call);
}

Decision sat_refute(const Cnf *cnf, Meter *meter, Text *proof) {
    SatSolver sat = {.cnf = cnf, .meter = meter};
    Memory *memory = meter->run->memory;
    if (cnf->failed || !cadical_fits(&sat))
        return UNDECIDED;
    CadicalProof call = {
        .literals = cnf->literals,
        .literal_count = cnf->count,
        .options = FIXED_OPTIONS,
        .option_count = COUNT_OF(FIXED_OPTIONS),
        .must_stop = cadical_must_stop,
        .context = &sat,
        .file = fopencookie(proof, "w", (cookie_io_functions_t){.write = add_to_proof})};
    if (!call.file || !call_catching_bad_alloc(make_proving_call, &call))
        atomic_store(&memory->system_failed, true);
    if (call.file)
        fclose(call.file);
    if (call.result == CADICAL_UNSATISFIABLE && !proof->failed)
        return DECIDED_NO;
    return call.result == CADICAL_SATISFIABLE ? DECIDED_YES : UNDECIDED;
}
#else
Decision sat_refute(const Cnf *cnf, Meter *meter, Text *proof) {
    (void)cnf, (void)meter, (void)proof;
    return UNDECIDED;
}
#endif

bool sat_can_refute(void) {
#ifdef HP_CADICAL
    return true;
#else
    return false;
#endif
}

static Decision choose_and_solve(SatSolver *sat) {
#ifdef HP_CADICAL
    if (cadical_fits(sat))
        return cadical_solve(sat);
#endif
    return builtin_sat_solve(sat->cnf, sat->meter, sat->pause_at_nodes, sat->model);
}

#ifndef NDEBUG
static bool model_satisfies_formula(const SatSolver *sat) {
    bool clause_is_true = false;
    for (size_t i = 0; i < sat->cnf->count; i++) {
        const Literal literal = sat->cnf->literals[i];
        if (literal != 0)
            clause_is_true |= sat_is_true(sat, literal);
        else if (clause_is_true)
            clause_is_true = false;
        else
            return false;
    }
    return true;
}
#endif

Decision sat_solve(SatSolver *sat) {
    const Cnf *cnf = sat->cnf;
    // The formula may have gained variables since the last call, so the model is made anew.
    memory_free(sat->model);
    sat->model =
        memory_alloc(sat->meter->run->memory, (size_t)cnf->variables + 1, sizeof *sat->model);
    if (!sat->model || cnf->failed)
        return UNDECIDED;
    assert(cnf->count == 0 || cnf->literals[cnf->count - 1] == 0);
    const Decision decision = choose_and_solve(sat);
    assert(decision != DECIDED_YES || model_satisfies_formula(sat));
    return decision;
}

void sat_free(SatSolver *sat) {
#ifdef HP_CADICAL
    if (sat->cadical)
        ccadical_release(sat->cadical);
#endif
    memory_free(sat->model);
    *sat = (SatSolver){.cnf = sat->cnf, .meter = sat->meter};
}
