// A Layout is a board that is being read: its table of cells, and what the game and the keys say
// about it. Each step of guess_layout.c changes the table, and these are the questions that several
// steps ask.
#ifndef HP_FORMAT_LAYOUT_LAYOUT_H
#define HP_FORMAT_LAYOUT_LAYOUT_H

#include "format/board_syntax.h"
#include "format/layout/cell_table.h"

typedef struct {
    Lines lines; // This is the whole text of the board.
    CellTable table;
    const BoardSyntax *syntax;
    PuzzleSpec *spec; // It has the keys, and takes the notes. Its grid is not touched.
    const Size *size; // The size that the file or the caller states, or NULL.
    // True if the text follows a line "board:", and has no separators or other punctuation. Its
    // writer then went by the manual, so what could be a row is one.
    bool follows_manual;
    hp_error *error;
} Layout;

// Returns true if the key `name` is given, and its value is one of `values`, as in "yes true".
bool layout_key_is(const Layout *layout, const char *name, const char *values);

bool layout_has_hexagons(const Layout *layout);

// Returns true if a size is stated, and the table has as many rows and starts with one that wide.
bool layout_has_size(const Layout *layout);

// ---- Marks

// The values of the keys `empty` and `hole` that stand for a cell in which nothing is written.
#define NAMES_OF_BLANK "blank none null"

// Shortens a name that repeats one character to that character, so that __ is the same mark as _.
Span mark_without_repeats(Span name);
// Returns true for a cell such as "the", and false for "R", "R2", "17", "+ice" or a missing value.
bool is_word(Span cell);
// Returns true if the word is a cell on any board of the game, or is several written together.
bool layout_is_usual_cell(const Layout *layout, Span word);
// Returns true if the cell is written, and says that it is empty.
bool layout_is_empty_mark(const Layout *layout, Span cell);
// Returns true unless the board has another way to write an empty cell than to leave it blank.
bool layout_blanks_are_empty(const Layout *layout);
// Returns the area that a numbered board has if its largest number is the number of its cells. Only
// the cells inside the box count.
size_t layout_implied_area(const Layout *layout, CellBox box);
// Returns true if that is the area of the box.
bool layout_has_implied_area(const Layout *layout, CellBox box);

// ---- Refusing to guess

// How well a line fits some part other than that of a row, such as a title.
typedef enum {
    UNLIKELY, // It is a row.
    POSSIBLE, // It is a row, unless the stated size has no room for it.
    DOUBTFUL, // Only a stated size can decide.
    PLAIN,    // It is no row.
} Likelihood;

// Returns true if the board must be refused, because nothing decides the doubt.
bool layout_is_in_doubt(const Layout *layout, Likelihood likelihood);

// One way to read a board. `meaning` goes after "for", as in "for a title".
typedef struct {
    size_t width, height;
    const char *meaning;
} SizedReading;

static inline SizedReading reading_of(CellBox box, const char *meaning) {
    return (SizedReading){box.right - box.left, box.bottom - box.top, meaning};
}

// Reports that the text can be read in two ways, and says which size chooses each. `doubt` is the
// first half of the message. It always returns false.
bool layout_fail_between(const Layout *layout, size_t line, const char *doubt, SizedReading first,
                         SizedReading second);

#endif
