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

    // The remaining constants were tuned on generated boards.
    DROPPED_MATES = 8,  // This many of the best dropped lines may still be mates in a crossover.
    FAILURE_WEIGHT = 5, // In weighted_retries(), a recent failure counts as this many more retries.
};

// Once this share of an epoch is spent, no more lines are started, unless the population is empty.
static const double MAX_PROGRESS_FOR_STARTS = 0.5;

enum { BEFORE_FIRST_ROUND = -1 };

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
    int start_count;  // The number of jobs that have been told to start a line in this epoch.
    int round;        // It is BEFORE_FIRST_ROUND until the first retry.
    double round_end; // The progress of the epoch at which the round ends.
    int active_count; // The number of members that are still retried. They come first.
    int member_count; // The number of all members. The dropped ones follow the active ones.
    int member_capacity;
    PopulationMember members[];
} Population;

// Says where a job's line belongs. Other threads may change the population while the job works, so
// it also says when the job was planned.
typedef struct {
    uint64_t epoch;
    int round;
    int member; // The index of the member that is retried, or one of the two constants below.
} JobTarget;

enum {
    NEW_MEMBER = -1, // The job starts a line.
    // The very first job is a sweep of width 1, so that the run has an answer at once. Its line
    // does not join the population.
    NO_MEMBER = -2,
};

// Empties the population for an epoch of this many nodes. With 0 it takes the whole budget.
static void begin_epoch(Population *population, uint64_t nodes) {
    const double planned_nodes = nodes > 0 ? (double)nodes : epoch_budget_nodes(population->run);
    population->epoch = (Epoch){
        .number = population->epoch.number + 1,
        .first_node = atomic_load(&population->run->nodes),
        .nodes = nodes,
        .plan = epoch_plan(&population->context, planned_nodes, population->member_capacity)};
    population->start_count = population->active_count = population->member_count = 0;
    population->round = BEFORE_FIRST_ROUND;
    population->round_end = 0;
}

// Returns the share of the epoch that is spent. It is 1 or more once the epoch is over.
static double epoch_progress(const Population *population) {
    const Epoch *epoch = &population->epoch;
    if (epoch->nodes == 0)
        return run_progress(population->run);
    return (double)(atomic_load(&population->run->nodes) - epoch->first_node) /
           (double)epoch->nodes;
}

// This is an insertion sort because it must be stable: qsort() may order ties as it likes.
static void sort_best_first(PopulationMember *members, int count) {
    for (int i = 1; i < count; i++) {
        const PopulationMember moved = members[i];
        int place = i;
        for (; place > 0 && members[place - 1].line.proxy_score < moved.line.proxy_score; place--)
            members[place] = members[place - 1];
        members[place] = moved;
    }
}

// Drops the worse lines, and gives the new round an equal share of what is left of the epoch.
static void begin_round(Population *population, double progress) {
    const EpochPlan *plan = &population->epoch.plan;
    sort_best_first(population->members, population->active_count);
    population->round++;
    population->active_count =
        min_i32(population->active_count, epoch_round_size(plan, population->round));
    population->round_end = progress + (1 - progress) / (plan->rounds - population->round);
}

static PopulationMember member_of(const Population *population, const BitLine *line,
                                  unsigned retries) {
    assert(line->proxy_score != BIT_LINE_UNFINISHED);
    return (PopulationMember){.line = *line,
                              .main_group = bit_line_main_group(population->context.puzzle, line),
                              .retries = retries};
}

static void add_member(Population *population, const BitLine *line) {
    assert(population->round == BEFORE_FIRST_ROUND);
    assert(population->active_count < population->member_capacity);
    population->members[population->active_count++] = member_of(population, line, 0);
    population->member_count = population->active_count;
}

// The member for which this returns the least is retried next. A line that has just been improved
// is likely to be improved again, so the retries that have failed since its last gain count for
// more than the earlier ones.
static unsigned weighted_retries(const PopulationMember *member) {
    return member->retries + FAILURE_WEIGHT * member->retries_since_gain;
}

// Draws two members, and returns the better of those that could be the mate of `member`: another
// line whose largest group has the same colour. Returns NULL if neither could.
static const PopulationMember *draw_mate(const Population *population,
                                         const PopulationMember *member, Random *random) {
    const int count = min_i32(population->member_count, population->active_count + DROPPED_MATES);
    const PopulationMember *mate = NULL;
    for (int draw = 0; draw < 2; draw++) {
        const PopulationMember *other = &population->members[random_between(random, 0, count - 1)];
        const bool is_compatible =
            other != member && other->main_group.colour == member->main_group.colour;
        if (is_compatible && (!mate || other->line.proxy_score > mate->line.proxy_score))
            mate = other;
    }
    return mate;
}

