// All that a player knows of a position, apart from its tiles. Shared code works out the goal, the
// move limit, the status line and the rewards from these facts.
#ifndef HP_GAME_FACTS_H
#define HP_GAME_FACTS_H

#include "board/cell.h"
#include "board/symbols.h"

// A game leaves a fact zero if it has no such thing. The pointers point into the position or the
// setup.
typedef struct {
    int32_t moves;      // How many moves were played.
    int64_t points;     // What they scored, without a bonus or a penalty for the end of the game.
    int64_t tiles_left; // How many tiles must still go before the board is clear.

    const int32_t *to_collect; // For each quota of the goal `collect`, how many tiles it lacks.
    Cell to_pop; // Where the tile of the goal `pop` is now, or NO_CELL once it has gone.

    const Symbol *queue; // The pieces that are still to come, in order.
    size_t queue_length;
    Symbol held; // The piece in the hold, or SYMBOL_EMPTY.
} Facts;

// Returns how many tiles a quota of the goal `collect` still lacks, or 0 under another goal.
static inline int32_t facts_lack(const Facts *facts, size_t quota) {
    return facts->to_collect ? facts->to_collect[quota] : 0;
}

#endif
