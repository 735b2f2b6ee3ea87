// The calls that draw puzzles and their moves into a file of a named format.
#include "render/document.h"

#include "api/handles.h"
#include "print/print.h"
#include "render/solutions/solution_figure.h"

struct hp_document {
    Document document;
    ImageWriter print_writer; // It is NULL for SVG and HTML, which the render layer writes itself.
};

hp_document *hp_document_new(const char *format, const hp_document_options *options,
                             hp_error *error) {
    const Span name = span_of(format);
    ImageWriter print_writer = NULL;
    if (span_is_among(name, PRINT_FORMATS)) {
        print_writer = print_find_writer(format, error);
        if (!print_writer)
            return NULL;
    } else if (!span_is_among(name, "svg html")) {
        fail_input(error, 0, "there is no format %s; expected svg, png, pdf or html",
                   quote(name).text);
        return NULL;
    }
    hp_document *handle = memory_alloc(NULL, 1, sizeof *handle);
    if (!handle) {
        fail_memory(error, NULL);
        return NULL;
    }
    const DocumentKind kind = span_is(name, "html") ? DOCUMENT_REPLAY : DOCUMENT_IMAGE;
    *handle = (hp_document){.document = document_new(kind, options), .print_writer = print_writer};
    return handle;
}

void hp_document_free(hp_document *document) {
    if (!document)
        return;
    document_free(&document->document);
    memory_free(document);
}

bool hp_document_add(hp_document *document, const hp_puzzle *puzzle, const hp_moves *moves,
                     hp_verdict *verdict, hp_error *error) {
    return check_moves_belong(puzzle, moves, error) &&
           document_add(&document->document, &puzzle->puzzle, hp_puzzle_name(puzzle),
                        moves ? &moves->list : NULL, verdict, error);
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
