// `hardplay show` draws puzzles and their moves: as text, or into one image or page if the name of
// the output file asks for that.
#include <errno.h>
#include <png.h>
#include <string.h>
#include <strings.h>

#include "cli/input/batch.h"
#include "cli/play/tty.h"

static ExitCode show_as_text(BatchItem *item, hp_error *error) {
    Output *output = item->output;
    hp_show_options options = tty_show_options(output->file);
    options.colour &= !output->is_json;
    options.steps = item->arguments->steps;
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

static bool write_png(hp_document *document, Output *output, hp_error *error) {
    hp_bitmap bitmap;
    if (!hp_document_paint(document, &bitmap, error))
        return false;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = bitmap.width,
                       .height = bitmap.height,
                       .format = PNG_FORMAT_RGB};
    errno = 0;
    if (!png_image_write_to_stdio(&image, output->file, 0, bitmap.pixels, 0, NULL))
        output_fail(output, errno);
    hp_free(bitmap.pixels);
    return true;
}

// Writes SVG or HTML.
static bool write_markup(hp_document *document, Output *output, hp_error *error) {
    char *markup = hp_document_write(document, error);
    if (!markup)
        return false;
    fputs(markup, output->file);
    hp_free(markup);
    return true;
}

static bool has_extension(const char *path, const char *extension) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && strcasecmp(dot, extension) == 0;
}

static bool write_document(hp_document *document, const char *path, Output *output,
                           hp_error *error) {
    return has_extension(path, ".png") ? write_png(document, output, error)
                                       : write_markup(document, output, error);
}

static ExitCode show_as_document(Batch batch, const Arguments *arguments, Output *output) {
    const hp_document_options options = {.as_replay = has_extension(arguments->output, ".html"),
                                         .steps = arguments->steps,
                                         .unfolded = arguments->unfolded};
    hp_error error = {0};
    hp_document *document = hp_document_new(&options, &error);
    if (!document)
        return report_error(NULL, &error);
    batch.handle = add_to_document;
    batch.context = document;
    ExitCode code = batch_process(&batch, arguments, output);
    if (code <= EXIT_NO && !write_document(document, arguments->output, output, &error))
        code = report_error(NULL, &error);
    // A document that lacks a puzzle would pass for a whole one, so none is written.
    if (code > EXIT_NO)
        output_discard(output);
    hp_document_free(document);
    return code;
}

static ExitCode execute(const Arguments *arguments, Output *output) {
    const char *path = arguments->output;
    const bool is_document =
        has_extension(path, ".svg") || has_extension(path, ".png") || has_extension(path, ".html");
    Batch batch = {.puzzle_files = 1,
                   .answers_path = arguments->operand_count > 1 ? arguments->operands[1] : NULL};
    if (arguments->steps && !batch.answers_path)
        return report_bad_usage("--steps needs MOVES to step through");
    if (is_document && arguments->json)
        return report_bad_usage("--json cannot go into %s; expected one of the two", path);
    if (is_document)
        return show_as_document(batch, arguments, output);
    batch.separator = "\n";
    batch.handle = show_as_text;
    return batch_process(&batch, arguments, output);
}

const Command SHOW_COMMAND = {
    .name = "show",
    .operands = "PUZZLE [MOVES]",
    .least_operands = 1,
    .most_operands = 2,
    .options = OPTIONS_SHOW | OPTIONS_KEYS,
    .summary = "draw a board, and where some moves lead",
    .details = "-o FILE.svg or FILE.png writes an image, with the moves as numbered steps.\n"
               "-o FILE.html writes a page that replays them. Otherwise the picture is text.\n"
               "A terminal gets colour, unless NO_COLOR is set. CLICOLOR_FORCE=1 keeps the\n"
               "colour in a pipe.",
    .example = "hardplay solve board.txt --time 1 | hardplay show board.txt - -o replay.html",
    .execute = execute,
};
