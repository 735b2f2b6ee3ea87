// What a game shows of a position. src/render turns it into text.
#ifndef HP_BASE_PICTURE_H
#define HP_BASE_PICTURE_H

#include "base/grid.h"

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
    bool staggered; // every second row from the top sits half a cell to the right
} Picture;

static inline PictureCell *picture_at(const Picture *picture, int32_t x, int32_t y) {
    return &picture->cells[(size_t)y * (size_t)picture->width + (size_t)x];
}

#endif
