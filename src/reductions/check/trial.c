#include "reductions/check/trial.h"

#include <assert.h>

#include "base/limits.h"
#include "base/numeric.h"
#include "reductions/check/programs.h"
#include "reductions/check/wins.h"
#include "reductions/provenance.h"
#include "solve/solve.h"

// A lift must work for every win, and not only for the intended one. So a trial lifts several.
enum { MAX_WINS_LIFTED = 4 };

// A function here that returns bool returns false after an error, unless its comment says
// otherwise.
typedef struct {
    const ReductionUnderTest *reduction;
    const TrialSource *source;
    const Budget *budget;
    BudgetedRun budgeted; // It is the trial's clock, and watches the work between its searches.
    TrialOutcome *outcome;
    hp_error *error;
    Memory memory;

    Text source_file;          // What the programs get.
    AppliedChain applied;      // Its first instance is the source, which is only borrowed.
    Puzzle puzzle;             // The target, if that is a puzzle.
    Instance program_instance; // The target, if that is an instance and a program made it.
    Decision source_answer;
    Witness source_witness;

    // ---- What the target's solver has found

    unsigned win_count;
    double first_win_at; // The seconds that the trial had taken by then.
    MoveList win;        // The latest win.
    WinSet wins;         // The different wins that a program is to lift.
    Conversion lift;     // How its lift ended. It is CONVERSION_VALID if nothing was lifted.
} TrialState;

void trial_outcome_free(TrialOutcome *outcome) {
    text_free(&outcome->target);
    text_free(&outcome->messages);
    moves_free(&outcome->moves);
    *outcome = (TrialOutcome){0};
}

void trial_source_write(const ReductionUnderTest *reduction, const TrialSource *source,
                        Text *text) {
    text->failed |= source->is_read && source->instance.rows.failed;
    if (!source->is_read)
        text_add_span(text, text_span(&source->file));
    else if (!text->failed)
        reduction->chain.from->write(&source->instance, text);
}

// ---- The budget

// Returns true to stop a search. A puzzle may have only one win, and to prove that can take far
// longer than to find it. So the search for more wins gets only as much time as the first one took.
static bool should_stop(void *context, const SolveResult *so_far) {
    const TrialState *trial = context;
    const Budget *budget = trial->budget;
    if (budget->should_stop && budget->should_stop(budget->context, so_far))
        return true;
    return trial->win_count > 0 && run_elapsed(&trial->budgeted.run) > 2 * trial->first_win_at;
}

// Returns the budget of the next search: the time and the memory that are left, and all the nodes.
static Budget budget_left(TrialState *trial) {
    Budget left = *trial->budget;
    left.seconds = seconds_left(left.seconds, run_elapsed(&trial->budgeted.run));
    left.memory_bytes = max_size(memory_available(&trial->memory), 1);
    left.should_stop = should_stop;
    left.context = trial;
    return left;
}

// ---- The user's programs

// Runs a program on the source, and on any moves. The caller frees the output.
static hp_program_result ask_program(TrialState *trial, const CheckProgram *program,
                                     const char *moves, Text *output) {
    ProgramCall call = {.request = {.instance = trial->source_file.bytes,
                                    .instance_length = trial->source_file.length,
                                    .moves = moves,
                                    .seconds = budget_left(trial).seconds},
                        .output.memory = &trial->memory,
                        .messages = &trial->outcome->messages};
    const hp_program_result result = program_run(program, &call, trial->error);
    *output = call.output;
    return result;
}

// The answer stays as it is if the program is stopped.
static bool ask_yes_or_no(TrialState *trial, const CheckProgram *program, const char *name,
                          const char *moves, Decision *answer) {
    Text output;
    const hp_program_result result = ask_program(trial, program, moves, &output);
    assert(result != HP_PROGRAM_SKIPPED);
    const bool succeeded = result == HP_PROGRAM_DONE
                               ? program_read_answer(text_span(&output), name, answer, trial->error)
                               : result != HP_PROGRAM_FAILED;
    text_free(&output);
    return succeeded;
}

// ---- Making the target

// Has the user's program make the target. `made` is false if the program skipped the instance, or
// if the time or the memory ran out.
static bool make_target_by_program(TrialState *trial, bool *made) {
    const ReductionUnderTest *reduction = trial->reduction;
    text_add(&trial->source_file, "");
    trial_source_write(reduction, trial->source, &trial->source_file);
    if (trial->source_file.failed)
        return true;
    Text output;
    const hp_program_result result = ask_program(trial, &reduction->programs.build, NULL, &output);
    if (result == HP_PROGRAM_SKIPPED)
        trial->outcome->result = TRIAL_SKIPPED;
    *made = result == HP_PROGRAM_DONE;
    bool succeeded = result != HP_PROGRAM_FAILED;
    if (*made && reduction->to_game)
        succeeded = program_read_puzzle(text_span(&output), reduction->to_game, &trial->puzzle,
                                        trial->error);
    else if (*made)
        succeeded = program_read_instance(text_span(&output), reduction->to_problem,
                                          &trial->program_instance, trial->error);
    set_message(trial->outcome->note, "%s", trial->puzzle.spec.note);
    text_free(&output);
    return succeeded;
}

