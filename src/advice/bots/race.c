#include "advice/bots/race.h"

#include "base/numeric.h"

enum {
    MAX_ROUND = 32,        // The most moves that get a sample in one round.
    FIRST_ROUNDS = 3,      // The moves that are best at a glance get this many samples at once.
    ROUNDS_PER_CHECK = 16, // If all moves need values, they take turns in one round of this many.
};

// A move races on while it is within this many of its standard errors of the leader.
static const double REACH = 1.5;

// What the threads of a race share.
typedef struct {
    Race *race;
    Run *run;
    Lookahead lookahead;
    size_t runner_count; // Only this many of the runners take part.
    Lock lock;           // It guards the runners and the next two fields.
    uint64_t rounds;
    size_t next_in_turn; // The runner that is next to get a sample without being near the lead.
} SharedRace;

// The samples that one thread draws before it takes the lock again.
typedef struct {
    uint64_t seed;
    size_t count;
    Runner *runners[MAX_ROUND];
    Sample samples[MAX_ROUND];
} Round;

static size_t count_runners(const Race *race) {
    return race->moves->count;
}

// ---- Choosing who gets a sample

// Until some runner has two samples, this is a guess.
static double pooled_spread(const Runner *runners, size_t count) {
    double squares = 0;
    uint64_t freedom = 0;
    for (size_t i = 0; i < count; i++) {
        squares += runners[i].worth.squares;
        freedom += runners[i].worth.count - (runners[i].worth.count > 0);
    }
    return freedom > 0 ? sqrt(squares / (double)freedom) : WORTH_OF_MOVE;
}

// A few samples say little about their own spread, so it is drawn towards that of all the runners.
static double error_of(const Tally *worth, double spread) {
    enum { POOLED_SAMPLES = 4 };
    const double count = (double)worth->count;
    return sqrt((worth->squares + POOLED_SAMPLES * spread * spread) /
                ((count - 1 + POOLED_SAMPLES) * count));
}

static void enter(Round *round, Runner *runner) {
    if (round->count < MAX_ROUND)
        round->runners[round->count++] = runner;
}

// Enters the leader, its closest rival, and every other runner that may yet be the best.
static void enter_contenders(const SharedRace *shared, Round *round) {
    Runner *const runners = shared->race->runners;
    Runner *const end = runners + shared->runner_count;
    const double spread = pooled_spread(runners, shared->runner_count);
    Runner *leader = runners;
    for (Runner *runner = runners; runner < end; runner++)
        if (runner->worth.count > 0 && runner->worth.mean > leader->worth.mean)
            leader = runner;
    enter(round, leader);
    Runner *rival = NULL;
    double rival_reach = -INFINITY;
    for (Runner *runner = runners; runner < end; runner++) {
        if (runner == leader || runner->worth.count == 0)
            continue;
        const double reach = runner->worth.mean + REACH * error_of(&runner->worth, spread);
        if (reach > leader->worth.mean)
            enter(round, runner);
        if (reach > rival_reach) {
            rival = runner;
            rival_reach = reach;
        }
    }
    if (round->count == 1 && rival)
        enter(round, rival);
}

// The caller holds the lock.
static void plan_round(SharedRace *shared, Round *round) {
    const Race *race = shared->race;
    round->count = 0;
    const uint64_t number = shared->rounds++;
    round->seed = random_stream(shared->run->seed, number).state;
    // A late sample of a poor move might be a lucky one, with no time left to correct it.
    const bool is_check =
        race->values_all && number % ROUNDS_PER_CHECK == 0 && run_progress(shared->run) < 0.8;
    if (number >= FIRST_ROUNDS && !is_check) {
        enter_contenders(shared, round);
        return;
    }
    if (number < FIRST_ROUNDS)
        shared->next_in_turn = 0;
    while (round->count < MAX_ROUND && shared->next_in_turn < shared->runner_count)
        enter(round, &race->runners[shared->next_in_turn++]);
    if (shared->next_in_turn == shared->runner_count)
        shared->next_in_turn = 0;
}

// ---- Drawing samples

static void run_rounds(void *context, unsigned worker) {
    SharedRace *shared = context;
    const Race *race = shared->race;
    Meter meter = {.run = shared->run};
    Round round = {0};
    sampler_prepare(&race->samplers[worker], race->situation);
    for (size_t drawn = 0;;) {
        lock_take(&shared->lock);
        for (size_t i = 0; i < drawn; i++) {
            tally_add(&round.runners[i]->worth, round.samples[i].worth);
            tally_add(&round.runners[i]->result, round.samples[i].result);
        }
        plan_round(shared, &round);
        lock_release(&shared->lock);
        if (run_stopped(shared->run))
            break;
        for (drawn = 0; drawn < round.count; drawn++)
            if (!sampler_draw(&race->samplers[worker], race->situation,
                              moves_get(race->moves, round.runners[drawn]->move), shared->lookahead,
                              round.seed, &meter, &round.samples[drawn]))
                break;
    }
    meter_flush(&meter);
}

