// An image that is put together from blocks, which flow into rows like words. It keeps what is
// painted on it, since its size is known only at the end.
#ifndef HP_RENDER_LAYOUT_DISPLAY_LIST_H
#define HP_RENDER_LAYOUT_DISPLAY_LIST_H

#include "render/painter.h"

typedef struct Mark Mark;
typedef struct Block Block;

typedef struct {
    Painter painter; // paints into the open block, from its top left
    Mark *marks;
    size_t mark_count, mark_capacity;
    Block *blocks;
    size_t block_count, block_capacity;
    Text words; // its `failed` stands for the whole page
} Page;

Page page_new(void);
void page_free(Page *page);
// Makes a block of what was painted since the last. A heading has a row to itself.
void page_end_block(Page *page, Point size, bool is_heading);
// Places the blocks, on a page about `aspect` times as wide as high. Returns its size.
Point page_flow(Page *page, double aspect);
void page_paint(const Page *page, Painter *painter);

#endif
