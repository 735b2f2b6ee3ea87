#include "search/portfolio.h"

#include "base/numeric.h"
#include "search/exact.h"

enum { FIRST_TURN_NODES = 2000, LEAST_TURN_NODES = 20000, PERCENT_FOR_ALL_THREADS = 50 };

typedef struct Portfolio Portfolio;

typedef struct {
    const Portfolio *portfolio;
    unsigned number;
    Meter meter;
    Exact *exact;
    bool improving;
    uint64_t proof_nodes;
} Worker;

struct Portfolio {
    Run *run;
    Heuristic heuristic;
    EngineMaker maker;
    unsigned proof_percent;
    SharedTable *table;
    Worker first;
};

size_t portfolio_worker_bytes(const Run *run) {
    return run->memory->limit / 5 * 2 / run->threads;
}

static void prove(Worker *worker, uint64_t nodes) {
    const uint64_t before = worker->meter.nodes;
    if (worker->exact && !exact_continue(worker->exact, &worker->meter, nodes)) {
        exact_free(worker->exact);
        worker->exact = NULL;
    }
    worker->proof_nodes += worker->meter.nodes - before;
}

static void improve(Worker *worker) {
    const Heuristic *heuristic = &worker->portfolio->heuristic;
    worker->improving = heuristic->step(heuristic->context, worker->number, &worker->meter);
}

static void take_turns(Worker *worker) {
    while ((worker->improving || worker->exact) && meter_spend(&worker->meter, 0)) {
        const bool proof_is_due =
            worker->proof_nodes * 100 < worker->meter.nodes * worker->portfolio->proof_percent;
        if (worker->exact && (proof_is_due || !worker->improving))
            prove(worker, LEAST_TURN_NODES);
        else
            improve(worker);
    }
}

static void work(void *context, unsigned number) {
    Portfolio *portfolio = context;
    if (number == 0) {
        take_turns(&portfolio->first);
        return;
    }
    Worker worker = {
        portfolio, number, {.run = portfolio->run}, NULL, portfolio->heuristic.step != NULL, 0};
    if (portfolio->table && portfolio->proof_percent >= PERCENT_FOR_ALL_THREADS)
        worker.exact = exact_new(portfolio->run, portfolio->maker, portfolio->table, number);
    take_turns(&worker);
    exact_free(worker.exact);
    meter_flush(&worker.meter);
}

void portfolio_solve(Run *run, Heuristic heuristic, EngineMaker maker, unsigned proof_percent) {
    Portfolio portfolio = {run, heuristic, maker, proof_percent, NULL, {.meter.run = run}};
    Worker *first = &portfolio.first;
    first->portfolio = &portfolio;
    // An easy puzzle ends here, before any thread starts.
    if (heuristic.step)
        improve(first);
    if (meter_spend(&first->meter, 0)) {
        const size_t table_bytes = run->memory->limit / 5 * (heuristic.step ? 3 : 5);
        portfolio.table = shared_table_new(
            run->memory, table_bytes, proof_percent >= PERCENT_FOR_ALL_THREADS ? run->threads : 1);
        first->exact = portfolio.table ? exact_new(run, maker, portfolio.table, 0) : NULL;
        prove(first, FIRST_TURN_NODES);
    }
    if (!run_stopped(run))
        threads_run(run->threads, work, &portfolio);
    exact_free(first->exact);
    shared_table_free(portfolio.table);
    meter_flush(&first->meter);
}
