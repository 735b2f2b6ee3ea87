// The heuristic of portfolio_solve_with_beams. Each job is one pass of beam search, twice as wide
// as the one before, starting from a width of 1. So there is a first answer at once, and nobody has
// to choose a width: all the narrower passes together cost about as much as the widest.
#include <assert.h>

#include "base/numeric.h"
#include "base/random.h"
#include "search/beam.h"
#include "search/portfolio.h"

// A pass is planned to take at most this much of the budget that is left. The rest is a margin,
// because the cost of a pass is only estimated.
static const double USABLE_SHARE = 0.9;

typedef struct {
    EngineMaker maker;
    Engine *engines[MAX_THREADS]; // Each worker makes its own engine at its first job.
    Lock lock;                    // The lock that guards the fields below.
    size_t next_width;
    size_t most_width; // The limit on the width, which falls whenever a pass runs out of memory.
    uint64_t passes;   // The number of passes that have begun.
    // The share of the budget that the latest pass took, divided by its width.
    double progress_per_width;
} IterativeBeam;

// Returns the width of the next pass, or 0 if not even a width of 1 fits in memory. A pass that the
// budget cuts short is wasted, so the last passes narrow again to fit what is left. The caller
// holds the lock.
static size_t choose_width(IterativeBeam *self, const Run *run) {
    const size_t width = min_size(self->next_width, self->most_width);
    const double left = USABLE_SHARE * (1 - run_progress(run));
    if ((double)width * self->progress_per_width > left)
        return min_size(width, 1 + (size_t)(left / self->progress_per_width));
    self->next_width = width * 2;
    return width;
}

// Makes one pass. Returns true if another pass could do better.
static bool search_next_width(void *context, unsigned worker, Meter *meter) {
    IterativeBeam *self = context;
    Run *run = meter->run;
    assert(worker < COUNT_OF(self->engines));
    if (!self->engines[worker])
        self->engines[worker] = engine_new(self->maker, run->memory);
    lock_take(&self->lock);
    const size_t width = choose_width(self, run);
    Random random = random_stream(run->seed, self->passes++);
    lock_release(&self->lock);
    if (!self->engines[worker] || width == 0)
        return false;

    const double progress_before = run_progress(run);
    const uint64_t nodes_before = meter->nodes;
    const bool fitted = beam_search(self->engines[worker], meter, width, random_next(&random),
                                    portfolio_worker_bytes(run));
    lock_take(&self->lock);
    if (fitted)
        self->progress_per_width = (run_progress(run) - progress_before) / (double)width;
    else
        self->most_width = min_size(self->most_width, width * 3 / 4);
    lock_release(&self->lock);
    // If the pass saw fewer nodes than its width, no layer was ever full, and a wider beam would
    // see nothing more.
    return !fitted || meter->nodes - nodes_before >= width;
}

void portfolio_solve_with_beam_engine(Run *run, EngineMaker for_beams, EngineMaker for_proof,
                                      unsigned proof_percent) {
    // The first limit on the width only keeps the arithmetic on widths from overflowing.
    IterativeBeam self = {
        .maker = for_beams, .lock = LOCK_INITIALIZER, .next_width = 1, .most_width = SIZE_MAX / 4};
    const Heuristic heuristic = {.step = search_next_width, .context = &self};
    portfolio_solve(run, heuristic, for_proof, proof_percent);
    for (size_t worker = 0; worker < COUNT_OF(self.engines); worker++)
        engine_free(self.engines[worker]);
}

void portfolio_solve_with_beams(Run *run, EngineMaker maker, unsigned proof_percent) {
    portfolio_solve_with_beam_engine(run, maker, maker, proof_percent);
}
