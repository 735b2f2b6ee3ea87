// A display list is a painter that keeps what is painted on it, to paint it again on another
// painter. An SVG or a PNG must know its size first, and that is known only when all is drawn.
//
// The list is made of blocks, such as a figure with its caption. Each block is painted from its own
// top left, and the blocks then flow into rows as words do in a paragraph.
#ifndef HP_RENDER_LAYOUT_DISPLAY_LIST_H
#define HP_RENDER_LAYOUT_DISPLAY_LIST_H

#include "render/painter.h"

typedef struct DisplayItem DisplayItem;
typedef struct DisplayBlock DisplayBlock;

typedef struct {
    Painter painter; // It paints into the block that has not been ended yet.
    DisplayItem *items;
    size_t item_count, item_capacity;
    DisplayBlock *blocks;
    size_t block_count, block_capacity;
    Text texts;     // The bytes of all the items of text, one after another.
    bool failed;    // True if memory ran out. The list must then not be painted.
    bool has_pages; // True if each block is a page of its own, in a format that has pages.
    // The size of a pixel on paper. With 0, it is as large as on a screen.
    int32_t pixels_per_millimetre;
    PixelSize size; // The size of the whole image, which display_list_arrange sets.
} DisplayList;

typedef enum {
    BLOCK_IN_ROW,  // The block shares its row with as many others as fit.
    BLOCK_HEADING, // The block has a row to itself.
} DisplayBlockKind;

DisplayList display_list_new(void);
void display_list_free(DisplayList *list);

// Makes a block of all that was painted since the last block.
void display_list_end_block(DisplayList *list, PixelSize size, DisplayBlockKind kind);

// Places the blocks, so that the image is about `aspect` times as wide as it is high.
void display_list_arrange(DisplayList *list, double aspect);

// Paints the blocks, which must have been arranged.
void display_list_paint(const DisplayList *list, Painter *painter);

// These three do the same page by page. Without `has_pages`, the whole image is the only page.
size_t display_list_page_count(const DisplayList *list);
PixelSize display_list_page_size(const DisplayList *list, size_t page);
void display_list_paint_page(const DisplayList *list, size_t page, Painter *painter);

#endif
