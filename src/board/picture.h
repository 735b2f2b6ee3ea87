// What a game shows of a position. src/render turns it into text and images.
#ifndef HP_BOARD_PICTURE_H
#define HP_BOARD_PICTURE_H

#include "board/moves.h"
#include "unstable/session.h"

typedef struct {
    Symbol symbol;
    int32_t number; // shown in place of the symbol, if above 0
    bool fixed;     // a part of the puzzle, and not of the play
    bool marked;    // the next move takes it
} PictureCell;

typedef struct {
    int32_t width, height;
    PictureCell *cells; // row by row, from the bottom
    const Symbols *symbols;
    hp_shape shape;
    bool is_ruled;             // its cells are boxes to write in, and one with a symbol is a hole
    const hp_setting *colours; // symbols and their usual colours, up to a zeroed entry; or NULL
    Move trail;                // cells that the next move joins
} Picture;

static inline PictureCell *picture_at(const Picture *picture, int32_t x, int32_t y) {
    return &picture->cells[(size_t)y * (size_t)picture->width + (size_t)x];
}

// Does the row sit half a cell to the right?
static inline bool picture_row_is_shifted(const Picture *picture, int32_t y) {
    return picture->shape == HP_SHAPE_HEXAGON && (picture->height - y) % 2 == 0;
}

#endif
