// A move is played on the referee, which draws from a random stream. To make it draw given colours,
// the stream is set to a place at which it happens to have them. Such places are found beforehand,
// for every sequence of `draws` draws. A move that uses only the first few of a sequence stands for
// all the sequences that begin so.
#include "advice/expectimax.h"

#include <string.h>

#include "base/numeric.h"
#include "search/table.h"
#include "solve/survey.h"

enum { MAX_DEPTH = 32 };

typedef struct {
    Sampler *sampler;
    const Setup *setup;
    Meter *meter;
    Situation root;
    size_t choices; // The number of equally likely results of one draw.
    int32_t draws;
    // A sequence is a number to the base `choices`, whose highest digit is the first draw.
    size_t sequences;
    RefillStream *places; // For each sequence, where the stream has it.

    char *positions; // One for each depth.
    size_t stride;
    MoveList lists[MAX_DEPTH];
    PositionSurvey survey;
    TranspositionTable table; // The number of an entry is its index in `values`.
    Estimate *values;
    size_t value_count, value_capacity;
    bool has_given_up;
} Expectimax;

// Returns false if the meter has stopped it.
static bool find_places(Expectimax *search) {
    const Refill *refill = &search->setup->refill;
    // No place is 0, so that marks a sequence which has not been found yet.
    RefillStream stream = {1 + random_mix(search->meter->run->seed) / 2};
    size_t sequence = 0;
    for (int32_t i = 1; i < search->draws; i++)
        sequence = sequence * search->choices + refill_draw_index(refill, &stream);
    for (size_t found = 0; search->draws > 0 && found < search->sequences;) {
        sequence =
            (sequence * search->choices + refill_draw_index(refill, &stream)) % search->sequences;
        if (search->places[sequence].next != 0)
            continue;
        search->places[sequence].next = stream.next - (uint64_t)search->draws;
        found++;
        if (!meter_spend(search->meter, 1))
            return false;
    }
    return true;
}

static bool counts_score(const Expectimax *search) {
    return search->setup->goal.kind == GOAL_BEST_SCORE;
}

static void *position_at(const Expectimax *search, int32_t depth) {
    return search->positions + (size_t)depth * search->stride;
}

// Plays the move from the position at this depth into the next. Returns its number of draws.
static uint64_t play(Expectimax *search, int32_t depth, Move move, const RefillStream *place) {
    const Setup *setup = place ? search->setup : search->sampler->belief->blind;
    void *after =
        memcpy(position_at(search, depth + 1), position_at(search, depth), setup->position_size);
    RefillStream *stream = setup->rules->refill_stream(after);
    const RefillStream before = *stream = place ? *place : (RefillStream){0};
    search->has_given_up |= !meter_spend(search->meter, 1) ||
                            position_apply_within(setup, after, search->sampler->finder.scratch,
                                                  move, NULL, NULL, search->meter) != APPLY_DONE;
    const uint64_t draws = stream->next - before.next;
    stream->next = 0;
    return draws;
}

static Estimate value_of_position(Expectimax *search, int32_t depth);

// Returns true if the value of a move at this depth does not depend on what falls in.
static bool ignores_refill(const Expectimax *search, int32_t depth) {
    const ChanceOps *chance = &search->setup->game->chance;
    return !search->root.has_chance ||
           (depth + 1 == search->root.moves_left && chance->gains_before_refill &&
            chance->gains_before_refill(search->setup));
}

// The recursion ends at MAX_DEPTH.
// NOLINTNEXTLINE(misc-no-recursion)
static Estimate value_of_move(Expectimax *search, int32_t depth, Move move) {
    if (ignores_refill(search, depth)) {
        play(search, depth, move, NULL);
        return value_of_position(search, depth + 1);
    }
    Estimate sum = {0};
    Tally sampled = {0}; // The values of the sequences that were too short for the move.
    for (size_t sequence = 0; sequence < search->sequences && !search->has_given_up;) {
        const uint64_t draws = play(search, depth, move, &search->places[sequence]);
        size_t alike = 1;
        for (uint64_t i = draws; i < (uint64_t)search->draws; i++)
            alike *= search->choices;
        const Estimate value = value_of_position(search, depth + 1);
        sum.value += (double)alike * value.value;
        sum.error += (double)alike * value.error;
        if (draws > (uint64_t)search->draws && search->choices > 1)
            tally_add(&sampled, value.value);
        sequence += alike;
    }
    // The 1 allows for a result that no sample has shown.
    sum.error += sampled.count > 0 ? sqrt(sampled.squares + 1) : 0;
    return (Estimate){sum.value / (double)search->sequences, sum.error / (double)search->sequences};
}