// Plans a retry of the member whose turn it is, and returns the index of that member.
static int plan_retry(Population *population, Random random, SweepJob *job) {
    assert(population->active_count > 0 && population->active_count <= population->member_count);
    PopulationMember *members = population->members;
    int chosen = 0;
    for (int i = 1; i < population->active_count; i++)
        if (weighted_retries(&members[i]) < weighted_retries(&members[chosen]))
            chosen = i;
    const PopulationMember *mate = draw_mate(population, &members[chosen], &random);
    const uint32_t width = epoch_round_width(&population->epoch.plan, population->round);
    sweep_job_init(job, &population->context, random, width);
    sweep_job_plan_retry(job, &members[chosen], mate);
    members[chosen].retries++;
    members[chosen].retries_since_gain++;
    return chosen;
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

// Plans the next job, and begins a new epoch or round if one is due. The caller holds the lock.
static JobTarget plan_next_job(Population *population, SweepJob *job) {
    const uint64_t job_number = population->job_count++;
    const Random random = random_stream(population->run->seed, job_number);
    if (population->epoch.nodes > 0 && epoch_progress(population) >= 1)
        begin_epoch(population, population->epoch.nodes * EPOCH_GROWTH);
    const EpochPlan *plan = &population->epoch.plan;
    const double progress = epoch_progress(population);
    const bool wants_start =
        population->start_count < plan->starts && progress < MAX_PROGRESS_FOR_STARTS;
    int member = NEW_MEMBER;
    if (job_number == 0) {
        member = NO_MEMBER;
        sweep_job_init(job, &population->context, random, 1);
        sweep_job_plan_first_answer(job);
    } else if (population->active_count == 0 || wants_start) {
        sweep_job_init(job, &population->context, random, plan->start_width);
        sweep_job_plan_start(job, population->start_count++);
    } else {
        if (progress >= population->round_end && population->round + 1 < plan->rounds)
            begin_round(population, progress);
        member = plan_retry(population, random, job);
    }
    job->plan.cache = cache_for_job(population);
    return (JobTarget){
        .epoch = population->epoch.number, .round = population->round, .member = member};
}

static int worst_active_member(const Population *population) {
    const PopulationMember *members = population->members;
    int worst = 0;
    for (int i = 1; i < population->active_count; i++)
        if (members[i].line.proxy_score < members[worst].line.proxy_score)
            worst = i;
    return worst;
}

// Puts a job's line in the population, if there is a free place or it beats the member that it
// would replace. The caller holds the lock.
static void store_result(Population *population, JobTarget target, const SweepJob *job,
                         const BitLine *line) {
    if (target.member == NO_MEMBER || target.epoch != population->epoch.number ||
        line->proxy_score == BIT_LINE_UNFINISHED)
        return;
    const bool is_retry = target.member != NEW_MEMBER;
    if (is_retry && line->proxy_score <= job->line.proxy_score)
        return;
    if (population->round == BEFORE_FIRST_ROUND &&
        population->active_count < population->member_capacity) {
        add_member(population, line);
        return;
    }
    // A retry normally replaces the member that it retried. But if another thread has begun a round
    // since the job was planned, the members have been sorted and the index is out of date. The
    // line then competes with the worst active member. So does a new line that finds the population
    // full, or the rounds begun.
    const bool keeps_place = is_retry && target.round == population->round;
    const int index = keeps_place ? target.member : worst_active_member(population);
    assert(index >= 0 && index < population->active_count);
    PopulationMember *member = &population->members[index];
    if (line->proxy_score > member->line.proxy_score)
        *member = member_of(population, line, member->retries);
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
    const JobTarget target = plan_next_job(population, &job);
    lock_release(&population->lock);

    BitLine line;
    if (!sweep_job_search(&job, population->sweepers[worker], meter, &line))
        return false;
    lock_take(&population->lock);
    store_result(population, target, &job, &line);
    lock_release(&population->lock);
    offer_line(population, &line);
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
    population->member_capacity = (int)capacity;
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
        add_member(population, &given);
    }
    const Heuristic heuristic = {.step = do_job, .context = population};
    portfolio_solve(run, heuristic, bit_quick_engine_maker(puzzle), proof_percent);
    population_free(population);
}
