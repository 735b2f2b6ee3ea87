#include "solve/solve.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "game/referee.h"
#include "game/referee_engine.h"
#include "search/cpu.h"

// One call of a solver, with the referee that checks what it offers.
typedef struct {
    const Setup *setup;
    const void *from; // The position at which every line starts, or NULL for the puzzle's start.
    bool lists_wins;
    const Budget *budget;
    SolveResult *result;

    Run run;
    Referee referee;
    Value best_value; // The value of the line in the result.
    // True if a line could not be replayed in time or kept in memory. What the run has proved is
    // then about a better line than the one in the result.
    bool lost_a_line;
    hp_error fault; // Set if the referee disagrees with the solver.
} CheckedSearch;

static void rewind_referee(CheckedSearch *search) {
    if (search->from)
        memcpy(search->referee.position, search->from, search->setup->position_size);
    else
        referee_restart(&search->referee);
}

// A replay may outlast the time limit by 6% and 50 ms. After that it is given up, with its line.
static bool is_overdue(const Run *run) {
    return run->seconds > 0 && run_elapsed(run) > run->seconds * 1.06 + 0.05;
}

// Returns true if the line is legal and has the value that the solver claims.
static bool replay(CheckedSearch *search, const MoveList *line, Value claimed, Outcome *outcome) {
    enum { MOVES_PER_CLOCK_CHECK = 16, LARGE_POSITION_BYTES = 10000 };
    const size_t interval =
        search->setup->position_size < LARGE_POSITION_BYTES ? MOVES_PER_CLOCK_CHECK : 1;
    // The user's own line is never given up, since the answer must be at least as good.
    const bool may_give_up = line != search->budget->start;
    char reason[HP_MESSAGE_SIZE];
    rewind_referee(search);
    for (size_t i = 0; i < line->count; i++) {
        if (may_give_up && (i + 1) % interval == 0 && is_overdue(&search->run))
            return false;
        if (!referee_apply(&search->referee, moves_get(line, i), NULL, reason))
            return fail(&search->fault, HP_INTERNAL, "the solver's move %zu is illegal: %s", i + 1,
                        reason);
    }
    *outcome = referee_outcome(&search->referee, NULL);
    return outcome->value == claimed ||
           fail(&search->fault, HP_INTERNAL,
                "the solver values a line at %" PRId64 " and the referee at %" PRId64, claimed,
                outcome->value);
}

static bool on_solution(void *context, const MoveList *line, Value value) {
    CheckedSearch *search = context;
    SolveResult *result = search->result;
    assert(value >= search->setup->thresholds.win_at && "the run passes on only wins");
    const bool is_better = value > search->best_value;
    Outcome outcome = {0};
    if (!replay(search, line, value, &outcome) ||
        (is_better && !moves_copy(&result->moves, line))) {
        search->lost_a_line = true;
        run_stop(&search->run);
        return false;
    }
    if (is_better) {
        search->best_value = value;
        result->score = outcome.score;
        result->status = search->run.thresholds.stop_at == TOP_VALUE ? HP_BEST_FOUND : HP_SOLVED;
    }
    const Budget *budget = search->budget;
    return budget->on_solution && budget->on_solution(budget->context, line);
}

static void record_spending(CheckedSearch *search) {
    search->result->seconds = run_elapsed(&search->run);
    search->result->nodes = atomic_load(&search->run.nodes);
}

static bool should_stop(void *context) {
    CheckedSearch *search = context;
    record_spending(search);
    return search->budget->should_stop(search->budget->context, search->result);
}

// Offers the line of no moves and the user's starting line, so that no solver has to.
static bool offer_first_lines(CheckedSearch *search, hp_error *error) {
    Referee *referee = &search->referee;
    rewind_referee(search);
    // An answer that is a grid names every cell, even if the puzzle came filled in.
    if (!search->setup->game->answer_grid || search->from)
        run_offer(&search->run, &(MoveList){0}, referee_outcome(referee, NULL).value);
    const MoveList *start = search->budget->start;
    if (!start)
        return true;
    const hp_verdict verdict = referee_replay(referee, start, NULL);
    if (!verdict.valid)
        return fail_input(error, 0, "move %zu of the starting line is illegal: %s", verdict.move,
                          verdict.reason);
    run_offer(&search->run, start, referee_outcome(referee, NULL).value);
    return true;
}

