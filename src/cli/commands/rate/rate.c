// `hardplay rate` says how hard each puzzle is. A bot plays a level many times, and a puzzle that
// is solved by deduction is graded.
#include "base/numeric.h"
#include "cli/budget.h"
#include "cli/commands/rate/grading_output.h"
#include "cli/commands/rate/rating_output.h"
#include "cli/input/folders.h"
#include "cli/mpi/ranks.h"
#include "cli/output/document_file.h"
#include "cli/output/file_identity.h"
#include "cli/output/name_ending.h"
#include "cli/output/progress.h"
#include "cli/signals.h"

typedef struct {
    bool is_csv;
    hp_document *document; // It is NULL unless the output is a picture.
    size_t charts;
    void (*print_csv_header)(FILE *file); // That of the first puzzle, whose columns the table has.
} RatingPrinter;

// Prints the header of the table before the first row. Ratings and grades have different columns,
// so it refuses a row of the other kind.
static bool begin_csv_row(BatchItem *item, void (*print_header)(FILE *file), hp_error *error) {
    RatingPrinter *printer = item->context;
    if (!printer->print_csv_header && ranks_own() == 0)
        print_header(item->output->file);
    if (!printer->print_csv_header)
        printer->print_csv_header = print_header;
    return printer->print_csv_header == print_header ||
           fail_input(error, 0,
                      "one table cannot hold both grades and the ratings of a bot; expected a "
                      "call for each game");
}

// ---- Grades

static bool print_grading(BatchItem *item, const hp_grading *grading, hp_error *error) {
    const RatingPrinter *printer = item->context;
    if (item->output->is_json)
        grading_write_json(item, grading);
    else if (!printer->is_csv)
        grading_print_text(item, grading);
    else if (begin_csv_row(item, grading_print_csv_header, error))
        grading_print_csv_row(item, grading);
    return error->code == HP_OK;
}

static ExitCode grade(BatchItem *item, hp_error *error) {
    const Arguments *arguments = item->arguments;
    const RatingPrinter *printer = item->context;
    if (arguments->bot || arguments->games || arguments->plays || printer->document) {
        fail_input(
            error, 0,
            "%s is graded, and no bot plays it; expected no --bot, --games, --plays or picture",
            hp_puzzle_game(item->puzzle));
        return EXIT_BAD_INPUT;
    }
    hp_grading *grading = hp_grade(item->puzzle, &item->budget, NULL, 0, error);
    ExitCode code = EXIT_UNKNOWN;
    if (grading && print_grading(item, grading, error) &&
        grading->uniqueness != HP_SOLUTIONS_UNKNOWN)
        code = grading->uniqueness != HP_ONE_SOLUTION ? EXIT_NO
               : grading->complete                    ? EXIT_YES
                                                      : EXIT_UNKNOWN;
    hp_grading_free(grading);
    return code;
}

// ---- Ratings

static bool show_progress(void *progress, size_t finished, size_t games, double seconds) {
    char state[64];
    snprintf(state, sizeof state, "%zu of %zu games", finished, games);
    return progress_update(progress, seconds, state);
}

static hp_rating *find_rating(const BatchItem *item, hp_error *error) {
    const Arguments *arguments = item->arguments;
    // The time is for one move, so reading the puzzle takes nothing from it.
    hp_budget budget = item->budget;
    budget.seconds = arguments->seconds;
    ProgressLine progress = {.name = item->name, .index = item->index, .total = item->total};
    const hp_setting options[] = {{"bot", arguments->bot},
                                  {"games", arguments->games},
                                  {"plays", arguments->plays ? "yes" : "no"}};
    hp_rating *rating =
        hp_rate(item->puzzle, &budget, show_progress, &progress, options, COUNT_OF(options), error);
    progress_erase(&progress);
    return rating;
}

