#include "render/layout/display_list.h"

#include <assert.h>
#include <math.h>

#include "base/numeric.h"

// The pixels round the whole image, and between two blocks.
enum { MARGIN = 20, BLOCK_GAP = 22 };

typedef enum {
    DISPLAY_SHAPE,
    DISPLAY_SEGMENT,
    DISPLAY_TEXT,
    DISPLAY_BEGIN_SCALE,
    DISPLAY_END_SCALE
} DisplayItemKind;

// One call of the painter.
struct DisplayItem {
    DisplayItemKind kind;
    PixelPoint at; // The corner of a shape, the start of a segment, or the place of a text.
    union {
        struct {
            PixelSize size;
            ShapeStyle style;
        } shape;
        struct {
            PixelPoint to;
            int32_t width;
            Rgb colour;
        } segment;
        struct {
            uint32_t length; // The number of bytes that it has in DisplayList.texts.
            Font font;
        } text;
        double scale;
    };
};

struct DisplayBlock {
    DisplayBlockKind kind;
    PixelSize size;
    PixelPoint corner; // Its top left in the image, once the list is arranged.
    size_t end_item;   // Its items follow those of the block before, and end before this one.
    size_t end_text;   // The same holds for the bytes of its texts.
};

// ---- Recording

static void add_item(DisplayList *list, DisplayItem item) {
    list->failed = list->failed || !memory_reserve(NULL, &list->items, &list->item_capacity,
                                                   list->item_count + 1, sizeof item);
    if (!list->failed)
        list->items[list->item_count++] = item;
}

static void draw_shape(Painter *painter, Box box, ShapeStyle style) {
    add_item((DisplayList *)painter, (DisplayItem){.kind = DISPLAY_SHAPE,
                                                   .at = {box.x, box.y},
                                                   .shape = {{box.width, box.height}, style}});
}

static void draw_segment(Painter *painter, PixelPoint from, PixelPoint to, int32_t width,
                         Rgb colour) {
    add_item((DisplayList *)painter,
             (DisplayItem){.kind = DISPLAY_SEGMENT, .at = from, .segment = {to, width, colour}});
}

static void draw_text(Painter *painter, PixelPoint at, Font font, Span text) {
    DisplayList *list = (DisplayList *)painter;
    text_add_span(&list->texts, text);
    list->failed |= list->texts.failed;
    add_item(list,
             (DisplayItem){.kind = DISPLAY_TEXT, .at = at, .text = {(uint32_t)text.length, font}});
}

static void begin_scale(Painter *painter, PixelPoint corner, double scale) {
    add_item((DisplayList *)painter,
             (DisplayItem){.kind = DISPLAY_BEGIN_SCALE, .at = corner, .scale = scale});
}

static void end_scale(Painter *painter) {
    add_item((DisplayList *)painter, (DisplayItem){.kind = DISPLAY_END_SCALE});
}

DisplayList display_list_new(void) {
    return (DisplayList){.painter = {draw_shape, draw_segment, draw_text, begin_scale, end_scale}};
}

void display_list_free(DisplayList *list) {
    memory_free(list->items);
    memory_free(list->blocks);
    text_free(&list->texts);
    *list = display_list_new();
}

void display_list_end_block(DisplayList *list, PixelSize size, DisplayBlockKind kind) {
    list->failed = list->failed || !memory_reserve(NULL, &list->blocks, &list->block_capacity,
                                                   list->block_count + 1, sizeof(DisplayBlock));
    if (!list->failed)
        list->blocks[list->block_count++] = (DisplayBlock){.kind = kind,
                                                           .size = size,
                                                           .end_item = list->item_count,
                                                           .end_text = list->texts.length};
}

// ---- Arranging

// Returns the width at which a row is full. Unless a heading needs more, that is a whole number of
// the widest blocks, so that blocks of one size make a grid.
static int32_t choose_row_width(const DisplayList *list, double aspect) {
    double area = 0;
    int32_t widest_block = 1;
    int32_t widest_heading = 0;
    for (size_t i = 0; i < list->block_count; i++) {
        const DisplayBlock *block = &list->blocks[i];
        const int32_t width = block->size.width + BLOCK_GAP;
        area += (double)width * (block->size.height + BLOCK_GAP);
        if (block->kind == BLOCK_HEADING)
            widest_heading = max_i32(widest_heading, width);
        else
            widest_block = max_i32(widest_block, width);
    }
    const int32_t blocks_per_row = max_i32(1, (int32_t)(sqrt(area * aspect) / widest_block + 0.5));
    return max_i32(widest_heading, widest_block * blocks_per_row);
}

