// `hardplay show` draws puzzles and their moves: as text, or into one image, page or book if the
// name of the output file asks for that.
#include "cli/commands/show/book.h"
#include "cli/input/moves_or_puzzle.h"
#include "cli/output/document_file.h"
#include "cli/output/name_ending.h"
#include "cli/play/tty.h"

// Adds the options that both text and images have.
static void add_steps_and_detail(CallOptions *options, const Arguments *arguments) {
    add_switch(options, "steps", arguments->steps);
    add_text(options, "gadget", arguments->gadget);
    add_number(options, "waves", arguments->waves);
}

static ExitCode show_as_text(BatchItem *item, hp_error *error) {
    Output *output = item->output;
    TtyDisplay display = tty_display(output->file);
    display.colour &= !output->is_json;
    CallOptions options = {0};
    add_display(&options, display);
    add_steps_and_detail(&options, item->arguments);
    add_switch(&options, "explain", item->arguments->explain);
    hp_verdict verdict = {.goal_met = true};
    char *picture =
        hp_show(item->puzzle, item->moves, options.items, options.count, &verdict, error);
    if (picture && output->is_json) {
        json_write_string(&output->json, "name", item->name);
        json_write_string(&output->json, "picture", picture);
    } else if (picture) {
        fputs(picture, output->file);
    }
    hp_free(picture);
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

// The file that the puzzles go into. The first puzzle shows which of the two kinds it is.
typedef struct {
    const char *format;
    hp_document *document;
    hp_book *book;
    size_t count;
    bool has_moves;
} PictureFile;

// Returns true if a flag asks for a picture that a book does not have.
static bool asks_for_image(const Arguments *arguments) {
    return arguments->steps || arguments->unfolded || arguments->schematic || arguments->slides ||
           arguments->gadget || arguments->waves;
}

static bool open_file(PictureFile *file, const BatchItem *item, hp_error *error) {
    const Arguments *arguments = item->arguments;
    file->count = item->total;
    file->has_moves = item->moves != NULL;
    if (arguments_ask_for_book(arguments) ||
        (span_is(span_of(file->format), "pdf") && item->total > 1 && !item->moves &&
         !asks_for_image(arguments)))
        return (file->book = book_from_flags(arguments, file->has_moves, error)) != NULL;
    CallOptions options = {0};
    add_steps_and_detail(&options, arguments);
    add_switch(&options, "unfolded", arguments->unfolded);
    add_switch(&options, "schematic", arguments->schematic);
    add_switch(&options, "slides", arguments->slides);
    return (file->document = hp_document_new(file->format, options.items, options.count, error)) !=
           NULL;
}

static ExitCode add_to_file(BatchItem *item, hp_error *error) {
    PictureFile *file = item->context;
    hp_verdict verdict = {.goal_met = true};
    if (!file->book && !file->document && !open_file(file, item, error))
        return EXIT_BAD_INPUT;
    if (file->book)
        book_add_item(file->book, item, error);
    else
        hp_document_add(file->document, item->puzzle, item->moves, &verdict, error);
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

// Refuses a format that this build lacks, or a bad flag of a book, before any puzzle is read.
static bool check_file(const char *format, const Arguments *arguments, hp_error *error) {
    hp_document *document = format ? hp_document_new(format, NULL, 0, error) : NULL;
    hp_book_free(error->code == HP_OK ? book_from_flags(arguments, false, error) : NULL);
    hp_document_free(document);
    return error->code == HP_OK;
}

static ExitCode show_as_file(Batch batch, const char *format, const Arguments *arguments,
                             Output *output) {
    hp_error error = {0};
    if (!check_file(format, arguments, &error))
        return report_error(NULL, &error);
    PictureFile file = {.format = format};
    batch.handle = add_to_file;
    batch.context = &file;
    ExitCode code = batch_process(&batch, arguments, output);
    if (code <= EXIT_NO && file.book)
        code = book_write(file.book, file.count, file.has_moves, arguments, output);
    else if (code <= EXIT_NO && file.document &&
             !document_file_write(file.document, output, &error))
        code = report_error(NULL, &error);
    // A file that lacks a puzzle would pass for a whole one, so none is written.
    if (code > EXIT_NO)
        output_discard(output);
    hp_book_free(file.book);
    hp_document_free(file.document);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const char *path = arguments->output;
    const char *format = picture_format_of(path);
    // --steps says that the last file holds moves. Without it, the file's contents decide.
    const size_t count = arguments->operand_count;
    Batch batch = {.puzzle_files = arguments->steps ? count - 1 : count,
                   .answers_path = arguments->steps ? arguments->operands[count - 1] : NULL,
                   .holds_answers = arguments->steps ? NULL : is_meant_as_moves};
    if (arguments->steps && count == 1)
        return report_bad_usage("--steps needs MOVES to step through");
    const bool is_book = arguments_ask_for_book(arguments);
    if (is_book && (path ? !format || !span_is(span_of(format), "pdf") : !arguments->save))
        return report_bad_usage("--answers, --per-page, --paper, --title and --save make a book; "
                                "expected -o with a name that ends in .pdf, or --save alone");
    if (is_book && (asks_for_image(arguments) || arguments->explain || arguments->json))
        return report_bad_usage(
            "a book has only puzzles and answers; expected none of --steps, "
            "--slides, --schematic, --unfolded, --gadget, --waves, --explain and --json");
    if (format && arguments->json)
        return report_bad_usage("--json cannot go into %s; expected one of the two", path);
    if (!format && (arguments->slides || arguments->schematic))
        return report_bad_usage(
            "%s needs an image; expected -o with a name that ends in .pdf, .svg or .png",
            arguments->slides ? "--slides" : "--schematic");
    if (format && arguments->explain)
        return report_bad_usage("--explain writes text; for the same as pictures, use --slides");
    if (format || is_book)
        return show_as_file(batch, format, arguments, output);
    batch.separator = "\n";
    batch.handle = show_as_text;
    return batch_process(&batch, arguments, output);
}

const Command SHOW_COMMAND = {
    .name = "show",
    .operands = "PUZZLE... [MOVES]",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_SHOW | OPTIONS_EXPLAIN | OPTIONS_KEYS,
    .draws_pictures = true,
    .summary = "draw boards and their moves, or set a book",
    .details = "The contents of the last file show whether it holds moves or puzzles.\n"
               "-o FILE.svg, .png or .pdf writes an image, with the moves as numbered steps.\n"
               "Several puzzles without moves, or the flags of a book, make FILE.pdf a book.\n"
               "-o FILE.html writes a page that replays the moves. Otherwise it prints text.\n"
               "A terminal gets colour, unless NO_COLOR is set. CLICOLOR_FORCE=1 keeps the\n"
               "colour in a pipe. On a board that reduce made, --explain tells the whole proof.",
    .example = "hardplay solve board.txt --time 1 | hardplay show board.txt - -o replay.html",
    .execute = execute,
};
