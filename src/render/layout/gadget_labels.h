// Finds a place for the label of each gadget, where it hides no tile and no other label. A label
// goes into empty cells at its gadget if it can, and otherwise into a lane of a margin.
#ifndef HP_RENDER_LAYOUT_GADGET_LABELS_H
#define HP_RENDER_LAYOUT_GADGET_LABELS_H

#include "render/layout/figure.h"

// The pixels that a strip's labels need beside its cells.
typedef struct {
    int32_t top, right;
} LabelMargins;

// Returns the width of the widest label, or 0 if there is no gadget.
int32_t gadget_labels_widest(GadgetList gadgets);

// Adds a label to the figure for each gadget that reaches into the strip, and fills in `margins`.
// The figure's slots must have their offsets. Returns false if memory ran out.
bool gadget_labels_add(Figure *figure, Strip *strip, LabelMargins *margins);

#endif
