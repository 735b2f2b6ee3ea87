#include "solve/count.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"
#include "search/budget.h"
#include "search/table.h"
#include "solve/reasons.h"

// ---- Counting the wins that the game lists

typedef struct {
    const Budget *budget;
    SolutionCount *count;
    uint64_t limit;
    bool out_of_memory;
} WinCounter;

static bool on_solution(void *context, const MoveList *line) {
    WinCounter *counter = context;
    SolutionCount *count = counter->count;
    if (count->example_count < COUNT_OF(count->examples))
        counter->out_of_memory |= !moves_copy(&count->examples[count->example_count++], line);
    return ++count->solutions < counter->limit;
}

// The caller is shown the time and the nodes, but no solution.
static bool ask_caller(void *context, const SolveResult *so_far) {
    const Budget *budget = ((WinCounter *)context)->budget;
    return budget->should_stop(budget->context,
                               &(SolveResult){.seconds = so_far->seconds, .nodes = so_far->nodes});
}

static bool count_by_listing(const Setup *setup, const Budget *budget, uint64_t limit,
                             SolutionCount *count, hp_error *error) {
    WinCounter counter = {budget, count, limit, false};
    Budget inner = *budget;
    inner.on_solution = on_solution;
    inner.should_stop = budget->should_stop ? ask_caller : NULL;
    inner.context = &counter;
    hp_error failure = {0};
    const bool ended_well =
        list_wins(setup, &inner, &count->spent, &failure) || failure.code == HP_OVER_BUDGET;
    moves_free(&count->spent.moves);
    count->complete = count->spent.complete && count->solutions < limit;
    if (ended_well && !counter.out_of_memory)
        return true;
    while (count->example_count > 0)
        moves_free(&count->examples[--count->example_count]);
    return ended_well ? fail_memory(error, NULL) : fail(error, failure.code, "%s", failure.message);
}

// ---- Counting on the referee
//
// This is a depth-first walk over all lines, with a stack of its own, since a line may be very
// long. A table remembers how many solutions lie beyond each position, so that none is walked
// twice.

// A position on the current line.
typedef struct {
    size_t first_move; // Its moves are those from here to the top of TreeCounter.moves.
    size_t next_move;
    uint64_t solutions_before, nodes_before; // The totals when the walk entered it.
} CountFrame;

typedef struct {
    MoveVisitor visitor;
    const Setup *setup;
    Meter meter;
    SolutionCount *count;
    uint64_t limit;
    void *scratch;
    // The `number` of an entry is how many solutions lie beyond its position.
    TranspositionTable counts;

    MoveList moves;     // The moves of all frames, as one stack.
    Hash128 *move_keys; // The move_key of each of those moves.
    CountFrame *frames;
    char *positions; // The position of each frame. They lie `stride` bytes apart.
    size_t depth, stride;
    size_t key_capacity, frame_capacity, position_capacity;
} TreeCounter;

static void *position_at(const TreeCounter *counter, size_t depth) {
    return counter->positions + depth * counter->stride;
}

static Hash128 add_cell(Hash128 key, Cell cell) {
    const Hash128 hash = hash_bytes(&cell, sizeof cell);
    return (Hash128){key.low + hash.low, key.high + hash.high};
}

// Two moves that take the same cells count as one, in whatever order they name them, and so get the
// same key.
static Hash128 move_key(const Setup *setup, const void *position, Move move) {
    const Solver *solver = &setup->game->solver;
    Hash128 key = {(uint64_t)move.tag, 0};
    if (!solver->takes_whole_colour || !solver->takes_whole_colour(move)) {
        for (size_t i = 0; i < move.count; i++)
            key = add_cell(key, move.cells[i]);
        return key;
    }
    const Symbol colour = setup->rules->tile_at(setup, position, move.cells[0]).symbol;
    for (Cell cell = {0, 0}; cell.y < setup->grid->height; cell.y++)
        for (cell.x = 0; cell.x < setup->grid->width; cell.x++)
            if (setup->rules->tile_at(setup, position, cell).symbol == colour)
                key = add_cell(key, cell);
    return key;
}

// Pushes a move of the top frame, unless the frame has one with the same key.
static bool add_move(MoveVisitor *visitor, Move move) {
    TreeCounter *counter = (TreeCounter *)visitor;
    const Hash128 key = move_key(counter->setup, position_at(counter, counter->depth - 1), move);
    if (!meter_spend(&counter->meter, 1))
        return false;
    for (size_t i = counter->frames[counter->depth - 1].first_move; i < counter->moves.count; i++)
        if (hash_equal(counter->move_keys[i], key))
            return true;
    if (!memory_reserve(counter->moves.memory, &counter->move_keys, &counter->key_capacity,
                        counter->moves.count + 1, sizeof key))
        return false;
    counter->move_keys[counter->moves.count] = key;
    return moves_add(&counter->moves, move);
}

