// Checks what the fast searches find, by the referee's rules. A check has two parts. The referee
// plays the moves with their own order as the queue. That order is then checked against each queue
// that is said to allow it.
#ifndef HP_GAMES_TETRIS_SOLVER_REPLAYER_H
#define HP_GAMES_TETRIS_SOLVER_REPLAYER_H

#include "game/referee.h"
#include "games/tetris/solver/queue_graph.h"
#include "games/tetris/tetris.h"

// It must not move once it is open.
typedef struct {
    TetrisSetup in_order; // The puzzle, with the pieces of `moves` as its queue.
    Referee referee;
    MoveList moves; // The latest that were played.
    uint8_t *order; // Their pieces.
    hp_error fault; // It is set if a check fails, which is a bug.
} Replayer;

// Returns false if memory ran out. Close the replayer even then.
bool replayer_open(Replayer *replayer, const TetrisSetup *setup, size_t most_pieces,
                   Memory *memory);
void replayer_close(Replayer *replayer);

// Plays the poses from the start. They must be legal, and with `must_clear` they must also win.
// Returns false after a fault, or if memory ran out.
bool replayer_play(Replayer *replayer, const Pose *poses, size_t count, bool must_clear);

// Checks that the `count` pieces can be played in this order from a queue of `length` pieces.
// Returns false after a fault.
bool replayer_check_queue(Replayer *replayer, const QueueRules *rules, const uint8_t *order,
                          size_t count, const uint8_t *queue, size_t length);

#endif
