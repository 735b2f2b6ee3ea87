#include "solve/count.h"

#include <string.h>

#include "base/numeric.h"
#include "search/budget.h"
#include "search/table.h"

// ---- By a game's own listing

typedef struct {
    const Budget *budget;
    Count *count;
    uint64_t limit;
    bool out_of_memory;
} Listing;

static bool on_solution(void *context, const MoveList *line) {
    Listing *listing = context;
    Count *count = listing->count;
    if (count->example_count < COUNT_OF(count->examples))
        listing->out_of_memory |= !moves_copy(&count->examples[count->example_count++], line);
    return ++count->solutions < listing->limit;
}

static bool ask_caller(void *context, const SolveResult *so_far) {
    const Budget *budget = ((Listing *)context)->budget;
    return budget->should_stop(budget->context,
                               &(SolveResult){.seconds = so_far->seconds, .nodes = so_far->nodes});
}

static bool count_by_listing(const Setup *setup, const Budget *budget, uint64_t limit, Count *count,
                             hp_error *error) {
    Listing listing = {budget, count, limit, false};
    Budget inner = *budget;
    inner.on_solution = on_solution;
    inner.should_stop = budget->should_stop ? ask_caller : NULL;
    inner.context = &listing;
    const bool ended_well = list_wins(setup, &inner, &count->spent, error);
    moves_free(&count->spent.moves);
    count->complete = count->spent.complete && count->solutions < limit;
    return ended_well && (!listing.out_of_memory || fail_memory(error, NULL));
}

// ---- On the referee, remembering the count from each position

typedef struct {
    size_t first_move, next_move; // its moves run from the first to the top of their stack
    uint64_t solutions_before, nodes_before;
} Frame;

typedef struct {
    MoveVisitor visitor;
    const Setup *setup;
    Meter meter;
    Count *count;
    uint64_t limit;
    void *scratch;
    TranspositionTable counts;
    MoveList moves;
    Hash128 *move_keys;
    Frame *frames;
    char *positions;
    size_t depth, stride, key_room, frame_room, position_room;
} Walk;

// Moves on the same cells are one move, but a loop is not a path.
static Hash128 key_of(Move move) {
    const bool closed = move.count > 2 && cell_equal(move.cells[0], move.cells[move.count - 1]);
    Hash128 key = {(uint64_t)move.tag, closed};
    for (size_t i = 0; i < move.count - closed; i++) {
        const Hash128 cell = hash_bytes(&move.cells[i], sizeof(Cell));
        key = (Hash128){key.low + cell.low, key.high + cell.high};
    }
    return key;
}

static bool add_move(MoveVisitor *visitor, Move move) {
    Walk *walk = (Walk *)visitor;
    const Hash128 key = key_of(move);
    if (!meter_spend(&walk->meter, 1))
        return false;
    for (size_t i = walk->frames[walk->depth - 1].first_move; i < walk->moves.count; i++)
        if (hash_equal(walk->move_keys[i], key))
            return true;
    if (!memory_reserve(walk->moves.memory, &walk->move_keys, &walk->key_room,
                        walk->moves.count + 1, sizeof key))
        return false;
    walk->move_keys[walk->moves.count] = key;
    return moves_add(&walk->moves, move);
}

static void *position_at(const Walk *walk, size_t depth) {
    return walk->positions + depth * walk->stride;
}

static bool reserve_frame(Walk *walk) {
    Memory *memory = walk->moves.memory;
    return memory_reserve(memory, &walk->frames, &walk->frame_room, walk->depth + 1,
                          sizeof(Frame)) &&
           memory_reserve(memory, &walk->positions, &walk->position_room, walk->depth + 1,
                          walk->stride);
}

// The position is already in place. Returns whether the walk can go on.
static bool enter(Walk *walk) {
    const Setup *setup = walk->setup;
    const void *position = position_at(walk, walk->depth);
    const bool won = position_outcome(setup, position, NULL).value >= setup->thresholds.win_at;
    const TableEntry *known =
        won ? NULL : table_find(&walk->counts, hash_bytes(position, setup->position_size));
    uint64_t *solutions = &walk->count->solutions;
    if (won || known) {
        const uint64_t more = won ? 1 : (uint64_t)known->gain;
        *solutions = more < walk->limit - *solutions ? *solutions + more : walk->limit;
        return *solutions < walk->limit;
    }
    walk->frames[walk->depth++] =
        (Frame){walk->moves.count, walk->moves.count, *solutions, walk->meter.nodes};
    return position_visit_moves(setup, position, walk->scratch, &walk->visitor);
}

static bool step(Walk *walk) {
    const Setup *setup = walk->setup;
    if (!reserve_frame(walk) || !meter_spend(&walk->meter, 0))
        return false;
    Frame *frame = &walk->frames[walk->depth - 1];
    const void *position = position_at(walk, walk->depth - 1);
    if (frame->next_move < walk->moves.count) {
        position_apply(setup,
                       memcpy(position_at(walk, walk->depth), position, setup->position_size),
                       walk->scratch, moves_get(&walk->moves, frame->next_move++), NULL, NULL);
        return enter(walk);
    }
    table_store(&walk->counts, &walk->meter,
                (TableEntry){hash_bytes(position, setup->position_size),
                             (int64_t)(walk->count->solutions - frame->solutions_before),
                             1 + walk->meter.nodes - frame->nodes_before});
    moves_truncate(&walk->moves, frame->first_move);
    walk->depth--;
    return true;
}

static void count_on_referee(const Setup *setup, Meter *meter, uint64_t limit, Count *count) {
    Memory *memory = meter->run->memory;
    Walk walk = {.visitor = {add_move},
                 .setup = setup,
                 .meter = *meter,
                 .count = count,
                 .limit = limit,
                 .scratch = memory_alloc(memory, 1, setup->scratch_size),
                 .counts.most_bytes = memory->limit / 4 * 3,
                 .moves.memory = memory,
                 .stride = round_up(setup->position_size, sizeof(int64_t))};
    bool going = walk.scratch && reserve_frame(&walk);
    if (going)
        setup->rules->start(setup, position_at(&walk, 0), walk.scratch);
    for (going = going && enter(&walk); going && walk.depth > 0;)
        going = step(&walk);
    count->complete = going;
    *meter = walk.meter;
    table_free(&walk.counts);
    moves_free(&walk.moves);
    memory_free(walk.scratch);
    memory_free(walk.move_keys);
    memory_free(walk.frames);
    memory_free(walk.positions);
}

bool count_solutions(const Setup *setup, const Budget *budget, uint64_t limit, Count *count,
                     hp_error *error) {
    const Solver *solver = &setup->game->solver;
    *count = (Count){0};
    if (!setup_check_playable(setup, error))
        return false;
    if (solver->list_wins)
        return count_by_listing(setup, budget, limit, count, error);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    Meter meter = {.run = &budgeted.run};
    if (!solver->count || !solver->count(setup, &meter, limit, &count->solutions, &count->complete))
        count_on_referee(setup, &meter, limit, count);
    count->complete &= count->solutions < limit;
    meter_flush(&meter);
    count->spent = budgeted_run_spent(&budgeted);
    return !atomic_load(&budgeted.memory.system_failed) || fail_memory(error, &budgeted.memory);
}
