// The portfolio: a heuristic and the exact search take turns on each thread. The heuristic finds
// good lines early, which lets the exact search skip more. The exact search supplies the proof.
// Most solvers end by calling one of the functions here.
//
// Each of them returns when the run has stopped, or when neither search has anything left to do.
// All results go to the run: lines with their true values, and the upper bounds that exact.h
// describes.
#ifndef HP_SEARCH_PORTFOLIO_H
#define HP_SEARCH_PORTFOLIO_H

#include "search/engine.h"

// A search that offers ever better lines to the run, and proves nothing.
typedef struct {
    // Does one job for this worker, and returns true if the worker should be given another. The
    // workers are numbered from 0 and call it at the same time. The very first job should be quick,
    // because nothing else starts until it is done.
    bool (*step)(void *context, unsigned worker, Meter *meter);
    void *context;
} Heuristic;

// Solves with this heuristic, and with the exact search on the engines of `maker`. If
// `heuristic.step` is NULL, the exact search works alone.
//
// `proof_percent` is the exact search's share of the nodes. Below 50, only the first thread has an
// exact search, and the share is of that thread's nodes. From 50 on, every thread has one. Even
// with a share of 0, the exact search gets one short turn, and it takes over when the heuristic has
// no more jobs.
void portfolio_solve(Run *run, Heuristic heuristic, EngineMaker maker, unsigned proof_percent);

// Calls portfolio_solve with ever wider beams as the heuristic (see iterative_beam.c).
void portfolio_solve_with_beams(Run *run, EngineMaker maker, unsigned proof_percent);

// Does the same, but the beams have an engine of their own. That one may leave moves out, or spend
// more time on its estimates.
void portfolio_solve_with_beam_engine(Run *run, EngineMaker for_beams, EngineMaker for_proof,
                                      unsigned proof_percent);

// Returns the bytes that the heuristic may use on each worker. The rest of the run's memory is kept
// for the exact search's table.
size_t portfolio_worker_bytes(const Run *run);

#endif
