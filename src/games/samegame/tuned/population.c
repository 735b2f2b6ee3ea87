#include "games/samegame/tuned/population.h"

#include "base/numeric.h"
#include "games/samegame/tuned/sweep.h"
#include "search/portfolio.h"

enum {
    MOST_LINES = 128,
    FIRST_EPOCH_NODES = 20000,
    EPOCH_GROWTH = 3,
    NEARLY_MAIN = 6, // a colour this few tiles short of the commonest may be saved instead
    PLAIN_JOKER_PRICE = 136,
    PLAIN_WINDOW = 45,
    LATEST_CUT = 95, // percent of a line that a retry keeps
    SAFE_CLEAR_REWARD = 300,
    BOLD_CLEAR_REWARD = 50, // once a line clears
    MENDING_TRIES = 6,
    EARLIEST_MENDING_CUT = 65,
    NEAR_MISS = 90,  // points
    LEAST_LEAD = 20, // of a line that lacks only the bonus
};

static const double WIDTH_GROWTH = 1.5; // from round to round

// With fewer colours the second is worth far more, and is harder to forecast, so the search spreads
// wider. Tuned on generated boards.
typedef struct {
    double lines; // at a scale of 1
    int earliest_cut;
    int32_t luck;
    bool retries_spare;
} Temper;

static const Temper TEMPERS[] = {{20, 0, 120, false}, {8, 10, 80, false}, {5, 25, 45, true}};
enum { COLOURS_OF_FIRST_TEMPER = NET_COLOURS + 1 - COUNT_OF(TEMPERS) };

typedef struct {
    Line line;
    int spared;
    unsigned tries;
} Member;

// The sizes of an epoch, which is one life of a population.
typedef struct {
    uint64_t number;
    uint64_t first_node, nodes; // no `nodes` if it lasts the whole run
    int starts, kept, rounds;
    uint32_t start_width;
    double first_width; // of the first round's sweeps
} Epoch;

typedef struct {
    const BitPuzzle *puzzle;
    Run *run;
    Payoff payoff;
    Temper temper;
    int mains[NET_COLOURS], main_count; // commonest first
    int big_group;
    uint32_t most_width;
    Sweeper *sweepers[MOST_THREADS];

    // Under the lock
    Lock lock;
    uint64_t jobs;
    Epoch epoch;
    int started, round;
    double round_ends; // as progress through the epoch
    Member members[MOST_LINES];
    int count;
} Population;

typedef struct {
    uint64_t epoch;
    int round;
    int member; // NEW_MEMBER for a start
    Line line;
    int pivot, percent;
    SweepPlan plan;
    Random random;
} Job;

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

// A larger budget buys more lines and wider sweeps in about equal parts. At a scale of 1, which is
// 1.5 s on a standard board, the factors are those that did best on generated boards.
static void begin_epoch(Population *population, uint64_t nodes) {
    const double planned = nodes > 0 ? (double)nodes : planned_nodes(population->run);
    const double per_tile = planned / max_i32(population->puzzle->tiles, 60);
    const double scale = per_tile < 1 ? 1e-4 : per_tile > 1e9 ? 1e5 : per_tile / 1.4e4;
    Epoch *epoch = &population->epoch;
    *epoch = (Epoch){.number = epoch->number + 1,
                     .first_node = atomic_load(&population->run->nodes),
                     .nodes = nodes};
    epoch->kept = clamp_i32((int32_t)(population->temper.lines * portable_pow(scale, 0.43)), 1,
                            MOST_LINES / 2);
    epoch->starts = max_i32(epoch->kept, scale > 0.03 ? 2 * population->main_count : 1);
    epoch->starts = min_i32(epoch->starts, MOST_LINES - 1);
    epoch->start_width = 1 + (uint32_t)(18 * portable_pow(scale, 0.45));
    epoch->first_width = 1 + 9 * portable_pow(scale, 0.35);
    for (int lines = epoch->kept; lines > 0; lines /= 2)
        epoch->rounds++;
    population->started = population->count = 0;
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
    population->count = min_i32(population->count, epoch->kept >> population->round);
    population->round_ends = progress + (1 - progress) / (epoch->rounds - population->round);
}

static int draw_window(Random *random) {
    return random_between(random, 25, 55);
}

static int draw_pivot(const Population *population, Random *random) {
    return random_between(random, 0, 4) * (bitboard_width(&population->puzzle->board) - 1) / 4;
}