// The score is left out of the key unless it matters to the rest of the game.
static Hash128 key_of(Expectimax *search, int32_t depth, Assessment assessment) {
    survey_take(&search->survey, position_at(search, depth));
    const int64_t rest[] = {depth, search->setup->goal.kind == GOAL_SCORE ? assessment.score : 0};
    return hash_extend(survey_state_key(&search->survey), rest, sizeof rest);
}

static void remember(Expectimax *search, Hash128 key, Estimate value) {
    search->has_given_up |=
        !memory_reserve(search->meter->run->memory, &search->values, &search->value_capacity,
                        search->value_count + 1, sizeof value);
    if (search->has_given_up)
        return;
    search->values[search->value_count] = value;
    table_store(&search->table, search->meter,
                (TableEntry){key, (int64_t)search->value_count++, 1});
}

// NOLINTNEXTLINE(misc-no-recursion)
static Estimate value_of_position(Expectimax *search, int32_t depth) {
    if (search->has_given_up)
        return (Estimate){0};
    const Assessment assessment = assess_position(search->setup, position_at(search, depth));
    const double on_stopping = counts_score(search) ? (double)assessment.score : assessment.is_won;
    if (assessment.is_won || depth == search->root.moves_left)
        return (Estimate){on_stopping, 0};
    const Hash128 key = key_of(search, depth, assessment);
    const TableEntry *known = table_find(&search->table, key);
    if (known) {
        const Estimate to_come = search->values[known->number];
        return (Estimate){on_stopping + to_come.value, to_come.error};
    }
    search->has_given_up |=
        depth == MAX_DEPTH || !move_finder_list(&search->sampler->finder,
                                                position_at(search, depth), &search->lists[depth]);
    Estimate best = {on_stopping, 0};
    for (size_t i = 0; !search->has_given_up && i < search->lists[depth].count; i++) {
        const Estimate value = value_of_move(search, depth, moves_get(&search->lists[depth], i));
        // The best value is exact only if no move that comes near it is in doubt.
        const double highest = fmax(best.value + best.error, value.value + value.error);
        best.value = fmax(best.value, value.value);
        best.error = highest - best.value;
    }
    remember(search, key, (Estimate){best.value - on_stopping, best.error});
    return best;
}

static bool open_search(Expectimax *search, Memory *memory) {
    for (int32_t i = 0; i < search->draws; i++)
        search->sequences *= search->choices;
    assert(search->sequences <= MAX_DRAW_SEQUENCES);
    search->stride = round_up(search->setup->position_size, sizeof(int64_t));
    search->positions = memory_alloc(
        memory, (size_t)min_i32(search->root.moves_left, MAX_DEPTH) + 1, search->stride);
    search->places = memory_alloc(memory, search->sequences, sizeof *search->places);
    search->table.most_bytes = memory_available(memory) / 2;
    for (size_t i = 0; i < MAX_DEPTH; i++)
        search->lists[i].memory = memory;
    return survey_open(&search->survey, search->setup, memory) && search->positions &&
           search->places;
}

static void close_search(Expectimax *search) {
    survey_close(&search->survey);
    for (size_t i = 0; i < MAX_DEPTH; i++)
        moves_free(&search->lists[i]);
    table_free(&search->table);
    memory_free(search->places);
    memory_free(search->positions);
    memory_free(search->values);
}

bool expectimax_values(Sampler *sampler, Situation situation, const MoveList *moves, int32_t draws,
                       Meter *meter, Estimate *values) {
    const Setup *setup = sampler->belief->sampled;
    Expectimax search = {.sampler = sampler,
                         .setup = setup,
                         .meter = meter,
                         .root = situation,
                         .choices = setup->refill.count,
                         .draws = situation.has_chance ? draws : 0,
                         .sequences = 1};
    search.has_given_up = !open_search(&search, meter->run->memory) || !find_places(&search);
    if (!search.has_given_up)
        memcpy(search.positions, situation.position, setup->position_size);
    for (size_t i = 0; !search.has_given_up && i < moves->count; i++)
        values[i] = value_of_move(&search, 0, moves_get(moves, i));
    close_search(&search);
    return !search.has_given_up;
}
