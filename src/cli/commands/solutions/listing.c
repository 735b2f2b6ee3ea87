#include "cli/commands/solutions/listing.h"

#include <errno.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "cli/budget.h"
#include "cli/call_options.h"
#include "cli/output/document_file.h"
#include "cli/output/name_ending.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"
#include "cli/output/solved_grid.h"
#include "cli/signals.h"

typedef struct {
    const Listing *listing;
    const char *format;    // The format of hp_solutions_write, or NULL.
    hp_document *document; // It is NULL unless the output is a picture.
} ListPrinter;

LongOutput long_output_of(Output *output) {
    return (LongOutput){output, signals_interrupted()};
}

static bool long_output_goes_on(const LongOutput *writer) {
    if (signals_interrupted() && !writer->was_interrupted)
        output_fail(writer->output, EINTR);
    return writer->output->failure == 0 && !ferror(writer->output->file);
}

bool long_output_write(void *context, const char *bytes, size_t length) {
    const LongOutput *writer = context;
    output_write(writer->output, bytes, length);
    return long_output_goes_on(writer);
}

// ---- One solution

// An answer that is a grid is printed as that. JSON has its moves too.
static void print_answer(const BatchItem *item, const hp_moves *moves) {
    Output *output = item->output;
    const bool is_grid = hp_answers_with_grid(item->puzzle);
    if (output->is_json || !is_grid)
        result_print_moves(output, moves);
    if (!is_grid)
        return;
    const SolvedGrid grid = solved_grid_of(item->puzzle, moves, output);
    if (output->is_json)
        solved_grid_write_json(&grid, &output->json, "grid");
    else
        solved_grid_print_text(&grid, NULL, output->file);
    hp_free(grid.numbers);
}

static void write_solution_json(const BatchItem *item, const hp_solutions_result *result,
                                const hp_solution *solution) {
    JsonWriter *json = &item->output->json;
    json_begin_object(json, NULL);
    print_answer(item, solution->moves);
    if (result->has_queues) {
        json_write_string(json, solution->code_format, solution->code);
        json_write_unsigned(json, "queues", solution->queues);
        json_write_string(json, "example", solution->example);
    }
    if (solution->together > 0)
        json_write_unsigned(json, "together", solution->together);
    if (result->clear_lines > 0)
        json_write_unsigned(json, "clears", solution->clears);
    json_end_object(json);
}

static void print_solution_text(const BatchItem *item, const hp_solutions_result *result,
                                const hp_solution *solution, size_t number) {
    FILE *file = item->output->file;
    if (result->has_queues)
        fprintf(file, "\nNo. %zu: %s%s%s; example: %s\n%s", number, solution->share,
                solution->gain[0] ? ", and " : "", solution->gain, solution->example,
                solution->rows);
    else
        fprintf(file, "\n# solution %zu%s\n", number,
                hp_moves_count(solution->moves) > 0 ? "" : " has no moves");
    if (solution->code)
        fprintf(file, "%s\n", solution->code);
    else
        print_answer(item, solution->moves);
}

// ---- One list

static void write_summary_json(const BatchItem *item, const hp_solutions_result *result) {
    JsonWriter *json = &item->output->json;
    json_write_string(json, "name", item->name);
    json_write_unsigned(json, "count", result->count);
    json_write_bool(json, "complete", result->complete);
    if (result->has_queues && !result->are_setups)
        json_write_unsigned(json, "success", result->success);
    if (result->has_queues)
        json_write_unsigned(json, "total", result->total);
    if (result->saving[0])
        json_write_string(json, "save", result->saving);
    if (result->is_minimal) {
        json_write_unsigned(json, "found", result->found);
        json_write_unsigned(json, "lower_bound", result->lower_bound);
    }
    write_spending_fields(json, result->seconds, result->nodes);
    result_write_rules_json(item);
}

static void print_list(const BatchItem *item, hp_solutions_result *result, const char *list_name,
                       hp_error *error) {
    Output *output = item->output;
    const LongOutput writer = long_output_of(output);
    if (output->is_json) {
        write_summary_json(item, result);
        json_begin_array(&output->json, list_name);
    } else {
        fprintf(output->file, "%s: %s%s", item->name, result->headline,
                result->reached_limit ? "; --limit lists more" : "");
        result_print_rules_text(item);
        fputc('\n', output->file);
    }
    for (size_t i = 0; i < result->listed && long_output_goes_on(&writer); i++) {
        const hp_solution *solution = hp_solution_at(result, i, error);
        if (!solution)
            break;
        if (output->is_json)
            write_solution_json(item, result, solution);
        else
            print_solution_text(item, result, solution, i + 1);
    }
    if (output->is_json)
        json_end_array(&output->json);
}