// Has the chain make the target. `made` is false if a reduction refused the instance.
static bool make_target_by_chain(TrialState *trial, bool *made) {
    hp_error *error = trial->error;
    *made = applied_chain_map_instances(&trial->applied, error);
    if (*made && trial->reduction->to_game)
        *made = applied_chain_build(&trial->applied, &trial->puzzle, NULL, error);
    if (*made)
        return true;
    if (error->code != HP_BAD_INPUT)
        return false;
    trial->outcome->result = TRIAL_SKIPPED;
    set_message(trial->outcome->reason, "%s", error->message);
    return true;
}

static const Instance *target_instance(const TrialState *trial) {
    assert(trial->reduction->to_problem);
    return is_program(trial->reduction) ? &trial->program_instance
                                        : applied_chain_last_instance(&trial->applied);
}

// ---- Solving

static bool solve_instance(TrialState *trial, const Problem *problem, const Instance *instance,
                           Witness *witness, Decision *answer) {
    const Budget budget = budget_left(trial);
    SolveResult spent;
    return problem_decide(problem, instance, &budget, witness, answer, &spent, trial->error);
}

static bool decide_source(TrialState *trial) {
    const ReductionUnderTest *reduction = trial->reduction;
    if (!reduction->chain.from)
        return ask_yes_or_no(trial, &reduction->programs.decide,
                             "the command of the option 'decide'", NULL, &trial->source_answer);
    return solve_instance(trial, reduction->chain.from, &trial->applied.instances[0],
                          &trial->source_witness, &trial->source_answer);
}

static bool lifts_by_program(const TrialState *trial) {
    return trial->reduction->programs.lift.run && trial->source_answer == DECIDED_YES;
}

// Returns true if a solution of the target should lift to a witness of the source.
static bool should_lift(const TrialState *trial) {
    return !is_program(trial->reduction) && trial->source_answer == DECIDED_YES;
}

// Keeps and lifts a win that the solver has found. Returns true to ask for another.
static bool on_win(void *context, const MoveList *line) {
    TrialState *trial = context;
    if (trial->win_count++ == 0)
        trial->first_win_at = run_elapsed(&trial->budgeted.run);
    // A win that did not lift is the evidence of the fault, so no later one may replace it.
    if (trial->lift != CONVERSION_VALID)
        return false;
    if (lifts_by_program(trial))
        return win_set_add_from_solver(&trial->wins, line);
    if (!moves_copy(&trial->win, line) || !should_lift(trial))
        return false;
    Witness witness = {.memory = &trial->memory};
    trial->lift =
        applied_chain_lift(&trial->applied, &trial->puzzle, line, &witness, trial->outcome->reason);
    trial->outcome->wins_lifted++;
    rows_free(&witness);
    return trial->lift == CONVERSION_VALID && trial->win_count < MAX_WINS_LIFTED;
}

// Adds random wins to the solver's, and gives them to the user's program until it refuses one.
static bool lift_wins_by_program(TrialState *trial) {
    TrialOutcome *outcome = trial->outcome;
    // The search has a run of its own, so that using up its nodes does not end the trial.
    Budget left = budgeted_run_left(&trial->budgeted);
    left.memory_bytes = budget_left(trial).memory_bytes;
    BudgetedRun search;
    budgeted_run_begin(&search, &left);
    win_set_add_random(&trial->wins, left.seed, &(Meter){.run = &search.run});
    if (trial->wins.count == 0)
        trial->lift = CONVERSION_STOPPED;
    bool succeeded = true;
    for (size_t i = 0; succeeded && trial->lift == CONVERSION_VALID && i < trial->wins.count; i++) {
        const MoveList *win = &trial->wins.lines[i];
        Text moves = {.memory = &trial->memory};
        rules_write_line(trial->puzzle.setup->rules, win, &moves);
        text_add(&moves, "\n");
        Decision is_lifted = UNDECIDED;
        if (!moves.failed && moves_copy(&trial->win, win))
            succeeded = ask_yes_or_no(trial, &trial->reduction->programs.lift,
                                      "the command of the option 'lift'", moves.bytes, &is_lifted);
        text_free(&moves);
        outcome->wins_lifted += is_lifted != UNDECIDED;
        if (is_lifted != DECIDED_YES)
            trial->lift = is_lifted == DECIDED_NO ? CONVERSION_INVALID : CONVERSION_STOPPED;
    }
    if (trial->lift == CONVERSION_INVALID)
        set_message(outcome->reason,
                    "the command of the option 'lift' reads no witness from this win");
    return succeeded;
}

