#include "games/samegame/population/population.h"

#include "base/numeric.h"
#include "games/samegame/bitboard/engine.h"
#include "games/samegame/population/epoch.h"
#include "games/samegame/population/sweep_job.h"
#include "search/portfolio.h"

enum {
    // The members may take a 64th of the memory, but their capacity stays within this range.
    MEMBER_MEMORY_DIVISOR = 64,
    MIN_MEMBER_CAPACITY = 32,
    MAX_MEMBER_CAPACITY = 512,
    // The search uses fewer threads if that gives each the memory for a sweep of this width.
    MIN_WIDTH_PER_THREAD = 8,

    // A search that may end early starts with an epoch of this size, and triples it each time.
    FIRST_EPOCH_NODES = 20000,
    EPOCH_GROWTH = 3,
    // The cache is made only once this much of the budget is spent, so that a puzzle which is
    // solved at once does not pay for its page faults.
    CACHE_AFTER_PERCENT = 1,
};

// Once this share of an epoch is spent, no more lines are started, unless the population is empty.
static const double MAX_PROGRESS_FOR_STARTS = 0.5;

typedef struct {
    uint64_t number;
    uint64_t first_node; // The run's count of nodes when the epoch began.
    uint64_t nodes;      // The length of the epoch, or 0 if it lasts for the whole run.
    EpochPlan plan;
} Epoch;

typedef struct {
    SweepJobContext context;
    Run *run;
    Sweeper *sweepers[MAX_THREADS]; // Each worker makes its own when it first needs it.

    // The lock guards all the fields after it.
    Lock lock;
    uint64_t job_count; // The number of jobs so far, which seeds the next one.
    ForecastCache *cache;
    size_t reserved_cache_bytes; // These are kept for the cache until it is made.
    Epoch epoch;
    int start_count; // The number of jobs that have been told to start a line in this epoch.
    Niches niches;
    PopulationMember members[]; // This is the storage of `niches`.
} Population;

// What is needed to put a job's lines in the population.
typedef struct {
    uint64_t epoch; // Other threads may begin a new epoch while the job works.
    Ancestry ancestry;
} JobOrigin;

// The very first job is a sweep of width 1, so that the run has an answer at once. It belongs to no
// epoch, and so its line does not join the population.
enum { NO_EPOCH = 0 };

// Empties the population for an epoch of this many nodes. With 0 it takes the whole budget.
static void begin_epoch(Population *population, uint64_t nodes) {
    const double planned_nodes = nodes > 0 ? (double)nodes : epoch_budget_nodes(population->run);
    population->epoch = (Epoch){.number = population->epoch.number + 1,
                                .first_node = atomic_load(&population->run->nodes),
                                .nodes = nodes,
                                .plan = epoch_plan(&population->context, planned_nodes)};
    assert(population->epoch.number != NO_EPOCH);
    population->start_count = population->niches.count = 0;
}

// Returns the share of the epoch that is spent. It is 1 or more once the epoch is over.
static double epoch_progress(const Population *population) {
    const Epoch *epoch = &population->epoch;
    if (epoch->nodes == 0)
        return run_progress(population->run);
    return (double)(atomic_load(&population->run->nodes) - epoch->first_node) /
           (double)epoch->nodes;
}

// Makes the cache once it is due, and returns it. Returns NULL while there is none.
static ForecastCache *cache_for_job(Population *population) {
    Run *run = population->run;
    if (population->reserved_cache_bytes > 0 && run_progress(run) * 100 >= CACHE_AFTER_PERCENT) {
        population->cache = forecast_cache_new(run->memory, population->reserved_cache_bytes);
        population->reserved_cache_bytes = 0;
    }
    return population->cache;
}

// Plans the next job, and begins a new epoch if one is due. The caller holds the lock.
static JobOrigin plan_next_job(Population *population, SweepJob *job) {
    const uint64_t job_number = population->job_count++;
    Random random = random_stream(population->run->seed, job_number);
    if (population->epoch.nodes > 0 && epoch_progress(population) >= 1)
        begin_epoch(population, population->epoch.nodes * EPOCH_GROWTH);
    const SweepJobContext *context = &population->context;
    const EpochPlan *plan = &population->epoch.plan;
    const double progress = epoch_progress(population);
    const EpochStage stage = epoch_stage(plan, progress, &random);
    const bool wants_start =
        population->start_count < plan->starts && progress < MAX_PROGRESS_FOR_STARTS;
    JobOrigin origin = {.epoch = population->epoch.number};
    if (job_number == 0) {
        origin.epoch = NO_EPOCH;
        sweep_job_init(job, context, random, 1, (PartialBonus){0});
        sweep_job_plan_first_answer(job);
    } else if (population->niches.count == 0 || wants_start) {
        sweep_job_init(job, context, random, plan->start_width, stage.ranking.partial_bonus);
        origin.ancestry.island = population->start_count % plan->islands;
        sweep_job_plan_start(job, population->start_count++);
    } else {
        const PopulationMember *member = niches_choose(&population->niches, &stage.ranking);
        const PopulationMember *mate = niches_draw_mate(&population->niches, member, &random);
        origin.ancestry = member->ancestry;
        sweep_job_init(job, context, random, stage.retry_width, stage.ranking.partial_bonus);
        sweep_job_plan_retry(job, member, mate);
    }
    job->plan.cache = cache_for_job(population);
    return origin;
}

