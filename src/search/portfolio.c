#include "search/portfolio.h"

#include <assert.h>

#include "base/numeric.h"
#include "search/exact.h"

enum {
    // The exact search's first turn is just long enough to settle an easy puzzle.
    FIRST_TURN_NODES = 2000,
    // Its later turns are longer, since each pause costs a scan of the current line.
    TURN_NODES = 20000,
    // From this share of the nodes on, every thread has an exact search.
    PERCENT_FOR_ALL_THREADS = 50,
    // The fifths of the memory that go to the heuristic, if there is one. The table gets the rest.
    HEURISTIC_FIFTHS = 2,
};

typedef struct Portfolio Portfolio;

// What one thread is doing.
typedef struct {
    const Portfolio *portfolio;
    unsigned number;
    Meter meter;
    ExactSearch *exact;   // Its exact search, or NULL if it has none or that has ended.
    bool has_jobs;        // True while the heuristic has more jobs for it.
    uint64_t proof_nodes; // The part of the meter's nodes that the exact search has spent.
} PortfolioWorker;

struct Portfolio {
    Run *run;
    Heuristic heuristic;
    EngineMaker maker;
    unsigned proof_percent;
    SharedTable *table;    // This is NULL if memory ran out, and then there is no exact search.
    PortfolioWorker first; // Worker 0, which starts before the threads do.
};

size_t portfolio_worker_bytes(const Run *run) {
    assert(run->threads > 0);
    return run->memory->limit / 5 * HEURISTIC_FIFTHS / run->threads;
}

static bool proves_on_all_threads(const Portfolio *portfolio) {
    return portfolio->proof_percent >= PERCENT_FOR_ALL_THREADS;
}

static void take_exact_turn(PortfolioWorker *worker, uint64_t nodes) {
    const uint64_t before = worker->meter.nodes;
    if (!exact_continue(worker->exact, &worker->meter, nodes)) {
        exact_free(worker->exact);
        worker->exact = NULL;
    }
    worker->proof_nodes += worker->meter.nodes - before;
}

static void take_heuristic_turn(PortfolioWorker *worker) {
    const Heuristic *heuristic = &worker->portfolio->heuristic;
    worker->has_jobs = heuristic->step(heuristic->context, worker->number, &worker->meter);
}

// Gives each turn to the search that is behind its share. The shares are counted in nodes and not
// in time, so that one thread with a node limit always does the same.
static void take_turns(PortfolioWorker *worker) {
    while ((worker->has_jobs || worker->exact) && meter_spend(&worker->meter, 0)) {
        assert(worker->proof_nodes <= worker->meter.nodes);
        const bool proof_is_due =
            worker->proof_nodes * 100 < worker->meter.nodes * worker->portfolio->proof_percent;
        if (worker->exact && (proof_is_due || !worker->has_jobs))
            take_exact_turn(worker, TURN_NODES);
        else
            take_heuristic_turn(worker);
    }
}

// Does all the work of one thread.
static void work(void *context, unsigned number) {
    Portfolio *portfolio = context;
    if (number == 0) {
        take_turns(&portfolio->first);
        return;
    }
    PortfolioWorker worker = {.portfolio = portfolio,
                              .number = number,
                              .meter = {.run = portfolio->run},
                              .has_jobs = portfolio->heuristic.step != NULL};
    if (portfolio->table && proves_on_all_threads(portfolio))
        worker.exact = exact_new(portfolio->run, portfolio->maker, portfolio->table, number);
    take_turns(&worker);
    exact_free(worker.exact);
    meter_flush(&worker.meter);
}

// Makes the table and the exact search of worker 0, if memory allows, and gives it a short turn.
static void start_exact_search(Portfolio *portfolio) {
    Run *run = portfolio->run;
    const size_t table_fifths = portfolio->heuristic.step ? 5 - HEURISTIC_FIFTHS : 5;
    portfolio->table = shared_table_new(run->memory, run->memory->limit / 5 * table_fifths,
                                        proves_on_all_threads(portfolio) ? run->threads : 1);
    if (portfolio->table)
        portfolio->first.exact = exact_new(run, portfolio->maker, portfolio->table, 0);
    if (portfolio->first.exact)
        take_exact_turn(&portfolio->first, FIRST_TURN_NODES);
}

void portfolio_solve(Run *run, Heuristic heuristic, EngineMaker maker, unsigned proof_percent) {
    assert(proof_percent <= 100);
    assert(run->threads >= 1 && run->threads <= MAX_THREADS);
    Portfolio portfolio = {
        .run = run, .heuristic = heuristic, .maker = maker, .proof_percent = proof_percent};
    PortfolioWorker *first = &portfolio.first;
    *first = (PortfolioWorker){.portfolio = &portfolio, .meter = {.run = run}};
    // Each search gets one turn on this thread, so an easy puzzle ends before any thread starts.
    if (heuristic.step)
        take_heuristic_turn(first);
    if (meter_spend(&first->meter, 0))
        start_exact_search(&portfolio);
    if (!run_stopped(run))
        threads_run(run->threads, work, &portfolio);
    exact_free(first->exact);
    shared_table_free(portfolio.table);
    meter_flush(&first->meter);
}
