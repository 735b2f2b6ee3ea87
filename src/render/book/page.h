// What all pages of a book share: their margins, their type, their feet, and how a drawing is
// fitted onto one. All lengths are in the pixels of paper.h.
#ifndef HP_RENDER_BOOK_PAGE_H
#define HP_RENDER_BOOK_PAGE_H

#include "problems/wording/names.h"
#include "render/book/book.h"
#include "render/book/paper.h"

// These are the sizes of type: about 8, 11, 14 and 20 points.
enum { SMALL_TYPE = 28, BODY_TYPE = 38, NUMBER_TYPE = 50, HEADING_TYPE = 70 };

typedef struct {
    const Book *book;
    Span title;
    DisplayList *pages;
} PageSetter;

// Returns the part of the current page that lies inside its margins. The margin at the binding is
// wider, and the first page is a right-hand one.
Box page_text_area(const PageSetter *setter);

// Ends the current page. With `has_foot`, it gets its number at the outer edge, and the title.
void page_end(PageSetter *setter, bool has_foot);

// Returns the font of black type.
static inline Font book_font(int32_t size, TextAlignment alignment, bool is_bold) {
    return (Font){.size = size, .colour = RGB_BLACK, .alignment = alignment, .is_bold = is_bold};
}

// Writes one line. `at` is half way up its capitals.
void page_write(PageSetter *setter, PixelPoint at, Font font, const char *text);

// Returns the name of a difficulty as a heading has it, such as "Beyond expert".
Phrase difficulty_title(const char *difficulty);

// Returns the width of a cell when the drawing is as large as fits, but at most `widest_cell`.
double drawing_fit_cell(const Book *book, Drawing drawing, PixelSize room, int32_t widest_cell);

// Returns the size of the drawing with cells of this width.
PixelSize drawing_size(const Book *book, Drawing drawing, double cell);

void page_place_drawing(PageSetter *setter, Drawing drawing, PixelPoint corner, double cell);

#endif
