// How TwoDots looks, and how clicks make a path.
#include "games/dots/rules.h"

// Returns the index of the cell in the pending path, or the path's length if it is not there.
static size_t index_in_path(const PendingMove *pending, Cell cell) {
    size_t index = 0;
    while (index < pending->count && !cell_equal(pending->cells[index], cell))
        index++;
    return index;
}

// Closes the path into a loop at its cell `first`. A player may close a loop anywhere on the path,
// but the referee takes only loops that end where they start. So the cells before `first` are
// dropped. They have the loop's colour, and are removed all the same.
static void close_loop(PendingMove *pending, size_t first) {
    assert(first < pending->count && pending->count < MAX_CLICKS);
    pending->count -= first;
    for (size_t i = 0; i < pending->count; i++)
        pending->cells[i] = pending->cells[first + i];
    pending->cells[pending->count++] = pending->cells[0];
}

static bool click(const Setup *base, const void *position, void *scratch, PendingMove *pending,
                  Cell cell, char *reason) {
    (void)scratch, (void)reason;
    const DotsSetup *setup = dots_setup(base);
    const DotsBoard board = dots_board(setup, position);
    const size_t index = index_in_path(pending, cell);
    // This is 0 if the cell is not on the path.
    const size_t cells_from_here = pending->count - index;
    const bool extends_path = pending->count > 0 &&
                              cells_touch(pending->cells[pending->count - 1], cell) &&
                              dots_at(board, cell) == dots_at(board, pending->cells[0]);
    // A second click on the last dot finishes the path.
    if (cells_from_here == 1 && pending->count > 1)
        return true;
    if (cells_from_here > 2 && extends_path && dots_allows_loop(setup, cells_from_here + 1)) {
        close_loop(pending, index);
        return true;
    }
    // Any other click on the path cuts it back to that dot, or drops a path of just that dot.
    if (cells_from_here > 0) {
        pending->count = cells_from_here > 1 ? index + 1 : 0;
        return false;
    }
    if (!extends_path)
        pending->count = 0;
    // The last entry is kept free for the cell that closes a loop.
    if (dots_at(board, cell) != SYMBOL_EMPTY && pending->count + 1 < MAX_CLICKS)
        pending->cells[pending->count++] = cell;
    return false;
}

static void write_level_rules(const DotsSetup *setup, Text *text) {
    const FeatureSet features = setup->base.grid->feature_set;
    if (setup->enclosed == DOTS_ENCLOSED_BOMBS)
        text_add(text, "The dots inside a loop become bombs. They fall, and then each removes the "
                       "dots round it.\n");
    if (setup->enclosed == DOTS_ENCLOSED_REMOVED)
        text_add(text, "The dots inside a loop are removed too.\n");
    if (setup->withholds_colour)
        text_add(text, "After a square, no dot of its colour drops in.\n");
    if (setup->anchors > 0 || (features & FEATURE_BIT(HP_FEATURE_ANCHOR)))
        text_add(text, "An anchor is collected when it has fallen to the bottom.\n");
    if (features & FEATURE_BIT(HP_FEATURE_ICE))
        text_add(text, "Ice loses a layer whenever the dot in it is removed.\n");
    if (setup->shuffle != DOTS_SHUFFLE_NO)
        text_printf(text, "If no move is left, %s.\n",
                    setup->shuffle == DOTS_SHUFFLE_YES ? "the board is shuffled"
                                                       : "some dots are removed at random");
}

static void write_rules(const Setup *base, Text *text) {
    const DotsSquareRule squares = dots_setup(base)->squares;
    text_add(text,
             "Draw a path through two or more dots of one colour, going across or up and down. "
             "The dots are removed, and each scores one point.\n");
    if (squares != DOTS_SQUARES_NO)
        text_printf(text, "Close your path into %s, and every dot of that colour is removed.\n",
                    squares == DOTS_SQUARES_YES ? "a square of four dots" : "a loop");
    text_printf(text, "The dots above fall into the gaps%s.\n",
                base->refill.count > 0 ? ", and new dots drop in" : "");
    write_level_rules(dots_setup(base), text);
}

const View DOTS_VIEW = {
    .shape = HP_SHAPE_DOT,
    .editor_tiles = "1 2 3 4 5",
    .how_to_play =
        "Join dots of one colour: drag through them, or pick each and then the last again.",
    .write_rules = write_rules,
    .click = click,
    .joins_cells = true,
};