// Decides whether the puzzle can be won, and lifts the wins that are found.
static bool solve_target_puzzle(TrialState *trial, Decision *answer) {
    Budget budget = budget_left(trial);
    budget.on_solution = on_win;
    SolveResult result;
    const bool succeeded = solve_puzzle(trial->puzzle.setup, &budget, &result, trial->error);
    moves_free(&result.moves);
    *answer = result.status == HP_UNKNOWN ? UNDECIDED : decision_of(result.status != HP_UNSOLVABLE);
    return succeeded &&
           (*answer != DECIDED_YES || !lifts_by_program(trial) || lift_wins_by_program(trial));
}

// Decides the target instance, and converts its witness back.
static bool solve_target_instance(TrialState *trial, Decision *answer) {
    Witness witness = {.memory = &trial->memory};
    const bool succeeded = solve_instance(trial, trial->reduction->to_problem,
                                          target_instance(trial), &witness, answer);
    if (succeeded && *answer == DECIDED_YES && should_lift(trial)) {
        trial->lift = applied_chain_back(&trial->applied, &witness, trial->outcome->reason);
        trial->outcome->wins_lifted++;
    }
    rows_free(&witness);
    return succeeded;
}

// ---- Comparing the answers

// Has the user's program print a win, and replays it.
static bool embed_by_program(TrialState *trial, Conversion *embed, hp_verdict *verdict) {
    Text output;
    MoveList *moves = &trial->outcome->moves;
    const hp_program_result result =
        ask_program(trial, &trial->reduction->programs.embed, NULL, &output);
    *embed = CONVERSION_STOPPED;
    bool succeeded = result != HP_PROGRAM_FAILED;
    if (result == HP_PROGRAM_DONE) {
        succeeded = program_read_moves(text_span(&output), &trial->puzzle, moves, trial->error) &&
                    verify_moves(trial->puzzle.setup, moves, &trial->memory, verdict, trial->error);
        *embed = succeeded && verdict->goal_met ? CONVERSION_VALID : CONVERSION_INVALID;
    }
    text_free(&output);
    return succeeded;
}

static bool can_embed(const ReductionUnderTest *reduction) {
    return !is_program(reduction) || reduction->programs.embed.run;
}

// Converts the source's witness into a solution of the target. It counts as valid if the user's
// reduction has no way to do that.
static bool embed_source_witness(TrialState *trial, Conversion *embed) {
    assert(trial->source_answer == DECIDED_YES);
    TrialOutcome *outcome = trial->outcome;
    hp_verdict verdict = {0};
    *embed = CONVERSION_VALID;
    if (!can_embed(trial->reduction))
        return true;
    if (!trial->reduction->to_game) {
        *embed = applied_chain_forward(&trial->applied, &trial->source_witness, outcome->reason);
        return true;
    }
    if (!is_program(trial->reduction))
        *embed = applied_chain_embed(&trial->applied, &trial->puzzle, &trial->source_witness,
                                     &outcome->moves, &verdict);
    else if (!embed_by_program(trial, embed, &verdict))
        return false;
    if (*embed == CONVERSION_INVALID && verdict.move > 0)
        set_message(outcome->reason, "move %zu is illegal: %s", verdict.move, verdict.reason);
    else if (*embed == CONVERSION_INVALID)
        set_message(outcome->reason, "%s", verdict.reason);
    return true;
}

// Sets the result where the solver's win, if it found one, is the evidence of a fault: the source
// is a no-instance, or the win did not lift.
static bool judge_by_win(TrialState *trial, Decision target_answer) {
    TrialOutcome *outcome = trial->outcome;
    if (target_answer == DECIDED_NO)
        outcome->result = TRIAL_NO;
    else if (target_answer == DECIDED_YES)
        outcome->result = trial->source_answer == DECIDED_NO ? TRIAL_NO_WON : TRIAL_BAD_LIFT;
    if (outcome->result == TRIAL_NO_WON && trial->reduction->to_game &&
        trial->puzzle.setup->goal.kind == GOAL_BEST_SCORE)
        set_message(outcome->reason, "the goal is best-score, which any moves meet; the puzzle "
                                     "needs a line 'goal:' with one that can be missed");
    return moves_copy(&outcome->moves, &trial->win) || fail_memory(trial->error, NULL);
}

