#include "render/layout/display_list.h"

#include <math.h>

#include "base/numeric.h"

enum { MARGIN = 20, GAP = 22 };

typedef enum { MARK_SHAPE, MARK_LINE, MARK_WORDS } MarkKind;

struct Mark {
    MarkKind kind;
    Box box; // a line goes from one corner to the other; words have their length as the width
    union {
        Style style;
        Font font;
    };
};

struct Block {
    Box box;
    size_t end_mark;
    bool is_heading;
};

static void keep(Painter *painter, Mark mark) {
    Page *page = (Page *)painter;
    page->words.failed =
        page->words.failed || !memory_reserve(NULL, &page->marks, &page->mark_capacity,
                                              page->mark_count + 1, sizeof mark);
    if (!page->words.failed)
        page->marks[page->mark_count++] = mark;
}

static void shape(Painter *painter, Box box, Style style) {
    keep(painter, (Mark){MARK_SHAPE, box, .style = style});
}

static void line(Painter *painter, Point from, Point to, int32_t width, Colour colour) {
    keep(painter, (Mark){MARK_LINE,
                         {from.x, from.y, to.x - from.x, to.y - from.y},
                         .style = {.edge = colour, .edge_width = width}});
}

static void words(Painter *painter, Point at, Font font, Span said) {
    text_add_span(&((Page *)painter)->words, said);
    keep(painter, (Mark){MARK_WORDS, {at.x, at.y, (int32_t)said.length, 0}, .font = font});
}

Page page_new(void) {
    return (Page){.painter = {shape, line, words}};
}

void page_free(Page *page) {
    memory_free(page->marks);
    memory_free(page->blocks);
    text_free(&page->words);
    *page = page_new();
}

void page_end_block(Page *page, Point size, bool is_heading) {
    page->words.failed =
        page->words.failed || !memory_reserve(NULL, &page->blocks, &page->block_capacity,
                                              page->block_count + 1, sizeof(Block));
    if (!page->words.failed)
        page->blocks[page->block_count++] =
            (Block){{0, 0, size.x, size.y}, page->mark_count, is_heading};
}

// A whole number of the widest blocks, so that blocks of one size make a grid.
static int32_t choose_width(const Page *page, double aspect) {
    double area = 0;
    int32_t widest = 1;
    int32_t heading = 0;
    for (const Block *block = page->blocks; block < page->blocks + page->block_count; block++) {
        area += (double)(block->box.width + GAP) * (block->box.height + GAP);
        if (block->is_heading)
            heading = max_i32(heading, block->box.width + GAP);
        else
            widest = max_i32(widest, block->box.width + GAP);
    }
    return max_i32(heading, widest * max_i32(1, (int32_t)(sqrt(area * aspect) / widest + 0.5)));
}

Point page_flow(Page *page, double aspect) {
    const int32_t width = page->block_count > 0 ? choose_width(page, aspect) : 0;
    Point next = {0, 0};
    Point size = {0, 0};
    for (size_t i = 0; i < page->block_count; i++) {
        Box *box = &page->blocks[i].box;
        if (i > 0 && (page->blocks[i].is_heading || page->blocks[i - 1].is_heading ||
                      next.x + box->width > width))
            next = (Point){0, size.y + (page->blocks[i - 1].is_heading ? 0 : GAP)};
        *box = (Box){MARGIN + next.x, MARGIN + next.y, box->width, box->height};
        size = (Point){max_i32(size.x, next.x + box->width), max_i32(size.y, next.y + box->height)};
        next.x += box->width + GAP;
    }
    return (Point){size.x + 2 * MARGIN, size.y + 2 * MARGIN};
}

void page_paint(const Page *page, Painter *painter) {
    const char *said = page->words.bytes;
    for (size_t b = 0, m = 0; b < page->block_count; b++) {
        for (; m < page->blocks[b].end_mark; m++) {
            const Mark *mark = &page->marks[m];
            const Point at = {page->blocks[b].box.x + mark->box.x,
                              page->blocks[b].box.y + mark->box.y};
            if (mark->kind == MARK_SHAPE) {
                painter->shape(painter, (Box){at.x, at.y, mark->box.width, mark->box.height},
                               mark->style);
            } else if (mark->kind == MARK_LINE) {
                painter->line(painter, at, (Point){at.x + mark->box.width, at.y + mark->box.height},
                              mark->style.edge_width, mark->style.edge);
            } else {
                painter->words(painter, at, mark->font, (Span){said, (size_t)mark->box.width});
                said += mark->box.width;
            }
        }
    }
}