static hp_solutions_result *find_list(const BatchItem *item, const Listing *listing,
                                      hp_error *error) {
    CallOptions options = {0};
    for (size_t i = 0; i < COUNT_OF(listing->options); i++)
        add_text(&options, listing->options[i].key, listing->options[i].value);
    add_number(&options, "limit", item->arguments->limit);
    hp_budget budget = item->budget;
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    progress.activity = "listing";
    hp_solutions_result *result =
        listing->find(item->puzzle, &budget, options.items, options.count, error);
    progress_erase(&progress);
    return result;
}

static ExitCode handle_puzzle(BatchItem *item, hp_error *error) {
    const ListPrinter *printer = item->context;
    signals_catch_interrupts();
    if (!item->puzzle) {
        if (!printer->document && !printer->format)
            print_list(item, &(hp_solutions_result){.headline = "the budget ended"},
                       printer->listing->command, error);
        return EXIT_UNKNOWN;
    }
    hp_solutions_result *result = find_list(item, printer->listing, error);
    if (!result)
        return EXIT_YES;
    if (result->note[0])
        report_message("%s: %s", item->name, with_flag_names(result->note).text);
    LongOutput writer = long_output_of(item->output);
    if (printer->document)
        hp_document_add_solutions(printer->document, result, error);
    else if (printer->format)
        hp_solutions_write(result, printer->format, long_output_write, &writer, error);
    else
        print_list(item, result, printer->listing->command, error);
    // A file has no place for the headline, or is not on the screen.
    if ((printer->document || printer->format) && error->code == HP_OK)
        fprintf(stderr, "%s: %s\n", item->name, result->headline);
    const ExitCode code = !result->complete && !result->reached_limit ? EXIT_UNKNOWN
                          : result->count > 0                         ? EXIT_YES
                                                                      : EXIT_NO;
    hp_solutions_result_free(result);
    return code;
}

// ---- All the lists

// Returns NULL for a key that is not known.
static const char *csv_format(const char *key) {
    static const hp_setting FORMATS[] = {
        {"solution", "csv"}, {"pattern", "csv-pattern"}, {"use", "csv-use"}, {"none", "csv-none"}};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (span_is(span_of(key), FORMATS[i].key))
            return FORMATS[i].value;
    return NULL;
}

static ExitCode draw_lists(Batch *batch, ListPrinter *printer, const char *format,
                           const Arguments *arguments, Output *output) {
    hp_error error = {0};
    printer->document = hp_document_new(format, NULL, 0, &error);
    if (!printer->document)
        return report_error(NULL, &error);
    batch->separator = NULL;
    ExitCode code = batch_process(batch, arguments, output);
    if (!errors_were_reported() && !document_file_write(printer->document, output, &error))
        code = report_error(NULL, &error);
    // A document that lacks a puzzle would pass for a whole one, so none is written.
    if (errors_were_reported())
        output_discard(output);
    hp_document_free(printer->document);
    return code;
}

ExitCode listing_execute(const Listing *listing, const Arguments *arguments, Output *output) {
    ListPrinter printer = {listing, arguments->foreign_format, NULL};
    if (arguments_ask_for_csv(arguments)) {
        printer.format =
            csv_format(arguments->csv_key ? arguments->csv_key : listing->usual_csv_key);
        if (!printer.format)
            return report_bad_usage(
                "--csv-key cannot be '%s'; expected solution, pattern, use or none",
                arguments->csv_key);
    }
    const char *picture_format = picture_format_of(arguments->output);
    if (arguments->json + arguments_ask_for_csv(arguments) + (arguments->foreign_format != NULL) +
            (picture_format != NULL) >
        1)
        return report_bad_usage("expected only one of --json, --csv, --fumen and a picture for -o");
    Batch batch = {.puzzle_files = arguments->operand_count,
                   .memory_bytes = budget_memory(arguments),
                   .command = listing->command,
                   .separator = "\n",
                   .handle = handle_puzzle,
                   .context = &printer};
    return picture_format ? draw_lists(&batch, &printer, picture_format, arguments, output)
                          : batch_process(&batch, arguments, output);
}
