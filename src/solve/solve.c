#include "solve/solve.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "game/referee.h"
#include "search/cpu.h"

static const double DEFAULT_SECONDS = 10;
static const size_t DEFAULT_MEMORY_BYTES = 1000000000;

typedef struct {
    const Budget *budget;
    Run run;
    Referee referee;
    SolveResult *answer;
    Value value;      // of the answer
    bool lost_a_line; // for lack of time or memory; then the run's proof is about another line
    hp_error fault;
} Solving;

// A replay that outlasts the budget by too much is given up, with its line.
static bool is_overdue(const Run *run) {
    return run->seconds > 0 && run_elapsed(run) > run->seconds * 1.06 + 0.05;
}

static bool replay(Solving *solving, const MoveList *line, Value claimed, Outcome *outcome) {
    enum { MOVES_PER_CLOCK_CHECK = 16, LARGE_POSITION = 10000 };
    const size_t interval =
        solving->referee.setup->position_size < LARGE_POSITION ? MOVES_PER_CLOCK_CHECK : 1;
    char reason[HP_MESSAGE_SIZE];
    referee_restart(&solving->referee);
    for (size_t i = 0; i < line->count; i++) {
        if (line != solving->budget->start && (i + 1) % interval == 0 && is_overdue(&solving->run))
            return false;
        if (!referee_apply(&solving->referee, moves_get(line, i), NULL, reason))
            return fail(&solving->fault, HP_INTERNAL, "the solver's move %zu is illegal: %s", i + 1,
                        reason);
    }
    *outcome = referee_outcome(&solving->referee, NULL);
    return outcome->value == claimed ||
           fail(&solving->fault, HP_INTERNAL,
                "the solver values a line at %" PRId64 " and the referee at %" PRId64, claimed,
                outcome->value);
}

static bool on_solution(void *context, const MoveList *line, Value value) {
    Solving *solving = context;
    SolveResult *answer = solving->answer;
    Outcome outcome = {0};
    if (!replay(solving, line, value, &outcome) ||
        (value > solving->value && !moves_copy(&answer->moves, line))) {
        solving->lost_a_line = true;
        run_stop(&solving->run);
        return false;
    }
    if (value > solving->value) {
        solving->value = value;
        answer->score = outcome.score;
        answer->status = solving->run.thresholds.stop_at == TOP_VALUE ? HP_BEST_FOUND : HP_SOLVED;
    }
    const Budget *budget = solving->budget;
    return budget->on_solution && budget->on_solution(budget->context, line);
}

static void note_spending(Solving *solving) {
    solving->answer->seconds = run_elapsed(&solving->run);
    solving->answer->nodes = atomic_load(&solving->run.nodes);
}

static bool should_stop(void *context) {
    Solving *solving = context;
    note_spending(solving);
    return solving->budget->should_stop(solving->budget->context, solving->answer);
}

static bool offer_first_lines(Solving *solving, hp_error *error) {
    // A full grid is answered as any other, with all its cells.
    if (!solving->referee.rules->read_filled)
        run_offer(&solving->run, &(MoveList){0}, referee_outcome(&solving->referee, NULL).value);
    const MoveList *start = solving->budget->start;
    if (!start)
        return true;
    referee_restart(&solving->referee);
    const hp_verdict verdict = referee_replay(&solving->referee, start, NULL);
    if (!verdict.valid)
        return fail_input(error, 0, "move %zu of the starting line is illegal: %s", verdict.move,
                          verdict.reason);
    run_offer(&solving->run, start, referee_outcome(&solving->referee, NULL).value);
    return true;
}

static bool search(Solving *solving, const Puzzle *puzzle, hp_error *error) {
    Run *run = &solving->run;
    if (!referee_open(&solving->referee, puzzle->game->rules, puzzle->setup, run->memory))
        return fail_memory(error, run->memory);
    const Solver *solver = &puzzle->game->solver;
    const bool listing = solving->budget->lists_every_win;
    if (!listing && !offer_first_lines(solving, error))
        return false;
    if (!run_stopped(run))
        (listing ? solver->list_wins : solver->solve)(puzzle->setup, run);
    if (solving->fault.code != HP_OK)
        return fail(error, solving->fault.code, "%s", solving->fault.message);
    if (atomic_load(&run->memory->system_failed))
        return fail_memory(error, run->memory);
    SolveResult *answer = solving->answer;
    answer->complete = atomic_load(&run->complete) && !solving->lost_a_line;
    if (answer->complete && answer->status != HP_SOLVED)
        answer->status = answer->status == HP_BEST_FOUND ? HP_OPTIMAL : HP_UNSOLVABLE;
    return true;
}

Run run_within(const Budget *budget, Memory *memory) {
    memory->limit = budget->memory_bytes ? budget->memory_bytes : DEFAULT_MEMORY_BYTES;
    return (Run){
        .memory = memory,
        .seconds = budget->seconds > 0 || budget->nodes > 0 ? budget->seconds : DEFAULT_SECONDS,
        .node_limit = budget->nodes,
        .threads = budget->threads ? (unsigned)min_size(budget->threads, MOST_THREADS)
                                   : threads_available(),
        .seed = budget->seed,
        .isa = budget->isa == HP_ISA_BEST ? cpu_best_isa() : budget->isa,
        .start = budget->start,
    };
}

bool puzzle_solve(const Puzzle *puzzle, const Budget *budget, SolveResult *answer,
                  hp_error *error) {
    *answer = (SolveResult){0};
    if (!puzzle_check_playable(puzzle, error))
        return false;
    if (!(budget->seconds >= 0))
        return fail_input(error, 0, "the time budget must be a positive number of seconds");
    if (budget->isa > cpu_best_isa())
        return fail_input(error, 0, "this processor lacks the instruction set that was asked for");
    Memory memory = {0};
    Solving solving = {
        .budget = budget, .run = run_within(budget, &memory), .answer = answer, .value = NO_VALUE};
    solving.run.on_solution = on_solution;
    solving.run.should_stop = budget->should_stop ? should_stop : NULL;
    solving.run.context = &solving;
    answer->moves.memory = &memory;
    run_begin(&solving.run, puzzle->setup->thresholds);
    const bool searched = search(&solving, puzzle, error);
    referee_close(&solving.referee);
    note_spending(&solving);
    memory_disown(answer->moves.entries);
    memory_disown(answer->moves.cells);
    answer->moves.memory = NULL;
    return searched;
}
