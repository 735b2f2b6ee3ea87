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
                  Cell cell) {
    (void)scratch;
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

const View DOTS_VIEW = {
    .shape = HP_SHAPE_DOT,
    .editor_tiles = "1 2 3 4 5",
    .how_to_play = "Join dots of one colour, and pick the last again to take them. A square takes "
                   "its whole colour.",
    .click = click,
    .joins_cells = true,
};
