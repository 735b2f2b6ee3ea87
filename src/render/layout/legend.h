// The legend of a figure. For each symbol whose label is an abbreviation, it shows a tile beside
// the full name. The entries flow into rows.
#ifndef HP_RENDER_LAYOUT_LEGEND_H
#define HP_RENDER_LAYOUT_LEGEND_H

#include "render/layout/figure.h"

// Returns the height of the legend in rows of this width, or 0 if the figure needs no legend.
int32_t legend_height(const Figure *figure, int32_t width);

// Paints the legend with its top left at `corner`, and returns its height.
int32_t legend_paint(const Figure *figure, Painter *painter, PixelPoint corner, int32_t width);

#endif
