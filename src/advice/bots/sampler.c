#include "advice/bots/sampler.h"

#include <math.h>

#include "base/numeric.h"

// These are in units of progress.
enum {
    WORTH_OF_WIN = 15,       // A win is worth this much more than a near miss,
    WORTH_OF_LAST_WIN = 100, // or this much if no later move could make up for the miss.
    WORTH_OF_SPARE_MOVE = 2 * WORTH_OF_MOVE, // It is high, so that no win is put off.
};

// The states are those of the sampled line, which take turns, and one for each depth of a search.
enum { LINE_STATES = 2, STATE_COUNT = LINE_STATES + MAX_SIMULATOR_LISTS };

// One sample that is being drawn. Its moves are counted from the situation.
typedef struct {
    Sampler *sampler;
    Meter *meter;
    int32_t moves_left;
    double worth_of_win; // It includes what a board usually promises, which a win gives up.
} Trial;

bool sampler_open(Sampler *sampler, const Belief *belief, hp_isa isa, Memory *memory) {
    *sampler = (Sampler){.belief = belief,
                         .simulator = simulator_new(belief, isa, memory),
                         .position = memory_alloc(memory, 1, belief->sampled->position_size)};
    if (!sampler->simulator || !sampler->position)
        return false;
    sampler->stride = round_up(sampler->simulator->state_size, MEMORY_ALIGNMENT);
    sampler->states = memory_alloc(memory, STATE_COUNT, sampler->stride);
    return sampler->states && move_finder_open(&sampler->finder, belief->sampled, true, memory);
}

void sampler_close(Sampler *sampler) {
    simulator_free(sampler->simulator);
    move_finder_close(&sampler->finder);
    memory_free(sampler->position);
    memory_free(sampler->states);
    *sampler = (Sampler){0};
}

static void *state_at(const Sampler *sampler, size_t index) {
    assert(index < STATE_COUNT);
    return sampler->states + index * sampler->stride;
}

void sampler_prepare(Sampler *sampler, Situation situation) {
    sampler->simulator->load(sampler->simulator, situation.position, state_at(sampler, 0));
    sampler->promise = sampler->simulator->promise(sampler->simulator, state_at(sampler, 0));
}

// ---- Blind searches

// Returns the worth of a line that stops here, `played` moves after the situation.
static double judge(const Trial *trial, const void *state, Assessment assessment, int32_t played,
                    int32_t horizon) {
    if (assessment.is_won)
        return assessment.progress + trial->worth_of_win +
               WORTH_OF_SPARE_MOVE * (double)(horizon - played);
    Simulator *simulator = trial->sampler->simulator;
    return assessment.progress +
           (played < trial->moves_left ? simulator->promise(simulator, state) : 0);
}

typedef struct {
    double worth; // It is minus infinity if there is no move.
    size_t move;
} Choice;

// Returns the first move of the best blind line, which goes on until `horizon` moves are played.
// The moves of the state are left in the list. It recurses once for each list.
// NOLINTNEXTLINE(misc-no-recursion)
static Choice search_blind(const Trial *trial, const void *state, int32_t played, int32_t horizon,
                           unsigned list) {
    assert(played < horizon && list < MAX_SIMULATOR_LISTS);
    Sampler *sampler = trial->sampler;
    Simulator *simulator = sampler->simulator;
    const size_t count = simulator->list_moves(simulator, state, list);
    void *after = state_at(sampler, LINE_STATES + list);
    Choice best = {.worth = -INFINITY};
    for (size_t move = 0; move < count && meter_spend(trial->meter, 1); move++) {
        const Assessment assessment = simulator->play(simulator, state, list, move, NULL, after);
        double worth = -INFINITY;
        if (!assessment.is_won && played + 1 < horizon)
            worth = search_blind(trial, after, played + 1, horizon, list + 1).worth;
        if (worth == -INFINITY)
            worth = judge(trial, after, assessment, played + 1, horizon);
        if (worth > best.worth)
            best = (Choice){worth, move};
    }
    return best;
}

// ---- Samples

// Plays the move on the referee, and loads what follows into the first state. Returns false if the
// run has stopped.
static bool play_first(Sampler *sampler, Situation situation, Move move, Random *random,
                       Meter *meter, Assessment *assessment) {
    assert(situation.moves_left > 0);
    sampler->simulator->meter = meter;
    if (!meter_spend(meter, 1) ||
        !belief_play(sampler->belief, situation.position, sampler->finder.scratch, move, random,
                     sampler->position, meter))
        return false;
    *assessment = assess_position(sampler->belief->sampled, sampler->position);
    sampler->simulator->load(sampler->simulator, sampler->position, state_at(sampler, 0));
    return true;
}

bool sampler_glance(Sampler *sampler, Situation situation, Move move, Meter *meter, double *worth) {
    const Trial trial = {sampler, meter, situation.moves_left,
                         sampler->promise + WORTH_OF_LAST_WIN};
    Assessment assessment;
    if (!play_first(sampler, situation, move, NULL, meter, &assessment))
        return false;
    *worth = judge(&trial, state_at(sampler, 0), assessment, 1, 1);
    return true;
}

bool sampler_draw(Sampler *sampler, Situation situation, Move move, Lookahead lookahead,
                  uint64_t seed, Meter *meter, Sample *sample) {
    const int32_t left = situation.moves_left;
    const int32_t sampled_end = 1 + min_i32(lookahead.sampled_moves, left - 1);
    const int32_t horizon = sampled_end + min_i32(lookahead.last_depth, left - sampled_end);
    const Trial trial = {sampler, meter, left,
                         sampler->promise + (horizon == left ? WORTH_OF_LAST_WIN : WORTH_OF_WIN)};
    Simulator *simulator = sampler->simulator;
    Random *random = situation.has_chance ? &(Random){seed} : NULL;
    Assessment assessment;
    if (!play_first(sampler, situation, move, random, meter, &assessment))
        return false;
    void *state = state_at(sampler, 0);
    int32_t played = 1;
    Choice choice = {0};
    for (; played < horizon && !assessment.is_won; played++) {
        const bool is_last = played == sampled_end;
        const int32_t end =
            is_last ? horizon : played + min_i32(lookahead.choice_depth, left - played);
        choice = search_blind(&trial, state, played, end, 0);
        if (is_last || choice.worth == -INFINITY)
            break;
        void *after = state_at(sampler, (size_t)played % LINE_STATES);
        assessment = simulator->play(simulator, state, 0, choice.move, random, after);
        state = after;
    }
    // A game that ends for lack of moves loses those that were left, up to a point.
    enum { MOST_MOVES_LOST = 20 };
    if (choice.worth == -INFINITY)
        sample->worth =
            assessment.progress - WORTH_OF_MOVE * min_i32(left - horizon, MOST_MOVES_LOST);
    else if (played < horizon && !assessment.is_won)
        sample->worth = choice.worth;
    else
        sample->worth = judge(&trial, state, assessment, played, horizon);
    const bool counts_score = sampler->belief->sampled->goal.kind == GOAL_BEST_SCORE;
    sample->result = counts_score ? (double)assessment.score : assessment.is_won;
    return !run_stopped(meter->run);
}
