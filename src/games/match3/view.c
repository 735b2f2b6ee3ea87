// How match-three looks, and how two clicks make a swap.
#include "games/match3/match3.h"

// A click next to the picked gem makes a swap. A click on that gem drops it, and a click anywhere
// else picks that cell instead.
static bool click(const Setup *setup, const void *position, void *scratch, PendingMove *pending,
                  Cell cell) {
    (void)setup, (void)position, (void)scratch;
    if (pending->count == 1 && cell_equal(pending->cells[0], cell)) {
        pending->count = 0;
        return false;
    }
    if (pending->count != 1 || !cells_touch(pending->cells[0], cell))
        pending->count = 0;
    pending->cells[pending->count++] = cell;
    return pending->count == 2;
}

const View MATCH3_VIEW = {
    .shape = HP_SHAPE_GEM,
    .editor_tiles = "1 2 3 4 5 6 #",
    .how_to_play = "Pick two gems side by side to swap them. The swap must make a run of three.",
    .click = click,
    .joins_cells = true,
};