static void plan_start(Population *population, Random *random, Job *job) {
    const int number = population->started++;
    job->member = NEW_MEMBER;
    job->plan.width = population->epoch.start_width;
    job->plan.from_right = number % 2 == 1;
    if (population->payoff.saves_main)
        job->plan.spared = population->mains[number / 2 % population->main_count];
    // Each colour is first tried both ways with the best single plan.
    const bool plain = number < 2 * population->main_count;
    job->plan.joker_price = plain ? PLAIN_JOKER_PRICE : random_between(random, 80, 175);
    job->plan.window = plain ? PLAIN_WINDOW : job->plan.window;
}

static void plan_retry(Population *population, Random *random, Job *job) {
    job->member = 0;
    for (int i = 1; i < population->count; i++)
        if (population->members[i].tries < population->members[job->member].tries)
            job->member = i;
    Member *member = &population->members[job->member];
    job->line = member->line;
    job->pivot = draw_pivot(population, random);
    const int earliest = population->temper.earliest_cut;
    // Steps of the golden ratio spread a line's cuts evenly.
    job->percent = earliest + (int)((90 + member->tries++ * 61803ULL / 1000) % 100) *
                                  (LATEST_CUT - earliest) / 100;
    job->plan.width =
        (uint32_t)(population->epoch.first_width * portable_pow(WIDTH_GROWTH, population->round));
    job->plan.from_right = random_below(random, 2) == 1;
    job->plan.spared = population->temper.retries_spare ? member->spared : 0;
    static const int32_t JOKER_PRICES[] = {32, 45, 64, 90, 128};
    job->plan.joker_price =
        JOKER_PRICES[random_below(random, COUNT_OF(JOKER_PRICES))] * (member->line.cleared ? 1 : 2);
    if (member->line.cleared || population->payoff.ending.bonus == 0) {
        job->plan.rival = &job->line;
        job->plan.luck = population->temper.luck;
        job->plan.clear_reward = member->line.cleared ? BOLD_CLEAR_REWARD : SAFE_CLEAR_REWARD;
    }
}

static void take_job(Population *population, Job *job) {
    Random random = random_stream(population->run->seed, population->jobs);
    if (population->epoch.nodes > 0 && epoch_progress(population) >= 1)
        begin_epoch(population, population->epoch.nodes * EPOCH_GROWTH);
    *job = (Job){.plan = {.window = draw_window(&random),
                          .clear_reward = SAFE_CLEAR_REWARD,
                          .big_group = population->big_group}};
    const double progress = epoch_progress(population);
    if (population->jobs++ == 0) {
        // An answer at once, whatever the budget.
        job->member = NO_MEMBER;
        job->plan.width = 1;
        job->plan.joker_price = 160;
    } else if (population->count == 0 ||
               (population->started < population->epoch.starts && progress < 0.5)) {
        plan_start(population, &random, job);
    } else {
        if (progress >= population->round_ends && population->round + 1 < population->epoch.rounds)
            begin_round(population, progress);
        plan_retry(population, &random, job);
    }
    job->epoch = population->epoch.number;
    job->round = population->round;
    job->random = random;
    job->plan.width = (uint32_t)min_size(job->plan.width, population->most_width);
}

// Another thread may have sorted the members since the job began, so a line that has lost its
// place takes that of the worst.
static void file_result(Population *population, const Job *job, const Line *line) {
    if (job->member == NO_MEMBER || job->epoch != population->epoch.number ||
        line->worth == INT32_MIN || (job->member >= 0 && line->worth <= job->line.worth))
        return;
    int place = job->member;
    if (population->round < 0 && population->count < MOST_LINES) {
        population->members[population->count++] = (Member){*line, job->plan.spared, 0};
        return;
    }
    if (place == NEW_MEMBER || job->round != population->round) {
        place = 0;
        for (int i = 1; i < population->count; i++)
            if (population->members[i].line.worth < population->members[place].line.worth)
                place = i;
    }
    Member *member = &population->members[place];
    if (line->worth > member->line.worth)
        *member = (Member){*line, job->plan.spared, member->tries};
}

static void offer(const Population *population, const Line *line) {
    const BitPuzzle *puzzle = population->puzzle;
    MoveList moves = {.memory = population->run->memory};
    const Value value = line_value(puzzle, line);
    if (value >= run_wanted(population->run) && line_add_to(line, &moves))
        run_offer(population->run, &moves, value);
    moves_free(&moves);
}

static bool is_near_miss(const Population *population, const Line *line, const Line *rival) {
    const int64_t allowance =
        line->cleared ? NEAR_MISS : population->payoff.ending.bonus - LEAST_LEAD;
    return rival->cleared && line->worth < rival->worth && line->worth + allowance > rival->worth;
}

