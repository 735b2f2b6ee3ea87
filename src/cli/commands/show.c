#include <errno.h>
#include <png.h>
#include <string.h>
#include <strings.h>

#include "cli/input/batch.h"
#include "cli/play/tty.h"

static ExitCode show_as_text(const Item *item, hp_error *error) {
    Output *output = item->output;
    hp_show_options options = screen_options(output->file);
    options.colour &= !output->json;
    options.steps = item->arguments->steps;
    hp_verdict verdict = {.goal_met = true};
    char *picture = hp_show(item->puzzle, item->moves, &options, &verdict, error);
    if (picture && output->json) {
        output_string(output, "name", item->name);
        output_string(output, "picture", picture);
    } else if (picture) {
        fputs(picture, output->file);
    }
    hp_free(picture);
    return verdict.goal_met ? EXIT_YES : EXIT_NO;
}

static ExitCode add_to_album(const Item *item, hp_error *error) {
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
        output->failure = errno ? errno : EIO;
    hp_free(bitmap.pixels);
    return true;
}

static bool write_markup(hp_document *document, Output *output, hp_error *error) {
    char *markup = hp_document_write(document, error);
    if (markup)
        fputs(markup, output->file);
    hp_free(markup);
    return markup != NULL;
}

static bool has_extension(const char *path, const char *extension) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && strcasecmp(dot, extension) == 0;
}

// A picture with a puzzle missing would pass for a whole one, so then none is written.
static ExitCode show_as_image(Batch batch, const Arguments *arguments, Output *output) {
    const hp_document_options options = {has_extension(arguments->output, ".html"),
                                         arguments->steps, arguments->unfolded};
    hp_error error = {0};
    hp_document *document = batch.context = hp_document_new(&options, &error);
    batch.answer = add_to_album;
    ExitCode code = document ? batch_run(&batch, arguments, output) : report_error(NULL, &error);
    if (code <= EXIT_NO && !(has_extension(arguments->output, ".png") ? write_png : write_markup)(
                               document, output, &error))
        code = report_error(NULL, &error);
    if (code > EXIT_NO)
        output->entries = 0;
    hp_document_free(document);
    return code;
}

static ExitCode run(const Arguments *arguments, Output *output) {
    const char *path = arguments->output;
    const bool is_image =
        has_extension(path, ".svg") || has_extension(path, ".png") || has_extension(path, ".html");
    Batch batch = {.puzzle_files = 1,
                   .answers_path = arguments->operand_count > 1 ? arguments->operands[1] : NULL};
    if (arguments->steps && !batch.answers_path)
        return complain("--steps needs MOVES to step through");
    if (is_image && arguments->json)
        return complain("--json cannot go into %s; expected one of the two", path);
    if (is_image)
        return show_as_image(batch, arguments, output);
    batch.separator = "\n";
    batch.answer = show_as_text;
    return batch_run(&batch, arguments, output);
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
    .run = run,
};
