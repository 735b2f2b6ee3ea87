#include "render/document.h"

#include <assert.h>

#include "render/html/replay.h"
#include "render/layout/step_image.h"
#include "render/proof/proof_images.h"
#include "render/proof/slides.h"
#include "render/rating_chart.h"
#include "render/solutions/solution_page.h"
#include "render/svg.h"

// About the most cells that the frames of one puzzle may draw. An image shows all its frames at
// once, whereas slides and a replay show one at a time.
enum { IMAGE_CELL_LIMIT = 40000, REPLAY_CELL_LIMIT = 1000000 };

// The width over the height of an upright sheet of paper, and of an image for the screen.
// Close-ups are arranged to fill a slide.
static const double PAPER_ASPECT = 0.73, SCREEN_ASPECT = 1.4, CLOSE_UP_ASPECT = 2.4;

Document document_new(DocumentKind kind, const DocumentOptions *options) {
    Document document = {
        .kind = kind, .options = *options, .image = display_list_new(), .is_for_paper = true};
    // A replay is a series of slides anyway.
    document.options.slides &= kind == DOCUMENT_IMAGE;
    document.image.has_pages = document.options.slides;
    return document;
}

void document_free(Document *document) {
    display_list_free(&document->image);
    text_free(&document->html);
}

static FramesOptions choose_frames_options(const Document *document, const Proof *proof,
                                           bool has_moves) {
    const DocumentOptions *asked = &document->options;
    const Game *game = proof->puzzle->setup->game;
    const bool is_one_at_a_time = document->kind == DOCUMENT_REPLAY || asked->slides;
    // A filled grid shows the whole answer, so an image of it has steps only if they are asked for.
    const bool shows_steps = has_moves && (!game->answer_grid || asked->steps || is_one_at_a_time);
    const bool is_for_paper =
        game->view->is_ruled && !shows_steps && !proof->exists && !asked->slides;
    const SchematicChoice unasked = asked->unfolded ? SCHEMATIC_NEVER : SCHEMATIC_IF_LARGE;
    return (FramesOptions){.proof = proof,
                           .style = {.schematic = asked->schematic ? SCHEMATIC_ALWAYS : unasked,
                                     .is_unfolded = asked->unfolded,
                                     .is_small = shows_steps && !is_one_at_a_time,
                                     .is_for_paper = is_for_paper},
                           .shows_steps = shows_steps,
                           .cell_limit = is_one_at_a_time ? REPLAY_CELL_LIMIT : IMAGE_CELL_LIMIT};
}

static bool add_frames(Document *document, const Proof *proof, const char *name,
                       const MoveList *moves, hp_verdict *verdict, hp_error *error) {
    if (document->options.schematic && proof->gadgets.count == 0)
        return fail_input(error, 0, "this board has no gadgets, and so no schematic");
    FramesOptions options = choose_frames_options(document, proof, moves != NULL);
    options.name = name;
    document->is_for_paper &= options.style.is_for_paper;
    Frames frames;
    bool is_added = frames_open(&frames, moves, &options, error);
    if (is_added && document->kind == DOCUMENT_REPLAY)
        is_added = replay_add(&document->html, &frames, error);
    else if (is_added)
        is_added = document->options.slides ? slides_add(&document->image, &frames, error)
                                            : step_image_add(&document->image, &frames, error);
    if (is_added && moves)
        *verdict = frames.steps.verdict;
    frames_close(&frames);
    return is_added;
}

static bool add_close_ups(Document *document, const Proof *proof, const MoveList *moves,
                          hp_verdict *verdict, hp_error *error) {
    Panels panels = {0};
    const bool is_added =
        (document->kind == DOCUMENT_IMAGE ||
         fail_input(error, 0, "a close-up is drawn as an image, and not as a replay")) &&
        panels_make(&panels, proof, moves, document->options.detail, error) &&
        (document->options.slides ? slides_add_panels : panels_add)(&document->image, &panels,
                                                                    &proof->gadgets, error);
    if (is_added && moves)
        *verdict = panels.verdict;
    document->is_for_paper = false;
    panels_free(&panels);
    return is_added;
}

