// Paints a figure that has been laid out. Each strip is painted in layers: the board, the tiles,
// the path through the numbers, the numbers and the marks of the next move, the axes with their
// bands, and last the gadgets.
#ifndef HP_RENDER_LAYOUT_FIGURE_PAINT_H
#define HP_RENDER_LAYOUT_FIGURE_PAINT_H

#include "render/layout/figure.h"

// Paints the figure with its top left at `corner`.
void figure_paint(const Figure *figure, Painter *painter, PixelPoint corner);

// Paints one tile with its label, in the box of its cell.
void figure_paint_tile(Painter *painter, Box box, hp_shape shape, const TileStyle *style);

#endif
