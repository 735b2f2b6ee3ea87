#include "reductions/check/check.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/limits.h"
#include "base/numeric.h"
#include "problems/enumerate.h"
#include "reductions/check/merge.h"
#include "reductions/check/sources.h"

// A wrong witness may be a slip in `embed` or `lift` alone, whereas a wrong answer shows that the
// board itself is wrong. So after a wrong witness, the check tries this many more sizes in search
// of a wrong answer.
enum { SIZES_AFTER_WRONG_WITNESS = 2 };

// The words in which a report describes each kind of fault.
static const struct {
    const char *kind, *meaning, *moves_caption;
} FAULT_WORDS[TRIAL_RESULT_COUNT] = {
    [TRIAL_YES_LOST] = {.kind = "yes-lost",
                        .meaning =
                            "the source is a yes-instance, and what it becomes cannot be won",
                        .moves_caption = "the witness's moves, which fail"},
    [TRIAL_NO_WON] = {.kind = "no-won",
                      .meaning = "the source is a no-instance, and what it becomes can be won",
                      .moves_caption = "moves that win"},
    [TRIAL_BAD_EMBED] = {.kind = "bad-embed",
                         .meaning = "a witness of the source does not become a win",
                         .moves_caption = "the witness's moves, which fail"},
    [TRIAL_BAD_LIFT] = {.kind = "bad-lift",
                        .meaning = "a win does not become a witness of the source",
                        .moves_caption = "moves that win"},
};

static const Problem *source_problem(const CheckState *check) {
    return check->reduction->chain.from;
}

static uint64_t count_of_size(const CheckState *check, int size) {
    return sources_count(check->reduction, check->request, size);
}

// Returns true if the check has an end to reach, and does not just go on while the time lasts.
static bool has_end(const CheckRequest *request) {
    return request->has_up_to || has_own_instances(request);
}

static bool has_error(const CheckState *check) {
    return check->error.code != HP_OK;
}

// ---- Stopping

// The caller may read the report so far. Returns true if the caller wants the check to stop.
static bool ask_caller(void *context) {
    const CheckState *check = context;
    const hp_budget *budget = &check->request->budget;
    check->report->seconds = run_elapsed(&check->run);
    return budget->should_stop(budget->context, &(hp_result){.seconds = check->report->seconds});
}

// Returns false once the time is up or the caller has asked to stop. A meter looks at both even if
// it spends no node.
static bool may_continue(CheckState *check) {
    return meter_spend(&(Meter){.run = &check->run}, 0);
}

static bool should_stop_trial(void *context, const SolveResult *so_far) {
    (void)so_far;
    return !may_continue(context);
}

// ---- Trying the instances of one size

// Tries the reduction on the instance, in the time that is left. Returns false after an error.
static bool try_instance(CheckState *check, const TrialSource *source, TrialOutcome *outcome,
                         hp_error *error) {
    if (source->instance.rows.failed)
        return fail_memory(error, NULL);
    Budget budget = check->trial_budget;
    budget.seconds = seconds_left(check->run.seconds, run_elapsed(&check->run));
    return trial_perform(check->reduction, source, &budget, outcome, error);
}

// Loads an instance of the current size, and tries it. Returns false after an error.
static bool load_and_try(CheckState *check, uint64_t index, TrialSource *source,
                         TrialOutcome *outcome, hp_error *error) {
    const SourceChoice choice = {check->size, index,
                                 seconds_left(check->run.seconds, run_elapsed(&check->run))};
    const hp_program_result loaded =
        source_load(source, check->reduction, check->request, choice, &outcome->messages, error);
    if (loaded == HP_PROGRAM_DONE)
        return try_instance(check, source, outcome, error);
    outcome->result = loaded == HP_PROGRAM_SKIPPED ? TRIAL_SKIPPED : TRIAL_UNDECIDED;
    return loaded != HP_PROGRAM_FAILED;
}

// Takes over the instance at fault, and leaves `source` empty. The caller holds the lock.
static void keep_source(CheckState *check, uint64_t index, TrialSource *source) {
    source_free(&check->fault_source);
    check->fault_source = *source;
    *source = (TrialSource){0};
    check->fault_size = check->size;
    check->fault_index = index;
}

