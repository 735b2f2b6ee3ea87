// Sets a whole book: a title page with the contents, the rules, the puzzles, and the answers.
#ifndef HP_RENDER_BOOK_PAGES_H
#define HP_RENDER_BOOK_PAGES_H

#include "render/book/book.h"

// Adds each page to the empty list as a block. The book must have a puzzle.
// It gets a title unless it has one, and a note if its cells are too small to write in.
bool book_set_pages(Book *book, DisplayList *pages, hp_error *error);

#endif
