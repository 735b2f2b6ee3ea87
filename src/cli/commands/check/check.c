// `hardplay check` tests a reduction on small instances, and prints a summary or a counterexample.
#include <string.h>

#include "base/numeric.h"
#include "cli/budget.h"
#include "cli/call_options.h"
#include "cli/commands/check/counterexample_files.h"
#include "cli/commands/check/instance_files.h"
#include "cli/commands/check/report.h"
#include "cli/commands/check/subprocess.h"
#include "cli/mpi/forward_output.h"
#include "cli/mpi/ranks.h"
#include "cli/output/document_file.h"
#include "cli/output/name_ending.h"
#include "cli/output/progress.h"
#include "cli/signals.h"

// A check, and how its run has ended.
typedef struct {
    const Arguments *arguments;
    hp_check *check;
    const hp_check_report *report;
    ProgressLine progress;
    bool succeeded;
    hp_error error;
    hp_document *picture; // It is NULL unless -o asks for one.
} CheckRun;

static bool should_stop(void *context, const hp_result *so_far) {
    CheckRun *run = context;
    char state[80];
    snprintf(state, sizeof state, run->report->measure ? "trying size %d" : "trying the instances",
             run->report->size);
    return progress_update(&run->progress, so_far->seconds, state);
}

// The picture is the output, so the report in words goes to standard error.
static ExitCode print_picture(Output *output, const CheckRun *run) {
    Output words;
    output_open(&words, stderr, false);
    const ExitCode code = print_check_report(&words, run->report);
    output_close(&words);
    if (!run->report->moves) {
        report_message("there is no counterexample with a board, so nothing is drawn");
        return code;
    }
    hp_error error = {0};
    const hp_budget budget = budget_left(run->arguments, 0, 0);
    if (!hp_document_add_counterexample(run->picture, run->check, &budget, &error) ||
        !document_file_write(run->picture, output, &error))
        return report_error(NULL, &error);
    output->entries++;
    output->has_result = true;
    return code;
}

static ExitCode print_result(Output *output, void *context) {
    const CheckRun *run = context;
    if (run->report->note[0])
        report_message("in reading a puzzle of --with, hardplay %s", run->report->note);
    if (!run->succeeded)
        return print_check_failure(output, run->report, &run->error);
    const ExitCode code =
        run->picture ? print_picture(output, run) : print_check_report(output, run->report);
    const char *folder = run->arguments->save;
    if (!folder || run->report->status != HP_COUNTEREXAMPLE)
        return code;
    const ExitCode saved = save_counterexample(folder, run->report);
    if (saved == EXIT_YES)
        report_message("the counterexample is saved in %s", folder);
    return exit_worse(code, saved);
}

static ExitCode run_and_print(CheckRun *run, Output *output) {
    const Arguments *arguments = run->arguments;
    hp_budget budget = budget_left(arguments, 0, 0);
    budget.should_stop = should_stop;
    budget.context = run;
    run->progress = (ProgressLine){.name = "check", .time_limit = budget.seconds};
    ShellCommand commands[] = {
        [HP_ROLE_REDUCE] = {arguments->with, "the command", .may_skip = true},
        [HP_ROLE_DECIDE] = {arguments->decide, "the command of the option 'decide'",
                            .may_skip = false},
        [HP_ROLE_LIFT] = {arguments->lift, "the command of the option 'lift'", .may_skip = false},
        [HP_ROLE_EMBED] = {arguments->embed, "the command of the option 'embed'",
                           .may_skip = false},
        [HP_ROLE_GENERATE] = {arguments->generate, "the command of the option 'generate'",
                              .may_skip = true}};
    for (size_t role = 0; role < COUNT_OF(commands); role++) {
        commands[role].hang_seconds = arguments->command_seconds;
        commands[role].check_seconds = budget.seconds;
        if (commands[role].command)
            hp_check_set_program(run->check, (hp_role)role, shell_run, &commands[role]);
    }
    hp_check_set_ranks(run->check, ranks_own(), ranks_count(), ranks_gather);
    run->report = hp_check_get_report(run->check);
    signals_catch_interrupts();
    run->succeeded = hp_check_run(run->check, &budget, &run->error);
    progress_erase(&run->progress);
    return forward_entry(run->report->rank, output, print_result, run);
}

static hp_check *check_from_flags(const Arguments *arguments, hp_error *error) {
    CallOptions options = {0};
    add_route(&options, arguments);
    add_optional_number(&options, "up-to", arguments->up_to);
    add_number(&options, "count", arguments->count);
    add_number(&options, "wins", arguments->wins);
    return hp_check_new(arguments->operands[0], arguments->operands[1], options.items,
                        options.count, error);
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const char *format = picture_format_of(arguments->output);
    if (format && (arguments->json || strcmp(format, "html") == 0))
        return report_bad_usage(
            "%s cannot hold this report; expected an image without --json, or text",
            arguments->output);
    CheckRun run = {.arguments = arguments};
    Memory memory = {.limit = budget_memory(arguments)};
    InstanceFiles files = {0};
    const bool is_text = !span_is(span_of(arguments->operands[0]), "own");
    const bool is_open =
        (!format || (run.picture = hp_document_new(format, NULL, 0, &run.error))) &&
        (run.check = check_from_flags(arguments, &run.error));
    ExitCode code =
        is_open ? instance_files_add(&files, &arguments->instances, is_text, &memory, run.check)
                : report_error(NULL, &run.error);
    if (code == EXIT_YES)
        code = run_and_print(&run, output);
    hp_check_free(run.check);
    hp_document_free(run.picture);
    instance_files_free(&files);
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
        "-o FILE.svg, .png or .pdf draws the counterexample, beside the repaired board.\n"
        "FROM may be own, for a problem of your own: give --with, --decide and --instances.",
    .example = "hardplay check clique dots --variant published",
    .execute = execute,
};
