// Puts a series of close-ups, or two boards that are compared, on an image.
#ifndef HP_RENDER_PROOF_PROOF_IMAGES_H
#define HP_RENDER_PROOF_PROOF_IMAGES_H

#include "reductions/explain/comparison.h"
#include "render/proof/panels.h"

// Both return false after an error.

bool panels_add(DisplayList *image, const Panels *panels, const Gadgets *gadgets, hp_error *error);
// The boards stand side by side at their start, with rings round the tiles that differ. Beside or
// below them is the place where the line ends on each.
bool comparison_add(DisplayList *image, const Comparison *comparison, hp_error *error);

#endif
