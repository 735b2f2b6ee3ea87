// Paints the gadgets of a figure: their outlines or boxes, their wires, and their labels.
#ifndef HP_RENDER_LAYOUT_GADGET_PAINT_H
#define HP_RENDER_LAYOUT_GADGET_PAINT_H

#include "render/layout/figure.h"

// `corner` is the top left of the strip's cells.
void gadgets_paint(const Figure *figure, const Strip *strip, Painter *painter, PixelPoint corner);

#endif