void display_list_arrange(DisplayList *list, double aspect) {
    assert(aspect > 0);
    const int32_t row_width = choose_row_width(list, aspect);
    // These two leave out the margin.
    PixelPoint next = {0, 0};
    PixelSize used = {0, 0};
    for (size_t i = 0; i < list->block_count; i++) {
        DisplayBlock *block = &list->blocks[i];
        const bool follows_heading = i > 0 && list->blocks[i - 1].kind == BLOCK_HEADING;
        const bool needs_new_row =
            block->kind == BLOCK_HEADING || next.x + block->size.width > row_width;
        if (follows_heading)
            next = (PixelPoint){0, used.height};
        else if (i > 0 && needs_new_row)
            next = (PixelPoint){0, used.height + BLOCK_GAP};
        block->corner = (PixelPoint){MARGIN + next.x, MARGIN + next.y};
        used.width = max_i32(used.width, next.x + block->size.width);
        used.height = max_i32(used.height, next.y + block->size.height);
        next.x += block->size.width + BLOCK_GAP;
    }
    list->size = (PixelSize){used.width + 2 * MARGIN, used.height + 2 * MARGIN};
}

// ---- Painting

// Paints an item of the block at `corner`. An item of text takes its bytes off the front of
// `texts`.
static void paint_item(const DisplayItem *item, PixelPoint corner, Span *texts, Painter *painter) {
    const PixelPoint at = {corner.x + item->at.x, corner.y + item->at.y};
    if (item->kind == DISPLAY_SHAPE) {
        const Box box = {at.x, at.y, item->shape.size.width, item->shape.size.height};
        painter->draw_shape(painter, box, item->shape.style);
    } else if (item->kind == DISPLAY_SEGMENT) {
        const PixelPoint to = {corner.x + item->segment.to.x, corner.y + item->segment.to.y};
        painter->draw_segment(painter, at, to, item->segment.width, item->segment.colour);
    } else if (item->kind == DISPLAY_BEGIN_SCALE) {
        painter->begin_scale(painter, at, item->scale);
    } else if (item->kind == DISPLAY_END_SCALE) {
        painter->end_scale(painter);
    } else {
        assert(item->text.length <= texts->length);
        painter->draw_text(painter, at, item->text.font, (Span){texts->start, item->text.length});
        *texts = span_after(*texts, item->text.length);
    }
}

static void paint_block(const DisplayList *list, size_t index, PixelPoint corner,
                        Painter *painter) {
    assert(!list->failed && (list->has_pages || list->size.width > 0));
    const DisplayBlock *before = index > 0 ? &list->blocks[index - 1] : &(DisplayBlock){0};
    Span texts = span_after(text_span(&list->texts), before->end_text);
    bool is_scaled = false;
    for (size_t i = before->end_item; i < list->blocks[index].end_item; i++) {
        const DisplayItem *item = &list->items[i];
        paint_item(item, is_scaled ? (PixelPoint){0, 0} : corner, &texts, painter);
        is_scaled =
            item->kind == DISPLAY_BEGIN_SCALE || (is_scaled && item->kind != DISPLAY_END_SCALE);
    }
}

void display_list_paint(const DisplayList *list, Painter *painter) {
    for (size_t i = 0; i < list->block_count; i++)
        paint_block(list, i, list->blocks[i].corner, painter);
}

size_t display_list_page_count(const DisplayList *list) {
    return list->has_pages ? list->block_count : 1;
}

PixelSize display_list_page_size(const DisplayList *list, size_t page) {
    assert(page < display_list_page_count(list));
    return list->has_pages ? list->blocks[page].size : list->size;
}

void display_list_paint_page(const DisplayList *list, size_t page, Painter *painter) {
    assert(page < display_list_page_count(list));
    if (list->has_pages)
        paint_block(list, page, (PixelPoint){0, 0}, painter);
    else
        display_list_paint(list, painter);
}
