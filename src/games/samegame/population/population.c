#include "games/samegame/population/population.h"

#include "base/numeric.h"
#include "games/samegame/population/sweep_job.h"
#include "search/portfolio.h"

enum {
    FEWEST_PLACES = 32, // for members, however little memory there is
    MOST_PLACES = 512,
    FIRST_EPOCH_NODES = 20000,
    EPOCH_GROWTH = 3,
    CACHE_AFTER_PERCENT = 1, // of the budget; a puzzle that ends early is spared its page faults
    // Tuned on generated boards.
    RETIRED_MATES = 8, // the best lines that were dropped may still be crossed with
    LONE_ROUNDS = 2,   // once one line is left
    FAILURE_WEIGHT = 5,
};

static const double WIDTH_GROWTH = 1.5; // from round to round

// The sizes of an epoch, which is one life of a population.
typedef struct {
    uint64_t number;
    uint64_t first_node, nodes; // no `nodes` if it lasts the whole run
    int starts, kept, rounds;
    uint32_t start_width;
    double first_width; // of the first round's sweeps
} Epoch;

typedef struct {
    Brief brief;
    Run *run;
    Sweeper *sweepers[MOST_THREADS];

    // Under the lock
    Lock lock;
    uint64_t jobs;
    ForecastCache *cache;
    size_t cache_bytes; // that wait to become the cache
    Epoch epoch;
    int started, round;
    double round_ends; // as progress through the epoch
    int count;         // of members still in the race
    int stored;        // and those dropped, which follow them
    int places;
    Member members[];
} Population;

// Where a job's line belongs.
typedef struct {
    uint64_t epoch;
    int round;
    int member; // NEW_MEMBER for a start
} Ticket;

enum { NEW_MEMBER = -1, NO_MEMBER = -2 };

static double planned_nodes(const Run *run) {
    // Only the sizes of an epoch depend on these rates. Under a node limit they must not depend on
    // the machine.
    const hp_isa isa = run->node_limit > 0 ? HP_ISA_AVX512 : run->isa;
    const double per_second = isa == HP_ISA_AVX512 ? 2.2e6 : isa == HP_ISA_AVX2 ? 1.7e6 : 0.7e6;
    const double in_time = run->seconds * run->threads * per_second;
    return run->node_limit > 0 && (run->seconds == 0 || (double)run->node_limit < in_time)
               ? (double)run->node_limit
               : in_time;
}

// A larger board is harder to clear, so it needs more tries, and narrower ones. At a small scale
// they are as narrow as pays already. Tuned on generated boards of 300 tiles.
static double narrowing_for(int tiles, double scale) {
    enum { FULL_WIDTH_TILES = 225, HALF_WIDTH_TILES = 300 };
    if (scale < 0.25)
        return 1;
    const int extra = clamp_i32(tiles, FULL_WIDTH_TILES, HALF_WIDTH_TILES) - FULL_WIDTH_TILES;
    return 1 - 0.5 * extra / (HALF_WIDTH_TILES - FULL_WIDTH_TILES);
}

// A larger budget buys more lines and wider sweeps in about equal parts. At a scale of 1, which is
// 1.5 s on a standard board, the factors are those that did best on generated boards.
static void begin_epoch(Population *population, uint64_t nodes) {
    const double planned = nodes > 0 ? (double)nodes : planned_nodes(population->run);
    const double per_tile = planned / max_i32(population->brief.puzzle->tiles, 60);
    const double scale = per_tile < 1 ? 1e-4 : per_tile > 1e9 ? 1e5 : per_tile / 1.4e4;
    Epoch *epoch = &population->epoch;
    *epoch = (Epoch){.number = epoch->number + 1,
                     .first_node = atomic_load(&population->run->nodes),
                     .nodes = nodes};
    epoch->kept = clamp_i32((int32_t)(population->brief.temper.lines * portable_pow(scale, 0.43)),
                            1, population->places / 2);
    epoch->starts = max_i32(epoch->kept, scale > 0.03 ? 2 * population->brief.main_count : 1);
    epoch->starts = min_i32(epoch->starts, population->places - 1);
    const double narrowing = narrowing_for(population->brief.puzzle->tiles, scale);
    epoch->start_width = 1 + (uint32_t)(18 * narrowing * portable_pow(scale, 0.45));
    epoch->first_width = 1 + 8 * narrowing * portable_pow(scale, 0.35);
    epoch->rounds = LONE_ROUNDS;
    for (int lines = epoch->kept; lines > 1; lines /= 2)
        epoch->rounds++;
    population->started = population->count = population->stored = 0;
    population->round = -1;
    population->round_ends = 0;
}

