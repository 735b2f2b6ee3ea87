// `hardplay check` tests a reduction on small instances, and prints a summary or a counterexample.
#include <inttypes.h>
#include <string.h>

#include "cli/budget.h"
#include "cli/commands/check/subprocess.h"
#include "cli/mpi/forward_output.h"
#include "cli/mpi/ranks.h"
#include "cli/output/document_file.h"
#include "cli/output/name_ending.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/signals.h"

// What hp_check gave.
typedef struct {
    bool succeeded;
    hp_check_report report;
    hp_error error;
    const Arguments *arguments;
    hp_document *picture; // It is NULL unless -o asks for one.
} CheckCallResult;

static const char *const STATUS_NAMES[] = {
    [HP_NOT_SETTLED] = "unknown", [HP_HOLDS] = "holds", [HP_COUNTEREXAMPLE] = "counterexample"};

static bool should_stop(void *context, const hp_check_report *so_far) {
    char state[80];
    snprintf(state, sizeof state, "trying size %d", so_far->size);
    return progress_update(context, so_far->seconds, state);
}

static void write_json(Output *output, const hp_check_report *report) {
    JsonWriter *json = &output->json;
    json_write_string(json, "status", STATUS_NAMES[report->status]);
    json_write_unsigned(json, "yes", report->yes);
    json_write_unsigned(json, "no", report->no);
    json_write_unsigned(json, "undecided", report->undecided);
    json_write_unsigned(json, "skipped", report->skipped);
    json_write_unsigned(json, "wins_lifted", report->wins_lifted);
    json_write_string(json, "measure", report->measure);
    if (report->up_to < 0)
        json_write_null(json, "up_to");
    else
        json_write_integer(json, "up_to", report->up_to);
    json_write_decimal(json, "seconds", report->seconds, 4);
    if (report->status != HP_COUNTEREXAMPLE)
        return;
    json_write_string(json, "kind", report->kind);
    json_write_string(json, "source", report->source);
    json_write_string(json, "puzzle", report->target);
    result_print_moves(output, report->moves);
    if (report->reason[0])
        json_write_string(json, "reason", with_flag_names(report->reason).text);
}

static void print_counterexample(Output *output, const hp_check_report *report) {
    fprintf(output->file,
            "counterexample (%s): %s\nfound at number %" PRIu64 " of size %d (%s), in %.2f s\n"
            "\nThe source, made as small as it would go:\n%s\nWhat it becomes:\n%s",
            report->kind, report->meaning, report->fault_number, report->fault_size,
            report->measure, report->seconds, report->source, report->target);
    if (hp_moves_count(report->moves) > 0) {
        fprintf(output->file, "\nHere are %s:\n", report->moves_caption);
        result_print_moves(output, report->moves);
    }
    if (report->reason[0])
        fprintf(output->file, "\nThe fault: %s\n", with_flag_names(report->reason).text);
}

static void print_summary(FILE *file, const hp_check_report *report) {
    fputs(STATUS_NAMES[report->status], file);
    if (report->status == HP_HOLDS)
        fprintf(file, " up to size %d (%s)", report->up_to, report->measure);
    else if (report->undecided > 0 || report->up_to < 0)
        fputs(": the budget ended too soon", file);
    else
        fprintf(file, ": up to size %d, no %s-instance was tried", report->up_to,
                report->yes == 0 ? "yes" : "no");
    fprintf(file,
            "\n%" PRIu64 " yes, %" PRIu64 " no, %" PRIu64 " undecided, %" PRIu64
            " skipped; %" PRIu64 " win%s lifted; %.2f s\n",
            report->yes, report->no, report->undecided, report->skipped, report->wins_lifted,
            plural(report->wins_lifted), report->seconds);
    if (report->reason[0])
        fprintf(file, "The last was skipped because %s\n", with_flag_names(report->reason).text);
    if (report->status == HP_HOLDS && report->up_to > report->exhaustive_up_to)
        fprintf(file, "Above size %d, the instances are samples. ", report->exhaustive_up_to);
    if (report->status == HP_HOLDS)
        fputs("A test of small instances is no proof for all.\n", file);
}

// `instance` is the one that caused the error, or NULL.
static ExitCode print_failure(Output *output, const char *instance, const hp_error *error) {
    const ExitCode code = report_error(NULL, error);
    if (!instance)
        return code;
    fprintf(stderr, "The instance was:\n%s", instance);
    if (output->is_json) {
        output_begin_entry(output, "");
        json_write_string(&output->json, "status", "error");
        json_write_string(&output->json, "error", describe_error(NULL, error).text);
        json_write_string(&output->json, "source", instance);
        output_end_entry(output);
    }
    return code;
}

