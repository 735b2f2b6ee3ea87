// `hardplay check` tests a reduction on small instances, and prints a summary or a counterexample.
#include <string.h>

#include "cli/budget.h"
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

// What hp_check gave.
typedef struct {
    bool succeeded;
    hp_check_report report;
    hp_error error;
    const Arguments *arguments;
    hp_document *picture; // It is NULL unless -o asks for one.
} CheckCallResult;

static bool should_stop(void *context, const hp_check_report *so_far) {
    char state[80];
    snprintf(state, sizeof state, so_far->measure ? "trying size %d" : "trying the instances",
             so_far->size);
    return progress_update(context, so_far->seconds, state);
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
    const ExitCode code = print_check_report(&words, &result->report);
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
    if (result->report.note[0])
        report_message("in reading a puzzle of --with, hardplay %s", result->report.note);
    if (!result->succeeded)
        return print_check_failure(output, &result->report, &result->error);
    const ExitCode code = result->picture ? print_picture(output, result)
                                          : print_check_report(output, &result->report);
    const char *folder = result->arguments->save;
    if (!folder || result->report.status != HP_COUNTEREXAMPLE)
        return code;
    const ExitCode saved = save_counterexample(folder, &result->report);
    if (saved == EXIT_YES)
        report_message("the counterexample is saved in %s", folder);
    return exit_worse(code, saved);
}

// The user's commands.
typedef struct {
    ShellCommand build, decide, lift, embed, generate;
} ShellCommands;

static hp_programs programs_of(const Arguments *arguments, double seconds,
                               ShellCommands *commands) {
    const double hang = arguments->command_seconds;
    *commands = (ShellCommands){
        .build = {arguments->with, "the command", true, hang, seconds},
        .decide = {arguments->decide, "the command of the option 'decide'", false, hang, seconds},
        .lift = {arguments->lift, "the command of the option 'lift'", false, hang, seconds},
        .embed = {arguments->embed, "the command of the option 'embed'", false, hang, seconds},
        .generate = {arguments->generate, "the command of the option 'generate'", true, hang,
                     seconds}};
    return (hp_programs){.build = shell_program(&commands->build),
                         .decide = shell_program(&commands->decide),
                         .lift = shell_program(&commands->lift),
                         .embed = shell_program(&commands->embed),
                         .generate = shell_program(&commands->generate)};
}

static ExitCode check(const Arguments *arguments, const InstanceFiles *files, Output *output) {
    enum { DEFAULT_GENERATED = 100 };
    const hp_budget budget = budget_left(arguments, 0, 0);
    ShellCommands commands;
    ProgressLine progress = {.name = "check", .time_limit = budget.seconds};
    const hp_check_request request = {
        .route = arguments_route(arguments),
        .programs = programs_of(arguments, budget.seconds, &commands),
        .instances = files->files,
        .instance_count = files->count,
        .generated_count =
            arguments->count == 0 && arguments->generate ? DEFAULT_GENERATED : arguments->count,
        .has_k = arguments->k.given,
        .k = (int64_t)arguments->k.value,
        .wins = (size_t)arguments->wins,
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

static ExitCode execute(const Arguments *arguments, Output *output) {
    Memory memory = {.limit = budget_memory(arguments)};
    InstanceFiles files = {0};
    const bool is_text = !span_is(span_of(arguments->operands[0]), "own");
    ExitCode code = instance_files_read(&files, &arguments->instances, is_text, &memory);
    if (code == EXIT_YES)
        code = check(arguments, &files, output);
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
