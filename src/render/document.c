#include "render/document.h"

#include <assert.h>

#include "reductions/provenance.h"
#include "render/html/replay.h"
#include "render/layout/step_image.h"
#include "render/svg.h"

// About the most cells that the frames of one puzzle may draw. An image shows all its frames at
// once, whereas a replay shows one at a time and stores only once what they share.
enum { IMAGE_CELL_LIMIT = 40000, REPLAY_CELL_LIMIT = 1000000 };

// The width over the height of an upright sheet of paper, and of an image for the screen.
static const double PAPER_ASPECT = 0.73, SCREEN_ASPECT = 1.4;

Document document_new(DocumentKind kind, const hp_document_options *options) {
    return (Document){
        .kind = kind, .options = *options, .image = display_list_new(), .is_for_paper = true};
}

void document_free(Document *document) {
    display_list_free(&document->image);
    text_free(&document->html);
}

static FramesOptions choose_frames_options(const Document *document, const Game *game,
                                           bool has_moves, GadgetList gadgets) {
    const bool is_replay = document->kind == DOCUMENT_REPLAY;
    // A filled grid shows the whole answer, so an image of it has steps only if they are asked for.
    const bool shows_steps =
        has_moves && (!game->answer_grid || document->options.steps || is_replay);
    const bool is_for_paper = game->view->is_ruled && !shows_steps && gadgets.count == 0;
    return (FramesOptions){.style = {.gadgets = gadgets,
                                     .is_unfolded = document->options.unfolded,
                                     .is_small = shows_steps && !is_replay,
                                     .is_for_paper = is_for_paper},
                           .shows_steps = shows_steps,
                           .cell_limit = is_replay ? REPLAY_CELL_LIMIT : IMAGE_CELL_LIMIT};
}

static bool add_frames(Document *document, Frames *frames, hp_error *error) {
    if (document->kind == DOCUMENT_REPLAY)
        return replay_add(&document->html, frames, error);
    return step_image_add(&document->image, frames, error);
}

bool document_add(Document *document, const Puzzle *puzzle, const char *name, const MoveList *moves,
                  hp_verdict *verdict, hp_error *error) {
    Gadgets gadgets = {0};
    if (!provenance_find_gadgets(puzzle, &gadgets, error))
        return false;
    FramesOptions options = choose_frames_options(document, puzzle->setup->game, moves != NULL,
                                                  (GadgetList){gadgets.items, gadgets.count});
    options.name = name;

    Frames frames;
    const bool added = frames_open(&frames, puzzle, moves, &options, error) &&
                       add_frames(document, &frames, error);
    if (added && moves)
        *verdict = frames.steps.verdict;
    frames_close(&frames);
    memory_free(gadgets.items);

    Text title = text_in_buffer(document->title, sizeof document->title);
    text_add(&title, document->puzzle_count == 0 ? name : "puzzles");
    document->puzzle_count++;
    document->is_for_paper &= options.style.is_for_paper;
    return added;
}

const DisplayList *document_arrange(Document *document) {
    assert(document->kind == DOCUMENT_IMAGE);
    display_list_arrange(&document->image, document->is_for_paper ? PAPER_ASPECT : SCREEN_ASPECT);
    return &document->image;
}

void document_write_svg(Document *document, Text *svg) {
    const DisplayList *image = document_arrange(document);
    SvgPainter writer =
        svg_begin(svg, image->size, document->is_for_paper ? SVG_FIT_PAPER : SVG_IN_PIXELS,
                  span_of(document->title));
    display_list_paint(image, &writer.painter);
    svg_end(&writer);
}

Text document_take_html(Document *document) {
    assert(document->kind == DOCUMENT_REPLAY);
    Text html = document->html;
    document->html = (Text){0};
    replay_end(&html);
    return html;
}