static double epoch_progress(const Population *population) {
    const Epoch *epoch = &population->epoch;
    if (epoch->nodes == 0)
        return run_progress(population->run);
    return (double)(atomic_load(&population->run->nodes) - epoch->first_node) /
           (double)epoch->nodes;
}

static void begin_round(Population *population, double progress) {
    Member *members = population->members;
    for (int i = 1; i < population->count; i++) {
        const Member moved = members[i];
        int at = i;
        for (; at > 0 && members[at - 1].line.worth < moved.line.worth; at--)
            members[at] = members[at - 1];
        members[at] = moved;
    }
    const Epoch *epoch = &population->epoch;
    population->round++;
    population->count = min_i32(population->count, max_i32(epoch->kept >> population->round, 1));
    population->round_ends = progress + (1 - progress) / (epoch->rounds - population->round);
}

static Member member_of(const Population *population, const BitLine *line, unsigned tries) {
    return (Member){
        .line = *line, .harvest = line_harvest(population->brief.puzzle, line), .tries = tries};
}

static void add_member(Population *population, const BitLine *line) {
    population->members[population->count++] = member_of(population, line, 0);
    population->stored = population->count;
}

// A line that has just gained is likely to gain again, so its turn comes sooner.
static unsigned turn_of(const Member *member) {
    return member->tries + FAILURE_WEIGHT * member->tries_since_gain;
}

// The better of two that are drawn; NULL if neither saves the member's colour.
static const Member *draw_mate(const Population *population, const Member *member, Random *random) {
    const int count = min_i32(population->stored, population->count + RETIRED_MATES);
    const Member *mate = NULL;
    for (int draw = 0; draw < 2; draw++) {
        const Member *other = &population->members[random_between(random, 0, count - 1)];
        if (other != member && other->harvest.colour == member->harvest.colour &&
            (!mate || other->line.worth > mate->line.worth))
            mate = other;
    }
    return mate;
}

// Returns the member that it chose.
static int plan_retry(Population *population, Random random, Job *job) {
    Member *members = population->members;
    int chosen = 0;
    for (int i = 1; i < population->count; i++)
        chosen = turn_of(&members[i]) < turn_of(&members[chosen]) ? i : chosen;
    const Member *mate = draw_mate(population, &members[chosen], &random);
    const double width =
        population->epoch.first_width * portable_pow(WIDTH_GROWTH, population->round);
    job_begin(job, &population->brief, random, (uint32_t)width);
    job_plan_retry(job, &members[chosen], mate);
    members[chosen].tries++;
    members[chosen].tries_since_gain++;
    return chosen;
}

static ForecastCache *cache_for_job(Population *population) {
    Run *run = population->run;
    if (population->cache_bytes > 0 && run_progress(run) * 100 >= CACHE_AFTER_PERCENT) {
        population->cache = forecast_cache_new(run->memory, population->cache_bytes);
        population->cache_bytes = 0;
    }
    return population->cache;
}

static Ticket take_job(Population *population, Job *job) {
    const Random random = random_stream(population->run->seed, population->jobs);
    if (population->epoch.nodes > 0 && epoch_progress(population) >= 1)
        begin_epoch(population, population->epoch.nodes * EPOCH_GROWTH);
    const Epoch *epoch = &population->epoch;
    const double progress = epoch_progress(population);
    int member = NEW_MEMBER;
    if (population->jobs++ == 0) {
        member = NO_MEMBER;
        job_begin(job, &population->brief, random, 1);
        job_plan_first_answer(job);
    } else if (population->count == 0 || (population->started < epoch->starts && progress < 0.5)) {
        job_begin(job, &population->brief, random, epoch->start_width);
        job_plan_start(job, population->started++);
    } else {
        if (progress >= population->round_ends && population->round + 1 < epoch->rounds)
            begin_round(population, progress);
        member = plan_retry(population, random, job);
    }
    job->plan.cache = cache_for_job(population);
    return (Ticket){epoch->number, population->round, member};
}

