// `hardplay show` draws puzzles and their moves: as text, or into one image or page if the name of
// the output file asks for that.
#include "cli/input/batch.h"
#include "cli/input/moves_or_puzzle.h"
#include "cli/output/document_file.h"
#include "cli/output/name_ending.h"
#include "cli/play/tty.h"

static hp_detail detail_of(const Arguments *arguments) {
    return (hp_detail){.gadget = arguments->gadget, .waves = (size_t)arguments->waves};
}

static ExitCode show_as_text(BatchItem *item, hp_error *error) {
    Output *output = item->output;
    hp_show_options options = tty_show_options(output->file);
    options.colour &= !output->is_json;
    options.steps = item->arguments->steps;
    options.explains = item->arguments->explain;
    options.detail = detail_of(item->arguments);
    hp_verdict verdict = {.goal_met = true};
    char *picture = hp_show(item->puzzle, item->moves, &options, &verdict, error);
    if (picture && output->is_json) {
        json_write_string(&output->json, "name", item->name);
        json_write_string(&output->json, "picture", picture);
    } else if (picture) {
        fputs(picture, output->file);
    }
    hp_free(picture);
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

static ExitCode add_to_document(BatchItem *item, hp_error *error) {
    hp_verdict verdict = {.goal_met = true};
    hp_document_add(item->context, item->puzzle, item->moves, &verdict, error);
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

static ExitCode show_as_document(Batch batch, const char *format, const Arguments *arguments,
                                 Output *output) {
    const hp_document_options options = {.steps = arguments->steps,
                                         .unfolded = arguments->unfolded,
                                         .schematic = arguments->schematic,
                                         .slides = arguments->slides,
                                         .detail = detail_of(arguments)};
    hp_error error = {0};
    hp_document *document = hp_document_new(format, &options, &error);
    if (!document)
        return report_error(NULL, &error);
    batch.handle = add_to_document;
    batch.context = document;
    ExitCode code = batch_process(&batch, arguments, output);
    if (code <= EXIT_NO && !document_file_write(document, output, &error))
        code = report_error(NULL, &error);
    // A document that lacks a puzzle would pass for a whole one, so none is written.
    if (code > EXIT_NO)
        output_discard(output);
    hp_document_free(document);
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
    if (format && arguments->json)
        return report_bad_usage("--json cannot go into %s; expected one of the two", path);
    if (!format && (arguments->slides || arguments->schematic))
        return report_bad_usage(
            "%s needs an image; expected -o with a name that ends in .pdf, .svg or .png",
            arguments->slides ? "--slides" : "--schematic");
    if (format && arguments->explain)
        return report_bad_usage("--explain writes text; for the same as pictures, use --slides");
    if (format)
        return show_as_document(batch, format, arguments, output);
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
    .summary = "draw boards, and where some moves lead",
    .details = "The contents of the last file show whether it holds moves or puzzles.\n"
               "-o FILE.svg, .png or .pdf writes an image, with the moves as numbered steps.\n"
               "-o FILE.html writes a page that replays them. Otherwise the picture is text.\n"
               "A terminal gets colour, unless NO_COLOR is set. CLICOLOR_FORCE=1 keeps the\n"
               "colour in a pipe. On a board that reduce made, --explain tells the whole proof.",
    .example = "hardplay solve board.txt --time 1 | hardplay show board.txt - -o replay.html",
    .execute = execute,
};
