// What the board of a level promises to the bots: the special gems that have not gone off yet.
#include "games/match3/position.h"

double match3_promise(const Setup *setup, const void *position) {
    // These are about half of the gems that each will pop, since it takes a move to set it off.
    static const uint8_t WORTHS[FEATURE_COUNT] = {[HP_FEATURE_ROW] = 4,
                                                  [HP_FEATURE_COLUMN] = 4,
                                                  [HP_FEATURE_BOMB] = 4,
                                                  [HP_FEATURE_RAINBOW] = 12};
    if (!setup->is_level)
        return 0;
    const LevelBoard board = level_board_at(setup, ((const Match3Position *)position)->cells);
    int32_t sum = 0;
    for (int32_t index = 0; index < level_area(&board); index++)
        sum += WORTHS[board.features[index].piece];
    return sum;
}
