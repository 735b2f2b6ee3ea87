// The heuristic of portfolio_solve_with_beams.
#include "base/numeric.h"
#include "base/random.h"
#include "search/beam.h"
#include "search/portfolio.h"

typedef struct {
    EngineMaker maker;
    Engine *engines[MOST_THREADS];
    Lock lock;
    size_t next_width;
    size_t most_width; // as memory allows
    uint64_t passes;
    double progress_per_width; // of the latest pass
} Widening;

// A pass that the budget cuts short is wasted, so the last ones narrow again.
static size_t choose_width(Widening *widening, const Run *run) {
    size_t width = min_size(widening->next_width, widening->most_width);
    const double left = 0.9 * (1 - run_progress(run));
    if ((double)width * widening->progress_per_width > left)
        return min_size(width, 1 + (size_t)(left / widening->progress_per_width));
    widening->next_width = width * 2;
    return width;
}

static bool widen(void *context, unsigned worker, Meter *meter) {
    Widening *widening = context;
    Run *run = meter->run;
    if (!widening->engines[worker])
        widening->engines[worker] = widening->maker.make(widening->maker.context, run->memory);
    lock_take(&widening->lock);
    const size_t width = choose_width(widening, run);
    Random random = random_stream(run->seed, widening->passes++);
    lock_release(&widening->lock);
    if (!widening->engines[worker] || width == 0)
        return false;

    const double progress = run_progress(run);
    const uint64_t nodes = meter->nodes;
    const bool fitted = beam_search(widening->engines[worker], meter, width, random_next(&random),
                                    portfolio_worker_bytes(run));
    lock_take(&widening->lock);
    if (fitted)
        widening->progress_per_width = (run_progress(run) - progress) / (double)width;
    else
        widening->most_width = min_size(widening->most_width, width * 3 / 4);
    lock_release(&widening->lock);
    // A beam with more places than there were states has seen all that a beam can.
    return !fitted || meter->nodes - nodes >= width;
}

void portfolio_solve_with_beams_of(Run *run, EngineMaker for_beams, EngineMaker for_proof,
                                   unsigned proof_percent) {
    Widening widening = {
        .maker = for_beams, .lock = LOCK_FREE, .next_width = 1, .most_width = SIZE_MAX / 4};
    portfolio_solve(run, (Heuristic){widen, &widening}, for_proof, proof_percent);
    for (size_t worker = 0; worker < COUNT_OF(widening.engines); worker++)
        engine_free(widening.engines[worker]);
}

void portfolio_solve_with_beams(Run *run, EngineMaker maker, unsigned proof_percent) {
    portfolio_solve_with_beams_of(run, maker, maker, proof_percent);
}
