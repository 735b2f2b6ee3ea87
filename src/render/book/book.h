// The contents of a book: its puzzles with their drawings, difficulties and answers, and the rules
// that they follow. pages.h sets them on pages.
#ifndef HP_RENDER_BOOK_BOOK_H
#define HP_RENDER_BOOK_BOOK_H

#include "base/hash.h"
#include "render/book/drawings.h"

// The rules of some of the puzzles.
typedef struct {
    const Game *game;
    Text text; // Its first line is the heading, and each further line is a paragraph.
    bool has_example;
    Drawing example, solved_example;
} BookRules;

typedef struct {
    const Game *game;
    char name[HP_NAME_SIZE];   // It is empty unless the user has named the puzzle.
    char aim[HP_MESSAGE_SIZE]; // It is empty if the drawing states the aim.
    const char *difficulty;    // It is NULL if the puzzle has no grade.
    int32_t level;             // The number of the difficulty, from 1.
    Hash128 hash;              // That of its rules and its board.
    Drawing puzzle, answer;
} BookEntry;

typedef struct {
    Text title;       // It is empty if none was given.
    PixelSize paper;  // Its pixels are those of paper.h.
    int32_t per_page; // It is 0 for as many as leave room to write.
    bool has_answers;

    DisplayList drawings;
    BookEntry *entries;
    size_t count, capacity;
    BookRules *rules;
    size_t rules_count, rules_capacity;
    char note[HP_MESSAGE_SIZE]; // See hp_book_note.
} Book;

// Reads the options of hp_book_new. Close the book even after an error.
bool book_open(Book *book, const Keys *options, hp_error *error);
void book_close(Book *book);

// Does the work of hp_book_add.
bool book_add(Book *book, const Puzzle *puzzle, const MoveList *answer, const Budget *budget,
              hp_error *error);

#endif
