// How SameGame looks. Each click is a move.
#include <inttypes.h>

#include "games/samegame/rules.h"

static void draw(const Setup *setup, const void *position, Picture *picture) {
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            picture_at(picture, x, y)->symbol =
                samegame_tile(samegame_setup(setup), position, (Cell){x, y});
}

static void describe(const Setup *setup, const void *bytes, const PendingMove *pending,
                     Text *text) {
    (void)setup, (void)pending;
    const SameGamePosition *position = bytes;
    text_printf(text, "points: %" PRId64 "; tiles left: %d", position->points, position->tiles);
}

const View SAMEGAME_VIEW = {
    .draw = draw,
    .editor_tiles = "1 2 3 4 5",
    .how_to_play = "Pick a tile to remove its group: the tiles of its colour that touch it.",
    .tells_score = true,
    .describe = describe,
};
