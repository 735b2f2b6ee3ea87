#include "solve/solve.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "game/referee.h"
#include "game/referee_engine.h"

// One call of a solver, with the referee that checks what it offers.
typedef struct {
    const Setup *setup;
    const void *from; // The position at which every line starts, or NULL for the puzzle's start.
    bool lists_wins;
    const Budget *budget;
    SolveResult *result;

    Run run;
    Referee referee;
    bool is_rewound;       // True while the referee stands where every line starts.
    Outcome start_outcome; // The outcome of the budget's starting line, once it has been replayed.
    Value best_value;      // The value of the line in the result.
    // True if a line could not be replayed in time or kept in memory. What the run has proved is
    // then about a better line than the one in the result.
    bool lost_a_line;
    hp_error fault; // Set if the referee disagrees with the solver.
} CheckedSearch;

// Plays the line from where every line starts, for as long as the run allows a replay.
static LinePlay replay(CheckedSearch *search, const MoveList *line, bool holds_lock) {
    if (!search->is_rewound && search->from)
        memcpy(search->referee.position, search->from, search->setup->position_size);
    else if (!search->is_rewound)
        referee_restart(&search->referee);
    search->is_rewound = line->count == 0;
    Meter meter = {.run = &search->run, .is_replaying = true, .holds_lock = holds_lock};
    return referee_play_line(&search->referee, line, NULL, &meter);
}

// Makes a replayed line the result, if it is the best win so far. Returns false if memory ran out.
static bool keep_if_best(CheckedSearch *search, const MoveList *line, Outcome outcome) {
    SolveResult *result = search->result;
    if (outcome.value < search->setup->thresholds.win_at || outcome.value <= search->best_value)
        return true;
    if (!moves_copy(&result->moves, line))
        return false;
    search->best_value = outcome.value;
    result->score = outcome.score;
    result->status = search->run.thresholds.stop_at == TOP_VALUE ? HP_BEST_FOUND : HP_SOLVED;
    return true;
}

// Returns true if the whole line is legal, has the value that the solver claims, and was kept if it
// is the best. If time runs out, the moves that were replayed until then may still be an answer.
static bool check_and_keep(CheckedSearch *search, const MoveList *line, Value claimed) {
    if (line == search->budget->start)
        return keep_if_best(search, line, search->start_outcome);
    const LinePlay play = replay(search, line, true);
    if (play.end == APPLY_ILLEGAL)
        return fail(&search->fault, HP_INTERNAL, "the solver's move %zu is illegal: %s",
                    play.played + 1, play.reason);
    if (play.end == APPLY_CUT_SHORT)
        return false;
    const Outcome outcome = referee_outcome(&search->referee, NULL);
    if (play.end == APPLY_DONE && outcome.value != claimed)
        return fail(&search->fault, HP_INTERNAL,
                    "the solver values a line at %" PRId64 " and the referee at %" PRId64, claimed,
                    outcome.value);
    MoveList replayed = *line; // It borrows the line's moves.
    moves_truncate(&replayed, play.played);
    return keep_if_best(search, &replayed, outcome) && play.end == APPLY_DONE;
}

static bool on_solution(void *context, const MoveList *line, Value value) {
    CheckedSearch *search = context;
    assert(value >= search->setup->thresholds.win_at && "the run passes on only wins");
    if (!check_and_keep(search, line, value)) {
        search->lost_a_line = true;
        run_stop(&search->run);
        return false;
    }
    const Budget *budget = search->budget;
    return budget->on_solution && budget->on_solution(budget->context, line);
}

static void record_spending(CheckedSearch *search) {
    search->result->seconds = run_elapsed(&search->run);
    search->result->nodes = atomic_load(&search->run.nodes);
    search->result->met_memory_limit = atomic_load(&search->run.memory->met_limit);
}

static bool should_stop(void *context) {
    CheckedSearch *search = context;
    record_spending(search);
    return search->budget->should_stop(search->budget->context, search->result);
}

// Replays and offers the user's starting line. It fails rather than go on without that line, since
// no answer may be worse.
static bool offer_starting_line(CheckedSearch *search, hp_error *error) {
    const MoveList *start = search->budget->start;
    const LinePlay play = replay(search, start, false);
    if (play.end == APPLY_ILLEGAL)
        return fail_input(error, 0, "move %zu of the starting line is illegal: %s", play.played + 1,
                          play.reason);
    if (line_was_stopped(&play))
        return fail(error, HP_OVER_BUDGET,
                    "the budget ended after %zu of the starting line's %zu moves were replayed",
                    play.played, start->count);
    search->start_outcome = referee_outcome(&search->referee, NULL);
    run_offer(&search->run, start, search->start_outcome.value);
    return !search->lost_a_line || fail_memory(error, search->run.memory);
}

// Offers the user's starting line and the line of no moves, so that no solver has to.
static bool offer_first_lines(CheckedSearch *search, hp_error *error) {
    const MoveList no_moves = {0};
    replay(search, &no_moves, false);
    const Value value = referee_outcome(&search->referee, NULL).value;
    if (search->budget->start && !offer_starting_line(search, error))
        return false;
    // An answer that is a grid names every cell, even if the puzzle came filled in.
    if (!search->setup->game->answer_grid || search->from)
        run_offer(&search->run, &no_moves, value);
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
    search->is_rewound = !search->from;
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
    if (!setup_check_playable(search.setup, error) || !budget_check(budget, error))
        return false;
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
