// How TwoDots looks, and how clicks make a path.
#include "games/dots/rules.h"

static void draw(const Setup *setup, const void *position, Picture *picture) {
    const DotsBoard board = dots_board(dots_setup(setup), position);
    picture->shape = HP_SHAPE_DOT;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            picture_at(picture, x, y)->symbol = dots_at(board, (Cell){x, y});
}

static size_t place_in_path(const Hand *hand, Cell cell) {
    size_t place = 0;
    while (place < hand->count && !cell_equal(hand->cells[place], cell))
        place++;
    return place;
}

// A loop may close anywhere on the path. The referee knows only loops, so the tail is dropped; it
// has the loop's colour, and goes anyway.
static void close_loop(Hand *hand, size_t first) {
    hand->count -= first;
    for (size_t i = 0; i < hand->count; i++)
        hand->cells[i] = hand->cells[first + i];
    hand->cells[hand->count++] = hand->cells[0];
}

static bool click(const Setup *base, const void *position, void *scratch, Hand *hand, Cell cell) {
    (void)scratch;
    const DotsSetup *setup = dots_setup(base);
    const DotsBoard board = dots_board(setup, position);
    const size_t place = place_in_path(hand, cell);
    const size_t length = hand->count - place;
    const bool joins = hand->count > 0 && cells_touch(hand->cells[hand->count - 1], cell) &&
                       dots_at(board, cell) == dots_at(board, hand->cells[0]);
    if (length == 1 && hand->count > 1)
        return true;
    if (length > 2 && joins && dots_allows_loop(setup, length + 1)) {
        close_loop(hand, place);
        return true;
    }
    if (length > 0) {
        hand->count = length > 1 ? place + 1 : 0;
        return false;
    }
    hand->count = joins ? hand->count : 0;
    if (dots_at(board, cell) != SYMBOL_DOT && hand->count + 1 < MOST_CLICKS)
        hand->cells[hand->count++] = cell;
    return false;
}

static void describe(const Setup *base, const void *position, const Hand *hand, Text *text) {
    (void)hand;
    const DotsSetup *setup = dots_setup(base);
    const char *separator = "to collect: ";
    for (int32_t g = 0; g < setup->goal_count; g++) {
        if (dots_lacking(setup, position)[g] == 0)
            continue;
        text_printf(text, "%s%d of %s", separator, dots_lacking(setup, position)[g],
                    symbols_name(&base->grid->symbols, setup->goals[g].colour));
        separator = ", ";
    }
}

const View DOTS_VIEW = {
    .draw = draw,
    .brushes = "1 2 3 4 5",
    .how_to_play = "Join dots of one colour, and pick the last again to take them. A square takes "
                   "its whole colour.",
    .click = click,
    .joins_cells = true,
    .describe = describe,
};
