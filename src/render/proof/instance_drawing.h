// Puts the instances of a proof on an image: each as text, and a graph or a grid also as a drawing.
#ifndef HP_RENDER_PROOF_INSTANCE_DRAWING_H
#define HP_RENDER_PROOF_INSTANCE_DRAWING_H

#include "reductions/explain/proof.h"
#include "render/painter.h"

// Paints the drawing of an instance with its top left at `corner`, and returns its size. That is 0
// if the instance has no drawing, or is too large for one. With a NULL painter, it only measures.
PixelSize instance_draw(const Proof *proof, size_t index, Painter *painter, PixelPoint corner);

// Paints every instance of the chain, one below the other, and returns the y below them. The
// painter may be NULL.
int32_t chain_paint(const Proof *proof, Painter *painter, PixelPoint corner, int32_t width);

#endif
