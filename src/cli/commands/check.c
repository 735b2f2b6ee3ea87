#include <inttypes.h>

#include "cli/budget.h"
#include "cli/commands/route.h"
#include "cli/commands/subprocess.h"
#include "cli/mpi/forward_output.h"
#include "cli/mpi/ranks.h"
#include "cli/output/result.h"
#include "cli/signals.h"

static const char *const STATUS_NAMES[] = {
    [HP_NOT_SETTLED] = "unknown", [HP_HOLDS] = "holds", [HP_COUNTEREXAMPLE] = "counterexample"};

static bool show_progress(void *context, const hp_check_report *so_far) {
    char state[80];
    snprintf(state, sizeof state, "trying size %d", so_far->size);
    return progress_report(context, so_far->seconds, state);
}

static void print_json(Output *output, const hp_check_report *report) {
    output_string(output, "status", STATUS_NAMES[report->status]);
    output_count(output, "yes", report->yes);
    output_count(output, "no", report->no);
    output_count(output, "undecided", report->undecided);
    output_count(output, "skipped", report->skipped);
    output_count(output, "wins_lifted", report->wins_lifted);
    output_string(output, "measure", report->measure);
    output_key(output, "up_to");
    fprintf(output->file, report->up_to < 0 ? "null" : "%d", report->up_to);
    output_key(output, "seconds");
    fprintf(output->file, "%.4f", report->seconds);
    if (report->status != HP_COUNTEREXAMPLE)
        return;
    output_string(output, "kind", report->kind);
    output_string(output, "source", report->source);
    output_string(output, "puzzle", report->target);
    result_print_moves(output, report->moves);
    if (report->reason[0])
        output_string(output, "reason", report->reason);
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
        fprintf(output->file, "\nThe fault: %s\n", report->reason);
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
        fprintf(file, "The last was skipped because %s\n", report->reason);
    if (report->status == HP_HOLDS && report->up_to > report->exhaustive_up_to)
        fprintf(file, "Above size %d, the instances are samples. ", report->exhaustive_up_to);
    if (report->status == HP_HOLDS)
        fputs("A test of small instances is no proof for all.\n", file);
}

static ExitCode print_failure(Output *output, const hp_check_report *report,
                              const hp_error *error) {
    const ExitCode code = report_error(NULL, error);
    if (!report->source)
        return code;
    fprintf(stderr, "The instance was:\n%s", report->source);
    if (output->json) {
        output_begin_entry(output, "");
        output_string(output, "status", "error");
        output_string(output, "error", message_for(NULL, error).text);
        output_string(output, "source", report->source);
        output_end_entry(output);
    }
    return code;
}

static ExitCode print_report(Output *output, const hp_check_report *report) {
    output_begin_entry(output, "");
    if (output->json)
        print_json(output, report);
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

typedef struct {
    bool checked;
    hp_check_report report;
    hp_error error;
} Ending;

static ExitCode print_ending(Output *output, void *context) {
    const Ending *ending = context;
    return ending->checked ? print_report(output, &ending->report)
                           : print_failure(output, &ending->report, &ending->error);
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const hp_budget budget = budget_from(arguments, 0, 0);
    Program program = {arguments->with, budget.seconds};
    Progress progress = {.name = "check", .seconds = budget.seconds};
    const hp_check_request request = {.route = route_from(arguments),
                                      .program = arguments->with ? program_builder(&program)
                                                                 : (hp_builder){0},
                                      .ranks = {team_rank(), team_size(), team_exchange},
                                      .has_up_to = arguments->up_to.given,
                                      .up_to = arguments->up_to.value,
                                      .budget = budget,
                                      .should_stop = show_progress,
                                      .context = &progress};
    Ending ending = {0};
    signals_end_the_budget();
    ending.checked = hp_check(&request, &ending.report, &ending.error);
    progress_erase(&progress);
    const ExitCode code = relay_print(ending.report.rank, output, print_ending, &ending);
    hp_check_report_free(&ending.report);
    return code;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "FROM TO",
    .least_operands = 2,
    .most_operands = 2,
    .options = OPTIONS_ROUTE | OPTIONS_CHECK | OPTIONS_BUDGET | OPTIONS_SEED,
    .divides = true,
    .summary = "test a reduction on small instances",
    .details =
        "It decides each instance, solves its board blind and compares. It also embeds a\n"
        "witness, and lifts the wins that it found. --time covers the whole check, and --nodes\n"
        "one instance. This can find a counterexample; it is no proof that there is none.",
    .example = "hardplay check clique dots --variant published",
    .run = run,
};
