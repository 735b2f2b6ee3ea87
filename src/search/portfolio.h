// Runs a heuristic and the exact search side by side.
#ifndef HP_SEARCH_PORTFOLIO_H
#define HP_SEARCH_PORTFOLIO_H

#include "search/engine.h"

// A search that offers ever better lines and proves nothing.
typedef struct {
    // Does one job for this worker; false if the worker has no more. The first job should be quick.
    // Workers run at the same time.
    bool (*step)(void *context, unsigned worker, Meter *meter);
    void *context;
} Heuristic;

// `proof_percent` is the exact search's share of the first thread's nodes, and from 50 on of
// every thread's. Whatever its share, it
// gets one short turn, and it takes over if the heuristic gives up. `heuristic.step` may be NULL.
void portfolio_solve(Run *run, Heuristic heuristic, EngineMaker maker, unsigned proof_percent);

// The same, with ever wider beams as the heuristic.
void portfolio_solve_with_beams(Run *run, EngineMaker maker, unsigned proof_percent);
// The same, where the beams have an engine of their own, which may leave moves out.
void portfolio_solve_with_beams_of(Run *run, EngineMaker for_beams, EngineMaker for_proof,
                                   unsigned proof_percent);

// What one worker's heuristic may use, so that the exact search keeps its part.
size_t portfolio_worker_bytes(const Run *run);

#endif