// Lets a job's line compete for its niche. Returns true if it was kept.
static bool store_line(Population *population, const SweepJob *job, JobOrigin origin,
                       const BitLine *line) {
    if (line->proxy_score == BIT_LINE_UNFINISHED)
        return false;
    const PopulationMember member =
        population_member_of(population->context.puzzle, line, origin.ancestry);
    lock_take(&population->lock);
    const bool is_kept = origin.epoch == population->epoch.number &&
                         niches_add(&population->niches, &member, job->plan.partial_bonus);
    lock_release(&population->lock);
    return is_kept;
}

// Offers the line to the run, at its value by the puzzle's own rules.
static void offer_line(const Population *population, const BitLine *line) {
    MoveList moves = {.memory = population->run->memory};
    const Value value = bit_line_value(population->context.puzzle, line);
    if (value >= run_wanted(population->run) && bit_line_to_moves(line, &moves))
        run_offer(population->run, &moves, value);
    moves_free(&moves);
}

// Does one job for a worker of the portfolio. Returns false if memory ran out.
static bool do_job(void *context, unsigned worker, Meter *meter) {
    Population *population = context;
    assert(worker < COUNT_OF(population->sweepers));
    if (!population->sweepers[worker])
        population->sweepers[worker] = sweeper_new(population->run->memory);
    if (!population->sweepers[worker])
        return false;
    SweepJob job;
    meter_flush(meter); // The epoch's progress must include this worker's nodes.
    lock_take(&population->lock);
    const JobOrigin origin = plan_next_job(population, &job);
    lock_release(&population->lock);

    // Retries often come back to the same near miss. Only a new one is worth more sweeps.
    bool has_new_line = false;
    do {
        SweepLines lines;
        if (!sweep_job_search(&job, population->sweepers[worker], meter, &lines))
            return false;
        has_new_line |= store_line(population, &job, origin, &lines.highest_rated);
        store_line(population, &job, origin, &lines.highest_scoring);
        offer_line(population, &lines.highest_scoring);
    } while (has_new_line && !run_stopped(population->run) && sweep_job_plan_ending(&job));
    return true;
}

// Divides the memory among the members, the cache and the sweeps, and returns an empty population.
// Returns NULL if there is not enough for even the narrowest sweep.
static Population *population_new(const BitPuzzle *puzzle, Run *run) {
    const size_t affordable = run->memory->limit / MEMBER_MEMORY_DIVISOR / sizeof(PopulationMember);
    const size_t capacity =
        max_size(MIN_MEMBER_CAPACITY, min_size(affordable, MAX_MEMBER_CAPACITY));
    Population *population =
        memory_alloc(run->memory, 1, sizeof *population + capacity * sizeof(PopulationMember));
    // With little memory, a few threads that can sweep do better than many that cannot.
    while (run->threads > 1 &&
           sweep_max_width(portfolio_worker_bytes(run), puzzle->tiles) < MIN_WIDTH_PER_THREAD)
        run->threads--;
    // The cache may take up to half of the workers' memory.
    const size_t worker_bytes = portfolio_worker_bytes(run);
    const size_t cache_bytes =
        forecast_cache_bytes(epoch_budget_nodes(run), worker_bytes / 2 * run->threads);
    const uint32_t max_width =
        sweep_max_width(worker_bytes - cache_bytes / run->threads, puzzle->tiles);
    if (!population || max_width == 0) {
        memory_free(population);
        return NULL;
    }
    population->run = run;
    population->reserved_cache_bytes = cache_bytes;
    population->niches = (Niches){.members = population->members, .capacity = (int)capacity};
    population->lock = (Lock)LOCK_INITIALIZER;
    sweep_job_context_init(&population->context, puzzle, max_width);
    return population;
}

static void population_free(Population *population) {
    for (size_t worker = 0; worker < COUNT_OF(population->sweepers); worker++)
        sweeper_free(population->sweepers[worker]);
    memory_free(population->cache);
    memory_free(population);
}

void population_solve(const BitPuzzle *puzzle, Run *run, unsigned proof_percent) {
    assert(proxy_scoring_supports(puzzle->options, puzzle->colours));
    Population *population = population_new(puzzle, run);
    if (!population) {
        portfolio_solve_with_beams(run, bit_engine_maker(puzzle), proof_percent);
        return;
    }
    // A search can end early if its goal names a value that is enough. It can also do so with one
    // point for each tile, since no line then beats one that clears the board. Such a search begins
    // with a short epoch, in case the puzzle is easy.
    const bool may_end_early =
        run->thresholds.stop_at != TOP_VALUE || puzzle->options->scoring.exponent == 1;
    begin_epoch(population, may_end_early ? FIRST_EPOCH_NODES : 0);
    if (run->start) {
        // The caller has given a line to improve on.
        const BitLine given = bit_line_from_moves(puzzle, &population->context.proxy, run->start);
        const PopulationMember member = population_member_of(puzzle, &given, (Ancestry){0});
        niches_add(&population->niches, &member, (PartialBonus){0});
    }
    const Heuristic heuristic = {.step = do_job, .context = population};
    portfolio_solve(run, heuristic, bit_quick_engine_maker(puzzle), proof_percent);
    population_free(population);
}
