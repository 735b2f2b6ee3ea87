// The public calls that test a reduction. The work is done in reductions/check.
#include "reductions/check/check.h"

#include <stdlib.h>
#include <string.h>

#include "api/options.h"
#include "api/proofs/comparison.h"
#include "reductions/check/subject.h"

struct hp_check {
    Keys ends; // Copies of the names of the problem and the target.
    SortedOptions options;
    Route route;
    CheckRequest request;
    InstanceFile *instances; // The request points to them.
    size_t instance_capacity;
    hp_check_report report;
    bool is_flawed; // True if the latest run tested a construction that has a known flaw.
};

// ---- Making a check

static bool read_numbers(const Keys *options, CheckRequest *request, hp_error *error) {
    size_t up_to = 0;
    size_t count = 0;
    const bool is_read = read_size_option(options, "up-to", 0, &up_to, error) &&
                         read_size_option(options, "count", 1, &count, error) &&
                         read_size_option(options, "wins", 1, &request->wins, error) &&
                         keys_read_number(options, "k", 0, INT64_MAX, &request->k, error);
    request->has_up_to = keys_find(options, "up-to") != NULL;
    request->has_k = keys_find(options, "k") != NULL;
    request->up_to = up_to;
    request->generated_count = count;
    return is_read;
}

hp_check *hp_check_new(const char *problem, const char *target, const hp_setting *options,
                       size_t option_count, hp_error *error) {
    const hp_setting ends[] = {{"from", problem}, {"to", target}, {0}};
    hp_check *check = new_result(sizeof *check, error);
    if (check && keys_set_defaults(&check->ends, ends, error) &&
        sort_call_options(options, option_count, "via, variant, up-to, k, count, wins",
                          &check->options, error) &&
        read_route(option_text(&check->ends, "from"), option_text(&check->ends, "to"),
                   &check->options, &check->route, error) &&
        read_numbers(&check->options.own, &check->request, error))
        return check;
    hp_check_free(check);
    return NULL;
}

static void free_report(hp_check_report *report) {
    hp_moves_free(report->moves);
    check_report_free(report);
}

void hp_check_free(hp_check *check) {
    if (!check)
        return;
    free_report(&check->report);
    memory_free(check->instances);
    sorted_options_free(&check->options);
    keys_free(&check->ends);
    memory_free(check);
}

void hp_check_set_program(hp_check *check, hp_role role, hp_program *program, void *context) {
    CheckPrograms *programs = &check->request.programs;
    CheckProgram *const of_role[] = {[HP_ROLE_REDUCE] = &programs->build,
                                     [HP_ROLE_DECIDE] = &programs->decide,
                                     [HP_ROLE_LIFT] = &programs->lift,
                                     [HP_ROLE_EMBED] = &programs->embed,
                                     [HP_ROLE_GENERATE] = &programs->generate};
    assert(role <= HP_ROLE_GENERATE);
    *of_role[role] = (CheckProgram){program, context};
}

bool hp_check_add_instance(hp_check *check, const char *name, const char *bytes, size_t length,
                           hp_error *error) {
    CheckRequest *request = &check->request;
    if (!memory_reserve(NULL, &check->instances, &check->instance_capacity,
                        request->instance_count + 1, sizeof(InstanceFile)))
        return fail_memory(error, NULL);
    check->instances[request->instance_count++] = (InstanceFile){name, bytes, length};
    request->instances = check->instances;
    return true;
}

void hp_check_set_ranks(hp_check *check, unsigned rank, unsigned size, hp_exchange *exchange) {
    assert(rank < size);
    check->request.ranks = (CheckRanks){rank, size, exchange};
}

// ---- Running it

static int compare_lengths(const void *a, const void *b) {
    const InstanceFile *first = a;
    const InstanceFile *second = b;
    if (first->length != second->length)
        return first->length < second->length ? -1 : 1;
    return strcmp(first->name, second->name);
}

// Gives the report a handle that holds a copy of the moves.
static bool attach_moves(hp_check_report *report, const Game *game, const MoveList *moves,
                         hp_error *error) {
    report->moves = moves_handle_new(game, error);
    if (!report->moves)
        return false;
    return moves_copy(&report->moves->list, moves) || fail_memory(error, NULL);
}

bool hp_check_run(hp_check *check, const hp_budget *budget, hp_error *error) {
    enum { DEFAULT_GENERATED = 100 };
    hp_check_report *report = &check->report;
    free_report(report);
    CheckRequest request = check->request;
    request.budget = budget ? *budget : (hp_budget){0};
    if (request.generated_count == 0 && request.programs.generate.run)
        request.generated_count = DEFAULT_GENERATED;
    if (check->instances)
        qsort(check->instances, request.instance_count, sizeof(InstanceFile), compare_lengths);
    ReductionUnderTest reduction;
    Keys options = {0};
    MoveList moves = {0};
    bool succeeded =
        find_reduction_to_check(&check->route, &request, &reduction, &options, error) &&
        check_reduction(&reduction, &request, report, &moves, error);
    check->is_flawed = reduction.chain.construction && reduction.chain.construction->flaw;
    if (succeeded && report->status == HP_COUNTEREXAMPLE && reduction.to_game)
        succeeded = attach_moves(report, reduction.to_game, &moves, error);
    moves_free(&moves);
    keys_free(&options);
    return succeeded;
}

// ---- Its outcome

const hp_check_report *hp_check_get_report(const hp_check *check) {
    return &check->report;
}

const char *hp_check_status_name(hp_check_status status) {
    return status == HP_HOLDS            ? "holds"
           : status == HP_COUNTEREXAMPLE ? "counterexample"
                                         : "unknown";
}

// A board that has no repair is drawn by itself, with the moves of the report.
bool hp_document_add_counterexample(hp_document *document, const hp_check *check,
                                    const hp_budget *budget, hp_error *error) {
    const hp_check_report *report = &check->report;
    if (!report->moves)
        return fail_input(error, 0, "there is no counterexample with a board, so nothing is drawn");
    bool is_drawn = false;
    if (check->is_flawed) {
        const hp_cursor source = {report->source, report->source_length, 0};
        hp_comparison *comparison = compare_route(&check->route, source, budget, error);
        is_drawn = comparison && hp_document_add_comparison(document, comparison, error);
        hp_comparison_free(comparison);
    } else {
        hp_puzzle *puzzle = hp_puzzle_read(report->target, strlen(report->target), error);
        is_drawn = puzzle && hp_document_add(document, puzzle, report->moves, NULL, error);
        hp_puzzle_free(puzzle);
    }
    return is_drawn;
}