// Under a limit on time, a few samples show how fast the nodes go.
static double estimate_nodes_left(const Race *race, Run *run) {
    enum { TIMED_SAMPLES = 8 };
    const double nodes_left =
        run->node_limit > 0 ? (double)run->node_limit - (double)atomic_load(&run->nodes) : INFINITY;
    if (run->seconds == 0)
        return nodes_left;
    Meter meter = {.run = run};
    const double started = run_elapsed(run);
    for (uint64_t i = 0; i < TIMED_SAMPLES; i++)
        sampler_draw(race->samplers, race->situation, moves_get(race->moves, race->runners[0].move),
                     SHORTEST_LOOKAHEAD, i, &meter, &(Sample){0});
    meter_flush(&meter);
    const double now = run_elapsed(run);
    return fmin(nodes_left,
                (double)meter.nodes * run->threads * (run->seconds - now) / (now - started));
}

static void sample_until_stopped(Race *race, Run *run) {
    const size_t count = count_runners(race);
    SharedRace shared = {.race = race,
                         .run = run,
                         .runner_count = race->values_all ? count : min_size(count, MAX_ROUND),
                         .lock = LOCK_INITIALIZER};
    if (lookahead_choose(race->samplers->belief->sampled, race->situation, count,
                         estimate_nodes_left(race, run), &shared.lookahead) ||
        race->values_all)
        threads_run(run->threads, run_rounds, &shared);
    race->spread = pooled_spread(race->runners, count);
}

// Without chance, a sample is a line that can really be played. So each move keeps its best, while
// the lines are chosen by deeper and deeper searches.
static void deepen_until_stopped(Race *race, Run *run) {
    Meter meter = {.run = run};
    for (int32_t depth = 1; depth <= MAX_SIMULATOR_LISTS; depth++) {
        const Lookahead to_the_end = {race->situation.moves_left - 1, .choice_depth = depth};
        Sample sample;
        for (Runner *runner = race->runners;
             runner < race->runners + count_runners(race) &&
             sampler_draw(race->samplers, race->situation, moves_get(race->moves, runner->move),
                          to_the_end, 0, &meter, &sample);
             runner++) {
            if (runner->worth.count > 0 && sample.worth <= runner->worth.mean)
                continue;
            runner->worth = (Tally){.count = 1, .mean = sample.worth};
            runner->result = (Tally){.count = 1, .mean = sample.result};
        }
    }
    meter_flush(&meter);
}

// ---- The race

static int compare_descending(double a, double b) {
    return (a < b) - (a > b);
}

// Runners that have no sample come last. The order is total, so that every qsort gives the same.
static int compare_runners(const void *a, const void *b) {
    const Runner *first = a;
    const Runner *second = b;
    const int orders[] = {compare_descending(first->worth.count > 0, second->worth.count > 0),
                          compare_descending(first->worth.mean, second->worth.mean),
                          compare_descending(first->glance, second->glance)};
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return first->move < second->move ? -1 : first->move > second->move;
}

static void sort_runners(Race *race) {
    qsort(race->runners, count_runners(race), sizeof(Runner), compare_runners);
}

// A move that the budget does not reach counts as the worst of the others.
void race_line_up(Race *race, Meter *meter) {
    assert(count_runners(race) > 0);
    sampler_prepare(race->samplers, race->situation);
    double worst = 0;
    for (size_t i = 0; i < count_runners(race); i++) {
        Runner *runner = &race->runners[i];
        *runner = (Runner){.move = i, .glance = worst};
        if (!run_stopped(meter->run))
            sampler_glance(race->samplers, race->situation, moves_get(race->moves, i), meter,
                           &runner->glance);
        worst = i == 0 || runner->glance < worst ? runner->glance : worst;
    }
    sort_runners(race);
}

void race_run(Race *race, Run *run) {
    if (!race->values_all && count_runners(race) == 1)
        return;
    if (race->situation.has_chance)
        sample_until_stopped(race, run);
    else
        deepen_until_stopped(race, run);
    sort_runners(race);
    while (race->sampled_count < count_runners(race) &&
           race->runners[race->sampled_count].worth.count > 0)
        race->sampled_count++;
}

Estimate race_worth(const Race *race, const Runner *runner) {
    if (runner->worth.count > 0)
        return (Estimate){runner->worth.mean, error_of(&runner->worth, race->spread)};
    // It is as far behind the last runner with a sample as it was at a glance.
    const Runner *last = &race->runners[max_size(race->sampled_count, 1) - 1];
    return (Estimate){last->worth.mean - fabs(last->glance - runner->glance), race->spread};
}
