// How SameGame looks. Each click is a move.
#include "games/samegame/rules.h"

// The status line shows the tiles that are left under every goal, since the final score can depend
// on them.
static void describe(const Setup *setup, const void *bytes, const PendingMove *pending,
                     Text *text) {
    (void)setup, (void)pending;
    const SameGamePosition *position = bytes;
    text_printf(text, "tiles left: %d", position->tiles);
}

const View SAMEGAME_VIEW = {
    .editor_tiles = "1 2 3 4 5",
    .how_to_play = "Pick a tile to remove its group: the tiles of its colour that touch it.",
    .describe = describe,
};
