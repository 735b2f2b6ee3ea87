#include "reductions/check/check.h"

#include "base/clock.h"
#include "base/numeric.h"
#include "problems/enumerate.h"
#include "reductions/check/merge.h"

enum { SIZES_AFTER_WRONG_WITNESS = 2 };

static const struct {
    const char *name, *meaning, *moves_caption;
} KINDS[] = {
    [TRIAL_YES_LOST] = {"yes-lost",
                        "the source is a yes-instance, and what it becomes cannot be won",
                        "the witness's moves, which fail"},
    [TRIAL_NO_WON] = {"no-won", "the source is a no-instance, and what it becomes can be won",
                      "moves that win"},
    [TRIAL_BAD_EMBED] = {"bad-embed", "a witness of the source does not become a win",
                         "the witness's moves, which fail"},
    [TRIAL_BAD_LIFT] = {"bad-lift", "a win does not become a witness of the source",
                        "moves that win"},
};

static bool ask_caller(void *context) {
    const Check *check = context;
    const hp_check_request *request = check->request;
    check->report->seconds = run_elapsed(&check->run);
    return request->should_stop(request->context, check->report);
}

static bool keeps_going(Check *check) {
    return meter_spend(&(Meter){.run = &check->run}, 0);
}

static bool trial_must_stop(void *context, const SolveResult *so_far) {
    (void)so_far;
    return !keeps_going(context);
}

static void list_instance(const Check *check, int size, uint64_t index, Instance *instance) {
    InstanceId id = {
        size, index,
        random_stream(check->run.seed, index * (LARGEST_INSTANCE_SIZE + 1) + (uint64_t)size)};
    check->subject->chain.from->instance_at(&id, instance);
}

static bool try_instance(Check *check, const Instance *instance, Finding *finding,
                         hp_error *error) {
    Budget budget = check->share;
    const double left = check->run.seconds - run_elapsed(&check->run);
    budget.seconds = check->run.seconds == 0 ? 0 : left > 1e-6 ? left : 1e-6;
    return instance->rows.failed ? fail_memory(error, NULL)
                                 : trial_run(check->subject, instance, &budget, finding, error);
}

// A wrong answer ends the size at once. After a wrong witness the check goes on a little, since a
// wrong answer would say more.
static void file_finding(Check *check, uint64_t index, Finding *finding) {
    check->tally.of_result[finding->result]++;
    check->tally.wins_lifted += finding->wins_lifted;
    if (finding->result == TRIAL_SKIPPED)
        reject(check->refusal, "%s", finding->reason);
    const bool worse = is_wrong_answer(finding->result) != is_wrong_answer(check->fault.result)
                           ? is_wrong_answer(finding->result)
                           : !is_fault(check->fault.result) ||
                                 (check->size == check->fault_size && index < check->fault_index);
    if (!is_fault(finding->result) || !worse || check->error.code != HP_OK)
        return;
    finding_free(&check->fault);
    check->fault = *finding;
    check->fault_size = check->size;
    check->fault_index = index;
    *finding = (Finding){0};
    if (is_wrong_answer(check->fault.result))
        check->end = index;
}

// Each round deals every process an instance. The first to be dealt is drawn by lot, since hard
// instances recur at regular places in a list.
static uint64_t own_index(const hp_ranks *team, uint64_t round) {
    const uint64_t size = max_size(team->size, 1);
    return round * size + (team->rank + random_mix(round) % size) % size;
}

static void work(void *context, unsigned worker) {
    (void)worker;
    Check *check = context;
    while (keeps_going(check)) {
        lock_take(&check->run.lock);
        const uint64_t index = own_index(&check->request->ranks, check->next++);
        const bool is_listed = index < check->end;
        lock_release(&check->run.lock);
        if (!is_listed)
            return;
        Instance instance = instance_new(NULL);
        Finding finding = {0};
        hp_error error = {0};
        list_instance(check, check->size, index, &instance);
        const bool ended_well = try_instance(check, &instance, &finding, &error);
        lock_take(&check->run.lock);
        if (ended_well) {
            file_finding(check, index, &finding);
        } else if (index < check->end) {
            check->error = error;
            check->fault_size = check->size;
            check->fault_index = check->end = index;
        }
        lock_release(&check->run.lock);
        finding_free(&finding);
        instance_free(&instance);
    }
}

// Takes any step that keeps the kind of fault, while there is one and time lasts.
static void shrink(Check *check, Instance *instance) {
    const Problem *problem = check->subject->chain.from;
    Instance smaller = instance_new(NULL);
    for (size_t way = 0; keeps_going(check) && problem->shrink(instance, way++, &smaller);) {
        Finding finding = {0};
        if (try_instance(check, &smaller, &finding, &(hp_error){0}) &&
            finding.result == check->fault.result) {
            finding_free(&check->fault);
            instance_free(instance);
            check->fault = finding;
            *instance = smaller;
            smaller = instance_new(NULL);
            way = 0;
        } else {
            finding_free(&finding);
            instance_free(&smaller);
        }
    }
}

