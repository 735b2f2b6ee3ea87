// How match-three looks, and how two clicks make a swap.
#include "games/match3/rules.h"

static void draw(const Setup *setup, const void *bytes, Picture *picture) {
    const Symbol *cell = ((const Match3Position *)bytes)->cells;
    picture->shape = HP_SHAPE_GEM;
    for (int32_t x = 0; x < picture->width; x++)
        for (int32_t y = 0; y < picture->height; y++, cell++)
            *picture_at(picture, x, y) =
                (PictureCell){.symbol = *cell == WALL ? match3_setup(setup)->wall : *cell,
                              .fixed = *cell == WALL};
}

static bool click(const Setup *setup, const void *position, void *scratch, PendingMove *pending,
                  Cell cell) {
    (void)setup, (void)position, (void)scratch;
    if (pending->count == 1 && cell_equal(pending->cells[0], cell)) {
        pending->count = 0;
        return false;
    }
    pending->count = pending->count == 1 && cells_touch(pending->cells[0], cell);
    pending->cells[pending->count++] = cell;
    return pending->count == 2;
}

static void describe(const Setup *base, const void *bytes, const PendingMove *pending, Text *text) {
    (void)pending;
    const Match3Counters *counters = &((const Match3Position *)bytes)->counters;
    if (match3_must_clear(match3_setup(base)))
        text_printf(text, "gems left: %d", counters->gems);
    else if (counters->target.x >= 0)
        text_printf(text, "the gem to pop is at %d,%d", counters->target.x, counters->target.y);
}

const View MATCH3_VIEW = {
    .draw = draw,
    .editor_tiles = "1 2 3 4 5 6 #",
    .how_to_play = "Pick two gems side by side to swap them. The swap must make a run of three.",
    .click = click,
    .joins_cells = true,
    .describe = describe,
};
