// Drawing puzzles and their moves, as terminal text or as a file.
#ifndef HARDPLAY_UNSTABLE_PICTURES_H
#define HARDPLAY_UNSTABLE_PICTURES_H

#include "unstable/advice.h"
#include "unstable/proofs.h"
#include "unstable/solutions.h"

// The shape in which a game's tiles are drawn.
typedef enum { HP_SHAPE_BOX, HP_SHAPE_DOT, HP_SHAPE_GEM, HP_SHAPE_HEXAGON } hp_shape;

// Asks for close-ups in place of the whole board. If it is zeroed there are none.
typedef struct {
    // The label of a gadget, to be drawn before, while and after the moves act on it. If no moves
    // are given, those of a win are found.
    const char *gadget;
    size_t waves; // The number of a move, from 1, whose cascade is to be drawn wave by wave.
} hp_detail;

// ---- Terminal text

typedef struct {
    bool colour;    // True to colour the cells with escape codes.
    size_t columns; // The width of the terminal, or 0 for no limit.
    size_t rows;    // The most rows that the board of a session may take, or 0 for no limit.
    bool steps;     // True to draw the board before every move.
    bool only_end;  // True to draw only where the moves lead, with no heading and no start.
    bool explains;  // True to start with the whole proof in words. A reduction must have made the
                    // board.
    hp_detail detail;
} hp_show_options;

// Returns the board as terminal text, which the caller frees with hp_free. If `moves` is not NULL,
// it also draws where they lead, and fills in `verdict`.
char *hp_show(const hp_puzzle *puzzle, const hp_moves *moves, const hp_show_options *options,
              hp_verdict *verdict, hp_error *error);

// ---- Files

// One or more puzzles that are drawn into one file. Make it, add the puzzles, and write it once.
typedef struct hp_document hp_document;

typedef struct {
    // True to draw the moves as steps even in a game whose answer is a filled grid.
    bool steps;
    // True to draw every row and column of a long board, even where they only repeat a pattern.
    bool unfolded;
    bool schematic; // True to draw a reduction's board as boxes and wires, however small it is.
    bool slides;    // True to draw each step as a slide. In a PDF, each slide is a page.
    hp_detail detail;
} hp_document_options;

// `format` is "svg", "png" or "pdf" for an image, or "html" for a page that replays the moves. It
// is named here because it decides how each puzzle is laid out. A build without the print component
// refuses "png" and "pdf" as HP_BAD_INPUT, with a message that says so.
hp_document *hp_document_new(const char *format, const hp_document_options *options,
                             hp_error *error);
void hp_document_free(hp_document *document);

// Draws a puzzle. If `moves` is not NULL, it draws them too and fills in `verdict`. If this fails,
// the document can only be freed.
bool hp_document_add(hp_document *document, const hp_puzzle *puzzle, const hp_moves *moves,
                     hp_verdict *verdict, hp_error *error);

// Draws the two boards of a comparison side by side. The document must be an image.
bool hp_document_add_comparison(hp_document *document, const hp_comparison *comparison,
                                hp_error *error);

// Draws each solution or setup that is listed. In "html", those of a pattern of queues make a page
// to learn them from.
bool hp_document_add_solutions(hp_document *document, hp_solutions_result *result, hp_error *error);

// Draws the curve of a rating that has games, under this name. The document must be an image.
bool hp_document_add_rating(hp_document *document, const hp_rating *rating, const char *name,
                            hp_error *error);

// Returns the SVG of one solution of a pattern of queues, without a caption. Free it with hp_free.
char *hp_solution_picture(hp_solutions_result *result, size_t index, hp_error *error);

// Returns the bytes of the file, which the caller frees with hp_free, and stores their number in
// `length`. A zero byte follows them, so for SVG and HTML `length` may be NULL.
char *hp_document_write(hp_document *document, size_t *length, hp_error *error);

#endif
