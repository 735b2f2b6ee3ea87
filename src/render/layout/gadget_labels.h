// Finds a place for the label of each gadget, where it hides no tile and no other label. A label
// goes into empty cells at its gadget if it can. Otherwise it goes into a margin, and a thin line,
// its *leader*, runs from there to the gadget. No leader crosses a label in a margin:
//
//       | not rain / wind
//       |   | rain / sun
//     R R R R R R ------ bridge
//     B B B B B B ---.
//     R R R R R R     `- rain in clause 1
#ifndef HP_RENDER_LAYOUT_GADGET_LABELS_H
#define HP_RENDER_LAYOUT_GADGET_LABELS_H

#include "render/layout/figure.h"

// The pixels that a strip's labels need beside its cells.
typedef struct {
    int32_t top, right, bottom;
} LabelMargins;

static inline int32_t gadget_label_width(const char *label) {
    return estimate_text_width(span_of(label), GADGET_FONT_SIZE);
}

// Adds a label to the figure for each gadget that reaches into the strip, and fills in `margins`.
// The figure's slots must have their offsets. Returns false if memory ran out.
bool gadget_labels_add(Figure *figure, Strip *strip, LabelMargins *margins);

#endif
