// Puzzles and their moves as an image or a replay.
#include "api/handles.h"
#include "print/raster.h"
#include "reductions/provenance.h"
#include "render/html/replay.h"
#include "render/layout/step_image.h"
#include "render/svg.h"

// The cells that the steps of one puzzle may draw.
enum { IMAGE_CELLS = 40000, REPLAY_CELLS = 1000000 };

struct hp_document {
    hp_document_options options;
    Page page;
    Text html;
    size_t puzzles, for_print;
    char title[HP_NAME_SIZE];
};

hp_document *hp_document_new(const hp_document_options *options, hp_error *error) {
    hp_document *document = memory_alloc(NULL, 1, sizeof *document);
    if (document)
        *document = (hp_document){.options = *options, .page = page_new()};
    else
        fail_memory(error, NULL);
    return document;
}

void hp_document_free(hp_document *document) {
    if (!document)
        return;
    page_free(&document->page);
    text_free(&document->html);
    memory_free(document);
}

bool hp_document_add(hp_document *document, const hp_puzzle *puzzle, const hp_moves *moves,
                     hp_verdict *verdict, hp_error *error) {
    const hp_document_options *options = &document->options;
    Gadgets gadgets = {0};
    if (!check_moves_belong(puzzle, moves, error) ||
        !provenance_find_gadgets(&puzzle->puzzle, &gadgets, error))
        return false;
    const bool is_grid = hp_answers_with_grid(puzzle);
    const bool has_steps = moves && (!is_grid || options->steps || options->as_replay);
    Story story = {.name = hp_puzzle_name(puzzle),
                   .moves = moves ? &moves->list : NULL,
                   .style = {.gadgets = {gadgets.items, gadgets.count},
                             .unfolded = options->unfolded,
                             .is_small = has_steps && !options->as_replay,
                             .for_print = is_grid && !has_steps && gadgets.count == 0},
                   .has_steps = has_steps,
                   .cell_budget = options->as_replay ? REPLAY_CELLS : IMAGE_CELLS};
    const bool added = story_open(&story, &puzzle->puzzle, error) &&
                       (options->as_replay ? replay_add(&document->html, &story, error)
                                           : poster_add(&document->page, &story, error));
    if (added && moves)
        *verdict = story.verdict;
    Text title = text_in_buffer(document->title, sizeof document->title);
    text_add(&title, document->puzzles++ == 0 ? story.name : "puzzles");
    document->for_print += story.style.for_print;
    story_close(&story);
    memory_free(gadgets.items);
    return added;
}

static bool is_for_print(const hp_document *document) {
    return document->for_print == document->puzzles;
}

static Point flow(hp_document *document) {
    const double upright = 0.73;
    const double flat = 1.4;
    return page_flow(&document->page, is_for_print(document) ? upright : flat);
}

char *hp_document_write(hp_document *document, hp_error *error) {
    if (document->options.as_replay) {
        replay_end(&document->html);
        return take_text(&document->html, error);
    }
    Text text = {0};
    Svg svg = svg_begin(&text, flow(document), is_for_print(document), span_of(document->title));
    page_paint(&document->page, &svg.painter);
    svg_end(&svg);
    return take_text(&text, error);
}

bool hp_document_paint(hp_document *document, hp_bitmap *bitmap, hp_error *error) {
    Raster raster;
    if (!raster_open(&raster, flow(document), error))
        return false;
    page_paint(&document->page, &raster.painter);
    *bitmap = raster.bitmap;
    return true;
}
