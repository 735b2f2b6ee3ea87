#include "solve/count.h"

#include <assert.h>

#include "base/numeric.h"
#include "search/budget.h"
#include "search/table.h"
#include "solve/reasons.h"
#include "solve/walk.h"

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
// A table remembers how many solutions lie beyond each position, so that none is walked twice.

// The totals when the walk entered a position.
typedef struct {
    uint64_t solutions, nodes;
} CountNote;

typedef struct {
    Walk walk;
    SolutionCount *count;
    uint64_t limit;
    // The `number` of an entry is how many solutions lie beyond its position.
    TranspositionTable counts;
} TreeCounter;

// Counts the position that was reached if it is won or known, and otherwise enters it. Returns
// false if the walk must stop: at the limit, or for lack of budget or memory.
static bool reach(TreeCounter *counter) {
    Walk *walk = &counter->walk;
    const Outcome outcome = position_outcome(walk->setup, walk_position(walk, walk->depth), NULL);
    const bool won = outcome.value >= walk->setup->thresholds.win_at;
    const TableEntry *known = won ? NULL : table_find(&counter->counts, walk_hash(walk));
    uint64_t *solutions = &counter->count->solutions;
    if (won || known) {
        const uint64_t more = won ? 1 : (uint64_t)known->number;
        *solutions = more < counter->limit - *solutions ? *solutions + more : counter->limit;
        return *solutions < counter->limit;
    }
    *(CountNote *)walk_note(walk, walk->depth) = (CountNote){*solutions, walk->meter->nodes};
    return walk_enter(walk);
}

// Takes one step of the walk. Returns as `reach` does.
static bool advance(TreeCounter *counter) {
    assert(counter->count->solutions < counter->limit);
    Walk *walk = &counter->walk;
    const WalkStep step = walk_step(walk);
    if (step != WALK_LEFT)
        return step == WALK_REACHED && reach(counter);
    const CountNote *before = walk_note(walk, walk->depth);
    table_store(&counter->counts, walk->meter,
                (TableEntry){walk_hash(walk),
                             (int64_t)(counter->count->solutions - before->solutions),
                             1 + walk->meter->nodes - before->nodes});
    return true;
}

static void count_on_referee(const Setup *setup, Meter *meter, uint64_t limit,
                             SolutionCount *count) {
    TreeCounter counter = {.walk = {.setup = setup, .meter = meter, .note_size = sizeof(CountNote)},
                           .count = count,
                           .limit = limit,
                           .counts.most_bytes = meter->run->memory->limit / 4 * 3};
    bool going = walk_open(&counter.walk) && reach(&counter);
    while (going && counter.walk.depth > 0)
        going = advance(&counter);
    count->complete = going;
    table_free(&counter.counts);
    walk_close(&counter.walk);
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