// Returns true if this result, of an instance of the current size, should be reported in place of
// what was found so far. A wrong answer outranks a wrong witness, and otherwise the earlier wins.
static bool outranks_known_fault(const CheckState *check, TrialResult result, uint64_t index) {
    const TrialResult known = check->fault.result;
    if (!is_fault(result) || has_error(check))
        return false;
    if (!is_fault(known))
        return true;
    if (is_wrong_answer(result) != is_wrong_answer(known))
        return is_wrong_answer(result);
    return check->size == check->fault_size && index < check->fault_index;
}

// Counts the outcome. If it is the fault to report, the check takes it over and leaves `outcome`
// empty. The caller holds the lock.
static void record_outcome(CheckState *check, uint64_t index, TrialSource *source,
                           TrialOutcome *outcome) {
    check->counts.of_result[outcome->result]++;
    check->counts.wins_lifted += outcome->wins_lifted;
    if (outcome->note[0])
        set_message(check->report->note, "%s", outcome->note);
    if (outcome->result == TRIAL_SKIPPED)
        set_message(check->skip_reason, "%s", outcome->reason);
    if (!outranks_known_fault(check, outcome->result, index))
        return;
    trial_outcome_free(&check->fault);
    check->fault = *outcome;
    *outcome = (TrialOutcome){0};
    keep_source(check, index, source);
    // No later instance can outrank a wrong answer.
    if (is_wrong_answer(check->fault.result))
        check->end_index = index;
}

// Keeps the error, unless an earlier instance has ended this size. The caller holds the lock.
static void record_error(CheckState *check, uint64_t index, TrialSource *source, Text *messages,
                         const hp_error *error) {
    assert(error->code != HP_OK);
    if (index >= check->end_index)
        return;
    check->error = *error;
    text_free(&check->messages);
    check->messages = *messages;
    *messages = (Text){0};
    keep_source(check, index, source);
    check->end_index = index;
}

// Returns the index of the instance that this rank tries in a round. A round covers as many
// consecutive instances as there are ranks. Hard instances recur at regular places in a list, so
// the ranks are rotated by a hash of the round, lest one rank get all of them.
static uint64_t index_in_round(const CheckRanks *ranks, uint64_t round) {
    const uint64_t rank_count = max_size(ranks->size, 1);
    const uint64_t rotation = random_mix(round) % rank_count;
    return round * rank_count + (ranks->rank + rotation) % rank_count;
}

// Each thread runs this. It takes instances of the current size until none is left for this rank.
static void try_instances(void *context, unsigned thread) {
    (void)thread;
    CheckState *check = context;
    while (may_continue(check)) {
        lock_take(&check->run.lock);
        const uint64_t index = index_in_round(&check->request->ranks, check->next_round++);
        const bool is_past_end = index >= check->end_index;
        lock_release(&check->run.lock);
        if (is_past_end)
            return;

        TrialSource source = {0};
        TrialOutcome outcome = {0};
        hp_error error = {0};
        const bool succeeded = load_and_try(check, index, &source, &outcome, &error);

        lock_take(&check->run.lock);
        if (succeeded)
            record_outcome(check, index, &source, &outcome);
        else
            record_error(check, index, &source, &outcome.messages, &error);
        lock_release(&check->run.lock);
        trial_outcome_free(&outcome);
        source_free(&source);
    }
}

// Tries the instances of the current size, on all threads and all ranks.
static void try_size(CheckState *check) {
    check->report->size = check->size;
    check->next_round = 0;
    check->end_index = count_of_size(check, check->size);
    check->counts = (TrialCounts){0};
    const unsigned threads = (unsigned)min_i64(check->run.threads, (int64_t)check->end_index);
    threads_run(threads, try_instances, check);
    check->is_cut_short = run_stopped(&check->run);
    if (check->request->ranks.size > 1)
        check_merge_ranks(check);
}

// ---- Reporting a fault

