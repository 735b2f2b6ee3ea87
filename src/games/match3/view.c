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

static void write_level_rules(const Match3Setup *setup, Text *text) {
    const FeatureSet features = setup->base.grid->feature_set;
    if (setup->makes_specials)
        text_add(text, "A run of four leaves a gem that clears a line, an L or a T leaves a bomb, "
                       "and a run of five leaves a rainbow gem.\n");
    if ((features | setup->base.made_features) & MATCH3_SPECIAL_GEMS)
        text_add(text, "A special gem goes off when it pops, or when you swap it with another. "
                       "Swap a rainbow gem with any gem to clear that kind.\n");
    if (setup->cascade_bonus > 0)
        text_printf(text, "With each further wave of a cascade, a gem scores %d more.\n",
                    setup->cascade_bonus);
    if (features & FEATURE_BIT(HP_FEATURE_JELLY))
        text_add(text, "Jelly loses a layer whenever the gem on it pops.\n");
    if (features & FEATURE_BIT(HP_FEATURE_BLOCKER))
        text_add(text, "A blocker takes a hit from a run beside it, or from a special gem.\n");
    if (setup->shuffles)
        text_add(text, "If no move is left, the board is shuffled.\n");
}

static void write_rules(const Setup *setup, Text *text) {
    text_add(text,
             "Swap two gems that are side by side, so that three or more of a kind stand in a "
             "row or a column. Such a run pops, and each of its gems scores one point.\n");
    text_printf(text, "The gems above fall into the gaps%s. Any runs that they make pop too.\n",
                setup->refill.count > 0 ? ", and new gems drop in" : "");
    write_level_rules(match3_setup(setup), text);
}

const View MATCH3_VIEW = {
    .shape = HP_SHAPE_GEM,
    .editor_tiles = "1 2 3 4 5 6 #",
    .how_to_play = "Drag a gem onto its neighbour, or pick both, to make a run of three.",
    .write_rules = write_rules,
    .click = click,
    .joins_cells = true,
};
