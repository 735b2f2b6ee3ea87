#include "reductions/check/trial.h"

#include <string.h>

#include "base/clock.h"
#include "base/numeric.h"
#include "format/decode.h"
#include "puzzle/read.h"
#include "reductions/decide.h"
#include "reductions/provenance.h"

enum { MOST_WINS = 4 };

typedef struct {
    const ReductionUnderTest *subject;
    const Budget *budget;
    double started;
    Finding *finding;
    hp_error *error;
    Memory memory;
    AppliedChain applied;
    Puzzle puzzle;
    Instance foreign; // what a program made, if that is an instance
    Witness witness;
    Decision source;

    // What the blind search found
    unsigned wins;
    double first_win; // on the clock
    MoveList win;
    Decision lifted; // DECIDED_NO if `win` does not lift
} Trial;

void finding_free(Finding *finding) {
    text_free(&finding->target);
    moves_free(&finding->moves);
    *finding = (Finding){0};
}

// Other wins are worth a little more time than the first took.
static bool should_stop(void *context, const SolveResult *so_far) {
    const Trial *trial = context;
    const Budget *budget = trial->budget;
    return (budget->should_stop && budget->should_stop(budget->context, so_far)) ||
           (trial->wins > 0 && clock_now() - trial->first_win > trial->first_win - trial->started);
}

static Budget budget_left(Trial *trial) {
    const double a_moment = 1e-9;
    const double for_ever = 1e9;
    Budget left = *trial->budget;
    const double seconds =
        left.seconds > 0 ? left.seconds - (clock_now() - trial->started) : for_ever;
    left.seconds = seconds > a_moment ? seconds : a_moment;
    if (trial->budget->seconds == 0 && left.nodes > 0)
        left.seconds = 0;
    left.memory_bytes = max_size(memory_available(&trial->memory), 1);
    left.should_stop = should_stop;
    left.context = trial;
    return left;
}

static bool decide(Trial *trial, const Problem *problem, const Instance *instance, Witness *witness,
                   Decision *decision) {
    const Budget budget = budget_left(trial);
    return instance_decide(problem, instance, &budget, witness, decision, &(SolveResult){0},
                           trial->error);
}

static bool read_foreign_puzzle(Trial *trial, Lines lines) {
    const char *game = trial->subject->to_game->name;
    PuzzleSpec *spec = &trial->puzzle.spec;
    if (!puzzle_read(&trial->puzzle, lines, &(hp_read_options){.usual_game = game}, trial->error))
        return false;
    return trial->puzzle.game == trial->subject->to_game ||
           fail_input(trial->error, spec->line, "this is a puzzle of %s; expected %s",
                      trial->puzzle.game->name, game);
}

static bool read_foreign(Trial *trial, Span output) {
    const Problem *problem = trial->subject->to_problem;
    hp_error *error = trial->error;
    InstanceParser parser = {0};
    if (span_trim(output).length == 0)
        return fail_input(error, 0, "the command printed nothing");
    if (lines_open(&parser.lines, output, error) &&
        (problem ? problem_read(problem, &parser, NO_K, &trial->foreign, error)
                 : read_foreign_puzzle(trial, parser.lines)))
        return true;
    return error->code == HP_BAD_INPUT &&
           fail_input(error, 0, "the command's output is bad, at its line %zu: %s", error->line,
                      error->message);
}

static void keep_output(void *sink, const char *bytes, size_t length) {
    text_add_span(sink, (Span){bytes, length});
}

// `made` stays false if the instance is skipped or the time ran out.
static bool run_program(Trial *trial, bool *made) {
    const ReductionUnderTest *subject = trial->subject;
    Text input = {.memory = &trial->memory};
    Text output = {.memory = &trial->memory};
    subject->chain.from->write(&trial->applied.instances[0], &input);
    const hp_build_request request = {input.bytes, budget_left(trial).seconds, keep_output,
                                      &output};
    const hp_build_result result =
        input.failed ? HP_BUILD_STOPPED
                     : subject->program.build(subject->program.context, &request, trial->error);
    if (result == HP_BUILD_SKIPPED)
        trial->finding->result = TRIAL_SKIPPED;
    *made = result == HP_BUILD_DONE && !output.failed;
    const bool ended_well =
        *made ? read_foreign(trial, text_span(&output)) : result != HP_BUILD_FAILED;
    text_free(&input);
    text_free(&output);
    return ended_well;
}

static bool run_chain(Trial *trial, bool *made) {
    hp_error *error = trial->error;
    *made = applied_chain_follow_links(&trial->applied, error) &&
            (!trial->subject->to_game ||
             applied_chain_build(&trial->applied, &trial->puzzle, NULL, error));
    if (*made || error->code != HP_BAD_INPUT)
        return *made;
    // The instance is outside what the reduction takes.
    trial->finding->result = TRIAL_SKIPPED;
    reject(trial->finding->reason, "%s", error->message);
    return true;
}

static bool on_win(void *context, const MoveList *line) {
    Trial *trial = context;
    if (trial->wins++ == 0)
        trial->first_win = clock_now();
    if (trial->lifted != DECIDED_YES || !moves_copy(&trial->win, line))
        return false;
    if (trial->subject->program.build || trial->source != DECIDED_YES)
        return false;
    Witness witness = {.memory = &trial->memory};
    trial->lifted =
        applied_chain_lift(&trial->applied, &trial->puzzle, line, &witness, trial->finding->reason);
    trial->finding->wins_lifted++;
    rows_free(&witness);
    return trial->lifted == DECIDED_YES && trial->wins < MOST_WINS;
}

