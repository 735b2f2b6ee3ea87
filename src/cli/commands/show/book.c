#include "cli/commands/show/book.h"

#include "base/numeric.h"
#include "cli/output/folder/saved_files.h"
#include "error/error.h"

bool arguments_ask_for_book(const Arguments *arguments) {
    return arguments->answers || arguments->per_page || arguments->paper || arguments->title ||
           arguments->save;
}

hp_book *book_from_flags(const Arguments *arguments, bool has_moves, hp_error *error) {
    if (arguments->title && span_starts_with(span_of(arguments->title), "--")) {
        fail_input(error, 0, "--title is followed by a flag; expected the title first");
        return NULL;
    }
    const hp_setting options[] = {{"answers", arguments->answers || has_moves ? "yes" : NULL},
                                  {"per-page", arguments->per_page},
                                  {"paper", arguments->paper},
                                  {"title", arguments->title}};
    return hp_book_new(options, COUNT_OF(options), error);
}

void book_add_item(hp_book *book, const BatchItem *item, hp_error *error) {
    if (!hp_book_add(book, item->puzzle, item->moves, &item->budget, error))
        fail(error, error->code, "puzzle %zu, %s: %s; no book is written", item->index + 1,
             item->name, error->message);
    else if (hp_book_note(book)[0])
        report_message("puzzle %zu, %s: %s", item->index + 1, item->name, hp_book_note(book));
}

// The numbers in the names all have as many digits, so that the files sort in order.
static ExitCode save_drawings(hp_book *book, size_t count, bool is_answer, const char *folder) {
    ExitCode code = EXIT_YES;
    for (size_t i = 0; i < count && code == EXIT_YES; i++) {
        char name[48];
        snprintf(name, sizeof name, "%s-%0*zu.svg", is_answer ? "answer" : "puzzle",
                 clamp_i32(digits_of((int32_t)count), 3, 10), i + 1);
        hp_error error = {0};
        char *svg = hp_book_bare_svg(book, i, is_answer, &error);
        code = svg ? save_file(folder, name, span_of(svg), "") : report_error(NULL, &error);
        hp_free(svg);
    }
    return code;
}

static ExitCode write_pdf(hp_book *book, Output *output) {
    hp_error error = {0};
    size_t length = 0;
    char *bytes = hp_book_set_pages(book, &error) > 0 ? hp_book_pdf(book, &length, &error) : NULL;
    if (!bytes)
        return report_error(NULL, &error);
    if (hp_book_note(book)[0])
        report_message("%s", hp_book_note(book));
    output_write(output, bytes, length);
    hp_free(bytes);
    return EXIT_YES;
}

ExitCode book_write(hp_book *book, size_t count, bool has_moves, const Arguments *arguments,
                    Output *output) {
    ExitCode code = arguments->output ? write_pdf(book, output) : EXIT_YES;
    if (code != EXIT_YES || !arguments->save)
        return code;
    code = make_folders(arguments->save);
    if (code == EXIT_YES)
        code = save_drawings(book, count, false, arguments->save);
    if (code == EXIT_YES && (arguments->answers || has_moves))
        code = save_drawings(book, count, true, arguments->save);
    return code;
}
