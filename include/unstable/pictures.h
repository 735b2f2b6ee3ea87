// Drawing puzzles and their moves.
#ifndef HARDPLAY_UNSTABLE_PICTURES_H
#define HARDPLAY_UNSTABLE_PICTURES_H

#include "hardplay.h"

// ---- Terminal text

typedef enum { HP_SHAPE_BOX, HP_SHAPE_DOT, HP_SHAPE_GEM, HP_SHAPE_HEXAGON } hp_shape;

typedef struct {
    bool colour;
    size_t columns; // of the terminal; 0 for no limit
    size_t rows;    // for a player's board; 0 for no limit
    bool steps;     // draw the board before every move
} hp_show_options;

// The board as terminal text. With `moves` it also draws where they lead, and fills in `verdict`.
char *hp_show(const hp_puzzle *puzzle, const hp_moves *moves, const hp_show_options *options,
              hp_verdict *verdict, hp_error *error);

// ---- Images

// Puzzles that are drawn into one file.
typedef struct hp_document hp_document;

typedef struct {
    bool as_replay; // an HTML page, and not an image
    bool steps;     // also where the answer is a filled grid
    bool unfolded;
} hp_document_options;

typedef struct {
    uint32_t width, height;
    uint8_t *pixels; // red, green and blue, from the top row; free them with hp_free
} hp_bitmap;

hp_document *hp_document_new(const hp_document_options *options, hp_error *error);
void hp_document_free(hp_document *document);
// `moves` may be NULL. Otherwise it fills in `verdict`.
bool hp_document_add(hp_document *document, const hp_puzzle *puzzle, const hp_moves *moves,
                     hp_verdict *verdict, hp_error *error);
// SVG, or HTML for a replay.
char *hp_document_write(hp_document *document, hp_error *error);
bool hp_document_paint(hp_document *document, hp_bitmap *bitmap, hp_error *error);

#endif