// Another thread may have sorted the members since the job began, so a line that has lost its
// place takes that of the worst.
static void file_result(Population *population, Ticket ticket, const Job *job,
                        const BitLine *line) {
    if (ticket.member == NO_MEMBER || ticket.epoch != population->epoch.number ||
        line->worth == INT32_MIN || (ticket.member >= 0 && line->worth <= job->line.worth))
        return;
    if (population->round < 0 && population->count < population->places) {
        add_member(population, line);
        return;
    }
    int place = ticket.member;
    if (place == NEW_MEMBER || ticket.round != population->round) {
        place = 0;
        for (int i = 1; i < population->count; i++)
            if (population->members[i].line.worth < population->members[place].line.worth)
                place = i;
    }
    Member *member = &population->members[place];
    if (line->worth > member->line.worth)
        *member = member_of(population, line, member->tries);
}

static void offer(const Population *population, const BitLine *line) {
    const BitPuzzle *puzzle = population->brief.puzzle;
    MoveList moves = {.memory = population->run->memory};
    const Value value = line_value(puzzle, line);
    if (value >= run_wanted(population->run) && line_add_to(line, &moves))
        run_offer(population->run, &moves, value);
    moves_free(&moves);
}

static bool step(void *context, unsigned worker, Meter *meter) {
    Population *population = context;
    if (!population->sweepers[worker])
        population->sweepers[worker] = sweeper_new(population->run->memory);
    if (!population->sweepers[worker])
        return false;
    Job job;
    meter_flush(meter);
    lock_take(&population->lock);
    const Ticket ticket = take_job(population, &job);
    lock_release(&population->lock);

    BitLine line;
    if (!job_run(&job, population->sweepers[worker], meter, &line))
        return false;
    lock_take(&population->lock);
    file_result(population, ticket, &job, &line);
    lock_release(&population->lock);
    offer(population, &line);
    return true;
}

void population_solve(const BitPuzzle *puzzle, Run *run, unsigned proof_percent) {
    const size_t places =
        max_size(FEWEST_PLACES, min_size(run->memory->limit / 64 / sizeof(Member), MOST_PLACES));
    Population *population =
        memory_alloc(run->memory, 1, sizeof *population + places * sizeof(Member));
    // With little memory, fewer threads do better than none.
    while (run->threads > 1 && sweep_max_width(portfolio_worker_bytes(run), puzzle->tiles) < 8)
        run->threads--;
    const size_t worker_bytes = portfolio_worker_bytes(run);
    const size_t cache_bytes =
        forecast_cache_bytes(planned_nodes(run), worker_bytes / 2 * run->threads);
    const uint32_t most_width =
        sweep_max_width(worker_bytes - cache_bytes / run->threads, puzzle->tiles);
    if (!population || most_width == 0) {
        memory_free(population);
        portfolio_solve_with_beams(run, bit_engine_maker(puzzle), proof_percent);
        return;
    }
    population->run = run;
    population->cache_bytes = cache_bytes;
    population->places = (int)places;
    population->lock = (Lock)LOCK_INITIALIZER;
    brief_for(&population->brief, puzzle, most_width);
    // A search that can end early starts small, in case the puzzle is easy.
    const bool ends_early =
        run->thresholds.stop_at != TOP_VALUE || puzzle->options->scoring.exponent == 1;
    begin_epoch(population, ends_early ? FIRST_EPOCH_NODES : 0);
    if (run->start) {
        const BitLine start = line_from_moves(puzzle, &population->brief.proxy, run->start);
        add_member(population, &start);
    }
    portfolio_solve(run, (Heuristic){step, population}, bit_engine_maker(puzzle), proof_percent);
    for (size_t worker = 0; worker < COUNT_OF(population->sweepers); worker++)
        sweeper_free(population->sweepers[worker]);
    memory_free(population->cache);
    memory_free(population);
}