static void print_rating(BatchItem *item, const hp_rating *rating, hp_error *error) {
    RatingPrinter *printer = item->context;
    if (rating->note[0])
        report_message("%s: %s", item->name, with_flag_names(rating->note).text);
    item->is_refused = rating->games == 0;
    if (item->output->is_json)
        rating_write_json(item, rating);
    else if (!printer->document && !printer->is_csv)
        rating_print_text(item, rating);
    else if (rating->games == 0)
        report_message("%s: no game was finished", item->name);
    else if (printer->document)
        printer->charts += hp_document_add_rating(printer->document, rating, item->name, error);
    else if (begin_csv_row(item, rating_print_csv_header, error))
        rating_print_csv_row(item, rating);
}

static ExitCode rate(BatchItem *item, hp_error *error) {
    if (item->puzzle && hp_game_has_grades(hp_puzzle_game(item->puzzle)))
        return grade(item, error);
    signals_catch_interrupts();
    if (!item->puzzle || signals_interrupted()) {
        const char *bot = item->arguments->bot;
        print_rating(item, &(hp_rating){.bot = bot ? bot : "greedy", .win_rate_high = 1}, error);
        return EXIT_UNKNOWN;
    }
    hp_rating *rating = find_rating(item, error);
    if (rating)
        print_rating(item, rating, error);
    const ExitCode code = rating && !rating->complete ? EXIT_UNKNOWN : EXIT_YES;
    hp_rating_free(rating);
    return code;
}

// ---- The command

// A folder of levels may also hold their pictures, and the output of an earlier run.
static bool is_no_level(const char *path, const void *arguments) {
    const char *output = ((const Arguments *)arguments)->output;
    return picture_format_of(path) ||
           (output && is_same_file(identify_input(path), identify_output(output)));
}

static ExitCode rate_all(const Arguments *arguments, RatingPrinter *printer, Output *output) {
    FileList levels = {0};
    ExitCode code = file_list_find(
        &levels, &(FolderSearch){(const char *const *)arguments->operands, arguments->operand_count,
                                 "a level", is_no_level, arguments});
    Arguments with_files = *arguments;
    with_files.operands = levels.paths;
    with_files.operand_count = levels.count;
    const Batch batch = {.puzzle_files = levels.count,
                         .memory_bytes = budget_memory(arguments),
                         .command = "rate",
                         .separator = printer->is_csv || printer->document ? NULL : "\n",
                         .handle = rate,
                         .context = printer};
    if (code == EXIT_YES)
        code = batch_process(&batch, &with_files, output);
    file_list_free(&levels);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const char *format = picture_format_of(arguments->output);
    RatingPrinter printer = {.is_csv = arguments_ask_for_csv(arguments)};
    if (arguments->json + printer.is_csv + (format != NULL) > 1)
        return report_bad_usage(
            "--json, --csv and a picture after -o are three kinds of output; expected one");
    if (arguments->plays && (printer.is_csv || format))
        return report_bad_usage(
            "--plays lists the games as text or JSON, and not in a table or a picture");
    hp_error error = {0};
    if (format && span_is(span_of(format), "html"))
        return report_bad_usage("a rating is drawn as an image; expected .svg, .png or .pdf");
    if (format && !(printer.document = hp_document_new(format, NULL, 0, &error)))
        return report_error(NULL, &error);
    ExitCode code = rate_all(arguments, &printer, output);
    if (printer.document && printer.charts == 0)
        output_discard(output);
    else if (printer.document && !document_file_write(printer.document, output, &error))
        code = exit_worse(code, report_error(NULL, &error));
    hp_document_free(printer.document);
    return code;
}

const Command RATE_COMMAND = {
    .name = "rate",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_RATE | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .draws_pictures = true,
    .summary = "say how hard a level or a Hidato is",
    .details = "A bot plays a level many times, each with another refill that it cannot see.\n"
               "-o FILE.svg, .png or .pdf draws the win rate against the move limit. A Hidato is\n"
               "graded by its steps, and its clues are judged. A PUZZLE may be a folder.",
    .example = "hardplay generate dots --goal 'collect 1 20, 2 20' | hardplay rate -",
    .execute = execute,
};
