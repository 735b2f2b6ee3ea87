// Sets the pages that hold a book's puzzles, or its answers, in a grid of equal slots.
#ifndef HP_RENDER_BOOK_PUZZLE_PAGES_H
#define HP_RENDER_BOOK_PUZZLE_PAGES_H

#include "render/book/page.h"

typedef struct {
    bool is_for_answers;
    bool shows_aims;  // True if each puzzle states its aim, since no one page of rules does.
    bool shows_names; // True if there is room for a name below each number.
    int32_t per_page, columns;
    // The width of the narrowest cell that is to be written in, or 0 if there is none.
    double narrowest_cell;
} PageGrid;

// Chooses the grid in which the drawings are largest. Unless the book says how many puzzles a page
// has, it takes as many as stay large enough.
PageGrid page_grid_choose(const PageSetter *setter, bool is_for_answers, bool shows_aims);

// Returns the number of pages that come before the one with this entry, in the grid's part.
static inline size_t page_grid_page_of(PageGrid grid, size_t entry) {
    return entry / (size_t)grid.per_page;
}

void puzzle_pages_set(PageSetter *setter, PageGrid grid, bool has_feet);

#endif
