// How TwoDots looks, and how clicks make a path.
#include "games/dots/rules.h"

static size_t place_in_path(const PendingMove *pending, Cell cell) {
    size_t place = 0;
    while (place < pending->count && !cell_equal(pending->cells[place], cell))
        place++;
    return place;
}

// A loop may close anywhere on the path. The referee knows only loops, so the tail is dropped; it
// has the loop's colour, and goes anyway.
static void close_loop(PendingMove *pending, size_t first) {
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
    const size_t place = place_in_path(pending, cell);
    const size_t length = pending->count - place;
    const bool joins = pending->count > 0 &&
                       cells_touch(pending->cells[pending->count - 1], cell) &&
                       dots_at(board, cell) == dots_at(board, pending->cells[0]);
    if (length == 1 && pending->count > 1)
        return true;
    if (length > 2 && joins && dots_allows_loop(setup, length + 1)) {
        close_loop(pending, place);
        return true;
    }
    if (length > 0) {
        pending->count = length > 1 ? place + 1 : 0;
        return false;
    }
    pending->count = joins ? pending->count : 0;
    if (dots_at(board, cell) != SYMBOL_EMPTY && pending->count + 1 < MOST_CLICKS)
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