static bool reserve_frame(TreeCounter *counter) {
    Memory *memory = counter->moves.memory;
    return memory_reserve(memory, &counter->frames, &counter->frame_capacity, counter->depth + 1,
                          sizeof(CountFrame)) &&
           memory_reserve(memory, &counter->positions, &counter->position_capacity,
                          counter->depth + 1, counter->stride);
}

// Counts the position at the current depth if it is won or known, and otherwise gives it a frame.
// Returns false if the walk must stop: at the limit, or for lack of budget or memory.
static bool enter(TreeCounter *counter) {
    const Setup *setup = counter->setup;
    const void *position = position_at(counter, counter->depth);
    const bool won = position_outcome(setup, position, NULL).value >= setup->thresholds.win_at;
    const TableEntry *known =
        won ? NULL : table_find(&counter->counts, hash_bytes(position, setup->position_size));
    uint64_t *solutions = &counter->count->solutions;
    if (won || known) {
        const uint64_t more = won ? 1 : (uint64_t)known->number;
        *solutions = more < counter->limit - *solutions ? *solutions + more : counter->limit;
        return *solutions < counter->limit;
    }
    counter->frames[counter->depth++] =
        (CountFrame){counter->moves.count, counter->moves.count, *solutions, counter->meter.nodes};
    return position_visit_moves(setup, position, counter->scratch, &counter->visitor);
}

// Plays the next move of the top frame, or leaves the frame if it has none. Returns as `enter`
// does.
static bool advance(TreeCounter *counter) {
    assert(counter->depth > 0 && counter->count->solutions < counter->limit);
    const Setup *setup = counter->setup;
    if (!reserve_frame(counter) || !meter_spend(&counter->meter, 0))
        return false;
    CountFrame *frame = &counter->frames[counter->depth - 1];
    const void *position = position_at(counter, counter->depth - 1);
    if (frame->next_move < counter->moves.count) {
        void *next = memcpy(position_at(counter, counter->depth), position, setup->position_size);
        return position_apply_within(setup, next, counter->scratch,
                                     moves_get(&counter->moves, frame->next_move++), NULL, NULL,
                                     &counter->meter) == APPLY_DONE &&
               enter(counter);
    }
    table_store(&counter->counts, &counter->meter,
                (TableEntry){hash_bytes(position, setup->position_size),
                             (int64_t)(counter->count->solutions - frame->solutions_before),
                             1 + counter->meter.nodes - frame->nodes_before});
    moves_truncate(&counter->moves, frame->first_move);
    counter->depth--;
    return true;
}

static void count_on_referee(const Setup *setup, Meter *meter, uint64_t limit,
                             SolutionCount *count) {
    Memory *memory = meter->run->memory;
    TreeCounter counter = {.visitor = {add_move},
                           .setup = setup,
                           .meter = *meter,
                           .count = count,
                           .limit = limit,
                           .scratch = memory_alloc(memory, 1, setup->scratch_size),
                           .counts.most_bytes = memory->limit / 4 * 3,
                           .moves.memory = memory,
                           .stride = round_up(setup->position_size, sizeof(int64_t))};
    bool going = counter.scratch && reserve_frame(&counter);
    if (going)
        setup->rules->start(setup, position_at(&counter, 0), counter.scratch);
    for (going = going && enter(&counter); going && counter.depth > 0;)
        going = advance(&counter);
    count->complete = going;
    *meter = counter.meter;
    table_free(&counter.counts);
    moves_free(&counter.moves);
    memory_free(counter.scratch);
    memory_free(counter.move_keys);
    memory_free(counter.frames);
    memory_free(counter.positions);
}

static bool count_lines(const Setup *setup, const Budget *budget, uint64_t limit,
                        SolutionCount *count, hp_error *error) {
    const Solver *solver = &setup->game->solver;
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

bool count_solutions(const Setup *setup, const Budget *budget, uint64_t limit, SolutionCount *count,
                     hp_error *error) {
    assert(limit <= MAX_COUNT);
    *count = (SolutionCount){0};
    if (!setup_check_playable(setup, error))
        return false;
    const uint64_t most = limit > 0 ? limit : MAX_COUNT;
    Attempt attempt;
    attempt_begin(&attempt, setup, budget);
    const bool ended_well = setup->game->solver.list_wins
                                ? count_by_listing(setup, &attempt.budget, most, count, error)
                                : count_lines(setup, &attempt.budget, most, count, error);
    if (!ended_well)
        return false;
    count->reached_limit = limit > 0 && count->solutions == limit;
    count->overflowed = limit == 0 && count->solutions == MAX_COUNT;
    if (count->solutions == 0) {
        count->spent.complete = count->complete;
        attempt_explain(&attempt, &count->spent, count->reason);
        count->complete = count->spent.complete;
    } else if (count->overflowed) {
        set_message(count->reason, "no count can go higher than this");
    } else if (!count->complete && !count->reached_limit) {
        set_message(count->reason, "%s", attempt_what_ended(&attempt, &count->spent));
    }
    return true;
}
