#include "render/layout/step_image.h"

#include "base/numeric.h"
#include "render/layout/figure_paint.h"
#include "render/layout/legend.h"

// These widths are in pixels. The two minimums keep text readable beside a narrow board.
enum { SERIES_HEADING_WIDTH = 720, MIN_STEP_WIDTH = 170, MIN_SINGLE_WIDTH = 340 };

static const Font TITLE_FONT = {.size = 17, .colour = RGB_INK, .is_bold = true};
static const Font DESCRIPTION_FONT = {.size = 12, .colour = RGB_FAINT_INK};
static const Font CAPTION_FONT = {.size = 12, .colour = RGB_INK, .is_bold = true};

// Takes as much text off the front as fits in a row of this width. If some text is left, the row
// ends at its last blank or hyphen, if it has one.
static Span take_text_row(Span *text, int32_t font_size, int32_t width) {
    // A character of a sentence is taken to be 9/16 of the font size wide.
    const int32_t max_characters = max_i32(1, width * 16 / (9 * font_size));
    size_t length = 0;
    size_t last_break = 0;
    for (int32_t count = 0; length < text->length && count < max_characters; count++) {
        length += max_size(1, span_printable_character(span_after(*text, length)));
        if (text->start[length - 1] == ' ' || text->start[length - 1] == '-')
            last_break = length;
    }
    if (length < text->length && last_break > 0)
        length = last_break;
    const Span row = {text->start, length};
    *text = span_trim(span_after(*text, length));
    return span_trim(row);
}

// Paints text in rows from `top` downwards, and returns the y below it. What does not fit in
// MAX_ROWS is left out.
static int32_t paint_paragraph(Painter *painter, Span text, Font font, int32_t top, int32_t width) {
    enum { MAX_ROWS = 8 };
    assert(font.alignment == ALIGN_LEFT);
    const int32_t row_height = font.size * 7 / 5;
    for (int row = 0; text.length > 0 && row < MAX_ROWS; row++) {
        painter->draw_text(painter, (PixelPoint){0, top + row_height / 2}, font,
                           take_text_row(&text, font.size, width));
        top += row_height;
    }
    return top;
}

// Paints the name, the description and the legend at the top of a block, and returns their height.
static int32_t paint_heading(Painter *painter, const Frames *frames, Span description,
                             int32_t width) {
    enum { LEGEND_GAP = 8 };
    int32_t y = paint_paragraph(painter, span_of(frames->options.name), TITLE_FONT, 0, width);
    y = paint_paragraph(painter, description, DESCRIPTION_FONT, y, width) + LEGEND_GAP;
    return y + legend_paint(&frames->figure, painter, (PixelPoint){0, y}, width);
}

// Paints the caption of the current frame from `top` downwards, and returns the y below it.
static int32_t paint_caption(Painter *painter, const Frames *frames, int32_t top, int32_t width) {
    Span caption = text_span(&frames->caption);
    if (steps_is_at_end(&frames->steps))
        return paint_paragraph(painter, caption, CAPTION_FONT, top, width);

    // The figure shows the move anyway, so its caption is cut to one row, which keeps the boards
    // level with each other. The doubled width keeps the "..." in that row.
    char buffer[HP_MESSAGE_SIZE];
    Text row = text_in_buffer(buffer, sizeof buffer);
    text_add_span(&row,
                  take_text_row(&caption, CAPTION_FONT.size, min_i32(width, SERIES_HEADING_WIDTH)));
    if (caption.length > 0)
        text_add(&row, "...");
    assert(row.length < sizeof buffer);
    return paint_paragraph(painter, text_span(&row), CAPTION_FONT, top, 2 * width);
}

// Adds the current frame as a block. If it is not part of a series, the block has the heading too.
static void add_frame(DisplayList *image, const Frames *frames, Span description, bool is_series) {
    Painter *painter = &image->painter;
    const PixelSize size = frames->figure.size;
    const int32_t width = max_i32(size.width, is_series ? MIN_STEP_WIDTH : MIN_SINGLE_WIDTH);
    int32_t y = is_series ? 0 : paint_heading(painter, frames, description, width);
    y = paint_caption(painter, frames, y, width);
    figure_paint(&frames->figure, painter, (PixelPoint){0, y});
    display_list_end_block(image, (PixelSize){width, y + size.height}, BLOCK_IN_ROW);
}

bool step_image_add(DisplayList *image, Frames *frames, hp_error *error) {
    Text description = {0};
    frames_describe(frames, &description);
    image->failed |= description.failed;

    const bool is_series = frames->options.shows_steps && frames->steps.legal_moves > 0;
    if (is_series) {
        const int32_t height =
            paint_heading(&image->painter, frames, text_span(&description), SERIES_HEADING_WIDTH);
        display_list_end_block(image, (PixelSize){SERIES_HEADING_WIDTH, height}, BLOCK_HEADING);
    }
    bool good = true;
    while (good && frames_has_next(frames)) {
        good = frames_next(frames, error);
        if (good)
            add_frame(image, frames, text_span(&description), is_series);
    }
    text_free(&description);
    return good && (!image->failed || fail_memory(error, NULL));
}