// A new line gets one try at its ending, where its rival has had many. So one that falls just
// short, or that leads but does not clear, gets some more.
static bool mend(const Population *population, Sweeper *sweeper, Meter *meter, Job *job,
                 Line *line) {
    Random *random = &job->random;
    SweepPlan plan = job->plan;
    plan.width = (uint32_t)min_size(plan.width + plan.width / 3 + 1, population->most_width);
    for (int tries = 0; tries < MENDING_TRIES && is_near_miss(population, line, &job->line) &&
                        !run_stopped(meter->run);
         tries++) {
        plan.from_right = random_below(random, 2) == 1;
        plan.window = draw_window(random);
        plan.joker_price =
            line->cleared ? random_between(random, 32, 128) : random_between(random, 100, 200);
        const int pivot = draw_pivot(population, random);
        const Opening opening =
            opening_from_line(population->puzzle, &population->payoff, line, pivot,
                              random_between(random, EARLIEST_MENDING_CUT, LATEST_CUT));
        Line other;
        if (!sweep_search(sweeper, meter, population->puzzle, &population->payoff, &opening, &plan,
                          &other))
            return false;
        *line = other.worth > line->worth ? other : *line;
    }
    return true;
}

static bool step(void *context, unsigned worker, Meter *meter) {
    Population *population = context;
    const BitPuzzle *puzzle = population->puzzle;
    if (!population->sweepers[worker])
        population->sweepers[worker] = sweeper_new(population->run->memory);
    if (!population->sweepers[worker])
        return false;
    Job job;
    meter_flush(meter);
    lock_take(&population->lock);
    take_job(population, &job);
    lock_release(&population->lock);

    const Opening opening =
        opening_from_line(puzzle, &population->payoff, &job.line, job.pivot, job.percent);
    Line line;
    if (!sweep_search(population->sweepers[worker], meter, puzzle, &population->payoff, &opening,
                      &job.plan, &line) ||
        !mend(population, population->sweepers[worker], meter, &job, &line))
        return false;
    lock_take(&population->lock);
    file_result(population, &job, &line);
    lock_release(&population->lock);
    offer(population, &line);
    return true;
}

static void size_up_colours(Population *population) {
    const BitPuzzle *puzzle = population->puzzle;
    ColourCensus census[NET_COLOURS];
    puzzle->kernel->take_census(&puzzle->board, NET_COLOURS, census);
    int most = 0;
    int colours = 0;
    for (int c = 0; c < NET_COLOURS; c++) {
        most = max_i32(most, census[c].tiles);
        colours += census[c].tiles > 0;
    }
    population->temper = TEMPERS[max_i32(colours - COLOURS_OF_FIRST_TEMPER, 0)];
    for (int tiles = most; tiles >= most - NEARLY_MAIN; tiles--)
        for (int c = 0; c < NET_COLOURS; c++)
            if (census[c].tiles == tiles && (tiles > 0 || population->main_count == 0))
                population->mains[population->main_count++] = c + 1;
    population->big_group = population->payoff.saves_main ? most / 2 + 1 : INT32_MAX;
}

void population_solve(const BitPuzzle *puzzle, Run *run, unsigned proof_percent) {
    Population *population = memory_alloc(run->memory, 1, sizeof *population);
    // With little memory, fewer threads do better than none.
    while (run->threads > 1 && sweep_most_width(portfolio_worker_bytes(run), puzzle->tiles) < 8)
        run->threads--;
    const uint32_t most_width = sweep_most_width(portfolio_worker_bytes(run), puzzle->tiles);
    if (!population || most_width == 0) {
        memory_free(population);
        portfolio_solve_with_beams(run, bit_engine(puzzle), proof_percent);
        return;
    }
    population->puzzle = puzzle;
    population->run = run;
    population->lock = (Lock)LOCK_FREE;
    population->most_width = most_width;
    payoff_for(&population->payoff, puzzle->options);
    size_up_colours(population);
    // A search that can end early starts small, in case the puzzle is easy.
    const bool ends_early = run->aim.enough != TOP_VALUE || puzzle->options->scoring.exponent == 1;
    begin_epoch(population, ends_early ? FIRST_EPOCH_NODES : 0);
    if (run->start)
        population->members[population->count++].line =
            line_from_moves(puzzle, &population->payoff, run->start);
    portfolio_solve(run, (Heuristic){step, population}, bit_engine(puzzle), proof_percent);
    for (size_t worker = 0; worker < COUNT_OF(population->sweepers); worker++)
        sweeper_free(population->sweepers[worker]);
    memory_free(population);
}