static void call_solver(CheckedSearch *search) {
    const Solver *solver = &search->setup->game->solver;
    if (search->lists_wins)
        solver->list_wins(search->setup, &search->run);
    else if (solver->solve && !search->from)
        solver->solve(search->setup, &search->run);
    else
        solve_on_referee(search->setup, search->from, &search->run);
}

// This is the only place where a search becomes `optimal` or `unsolvable`.
static void conclude(CheckedSearch *search) {
    SolveResult *result = search->result;
    assert(status_has_moves(result->status) == (search->best_value != NO_VALUE));
    result->complete = atomic_load(&search->run.complete) && !search->lost_a_line;
    if (result->complete && result->status != HP_SOLVED)
        result->status = result->status == HP_BEST_FOUND ? HP_OPTIMAL : HP_UNSOLVABLE;
}

static bool search_and_conclude(CheckedSearch *search, hp_error *error) {
    Run *run = &search->run;
    if (!referee_open(&search->referee, search->setup, run->memory))
        return fail_memory(error, run->memory);
    if (!search->lists_wins && !offer_first_lines(search, error))
        return false;
    if (!run_stopped(run))
        call_solver(search);
    if (search->fault.code != HP_OK)
        return fail(error, search->fault.code, "%s", search->fault.message);
    if (atomic_load(&run->memory->system_failed))
        return fail_memory(error, run->memory);
    conclude(search);
    return true;
}

// The search comes with its first five fields, which say what is asked.
static bool run_checked_search(CheckedSearch search, hp_error *error) {
    const Budget *budget = search.budget;
    SolveResult *result = search.result;
    *result = (SolveResult){0};
    if (!setup_check_playable(search.setup, error))
        return false;
    if (!(budget->seconds >= 0))
        return fail_input(error, 0, "the time budget must be a positive number of seconds");
    if (budget->isa > cpu_best_isa())
        return fail_input(error, 0, "this processor lacks the instruction set that was asked for");
    Memory memory = {0};
    search.best_value = NO_VALUE;
    search.run = run_within(budget, &memory);
    search.run.on_solution = on_solution;
    search.run.should_stop = budget->should_stop ? should_stop : NULL;
    search.run.context = &search;
    result->moves.memory = &memory;
    run_begin(&search.run, search.setup->thresholds);
    const bool ended_well = search_and_conclude(&search, error);
    referee_close(&search.referee);
    record_spending(&search);
    // The moves outlive the run's memory.
    memory_disown(result->moves.entries);
    memory_disown(result->moves.cells);
    result->moves.memory = NULL;
    assert(atomic_load(&memory.used) == 0 && "a solver frees all that it allocates");
    return ended_well;
}

bool solve_puzzle(const Setup *setup, const Budget *budget, SolveResult *result, hp_error *error) {
    return run_checked_search((CheckedSearch){.setup = setup, .budget = budget, .result = result},
                              error);
}

bool solve_from_position(const Setup *setup, const void *position, const Budget *budget,
                         SolveResult *result, hp_error *error) {
    assert(position && !budget->start);
    return run_checked_search(
        (CheckedSearch){.setup = setup, .from = position, .budget = budget, .result = result},
        error);
}

bool list_wins(const Setup *setup, const Budget *budget, SolveResult *result, hp_error *error) {
    assert(setup->game->solver.list_wins && budget->on_solution);
    return run_checked_search(
        (CheckedSearch){.setup = setup, .lists_wins = true, .budget = budget, .result = result},
        error);
}

bool verify_moves(const Setup *setup, const MoveList *moves, Memory *memory, hp_verdict *verdict,
                  hp_error *error) {
    if (!setup_check_playable(setup, error))
        return false;
    Referee referee;
    const bool opened = referee_open(&referee, setup, memory);
    if (opened)
        *verdict = referee_replay(&referee, moves, NULL);
    referee_close(&referee);
    return opened || fail_memory(error, memory);
}
