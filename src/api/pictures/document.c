// The calls that draw puzzles and their moves into a file of a named format.
#include "render/document.h"

#include "api/handles.h"
#include "api/pictures/show.h"
#include "print/print.h"
#include "render/solutions/solution_figure.h"

struct hp_document {
    Keys given; // The document's options point into them.
    Document document;
    ImageWriter print_writer; // It is NULL for SVG and HTML, which the render layer writes itself.
};

static bool find_writer(hp_document *handle, const char *format, hp_error *error) {
    const Span name = span_of(format);
    if (span_is_among(name, PRINT_FORMATS))
        return (handle->print_writer = print_find_writer(format, error)) != NULL;
    return span_is_among(name, "svg html") ||
           fail_input(error, 0, "there is no format %s; expected svg, png, pdf or html",
                      quote(name).text);
}

static bool read_document_options(const Keys *given, DocumentOptions *options, hp_error *error) {
    return read_switch(given, "steps", &options->steps, error) &&
           read_switch(given, "unfolded", &options->unfolded, error) &&
           read_switch(given, "schematic", &options->schematic, error) &&
           read_switch(given, "slides", &options->slides, error) &&
           read_picture_detail(given, &options->detail, error);
}

hp_document *hp_document_new(const char *format, const hp_setting *options, size_t option_count,
                             hp_error *error) {
    hp_document *handle = new_result(sizeof *handle, error);
    if (!handle)
        return NULL;
    DocumentOptions chosen = {0};
    const bool is_understood =
        find_writer(handle, format, error) &&
        read_call_options(options, option_count,
                          "steps, unfolded, schematic, slides, gadget, waves", &handle->given,
                          error) &&
        read_document_options(&handle->given, &chosen, error);
    handle->document =
        document_new(span_is(span_of(format), "html") ? DOCUMENT_REPLAY : DOCUMENT_IMAGE, &chosen);
    if (is_understood)
        return handle;
    hp_document_free(handle);
    return NULL;
}

void hp_document_free(hp_document *document) {
    if (!document)
        return;
    document_free(&document->document);
    keys_free(&document->given);
    memory_free(document);
}

bool hp_document_add(hp_document *document, const hp_puzzle *puzzle, const hp_moves *moves,
                     hp_verdict *verdict, hp_error *error) {
    return check_moves_belong(puzzle, moves, error) &&
           document_add(&document->document, &puzzle->puzzle, hp_puzzle_name(puzzle),
                        moves ? &moves->list : NULL, verdict ? verdict : &(hp_verdict){0}, error);
}

bool hp_document_add_comparison(hp_document *document, const hp_comparison *comparison,
                                hp_error *error) {
    return document_add_comparison(&document->document,
                                   &((const ComparisonHandle *)comparison)->comparison, error);
}

bool hp_document_add_solutions(hp_document *document, hp_solutions_result *result,
                               hp_error *error) {
    const SolutionsHandle *handle = (SolutionsHandle *)result;
    return document_add_solutions(&document->document, &handle->puzzle->puzzle,
                                  hp_puzzle_name(handle->puzzle), handle->list, error);
}

bool hp_document_add_rating(hp_document *document, const hp_rating *rating, const char *name,
                            hp_error *error) {
    return document_add_rating(&document->document, rating, name, error);
}

char *hp_solution_picture(hp_solutions_result *result, size_t index, hp_error *error) {
    const SolutionsHandle *handle = (SolutionsHandle *)result;
    if (!result->has_queues || index >= result->listed) {
        fail_input(error, 0, "no solution of a pattern of queues is listed at %zu", index);
        return NULL;
    }
    SolutionFigures figures;
    Text svg = {0};
    svg.failed = !solution_figures_open(&figures, handle->list, &handle->puzzle->puzzle);
    if (!svg.failed)
        solution_figure_write_svg(&figures, index, &svg);
    solution_figures_close(&figures);
    return take_text(&svg, error);
}

char *hp_document_write(hp_document *document, size_t *length, hp_error *error) {
    Document *contents = &document->document;
    Text file = {0};
    if (contents->kind == DOCUMENT_REPLAY) {
        file = document_take_html(contents);
    } else if (!document->print_writer) {
        document_write_svg(contents, &file);
    } else if (!document->print_writer(document_arrange(contents), contents->title, &file, error)) {
        text_free(&file);
        return NULL;
    }
    if (length)
        *length = file.length;
    return take_text(&file, error);
}
