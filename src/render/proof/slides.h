// Puts the frames of a puzzle on slides of one size, with the board in the same place on each:
//
//     TwoDots, from SAT                                      So far: rain = true
//     (rain or sun) and (not rain or wind)
//     [ the board, or its schematic               ]   [ the move close up, or the graph ]
//     Move 3 of 9. This gives up two dots of ...
//
// A board that is not wide gets the whole height at the left, and all the rest stands beside it.
// A proof's slides start with the instances of its chain, if there are moves, and then with its
// idea.
#ifndef HP_RENDER_PROOF_SLIDES_H
#define HP_RENDER_PROOF_SLIDES_H

#include "render/frames.h"
#include "render/proof/panels.h"

// Adds a block for each slide. The frames must just have been opened. Returns false after an error.
bool slides_add(DisplayList *image, const Frames *opened, hp_error *error);
// Adds a slide for each close-up. Returns false after an error.
bool slides_add_panels(DisplayList *image, const Panels *panels, const Gadgets *gadgets,
                       hp_error *error);

#endif
