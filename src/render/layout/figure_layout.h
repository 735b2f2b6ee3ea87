// Lays out a picture as a figure. It folds the axes, chooses the size of a cell, cuts a long board
// into strips, and places the strips with their labels.
#ifndef HP_RENDER_LAYOUT_FIGURE_LAYOUT_H
#define HP_RENDER_LAYOUT_FIGURE_LAYOUT_H

#include "render/layout/figure.h"

// Returns false if the figure would be too large, or if memory ran out. Free the figure even then.
bool figure_lay_out(Figure *figure, const Picture *picture, const TileStyle *tile_styles,
                    FigureStyle style, hp_error *error);
void figure_free(Figure *figure);

#endif