// Replaces the instance, and the check's fault, by any that is one step smaller and shows the same
// kind of fault. It repeats that until there is no such step, or the time is up.
static void shrink_counterexample(CheckState *check, Instance *instance) {
    assert(is_fault(check->fault.result));
    TrialSource smaller = {.is_read = true, .instance = instance_new(NULL)};
    size_t step = 0;
    while (may_continue(check) &&
           source_problem(check)->shrink(instance, step, &smaller.instance)) {
        TrialOutcome outcome = {0};
        hp_error ignored = {0};
        if (try_instance(check, &smaller, &outcome, &ignored) &&
            outcome.result == check->fault.result) {
            trial_outcome_free(&check->fault);
            check->fault = outcome;
            instance_free(instance);
            *instance = smaller.instance;
            smaller.instance = instance_new(NULL);
            step = 0;
        } else {
            trial_outcome_free(&outcome);
            instance_free(&smaller.instance);
            step++;
        }
    }
}

// Puts the instance at fault into the report. If it gave an error, this fails with that error.
static bool report_fault(CheckState *check, MoveList *moves, hp_error *error) {
    hp_check_report *report = check->report;
    TrialSource *at_fault = &check->fault_source;
    report->is_shrunk = !has_error(check) && at_fault->is_read;
    if (report->is_shrunk)
        shrink_counterexample(check, &at_fault->instance);
    Text source = {0};
    trial_source_write(check->reduction, at_fault, &source);
    report->source_length = source.length;
    report->source = take_text(&source, error);
    memcpy(report->name, at_fault->name, sizeof report->name);
    report->messages = check->messages.length > 0 ? text_take(&check->messages) : NULL;
    report->fault_size = check->fault_size;
    report->fault_number = check->fault_index + 1;
    if (has_error(check))
        return fail(error, check->error.code, "%s", check->error.message);

    report->status = HP_COUNTEREXAMPLE;
    report->kind = FAULT_WORDS[check->fault.result].kind;
    report->meaning = FAULT_WORDS[check->fault.result].meaning;
    report->moves_caption = FAULT_WORDS[check->fault.result].moves_caption;
    set_message(report->reason, "%s", check->fault.reason);
    report->target = take_text(&check->fault.target, error);
    if (!report->source || !report->target)
        return false;
    return moves_copy(moves, &check->fault.moves) || fail_memory(error, NULL);
}

// ---- Going through the sizes

static void add_counts_to_report(CheckState *check) {
    hp_check_report *report = check->report;
    report->yes += check->counts.of_result[TRIAL_YES];
    report->no += check->counts.of_result[TRIAL_NO];
    report->skipped += check->counts.of_result[TRIAL_SKIPPED];
    report->wins_lifted += check->counts.wins_lifted;
}

// Adds a size to the report while no fault is known. Returns true to go on to the next size.
static bool finish_size_without_fault(CheckState *check, int last_size) {
    hp_check_report *report = check->report;
    const bool has_up_to = has_end(check->request);
    const uint64_t *counts = check->counts.of_result;
    const uint64_t decided = counts[TRIAL_YES] + counts[TRIAL_NO] + counts[TRIAL_SKIPPED];
    assert(decided <= count_of_size(check, check->size));
    const uint64_t undecided = count_of_size(check, check->size) - decided;

    // A check with no size to reach always ends in a size for which the time or the memory is too
    // little, and that size is left out of the report. Without a limit on nodes, nothing else can
    // leave an instance undecided.
    const bool ran_out = check->is_cut_short || check->trial_budget.nodes == 0;
    if (undecided > 0 && ran_out && !has_up_to)
        return false;

    add_counts_to_report(check);
    report->undecided += undecided;
    if (report->undecided == 0)
        report->up_to = check->size;
    if (undecided == 0)
        return true;
    if (!check->is_cut_short)
        return has_up_to;
    // The sizes that were asked for and never reached are undecided too.
    for (int size = check->size + 1; size <= last_size; size++)
        report->undecided += count_of_size(check, size);
    return false;
}

// Adds a size to the report once a fault or an error is known. Returns true to go on to the next.
static bool finish_size_with_fault(CheckState *check) {
    add_counts_to_report(check);
    check->report->undecided += check->counts.of_result[TRIAL_UNDECIDED];
    if (has_error(check) || is_wrong_answer(check->fault.result))
        return false;
    return check->size < check->fault_size + SIZES_AFTER_WRONG_WITNESS;
}

static bool has_fault_or_error(const CheckState *check) {
    return has_error(check) || is_fault(check->fault.result);
}

