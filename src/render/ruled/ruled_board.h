// Paints a board of boxes to write numbers in, as puzzles are printed: in black, white and grey,
// with a heavy outline round its shape, shaded holes, and rings round the first and last number.
#ifndef HP_RENDER_RULED_RULED_BOARD_H
#define HP_RENDER_RULED_RULED_BOARD_H

#include "board/picture.h"
#include "render/painter.h"

// It borrows its picture.
typedef struct {
    const Picture *picture;
    int32_t cell_size;
    int32_t tip;      // How far a hexagon reaches into the next row, or 0 for squares.
    bool *is_outside; // For each cell, true if it is a hole that the board does not enclose.
    int32_t last;     // The number of cells that are not holes.
} RuledBoard;

// Returns false if memory ran out. Close the board even then.
bool ruled_board_open(RuledBoard *board, const Picture *picture, int32_t cell_size);
void ruled_board_close(RuledBoard *board);

// Returns the size of the cells together. Half of the outline lies beyond them.
PixelSize ruled_board_size(const RuledBoard *board);
int32_t ruled_board_outline_width(const RuledBoard *board);

// Paints the board with the top left of its cells at `corner`. With `draws_path`, a line joins each
// number to the next.
void ruled_board_paint(const RuledBoard *board, Painter *painter, PixelPoint corner,
                       bool draws_path);

// Returns how far a regular hexagon of this width reaches into the next row. It is four such tips
// high.
static inline int32_t hexagon_tip_of(int32_t width) {
    return (width * 2887 + 5000) / 10000;
}

#endif
