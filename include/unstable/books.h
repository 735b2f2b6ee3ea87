// Setting puzzles for print: as a book, or as a bare drawing of each for a layout program.
#ifndef HARDPLAY_UNSTABLE_BOOKS_H
#define HARDPLAY_UNSTABLE_BOOKS_H

#include "hardplay.h"

// Make a book, add its puzzles, and then ask for its pages or its drawings.
typedef struct hp_book hp_book;

// The options are "title", "paper" (such as "a4" or "6x9in"), "per-page" (from 1 to 6) and
// "answers" ("yes" or "no"). A book of one puzzle and no title has no title page and no rules.
hp_book *hp_book_new(const hp_setting *options, size_t option_count, hp_error *error);
void hp_book_free(hp_book *book);

// Adds a puzzle, and grades it if its game has grades. If the book has answers, it takes `answer`,
// which must meet the goal, or with NULL solves the puzzle within the budget. If this fails, the
// book can only be freed.
bool hp_book_add(hp_book *book, const hp_puzzle *puzzle, const hp_moves *answer,
                 const hp_budget *budget, hp_error *error);

// Sets the pages, after which no puzzle can be added. Returns their number, or 0 after an error.
size_t hp_book_set_pages(hp_book *book, hp_error *error);

// Returns what a publisher should know about the latest puzzle, or about the pages once they are
// set, such as that there are two solutions. It is empty if all is well.
const char *hp_book_note(const hp_book *book);

// ---- The files. Free each with hp_free. Pages and puzzles are counted from 0.

// Returns the pages, which must have been set, and stores the number of bytes in `length`. A build
// without the print component refuses this as HP_BAD_INPUT.
char *hp_book_pdf(hp_book *book, size_t *length, hp_error *error);
char *hp_book_page_svg(hp_book *book, size_t page, hp_error *error);

// Returns one puzzle or its answer, with no heading, margin or background.
char *hp_book_bare_svg(hp_book *book, size_t index, bool is_answer, hp_error *error);

#endif
