// How match-three looks, and how two clicks make a swap.
#include "games/match3/match3.h"

// A click next to the picked gem makes a swap. A click on that gem drops it, and a click anywhere
// else picks that cell instead.
static bool click(const Setup *setup, const void *position, void *scratch, PendingMove *pending,
                  Cell cell, char *reason) {
    (void)setup, (void)position, (void)scratch, (void)reason;
    if (pending->count == 1 && cell_equal(pending->cells[0], cell)) {
        pending->count = 0;
        return false;
    }
    if (pending->count != 1 || !cells_touch(pending->cells[0], cell))
        pending->count = 0;
    pending->cells[pending->count++] = cell;
    return pending->count == 2;
}

static void write_rules(const Setup *setup, Text *text) {
    text_add(text,
             "Swap two gems that are side by side, so that three or more of a kind stand in a "
             "row or a column. Such a run pops, and each of its gems scores one point.\n");
    text_printf(text, "The gems above fall into the gaps%s. Any runs that they make pop too.\n",
                setup->refill.count > 0 ? ", and new gems drop in" : "");
}

const View MATCH3_VIEW = {
    .shape = HP_SHAPE_GEM,
    .editor_tiles = "1 2 3 4 5 6 #",
    .how_to_play = "Drag a gem onto its neighbour, or pick both, to make a run of three.",
    .write_rules = write_rules,
    .click = click,
    .joins_cells = true,
};