// Sets the result for a yes-instance with no invalid lift, by embedding its witness.
static bool judge_by_witness(TrialState *trial, Decision target_answer) {
    Conversion embed;
    if (!embed_source_witness(trial, &embed))
        return false;
    if (target_answer == DECIDED_NO && embed == CONVERSION_VALID && can_embed(trial->reduction))
        return fail(trial->error, HP_INTERNAL, "a solver calls impossible what a witness achieves");
    const bool are_conversions_valid = embed == CONVERSION_VALID && trial->lift == CONVERSION_VALID;
    if (target_answer == DECIDED_NO)
        trial->outcome->result = TRIAL_YES_LOST;
    else if (embed == CONVERSION_INVALID)
        trial->outcome->result = TRIAL_BAD_EMBED;
    else if (target_answer == DECIDED_YES && are_conversions_valid)
        trial->outcome->result = TRIAL_YES;
    return true;
}

// Solves the target and sets the result. That stays TRIAL_UNDECIDED if the budget ran out.
static bool compare_with_target(TrialState *trial) {
    assert(trial->source_answer != UNDECIDED && trial->outcome->result == TRIAL_UNDECIDED);
    Decision target_answer = UNDECIDED;
    const bool succeeded = trial->reduction->to_game ? solve_target_puzzle(trial, &target_answer)
                                                     : solve_target_instance(trial, &target_answer);
    if (!succeeded)
        return false;
    if (trial->source_answer == DECIDED_NO || trial->lift == CONVERSION_INVALID)
        return judge_by_win(trial, target_answer);
    return judge_by_witness(trial, target_answer);
}

// Writes the target into the outcome. A chain's puzzle gets its source keys, so that the user can
// pass it to `embed` and `lift`.
static bool write_target(TrialState *trial) {
    const ReductionUnderTest *reduction = trial->reduction;
    Text *text = &trial->outcome->target;
    if (reduction->to_problem) {
        reduction->to_problem->write(target_instance(trial), text);
    } else {
        if (!is_program(reduction) &&
            !provenance_write(&trial->applied, &trial->puzzle.spec, trial->error))
            return false;
        spec_write(&trial->puzzle.spec, text);
    }
    return !text->failed || fail_memory(trial->error, NULL);
}

static bool perform_steps(TrialState *trial) {
    bool made = false;
    const bool succeeded = is_program(trial->reduction) ? make_target_by_program(trial, &made)
                                                        : make_target_by_chain(trial, &made);
    if (!succeeded || !made)
        return succeeded;
    if (!decide_source(trial))
        return false;
    if (trial->source_answer == UNDECIDED)
        return true;
    if (!compare_with_target(trial))
        return false;
    return !is_fault(trial->outcome->result) || write_target(trial);
}

bool trial_perform(const ReductionUnderTest *reduction, const TrialSource *source,
                   const Budget *budget, TrialOutcome *outcome, hp_error *error) {
    assert(error && (reduction->to_problem != NULL) != (reduction->to_game != NULL));
    assert((budget->seconds > 0 || budget->nodes > 0) && "no search gets the default time limit");
    TrialState trial = {.reduction = reduction,
                        .source = source,
                        .budget = budget,
                        .outcome = outcome,
                        .error = error,
                        .memory.limit = budget->memory_bytes,
                        .lift = CONVERSION_VALID};
    trial.applied = applied_chain_new(&reduction->chain, reduction->options, &trial.memory);
    budgeted_run_begin(&trial.budgeted, budget);
    Meter meter = {.run = &trial.budgeted.run};
    trial.applied.meter = &meter;
    trial.applied.instances[0] = source->instance;
    trial.puzzle = puzzle_new(&trial.memory);
    trial.program_instance = instance_new(&trial.memory);
    trial.source_witness.memory = &trial.memory;
    trial.win.memory = trial.source_file.memory = &trial.memory;
    trial.wins = (WinSet){.puzzle = &trial.puzzle, .most = reduction->wins};
    outcome->result = TRIAL_UNDECIDED;

    // Reaching the budget's limits is no error, but memory that the system refuses is.
    bool succeeded = perform_steps(&trial) || error->code == HP_OVER_BUDGET;
    if (atomic_load(&trial.memory.system_failed))
        succeeded = fail_memory(error, &trial.memory);

    trial.applied.instances[0] = instance_new(NULL); // The source belongs to the caller.
    applied_chain_free(&trial.applied);
    puzzle_free(&trial.puzzle);
    instance_free(&trial.program_instance);
    rows_free(&trial.source_witness);
    moves_free(&trial.win);
    win_set_free(&trial.wins);
    text_free(&trial.source_file);
    return succeeded;
}
