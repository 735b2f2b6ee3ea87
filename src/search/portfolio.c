#include "search/portfolio.h"

#include "base/numeric.h"
#include "search/exact.h"

enum { FIRST_TURN_NODES = 2000, LEAST_TURN_NODES = 20000 };

typedef struct {
    Run *run;
    Heuristic heuristic;
    unsigned proof_percent;
    // The first worker's
    Meter meter;
    Exact *exact;
    bool improving;
    uint64_t proof_nodes;
} Portfolio;

size_t portfolio_worker_bytes(const Run *run) {
    return run->memory->limit / 5 * 2 / run->threads;
}

static void prove(Portfolio *portfolio, uint64_t nodes) {
    const uint64_t before = portfolio->meter.nodes;
    if (portfolio->exact && !exact_continue(portfolio->exact, &portfolio->meter, nodes)) {
        exact_free(portfolio->exact);
        portfolio->exact = NULL;
    }
    portfolio->proof_nodes += portfolio->meter.nodes - before;
}

static void improve(Portfolio *portfolio) {
    portfolio->improving =
        portfolio->heuristic.step(portfolio->heuristic.context, 0, &portfolio->meter);
}

static void lead(Portfolio *portfolio) {
    while ((portfolio->improving || portfolio->exact) && meter_spend(&portfolio->meter, 0)) {
        const bool proof_is_due =
            portfolio->proof_nodes * 100 < portfolio->meter.nodes * portfolio->proof_percent;
        if (portfolio->exact && (proof_is_due || !portfolio->improving))
            prove(portfolio, LEAST_TURN_NODES);
        else
            improve(portfolio);
    }
}

static void work(void *context, unsigned worker) {
    Portfolio *portfolio = context;
    if (worker == 0) {
        lead(portfolio);
        return;
    }
    Meter meter = {.run = portfolio->run};
    while (meter_spend(&meter, 0) &&
           portfolio->heuristic.step(portfolio->heuristic.context, worker, &meter))
        continue;
    meter_flush(&meter);
}

void portfolio_solve(Run *run, Heuristic heuristic, EngineMaker maker, unsigned proof_percent) {
    Portfolio portfolio = {
        .run = run, .heuristic = heuristic, .proof_percent = proof_percent, .meter.run = run};
    // An easy puzzle ends here, before any thread starts.
    if (heuristic.step)
        improve(&portfolio);
    if (meter_spend(&portfolio.meter, 0)) {
        const size_t table_bytes = run->memory->limit / 5 * (heuristic.step ? 3 : 5);
        portfolio.exact = exact_new(run, maker, table_bytes);
        prove(&portfolio, FIRST_TURN_NODES);
    }
    if (!run_stopped(run))
        threads_run(portfolio.improving ? run->threads : 1, work, &portfolio);
    exact_free(portfolio.exact);
    meter_flush(&portfolio.meter);
}