static void count_puzzle(Document *document, const char *name) {
    Text title = text_in_buffer(document->title, sizeof document->title);
    text_add(&title, document->puzzle_count++ == 0 ? name : "puzzles");
}

bool document_add(Document *document, const Puzzle *puzzle, const char *name, const MoveList *moves,
                  hp_verdict *verdict, hp_error *error) {
    Proof proof;
    const bool is_added = proof_open(&proof, puzzle, NULL, error) &&
                          (is_close_up(document->options.detail)
                               ? add_close_ups(document, &proof, moves, verdict, error)
                               : add_frames(document, &proof, name, moves, verdict, error));
    proof_close(&proof);
    count_puzzle(document, name);
    return is_added;
}

bool document_add_comparison(Document *document, const Comparison *comparison, hp_error *error) {
    document->is_for_paper = false;
    count_puzzle(document, "counterexample");
    if (document->kind != DOCUMENT_IMAGE || document->options.slides)
        return fail_input(
            error, 0, "a counterexample is drawn as one image, and not as a replay or as slides");
    return comparison_add(&document->image, comparison, error);
}

// Each solution is drawn as an answer is, under a name with its number.
static bool add_lines(Document *document, const Puzzle *puzzle, const char *name,
                      SolutionList *list, hp_error *error) {
    if (list->summary.listed == 0)
        return document_add(document, puzzle,
                            phrase_of("%s: %s", name, list->summary.headline).text, NULL, NULL,
                            error);
    Solution solution = {0};
    bool is_added = true;
    for (size_t i = 0; is_added && i < list->summary.listed; i++)
        is_added = (list->read(list, i, &solution) || fail_memory(error, NULL)) &&
                   document_add(document, puzzle, phrase_of("%s: solution %zu", name, i + 1).text,
                                &solution.moves, &(hp_verdict){0}, error);
    solution_free(&solution);
    return is_added;
}

bool document_add_solutions(Document *document, const Puzzle *puzzle, const char *name,
                            SolutionList *list, hp_error *error) {
    if (list->summary.listed > MOST_DRAWN_SOLUTIONS)
        return fail_input(error, 0,
                          "there are %zu to draw, and a picture holds %d; set the option 'limit'",
                          list->summary.listed, MOST_DRAWN_SOLUTIONS);
    if (!list->summary.has_queues)
        return add_lines(document, puzzle, name, list, error);
    SolutionFigures figures;
    const bool is_open = solution_figures_open(&figures, list, puzzle);
    if (is_open && document->kind == DOCUMENT_REPLAY)
        solution_page_add(&figures, name, &document->html);
    else if (is_open)
        solution_figures_add(&figures, name, &document->image);
    solution_figures_close(&figures);
    document->is_for_paper = false;
    count_puzzle(document, name);
    return (is_open && !document->html.failed && !document->image.failed) ||
           fail_memory(error, NULL);
}

bool document_add_rating(Document *document, const hp_rating *rating, const char *name,
                         hp_error *error) {
    if (document->kind != DOCUMENT_IMAGE || rating->games == 0)
        return fail_input(error, 0, "only a rating that has games is drawn, and only as an image");
    rating_chart_add(&document->image, rating, name);
    document->is_for_paper = false;
    count_puzzle(document, name);
    return !document->image.failed || fail_memory(error, NULL);
}

const DisplayList *document_arrange(Document *document) {
    assert(document->kind == DOCUMENT_IMAGE);
    const double on_screen =
        is_close_up(document->options.detail) ? CLOSE_UP_ASPECT : SCREEN_ASPECT;
    display_list_arrange(&document->image, document->is_for_paper ? PAPER_ASPECT : on_screen);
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