static bool try_all_sizes(CheckState *check, MoveList *moves, hp_error *error) {
    const CheckRequest *request = check->request;
    hp_check_report *report = check->report;
    const int last_size = has_own_instances(request) ? 0
                          : request->has_up_to       ? (int)request->up_to
                                                     : LARGEST_INSTANCE_SIZE;
    for (bool goes_on = true; goes_on && check->size <= last_size; check->size++) {
        try_size(check);
        goes_on = has_fault_or_error(check) ? finish_size_with_fault(check)
                                            : finish_size_without_fault(check, last_size);
    }
    if (has_fault_or_error(check)) {
        // Only the rank that found it has the details to report.
        return report->rank != request->ranks.rank || report_fault(check, moves, error);
    }
    if (report->undecided == 0 && report->yes > 0 && report->no > 0)
        report->status = HP_HOLDS;
    if (report->yes + report->no == 0)
        set_message(report->reason, "%s", check->skip_reason);
    return true;
}

// Starts the clock of the whole check, and gives each thread an equal part of the memory.
static void begin_budget(CheckState *check, Memory *memory) {
    const CheckRequest *request = check->request;
    const hp_budget *given = &request->budget;
    // A limit on nodes switches off the default time limit. But a check with no size to reach needs
    // the clock to end it, so there the nodes are left out.
    const Budget whole = {.seconds = given->seconds,
                          .nodes = has_end(request) ? given->nodes : 0,
                          .memory_bytes = given->memory_bytes,
                          .threads = given->threads,
                          .seed = given->seed};
    check->run = run_within(&whole, memory);
    check->run.node_limit = 0; // The nodes limit each search, and not the check.
    check->run.should_stop = given->should_stop ? ask_caller : NULL;
    check->run.context = check;
    check->trial_budget = (Budget){.nodes = given->nodes,
                                   .memory_bytes = max_size(memory->limit / check->run.threads, 1),
                                   .threads = 1,
                                   .seed = given->seed,
                                   .should_stop = should_stop_trial,
                                   .context = check};
    run_begin(&check->run, (Thresholds){0});
}

static void write_headline(hp_check_report *report) {
    char *headline = report->headline;
    const char *missing = report->yes == 0 ? "yes" : "no";
    if (report->status == HP_COUNTEREXAMPLE)
        set_message(headline, "counterexample (%s): %s", report->kind, report->meaning);
    else if (report->status == HP_HOLDS && !report->measure)
        set_message(headline, "holds on %" PRIu64 " instances", report->yes + report->no);
    else if (report->status == HP_HOLDS)
        set_message(headline, "holds up to size %d (%s)", report->up_to, report->measure);
    else if (report->undecided > 0 || report->up_to < 0)
        set_message(headline, "unknown: the budget ended too soon");
    else if (!report->measure)
        set_message(headline, "unknown: no %s-instance was tried, and a check needs both kinds",
                    missing);
    else
        set_message(headline, "unknown: up to size %d, no %s-instance was tried", report->up_to,
                    missing);
}

void check_report_free(hp_check_report *report) {
    memory_free(report->source);
    memory_free(report->target);
    memory_free(report->messages);
    *report = (hp_check_report){0};
}

bool check_reduction(const ReductionUnderTest *reduction, const CheckRequest *request,
                     hp_check_report *report, MoveList *moves, hp_error *error) {
    *report = (hp_check_report){.up_to = -1};
    if (!has_own_instances(request)) {
        report->measure = reduction->chain.from->size_measure;
        report->exhaustive_up_to = reduction->chain.from->exhaustive_up_to;
    }
    if (request->has_up_to && request->up_to > LARGEST_INSTANCE_SIZE)
        return fail_input(error, 0,
                          "the option 'up-to' is too large; the lists of instances end at size %d",
                          LARGEST_INSTANCE_SIZE);
    Memory memory = {0};
    CheckState check = {.reduction = reduction, .request = request, .report = report};
    begin_budget(&check, &memory);
    check.summaries = memory_alloc(NULL, request->ranks.size, sizeof(RankSummary));
    const bool succeeded =
        check.summaries ? try_all_sizes(&check, moves, error) : fail_memory(error, NULL);
    memory_free(check.summaries);
    report->seconds = run_elapsed(&check.run);
    if (succeeded && report->rank == request->ranks.rank)
        write_headline(report);
    trial_outcome_free(&check.fault);
    source_free(&check.fault_source);
    text_free(&check.messages);
    return succeeded;
}
