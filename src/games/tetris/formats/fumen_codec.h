// Decodes and encodes fumens. A fumen is a series of pages. Each has a field, a comment, some flags
// and at most one piece. Each page starts from the field that the one before has left: its piece is
// locked, full rows are cleared, and its flags may raise a row of garbage and mirror the field.
#ifndef HP_GAMES_TETRIS_FORMATS_FUMEN_CODEC_H
#define HP_GAMES_TETRIS_FORMATS_FUMEN_CODEC_H

#include "error/error.h"
#include "games/tetris/pieces.h"

enum { FUMEN_WIDTH = 10, FUMEN_HEIGHT = 23, FUMEN_LONGEST_COMMENT = 4095 };

// A fumen holds these characters besides letters and digits.
#define FUMEN_MARKS "@+/?"
// What a cell holds is a *block*, which is a place in this string.
#define FUMEN_BLOCKS ".ILOZTJS#"

typedef struct {
    int8_t rows[FUMEN_HEIGHT][FUMEN_WIDTH]; // The blocks, from the bottom row up.
    int8_t garbage[FUMEN_WIDTH];            // This row waits below the floor.
} FumenField;

// Returns the block for the letter of a piece, for "." or for any other filled cell.
int8_t fumen_block(char letter);
// Writes a piece, which must lie within the field, into its cells.
void fumen_field_add(FumenField *field, Pose pose);
bool fumen_row_is_full(const FumenField *field, int y);
void fumen_field_clear_lines(FumenField *field);

// ---- Reading

// One page, and the place in the fumen. To look ahead, go on from a copy.
typedef struct {
    size_t number;    // The first page is number 1.
    FumenField field; // It is without the page's piece.
    bool has_piece;   // True if the page locks a piece. One that is only shown does not count.
    Pose pose;
    bool rises;           // True if the garbage row rises after this page.
    bool has_new_comment; // Otherwise the comment of the page before stays.

    // ---- For the decoder
    Span rest, coded_comment;
    int height; // The rows that this version of the format has.
    int flags;
    int unchanged_pages; // How many of the next pages have no field.
    bool is_damaged;
} FumenPage;

// Returns true if the text starts with the mark of a fumen of any version, such as v115@.
bool fumen_starts(Span text);
// Checks the whole of such a fumen, and gives its first page. `line` is for an error.
bool fumen_open(Span code, size_t line, FumenPage *page, hp_error *error);
// Turns to the next page. Returns false, and changes nothing, on the last.
bool fumen_next_page(FumenPage *page);

typedef struct {
    char text[FUMEN_LONGEST_COMMENT + 1];
} FumenComment;

// Returns the comment that the page shows, with ? for each character that is not ASCII.
FumenComment fumen_comment(const FumenPage *page);

// ---- Writing. A fumen is written as pages without a piece, and then a page for each piece.

// `before` is the field of the page before, or NULL for the first page. Each byte of the comment is
// one character. Returns false, with an error, if it is too long.
bool fumen_write_page(const FumenField *before, const FumenField *field, Span comment, Text *text,
                      hp_error *error);
// Adds the page of piece `index` out of `count`. The piece must lie within the field.
void fumen_write_piece_page(Pose pose, size_t index, size_t count, Text *text);

#endif