static ExitCode print_report(Output *output, const hp_check_report *report) {
    output_begin_entry(output, "");
    if (output->is_json)
        write_json(output, report);
    else if (report->status == HP_COUNTEREXAMPLE)
        print_counterexample(output, report);
    else
        print_summary(output->file, report);
    output_end_entry(output);
    output->has_result = true;
    if (report->status == HP_NOT_SETTLED)
        return EXIT_UNKNOWN;
    return report->status == HP_HOLDS ? EXIT_YES : EXIT_NO;
}

// A board that has no repair is drawn by itself, with the moves of the report.
static bool draw_counterexample(const CheckCallResult *result, hp_error *error) {
    const hp_check_report *report = &result->report;
    const hp_route route = arguments_route(result->arguments);
    hp_chain_info chain = {0};
    bool is_drawn = false;
    if (!result->arguments->with && hp_route_find(&route, &chain, NULL) && chain.flaw) {
        const hp_budget budget = budget_left(result->arguments, 0, 0);
        hp_comparison *comparison = hp_compare(
            &route, (hp_cursor){report->source, strlen(report->source), 0}, &budget, error);
        is_drawn = comparison && hp_document_add_comparison(result->picture, comparison, error);
        hp_comparison_free(comparison);
    } else {
        hp_puzzle *puzzle = hp_puzzle_read(report->target, strlen(report->target), error);
        is_drawn = puzzle &&
                   hp_document_add(result->picture, puzzle, report->moves, &(hp_verdict){0}, error);
        hp_puzzle_free(puzzle);
    }
    return is_drawn;
}

// The picture is the output, so the report in words goes to standard error.
static ExitCode print_picture(Output *output, const CheckCallResult *result) {
    Output words;
    output_open(&words, stderr, false);
    const ExitCode code = print_report(&words, &result->report);
    output_close(&words);
    if (!result->report.moves) {
        report_message("there is no counterexample with a board, so nothing is drawn");
        return code;
    }
    hp_error error = {0};
    if (!draw_counterexample(result, &error) ||
        !document_file_write(result->picture, output, &error))
        return report_error(NULL, &error);
    output->entries++;
    output->has_result = true;
    return code;
}

static ExitCode print_result(Output *output, void *context) {
    const CheckCallResult *result = context;
    if (!result->succeeded)
        return print_failure(output, result->report.source, &result->error);
    return result->picture ? print_picture(output, result) : print_report(output, &result->report);
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const hp_budget budget = budget_left(arguments, 0, 0);
    ShellReduction own_reduction = {.command = arguments->with, .check_seconds = budget.seconds};
    ProgressLine progress = {.name = "check", .time_limit = budget.seconds};
    const hp_check_request request = {
        .route = arguments_route(arguments),
        .program = arguments->with ? shell_reduction_builder(&own_reduction) : (hp_builder){0},
        .ranks = {.rank = ranks_own(), .size = ranks_count(), .exchange = ranks_gather},
        .has_up_to = arguments->up_to.given,
        .up_to = arguments->up_to.value,
        .budget = budget,
        .should_stop = should_stop,
        .context = &progress};
    CheckCallResult result = {.arguments = arguments};
    const char *format = picture_format_of(arguments->output);
    if (format && (arguments->json || strcmp(format, "html") == 0))
        return report_bad_usage(
            "%s cannot hold this report; expected an image without --json, or text",
            arguments->output);
    if (format &&
        !(result.picture = hp_document_new(format, &(hp_document_options){0}, &result.error)))
        return report_error(NULL, &result.error);
    signals_catch_interrupts();
    result.succeeded = hp_check(&request, &result.report, &result.error);
    progress_erase(&progress);
    // Only the rank that found a counterexample or an error has the whole report.
    const ExitCode code = forward_entry(result.report.rank, output, print_result, &result);
    hp_check_report_free(&result.report);
    hp_document_free(result.picture);
    return code;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "FROM TO",
    .least_operands = 2,
    .most_operands = 2,
    .options = OPTIONS_ROUTE | OPTIONS_CHECK | OPTIONS_BUDGET | OPTIONS_SEED,
    .uses_all_ranks = true,
    .draws_pictures = true,
    .summary = "test a reduction on small instances",
    .details =
        "It decides each instance, solves its board blind and compares. It also embeds a\n"
        "witness, and lifts the wins that it found. --time covers the whole check, and --nodes\n"
        "one instance. This can find a counterexample; it is no proof that there is none.\n"
        "-o FILE.svg, .png or .pdf draws the counterexample, beside the repaired board.",
    .example = "hardplay check clique dots --variant published",
    .execute = execute,
};