static bool report_fault(Check *check, MoveList *moves, hp_error *error) {
    hp_check_report *report = check->report;
    Instance instance = instance_new(NULL);
    list_instance(check, check->fault_size, check->fault_index, &instance);
    if (check->error.code == HP_OK)
        shrink(check, &instance);
    Text source = {.failed = instance.rows.failed};
    if (!source.failed)
        check->subject->chain.from->write(&instance, &source);
    instance_free(&instance);
    report->source = take_text(&source, error);
    report->fault_size = check->fault_size;
    report->fault_number = check->fault_index + 1;
    if (check->error.code != HP_OK)
        return fail(error, check->error.code, "%s", check->error.message);
    report->status = HP_COUNTEREXAMPLE;
    report->kind = KINDS[check->fault.result].name;
    report->meaning = KINDS[check->fault.result].meaning;
    report->moves_caption = KINDS[check->fault.result].moves_caption;
    reject(report->reason, "%s", check->fault.reason);
    report->target = take_text(&check->fault.target, error);
    return report->source && report->target &&
           (moves_copy(moves, &check->fault.moves) || fail_memory(error, NULL));
}

static void add_tally(Check *check) {
    hp_check_report *report = check->report;
    report->yes += check->tally.of_result[TRIAL_YES];
    report->no += check->tally.of_result[TRIAL_NO];
    report->skipped += check->tally.of_result[TRIAL_SKIPPED];
    report->wins_lifted += check->tally.wins_lifted;
}

// Returns whether to go on to the next size. With no size to reach, one that the time or the
// memory cuts short is left out of the report.
static bool finish_size(Check *check, int largest) {
    hp_check_report *report = check->report;
    const Problem *problem = check->subject->chain.from;
    const uint64_t *counts = check->tally.of_result;
    const uint64_t undecided = problem->instance_count(check->size) - counts[TRIAL_YES] -
                               counts[TRIAL_NO] - counts[TRIAL_SKIPPED];
    const bool cut_short = undecided > 0 && (check->is_cut_short || check->share.nodes == 0);
    if (cut_short && !check->request->has_up_to)
        return false;
    add_tally(check);
    report->undecided += undecided;
    if (undecided == 0 && report->undecided == 0)
        report->up_to = check->size;
    for (int size = check->size + 1; undecided > 0 && check->is_cut_short && size <= largest;
         size++)
        report->undecided += problem->instance_count(size);
    return undecided == 0 || (check->request->has_up_to && !check->is_cut_short);
}

static bool go_through_sizes(Check *check, MoveList *moves, hp_error *error) {
    const hp_check_request *request = check->request;
    hp_check_report *report = check->report;
    const int largest = request->has_up_to ? (int)request->up_to : LARGEST_INSTANCE_SIZE;
    for (bool going = true; going && check->size <= largest; check->size++) {
        report->size = check->size;
        check->next = 0;
        check->end = check->subject->chain.from->instance_count(check->size);
        check->tally = (Tally){0};
        threads_run((unsigned)min_i64(check->run.threads, (int64_t)check->end), work, check);
        check->is_cut_short = run_stopped(&check->run);
        if (request->ranks.size > 1)
            check_confer(check);
        if (check->error.code == HP_OK && !is_fault(check->fault.result)) {
            going = finish_size(check, largest);
            continue;
        }
        add_tally(check);
        report->undecided += check->tally.of_result[TRIAL_UNDECIDED];
        going = check->error.code == HP_OK && !is_wrong_answer(check->fault.result) &&
                check->size < check->fault_size + SIZES_AFTER_WRONG_WITNESS;
    }
    if (check->error.code != HP_OK || is_fault(check->fault.result))
        return report->rank != request->ranks.rank || report_fault(check, moves, error);
    if (report->undecided == 0 && report->yes > 0 && report->no > 0)
        report->status = HP_HOLDS;
    if (report->yes + report->no == 0)
        reject(report->reason, "%s", check->refusal);
    return true;
}

bool check_reduction(const ReductionUnderTest *subject, const hp_check_request *request,
                     hp_check_report *report, MoveList *moves, hp_error *error) {
    *report = (hp_check_report){.up_to = -1,
                                .measure = subject->chain.from->size_measure,
                                .exhaustive_up_to = subject->chain.from->exhaustive_up_to};
    if (request->has_up_to && request->up_to > LARGEST_INSTANCE_SIZE)
        return fail_input(error, 0, "--up-to is too large; the lists end at size %d",
                          LARGEST_INSTANCE_SIZE);
    // A check with no size to reach needs the clock to end it.
    const hp_budget *given = &request->budget;
    const Budget whole = {.seconds = given->seconds,
                          .nodes = request->has_up_to ? given->nodes : 0,
                          .memory_bytes = given->memory_bytes,
                          .threads = given->threads,
                          .seed = given->seed};
    Memory memory = {0};
    Check check = {.subject = subject,
                   .request = request,
                   .report = report,
                   .run = run_within(&whole, &memory)};
    check.run.node_limit = 0;
    check.run.should_stop = request->should_stop ? ask_caller : NULL;
    check.run.context = &check;
    check.share = (Budget){.nodes = given->nodes,
                           .memory_bytes = max_size(memory.limit / check.run.threads, 1),
                           .threads = 1,
                           .seed = given->seed,
                           .should_stop = trial_must_stop,
                           .context = &check};
    run_begin(&check.run, (Thresholds){0});
    check.shares = memory_alloc(NULL, request->ranks.size, sizeof(Share));
    const bool ended_well =
        check.shares ? go_through_sizes(&check, moves, error) : fail_memory(error, NULL);
    memory_free(check.shares);
    report->seconds = run_elapsed(&check.run);
    finding_free(&check.fault);
    return ended_well;
}
