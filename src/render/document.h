// A document is one or more puzzles, with or without their moves, that are drawn into one file. It
// is either an image, which any Painter can paint, or an HTML page that replays the moves.
#ifndef HP_RENDER_DOCUMENT_H
#define HP_RENDER_DOCUMENT_H

#include "hardplay.h"
#include "reductions/explain/comparison.h"
#include "render/layout/display_list.h"
#include "render/options.h"

typedef enum { DOCUMENT_IMAGE, DOCUMENT_REPLAY } DocumentKind;

typedef struct {
    DocumentKind kind;
    DocumentOptions options;
    DisplayList image; // What has been added to an image.
    Text html;         // What has been added to a replay.
    size_t puzzle_count;
    bool is_for_paper;        // True if every puzzle is drawn to be filled in with a pencil.
    char title[HP_NAME_SIZE]; // The name of the only puzzle, or else "puzzles".
} Document;

Document document_new(DocumentKind kind, const DocumentOptions *options);
void document_free(Document *document);

// Draws a puzzle under a heading with its name. If `moves` is not NULL, it draws them too and fills
// in `verdict`. Returns false after an error, and the document must then not be written.
bool document_add(Document *document, const Puzzle *puzzle, const char *name, const MoveList *moves,
                  hp_verdict *verdict, hp_error *error);

// Does the same for two boards that are compared.
bool document_add_comparison(Document *document, const Comparison *comparison, hp_error *error);

// Draws each solution that is listed.
bool document_add_solutions(Document *document, const Puzzle *puzzle, const char *name,
                            SolutionList *list, hp_error *error);

// Draws the curve of a rating.
bool document_add_rating(Document *document, const hp_rating *rating, const char *name,
                         hp_error *error);

// Places all that was added to an image, and returns the image, which is then ready to paint.
const DisplayList *document_arrange(Document *document);

// Adds an image to `svg`, as a whole file.
void document_write_svg(Document *document, Text *svg);

// Ends a replay and returns its page, which the caller must free. That leaves the document empty.
Text document_take_html(Document *document);

#endif
