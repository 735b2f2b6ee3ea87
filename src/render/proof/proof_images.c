#include "render/proof/proof_images.h"

#include "base/numeric.h"
#include "render/frames.h"
#include "render/layout/figure_layout.h"
#include "render/layout/figure_paint.h"
#include "render/layout/legend.h"
#include "render/layout/paragraph.h"
#include "render/proof/instance_drawing.h"

enum { HEADING_WIDTH = 900, GAP = 10, COLUMN_GAP = 40 };

static const Font TITLE_FONT = {.size = 20, .colour = RGB_INK, .is_bold = true};
static const Font TEXT_FONT = {.size = 15, .colour = RGB_INK};
static const Font CAPTION_FONT = {.size = 13, .colour = RGB_INK};

// Paints all of the text, and returns the y below it. The painter may be NULL.
static int32_t paint_text(Painter *painter, Span text, Font font, PixelPoint at, int32_t width) {
    return paragraph_paint(painter, text, font, (Box){at.x, at.y, width, INT16_MAX});
}

// ---- Close-ups

// Each panel is a block of the same size, with its caption above its figure.
static void add_panel_blocks(DisplayList *image, const Panels *panels, const Figure *figures) {
    enum { LEAST_WIDTH = 120, WIDTH_FOR_SENTENCES = 250, SHORT_CAPTION = 24 };
    int32_t width = LEAST_WIDTH;
    int32_t caption_height = 0;
    for (size_t i = 0; i < panels->count; i++)
        width = max_i32(max_i32(width, figures[i].size.width),
                        panels->items[i].caption.length > SHORT_CAPTION ? WIDTH_FOR_SENTENCES : 0);
    for (size_t i = 0; i < panels->count; i++)
        caption_height =
            max_i32(caption_height, paint_text(NULL, text_span(&panels->items[i].caption),
                                               CAPTION_FONT, (PixelPoint){0, 0}, width));
    for (size_t i = 0; i < panels->count; i++) {
        paint_text(&image->painter, text_span(&panels->items[i].caption), CAPTION_FONT,
                   (PixelPoint){0, 0}, width);
        figure_paint(&figures[i], &image->painter, (PixelPoint){0, caption_height});
        display_list_end_block(image, (PixelSize){width, caption_height + figures[i].size.height},
                               BLOCK_IN_ROW);
    }
}

bool panels_add(DisplayList *image, const Panels *panels, const Gadgets *gadgets, hp_error *error) {
    Painter *painter = &image->painter;
    Figure figures[MAX_PANELS] = {0};
    bool good = true;
    for (size_t i = 0; good && i < panels->count; i++)
        good =
            close_up_lay_out(&panels->items[i], panels->tile_styles, gadgets, &figures[i], error);
    if (good) {
        int32_t y = paint_text(painter, text_span(&panels->title), TITLE_FONT, (PixelPoint){0, 0},
                               HEADING_WIDTH);
        y = paint_text(painter, text_span(&panels->description), TEXT_FONT, (PixelPoint){0, y},
                       HEADING_WIDTH) +
            GAP;
        if (panels->count > 0)
            y += legend_paint(&figures[0], painter, (PixelPoint){0, y}, HEADING_WIDTH);
        display_list_end_block(image, (PixelSize){HEADING_WIDTH, y}, BLOCK_HEADING);
        add_panel_blocks(image, panels, figures);
    }
    for (size_t i = 0; i < panels->count; i++)
        figure_free(&figures[i]);
    return good && (!image->failed || fail_memory(error, NULL));
}

// ---- Two boards

// Paints a board at its start and at the end of its line, and returns the bottom right of all that.
static bool paint_compared_board(Painter *painter, const ComparedBoard *board, PixelPoint corner,
                                 PixelPoint *end, hp_error *error) {
    enum { LEAST_WIDTH = 430, TEXT_HEIGHT = 96, ROOM_WIDTH = 760, ROOM_HEIGHT = 800 };
    const FramesOptions options = {.proof = &board->proof,
                                   .style.room = {ROOM_WIDTH, ROOM_HEIGHT},
                                   .rings = &board->differences};
    Frames frames;
    bool good = frames_open(&frames, &board->moves, &options, error);
    if (good) {
        const PixelSize start = frames.scene.board.size;
        const bool is_tall = start.height > start.width;
        const int32_t width = max_i32(LEAST_WIDTH, start.width);
        int32_t y = paint_text(painter, span_of(board->title), TITLE_FONT, corner, width);
        paint_text(painter, text_span(&board->outcome), TEXT_FONT, (PixelPoint){corner.x, y},
                   width);
        y = corner.y + TEXT_HEIGHT;
        figure_paint(
            &frames.scene.board, painter,
            (PixelPoint){corner.x, paint_text(painter, span_of("At the start"), CAPTION_FONT,
                                              (PixelPoint){corner.x, y}, width)});
        *end =
            (PixelPoint){corner.x + width, y + paragraph_row_height(CAPTION_FONT) + start.height};
        PixelPoint at = is_tall ? (PixelPoint){corner.x + start.width + GAP, y}
                                : (PixelPoint){corner.x, end->y + GAP};
        good = frames_next(&frames, error);
        at.y = paint_text(painter,
                          span_of(board->verdict.valid ? "At the end" : "Before the illegal move"),
                          CAPTION_FONT, at, width);
        if (good)
            figure_paint(&frames.scene.board, painter, at);
        *end = (PixelPoint){
            max_i32(end->x, at.x + max_i32(frames.scene.board.size.width, LEAST_WIDTH / 2)),
            max_i32(end->y, at.y + frames.scene.board.size.height)};
    }
    frames_close(&frames);
    return good;
}

bool comparison_add(DisplayList *image, const Comparison *comparison, hp_error *error) {
    Painter *painter = &image->painter;
    const Construction *flawed = proof_construction(&comparison->boards[0].proof);
    int32_t y = paint_text(
        painter, span_of(phrase_of("%s, from %s", flawed->to->title, flawed->from->title).text),
        TITLE_FONT, (PixelPoint){0, 0}, HEADING_WIDTH);
    y = paint_text(painter, text_span(&comparison->question), TEXT_FONT, (PixelPoint){0, y},
                   HEADING_WIDTH);
    y += instance_draw(&comparison->boards[0].proof, 0, NULL, painter, (PixelPoint){0, y}).height;
    char buffer[4 * HP_MESSAGE_SIZE];
    Text text = text_in_buffer(buffer, sizeof buffer);
    text_printf(&text, "What goes wrong: %s. %s", flawed->flaw, comparison->explanation.bytes);
    y = paint_text(painter, text_span(&text), TEXT_FONT, (PixelPoint){0, y + GAP}, HEADING_WIDTH) +
        2 * GAP;
    PixelPoint left = {0, 0};
    PixelPoint right = {0, 0};
    const bool good =
        paint_compared_board(painter, &comparison->boards[0], (PixelPoint){0, y}, &left, error) &&
        paint_compared_board(painter, &comparison->boards[1], (PixelPoint){left.x + COLUMN_GAP, y},
                             &right, error);
    display_list_end_block(image,
                           (PixelSize){max_i32(HEADING_WIDTH, right.x), max_i32(left.y, right.y)},
                           BLOCK_HEADING);
    return good && (!image->failed || fail_memory(error, NULL));
}
