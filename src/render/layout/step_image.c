#include "render/layout/step_image.h"

#include "base/numeric.h"
#include "render/layout/figure_paint.h"
#include "render/layout/legend.h"
#include "render/layout/paragraph.h"
#include "render/proof/instance_drawing.h"

// These widths are in pixels. The minimums keep text readable beside a narrow board.
enum {
    SERIES_HEADING_WIDTH = 720,
    MIN_STEP_WIDTH = 170,
    MIN_SINGLE_WIDTH = 340,
    MIN_PROOF_WIDTH = 460
};

static const Font TITLE_FONT = {.size = 17, .colour = RGB_INK, .is_bold = true};
static const Font DESCRIPTION_FONT = {.size = 12, .colour = RGB_FAINT_INK};
static const Font CAPTION_FONT = {.size = 12, .colour = RGB_INK, .is_bold = true};
static const Font REASON_FONT = {.size = 13, .colour = RGB_INK};

// Paints text in at most this many rows from `top` downwards, and returns the y below it.
static int32_t paint_rows(Painter *painter, Span text, Font font, int32_t top, int32_t width,
                          int32_t rows) {
    return paragraph_paint(painter, text, font,
                           (Box){0, top, width, rows * paragraph_row_height(font)});
}

// Paints the name, any instances, the description and the legend at the top of a block, and returns
// their height.
static int32_t paint_heading(Painter *painter, const Frames *frames, Span description,
                             int32_t width) {
    enum { LEGEND_GAP = 8, MOST_ROWS = 8 };
    const Proof *proof = frames->options.proof;
    const char *problem = proof->is_declared ? proof_source_title(proof) : NULL;
    const Phrase title = phrase_of("%s: %s%s%s", frames->options.name, problem ? problem : "",
                                   problem ? " as " : "", proof->puzzle->setup->game->title);
    int32_t y = paint_rows(painter, span_of(proof->exists ? title.text : frames->options.name),
                           TITLE_FONT, 0, width, MOST_ROWS);
    if (proof->exists)
        y = chain_paint(proof, painter, (PixelPoint){0, y}, width);
    y = paint_rows(painter, description, DESCRIPTION_FONT, y, width, MOST_ROWS) + LEGEND_GAP;
    return y + legend_paint(&frames->scene.board, painter, (PixelPoint){0, y}, width);
}

// Paints the caption of the current frame from `top` downwards, and returns the y below it. The
// captions of a series all take the same rows, which keeps the boards level with each other.
static int32_t paint_caption(Painter *painter, const Frames *frames, int32_t top, int32_t width) {
    enum { MOST_ROWS = 8, REASON_ROWS = 4 };
    const Span caption = text_span(&frames->caption);
    const bool is_proof = frames->options.proof->exists;
    const Font font = is_proof ? REASON_FONT : CAPTION_FONT;
    const int32_t rows = is_proof ? REASON_ROWS : 1;
    const bool is_end = steps_is_at_end(&frames->steps);
    const int32_t bottom =
        paint_rows(painter, caption, font, top, width, is_end ? MOST_ROWS : rows);
    return frames->options.shows_steps ? max_i32(bottom, top + rows * paragraph_row_height(font))
                                       : bottom;
}

// Adds the heading and the current figure as one block. A proof's heading may be long, and stands
// beside a tall figure.
static void add_with_heading(DisplayList *image, const Frames *frames, Span description,
                             int32_t least_width) {
    enum { TALL = 700, GAP = 24, MOST_TEXT_WIDTH = 1100 };
    Painter *painter = &image->painter;
    const PixelSize size = frames->scene.board.size;
    const bool is_proof = frames->options.proof->exists;
    const bool is_beside = is_proof && size.height > TALL;
    const int32_t text_width =
        is_beside ? MIN_PROOF_WIDTH : clamp_i32(size.width, least_width, MOST_TEXT_WIDTH);
    int32_t y = paint_heading(painter, frames, description, text_width);
    if (frames->steps.has_started)
        y = paint_caption(painter, frames, y, text_width);
    const PixelPoint corner = is_beside ? (PixelPoint){text_width + GAP, 0} : (PixelPoint){0, y};
    figure_paint(&frames->scene.board, painter, corner);
    const PixelSize block = {max_i32(text_width, corner.x + size.width),
                             max_i32(y, corner.y + size.height)};
    display_list_end_block(image, block, frames->steps.has_started ? BLOCK_IN_ROW : BLOCK_HEADING);
}

// A close-up takes the place of the whole board, which is then in the heading.
static void add_step(DisplayList *image, const Frames *frames) {
    const Figure *figure = frames->scene.close_up_figure.picture ? &frames->scene.close_up_figure
                                                                 : &frames->scene.board;
    const int32_t width = max_i32(figure->size.width,
                                  frames->options.proof->exists ? MIN_PROOF_WIDTH : MIN_STEP_WIDTH);
    const int32_t y = paint_caption(&image->painter, frames, 0, width);
    figure_paint(figure, &image->painter, (PixelPoint){0, y});
    display_list_end_block(image, (PixelSize){width, y + figure->size.height}, BLOCK_IN_ROW);
}

bool step_image_add(DisplayList *image, Frames *frames, hp_error *error) {
    Text description = {0};
    frames_describe(frames, &description);
    image->failed |= description.failed;

    const bool is_series = frames->options.shows_steps && frames->steps.legal_moves > 0;
    if (is_series && frames->has_close_ups) {
        add_with_heading(image, frames, text_span(&description), SERIES_HEADING_WIDTH);
    } else if (is_series) {
        const int32_t height =
            paint_heading(&image->painter, frames, text_span(&description), SERIES_HEADING_WIDTH);
        display_list_end_block(image, (PixelSize){SERIES_HEADING_WIDTH, height}, BLOCK_HEADING);
    }
    bool good = true;
    while (good && frames_has_next(frames)) {
        good = frames_next(frames, error);
        if (good && is_series)
            add_step(image, frames);
        else if (good)
            add_with_heading(image, frames, text_span(&description),
                             frames->options.proof->exists ? SERIES_HEADING_WIDTH
                                                           : MIN_SINGLE_WIDTH);
    }
    text_free(&description);
    return good && (!image->failed || fail_memory(error, NULL));
}
