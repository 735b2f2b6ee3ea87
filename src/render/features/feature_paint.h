// Paints the features of a level's cell, in two layers: one under its tile and one over it.
#ifndef HP_RENDER_FEATURES_FEATURE_PAINT_H
#define HP_RENDER_FEATURES_FEATURE_PAINT_H

#include "board/features.h"
#include "render/painter.h"

// Paints a hole or a cover. Returns the box that is left for the tile, since a cover shows round
// it.
Box features_paint_under(Painter *painter, Box cell, CellFeatures features);
// Paints the piece, and the number of a cover's layers if it has several.
void features_paint_over(Painter *painter, Box cell, hp_shape shape, CellFeatures features);

#endif
