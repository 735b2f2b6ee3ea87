// Replays moves one *wave* at a time. A wave is what a player sees happen at once: the swap or the
// placing that starts a move, or a set of tiles that vanish together. A cascade has many.
#ifndef HP_RENDER_PROOF_WAVES_H
#define HP_RENDER_PROOF_WAVES_H

#include "play/game_state.h"
#include "play/tile_origins.h"

typedef struct {
    size_t move;   // The index of its move.
    size_t number; // Its place among that move's waves, from 0.
    // The board as the wave begins, with its cells marked. A tile that it places is there already.
    const Picture *picture;
    const TileOrigins *tiles;
    const EventList *marks; // An event for each of those cells. It is empty once a move has ended.
} Wave;

// To see the waves, make this the first member of a struct of your own. After the waves of each
// move, `visit` also sees the board at its end, without marks. It returns false if it wants no
// more.
typedef struct WaveVisitor WaveVisitor;
struct WaveVisitor {
    bool (*visit)(WaveVisitor *visitor, const Wave *wave);
};

// The first `count` moves must be legal. Returns false after an error.
bool waves_visit(const Puzzle *puzzle, const MoveList *moves, size_t count, WaveVisitor *visitor,
                 hp_error *error);

#endif
