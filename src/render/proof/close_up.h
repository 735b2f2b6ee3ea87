// A close-up is a copy of a part of a picture, with the gadgets that reach into it and a caption.
#ifndef HP_RENDER_PROOF_CLOSE_UP_H
#define HP_RENDER_PROOF_CLOSE_UP_H

#include "render/layout/figure.h"

// The cells from `low` up to but not including `end`. A zeroed window is empty.
typedef struct {
    Cell low, end;
} Window;

// Returns the smallest window that holds both.
Window window_join(Window a, Window b);

static inline Window window_of_cell(Cell cell) {
    return (Window){cell, {cell.x + 1, cell.y + 1}};
}

static inline Window window_of_gadget(const hp_gadget *gadget) {
    return (Window){{gadget->x, gadget->y},
                    {gadget->x + gadget->width, gadget->y + gadget->height}};
}

// Returns the window with this many more cells on each side. It may reach past the board.
static inline Window window_widen(Window window, int32_t across, int32_t up) {
    return (Window){{window.low.x - across, window.low.y - up},
                    {window.end.x + across, window.end.y + up}};
}

// Start one zeroed.
typedef struct {
    Picture picture;
    hp_gadget *gadgets; // They borrow their labels.
    size_t gadget_count;
    Cell *joined_cells;
    Text caption;
} CloseUp;

// Replaces the close-up's picture and gadgets by what the window shows. Returns false if memory ran
// out.
bool close_up_cut(CloseUp *close_up, const Picture *whole, Window window, GadgetList gadgets);
void close_up_free(CloseUp *close_up);

// Lays the close-up out, as figure_lay_out does. `proof_gadgets` may be NULL.
bool close_up_lay_out(const CloseUp *close_up, const TileStyle *tile_styles,
                      const Gadgets *proof_gadgets, Figure *figure, hp_error *error);

#endif
