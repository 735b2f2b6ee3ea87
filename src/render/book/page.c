#include "render/book/page.h"

#include <math.h>
#include <string.h>

#include "render/layout/paragraph.h"

// The inner margin is the wider one, since the binding hides a part of it.
enum {
    INNER_MARGIN = 20 * MILLIMETRE,
    OUTER_MARGIN = 13 * MILLIMETRE,
    TOP_MARGIN = 15 * MILLIMETRE,
    BOTTOM_MARGIN = 22 * MILLIMETRE,
    FOOT_HEIGHT = 13 * MILLIMETRE, // How far the foot is from the bottom edge.
};

static bool is_right_hand(const PageSetter *setter) {
    return setter->pages->block_count % 2 == 0;
}

Box page_text_area(const PageSetter *setter) {
    const PixelSize paper = setter->book->paper;
    return (Box){is_right_hand(setter) ? INNER_MARGIN : OUTER_MARGIN, TOP_MARGIN,
                 paper.width - INNER_MARGIN - OUTER_MARGIN,
                 paper.height - TOP_MARGIN - BOTTOM_MARGIN};
}

void page_write(PageSetter *setter, PixelPoint at, Font font, const char *text) {
    setter->pages->painter.draw_text(&setter->pages->painter, at, font, span_of(text));
}

static void paint_foot(PageSetter *setter) {
    enum { NUMBER_WIDTH = 12 * MILLIMETRE };
    const Box area = page_text_area(setter);
    const int32_t y = setter->book->paper.height - FOOT_HEIGHT;
    const bool is_right = is_right_hand(setter);
    page_write(setter, (PixelPoint){area.x + (is_right ? area.width : 0), y},
               book_font(BODY_TYPE, is_right ? ALIGN_RIGHT : ALIGN_LEFT, false),
               phrase_of("%zu", setter->pages->block_count + 1).text);
    const Font font = book_font(SMALL_TYPE, ALIGN_CENTRE, false);
    const int32_t height = paragraph_row_height(font);
    paragraph_paint(
        &setter->pages->painter, setter->title, font,
        (Box){area.x + NUMBER_WIDTH, y - height / 2, area.width - 2 * NUMBER_WIDTH, height});
}

void page_end(PageSetter *setter, bool has_foot) {
    if (has_foot)
        paint_foot(setter);
    display_list_end_block(setter->pages, setter->book->paper, BLOCK_IN_ROW);
}

Phrase difficulty_title(const char *difficulty) {
    Phrase title = phrase_of("%s", difficulty);
    title.text[0] = (char)(title.text[0] - 'a' + 'A');
    for (char *dash; (dash = strchr(title.text, '-'));)
        *dash = ' ';
    return title;
}

double drawing_fit_cell(const Book *book, Drawing drawing, PixelSize room, int32_t widest_cell) {
    const PixelSize size = display_list_page_size(&book->drawings, drawing.block);
    const double scale = fmin((double)room.width / size.width, (double)room.height / size.height);
    return fmin(scale * drawing.cell_size, widest_cell);
}

PixelSize drawing_size(const Book *book, Drawing drawing, double cell) {
    const PixelSize size = display_list_page_size(&book->drawings, drawing.block);
    const double scale = cell / drawing.cell_size;
    return (PixelSize){(int32_t)(size.width * scale), (int32_t)(size.height * scale)};
}

void page_place_drawing(PageSetter *setter, Drawing drawing, PixelPoint corner, double cell) {
    Painter *painter = &setter->pages->painter;
    assert(cell > 0);
    painter->begin_scale(painter, corner, cell / drawing.cell_size);
    display_list_paint_page(&setter->book->drawings, drawing.block, painter);
    painter->end_scale(painter);
}
