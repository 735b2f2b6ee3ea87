#include "solve/reasons.h"

#include <assert.h>

#include "base/clock.h"
#include "base/limits.h"
#include "game/referee.h"

// ---- Why a puzzle is unsolvable

static size_t memory_limit(const Budget *budget) {
    return budget->memory_bytes ? budget->memory_bytes : (size_t)DEFAULT_MEGABYTES * MEGABYTE;
}

static bool may_be_won(const Attempt *attempt, char *reason) {
    const Solver *solver = &attempt->setup->game->solver;
    Memory memory = {.limit = memory_limit(&attempt->budget)};
    return !solver->may_be_won || solver->may_be_won(attempt->setup, &memory, reason);
}

// Returns true if a short proof may take the place of the search. Under a limit on nodes it may
// not, since users repeat that result and its count of nodes. A starting line has to be checked,
// and a bad limit on time has to be refused.
static bool proves_first(const Budget *budget) {
    return budget->nodes == 0 && !budget->start && budget->seconds >= 0;
}

static bool end_listing(MoveVisitor *visitor, Move move) {
    (void)visitor, (void)move;
    return false;
}

void attempt_explain_unsolvable(const Attempt *attempt) {
    if (attempt->reason[0] || !may_be_won(attempt, attempt->reason))
        return;
    Memory memory = {.limit = memory_limit(&attempt->budget)};
    Referee referee;
    if (referee_open(&referee, attempt->setup, &memory) &&
        referee_visit_moves(&referee, &(MoveVisitor){end_listing})) {
        char missed[HP_MESSAGE_SIZE] = "the goal is not met";
        referee_outcome(&referee, missed);
        set_message(attempt->reason, "%s, and %s",
                    attempt->setup->move_limit == 0 ? "the move limit is 0"
                                                    : "no move is legal at the start",
                    missed);
    }
    referee_close(&referee);
}

// ---- Why a search is not complete

static const char *what_ended(const Attempt *attempt, const SolveResult *spent) {
    const Budget *budget = &attempt->budget;
    const double seconds = seconds_or_default(budget->seconds, budget->nodes);
    // A search stops well before its limit if it expects a long replay.
    const double late = spent->met_memory_limit ? seconds : seconds / 4;
    if (attempt->was_stopped)
        return "the search was interrupted";
    if (seconds > 0 && seconds <= LEAST_SECONDS)
        return "all that the option 'time' allows was spent before the search began";
    if (budget->nodes > 0 && spent->nodes >= budget->nodes)
        return "the search took all that the option 'nodes' allows";
    if (seconds > 0 && spent->seconds >= late)
        return "the search needs more than the option 'time' allows";
    return spent->met_memory_limit ? "the search needs more than the option 'memory' allows"
                                   : "the puzzle is too large for any solver to search completely";
}

void attempt_explain_unknown(const Attempt *attempt, const SolveResult *spent) {
    char proof[HP_MESSAGE_SIZE];
    if (proves_first(&attempt->budget) || may_be_won(attempt, proof))
        set_message(attempt->reason, "%s", what_ended(attempt, spent));
    else
        set_message(attempt->reason, "no larger budget would find a solution: %s", proof);
}

// ---- Attempts

static bool ask_caller(void *context, const SolveResult *so_far) {
    Attempt *attempt = context;
    const Budget *budget = attempt->callers_budget;
    attempt->was_stopped |= budget->should_stop(budget->context, so_far);
    return attempt->was_stopped;
}

bool attempt_begin(Attempt *attempt, const Setup *setup, const Budget *budget, char *reason) {
    assert(!budget->on_solution);
    *attempt =
        (Attempt){.budget = *budget, .setup = setup, .callers_budget = budget, .reason = reason};
    attempt->budget.should_stop = budget->should_stop ? ask_caller : NULL;
    attempt->budget.context = attempt;
    reason[0] = '\0';
    if (!proves_first(budget))
        return true;
    const double started = clock_now();
    const bool needs_work = may_be_won(attempt, reason);
    attempt->budget.seconds =
        seconds_left(seconds_or_default(budget->seconds, 0), clock_now() - started);
    return needs_work;
}

bool solve_with_reason(const Setup *setup, const Budget *budget, SolveResult *result, char *reason,
                       hp_error *error) {
    *result = (SolveResult){0};
    reason[0] = '\0';
    if (!setup_check_playable(setup, error))
        return false;
    Attempt attempt;
    if (!attempt_begin(&attempt, setup, budget, reason))
        *result = (SolveResult){.status = HP_UNSOLVABLE, .complete = true};
    else if (!solve_puzzle(setup, &attempt.budget, result, error))
        return false;
    if (result->status == HP_UNSOLVABLE)
        attempt_explain_unsolvable(&attempt);
    else if (result->status == HP_UNKNOWN)
        attempt_explain_unknown(&attempt, result);
    return true;
}
