// A Picture is what a game shows of a position. The game's View fills it in, and src/render turns
// it into text and images, so no game draws anything itself. The rules never read a picture.
#ifndef HP_BOARD_PICTURE_H
#define HP_BOARD_PICTURE_H

#include <assert.h>

#include "board/moves.h"

typedef struct {
    Symbol symbol;  // Its colour, or the mark of a wall or a hole.
    int32_t number; // If this is above 0, it is shown in place of the symbol.
    bool fixed;     // True for what no move can change: a wall, a hole or a clue.
    bool marked;    // True if the cell is highlighted, because the next move takes it.
    bool ringed;    // True if a ring draws attention to the cell.
    CellFeatures features;
} PictureCell;

typedef struct {
    int32_t width, height;
    PictureCell *cells;     // The cells, row by row from the bottom.
    const Symbols *symbols; // The names of the cells' symbols.
    hp_shape shape;         // The shape in which each tile is drawn.
    // True if the cells are ruled boxes to write numbers in. A cell with a symbol is then a hole.
    bool is_ruled;
    // The names of symbols with their usual colours. The list ends in a zeroed entry, or is NULL.
    const hp_setting *colours;
    FeatureSet features; // Those that the cells may come to have in the course of the game.
    // The cells that the next move joins, to be drawn as a path. It may be empty.
    Move joined_cells;

    // ---- In a close-up, which shows only a part of the board
    Cell corner;                             // Where its bottom left cell lies on the board.
    int32_t first_skipped_row, skipped_rows; // Rows of its own that are left out.
} Picture;

// Returns the address of a cell, which must be in the picture.
static inline PictureCell *picture_at(const Picture *picture, int32_t x, int32_t y) {
    assert(cell_is_inside((Cell){x, y}, picture->width, picture->height));
    return &picture->cells[(size_t)y * (size_t)picture->width + (size_t)x];
}

// Returns true if the row is drawn half a cell to the right. With hexagons that is every second
// row, starting with the one below the top.
static inline bool picture_row_is_shifted(const Picture *picture, int32_t y) {
    return picture->shape == HP_SHAPE_HEXAGON && (picture->height - y) % 2 == 0;
}

// Returns the highest number in any cell, or 0 if there is none.
static inline int32_t picture_highest_number(const Picture *picture) {
    int32_t highest = 0;
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++)
        if (picture->cells[i].number > highest)
            highest = picture->cells[i].number;
    return highest;
}

#endif
