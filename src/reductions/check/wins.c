#include "reductions/check/wins.h"

#include "solve/survey.h"
#include "solve/walk.h"

enum { TRIES_PER_WIN = 4, NODES_PER_WIN = 20000 };

void win_set_free(WinSet *wins) {
    for (size_t i = 0; i < wins->count; i++)
        moves_free(&wins->lines[i]);
    memory_free(wins->lines);
    hash_index_free(&wins->keys);
}

// The key is a sum, so that it does not depend on the order of the moves.
static Hash128 key_of_line(const MoveList *line) {
    Hash128 key = {0};
    for (size_t i = 0; i < line->count; i++) {
        const Move move = moves_get(line, i);
        const Hash128 hash = hash_extend(hash_bytes(move.cells, move.count * sizeof(Cell)),
                                         &move.tag, sizeof move.tag);
        key = (Hash128){key.low + hash.low, key.high + hash.high};
    }
    return key;
}

// Returns false if memory ran out.
static bool add_win(WinSet *wins, const MoveList *line) {
    const Hash128 key = key_of_line(line);
    if (wins->count == wins->most || hash_index_find(&wins->keys, key, &(size_t){0}))
        return true;
    MoveList copy = {0};
    if (memory_reserve(NULL, &wins->lines, &wins->capacity, wins->count + 1, sizeof copy) &&
        hash_index_add(&wins->keys, key, wins->count) && moves_copy(&copy, line)) {
        wins->lines[wins->count++] = copy;
        return true;
    }
    return false;
}

// A solver that lists every solution once can fill the whole set.
static bool has_only_solver(const WinSet *wins) {
    return wins->puzzle->setup->game->solver.list_wins != NULL;
}

bool win_set_add_from_solver(WinSet *wins, const MoveList *line) {
    return add_win(wins, line) && has_only_solver(wins) && wins->count < wins->most;
}

typedef struct {
    Walk walk;
    PositionSurvey survey;
    HashIndex lost; // The positions from which every line has been tried in vain.
} RandomSearch;

// Returns true if the position that was reached may lead to a win, and notes its key.
static bool is_promising(RandomSearch *search) {
    const Walk *walk = &search->walk;
    const Setup *setup = walk->setup;
    survey_take(&search->survey, walk_position(walk, walk->depth));
    const Value bound = survey_bound(&search->survey);
    const Value gained = goal_counts_score(setup->goal.kind) || setup->goal.kind == GOAL_TURNS
                             ? survey_gained(&search->survey)
                             : 0;
    const Hash128 key = hash_extend(survey_future_key(&search->survey), &gained, sizeof gained);
    *(Hash128 *)walk_note(walk, walk->depth) = key;
    return bound != NO_VALUE && !hash_index_find(&search->lost, key, &(size_t){0});
}

// Walks from the start until it reaches a win, and returns false if it reaches none.
static bool find_win(RandomSearch *search, uint64_t most_nodes) {
    Walk *walk = &search->walk;
    const Setup *setup = walk->setup;
    walk_restart(walk);
    for (WalkStep step = WALK_REACHED; step != WALK_STOPPED; step = walk_step(walk)) {
        if (step == WALK_LEFT) {
            if (!hash_index_add(&search->lost, *(Hash128 *)walk_note(walk, walk->depth), 0))
                return false;
        } else if (position_outcome(setup, walk_position(walk, walk->depth), NULL).value >=
                   setup->thresholds.win_at) {
            return true;
        } else if (is_promising(search) && !walk_enter(walk)) {
            return false;
        }
        if (walk->depth == 0 || walk->meter->nodes > most_nodes)
            return false;
    }
    return false;
}

void win_set_add_random(WinSet *wins, uint64_t seed, Meter *meter) {
    if (has_only_solver(wins))
        return;
    const Setup *setup = wins->puzzle->setup;
    Memory *memory = meter->run->memory;
    Random random = {seed};
    RandomSearch search = {
        .walk = {.setup = setup, .meter = meter, .note_size = sizeof(Hash128), .random = &random},
        .lost.memory = memory};
    MoveList line = {.memory = memory};
    bool going = survey_open(&search.survey, setup, memory) && walk_open(&search.walk);
    for (size_t tries = 0; going && wins->count < wins->most && tries < TRIES_PER_WIN * wins->most;
         tries++)
        going = find_win(&search, NODES_PER_WIN * wins->most) &&
                walk_copy_line(&search.walk, &line) && add_win(wins, &line);
    moves_free(&line);
    survey_close(&search.survey);
    walk_close(&search.walk);
    hash_index_free(&search.lost);
}
