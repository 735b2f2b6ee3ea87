// Puts the instances of a proof on an image: each as text, and a graph or a grid also as a drawing.
#ifndef HP_RENDER_PROOF_INSTANCE_DRAWING_H
#define HP_RENDER_PROOF_INSTANCE_DRAWING_H

#include "reductions/explain/proof.h"
#include "render/painter.h"

// Paints the drawing of an instance with its top left at `corner`, and returns its size. That is 0
// if the instance has no drawing, or is too large for one. With a NULL painter, it only measures.
// If `solution` is not NULL, it is drawn in orange.
PixelSize instance_draw(const Proof *proof, size_t index, const Witness *solution, Painter *painter,
                        PixelPoint corner);
// Does the same with room for a caption. An instance that the user did not give is drawn with a
// solution, if one is easily found.
PixelSize instance_draw_solved(const Proof *proof, size_t index, Painter *painter);
// Adds that drawing to `svg` as a whole file, or nothing if there is none.
void instance_write_svg(const Proof *proof, size_t index, Text *svg);

// Paints every instance of the chain, one below the other, and returns the y below them. The
// painter may be NULL.
int32_t chain_paint(const Proof *proof, Painter *painter, PixelPoint corner, int32_t width);

#endif