static bool play_blind(Trial *trial, Decision *won) {
    Budget budget = budget_left(trial);
    budget.on_solution = on_win;
    SolveResult answer;
    const bool ended_well = solve_puzzle(trial->puzzle.setup, &budget, &answer, trial->error);
    moves_free(&answer.moves);
    *won = answer.status == HP_UNKNOWN ? UNDECIDED : decision_of(answer.status != HP_UNSOLVABLE);
    return ended_well;
}

static bool solve_target(Trial *trial, Decision *won) {
    const bool foreign = trial->subject->program.build != NULL;
    Witness witness = {.memory = &trial->memory};
    const bool ended_well = decide(
        trial, trial->subject->to_problem,
        foreign ? &trial->foreign : applied_chain_last_instance(&trial->applied), &witness, won);
    if (ended_well && !foreign && *won == DECIDED_YES && trial->source == DECIDED_YES) {
        trial->lifted = applied_chain_back(&trial->applied, &witness, trial->finding->reason);
        trial->finding->wins_lifted++;
    }
    rows_free(&witness);
    return ended_well;
}

static Decision embed(Trial *trial) {
    Finding *finding = trial->finding;
    if (trial->subject->program.build)
        return DECIDED_YES;
    if (!trial->subject->to_game)
        return applied_chain_forward(&trial->applied, &trial->witness, finding->reason);
    hp_verdict verdict;
    const Decision wins = applied_chain_embed(&trial->applied, &trial->puzzle, &trial->witness,
                                              &finding->moves, &verdict);
    if (wins == DECIDED_NO && verdict.move > 0)
        reject(finding->reason, "move %zu is illegal: %s", verdict.move, verdict.reason);
    else if (wins == DECIDED_NO)
        reject(finding->reason, "%s", verdict.reason);
    return wins;
}

static bool compare(Trial *trial) {
    Finding *finding = trial->finding;
    Decision won = UNDECIDED;
    if (!(trial->subject->to_game ? play_blind(trial, &won) : solve_target(trial, &won)))
        return false;
    if (trial->source == DECIDED_NO || trial->lifted == DECIDED_NO) {
        if (won != UNDECIDED)
            finding->result = won == DECIDED_NO             ? TRIAL_NO
                              : trial->source == DECIDED_NO ? TRIAL_NO_WON
                                                            : TRIAL_BAD_LIFT;
        return moves_copy(&finding->moves, &trial->win) || fail_memory(trial->error, NULL);
    }
    const Decision embedded = embed(trial);
    if (won == DECIDED_NO && embedded == DECIDED_YES && !trial->subject->program.build)
        return fail(trial->error, HP_INTERNAL, "a solver calls impossible what a witness achieves");
    if (won == DECIDED_NO)
        finding->result = TRIAL_YES_LOST;
    else if (embedded == DECIDED_NO)
        finding->result = TRIAL_BAD_EMBED;
    else if (won == DECIDED_YES && embedded == DECIDED_YES && trial->lifted == DECIDED_YES)
        finding->result = TRIAL_YES;
    return true;
}

static bool describe_target(Trial *trial) {
    const ReductionUnderTest *subject = trial->subject;
    Text *text = &trial->finding->target;
    if (subject->to_problem) {
        subject->to_problem->write(
            subject->program.build ? &trial->foreign : applied_chain_last_instance(&trial->applied),
            text);
    } else {
        if (!subject->program.build &&
            !provenance_write(&trial->applied, &trial->puzzle.spec, trial->error))
            return false;
        spec_write(&trial->puzzle.spec, text);
    }
    return !text->failed || fail_memory(trial->error, NULL);
}

static bool conduct(Trial *trial) {
    bool made = false;
    if (!(trial->subject->program.build ? run_program(trial, &made) : run_chain(trial, &made)))
        return false;
    if (!made)
        return true;
    if (!decide(trial, trial->subject->chain.from, &trial->applied.instances[0], &trial->witness,
                &trial->source))
        return false;
    return trial->source == UNDECIDED ||
           (compare(trial) && (!is_fault(trial->finding->result) || describe_target(trial)));
}

bool trial_run(const ReductionUnderTest *subject, const Instance *instance, const Budget *budget,
               Finding *finding, hp_error *error) {
    Trial trial = {.subject = subject,
                   .budget = budget,
                   .started = clock_now(),
                   .finding = finding,
                   .error = error,
                   .memory.limit = budget->memory_bytes,
                   .lifted = DECIDED_YES};
    trial.applied = applied_chain_new(&subject->chain, subject->options, &trial.memory);
    trial.applied.instances[0] = *instance;
    trial.puzzle = puzzle_new(&trial.memory);
    trial.foreign = instance_new(&trial.memory);
    trial.witness.memory = trial.win.memory = &trial.memory;
    finding->result = TRIAL_UNDECIDED;
    bool ended_well = conduct(&trial) || error->code == HP_OVER_BUDGET;
    if (atomic_load(&trial.memory.system_failed))
        ended_well = fail_memory(error, &trial.memory);
    trial.applied.instances[0] = instance_new(NULL); // it was borrowed
    applied_chain_free(&trial.applied);
    puzzle_free(&trial.puzzle);
    instance_free(&trial.foreign);
    rows_free(&trial.witness);
    moves_free(&trial.win);
    return ended_well;
}
